/* What the parts of ac_orbat_build share. */
#pragma once

#include "formats/orbat/numbers.h"
#include "formats/orbat/reading.h"

#define AC_NO_NODE (-1)

/* How a line hangs in the tree. Each link is an index of the lines. */
typedef struct
{
  int parent;
  int first_child, last_child, next;
  bool described; /* A row of its own has been read into it. */
  bool has_symbol;
  int height; /* 0 if nothing is under it. */
} AcOrbatNode;

typedef struct
{
  const AcOrbatPlan *plan;
  const AcWorld *world;
  AcOrbatTree *tree;
  GArray *lines; /* AcOrbatLine, in the order met. */
  GArray *nodes; /* AcOrbatNode, one for each. */
  AcNumberStyle styles[AC_CELLS_MAX_COLUMNS];
  GHashTable *strange; /* Types and sizes that have been remarked on. */
  int unplaced;        /* Units whose longitude and latitude are not on the map. */
} AcOrbatBuilder;

static inline AcOrbatLine *
ac_builder_line (const AcOrbatBuilder *builder, int index)
{
  return &g_array_index (builder->lines, AcOrbatLine, index);
}

static inline AcOrbatNode *
ac_builder_node (const AcOrbatBuilder *builder, int index)
{
  return &g_array_index (builder->nodes, AcOrbatNode, index);
}

/* Whether several columns may have it at once. */
bool ac_use_is_shared (AcColumnUse use);

/* The columns of formations, the largest first. Gives how many there are. */
guint ac_orbat_levels (const AcOrbatPlan *plan, guint *columns);

/* If a row is no unit: why, to follow "left out as". Otherwise NULL. */
const char *ac_orbat_aside (const AcOrbatPlan *plan, guint row);

/* A cell of one of the system's columns, as ac_value_parse reads it. `*value` stays NULL if it says nothing. */
bool ac_own_value_read (const AcField *field, const char *text, char **value, GError **error);

/* Reads all but the name and the place in the tree from a row. */
bool ac_builder_describe (AcOrbatBuilder *builder, guint row, int index, GError **error);

/* Makes a node of every row and formation, each with its parent. Those that have none are sides. */
bool ac_builder_connect (AcOrbatBuilder *builder, GError **error);
