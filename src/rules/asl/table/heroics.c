#include "rules/asl/table/heroics.h"

#include "rules/gurps/gurps.h"

const AcChoice ac_heroic_action_choices[] = {
  { "fire", N_ ("Fire his weapon") },
  { "direct-weapon", N_ ("Direct a support weapon") },
  { "rally", N_ ("Rally troops") },
  { "close-combat", N_ ("Fight hand to hand") },
  { "direct-ordnance", N_ ("Direct ordnance") },
  { "engineering", N_ ("Clear or dig") },
  { "drive", N_ ("Drive a vehicle") },
  { "repair", N_ ("Repair equipment") },
  { NULL },
};

const AcChoice ac_heroic_outcome_choices[] = {
  { "success", N_ ("Success") },
  { "failure", N_ ("No effect") },
  { "pinned", N_ ("Pinned") },
  { NULL },
};

AcHeroicTerms
ac_heroic_terms (AcHeroicAction action)
{
  static const AcHeroicTerms terms[] = {
    [AC_HEROIC_FIRE] = { N_ ("An MMC in his stack is firing its own firepower, alone or in a fire group. Modify for "
                             "range, cover and visibility as GURPS does."),
                         N_ ("−1 on this IFT roll.") },
    [AC_HEROIC_DIRECT_WEAPON] = { N_ ("A support weapon is firing, alone or in a fire group that it may join. Use the "
                                      "skill that fits it, modified as GURPS does."),
                                  N_ ("−1 on the weapon’s To Hit roll or IFT roll.") },
    [AC_HEROIC_RALLY] = { N_ ("A broken MMC is in his stack, in the Rally Phase."),
                          N_ ("One MMC rallies with no roll. The others roll as usual, with his modifier.") },
    [AC_HEROIC_CLOSE_COMBAT] = { N_ ("His counter is in a close combat. Spear stands for the bayonet."),
                                 N_ ("−1 on his side’s rolls in this close combat.") },
    [AC_HEROIC_DIRECT_ORDNANCE] = { N_ ("Forward Observer serves for an accuracy roll; Gunner for the direct fire of a "
                                        "gun or a vehicle."),
                                    N_ ("−1 on the first accuracy roll, or on the To Hit roll.") },
    [AC_HEROIC_ENGINEERING] = { N_ ("An MMC in his stack is at the task, and he has the stores for it."),
                                N_ ("One hex is cleared of rubble, mines, wire, a roadblock or the like; or a foxhole "
                                    "is dug.") },
    [AC_HEROIC_DRIVE] = { N_ ("He is an armor leader, in his vehicle."),
                          N_ ("The vehicle is freed from a bog; or it passes one bog check, ESB roll or start roll.") },
    [AC_HEROIC_REPAIR] = { N_ ("He or an MMC in his stack has a weapon that is malfunctioning but not eliminated; or "
                               "he is an armor leader whose vehicle is immobilized or has such a weapon."),
                           N_ ("The weapon or the vehicle is repaired.") },
  };

  return terms[action];
}

typedef struct
{
  AcHeroicAction action;
  GArray *skills;
} Row;

static const AcField skill_item = { "skills", N_ ("Skill"), .type = AC_FIELD_TEXT, AC_REQUIRED };
static const AcField row_fields[] = {
  AC_CHOICE (Row, action, N_ ("Action"), ac_heroic_action_choices),
  AC_LIST (Row, skills, N_ ("Skills"), &skill_item, AC_REQUIRED),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_heroic_skill_table = { "asl.heroic-skills", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                       ac_table_check_choices, .title = N_ ("Skills for Heroic Actions") };

const GArray *
ac_heroic_skills (const AcWorld *tables, AcHeroicAction action)
{
  return ((const Row *) ac_table_row (tables, &ac_heroic_skill_table, action))->skills;
}

static const AcField fact_fields[] = {
  AC_CHOICE (AcHeroicFacts, action, N_ ("Action"), ac_heroic_action_choices),
  AC_INT (AcHeroicFacts, morale, N_ ("Morale"), 0, 12, AC_REQUIRED, .initial = 8),
  AC_BOOL (AcHeroicFacts, wounded, N_ ("His counter is wounded")),
  AC_TEXT (AcHeroicFacts, skill_name, N_ ("Name of the skill"), .unlisted = true),
  AC_INT (AcHeroicFacts, skill, N_ ("Skill"), -AC_MAX_SKILL, 9999, AC_REQUIRED, .initial = 12),
  AC_INT (AcHeroicFacts, modifier, N_ ("Modifier to the skill"), -20, 20),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (AcHeroicResult, outcome, N_ ("Outcome"), ac_heroic_outcome_choices),
  { NULL },
};

static bool
passes_task_check (AcRuling *ruling, const AcHeroicFacts *facts)
{
  ac_test_begin (ruling, ac_term (N_ ("Task check")));
  ac_test_base (ruling, N_ ("Morale"), facts->morale);
  ac_test_add_if (ruling, facts->wounded, N_ ("Wounded"), -1);

  int morale = ac_test_total (ruling);
  int dice = ac_test_roll (ruling, 2, 6);
  ac_test_note (ruling, dice <= morale ? N_ ("%d against %d: passed") : N_ ("%d against %d: failed"), dice, morale);
  return dice <= morale;
}

static void
rule_on_action (AcRuling *ruling, const void *data, void *result)
{
  const AcHeroicFacts *facts = data;
  AcHeroicOutcome *outcome = &((AcHeroicResult *) result)->outcome;

  *outcome = AC_HEROIC_PINNED;
  if (!passes_task_check (ruling, facts))
    return;
  ac_test_begin (ruling, ac_has_text (facts->skill_name) ? facts->skill_name : NULL);
  ac_test_base (ruling, N_ ("Skill"), facts->skill);
  ac_test_add (ruling, N_ ("Range, cover and the like"), facts->modifier);
  *outcome = ac_gurps_roll (ruling).success ? AC_HEROIC_SUCCESS : AC_HEROIC_FAILURE;
}

static char *
bracket (const void *facts, const void *result)
{
  return g_strdup (ac_choice_term (ac_heroic_outcome_choices, ((const AcHeroicResult *) result)->outcome));
}

static char *
verdict (const void *facts, const void *result)
{
  AcHeroicAction action = ((const AcHeroicFacts *) facts)->action;

  return ((const AcHeroicResult *) result)->outcome == AC_HEROIC_SUCCESS
             ? ac_message (N_ ("Success. %s"), ac_term (ac_heroic_terms (action).effect))
             : bracket (facts, result);
}

const AcRulingType ac_heroic_ruling = {
  "asl.heroic-action",
  N_ ("Heroic action"),
  N_ ("A task check, which pins him if it fails, and then a skill roll. No ASL roll takes more than one such bonus."),
  AC_RECORD (AcHeroicFacts, fact_fields),
  AC_RECORD (AcHeroicResult, result_fields),
  rule_on_action,
  verdict,
  bracket,
};
