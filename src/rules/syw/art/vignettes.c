#include "rules/syw/art/vignettes.h"

#include "rules/syw/art/plate.h"

#include <math.h>

#define ROOF 0xb8503aU
#define WALL 0xfdf6e2U
#define BLOT_POINTS 9

static double
whim (AcVec at, int which)
{
  return ac_syw_whim ((int) at.x + 7919 * which, (int) at.y);
}

static AcPen
inked (AcRgb fill, double width)
{
  return (AcPen){ AC_SOLID (fill), { AC_SYW_SEPIA, 0.85 }, width, .closed = true };
}

static AcPen
stroke (double opacity, double width)
{
  return (AcPen){ .line = { AC_SYW_SEPIA, opacity }, .width = width };
}

static void
draw_blot (AcDrawing *plate, AcPen pen, AcVec at, AcVec radii, double roughness)
{
  AcVec points[BLOT_POINTS];

  for (int i = 0; i < BLOT_POINTS; i++)
    {
      double angle = 2 * G_PI * i / BLOT_POINTS;
      double reach = 1 + roughness * whim (at, i);

      points[i] = (AcVec){ reach * radii.x * cos (angle), reach * radii.y * sin (angle) };
    }
  pen.closed = pen.smooth = true;
  ac_syw_stamp (plate, pen, at, 1, points, G_N_ELEMENTS (points));
}

void
ac_syw_draw_wash (AcDrawing *plate, AcVec at, double size, AcPaint paint)
{
  draw_blot (plate, (AcPen){ paint }, at, (AcVec){ size, 0.72 * size }, 0.2);
}

static void
draw_trunk (AcDrawing *plate, AcVec at, double height)
{
  AC_SYW_STAMP (plate, stroke (0.22, 3), at, height, { 0.05, 0 }, { 0.45, 0 });
  AC_SYW_STAMP (plate, stroke (0.9, 1.7), at, height, { 0, 0 }, { 0, -0.4 });
}

void
ac_syw_draw_tree (AcDrawing *plate, AcVec at, double height)
{
  AcVec crown = { at.x, at.y - 0.62 * height };

  draw_trunk (plate, at, height);
  draw_blot (plate, inked (ac_rgb_mix (0x8fab66, 0xbdc57e, (1 + whim (at, 0)) / 2), 1.2), crown,
             (AcVec){ 0.37 * height, 0.38 * height }, 0.16);
  AC_SYW_STAMP (plate, ((AcPen){ { 0x35502a, 0.38 }, .closed = true }), crown, height, { 0.2, -0.26 }, { 0.35, 0 },
                { 0.24, 0.26 }, { -0.12, 0.34 }, { 0.13, 0.1 });
}

void
ac_syw_draw_fir (AcDrawing *plate, AcVec at, double height)
{
  draw_trunk (plate, at, height);
  AC_SYW_STAMP (plate, inked (0x7b9a6c, 1.1), at, height, { 0, -1.1 }, { 0.19, -0.66 }, { 0.1, -0.66 }, { 0.29, -0.2 },
                { -0.29, -0.2 }, { -0.1, -0.66 }, { -0.19, -0.66 });
  AC_SYW_STAMP (plate, ((AcPen){ { 0x24402a, 0.35 }, .closed = true }), at, height, { 0, -1.1 }, { 0.27, -0.2 },
                { 0.02, -0.2 });
}

