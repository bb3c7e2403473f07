/* Finding each row's formation: in columns of formations, in a column of parents, or by how far in it stands. */
#include "base/list-text.h"
#include "formats/orbat/builder.h"

#define AMBIGUOUS (-2)

typedef enum
{
  FLAT,
  BY_DEPTH,
  BY_INDENT,
  BY_BANDS /* A row with only a formation's name heads the rows below it. */
} Nesting;

typedef struct
{
  guint column;
  bool carries;     /* An empty cell is the same as above. */
  const char *text; /* In the last row. */
  int node;
} Level;

typedef struct
{
  int depth;
  int node;
} Opened;

typedef struct
{
  int node;
  const char *parent;
} Claim;

typedef struct
{
  AcOrbatBuilder *builder;
  const AcOrbatPlan *plan;
  const AcCells *cells;
  int name, side, parent, id, depth, kind; /* Columns, or -1. */
  Level levels[AC_CELLS_MAX_COLUMNS];
  guint n_levels;
  Nesting nesting;
  AcSize named_size; /* That which the heading of the names gives. */
  bool verbatim;     /* It is one of our own exports, whose names need no tidying. */

  int current_side; /* A node. */
  const char *side_text;
  bool side_carries;
  GHashTable *formations; /* A holder and a folded name → node + 1. */
  GHashTable *ids;
  GArray *open;   /* Opened */
  GArray *claims; /* Claim */
} Finder;

GQuark
ac_orbat_no_side_quark (void)
{
  return g_quark_from_static_string ("ac-orbat-no-side");
}

static const char *
cell (const Finder *finder, guint row, int column)
{
  return column >= 0 ? ac_cell (finder->cells, row, column) : "";
}

static bool
is_ditto (const char *text)
{
  static const char *const marks[] = { "\"", "''", "〃", "”", "do.", "ditto" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_ascii_strcasecmp (text, marks[i]) == 0)
      return true;
  return false;
}

static bool
repeats_itself (const Finder *finder, guint column)
{
  for (guint row = finder->plan->headings + 2; row < finder->cells->rows->len; row++)
    {
      const char *text = ac_cell (finder->cells, row, column);

      if (*text && (is_ditto (text) || g_ascii_strcasecmp (text, ac_cell (finder->cells, row - 1, column)) == 0))
        return true;
    }
  return false;
}

/* With one space between its words. */
static char *
tidied (const Finder *finder, const char *text)
{
  if (finder->verbatim)
    return g_strdelimit (g_strdup (text), "\n", ' ');

  GString *tidy = g_string_sized_new (strlen (text));
  for (const char *c = text; *c; c = g_utf8_next_char (c))
    if (!g_unichar_isspace (g_utf8_get_char (c)))
      g_string_append_len (tidy, c, g_utf8_next_char (c) - c);
    else if (tidy->len && tidy->str[tidy->len - 1] != ' ')
      g_string_append_c (tidy, ' ');
  return g_string_free (tidy, FALSE);
}

static char *
key_of (const Finder *finder, int holder, const char *name)
{
  g_autofree char *tidy = tidied (finder, name);
  g_autofree char *lower = finder->verbatim        ? g_strdup (tidy)
                           : g_str_is_ascii (tidy) ? g_ascii_strdown (tidy, -1)
                                                   : g_utf8_casefold (tidy, -1);
  g_autofree char *normal = g_str_is_ascii (lower) ? NULL : g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%d %s", holder, normal ? normal : lower);
  if (!finder->verbatim && normal)
    g_string_replace (key, "’", "'", 0);
  if (!finder->verbatim && g_str_has_suffix (key->str, "."))
    g_string_truncate (key, key->len - 1);
  return g_string_free (key, FALSE);
}

static int
look_up (GHashTable *table, const char *key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, key)) - 1;
}

static int
add_node (const Finder *finder, int parent, const char *name, int row)
{
  AcOrbatBuilder *builder = finder->builder;
  AcOrbatNode node = { parent, AC_NO_NODE, AC_NO_NODE, AC_NO_NODE };
  AcOrbatLine *line = ac_orbat_lines_add (builder->lines, 0, AC_ORBAT_UNSAID, NULL);

  line->name = tidied (finder, name);
  line->row = row;
  g_array_append_val (builder->nodes, node);
  return (int) builder->nodes->len - 1;
}

