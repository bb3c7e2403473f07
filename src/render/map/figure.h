/* A scene's shape as it lies in the plane. */
#pragma once

#include "render/map/rect.h"
#include "view/scene.h"

/* Dots and targets fit within this radius. */
#define AC_DOT_RADIUS 6
#define AC_TARGET_RADIUS 17

typedef struct
{
  AcVec at;
  double along; /* The length of the line up to here. */
} AcVertex;

typedef struct
{
  AcId mark; /* None if it is locked. */
  AcShapeKind kind;
  AcRgb colour;
  bool faint;
  GArray *line;  /* AcVertex: at least one, with pencil already smoothed. */
  double radius; /* Of a dot, a target or a range; otherwise 0. */
  AcRect bounds; /* Of all its ink. */
  AcMarkStyle style;
  int faded_percent;
} AcFigure;

/* Takes the kind, colour and so on from `shape`, and the course from one or more `points` in the plane. */
AcFigure ac_figure_make (const AcShape *shape, const AcVec *points, guint n_points, double scale);

/* False, and `figure` is not set, if none of the shape's points is on the map. */
bool ac_figure_from_shape (AcFigure *figure, const AcShape *shape, double scale);
void ac_figure_clear (AcFigure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcFigure, ac_figure_clear)

/* Carries its line on to a point. */
void ac_figure_extend (AcFigure *figure, AcVec to);

double ac_figure_length (const AcFigure *figure);

/* The point so far along the line, or its nearer end. */
AcVec ac_figure_point (const AcFigure *figure, double along);

/* How far a point is from its ink. A range's faint fill does not count. */
double ac_figure_distance (const AcFigure *figure, AcVec point);