void
ac_syw_draw_hill (AcDrawing *plate, AcVec at, double height)
{
  double peak = 0.14 * whim (at, 1);
  double shoulder = -0.5 + 0.12 * whim (at, 2);
  AcVec ridge[] = { { -1.1, 0 },
                    { -0.72, -0.24 },
                    { -0.42, shoulder - 0.12 },
                    { peak - 0.06, -1 },
                    { peak + 0.2, -0.86 },
                    { 0.5, shoulder },
                    { 0.8, -0.2 },
                    { 1.15, 0 } };
  AcPen outline = { AC_SOLID (0xe9d6a6), { AC_SYW_SEPIA, 0.9 }, 1.9, .smooth = true };

  ac_syw_stamp (plate, outline, at, height, ridge, G_N_ELEMENTS (ridge));
  AC_SYW_STAMP (plate, ((AcPen){ { 0x86592c, 0.36 }, .closed = true }), at, height, ridge[3], ridge[4], ridge[5],
                ridge[6], ridge[7], { 0.2, 0.03 }, { peak - 0.02, -0.3 }, { peak + 0.05, -0.6 });

  /* Hachures down the shaded slope. */
  for (int i = 0; i < 9; i++)
    {
      AcVec top = ac_vec_between (ridge[4 + i / 3], ridge[5 + i / 3], (i % 3) / 3.0);

      AC_SYW_STAMP (plate, stroke (0.6, 1.1), at, height, top, { top.x - 0.2 * -top.y - 0.05, top.y * 0.45 + 0.02 });
    }
}

void
ac_syw_draw_tuft (AcDrawing *plate, AcVec at, bool marshy)
{
  AcPen pen = { .line = { 0x55672f, marshy ? 0.85 : 0.42 }, .width = 1.2 };

  AC_SYW_STAMP (plate, pen, at, marshy ? 1.7 : 1, { -5, -4 }, { -2, 0 }, { 0, -7 }, { 2, 0 }, { 5, -4 });
  if (!marshy)
    return;
  pen = (AcPen){ .line = { 0x3d6580, 0.6 }, .width = 1.4 };
  AC_SYW_STAMP (plate, pen, at, 1, { -17, 2 }, { 17, 2 });
  AC_SYW_STAMP (plate, pen, at, 1, { -8, 7 }, { 12, 7 });
}

static void
draw_field (AcDrawing *plate, AcVec at, AcVec along, AcVec across)
{
  static const AcRgb crops[] = { 0xe0b94e, 0xa9bd6a, 0xc79a5c, 0xd8cb6c };
  AcPen pen = { { crops[(int) (2 + 1.99 * whim (at, 3))], 0.36 }, { AC_SYW_SEPIA, 0.36 }, 1.1, .closed = true };

  AC_SYW_STAMP (plate, pen, at, 0.93, { 0, 0 }, along, { along.x + across.x, along.y + across.y }, across);
  for (int i = 1; i < 5; i++)
    AC_SYW_STAMP (plate, stroke (0.24, 0.9), at, 0.93, { across.x * i / 5, across.y * i / 5 },
                  { along.x + across.x * i / 5, along.y + across.y * i / 5 });
}

void
ac_syw_draw_fields (AcDrawing *plate, AcVec at, double size)
{
  double tilt = 0.22 * whim (at, 4);
  AcVec along = { size, size * tilt };
  AcVec across = { size * (-0.2 - tilt), size * 0.6 };
  int fallow = (int) (3 + 2.99 * whim (at, 5));

  for (int i = 0; i < 6; i++)
    {
      int row = i / 3 - 1;
      double column = i % 3 - 1.5;
      AcVec corner = { at.x + column * along.x + row * across.x, at.y + column * along.y + row * across.y };

      if (i != fallow)
        draw_field (plate, corner, i % 2 ? along : across, i % 2 ? across : along);
    }
}

static void
draw_house (AcDrawing *plate, AcVec at, double size)
{
  AC_SYW_STAMP (plate, inked (WALL, 1.3), at, size, { -1, 0 }, { -1, -0.8 }, { -0.6, -1.45 }, { -0.2, -0.8 },
                { -0.2, 0 });
  AC_SYW_STAMP (plate, inked (0xdcc9a0, 1.3), at, size, { -0.2, 0 }, { -0.2, -0.8 }, { 1, -0.8 }, { 1, 0 });
  AC_SYW_STAMP (plate, inked (ROOF, 1.3), at, size, { -0.6, -1.45 }, { 0.65, -1.45 }, { 1.08, -0.8 }, { -0.2, -0.8 });
  AC_SYW_STAMP (plate, stroke (0.85, 2), at, size, { -0.6, -0.1 }, { -0.6, -0.4 });
}

