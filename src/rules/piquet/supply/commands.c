/* A group's standing orders for supply, and the referee's hand on its stock. */
#include "rules/piquet/supply/commands.h"

#include "rules/piquet/forces/roster.h"
#include "rules/piquet/supply/systems.h"
#include "umpire/choices.h"

#define GROUP AC_REF (AcPqSupplyArgs, unit, N_ ("Group"), "unit", AC_REQUIRED)

static const AcField order_fields[] = {
  GROUP,
  AC_CHOICE (AcPqSupplyArgs, give_up, N_ ("Attrition falls on"), ac_pq_give_up_choices),
  AC_REF (AcPqSupplyArgs, first_to_go, N_ ("But first on"), "piquet.regiment"),
  AC_INT (AcPqSupplyArgs, cards, N_ ("Supply cards each dawn"), 0, 99,
          .help = N_ ("The staff sends the rest where they are needed")),
  AC_BOOL (AcPqSupplyArgs, forages, N_ ("Live off the land"), .initial = true),
  { NULL },
};

static void
suggest_orders (const AcWorld *world, void *data)
{
  AcPqSupplyArgs *args = data;
  const AcPqLarder *larder = ac_pq_larder (world, args->unit);
  const AcPqRegiment *first = ac_pq_regiment (world, larder->first_to_go);

  args->give_up = larder->give_up;
  args->first_to_go = first && first->group == args->unit && !first->disbanded ? first->entity.id : AC_NO_ID;
  args->cards = larder->cards;
  args->forages = larder->forages;
}

bool
ac_pq_check_cards (const AcWorld *world, AcId side, int cards, int before, GError **error)
{
  int held = ac_pq_supply_cards (world, side);

  if (cards <= before)
    return true;
  if (!ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS))
    return ac_refuse (error, _ ("There are Supply cards only when the campaign uses supply points."));
  return cards <= held
         || ac_refuse (error,
                       ngettext ("The deck of %s holds only %d Supply card.",
                                 "The deck of %s holds only %d Supply cards.", (gulong) held),
                       ac_side_name (world, side), held);
}

static bool
give_orders (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSupplyArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);
  const AcPqRegiment *first = ac_pq_regiment (umpire->world, args->first_to_go);

  if (!ac_pq_check_group (umpire->world, args->unit, error)
      || !ac_pq_check_cards (umpire->world, unit->entity.side, args->cards,
                             ac_pq_larder (umpire->world, args->unit)->cards, error))
    return false;
  if (first && first->group != args->unit)
    return ac_refuse (error, _ ("%s is not in %s."), first->name, unit->name);
  ac_record_copy_matching (&ac_pq_larder_kind.record, ac_pq_edit_larder (umpire->world, args->unit),
                           &ac_pq_supply_orders.args, args);
  ac_log (umpire, N_ ("Gave %s its supply orders"), unit->name);
  ac_tell (umpire, args->unit, N_ ("%s has new supply orders"), unit->name);
  return true;
}

const AcCommand ac_pq_supply_orders = {
  "piquet.supply-orders", N_ ("Supply Orders"), AC_RECORD (AcPqSupplyArgs, order_fields), give_orders, suggest_orders,
  .by_side = true,        .by_post = true,
};

static const AcField stock_fields[] = {
  GROUP,
  AC_INT (AcPqSupplyArgs, reloads, N_ ("Reload cards"), 0, AC_PQ_MOST_RELOADS),
  AC_INT (AcPqSupplyArgs, stores, N_ ("Stores"), 0, AC_PQ_MOST_SUPPLY),
  AC_INT (AcPqSupplyArgs, points, N_ ("Supply points"), 0, AC_PQ_MOST_SUPPLY),
  AC_CHOICE (AcPqSupplyArgs, line, N_ ("Supply line"), ac_pq_line_word_choices),
  { NULL },
};

static void
suggest_stock (const AcWorld *world, void *data)
{
  AcPqSupplyArgs *args = data;

  args->reloads = ac_pq_reloads (world, args->unit);
  args->stores = ac_pq_stores (world, args->unit);
  args->points = ac_pq_supply_points (world, args->unit);
  args->line = ac_pq_larder (world, args->unit)->line;
}

/* A stock that is left as it was stays unissued, if it is. */
static void
change_stock (AcUmpire *umpire, AcId unit, const char *label, int *stock, int before, int after)
{
  if (after == before)
    return;
  *stock = after;
  ac_pq_supply_news (umpire, unit, N_ ("%s of %s: now %d"), ac_term (label), ac_unit (umpire->world, unit)->name,
                     after);
}

