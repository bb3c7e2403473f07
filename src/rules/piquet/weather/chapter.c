/* When the weather is rolled, and how it is told. */
#include "base/list-text.h"
#include "model/unit.h"
#include "rules/piquet/weather/art.h"

static void
roll (AcUmpire *umpire)
{
  ac_pq_change_weather (umpire, ac_pq_roll_weather (umpire));
  ac_pq_wash_out_pontoons (umpire);
}

static void
dawn (AcUmpire *umpire)
{
  if (ac_pq_options (umpire->world)->weather == AC_PQ_WEATHER_NONE)
    return;
  if (!ac_pq_sky (umpire->world)->known)
    roll (umpire);
  ac_pq_clear_spring_ice (umpire);
  ac_pq_refresh_groups (umpire);
}

static void
card (AcUmpire *umpire, AcId side, AcPqCard turned)
{
  if (ac_pq_options (umpire->world)->weather == AC_PQ_WEATHER_NONE)
    return;
  if (turned == AC_PQ_CARD_WEATHER_CHANGE)
    roll (umpire);
  else if (ac_pq_is_move_card (turned))
    ac_pq_count_move_card (umpire);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind != &ac_campaign_kind)
    return;
  ac_world_create (umpire->world, &ac_pq_sky_kind, AC_NO_ID);
  ac_world_create (umpire->world, &ac_pq_weather_rules_kind, AC_NO_ID);
}

static bool
check (const AcWorld *world, GError **error)
{
  return (ac_pq_sky (world) && ac_pq_weather_rules (world)) || ac_fail_file (error, _ ("It has no weather."));
}

static void
status (const AcView *view, GString *text)
{
  if (!ac_pq_has_weather (view->world))
    return;
  ac_pq_add_status (text, "%s", _ (ac_pq_weather_choices[ac_pq_weather (view->world)].label));
  if (ac_pq_rivers_in_brief (view->world))
    g_string_append_printf (text, ", %s", ac_pq_rivers_in_brief (view->world));
}

static void
unit_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention)
{
  if (ac_pq_must_rest (view->world, unit->entity.id))
    ac_pq_add_status (text, "%s", _ ("must rest"));
}

static void
add_sentence (GString *text, const char *sentence)
{
  ac_list_add (text, " ", "%s", sentence);
}

static void
add_effects (const AcWorld *world, GString *text)
{
  AcPqWeather weather = ac_pq_weather (world);
  const AcPqWeatherRules *rules = ac_pq_weather_rules (world);
  g_autofree char *rivers = ac_message_render (ac_pq_rivers_reason (world));

  if (weather == AC_PQ_THAW)
    add_sentence (text, _ ("Mud halves every move."));
  else if (ac_pq_weather_move_share (world) < 1)
    add_sentence (text, _ ("Moves are cut by a third."));
  else if (weather == AC_PQ_LIGHT_RAIN)
    add_sentence (text, _ ("It will soon cut moves by a third."));
  if (ac_pq_weather_tires (weather))
    add_sentence (text, rules->rest == AC_PQ_REST_BY_DAY
                            ? _ ("After marching for two turns a group must rest for one, or risk losing stands.")
                            : _ ("After two moves a group must sit out a move card, or risk losing stands."));
  if (ac_pq_weather_blinds (weather))
    add_sentence (text, _ ("In a battle, line of sight is a D10 of inches."));
  add_sentence (text, rivers);
  g_string_append_c (text, '.');
}

static void
brief (const AcView *view, GPtrArray *blocks)
{
  if (!ac_pq_has_weather (view->world))
    return;

  g_autoptr (GString) effects = g_string_new (NULL);
  g_autofree char *lead = ac_as_sentence (_ (ac_pq_weather_choices[ac_pq_weather (view->world)].label));

  add_effects (view->world, effects);
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Weather"));
  ac_blocks_add_paragraph (blocks, lead, "%s", effects->str);
}

static void
describe (const AcView *view, JsonObject *json)
{
  static const char *const rivers[] = { "fordable", "frozen", "flooded" };
  const AcWorld *world = view->world;
  JsonObject *weather = json_object_new ();
  JsonArray *resting = json_array_new ();

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_pq_must_rest (world, unit->entity.id))
      json_array_add_string_element (resting, unit->name);
  json_object_set_string_member (weather, "now",
                                 ac_pq_has_weather (world) ? ac_pq_weather_choices[ac_pq_weather (world)].name : NULL);
  json_object_set_double_member (weather, "move_share", ac_pq_weather_move_share (world));
  json_object_set_string_member (weather, "rivers", rivers[ac_pq_rivers (world)]);
  json_object_set_array_member (weather, "must_rest", resting);
  json_object_set_array_member (weather, "pontoons", ac_world_describe_all (world, &ac_pq_pontoon_kind));
  json_object_set_object_member (json, "weather", weather);
}

static const AcKind *const kinds[] = {
  &ac_pq_sky_kind, &ac_pq_weather_rules_kind, &ac_pq_fatigue_kind, &ac_pq_visibility_kind, &ac_pq_pontoon_kind, NULL,
};

static const AcKind *const tables[] = { &ac_pq_weather_table, NULL };

static const AcRulingType *const rulings[] = {
  &ac_pq_weather_ruling, &ac_pq_visibility_ruling, &ac_pq_exhaustion_ruling, &ac_pq_wash_out_ruling, NULL,
};

static const AcCommand *const commands[] = {
  &ac_pq_set_weather, &ac_pq_set_weather_rules, &ac_pq_edit_weather_table, &ac_pq_remove_pontoon, NULL,
};

const AcModule ac_pq_weather_module = { N_ ("Piquet weather"), kinds, tables, rulings, commands };

const AcPqChapter ac_pq_weather_chapter = {
  .dawn = dawn,
  .card = card,
  .marched = ac_pq_count_march,
  .joins_battle = ac_pq_note_visibility,
  .regrouped = ac_pq_share_fatigue,
  .adopt = adopt,
  .check = check,
  .decorate = ac_pq_draw_weather,
  .status = status,
  .unit_status = unit_status,
  .brief = brief,
  .describe = describe,
};
