#include "rules/asl/day.h"

#include "base/list-text.h"
#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/careers/careers.h"
#include "rules/asl/characters/portrait.h"
#include "rules/asl/field/objectives.h"
#include "rules/asl/field/off-screen.h"
#include "rules/asl/field/players.h"
#include "rules/asl/field/shown.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/preparation.h"
#include "rules/asl/purchases/steps.h"
#include "rules/asl/table/game.h"

static void
ask_intelligence (const AcWorld *world, const AcArmy *army, AcAgenda *agenda)
{
  if (army->briefed_turn > 0)
    {
      ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_update_intelligence, "%s",
                     _ ("A side that fought yesterday knows its enemy one step better. Each gets a fresh report."));
      return;
    }

  bool is_enemy = ac_campaign_has_pcs (world) && !ac_side_has_pcs (world, army->entity.side);
  AcDecision *decision = ac_agenda_ask (
      agenda, AC_REFEREE, &ac_asl_gather_intelligence,
      is_enemy ? _ ("%s: what is known of the enemy? With no player’s character to scout, it rolls at +2.")
               : _ ("%s: what is known of the enemy? Characters below major may scout first: roll for them, or play "
                    "it out and enter how it went."),
      ac_side_name (world, army->entity.side));
  ac_json_set_id (decision->args, "side", army->entity.side);
}

static void
ask_order (const AcUnit *unit, AcAgenda *agenda)
{
  ac_json_set_id (ac_agenda_ask (agenda, unit->entity.side, &ac_asl_order, _ ("Orders for %s"), unit->name)->args,
                  "unit", unit->entity.id);
}

/* A player's list keeps the orders that have been given, so that they can be changed. */
static void
list_orders (const AcWorld *world, bool asking, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_unit_is_on_map (world, unit) && (asking || ac_has_orders_for_today (world, unit->entity.id)))
      {
        ask_order (unit, agenda);
        ac_agenda_last (agenda)->optional = ac_has_orders_for_today (world, unit->entity.id);
      }
}

static void
ask_orders (const AcWorld *world, const GArray *units, AcAgenda *agenda)
{
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_issue_orders, "%s",
                 _ ("Pick an element to write its order. The rest carry on as before, or hold their ground."));
  AC_EACH (AcId, id, units)
    ask_order (ac_unit (world, *id), agenda);
}

static void
plan_battle (const AcWorld *world, const AcBattle *battle, AcAgenda *agenda)
{
  const char *attacker = ac_part (world, battle->attacker)->name;
  const char *defender = ac_part (world, battle->defender)->name;
  g_autofree char *where = ac_message_render (battle->scenario.where);
  AcBattleStage stage = battle->stage;

  if (ac_plan_off_screen (world, battle, agenda))
    {
      ac_join_plan (world, battle, agenda);
      return;
    }
  if (ac_agenda_stage (agenda, stage > AC_BATTLE_PATROLS, _ ("Contact at %s"), where))
    {
      if (stage == AC_BATTLE_STAND_OFF)
        ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_stand_off,
                       _ ("%s (the first) and %s (the second) have met, but neither is attacking. There is no battle "
                          "unless you order one."),
                       attacker, defender);
      else
        ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_prepare,
                       battle->scenario.meeting
                           ? _ ("%s (shown as the attacker) and %s run into each other. Patrols, surprise and support "
                                "are rolled in turn.")
                           : _ ("%s is attacking %s. Patrols, surprise and support are rolled in turn."),
                       attacker, defender);
    }
  ac_join_plan (world, battle, agenda);
  if (stage == AC_BATTLE_STAND_OFF)
    return;
  if (ac_agenda_stage (agenda, stage > AC_BATTLE_SURPRISE, "%s", _ ("Surprise and deployment")))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_contest, _ ("The commanders of %s and %s match their Tactics."),
                   attacker, defender);
  if (ac_agenda_stage (agenda, stage > AC_BATTLE_SUPPORT, "%s", _ ("Attachments and works")))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_support, "%s",
                   _ ("Headquarters lends or takes troops by the enemy strength that it believes."));
  ac_purchases_plan (world, battle, agenda);
  if (ac_agenda_stage (agenda, stage > AC_BATTLE_TERMS, "%s", _ ("Boards, length and victory")))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_set_scenario, "%s",
                   _ ("These follow from the postures and the map. Change whatever you like."));
  if (ac_agenda_stage (agenda, false, "%s", _ ("Scenario sheets")))
    ac_agenda_ask (
        agenda, AC_REFEREE, &ac_asl_hand_out,
        ngettext ("“%s” lasts %d turn. There is a copy for you, and one for each side with only what it knows.",
                  "“%s” lasts %d turns. There is a copy for you, and one for each side with only what it knows.",
                  battle->scenario.turns),
        battle->scenario.title, battle->scenario.turns)
        ->sheet = g_strdup (battle->scenario.name);
  if (stage == AC_BATTLE_PATROLS)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_off_screen, "%s", _ ("Or settle it by a quick contest of Tactics."));
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_call_off, "%s", _ ("Or rule that the contact leads to no battle."));
}

