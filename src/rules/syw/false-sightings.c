/* Keeping a square's figures in step with a report that the referee has made or changed. */
#include "rules/core/reports.h"
#include "rules/syw/sighting.h"

char *
ac_syw_report_line (const AcWorld *world, const AcReport *report, bool withdrawn, AcId *topic)
{
  const AcSywSighting *sighting = ac_syw_sighting_of_report (world, report->entity.id);
  int square = ac_syw_square_at (world, ac_vec (report->at));

  *topic = AC_SYW_TOPIC (square);
  AC_SYW_EACH_ARMY (army, world)
    if (sighting && !withdrawn && sighting->in_contact && army->entity.side == report->entity.side
        && army->square == square)
      return ac_message (N_ ("%s shares square %d with %s"), ac_syw_army_name (world, army), square, report->text);
  return ac_message (N_ ("%s report on square %d: %s"), report->source, square,
                     withdrawn ? ac_term (N_ ("no enemy")) : report->text);
}

/* The whole side hears its scouts. */
static void
credit_scouts (const AcWorld *world, AcReport *report)
{
  const AcUnit *army = report->observers->len ? ac_unit (world, g_array_index (report->observers, AcId, 0)) : NULL;

  if (army && g_strcmp0 (army->name, report->source) == 0)
    ac_take_text (&report->source, ac_syw_scouts_message (army->name));
  else if (!ac_has_text (report->source))
    ac_set_text (&report->source, ac_term (N_ ("Scouts")));
  g_array_set_size (report->observers, 0);
}

bool
ac_syw_file_report (AcUmpire *umpire, AcReport *report, const AcReport *before, GError **error)
{
  AcWorld *world = umpire->world;
  int square = ac_syw_square_at (world, ac_vec (report->at));
  const AcSywSighting *old = ac_syw_sighting_of_report (world, report->entity.id);
  const AcSywSighting *rival = ac_syw_sighting (world, report->entity.side, square);

  if (old != rival && ((old && old->in_contact) || (rival && rival->in_contact)))
    return ac_refuse (error,
                      _ ("An army knows that it shares its square with the enemy. You can change only the figures."));
  if (before && old != rival)
    ac_report_tell (umpire, before, AC_TELLING_WITHDRAWN);
  if (rival && rival != old)
    {
      ac_report_tell (umpire, ac_world_get (world, NULL, rival->report), AC_TELLING_WITHDRAWN);
      ac_world_delete (world, rival->report);
    }

  AcSywSighting *sighting =
      old ? ac_world_edit (world, old) : ac_world_create (world, &ac_syw_sighting_kind, report->entity.side);
  sighting->report = report->entity.id;
  sighting->square = square;
  report->at = ac_syw_square_centre (world, square);
  credit_scouts (world, report);

  /* The old figures would give new words the lie. */
  if (!before || g_strcmp0 (before->text, report->text) != 0)
    {
      sighting->light = false;
      sighting->armies = sighting->brigades = 0;
    }
  if (!ac_has_text (report->text))
    ac_take_text (&report->text, ac_syw_figures_message (sighting));
  return true;
}

typedef struct
{
  AcId side;
  int square;
  bool light;
  int armies, brigades;
  char *text, *source;
  int turn;
} Args;

static const AcField fields[] = {
  AC_REF (Args, side, N_ ("Told to"), "side", AC_REQUIRED),
  AC_SYW_SQUARE (Args, square, N_ ("Square"), AC_REQUIRED),
  AC_BOOL (Args, light, N_ ("Only a light presence")),
  AC_INT (Args, brigades, N_ ("Brigades"), 0, 9999, .only_if = "light=false",
          .help = N_ ("With 0, the strength is unknown")),
  AC_INT (Args, armies, N_ ("Armies"), 1, 9999, .initial = 1, .only_if = "light=false"),
  AC_TEXT (Args, text, N_ ("In other words"), .prose = true, .help = N_ ("With none, it is worded from the figures")),
  AC_TEXT (Args, source, N_ ("Source"), .help = N_ ("With none, it is the scouts")),
  AC_INT (Args, turn, N_ ("Turn"), 0, 1000000),
  { NULL },
};

static void
suggest (const AcWorld *world, void *data)
{
  Args *args = data;
  const AcSywSighting *sighting = ac_syw_sighting (world, args->side, args->square);
  int turn = ac_campaign (world)->turn;

  /* While orders are being written, the scouts' latest news is of last turn. */
  args->turn = ac_syw_war (world)->phase == AC_SYW_PHASE_ORDERS ? MAX (turn - 1, 1) : turn;
  if (!sighting)
    return;
  args->light = sighting->light;
  args->armies = MAX (sighting->armies, 1);
  args->brigades = sighting->brigades;
  args->turn = ((const AcReport *) ac_world_get (world, NULL, sighting->report))->turn;
}

static bool
set_sighting (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  AcWorld *world = umpire->world;
  const AcSywSighting *old = ac_syw_sighting (world, args->side, args->square);
  AcId enemy = ac_syw_enemy (world, args->side);

  if (!ac_syw_check_square (ac_syw_grid (world), args->square, error))
    return false;
  if (!enemy)
    return ac_refuse (error, _ ("A report must be of another side’s troops."));
  if (args->turn > ac_campaign (world)->turn)
    return ac_refuse (error, _ ("A report cannot be dated in the future."));
  if (!args->light && args->brigades > 0 && args->armies > args->brigades)
    return ac_refuse (error, _ ("There cannot be more armies than brigades."));

  g_autoptr (GArray) stations = ac_stations (world);
  AcReport *report = old ? ac_world_edit (world, ac_world_get (world, NULL, old->report))
                         : ac_report_new (world, args->side, enemy, ac_syw_square_centre (world, args->square));
  if (ac_has_text (args->source))
    ac_set_text (&report->source, args->source);
  if (!old)
    ac_report_credit_witnesses (umpire, report, stations);
  if (!ac_syw_file_report (umpire, report, NULL, error))
    return false;

  AcSywSighting *sighting = ac_world_edit (world, ac_syw_sighting_of_report (world, report->entity.id));
  sighting->light = args->light;
  sighting->brigades = args->light ? 0 : args->brigades;
  sighting->armies = sighting->brigades ? args->armies : 0;
  report->turn = args->turn;
  ac_take_text (&report->text, ac_has_text (args->text) ? g_strdup (args->text) : ac_syw_figures_message (sighting));
  ac_log (umpire, N_ ("%s is to believe that square %d holds %s"), ac_side_name (world, args->side), args->square,
          report->text);
  ac_report_tell (umpire, report, AC_TELLING_REVISED);
  return true;
}

const AcCommand ac_syw_set_sighting = {
  "syw.sighting", N_ ("Report on a Square"), AC_RECORD (Args, fields), set_sighting, suggest, .adds_up = true
};
