/* How far troops can see on the table in fog or snow. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/weather/sky.h"

/* One roll, which all the groups of a battle share. */
typedef struct
{
  AcEntity entity;
  AcId battle;
  int inches;
} Visibility;

#define INCHES AC_INT (Visibility, inches, N_ ("Inches"), 1, 999, .initial = 1)

static const AcField visibility_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (Visibility, battle, N_ ("Battle"), "piquet.battle", AC_REQUIRED),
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
visibility_for (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  AcId battle = AC_NO_ID;
  Visibility rolled;

  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (part->unit == unit)
      battle = part->battle;

  const Visibility *known = ac_world_find (world, &ac_pq_visibility_kind, offsetof (Visibility, battle), battle);
  if (known)
    return known;
  ac_rule (umpire, &ac_pq_visibility_ruling, ac_pq_about (world, AC_NO_ID, unit), &(int){ 0 }, &rolled);

  Visibility *kept = ac_world_create (world, &ac_pq_visibility_kind, AC_NO_ID);
  kept->battle = battle;
  kept->inches = rolled.inches;
  return kept;
}

void
ac_pq_note_visibility (AcUmpire *umpire, AcId unit, GPtrArray *notes)
{
  AcPqWeather weather = ac_pq_weather (umpire->world);

  if (!ac_pq_weather_blinds (weather))
    return;

  g_autofree char *sight = verdict (NULL, visibility_for (umpire, unit));
  g_ptr_array_add (notes, ac_message (N_ ("%s: %s."), ac_pq_weather_label (weather), sight));
}
