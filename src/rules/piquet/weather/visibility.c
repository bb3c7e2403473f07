/* How far troops can see on the table in fog or snow. */
#include "rules/piquet/weather/sky.h"

/* The last roll, which all the groups of that battle share. */
typedef struct
{
  AcEntity entity;
  int turn, beat;
  int inches;
} Visibility;

#define INCHES AC_INT (Visibility, inches, N_ ("Inches"), 1, 999, .initial = 1)

static const AcField visibility_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (Visibility, turn, N_ ("Turn"), 0, 1000000),
  AC_INT (Visibility, beat, N_ ("Beat"), 0, 1000000),
  INCHES,
  { NULL },
};

const AcKind ac_pq_visibility_kind = { "piquet.visibility", AC_SEEN_BY_REFEREE,
                                       AC_RECORD (Visibility, visibility_fields) };

static const AcField no_fields[] = { { NULL } };
static const AcField result_fields[] = { INCHES, { NULL } };

static void
rule_on_visibility (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ((Visibility *) result)->inches = ac_test_roll (ruling, 1, 10);
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message_count (AC_PLURAL ("line of sight is %d inch", "line of sight is %d inches"),
                           ((const Visibility *) result)->inches);
}

const AcRulingType ac_pq_visibility_ruling = {
  "piquet.visibility",
  N_ ("Sight in fog or snow"),
  N_ ("A D10 of inches on the table, rolled once for each battle."),
  AC_RECORD (int, no_fields),
  AC_RECORD (Visibility, result_fields),
  rule_on_visibility,
  verdict,
};

static const Visibility *
visibility_now (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  const Visibility *last = ac_world_only (world, &ac_pq_visibility_kind);
  Visibility rolled;

  if (last && last->turn == ac_campaign (world)->turn && last->beat == ac_pq_options (world)->beat)
    return last;
  ac_rule (umpire, &ac_pq_visibility_ruling, ac_pq_about (world, AC_NO_ID, AC_NO_ID), &(int){ 0 }, &rolled);

  Visibility *kept = last ? ac_world_edit (world, last) : ac_world_create (world, &ac_pq_visibility_kind, AC_NO_ID);
  kept->turn = ac_campaign (world)->turn;
  kept->beat = ac_pq_options (world)->beat;
  kept->inches = rolled.inches;
  return kept;
}

void
ac_pq_note_visibility (AcUmpire *umpire, AcId unit, GPtrArray *notes)
{
  AcPqWeather weather = ac_pq_weather (umpire->world);

  if (!ac_pq_weather_blinds (weather))
    return;

  g_autofree char *sight = verdict (NULL, visibility_now (umpire));
  g_ptr_array_add (notes, ac_message (N_ ("%s: %s."), ac_pq_weather_label (weather), sight));
}
