#include "render/map/mark-look.h"

#include <glib.h>

#define SIZE_MARK_PERIOD 460

static const AcMotifStep tooth[] = { { 'M', -5.5, -1.4 }, { 'L', 0, -11.5 }, { 'L', 5.5, -1.4 }, { 0 } };
static const AcMotifStep traverse[] = { { 'M', -5, 0 }, { 'L', -5, -8 }, { 'L', 5, -8 }, { 'L', 5, 0 }, { 0 } };
static const AcMotifStep cross[] = { { 'M', -4, -5 }, { 'L', 4, 5 }, { 'M', 4, -5 }, { 'L', -4, 5 }, { 0 } };
static const AcMotifStep bar[] = { { 'M', 0, -7 }, { 'L', 0, 7 }, { 0 } };
static const AcMotifStep disc[] = { { 'O', 0, 0, 4 }, { 0 } };
static const AcMotifStep slashed_ring[] = { { 'O', 0, 0, 5 }, { 'M', -7, 6 }, { 'L', 7, -6 }, { 0 } };

static AcMotif
size_mark (const char *size)
{
  static const struct
  {
    const char *size;
    const AcMotifStep *sign;
    int count;
  } signs[] = {
    { "team", slashed_ring, 1 }, { "squad", disc, 1 },    { "section", disc, 2 }, { "platoon", disc, 3 },
    { "company", bar, 1 },       { "battalion", bar, 2 }, { "regiment", bar, 3 }, { "brigade", cross, 1 },
    { "division", cross, 2 },    { "corps", cross, 3 },   { "army", cross, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_strcmp0 (size, signs[i].size) == 0)
      {
        double pitch = signs[i].sign == bar ? 7 : 12.5;

        return (AcMotif){ signs[i].sign,
                          signs[i].count,
                          pitch,
                          .period = SIZE_MARK_PERIOD,
                          .gap = signs[i].count * pitch + 14,
                          .solid = signs[i].sign == disc };
      }
  return (AcMotif){ NULL };
}

static AcMarkLook
medium_look (AcMarkStyle style)
{
  static const AcMarkLook areas[] = {
    [AC_HATCH_LINES] = { 2.4, .tint = 0.05, .weave = AC_WEAVE_LINES },
    [AC_HATCH_CROSSED] = { 2.4, .tint = 0.04, .weave = AC_WEAVE_CROSSED },
    [AC_HATCH_TINT] = { 2.4, .tint = 0.22 },
    [AC_HATCH_NONE] = { 2.4 },
  };

  switch (style.type)
    {
    case AC_MARK_ARROW:
      return (AcMarkLook){ 2, .arrow = { 1.6, 5.5, 15, 26, !style.dashed }, .tint = style.dashed ? 0.16 : 0 };
    case AC_MARK_AXIS:
      return (AcMarkLook){ 2.8, .arrow = { 13, 13, 26, 32 }, .tint = 0.13 };
    case AC_MARK_FRONT:
      return (AcMarkLook){ 3.6, .motif = { tooth, 1, .period = 23, .solid = true } };
    case AC_MARK_BOUNDARY:
      return (AcMarkLook){ 2.6, .motif = size_mark (style.size) };
    case AC_MARK_PHASE_LINE:
      return (AcMarkLook){ 2.6, 24, 9 };
    case AC_MARK_OBJECTIVE:
      return (AcMarkLook){ 4, .tint = 0.09 };
    case AC_MARK_AREA:
      return areas[style.hatching];
    case AC_MARK_MINEFIELD:
      return (AcMarkLook){ 1.8, .motif = { disc, 1, .period = 19, .gap = 9, .solid = true }, .tint = 0.06,
                           .weave = AC_WEAVE_DOTS };
    case AC_MARK_WIRE:
      return (AcMarkLook){ 1.8, .motif = { cross, 1, .period = 17 } };
    case AC_MARK_ENTRENCHMENT:
      return (AcMarkLook){ 2.6, .motif = { traverse, 1, .period = 21, .gap = 10 } };
    default:
      return (AcMarkLook){ 3.2 };
    }
}

AcMarkLook
ac_mark_look (AcMarkStyle style)
{
  static const double widths[] = { [AC_WEIGHT_MEDIUM] = 1, [AC_WEIGHT_FINE] = 0.6, [AC_WEIGHT_BOLD] = 1.6 };
  static const double zooms[] = { [AC_WEIGHT_MEDIUM] = 1, [AC_WEIGHT_FINE] = 0.7, [AC_WEIGHT_BOLD] = 1.45 };
  AcMarkLook look = medium_look (style);
  AcArrowLook arrow = look.arrow;
  double zoom = zooms[style.weight];

  look.width *= widths[style.weight];
  look.dash = (style.dashed ? 7 : look.dash) * zoom;
  look.dash_gap = style.dashed ? 4 * zoom + look.width : look.dash_gap * zoom;
  look.arrow = (AcArrowLook){ arrow.tail * zoom, arrow.neck * zoom, arrow.barb * zoom, arrow.head * zoom, arrow.solid };
  look.motif.zoom = zoom;
  look.motif.period *= zoom;
  look.motif.gap *= zoom;
  return look;
}
