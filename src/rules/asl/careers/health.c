/* A character's wounds, and how they heal. */
#include "rules/asl/battle.h"
#include "rules/asl/careers/service.h"
#include "rules/gurps/recovery.h"

int
ac_career_hit_points (const AcCharacter *character)
{
  return character->build.ht - character->career.injury;
}

void
ac_career_set_injury (AcUmpire *umpire, AcId character, int injury)
{
  int ht = ac_character (umpire->world, character)->build.ht;
  AcCareer *career = ac_career_edit (umpire, character);

  career->injury = CLAMP (injury, 0, AC_MAX_INJURY);
  career->crippled &= career->injury > 0;
  career->disabled = career->crippled
                     || (career->injury > 0 && ht - career->injury <= ac_career_value (umpire->world, AC_DISABLED_AT));
}

static bool
lives_through (AcUmpire *umpire, AcAbout about, int ht, const AcWound *wound)
{
  AcDeathRoll roll = { !wound->dead };

  for (int i = 0; i < wound->death_rolls && roll.lives; i++)
    ac_rule (umpire, &ac_death_roll_ruling, about, &(AcDeathRollFacts){ ht }, &roll);
  return roll.lives;
}

bool
ac_career_wound (AcUmpire *umpire, AcAbout about, int dice)
{
  const AcCharacter *character = ac_character (umpire->world, about.subject);
  AcWoundFacts facts = { character->build.ht, character->career.injury, dice };
  AcHealing aid = { 0 };
  AcWound wound;

  ac_rule (umpire, &ac_wound_ruling, about, &facts, &wound);

  bool lives = lives_through (umpire, about, facts.ht, &wound);

  /* A limb recovers with the last hit point, and a bandage must not mend it. */
  int treatable = wound.loss - wound.crippled;
  if (lives && treatable > 0)
    ac_rule (umpire, &ac_first_aid_ruling, about, &(AcFirstAidFacts){ treatable }, &aid);

  AcCareer *career = ac_career_edit (umpire, about.subject);
  g_autofree char *text = ac_wound_text (&wound);
  career->crippled |= wound.crippled;
  ac_career_set_injury (umpire, about.subject, facts.injury + wound.loss - aid.restored);
  ac_career_enter (
      umpire->world, career,
      (AcLedgerLine){ .kind = AC_LEDGER_WOUND,
                      .text = ac_message (N_ ("Wounded. %s"), text),
                      .note = aid.restored ? ac_message (N_ ("First aid restored %d"), aid.restored) : NULL });
  if (lives)
    ac_career_detail (umpire, about.subject, N_ ("%s is wounded. %s. After first aid his hit points are %d of %d."),
                      character->name, text, facts.ht - career->injury, facts.ht);
  else
    {
      ac_career_detail (umpire, about.subject, N_ ("%s is dead. %s."), character->name, text);
      ac_career_move (umpire, about.subject, AC_DEAD, N_ ("Killed in action"));
    }
  return lives;
}

void
ac_career_rest (AcUmpire *umpire, AcId id, int days)
{
  const AcCharacter *character = ac_character (umpire->world, id);
  bool in_hospital = character->career.standing == AC_EVACUATED;
  AcRestFacts facts = { character->build.ht, character->career.injury, MIN (days, AC_MAX_DAYS_OF_REST),
                        in_hospital ? ac_career_value (umpire->world, AC_HOSPITAL_CARE) : 0 };
  AcHealing healing = { 0 };

  if (character->career.standing >= AC_DEAD || character->career.question == AC_TREATMENT)
    return;
  if (facts.injury > 0 && days > 0)
    ac_rule (umpire, &ac_rest_ruling, (AcAbout){ id }, &facts, &healing);

  int injury = MAX (0, facts.injury - healing.restored);
  if (healing.restored > 0)
    {
      ac_career_set_injury (umpire, id, injury);
      ac_career_detail (umpire, id, N_ ("%s mends: his hit points are %d of %d."), character->name, facts.ht - injury,
                        facts.ht)
          ->aside = true;
    }
  if (in_hospital && injury == 0)
    {
      ac_career_move (umpire, id, AC_ON_HIS_WAY, N_ ("Discharged from hospital"));
      ac_career_detail (umpire, id, N_ ("%s leaves hospital for his element."), character->name);
    }
}

/* His element has marched in the last day, or is in a battle that is still on the table. */
static bool
is_on_duty (const AcWorld *world, const AcCharacter *character)
{
  const AcUnit *unit = character->career.standing == AC_SERVING ? ac_unit (world, character->unit) : NULL;
  guint steps = unit ? ac_length (unit->trail) : 0;

  return (unit && ac_unit_is_engaged (world, character->unit))
         || (steps > 1
             && g_array_index (unit->trail, AcFootprint, steps - 1).time > ac_campaign (world)->time - AC_DAY);
}

void
ac_careers_pass_night (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcCharacter, character, umpire->world, &ac_character_kind)
    if (character->career.exerted)
      ac_career_edit (umpire, character->entity.id)->exerted = false;
    else if (!is_on_duty (umpire->world, character))
      ac_career_rest (umpire, character->entity.id, 1);
}