/* Names repeat, so a formation is known by what it is in as well. */
static int
find_or_add (const Finder *finder, int holder, const char *name, int row)
{
  g_autofree char *key = key_of (finder, holder, name);
  int node = look_up (finder->formations, key);

  if (node >= 0)
    return node;
  node = add_node (finder, holder, name, row);
  g_hash_table_insert (finder->formations, g_steal_pointer (&key), GINT_TO_POINTER (node + 1));
  return node;
}

static int
side_node (const Finder *finder, const char *name, int row)
{
  int node = find_or_add (finder, AC_NO_NODE, name, row);

  ac_builder_line (finder->builder, node)->kind = AC_ORBAT_SIDE;
  return node;
}

static void
change_side (Finder *finder, int node)
{
  if (node == finder->current_side)
    return;
  finder->current_side = node;
  g_array_set_size (finder->open, 0);
  for (guint i = 0; i < finder->n_levels; i++)
    finder->levels[i].node = AC_NO_NODE;
}

static void
find_side (Finder *finder, guint row)
{
  const char *text = cell (finder, row, finder->side);

  if (!finder->verbatim && is_ditto (text))
    return;
  if (!*text && finder->plan->side && !(finder->side_carries && finder->current_side >= 0))
    text = finder->plan->side;
  if (*text && g_strcmp0 (text, finder->side_text) != 0)
    {
      finder->side_text = text;
      change_side (finder, side_node (finder, text, ac_cells_row (finder->cells, row)->number));
    }
}

/* Gives the smallest formation that the row is in. `*written` is the smallest that it names itself. */
static int
follow_levels (Finder *finder, guint row, int *written)
{
  int holder = finder->current_side;
  bool named = *cell (finder, row, finder->name) != '\0';
  guint deepest = 0;

  for (guint i = 0; i < finder->n_levels; i++)
    if (*ac_cell (finder->cells, row, finder->levels[i].column))
      deepest = i + 1;
  for (guint i = 0; i < finder->n_levels; i++)
    {
      Level *level = &finder->levels[i];
      const char *text = ac_cell (finder->cells, row, level->column);
      bool same_holder = level->node >= 0 && ac_builder_node (finder->builder, level->node)->parent == holder;
      bool as_above = is_ditto (text) || (!*text && level->carries && (named || i < deepest));

      if (as_above || ac_means_nothing (text))
        level->node = as_above && same_holder ? level->node : AC_NO_NODE;
      else
        {
          if (!same_holder || !g_str_equal (text, level->text))
            level->node = find_or_add (finder, holder, text, ac_cells_row (finder->cells, row)->number);
          level->text = text;
          *written = level->node;
          if (!ac_builder_node (finder->builder, level->node)->described)
            ac_builder_line (finder->builder, level->node)->size = ac_use_size (finder->plan->uses[level->column]);
        }
      holder = level->node >= 0 ? level->node : holder;
    }
  return holder;
}

static bool
is_band (const Finder *finder, guint row, AcSize *size)
{
  return ac_cells_filled (finder->cells, row) == 1 && ac_size_read (cell (finder, row, finder->name), true, size)
         && *size >= AC_SIZE_BATTALION && !ac_orbat_aside (finder->plan, row);
}

/* Indentation counts if it goes in by the same two or more spaces each time, which stray spaces do not. */
static bool
is_indented (const Finder *finder)
{
  int margin = -1;
  int above = 0;
  int step = 0;

  for (guint row = finder->plan->headings + 1; row < finder->cells->rows->len; row++)
    {
      int indent = ac_cell_indent (finder->cells, row, finder->name);

      if (!*cell (finder, row, finder->name) || ac_orbat_aside (finder->plan, row))
        continue;
      if (margin < 0)
        margin = above = indent;
      if (step == 0 && indent > above)
        step = indent - above;
      if (indent < margin || step == 1 || (step && (indent > above + step || (indent - margin) % step != 0)))
        return false;
      above = indent;
    }
  return step > 0;
}

static Nesting
find_nesting (const Finder *finder)
{
  if (finder->depth >= 0)
    return BY_DEPTH;
  if (finder->n_levels > 0 || finder->parent >= 0)
    return FLAT;
  if (is_indented (finder))
    return BY_INDENT;
  for (guint row = finder->plan->headings + 1; row + 1 < finder->cells->rows->len; row++)
    if (is_band (finder, row, &(AcSize){ 0 }) && ac_cells_filled (finder->cells, row + 1) > 1)
      return BY_BANDS;
  return FLAT;
}

