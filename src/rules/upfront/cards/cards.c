#include "rules/upfront/cards/cards.h"

#include "rules/upfront/cards/chart.h"
#include "rules/upfront/cards/clock.h"
#include "rules/upfront/cards/faces.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

void
ac_uf_cards_adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    {
      ac_world_create (umpire->world, &ac_uf_table_kind, AC_NO_ID);
      ac_world_create (umpire->world, &ac_uf_piles_kind, AC_NO_ID);
    }
  else if (created->kind == &ac_side_kind)
    ac_world_create (umpire->world, &ac_uf_hand_kind, created->id);
}

void
ac_uf_cards_brief (const AcView *view, GPtrArray *blocks)
{
  if (!view->audience || !ac_uf_table (view->world)->dealt)
    return;
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Your hand"));
  ac_uf_add_hand (view->world, view->audience, blocks);
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Under way"));
  ac_uf_add_pending (view, blocks);
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Planning Hand"));
  ac_uf_add_planning (view->world, view->audience, blocks);
}

static JsonObject *
describe_card (const AcWorld *world, AcId side, int card)
{
  AcUfFace face = ac_uf_face (world, side, card);
  JsonObject *json = ac_record_to_json (&ac_uf_face_record, &face);
  JsonArray *uses = json_array_new ();

  for (AcUfUse use = 0; use < AC_UF_N_USES; use++)
    if (ac_uf_has_use (face.type, use) && ac_uf_may_use (world, side, card, use, NULL))
      json_array_add_string_element (uses, ac_uf_use_command (use)->name);
  json_object_set_int_member (json, "number", card);
  json_object_set_array_member (json, "uses", uses);
  return json;
}

static JsonObject *
describe_hand (const AcWorld *world, const AcUfHand *hand)
{
  JsonObject *json = ac_world_describe (world, &hand->entity);
  JsonArray *cards = json_array_new ();

  AC_EACH (int, card, hand->cards)
    json_array_add_object_element (cards, describe_card (world, hand->entity.side, *card));
  json_object_set_array_member (json, "cards", cards);
  json_object_remove_member (json, "entered");
  return json;
}

static JsonObject *
describe_activity (const AcView *view, const AcUfActivity *activity)
{
  bool known = ac_uf_is_known (view, activity);
  JsonObject *json = known ? ac_world_describe (view->world, &activity->entity) : json_object_new ();

  json_object_set_string_member (json, "side", ac_side_name (view->world, activity->entity.side));
  json_object_set_string_member (json, "name", activity->name);
  if (known && ac_uf_battle_is_on (view->world))
    json_object_set_int_member (json, "asl_turn", ac_uf_battle_turn (view->world, activity->due));
  return json;
}

void
ac_uf_cards_describe (const AcView *view, JsonObject *json)
{
  const AcWorld *world = view->world;
  const AcUfPiles *piles = ac_world_only (world, &ac_uf_piles_kind);
  JsonArray *hands = json_array_new ();
  JsonArray *activities = json_array_new ();

  AC_EACH_ENTITY (AcUfHand, hand, world, &ac_uf_hand_kind)
    if (!view->audience || view->audience == hand->entity.side)
      json_array_add_object_element (hands, describe_hand (world, hand));
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    json_array_add_object_element (activities, describe_activity (view, activity));
  json_object_set_array_member (json, "hands", hands);
  json_object_set_array_member (json, "activities", activities);
  json_object_set_array_member (json, "calls", ac_world_describe_all (world, &ac_uf_call_kind));
  json_object_set_array_member (json, "patrols", ac_world_describe_all (world, &ac_uf_patrol_kind));
  if (piles)
    json_object_set_object_member (json, "piles", ac_world_describe (world, &piles->entity));
}

static const AcKind *const kinds[] = {
  &ac_uf_table_kind,
  &ac_uf_piles_kind,
  &ac_uf_hand_kind,
  &ac_uf_activity_kind,
  &ac_uf_call_kind,
  &ac_uf_patrol_kind,
  NULL,
};

static const AcKind *const tables[] = { &ac_uf_deck_table, &ac_uf_hands_table, &ac_uf_planning_table,
                                        &ac_uf_sniper_table, NULL };

static const AcRulingType *const rulings[] = {
  &ac_uf_purchase_ruling, &ac_uf_works_ruling,  &ac_uf_foxholes_ruling, &ac_uf_pillbox_ruling, &ac_uf_points_ruling,
  &ac_uf_delay_ruling,    &ac_uf_hasten_ruling, &ac_uf_sniper_ruling,   &ac_uf_draw_ruling,    NULL,
};

static const AcCommand *const commands[] = {
  &ac_uf_set_options, &ac_uf_set_quality, &ac_uf_deal,
  &ac_uf_enter,       &ac_uf_attack,      &ac_uf_buy,
  &ac_uf_make_good,   &ac_uf_give_up,     &ac_uf_movement,
  &ac_uf_bring,       &ac_uf_hurry,       &ac_uf_plan,
  &ac_uf_dig,         &ac_uf_patrol,      &ac_uf_summon,
  &ac_uf_rally_all,   &ac_uf_call,        &ac_uf_answer,
  &ac_uf_hinder,      &ac_uf_snipe,       &ac_uf_discard,
  &ac_uf_reserve,     &ac_uf_end_turn,    &ac_uf_patrol_result,
  &ac_uf_run_clock,   &ac_uf_finish,      NULL,
};

static const AcSheetType *const sheets[] = { &ac_uf_day_sheet, &ac_uf_hand_sheet, &ac_uf_planning_sheet, NULL };

const AcModule ac_uf_cards_module = { N_ ("Up Front cards"), kinds, tables, rulings, commands, sheets, ac_uf_keep_up };
