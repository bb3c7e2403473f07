/* The kinds of grease-pencil mark, and the ways in which one can be drawn. */
#pragma once

#include <stdbool.h>

typedef enum
{
  AC_MARK_FREEHAND,
  AC_MARK_ARROW,
  AC_MARK_TEXT,
  AC_MARK_LINE,
  AC_MARK_AXIS,  /* Of advance: a broad, open arrow. */
  AC_MARK_FRONT, /* Its teeth are on the left of the way that it was drawn. So are those of an entrenchment. */
  AC_MARK_BOUNDARY,
  AC_MARK_PHASE_LINE,
  AC_MARK_OBJECTIVE, /* A loop, or a small ring about one point. */
  AC_MARK_AREA,
  AC_MARK_MINEFIELD,
  AC_MARK_WIRE,
  AC_MARK_ENTRENCHMENT,
  AC_MARK_POINT,
  AC_N_MARK_TYPES
} AcMarkType;

typedef enum
{
  AC_HATCH_LINES,
  AC_HATCH_CROSSED,
  AC_HATCH_TINT,
  AC_HATCH_NONE
} AcHatching;

typedef enum
{
  AC_WEIGHT_MEDIUM,
  AC_WEIGHT_FINE,
  AC_WEIGHT_BOLD
} AcWeight;

typedef struct
{
  AcMarkType type;
  AcWeight weight;
  AcHatching hatching; /* Of an area. */
  const char *size;    /* Of a boundary. Static: the name of a unit's size, or NULL. */
  bool dashed;
  bool curved; /* It passes smoothly through its points. */
} AcMarkStyle;

/* Its last point is joined to its first, which is not repeated. */
static inline bool
ac_mark_type_is_closed (AcMarkType type)
{
  return type == AC_MARK_OBJECTIVE || type == AC_MARK_AREA || type == AC_MARK_MINEFIELD;
}

/* It has just one point. */
static inline bool
ac_mark_type_is_spot (AcMarkType type)
{
  return type == AC_MARK_TEXT || type == AC_MARK_POINT;
}
