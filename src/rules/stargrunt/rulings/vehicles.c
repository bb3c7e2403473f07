/* Fire at a vehicle, and what becomes of those inside. */
#include "rules/stargrunt/rulings/vehicles.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/parts.h"

#define BAIL_OUT_THREAT 2

static const AcChoice mount_choices[] = {
  { "heavy", N_ ("Heavy weapon") },
  { "hand-held", N_ ("Infantry weapon") },
  { "sniper-rifle", N_ ("Sniper rifle") },
  { NULL },
};

int
ac_sg_mount_band_metres (AcSgMount mount, AcSgQuality quality, int target_size)
{
  return mount == AC_SG_MOUNTED ? ac_sg_heavy_band_metres (target_size)
                                : ac_sg_band_metres (quality, mount == AC_SG_SNIPING);
}

static const AcField heavy_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgHeavyFireFacts, quality, N_ ("Firer’s quality")),
  AC_SG_DIE (AcSgHeavyFireFacts, control_die, N_ ("Fire control or firepower"), 8),
  AC_INT (AcSgHeavyFireFacts, control_roll, N_ ("Fire control already rolled"), 0, 12, .unlisted = true),
  AC_CHOICE (AcSgHeavyFireFacts, mount, N_ ("Weapon"), mount_choices),
  AC_INT (AcSgHeavyFireFacts, target_size, N_ ("Target’s size"), 1, AC_SG_MAX_CLASS, .initial = 2),
  AC_SG_TARGETED_FIELDS (AcSgHeavyFireFacts),
  { NULL },
};

static void
rule_on_heavy_fire (AcRuling *ruling, const void *data, void *result)
{
  const AcSgHeavyFireFacts *facts = data;
  int band_m = ac_sg_mount_band_metres (facts->mount, facts->quality, facts->target_size);
  int die = ac_sg_work_out_range (ruling, AC_SG_TARGET_OF (facts), band_m);
  int rolls[2];

  if (die == 0)
    return;
  ac_test_begin (ruling, NULL);
  rolls[0] = ac_sg_roll_shown (ruling, N_ ("Quality"), ac_sg_quality_die (facts->quality));
  rolls[1] = ac_sg_roll_unless_rolled (ruling, facts->mount == AC_SG_MOUNTED ? N_ ("Fire control") : N_ ("Firepower"),
                                       facts->control_die, facts->control_roll);
  ((AcSgOpposed *) result)->success = ac_sg_oppose (ruling, N_ ("Range die"), die, rolls, G_N_ELEMENTS (rolls));
}

static char *
heavy_verdict (const void *facts, const void *result)
{
  static const char *const verdicts[] = { N_ ("Misses"), N_ ("A minor hit"), N_ ("A major hit") };

  return g_strdup (ac_term (verdicts[((const AcSgOpposed *) result)->success]));
}

const AcRulingType ac_sg_heavy_fire_ruling = {
  "stargrunt.vehicle-fire",
  N_ ("Fire at a vehicle"),
  N_ ("Quality and fire control against the range die. One winner is a minor hit, and two are a major."),
  AC_RECORD (AcSgHeavyFireFacts, heavy_fields),
  AC_RECORD (AcSgOpposed, ac_sg_opposed_fields),
  rule_on_heavy_fire,
  heavy_verdict,
};

static const AcField impact_fact_fields[] = {
  AC_SG_DIE (AcSgImpactFacts, impact_die, N_ ("Impact die"), 12),
  AC_INT (AcSgImpactFacts, impact_times, N_ ("Times"), 1, AC_SG_MAX_TIMES, .initial = 3),
  AC_INT (AcSgImpactFacts, armour, N_ ("Armour class"), 0, AC_SG_MAX_CLASS, .initial = 3,
          .help = N_ ("So many D12; a soft skin rolls a D6")),
  AC_BOOL (AcSgImpactFacts, major, N_ ("A major hit")),
  AC_SG_SUMMED_FIELD (AcSgImpactFacts),
  { NULL },
};

static const AcField impact_fields[] = { AC_CHOICE (AcSgImpact, damage, N_ ("Vehicle"), ac_sg_damage_choices),
                                         { NULL } };

AcSgMultiple
ac_sg_impact_dice (const AcSgImpactFacts *facts)
{
  return (AcSgMultiple){ facts->impact_die, facts->impact_times * (facts->major ? 2 : 1) };
}

AcSgMultiple
ac_sg_armour_dice (int armour)
{
  return armour ? (AcSgMultiple){ 12, armour } : (AcSgMultiple){ 6, 1 };
}

AcSgDamage
ac_sg_damage (int impact, int armour)
{
  return impact > 2 * armour ? AC_SG_DESTROYED : impact > armour ? AC_SG_DISABLED : AC_SG_UNHARMED;
}

static void
rule_on_impact (AcRuling *ruling, const void *data, void *result)
{
  const AcSgImpactFacts *facts = data;
  AcSgMultiple shot = ac_sg_impact_dice (facts);
  AcSgMultiple plate = ac_sg_armour_dice (facts->armour);
  int impact = ac_sg_roll_times (ruling, facts->major ? N_ ("Impact, doubled") : N_ ("Impact"), shot.die, shot.times,
                                 facts->summed);
  int armour = ac_sg_roll_times (ruling, N_ ("Armour"), plate.die, plate.times, facts->summed);

  ((AcSgImpact *) result)->damage = ac_sg_damage (impact, armour);
}

