#include "rules/asl/field/objectives.h"

#include "model/unit.h"
#include "rules/asl/army.h"
#include "rules/asl/operation.h"

static const AcChoice aim_choices[] = { { "take", N_ ("Take it") }, { "hold", N_ ("Hold it") }, { NULL } };

static const AcChoice ruling_choices[] = {
  { "map", N_ ("By who stands there") },
  { "achieved", N_ ("Achieved") },
  { "not-achieved", N_ ("Not achieved") },
  { NULL },
};

/* clang-format off */
#define PARTICULARS \
  AC_TEXT (AcObjective, name, N_("Name"), AC_OWNER, .help = N_("With none, it goes by the nearest place")), \
  AC_CHOICE (AcObjective, aim, N_("Aim"), aim_choices, AC_OWNER), \
  AC_INT (AcObjective, days, N_("To the end of day"), 1, 365, .initial = 5, AC_OWNER, .only_if = "aim=hold", \
          .help = N_("Counted from the start of the operation")), \
  AC_INT (AcObjective, metres, N_("Radius in metres"), 1, 100000, .initial = 750, AC_OWNER)
#define POSITION AC_POINT (AcObjective, at, N_("Position"), AC_REQUIRED, AC_OWNER)
#define RULING AC_CHOICE (AcObjective, ruling, N_("Outcome"), ruling_choices, AC_OWNER)
/* clang-format on */

static const AcField objective_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcObjective, operation, N_ ("Operation"), 1, 1000000, .initial = 1, AC_OWNER),
  POSITION,
  PARTICULARS,
  RULING,
  AC_BOOL (AcObjective, reached, N_ ("Reached"), AC_OWNER),
  AC_BOOL (AcObjective, lost, N_ ("Lost")),
  { NULL },
};

const AcKind ac_objective_kind = { "asl.objective", AC_SEEN_BY_OWNER, AC_RECORD (AcObjective, objective_fields) };

bool
ac_objective_is_current (const AcWorld *world, const AcObjective *objective)
{
  return objective->operation == ac_operation (world)->number
         && objective->entity.map == ac_campaign (world)->entity.map;
}

bool
ac_objective_is_achieved (const AcWorld *world, const AcObjective *objective)
{
  if (objective->ruling != AC_OBJECTIVE_BY_THE_MAP)
    return objective->ruling == AC_OBJECTIVE_ACHIEVED;
  return !objective->lost
         && (objective->aim == AC_AIM_TAKE ? objective->reached : ac_operation_day (world) > objective->days);
}

bool
ac_operation_has_objectives (const AcWorld *world)
{
  AC_EACH_ENTITY (AcObjective, objective, world, &ac_objective_kind)
    if (ac_objective_is_current (world, objective))
      return true;
  return false;
}

bool
ac_objectives_achieved (const AcWorld *world, AcId side)
{
  bool any = false;

  AC_EACH_ENTITY (AcObjective, objective, world, &ac_objective_kind)
    if (objective->entity.side == side && ac_objective_is_current (world, objective))
      {
        if (!ac_objective_is_achieved (world, objective))
          return false;
        any = true;
      }
  return any;
}

int
ac_objective_last_day (const AcWorld *world, const AcObjective *objective)
{
  return ac_operation (world)->first_turn + objective->days - 1;
}

char *
ac_objective_name (const AcWorld *world, const AcObjective *objective)
{
  return ac_has_text (objective->name) ? g_strdup (objective->name) : ac_whereabouts (world, objective->at);
}

char *
ac_objective_text (const AcWorld *world, const AcObjective *objective)
{
  g_autofree char *name = ac_objective_name (world, objective);

  return objective->aim == AC_AIM_TAKE
             ? ac_message (N_ ("Take %s"), name)
             : ac_message (N_ ("Hold %s to the end of day %d"), name, ac_objective_last_day (world, objective));
}

/* Ground that both sides stand on, or neither, stays with whoever had it. */
static void
review (AcUmpire *umpire, const AcObjective *objective)
{
  bool friends = false;
  bool enemies = false;

  AC_EACH_ENTITY (AcUnit, unit, umpire->world, &ac_unit_kind)
    if (ac_unit_is_on_map (umpire->world, unit) && ac_point_distance (unit->at, objective->at) <= objective->metres)
      *(unit->entity.side == objective->entity.side ? &friends : &enemies) = true;
  if (friends == enemies || (friends ? objective->reached && !objective->lost : objective->lost))
    return;

  g_autofree char *name = ac_objective_name (umpire->world, objective);
  AcObjective *changed = ac_world_edit (umpire->world, objective);
  if (friends && !changed->reached && changed->aim == AC_AIM_TAKE)
    {
      ac_tell (umpire, changed->entity.side, N_ ("Objective taken: %s"), name);
      ac_detail (umpire, N_ ("Objective taken by %s: %s"), ac_side_name (umpire->world, changed->entity.side), name);
    }
  changed->reached |= friends;
  changed->lost = enemies;
}