static bool
find_depth (const Finder *finder, guint row, int *depth, GError **error)
{
  AcSize size = AC_SIZE_NONE;
  double number = 0;

  if (finder->nesting == BY_INDENT)
    *depth = ac_cell_indent (finder->cells, row, finder->name);
  else if (finder->nesting == BY_BANDS)
    *depth = is_band (finder, row, &size) ? -(int) size : 0;
  else if (ac_number_read (cell (finder, row, finder->depth), AC_SMALL_NUMBERS, &number) == AC_NUMBER_READ)
    *depth = (int) CLAMP (number, -1e6, 1e6);
  else
    return ac_refuse (error, _ ("Row %d has no number for its depth."), ac_cells_row (finder->cells, row)->number);
  return true;
}

/* Puts a node under the last that was less deep, and leaves it open for those that follow. */
static bool
nest (Finder *finder, guint row, int node, GError **error)
{
  Opened opened = { 0, node };
  GArray *open = finder->open;

  if (!find_depth (finder, row, &opened.depth, error))
    return false;
  while (open->len > 0 && g_array_index (open, Opened, open->len - 1).depth >= opened.depth)
    g_array_set_size (open, open->len - 1);
  if (open->len > 0)
    ac_builder_node (finder->builder, node)->parent = g_array_index (open, Opened, open->len - 1).node;
  g_array_append_val (open, opened);
  return true;
}

static char *
whole_name (const Finder *finder, guint row)
{
  GString *name = g_string_new (cell (finder, row, finder->name));

  for (guint column = 0; column < finder->cells->width; column++)
    if (finder->plan->uses[column] == AC_USE_REST_OF_NAME && *ac_cell (finder->cells, row, column))
      g_string_append (g_string_append_c (name, ' '), ac_cell (finder->cells, row, column));
  return g_string_free (name, FALSE);
}

static void
remember (GHashTable *table, char *key, int node)
{
  g_hash_table_insert (table, key, GINT_TO_POINTER ((g_hash_table_contains (table, key) ? AMBIGUOUS : node) + 1));
}

/* A spreadsheet may have made 12 into 12.0 in one column and not the other. */
static char *
id_key (const Finder *finder, const char *id)
{
  g_autofree char *whole = g_str_has_suffix (id, ".0") ? g_strndup (id, strlen (id) - 2) : NULL;

  return key_of (finder, AC_NO_NODE, whole ? whole : id);
}

static bool
add_named (Finder *finder, guint row, int holder, GError **error)
{
  int number = ac_cells_row (finder->cells, row)->number;
  g_autofree char *name = whole_name (finder, row);
  const char *parent = cell (finder, row, finder->parent);
  int kind = AC_ORBAT_UNSAID;

  /* An export from another system has other kinds, and this one's are then worked out from the tree. */
  if (*cell (finder, row, finder->kind))
    ac_choice_read (ac_orbat_kinds (finder->plan->scheme), cell (finder, row, finder->kind), &kind);

  int node = kind == AC_ORBAT_SIDE ? side_node (finder, name, number) : add_node (finder, holder, name, number);
  AcOrbatLine *line = ac_builder_line (finder->builder, node);
  line->kind = kind;
  if (!ac_size_read (name, true, &line->size))
    line->size = finder->named_size;
  if (finder->parent >= 0 && *cell (finder, row, finder->id))
    remember (finder->ids, id_key (finder, cell (finder, row, finder->id)), node);
  if (kind != AC_ORBAT_SIDE && !ac_means_nothing (parent))
    g_array_append_val (finder->claims, ((Claim){ node, parent }));
  return (finder->nesting == FLAT || kind == AC_ORBAT_SIDE || nest (finder, row, node, error))
         && ac_builder_describe (finder->builder, row, node, error);
}

static void
leave_out (const Finder *finder, guint row, const char *reason)
{
  g_autofree char *start = ac_quotable (ac_cell (finder->cells, row, ac_cells_first_filled (finder->cells, row)));

  ac_remark (finder->builder->tree->remarks, _ ("Row %d was left out as %s: “%s”."),
             ac_cells_row (finder->cells, row)->number, reason, start);
}

