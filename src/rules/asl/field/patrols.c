/* The patrols before a battle, and the report of the enemy that each side then has. */
#include "rules/asl/army.h"
#include "rules/asl/field/players.h"
#include "rules/asl/field/scouting.h"

static const AcField patrol_fields[] = {
  AC_CHOICE (AcPatrolArgs, attacker, N_ ("Attacker’s patrol"), ac_recon_or_roll_choices),
  AC_LIST (AcPatrolArgs, attacker_scouts, N_ ("Attacker’s scouts"), &ac_scout_item),
  AC_CHOICE (AcPatrolArgs, defender, N_ ("Defender’s patrol"), ac_recon_or_roll_choices),
  AC_LIST (AcPatrolArgs, defender_scouts, N_ ("Defender’s scouts"), &ac_scout_item),
  { NULL },
};

static AcRecon
suggest_patrol (const AcWorld *world, AcId id, GArray *scouts)
{
  const AcPart *part = ac_part (world, id);

  return ac_suggest_scout (world, part->entity.side, part, scouts) || ac_commander_is_unbuilt_pc (world, part->unit)
             ? AC_RECON_ROLL
             : AC_RECON_NOT_TRIED;
}

static void
suggest_patrols (const AcWorld *world, void *data)
{
  AcPatrolArgs *args = data;
  const AcBattle *battle = ac_open_battle (world);

  if (!battle)
    return;
  args->attacker = suggest_patrol (world, battle->attacker, args->attacker_scouts);
  args->defender = suggest_patrol (world, battle->defender, args->defender_scouts);
}

/* What the referee has already written into the sighting stands. */
static void
report_enemy (AcUmpire *umpire, AcPart *part, const AcPart *enemy, AcAbout about)
{
  if (part->known_enemy_bpv > 0)
    return;

  g_autoptr (GArray) seen = ac_part_as_seen (umpire->world, enemy);
  AcEnemyReport report = ac_report_enemy (umpire, part->entity.side, about, seen);
  g_autofree char *estimate = report.text;
  g_autofree char *words = ac_has_text (part->enemy_report) ? g_strdup (part->enemy_report) : NULL;

  part->known_enemy_bpv = report.strength;
  ac_take_text (&part->enemy_report, words ? ac_message (N_ ("%s, %s"), words, estimate) : g_strdup (estimate));
  AC_EACH_ENTITY (AcReport, sighting, umpire->world, &ac_report_kind)
    if (sighting->entity.side == part->entity.side && ac_point_equal (sighting->at, part->enemy_at))
      {
        g_autofree char *figure = ac_message (N_ ("about %d BPV"), report.strength);
        char *text = words && ac_has_text (sighting->text) ? ac_message (N_ ("%s, %s"), sighting->text, figure)
                                                           : g_strdup (figure);

        ac_take_text (&((AcReport *) ac_world_edit (umpire->world, sighting))->text, text);
      }
}

static bool
patrol (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role, const AcPatrolArgs *args, GError **error)
{
  AcPart *part = e->part[role];
  const AcPart *enemy = e->part[!role];
  AcMission mission = { role == AC_ATTACKER ? args->attacker : args->defender,
                        role == AC_ATTACKER ? args->attacker_scouts : args->defender_scouts,
                        { part->troops.stealth, part->troops.iq, enemy->troops.fieldcraft },
                        ac_engagement_about (e, role),
                        enemy->entity.side,
                        part,
                        part->entity.side };

  if (!ac_run_mission (umpire, &mission, &part->patrol, error))
    return false;
  if (part->patrol != AC_RECON_NOT_TRIED)
    ac_tell (umpire, part->unit, N_ ("Patrol from %s: %s"), part->name,
             ac_choice_term (ac_recon_choices, part->patrol));
  report_enemy (umpire, part, enemy, mission.about);
  ac_tell (umpire, part->unit, N_ ("%s faces %s"), part->name, part->enemy_report);
  return true;
}

static bool
send_patrols (AcUmpire *umpire, const void *args, GError **error)
{
  AcEngagement e;

  if (!ac_engage (umpire, AC_BATTLE_PATROLS, &e, error) || !patrol (umpire, &e, AC_ATTACKER, args, error)
      || !patrol (umpire, &e, AC_DEFENDER, args, error))
    return false;
  ac_log (umpire, N_ ("Patrols and reports at %s"), e.scenario->where);
  return true;
}

const AcCommand ac_asl_patrol = { "asl.patrol", N_ ("Send Patrols"), AC_RECORD (AcPatrolArgs, patrol_fields),
                                  send_patrols, suggest_patrols };
