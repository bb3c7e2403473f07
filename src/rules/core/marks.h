/* The commands for overlay sheets, their marks and the grid, beyond those that core.h names. */
#pragma once

#include "model/grid.h"
#include "model/overlay.h"
#include "umpire/system.h"

typedef struct
{
  AcId mark; /* For mark.edit. */
  AcId overlay;
  AcMarkType type;
  AcColour colour;
  GArray *points;
  char *text;
  AcWeight weight;
  AcHatching hatching;
  AcSize size;
  bool dashed, curved;
} AcMarkArgs;

typedef struct
{
  AcPoint origin;
  double size, rotation, stretch;
  AcCellShape shape;
  AcNumbering numbering;
  AcStagger stagger;
  int column, row;
  bool upward, lines, numbers;
  AcColour colour;
  bool snap_counters, snap_marks;
} AcGridArgs;

#define AC_LEAST_CELL_METRES 1.0
#define AC_MOST_CELL_METRES 2000000.0
#define AC_MOST_CELL_STRETCH 4.0

extern const AcCommand ac_overlay_lock, ac_overlay_fade, ac_overlay_move, ac_overlay_copy, ac_overlay_give;
extern const AcCommand ac_overlay_recolour, ac_mark_edit, ac_grid_set, ac_grid_remove;

bool ac_overlay_check_unlocked (const AcOverlay *overlay, GError **error);

/* With all its marks. */
void ac_overlay_delete (AcWorld *fork, AcId id);

/* Puts a copy of a mark on a sheet. An id belongs to one audience, so this is also how a mark changes hands. */
AcMark *ac_mark_copy_to (AcWorld *fork, const AcMark *mark, const AcOverlay *overlay);

/* The grid that grid.set would lay. */
AcLattice ac_grid_args_lattice (const AcGridArgs *args);

/* A mark on its way to or from a campaign, which is on no sheet. */
typedef struct
{
  AcMarkType type;
  AcColour colour;
  GArray *points;
  char *text;
  AcWeight weight;
  AcHatching hatching;
  AcSize size;
  bool dashed, curved;
} AcLooseMark;

extern const AcRecord ac_loose_mark_record;

/* `marks` is of AcLooseMark. */
void ac_overlay_add_marks (AcWorld *fork, const AcOverlay *overlay, const GArray *marks);
