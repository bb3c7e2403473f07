/* Snap fire, overwatch and its two variants. */
#include "rules/stargrunt/rulings/interrupts.h"
#include "rules/stargrunt/rulings/parts.h"

#define MOST_SHOTS 20

static void
react_at (AcRuling *ruling, const AcSgUnitFacts *facts, int threat, AcSgPassed *result)
{
  result->passed = ac_sg_react (ruling, NULL, facts->quality, facts->leadership, threat);
}

static void
rule_on_snap_fire (AcRuling *ruling, const void *facts, void *result)
{
  react_at (ruling, facts, 2, result);
}

static char *
snap_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Fires, and its activation is spent"), N_ ("Too slow, and loses nothing"));
}

const AcRulingType ac_sg_snap_fire_ruling = {
  "stargrunt.snap-fire",
  N_ ("Snap fire"),
  N_ ("To shoot at an enemy on the move, a unit that has not yet activated must beat its leadership plus 2 on its "
      "quality die. The one shot uses up its activation; failing costs nothing."),
  AC_RECORD (AcSgUnitFacts, ac_sg_unit_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_snap_fire,
  snap_verdict,
};

static void
rule_on_overwatch (AcRuling *ruling, const void *facts, void *result)
{
  react_at (ruling, facts, 0, result);
}

static char *
overwatch_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Fires before the enemy acts"), N_ ("Fires after the enemy acts"));
}

const AcRulingType ac_sg_overwatch_ruling = {
  "stargrunt.overwatch",
  N_ ("Overwatch"),
  N_ ("If the watcher’s quality die beats its leadership, it fires before the enemy acts. Otherwise it fires "
      "afterwards."),
  AC_RECORD (AcSgUnitFacts, ac_sg_unit_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_overwatch,
  overwatch_verdict,
};

static void
rule_on_trigger (AcRuling *ruling, const void *data, void *result)
{
  const AcSgUnitFacts *facts = data;

  if (facts->quality < AC_SG_REGULAR)
    react_at (ruling, facts, 0, result);
  else
    {
      ac_test_begin (ruling, NULL);
      ac_test_note (ruling, N_ ("Regulars and better need no test"));
      ((AcSgPassed *) result)->passed = true;
    }
}

static char *
trigger_verdict (const void *facts, const void *result)
{
  return ac_sg_either (result, N_ ("Holds its fire"), N_ ("Opens fire at once"));
}

const AcRulingType ac_sg_trigger_ruling = {
  "stargrunt.trigger",
  N_ ("Involuntary trigger"),
  N_ ("When an enemy activates in their sight, Green and Untrained watchers must beat their leadership on the quality "
      "die. If not, they fire at once and leave overwatch."),
  AC_RECORD (AcSgUnitFacts, ac_sg_unit_fields),
  AC_RECORD (AcSgPassed, ac_sg_passed_fields),
  rule_on_trigger,
  trigger_verdict,
};

static const AcField sustained_fact_fields[] = {
  AC_SG_DIE (AcSgSustainedFacts, firepower_die, N_ ("Firepower die"), 8,
             .help = N_ ("For a heavy weapon, its fire control die")),
  AC_INT (AcSgSustainedFacts, shot, N_ ("Shot of this turn"), 1, MOST_SHOTS, .initial = 2),
  { NULL },
};

static const AcChoice aftermath_choices[] = {
  { "ready", N_ ("Ready") },
  { "jammed", N_ ("Jammed") },
  { "broken", NC_ ("weapon", "Broken") },
  { "exhausted", N_ ("Exhausted") },
  { NULL },
};

static const AcField sustained_fields[] = {
  AC_SG_OPTIONAL_DIE (AcSgSustained, die, N_ ("Die")),
  AC_INT (AcSgSustained, roll, N_ ("Roll"), 0, 12),
  AC_CHOICE (AcSgSustained, weapon, N_ ("Weapon"), aftermath_choices),
  { NULL },
};

int
ac_sg_sustained_die (int firepower_die, int shot)
{
  int die = firepower_die - 2 * (shot - 1);

  return die < 4 ? 0 : die;
}

static void
rule_on_sustained_fire (AcRuling *ruling, const void *data, void *result)
{
  const AcSgSustainedFacts *facts = data;
  AcSgSustained *fire = result;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Shot of this turn"), "%d", facts->shot);
  fire->die = ac_sg_sustained_die (facts->firepower_die, facts->shot);
  fire->roll = ac_sg_roll_shown (ruling, N_ ("Firepower"), fire->die);
  if (fire->die == 0)
    fire->weapon = AC_SG_WEAPON_EXHAUSTED;
  else if (facts->shot > 1 && fire->roll <= 2)
    fire->weapon = fire->roll == 1 ? AC_SG_WEAPON_BROKEN : AC_SG_WEAPON_JAMMED;
}

static char *
sustained_verdict (const void *facts, const void *result)
{
  static const char *const verdicts[] = {
    [AC_SG_WEAPON_READY] = N_ ("Fires, and is still working"),
    [AC_SG_WEAPON_JAMMED] = N_ ("Fires, and jams"),
    [AC_SG_WEAPON_BROKEN] = N_ ("Fires, and breaks"),
    [AC_SG_WEAPON_EXHAUSTED] = N_ ("Can fire no more this turn"),
  };

  return g_strdup (ac_term (verdicts[((const AcSgSustained *) result)->weapon]));
}

const AcRulingType ac_sg_sustained_fire_ruling = {
  "stargrunt.sustained-fire",
  N_ ("Sustained fire"),
  N_ ("Each further shot in a turn is one die type lower. From the second, a 2 jams the weapon and a 1 breaks it."),
  AC_RECORD (AcSgSustainedFacts, sustained_fact_fields),
  AC_RECORD (AcSgSustained, sustained_fields),
  rule_on_sustained_fire,
  sustained_verdict,
};