void
ac_objectives_keep_up (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcObjective, objective, umpire->world, &ac_objective_kind)
    if (ac_objective_is_current (umpire->world, objective))
      review (umpire, objective);
}

static void
announce (AcUmpire *umpire, const AcObjective *objective)
{
  g_autofree char *text = ac_objective_text (umpire->world, objective);
  g_autofree char *line = objective->ruling == AC_OBJECTIVE_BY_THE_MAP
                              ? g_strdup (text)
                              : ac_message (N_ ("%s (%s)"), text, ac_choice_term (ruling_choices, objective->ruling));

  ac_tell (umpire, objective->entity.side, N_ ("Objective: %s"), line);
  ac_log (umpire, N_ ("Objective for %s: %s"), ac_side_name (umpire->world, objective->entity.side), line);
}

static const AcField add_fields[] = {
  AC_REF (AcEntity, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  POSITION,
  PARTICULARS,
  { NULL },
};

static void
suggest_aim (const AcWorld *world, void *data)
{
  AcObjective *args = data;
  const AcArmy *army = ac_army (world, args->entity.side);
  const AcPlace *place = ac_point_is_set (args->at) ? ac_place_near (world, args->at) : NULL;

  args->aim = army && army->role == AC_OPERATIONAL_DEFENDER ? AC_AIM_HOLD : AC_AIM_TAKE;
  if (place)
    ac_set_text (&args->name, place->name);
}

static bool
add_objective (AcUmpire *umpire, const void *args, GError **error)
{
  AcObjective *objective = ac_world_create (umpire->world, &ac_objective_kind, ((const AcEntity *) args)->side);

  ac_record_copy (&ac_asl_add_objective.args, objective, args);
  objective->entity.map = ac_campaign (umpire->world)->entity.map;
  objective->operation = ac_operation (umpire->world)->number;
  announce (umpire, objective);
  return true;
}

const AcCommand ac_asl_add_objective = {
  "asl.add-objective", N_ ("Set an Objective"), AC_RECORD (AcObjective, add_fields), add_objective,
  suggest_aim,         .adds_up = true
};

typedef struct
{
  AcObjective fields;
  AcId objective;
} EditArgs;

#define WHICH AC_REF (EditArgs, objective, N_ ("Objective"), "asl.objective", AC_REQUIRED, .unlisted = true)

static const AcField edit_fields[] = { WHICH, POSITION, PARTICULARS, RULING, { NULL } };

static const AcObjective *
named_objective (const AcWorld *world, const void *args)
{
  return ac_world_get (world, &ac_objective_kind, ((const EditArgs *) args)->objective);
}

static void
suggest_as_it_is (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_asl_edit_objective.args, args, &ac_objective_kind.record, named_objective (world, args));
}

static bool
edit_objective (AcUmpire *umpire, const void *data, GError **error)
{
  const EditArgs *args = data;
  AcObjective *objective = ac_world_edit (umpire->world, named_objective (umpire->world, args));

  if (!ac_point_equal (objective->at, args->fields.at))
    objective->reached = objective->lost = false;
  ac_record_copy_matching (&ac_objective_kind.record, objective, &ac_asl_edit_objective.args, args);
  announce (umpire, objective);
  return true;
}

const AcCommand ac_asl_edit_objective = { "asl.edit-objective", N_ ("Objective"), AC_RECORD (EditArgs, edit_fields),
                                          edit_objective, suggest_as_it_is };

static const AcField remove_fields[] = { WHICH, { NULL } };

static bool
remove_objective (AcUmpire *umpire, const void *args, GError **error)
{
  const AcObjective *objective = named_objective (umpire->world, args);
  g_autofree char *name = ac_objective_name (umpire->world, objective);

  ac_tell (umpire, objective->entity.side, N_ ("%s is no longer an objective"), name);
  ac_log (umpire, N_ ("%s is no longer an objective for %s"), name,
          ac_side_name (umpire->world, objective->entity.side));
  ac_world_delete (umpire->world, objective->entity.id);
  return true;
}

const AcCommand ac_asl_remove_objective = { "asl.remove-objective", N_ ("Remove the Objective"),
                                            AC_RECORD (EditArgs, remove_fields), remove_objective };
