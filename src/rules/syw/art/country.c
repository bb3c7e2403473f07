#include "rules/syw/art/country.h"

#include "rules/syw/art/plate.h"
#include "rules/syw/art/rivers.h"
#include "rules/syw/art/vignettes.h"

#include <math.h>

typedef struct
{
  AcDrawing *plate;
  const AcWorld *world;
  const AcSywGrid *grid;
  GArray *rivers;
  GArray *roads; /* AcVec: points along all of them. */
} Country;

/* One place in a square where something might stand. */
typedef void (*PlantFunc) (const Country *country, int square, AcVec at);

AcVec
ac_syw_town_site (const AcWorld *world, int square)
{
  return ac_syw_within (ac_syw_plate_square (world, square), 0.73, 0.82);
}

static double
whim (AcVec at)
{
  return ac_syw_whim ((int) at.x, (int) at.y);
}

/* From -1 to 1, changing slowly over the map, so that woods have clumps and clearings. */
static double
lushness (AcVec at)
{
  return (sin (at.x / 47 + 2 * sin (at.y / 83)) + sin (at.y / 39 + 2 * sin (at.x / 101))) / 2;
}

static bool
in_oval (AcVec at, AcVec centre, double half_width, double half_height)
{
  return hypot ((at.x - centre.x) / half_width, (at.y - centre.y) / half_height) < 1;
}

/* Whether something of this radius keeps clear of the lettering, the town, the water and the roads. */
static bool
has_room (const Country *country, int square, AcVec at, double radius)
{
  AcRect box = ac_syw_plate_square (country->world, square);
  AcRect inner = ac_syw_inset (box, radius);
  AcVec town = ac_syw_town_site (country->world, square);
  double town_size = ac_syw_square (country->grid, square)->capital ? 1.5 : 1;

  if (at.x < inner.x + 0.3 * radius || at.x > inner.x + inner.width - 0.3 * radius || at.y < inner.y
      || at.y > inner.y + inner.height - 42 || in_oval (at, ac_syw_within (box, 0.08, 0.08), 44 + radius, 30 + radius)
      || in_oval (at, ac_syw_within (box, 0.92, 0.08), 44 + radius, 26 + radius)
      || in_oval (at, (AcVec){ town.x, town.y - 18 }, 56 * town_size + radius, 30 * town_size + radius)
      || ac_syw_river_distance (country->rivers, at) < 15 + radius)
    return false;
  AC_EACH (AcVec, point, country->roads)
    if (fabs (point->x - at.x) < radius + 3 && fabs (point->y - at.y) < 0.7 * radius + 3)
      return false;
  return true;
}

/* The middle is left open for the armies. */
static bool
is_calm (const Country *country, int square, AcVec at)
{
  return in_oval (at, ac_syw_within (ac_syw_plate_square (country->world, square), 0.5, 0.5), 105, 52);
}

/* Row by row from the north, so that nearer things stand in front. */
static void
scatter (const Country *country, int square, AcVec step, PlantFunc plant)
{
  AcRect box = ac_syw_plate_square (country->world, square);

  for (int row = 0; row * step.y < box.height; row++)
    for (int column = 0; column * step.x < box.width; column++)
      {
        AcVec at = { box.x + (column + 0.25 + 0.5 * (row % 2)) * step.x, box.y + (row + 0.5) * step.y };

        plant (country, square,
               (AcVec){ at.x + 0.3 * step.x * whim (at), at.y + 0.3 * step.y * whim ((AcVec){ at.y, at.x }) });
      }
}

static bool
is_wooded (const Country *country, int square, AcVec at)
{
  return lushness (at) > -0.28 && !is_calm (country, square, at) && has_room (country, square, at, 14);
}

static void
plant_shade (const Country *country, int square, AcVec at)
{
  if (is_wooded (country, square, at))
    ac_syw_draw_wash (country->plate, (AcVec){ at.x, at.y + 4 }, 36, (AcPaint){ 0x7d9c4c, 0.12 });
}

static void
plant_wood (const Country *country, int square, AcVec at)
{
  bool firs = sin (at.x / 170 + at.y / 120) + 0.5 * whim (at) > 0.35;

  if (is_wooded (country, square, at))
    (firs ? ac_syw_draw_fir : ac_syw_draw_tree) (country->plate, (AcVec){ at.x, at.y + 14 }, 30 + 4 * whim (at));
}

static void
plant_hill (const Country *country, int square, AcVec at)
{
  double height = (is_calm (country, square, at) ? 27 : 42) + 8 * whim (at);
  AcVec foot = { at.x, at.y + 0.45 * height };

  if (has_room (country, square, at, 0.8 * height))
    ac_syw_draw_hill (country->plate, foot, height);
  else if (has_room (country, square, at, 20))
    ac_syw_draw_hill (country->plate, foot, 24);
}

