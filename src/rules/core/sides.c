#include "rules/core/core.h"

typedef struct
{
  AcId side;
  char *name;
  AcColour colour;
} SideArgs;

static const AcField side_fields[] = {
  AC_REF (SideArgs, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  AC_TEXT (SideArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_CHOICE (SideArgs, colour, N_ ("Colour"), ac_colour_choices),
  { NULL },
};

static const AcField which_side_fields[] = { AC_REF (SideArgs, side, N_ ("Side"), "side", AC_REQUIRED), { NULL } };

static void
suggest_side (const AcWorld *world, void *data)
{
  SideArgs *args = data;
  const AcSide *side = ac_world_get (world, &ac_side_kind, args->side);
  guint used = 0;

  if (side)
    {
      ac_set_text (&args->name, side->name);
      args->colour = side->colour;
      return;
    }
  AC_EACH_ENTITY (AcSide, other, world, &ac_side_kind)
    used |= 1U << other->colour;
  args->colour = g_bit_nth_lsf (~used, -1) % AC_N_COLOURS;
}

static bool
write_side (AcUmpire *umpire, AcSide *side, const SideArgs *args, GError **error)
{
  AC_EACH_ENTITY (AcSide, other, umpire->world, &ac_side_kind)
    if (other->entity.id != side->entity.id && g_str_equal (other->name, args->name))
      return ac_refuse (error, _ ("There is already a side called “%s”."), args->name);
  ac_set_text (&side->name, args->name);
  side->colour = args->colour;
  return true;
}

static bool
add_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Added the side %s"), args->name);
  return write_side (umpire, ac_world_create (umpire->world, &ac_side_kind, AC_NO_ID), args, error);
}

static bool
edit_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Changed the side %s"), args->name);
  return write_side (umpire, ac_world_edit (umpire->world, ac_world_get (umpire->world, NULL, args->side)), args,
                     error);
}

static bool
remove_side (AcUmpire *umpire, const void *data, GError **error)
{
  const SideArgs *args = data;

  ac_log (umpire, N_ ("Removed the side %s and all that it had"), ac_side_name (umpire->world, args->side));
  ac_world_delete (umpire->world, args->side);
  return true;
}

const AcCommand ac_side_add = { "side.add", N_ ("Add Side"), AC_RECORD (SideArgs, side_fields + 1), add_side,
                                suggest_side };
const AcCommand ac_side_edit = { "side.edit", N_ ("Edit Side"), AC_RECORD (SideArgs, side_fields), edit_side,
                                 suggest_side };
const AcCommand ac_side_remove = { "side.remove", N_ ("Remove Side"), AC_RECORD (SideArgs, which_side_fields),
                                   remove_side };
