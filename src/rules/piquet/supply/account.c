#include "rules/piquet/supply/account.h"

#include "rules/piquet/supply/supply.h"

AcPqLine
ac_pq_shown_line (const AcView *view, const AcEntity *group_or_depot)
{
  const AcUnit *unit = ac_unit (view->world, group_or_depot->id);
  const AcPqDepot *depot = ac_pq_depot (view->world, group_or_depot->id);
  AcPqLine line =
      unit ? ac_pq_group_line (view->world, unit) : ac_pq_line_to (view->world, depot->entity.side, depot->at);

  if (view->audience != AC_REFEREE)
    line.cut = unit ? ac_pq_larder (view->world, unit->entity.id)->cut : depot->cut;
  return line;
}

static char *
place_text (const AcWorld *world, AcPoint at)
{
  return ac_message_render_take (ac_pq_whereabouts (world, at));
}

static char *
line_text (const AcWorld *world, const AcPqLine *line)
{
  if (line->cut && line->cutter)
    {
      const AcUnit *cutter = ac_unit (world, line->cutter);
      g_autofree char *where = place_text (world, cutter->at);

      return g_strdup_printf (_ ("Cut by %s (%s)"), cutter->name, where);
    }
  if (!ac_point_is_set (line->source))
    return g_strdup (line->traced ? _ ("No road leads to a supply point")
                     : line->cut  ? _ ("Nothing is getting through")
                                  : _ ("Its side has no supply point on the map, so nothing can cut it off"));

  g_autofree char *source = place_text (world, line->source);
  g_autofree char *distance = ac_message_render_take (ac_message_distance ((int) line->metres));

  if (line->cut)
    return g_strdup_printf (_ ("Nothing is getting through from %s"), source);
  return line->metres <= AC_PQ_HAIR ? g_strdup_printf (_ ("At %s"), source)
                                    : g_strdup_printf (_ ("%s by road from %s"), distance, source);
}

static void
add_delivery (GString *text, const AcWorld *world, const AcPqLine *line, int cards)
{
  g_autofree char *road = line_text (world, line);

  ac_pq_add_status (text, "%s", road);
  if (!line->cut)
    ac_pq_add_status (text, _ ("a card brings %d"),
                      ac_pq_load_after (ac_pq_card_points (world), ac_pq_marches_in (world, line->metres)));
  if (cards > 0)
    ac_pq_add_status (text, ngettext ("%d card assigned", "%d cards assigned", (gulong) cards), cards);
}

static char *
points_prospect (const AcView *view, const AcUnit *unit, const AcPqLine *line)
{
  const AcWorld *world = view->world;
  const AcPqLarder *larder = ac_pq_larder (world, unit->entity.id);
  AcPqBattleSupply battle = ac_pq_battle_supply (world, unit->entity.id);
  GString *text = g_string_new (NULL);
  g_autoptr (GString) delivery = g_string_new (NULL);
  g_autofree char *points = ac_message_render_take (ac_pq_load_message (ac_pq_supply_points (world, unit->entity.id)));

  ac_pq_add_status (text, _ ("%s, using %d a day"), points, ac_pq_daily_upkeep (world, unit->entity.id));
  if (larder->forages && ac_pq_supply_rules (world)->foraging && view->audience == AC_REFEREE)
    ac_pq_add_status (text, _ ("the land has %d left"),
                      ac_pq_area_stock (world, ac_pq_area_at (ac_pq_network (world), unit->at)));
  else if (larder->forages && ac_pq_supply_rules (world)->foraging && larder->land_bare)
    ac_pq_add_status (text, "%s", _ ("the land is bare"));
  if (battle.why)
    ac_pq_add_status (text, "%s", battle.fire ? _ ("fights DOWN1 in everything") : _ ("fights DOWN1 in morale"));
  add_delivery (delivery, world, line, larder->cards);
  g_string_append_printf (text, "\n%s", delivery->str);
  return g_string_free (text, FALSE);
}

