#include "rules/piquet/options.h"

static const AcChoice weather_choices[] = {
  { "none", N_ ("None") },
  { "simple", N_ ("One table (Kellogg)") },
  { "seasonal", N_ ("By month (Anderson)") },
  { NULL },
};

static const AcChoice intelligence_choices[] = {
  { "none", N_ ("None") },
  { "exact", N_ ("Exact (Kellogg)") },
  { "imperfect", N_ ("Imperfect (Anderson)") },
  { NULL },
};

static const AcChoice supply_choices[] = {
  { "none", N_ ("None") },
  { "lines", N_ ("Lines (Kellogg)") },
  { "stock", N_ ("Fixed reloads (Kellogg)") },
  { "forage", N_ ("Forage (Stokes)") },
  { "points", N_ ("Supply points (Palmer)") },
  { NULL },
};

/* clang-format off */
#define OPTIONS \
  AC_CHOICE (AcPqOptions, weather, N_("Weather"), weather_choices, .initial = AC_PQ_WEATHER_SEASONAL, AC_PUBLIC), \
  AC_CHOICE (AcPqOptions, intelligence, N_("Intelligence"), intelligence_choices, \
             .initial = AC_PQ_INTELLIGENCE_IMPERFECT, AC_PUBLIC), \
  AC_CHOICE (AcPqOptions, supply, N_("Supply"), supply_choices, .initial = AC_PQ_SUPPLY_LINES, AC_PUBLIC), \
  AC_BOOL (AcPqOptions, scouting, N_("Cavalry scouting"), AC_PUBLIC, .help = N_("A card that buys a report")), \
  AC_BOOL (AcPqOptions, reveal, N_("Last-revealed positions"), AC_PUBLIC, \
           .help = N_("Everyone sees where each group last was (Stokes)")), \
  AC_BOOL (AcPqOptions, politics, N_("Political points"), AC_PUBLIC, \
           .help = N_("They win the game, and pay for recruits (Stokes)")), \
  AC_BOOL (AcPqOptions, stealing, N_("Rivals can steal them"), AC_PUBLIC), \
  AC_BOOL (AcPqOptions, message_cards, N_("Messages wait for a card"), AC_PUBLIC), \
  AC_INT (AcPqOptions, days_a_turn, N_("Days in a turn"), 1, 366, .initial = 1, AC_PUBLIC), \
  AC_NUMBER (AcPqOptions, infantry_km, N_("Infantry move, km"), 0.01, 9999, .initial = 6, AC_PUBLIC), \
  AC_NUMBER (AcPqOptions, cavalry_km, N_("Cavalry move, km"), 0.01, 9999, .initial = 9, AC_PUBLIC), \
  AC_NUMBER (AcPqOptions, artillery_km, N_("Artillery move, km"), 0.01, 9999, .initial = 6, AC_PUBLIC), \
  AC_INT (AcPqOptions, day_km, N_("A day’s march, km"), 1, 9999, .initial = 15, AC_PUBLIC, \
          .help = N_("For false reports and for carrying supplies"))
/* clang-format on */

static const AcField option_fields[] = {
  AC_ENTITY_FIELDS,
  OPTIONS,
  AC_BOOL (AcPqOptions, chosen, N_ ("Chosen"), AC_PUBLIC),
  AC_INT (AcPqOptions, beat, N_ ("Rolls and cards this turn"), 0, 1000000),
  { NULL },
};

const AcKind ac_pq_options_kind = { "piquet.options", AC_SEEN_BY_ALL, AC_RECORD (AcPqOptions, option_fields) };

const AcPqOptions *
ac_pq_options (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_options_kind);
}

bool
ac_pq_card_is_in_play (const AcPqOptions *options, AcPqCard card)
{
  switch (card)
    {
    case AC_PQ_CARD_WEATHER_CHANGE:
      return options->weather != AC_PQ_WEATHER_NONE;
    case AC_PQ_CARD_INTELLIGENCE_REPORT:
      return options->intelligence != AC_PQ_INTELLIGENCE_NONE;
    case AC_PQ_CARD_ATTRITION:
      return options->supply == AC_PQ_SUPPLY_FORAGE;
    case AC_PQ_CARD_SUPPLY:
      return options->supply == AC_PQ_SUPPLY_POINTS;
    case AC_PQ_CARD_RECRUIT:
      return options->politics;
    case AC_PQ_CARD_POLITICAL_ACTION:
      return options->stealing;
    case AC_PQ_CARD_REVEAL_LOCATION:
      return options->reveal;
    case AC_PQ_CARD_MESSAGE:
      return options->message_cards;
    case AC_PQ_CARD_CAVALRY_SCOUTING:
      return options->scouting;
    default:
      return true;
    }
}

AcAbout
ac_pq_about (const AcWorld *world, AcId subject, AcId other)
{
  return (AcAbout){ subject, other, .beat = ac_pq_options (world)->beat };
}

static const AcField set_fields[] = { OPTIONS, { NULL } };

static void
suggest_options (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_options.args, args, ac_pq_options (world));
}

static bool
set_options (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqOptions *args = data;
  AcPqOptions *options = ac_world_edit (umpire->world, ac_pq_options (umpire->world));

  if (args->stealing && !args->politics)
    return ac_refuse (error, _ ("Rivals can steal only if there are political points."));
  if (args->scouting && args->intelligence == AC_PQ_INTELLIGENCE_NONE)
    return ac_refuse (error, _ ("Cavalry scouting buys an intelligence report, so it needs one of those rules."));
  if (args->weather == AC_PQ_WEATHER_SEASONAL && args->days_a_turn > 31)
    return ac_refuse (error, _ ("Weather by the month needs a turn of a month or less."));
  ac_record_copy (&ac_pq_set_options.args, options, args);
  options->chosen = true;
  ac_log (umpire, N_ ("Chose the campaign’s options"));
  return true;
}

const AcCommand ac_pq_set_options = { "piquet.options", N_ ("Choose the Options"), AC_RECORD (AcPqOptions, set_fields),
                                      set_options, suggest_options };

static const AcKind *const kinds[] = { &ac_pq_options_kind, NULL };
static const AcCommand *const commands[] = { &ac_pq_set_options, NULL };

const AcModule ac_pq_options_module = { N_ ("Piquet options"), kinds, .commands = commands };
