#include "rules/asl/purchases/steps.h"

#include "rules/asl/army.h"
#include "rules/asl/purchases/audit.h"
#include "rules/asl/purchases/rulings.h"

static char *
attachment_text (const AcPart *part)
{
  int bpv = part->attachment.bpv;

  return g_strdup_printf (bpv < 0 ? _ ("%d BPV to detach") : _ ("%d BPV to spend"), abs (bpv));
}

static char *
budgets_text (const AcPart *part)
{
  GString *text = g_string_new (NULL);
  g_autofree char *attachment = attachment_text (part);

  g_string_printf (text, _ ("%s, up to %d to exchange"), attachment, part->attachment.exchange_limit);
  if (part->works > 0)
    g_string_append_printf (text, ngettext (", %d fortification point", ", %d fortification points", part->works),
                            part->works);
  return g_string_free (text, FALSE);
}

char *
ac_purchases_status (const AcWorld *world, AcId unit)
{
  const AcPart *part = ac_part_buying (world, unit);

  if (!part || part->unit != unit)
    return NULL;
  return part->allowance.answered ? g_strdup (_ ("Purchases made")) : attachment_text (part);
}

/* On a player's page and report the prompt is all that heads the form, so it gives the budgets. */
static void
ask (const AcPart *part, bool with_budgets, AcAgenda *agenda)
{
  g_autofree char *budgets = budgets_text (part);
  AcId side = part->entity.side;
  AcDecision *decision =
      with_budgets ? ac_agenda_ask (agenda, side, &ac_asl_purchase, _ ("Purchases for %s: %s"), part->name, budgets)
                   : ac_agenda_ask (agenda, side, &ac_asl_purchase, _ ("Purchases for %s"), part->name);

  ac_json_set_id (decision->args, "unit", part->unit);
  decision->optional = part->allowance.answered;
}

void
ac_purchases_plan (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda)
{
  if (!ac_agenda_stage (agenda, battle->stage > AC_BATTLE_PURCHASES, "%s", _ ("Purchases and snipers")))
    return;
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_settle_purchases, "%s",
                 _ ("Pick a force to make its purchases, or let its player send them in."));
  ask (ac_part (world, battle->attacker), false, agenda);
  ask (ac_part (world, battle->defender), false, agenda);
}

bool
ac_purchases_ask_side (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    if (view->audience != AC_REFEREE && ac_part_is_buying (part))
      {
        ac_agenda_stage (agenda, false, "%s", _ ("Purchases"));
        ask (part, view->player, agenda);
        return true;
      }
  return false;
}

/* A long list becomes a menu that shows only labels, so the price goes in the label. */
static void
offer_priced (AcOffer *offer, const char *name, bool in_points, int price)
{
  g_autofree char *cost = g_strdup_printf (in_points ? ngettext ("%d point", "%d points", price) : _ ("%d BPV"), price);
  g_autofree char *label = g_strdup_printf ("%s · %s", name, cost);

  ac_offer_add (offer, g_strdup (name), label, NULL);
}

static void
offer_own (const AcWorld *world, const AcPart *part, const char *field, bool for_oba, AcChoices *choices)
{
  AcOffer *offer = ac_choices_add_options (choices, field);
  const char *nation = ac_nation_of (world, part->entity.side);

  AC_EACH (AcPiece, piece, part->troops.force)
    {
      g_autofree char *name = ac_piece_call_name (piece);
      g_autofree char *label = g_strdup_printf (_ ("%s · %d BPV · has %d"), name, piece->bpv, piece->count);

      if (for_oba ? ac_piece_can_be_oba (ac_catalogue_find (world, nation, piece->name)) : ac_piece_can_be_sent (piece))
        ac_offer_add (offer, g_strdup (name), label, NULL);
    }
}

static void
hide_unless (AcChoices *choices, const char *field, bool wanted)
{
  ac_choices_add (choices, field)->hidden = !wanted;
}

static bool
has_options (const AcChoices *choices, const char *field)
{
  return ac_choices_find (choices, field)->options->len > 0;
}