static bool
add_row (Finder *finder, guint row, GError **error)
{
  const AcCellRow *cells = ac_cells_row (finder->cells, row);
  const char *aside = finder->verbatim && *cell (finder, row, finder->kind) && (int) row > finder->plan->headings
                          ? NULL
                          : ac_orbat_aside (finder->plan, row);
  int headings = finder->plan->headings;
  int written = AC_NO_NODE;

  if (aside)
    {
      leave_out (finder, row, aside);
      return true;
    }
  if (finder->cells->separator && headings >= 0 && cells->width > ac_cells_row (finder->cells, headings)->given)
    return ac_refuse (error,
                      _ ("Row %d has %u cells, but there are only %u headings. A cell that holds the separator needs "
                         "quotation marks around it."),
                      cells->number, cells->width, ac_cells_row (finder->cells, headings)->given);
  find_side (finder, row);

  int holder = follow_levels (finder, row, &written);
  if (*cell (finder, row, finder->name))
    return add_named (finder, row, holder, error);

  /* With no name, a row is about the formation that it has just begun. */
  if (written >= 0 && ac_builder_line (finder->builder, written)->row == cells->number)
    return ac_builder_describe (finder->builder, row, written, error);
  if (!*cell (finder, row, finder->side) || ac_cells_filled (finder->cells, row) > 1)
    leave_out (finder, row, _ ("it has no name"));
  return true;
}

static int
side_above (const Finder *finder, int node)
{
  for (int steps = 0; node >= 0 && steps <= AC_CELLS_MAX_COLUMNS; steps++)
    {
      if (ac_builder_line (finder->builder, node)->kind == AC_ORBAT_SIDE)
        return node;
      node = ac_builder_node (finder->builder, node)->parent;
    }
  return AC_NO_NODE;
}

/* By id, then by name on its own side. A name that no row has is a formation with no row of its own. */
static bool
settle_claim (const Finder *finder, const Claim *claim, int side, GHashTable *names, GError **error)
{
  AcOrbatBuilder *builder = finder->builder;
  int row = ac_builder_line (builder, claim->node)->row;
  g_autofree char *id = id_key (finder, claim->parent);
  int parent = look_up (finder->ids, id);
  g_autofree char *name = parent == AC_NO_NODE ? key_of (finder, side, claim->parent) : NULL;

  if (name)
    parent = look_up (names, name);
  if (parent == AMBIGUOUS)
    return ac_refuse (error, _ ("Row %d is under “%s”, but more than one row is called that. Give each its own ID."),
                      row, claim->parent);
  if (parent == AC_NO_NODE && (g_str_equal (claim->parent, "0") || g_ascii_strcasecmp (claim->parent, "none") == 0))
    return true;
  if (parent == AC_NO_NODE && finder->id >= 0 && ac_is_number (claim->parent))
    return ac_refuse (error, _ ("Row %d is under “%s”, but no row has that ID."), row, claim->parent);
  if (parent == AC_NO_NODE)
    {
      parent = add_node (finder, ac_builder_node (builder, claim->node)->parent, claim->parent, row);
      ac_size_read (claim->parent, true, &ac_builder_line (builder, parent)->size);
      remember (names, g_steal_pointer (&name), parent);
      ac_remark (builder->tree->remarks, _ ("Row %d is under “%s”, which has no row, so that formation was made."), row,
                 ac_builder_line (builder, parent)->name);
    }
  ac_builder_node (builder, claim->node)->parent = parent;
  return true;
}

static bool
settle_claims (const Finder *finder, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint count = finder->claims->len ? finder->builder->nodes->len : 0;
  g_autofree int *sides = g_new (int, count + 1);

  for (guint node = 0; node < count; node++)
    {
      sides[node] = side_above (finder, (int) node);
      remember (names, key_of (finder, sides[node], ac_builder_line (finder->builder, (int) node)->name), (int) node);
    }
  AC_EACH (Claim, claim, finder->claims)
    if (!settle_claim (finder, claim, sides[claim->node], names, error))
      return false;

  /* A side that is only carried down from the row above gives way to the parent's. */
  AC_EACH (Claim, claim, finder->claims)
    {
      int parent = ac_builder_node (finder->builder, claim->node)->parent;

      if (!finder->side_carries && parent >= 0 && parent < (int) count && sides[parent] != sides[claim->node])
        return ac_refuse (error, _ ("Row %d is under “%s”, which is on another side."),
                          ac_builder_line (finder->builder, claim->node)->row, claim->parent);
    }
  return true;
}

