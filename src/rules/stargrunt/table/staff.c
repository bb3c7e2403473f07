/* A staff that plays both sides, legally and no better. It is the referee's, since only the referee can name a target,
 * but it never aims at what is hidden. */
#include "rules/stargrunt/combat/combat.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/table/play.h"
#include "umpire/authority.h"

#define CLOSE_BANDS 2

static void *
draft_for (GArray *drafts, const AcCommand *command, AcId unit)
{
  void *args = ac_drafts_add (drafts, command);

  *(AcId *) ac_field_value (ac_record_field (&command->args, "unit"), args) = unit;
  return args;
}

static void
draft_interrupt (const AcWorld *world, const AcSgDeclared *declared, GArray *drafts)
{
  g_autoptr (GArray) chances = ac_sg_chances (world, declared);

  AC_EACH (AcSgChance, chance, chances)
    {
      int close = CLOSE_BANDS * ac_sg_band_metres (ac_sg_troops (world, chance->unit)->quality, false);

      if (chance->type == AC_SG_TRIGGER_TEST || (chance->type == AC_SG_OVERWATCH_FIRE && chance->in_range)
          || (chance->type == AC_SG_SNAP_FIRE && chance->range_m <= close))
        {
          ((AcSgInterruptArgs *) draft_for (drafts, ac_sg_chance_command (chance->type), chance->unit))->element =
              chance->element;
          return;
        }
    }
  ac_drafts_add (drafts, &ac_sg_carry_on);
}

static bool
may (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  return !ac_sg_why_not (world, troops->unit, deed, 0);
}

static bool
draft_shot (const AcWorld *world, const AcSgTroops *troops, const AcSgTroops *enemy, GArray *drafts)
{
  AcSgDeed deed = troops->type == AC_SG_SNIPER_TEAM ? AC_SG_DO_SNIPE : AC_SG_DO_FIRE;
  const AcCommand *command = ac_sg_deed_command (deed);

  if (!may (world, troops, deed)
      || !ac_sg_can_reach (world, &(AcSgShot){ troops->unit, enemy->unit, AC_SG_WHOLE_UNIT }))
    return false;

  g_autoptr (JsonObject) given = json_object_new ();
  ac_json_set_id (given, "unit", troops->unit);
  ac_json_set_id (given, "target", enemy->unit);

  ac_autoboxed void *args = ac_command_args (command, world, given, NULL);
  ac_record_copy (&command->args, ac_drafts_add (drafts, command), args);
  return true;
}

static bool
draft_advance (const AcWorld *world, const AcSgTroops *troops, const AcSgTroops *enemy, GArray *drafts)
{
  AcSgDeed deed = may (world, troops, AC_SG_DO_HIDDEN_MOVE) ? AC_SG_DO_HIDDEN_MOVE : AC_SG_DO_COMBAT_MOVE;
  int gap = ac_sg_range (world, troops->unit, enemy->unit) - ac_sg_band_metres (troops->quality, false);
  AcPoint to = ac_sg_towards (ac_sg_place (world, troops->unit), ac_sg_place (world, enemy->unit), MAX (gap, 0));

  if (gap <= 1 || troops->works || troops->confidence >= AC_SG_BROKEN || !may (world, troops, deed)
      || !ac_sg_is_on_table (world, to))
    return false;
  ((AcSgMoveArgs *) draft_for (drafts, ac_sg_deed_command (deed), troops->unit))->to = to;
  return true;
}

static bool
draft_first (const AcWorld *world, const AcSgTroops *troops, AcSgDeed one, AcSgDeed other, GArray *drafts)
{
  AcSgDeed deed = may (world, troops, one) ? one : other;

  return may (world, troops, deed) && draft_for (drafts, ac_sg_deed_command (deed), troops->unit);
}

static void
draft_action (const AcWorld *world, const AcSgTroops *troops, GArray *drafts)
{
  const AcSgTroops *enemy = ac_sg_nearest_enemy (world, troops->entity.side, ac_sg_place (world, troops->unit));

  if (draft_first (world, troops, AC_SG_DO_CLEAR_SUPPRESSION, AC_SG_DO_CLEAR_JAM, drafts)
      || (enemy && (draft_shot (world, troops, enemy, drafts) || draft_advance (world, troops, enemy, drafts)))
      || draft_first (world, troops, AC_SG_DO_GO_IN_POSITION, AC_SG_DO_OVERWATCH, drafts))
    return;
  if (troops->activated)
    ac_drafts_add (drafts, &ac_sg_end_activation);
  else
    draft_for (drafts, &ac_sg_activation, troops->unit);
}

void
ac_sg_staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;

  if (view->audience != AC_REFEREE)
    return;

  const AcSgTroops *troops = ac_sg_active (world);
  troops = troops ? troops : ac_sg_first_waiting (world, ac_sg_side_due (world));
  if (ac_sg_declared (world))
    draft_interrupt (world, ac_sg_declared (world), drafts);
  else if (troops)
    draft_action (world, troops, drafts);
  else
    ac_drafts_add (drafts, ac_sg_is_decided (world) && ac_sg_table (world)->begun ? &ac_sg_finish : &ac_sg_next_turn);
}
