#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/army.h"
#include "rules/asl/units/editing.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/moves.h"
#include "rules/upfront/ground/purchases.h"
#include "rules/upfront/ground/works.h"

/* 2 km is 57 columns of ASL's hexes. Places go by those, and not by a kilometre grid. */
static void
lay_blank_sheet (AcGround *ground)
{
  ground->metres_per_pixel = 2000.0 / ground->width_px;
  ground->calibrated = true;
  ground->grid = false;
}

void
ac_uf_ground_adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_side_kind)
    {
      ac_army_create (umpire->world, created->id);
      ac_uf_sector_create (umpire->world, created->id);
    }
  else if (created->kind == &ac_map_kind)
    lay_blank_sheet (&((AcMap *) ac_world_edit (umpire->world, created))->ground);
  else if (created->kind == &ac_unit_kind && !((const AcUnit *) created)->formation
           && !ac_uf_group (umpire->world, created->id))
    ac_uf_group_create (umpire->world, created->id);
}

/* The referee may put a group on the map or lift it off, but not hurry one that is on order. */
static bool
follow_unit (AcWorld *fork, const AcUnit *unit, GError **error)
{
  const AcUfGroup *group = ac_uf_group (fork, unit->entity.id);
  bool placed = ac_point_is_set (unit->at);

  if (!group || placed == (group->stage == AC_UF_IN_PLAY))
    return true;
  if (group->stage == AC_UF_ON_ORDER)
    return ac_refuse (error, _ ("%s has not arrived yet."), unit->name);

  AcUfGroup *edited = ac_uf_group_edit (fork, group->unit);
  edited->stage = placed ? AC_UF_IN_PLAY : AC_UF_WAITING;
  edited->free_move = false;
  return true;
}

bool
ac_uf_ground_settle (AcUmpire *umpire, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (umpire->world);

  AC_EACH (AcChange, change, changes)
    if (change->after
        && ((change->kind == &ac_unit_kind && !follow_unit (umpire->world, (const AcUnit *) change->after, error))
            || (change->kind == &ac_element_kind
                && !ac_accounts_balance (umpire->world, (const AcElement *) change->after, error))))
      return false;
  return true;
}

/* Sides look about them at the deal, when the clock runs and after a move, but not while the referee sets up. */
static void
keep_up (AcUmpire *umpire)
{
  g_autoptr (GArray) changes = ac_world_changes (umpire->world);
  bool time_passed = false;
  bool dealt = false;
  bool moved = false;

  AC_EACH (AcChange, change, changes)
    {
      if (!change->before || !change->after)
        continue;
      if (change->kind == &ac_campaign_kind)
        time_passed = ((const AcCampaign *) change->before)->turn != ((const AcCampaign *) change->after)->turn;
      else if (change->kind == &ac_uf_table_kind)
        dealt = ((const AcUfTable *) change->after)->dealt > ((const AcUfTable *) change->before)->dealt;
      else if (change->kind == &ac_uf_group_kind)
        {
          const AcUfGroup *before = (const AcUfGroup *) change->before;
          const AcUfGroup *after = (const AcUfGroup *) change->after;

          moved |= after->moves < before->moves || after->free_move < before->free_move;
        }
    }
  if (time_passed)
    AC_EACH_ENTITY (AcEntity, mission, umpire->world, &ac_uf_mission_kind)
      ac_world_delete (umpire->world, mission->id);
  if (dealt || time_passed || moved)
    ac_uf_look_around (umpire);
}

static bool
check_unit (const AcWorld *world, const AcUnit *unit, GError **error)
{
  const AcUfGroup *group = ac_uf_group (world, unit->entity.id);
  const AcElement *element = ac_element (world, unit->entity.id);

  if (unit->formation && !ac_point_is_set (unit->at) && !group && !element)
    return true;
  if (!group || !element || group->entity.side != unit->entity.side || element->entity.side != unit->entity.side)
    return ac_fail_file (error, _ ("%s has no force list."), unit->name);
  if (ac_point_is_set (unit->at) != (group->stage == AC_UF_IN_PLAY))
    return ac_fail_file (error, _ ("%s must be on the map if it is in play, and only then."), unit->name);
  return ac_accounts_balance (world, element, error);
}

bool
ac_uf_ground_check (const AcWorld *world, GError **error)
{
  const AcDesk *desk = ac_desk (world);
  int open = 0;

  if (!ac_nations_check (world, error))
    return false;
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (!ac_uf_sector (world, side->entity.id)
        || (!ac_army (world, side->entity.id) && (!desk || desk->entity.side == side->entity.id)))
      return ac_fail_file (error, _ ("The side %s has no nation."), side->name);
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (!check_unit (world, unit, error))
      return false;
  AC_EACH_ENTITY (AcEntity, entity, world, NULL)
    if ((entity->kind == &ac_uf_part_kind || entity->kind == &ac_uf_fielded_kind || entity->kind == &ac_uf_works_kind
         || entity->kind == &ac_uf_group_kind)
        && !ac_army (world, entity->side))
      return ac_fail_file (error, _ ("A %s belongs to no side."), entity->kind->name);
  AC_EACH_ENTITY (AcUfBattle, battle, world, &ac_uf_battle_kind)
    open += battle->stage != AC_UF_FOUGHT;
  return open <= 1 || ac_fail_file (error, _ ("Two battles are on at once."));
}

static const AcKind *const force_kinds[] = { &ac_uf_group_kind, &ac_uf_sector_kind, &ac_uf_works_kind, NULL };
static const AcKind *const force_tables[] = { &ac_uf_purchase_table, &ac_uf_work_table, NULL };
static const AcCommand *const force_commands[] = {
  &ac_uf_side,         &ac_uf_edit_group, &ac_uf_attach,   &ac_uf_fortify,
  &ac_uf_finish_works, &ac_uf_raze,       &ac_uf_give_fpp, NULL,
};
static const AcSheetType *const force_sheets[] = { &ac_uf_purchase_sheet, NULL };

const AcModule ac_uf_forces_module = { N_ ("Up Front forces"), force_kinds, force_tables, NULL,
                                       force_commands,         force_sheets };

static const AcKind *const kinds[] = {
  &ac_uf_marked_kind, &ac_uf_mission_kind, &ac_uf_battle_kind, &ac_uf_part_kind, &ac_uf_fielded_kind, NULL,
};
static const AcKind *const tables[] = { &ac_uf_terrain_table, NULL };
static const AcRulingType *const rulings[] = { &ac_uf_move_cost_ruling, &ac_uf_roll_off_ruling, NULL };
static const AcCommand *const commands[] = {
  &ac_uf_mark, &ac_uf_move, &ac_uf_hand_out, &ac_uf_result, &ac_uf_roll_off, NULL,
};
static const AcSheetType *const sheets[] = { &ac_uf_battle_sheet, NULL };

const AcModule ac_uf_ground_module = { N_ ("Up Front ground"), kinds, tables, rulings, commands, sheets, keep_up };
