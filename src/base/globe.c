#include "base/globe.h"

#include <complex.h>
#include <math.h>

#define EQUATOR_RADIUS 6378137.0
#define FLATTENING (1 / 298.257223563)
#define RADIANS (G_PI / 180)

/* Mercator's poles are at infinity, and the transverse series diverges far from its meridian. */
#define LAST_LATITUDE 89.9999
#define FURTHEST_FROM_MERIDIAN 75.0

/* Krüger's series, to the third power of the third flattening, is good to a millimetre across a UTM zone. */
#define N (FLATTENING / (2 - FLATTENING))
#define RECTIFYING_RADIUS (EQUATOR_RADIUS / (1 + N) * (1 + N * N / 4 + N * N * N * N / 64))

static const double outward[] = { N / 2 - 2 * N * N / 3 + 5 * N * N * N / 16, 13 * N *N / 48 - 3 * N *N *N / 5,
                                  61 * N *N *N / 240 };
static const double homeward[] = { N / 2 - 2 * N * N / 3 + 37 * N * N * N / 96, N *N / 48 + N *N *N / 15,
                                   17 * N *N *N / 480 };
static const double unconformal[] = { 2 * N - 2 * N * N / 3 - 2 * N * N * N, 7 * N *N / 3 - 8 * N *N *N / 5,
                                      56 * N *N *N / 15 };

static double complex
series (const double terms[3], double complex angle)
{
  return terms[0] * csin (2 * angle) + terms[1] * csin (4 * angle) + terms[2] * csin (6 * angle);
}

static AcVec
to_transverse (double longitude, double latitude)
{
  double eccentricity = sqrt (FLATTENING * (2 - FLATTENING));
  double slope = sinh (atanh (sin (latitude)) - eccentricity * atanh (eccentricity * sin (latitude)));
  double complex sphere = atan2 (slope, cos (longitude)) + I * atanh (sin (longitude) / hypot (1, slope));
  double complex plane = RECTIFYING_RADIUS * (sphere + series (outward, sphere));

  return (AcVec){ cimag (plane), creal (plane) };
}

static AcLonLat
from_transverse (AcVec projected)
{
  double complex plane = (projected.y + I * projected.x) / RECTIFYING_RADIUS;
  double complex sphere = plane - series (homeward, plane);
  double conformal = asin (sin (creal (sphere)) / cosh (cimag (sphere)));

  return (AcLonLat){ atan2 (sinh (cimag (sphere)), cos (creal (sphere))) / RADIANS,
                     (conformal + creal (series (unconformal, conformal))) / RADIANS };
}

AcVec
ac_project (const AcFix *fix, AcLonLat place)
{
  double latitude = CLAMP (place.latitude, -LAST_LATITUDE, LAST_LATITUDE) * RADIANS;
  double from_meridian = remainder (place.longitude - fix->meridian, 360);

  if (fix->projection == AC_PROJECTION_WEB_MERCATOR)
    return (AcVec){ EQUATOR_RADIUS * place.longitude * RADIANS, EQUATOR_RADIUS * atanh (sin (latitude)) };
  if (fix->projection == AC_PROJECTION_TRANSVERSE_MERCATOR)
    return to_transverse (CLAMP (from_meridian, -FURTHEST_FROM_MERIDIAN, FURTHEST_FROM_MERIDIAN) * RADIANS, latitude);
  return (AcVec){ place.longitude, place.latitude };
}

AcLonLat
ac_unproject (const AcFix *fix, AcVec projected)
{
  if (fix->projection == AC_PROJECTION_WEB_MERCATOR)
    return (AcLonLat){ projected.x / EQUATOR_RADIUS / RADIANS, atan (sinh (projected.y / EQUATOR_RADIUS)) / RADIANS };
  if (fix->projection != AC_PROJECTION_TRANSVERSE_MERCATOR)
    return (AcLonLat){ projected.x, projected.y };

  AcLonLat place = from_transverse (projected);
  place.longitude += fix->meridian;
  return place;
}

/* Its longitude runs on past 180° on a map that crosses that meridian. */
static AcLonLat
unwrapped_place (const AcFix *fix, AcVec part)
{
  return ac_unproject (fix, (AcVec){ fix->corner_east + part.x * fix->across_east + part.y * fix->down_east,
                                     fix->corner_north + part.x * fix->across_north + part.y * fix->down_north });
}

