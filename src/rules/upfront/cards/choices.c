/* What the form for a play may offer, on the web page and in the window alike. */
#include "rules/upfront/cards/cards.h"
#include "rules/upfront/cards/chart.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"
#include "rules/upfront/ground/purchases.h"
#include "rules/upfront/ground/reach.h"

/* A letter may hasten or bring on what one of its own Fire cards begins, though nothing is under way yet. */
static bool
follows_fire (const AcWorld *world, AcId side, AcUfUse use)
{
  return (use == AC_UF_USE_HASTEN || use == AC_UF_USE_BRING) && ac_uf_side_to_play (world) == side
         && ac_uf_card_for (world, side, AC_UF_USE_BUY) && !ac_uf_first_target (world, side, use);
}

static guint
offer_cards (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  offer->shared = true;
  AC_EACH (int, card, ac_uf_hand (world, play->side)->cards)
    if (follows_fire (world, play->side, use) ? ac_uf_has_use (ac_uf_face (world, play->side, *card).type, use)
                                              : ac_uf_may_use (world, play->side, *card, use, NULL))
      {
        AcUfFace face = ac_uf_face (world, play->side, *card);
        g_autofree char *name = ac_message_render_take (ac_uf_face_message (face));

        ac_offer_add (offer, g_strdup_printf ("%d", *card), name, NULL)->funds = face.value;
      }
  return offer->options->len;
}

static void
offer_groups (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  g_autoptr (GArray) groups = ac_uf_targets (world, play->side, use);

  offer->price = use == AC_UF_USE_ATTACK;
  AC_EACH (AcId, id, groups)
    {
      const AcUnit *unit = ac_unit (world, *id);

      ac_offer_add (offer, ac_id_to_text (*id), unit->name,
                    ac_point_is_set (unit->at) ? ac_message_render_take (ac_uf_ground_whereabouts (world, unit->at))
                    : ac_uf_group (world, *id)->stage == AC_UF_ON_ORDER ? g_strdup (_ ("On order"))
                                                                        : g_strdup (_ ("Waiting to enter")));
    }
}

static void
offer_activities (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  g_autoptr (GArray) activities = ac_uf_targets (world, play->side, use);

  AC_EACH (AcId, id, activities)
    {
      const AcUfActivity *activity = ac_uf_activity (world, *id);
      bool own = activity->entity.side == play->side;
      g_autofree char *label = own ? ac_message_render_take (ac_uf_activity_message (world, activity))
                                   : g_strdup_printf (_ ("Activity %s"), activity->name);

      ac_offer_add (offer, ac_id_to_text (*id), label, own ? ac_uf_due_text (world, activity) : NULL);
    }
}

static void
offer_purchases (const AcWorld *world, AcId side, AcOffer *offer)
{
  g_autoptr (GPtrArray) rows = ac_uf_purchases_open_to (world, side);

  offer->repeats = true;
  for (guint i = 0; i < rows->len; i++)
    {
      const AcUfPurchaseRow *row = rows->pdata[i];

      ac_offer_add (offer, g_strdup (row->name), row->name, g_strdup_printf (_ ("%d CPP"), row->cpp))->price = row->cpp;
    }
}

static void
offer_drops (const AcWorld *world, const AcUfPlay *play, AcChoices *choices)
{
  const AcUfActivity *activity = ac_uf_activity (world, play->activity);
  const AcUfGroup *group = activity ? ac_uf_group (world, ac_uf_activity_group (activity)) : NULL;
  g_autoptr (GHashTable) offered = g_hash_table_new (g_str_hash, g_str_equal);

  ac_choices_add (choices, "activity")->hidden = true;

  AcOffer *offer = ac_choices_add_options (choices, "purchases");
  offer->repeats = true;
  AC_EACH (char *, purchase, group ? group->purchases : NULL)
    if (g_hash_table_add (offered, *purchase))
      {
        const AcUfPurchaseRow *row = ac_uf_purchase_named (world, play->side, *purchase);

        ac_offer_add (offer, g_strdup (*purchase), *purchase, row ? g_strdup_printf (_ ("%d CPP"), row->cpp) : NULL);
      }
}

static guint
offer_planning_cards (const AcWorld *world, AcId side, AcChoices *choices)
{
  const AcUfHand *hand = ac_uf_hand (world, side);
  AcOffer *offer = ac_choices_add_options (choices, "name");

  offer->shared = true;
  offer->times = "copies";
  choices->bill = (AcBill){ _ ("{} of {} planning points spent"), hand->points, .pooled = true };
  AC_EACH (AcUfPlanningRow, row, ac_table_rows (world, &ac_uf_planning_table))
    if (row->price <= hand->points && !ac_uf_battle_is_on (world))
      {
        g_autofree char *price = g_strdup_printf (ngettext ("%d point", "%d points", row->price), row->price);
        const char *effect = ac_uf_planning_effect (row);
        AcOption *option = ac_offer_add (offer, g_strdup (row->name), row->name,
                                         g_strjoin (" · ", price, *effect ? effect : NULL, NULL));

        option->price = row->price;
        option->held = ac_uf_copies_planned (hand, row->name);
      }
  return offer->options->len;
}

