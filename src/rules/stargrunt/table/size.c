/* How large the table is. */
#include "rules/core/core.h"
#include "rules/stargrunt/table/play.h"
#include "umpire/authority.h"

#include <math.h>

typedef struct
{
  int width, depth;
} SizeArgs;

static const AcField size_fields[] = {
  AC_INT (SizeArgs, width, N_ ("Width in inches"), 12, 600),
  AC_INT (SizeArgs, depth, N_ ("Depth in inches"), 1, 6000, .help = N_ ("A picture keeps its own proportions")),
  { NULL },
};

static void
suggest_size (const AcWorld *world, void *args)
{
  const AcGround *ground = &ac_current_map (world)->ground;
  AcVec extent = ac_ground_extent (ground);
  /* A new picture's longer edge is taken for the long side of the usual table. */
  double inch = ground->calibrated ? AC_SG_METRES_AN_INCH : fmax (extent.x, extent.y) / AC_SG_USUAL_WIDTH;

  *(SizeArgs *) args =
      (SizeArgs){ (int) CLAMP (round (extent.x / inch), 12, 600), (int) CLAMP (round (extent.y / inch), 1, 6000) };
}

static bool
scale_picture (AcUmpire *umpire, const AcGround *ground, int metres, GError **error)
{
  g_autoptr (JsonObject) given = json_object_new ();
  /* The picture may have been turned, so its top edge need not be the table's width. */
  double top_edge = metres * ground->width_px * ground->metres_per_pixel / ac_ground_extent (ground).x;

  ac_json_set_point (given, "from", (AcPoint){ 0, 0 });
  ac_json_set_point (given, "to", (AcPoint){ ground->width_px, 0 });
  ac_json_set_number (given, "km", top_edge / 1000);

  ac_autoboxed void *args = ac_command_args (&ac_map_calibrate, umpire->world, given, error);
  return args && ac_map_calibrate.run (umpire, args, error);
}

static bool
size_table (AcUmpire *umpire, const void *data, GError **error)
{
  const SizeArgs *args = data;
  AcGround *ground = &((AcMap *) ac_world_edit (umpire->world, ac_current_map (umpire->world)))->ground;

  if (ac_ground_has_picture (ground))
    return scale_picture (umpire, ground, args->width * AC_SG_METRES_AN_INCH, error);
  ground->width_px = args->width * AC_SG_METRES_AN_INCH;
  ground->height_px = args->depth * AC_SG_METRES_AN_INCH;
  ground->metres_per_pixel = 1;
  ac_announce (umpire, N_ ("The table is %d″ by %d″"), args->width, args->depth);
  return true;
}

const AcCommand ac_sg_table_size = { "stargrunt.table", N_ ("Table Size"), AC_RECORD (SizeArgs, size_fields),
                                     size_table,        suggest_size,      .deed = true };
