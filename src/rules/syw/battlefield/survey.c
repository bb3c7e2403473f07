#include "rules/syw/battlefield/survey.h"

#include "rules/syw/battlefield/terrain-art.h"

#include <math.h>

#define TRIES 240
#define PLACES_COMPARED 3
#define ELBOW_ROOM 2.0
#define VILLAGES_APART 40.0
#define FEWEST_HOUSES 5
#define FORD_INSET 7.0
#define CROSSINGS_APART 20.0

/* Of the foot along each baseline, woods, villages and marsh may block only this much frontage. */
#define MOST_BLOCKED 36.0

typedef struct
{
  int least, most;
} Span;

/* What a kind of country has. */
typedef struct
{
  Span roads, villages, hills, woods, fields, marshes;
  Span hill_width, wood_width;
  int levels;
} Country;

static const Country open_country = { { 2, 3 }, { 1, 2 },   { 1, 3 },   { 1, 2 }, { 3, 5 },
                                      { 0, 0 }, { 22, 38 }, { 16, 26 }, 1 };
static const Country mixed_country = { { 2, 3 }, { 1, 2 },   { 3, 4 },   { 3, 4 }, { 2, 3 },
                                       { 0, 1 }, { 26, 44 }, { 18, 30 }, 2 };
static const Country broken_country = { { 1, 2 }, { 1, 1 },   { 5, 6 },   { 6, 7 }, { 1, 1 },
                                        { 1, 2 }, { 30, 52 }, { 18, 32 }, 3 };

typedef struct
{
  GArray *pieces;
  GPtrArray *traces; /* One for each piece that has been settled. */
  GRand *chance;
  const Country *country;
} Survey;

static int
pick (const Survey *survey, Span span)
{
  return g_rand_int_range (survey->chance, span.least, span.most + 1);
}

static const AcSywPiece *
piece_at (const Survey *survey, guint index)
{
  return &g_array_index (survey->pieces, AcSywPiece, index);
}

/* The trace of one of the pieces of a terrain, or NULL. */
static const GArray *
pick_trace (const Survey *survey, AcSywTerrain terrain)
{
  const GArray *picked = NULL;
  int seen = 0;

  for (guint i = 0; i < survey->traces->len; i++)
    if (piece_at (survey, i)->terrain == terrain && g_rand_int_range (survey->chance, 0, ++seen) == 0)
      picked = survey->traces->pdata[i];
  return picked;
}

/* Puts the piece on a course and along it, or `aside` of it. */
static void
set_along (const Survey *survey, AcSywPiece *piece, const GArray *trace, double aside)
{
  const AcVec *leg = &g_array_index (trace, AcVec, pick (survey, (Span){ 0, (int) trace->len - 2 }));
  double heading = atan2 (leg[1].y - leg[0].y, leg[1].x - leg[0].x);

  aside *= g_rand_boolean (survey->chance) ? 1 : -1;
  piece->x = (int) round (leg->x - aside * sin (heading));
  piece->y = (int) round (leg->y + aside * cos (heading));
  piece->angle = (int) round (heading * 180 / G_PI);
}

static void
set_size (const Survey *survey, AcSywPiece *piece, Span width, double squeeze)
{
  piece->width = MAX (10, 2 * (int) round (pick (survey, width) * squeeze / 2));
  piece->depth = MAX (8, 2 * (int) round (piece->width * g_rand_double_range (survey->chance, 0.48, 0.78) / 2));
}

