#include "rules/piquet/supply/account.h"
#include "rules/piquet/supply/commands.h"
#include "rules/piquet/supply/supply.h"

#include <math.h>

static AcPqSupplyRule
system_of (const AcUmpire *umpire)
{
  return ac_pq_options (umpire->world)->supply;
}

/* From now on its stock is its own, and no longer follows its strength or the settings. */
static void
issue_stock (AcWorld *world, AcId unit)
{
  const AcPqLarder *larder = ac_pq_larder (world, unit);
  AcPqSupplyRule system = ac_pq_options (world)->supply;

  if (system == AC_PQ_SUPPLY_STOCK && larder->reloads == AC_PQ_UNISSUED)
    ac_pq_edit_larder (world, unit)->reloads = ac_pq_reloads (world, unit);
  else if (system == AC_PQ_SUPPLY_FORAGE && larder->stores != ac_pq_stores (world, unit))
    ac_pq_edit_larder (world, unit)->stores = ac_pq_stores (world, unit);
  else if (system == AC_PQ_SUPPLY_POINTS && larder->points == AC_PQ_UNISSUED)
    ac_pq_add_points (world, unit, 0);
}

static bool
has_drawn_stock (const AcWorld *world, AcId unit)
{
  const AcPqLarder *larder = ac_pq_larder (world, unit);

  return larder->reloads != AC_PQ_UNISSUED || larder->stores != AC_PQ_UNISSUED || larder->points != AC_PQ_UNISSUED;
}

void
ac_pq_issue_for_regrouping (AcWorld *fork, AcId from, AcId to)
{
  if (!has_drawn_stock (fork, from) && !has_drawn_stock (fork, to))
    return;
  if (ac_unit (fork, from)->strength > 0)
    issue_stock (fork, from);
  if (ac_unit (fork, to)->strength > 0)
    issue_stock (fork, to);
}

static void
stand_down (AcWorld *world, AcId unit)
{
  const AcPqLarder *held = ac_pq_larder (world, unit);
  if (!held->mustered && !held->deadline)
    return;

  AcPqLarder *larder = ac_pq_edit_larder (world, unit);
  larder->mustered = false;
  larder->deadline = larder->battle_points = 0;
  larder->want = AC_PQ_FED;
}

static void
wake_group (AcUmpire *umpire, AcId unit, int yesterday)
{
  stand_down (umpire->world, unit);
  issue_stock (umpire->world, unit);
  if (!ac_pq_lines_matter (umpire->world))
    return;

  AcPqLine line = ac_pq_review_line (umpire, unit, yesterday);
  if (system_of (umpire) != AC_PQ_SUPPLY_POINTS)
    return;
  ac_pq_live_off_land (umpire, unit);
  ac_pq_draw_on_depots (umpire, unit, &line);
}

static void
dawn (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  int yesterday = ac_campaign (world)->turn - 1;

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_pq_needs_supply (world, unit))
      wake_group (umpire, unit->entity.id, yesterday);
  if (system_of (umpire) != AC_PQ_SUPPLY_POINTS)
    return;
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (ac_pq_depot_is_open (world, depot))
      ac_pq_review_depot (umpire, depot->entity.id, yesterday);
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    ac_pq_assign_cards (umpire, side->id);
}

static void
dusk (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcUnit, unit, umpire->world, &ac_unit_kind)
    if (ac_pq_needs_supply (umpire->world, unit) && system_of (umpire) == AC_PQ_SUPPLY_FORAGE)
      ac_pq_forage_at_halt (umpire, unit->entity.id);
    else if (ac_pq_needs_supply (umpire->world, unit) && system_of (umpire) == AC_PQ_SUPPLY_POINTS)
      {
        ac_pq_take_depots (umpire, unit->entity.id, NULL, 0);
        ac_pq_pay_upkeep (umpire, unit->entity.id);
      }
}

static void
card (AcUmpire *umpire, AcId side, AcPqCard turned)
{
  if (turned == AC_PQ_CARD_ATTRITION && system_of (umpire) == AC_PQ_SUPPLY_FORAGE)
    ac_pq_suffer_attrition (umpire, side);
  else if (turned == AC_PQ_CARD_SUPPLY && system_of (umpire) == AC_PQ_SUPPLY_POINTS)
    ac_pq_deliver_load (umpire, side);
}

static void
marched (AcUmpire *umpire, AcId unit, double metres, double allowed)
{
  if (system_of (umpire) == AC_PQ_SUPPLY_FORAGE && ac_pq_needs_supply (umpire->world, ac_unit (umpire->world, unit)))
    ac_pq_forage_on_march (umpire, unit, metres, allowed);
}

