/* The house rules for weather. */
#include "rules/piquet/weather/sky.h"

static const AcChoice rest_choices[] = {
  { "card", N_ ("Every third move card") },
  { "day", N_ ("Every third turn") },
  { NULL },
};

/* clang-format off */
#define RULES \
  AC_INT (AcPqWeatherRules, rain_slows_from, N_("Light rain slows from move card"), 1, 9, .initial = 2, AC_PUBLIC, \
          .help = N_("Kellogg has 1; Anderson suggests 2 or 3")), \
  AC_CHOICE (AcPqWeatherRules, rest, N_("Rest"), rest_choices, AC_PUBLIC, .help = N_("In heat, snow or cold")), \
  AC_INT (AcPqWeatherRules, attrition_on, N_("Unrested units lose a stand on"), 0, 6, .initial = 1, AC_PUBLIC, \
          .help = N_("House rule: this or less on a D6")), \
  AC_INT (AcPqWeatherRules, wash_out_on, N_("Pontoons wash out on"), 0, 6, .initial = 2, AC_PUBLIC, \
          .help = N_("House rule: this or less on a D6"))
/* clang-format on */

static const AcField rules_fields[] = { AC_ENTITY_FIELDS, RULES, { NULL } };
static const AcField set_fields[] = { RULES, { NULL } };

const AcKind ac_pq_weather_rules_kind = { "piquet.weather-rules", AC_SEEN_BY_ALL,
                                          AC_RECORD (AcPqWeatherRules, rules_fields) };

const AcPqWeatherRules *
ac_pq_weather_rules (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_weather_rules_kind);
}

static void
suggest_rules (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_weather_rules.args, args, ac_pq_weather_rules (world));
}

static bool
set_rules (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_weather_rules.args, ac_world_edit (umpire->world, ac_pq_weather_rules (umpire->world)),
                  args);
  ac_log (umpire, N_ ("Changed the weather rules"));
  return true;
}

const AcCommand ac_pq_set_weather_rules = { "piquet.weather-rules", N_ ("Weather Rules"),
                                            AC_RECORD (AcPqWeatherRules, set_fields), set_rules, suggest_rules };