/* As the tries run out, `squeeze` makes the piece smaller. */
static void
propose (const Survey *survey, AcSywPiece *piece, double squeeze)
{
  const GArray *road = pick_trace (survey, AC_SYW_ROAD);
  const GArray *river = pick_trace (survey, AC_SYW_RIVER);

  piece->x = pick (survey, (Span){ 0, AC_SYW_TABLE_WIDTH });
  piece->y = pick (survey, (Span){ 0, AC_SYW_TABLE_DEPTH });
  piece->angle = pick (survey, (Span){ -40, 40 });
  piece->shape = pick (survey, (Span){ 0, AC_SYW_SHAPES });
  switch (piece->terrain)
    {
    case AC_SYW_HILL:
      set_size (survey, piece, survey->country->hill_width, squeeze);
      piece->levels = CLAMP (piece->depth / 8, 1, survey->country->levels + (piece->shape % 3 == 0));
      piece->levels = MIN (piece->levels, AC_SYW_MAX_LEVELS);
      break;
    case AC_SYW_WOOD:
      set_size (survey, piece, survey->country->wood_width, squeeze);
      break;
    case AC_SYW_VILLAGE:
      piece->width = 2 * pick (survey, (Span){ 8, 12 });
      piece->depth = 14;
      if (road)
        set_along (survey, piece, road, 0);
      break;
    case AC_SYW_FORD:
      piece->width = AC_SYW_FORD_WIDTH;
      piece->depth = AC_SYW_FORD_DEPTH;
      set_along (survey, piece, river, 0);
      break;
    default:
      set_size (survey, piece, (Span){ 12, 20 }, squeeze);
      if (piece->terrain == AC_SYW_MARSH ? river : road)
        set_along (survey, piece, piece->terrain == AC_SYW_MARSH ? river : road, piece->depth / 2.0 + 5);
      break;
    }
}

static bool
lies_on_table (const GArray *trace, double inset)
{
  AC_EACH (AcVec, at, trace)
    if (at->x < inset || at->y < inset || at->x > AC_SYW_TABLE_WIDTH - inset || at->y > AC_SYW_TABLE_DEPTH - inset
        || (at->x < AC_SYW_ARROW_CORNER.x && at->y < AC_SYW_ARROW_CORNER.y))
      return false;
  return true;
}

static bool
covers_any (const AcSywPiece *piece, const GArray *trace, double margin)
{
  double reach = (piece->width + piece->depth) / 2.0 + 2 * margin;

  AC_EACH (AcVec, at, trace)
    if (fabs (at->x - piece->x) < reach && fabs (at->y - piece->y) < reach && ac_syw_piece_covers (piece, *at, margin))
      return true;
  return false;
}

static bool
clashes (const AcSywPiece *piece, const GArray *trace, const AcSywPiece *other, const GArray *other_trace)
{
  AcVec middle = { piece->x, piece->y };
  double apart = ac_vec_distance (middle, (AcVec){ other->x, other->y });

  if (piece->terrain == AC_SYW_FORD && other->terrain == AC_SYW_ROAD)
    return ac_syw_trace_distance (other_trace, middle) < CROSSINGS_APART / 2;
  if (ac_syw_runs (other->terrain))
    return !(piece->terrain == AC_SYW_VILLAGE && other->terrain == AC_SYW_ROAD) && piece->terrain != AC_SYW_FORD
           && covers_any (piece, other_trace, ac_syw_breadth (other->terrain) / 2 + ELBOW_ROOM);
  if (piece->terrain == other->terrain && (piece->terrain == AC_SYW_VILLAGE || piece->terrain == AC_SYW_FORD))
    return apart < (piece->terrain == AC_SYW_FORD ? CROSSINGS_APART : VILLAGES_APART);
  return covers_any (piece, other_trace, ELBOW_ROOM) || covers_any (other, trace, ELBOW_ROOM);
}

static double
frontage_blocked (const AcSywPiece *piece, const GArray *trace, double baseline)
{
  double left = AC_SYW_TABLE_WIDTH;
  double right = 0;

  if (piece->terrain != AC_SYW_WOOD && piece->terrain != AC_SYW_VILLAGE && piece->terrain != AC_SYW_MARSH)
    return 0;
  AC_EACH (AcVec, at, trace)
    if (fabs (at->y - baseline) <= AC_SYW_FOOT)
      {
        left = fmin (left, at->x);
        right = fmax (right, at->x);
      }
  return fmax (0, right - left);
}