static void
add_absentees (const AcWorld *world, GString *text)
{
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (!unit->formation && !ac_unit_is_on_map (world, unit))
      ac_list_add (names, ", ", "%s", unit->name);
  if (names->len > 0)
    g_string_append_printf (text, _ (" Out of play until dragged onto the map: %s."), names->str);
}

/* The first morning is the time to say what the operation still lacks. */
static void
ask_morning (const AcWorld *world, AcAgenda *agenda)
{
  g_autoptr (GString) text =
      g_string_new (_ ("The weather is rolled for the whole day, and each side gets its intelligence."));
  AcId scouting = ac_side_that_may_scout (world);

  if (scouting)
    g_string_append_printf (text,
                            _ (" %s: characters below major may scout first. Roll for them, or enter how it went."),
                            ac_side_name (world, scouting));
  if (ac_operation_day (world) == 1)
    {
      if (!ac_operation_has_objectives (world))
        g_string_append (text, _ (" No side has an objective yet: right-click a place on the map to set one. The "
                                  "operation can end when a side has achieved all of its own."));
      if (!ac_campaign_has_pcs (world))
        g_string_append (text, _ (" For players’ own officers, see Characters in the main menu."));
      add_absentees (world, text);
    }

  AcDecision *decision = ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_begin_day, "%s", text->str);
  if (scouting)
    ac_json_set_id (decision->args, "side", scouting);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_roll_weather, "%s",
                 _ ("Or roll only the weather, and go one step at a time."))
      ->label = g_strdup (_ ("Roll Only the Weather"));
}

void
ac_asl_plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  const AcArmy *unbriefed = ac_army_awaiting_intelligence (world);
  const AcBattle *battle = ac_open_battle (world);
  const AcBattle *due = ac_result_due (world);
  g_autoptr (GArray) unordered = ac_units_awaiting_orders (world);
  bool begun = ac_weather_is_known (world);

  if (ac_purchases_ask_side (view, agenda))
    return;
  ac_careers_plan (view, agenda);
  if (ac_aftermath_interrupts (view, agenda))
    {
      ac_careers_offer (view, agenda);
      return;
    }
  if (ac_agenda_stage (agenda, begun, "%s", _ ("Weather and light")))
    ask_morning (world, agenda);
  if (ac_agenda_stage (agenda, begun && !unbriefed, "%s", _ ("Operational intelligence")) && unbriefed)
    ask_intelligence (world, unbriefed, agenda);

  bool ordering = ac_agenda_stage (agenda, begun && unordered->len == 0, "%s", _ ("Operations orders"));
  if (view->player && !battle)
    list_orders (world, ordering, agenda);
  else if (ordering)
    ask_orders (world, unordered, agenda);
  if (ac_agenda_stage (agenda, battle || due, "%s", _ ("Movement")))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_march, "%s",
                   _ ("Every element marches at once. The clock stops at the next contact, or tomorrow morning."));
  if (battle)
    plan_battle (world, battle, agenda);
  if (due)
    ac_ask_for_result (due, agenda);
  ac_aftermath_offers (world, agenda);
  if (due)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_march, "%s", _ ("The others march on meanwhile."))->label =
        g_strdup (_ ("Let It Wait, and Run the Clock"));
  ac_game_offer (view, agenda);
  ac_careers_offer (view, agenda);
}

char *
ac_asl_status (const AcView *view)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  const AcOperation *operation = ac_operation (view->world);
  g_autofree char *date = ac_date_text (campaign->time);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Day %d · %s · %s"), campaign->turn, date, ac_clock (campaign->time).text);
  if (ac_weather_is_known (view->world))
    {
      g_string_append_printf (text, " · %s", _ (ac_weather_choices[operation->weather].label));
      if (operation->daylight.sunset != AC_NO_CLOCK)
        g_string_append_printf (text, _ (" · sunset %s"), ac_clock (operation->daylight.sunset).text);
    }
  return g_string_free (text, FALSE);
}

