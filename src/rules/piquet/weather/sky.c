/* The present weather, and the freezing and melting of the rivers. */
#include "rules/piquet/weather/sky.h"

#define CARDS_TO_FREEZE 2
#define MOST_CARDS 1000000

const AcChoice ac_pq_weather_choices[] = {
  { "sun", N_ ("Sunshine") },
  { "light-rain", N_ ("Light rain") },
  { "heavy-rain", N_ ("Heavy rain") },
  { "fog", N_ ("Fog") },
  { "heat", N_ ("Heat") },
  { "snow", N_ ("Snow") },
  { "cold", N_ ("Extreme cold") },
  { "thaw", N_ ("Thaw") },
  { NULL },
};

static const AcField sky_fields[] = {
  AC_ENTITY_FIELDS,
  AC_BOOL (AcPqSky, known, N_ ("Rolled"), AC_PUBLIC),
  AC_CHOICE (AcPqSky, weather, N_ ("Weather"), ac_pq_weather_choices, AC_PUBLIC),
  AC_INT (AcPqSky, move_cards, N_ ("Move cards"), 0, MOST_CARDS, AC_PUBLIC),
  AC_INT (AcPqSky, cold_cards, N_ ("Move cards in the cold"), 0, MOST_CARDS, AC_PUBLIC),
  AC_INT (AcPqSky, thaw_cards, N_ ("Move cards in the thaw"), 0, MOST_CARDS, AC_PUBLIC),
  AC_BOOL (AcPqSky, frozen, N_ ("Frozen"), AC_PUBLIC),
  AC_BOOL (AcPqSky, melted, N_ ("Melted"), AC_PUBLIC),
  { NULL },
};

const AcKind ac_pq_sky_kind = { "piquet.sky", AC_SEEN_BY_ALL, AC_RECORD (AcPqSky, sky_fields) };

const AcPqSky *
ac_pq_sky (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_sky_kind);
}

bool
ac_pq_has_weather (const AcWorld *world)
{
  return ac_pq_options (world)->weather != AC_PQ_WEATHER_NONE && ac_pq_sky (world)->known;
}

AcPqWeather
ac_pq_weather (const AcWorld *world)
{
  return ac_pq_has_weather (world) ? ac_pq_sky (world)->weather : AC_PQ_SUN;
}

const char *
ac_pq_weather_label (AcPqWeather weather)
{
  return ac_choice_term (ac_pq_weather_choices, weather);
}

bool
ac_pq_weather_tires (AcPqWeather weather)
{
  return weather == AC_PQ_HEAT || weather == AC_PQ_SNOW || weather == AC_PQ_COLD;
}

bool
ac_pq_weather_blinds (AcPqWeather weather)
{
  return weather == AC_PQ_FOG || weather == AC_PQ_SNOW;
}

double
ac_pq_weather_move_share (const AcWorld *world)
{
  switch (ac_pq_weather (world))
    {
    case AC_PQ_LIGHT_RAIN:
      return MAX (ac_pq_sky (world)->move_cards, 1) >= ac_pq_weather_rules (world)->rain_slows_from ? 2.0 / 3 : 1;
    case AC_PQ_HEAVY_RAIN:
    case AC_PQ_HEAT:
    case AC_PQ_SNOW:
      return 2.0 / 3;
    case AC_PQ_THAW:
      return 0.5;
    default:
      return 1;
    }
}

AcPqRivers
ac_pq_rivers (const AcWorld *world)
{
  const AcPqSky *sky = ac_pq_sky (world);

  if (!ac_pq_has_weather (world))
    return AC_PQ_RIVERS_FORDABLE;
  if (sky->weather == AC_PQ_HEAVY_RAIN || sky->melted)
    return AC_PQ_RIVERS_FLOODED;
  return sky->frozen ? AC_PQ_RIVERS_FROZEN : AC_PQ_RIVERS_FORDABLE;
}

const char *
ac_pq_rivers_reason (const AcWorld *world)
{
  switch (ac_pq_rivers (world))
    {
    case AC_PQ_RIVERS_FROZEN:
      return ac_term (N_ ("The rivers are frozen, and can be crossed freely"));
    case AC_PQ_RIVERS_FLOODED:
      return ac_term (ac_pq_sky (world)->melted
                          ? N_ ("Melting ice has flooded the rivers, which can be crossed only by a bridge")
                          : N_ ("Heavy rain has flooded the rivers, which can be crossed only by a bridge"));
    default:
      return ac_term (N_ ("The rivers can be forded on a difficult-terrain card"));
    }
}

const char *
ac_pq_rivers_in_brief (const AcWorld *world)
{
  AcPqRivers rivers = ac_pq_rivers (world);

  if (rivers == AC_PQ_RIVERS_FORDABLE)
    return NULL;
  return rivers == AC_PQ_RIVERS_FROZEN ? _ ("rivers frozen") : _ ("rivers in flood");
}

static AcPqSky *
edit_sky (AcUmpire *umpire)
{
  return ac_world_edit (umpire->world, ac_pq_sky (umpire->world));
}

static void
tell_sides (AcUmpire *umpire, const char *message)
{
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    ac_tell (umpire, side->id, "%s", message);
}

static void
report_rivers (AcUmpire *umpire, AcPqRivers before)
{
  if (ac_pq_rivers (umpire->world) == before)
    return;
  ac_detail (umpire, "%s", ac_pq_rivers_reason (umpire->world));
  tell_sides (umpire, ac_pq_rivers_reason (umpire->world));
}

