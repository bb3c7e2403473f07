/* The source leaves both orders of battle to be done. These are our own invention, and match no real army. */
#include "rules/syw/setup/setup.h"

typedef struct
{
  char *name;
  GArray *regiments;
} Brigade;

typedef struct
{
  AcSywLand end;
  char *name;
  char *chief; /* Empty for an army under its senior brigadier. */
  int rating;
  bool contingent;
  int guns;
  bool pontoons;
  GArray *brigades;
} Army;

static const AcField brigade_fields[] = {
  AC_TEXT (Brigade, name, N_ ("Name"), AC_REQUIRED),
  AC_RECORDS (Brigade, regiments, N_ ("Regiments"), &ac_syw_regiment_record, AC_REQUIRED),
  { NULL },
};
static const AcRecord brigade_record = AC_RECORD (Brigade, brigade_fields);

static const AcField army_fields[] = {
  AC_CHOICE (Army, end, N_ ("End of the map"), ac_syw_land_choices),
  AC_TEXT (Army, name, N_ ("Name"), AC_REQUIRED),
  AC_TEXT (Army, chief, N_ ("Commander-in-chief")),
  AC_SYW_RATING (Army, rating, N_ ("Rating")),
  AC_BOOL (Army, contingent, N_ ("Of the allied contingent")),
  AC_INT (Army, guns, N_ ("Batteries"), 0, AC_SYW_MAX_GUNS),
  AC_BOOL (Army, pontoons, N_ ("Pontoon train")),
  AC_RECORDS (Army, brigades, N_ ("Brigades"), &brigade_record, AC_REQUIRED),
  { NULL },
};
static const AcRecord army_record = AC_RECORD (Army, army_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&army_record);

/* It would give each side the other's roster. */
const AcKind ac_syw_sample_table = { "syw.sample-forces", AC_SEEN_BY_REFEREE, AC_RECORD (AcTable, table_fields) };

static void
muster_army (AcWorld *fork, AcId side, const Army *row, int *seniority)
{
  AcSywArmy *army = ac_syw_raise_army (fork, side, row->name);

  army->guns = row->contingent ? 0 : row->guns;
  army->pontoons = row->pontoons;
  if (ac_has_text (row->chief))
    {
      const AcSywChief *old = ac_syw_chief (fork, side, row->contingent);
      AcSywChief *chief = old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_syw_chief_kind, side);

      ac_set_text (&chief->name, row->chief);
      *chief =
          (AcSywChief){ chief->entity, chief->name, row->rating, row->contingent, row->guns - army->guns, army->unit };
    }
  AC_EACH (Brigade, listed, row->brigades)
    {
      AcSywBrigade *brigade = ac_world_create (fork, &ac_syw_brigade_kind, side);

      ac_record_copy_matching (&ac_syw_brigade_kind.record, brigade, &brigade_record, listed);
      brigade->seniority = ++*seniority;
      brigade->contingent = row->contingent;
      brigade->army = army->unit;
    }
}

typedef struct
{
  AcId side;
} SampleArgs;

static const AcField sample_fields[] = { AC_SYW_WHICH_SIDE (SampleArgs), { NULL } };

static bool
muster (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  AcId side = ((const SampleArgs *) args)->side;
  int seniority = 0;

  if (!ac_syw_check_power (world, side, error) || !ac_syw_check_setting_up (world, error))
    return false;
  if (ac_syw_has_brigades (world, side))
    return ac_refuse (error, _ ("%s already has brigades. The sample goes only into an empty roster."),
                      ac_side_name (world, side));
  AC_EACH (Army, row, ac_table_rows (world, &ac_syw_sample_table))
    if (row->end == ac_syw_power (world, side)->end)
      muster_army (world, side, row, &seniority);
  ac_log (umpire, N_ ("%s took the sample order of battle, which is Acetate’s own invention"),
          ac_side_name (world, side));
  return true;
}

const AcCommand ac_syw_sample_force = { "syw.sample-force", N_ ("Use the Sample Force"),
                                        AC_RECORD (SampleArgs, sample_fields), muster };
