#include "rules/syw/art/rivers.h"

#include "rules/syw/art/plate.h"

#include <math.h>

#define BANK 0x3d6580U
#define WATER 0xa9cfdaU
#define MAIN_WIDTH 30
#define HEADWATER_WIDTH 9

/* East, west, north and south on the plate, and then the diagonals. Each is followed or preceded by its opposite. */
static const AcVec ways[] = { { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 }, { 1, 1 } };
#define N_WAYS 8
#define N_STRAIGHT_WAYS 4
#define NO_WAY (-1)

typedef struct
{
  const AcWorld *world;
  const AcSywGrid *grid;
  int basins[AC_SYW_MAX_SQUARES + 1]; /* The same for squares that are joined; 0 for a dry or finished one. */
  bool joined[AC_SYW_MAX_SQUARES + 1][N_WAYS];
  GArray *rivers;
} Survey;

static int
opposite (int way)
{
  return way ^ 1;
}

static int
next_square (const AcSywGrid *grid, int square, int way)
{
  return ac_syw_neighbour (grid, square, (int) ways[way].x, (int) ways[way].y);
}

static void
rename_basin (Survey *survey, int old, int new)
{
  AC_SYW_EACH_SQUARE (square, survey->grid)
    if (survey->basins[square] == old)
      survey->basins[square] = new;
}

/* Straight neighbours come first, so a diagonal is used only where nothing else joins two squares. */
static void
join_squares (Survey *survey)
{
  AC_SYW_EACH_SQUARE (square, survey->grid)
    survey->basins[square] = ac_syw_square (survey->grid, square)->river < 0 ? square : 0;
  for (int way = 0; way < N_WAYS; way += 2)
    AC_SYW_EACH_SQUARE (square, survey->grid)
      {
        int next = next_square (survey->grid, square, way);

        if (!survey->basins[square] || !survey->basins[next] || survey->basins[square] == survey->basins[next])
          continue;
        survey->joined[square][way] = survey->joined[next][opposite (way)] = true;
        rename_basin (survey, survey->basins[next], survey->basins[square]);
      }
}

/* The way off the map, straight on if it can be; or NO_WAY. */
static int
way_off (const AcSywGrid *grid, int square, int straight_on, int not_this)
{
  if (straight_on != NO_WAY && straight_on < N_STRAIGHT_WAYS && !next_square (grid, square, straight_on))
    return straight_on;
  for (int way = 0; way < N_STRAIGHT_WAYS; way++)
    if (way != not_this && !next_square (grid, square, way))
      return way;
  return NO_WAY;
}

/* Of the branches not yet followed, the one that turns least from `heading`; or NO_WAY. */
static int
straightest_branch (const Survey *survey, int square, int heading)
{
  int best = NO_WAY;
  double least = INFINITY;

  for (int way = 0; way < N_WAYS; way++)
    {
      double turn = heading == NO_WAY ? 0 : ac_vec_distance (ways[way], ways[heading]);

      if (survey->joined[square][way] && turn < least)
        {
          best = way;
          least = turn;
        }
    }
  return best;
}

/* Left of the middle, to keep clear of the town and its name. */
static AcVec
bend_in (const Survey *survey, int square)
{
  return ac_syw_within (ac_syw_plate_square (survey->world, square), 0.42 + 0.07 * ac_syw_whim (square, 1),
                        0.5 + 0.11 * ac_syw_whim (square, 2));
}

static AcVec
crossing (const Survey *survey, int square, int way)
{
  double whim = ac_syw_whim (square + next_square (survey->grid, square, way), 3);

  return ac_syw_within (ac_syw_plate_square (survey->world, square),
                        ways[way].x != 0 ? (1 + ways[way].x) / 2 : 0.4 + 0.04 * whim,
                        ways[way].y != 0 ? (1 + ways[way].y) / 2 : 0.5 + 0.12 * whim);
}

/* Near a corner it keeps straight, or it would stray into a dry square. */
static void
meander_to (GArray *points, AcVec to, int way)
{
  AcVec from = g_array_index (points, AcVec, points->len - 1);
  AcVec middle = ac_vec_between (from, to, 0.5);
  double swing = (way < N_STRAIGHT_WAYS ? 0.13 : 0.06) * ac_syw_whim ((int) middle.x, (int) middle.y);

  *(AcVec *) ac_array_grow (points) = (AcVec){ middle.x + (to.y - from.y) * swing, middle.y - (to.x - from.x) * swing };
  g_array_append_val (points, to);
}

static void
run_off (const Survey *survey, GArray *points, int square, int way)
{
  AcVec edge = crossing (survey, square, way);

  meander_to (points, edge, way);
  *(AcVec *) ac_array_grow (points) = (AcVec){ edge.x + 30 * ways[way].x, edge.y + 30 * ways[way].y };
}