char *
ac_asl_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  const AcOrder *order = ac_order (view->world, unit->entity.id);
  bool issued = ac_has_orders_for_today (view->world, unit->entity.id);
  bool destroyed = !ac_point_is_set (unit->at) && unit->strength == 0 && unit->full_strength > 0;

  const AcUpkeep *upkeep = ac_upkeep (view->world, unit->entity.id);
  bool withdrawn = !ac_point_is_set (unit->at) && upkeep && upkeep->withdrawn;
  bool resting = ac_campaign (view->world)->finished;

  *needs_attention = !issued && !destroyed && !withdrawn && !resting && ac_weather_is_known (view->world);
  if (destroyed || withdrawn || resting)
    return g_strdup (destroyed ? _ ("Destroyed") : withdrawn ? _ ("Withdrawn") : _ ("Resting"));
  if (!ac_unit_is_on_map (view->world, unit))
    return NULL;

  char *buying = ac_purchases_status (view->world, unit->entity.id);
  if (buying)
    return buying;
  if (!order)
    return g_strdup (_ ("No orders"));
  if (!issued)
    return g_strdup_printf (_ ("Draft: %s"),
                            _ (ac_posture_label (ac_posture_open_to (view->world, unit->entity.id, order->posture))));

  const char *posture = _ (ac_posture_label (order->posture));
  if (!order->halted && order->route->len > 0 && order->held_until > ac_campaign (view->world)->time)
    return g_strdup_printf (_ ("Delayed to %s"), ac_clock (order->held_until).text);
  return order->halted ? g_strdup_printf (_ ("Halted: %s"), posture) : g_strdup (posture);
}

static void
add_contact (const AcPart *part, AcScene *scene)
{
  AcPoint middle = ac_vec_round (ac_vec_between (ac_vec (part->at), ac_vec (part->enemy_at), 0.5));
  int radius = (int) (ac_point_distance (part->at, part->enemy_at) / 2);
  AcRgb colour = ac_colour_rgb (AC_ORANGE);

  ac_scene_add_shape (scene, AC_SHAPE_RANGE, colour, &middle, 1)->radius = radius;
  ac_scene_add_label (scene, AC_LABEL_PENCIL, colour, (AcPoint){ middle.x, middle.y - radius }, _ ("CONTACT"));
}

void
ac_asl_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcBattle *battle = ac_open_battle (view->world);

  if (battle)
    add_contact (ac_part (view->world, battle->attacker), scene);

  ac_field_decorate (view, options, scene);
  AC_EACH_ENTITY (AcOrder, order, view->world, &ac_order_kind)
    ac_scene_add_route (scene, view, options, order->unit, order->route,
                        ac_has_orders_for_today (view->world, order->unit));
}

static JsonObject *
describe_battle (const AcView *view, const AcSheet *sheet)
{
  const AcScenario *scenario = &ac_part (view->world, sheet->subject)->scenario;
  JsonObject *battle = ac_record_to_readable_json (&ac_scenario_record, scenario);
  JsonArray *forces = json_array_new ();

  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    if (g_str_equal (part->scenario.name, sheet->name))
      {
        JsonObject *force = ac_record_to_readable_json (&ac_part_kind.record, part);
        json_object_remove_member (force, "scenario");
        json_object_set_string_member (force, "side", ac_side_name (view->world, part->entity.side));
        json_array_add_object_element (forces, force);
      }
  json_object_set_string_member (battle, "attacker", ac_side_name (view->world, scenario->attacker));
  json_object_set_string_member (battle, "defender", ac_side_name (view->world, scenario->defender));
  json_object_set_array_member (battle, "forces", forces);
  return battle;
}

void
ac_asl_describe (const AcView *view, JsonObject *json)
{
  g_autoptr (GArray) sheets = ac_sheets_new ();
  JsonArray *contacts = json_array_new ();

  ac_characters_describe (view, json);
  ac_scenario_sheet.list (view, sheets);
  AC_EACH (AcSheet, sheet, sheets)
    json_array_add_object_element (json_object_get_array_member (json, "battles"), describe_battle (view, sheet));
  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    {
      JsonObject *contact = json_object_new ();
      json_object_set_string_member (contact, "unit", part->name);
      ac_json_set_point (contact, "at", part->at);
      ac_json_set_point (contact, "enemy_at", part->enemy_at);
      json_array_add_object_element (contacts, contact);
    }
  json_object_set_array_member (json, "contacts", contacts);
  ac_field_describe (view, json);
}
