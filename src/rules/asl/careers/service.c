#include "rules/asl/careers/service.h"

#include "rules/asl/operation.h"

#define MOST_CAMPAIGN_YEARS 50
#define DICE_IF_WOUNDED 2
#define DICE_IF_ELIMINATED 4

const AcChoice ac_fate_choices[] = {
  { "unhurt", N_ ("Unhurt") },
  { "wounded", N_ ("Wounded") },
  { "eliminated", N_ ("Eliminated") },
  { "captured", N_ ("Captured") },
  { NULL },
};

AcCareer *
ac_career_edit (AcUmpire *umpire, AcId character)
{
  return &((AcCharacter *) ac_world_edit (umpire->world, ac_character (umpire->world, character)))->career;
}

char *
ac_career_tell (AcUmpire *umpire, AcId id, char *message)
{
  const AcCharacter *character = ac_character (umpire->world, id);

  ac_umpire_take_news (umpire, character->unit ? character->unit : character->entity.side, g_strdup (message));
  return message;
}

void
ac_career_move (AcUmpire *umpire, AcId character, AcStanding standing, const char *event)
{
  AcCareer *career = ac_career_edit (umpire, character);

  career->standing = standing;
  career->question = AC_NO_QUESTION;
  ac_career_enter (umpire->world, career, (AcLedgerLine){ .text = g_strdup (ac_term (event)) });
}

void
ac_career_distinguish (AcUmpire *umpire, AcAbout about, const AcDistinctionFacts *facts, AcLedgerLine line)
{
  AcDistinction earned = { 0 };

  line.note = ac_distinction_grounds (facts);
  if (line.note)
    ac_rule (umpire, &ac_distinction_ruling, about, facts, &earned);
  line.distinction = earned.points;

  AcCareer *career = ac_career_edit (umpire, about.subject);
  ac_career_enter (umpire->world, career, line);
  if (earned.points)
    ac_career_detail (umpire, about.subject, N_ ("%s: %+d Distinction, making %d."),
                      ac_character (umpire->world, about.subject)->name, earned.points, ac_career_distinction (career));
}

static AcCareer *
go_into_action (AcUmpire *umpire, AcId character)
{
  AcCareer *career = ac_career_edit (umpire, character);

  career->exerted = career->took_part = true;
  return career;
}

void
ac_career_after_battle (AcUmpire *umpire, AcId character, const AcBattleService *service)
{
  const AcCharacter *before = ac_character (umpire->world, character);
  AcAbout about = { character, service->part };
  bool survived = service->fate <= AC_WOUNDED;

  /* While a battle waits for the table, he may be lost in another. */
  if (!before || ac_career_is_over (&before->career))
    return;

  AcCareer *career = go_into_action (umpire, character);
  ac_career_distinguish (
      umpire, about,
      &(AcDistinctionFacts){ survived, service->commander, service->objectives_met, service->light_losses,
                             service->inflicted_more },
      (AcLedgerLine){ .kind = AC_LEDGER_BATTLE,
                      .text = g_strdup (service->title),
                      .character_points = survived ? ac_career_value (umpire->world, AC_POINTS_A_BATTLE) : 0 });
  if (service->fate == AC_CAPTURED)
    {
      ac_career_move (umpire, character, AC_PRISONER, N_ ("Taken prisoner"));
      ac_career_detail (umpire, character, N_ ("%s is a prisoner."), before->name);
    }
  else if (service->fate == AC_WOUNDED && ac_career_wound (umpire, about, DICE_IF_WOUNDED))
    career->question = career->standing == AC_SERVING ? AC_STAY_OR_GO : career->question;
  else if (service->fate == AC_ELIMINATED && ac_career_wound (umpire, about, DICE_IF_ELIMINATED))
    {
      career->standing = AC_EVACUATED;
      career->question = AC_TREATMENT;
    }
}

void
ac_career_after_recon (AcUmpire *umpire, AcId character, AcRecon outcome, bool operational)
{
  if (!ac_character (umpire->world, character) || outcome == AC_RECON_NOT_TRIED)
    return;

  AcCareer *career = go_into_action (umpire, character);
  if (outcome == AC_RECON_LOST)
    career->question = AC_SCOUT_FATE;
  if ((outcome != AC_RECON_SUCCESS && outcome != AC_RECON_CRITICAL) || (operational && career->scouted))
    return;
  career->scouted |= operational;
  ac_career_distinguish (umpire, (AcAbout){ character },
                         &(AcDistinctionFacts){ .operational_recon = operational,
                                                .tactical_recon = !operational,
                                                .prisoner = outcome == AC_RECON_CRITICAL },
                         (AcLedgerLine){ .kind = AC_LEDGER_AWARD, .text = g_strdup (ac_term (N_ ("Reconnaissance"))) });
}

bool
ac_career_bring_up (AcUmpire *umpire, AcId unit)
{
  AC_EACH_ENTITY (AcCharacter, character, umpire->world, &ac_character_kind)
    if (character->unit == unit && character->career.standing == AC_ON_HIS_WAY)
      {
        const char *element = ac_unit (umpire->world, unit)->name;
        AcCareer *career = ac_career_edit (umpire, character->entity.id);

        career->standing = AC_SERVING;
        ac_career_enter (umpire->world, career, (AcLedgerLine){ .text = ac_message (N_ ("Joined %s"), element) });
        ac_career_detail (umpire, character->entity.id, N_ ("%s joins %s."), character->name, element);
        return true;
      }
  return false;
}

static void
complete_operation (AcUmpire *umpire, AcId character)
{
  AcCareer *career = ac_career_edit (umpire, character);

  career->operations++;
  ac_career_enter (umpire->world, career,
                   (AcLedgerLine){ .kind = AC_LEDGER_AWARD,
                                   .text = ac_message (N_ ("Completed operation %d"), career->operations),
                                   .character_points = ac_career_value (umpire->world, AC_POINTS_AN_OPERATION) });
}

/* Years at war improve his counter, but bring no character points. */
static void
serve (AcUmpire *umpire, AcId id, int days)
{
  AcCharacter *character = ac_world_edit (umpire->world, ac_character (umpire->world, id));

  days += character->career.days_served;
  character->build.campaign_years = MIN (character->build.campaign_years + days / AC_DAYS_A_YEAR, MOST_CAMPAIGN_YEARS);
  character->career.days_served = days % AC_DAYS_A_YEAR;
}

void
ac_careers_end_operation (AcUmpire *umpire, int days_of_rest)
{
  AC_EACH_ENTITY (AcCharacter, character, umpire->world, &ac_character_kind)
    {
      AcId id = character->entity.id;
      AcCareer *career = ac_career_edit (umpire, id);

      if (!ac_career_is_over (career) && (career->standing == AC_SERVING || career->took_part))
        complete_operation (umpire, id);
      if (!ac_career_is_over (career))
        serve (umpire, id, MAX (0, ac_operation_day (umpire->world) + days_of_rest));
      career->exerted = career->took_part = career->scouted = false;
      ac_career_rest (umpire, id, days_of_rest);
    }
}
