/* The rest that heat, snow and cold demand, and the price of going without it. */
#include "rules/piquet/forces/forces.h"
#include "rules/piquet/weather/sky.h"

#define MOVES_BEFORE_REST 2

/* A group that is fresh has none. */
typedef struct
{
  AcEntity entity;
  AcId unit;
  int moves; /* Cards or turns, by the rule in use, since it last rested. */
  int turn;  /* Of the last. */
} Fatigue;

static const AcField fatigue_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (Fatigue, unit, N_ ("Group"), "unit", AC_REQUIRED, AC_OWNER),
  AC_INT (Fatigue, moves, N_ ("Moves since it rested"), 0, MOVES_BEFORE_REST, AC_OWNER),
  AC_INT (Fatigue, turn, N_ ("Turn of the last"), 0, 1000000, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_fatigue_kind = { "piquet.fatigue", AC_SEEN_BY_OWNER, AC_RECORD (Fatigue, fatigue_fields) };

static const Fatigue *
fatigue_of (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_pq_fatigue_kind, offsetof (Fatigue, unit), unit);
}

static Fatigue *
edit_fatigue (AcWorld *fork, AcId unit)
{
  const Fatigue *old = fatigue_of (fork, unit);
  Fatigue *fatigue =
      old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_pq_fatigue_kind, ac_unit (fork, unit)->entity.side);

  fatigue->unit = unit;
  return fatigue;
}

static bool
goes_by_day (const AcWorld *world)
{
  return ac_pq_weather_rules (world)->rest == AC_PQ_REST_BY_DAY;
}

/* Where rest goes by the day, all of a turn's marches are one. */
static bool
is_counted_already (const AcWorld *world, const Fatigue *fatigue)
{
  return fatigue && goes_by_day (world) && fatigue->turn == ac_campaign (world)->turn;
}

bool
ac_pq_must_rest (const AcWorld *world, AcId unit)
{
  const Fatigue *fatigue = ac_pq_weather_tires (ac_pq_weather (world)) ? fatigue_of (world, unit) : NULL;

  return fatigue && fatigue->moves >= MOVES_BEFORE_REST && !is_counted_already (world, fatigue);
}

void
ac_pq_count_march (AcUmpire *umpire, AcId unit, double metres, double allowed)
{
  AcWorld *world = umpire->world;

  if (metres <= 0 || !ac_pq_weather_tires (ac_pq_weather (world)) || !ac_unit (world, unit)
      || is_counted_already (world, fatigue_of (world, unit)))
    return;

  Fatigue *fatigue = edit_fatigue (world, unit);
  fatigue->moves = MIN (fatigue->moves + 1, MOVES_BEFORE_REST);
  fatigue->turn = ac_campaign (world)->turn;
}

void
ac_pq_sit_out (AcUmpire *umpire, AcId unit)
{
  const Fatigue *fatigue = fatigue_of (umpire->world, unit);

  if (!fatigue || goes_by_day (umpire->world))
    return;
  if (ac_pq_must_rest (umpire->world, unit))
    {
      ac_aside (umpire, N_ ("%s rests"), ac_unit (umpire->world, unit)->name);
      ac_tell (umpire, unit, N_ ("%s rests"), ac_unit (umpire->world, unit)->name);
    }
  ac_world_delete (umpire->world, fatigue->entity.id);
}

void
ac_pq_refresh_groups (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (Fatigue, fatigue, world, &ac_pq_fatigue_kind)
    if (!ac_pq_weather_tires (ac_pq_weather (world))
        || (goes_by_day (world) && fatigue->turn < ac_campaign (world)->turn - 1))
      ac_world_delete (world, fatigue->entity.id);
}

/* Tired men are no fresher under another commander. */
void
ac_pq_share_fatigue (AcUmpire *umpire, AcId from, AcId to, double share)
{
  const Fatigue *brought = fatigue_of (umpire->world, from);

  if (!brought)
    return;

  Fatigue *fatigue = edit_fatigue (umpire->world, to);
  fatigue->moves = MAX (fatigue->moves, brought->moves);
  fatigue->turn = MAX (fatigue->turn, brought->turn);
}

typedef struct
{
  int lost_on;
} Facts;

typedef struct
{
  bool loses_stand;
} Result;

static const AcField fact_fields[] = { AC_INT (Facts, lost_on, N_ ("A stand is lost on"), 0, 6, .initial = 1),
                                       { NULL } };
static const AcField result_fields[] = { AC_BOOL (Result, loses_stand, N_ ("It loses a stand")), { NULL } };

static void
rule_on_exhaustion (AcRuling *ruling, const void *facts, void *result)
{
  int lost_on = ((const Facts *) facts)->lost_on;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("House rule"), N_ ("a stand is lost on %d or less"), lost_on);
  ((Result *) result)->loses_stand = ac_test_roll (ruling, 1, 6) <= lost_on;
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (((const Result *) result)->loses_stand ? N_ ("A stand falls out") : N_ ("The unit keeps up"));
}

const AcRulingType ac_pq_exhaustion_ruling = {
  "piquet.exhaustion",
  N_ ("Marching without rest"),
  N_ ("House rule: a D6 for each unit of a group that marches when heat, snow or cold calls for a rest."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Result, result_fields),
  rule_on_exhaustion,
  verdict,
};

static bool
falls_out (AcUmpire *umpire, const AcPqRegiment *regiment, const Facts *facts)
{
  Result result;

  ac_rule (umpire, &ac_pq_exhaustion_ruling, ac_pq_about (umpire->world, regiment->entity.id, AC_NO_ID), facts,
           &result);
  if (!result.loses_stand)
    ac_umpire_wave_through (umpire);
  return result.loses_stand;
}

bool
ac_pq_march_anyway (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  Facts facts = { ac_pq_weather_rules (world)->attrition_on };

  if (!ac_pq_must_rest (world, unit) || facts.lost_on == 0)
    return true;
  AC_PQ_EACH_REGIMENT (regiment, world, unit)
    if (regiment->stands > 0 && falls_out (umpire, regiment, &facts))
      {
        g_autofree char *news = ac_message (N_ ("%s loses a stand by marching without rest"), regiment->name);

        ac_detail (umpire, "%s", news);
        ac_tell (umpire, unit, "%s", news);
        ac_pq_chronicle (umpire, regiment->entity.id, N_ ("Lost a stand by marching without rest"));
        ac_pq_lose_stands (umpire, regiment->entity.id, 1, AC_PQ_STRAYED);
      }
  return ac_unit_is_on_map (world, ac_unit (world, unit));
}
