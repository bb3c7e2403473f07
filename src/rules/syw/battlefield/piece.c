#include "rules/syw/battlefield/piece.h"

#include <math.h>

#define POINTS_ROUND_AN_EDGE 40
#define POINTS_IN_A_LEG 10
#define RIVER_BREADTH 4.0
#define ROAD_BREADTH 2.0

#define ACROSS(Type, ...) AC_INT (Type, x, N_ ("Inches from the left"), 0, AC_SYW_TABLE_WIDTH, __VA_ARGS__)
#define DOWN(Type, ...) AC_INT (Type, y, N_ ("Inches from the arrow’s edge"), 0, AC_SYW_TABLE_DEPTH, __VA_ARGS__)

const AcChoice ac_syw_terrain_choices[] = {
  { "hill", N_ ("Hill") },       { "field", N_ ("Field") }, { "marsh", N_ ("Marsh") },
  { "river", N_ ("River") },     { "ford", N_ ("Ford") },   { "road", N_ ("Road") },
  { "village", N_ ("Village") }, { "wood", N_ ("Wood") },   { NULL },
};

static const AcField bend_fields[] = { ACROSS (AcSywBend), DOWN (AcSywBend), { NULL } };
static const AcRecord bend_record = AC_RECORD (AcSywBend, bend_fields);

static const AcField piece_fields[] = {
  AC_CHOICE (AcSywPiece, terrain, N_ ("Terrain"), ac_syw_terrain_choices),
  ACROSS (AcSywPiece, .initial = AC_SYW_TABLE_WIDTH / 2.0),
  DOWN (AcSywPiece, .initial = AC_SYW_TABLE_DEPTH / 2.0),
  AC_INT (AcSywPiece, width, N_ ("Width"), AC_SYW_SMALLEST_PIECE, AC_SYW_TABLE_WIDTH, .initial = 18),
  AC_INT (AcSywPiece, depth, N_ ("Depth"), AC_SYW_SMALLEST_PIECE, AC_SYW_TABLE_DEPTH, .initial = 12),
  AC_INT (AcSywPiece, angle, N_ ("Angle"), -180, 180),
  AC_INT (AcSywPiece, levels, N_ ("Levels"), 1, AC_SYW_MAX_LEVELS, .initial = 1),
  AC_INT (AcSywPiece, shape, N_ ("Shape"), 0, AC_SYW_SHAPES),
  AC_RECORDS (AcSywPiece, course, N_ ("Course"), &bend_record),
  { NULL },
};

const AcRecord ac_syw_piece_record = AC_RECORD (AcSywPiece, piece_fields);

static void
clear_piece (gpointer piece)
{
  ac_record_clear (&ac_syw_piece_record, piece);
}

GArray *
ac_syw_pieces_new (void)
{
  return ac_array_new (sizeof (AcSywPiece), clear_piece);
}

AcSywPiece *
ac_syw_pieces_add (GArray *pieces, AcSywTerrain terrain)
{
  AcSywPiece *piece = ac_array_grow (pieces);

  ac_record_init (&ac_syw_piece_record, piece);
  piece->terrain = terrain;
  return piece;
}

GArray *
ac_syw_pieces_copy (const GArray *pieces)
{
  GArray *copy = ac_syw_pieces_new ();

  AC_EACH (AcSywPiece, piece, pieces)
    ac_record_copy (&ac_syw_piece_record, ac_syw_pieces_add (copy, piece->terrain), piece);
  return copy;
}

bool
ac_syw_pieces_check (const GArray *pieces, GError **error)
{
  if (ac_length (pieces) > AC_SYW_MAX_PIECES)
    return ac_refuse (error, _ ("A table holds at most %d pieces of terrain."), AC_SYW_MAX_PIECES);
  AC_EACH (AcSywPiece, piece, pieces)
    if (ac_syw_runs (piece->terrain) && (ac_length (piece->course) < 2 || piece->course->len > AC_SYW_MAX_BENDS))
      return ac_refuse (error, _ ("A road or a river needs a course of 2 to %d points."), AC_SYW_MAX_BENDS);
  return true;
}

void
ac_syw_piece_add_bend (AcSywPiece *piece, AcVec at)
{
  *(AcSywBend *) ac_records_add (&piece->course, &bend_record) =
      (AcSywBend){ (int) round (CLAMP (at.x, 0, AC_SYW_TABLE_WIDTH)),
                   (int) round (CLAMP (at.y, 0, AC_SYW_TABLE_DEPTH)) };
}

bool
ac_syw_runs (AcSywTerrain terrain)
{
  return terrain == AC_SYW_RIVER || terrain == AC_SYW_ROAD;
}

double
ac_syw_breadth (AcSywTerrain terrain)
{
  return terrain == AC_SYW_RIVER ? RIVER_BREADTH : ROAD_BREADTH;
}

AcVec
ac_syw_piece_to_table (const AcSywPiece *piece, AcVec own)
{
  AcVec turned = ac_vec_turn (own, piece->angle);

  return (AcVec){ piece->x + turned.x, piece->y + turned.y };
}

AcVec
ac_syw_piece_from_table (const AcSywPiece *piece, AcVec at)
{
  return ac_vec_turn ((AcVec){ at.x - piece->x, at.y - piece->y }, -piece->angle);
}

AcVec
ac_syw_piece_rim (const AcSywPiece *piece, double bearing, double reach)
{
  double lobes = 0.08 * sin (3 * bearing + piece->shape) + 0.04 * sin (2 * bearing + 1.7 * piece->shape)
                 + 0.03 * sin (5 * bearing + 2.3 * piece->shape);
  double radius = reach * (0.93 + lobes) / 2;

  return ac_syw_piece_to_table (
      piece, (AcVec){ piece->width * radius * cos (bearing), piece->depth * radius * sin (bearing) });
}

