#include "rules/asl/field/scouting.h"

#include "rules/asl/army.h"
#include "rules/asl/careers/careers.h"
#include "rules/gurps/gurps.h"
#include "rules/gurps/skills.h"

/* Both Interrogation and Area Knowledge of an army default to this much under IQ. */
#define UNTRAINED 5

const AcField ac_scout_item = { "scout", N_ ("Scout"), .type = AC_FIELD_REF, .target = "asl.character",
                                .on_delete = AC_ON_DELETE_FORGET };

/* Why he cannot go, or NULL. */
static char *
objection (const AcCharacter *character, AcId side, const AcPart *part)
{
  if (character->entity.side != side)
    return g_strdup_printf (_ ("%s serves another side."), character->name);
  if (character->career.standing != AC_SERVING || character->career.question == AC_SCOUT_FATE || !character->unit)
    return g_strdup_printf (_ ("%s is not with an element, and cannot scout."), character->name);
  if (part && !ac_part_contingent (part, character->unit))
    return g_strdup_printf (_ ("%s is not with %s, and cannot lead its patrol."), character->name, part->name);
  if (!part && character->build.grade >= AC_O4)
    return g_strdup_printf (_ ("%s is too senior: only those below major scout before an operation."), character->name);
  return NULL;
}

GPtrArray *
ac_possible_scouts (const AcWorld *world, AcId side, const AcPart *part)
{
  GPtrArray *scouts = g_ptr_array_new ();

  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    {
      g_autofree char *why_not = objection (character, side, part);
      if (!why_not)
        g_ptr_array_add (scouts, (gpointer) character);
    }
  return scouts;
}

static int
usable (int skill)
{
  return CLAMP (skill, 1, AC_MAX_SKILL);
}

AcReconFacts
ac_scout_skills (const AcWorld *world, const AcCharacter *character)
{
  return (AcReconFacts){ usable (ac_character_skill (world, character, AC_SKILL_STEALTH)),
                         usable (character->build.iq) };
}

bool
ac_suggest_scout (const AcWorld *world, AcId side, const AcPart *part, GArray *scouts)
{
  g_autoptr (GPtrArray) possible = ac_possible_scouts (world, side, part);
  AcId best = AC_NO_ID;
  int most = 0;

  for (guint i = 0; i < possible->len; i++)
    {
      const AcCharacter *character = possible->pdata[i];
      AcReconFacts skills = ac_scout_skills (world, character);

      if (!character->career.disabled && skills.stealth * skills.iq > most)
        {
          best = character->entity.id;
          most = skills.stealth * skills.iq;
        }
    }
  if (best && scouts->len == 0)
    g_array_append_val (scouts, best);
  return scouts->len > 0;
}

typedef struct
{
  int interrogation, area_knowledge;
  int modifier;
} Questioning;