static bool
set_stock (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSupplyArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);
  AcPqSupplyArgs before = { args->unit };

  if (!ac_pq_check_group (umpire->world, args->unit, error))
    return false;
  if (args->stores > ac_pq_most_stores (umpire->world, args->unit))
    return ac_refuse (error, _ ("%s can carry stores of %d at most."), unit->name,
                      ac_pq_most_stores (umpire->world, args->unit));
  suggest_stock (umpire->world, &before);

  AcPqLarder *larder = ac_pq_edit_larder (umpire->world, args->unit);
  change_stock (umpire, args->unit, N_ ("Reload cards"), &larder->reloads, before.reloads, args->reloads);
  change_stock (umpire, args->unit, N_ ("Stores"), &larder->stores, before.stores, args->stores);
  change_stock (umpire, args->unit, N_ ("Supply points"), &larder->points, before.points, args->points);
  larder->line = args->line;
  if (args->line != before.line)
    ac_detail (umpire, N_ ("%s: %s"), ac_term (N_ ("Supply line")),
               ac_choice_term (ac_pq_line_word_choices, args->line));
  if (args->line != before.line && ac_pq_lines_matter (umpire->world) && ac_pq_needs_supply (umpire->world, unit))
    ac_pq_review_line (umpire, args->unit, ac_campaign (umpire->world)->turn);
  ac_log (umpire, N_ ("Set the supply of %s"), unit->name);
  return true;
}

const AcCommand ac_pq_set_supply = { "piquet.supply", N_ ("Set a Group’s Supply"),
                                     AC_RECORD (AcPqSupplyArgs, stock_fields), set_stock, suggest_stock };

static const AcField land_fields[] = {
  AC_POINT (AcPqSupplyArgs, at, N_ ("Area"), AC_REQUIRED),
  AC_INT (AcPqSupplyArgs, points, N_ ("Supply points left for foragers"), 0, 999999),
  { NULL },
};

static void
suggest_land (const AcWorld *world, void *data)
{
  AcPqSupplyArgs *args = data;

  if (ac_point_is_set (args->at))
    args->points = ac_pq_area_stock (world, ac_pq_area_at (ac_pq_network (world), args->at));
}

static bool
set_land (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSupplyArgs *args = data;
  int area = ac_pq_area_at (ac_pq_network (umpire->world), args->at);

  if (area == AC_PQ_NONE)
    return ac_refuse (error, _ ("There is no area there. Trace some roads or lay hexes first."));

  g_autofree char *where = ac_pq_whereabouts (umpire->world, ac_pq_node (ac_pq_network (umpire->world), area)->at);
  g_autofree char *points = ac_pq_load_message (args->points);

  ac_pq_set_area_stock (umpire->world, area, args->points);
  ac_log (umpire, N_ ("Left %s in the land about %s"), points, where);
  return true;
}

const AcCommand ac_pq_set_land = { "piquet.land", N_ ("What the Land Has Left"),
                                   AC_RECORD (AcPqSupplyArgs, land_fields), set_land, suggest_land };

static void
invite (AcAgenda *agenda, const AcEntity *subject, const AcCommand *command, const char *field, char *prompt)
{
  AcDecision *decision = ac_agenda_ask (agenda, subject->side, command, "%s", prompt);

  if (field)
    ac_json_set_id (decision->args, field, subject->id);
  decision->optional = true;
  decision->label = g_strdup (_ ("Supply…"));
  g_free (prompt);
}

/* These all have an answer already. They are listed so that a player's page has a form for each. */
void
ac_pq_plan_supply (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  bool points = ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS);
  const AcEntity *any = NULL;

  if (!view->player || ac_campaign (world)->finished || (!points && !ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE)))
    return;
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_pq_needs_supply (world, unit))
      {
        any = &unit->entity;
        invite (agenda, any, &ac_pq_supply_orders, "unit", g_strdup_printf (_ ("Supply orders for %s"), unit->name));
      }
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (ac_pq_depot_is_open (world, depot))
      invite (agenda, &depot->entity, &ac_pq_depot_orders, "depot",
              g_strdup_printf (_ ("Supply cards for %s"), depot->name));
  if (any && points)
    invite (agenda, any, &ac_pq_depot_add, NULL, g_strdup (_ ("Set up a depot where a group stands")));
}

void
ac_pq_offer_supply (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
  if (command != &ac_pq_supply_orders)
    return;

  bool forage = ac_pq_supply_is (view->world, AC_PQ_SUPPLY_FORAGE);
  ac_choices_add (choices, "give_up")->hidden = !forage;
  ac_choices_add (choices, "cards")->hidden = forage;
  ac_choices_add (choices, "forages")->hidden = forage || !ac_pq_supply_rules (view->world)->foraging;

  AcOffer *first = ac_choices_add_options (choices, "first_to_go");
  first->hidden = !forage;
  AC_PQ_EACH_REGIMENT (regiment, view->world, ((const AcPqSupplyArgs *) args)->unit)
    ac_offer_add (first, ac_id_to_text (regiment->entity.id), regiment->name, NULL);
}
