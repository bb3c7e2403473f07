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

static const AcField goal_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcObjective, operation, N_ ("Operation"), 1, 1000000, .initial = 1, AC_OWNER),
  POSITION,
  PARTICULARS,
  RULING,
  AC_BOOL (AcObjective, reached, N_ ("Reached"), AC_OWNER),
  AC_BOOL (AcObjective, lost, N_ ("Lost")),
  { NULL },
};

const AcKind ac_objective_kind = { "asl.objective", AC_SEEN_BY_OWNER, AC_RECORD (AcObjective, goal_fields) };

bool
ac_objective_is_current (const AcWorld *world, const AcObjective *goal)
{
  return goal->operation == ac_operation (world)->number && goal->entity.map == ac_campaign (world)->entity.map;
}

bool
ac_objective_is_achieved (const AcWorld *world, const AcObjective *goal)
{
  if (goal->ruling != AC_OBJECTIVE_BY_THE_MAP)
    return goal->ruling == AC_OBJECTIVE_ACHIEVED;
  return !goal->lost && (goal->aim == AC_AIM_TAKE ? goal->reached : ac_operation_day (world) > goal->days);
}

bool
ac_objectives_achieved (const AcWorld *world, AcId side)
{
  bool any = false;

  AC_EACH_ENTITY (AcObjective, goal, world, &ac_objective_kind)
    if (goal->entity.side == side && ac_objective_is_current (world, goal))
      {
        if (!ac_objective_is_achieved (world, goal))
          return false;
        any = true;
      }
  return any;
}

char *
ac_objective_name (const AcWorld *world, const AcObjective *goal)
{
  return ac_has_text (goal->name) ? g_strdup (goal->name) : ac_whereabouts (world, goal->at);
}

char *
ac_objective_text (const AcWorld *world, const AcObjective *goal)
{
  g_autofree char *name = ac_objective_name (world, goal);

  return goal->aim == AC_AIM_TAKE ? ac_message (N_ ("Take %s"), name)
                                  : ac_message (N_ ("Hold %s to the end of day %d"), name,
                                                ac_operation (world)->first_turn + goal->days - 1);
}

/* Ground that both sides stand on, or neither, stays with whoever had it. */
static void
review (AcUmpire *umpire, const AcObjective *goal)
{
  bool friends = false;
  bool enemies = false;

  AC_EACH_ENTITY (AcUnit, unit, umpire->world, &ac_unit_kind)
    if (ac_unit_is_on_map (umpire->world, unit) && ac_point_distance (unit->at, goal->at) <= goal->metres)
      *(unit->entity.side == goal->entity.side ? &friends : &enemies) = true;
  if (friends == enemies || (friends ? goal->reached && !goal->lost : goal->lost))
    return;

  g_autofree char *name = ac_objective_name (umpire->world, goal);
  AcObjective *changed = ac_world_edit (umpire->world, goal);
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
  AC_EACH_ENTITY (AcObjective, goal, umpire->world, &ac_objective_kind)
    if (ac_objective_is_current (umpire->world, goal))
      review (umpire, goal);
}

static void
announce (AcUmpire *umpire, const AcObjective *goal)
{
  g_autofree char *text = ac_objective_text (umpire->world, goal);
  g_autofree char *line = goal->ruling == AC_OBJECTIVE_BY_THE_MAP
                              ? g_strdup (text)
                              : ac_message (N_ ("%s (%s)"), text, ac_choice_term (ruling_choices, goal->ruling));

  ac_tell (umpire, goal->entity.side, N_ ("Objective: %s"), line);
  ac_log (umpire, N_ ("Objective for %s: %s"), ac_side_name (umpire->world, goal->entity.side), line);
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
  AcObjective *goal = ac_world_create (umpire->world, &ac_objective_kind, ((const AcEntity *) args)->side);

  ac_record_copy (&ac_asl_add_objective.args, goal, args);
  goal->entity.map = ac_campaign (umpire->world)->entity.map;
  goal->operation = ac_operation (umpire->world)->number;
  announce (umpire, goal);
  return true;
}

const AcCommand ac_asl_add_objective = {
  "asl.add-objective", N_ ("Set an Objective"), AC_RECORD (AcObjective, add_fields), add_objective,
  suggest_aim,         .adds_up = true
};

typedef struct
{
  AcObjective goal;
  AcId objective;
} EditArgs;

#define WHICH AC_REF (EditArgs, objective, N_ ("Objective"), "asl.objective", AC_REQUIRED, .unlisted = true)

static const AcField edit_fields[] = { WHICH, POSITION, PARTICULARS, RULING, { NULL } };

static const AcObjective *
named_goal (const AcWorld *world, const void *args)
{
  return ac_world_get (world, &ac_objective_kind, ((const EditArgs *) args)->objective);
}

static void
suggest_as_it_is (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_asl_edit_objective.args, args, &ac_objective_kind.record, named_goal (world, args));
}

static bool
edit_objective (AcUmpire *umpire, const void *data, GError **error)
{
  const EditArgs *args = data;
  AcObjective *goal = ac_world_edit (umpire->world, named_goal (umpire->world, args));

  if (!ac_point_equal (goal->at, args->goal.at))
    goal->reached = goal->lost = false;
  ac_record_copy_matching (&ac_objective_kind.record, goal, &ac_asl_edit_objective.args, args);
  announce (umpire, goal);
  return true;
}

const AcCommand ac_asl_edit_objective = { "asl.edit-objective", N_ ("Objective"), AC_RECORD (EditArgs, edit_fields),
                                          edit_objective, suggest_as_it_is };

static const AcField remove_fields[] = { WHICH, { NULL } };

static bool
remove_objective (AcUmpire *umpire, const void *args, GError **error)
{
  const AcObjective *goal = named_goal (umpire->world, args);
  g_autofree char *name = ac_objective_name (umpire->world, goal);

  ac_tell (umpire, goal->entity.side, N_ ("%s is no longer an objective"), name);
  ac_log (umpire, N_ ("%s is no longer an objective for %s"), name, ac_side_name (umpire->world, goal->entity.side));
  ac_world_delete (umpire->world, goal->entity.id);
  return true;
}

const AcCommand ac_asl_remove_objective = { "asl.remove-objective", N_ ("Remove the Objective"),
                                            AC_RECORD (EditArgs, remove_fields), remove_objective };
