#include "rules/piquet/roads/art.h"

#include "rules/piquet/options.h"
#include "rules/piquet/roads/graph.h"

#include <math.h>

#define LONGER_SIDE 1000.0
#define STEPS_IN_A_CORNER 6
#define SHALLOWS 0xb4d3dcU
#define ROAD_DUST 0xecd29aU
#define ROOF 0xb5573cU

static double
units_in_a_metre (const AcScene *scene)
{
  AcVec extent = ac_ground_extent (&scene->ground);

  return LONGER_SIDE / fmax (extent.x, extent.y);
}

AcDrawing *
ac_pq_markings (AcScene *scene)
{
  AcVec extent = ac_ground_extent (&scene->ground);

  if (!scene->markings)
    scene->markings = ac_drawing_new (extent.x * units_in_a_metre (scene), extent.y * units_in_a_metre (scene));
  return scene->markings;
}

AcVec
ac_pq_on_markings (const AcScene *scene, AcPoint at)
{
  double scale = units_in_a_metre (scene);

  return (AcVec){ at.x * scale, at.y * scale };
}

static AcVec
towards (AcVec from, AcVec to, double most)
{
  return ac_vec_between (from, to, fmin (0.5, most / fmax (ac_vec_distance (from, to), 0.001)));
}

/* Keeps names off a part of the markings. */
static void
keep_clear (AcScene *scene, AcRect box)
{
  double scale = units_in_a_metre (scene);

  *(AcRect *) ac_array_grow (scene->signs) =
      (AcRect){ box.x / scale, box.y / scale, box.width / scale, box.height / scale };
}

void
ac_pq_draw_course (AcScene *scene, AcPen pen, const GArray *points, double ease)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (AcVec));

  for (guint i = 0; i < points->len; i++)
    {
      AcVec corner = ac_pq_on_markings (scene, g_array_index (points, AcPoint, i));
      if (i == 0 || i == points->len - 1)
        {
          g_array_append_val (line, corner);
          continue;
        }

      AcVec in = towards (corner, ac_pq_on_markings (scene, g_array_index (points, AcPoint, i - 1)), ease);
      AcVec out = towards (corner, ac_pq_on_markings (scene, g_array_index (points, AcPoint, i + 1)), ease);
      for (int step = 0; step <= STEPS_IN_A_CORNER; step++)
        {
          double part = (double) step / STEPS_IN_A_CORNER;
          AcVec at = ac_vec_between (ac_vec_between (in, corner, part), ac_vec_between (corner, out, part), part);

          g_array_append_val (line, at);
        }
    }
  ac_draw_path (ac_pq_markings (scene), pen, (const AcVec *) line->data, line->len);
}

void
ac_pq_draw_roads (AcScene *scene, const AcPqNetwork *network, AcPen pen)
{
  AC_EACH (AcPqLink, link, network->links)
    {
      g_autoptr (GArray) points = ac_pq_link_points (network, link);

      ac_pq_draw_course (scene, pen, points, 14);
    }
}

/* Beside the leg that is furthest from any node, where nothing will cover it. */
static void
name_river (AcScene *scene, const AcPqNetwork *network, const AcPqRiver *river)
{
  AcPoint best = g_array_index (river->points, AcPoint, 0);
  double most = -1;

  for (guint i = 1; i < river->points->len; i++)
    {
      AcPoint middle = ac_vec_round (ac_vec_between (ac_vec (g_array_index (river->points, AcPoint, i - 1)),
                                                     ac_vec (g_array_index (river->points, AcPoint, i)), 0.5));
      AcVec on = ac_pq_on_markings (scene, middle);
      double margin = fmin (fmin (on.x, scene->markings->size.x - on.x), fmin (on.y, scene->markings->size.y - on.y));
      double room = fmin (margin, ac_pq_snap (network, middle).off * units_in_a_metre (scene));

      if (room > most)
        {
          best = middle;
          most = room;
        }
    }

  AcVec at = ac_pq_on_markings (scene, best);
  AcHand hand = { 19, AC_SOLID (AC_PQ_WATER), .serif = true, .italic = true, .halo = { AC_PQ_PAPER, 0.7 } };
  ac_draw_text (scene->markings, hand, (AcVec){ at.x + 11, at.y - 7 }, "%s", river->name);
}

