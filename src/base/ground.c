#include "base/ground.h"

#include "base/language.h"

#include <math.h>

bool
ac_ground_has_picture (const AcGround *ground)
{
  return ground->picture && *ground->picture;
}

AcVec
ac_ground_extent (const AcGround *ground)
{
  AcVec across = ac_vec_turn ((AcVec){ ground->width_px * ground->metres_per_pixel, 0 }, ground->rotation);
  AcVec down = ac_vec_turn ((AcVec){ 0, ground->height_px * (1 + ground->stretch) * ground->metres_per_pixel },
                            ground->rotation);

  return (AcVec){ fabs (across.x) + fabs (down.x), fabs (across.y) + fabs (down.y) };
}

AcVec
ac_ground_to_metres (const AcGround *ground, AcVec pixel)
{
  AcVec extent = ac_ground_extent (ground);
  AcVec turned = ac_vec_turn (
      (AcVec){ pixel.x - ground->width_px / 2.0, (pixel.y - ground->height_px / 2.0) * (1 + ground->stretch) },
      ground->rotation);

  return (AcVec){ turned.x * ground->metres_per_pixel + extent.x / 2,
                  turned.y * ground->metres_per_pixel + extent.y / 2 };
}

AcVec
ac_ground_to_pixel (const AcGround *ground, AcVec metres)
{
  AcVec extent = ac_ground_extent (ground);
  AcVec turned = ac_vec_turn ((AcVec){ metres.x - extent.x / 2, metres.y - extent.y / 2 }, -ground->rotation);

  return (AcVec){ turned.x / ground->metres_per_pixel + ground->width_px / 2.0,
                  turned.y / ground->metres_per_pixel / (1 + ground->stretch) + ground->height_px / 2.0 };
}

AcVec
ac_ground_to_grid (const AcGround *ground, AcVec metres)
{
  return (AcVec){ ground->grid_east * 1000.0 + metres.x,
                  ground->grid_north * 1000.0 + round (ac_ground_extent (ground).y) - metres.y };
}

static int
reference_figures (const AcGround *ground)
{
  AcVec extent = ac_ground_extent (ground);

  return MAX (3, (int) ceil (log10 (MAX (extent.x, extent.y) / 100)));
}

char *
ac_ground_reference (const AcGround *ground, AcVec metres)
{
  AcVec grid = ac_ground_to_grid (ground, metres);
  int figures = reference_figures (ground);
  double wrap = pow (10, figures);
  double east = floor (grid.x / 100);
  double north = floor (grid.y / 100);

  return g_strdup_printf ("%0*.0f %0*.0f", figures, east - wrap * floor (east / wrap), figures,
                          north - wrap * floor (north / wrap));
}

/* Metres from the bottom-left corner, along one axis. */
static double
square_middle (const char *digits, int figures, int corner_km, double length)
{
  double wrap = pow (10, figures);
  double squares = (double) g_ascii_strtoll (digits, NULL, 10) - corner_km * 10.0;
  double start = 100 * (squares - wrap * floor (squares / wrap));

  return start <= length ? MIN (start + 50, length) : start + 50;
}

bool
ac_ground_parse_reference (const AcGround *ground, const char *text, AcVec *metres)
{
  static const char digits[] = "0123456789";
  AcVec extent = ac_ground_extent (ground);
  int figures = reference_figures (ground);
  const char *north = text + strspn (text, digits);

  north += strspn (north, " ");
  if ((int) strspn (text, digits) != figures || (int) strspn (north, digits) != figures || north[figures])
    return false;
  metres->x = square_middle (text, figures, ground->grid_east, round (extent.x));
  metres->y = round (extent.y) - square_middle (north, figures, ground->grid_north, round (extent.y));
  return true;
}

char *
ac_distance_text (double metres)
{
  if (metres < 999.5)
    return g_strdup_printf (_ ("%.0f m"), metres);
  return ac_with_decimal_mark (g_strdup_printf (_ ("%.*f km"), metres < 100000 ? 1 : 0, metres / 1000));
}
