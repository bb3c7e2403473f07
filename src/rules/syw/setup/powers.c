/* The two sides at war, the campaign's options, and the umpire's power to end it. */
#include "rules/core/core.h"
#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

#define NORTHERN_WILL 100
#define SOUTHERN_WILL 90

bool
ac_syw_check_setting_up (const AcWorld *world, GError **error)
{
  return ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP
         || ac_refuse (error, _ ("That is done before the war begins."));
}

void
ac_syw_adopt_side (AcWorld *fork, AcId side)
{
  AcSywLand end = ac_syw_power_at (fork, AC_SYW_NORTH) ? AC_SYW_SOUTH : AC_SYW_NORTH;

  if (ac_syw_power_at (fork, end))
    return;

  AcSywPower *power = ac_world_create (fork, &ac_syw_power_kind, side);
  power->end = end;
  power->will = end == AC_SYW_NORTH ? NORTHERN_WILL : SOUTHERN_WILL;
}

typedef struct
{
  char *north, *south;
} NameArgs;

static const AcField name_fields[] = {
  AC_TEXT (NameArgs, north, N_ ("The northern side"), AC_REQUIRED),
  AC_TEXT (NameArgs, south, N_ ("The southern side"), AC_REQUIRED),
  { NULL },
};

static void
suggest_names (const AcWorld *world, void *data)
{
  NameArgs *args = data;
  AcId north = ac_syw_side_at (world, AC_SYW_NORTH);
  AcId south = ac_syw_side_at (world, AC_SYW_SOUTH);

  ac_set_text (&args->north, north ? ac_side_name (world, north) : _ ("Prussia"));
  ac_set_text (&args->south, south ? ac_side_name (world, south) : _ ("Alliance"));
}

static void
name_side (AcWorld *fork, AcSywLand end, const char *name)
{
  const AcSide *known = ac_world_get (fork, &ac_side_kind, ac_syw_side_at (fork, end));
  AcSide *side = known ? ac_world_edit (fork, known) : ac_world_create (fork, &ac_side_kind, AC_NO_ID);

  ac_set_text (&side->name, name);
  if (!known)
    side->colour = end == AC_SYW_NORTH ? AC_BLUE : AC_RED;
}

static bool
name_sides (AcUmpire *umpire, const void *data, GError **error)
{
  const NameArgs *args = data;

  name_side (umpire->world, AC_SYW_NORTH, args->north);
  name_side (umpire->world, AC_SYW_SOUTH, args->south);
  AC_EACH_ENTITY (AcSide, side, umpire->world, &ac_side_kind)
    AC_EACH_ENTITY (AcSide, other, umpire->world, &ac_side_kind)
      if (side != other && g_str_equal (side->name, other->name))
        return ac_refuse (error, _ ("There is already a side called “%s”."), side->name);
  ac_log (umpire, N_ ("The war is between %s and %s"), args->north, args->south);
  return true;
}

const AcCommand ac_syw_name_sides = { "syw.sides", N_ ("Name the Sides"), AC_RECORD (NameArgs, name_fields), name_sides,
                                      suggest_names };

static const AcField power_fields[] = {
  AC_SYW_WHICH_SIDE (AcSywPowerArgs),
  AC_INT (AcSywPowerArgs, will, N_ ("National Will"), -AC_SYW_MAX_WILL, AC_SYW_MAX_WILL),
  AC_BOOL (AcSywPowerArgs, staffed, N_ ("The staff writes missing orders"),
           .help = N_ ("For solo play or an absent player. Otherwise an army with none stands ready")),
  { NULL },
};

static void
suggest_power (const AcWorld *world, void *args)
{
  const AcSywPower *power = ac_syw_power (world, ((AcSywPowerArgs *) args)->side);

  if (power)
    ac_record_copy_matching (&ac_syw_edit_power.args, args, &ac_syw_power_kind.record, power);
}

static bool
edit_power (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywPowerArgs *args = data;
  const char *name = ac_side_name (umpire->world, args->side);

  if (!ac_syw_check_power (umpire->world, args->side, error))
    return false;

  AcSywPower *power = ac_world_edit (umpire->world, ac_syw_power (umpire->world, args->side));
  ac_log (umpire, args->staffed ? N_ ("The staff writes any orders that %s does not") : N_ ("%s writes its own orders"),
          name);
  if (power->will != args->will)
    {
      ac_log (umpire, N_ ("The National Will of %s was changed from %d to %d"), name, power->will, args->will);
      ac_tell (umpire, args->side, N_ ("The umpire sets National Will at %d"), args->will);
    }
  power->will = args->will;
  power->staffed = args->staffed;
  return true;
}

const AcCommand ac_syw_edit_power = { "syw.power", N_ ("National Will and Staff"),
                                      AC_RECORD (AcSywPowerArgs, power_fields), edit_power, suggest_power };

static void
suggest_options (const AcWorld *world, void *args)
{
  *(AcSywOptions *) args = ac_syw_war (world)->options;
}

static bool
set_options (AcUmpire *umpire, const void *args, GError **error)
{
  ac_syw_edit_war (umpire->world)->options = *(const AcSywOptions *) args;
  ac_announce (umpire, N_ ("The campaign’s options were changed"));
  return true;
}

const AcCommand ac_syw_settings = { "syw.options", N_ ("Rule Options"), AC_RECORD (AcSywOptions, ac_syw_option_fields),
                                    set_options, suggest_options };

typedef struct
{
  AcId winner;
} PeaceArgs;

static const AcField peace_fields[] = {
  AC_REF (PeaceArgs, winner, N_ ("Winner"), "side", .help = N_ ("None for a draw")), { NULL }
};

static bool
make_peace (AcUmpire *umpire, const void *args, GError **error)
{
  AcId winner = ((const PeaceArgs *) args)->winner;

  if (!ac_syw_check_at_war (umpire->world, error) || (winner && !ac_syw_check_power (umpire->world, winner, error)))
    return false;
  ac_syw_end_war (umpire, winner);
  return true;
}

const AcCommand ac_syw_make_peace = { "syw.peace", N_ ("End the War"), AC_RECORD (PeaceArgs, peace_fields),
                                      make_peace };
