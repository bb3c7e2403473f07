/* Each side's budgets: attachments and fortification points. */
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/operation.h"
#include "rules/asl/purchases/prices.h"

static void
attach (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role)
{
  AcPart *part = e->part[role];
  AcAttachmentFacts facts = {
    .posture = part->posture,
    .own_bpv = ac_force_totals (part->troops.force).bpv,
    .enemy_bpv = part->known_enemy_bpv,
    .offensive_percent = ac_army (umpire->world, part->entity.side)->offensive_percent,
    .no_heroics = part->troops.player && !ac_operation (umpire->world)->heroic_actions,
  };

  ac_rule (umpire, &ac_attachment_ruling, ac_engagement_about (e, role), &facts, &part->attachment);
}

/* Each element of a combined force has dug for its own number of days. */
static void
fortify (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role)
{
  AcWorld *world = umpire->world;
  AcPart *part = e->part[role];
  const AcArmy *army = ac_army (world, part->entity.side);
  double on_boards = ac_squads_on_boards (world, e->scenario, part);

  part->works = 0;
  part->allowance.on_boards = on_boards > 0 || ac_usual_setup (world, e->scenario, part) != AC_SETUP_ENTER;
  AC_EACH (AcContingent, contingent, part->contingents)
    {
      if (!contingent->unit || !part->allowance.on_boards)
        continue;

      AcForceTotals force = ac_force_totals (contingent->force);
      double squads = MIN (force.squads, on_boards);
      AcWorksFacts facts = {
        .posture = part->posture,
        .squads = squads,
        .engineer_squads = MIN (force.engineer_squads, squads),
        .engineer_vehicle_bpv = squads == force.squads ? force.engineer_vehicle_bpv : 0,
        .days = ac_element_days_in_position (world, ac_element (world, contingent->unit)),
        .supply_percent = army->supply_percent,
        .national_percent = army->works_percent,
      };
      AcWorks works;

      ac_rule (umpire, &ac_works_ruling, (AcAbout){ contingent->unit, e->part[!role]->unit }, &facts, &works);
      part->works += MIN (works.bpv, AC_MAX_BUDGET - part->works);
      on_boards -= squads;
    }
}

static void
list_familiar (const AcWorld *world, AcPart *part)
{
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    AC_EACH (AcPiece, piece, element->troops.force)
      if (element->entity.side == part->entity.side && ac_piece_has_rarity (piece) && piece->origin != AC_CAPTURED_PIECE
          && !ac_allowance_knows (&part->allowance, piece->name))
        *(char **) ac_array_grow (part->allowance.familiar) = g_strdup (piece->name);
}

static void
open_purchases (const AcWorld *world, const AcScenario *scenario, AcPart *part)
{
  part->allowance.open = true;
  part->allowance.night = scenario->night;
  list_familiar (world, part);
  if (part->allowance.on_boards)
    ac_part_add_standing_works (world, part, &part->allowance.standing);
}

static bool
allot_support (AcUmpire *umpire, const void *args, GError **error)
{
  AcEngagement e;

  if (!ac_engage (umpire, AC_BATTLE_SUPPORT, &e, error))
    return false;
  attach (umpire, &e, AC_ATTACKER);
  attach (umpire, &e, AC_DEFENDER);
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      fortify (umpire, &e, role);
      open_purchases (umpire->world, e.scenario, e.part[role]);
    }
  ac_log (umpire, N_ ("Attachments and fortifications at %s"), e.scenario->where);
  return true;
}

const AcCommand ac_asl_support = { "asl.support", N_ ("Allot Support"), .run = allot_support };