static const AcField fact_fields[] = {
  AC_INT (Questioning, interrogation, N_ ("Interrogation"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_INT (Questioning, area_knowledge, N_ ("Area Knowledge (enemy army)"), 1, AC_MAX_SKILL, AC_REQUIRED, .initial = 10),
  AC_INT (Questioning, modifier, N_ ("Other modifiers"), -20, 20),
  { NULL },
};

typedef struct
{
  bool talks;
} Answers;

static const AcField result_fields[] = { AC_BOOL (Answers, talks, N_ ("He talks")), { NULL } };

static void
rule_on_interrogation (AcRuling *ruling, const void *data, void *result)
{
  const Questioning *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Interrogation"), "%d", facts->interrogation);
  ac_test_show (ruling, N_ ("Area Knowledge"), "%d", facts->area_knowledge);
  ac_test_base (ruling, N_ ("Their average"), (facts->interrogation + facts->area_knowledge) / 2);
  ac_test_add (ruling, N_ ("Other modifiers"), facts->modifier);
  ((Answers *) result)->talks = ac_gurps_roll (ruling).success;
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_term (((const Answers *) result)->talks ? N_ ("The prisoner talks: a critical success")
                                                              : N_ ("He says nothing: an ordinary success")));
}

const AcRulingType ac_interrogation_ruling = {
  "asl.interrogation",
  N_ ("Interrogation"),
  N_ ("A roll against the average of Interrogation and Area Knowledge of the prisoner’s army."),
  AC_RECORD (Questioning, fact_fields),
  AC_RECORD (Answers, result_fields),
  rule_on_interrogation,
  verdict,
};

/* The best of the scouts puts the questions. */
static AcRecon
interrogate (AcUmpire *umpire, const AcMission *mission)
{
  const AcWorld *world = umpire->world;
  const char *nation = mission->enemy_side ? ac_nation_of (world, mission->enemy_side) : "";
  int untrained = usable (mission->facts.iq - UNTRAINED);
  Questioning best = { untrained, untrained };
  AcAbout about = mission->about;
  Answers answers;

  AC_EACH (AcId, id, mission->scouts)
    {
      const AcCharacter *scout = ac_character (world, *id);
      Questioning his = { usable (ac_character_skill (world, scout, AC_SKILL_INTERROGATION)),
                          usable (ac_character_army_knowledge (world, scout, nation)) };

      if (about.subject == mission->about.subject
          || his.interrogation + his.area_knowledge > best.interrogation + best.area_knowledge)
        {
          best = his;
          about.subject = *id;
        }
    }
  ac_rule (umpire, &ac_interrogation_ruling, about, &best, &answers);
  return answers.talks ? AC_RECON_CRITICAL : AC_RECON_SUCCESS;
}

/* With AC_NO_ID, for a scout who is no character. */
static AcRecon
roll_for (AcUmpire *umpire, const AcMission *mission, AcId scout)
{
  AcReconFacts facts = scout ? ac_scout_skills (umpire->world, ac_character (umpire->world, scout)) : mission->facts;
  AcReconResult result;

  facts.enemy = mission->facts.enemy;
  facts.modifier = mission->facts.modifier;
  ac_rule (umpire, &ac_recon_ruling, scout ? (AcAbout){ scout, mission->about.other } : mission->about, &facts,
           &result);
  return result.outcome;
}

static bool
check_scouts (const AcWorld *world, const AcMission *mission, GError **error)
{
  g_autoptr (GPtrArray) possible = ac_possible_scouts (world, mission->side, mission->part);

  if (mission->how == AC_RECON_ROLL && ac_length (mission->scouts) == 0 && possible->len > 0)
    return ac_refuse (error, _ ("Choose who goes scouting, or say that it is not tried."));
  AC_EACH (AcId, id, mission->scouts)
    {
      const AcCharacter *scout = ac_character (world, *id);
      if (!scout)
        return ac_refuse (error, _ ("Each scout must be a player’s character."));

      g_autofree char *why_not = objection (scout, mission->side, mission->part);
      if (why_not)
        return ac_refuse (error, "%s", why_not);
      AC_EACH (AcId, other, mission->scouts)
        if (other < id && *other == *id)
          return ac_refuse (error, _ ("%s is named twice as a scout."), scout->name);
    }
  return true;
}

bool
ac_run_mission (AcUmpire *umpire, const AcMission *mission, AcRecon *outcome, GError **error)
{
  *outcome = mission->how;
  if (mission->how == AC_RECON_NOT_TRIED)
    return true;
  if (!check_scouts (umpire->world, mission, error))
    return false;
  if (mission->how == AC_RECON_INTERROGATE)
    *outcome = interrogate (umpire, mission);
  else if (mission->how == AC_RECON_ROLL)
    *outcome = ac_length (mission->scouts) > 0 ? AC_RECON_LOST : roll_for (umpire, mission, AC_NO_ID);

  AC_EACH (AcId, scout, mission->scouts)
    {
      AcRecon his = mission->how == AC_RECON_ROLL ? roll_for (umpire, mission, *scout) : *outcome;

      if (his != AC_RECON_LOST && (*outcome == AC_RECON_LOST || his > *outcome))
        *outcome = his;
      ac_career_after_recon (umpire, *scout, his, mission->part == NULL);
    }
  return true;
}