static void
clear_ice (AcPqSky *sky)
{
  sky->frozen = false;
  sky->cold_cards = sky->thaw_cards = 0;
}

static void
begin_spell (AcUmpire *umpire, AcPqWeather weather)
{
  AcPqSky *sky = edit_sky (umpire);
  g_autofree char *news = ac_message (N_ ("Weather: %s"), ac_pq_weather_label (weather));

  sky->known = true;
  sky->weather = weather;
  sky->move_cards = 0;
  sky->melted = false;
  if (!sky->frozen)
    clear_ice (sky);
  ac_detail (umpire, "%s", news);
  tell_sides (umpire, news);
  ac_pq_refresh_groups (umpire);
}

void
ac_pq_change_weather (AcUmpire *umpire, AcPqWeather weather)
{
  const AcPqSky *sky = ac_pq_sky (umpire->world);
  AcPqRivers rivers = ac_pq_rivers (umpire->world);

  if (sky->known && sky->weather == weather)
    return;
  begin_spell (umpire, weather);
  report_rivers (umpire, rivers);
}

void
ac_pq_count_move_card (AcUmpire *umpire)
{
  const AcWorld *world = umpire->world;
  AcPqWeather weather = ac_pq_weather (world);
  AcPqRivers rivers = ac_pq_rivers (world);

  if (weather == AC_PQ_LIGHT_RAIN && ac_pq_sky (world)->move_cards < ac_pq_weather_rules (world)->rain_slows_from)
    edit_sky (umpire)->move_cards++;
  else if (weather == AC_PQ_COLD)
    {
      AcPqSky *sky = edit_sky (umpire);

      sky->cold_cards = MIN (sky->cold_cards + 1, MOST_CARDS);
      sky->frozen |= sky->cold_cards >= CARDS_TO_FREEZE;
    }
  else if (weather == AC_PQ_THAW && ac_pq_sky (world)->frozen)
    {
      AcPqSky *sky = edit_sky (umpire);

      sky->melted = ++sky->thaw_cards >= sky->cold_cards;
      if (sky->melted)
        clear_ice (sky);
    }
  report_rivers (umpire, rivers);
}

/* No thaw is rolled after March. A cold spell that runs on may freeze the rivers again, but only for as long as it
 * lasts. */
void
ac_pq_clear_spring_ice (AcUmpire *umpire)
{
  const AcWorld *world = umpire->world;

  if (!ac_pq_sky (world)->frozen && ac_pq_sky (world)->cold_cards == 0)
    return;

  g_autoptr (GDateTime) today = ac_time_to_date (ac_campaign (world)->time);
  int month = g_date_time_get_month (today);
  bool first_of_april =
      month == G_DATE_APRIL && g_date_time_get_day_of_month (today) <= ac_pq_options (world)->days_a_turn;
  AcPqRivers rivers = ac_pq_rivers (world);

  if (first_of_april || (month >= G_DATE_APRIL && month <= G_DATE_OCTOBER && ac_pq_weather (world) != AC_PQ_COLD))
    clear_ice (edit_sky (umpire));
  report_rivers (umpire, rivers);
}

typedef enum
{
  ICE_AS_IT_IS,
  ICE_FROZEN,
  ICE_CLEAR
} Ice;

typedef struct
{
  AcPqWeather weather;
  Ice ice;
  bool wash_out;
} SetArgs;

static const AcChoice ice_choices[] = {
  { "as-it-is", N_ ("Leave as it is") },
  { "frozen", N_ ("Freeze the rivers") },
  { "clear", N_ ("Clear the rivers") },
  { NULL },
};

static const AcField set_fields[] = {
  AC_CHOICE (SetArgs, weather, N_ ("Weather"), ac_pq_weather_choices),
  AC_CHOICE (SetArgs, ice, N_ ("Ice"), ice_choices),
  AC_BOOL (SetArgs, wash_out, N_ ("Roll for pontoon bridges"), .initial = true,
           .help = N_ ("Heavy rain or a thaw may wash them out")),
  { NULL },
};

static void
suggest_weather (const AcWorld *world, void *args)
{
  ((SetArgs *) args)->weather = ac_pq_weather (world);
}

static bool
set_weather (AcUmpire *umpire, const void *data, GError **error)
{
  const SetArgs *args = data;
  const AcPqSky *old = ac_pq_sky (umpire->world);
  AcPqRivers rivers = ac_pq_rivers (umpire->world);

  if (ac_pq_options (umpire->world)->weather == AC_PQ_WEATHER_NONE)
    return ac_refuse (error, _ ("This campaign has no weather. Choose a weather table in its options first."));
  if (!old->known || old->weather != args->weather)
    begin_spell (umpire, args->weather);
  if (args->ice != ICE_AS_IT_IS)
    {
      AcPqSky *sky = edit_sky (umpire);

      clear_ice (sky);
      sky->melted = false;
      sky->frozen = args->ice == ICE_FROZEN;
      sky->cold_cards = sky->frozen ? CARDS_TO_FREEZE : 0;
    }
  report_rivers (umpire, rivers);
  if (args->wash_out)
    ac_pq_wash_out_pontoons (umpire);
  ac_log (umpire, N_ ("Set the weather"));
  return true;
}

const AcCommand ac_pq_set_weather = { "piquet.set-weather", N_ ("Set the Weather"), AC_RECORD (SetArgs, set_fields),
                                      set_weather,          suggest_weather,        .deed = true };
