#include "rules/core/core.h"

#define MAX_FOOTPRINTS 200

void
ac_unit_step (AcUmpire *umpire, AcId unit, AcPoint at, int time)
{
  const AcCampaign *campaign = ac_campaign (umpire->world);
  AcUnit *moved = ac_world_edit (umpire->world, ac_unit (umpire->world, unit));
  GArray *trail = moved->trail;
  const AcFootprint *last = trail->len ? &g_array_index (trail, AcFootprint, trail->len - 1) : NULL;
  AcFootprint print = { at, campaign->turn, time };

  /* A second move at the same moment corrects the first. */
  if (moved->entity.map != campaign->entity.map)
    g_array_set_size (trail, 0);
  else if (last && last->turn == print.turn && last->time == time)
    g_array_set_size (trail, trail->len - 1);
  else if (trail->len >= MAX_FOOTPRINTS)
    g_array_remove_index (trail, 0);
  g_array_append_val (trail, print);
  moved->entity.map = campaign->entity.map;
  moved->at = at;
}

static bool
place (AcUmpire *umpire, AcId unit, AcPoint at, GError **error)
{
  const AcUnit *placed = ac_unit (umpire->world, unit);

  if (placed->formation)
    return ac_refuse (error, _ ("%s is a formation. Only its elements stand on the map."), placed->name);
  ac_unit_step (umpire, unit, at, ac_campaign (umpire->world)->time);
  return true;
}

static bool
check_parent (const AcWorld *world, const AcUnit *unit, GError **error)
{
  const AcUnit *parent = ac_unit (world, unit->parent);
  int depth = 0;

  if (parent && parent->entity.side != unit->entity.side)
    return ac_refuse (error, _ ("%s belongs to another side."), parent->name);
  if (parent && !parent->formation)
    return ac_refuse (error, _ ("%s is an element, not a formation, so nothing can be put under it."), parent->name);
  for (; parent; parent = ac_unit (world, parent->parent))
    {
      if (parent->entity.id == unit->entity.id)
        return ac_refuse (error, _ ("%s cannot be put under itself."), unit->name);
      if (++depth > AC_MAX_DEPTH)
        return ac_refuse (error, _ ("Formations can be nested only %d deep."), AC_MAX_DEPTH);
    }
  return true;
}

typedef struct
{
  AcId unit, side, parent;
  char *name;
  bool formation;
  AcSymbol symbol;
  AcSize size;
  int strength, full_strength;
  AcPoint at, to;
  char *notes;
} UnitArgs;

#define WHICH_UNIT AC_REF (UnitArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true)
#define NAME AC_TEXT (UnitArgs, name, N_ ("Name"), AC_REQUIRED)
#define PARTICULARS                                                                                                    \
  AC_REF (UnitArgs, parent, N_ ("Formation"), "unit"), AC_CHOICE (UnitArgs, symbol, N_ ("Symbol"), ac_symbol_choices), \
      AC_CHOICE (UnitArgs, size, N_ ("Size"), ac_size_choices, .initial = AC_SIZE_BATTALION),                          \
      AC_INT (UnitArgs, strength, N_ ("Strength"), 0, AC_MAX_STRENGTH),                                                \
      AC_INT (UnitArgs, full_strength, N_ ("Full strength"), 0, AC_MAX_STRENGTH),                                      \
      AC_TEXT (UnitArgs, notes, N_ ("Referee’s notes"), .prose = true)

static const AcField add_fields[] = {
  NAME,
  AC_REF (UnitArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_BOOL (UnitArgs, formation, N_ ("Is a formation")),
  AC_POINT (UnitArgs, at, N_ ("Position")),
  PARTICULARS,
  { NULL },
};
static const AcField edit_fields[] = { WHICH_UNIT, NAME, PARTICULARS, { NULL } };
static const AcField rename_fields[] = { WHICH_UNIT, NAME, { NULL } };
static const AcField move_fields[] = { WHICH_UNIT, AC_POINT (UnitArgs, to, N_ ("Destination"), AC_REQUIRED), { NULL } };
static const AcField which_fields[] = { WHICH_UNIT, { NULL } };

static bool
write_unit (AcUmpire *umpire, AcUnit *unit, const AcCommand *command, const UnitArgs *args, GError **error)
{
  ac_record_copy_matching (&ac_unit_kind.record, unit, &command->args, args);
  unit->full_strength = MAX (unit->full_strength, unit->strength);
  return check_parent (umpire->world, unit, error);
}

static bool
add_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const UnitArgs *args = data;
  AcUnit *unit = ac_world_create (umpire->world, &ac_unit_kind, args->side);

  ac_log (umpire, N_ ("Added %s to %s"), args->name, ac_side_name (umpire->world, args->side));
  return write_unit (umpire, unit, &ac_unit_add, args, error)
         && (!ac_point_is_set (args->at) || place (umpire, unit->entity.id, args->at, error));
}

