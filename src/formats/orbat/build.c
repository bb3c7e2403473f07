/* Turning connected rows into lines in reading order, each of the kind that the system has at that height. */
#include "formats/orbat/builder.h"

static void
link_children (const AcOrbatBuilder *builder)
{
  for (int i = 0; i < (int) builder->nodes->len; i++)
    {
      int parent = ac_builder_node (builder, i)->parent;
      if (parent == AC_NO_NODE)
        continue;

      AcOrbatNode *holder = ac_builder_node (builder, parent);
      *(holder->last_child >= 0 ? &ac_builder_node (builder, holder->last_child)->next : &holder->first_child) = i;
      holder->last_child = i;
    }
}

#define EACH_CHILD(child, builder, index)                                                                              \
  for (int (child) = ac_builder_node (builder, index)->first_child; (child) >= 0;                                      \
       (child) = ac_builder_node (builder, child)->next)

/* Works out heights and the symbols that were not given: by name, or for a formation as most of its units are. */
static bool
survey (const AcOrbatBuilder *builder, int index, int depth, GError **error)
{
  AcOrbatNode *node = ac_builder_node (builder, index);
  AcOrbatLine *line = ac_builder_line (builder, index);
  int votes[AC_SYMBOL_UNKNOWN + 1] = { 0 };
  AcSymbol commonest = AC_SYMBOL_INFANTRY;

  if (depth > AC_MAX_DEPTH)
    return ac_refuse (error, _ ("Row %d is nested deeper than the limit of %d levels."), line->row, AC_MAX_DEPTH);
  if (g_utf8_strlen (line->name, -1) > AC_MAX_NAME)
    return ac_refuse (error, _ ("Row %d has a name longer than the limit of %d characters."), line->row, AC_MAX_NAME);
  line->depth = depth;
  EACH_CHILD (child, builder, index)
    {
      if (!survey (builder, child, depth + 1, error))
        return false;

      /* A weapon or a general does not make a formation of what it is under. */
      if (ac_builder_line (builder, child)->kind > AC_ORBAT_ELEMENT + builder->plan->scheme->part_levels)
        continue;

      AcSymbol symbol = ac_builder_line (builder, child)->symbol;
      node->height = MAX (node->height, ac_builder_node (builder, child)->height + 1);
      if (++votes[symbol] > votes[commonest])
        commonest = symbol;
    }
  if (!node->has_symbol && !ac_symbol_read (line->name, true, &line->symbol))
    line->symbol = commonest;
  return true;
}

static bool
survey_all (const AcOrbatBuilder *builder, GError **error)
{
  link_children (builder);
  for (int i = 0; i < (int) builder->nodes->len; i++)
    if (ac_builder_node (builder, i)->parent == AC_NO_NODE && !survey (builder, i, 0, error))
      return false;
  for (int i = 0; i < (int) builder->nodes->len; i++)
    if (ac_builder_node (builder, i)->parent != AC_NO_NODE && ac_builder_line (builder, i)->depth == 0)
      return ac_refuse (error, _ ("The parents of row %d go round in a circle."), ac_builder_line (builder, i)->row);
  return true;
}

static int
kind_of (const AcOrbatBuilder *builder, int index)
{
  int kind = ac_builder_line (builder, index)->kind;
  int height = ac_builder_node (builder, index)->height;
  int parts = builder->plan->scheme->part_levels;

  /* Another system's element may have its parts under it. */
  if (kind != AC_ORBAT_UNSAID && !(kind == AC_ORBAT_ELEMENT && height > parts))
    return kind;
  return MAX (AC_ORBAT_ELEMENT + parts - height, AC_ORBAT_FORMATION);
}

/* A part that lies outside what should hold it gets holders of its own name. Gives the depth that it then has. */
static int
add_holders (const AcOrbatBuilder *builder, const AcOrbatLine *part, int kind, int holder_kind, int depth)
{
  const AcOrbatScheme *scheme = builder->plan->scheme;
  int first = MAX (holder_kind + 1, scheme->loose_parts ? AC_ORBAT_FIRST_PART : AC_ORBAT_ELEMENT);

  for (int missing = first; missing < kind && kind <= AC_ORBAT_ELEMENT + scheme->part_levels; missing++)
    {
      AcOrbatLine *holder = ac_orbat_lines_add (builder->tree->lines, depth++, missing, part->name);

      holder->row = part->row;
      holder->symbol = part->symbol;
      holder->size = part->size;
      holder->at = part->at;
    }
  return depth;
}

static void
write_out (const AcOrbatBuilder *builder, int index, int holder_kind, int depth)
{
  AcOrbatLine *line = ac_builder_line (builder, index);
  int kind = kind_of (builder, index);

  if (kind == AC_ORBAT_FORMATION && ac_point_is_set (line->at))
    {
      ac_remark (builder->tree->remarks, _ ("Row %d is a formation, and only elements stand on the map."), line->row);
      line->at = AC_NOWHERE;
    }
  for (int part = index; kind == AC_ORBAT_ELEMENT && part >= 0 && !ac_point_is_set (line->at);
       part = ac_builder_node (builder, part)->first_child)
    line->at = ac_builder_line (builder, part)->at;
  depth = add_holders (builder, line, kind, holder_kind, depth);
  line->kind = kind;
  line->depth = depth;
  g_array_append_val (builder->tree->lines, *line);
  *line = (AcOrbatLine){ 0 };
  EACH_CHILD (child, builder, index)
    write_out (builder, child, kind, depth + 1);
}

