/* A veil of weather about the map's edges, the state of the rivers, and the pontoon bridges. */
#include "rules/piquet/weather/art.h"

#include "rules/piquet/roads/art.h"

#include <math.h>

#define MOTES 420
#define VEIL_BANDS 12
#define VEIL_DEPTH 130.0
#define RIVER_EASE 24
#define RIVER_MARK_GAP 62

/* A wash over the whole map, and how much deeper it is at the edges. */
static const struct
{
  AcRgb colour;
  double wash, edge;
} veils[AC_PQ_N_WEATHERS] = {
  [AC_PQ_LIGHT_RAIN] = { 0x64788c, 0.04, 0.12 }, [AC_PQ_HEAVY_RAIN] = { 0x44566a, 0.09, 0.24 },
  [AC_PQ_FOG] = { 0xeef0f0, 0.15, 0.7 },         [AC_PQ_HEAT] = { 0xf0962c, 0.06, 0.2 },
  [AC_PQ_SNOW] = { 0xf4f9ff, 0.15, 0.5 },        [AC_PQ_COLD] = { 0x8fbfe6, 0.11, 0.3 },
  [AC_PQ_THAW] = { 0x7a5c38, 0.05, 0.2 },
};

static void
draw_veil (AcDrawing *plate, AcPqWeather weather)
{
  AcRect sheet = { 0, 0, plate->size.x, plate->size.y };
  AcRgb colour = veils[weather].colour;

  ac_draw_box (plate, (AcPen){ { colour, veils[weather].wash } }, sheet);

  /* Half of each line falls off the sheet. */
  for (int band = 1; band <= VEIL_BANDS; band++)
    ac_draw_box (plate,
                 (AcPen){ .line = { colour, veils[weather].edge / VEIL_BANDS },
                          .width = 2 * VEIL_DEPTH * pow ((double) band / VEIL_BANDS, 1.5) },
                 sheet);
}

static void
draw_mote (AcDrawing *plate, AcPqWeather weather, AcVec at, double strength, int index)
{
  AcPen water = { .line = { AC_PQ_WATER, 0.55 * strength }, .width = 0.9 };
  double length = weather == AC_PQ_HEAVY_RAIN ? 24 : 11;

  if (weather == AC_PQ_HEAVY_RAIN || (weather == AC_PQ_LIGHT_RAIN && index < MOTES * 2 / 3))
    ac_draw_line (plate, water, at, (AcVec){ at.x - 0.35 * length, at.y + length });
  else if (weather == AC_PQ_SNOW)
    ac_draw_oval (plate, (AcPen){ { 0xffffff, strength }, { AC_PQ_WATER, 0.35 * strength }, 0.5 }, at,
                  (AcVec){ 2 + index % 3 * 0.6, 2 + index % 3 * 0.6 });
  else if (weather == AC_PQ_COLD && index < MOTES / 4)
    ac_pq_draw_crystal (plate, water, at, 5 + index % 3 * 2, true);
}

/* An even scatter that is the same every time, and thins out towards the middle, where the counters are. */
static void
draw_motes (AcDrawing *plate, AcPqWeather weather)
{
  for (int i = 0; i < MOTES; i++)
    {
      AcVec share = { fmod (i * 0.7548777, 1), fmod (i * 0.5698403, 1) };
      double strength = 2.6 * hypot (share.x - 0.5, share.y - 0.5) - 0.55;
      AcVec at = { share.x * plate->size.x + 9 * sin (i * i), share.y * plate->size.y + 9 * cos (3.0 * i * i) };

      if (strength > 0.1)
        draw_mote (plate, weather, at, fmin (strength, 1), i);
    }
}

static void
mark_river (AcScene *scene, const AcPqRiver *river, bool frozen)
{
  AcPen pen = { .line = AC_SOLID (frozen ? AC_PQ_WATER : 0xffffff), .width = 1.1 };
  double next = RIVER_MARK_GAP / 2.0;

  for (guint i = 1; i < ac_length (river->points); i++)
    {
      AcVec from = ac_pq_on_markings (scene, g_array_index (river->points, AcPoint, i - 1));
      AcVec to = ac_pq_on_markings (scene, g_array_index (river->points, AcPoint, i));
      double length = fmin (ac_vec_distance (from, to), 100 * RIVER_MARK_GAP);

      while (next < length)
        {
          AcVec at = ac_vec_between (from, to, next / length);

          if (frozen)
            ac_pq_draw_crystal (scene->markings, pen, at, 5, false);
          else
            ac_pq_draw_wave (scene->markings, pen, at, 13, 2);
          next += RIVER_MARK_GAP;
        }
      next -= length;
    }
}

