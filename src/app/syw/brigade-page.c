#include "app/syw/roster-pages.h"

enum
{
  NAME_COLUMN,
  TYPE_COLUMN,
  COLONEL_COLUMN,
  RATING_COLUMN,
  UP_COLUMN,
  DOWN_COLUMN,
  REMOVE_COLUMN
};

typedef struct
{
  AcRoom *room;
  AcSywBrigadeArgs *args;
  AcSywWatcher watcher;
  GtkWidget *brigadier, *holder, *add;
  GtkGrid *table; /* Its row 0 is the headings. */
} Page;

static bool
holds_regiment (const GArray *regiments, const char *name)
{
  AC_EACH (AcSywRegiment, regiment, regiments)
    if (g_strcmp0 (regiment->name, name) == 0)
      return true;
  return false;
}

void
ac_syw_add_fresh_regiment (const AcWorld *world, AcId side, GArray **regiments, AcSywTroops type)
{
  char *name = NULL;
  bool taken = true;

  for (int number = 1; taken; number++)
    {
      ac_take_text (&name, g_strdup_printf (_ ("Regiment No. %d"), number));
      taken = holds_regiment (*regiments, name);
      AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, side))
        taken |= holds_regiment (brigade->regiments, name);
    }

  AcSywRegiment *regiment = ac_records_add (regiments, &ac_syw_regiment_record);
  ac_take_text (&regiment->name, name);
  regiment->type = type;
}

AcWorld *
ac_syw_world_with_draft (const AcWorld *world, const AcSywBrigadeArgs *args)
{
  AcWorld *fork = ac_world_fork (world);
  AcSywBrigade *brigade = ac_world_edit (fork, ac_syw_brigade (world, args->brigade));
  int seniority = brigade->seniority;

  ac_record_copy_matching (&ac_syw_brigade_kind.record, brigade, &ac_syw_edit_brigade.args, args);
  brigade->seniority = seniority;
  return fork;
}

static AcSywRegiment *
regiment_at (const Page *self, int row)
{
  return &g_array_index (self->args->regiments, AcSywRegiment, row - 1);
}

static int
last_row (const Page *self)
{
  return (int) self->args->regiments->len;
}

static void
show_command (Page *self)
{
  g_autoptr (AcWorld) world = ac_syw_world_with_draft (ac_room_world (self->room), self->args);
  const AcSywBrigade *brigade = ac_syw_brigade (world, self->args->brigade);
  const AcUnit *army = ac_unit (world, brigade->army);
  g_autofree char *brigadier = ac_syw_commander_text (ac_syw_brigadier (world, brigade));
  g_autofree char *text = army ? g_strdup_printf (_ ("Brigadier: %s. Serving with %s."), brigadier, army->name)
                               : g_strdup_printf (_ ("Brigadier: %s. In no army yet."), brigadier);

  gtk_label_set_label (GTK_LABEL (self->brigadier), text);
  for (int row = 1; row <= last_row (self); row++)
    gtk_widget_set_sensitive (gtk_grid_get_child_at (self->table, RATING_COLUMN, row),
                              ac_has_text (regiment_at (self, row)->colonel));
}

static void
changed (gpointer data)
{
  Page *self = data;

  show_command (self);
  self->watcher.changed (self->watcher.data);
}

static void show_regiments (Page *self);

static void
rearranged (Page *self, int column, int row)
{
  show_regiments (self);
  if (!gtk_widget_grab_focus (gtk_grid_get_child_at (self->table, column, row)))
    gtk_widget_grab_focus (gtk_grid_get_child_at (self->table, NAME_COLUMN, row));
  changed (self);
}

static int
row_of (const Page *self, GtkWidget *cell, int *column)
{
  int row = 0;

  gtk_grid_query_child (self->table, cell, column, &row, NULL, NULL);
  return row;
}

