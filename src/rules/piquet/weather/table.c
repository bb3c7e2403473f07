/* The two weather tables. */
#include "rules/piquet/weather/sky.h"

const AcChoice ac_pq_weather_row_choices[] = {
  { "all-year", N_ ("All year") }, { "january", N_ ("January") },
  { "february", N_ ("February") }, { "march", NC_ ("month", "March") },
  { "april", N_ ("April") },       { "may", N_ ("May") },
  { "june", N_ ("June") },         { "july", N_ ("July") },
  { "august", N_ ("August") },     { "september", N_ ("September") },
  { "october", N_ ("October") },   { "november", N_ ("November") },
  { "december", N_ ("December") }, { NULL },
};

static const AcField roll_item = { "rolls", N_ ("Weather"), .type = AC_FIELD_CHOICE, .choices = ac_pq_weather_choices };

static const AcField row_fields[] = {
  AC_CHOICE (AcPqWeatherRow, month, N_ ("Month"), ac_pq_weather_row_choices),
  AC_LIST (AcPqWeatherRow, rolls, N_ ("Rolls of 1 to 10"), &roll_item, .places = AC_PQ_WEATHER_FACES),
  { NULL },
};

const AcRecord ac_pq_weather_row_record = AC_RECORD (AcPqWeatherRow, row_fields);

static bool
check_table (const void *table, GError **error)
{
  AC_EACH (AcPqWeatherRow, row, ((const AcTable *) table)->rows)
    if (ac_length (row->rolls) != AC_PQ_WEATHER_FACES)
      return ac_refuse (error, _ ("The row for %s needs ten kinds of weather, one for each roll; it has %u."),
                        _ (ac_pq_weather_row_choices[row->month].label), ac_length (row->rolls));
  return ac_table_check_choices (table, error);
}

static const AcField table_fields[] = AC_TABLE_FIELDS (&ac_pq_weather_row_record);

const AcKind ac_pq_weather_table = { "piquet.weather-rolls", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                     check_table, .title = N_ ("Weather") };

typedef struct
{
  bool simple;
  int month;
} Facts;

typedef struct
{
  AcPqWeather weather;
} Result;

static const AcField fact_fields[] = {
  AC_BOOL (Facts, simple, N_ ("One table for all year (Kellogg)")),
  AC_INT (Facts, month, N_ ("Month"), 1, 12, .initial = G_DATE_APRIL, .only_if = "simple=false"),
  { NULL },
};

static const AcField result_fields[] = { AC_CHOICE (Result, weather, N_ ("Weather"), ac_pq_weather_choices), { NULL } };

static void
rule_on_weather (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  const AcPqWeatherRow *row = ac_table_row (ruling->tables, &ac_pq_weather_table, facts->simple ? 0 : facts->month);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, facts->simple ? N_ ("Kellogg’s table") : N_ ("Anderson’s table"), "%s",
                ac_choice_term (ac_pq_weather_row_choices, row->month));

  int roll = ac_test_roll (ruling, 1, AC_PQ_WEATHER_FACES);
  ((Result *) result)->weather = g_array_index (row->rolls, AcPqWeather, CLAMP (roll, 1, AC_PQ_WEATHER_FACES) - 1);
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_pq_weather_label (((const Result *) result)->weather));
}

const AcRulingType ac_pq_weather_ruling = {
  "piquet.weather",
  N_ ("Weather"),
  N_ ("A D10 on Anderson’s table for the month, or on Kellogg’s for all year."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Result, result_fields),
  rule_on_weather,
  verdict,
};

AcPqWeather
ac_pq_roll_weather (AcUmpire *umpire)
{
  g_autoptr (GDateTime) today = ac_time_to_date (ac_campaign (umpire->world)->time);
  Facts facts = { ac_pq_options (umpire->world)->weather == AC_PQ_WEATHER_SIMPLE, g_date_time_get_month (today) };
  Result result;

  ac_rule (umpire, &ac_pq_weather_ruling, ac_pq_about (umpire->world, AC_NO_ID, AC_NO_ID), &facts, &result);
  return result.weather;
}

static const AcField edit_fields[] = {
  AC_RECORDS (AcPqWeatherTableArgs, rows, N_ ("Rows"), &ac_pq_weather_row_record, AC_REQUIRED),
  { NULL },
};

static bool
edit_table (AcUmpire *umpire, const void *args, GError **error)
{
  AcTable *table = ac_world_edit (umpire->world, ac_world_only (umpire->world, &ac_pq_weather_table));

  AC_EACH (AcPqWeatherRow, row, ((const AcPqWeatherTableArgs *) args)->rows)
    ac_record_copy (&ac_pq_weather_row_record, &g_array_index (table->rows, AcPqWeatherRow, row->month), row);
  ac_log (umpire, N_ ("Changed the weather table"));
  return check_table (table, error);
}

const AcCommand ac_pq_edit_weather_table = { "piquet.edit-weather-table", N_ ("Weather Table"),
                                             AC_RECORD (AcPqWeatherTableArgs, edit_fields), edit_table };
