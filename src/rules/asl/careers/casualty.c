#include "rules/asl/careers/casualty.h"

#include "rules/asl/careers/service.h"

static void
send_to_hospital (AcUmpire *umpire, const AcCharacter *character)
{
  ac_career_move (umpire, character->entity.id, AC_EVACUATED, N_ ("Evacuated to hospital"));
  ac_career_log (umpire, character->entity.id, N_ ("%s goes to hospital until he is whole again."), character->name);
}

static void
fight_on (AcUmpire *umpire, const AcCharacter *character)
{
  ac_career_move (umpire, character->entity.id, AC_SERVING, N_ ("Stayed with his men"));
  ac_career_log (umpire, character->entity.id,
                 character->career.disabled ? N_ ("%s fights on, and will start a scenario under a wound counter.")
                                            : N_ ("%s fights on."),
                 character->name);
}

typedef enum
{
  FIGHT_ON,
  EVACUATE
} Course;

typedef struct
{
  AcId character;
  Course course;
} EvacuateArgs;

static const AcChoice course_choices[] = {
  { "fight-on", N_ ("Fight on") },
  { "evacuate", N_ ("Be evacuated") },
  { NULL },
};

static const AcField evacuate_fields[] = {
  AC_CHARACTER (EvacuateArgs),
  AC_CHOICE (EvacuateArgs, course, N_ ("He will"), course_choices),
  { NULL },
};

static void
suggest_course (const AcWorld *world, void *data)
{
  EvacuateArgs *args = data;

  args->course = ac_character (world, args->character)->career.disabled ? EVACUATE : FIGHT_ON;
}

static bool
evacuate (AcUmpire *umpire, const void *data, GError **error)
{
  const EvacuateArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);

  if (!ac_career_may_be_evacuated (&character->career))
    return ac_refuse (error, _ ("%s is not a wounded man with his element, so he has no such choice."),
                      character->name);
  (args->course == EVACUATE ? send_to_hospital : fight_on) (umpire, character);
  return true;
}

const AcCommand ac_asl_evacuate = {
  "asl.evacuate",
  N_ ("Evacuate or Fight On"),
  AC_RECORD (EvacuateArgs, evacuate_fields),
  evacuate,
  suggest_course,
  .by_side = true,
  .by_post = true,
};

typedef enum
{
  HOSPITAL,
  AID_STATION,
  INVALIDED,
  LEFT_BEHIND,
  DIES
} Treatment;

typedef struct
{
  AcId character;
  Treatment treatment;
} TreatArgs;

static const AcChoice treatment_choices[] = {
  { "hospital", N_ ("Goes to hospital") },   { "aid-station", N_ ("Stays with his element") },
  { "invalided", N_ ("Is invalided out") },  { "left-behind", N_ ("Is left to the enemy") },
  { "dies", N_ ("Dies before help comes") }, { NULL },
};

static const AcField treat_fields[] = {
  AC_CHARACTER (TreatArgs),
  AC_CHOICE (TreatArgs, treatment, N_ ("He"), treatment_choices),
  { NULL },
};

static void
suggest_treatment (const AcWorld *world, void *data)
{
  TreatArgs *args = data;

  args->treatment = ac_character (world, args->character)->career.disabled ? HOSPITAL : AID_STATION;
}

static void
conclude (AcUmpire *umpire, const AcCharacter *character, AcStanding standing, const char *event)
{
  ac_career_move (umpire, character->entity.id, standing, event);
  ac_career_log (umpire, character->entity.id, N_ ("%s: %s."), character->name, ac_term (event));
}

