#include "rules/core/clash.h"

#include "rules/core/core.h"
#include "rules/core/outlook.h"

#define MOST_FOR_STRENGTH 6
#define DESTROYED_BELOW_PERCENT 25

static const AcChoice winner_choices[] = { { "attacker", N_ ("Attacker") }, { "defender", N_ ("Defender") }, { NULL } };

const AcField ac_clash_fields[] = {
  AC_CHOICE (AcClash, winner, N_ ("Winner"), winner_choices),
  AC_INT (AcClash, attacker_loss, N_ ("Attacker’s loss"), 0, AC_MAX_STRENGTH),
  AC_INT (AcClash, defender_loss, N_ ("Defender’s loss"), 0, AC_MAX_STRENGTH),
  { NULL },
};

void
ac_clash_begin (AcRuling *ruling, const char *heading, int own_strength, int enemy_strength)
{
  /* One for each half of the enemy's strength by which it is the stronger. */
  int bonus = 2 * (own_strength - enemy_strength) / MAX (enemy_strength, 1);

  ac_test_begin (ruling, heading);
  ac_test_show (ruling, N_ ("Strength"), "%d", own_strength);
  ac_test_add_if (ruling, bonus > 0, N_ ("Greater strength"), MIN (bonus, MOST_FOR_STRENGTH));
}

int
ac_clash_score (AcRuling *ruling)
{
  int score = ac_test_total (ruling);

  score += ac_test_roll (ruling, 2, 6);
  ac_test_note (ruling, N_ ("Total %d"), score);
  return score;
}

/* Rounded up, so that no fight is free. */
static int
share_of (int strength, int percent, bool light)
{
  int whole = light ? 200 : 100;

  return (int) (((gint64) strength * percent + whole - 1) / whole);
}

AcClash
ac_clash_decide (AcRuling *ruling, AcContender attacker, AcContender defender, bool light)
{
  bool attacker_wins = attacker.score > defender.score;
  int margin = abs (attacker.score - defender.score);
  int loser_percent = MIN (20 + 5 * margin, 100);
  int winner_percent = MAX (15 - 2 * margin, 5);

  /* A small force cannot do much harm to a large one, even by beating it. */
  int winner_strength = attacker_wins ? attacker.strength : defender.strength;
  int loser_strength = attacker_wins ? defender.strength : attacker.strength;
  int smaller = MIN (winner_strength, loser_strength);
  int winner_loss = share_of (smaller, winner_percent, light);
  int loser_loss = share_of (smaller, loser_percent, light);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Smaller force"), "%d", smaller);
  if (light)
    ac_test_show (ruling, N_ ("Light fighting"), N_ ("half losses"));
  ac_test_note (ruling, N_ ("Won by %d: the loser loses %d%% of that, and the winner %d%%"), margin, loser_percent,
                winner_percent);
  return attacker_wins ? (AcClash){ AC_ATTACKER_WINS, winner_loss, loser_loss }
                       : (AcClash){ AC_DEFENDER_WINS, loser_loss, winner_loss };
}

char *
ac_clash_verdict (const void *facts, const void *result)
{
  const AcClash *clash = result;

  if (clash->attacker_loss == 0 && clash->defender_loss == 0)
    return ac_clash_bracket (facts, result);
  return clash->winner == AC_ATTACKER_WINS ? ac_message (N_ ("The attacker wins, losing %d to the defender’s %d"),
                                                         clash->attacker_loss, clash->defender_loss)
                                           : ac_message (N_ ("The defender wins, losing %d to the attacker’s %d"),
                                                         clash->defender_loss, clash->attacker_loss);
}

char *
ac_clash_bracket (const void *facts, const void *result)
{
  return ((const AcClash *) result)->winner == AC_ATTACKER_WINS ? ac_message (N_ ("The attacker wins"))
                                                                : ac_message (N_ ("The defender wins"));
}

static void
fall_back (AcUmpire *umpire, AcCasualties loser, AcPoint refuge)
{
  const char *name = ac_unit (umpire->world, loser.unit)->name;

  if (!ac_point_is_set (refuge))
    {
      ac_umpire_take_shared_detail (
          umpire, loser.unit, ac_message (N_ ("%s was beaten and driven off the map, losing %d"), name, loser.loss));
      ac_unit_take_off_map (umpire->world, loser.unit);
      return;
    }

  g_autofree char *where = ac_whereabouts (umpire->world, refuge);
  ac_umpire_take_shared_detail (
      umpire, loser.unit, ac_message (N_ ("%s was beaten and fell back to %s, losing %d"), name, where, loser.loss));
  ac_unit_step (umpire, loser.unit, refuge, ac_campaign (umpire->world)->time);
}

bool
ac_clash_conclude (AcUmpire *umpire, AcCasualties winner, AcCasualties loser, double clearance)
{
  const AcUnit *victor = ac_unit (umpire->world, winner.unit);
  AcUnit *beaten = ac_world_edit (umpire->world, ac_unit (umpire->world, loser.unit));
  int left = ac_unit_strength_percent (beaten);
  bool destroyed = left >= 0 && left < DESTROYED_BELOW_PERCENT;

  ac_forget_sightings_at (umpire->world, victor->entity.side, beaten);
  if (destroyed)
    {
      ac_umpire_take_shared_detail (umpire, winner.unit,
                                    ac_message (N_ ("%s destroyed its enemy, losing %d"), victor->name, winner.loss));
      ac_umpire_take_shared_detail (umpire, loser.unit, ac_message (N_ ("%s was destroyed"), beaten->name));
      beaten->strength = 0;
      ac_unit_take_off_map (umpire->world, loser.unit);
      return true;
    }
  ac_umpire_take_shared_detail (umpire, winner.unit,
                                ac_message (N_ ("%s drove its enemy back, losing %d"), victor->name, winner.loss));
  fall_back (umpire, loser, ac_outlook_refuge (umpire->world, beaten->at, victor->at, clearance));
  return false;
}
