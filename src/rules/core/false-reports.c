/* Planting a report, and changing one. To its side, either is just like a true one. */
#include "rules/core/reports.h"

#define PARTICULARS                                                                                                    \
  AC_REF (AcReportArgs, enemy, N_ ("Whose troops"), "side"),                                                           \
      AC_CHOICE (AcReportArgs, symbol, N_ ("Type"), ac_symbol_choices, .initial = AC_SYMBOL_UNKNOWN),                  \
      AC_TEXT (AcReportArgs, text, N_ ("What they saw"), .prose = true),                                               \
      AC_TEXT (AcReportArgs, source, N_ ("Source"), .help = N_ ("With none, it is the unit that saw it")),             \
      AC_INT (AcReportArgs, turn, N_ ("Turn"), 0, 1000000), AC_DATE (AcReportArgs, date, N_ ("Date")),                 \
      AC_CLOCK (AcReportArgs, time, N_ ("Time"))

static const AcField plant_fields[] = {
  AC_REF (AcReportArgs, side, N_ ("Told to"), "side", AC_REQUIRED),
  AC_POINT (AcReportArgs, at, N_ ("Position"), AC_REQUIRED),
  PARTICULARS,
  AC_REF (AcReportArgs, observer, N_ ("Seen by"), "unit", .unlisted = true),
  { NULL },
};

static const AcField edit_fields[] = {
  AC_REF (AcReportArgs, report, N_ ("Report"), "report", AC_REQUIRED, .unlisted = true),
  AC_POINT (AcReportArgs, at, N_ ("Position"), AC_REQUIRED),
  PARTICULARS,
  { NULL },
};

static void
suggest_date (AcReportArgs *args, int turn, int time)
{
  args->turn = turn;
  args->date = ac_time_midnight (time);
  args->time = ac_time_of_day (time);
}

static void
suggest_now (const AcWorld *world, void *data)
{
  AcReportArgs *args = data;

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    if (!args->enemy && side->id != args->side)
      args->enemy = side->id;
  suggest_date (args, ac_campaign (world)->turn, ac_campaign (world)->time);
}

static void
suggest_as_it_stands (const AcWorld *world, void *data)
{
  AcReportArgs *args = data;
  const AcReport *report = ac_world_get (world, &ac_report_kind, args->report);

  args->at = report->at;
  args->enemy = report->enemy;
  args->symbol = report->symbol;
  ac_take_text (&args->text, ac_message_render (report->text));
  ac_take_text (&args->source, ac_message_render (report->source));
  suggest_date (args, report->turn, report->time);
}

/* Wording that was left alone stays a message, to be read in any language. */
static void
reword (char **message, const char *text)
{
  g_autofree char *shown = ac_message_render (*message);

  if (!g_str_equal (shown, text ? text : ""))
    ac_set_text (message, text);
}

static bool
write_particulars (const AcWorld *world, AcReport *report, const AcReportArgs *args, GError **error)
{
  int time = args->date + (args->time == AC_NO_CLOCK ? 0 : args->time);

  if (!report->enemy || report->enemy == report->entity.side)
    return ac_refuse (error, _ ("A report must be of another side’s troops."));
  if (args->turn > ac_campaign (world)->turn || (time > ac_campaign (world)->time && time != report->time))
    return ac_refuse (error, _ ("A report cannot be dated in the future."));
  report->at = args->at;
  report->symbol = args->symbol;
  report->turn = args->turn;
  report->time = time;
  reword (&report->text, args->text);
  reword (&report->source, args->source);
  return true;
}

static bool
plant (AcUmpire *umpire, const void *data, GError **error)
{
  const AcReportArgs *args = data;
  AcWorld *world = umpire->world;

  if (args->observer && ac_unit (world, args->observer)->entity.side != args->side)
    return ac_refuse (error, _ ("%s belongs to another side."), ac_unit (world, args->observer)->name);

  ac_report_withdraw_at (umpire, args->side, args->enemy, args->at);

  g_autoptr (GArray) stations = ac_stations (world);
  AcReport *report = ac_report_new (world, args->side, args->enemy, args->at);
  if (!write_particulars (world, report, args, error))
    return false;
  if (args->observer)
    ac_report_credit (world, report, args->observer);
  else
    ac_report_credit_witnesses (umpire, report, stations);
  ac_log (umpire, N_ ("Planted a false report on %s"), ac_side_name (world, args->side));
  return ac_report_file (umpire, report, NULL, error);
}

static bool
edit (AcUmpire *umpire, const void *data, GError **error)
{
  const AcReportArgs *args = data;
  g_autoptr (AcEntity) before = ac_entity_copy (ac_world_get (umpire->world, NULL, args->report));
  AcReport *report = ac_world_edit (umpire->world, ac_world_get (umpire->world, NULL, args->report));

  report->enemy = args->enemy;
  if (!write_particulars (umpire->world, report, args, error))
    return false;
  if (report->observers->len > 0)
    ac_report_credit (umpire->world, report, g_array_index (report->observers, AcId, 0));
  ac_log (umpire, N_ ("Changed a sighting held by %s"), ac_side_name (umpire->world, report->entity.side));
  return ac_report_file (umpire, report, (const AcReport *) before, error);
}

const AcCommand ac_report_plant = {
  "report.plant", N_ ("Plant a False Report"), AC_RECORD (AcReportArgs, plant_fields), plant, suggest_now,
  .adds_up = true
};
const AcCommand ac_report_edit = { "report.edit", N_ ("Edit Sighting"), AC_RECORD (AcReportArgs, edit_fields), edit,
                                   suggest_as_it_stands };