static void
suggest_particulars (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_unit_edit.args, args, &ac_unit_kind.record, ac_unit (world, ((UnitArgs *) args)->unit));
}

static bool
edit_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const UnitArgs *args = data;

  ac_log (umpire, N_ ("Changed %s"), args->name);
  return write_unit (umpire, ac_world_edit (umpire->world, ac_unit (umpire->world, args->unit)), &ac_unit_edit, args,
                     error);
}

static bool
rename_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const UnitArgs *args = data;
  AcUnit *unit = ac_world_edit (umpire->world, ac_unit (umpire->world, args->unit));

  ac_log (umpire, N_ ("Renamed %s to %s"), unit->name, args->name);
  ac_set_text (&unit->name, args->name);
  return true;
}

static bool
move_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const UnitArgs *args = data;
  const AcUnit *unit = ac_unit (umpire->world, args->unit);
  g_autofree char *where = ac_system_whereabouts (umpire->system, umpire->world, args->to);

  ac_log (umpire, N_ ("Moved %s to %s"), unit->name, where);
  ac_tell (umpire, args->unit, N_ ("%s is at %s"), unit->name, where);
  return place (umpire, args->unit, args->to, error);
}

void
ac_draft_move (GArray *drafts, AcId unit, AcPoint to)
{
  UnitArgs *args = ac_drafts_add (drafts, &ac_unit_move);

  args->unit = unit;
  args->to = to;
}

void
ac_unit_take_off_map (AcWorld *fork, AcId unit)
{
  AcUnit *lifted = ac_world_edit (fork, ac_unit (fork, unit));

  lifted->at = AC_NOWHERE;
  lifted->entity.map = AC_NO_ID;
  g_array_set_size (lifted->trail, 0);
}

static bool
lift_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUnit *unit = ac_unit (umpire->world, ((const UnitArgs *) data)->unit);

  if (!ac_point_is_set (unit->at))
    return ac_refuse (error, _ ("%s is not on the map."), unit->name);
  ac_unit_take_off_map (umpire->world, unit->entity.id);
  ac_log (umpire, N_ ("Took %s off the map"), unit->name);
  return true;
}

static bool
remove_unit (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUnit *unit = ac_unit (umpire->world, ((const UnitArgs *) data)->unit);

  if (unit->formation)
    ac_log (umpire, N_ ("Removed %s and all under it"), unit->name);
  else
    ac_log (umpire, N_ ("Removed %s"), unit->name);
  ac_world_delete (umpire->world, unit->entity.id);
  return true;
}

const AcCommand ac_unit_add = { "unit.add", N_ ("Add Unit"), AC_RECORD (UnitArgs, add_fields), add_unit };
const AcCommand ac_unit_edit = { "unit.edit", N_ ("Edit Unit"), AC_RECORD (UnitArgs, edit_fields), edit_unit,
                                 suggest_particulars };
const AcCommand ac_unit_rename = { "unit.rename", N_ ("Rename Unit"), AC_RECORD (UnitArgs, rename_fields), rename_unit,
                                   .by_side = true };
const AcCommand ac_unit_move = { "unit.move", N_ ("Move Unit"), AC_RECORD (UnitArgs, move_fields), move_unit };
const AcCommand ac_unit_lift = { "unit.lift", N_ ("Take Off the Map"), AC_RECORD (UnitArgs, which_fields), lift_unit };
const AcCommand ac_unit_remove = { "unit.remove", N_ ("Remove Unit"), AC_RECORD (UnitArgs, which_fields), remove_unit };
