/* What there is to paint on a map: shapes, counters and labels, placed in map metres. A scene holds no more than the
 * view that it was built from, and all of its text is already in the reader's language. It does not change once it is
 * handed to a painter, and any thread may hold a reference. */
#pragma once

#include "base/ground.h"
#include "base/id.h"
#include "base/lattice.h"
#include "model/mark-style.h"
#include "view/drawing.h"

#define AC_RGB_INK 0x26262bU

typedef enum
{
  AC_SHAPE_PENCIL, /* A freehand line in translucent grease pencil. */
  AC_SHAPE_ARROW,  /* The same, with a head at its last point. */
  AC_SHAPE_ROUTE,  /* An ordered march: straight dashed legs, with a head at the last point. */
  AC_SHAPE_TRAIL,  /* Where a unit has been: a dotted line. */
  AC_SHAPE_DOT,    /* A dated halt on a trail, at its one point. */
  AC_SHAPE_TARGET, /* An objective, at its one point. */
  AC_SHAPE_RANGE,  /* A thin dashed circle, faintly filled, of `radius` about its one point. */
  AC_SHAPE_MARK,   /* A mark on an overlay, as its `style` says. */
} AcShapeKind;

typedef struct
{
  AcId mark; /* The overlay mark that the eraser would remove, if any. */
  AcShapeKind kind;
  GArray *points; /* AcPoint */
  int radius;
  AcRgb colour;
  bool faint;
  AcMarkStyle style;
  int faded_percent;
  bool locked; /* The mark cannot be picked up or erased. */
} AcShape;

/* Sides differ in frame as well as colour, so that they survive greyscale. */
typedef enum
{
  AC_FRAME_RECTANGLE,
  AC_FRAME_CLIPPED, /* Corners cut off. */
  AC_FRAME_ROUNDED,
  AC_FRAME_DOUBLE, /* A rectangle with a second outline. */
} AcFrame;

typedef struct
{
  const char *symbol; /* Static: names resources/symbols/SYMBOL.svg. */
  const char *size;   /* Static: names resources/symbols/size-SIZE.svg, or is NULL for no mark. */
  AcFrame frame;
  AcRgb colour;
  bool reported;       /* Belief, not truth: drawn dashed. */
  bool period;         /* A solid painted block, in place of the NATO frame. */
  const char *picture; /* Interned: a JPEG in base 64 that takes the symbol's place. May be NULL. */
} AcEmblem;

/* A marker of a few letters, for a state that the rules keep. */
typedef struct
{
  AcRgb colour;
  char text[44];
} AcChit;

/* How much of a block's room lies above its middle. */
#define AC_BLOCK_RISE 0.3

typedef struct
{
  AcId id;
  AcPoint at;
  AcEmblem emblem;
  char *label;
  int strength_percent; /* Negative for no strength bar. */
  int faded_percent;    /* A report fades with age. */
  bool selected;
  bool movable;
  AcId formation; /* The one of the scene's that it folds into, if any. */
  GArray *passed; /* AcPoint: everywhere that it has been, oldest first. May be NULL. */
  GArray *chits;  /* AcChit. May be NULL. */

  /* A counter with a `face` is a period block that bears those words. It grows and shrinks with the map, so that it and
   * the label and note beneath it keep within `room`, in metres. */
  char *face;
  char *note; /* May be NULL. */
  AcVec room;
  bool slim;   /* For a crowd: it is a long strip in the middle of its room, and its face says all. */
  bool steady; /* It has no room: it is small at any zoom, bears the mark of its arm, and makes way for other sides. */
  int count;   /* The figure on a steady block's face. A stack bears the sum. */
} AcCounter;

typedef enum
{
  AC_LABEL_PENCIL, /* Written on an overlay: centred on its point, and never moved or dropped. */
  AC_LABEL_TOWN,   /* Place names and notes stand near their point, and give way to counters and each other. */
  AC_LABEL_VILLAGE,
  AC_LABEL_NOTE, /* A time on a trail, or a range. */
  AC_LABEL_TAG,  /* A point mark's name: in pencil, but it gives way as a place name does. */
} AcLabelKind;

typedef struct
{
  AcId mark;
  AcLabelKind kind;
  AcPoint at;
  char *text;
  AcRgb colour;
  AcVec side; /* Pencil stands clear of its point in this direction, if any. */
  AcWeight weight;
  int faded_percent;
  bool locked;
} AcLabel;

typedef struct
{
  AcGround ground;
  AcLattice lattice;   /* The referee's squares or hexes, if any. */
  AcDrawing *backdrop; /* Stands in for the picture. It is painted afresh only when it is another drawing. */
  AcDrawing *markings; /* Lies over either. Both are stretched over the whole map, and may be NULL. */
  GArray *shapes;      /* AcShape, bottom first. */
  GArray *counters;    /* AcCounter, bottom first. */
  GArray *labels;      /* AcLabel */
  GArray *formations;  /* AcCounter, with no place: each stands for its members when they are too close to show. */
  GArray *signs;       /* AcRect, in metres: parts of the markings that no name may cover. */
  int metres_an_inch;  /* For a gaming table, whose distances are given in inches; otherwise 0. */
} AcScene;

AcScene *ac_scene_new (const AcGround *ground);
AcScene *ac_scene_copy (const AcScene *scene);
AcScene *ac_scene_ref (AcScene *scene);
void ac_scene_unref (AcScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcScene, ac_scene_unref)

/* A drawn map is a diagram: it has no kilometre grid, scale bar or distances. */
bool ac_scene_has_scale (const AcScene *scene);

/* Where a counter that is dropped at `metres` comes to rest: the middle of its cell, if the grid snaps counters. */
AcVec ac_scene_snap_counter (const AcScene *scene, AcVec metres);

/* "850 m", "3.2 km" or on a table "8.5″". */
char *ac_scene_distance_text (const AcScene *scene, double metres);

void ac_counter_add_chit (AcCounter *counter, AcRgb colour, const char *text);

/* Each copies what it is given. The pointer that comes back is good until the next addition. */
AcShape *ac_scene_add_shape (AcScene *scene, AcShapeKind kind, AcRgb colour, const AcPoint *points, guint n_points);
AcCounter *ac_scene_add_counter (AcScene *scene, AcPoint at, AcEmblem emblem, const char *label);
AcLabel *ac_scene_add_label (AcScene *scene, AcLabelKind kind, AcRgb colour, AcPoint at, const char *text);