static void
plant_marsh (const Country *country, int square, AcVec at)
{
  if (ac_syw_river_distance (country->rivers, at) < 52 && has_room (country, square, at, 10))
    ac_syw_draw_tuft (country->plate, at, true);
}

static void
plant_grass (const Country *country, int square, AcVec at)
{
  if (whim (at) > 0.1 && has_room (country, square, at, 8))
    ac_syw_draw_tuft (country->plate, at, false);
}

static void
plant_farm (const Country *country, int square, AcVec at)
{
  if (is_calm (country, square, at))
    return;
  if (whim (at) > -0.7 && has_room (country, square, at, 32))
    ac_syw_draw_fields (country->plate, at, 28);
  else if (has_room (country, square, at, 14))
    ac_syw_draw_tree (country->plate, (AcVec){ at.x, at.y + 12 }, 25);
}

static void
draw_square (const Country *country, int square)
{
  const AcSywSquare *facts = ac_syw_square (country->grid, square);
  AcVec town = ac_syw_town_site (country->world, square);

  scatter (country, square, (AcVec){ 70, 52 }, plant_grass);
  if (facts->terrain > 0)
    scatter (country, square, (AcVec){ 100, 60 }, plant_farm);
  else if (facts->terrain == 0)
    {
      scatter (country, square, (AcVec){ 36, 27 }, plant_shade);
      scatter (country, square, (AcVec){ 27, 19 }, plant_wood);
    }
  else
    {
      scatter (country, square, (AcVec){ 38, 24 }, plant_marsh);
      scatter (country, square, (AcVec){ 66, 29 }, plant_hill);
    }
  if (facts->capital)
    ac_syw_draw_fortress (country->plate, (AcVec){ town.x, town.y - 34 });
  else
    ac_syw_draw_town (country->plate, town);
}

static void
draw_roadway (AcDrawing *plate, const AcVec *points, guint n_points, double width, double opacity)
{
  ac_draw_path (plate, (AcPen){ .line = { AC_SYW_SEPIA, opacity }, .width = width + 2.4 }, points, n_points);
  ac_draw_path (plate, (AcPen){ .line = AC_SOLID (0xf0dcab), .width = width }, points, n_points);
}

/* Where it crosses a river, it is a bridge. */
static void
build_road (Country *country, int from, int to)
{
  AcVec start = ac_syw_town_site (country->world, from);
  AcVec end = ac_syw_town_site (country->world, to);
  bool level = to == from + 1;
  g_autoptr (GArray) points = ac_array_new (sizeof (AcVec), NULL);

  for (int i = 0; i <= 4; i++)
    {
      AcVec at = ac_vec_between (start, end, i / 4.0);
      double swing = i % 4 ? (level ? 22 + 12 * whim (at) : 42 + 22 * whim (at)) : 0;

      *(AcVec *) ac_array_grow (points) = (AcVec){ at.x + (level ? 0 : swing), at.y - 4 - (level ? swing : 0) };
    }

  g_autoptr (GArray) line = ac_syw_curve (points);
  draw_roadway (country->plate, (AcVec *) line->data, line->len, 3.6, 0.42);
  g_array_append_vals (country->roads, line->data, line->len);
  for (guint i = 2; i + 2 < line->len; i++)
    {
      const AcVec *at = &g_array_index (line, AcVec, i);
      double distance = ac_syw_river_distance (country->rivers, *at);

      if (distance < 14 && distance < ac_syw_river_distance (country->rivers, at[-1])
          && distance <= ac_syw_river_distance (country->rivers, at[1]))
        draw_roadway (country->plate, at - 2, 5, 7, 1);
    }
}

/* Every two easy squares side by side are joined, and some of the others. */
static bool
has_road (const AcSywGrid *grid, int from, int to)
{
  int first = ac_syw_square (grid, from)->terrain;
  int second = ac_syw_square (grid, to)->terrain;

  return to && MIN (first, second) >= 0 && MAX (first, second) > 0
         && (MIN (first, second) > 0 || ac_syw_whim (from, to) > 0.2);
}

void
ac_syw_draw_country (AcDrawing *plate, const AcWorld *world)
{
  g_autoptr (GArray) rivers = ac_syw_rivers (world);
  g_autoptr (GArray) roads = ac_array_new (sizeof (AcVec), NULL);
  Country country = { plate, world, ac_syw_grid (world), rivers, roads };

  ac_syw_draw_rivers (plate, rivers);
  AC_SYW_EACH_SQUARE (square, country.grid)
    for (int east = 0; east <= 1; east++)
      {
        int next = ac_syw_neighbour (country.grid, square, east, east - 1);

        if (has_road (country.grid, square, next))
          build_road (&country, square, next);
      }
  AC_SYW_EACH_SQUARE (square, country.grid)
    draw_square (&country, square);
}