static void
draw_church (AcDrawing *plate, AcVec at, bool domed)
{
  draw_house (plate, (AcVec){ at.x + 14, at.y }, 16);
  AC_SYW_STAMP (plate, inked (WALL, 1.3), at, 1, { -6, 0 }, { -6, -31 }, { 6, -31 }, { 6, 0 });
  AC_SYW_STAMP (plate, stroke (0.85, 2.4), at, 1, { 0, -21 }, { 0, -26 });
  if (domed)
    AC_SYW_STAMP (plate, inked (0x6f9c86, 1.3), at, 1, { -5, -31 }, { -8, -36 }, { -6, -41 }, { -1, -45 }, { 0, -54 },
                  { 1, -45 }, { 6, -41 }, { 8, -36 }, { 5, -31 });
  else
    AC_SYW_STAMP (plate, inked (ROOF, 1.3), at, 1, { -7.5, -31 }, { 0, -54 }, { 7.5, -31 });
}

void
ac_syw_draw_town (AcDrawing *plate, AcVec at)
{
  double side = whim (at, 6) > 0 ? 1 : -1;

  ac_draw_oval (plate, (AcPen){ { 0x86592c, 0.16 } }, (AcVec){ at.x + 4, at.y }, (AcVec){ 54, 8 });
  ac_syw_draw_tree (plate, (AcVec){ at.x + 43 * side, at.y - 3 }, 25);
  draw_house (plate, (AcVec){ at.x - 21, at.y - 7 }, 12);
  draw_church (plate, (AcVec){ at.x - 2, at.y - 3 }, whim (at, 7) > 0.1);
  draw_house (plate, (AcVec){ at.x - 30 * side, at.y + 2 }, 12);
  if (whim (at, 8) > -0.4)
    draw_house (plate, (AcVec){ at.x + 22 * side, at.y + 4 }, 11);
}

/* Six bastions, each of a flank, two faces and a flank. */
static void
draw_bastions (AcDrawing *plate, AcPen pen, AcVec at, double radius)
{
  static const AcVec bastion[] = { { -0.27, 0.68 }, { -0.27, 0.82 }, { 0, 1.08 }, { 0.27, 0.82 }, { 0.27, 0.68 } };
  AcVec points[6 * G_N_ELEMENTS (bastion)];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      guint corner = i / G_N_ELEMENTS (bastion);
      AcVec polar = bastion[i % G_N_ELEMENTS (bastion)];
      double angle = corner * G_PI / 3 + polar.x;

      points[i] = (AcVec){ polar.y * cos (angle), 0.6 * polar.y * sin (angle) };
    }
  ac_syw_stamp (plate, pen, at, radius, points, G_N_ELEMENTS (points));
}

void
ac_syw_draw_fortress (AcDrawing *plate, AcVec at)
{
  draw_bastions (plate, inked (0xa9cfda, 1.3), (AcVec){ at.x, at.y + 3 }, 82);
  draw_bastions (plate, inked (0x8f4a34, 1.5), (AcVec){ at.x, at.y + 4 }, 67);
  draw_bastions (plate, inked (0xeccfa8, 2), (AcVec){ at.x, at.y - 2 }, 67);
  draw_house (plate, (AcVec){ at.x - 21, at.y - 2 }, 13);
  draw_church (plate, (AcVec){ at.x - 2, at.y + 2 }, true);
  draw_house (plate, (AcVec){ at.x - 17, at.y + 13 }, 11);
  draw_house (plate, (AcVec){ at.x + 18, at.y + 14 }, 12);
}