static void
on_add (Page *self)
{
  const AcWorld *world = ac_room_world (self->room);

  ac_syw_add_fresh_regiment (world, ac_syw_brigade (world, self->args->brigade)->entity.side, &self->args->regiments,
                             regiment_at (self, last_row (self))->type);
  rearranged (self, NAME_COLUMN, last_row (self));
}

static void
on_move (Page *self, GtkWidget *button)
{
  int column = 0;
  int from = row_of (self, button, &column);
  int to = from + (column == UP_COLUMN ? -1 : 1);
  AcSywRegiment moved = *regiment_at (self, from);

  *regiment_at (self, from) = *regiment_at (self, to);
  *regiment_at (self, to) = moved;
  rearranged (self, column, to);
}

static void
on_remove (Page *self, GtkWidget *button)
{
  int row = row_of (self, button, NULL);

  ac_records_remove (self->args->regiments, &ac_syw_regiment_record, row - 1);
  rearranged (self, NAME_COLUMN, MIN (row, last_row (self)));
}

/* Enter goes from one name to the next, so that a brigade can be typed straight in. */
static void
on_enter (Page *self, GtkWidget *entry)
{
  int column = COLONEL_COLUMN;
  int row = gtk_widget_get_parent (entry) == GTK_WIDGET (self->table) ? row_of (self, entry, &column) : 0;
  GtkWidget *next = column == NAME_COLUMN ? gtk_grid_get_child_at (self->table, COLONEL_COLUMN, row)
                                          : gtk_grid_get_child_at (self->table, NAME_COLUMN, row + 1);

  gtk_widget_grab_focus (next ? next : self->add);
}

static GtkWidget *
make_entry (Page *self, char **text, const char *name, const char *placeholder)
{
  GtkWidget *entry = ac_syw_text_control (text, name, (AcSywWatcher){ changed, self });

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), placeholder);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_enter), self);
  return entry;
}

static void
add_tool (Page *self, int column, int row, const char *icon, char *name, bool usable)
{
  GtkWidget *button = ac_icon_button (icon, name, G_CALLBACK (column == REMOVE_COLUMN ? on_remove : on_move), self);

  gtk_widget_set_sensitive (button, usable);
  gtk_grid_attach (self->table, button, column, row, 1, 1);
  g_free (name);
}

static void
add_controls (Page *self, int row)
{
  AcSywRegiment *regiment = regiment_at (self, row);
  AcSywWatcher watcher = { changed, self };
  g_autofree char *name = g_strdup_printf (_ ("Name of regiment %d"), row);
  g_autofree char *type = g_strdup_printf (_ ("Type of regiment %d"), row);
  g_autofree char *colonel = g_strdup_printf (_ ("Colonel of regiment %d"), row);
  g_autofree char *rating = g_strdup_printf (_ ("Rating of colonel %d"), row);

  gtk_grid_attach (self->table, make_entry (self, &regiment->name, name, NULL), NAME_COLUMN, row, 1, 1);
  gtk_grid_attach (self->table, ac_syw_troops_control (&regiment->type, type, watcher), TYPE_COLUMN, row, 1, 1);
  gtk_grid_attach (self->table, make_entry (self, &regiment->colonel, colonel, _ ("None")), COLONEL_COLUMN, row, 1, 1);
  gtk_grid_attach (self->table, ac_syw_rating_control (&regiment->rating, rating, watcher), RATING_COLUMN, row, 1, 1);
  add_tool (self, UP_COLUMN, row, "go-up-symbolic", g_strdup_printf (_ ("Move regiment %d up"), row), row > 1);
  add_tool (self, DOWN_COLUMN, row, "go-down-symbolic", g_strdup_printf (_ ("Move regiment %d down"), row),
            row < last_row (self));
  add_tool (self, REMOVE_COLUMN, row, "list-remove-symbolic", g_strdup_printf (_ ("Remove regiment %d"), row),
            last_row (self) > 1);
}

static void
add_words (Page *self, int row, const char *const words[], const char *classes)
{
  for (int column = NAME_COLUMN; column <= RATING_COLUMN; column++)
    {
      GtkWidget *label = ac_short_label (words[column], classes);

      gtk_widget_set_hexpand (label, row > 0);
      gtk_grid_attach (self->table, label, column, row, 1, 1);
    }
}