AcLonLat
ac_fix_place (const AcFix *fix, AcVec part)
{
  AcLonLat place = unwrapped_place (fix, part);

  return (AcLonLat){ remainder (place.longitude, 360), CLAMP (place.latitude, -90, 90) };
}

static double
signed_area (const AcFix *fix)
{
  return fix->across_east * fix->down_north - fix->across_north * fix->down_east;
}

AcVec
ac_fix_part (const AcFix *fix, AcLonLat place)
{
  double middle = unwrapped_place (fix, (AcVec){ 0.5, 0.5 }).longitude;
  AcVec at = ac_project (fix, (AcLonLat){ middle + remainder (place.longitude - middle, 360), place.latitude });
  double east = at.x - fix->corner_east;
  double north = at.y - fix->corner_north;

  return (AcVec){ (east * fix->down_north - north * fix->down_east) / signed_area (fix),
                  (north * fix->across_east - east * fix->across_north) / signed_area (fix) };
}

AcLonLat
ac_map_to_globe (const AcFix *fix, const AcGround *ground, AcVec metres)
{
  AcVec pixel = ac_ground_to_pixel (ground, metres);

  return ac_fix_place (fix, (AcVec){ pixel.x / ground->width_px, pixel.y / ground->height_px });
}

AcVec
ac_globe_to_map (const AcFix *fix, const AcGround *ground, AcLonLat place)
{
  AcVec part = ac_fix_part (fix, place);

  return ac_ground_to_metres (ground, (AcVec){ part.x * ground->width_px, part.y * ground->height_px });
}

bool
ac_fix_is_sound (const AcFix *fix)
{
  AcLonLat middle = unwrapped_place (fix, (AcVec){ 0.5, 0.5 });
  AcVec size = ac_fix_size (fix);

  return fix->projection != AC_PROJECTION_NONE && isnormal (signed_area (fix)) && fabs (middle.latitude) < 90
         && fabs (middle.longitude) <= 540 && MIN (size.x, size.y) >= 1 && MAX (size.x, size.y) <= 2.0 * AC_MAX_METRES
         && ac_vec_distance (ac_fix_part (fix, middle), (AcVec){ 0.5, 0.5 }) < 0.01;
}

/* From the ellipsoid's two radii of curvature, so the places must be close together. */
static double
short_distance (AcLonLat from, AcLonLat to)
{
  double eccentricity_squared = FLATTENING * (2 - FLATTENING);
  double latitude = (from.latitude + to.latitude) / 2 * RADIANS;
  double bend = 1 - eccentricity_squared * pow (sin (latitude), 2);

  return EQUATOR_RADIUS * RADIANS / sqrt (bend)
         * hypot ((to.longitude - from.longitude) * cos (latitude),
                  (to.latitude - from.latitude) * (1 - eccentricity_squared) / bend);
}

AcVec
ac_fix_size (const AcFix *fix)
{
  const double step = 0.001;
  const double before = 0.5 - step / 2;
  const double after = 0.5 + step / 2;

  return (AcVec){
    short_distance (unwrapped_place (fix, (AcVec){ before, 0.5 }), unwrapped_place (fix, (AcVec){ after, 0.5 })) / step,
    short_distance (unwrapped_place (fix, (AcVec){ 0.5, before }), unwrapped_place (fix, (AcVec){ 0.5, after })) / step
  };
}

/* Whatever projection a paper map is in, it is close to a conformal one that is centred on it. In the complex plane,
 * turning and scaling are one multiplication. */
AcFix
ac_fix_through (AcVec shape, const AcVec parts[2], const AcLonLat places[2])
{
  double meridian = places[0].longitude + remainder (places[1].longitude - places[0].longitude, 360) / 2;
  AcFix fix = { AC_PROJECTION_TRANSVERSE_MERCATOR, remainder (meridian, 360) };
  double complex on_paper[2];
  double complex on_ground[2];

  for (int i = 0; i < 2; i++)
    {
      AcVec projected = ac_project (&fix, places[i]);

      on_paper[i] = parts[i].x * shape.x - I * parts[i].y * shape.y;
      on_ground[i] = projected.x + I * projected.y;
    }

  double complex factor = (on_ground[1] - on_ground[0]) / (on_paper[1] - on_paper[0]);
  double complex corner = on_ground[0] - factor * on_paper[0];
  double complex across = factor * shape.x;
  double complex down = factor * -I * shape.y;
  return (AcFix){ fix.projection, fix.meridian,   creal (corner), cimag (corner),
                  creal (across), cimag (across), creal (down),   cimag (down) };
}
