/* Enemies at close quarters fight. */
#include "rules/core/clash.h"
#include "rules/core/core.h"
#include "rules/core/outlook.h"
#include "rules/free/staff.h"

#include <math.h>

static bool
are_enemies_within (const AcWorld *world, const AcUnit *unit, const AcUnit *other, double share)
{
  return unit->entity.side != other->entity.side && ac_unit_is_on_map (world, unit) && ac_unit_is_on_map (world, other)
         && ac_point_distance (unit->at, other->at) <= share * ac_outlook_span (world);
}

typedef struct
{
  int attacker_strength, defender_strength;
} FightFacts;

static const AcField fact_fields[] = {
  AC_INT (FightFacts, attacker_strength, N_ ("Attacker’s strength"), 0, AC_MAX_STRENGTH, .initial = 100),
  AC_INT (FightFacts, defender_strength, N_ ("Defender’s strength"), 0, AC_MAX_STRENGTH, .initial = 100),
  { NULL },
};

static void
rule_on_fight (AcRuling *ruling, const void *data, void *result)
{
  const FightFacts *facts = data;
  AcContender attacker = { facts->attacker_strength };
  AcContender defender = { facts->defender_strength };

  ac_clash_begin (ruling, ac_term (N_ ("Attacker")), attacker.strength, defender.strength);
  attacker.score = ac_clash_score (ruling);
  ac_clash_begin (ruling, ac_term (N_ ("Defender")), defender.strength, attacker.strength);
  defender.score = ac_clash_score (ruling);
  *(AcClash *) result = ac_clash_decide (ruling, attacker, defender, false);
}

const AcRulingType ac_free_fight_ruling = {
  "free.clash",
  N_ ("Rolled-off fight (house rule)"),
  N_ ("Each side rolls 2d6, and the stronger adds 1 for each half of the other’s strength by which it is stronger. The "
      "higher total wins, and the defender wins a tie. The wider the margin, the more the loser loses and the less the "
      "winner does."),
  AC_RECORD (FightFacts, fact_fields),
  AC_RECORD (AcClash, ac_clash_fields),
  rule_on_fight,
  ac_clash_verdict,
  ac_clash_bracket,
};

typedef struct
{
  AcId attacker, defender;
} FightArgs;

static const AcField fight_fields[] = {
  AC_REF (FightArgs, attacker, N_ ("Attacker"), "unit", AC_REQUIRED),
  AC_REF (FightArgs, defender, N_ ("Defender"), "unit", AC_REQUIRED),
  { NULL },
};

static AcCasualties
take_loss (AcWorld *fork, AcId id, int loss)
{
  AcUnit *unit = ac_world_edit (fork, ac_unit (fork, id));
  AcCasualties taken = { id, MIN (loss, unit->strength) };

  unit->strength -= taken.loss;
  return taken;
}

static bool
fight (AcUmpire *umpire, const void *data, GError **error)
{
  const FightArgs *args = data;
  const AcUnit *attacker = ac_unit (umpire->world, args->attacker);
  const AcUnit *defender = ac_unit (umpire->world, args->defender);
  AcClash clash;

  if (!are_enemies_within (umpire->world, attacker, defender, INFINITY))
    return ac_refuse (error, _ ("A fight needs two units of different sides, both on the map."));

  /* Unless both strengths are kept, there is nothing to compare. */
  bool measured = attacker->full_strength > 0 && defender->full_strength > 0;
  FightFacts facts = measured ? (FightFacts){ attacker->strength, defender->strength } : (FightFacts){ 0 };

  ac_log (umpire, N_ ("%s attacked %s"), attacker->name, defender->name);
  ac_rule (umpire, &ac_free_fight_ruling, (AcAbout){ args->attacker, args->defender, true }, &facts, &clash);

  AcCasualties first = take_loss (umpire->world, args->attacker, clash.attacker_loss);
  AcCasualties second = take_loss (umpire->world, args->defender, clash.defender_loss);
  bool won = clash.winner == AC_ATTACKER_WINS;
  ac_clash_conclude (umpire, won ? first : second, won ? second : first,
                     AC_FREE_SIGHT * ac_outlook_span (umpire->world));
  return true;
}

const AcCommand ac_free_fight = { "free.fight", N_ ("Roll Off a Fight"), AC_RECORD (FightArgs, fight_fields), fight };

void
ac_free_draft_contacts (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;
  g_autoptr (GHashTable) engaged = g_hash_table_new (NULL, NULL);

  /* A unit fights once a turn, so no fight here hangs on the result of another. */
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
      if (are_enemies_within (world, unit, other, AC_FREE_REACH) && !g_hash_table_contains (engaged, unit)
          && !g_hash_table_contains (engaged, other))
        {
          bool is_attacked = ac_free_has_moved (world, other) && !ac_free_has_moved (world, unit);

          *(FightArgs *) ac_drafts_add (drafts, &ac_free_fight) =
              is_attacked ? (FightArgs){ other->entity.id, unit->entity.id }
                          : (FightArgs){ unit->entity.id, other->entity.id };
          g_hash_table_add (engaged, (gpointer) unit);
          g_hash_table_add (engaged, (gpointer) other);
        }
}