/* One pen at a time, so that rivers run together where they meet. */
static void
draw_rivers (AcScene *scene, const AcPqNetwork *network)
{
  static const AcPen pens[] = {
    { .line = { SHALLOWS, 0.3 }, .width = 15 },
    { .line = { AC_PQ_WATER, 0.9 }, .width = 7.4 },
    { .line = { SHALLOWS, 1 }, .width = 5.6 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pens); i++)
    AC_EACH (AcPqRiver, river, network->rivers)
      ac_pq_draw_course (scene, pens[i], river->points, 24);
  AC_EACH (AcPqRiver, river, network->rivers)
    if (ac_has_text (river->name))
      name_river (scene, network, river);
}

/* Draws a figure whose points are given about the origin, turned by `angle` radians. */
static void
stamp (AcDrawing *plate, AcPen pen, AcVec at, double angle, const AcVec *points, guint n_points)
{
  g_autofree AcVec *placed = g_new (AcVec, n_points);

  for (guint i = 0; i < n_points; i++)
    placed[i] = (AcVec){ at.x + points[i].x * cos (angle) - points[i].y * sin (angle),
                         at.y + points[i].x * sin (angle) + points[i].y * cos (angle) };
  ac_draw_path (plate, pen, placed, n_points);
}

#define STAMP(plate, pen, at, angle, ...)                                                                              \
  stamp (plate, pen, at, angle, (const AcVec[]){ __VA_ARGS__ },                                                        \
         sizeof ((const AcVec[]){ __VA_ARGS__ }) / sizeof (AcVec))

/* The way that the road runs through a node, in radians from east. */
static double
road_angle (const AcPqNetwork *network, int node)
{
  g_autoptr (GArray) exits = ac_pq_exits (network, node);

  return exits->len ? (g_array_index (exits, AcPqExit, 0).bearing - 90) * G_PI / 180 : 0;
}

static void
draw_bridge (AcDrawing *plate, AcVec at, double angle)
{
  AcPen deck = { AC_SOLID (AC_PQ_PAPER), .closed = true };
  AcPen parapet = { .line = AC_SOLID (AC_PQ_SEPIA), .width = 1.9 };

  STAMP (plate, deck, at, angle, { -8, -3.6 }, { 8, -3.6 }, { 8, 3.6 }, { -8, 3.6 });
  for (int turn = 0; turn < 2; turn++)
    STAMP (plate, parapet, at, angle + turn * G_PI, { -11, -7.5 }, { -7, -3.8 }, { 7, -3.8 }, { 11, -7.5 });
}

/* The water runs over the road, which goes on as stepping stones. */
static void
draw_ford (AcDrawing *plate, AcVec at, double angle)
{
  ac_draw_oval (plate, (AcPen){ AC_SOLID (SHALLOWS), AC_SOLID (AC_PQ_WATER), 1 }, at, (AcVec){ 7.5, 7.5 });
  for (int stone = -1; stone <= 1; stone++)
    ac_draw_oval (plate, (AcPen){ AC_SOLID (AC_PQ_SEPIA) },
                  (AcVec){ at.x + 4 * stone * cos (angle), at.y + 4 * stone * sin (angle) }, (AcVec){ 1.3, 1.3 });
}

/* A bastioned trace in red, as surveyors showed masonry. */
static void
draw_town (AcDrawing *plate, AcVec at)
{
  static const AcVec bastion[] = { { -0.36, 9 }, { -0.33, 11.5 }, { 0, 15 }, { 0.33, 11.5 }, { 0.36, 9 } };
  AcVec walls[5 * G_N_ELEMENTS (bastion)];

  for (guint i = 0; i < G_N_ELEMENTS (walls); i++)
    {
      guint corner = i / G_N_ELEMENTS (bastion);
      AcVec polar = bastion[i % G_N_ELEMENTS (bastion)];
      double angle = 2 * G_PI * corner / 5 + polar.x;

      walls[i] = (AcVec){ at.x + polar.y * sin (angle), at.y - polar.y * cos (angle) };
    }
  ac_draw_path (plate, (AcPen){ AC_SOLID (ac_rgb_mix (ROOF, AC_PQ_PAPER, 0.62)), AC_SOLID (ROOF), 1.4, .closed = true },
                walls, G_N_ELEMENTS (walls));
}