/* Follows one river upstream from the bend in a square. `mouth` is the way by which it leaves the map there, if any. */
static void
follow (Survey *survey, int square, int mouth, AcSywRiver river)
{
  g_autoptr (GArray) points = ac_array_new (sizeof (AcVec), NULL);
  int heading = mouth == NO_WAY ? NO_WAY : opposite (mouth);

  *(AcVec *) ac_array_grow (points) = bend_in (survey, square);
  if (mouth != NO_WAY)
    {
      run_off (survey, points, square, mouth);
      for (guint i = 0; i < points->len / 2; i++)
        {
          AcVec swapped = g_array_index (points, AcVec, i);

          g_array_index (points, AcVec, i) = g_array_index (points, AcVec, points->len - 1 - i);
          g_array_index (points, AcVec, points->len - 1 - i) = swapped;
        }
    }
  for (int way; (way = straightest_branch (survey, square, heading)) != NO_WAY; heading = way, mouth = NO_WAY)
    {
      int next = next_square (survey->grid, square, way);

      survey->joined[square][way] = survey->joined[next][opposite (way)] = false;
      meander_to (points, crossing (survey, square, way), way);
      meander_to (points, bend_in (survey, next), way);
      survey->basins[square] = 0;
      square = next;
    }
  survey->basins[square] = 0;

  int off = way_off (survey->grid, square, heading, mouth);
  if (off != NO_WAY)
    run_off (survey, points, square, off);
  river.to_lake = off == NO_WAY;
  river.last_width = river.to_lake ? HEADWATER_WIDTH : 0.72 * river.first_width;
  river.line = ac_syw_curve (points);
  g_array_append_val (survey->rivers, river);
}

/* The best mouth is on the edge, at the end of a branch, and has the longest straight reach behind it. */
static int
merit_as_mouth (const Survey *survey, int square)
{
  int way = straightest_branch (survey, square, NO_WAY);
  int branches = 0;
  int reach = 0;

  for (int i = 0; i < N_WAYS; i++)
    branches += survey->joined[square][i];
  for (int at = square; way != NO_WAY && survey->joined[at][way]; at = next_square (survey->grid, at, way))
    reach++;
  return 1 + reach + 100 * (branches <= 1) + 200 * (way_off (survey->grid, square, NO_WAY, NO_WAY) != NO_WAY);
}

/* A tributary starts from a square that a river has already passed through. */
static bool
follow_tributary (Survey *survey)
{
  AC_SYW_EACH_SQUARE (square, survey->grid)
    if (!survey->basins[square] && straightest_branch (survey, square, NO_WAY) != NO_WAY)
      {
        follow (survey, square, NO_WAY, (AcSywRiver){ .first_width = 0.64 * MAIN_WIDTH });
        return true;
      }
  return false;
}

static bool
follow_main_river (Survey *survey)
{
  int best = 0;

  AC_SYW_EACH_SQUARE (square, survey->grid)
    if (survey->basins[square] && (!best || merit_as_mouth (survey, square) > merit_as_mouth (survey, best)))
      best = square;
  if (!best)
    return false;

  int upstream = straightest_branch (survey, best, NO_WAY);
  int mouth = way_off (survey->grid, best, upstream == NO_WAY ? NO_WAY : opposite (upstream), NO_WAY);
  follow (survey, best, mouth, (AcSywRiver){ .first_width = MAIN_WIDTH, .from_lake = mouth == NO_WAY });
  return true;
}

static void
clear_river (gpointer river)
{
  g_array_unref (((AcSywRiver *) river)->line);
}

GArray *
ac_syw_rivers (const AcWorld *world)
{
  Survey survey = { world, ac_syw_grid (world), .rivers = ac_array_new (sizeof (AcSywRiver), clear_river) };

  join_squares (&survey);
  while (follow_tributary (&survey) || follow_main_river (&survey))
    continue;
  return survey.rivers;
}

static void
draw_lake (AcDrawing *plate, AcPen pen, AcVec at, double size)
{
  pen.closed = pen.smooth = true;
  AC_SYW_STAMP (plate, pen, at, size, { -1, 0.1 }, { -0.6, -0.45 }, { 0.1, -0.4 }, { 0.8, -0.55 }, { 1, 0.05 },
                { 0.4, 0.5 }, { -0.4, 0.45 });
}

/* Each layer goes over all the rivers before the next, so that no bank crosses a confluence. */
void
ac_syw_draw_rivers (AcDrawing *plate, const GArray *rivers)
{
  static const struct
  {
    AcPen pen;
    double share;
  } layers[] = {
    { { .line = { 0x7fb0a8, 0.16 }, .width = 22 }, 1 },
    { { .line = { BANK, 1 }, .width = 4.4 }, 1 },
    { { .fill = { WATER, 1 } }, 1 },
    { { .line = { BANK, 0.38 }, .width = 1.1 }, 0.66 },
    { { .fill = { 0xcde5e6, 1 } }, 0.42 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    AC_EACH (AcSywRiver, river, rivers)
      {
        const AcVec *line = (const AcVec *) river->line->data;
        double share = layers[i].share;

        ac_syw_draw_ribbon (plate, layers[i].pen, river->line, share * river->first_width, share * river->last_width);
        if (river->from_lake)
          draw_lake (plate, layers[i].pen, line[0], share * 62);
        if (river->to_lake)
          draw_lake (plate, layers[i].pen, line[river->line->len - 1], share * 30);
      }
}

double
ac_syw_river_distance (const GArray *rivers, AcVec at)
{
  double nearest = INFINITY;

  AC_EACH (AcSywRiver, river, rivers)
    AC_EACH (AcVec, point, river->line)
      {
        double square = (point->x - at.x) * (point->x - at.x) + (point->y - at.y) * (point->y - at.y);

        nearest = MIN (nearest, square);
      }
  return sqrt (nearest);
}
