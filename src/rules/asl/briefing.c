/* The day's intelligence, and reports of the enemy's strength. */
#include "rules/asl/army.h"
#include "rules/asl/element.h"
#include "rules/asl/field/players.h"
#include "rules/asl/field/scouting.h"
#include "rules/asl/operation.h"
#include "rules/gurps/gurps.h"

static char *
vehicle_types (const GArray *force)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  AC_EACH (AcPiece, piece, force)
    if (piece->type == AC_PIECE_VEHICLE && !g_ptr_array_find_with_equal_func (names, piece->name, g_str_equal, NULL))
      g_ptr_array_add (names, piece->name);
  return g_strjoinv (", ", (char **) names->pdata);
}

AcEnemyReport
ac_report_enemy (AcUmpire *umpire, AcId side, AcAbout about, const GArray *force)
{
  AcIntelligence known = ac_army (umpire->world, side)->intelligence;
  AcForceTotals truth = ac_force_totals (force);
  AcEstimate told;

  ac_rule (umpire, &ac_estimate_ruling, about, &(AcEstimateFacts){ truth.bpv, truth.vehicles, known.accuracy }, &told);

  /* Going by the accuracy means that overruling it is enough. */
  AcVehicleNews news =
      ((const AcAccuracyRow *) ac_table_row (umpire->world, &ac_accuracy_table, known.accuracy))->vehicles;
  g_autofree char *types = vehicle_types (force);
  g_autofree char *vehicles = ac_message_count (AC_PLURAL ("%d vehicle", "%d vehicles"), told.vehicles);
  AcEnemyReport report = { told.strength };

  if (news == AC_VEHICLES_UNKNOWN)
    report.text = ac_message (N_ ("about %d BPV"), told.strength);
  else if (told.vehicles == 0)
    report.text = ac_message (N_ ("about %d BPV, with no vehicles"), told.strength);
  else if (news == AC_VEHICLES_PRESENCE || !*types)
    report.text = ac_message (N_ ("about %d BPV, with vehicles"), told.strength);
  else
    report.text = ac_message (N_ ("about %d BPV, with some %s (%s)"), told.strength, vehicles, types);
  return report;
}

static void
brief (AcUmpire *umpire, AcArmy *army)
{
  AcId side = army->entity.side;
  g_autoptr (GArray) enemy = g_array_new (FALSE, FALSE, sizeof (AcPiece));

  AC_EACH_ENTITY (AcElement, element, umpire->world, &ac_element_kind)
    if (element->entity.side != side)
      g_array_append_vals (enemy, element->troops.force->data, element->troops.force->len);

  int truth = ac_force_totals (enemy).bpv;
  AcEnemyReport report = ac_report_enemy (umpire, side, (AcAbout){ side }, enemy);

  army->believed_percent = truth > 0 ? (int) MIN ((gint64) report.strength * 100 / truth, 10000) : 100;
  army->briefed_turn = ac_campaign (umpire->world)->turn;
  ac_tell (umpire, side, N_ ("Intelligence puts the enemy’s whole force at %s"), report.text);
  g_free (report.text);
}

/* clang-format off */
#define SCOUTING \
  AC_CHOICE (AcGatherArgs, recon, N_ ("Reconnaissance"), ac_recon_or_roll_choices), \
  AC_LIST (AcGatherArgs, scouts, N_ ("Scouts"), &ac_scout_item), \
  AC_INT (AcGatherArgs, stealth, N_ ("Scout’s Stealth"), 1, AC_MAX_SKILL, .initial = 10, .only_if = "recon=roll"), \
  AC_INT (AcGatherArgs, iq, N_ ("Scout’s IQ"), 1, AC_MAX_SKILL, .initial = 10, .only_if = "recon=roll"), \
  AC_CHOICE (AcGatherArgs, enemy, N_ ("The enemy is"), ac_fieldcraft_choices, .only_if = "recon=roll"), \
  AC_INT (AcGatherArgs, recon_modifier, N_ ("Scouts’ modifier"), -20, 20, .only_if = "recon=roll"), \
  AC_INT (AcGatherArgs, modifier, N_ ("Strategy modifier"), -20, 20, .help = N_ ("Terrain, home country…"))
/* clang-format on */

static const AcField gather_fields[] = {
  AC_REF (AcGatherArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  SCOUTING,
  { NULL },
};

/* What most of the enemy's elements are. */
static AcFieldcraft
enemy_fieldcraft (const AcWorld *world, AcId side)
{
  int counts[AC_STEALTHY + 1] = { 0 };
  int all = 0;

  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (element->entity.side != side)
      {
        counts[element->troops.fieldcraft]++;
        all++;
      }
  return 2 * counts[AC_LAX] > all ? AC_LAX : 2 * counts[AC_STEALTHY] > all ? AC_STEALTHY : AC_FIELDCRAFT_NORMAL;
}

static void
suggest_scout (const AcWorld *world, void *data)
{
  AcGatherArgs *args = data;

  args->enemy = enemy_fieldcraft (world, args->side);
  if (ac_suggest_scout (world, args->side, NULL, args->scouts))
    args->recon = AC_RECON_ROLL;
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (element->entity.side == args->side && ac_commander_is_unbuilt_pc (world, element->unit))
      {
        args->recon = AC_RECON_ROLL;
        args->stealth = element->troops.stealth;
        args->iq = element->troops.iq;
        return;
      }
}

static AcId
enemy_of (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcEntity, other, world, &ac_side_kind)
    if (other->id != side)
      return other->id;
  return AC_NO_ID;
}

