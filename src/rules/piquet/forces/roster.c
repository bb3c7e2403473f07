#include "rules/piquet/forces/roster.h"

#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/ratings.h"

#define READY 1

static const AcChoice die_choices[] = {
  { "d4", N_ ("D4") }, { "d6", N_ ("D6") }, { "d8", N_ ("D8") }, { "d10", N_ ("D10") }, { "d12", N_ ("D12") }, { NULL },
};

#define WHICH AC_REF (AcPqRegimentArgs, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED, .unlisted = true)

/* clang-format off */
#define PARTICULARS(fewest) \
  AC_TEXT (AcPqRegimentArgs, name, N_("Name"), AC_REQUIRED), \
  AC_CHOICE (AcPqRegimentArgs, arm, N_("Arm"), ac_pq_arm_choices), \
  AC_CHOICE (AcPqRegimentArgs, class, N_("Class"), ac_pq_class_choices, .initial = AC_PQ_REGULAR), \
  AC_INT (AcPqRegimentArgs, stands, N_("Stands present"), fewest, AC_PQ_MAX_STANDS, .initial = AC_PQ_USUAL_STANDS), \
  AC_INT (AcPqRegimentArgs, establishment, N_("Full strength"), 1, AC_PQ_MAX_STANDS, .initial = AC_PQ_USUAL_STANDS), \
  AC_CHOICE (AcPqRegimentArgs, fire, N_("Base fire die"), die_choices, .initial = READY), \
  AC_CHOICE (AcPqRegimentArgs, melee, N_("Base melee die"), die_choices, .initial = READY), \
  AC_CHOICE (AcPqRegimentArgs, morale, N_("Base morale die"), die_choices, .initial = READY), \
  AC_BOOL (AcPqRegimentArgs, light, N_("Light troops or horse artillery")), \
  AC_BOOL (AcPqRegimentArgs, sappers, N_("Sappers")), \
  AC_BOOL (AcPqRegimentArgs, pontoons, N_("Pontoons"))
/* clang-format on */

static const AcField add_fields[] = {
  AC_REF (AcPqRegimentArgs, group, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
  PARTICULARS (1),
  AC_BOOL (AcPqRegimentArgs, roll, N_ ("Roll its rating"), .help = N_ ("In place of the base dice above")),
  { NULL },
};
static const AcField edit_fields[] = { WHICH, PARTICULARS (0), { NULL } };
static const AcField remove_fields[] = { WHICH, { NULL } };

bool
ac_pq_check_group (const AcWorld *world, AcId group, GError **error)
{
  const AcUnit *unit = ac_unit (world, group);

  return !unit->formation || ac_refuse (error, _ ("%s is a formation. Choose one of its command groups."), unit->name);
}

bool
ac_pq_check_not_engaged (const AcWorld *world, AcId group, GError **error)
{
  return !ac_pq_group_is_engaged (world, group)
         || ac_refuse (error, _ ("%s is in a battle. That must wait for the result."), ac_unit (world, group)->name);
}

static void
write_particulars (AcPqRegiment *regiment, const AcPqRegimentArgs *args)
{
  ac_set_text (&regiment->name, args->name);
  regiment->arm = args->arm;
  regiment->class = args->class;
  regiment->establishment = args->establishment;
  regiment->base = (AcPqDice){ 4 + 2 * (int) args->fire, 4 + 2 * (int) args->melee, 4 + 2 * (int) args->morale };
  regiment->light = args->light;
  regiment->sappers = args->sappers;
  regiment->pontoons = args->pontoons;
}

static void
suggest_new (const AcWorld *world, void *data)
{
  AcPqRegimentArgs *args = data;

  ac_take_text (&args->name, ac_pq_next_name (world, ac_unit (world, args->group)->entity.side, args->arm));
  args->roll = ac_pq_rolls_ratings (world) && args->fire == READY && args->melee == READY && args->morale == READY;
  if (args->establishment == AC_PQ_USUAL_STANDS)
    args->establishment = args->stands;
  else
    args->stands = args->establishment;
}

static bool
add_regiment (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegimentArgs *args = data;

  if (!ac_pq_check_group (umpire->world, args->group, error))
    return false;

  AcPqRegiment *regiment = ac_pq_raise_regiment (umpire, args->group, args->name, args->arm, args->stands);
  write_particulars (regiment, args);
  if (args->roll)
    ac_pq_roll_rating (umpire, regiment->entity.id);
  ac_pq_count_group (umpire, args->group);
  ac_log (umpire, N_ ("Added %s to %s"), args->name, ac_unit (umpire->world, args->group)->name);
  return true;
}

static void
suggest_particulars (const AcWorld *world, void *data)
{
  AcPqRegimentArgs *args = data;
  const AcPqRegiment *regiment = ac_pq_regiment (world, args->regiment);

  ac_record_copy_matching (&ac_pq_regiment_edit.args, args, &ac_pq_regiment_kind.record, regiment);
  args->fire = regiment->base.fire / 2 - 2;
  args->melee = regiment->base.melee / 2 - 2;
  args->morale = regiment->base.morale / 2 - 2;
}

static bool
edit_regiment (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegimentArgs *args = data;
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, args->regiment);
  int change = args->stands - regiment->stands;

  if (change != 0 && !ac_pq_check_not_engaged (umpire->world, regiment->group, error))
    return false;
  write_particulars (regiment, args);
  if (change != 0)
    {
      g_autofree char *count = ac_pq_stands_message (args->stands);

      regiment->stands = args->stands;
      regiment->disbanded = false;
      ac_pq_post (umpire->world, regiment->entity.side,
                  (AcPqLedger){ .raised = MAX (change, 0), .struck_off = MAX (-change, 0) });
      ac_pq_chronicle (umpire, args->regiment, N_ ("Set to %s by the referee"), count);
    }
  ac_pq_call_roll (umpire, args->regiment);
  ac_log (umpire, N_ ("Changed %s"), args->name);
  return true;
}

static bool
remove_regiment (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, ((const AcPqRegimentArgs *) data)->regiment);
  AcId group = regiment->group;

  if (!ac_pq_check_not_engaged (umpire->world, group, error))
    return false;
  ac_log (umpire, N_ ("Removed %s"), regiment->name);
  ac_world_delete (umpire->world, regiment->entity.id);
  ac_pq_count_group (umpire, group);
  return true;
}

const AcCommand ac_pq_regiment_add = {
  "piquet.regiment.add", N_ ("Add a Unit"), AC_RECORD (AcPqRegimentArgs, add_fields),
  add_regiment,          suggest_new,       .deed = true
};
const AcCommand ac_pq_regiment_edit = { "piquet.regiment.edit", N_ ("Edit the Unit"),
                                        AC_RECORD (AcPqRegimentArgs, edit_fields), edit_regiment, suggest_particulars };
const AcCommand ac_pq_regiment_remove = { "piquet.regiment.remove", N_ ("Remove the Unit"),
                                          AC_RECORD (AcPqRegimentArgs, remove_fields), remove_regiment };