static void
joins_battle (AcUmpire *umpire, AcId unit, GPtrArray *notes)
{
  stand_down (umpire->world, unit);
  if (system_of (umpire) == AC_PQ_SUPPLY_LINES)
    ac_pq_roll_deadline (umpire, unit, notes);
  else if (system_of (umpire) == AC_PQ_SUPPLY_STOCK)
    ac_pq_note_reloads (umpire->world, unit, notes);
  else if (system_of (umpire) == AC_PQ_SUPPLY_POINTS)
    ac_pq_muster_supplies (umpire, unit, notes);
}

static void
fought (AcUmpire *umpire, AcId unit, int reload_turns)
{
  if (!ac_unit (umpire->world, unit))
    return;
  if (system_of (umpire) == AC_PQ_SUPPLY_STOCK)
    ac_pq_spend_reloads (umpire, unit, reload_turns);
  else if (system_of (umpire) == AC_PQ_SUPPLY_POINTS)
    ac_pq_pay_for_battle (umpire, unit);
  stand_down (umpire->world, unit);
}

static void
share_stock (int *from, int *to, double share, int most)
{
  if (*from == AC_PQ_UNISSUED)
    return;

  int moved = (int) lround (*from * share);
  *from -= moved;
  *to = MIN (MAX (*to, 0) + moved, most);
}

/* Stock goes with the stands, so splitting a group makes none. */
static void
regrouped (AcUmpire *umpire, AcId from, AcId to, double share)
{
  if (!ac_pq_larder (umpire->world, from)->unit)
    return;

  bool is_new = !ac_pq_larder (umpire->world, to)->unit;
  AcPqLarder *giver = ac_pq_edit_larder (umpire->world, from);
  AcPqLarder *taker = ac_pq_edit_larder (umpire->world, to);

  share_stock (&giver->reloads, &taker->reloads, share, AC_PQ_MOST_RELOADS);
  share_stock (&giver->stores, &taker->stores, share, AC_PQ_MOST_SUPPLY);
  share_stock (&giver->points, &taker->points, share, AC_PQ_MOST_SUPPLY);
  if (!is_new)
    return;
  taker->cut = giver->cut;
  taker->cut_turn = giver->cut_turn;
  taker->give_up = giver->give_up;
  taker->forages = giver->forages;
  taker->marched_turn = giver->marched_turn;
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ac_world_create (umpire->world, &ac_pq_supply_rules_kind, AC_NO_ID);
}

static bool
settle (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;

  if (system_of (umpire) == AC_PQ_SUPPLY_POINTS)
    ac_pq_settle_depots (umpire);

  /* Nobody watches a line under the other systems, so an old cut must not be waiting on a change back. */
  AC_EACH_ENTITY (AcPqLarder, larder, world, &ac_pq_larder_kind)
    if (larder->cut && !ac_pq_lines_matter (world))
      ((AcPqLarder *) ac_world_edit (world, larder))->cut = false;
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->cut && !ac_pq_depot_is_open (world, depot))
      ((AcPqDepot *) ac_world_edit (world, depot))->cut = false;
  return true;
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_pq_supply_rules (world) || ac_fail_file (error, _ ("It has no supply rules."));
}

static const AcKind *const kinds[] = { &ac_pq_supply_rules_kind, &ac_pq_larder_kind, &ac_pq_depot_kind,
                                       &ac_pq_convoys_kind,      &ac_pq_land_kind,   NULL };
static const AcRulingType *const rulings[] = {
  &ac_pq_deadline_ruling, &ac_pq_reloads_ruling,  &ac_pq_attrition_ruling,
  &ac_pq_refill_ruling,   &ac_pq_upkeep_ruling,   &ac_pq_condition_ruling,
  &ac_pq_convoy_ruling,   &ac_pq_foraging_ruling, NULL,
};
static const AcCommand *const commands[] = {
  &ac_pq_set_supply_rules, &ac_pq_supply_orders, &ac_pq_set_supply,
  &ac_pq_set_land,         &ac_pq_depot_add,     &ac_pq_depot_orders,
  &ac_pq_depot_edit,       &ac_pq_depot_remove,  NULL,
};

const AcModule ac_pq_supply_module = { N_ ("Piquet supply"), kinds, NULL, rulings, commands };

const AcPqChapter ac_pq_supply_chapter = {
  .dawn = dawn,
  .dusk = dusk,
  .card = card,
  .marched = marched,
  .joins_battle = joins_battle,
  .fought = fought,
  .regrouped = regrouped,
  .offer = ac_pq_plan_supply,
  .adopt = adopt,
  .settle = settle,
  .check = check,
  .decorate = ac_pq_draw_supply,
  .unit_status = ac_pq_add_supply_status,
  .brief = ac_pq_brief_supply,
  .choices = ac_pq_offer_supply,
  .describe = ac_pq_describe_supply,
};