void
ac_purchases_offer (const AcView *view, const AcPurchaseArgs *args, AcChoices *choices)
{
  const AcWorld *world = view->world;
  const AcPart *part = ac_part_buying (world, args->unit);
  if (!part)
    return;

  const char *nation = ac_nation_of (world, part->entity.side);
  AcOffer *offer = ac_choices_add_options (choices, "attach.name");
  AC_EACH (AcCatalogueRow, row, ac_table_rows (world, &ac_catalogue_table))
    if (ac_catalogue_row_is_of (row, nation) && ac_piece_price (row) > 0)
      offer_priced (offer, row->piece.name, false, ac_piece_price (row));

  offer = ac_choices_add_options (choices, "attach.group");
  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    if (group != AC_GROUP_RESERVE || part->allowance.on_boards)
      ac_offer_add (offer, g_strdup (ac_group_choices[group].name), _ (ac_group_choices[group].label), NULL);

  offer = ac_choices_add_options (choices, "oba.name");
  AC_EACH (AcObaRow, row, ac_table_rows (world, &ac_oba_table))
    if (ac_same_name (row->nation, nation))
      offer_priced (offer, row->name, false, row->bpv);

  offer = ac_choices_add_options (choices, "works.name");
  AC_EACH (AcWorkRow, row, ac_table_rows (world, &ac_work_table))
    offer_priced (offer, row->name, true, row->bpv);

  offer = ac_choices_add_options (choices, "works.arc");
  for (int arc = AC_USUAL_ARC; arc <= AC_WIDEST_ARC; arc += AC_USUAL_ARC)
    {
      g_autofree char *label = g_strdup_printf ("%d°", arc);
      ac_offer_add (offer, g_strdup_printf ("%d", arc), label,
                    g_strdup (arc == AC_USUAL_ARC    ? _ ("as usual")
                              : arc == AC_WIDEST_ARC ? _ ("twice the price")
                                                     : _ ("half as much again")));
    }

  offer_own (world, part, "detach.name", false, choices);
  offer_own (world, part, "exchange.name", false, choices);
  offer_own (world, part, "guns_for_oba.name", true, choices);
  hide_unless (choices, "oba", has_options (choices, "oba.name"));
  hide_unless (choices, "guns_for_oba", has_options (choices, "guns_for_oba.name"));
  hide_unless (choices, "detach", part->attachment.bpv < 0);
  hide_unless (choices, "works", part->works > 0);
}

static void
list_prices (const AcWorld *world, const AcPart *part, GPtrArray *blocks)
{
  const char *nation = ac_nation_of (world, part->entity.side);
  g_autofree char *force = ac_pieces_text (part->troops.force);
  g_autofree char *budgets = budgets_text (part);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Prices"));
  ac_blocks_add_paragraph (blocks, part->name, _ ("has %s. Its force is %s."), budgets, force);
  ac_blocks_add_paragraph (
      blocks, NULL, "%s",
      _ ("An attachment’s group is “start”; “reinforcement” or “second-wave”, at two thirds of the price; or "
         "“reserve”, at half. A pillbox costs half as much again with an arc of 120, and double with 180."));

  AcBlock *prices = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  AC_EACH (AcCatalogueRow, row, ac_table_rows (world, &ac_catalogue_table))
    {
      int rarity = ac_rarity_tenths (row->rarity, ac_allowance_knows (&part->allowance, row->piece.name));

      if (!ac_catalogue_row_is_of (row, nation) || ac_piece_price (row) == 0)
        continue;
      if (ac_piece_has_rarity (&row->piece))
        ac_block_add_item (prices, row->piece.name, _ ("%d BPV, rarity %s"), ac_piece_price (row),
                           ac_rarity_text (rarity).text);
      else
        ac_block_add_item (prices, row->piece.name, _ ("%d BPV"), ac_piece_price (row));
    }
  AC_EACH (AcObaRow, row, ac_table_rows (world, &ac_oba_table))
    if (ac_same_name (row->nation, nation))
      ac_block_add_item (prices, row->name, _ ("%d BPV as OBA"), row->bpv);
  ac_block_add_item (prices, _ ("SAN"), _ ("%d BPV an increase"), ac_extra (world, AC_EXTRA_SAN)->bpv);
  ac_block_add_item (prices, _ ("MOL"), _ ("%d BPV a squad"), ac_extra (world, AC_EXTRA_MOL)->bpv);
  AC_EACH (AcWorkRow, row, part->works > 0 ? ac_table_rows (world, &ac_work_table) : NULL)
    ac_block_add_item (prices, row->name, ngettext ("%d point", "%d points", row->bpv), row->bpv);
}

void
ac_purchases_brief (const AcView *view, GPtrArray *blocks)
{
  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    if (ac_part_is_buying (part))
      list_prices (view->world, part, blocks);
}