static bool
treat (AcUmpire *umpire, const void *data, GError **error)
{
  const TreatArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);

  if (character->career.standing != AC_EVACUATED)
    return ac_refuse (error, _ ("%s is not waiting for treatment, or in hospital."), character->name);
  if (args->treatment == HOSPITAL)
    send_to_hospital (umpire, character);
  else if (args->treatment == AID_STATION)
    fight_on (umpire, character);
  else if (args->treatment == INVALIDED)
    conclude (umpire, character, AC_RETIRED, N_ ("Invalided out"));
  else if (args->treatment == LEFT_BEHIND)
    conclude (umpire, character, AC_PRISONER, N_ ("Wounded and taken prisoner"));
  else
    conclude (umpire, character, AC_DEAD, N_ ("Died of wounds"));
  return true;
}

const AcCommand ac_asl_treat = {
  "asl.treat", N_ ("Rule on His Treatment"), AC_RECORD (TreatArgs, treat_fields), treat, suggest_treatment,
};

typedef enum
{
  BY_THE_DIE,
  CAPTURED,
  KILLED,
  ESCAPES
} ScoutFate;

typedef struct
{
  AcId character;
  ScoutFate fate;
} ScoutArgs;

typedef struct
{
  int killed_on;
} ScoutFacts;

typedef struct
{
  bool killed;
} ScoutResult;

static const AcField scout_fact_fields[] = {
  AC_INT (ScoutFacts, killed_on, N_ ("Killed on a die of this or less"), 0, 6, .initial = 3),
  { NULL },
};

static const AcField scout_result_fields[] = {
  AC_BOOL (ScoutResult, killed, N_ ("Killed")),
  { NULL },
};

static void
rule_on_scout (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Killed on this or less (house rule)"), ((const ScoutFacts *) facts)->killed_on);

  int killed_on = ac_test_total (ruling);
  ((ScoutResult *) result)->killed = ac_test_roll (ruling, 1, 6) <= killed_on;
}

static char *
scout_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_term (((const ScoutResult *) result)->killed ? N_ ("Killed") : N_ ("Captured")));
}

const AcRulingType ac_scout_fate_ruling = {
  "asl.lost-scout",
  N_ ("A lost scout"),
  N_ ("A scout who has failed critically is killed on a roll of 1 to 3, and otherwise captured. The even odds are a "
      "house rule."),
  AC_RECORD (ScoutFacts, scout_fact_fields),
  AC_RECORD (ScoutResult, scout_result_fields),
  rule_on_scout,
  scout_verdict,
};

static const AcChoice scout_fate_choices[] = {
  { "roll", N_ ("Roll, at even odds") },
  { "captured", N_ ("Captured") },
  { "killed", N_ ("Killed") },
  { "escapes", N_ ("Spared: he finds his way back") },
  { NULL },
};

static const AcField scout_fields[] = {
  AC_CHARACTER (ScoutArgs),
  AC_CHOICE (ScoutArgs, fate, N_ ("His fate"), scout_fate_choices),
  { NULL },
};

static bool
settle_scout (AcUmpire *umpire, const void *data, GError **error)
{
  const ScoutArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);
  ScoutResult result = { args->fate == KILLED };

  if (character->career.question != AC_SCOUT_FATE)
    return ac_refuse (error, _ ("%s has not been lost on a reconnaissance."), character->name);
  if (args->fate == BY_THE_DIE)
    {
      ac_autoboxed ScoutFacts *even_odds = ac_boxed_new (&ac_scout_fate_ruling.facts);
      ac_rule (umpire, &ac_scout_fate_ruling, (AcAbout){ args->character }, even_odds, &result);
    }
  if (args->fate == ESCAPES)
    conclude (umpire, character, AC_SERVING, N_ ("Lost on reconnaissance, but spared by the referee"));
  else if (result.killed)
    conclude (umpire, character, AC_DEAD, N_ ("Killed on reconnaissance"));
  else
    conclude (umpire, character, AC_PRISONER, N_ ("Captured on reconnaissance"));
  return true;
}

const AcCommand ac_asl_scout_fate = {
  "asl.scout-fate",
  N_ ("Settle the Scout’s Fate"),
  AC_RECORD (ScoutArgs, scout_fields),
  settle_scout,
};
