#include "rules/piquet/roads/network.h"
#include "rules/piquet/weather/sky.h"

/* In metres. Scaling or turning the map rounds a crossing and its bridge separately. */
#define SAME_CROSSING 25

static const AcField pontoon_fields[] = {
  AC_ENTITY_FIELDS,
  AC_POINT (AcPqPontoon, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  AC_INT (AcPqPontoon, turn, N_ ("Laid on turn"), 0, 1000000, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_pontoon_kind = { "piquet.pontoon", AC_SEEN_BY_OWNER, AC_RECORD (AcPqPontoon, pontoon_fields) };

const AcPqPontoon *
ac_pq_pontoon_lay (AcUmpire *umpire, AcId side, AcPoint at)
{
  AcPqPontoon *pontoon = ac_world_create (umpire->world, &ac_pq_pontoon_kind, side);

  pontoon->entity.map = ac_campaign (umpire->world)->entity.map;
  pontoon->at = at;
  pontoon->turn = ac_campaign (umpire->world)->turn;
  return pontoon;
}

const AcPqPontoon *
ac_pq_pontoon_at (const AcWorld *world, AcPoint at)
{
  AC_EACH_ENTITY (AcPqPontoon, pontoon, world, &ac_pq_pontoon_kind)
    if (pontoon->entity.map == ac_campaign (world)->entity.map && ac_point_distance (pontoon->at, at) <= SAME_CROSSING)
      return pontoon;
  return NULL;
}

bool
ac_pq_is_ford (const AcWorld *world, int node)
{
  const AcPqNode *place = ac_pq_node (ac_pq_network (world), node);

  return place && place->crossing == AC_PQ_UNBRIDGED && ac_pq_rivers (world) != AC_PQ_RIVERS_FROZEN
         && !ac_pq_pontoon_at (world, place->at);
}

typedef struct
{
  int lost_on;
} Facts;

typedef struct
{
  bool washed_out;
} Result;

static const AcField fact_fields[] = { AC_INT (Facts, lost_on, N_ ("Washed out on"), 0, 6, .initial = 2), { NULL } };
static const AcField result_fields[] = { AC_BOOL (Result, washed_out, N_ ("Washed out")), { NULL } };

static void
rule_on_wash_out (AcRuling *ruling, const void *facts, void *result)
{
  int lost_on = ((const Facts *) facts)->lost_on;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("House rule"), N_ ("lost on %d or less"), lost_on);
  ((Result *) result)->washed_out = ac_test_roll (ruling, 1, 6) <= lost_on;
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (((const Result *) result)->washed_out ? N_ ("The bridge is washed out") : N_ ("The bridge holds"));
}

const AcRulingType ac_pq_wash_out_ruling = {
  "piquet.wash-out",
  N_ ("Pontoon wash-out"),
  N_ ("House rule: a D6 for each pontoon bridge whenever heavy rain or a thaw is rolled."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Result, result_fields),
  rule_on_wash_out,
  verdict,
};

/* Gives the line for the referee's journal. */
static char *
lose (AcUmpire *umpire, const AcPqPontoon *pontoon, const char *fate)
{
  g_autofree char *where = ac_pq_whereabouts (umpire->world, pontoon->at);
  char *line = ac_message (N_ ("%s: %s"), ac_term (fate), where);

  if (pontoon->entity.side)
    ac_tell (umpire, pontoon->entity.side, "%s", line);
  ac_world_delete (umpire->world, pontoon->entity.id);
  return line;
}

void
ac_pq_wash_out_pontoons (AcUmpire *umpire)
{
  AcPqWeather weather = ac_pq_weather (umpire->world);
  Facts facts = { ac_pq_weather_rules (umpire->world)->wash_out_on };

  if ((weather != AC_PQ_HEAVY_RAIN && weather != AC_PQ_THAW) || facts.lost_on == 0)
    return;
  AC_EACH_ENTITY (AcPqPontoon, pontoon, umpire->world, &ac_pq_pontoon_kind)
    {
      Result result;

      ac_rule (umpire, &ac_pq_wash_out_ruling, ac_pq_about (umpire->world, pontoon->entity.id, AC_NO_ID), &facts,
               &result);
      if (result.washed_out)
        ac_umpire_take_detail (umpire, lose (umpire, pontoon, N_ ("A pontoon bridge is washed out")));
      else
        ac_umpire_wave_through (umpire);
    }
}

typedef struct
{
  AcId pontoon;
} RemoveArgs;

static const AcField remove_fields[] = {
  AC_REF (RemoveArgs, pontoon, N_ ("Pontoon bridge"), "piquet.pontoon", AC_REQUIRED, .unlisted = true),
  { NULL },
};

static bool
remove_pontoon (AcUmpire *umpire, const void *args, GError **error)
{
  const AcPqPontoon *pontoon = ac_world_get (umpire->world, &ac_pq_pontoon_kind, ((const RemoveArgs *) args)->pontoon);

  ac_umpire_take_log (umpire, lose (umpire, pontoon, N_ ("A pontoon bridge is taken up")));
  return true;
}

const AcCommand ac_pq_remove_pontoon = { "piquet.remove-pontoon", N_ ("Take Up the Pontoon Bridge"),
                                         AC_RECORD (RemoveArgs, remove_fields), remove_pontoon };
