#include "rules/asl/operation.h"

#include <math.h>

/* clang-format off */
#define SETTINGS \
  AC_INT (AcOperation, contact_metres, N_("Contact range in metres"), 1, 100000, .initial = 3000, AC_PUBLIC), \
  AC_CLOCK (AcOperation, day_start, N_("Each day starts at"), .initial = 6 * AC_HOUR, AC_REQUIRED, AC_PUBLIC), \
  AC_NUMBER (AcOperation, foot_kmh, N_("Full speed on foot, km/h"), 0.1, 100, .initial = 5, AC_PUBLIC, \
             .help = N_("In Pursuit or Flight")), \
  AC_NUMBER (AcOperation, motor_kmh, N_("Full speed motorised, km/h"), 0.1, 100, .initial = 25, AC_PUBLIC), \
  AC_NUMBER (AcOperation, careful_kmh, N_("Other postures, km/h"), 0.1, 100, .initial = 1, AC_PUBLIC), \
  AC_NUMBER (AcOperation, careful_km_a_day, N_("Other postures, km a day"), 0.1, 1000, .initial = 5, AC_PUBLIC, \
             .help = N_("House rule")), \
  AC_BOOL (AcOperation, range_modifiers, N_("Contact range varies"), .initial = true, AC_PUBLIC, \
           .help = N_("With weather, light, ground, speed, vehicles and stealth")), \
  AC_BOOL (AcOperation, getting_lost, N_("Elements can get lost"), .initial = true, AC_PUBLIC, \
           .help = N_("Unless a player’s character is with them")), \
  AC_BOOL (AcOperation, daily_mishaps, N_("Roll for unforeseen circumstances"), AC_PUBLIC, \
           .help = N_("Each day, for every element that marches")), \
  AC_INT (AcOperation, supply_days, N_("Days of supply carried"), 1, 365, .initial = 5, AC_PUBLIC), \
  AC_BOOL (AcOperation, heroic_actions, N_("Heroic actions"), .initial = true, AC_PUBLIC, \
           .help = N_("Without them, the characters’ side gets more attachments"))
/* clang-format on */

static const AcField operation_fields[] = {
  AC_ENTITY_FIELDS,
  SETTINGS,
  AC_INT (AcOperation, number, N_ ("Number"), 1, 1000000, .initial = 1, AC_PUBLIC),
  AC_INT (AcOperation, first_turn, N_ ("First day"), 1, 1000000, .initial = 1, AC_PUBLIC),
  AC_TEXT (AcOperation, name, N_ ("Name"), AC_PUBLIC),
  AC_INT (AcOperation, weather_turn, N_ ("Day of the weather"), 0, 1000000, AC_PUBLIC),
  AC_CHOICE (AcOperation, weather, N_ ("Weather"), ac_weather_choices, AC_PUBLIC),
  AC_PART (AcOperation, daylight, N_ ("Daylight"), AcDaylight, &ac_sun_times.result, AC_PUBLIC),
  { NULL },
};

const AcKind ac_operation_kind = { "asl.operation", AC_SEEN_BY_ALL, AC_RECORD (AcOperation, operation_fields) };

const AcOperation *
ac_operation (const AcWorld *world)
{
  return ac_world_only (world, &ac_operation_kind);
}

bool
ac_weather_is_known (const AcWorld *world)
{
  return ac_operation (world)->weather_turn == ac_campaign (world)->turn;
}

int
ac_operation_day (const AcWorld *world)
{
  return ac_campaign (world)->turn - ac_operation (world)->first_turn + 1;
}

int
ac_day_end (const AcWorld *world)
{
  int now = ac_campaign (world)->time;

  return now + AC_DAY - ac_time_of_day (now - ac_operation (world)->day_start);
}

static const AcField settings_fields[] = { SETTINGS, { NULL } };

static void
suggest_settings (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_asl_settings.args, args, ac_operation (world));
}

static bool
change_settings (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_asl_settings.args, ac_world_edit (umpire->world, ac_operation (umpire->world)), args);
  ac_log (umpire, N_ ("Changed the rules for marching and contact"));
  return true;
}

const AcCommand ac_asl_settings = { "asl.settings", N_ ("Marching and Contact"),
                                    AC_RECORD (AcOperation, settings_fields), change_settings, suggest_settings };

static bool
roll_weather (AcUmpire *umpire, const void *args, GError **error)
{
  const AcCampaign *campaign = ac_campaign (umpire->world);
  const AcMap *map = ac_current_map (umpire->world);
  AcOperation *operation = ac_world_edit (umpire->world, ac_operation (umpire->world));
  g_autoptr (GDateTime) today = ac_time_to_date (campaign->time);
  AcAbout about = { operation->entity.id };
  AcSunFacts sun = { ac_time_midnight (campaign->time), map->latitude, map->longitude,
                     round (map->longitude / 15) + map->summer_time };
  AcWeatherResult rolled;

  ac_rule (umpire, &ac_weather_ruling, about, &(AcWeatherFacts){ g_date_time_get_month (today), map->latitude < 0 },
           &rolled);
  ac_rule (umpire, &ac_sun_times, about, &sun, &operation->daylight);
  operation->weather = rolled.weather;
  operation->weather_turn = campaign->turn;

  g_autofree char *light = ac_sun_times.verdict (&sun, &operation->daylight);
  ac_announce (umpire, N_ ("Weather: %s. %s"), ac_choice_term (ac_weather_choices, rolled.weather), light);
  return true;
}

const AcCommand ac_asl_roll_weather = { "asl.roll-weather", N_ ("Roll the Weather"), .run = roll_weather };
