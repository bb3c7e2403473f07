/* Figures who fall, and what that does to the nerve of the rest. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/fire.h"
#include "rules/stargrunt/troop-fields.h"

void
ac_sg_lose_figure (AcUmpire *umpire, AcId unit, AcSgFate fate, bool leader, AcSgLosses *losses)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);

  if (fate == AC_SG_UNHURT || troops->figures == 0)
    return;
  if (leader && ac_sg_has_spotter (troops))
    {
      troops->quality = troops->spotter_quality;
      troops->sensor_die = troops->spotter_sensor_die;
      ac_sg_note (umpire, unit, N_ ("The spotter of %s took up the rifle"), ac_sg_name (umpire->world, unit));
    }
  troops->figures--;
  troops->dead = MIN (troops->dead + (fate == AC_SG_DEAD), AC_SG_MAX_FALLEN);
  troops->wounded = MIN (troops->wounded + (fate == AC_SG_WOUNDED), AC_SG_MAX_FALLEN);
  troops->untreated = MIN (troops->untreated + (fate == AC_SG_WOUNDED), troops->wounded);
  losses->dead += fate == AC_SG_DEAD;
  losses->wounded += fate == AC_SG_WOUNDED;
  losses->leader_hit |= leader;
}

void
ac_sg_hit_figure (AcUmpire *umpire, AcId unit, AcSgMultiple impact, int cover, AcSgVictim victim, AcSgLosses *losses)
{
  const AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);
  bool at_random = victim == AC_SG_ANY_FIGURE && !losses->leader_hit;
  AcSgWoundFacts facts = { impact.die,
                           impact.times,
                           troops->armour_die,
                           cover,
                           at_random ? troops->figures : 1,
                           ac_sg_options (umpire->world)->summed_dice };
  AcSgWound wound;

  if (troops->figures == 0)
    return;
  ac_rule (umpire, &ac_sg_wound_ruling, ac_sg_about (umpire, unit), &facts, &wound);
  ac_sg_lose_figure (umpire, unit, wound.fate, at_random ? wound.figure == 1 : victim == AC_SG_THE_LEADER, losses);
}

void
ac_sg_report_losses (AcUmpire *umpire, AcId unit, const AcSgLosses *losses)
{
  const char *name = ac_sg_name (umpire->world, unit);
  int count = losses->dead + losses->wounded;

  if (count == 0)
    return;

  g_autofree char *dead = ac_message_count (AC_PLURAL ("%d dead", "%d dead"), losses->dead);
  g_autofree char *wounded = ac_message_count (AC_PLURAL ("%d wounded", "%d wounded"), losses->wounded);
  g_autofree char *fallen = losses->dead && losses->wounded ? ac_message (N_ ("%s and %s"), dead, wounded)
                                                            : g_strdup (losses->dead ? dead : wounded);
  ac_sg_note (umpire, unit,
              losses->leader_hit ? N_ ("%s took casualties, including its leader: %s") : N_ ("%s took casualties: %s"),
              name, fallen);
  if (ac_sg_troops (umpire->world, unit)->figures == 0)
    ac_sg_note (umpire, unit, N_ ("%s has nobody left to fight"), name);
}

AcSgUnderFireFacts
ac_sg_ordeal (const AcSgTroops *troops, const AcSgLosses *losses)
{
  return (AcSgUnderFireFacts){ .quality = troops->quality,
                               .leadership = troops->leadership,
                               .confidence = troops->confidence,
                               .lone = ac_sg_is_lone (troops),
                               .motivation = troops->motivation,
                               .first_suppression = losses->first_suppression,
                               .casualties = losses->wounded + losses->dead,
                               .survivors = troops->figures,
                               .leader_hit = losses->leader_hit,
                               .bombarded = losses->bombarded,
                               .untreated = troops->untreated };
}

/* Applies a confidence test's result, and tells those who command the unit if it failed. True if it held. */
static bool
take_nerve (AcUmpire *umpire, AcId unit, AcSgNerve nerve)
{
  const AcSgTroops *troops = ac_sg_troops (umpire->world, unit);
  const char *name = ac_sg_name (umpire->world, unit);
  bool lone = ac_sg_is_lone (troops);
  bool fell = !lone && nerve.confidence > troops->confidence;

  ac_sg_apply_nerve (umpire, unit, nerve);
  if (fell)
    ac_sg_note (umpire, unit, N_ ("%s is now %s"), name, ac_choice_term (ac_sg_confidence_choices, nerve.confidence));
  else if (lone && nerve.levels_lost)
    ac_sg_note (umpire, unit, nerve.levels_lost > 1 ? N_ ("%s panicked") : N_ ("%s took a suppression marker"), name);

  /* An overrule may have changed either figure, and routed troops have no level left to lose. */
  return lone || nerve.confidence == AC_SG_ROUTED ? !fell && nerve.levels_lost == 0 : !fell;
}

bool
ac_sg_test_confidence (AcUmpire *umpire, AcId unit, int threat)
{
  const AcSgTroops *troops = ac_sg_troops (umpire->world, unit);
  AcSgConfidenceFacts facts = { troops->quality, troops->leadership, troops->confidence, MIN (threat, AC_SG_MAX_THREAT),
                                ac_sg_is_lone (troops) };
  AcSgNerve nerve;

  ac_rule (umpire, &ac_sg_confidence_ruling, ac_sg_about (umpire, unit), &facts, &nerve);
  return take_nerve (umpire, unit, nerve);
}

bool
ac_sg_stand_firm (AcUmpire *umpire, AcId unit, AcSgMenace menace, int threat)
{
  const AcWorld *world = umpire->world;
  const AcSgTroops *troops = ac_sg_troops (world, unit);
  AcSgStandFacts facts = { troops->quality,
                           troops->leadership,
                           troops->confidence,
                           menace,
                           MIN (threat, AC_SG_MAX_THREAT),
                           ac_sg_works (world, troops) != AC_SG_NO_WORKS,
                           troops->in_position,
                           ac_sg_options (world)->floor_on_total,
                           ac_sg_is_lone (troops) };
  AcSgNerve nerve;

  ac_rule (umpire, &ac_sg_stand_ruling, ac_sg_about (umpire, unit), &facts, &nerve);
  return take_nerve (umpire, unit, nerve);
}

void
ac_sg_count_cost (AcUmpire *umpire, AcId unit, const AcSgLosses *losses)
{
  AcSgUnderFireFacts facts = ac_sg_ordeal (ac_sg_troops (umpire->world, unit), losses);
  AcSgNerve nerve;

  ac_sg_report_losses (umpire, unit, losses);
  if (facts.survivors == 0 || ac_sg_threat (&facts) == AC_SG_NO_TEST)
    return;
  ac_rule (umpire, &ac_sg_under_fire_ruling, ac_sg_about (umpire, unit), &facts, &nerve);
  take_nerve (umpire, unit, nerve);
}
