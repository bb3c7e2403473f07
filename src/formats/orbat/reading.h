/* Reading an order of battle: bytes become sheets of cells, a plan says what each column is for, and the two give a
 * tree. A plan starts as a guess, which the user may correct. */
#pragma once

#include "formats/orbat/cells.h"
#include "formats/orbat/vocabulary.h"

#define AC_ORBAT_MAX_MEGABYTES 50

typedef struct
{
  const char *format; /* In the user's language. */
  GPtrArray *sheets;  /* AcCells: at least one. */
  guint likeliest;
} AcOrbatSource;

/* The format is known from the contents alone. */
AcOrbatSource *ac_orbat_source_read (GBytes *bytes, GError **error);
void ac_orbat_source_free (AcOrbatSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcOrbatSource, ac_orbat_source_free)

/* What an empty cell means in a column of formations. */
typedef enum
{
  AC_BLANKS_GUESSED, /* The same as above, unless that column repeats its names. */
  AC_BLANKS_AS_ABOVE,
  AC_BLANKS_NONE
} AcBlanks;

extern const AcChoice ac_blanks_choices[];

#define AC_NO_HEADINGS (-1)

typedef struct
{
  const AcCells *cells;
  const AcOrbatScheme *scheme;
  int headings;                           /* The index of their row. */
  AcColumnUse uses[AC_CELLS_MAX_COLUMNS]; /* For as many columns as the cells are wide. */
  AcBlanks blanks;
  const char *side; /* For rows that name none; or NULL. */
} AcOrbatPlan;

/* The likeliest row of headings. `known` is set to how many of them are familiar, and may be NULL. */
int ac_orbat_find_headings (const AcCells *cells, int *known);

/* Fills in `uses` from the rest of the plan. */
void ac_orbat_guess (AcOrbatPlan *plan, const AcWorld *world);

/* Gives a column a use, which it takes from any other column unless several can share it. */
void ac_orbat_plan_set (AcOrbatPlan *plan, guint column, AcColumnUse use);

/* The first column with a use, or -1. */
int ac_orbat_plan_find (const AcOrbatPlan *plan, AcColumnUse use);

/* Its heading, or else "Column C". */
char *ac_orbat_column_title (const AcOrbatPlan *plan, guint column);

/* The name and the untranslated label of a use, or { NULL } past the system's last. */
AcChoice ac_orbat_use (const AcOrbatScheme *scheme, AcColumnUse use);

typedef struct
{
  GArray *lines;      /* AcOrbatLine */
  GPtrArray *remarks; /* Text: every row that was left out, and whatever else the user should know. */
  char *hierarchy;    /* How the formations were found. */
  int rows;           /* That became units or described formations. */
} AcOrbatTree;

#define AC_ORBAT_NO_SIDE (ac_orbat_no_side_quark ())
GQuark ac_orbat_no_side_quark (void);

/* `world` gives the sides that there are, and the map. If the plan lacks only a side, the error is AC_ORBAT_NO_SIDE. */
AcOrbatTree *ac_orbat_build (const AcOrbatPlan *plan, const AcWorld *world, GError **error);
void ac_orbat_tree_free (AcOrbatTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcOrbatTree, ac_orbat_tree_free)

/* Lines as a table that reads back the same. */
GBytes *ac_orbat_write (const GArray *lines, const AcOrbatScheme *scheme, char separator);