/* Both are sheer enough for the bridges to show through. */
static void
draw_rivers (AcScene *scene, const AcPqNetwork *network, bool frozen)
{
  static const AcPen ice[] = { { .line = { 0x9cc8e6, 0.35 }, .width = 17 },
                               { .line = { 0xffffff, 0.62 }, .width = 12 } };
  static const AcPen flood[] = { { .line = { AC_PQ_WATER, 0.18 }, .width = 26 },
                                 { .line = { AC_PQ_WATER, 0.34 }, .width = 16 } };

  AC_EACH (AcPqRiver, river, network->rivers)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (ice); i++)
        ac_pq_draw_course (scene, frozen ? ice[i] : flood[i], river->points, RIVER_EASE);
      mark_river (scene, river, frozen);
    }
}

static double
road_bearing (const AcPqNetwork *network, AcPoint at)
{
  int node = ac_pq_node_at (network, at);
  g_autoptr (GArray) exits = node == AC_PQ_NONE ? NULL : ac_pq_exits (network, node);

  return ac_length (exits) ? g_array_index (exits, AcPqExit, 0).bearing : 90;
}

/* Three boats under a roadway, in the colour of the side that laid them. */
static void
draw_pontoon (AcScene *scene, const AcView *view, const AcPqPontoon *pontoon)
{
  AcDrawing *plate = ac_pq_markings (scene);
  AcVec at = ac_pq_on_markings (scene, pontoon->at);
  double angle = road_bearing (ac_pq_network (view->world), pontoon->at) * G_PI / 180;
  AcVec along = { sin (angle), -cos (angle) };
  AcPen hull = { AC_SOLID (ac_side_rgb (view, pontoon->entity.side)), AC_SOLID (AC_PQ_PAPER), 0.8, .closed = true };
  static const AcVec boat[] = { { 0, -11 }, { 2.4, -6 }, { 2.4, 6 }, { 0, 11 }, { -2.4, 6 }, { -2.4, -6 } };

  for (int place = -1; place <= 1; place++)
    {
      AcVec points[G_N_ELEMENTS (boat)];

      for (gsize i = 0; i < G_N_ELEMENTS (boat); i++)
        {
          double x = boat[i].x + 6.5 * place;
          points[i] = (AcVec){ at.x + x * along.x - boat[i].y * along.y, at.y + x * along.y + boat[i].y * along.x };
        }
      ac_draw_path (plate, hull, points, G_N_ELEMENTS (points));
    }

  AcVec ends[] = { { at.x - 11 * along.x, at.y - 11 * along.y }, { at.x + 11 * along.x, at.y + 11 * along.y } };
  ac_draw_path (plate, (AcPen){ .line = AC_SOLID (AC_PQ_SEPIA), .width = 5.6 }, ends, 2);
  ac_draw_path (plate, (AcPen){ .line = AC_SOLID (AC_PQ_PAPER), .width = 3.4 }, ends, 2);
  ac_scene_add_label (scene, AC_LABEL_NOTE, AC_PQ_SEPIA, pontoon->at, _ ("pontoons"));
}

void
ac_pq_draw_weather (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcWorld *world = view->world;
  AcPqWeather weather = ac_pq_weather (world);

  if (weather != AC_PQ_SUN)
    {
      draw_veil (ac_pq_markings (scene), weather);
      draw_motes (ac_pq_markings (scene), weather);
    }
  if (ac_pq_rivers (world) != AC_PQ_RIVERS_FORDABLE)
    draw_rivers (scene, ac_pq_network (world), ac_pq_rivers (world) == AC_PQ_RIVERS_FROZEN);
  AC_EACH_ENTITY (AcPqPontoon, pontoon, world, &ac_pq_pontoon_kind)
    if (pontoon->entity.map == ac_campaign (world)->entity.map)
      draw_pontoon (scene, view, pontoon);
  if (ac_pq_has_weather (world))
    ac_pq_draw_badge (ac_pq_markings (scene), world);
}