static bool
fits (const Survey *survey, const AcSywPiece *piece, const GArray *trace)
{
  double far = frontage_blocked (piece, trace, 0);
  double near = frontage_blocked (piece, trace, AC_SYW_TABLE_DEPTH);

  if (!lies_on_table (trace, piece->terrain == AC_SYW_FORD ? FORD_INSET : 2))
    return false;
  for (guint i = 0; i < survey->traces->len; i++)
    {
      if (clashes (piece, trace, piece_at (survey, i), survey->traces->pdata[i]))
        return false;
      far += frontage_blocked (piece_at (survey, i), survey->traces->pdata[i], 0);
      near += frontage_blocked (piece_at (survey, i), survey->traces->pdata[i], AC_SYW_TABLE_DEPTH);
    }
  return fmax (far, near) <= MOST_BLOCKED
         && (piece->terrain != AC_SYW_VILLAGE || ac_syw_village_buildings (piece, survey->pieces) >= FEWEST_HOUSES);
}

static double
room_around (const Survey *survey, const AcSywPiece *piece)
{
  double least = AC_SYW_TABLE_WIDTH;

  for (guint i = 0; i < survey->traces->len; i++)
    if (!ac_syw_runs (piece_at (survey, i)->terrain))
      least = fmin (least, ac_syw_trace_distance (survey->traces->pdata[i], (AcVec){ piece->x, piece->y }));
  return least;
}

/* Of the first few places that will do, it takes the emptiest, so that no part of the table is left bare. */
static void
add_piece (const Survey *survey, AcSywTerrain terrain)
{
  AcSywPiece best = { terrain };
  int found = 0;

  for (int tries = 0; tries < TRIES && found < PLACES_COMPARED; tries++)
    {
      AcSywPiece piece = { terrain, .levels = 1 };
      propose (survey, &piece, found > 0 ? 1 : 1 - 0.5 * tries / TRIES);

      g_autoptr (GArray) trace = ac_syw_piece_trace (&piece);
      if (fits (survey, &piece, trace) && (found++ == 0 || room_around (survey, &piece) > room_around (survey, &best)))
        best = piece;
    }
  if (found == 0)
    return;

  AcSywPiece *piece = ac_syw_pieces_add (survey->pieces, terrain);
  best.course = piece->course;
  *piece = best;
  g_ptr_array_add (survey->traces, ac_syw_piece_trace (piece));
}

static void
add_pieces (const Survey *survey, AcSywTerrain terrain, Span number)
{
  for (int count = pick (survey, number); count > 0; count--)
    add_piece (survey, terrain);
}

GArray *
ac_syw_survey (int square, int terrain, int river, int variant)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed_array ((guint32[]){ square, terrain, river, variant }, 4);
  g_autoptr (GPtrArray) traces = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const Country *country = terrain > 0 ? &open_country : terrain < 0 ? &broken_country : &mixed_country;
  Survey survey = { ac_syw_pieces_new (), traces, chance, country };

  ac_syw_survey_courses (survey.pieces, chance, river < 0, pick (&survey, country->roads));
  AC_EACH (AcSywPiece, course, survey.pieces)
    g_ptr_array_add (traces, ac_syw_piece_trace (course));

  /* A river that is harder to cross has fewer fords. */
  if (pick_trace (&survey, AC_SYW_RIVER))
    add_pieces (&survey, AC_SYW_FORD, river < -1 ? (Span){ 0, 1 } : (Span){ 1, 2 });
  add_pieces (&survey, AC_SYW_VILLAGE, country->villages);
  add_pieces (&survey, AC_SYW_HILL, country->hills);
  add_pieces (&survey, AC_SYW_MARSH, country->marshes);
  add_pieces (&survey, AC_SYW_WOOD, country->woods);
  add_pieces (&survey, AC_SYW_FIELD, country->fields);
  return survey.pieces;
}