/* In a list, the outermost lines may be the campaign's sides. */
static bool
find_outer_sides (const Finder *finder, GError **error)
{
  AcOrbatBuilder *builder = finder->builder;
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree bool *holds = g_new0 (bool, builder->nodes->len + 1);

  AC_EACH_ENTITY (AcSide, side, builder->world, &ac_side_kind)
    g_hash_table_add (sides, key_of (finder, AC_NO_NODE, side->name));
  AC_EACH (AcOrbatNode, node, builder->nodes)
    holds[node->parent + 1] = true;
  for (int i = 0; i < (int) builder->nodes->len; i++)
    {
      AcOrbatLine *line = ac_builder_line (builder, i);

      if (ac_builder_node (builder, i)->parent != AC_NO_NODE || line->kind == AC_ORBAT_SIDE)
        continue;

      g_autofree char *key = key_of (finder, AC_NO_NODE, line->name);
      if (!holds[i + 1] || !g_hash_table_contains (sides, key))
        {
          g_set_error (error, AC_ORBAT_NO_SIDE, 0, _ ("Row %d names no side."), line->row);
          return false;
        }
      line->kind = AC_ORBAT_SIDE;
    }
  return true;
}

static char *
explain (const Finder *finder)
{
  g_autoptr (GString) levels = g_string_new (NULL);
  bool carries = false;

  for (guint i = 0; i < finder->n_levels; i++)
    {
      g_autofree char *title = ac_orbat_column_title (finder->plan, finder->levels[i].column);

      ac_list_add (levels, " › ", "%s", title);
      carries |= finder->levels[i].carries;
    }
  if (finder->parent >= 0)
    return g_strdup (_ ("Each row names its parent."));
  if (finder->n_levels > 0)
    return g_strdup_printf (carries ? _ ("Formations are in columns: %s. An empty cell is the same as above.")
                                    : _ ("Formations are in columns: %s."),
                            levels->str);
  if (finder->nesting == BY_BANDS)
    return g_strdup (_ ("A row with only a formation’s name heads the rows below it."));
  return g_strdup (finder->nesting == FLAT ? _ ("It has no formations.")
                                           : _ ("Each row belongs to the last one that is less deep."));
}

static void
prepare (Finder *finder)
{
  const AcOrbatPlan *plan = finder->plan;
  guint columns[AC_CELLS_MAX_COLUMNS];

  finder->side = ac_orbat_plan_find (plan, AC_USE_SIDE);
  finder->parent = ac_orbat_plan_find (plan, AC_USE_PARENT);
  finder->id = ac_orbat_plan_find (plan, AC_USE_ID);
  finder->depth = ac_orbat_plan_find (plan, AC_USE_DEPTH);
  finder->kind = ac_orbat_plan_find (plan, AC_USE_KIND);
  finder->verbatim = finder->kind >= 0;
  finder->current_side = AC_NO_NODE;
  finder->side_carries = finder->side >= 0 && !repeats_itself (finder, finder->side);
  finder->n_levels = ac_orbat_levels (plan, columns);
  for (guint i = 0; i < finder->n_levels; i++)
    finder->levels[i] = (Level){
      columns[i],
      plan->blanks == AC_BLANKS_GUESSED ? !repeats_itself (finder, columns[i]) : plan->blanks == AC_BLANKS_AS_ABOVE,
      .node = AC_NO_NODE,
    };
  finder->nesting = find_nesting (finder);
  if (plan->headings >= 0)
    finder->named_size = ac_use_size (ac_heading_read (ac_cell (plan->cells, plan->headings, finder->name)).use);
}

bool
ac_builder_connect (AcOrbatBuilder *builder, GError **error)
{
  g_autoptr (GHashTable) formations = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Opened));
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  Finder finder = {
    builder,
    builder->plan,
    builder->plan->cells,
    ac_orbat_plan_find (builder->plan, AC_USE_NAME),
    .formations = formations,
    .ids = ids,
    .open = open,
    .claims = claims,
  };

  if (finder.name < 0)
    return ac_refuse (error, _ ("Say which column holds the units’ names."));
  prepare (&finder);
  builder->tree->hierarchy = explain (&finder);
  for (guint row = 0; row < finder.cells->rows->len; row++)
    {
      if ((int) row != finder.plan->headings && !add_row (&finder, row, error))
        return false;
      if (builder->nodes->len > 2 * AC_ORBAT_MAX_LINES)
        return ac_refuse (error, _ ("It has more than the limit of %d units and formations."),
                          finder.plan->scheme->most_lines);
    }
  return settle_claims (&finder, error) && find_outer_sides (&finder, error);
}
