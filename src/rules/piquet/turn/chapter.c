#include "rules/piquet/turn/faces.h"
#include "rules/piquet/turn/march.h"
#include "rules/piquet/turn/play.h"

static bool
holds_up (const AcWorld *world)
{
  const AcPqTurn *turn = ac_pq_turn (world);

  return turn && turn->prompted && turn->acting;
}

static void
regrouped (AcUmpire *umpire, AcId from, AcId to, double share)
{
  ac_pq_share_errors (umpire, from, to);
  ac_pq_count_regrouping (umpire, from, to);
}

/* Autoplay never plays card by card. */
static void
staff (const AcView *view, GArray *drafts)
{
  const AcPqTurn *turn = ac_pq_turn (view->world);

  if (turn && turn->at_table && drafts->len == 0 && !ac_pq_is_held_up (view->world))
    ac_drafts_add (drafts, &ac_pq_run);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_side_kind)
    ac_pq_deal_deck (umpire->world, created->id);
  else if (created->kind == &ac_campaign_kind)
    {
      ac_world_create (umpire->world, &ac_pq_turn_kind, AC_NO_ID);
      ac_world_create (umpire->world, &ac_pq_turn_rules_kind, AC_NO_ID);
    }
}

static bool
check (const AcWorld *world, GError **error)
{
  if (!ac_pq_turn_rules (world) || (!ac_pq_turn (world) && !ac_desk (world)))
    return ac_fail_file (error, _ ("It has no turn."));
  if (!ac_desk (world))
    AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
      if (!ac_pq_deck (world, side->entity.id))
        return ac_fail_file (error, _ ("%s has no deck."), side->name);
  return true;
}

static void
describe (const AcView *view, JsonObject *json)
{
  const AcPqTurn *turn = ac_pq_turn (view->world);

  json_object_set_array_member (json, "orders", ac_world_describe_all (view->world, &ac_pq_order_kind));
  json_object_set_array_member (json, "decks", ac_world_describe_all (view->world, &ac_pq_deck_kind));
  if (turn)
    json_object_set_object_member (json, "play", ac_world_describe (view->world, &turn->entity));
}

static const AcKind *const kinds[] = { &ac_pq_turn_kind, &ac_pq_turn_rules_kind, &ac_pq_deck_kind, &ac_pq_order_kind,
                                       NULL };
static const AcKind *const tables[] = { &ac_pq_starting_deck_table, &ac_pq_staff_error_table, NULL };
static const AcRulingType *const rulings[] = { &ac_pq_initiative_ruling, &ac_pq_draw_ruling, &ac_pq_staff_error_ruling,
                                               &ac_pq_lot_ruling, NULL };
static const AcCommand *const commands[] = {
  &ac_pq_give_order,   &ac_pq_set_deck,        &ac_pq_set_turn_rules, &ac_pq_begin,     &ac_pq_run,
  &ac_pq_card_by_card, &ac_pq_roll_initiative, &ac_pq_draw,           &ac_pq_turn_card, &ac_pq_act,
  &ac_pq_name_wild,    &ac_pq_adjudicate,      &ac_pq_pass,           &ac_pq_end_turn,  NULL,
};

static const AcSheetType *const sheets[] = { &ac_pq_deck_sheet, NULL };

const AcModule ac_pq_turn_module = { N_ ("Piquet turn"), kinds, tables, rulings, commands, sheets };

const AcPqChapter ac_pq_turn_chapter = {
  .holds_up = holds_up,
  .regrouped = regrouped,
  .plan = ac_pq_plan_turn,
  .staff = staff,
  .adopt = adopt,
  .check = check,
  .decorate = ac_pq_draw_routes,
  .unit_status = ac_pq_add_order_status,
  .describe = describe,
};