static bool
is_square_cut (const AcSywPiece *piece)
{
  return piece->terrain == AC_SYW_FIELD || piece->terrain == AC_SYW_FORD;
}

static AcVec
edge_point (const AcSywPiece *piece, double bearing)
{
  double reach = 0.5 / fmax (fabs (cos (bearing)), fabs (sin (bearing)));

  if (!is_square_cut (piece))
    return ac_syw_piece_rim (piece, bearing, 1);
  return ac_syw_piece_to_table (piece,
                                (AcVec){ piece->width * reach * cos (bearing), piece->depth * reach * sin (bearing) });
}

static AcSywBend
bend_at (const AcSywPiece *piece, int index)
{
  return g_array_index (piece->course, AcSywBend, CLAMP (index, 0, (int) piece->course->len - 1));
}

static double
spline (double before, double from, double to, double after, double t)
{
  return from
         + t * (to - before + t * (2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before)))
               / 2;
}

static AcVec
course_point (const AcSywPiece *piece, int step)
{
  int leg = step / POINTS_IN_A_LEG;
  double t = (double) (step % POINTS_IN_A_LEG) / POINTS_IN_A_LEG;
  AcSywBend near[] = { bend_at (piece, leg - 1), bend_at (piece, leg), bend_at (piece, leg + 1),
                       bend_at (piece, leg + 2) };

  return (AcVec){ spline (near[0].x, near[1].x, near[2].x, near[3].x, t),
                  spline (near[0].y, near[1].y, near[2].y, near[3].y, t) };
}

GArray *
ac_syw_piece_trace (const AcSywPiece *piece)
{
  bool runs = ac_syw_runs (piece->terrain);
  int count = runs ? ((int) piece->course->len - 1) * POINTS_IN_A_LEG + 1 : POINTS_ROUND_AN_EDGE;
  GArray *trace = g_array_sized_new (FALSE, TRUE, sizeof (AcVec), MAX (count, 0));

  for (int i = 0; i < count; i++)
    *(AcVec *) ac_array_grow (trace) = runs ? course_point (piece, i) : edge_point (piece, 2 * G_PI * i / count);
  return trace;
}

double
ac_syw_trace_length (const GArray *trace)
{
  double length = 0;

  for (guint i = 1; i < trace->len; i++)
    length += ac_vec_distance (g_array_index (trace, AcVec, i - 1), g_array_index (trace, AcVec, i));
  return length;
}

double
ac_syw_trace_distance (const GArray *trace, AcVec at)
{
  double least = G_MAXDOUBLE;

  for (guint i = 1; i < trace->len; i++)
    least = fmin (
        least, ac_vec_distance_to_segment (at, g_array_index (trace, AcVec, i - 1), g_array_index (trace, AcVec, i)));
  return least;
}

bool
ac_syw_piece_covers (const AcSywPiece *piece, AcVec at, double margin)
{
  if (ac_syw_runs (piece->terrain))
    {
      g_autoptr (GArray) trace = ac_syw_piece_trace (piece);
      return ac_syw_trace_distance (trace, at) <= ac_syw_breadth (piece->terrain) / 2 + margin;
    }

  AcVec own = ac_syw_piece_from_table (piece, at);
  AcVec reach = { fabs (own.x) / (piece->width / 2.0 + margin), fabs (own.y) / (piece->depth / 2.0 + margin) };
  return (is_square_cut (piece) ? fmax (reach.x, reach.y) : hypot (reach.x, reach.y)) <= 1;
}

static double
side_of (const AcVec *leg, AcVec at)
{
  return (leg[1].x - leg[0].x) * (at.y - leg[0].y) - (leg[1].y - leg[0].y) * (at.x - leg[0].x);
}

static bool
is_forded (const GArray *pieces, AcVec at)
{
  AC_EACH (AcSywPiece, piece, pieces)
    if (piece->terrain == AC_SYW_FORD && ac_syw_piece_covers (piece, at, 0))
      return true;
  return false;
}

static void
add_bridges (GArray *bridges, const GArray *pieces, const AcSywPiece *road, const AcSywPiece *river)
{
  g_autoptr (GArray) way = ac_syw_piece_trace (road);
  g_autoptr (GArray) water = ac_syw_piece_trace (river);

  for (guint i = 0; i + 1 < way->len; i++)
    for (guint j = 0; j + 1 < water->len; j++)
      {
        const AcVec *leg = &g_array_index (way, AcVec, i);
        const AcVec *reach = &g_array_index (water, AcVec, j);
        double from = side_of (reach, leg[0]);
        double to = side_of (reach, leg[1]);

        if ((from > 0) == (to > 0) || (side_of (leg, reach[0]) > 0) == (side_of (leg, reach[1]) > 0))
          continue;

        AcSywBridge bridge = { ac_vec_between (leg[0], leg[1], from / (from - to)),
                               atan2 (leg[1].y - leg[0].y, leg[1].x - leg[0].x) };
        if (!is_forded (pieces, bridge.at))
          g_array_append_val (bridges, bridge);
      }
}

GArray *
ac_syw_bridges (const GArray *pieces)
{
  GArray *bridges = ac_array_new (sizeof (AcSywBridge), NULL);

  AC_EACH (AcSywPiece, road, pieces)
    AC_EACH (AcSywPiece, river, pieces)
      if (road->terrain == AC_SYW_ROAD && river->terrain == AC_SYW_RIVER)
        add_bridges (bridges, pieces, road, river);
  return bridges;
}