static char *
forage_prospect (const AcWorld *world, const AcUnit *unit)
{
  int forage = ac_pq_forage_share (world, unit);
  int unfed = unit->strength - forage;
  int lost = unfed - ac_pq_stores (world, unit->entity.id);

  if (ac_pq_is_at_base (world, unit))
    return g_strdup (_ ("Its base feeds it"));
  if (unfed <= 0)
    return g_strdup_printf (_ ("The land feeds it, with %d to spare"), -unfed);
  if (lost <= 0)
    return g_strdup_printf (_ ("The land feeds %d of its %d stands, so Attrition would eat %d of its stores"), forage,
                            unit->strength, unfed);
  return g_strdup_printf (_ ("The land feeds %d of its %d stands, so Attrition would take %d of them"), forage,
                          unit->strength, lost);
}

static char *
summary_of (const AcWorld *world, AcId unit, bool cut)
{
  int reloads = ac_pq_reloads (world, unit);

  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_LINES))
    return g_strdup (cut ? _ ("Line cut") : _ ("Line open"));
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_STOCK))
    return reloads ? g_strdup_printf (ngettext ("%d reload", "%d reloads", (gulong) reloads), reloads)
                   : g_strdup (_ ("No reloads"));
  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE))
    return g_strdup_printf (_ ("Stores %d of %d"), ac_pq_stores (world, unit), ac_pq_most_stores (world, unit));

  int points = ac_pq_supply_points (world, unit);
  int days = points / MAX (1, ac_pq_daily_upkeep (world, unit));
  g_autofree char *stock = days > 0
                               ? g_strdup_printf (ngettext ("%d day’s supply", "%d days’ supply", (gulong) days), days)
                               : g_strdup (points > 0 ? _ ("Under a day’s supply") : _ ("No supplies"));

  return cut ? g_strdup_printf (_ ("%s, line cut"), stock) : g_steal_pointer (&stock);
}

static double
fraction (int part, int whole)
{
  return whole > 0 ? MIN (1, (double) part / whole) : part > 0;
}

AcPqSupplyAccount
ac_pq_supply_account (const AcView *view, const AcUnit *unit)
{
  const AcWorld *world = view->world;
  AcId id = unit->entity.id;
  AcPqLine line = ac_pq_lines_matter (world) ? ac_pq_shown_line (view, &unit->entity) : (AcPqLine){ 0 };
  AcPqSupplyAccount account = { summary_of (world, id, line.cut), .in_want = line.cut || ac_pq_is_in_want (world, id) };

  if (ac_pq_supply_is (world, AC_PQ_SUPPLY_LINES))
    {
      account.prospect = line_text (world, &line);
      account.in_want = line.cut;
      account.level = -1;
    }
  else if (ac_pq_supply_is (world, AC_PQ_SUPPLY_STOCK))
    {
      account.prospect = g_strdup (account.in_want ? _ ("It may melee, but not fire")
                                                   : _ ("One goes for each battle turn on which it reloads"));
      account.level = fraction (ac_pq_reloads (world, id), ac_pq_supply_rules (world)->stock_reloads);
    }
  else if (ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE))
    {
      account.prospect = forage_prospect (world, unit);
      account.level = fraction (ac_pq_stores (world, id), ac_pq_most_stores (world, id));
    }
  else
    {
      account.prospect = points_prospect (view, unit, &line);
      account.level = fraction (ac_pq_supply_points (world, id), ac_pq_points_in_hand (world, id));
    }
  return account;
}

AcPqSupplyAccount
ac_pq_depot_account (const AcView *view, const AcPqDepot *depot)
{
  AcPqLine line = ac_pq_shown_line (view, &depot->entity);
  GString *text = g_string_new (NULL);

  add_delivery (text, view->world, &line, depot->cards);
  return (AcPqSupplyAccount){ ac_message_render_take (ac_pq_load_message (depot->points)), g_string_free (text, FALSE),
                              line.cut, -1 };
}

