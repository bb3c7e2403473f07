/* The umpire's editing of a side's brigades and commanders-in-chief. */
#include "rules/syw/setup/setup.h"

#define PARTICULARS                                                                                                    \
  AC_TEXT (AcSywBrigadeArgs, name, N_ ("Name"), AC_REQUIRED),                                                          \
      AC_INT (AcSywBrigadeArgs, seniority, N_ ("Place in seniority"), 0, 9999, .help = N_ ("From 1; 0 for the last")), \
      AC_BOOL (AcSywBrigadeArgs, contingent, N_ ("Of the allied contingent")),                                         \
      AC_RECORDS (AcSywBrigadeArgs, regiments, N_ ("Regiments"), &ac_syw_regiment_record, AC_REQUIRED),                \
      AC_INT (AcSywBrigadeArgs, casualties, N_ ("Points lost to casualties"), 0, AC_SYW_SMASHED_AT - 1),               \
      AC_INT (AcSywBrigadeArgs, tired, N_ ("Tiredness"), 0, AC_SYW_MAX_TIRED)
#define WHICH_BRIGADE AC_REF (AcSywBrigadeArgs, brigade, N_ ("Brigade"), "syw.brigade", AC_REQUIRED, .unlisted = true)

static const AcField add_fields[] = { AC_SYW_WHICH_SIDE (AcSywBrigadeArgs), PARTICULARS, { NULL } };
static const AcField edit_fields[] = { WHICH_BRIGADE, PARTICULARS, { NULL } };
static const AcField remove_fields[] = { WHICH_BRIGADE, { NULL } };

bool
ac_syw_has_roster (const AcWorld *world, AcId side)
{
  return ac_syw_chief (world, side, false) && ac_syw_has_brigades (world, side);
}

static void
rank (AcWorld *fork, AcSywBrigade *brigade, int place)
{
  int next = 1;

  AC_SYW_EACH_BRIGADE (other, ac_syw_force (fork, brigade->entity.side))
    if (other != brigade)
      {
        next += next == place;
        if (other->seniority != next)
          ((AcSywBrigade *) ac_world_edit (fork, other))->seniority = next;
        next++;
      }
  brigade->seniority = place > 0 ? MIN (place, next) : next;
}

static bool
add_brigade (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBrigadeArgs *args = data;

  if (!ac_syw_check_power (umpire->world, args->side, error))
    return false;

  AcSywBrigade *brigade = ac_world_create (umpire->world, &ac_syw_brigade_kind, args->side);
  ac_record_copy_matching (&ac_syw_brigade_kind.record, brigade, &ac_syw_add_brigade.args, args);
  rank (umpire->world, brigade, args->seniority);
  ac_log (umpire, N_ ("Added %s to %s"), args->name, ac_side_name (umpire->world, args->side));
  return true;
}

static void
suggest_brigade (const AcWorld *world, void *data)
{
  AcSywBrigadeArgs *args = data;
  const AcSywBrigade *brigade = ac_syw_brigade (world, args->brigade);
  g_autoptr (GPtrArray) force = ac_syw_force (world, brigade->entity.side);
  guint index = 0;

  ac_record_copy_matching (&ac_syw_edit_brigade.args, args, &ac_syw_brigade_kind.record, brigade);
  g_ptr_array_find (force, brigade, &index);
  args->seniority = (int) index + 1;
}

static bool
edit_brigade (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywBrigadeArgs *args = data;
  AcSywBrigade *brigade = ac_world_edit (umpire->world, ac_syw_brigade (umpire->world, args->brigade));

  /* Where it is, it might split the contingent, or bring two commanders-in-chief together. */
  if (args->contingent && !brigade->contingent)
    brigade->army = AC_NO_ID;
  ac_record_copy_matching (&ac_syw_brigade_kind.record, brigade, &ac_syw_edit_brigade.args, args);
  rank (umpire->world, brigade, args->seniority);
  ac_log (umpire, N_ ("Changed %s"), args->name);
  return true;
}

static bool
remove_brigade (AcUmpire *umpire, const void *data, GError **error)
{
  AcId id = ((const AcSywBrigadeArgs *) data)->brigade;

  ac_log (umpire, N_ ("Removed %s"), ac_syw_brigade (umpire->world, id)->name);
  ac_world_delete (umpire->world, id);
  return true;
}

const AcCommand ac_syw_add_brigade = { "syw.brigade.add", N_ ("Add Brigade"), AC_RECORD (AcSywBrigadeArgs, add_fields),
                                       add_brigade };
const AcCommand ac_syw_edit_brigade = { "syw.brigade.edit", N_ ("Edit Brigade"),
                                        AC_RECORD (AcSywBrigadeArgs, edit_fields), edit_brigade, suggest_brigade };
const AcCommand ac_syw_remove_brigade = { "syw.brigade.remove", N_ ("Remove Brigade"),
                                          AC_RECORD (AcSywBrigadeArgs, remove_fields), remove_brigade };

static const AcField chief_fields[] = {
  AC_SYW_WHICH_SIDE (AcSywChiefArgs),
  AC_BOOL (AcSywChiefArgs, contingent, N_ ("Of the allied contingent")),
  AC_TEXT (AcSywChiefArgs, name, N_ ("Name"), .help = N_ ("Empty to have none")),
  AC_SYW_RATING (AcSywChiefArgs, rating, N_ ("Rating")),
  AC_INT (AcSywChiefArgs, guns, N_ ("The contingent’s batteries"), 0, AC_SYW_MAX_GUNS, .only_if = "contingent=true"),
  { NULL },
};

static void
suggest_chief (const AcWorld *world, void *data)
{
  AcSywChiefArgs *args = data;
  const AcSywChief *chief = ac_syw_chief (world, args->side, args->contingent);

  if (chief)
    ac_record_copy_matching (&ac_syw_appoint_chief.args, args, &ac_syw_chief_kind.record, chief);
}

static bool
appoint_chief (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywChiefArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywChief *old = ac_syw_chief (world, args->side, args->contingent);

  if (!ac_syw_check_power (world, args->side, error))
    return false;
  if (args->guns && !args->contingent)
    return ac_refuse (error, _ ("Only a contingent has guns of its own. The rest are given to armies."));
  if (!ac_has_text (args->name) && !old)
    return ac_refuse (error, _ ("Give the commander-in-chief a name."));
  if (!ac_has_text (args->name))
    {
      ac_log (umpire, N_ ("Removed %s"), old->name);
      ac_world_delete (world, old->entity.id);
      return true;
    }
  ac_record_copy_matching (&ac_syw_chief_kind.record,
                           old ? ac_world_edit (world, old) : ac_world_create (world, &ac_syw_chief_kind, args->side),
                           &ac_syw_appoint_chief.args, args);
  ac_log (umpire,
          args->contingent ? N_ ("%s commands the allied contingent of %s") : N_ ("%s is commander-in-chief of %s"),
          args->name, ac_side_name (world, args->side));
  return true;
}

const AcCommand ac_syw_appoint_chief = { "syw.chief", N_ ("Commander-in-Chief"),
                                         AC_RECORD (AcSywChiefArgs, chief_fields), appoint_chief, suggest_chief };