static bool
gather (AcUmpire *umpire, const void *data, GError **error)
{
  const AcGatherArgs *args = data;
  AcArmy *army = ac_world_edit (umpire->world, ac_army (umpire->world, args->side));
  AcAbout about = { args->side };
  AcMission mission = { args->recon,
                        args->scouts,
                        { args->stealth, args->iq, args->enemy, args->recon_modifier },
                        about,
                        enemy_of (umpire->world, args->side),
                        .side = args->side };
  AcReconResult recon;

  if (!ac_run_mission (umpire, &mission, &recon.outcome, error))
    return false;
  if (recon.outcome != AC_RECON_NOT_TRIED)
    ac_tell (umpire, args->side, N_ ("Reconnaissance: %s"), ac_choice_term (ac_recon_choices, recon.outcome));
  ac_rule (umpire, &ac_intelligence_ruling, about,
           &(AcIntelligenceFacts){ army->strategy, recon.outcome, args->modifier }, &army->intelligence);
  brief (umpire, army);
  ac_log (umpire, N_ ("Intelligence for %s: %s"), ac_side_name (umpire->world, args->side),
          ac_choice_term (ac_accuracy_choices, army->intelligence.accuracy));
  return true;
}

const AcCommand ac_asl_gather_intelligence = { "asl.gather-intelligence", N_ ("Gather Intelligence"),
                                               AC_RECORD (AcGatherArgs, gather_fields), gather, suggest_scout };

static bool
update (AcUmpire *umpire, const void *args, GError **error)
{
  int turn = ac_campaign (umpire->world)->turn;
  bool any = false;

  AC_EACH_ENTITY (AcArmy, old, umpire->world, &ac_army_kind)
    {
      if (old->briefed_turn == 0 || old->briefed_turn == turn)
        continue;

      AcArmy *army = ac_world_edit (umpire->world, old);
      if (army->fought_turn >= army->briefed_turn)
        army->intelligence = ac_intelligence_improve (umpire->world, army->intelligence);
      brief (umpire, army);
      any = true;
    }
  ac_log (umpire, N_ ("Intelligence was brought up to date"));
  return any || ac_refuse (error, _ ("No side’s intelligence is out of date."));
}

const AcCommand ac_asl_update_intelligence = { "asl.update-intelligence", N_ ("Update Intelligence"), .run = update };

static const AcField morning_fields[] = {
  AC_REF (AcGatherArgs, side, N_ ("Side"), "side", .unlisted = true,
          .help = N_ ("The side that the other fields are for, on an operation’s first day")),
  SCOUTING,
  { NULL },
};

AcId
ac_side_that_may_scout (const AcWorld *world)
{
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (army->briefed_turn == 0 && ac_side_has_pcs (world, army->entity.side))
      return army->entity.side;
  return AC_NO_ID;
}

static void
suggest_morning (const AcWorld *world, void *data)
{
  AcGatherArgs *args = data;

  if (!args->side)
    args->side = ac_side_that_may_scout (world);
  if (args->side)
    suggest_scout (world, args);
}

static bool
gather_without_scouts (AcUmpire *umpire, AcId side, GError **error)
{
  ac_autoboxed AcGatherArgs *args = ac_boxed_new (&ac_asl_gather_intelligence.args);

  args->side = side;
  args->recon = AC_RECON_NOT_TRIED;
  return ac_umpire_give (umpire, &ac_asl_gather_intelligence, args, error);
}

/* A second side with players' characters is left out, since it has scouts of its own to choose. */
static bool
begin_day (AcUmpire *umpire, const void *data, GError **error)
{
  const AcGatherArgs *args = data;
  AcWorld *world = umpire->world;
  int turn = ac_campaign (world)->turn;
  bool stale = false;

  if (ac_weather_is_known (world))
    return ac_refuse (error, _ ("The day has begun already."));
  if (!args->side && (args->recon != AC_RECON_NOT_TRIED || ac_length (args->scouts) > 0 || args->modifier != 0))
    return ac_refuse (error, _ ("Name the side that the scouts or the modifier are for."));
  if (args->side && ac_army (world, args->side)->briefed_turn > 0)
    return ac_refuse (error, _ ("%s has had its intelligence for this operation."), ac_side_name (world, args->side));
  if (!ac_umpire_give (umpire, &ac_asl_roll_weather, NULL, error)
      || (args->side && !ac_umpire_give (umpire, &ac_asl_gather_intelligence, args, error)))
    return false;
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    {
      stale |= army->briefed_turn > 0 && army->briefed_turn != turn;
      if (army->briefed_turn == 0 && !ac_side_has_pcs (world, army->entity.side)
          && !gather_without_scouts (umpire, army->entity.side, error))
        return false;
    }
  if (stale && !ac_umpire_give (umpire, &ac_asl_update_intelligence, NULL, error))
    return false;
  ac_log (umpire, N_ ("Weather and intelligence for day %d"), turn);
  return true;
}

const AcCommand ac_asl_begin_day = { "asl.begin-day", N_ ("Begin the Day"), AC_RECORD (AcGatherArgs, morning_fields),
                                     begin_day, suggest_morning };