void
ac_pq_supply_account_clear (AcPqSupplyAccount *account)
{
  g_free (account->summary);
  g_free (account->prospect);
}

const char *
ac_pq_supply_gist (const AcWorld *world)
{
  static const char *const gists[] = {
    N_ ("This campaign keeps no account of supply. The referee can choose a system in Campaign Settings."),
    N_ ("Each group needs a road to a supply point that is free of the enemy. One that fights without it runs out of "
        "reload cards as the battle goes on."),
    N_ ("Each group has one stock of reload cards for the whole campaign, and nothing refills it."),
    N_ ("On an Attrition card each stand eats one: from the land, and then from stores. Those still unfed are lost. A "
        "slow move or a halt refills the stores from spare forage."),
    N_ ("Groups use supply points each day and in battle. Supply cards, depots and the land make them good. A card "
        "that is sent down a cut line is lost or captured."),
  };

  return _ (gists[ac_pq_options (world)->supply]);
}

char *
ac_pq_convoys_text (const AcWorld *world, AcId side)
{
  const AcPqConvoys *convoys = ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS) ? ac_pq_convoys (world, side) : NULL;
  g_autofree char *list = NULL;

  if (!convoys)
    return NULL;
  AC_EACH (AcPqLoad, load, convoys->loads)
    {
      const AcEntity *to = ac_world_get (world, NULL, load->unit ? load->unit : load->depot);

      ac_pq_list_add (&list, to ? ac_entity_name (to) : ac_term (N_ ("elsewhere")));
    }
  if (list)
    return ac_message_render_take (ac_message (N_ ("This turn’s Supply cards, in order: %s."), list));
  return g_strdup (ac_pq_supply_cards (world, side) ? _ ("No Supply card is assigned this turn.")
                                                    : _ ("The deck holds no Supply cards."));
}

bool
ac_pq_is_accounted_for (const AcWorld *world, const AcUnit *unit)
{
  return !ac_pq_supply_is (world, AC_PQ_SUPPLY_NONE) && ac_pq_needs_supply (world, unit);
}

void
ac_pq_add_supply_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention)
{
  if (!ac_pq_is_accounted_for (view->world, unit))
    return;

  g_auto (AcPqSupplyAccount) account = ac_pq_supply_account (view, unit);
  if (account.in_want || account.level >= 0)
    ac_pq_add_status (text, "%s", account.summary);
  *needs_attention |= account.in_want;
}

static void
add_row (GPtrArray *blocks, AcBlock **table, const AcWorld *world, const char *name, const AcPqSupplyAccount *account)
{
  if (!*table)
    {
      ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Supply"));
      ac_blocks_add_paragraph (blocks, NULL, "%s", ac_pq_supply_gist (world));
      *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
      ac_block_add_column (*table, _ ("Name"), 2, false);
      ac_block_add_column (*table, _ ("State"), 2, false);
      ac_block_add_column (*table, _ ("Outlook"), 5, false);
    }
  ac_block_add_item (*table, NULL, "%s", name);
  ac_block_add_item (*table, NULL, "%s", account->summary);
  ac_block_add_item (*table, NULL, "%s", account->prospect);
}

void
ac_pq_brief_supply (const AcView *view, GPtrArray *blocks)
{
  AcBlock *table = NULL;
  g_autofree char *convoys = ac_pq_convoys_text (view->world, view->audience);

  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    if (ac_pq_is_accounted_for (view->world, unit))
      {
        g_auto (AcPqSupplyAccount) account = ac_pq_supply_account (view, unit);
        add_row (blocks, &table, view->world, unit->name, &account);
      }
  AC_EACH_ENTITY (AcPqDepot, depot, view->world, &ac_pq_depot_kind)
    if (ac_pq_depot_is_open (view->world, depot))
      {
        g_auto (AcPqSupplyAccount) account = ac_pq_depot_account (view, depot);
        add_row (blocks, &table, view->world, depot->name, &account);
      }
  if (table && convoys)
    ac_blocks_add_paragraph (blocks, NULL, "%s", convoys);
}
