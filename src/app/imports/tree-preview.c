/* The order of battle as it would be imported. Only the rows in sight have widgets. */
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"
#include "app/map/emblem-icon.h"
#include "base/list-text.h"

#define INDENT 18

/* What each line shows beyond itself. */
typedef struct
{
  AcEmblem emblem;
  gint64 strength; /* A formation's is that of all under it. */
  bool holds;
} Shown;

/* A list of so many blanks, since a row finds its line by its position. */
G_DECLARE_FINAL_TYPE (AcTreeRows, ac_tree_rows, AC, TREE_ROWS, GObject)

struct _AcTreeRows
{
  GObject parent;
  const AcOrbatTree *tree;
  const AcOrbatScheme *scheme;
  GArray *shown;
};

static GType
item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
count_items (GListModel *model)
{
  return AC_TREE_ROWS (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < count_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
model_init (GListModelInterface *model)
{
  model->get_item_type = item_type;
  model->get_n_items = count_items;
  model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (AcTreeRows, ac_tree_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, model_init))

static void
ac_tree_rows_finalize (GObject *object)
{
  g_array_unref (AC_TREE_ROWS (object)->shown);
  G_OBJECT_CLASS (ac_tree_rows_parent_class)->finalize (object);
}

static void
ac_tree_rows_class_init (AcTreeRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ac_tree_rows_finalize;
}

static void
ac_tree_rows_init (AcTreeRows *self)
{
  self->shown = g_array_new (FALSE, TRUE, sizeof (Shown));
}

static void
add_word (GString *text, const char *word)
{
  ac_list_add (text, " · ", "%s", word);
}

static char *
value_words (const AcField *field, const char *text)
{
  for (const AcChoice *choice = field->choices; choice && choice->name; choice++)
    if (g_str_equal (choice->name, text))
      return g_strdup (_ (choice->label));
  return ac_quotable (text);
}

static char *
particulars (const AcOrbatScheme *scheme, const AcOrbatLine *line)
{
  GString *text = g_string_new (NULL);

  if (scheme->kinds && line->kind >= AC_ORBAT_ELEMENT)
    add_word (text, _ (scheme->kinds[line->kind].label));
  else if (line->size)
    add_word (text, _ (ac_size_choices[line->size].label));
  for (guint i = 0; scheme->columns[i].record; i++)
    if (ac_orbat_own (line, i) && !g_str_equal (ac_orbat_own (line, i), "no"))
      {
        const AcField *field = ac_orbat_column_field (&scheme->columns[i]);
        AcFieldType type = field->type;
        const char *heading = _ (ac_orbat_column_heading (&scheme->columns[i]));
        g_autofree char *value = value_words (field, ac_orbat_own (line, i));
        g_autofree char *both = g_strconcat (heading, " ", value, NULL);

        add_word (text, type == AC_FIELD_BOOL                              ? heading
                        : type == AC_FIELD_TEXT || type == AC_FIELD_CHOICE ? value
                                                                           : both);
      }
  if (ac_point_is_set (line->at))
    add_word (text, _ ("on the map"));
  if (ac_has_text (line->notes))
    {
      g_autofree char *start = ac_quotable (line->notes);

      add_word (text, start);
    }
  return g_string_free (text, FALSE);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item, AcTreeRows *self)
{
  guint position = gtk_list_item_get_position (item);
  const AcOrbatLine *line = &g_array_index (self->tree->lines, AcOrbatLine, position);
  const Shown *shown = &g_array_index (self->shown, Shown, position);
  g_autofree char *details = particulars (self->scheme, line);
  g_autofree char *strength = shown->strength ? g_strdup_printf ("%'" G_GINT64_FORMAT, shown->strength) : NULL;
  GtkWidget *row = ac_row (8, line->depth == 0 ? "side" : NULL);

  gtk_widget_set_margin_start (row, MAX (line->depth - 1, 0) * INDENT);
  if (line->depth == 0)
    ac_append (row, ac_swatch (shown->emblem.colour));
  else if (line->kind <= AC_ORBAT_ELEMENT + self->scheme->part_levels)
    ac_append (row, ac_emblem_icon_new (shown->emblem));
  gtk_widget_set_hexpand (
      ac_append (row, ac_short_label (line->name, line->depth == 0 || shown->holds ? "heading" : NULL)), FALSE);
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_widget_get_last_child (row)), 40);
  gtk_label_set_max_width_chars (GTK_LABEL (ac_append (row, ac_short_label (details, "caption dim-label"))), 1);
  if (strength)
    ac_append (row, ac_styled (gtk_label_new (strength), shown->holds ? "numeric dim-label" : "numeric"));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

GtkWidget *
ac_tree_preview_new (void)
{
  AcTreeRows *rows = g_object_new (ac_tree_rows_get_type (), NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (rows))), factory);

  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), rows, 0);
  g_object_set_data (G_OBJECT (list), "rows", rows);
  return ac_named (ac_styled (list, "orbat-preview"), _ ("Order of battle"));
}

/* A new side will take the first colour that is free, and the next frame. */
static AcEmblem
side_emblem (const AcView *view, const char *name, guint *used, guint *sides)
{
  const AcSide *side = ac_side_called (view->world, name);
  AcColour colour = g_bit_nth_lsf (~*used, -1) % AC_N_COLOURS;

  if (side)
    return ac_emblem (view, side->entity.id, AC_SYMBOL_INFANTRY, AC_SIZE_NONE);
  *used |= 1U << colour;
  return (AcEmblem){
    .frame = (*sides)++ % (AC_FRAME_DOUBLE + 1),
    .colour = ac_colour_rgb (colour),
    .period = ac_campaign (view->world)->counter_style == AC_COUNTERS_PERIOD,
  };
}

static void
work_out (AcTreeRows *self, const AcView *view)
{
  g_autoptr (GPtrArray) above = g_ptr_array_new ();
  const GArray *lines = self->tree->lines;
  AcEmblem emblem = { 0 };
  guint used = 0;
  guint sides = 0;

  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    {
      used |= 1U << side->colour;
      sides++;
    }
  g_array_set_size (self->shown, lines->len);
  for (guint i = 0; i < lines->len; i++)
    {
      const AcOrbatLine *line = &g_array_index (lines, AcOrbatLine, i);
      Shown *shown = &g_array_index (self->shown, Shown, i);

      if (line->depth == 0)
        emblem = side_emblem (view, line->name, &used, &sides);
      *shown = (Shown){ emblem, 0,
                        i + 1 < lines->len && line[1].depth > line->depth
                            && line->kind < AC_ORBAT_ELEMENT + self->scheme->part_levels };
      shown->emblem.symbol = ac_symbol_choices[line->symbol].name;
      shown->emblem.size = line->size ? ac_size_choices[line->size].name : NULL;
      g_ptr_array_set_size (above, line->depth);
      g_ptr_array_add (above, shown);
      for (guint level = 0; !shown->holds && level < above->len; level++)
        ((Shown *) above->pdata[level])->strength += line->strength;
    }
}

void
ac_tree_preview_set (GtkWidget *preview, const AcOrbatTree *tree, const AcOrbatScheme *scheme, const AcView *view)
{
  AcTreeRows *self = g_object_get_data (G_OBJECT (preview), "rows");
  guint before = self->shown->len;

  g_array_set_size (self->shown, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before, 0);
  self->tree = tree;
  self->scheme = scheme;
  if (tree)
    work_out (self, view);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, self->shown->len);
}