/* A supply point flies a swallow-tail, and a depot a square flag with a cask. */
static void
draw_base (AcScene *scene, AcVec at, AcPqBase base, AcRgb colour)
{
  AcDrawing *plate = scene->markings;
  AcPen cloth = { AC_SOLID (colour), AC_SOLID (AC_PQ_PAPER), 1, .closed = true };
  AcVec top = { at.x, at.y - 46 };

  keep_clear (scene, (AcRect){ top.x - 27, top.y, 28, 18 });
  ac_draw_line (plate, (AcPen){ .line = { AC_PQ_PAPER, 0.8 }, .width = 3.4 }, at, top);
  if (base == AC_PQ_SUPPLY_POINT)
    STAMP (plate, cloth, top, 0, { 0, 0 }, { -27, 0 }, { -19, 8 }, { -27, 16 }, { 0, 16 });
  else
    {
      STAMP (plate, cloth, top, 0, { 0, 0 }, { -20, 0 }, { -20, 17 }, { 0, 17 });
      STAMP (plate, ((AcPen){ AC_SOLID (AC_PQ_PAPER), .closed = true }), top, 0, { -7.3, 3.5 }, { -12.7, 3.5 },
             { -14, 8.5 }, { -12.7, 13.5 }, { -7.3, 13.5 }, { -6, 8.5 });
    }
  ac_draw_line (plate, (AcPen){ .line = AC_SOLID (AC_PQ_SEPIA), .width = 1.5 }, at, top);
  ac_draw_oval (plate, (AcPen){ AC_SOLID (colour), AC_SOLID (AC_PQ_PAPER), 1 }, at, (AcVec){ 3.6, 3.6 });
}

static void
draw_node (AcScene *scene, const AcView *view, const AcPqNetwork *network, int index)
{
  const AcPqNode *node = ac_pq_node (network, index);
  AcVec at = ac_pq_on_markings (scene, node->at);

  if (node->town && !network->marks_only)
    draw_town (scene->markings, at);
  if (node->crossing == AC_PQ_BRIDGE)
    draw_bridge (scene->markings, at, road_angle (network, index));
  else if (node->crossing && !ac_pq_has_hexes (network))
    draw_ford (scene->markings, at, road_angle (network, index));
  else if (!node->town && !node->hex && !node->crossing)
    ac_draw_oval (scene->markings, (AcPen){ AC_SOLID (AC_PQ_PAPER), AC_SOLID (AC_PQ_SEPIA), 1.1 }, at,
                  (AcVec){ 3.2, 3.2 });
  if (node->base)
    draw_base (scene, at, node->base, ac_side_rgb (view, node->side));
  if (!node->town && ac_has_text (node->name))
    ac_scene_add_label (scene, AC_LABEL_NOTE, AC_PQ_SEPIA, node->at, node->name);
}

static void
draw_sheet (AcDrawing *plate)
{
  AcVec size = plate->size;

  ac_draw_box (plate, (AcPen){ AC_SOLID (AC_PQ_PAPER) }, (AcRect){ 0, 0, size.x, size.y });
  ac_draw_box (plate, (AcPen){ .line = { AC_PQ_SEPIA, 0.8 }, .width = 2.2 }, (AcRect){ 3, 3, size.x - 6, size.y - 6 });
  ac_draw_box (plate, (AcPen){ .line = { AC_PQ_SEPIA, 0.8 }, .width = 0.7 },
               (AcRect){ 8, 8, size.x - 16, size.y - 16 });
}

void
ac_pq_draw_network (AcScene *scene, const AcView *view)
{
  const AcPqNetwork *network = ac_pq_network (view->world);
  AcDrawing *plate = ac_pq_markings (scene);
  bool hexes = ac_pq_has_hexes (network);

  if (!ac_ground_has_picture (&scene->ground) && !scene->backdrop)
    draw_sheet (plate);
  scene->ground.grid &= !hexes;
  if (hexes)
    ac_pq_draw_hexes (scene, network);
  if (!network->marks_only)
    draw_rivers (scene, network);
  if (!network->marks_only && !hexes)
    {
      ac_pq_draw_roads (scene, network, (AcPen){ .line = { AC_PQ_SEPIA, 0.85 }, .width = 5 });
      ac_pq_draw_roads (scene, network, (AcPen){ .line = AC_SOLID (ROAD_DUST), .width = 3.1 });
    }
  for (int i = 0; i < (int) ac_length (network->nodes); i++)
    draw_node (scene, view, network, i);
  if (ac_pq_options (view->world)->supply == AC_PQ_SUPPLY_FORAGE)
    ac_pq_draw_yield (scene, network, false);
}