static void
remark_on_whole (const AcOrbatBuilder *builder)
{
  const AcOrbatPlan *plan = builder->plan;
  GPtrArray *remarks = builder->tree->remarks;
  bool strengths = false;

  if (builder->unplaced > 0 && ac_current_map (builder->world)->fix.projection)
    ac_remark (remarks,
               ngettext ("%d unit has a position beyond the map, and is not placed.",
                         "%d units have positions beyond the map, and are not placed.", builder->unplaced),
               builder->unplaced);
  else if (builder->unplaced > 0)
    ac_remark (
        remarks,
        ngettext ("%d unit has a position on the globe. It is not placed, since the map does not know its own.",
                  "%d units have positions on the globe. They are not placed, since the map does not know its own.",
                  builder->unplaced),
        builder->unplaced);
  AC_EACH (AcOrbatLine, line, builder->tree->lines)
    strengths |= line->strength > 0;
  if (strengths && plan->scheme->strength_advice && ac_orbat_plan_find (plan, AC_USE_KIND) < 0)
    ac_remark (remarks, "%s", _ (plan->scheme->strength_advice));
}

/* Importing adds, and never replaces. */
static void
remark_on_repeats (const AcOrbatBuilder *builder)
{
  g_autoptr (GHashTable) present = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const AcSide *side = NULL;

  AC_EACH_ENTITY (AcUnit, unit, builder->world, &ac_unit_kind)
    if (!unit->parent)
      g_hash_table_add (present,
                        g_strconcat (ac_side_name (builder->world, unit->entity.side), "\n", unit->name, NULL));
  AC_EACH (AcOrbatLine, line, builder->tree->lines)
    {
      if (line->depth == 0)
        side = ac_side_called (builder->world, line->name);

      g_autofree char *key = side && line->depth == 1 ? g_strconcat (side->name, "\n", line->name, NULL) : NULL;
      if (key && g_hash_table_contains (present, key))
        {
          ac_remark (builder->tree->remarks, _ ("%s already has “%s”. Importing adds a second, and replaces nothing."),
                     side->name, line->name);
          return;
        }
    }
}

/* A side with nothing in it is likelier to be a stray line in that column, unless its row says that it is a side. */
static bool
is_stray_side (const AcOrbatBuilder *builder, int index)
{
  const AcOrbatLine *line = ac_builder_line (builder, index);

  if (ac_builder_node (builder, index)->first_child >= 0 || ac_builder_node (builder, index)->described)
    return false;
  if (g_strcmp0 (line->name, builder->plan->side) != 0)
    ac_remark (builder->tree->remarks, _ ("Row %d was left out, as “%s” has no units."), line->row, line->name);
  return true;
}

static bool
build (AcOrbatBuilder *builder, GError **error)
{
  const AcOrbatPlan *plan = builder->plan;
  guint sides = 0;

  for (guint column = 0; column < plan->cells->width; column++)
    if ((plan->uses[column] >= AC_USE_STRENGTH && plan->uses[column] <= AC_USE_Y) || plan->uses[column] == AC_USE_TALLY)
      builder->styles[column] = ac_number_style (plan->cells, plan->headings + 1, column);
  if (!ac_builder_connect (builder, error) || !survey_all (builder, error))
    return false;
  for (int i = 0; i < (int) builder->nodes->len; i++)
    if (ac_builder_node (builder, i)->parent == AC_NO_NODE && !is_stray_side (builder, i))
      {
        write_out (builder, i, AC_ORBAT_UNSAID, 0);
        sides++;
      }
  if (builder->tree->lines->len == sides)
    return ac_refuse (error, _ ("It holds no units: no row below the headings has a name."));
  if (sides > AC_ORBAT_MAX_SIDES)
    return ac_refuse (error, _ ("That would make more than the limit of %d sides."), AC_ORBAT_MAX_SIDES);
  if (builder->tree->lines->len - sides > (guint) plan->scheme->most_lines)
    return ac_refuse (error, _ ("It has more than the limit of %d units and formations."), plan->scheme->most_lines);
  remark_on_whole (builder);
  remark_on_repeats (builder);
  return true;
}

AcOrbatTree *
ac_orbat_build (const AcOrbatPlan *plan, const AcWorld *world, GError **error)
{
  g_autoptr (AcOrbatTree) tree = g_new0 (AcOrbatTree, 1);
  g_autoptr (GArray) lines = ac_orbat_lines_new ();
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (AcOrbatNode));
  g_autoptr (GHashTable) strange = g_hash_table_new (g_str_hash, g_str_equal);

  tree->lines = ac_orbat_lines_new ();
  tree->remarks = g_ptr_array_copy (plan->cells->remarks, (GCopyFunc) (GCallback) g_strdup, NULL);
  return build (&(AcOrbatBuilder){ plan, world, tree, lines, nodes, .strange = strange }, error)
             ? g_steal_pointer (&tree)
             : NULL;
}

void
ac_orbat_tree_free (AcOrbatTree *tree)
{
  g_array_unref (tree->lines);
  g_ptr_array_unref (tree->remarks);
  g_free (tree->hierarchy);
  g_free (tree);
}