static void
offer_play (const AcWorld *world, const AcCommand *command, AcUfPlay *play, AcChoices *choices)
{
  AcUfUse use = ac_uf_command_use (command);

  if (use == AC_UF_USE_BREEZE)
    {
      ac_choices_add (choices, "breeze")->hidden = !ac_uf_card_for (world, play->side, use);
      return;
    }
  choices->out_of_play = offer_cards (world, play, use, ac_choices_add_options (choices, "card")) == 0;
  if (use == AC_UF_USE_ATTACK || use == AC_UF_USE_MOVE)
    offer_groups (world, play, use, ac_choices_add_options (choices, use == AC_UF_USE_MOVE ? "unit" : "groups"));
  if (follows_fire (world, play->side, use))
    ac_choices_add (choices, "activity")->hidden = true;
  else if (ac_record_field (&command->args, "activity"))
    offer_activities (world, play, use, ac_choices_add_options (choices, "activity"));
  if (use == AC_UF_USE_CALL)
    ac_choices_add (choices, "hex")->hidden = true; /* A form has the map. */
  if (use == AC_UF_USE_ATTACK)
    {
      choices->bill.wording = _ ("{} of {} named");
      ac_choices_add (choices, "oba")->price = 1;
      ac_choices_add (choices, "air")->price = 1;
    }
  if (use == AC_UF_USE_BUY)
    {
      choices->bill.wording = _ ("{} of {} CPP spent");
      ac_choices_add (choices, "works")->price = 1;
      offer_cards (world, play, use, ac_choices_add_options (choices, "with"));
      offer_purchases (world, play->side, ac_choices_add_options (choices, "purchases"));
      ac_choices_add (choices, "ford")->hidden = !ac_uf_card_for (world, play->side, AC_UF_USE_RUSH);
    }
}

/* Where each group could go on a card that is played in the same letter. */
static void
offer_card_moves (const AcWorld *world, AcId side, AcChoices *choices)
{
  g_autoptr (GArray) groups = ac_uf_targets (world, side, AC_UF_USE_MOVE);
  g_autoptr (GArray) flanks = ac_array_new (sizeof (int), NULL);
  bool has_other = false;

  AC_EACH (int, card, ac_uf_hand (world, side)->cards)
    if (ac_uf_face (world, side, *card).type == AC_UF_FLANK)
      g_array_append_val (flanks, *card);
    else
      has_other |= ac_uf_has_use (ac_uf_face (world, side, *card).type, AC_UF_USE_MOVE);
  AC_EACH (AcId, unit, groups)
    {
      AcUfGroup group = *ac_uf_group (world, *unit);

      group.moves = AC_UF_MOVES_A_CARD;
      group.flanking = true;
      if (flanks->len > 0)
        ac_uf_offer_reach (world, &group, has_other ? flanks : NULL, choices);
      group.flanking = false;
      if (has_other)
        ac_uf_offer_reach (world, &group, NULL, choices);
    }
}

void
ac_uf_cards_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
  AcUfPlay *play = args;

  /* The agenda offers the moves that a side has. This one is for a Movement card in the same letter. */
  if (command == &ac_uf_move && view->audience)
    {
      choices->out_of_play = ac_uf_side_to_play (view->world) != view->audience
                             || !ac_uf_card_for (view->world, view->audience, AC_UF_USE_MOVE);
      if (!choices->out_of_play && !((const AcUfMoveArgs *) args)->unit)
        offer_card_moves (view->world, view->audience, choices);
    }
  if (command != &ac_uf_reserve && command != &ac_uf_give_up && ac_uf_command_use (command) == AC_UF_N_USES)
    return;
  if (!play->side && view->audience)
    {
      play->side = view->audience;
      if (command->suggest)
        command->suggest (view->world, play);
    }
  if (!play->side)
    return;
  ac_choices_add (choices, "side")->hidden = true;
  if (command == &ac_uf_reserve)
    choices->out_of_play = offer_planning_cards (view->world, play->side, choices) == 0;
  else if (command == &ac_uf_give_up)
    {
      offer_drops (view->world, play, choices);
      choices->out_of_play = true; /* The agenda offers it. */
    }
  else
    offer_play (view->world, command, play, choices);
}
