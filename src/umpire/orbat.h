/* An order of battle on its way into or out of a campaign: a tree, written as lines in the order that they are read. */
#pragma once

#include "model/unit.h"
#include "umpire/system.h"

#define AC_ORBAT_MAX_LINES 250000
#define AC_ORBAT_MAX_DETAILED 5000 /* For a system that keeps accounts of each unit. */
#define AC_ORBAT_MAX_SIDES 50

/* What a line counts as. A system numbers the parts of its elements on from the last. */
enum
{
  AC_ORBAT_UNSAID,
  AC_ORBAT_SIDE,
  AC_ORBAT_FORMATION,
  AC_ORBAT_ELEMENT,
  AC_ORBAT_FIRST_PART
};

#define AC_ORBAT_KINDS                                                                                                 \
  { "unsaid", N_ ("Not said") }, { "side", N_ ("Side") }, { "formation", N_ ("Formation") }

typedef struct
{
  int row;   /* Of the file, for messages; or 0. */
  int depth; /* A side's is 0. */
  int kind;
  bool first; /* Under its holder. It is set only for `fill`. */
  char *name;
  AcSymbol symbol;
  AcSize size;
  int strength, full_strength;
  AcPoint at;
  char *notes;
  GPtrArray *own; /* Text for each of the system's columns, as ac_value_parse reads it; NULL where there is none. */
} AcOrbatLine;

/* One of a system's own columns, which is a field of one of its records. */
typedef struct
{
  const AcRecord *record;
  const char *field;
  const char *aliases; /* Other headings that people give it, between bars. May be NULL. */
  const char *heading; /* If the field's label will not do. */
} AcOrbatColumn;

struct AcOrbatScheme
{
  const AcOrbatColumn *columns; /* Ends with { NULL }. */
  const AcChoice *kinds;        /* AC_ORBAT_KINDS, the element, and any parts. NULL if it has no parts. */
  int part_levels;              /* How many of the parts nest one in another, below an element. */
  bool loose_parts;             /* The largest part need be in no element. */
  int most_lines;

  /* If the system works out an element's strength for itself: says how. */
  const char *strength_advice;

  /* Fills in the side or unit `*made`, which has been adopted. For a part it makes that instead, in `holder`. */
  bool (*fill) (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error);

  /* Fills in the last line, which is this side's or unit's, and adds lines for its parts. */
  void (*list) (const AcWorld *world, const AcEntity *entity, GArray *lines);

  /* Whether a column with this heading says how many of something each unit has. Such columns are gathered into the
   * system's first, as "3 × heading". May be NULL. */
  bool (*is_tallied) (const AcWorld *world, const char *heading);
};

/* Never NULL. */
const AcOrbatScheme *ac_orbat_scheme (const AcSystem *system);
const AcChoice *ac_orbat_kinds (const AcOrbatScheme *scheme);
guint ac_orbat_column_count (const AcOrbatScheme *scheme);
const AcField *ac_orbat_column_field (const AcOrbatColumn *column);

/* Untranslated. */
const char *ac_orbat_column_heading (const AcOrbatColumn *column);

GArray *ac_orbat_lines_new (void);

/* The pointer is good until the next is added. */
AcOrbatLine *ac_orbat_lines_add (GArray *lines, int depth, int kind, const char *name);
AcOrbatLine *ac_orbat_last_line (GArray *lines);

/* The first gives NULL if the line says nothing there. The second takes `text`. */
const char *ac_orbat_own (const AcOrbatLine *line, guint column);
void ac_orbat_take_own (AcOrbatLine *line, guint column, char *text);
bool ac_orbat_gives (const AcOrbatScheme *scheme, const AcOrbatLine *line, const AcRecord *record, const char *field);

/* Copy the columns that belong to `record` from a line to `value`, leaving what it does not give; and back. */
bool ac_orbat_read_own (const AcOrbatScheme *scheme, const AcOrbatLine *line, const AcRecord *record, void *value,
                        GError **error);
void ac_orbat_write_own (const AcOrbatScheme *scheme, AcOrbatLine *line, const AcRecord *record, const void *value);

/* A plain value as it is written in any locale. */
char *ac_orbat_value_text (const AcField *field, const void *value);

/* A line as one text with tabs in it, since a command that held each as JSON would take seconds to read. */
char *ac_orbat_line_pack (const AcOrbatScheme *scheme, const AcOrbatLine *line);
bool ac_orbat_line_unpack (const AcOrbatScheme *scheme, const char *text, AcOrbatLine *line, GError **error);

/* Everything in a world, or in a view's. */
GArray *ac_orbat_of_world (const AcWorld *world, const AcOrbatScheme *scheme, AcId only_side);

/* The side that has this name in any letter case, or NULL. */
const AcSide *ac_side_called (const AcWorld *world, const char *name);
