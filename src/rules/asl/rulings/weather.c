#include "rules/asl/rulings/weather.h"

const AcChoice ac_weather_choices[] = {
  { "clear", N_ ("Clear") },
  { "gusty", N_ ("Clear and gusty") },
  { "overcast", N_ ("Overcast") },
  { "mist", N_ ("Mist") },
  { "fog", N_ ("Fog") },
  { "mud", N_ ("Mud") },
  { "mud-and-overcast", N_ ("Mud and overcast") },
  { "snow", N_ ("Snow") },
  { NULL },
};

typedef struct
{
  AcBand band;
  AcWeather winter, spring, summer, autumn;
} Row;

static const AcField row_fields[] = {
  AC_BAND_FIELDS,
  AC_CHOICE (Row, winter, N_ ("Winter"), ac_weather_choices),
  AC_CHOICE (Row, spring, N_ ("Spring"), ac_weather_choices),
  AC_CHOICE (Row, summer, N_ ("Summer"), ac_weather_choices),
  AC_CHOICE (Row, autumn, N_ ("Autumn"), ac_weather_choices),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_weather_table = {
  "asl.weather-rolls",  AC_SEEN_BY_ALL,          AC_RECORD (AcTable, table_fields),
  ac_table_check_bands, .title = N_ ("Weather"), .advice = N_ ("From and To are the total of 2D6, after modifiers.")
};

static const AcField fact_fields[] = {
  AC_INT (AcWeatherFacts, month, N_ ("Month"), 1, 12, AC_REQUIRED, .initial = 7),
  AC_BOOL (AcWeatherFacts, southern, N_ ("Southern hemisphere")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcWeatherResult, weather, N_ ("Weather"), ac_weather_choices),
  { NULL },
};

static void
rule_on_weather (AcRuling *ruling, const void *data, void *result)
{
  static const char *const seasons[] = { N_ ("Winter"), N_ ("Spring"), N_ ("Summer"), N_ ("Autumn") };
  const AcWeatherFacts *facts = data;
  int month = facts->southern ? (facts->month + 5) % 12 + 1 : facts->month;
  int season = month % 12 / 3;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Temperate chart"), "%s", ac_term (seasons[season]));

  int total = ac_test_total (ruling) + ac_test_roll (ruling, 2, 6);
  const Row *row = ac_table_band (ruling->tables, &ac_weather_table, total);
  AcWeather weather = (AcWeather[]){ row->winter, row->spring, row->summer, row->autumn }[season];

  ac_test_note (ruling, N_ ("Total %d"), total);
  if (weather == AC_SNOW && month > G_DATE_MARCH && month < G_DATE_NOVEMBER)
    weather = AC_OVERCAST;
  if (weather == AC_MIST)
    {
      ac_test_begin (ruling, ac_term (N_ ("Fog on a 6")));
      if (ac_test_roll (ruling, 1, 6) == 6)
        weather = AC_FOG;
    }
  ((AcWeatherResult *) result)->weather = weather;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_weather_choices, ((const AcWeatherResult *) result)->weather));
}

const AcRulingType ac_weather_ruling = {
  "asl.weather",
  N_ ("Weather"),
  N_ ("2d6 on the season’s column of the temperate chart give the weather for the whole day. The depth of any snow is "
      "left to the referee."),
  AC_RECORD (AcWeatherFacts, fact_fields),
  AC_RECORD (AcWeatherResult, result_fields),
  rule_on_weather,
  verdict,
};
