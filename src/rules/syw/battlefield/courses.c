/* Rivers and roads. Each is drawn at random, and drawn again until it makes sense beside those before it. */
#include "rules/syw/battlefield/survey.h"

#include <math.h>

#define TRIES 200
#define ROAD_LEG 24.0
#define RIVER_LEG 17.0

/* A road may be this near another course only where they meet: so for this far, and no further. */
#define NEAR 9.0
#define LONGEST_MEETING 23.0

typedef enum
{
  LENGTHWAYS,
  CROSSWAYS, /* From baseline to baseline. */
  CORNERWAYS,
  BRANCHING,
} Run;

static double
between (GRand *chance, double least, double most)
{
  return g_rand_double_range (chance, least, most);
}

static void
wander (AcSywPiece *piece, GRand *chance, AcVec from, AcVec to)
{
  bool river = piece->terrain == AC_SYW_RIVER;
  double length = fmax (ac_vec_distance (from, to), 1);
  int legs = MAX (2, (int) round (length / (river ? RIVER_LEG : ROAD_LEG)));
  double bow = between (chance, -0.09, 0.09) * length;
  double swing = g_rand_boolean (chance) ? 1 : -1;

  ac_syw_piece_add_bend (piece, from);
  for (int i = 1; i < legs; i++)
    {
      AcVec at = ac_vec_between (from, to, (double) i / legs);
      double aside = bow * sin (G_PI * i / legs) + swing * between (chance, -1, river ? 5 : 2.5);

      ac_syw_piece_add_bend (
          piece, (AcVec){ at.x + aside * (from.y - to.y) / length, at.y + aside * (to.x - from.x) / length });
      swing = -swing;
    }
  ac_syw_piece_add_bend (piece, to);
}

static const AcSywPiece *
first_road (const GArray *pieces)
{
  AC_EACH (AcSywPiece, piece, pieces)
    if (piece->terrain == AC_SYW_ROAD)
      return piece;
  return NULL;
}

/* A river between the baselines keeps to a flank, so that it does not cut both armies in half. */
static void
draw_course (AcSywPiece *piece, GRand *chance, Run run, const AcSywPiece *trunk)
{
  bool river = piece->terrain == AC_SYW_RIVER;
  bool mirrored = g_rand_boolean (chance);
  double baseline = g_rand_boolean (chance) ? 0 : AC_SYW_TABLE_DEPTH;
  AcVec from = { 0, between (chance, 22, 50) };
  AcVec to = { AC_SYW_TABLE_WIDTH, between (chance, 22, 50) };

  if (run == CROSSWAYS)
    {
      from = (AcVec){ between (chance, 16, river ? 44 : 72), baseline };
      to = (AcVec){ from.x + between (chance, -10, river ? 22 : 44), AC_SYW_TABLE_DEPTH - baseline };
    }
  else if (run == CORNERWAYS)
    to = (AcVec){ between (chance, 44, 84), baseline };
  if (mirrored)
    {
      from.x = AC_SYW_TABLE_WIDTH - from.x;
      to.x = AC_SYW_TABLE_WIDTH - to.x;
    }
  if (run == BRANCHING)
    {
      AcSywBend fork =
          g_array_index (trunk->course, AcSywBend, g_rand_int_range (chance, 1, (int) trunk->course->len - 1));

      from = (AcVec){ fork.x, fork.y };
      to = (AcVec){ fork.x + between (chance, -55, 55), baseline };
      if (to.x < 0 || to.x > AC_SYW_TABLE_WIDTH)
        to = (AcVec){ to.x < 0 ? 0 : AC_SYW_TABLE_WIDTH, between (chance, 14, 58) };
    }
  wander (piece, chance, from, to);
}

static double
from_edge (AcVec at)
{
  return fmin (fmin (at.x, AC_SYW_TABLE_WIDTH - at.x), fmin (at.y, AC_SYW_TABLE_DEPTH - at.y));
}

static bool
meets_cleanly (const GArray *trace, const AcSywPiece *other, Run run)
{
  g_autoptr (GArray) course = ac_syw_piece_trace (other);
  const AcVec *points = (const AcVec *) trace->data;
  bool forks = run == BRANCHING && ac_syw_trace_distance (course, points[0]) < 1;
  double alongside = 0;

  for (guint i = 1; i < trace->len; i++)
    if (ac_syw_trace_distance (course, points[i]) < NEAR)
      {
        if (from_edge (points[i]) < 4)
          return false;
        alongside += ac_vec_distance (points[i - 1], points[i]);
      }
  return alongside <= (forks ? LONGEST_MEETING * 0.6 : LONGEST_MEETING);
}

static bool
bridges_stand_clear (const GArray *pieces, bool needed)
{
  g_autoptr (GArray) bridges = ac_syw_bridges (pieces);

  AC_EACH (AcSywBridge, bridge, bridges)
    {
      int roads = 0;
      AC_EACH (AcSywPiece, piece, pieces)
        roads += piece->terrain == AC_SYW_ROAD && ac_syw_piece_covers (piece, bridge->at, NEAR);
      if (roads > 1)
        return false;
    }
  return bridges->len > 0 || !needed;
}

static bool
makes_sense (const GArray *pieces, const AcSywPiece *piece, Run run)
{
  g_autoptr (GArray) trace = ac_syw_piece_trace (piece);
  const AcSywPiece *first = (const AcSywPiece *) pieces->data;
  int at_the_edge = 0;

  AC_EACH (AcVec, at, trace)
    {
      if (at->x < AC_SYW_ARROW_CORNER.x + 3 && at->y < AC_SYW_ARROW_CORNER.y + 3)
        return false;
      at_the_edge += from_edge (*at) < 5;
    }
  for (const AcSywPiece *other = first; other < piece; other++)
    if (!meets_cleanly (trace, other, run))
      return false;
  return at_the_edge <= 10 && ac_syw_trace_length (trace) > 24
         && bridges_stand_clear (pieces, first->terrain == AC_SYW_RIVER && piece != first);
}

/* It keeps to `run` for as long as there is hope of it. */
static void
add_course (GArray *pieces, GRand *chance, AcSywTerrain terrain, Run run)
{
  for (int tries = 0; tries < TRIES; tries++)
    {
      AcSywPiece *piece = ac_syw_pieces_add (pieces, terrain);
      const AcSywPiece *trunk = first_road (pieces);

      if (tries >= TRIES / 4)
        run = g_rand_int_range (chance, LENGTHWAYS, trunk && trunk != piece ? BRANCHING + 1 : BRANCHING);
      draw_course (piece, chance, run, trunk);
      if (makes_sense (pieces, piece, run))
        return;
      g_array_set_size (pieces, pieces->len - 1);
    }
}

void
ac_syw_survey_courses (GArray *pieces, GRand *chance, bool river, int roads)
{
  Run water = g_rand_int_range (chance, LENGTHWAYS, BRANCHING);
  bool lengthways = river ? water == CROSSWAYS : g_rand_boolean (chance);

  if (river)
    add_course (pieces, chance, AC_SYW_RIVER, water);
  add_course (pieces, chance, AC_SYW_ROAD, lengthways ? LENGTHWAYS : CROSSWAYS);
  for (int i = 1; i < roads && first_road (pieces); i++)
    {
      bool crossroads = i == 1 && g_rand_boolean (chance);
      add_course (pieces, chance, AC_SYW_ROAD, !crossroads ? BRANCHING : lengthways ? CROSSWAYS : LENGTHWAYS);
    }
}