static void
show_regiments (Page *self)
{
  ac_clear_children (self->holder);
  self->table = g_object_new (GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", self->add ? 4 : 10, NULL);
  ac_append (self->holder, GTK_WIDGET (self->table));
  add_words (self, 0, (const char *[]){ _ ("Regiment"), _ ("Type"), _ ("Colonel, senior first"), _ ("Rating") },
             "caption-heading dim-label");
  for (int row = 1; row <= last_row (self); row++)
    {
      const AcSywRegiment *regiment = regiment_at (self, row);
      bool led = ac_has_text (regiment->colonel);
      g_autofree char *rating = led ? ac_syw_rating_text (regiment->rating) : NULL;

      if (self->add)
        add_controls (self, row);
      else
        add_words (self, row,
                   (const char *[]){ regiment->name, _ (ac_syw_troop_choices[regiment->type].label),
                                     led ? regiment->colonel : _ ("None"), rating },
                   NULL);
    }
  if (self->add)
    gtk_widget_set_sensitive (self->add, last_row (self) < AC_SYW_MAX_REGIMENTS);
}

static void
add_adjustment (Page *self, GtkWidget *row, int *points, int most, const char *name)
{
  gtk_widget_set_margin_start (ac_append (row, gtk_label_new (name)), 10);
  gtk_widget_set_tooltip_text (
      ac_append (row, ac_syw_number_control (points, 0, most, name, (AcSywWatcher){ changed, self })),
      _ ("Each point is −1 to its units’ quality rolls"));
}

static GtkWidget *
make_condition (Page *self)
{
  AcSywBrigadeArgs *args = self->args;
  GtkWidget *row = ac_row (8, NULL);

  if (!self->add)
    {
      g_autofree char *wear = ac_syw_wear_text (args->casualties, args->tired);

      ac_append (row, ac_short_label (*wear ? wear : _ ("Rested and at full strength"), *wear ? "attention" : NULL));
      ac_append (row, gtk_label_new (args->contingent ? _ ("Of the allied contingent") : ""));
      return row;
    }
  gtk_widget_set_hexpand (ac_append (row, ac_syw_tick_control (&args->contingent, _ ("Of the allied contingent"),
                                                               (AcSywWatcher){ changed, self })),
                          TRUE);
  add_adjustment (self, row, &args->casualties, AC_SYW_SMASHED_AT - 1, _ ("Casualties"));
  add_adjustment (self, row, &args->tired, AC_SYW_MAX_TIRED, _ ("Tiredness"));
  return row;
}

GtkWidget *
ac_syw_brigade_page_new (AcRoom *room, AcSywBrigadeArgs *args, GtkWidget *tools, AcSywWatcher watcher)
{
  Page *self = g_memdup2 (&(Page){ room, args, watcher }, sizeof (Page));
  bool edits = ac_room_is_referee (room);
  GtkWidget *page = ac_column (12, NULL);
  GtkWidget *head = ac_append (page, ac_row (8, NULL));

  g_object_set_data_full (G_OBJECT (page), "page", self, g_free);
  ac_append (head, edits ? ac_styled (make_entry (self, &args->name, _ ("Brigade’s name"), NULL), "title-3")
                         : ac_short_label (args->name, "title-3"));
  if (tools)
    ac_append (head, tools);
  self->brigadier = ac_append (page, ac_label ("", NULL));

  GtkWidget *card = ac_append (page, ac_column (6, "card regiments"));
  self->holder = ac_append (card, ac_column (0, NULL));
  if (edits)
    {
      self->add = ac_append (card, ac_button (_ ("Add Regiment"), "flat", G_CALLBACK (on_add), self));
      gtk_widget_set_halign (self->add, GTK_ALIGN_START);
    }
  ac_append (page, make_condition (self));
  show_regiments (self);
  show_command (self);
  return page;
}