static char *
impact_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_sg_damage_choices, ((const AcSgImpact *) result)->damage));
}

const AcRulingType ac_sg_impact_ruling = {
  "stargrunt.impact",
  N_ ("Impact against armour"),
  N_ ("Impact that beats the armour disables the vehicle, and more than double destroys it."),
  AC_RECORD (AcSgImpactFacts, impact_fact_fields),
  AC_RECORD (AcSgImpact, impact_fields),
  rule_on_impact,
  impact_verdict,
};

static const AcField escape_fact_fields[] = {
  AC_INT (AcSgEscapeFacts, weapon_size, N_ ("Weapon’s size class"), 1, AC_SG_MAX_CLASS, .initial = 2),
  AC_BOOL (AcSgEscapeFacts, major, N_ ("A major hit")),
  AC_BOOL (AcSgEscapeFacts, destroyed, N_ ("Vehicle destroyed")),
  AC_SG_DIE (AcSgEscapeFacts, armour_die, N_ ("Occupant’s armour die"), 6),
  { NULL },
};

static const AcField escape_fields[] = {
  AC_INT (AcSgEscape, target, N_ ("Number to beat"), 0, 99),
  AC_CHOICE (AcSgEscape, fate, N_ ("Fate"), ac_sg_fate_choices),
  { NULL },
};

static void
rule_on_escape (AcRuling *ruling, const void *data, void *result)
{
  const AcSgEscapeFacts *facts = data;
  AcSgEscape *escape = result;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Weapon’s size class"), facts->weapon_size);
  ac_test_add_if (ruling, facts->destroyed, N_ ("Doubled: destroyed"), facts->weapon_size);
  ac_test_add_if (ruling, facts->major, N_ ("Doubled: major hit"), facts->weapon_size * (facts->destroyed ? 2 : 1));

  int target = ac_test_total (ruling);
  int roll = ac_sg_roll_shown (ruling, N_ ("Armour"), facts->armour_die);
  ac_test_note (ruling, roll > target ? N_ ("%d beats %d") : N_ ("%d does not beat %d"), roll, target);
  escape->target = CLAMP (target, 0, 99);
  if (roll > target)
    return;
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Dead on"), N_ ("%d or less"), 3);
  escape->fate = ac_test_roll (ruling, 1, 6) <= 3 ? AC_SG_DEAD : AC_SG_WOUNDED;
}

static char *
escape_verdict (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_sg_fate_choices, ((const AcSgEscape *) result)->fate));
}

const AcRulingType ac_sg_crew_escape_ruling = {
  "stargrunt.crew-escape",
  N_ ("Crew escape"),
  N_ ("Each occupant’s armour die must beat the weapon’s size, doubled for destruction and again for a major hit."),
  AC_RECORD (AcSgEscapeFacts, escape_fact_fields),
  AC_RECORD (AcSgEscape, escape_fields),
  rule_on_escape,
  escape_verdict,
};

static const AcField bail_out_fact_fields[] = {
  AC_SG_TESTED_FIELDS (AcSgBailOutFacts),
  AC_SG_CONFIDENCE_FIELD (AcSgBailOutFacts),
  AC_INT (AcSgBailOutFacts, casualty_threat, N_ ("Threat from casualties"), 0, AC_SG_MAX_THREAT),
  AC_BOOL (AcSgBailOutFacts, infantry_trained, N_ ("Trained as infantry")),
  { NULL },
};

static const AcField bail_out_fields[] = {
  AC_SG_QUALITY_FIELD (AcSgBailOut, quality, N_ ("Quality on foot")),
  AC_SG_CONFIDENCE_FIELD (AcSgBailOut),
  { NULL },
};

static void
rule_on_bail_out (AcRuling *ruling, const void *data, void *result)
{
  const AcSgBailOutFacts *facts = data;
  bool keeps_quality = facts->infantry_trained || facts->quality == AC_SG_UNTRAINED;

  ac_sg_test_begin (ruling, NULL, facts->quality, facts->leadership);
  ac_test_add (ruling, N_ ("Bailing out"), BAIL_OUT_THREAT);
  ac_test_add (ruling, N_ ("Casualties"), facts->casualty_threat);
  *(AcSgBailOut *) result =
      (AcSgBailOut){ keeps_quality ? facts->quality : facts->quality - 1,
                     ac_sg_lose_nerve (facts->confidence, ac_sg_test_roll (ruling, facts->quality), false).confidence };
}

static char *
bail_out_verdict (const void *facts, const void *result)
{
  const AcSgBailOut *crew = result;

  return ac_message (N_ ("On foot: %s and %s"), ac_choice_term (ac_sg_quality_choices, crew->quality),
                     ac_choice_term (ac_sg_confidence_choices, crew->confidence));
}

const AcRulingType ac_sg_bail_out_ruling = {
  "stargrunt.bail-out",
  N_ ("Crew bail-out"),
  N_ ("A confidence test at 2 plus the threat from casualties. Pass or fail, the crew fights on one quality lower."),
  AC_RECORD (AcSgBailOutFacts, bail_out_fact_fields),
  AC_RECORD (AcSgBailOut, bail_out_fields),
  rule_on_bail_out,
  bail_out_verdict,
};
