/* The weather's badge: a small engraved emblem with its name, for a corner of the map. */
#include "rules/piquet/roads/art.h"
#include "rules/piquet/weather/art.h"

#include <math.h>

#define GOLD 0xe6b23aU
#define EMBER 0xd2622aU
#define CLOUD 0xdfe3e6U
#define STORM 0x8d99a6U
#define MUD 0x86663fU

#define WIDTH 190
#define HEIGHT 54
#define MARGIN 22
#define CLEAR_OF_GRID 10

static AcVec
off (AcVec at, double x, double y)
{
  return (AcVec){ at.x + x, at.y + y };
}

static AcVec
polar (AcVec at, double angle, double length)
{
  return off (at, length * sin (angle), -length * cos (angle));
}

static AcPen
stroke (AcRgb colour, double width)
{
  return (AcPen){ .line = AC_SOLID (colour), .width = width };
}

void
ac_pq_draw_crystal (AcDrawing *plate, AcPen pen, AcVec at, double radius, bool barbed)
{
  for (int arm = 0; arm < 6; arm++)
    {
      double angle = arm * G_PI / 3;
      AcVec fork = polar (at, angle, 0.6 * radius);

      if (arm < 3)
        ac_draw_line (plate, pen, polar (at, angle, radius), polar (at, angle, -radius));
      if (barbed)
        ac_draw_path (
            plate, pen,
            (AcVec[]){ polar (fork, angle - 0.9, 0.33 * radius), fork, polar (fork, angle + 0.9, 0.33 * radius) }, 3);
    }
}

void
ac_pq_draw_wave (AcDrawing *plate, AcPen pen, AcVec middle, double length, double height)
{
  AcVec points[7];

  for (int i = 0; i < (int) G_N_ELEMENTS (points); i++)
    points[i] = off (middle, length * (i - 3) / 6, i % 2 ? -height / 2 : height / 2);
  pen.smooth = true;
  ac_draw_path (plate, pen, points, G_N_ELEMENTS (points));
}

static void
draw_sun (AcDrawing *plate, AcVec at, double radius, AcRgb colour)
{
  for (int ray = 0; ray < 16; ray++)
    ac_draw_line (plate, stroke (ac_rgb_mix (colour, AC_PQ_SEPIA, 0.35), 1.2), polar (at, ray * G_PI / 8, 1.3 * radius),
                  polar (at, ray * G_PI / 8, (ray % 2 ? 1.65 : 2) * radius));
  ac_draw_oval (plate, (AcPen){ AC_SOLID (colour), AC_SOLID (AC_PQ_SEPIA), 1 }, at, (AcVec){ radius, radius });
}

/* The outlines go first, so that the fills leave only the outer edge. */
static void
draw_cloud (AcDrawing *plate, AcVec at, AcRgb colour)
{
  static const AcRect puffs[] = { { -10, -3, 7, 6 }, { -2, -9, 8.5, 8 }, { 10, -4, 8, 7 }, { 0, -1, 13, 4.5 } };
  const AcPen pens[] = { stroke (AC_PQ_SEPIA, 2), { AC_SOLID (colour) } };

  for (gsize pass = 0; pass < G_N_ELEMENTS (pens); pass++)
    for (gsize i = 0; i < G_N_ELEMENTS (puffs); i++)
      ac_draw_oval (plate, pens[pass], off (at, puffs[i].x, puffs[i].y), (AcVec){ puffs[i].width, puffs[i].height });
}

static void
draw_rain (AcDrawing *plate, AcVec at, int streaks, double length)
{
  for (int i = 0; i < streaks; i++)
    {
      AcVec top = off (at, -9 + 22.0 * i / (streaks - 1), 8);
      ac_draw_line (plate, stroke (AC_PQ_WATER, 1.5), top, off (top, -0.35 * length, length));
    }
}

static void
draw_emblem (AcDrawing *plate, AcVec at, AcPqWeather weather)
{
  switch (weather)
    {
    case AC_PQ_LIGHT_RAIN:
      draw_cloud (plate, at, CLOUD);
      draw_rain (plate, at, 3, 7);
      break;
    case AC_PQ_HEAVY_RAIN:
      draw_cloud (plate, at, STORM);
      draw_rain (plate, at, 6, 12);
      break;
    case AC_PQ_FOG:
      for (int i = 0; i < 4; i++)
        ac_pq_draw_wave (plate, stroke (STORM, 2.6), off (at, i % 2 ? 2 : -2, 8 * i - 12), 32, 2);
      break;
    case AC_PQ_HEAT:
      draw_sun (plate, off (at, 0, -5), 7.5, EMBER);
      for (int i = 0; i < 2; i++)
        ac_pq_draw_wave (plate, stroke (EMBER, 1.4), off (at, 0, 14 + 5 * i), 30, 2);
      break;
    case AC_PQ_SNOW:
      draw_cloud (plate, at, 0xffffff);
      for (int i = -1; i <= 1; i++)
        ac_pq_draw_crystal (plate, stroke (AC_PQ_WATER, 1), off (at, 11 * i, i ? 11 : 15), 4, false);
      break;
    case AC_PQ_COLD:
      ac_pq_draw_crystal (plate, stroke (AC_PQ_WATER, 1.6), at, 19, true);
      break;
    case AC_PQ_THAW:
      ac_draw_oval (plate, (AcPen){ { MUD, 0.6 }, AC_SOLID (AC_PQ_SEPIA), 1 }, off (at, 0, 14), (AcVec){ 18, 4.5 });
      ac_draw_path (plate, (AcPen){ AC_SOLID (AC_PQ_ICE), AC_SOLID (AC_PQ_WATER), 1.3, .smooth = true },
                    (AcVec[]){ off (at, 0, -19), off (at, 7, -4), off (at, 5.5, 3.5), off (at, 0, 6),
                               off (at, -5.5, 3.5), off (at, -7, -4), off (at, 0, -19) },
                    7);
      break;
    default:
      draw_sun (plate, at, 9.5, GOLD);
    }
}

void
ac_pq_draw_badge (AcDrawing *plate, const AcWorld *world)
{
  AcPqWeather weather = ac_pq_weather (world);
  const char *rivers = ac_pq_rivers_in_brief (world);
  AcRect frame = { plate->size.x - WIDTH - MARGIN, MARGIN + CLEAR_OF_GRID, WIDTH, HEIGHT };
  AcVec middle = { frame.x + 30, frame.y + HEIGHT / 2.0 };
  AcHand name = { 20, AC_SOLID (AC_PQ_SEPIA), .serif = true, .italic = true, .room = WIDTH - 66 };
  AcHand note = { 14, AC_SOLID (AC_PQ_WATER), .serif = true, .italic = true, .room = name.room };

  ac_draw_box (plate, (AcPen){ { AC_PQ_PAPER, 0.94 }, AC_SOLID (AC_PQ_SEPIA), 1.3 }, frame);
  ac_draw_box (plate, stroke (AC_PQ_SEPIA, 0.5), (AcRect){ frame.x + 3, frame.y + 3, WIDTH - 6, HEIGHT - 6 });
  draw_emblem (plate, middle, weather);
  ac_draw_text (plate, name, off (middle, 28, rivers ? -1 : 7), "%s", _ (ac_pq_weather_choices[weather].label));
  if (rivers)
    ac_draw_text (plate, note, off (middle, 28, 16), "%s", rivers);
}
