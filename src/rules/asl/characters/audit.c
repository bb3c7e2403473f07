#include "rules/asl/characters/audit.h"

#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/training.h"

static void
clear_finding (gpointer data)
{
  g_free (((AcFinding *) data)->text);
}

/* Takes the text. */
static AcFinding *
find (GArray *findings, AcBuildArea area, char *text)
{
  AcFinding *finding = ac_array_grow (findings);

  finding->area = area;
  finding->text = text;
  return finding;
}

static void
find_in_skills (GArray *findings, AcPurpose purpose, char *text)
{
  find (findings, AC_IN_SKILLS, text)->purpose = purpose;
}

static void
audit_service (const AcBuild *build, GArray *findings)
{
  int years_begun = (build->peace_months + build->combat_months + 11) / 12;
  int most = MIN (build->combat_months, years_begun);

  if (build->combat_years > most)
    find (findings, AC_IN_SERVICE,
          ac_message (N_ ("His months of service and combat allow no more than %d for the years that saw combat."),
                      most));
}

static void
audit_patron (const AcWorld *world, const AcCharacter *character, const AcTrait *trait, GArray *findings)
{
  const AcCharacter *patron = ac_character (world, trait->patron);

  if (!patron)
    return;
  if (!ac_trait_is_patron (trait))
    find (findings, AC_IN_TRAITS, ac_message (N_ ("Only a Patron comes at half cost, not %s."), trait->name));
  else if (!ac_may_be_patron (patron, character->entity.side))
    find (findings, AC_IN_TRAITS,
          ac_message (N_ ("A Patron comes at half cost only if he is a retired character of the same side.")));
}

static void
audit_trait (const AcWorld *world, const AcCharacter *character, const AcTrait *trait, GArray *findings)
{
  switch (ac_trait_caution (world, trait))
    {
    case AC_CRIPPLING:
      if (character->build.home_defence)
        break;
      if (ac_character_is_in_play (character))
        find (findings, AC_IN_TRAITS,
              ac_message (N_ ("%s may have him transferred to the home guard or to training."), trait->name))
            ->is_advice = true;
      else
        find (findings, AC_IN_TRAITS,
              ac_message (N_ ("%s would have him invalided out of any unit but home defence."), trait->name));
      break;
    case AC_DISORDER:
      find (findings, AC_IN_TRAITS, ac_message (N_ ("%s would have him invalided out of the army."), trait->name));
      break;
    case AC_HARMS_CAREER:
      find (findings, AC_IN_TRAITS, ac_message (N_ ("%s is allowed, but may harm his career."), trait->name))
          ->is_advice = true;
      break;
    case AC_WORTHLESS:
      find (findings, AC_IN_TRAITS, ac_message (N_ ("%s gives no points in this campaign."), trait->name))->is_advice =
          true;
      break;
    default:
      break;
    }
}

static bool
is_taught (const GArray *templates, const char *skill)
{
  AC_EACH (AcTemplateSkill, entry, templates)
    if (g_ascii_strcasecmp (entry->skill, skill) == 0)
      return true;
  return false;
}

static void
audit_choices (const AcWorld *tables, const AcBuild *build, GArray *findings)
{
  g_autoptr (GArray) templates = ac_build_templates (tables, build);
  const char *specialty = NULL;

  AC_EACH (AcSkillLine, line, build->skills)
    {
      const AcSkillRow *row = ac_skill_find (tables, line->name);

      if (line->purpose == AC_FOR_STUDIES && row && !ac_skill_suits (row, AC_FOR_STUDIES))
        find_in_skills (findings, AC_FOR_STUDIES,
                        ac_message (N_ ("%s is not an academic or trade skill."), line->name));
      if (line->purpose == AC_FOR_SCHOOLS && row && !ac_skill_suits (row, AC_FOR_SCHOOLS))
        find_in_skills (findings, AC_FOR_SCHOOLS,
                        ac_message (N_ ("Specialist schools teach military skills, and %s is not one."), line->name));
      if (line->purpose != AC_FOR_SPECIALTY)
        continue;
      if (specialty && g_ascii_strcasecmp (specialty, line->name) != 0)
        find_in_skills (findings, AC_FOR_SPECIALTY, ac_message (N_ ("The specialty must be a single skill.")));
      else if (!is_taught (templates, line->name))
        find_in_skills (findings, AC_FOR_SPECIALTY,
                        ac_message (N_ ("The specialty must be a skill of his templates, and %s is not."), line->name));
      specialty = line->name;
    }
}

static void
audit_obligations (const AcBuild *build, GArray *findings)
{
  const char *const shortfalls[AC_N_PURPOSES] = {
    [AC_FOR_STUDIES] =
        ac_build_is_graduate (build) ? N_ ("An officer’s academic skills") : N_ ("An NCO’s academic or trade skills"),
    [AC_FOR_SPECIALTY] = N_ ("The extra lessons in his specialty"),
    [AC_FOR_SCHOOLS] = N_ ("His specialist schools"),
  };

  for (AcPurpose purpose = AC_FOR_STUDIES; purpose < AC_N_PURPOSES; purpose++)
    {
      double spent = ac_build_spent_on (build, purpose);
      int owed = ac_build_owed (build, purpose);
      g_autofree char *points = ac_points_text (spent);

      if (spent < owed)
        find_in_skills (
            findings, purpose,
            ac_message (N_ ("%s need %d points, and have %s."), ac_term (shortfalls[purpose]), owed, points));
    }
}

GArray *
ac_character_audit (const AcWorld *world, const AcCharacter *character)
{
  GArray *findings = ac_array_new (sizeof (AcFinding), clear_finding);
  const AcBuild *build = &character->build;
  AcPoints points = ac_build_points (world, build, character->career.character_points);
  int limit = ac_disadvantage_limit (world, character->entity.side);
  g_autofree char *spent = ac_points_text (points.spent);

  audit_service (build, findings);
  AC_EACH (AcTrait, trait, build->traits)
    {
      audit_trait (world, character, trait, findings);
      audit_patron (world, character, trait, findings);
    }
  if (limit > 0 && -points.disadvantages > limit)
    find (findings, AC_IN_TRAITS,
          ac_message (N_ ("His disadvantages come to %d points, and the referee’s limit is %d."), -points.disadvantages,
                      limit));
  audit_choices (world, build, findings);
  audit_obligations (build, findings);
  if (points.left < 0)
    find (findings, AC_IN_BUDGET, ac_message (N_ ("He has spent %s points, and has only %d."), spent, points.budget));
  return findings;
}

static bool
holds (const GArray *findings, const char *text)
{
  AC_EACH (AcFinding, finding, findings)
    if (g_str_equal (finding->text, text))
      return true;
  return false;
}

char *
ac_character_new_fault (const AcWorld *world, const AcCharacter *character, const AcCharacter *before)
{
  g_autoptr (GArray) findings = ac_character_audit (world, character);
  g_autoptr (GArray) known = before ? ac_character_audit (world, before) : NULL;

  AC_EACH (AcFinding, finding, findings)
    if (!finding->is_advice && !holds (known, finding->text))
      return g_strdup (finding->text);
  return NULL;
}
