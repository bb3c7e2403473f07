/* The tables of nations and counters. Each change is a step of its own. */
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/forms/toggles.h"
#include "rules/asl/units/editing.h"

#define DIALOG_WIDTH 1060
#define PANE_HEIGHT 420

typedef struct
{
  AcRoom *room;
  GtkWidget *dialog;
  guint nation_index, n_nations;
  char *nation;
  AcPieceType type;
  int steps; /* Made from here, and so to be undone from here. */
  GtkWidget *nations, *title, *summary, *counters, *hint, *undo;
} Tables;

static const char *const type_titles[] = { N_ ("Squads"),  N_ ("Half-squads"), N_ ("Crews"),   N_ ("Leaders"),
                                           N_ ("Weapons"), N_ ("Guns"),        N_ ("Vehicles") };

static const char *
counter_at (GtkWidget *button)
{
  return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW)));
}

static void
on_edit (Tables *self, GtkWidget *button)
{
  ac_ask_counter (self->room, self->dialog, self->nation, counter_at (button), false, self->type);
}

static void
on_copy (Tables *self, GtkWidget *button)
{
  ac_ask_counter (self->room, self->dialog, self->nation, counter_at (button), true, self->type);
}

static void
on_add (Tables *self)
{
  ac_ask_counter (self->room, self->dialog, self->nation, NULL, true, self->type);
}

static void
on_remove (Tables *self, GtkWidget *button)
{
  ac_autoboxed void *args =
      ac_args_from (self->room, &ac_asl_remove_counter, "nation", self->nation, "counter", counter_at (button), NULL);

  ac_run_from_dialog (self->room, self->dialog, &ac_asl_remove_counter, args);
}

static void
move_leader (Tables *self, GtkWidget *button, int rungs)
{
  ac_autoboxed AcCounterArgs *args =
      ac_args_from (self->room, &ac_asl_edit_counter, "nation", self->nation, "counter", counter_at (button), NULL);

  args->rung += rungs;
  ac_run_from_dialog (self->room, self->dialog, &ac_asl_edit_counter, args);
}

static void
on_earlier (Tables *self, GtkWidget *button)
{
  move_leader (self, button, -1);
}

static void
on_later (Tables *self, GtkWidget *button)
{
  move_leader (self, button, +1);
}

static char *
particulars (const AcCatalogueRow *row)
{
  if (row->piece.type >= AC_PIECE_GUN)
    return g_strdup_printf (_ ("Rarity %.1f"), row->rarity);
  if (row->piece.type == AC_PIECE_SQUAD && ac_has_text (row->better))
    return g_strdup_printf (_ ("Hardens into %s"), row->better);
  return row->price > 0 ? g_strdup_printf (_ ("%d BPV as an extra"), row->price) : g_strdup ("");
}

static void
add_counter (Tables *self, const AcWorld *world, const AcCatalogueRow *entry)
{
  const AcPiece *piece = &entry->piece;
  AdwActionRow *row = ac_piece_row (world, self->nation, piece);
  g_autofree char *more = particulars (entry);

  adw_action_row_add_suffix (row, ac_styled (gtk_label_new (more), "caption dim-label"));
  if (piece->type == AC_PIECE_LEADER)
    {
      gtk_widget_set_sensitive (
          ac_row_button (row, "go-up-symbolic", _ ("Rank %s Lower"), piece->name, on_earlier, self),
          ac_piece_worse (world, self->nation, piece) != NULL);
      gtk_widget_set_sensitive (
          ac_row_button (row, "go-down-symbolic", _ ("Rank %s Higher"), piece->name, on_later, self),
          ac_piece_better (world, self->nation, piece) != NULL);
    }
  ac_row_button (row, "document-edit-symbolic", _ ("Edit %s"), piece->name, on_edit, self);
  ac_row_button (row, "edit-copy-symbolic", _ ("Copy %s"), piece->name, on_copy, self);
  ac_row_button (row, "user-trash-symbolic", _ ("Remove %s"), piece->name, on_remove, self);
  gtk_list_box_append (GTK_LIST_BOX (self->counters), GTK_WIDGET (row));
}

static void
show_nation (Tables *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcNationRow *nation = &g_array_index (ac_table_rows (world, &ac_nation_table), AcNationRow, self->nation_index);
  g_autofree char *summary = g_strdup_printf (
      nation->unverified ? _ ("A leader for %g squads: check against your rulebook") : _ ("A leader for %g squads"),
      nation->leader_number);

  ac_set_text (&self->nation, nation->name);
  gtk_label_set_label (GTK_LABEL (self->title), nation->name);
  gtk_label_set_label (GTK_LABEL (self->summary), summary);
  gtk_label_set_label (GTK_LABEL (self->hint), self->type == AC_PIECE_LEADER
                                                   ? _ ("The ladder runs from the worst leader down to the best.")
                                                   : _ ("A corrected counter is corrected in the force lists too."));
  ac_clear_children (self->counters);
  AC_EACH_PIECE_OF (row, world, self->nation)
  if (row->piece.type == self->type)
    add_counter (self, world, row);
}

static void
on_nation (GtkListBox *list, GtkListBoxRow *row, Tables *self)
{
  if (!row)
    return;
  self->nation_index = gtk_list_box_row_get_index (row);
  show_nation (self);
}

static void
on_type (gpointer data, gint64 type)
{
  ((Tables *) data)->type = type;
  show_nation (data);
}

static void
show_nations (Tables *self)
{
  const GArray *nations = ac_table_rows (ac_room_world (self->room), &ac_nation_table);
  GtkListBox *list = GTK_LIST_BOX (self->nations);
  guint index = nations->len > self->n_nations ? nations->len - 1 : MIN (self->nation_index, nations->len - 1);

  self->n_nations = nations->len;
  gtk_list_box_select_row (list, NULL);
  ac_clear_children (self->nations);
  AC_EACH (AcNationRow, nation, nations)
    {
      GtkWidget *line = ac_row (10, NULL);

      ac_append (line, ac_swatch (nation->colour));
      ac_append (line, ac_short_label (nation->name, NULL));
      gtk_list_box_append (list, ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), nation->name));
    }
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, (int) index));
  gtk_widget_set_sensitive (self->undo, self->steps > 0);
}

static void
on_changed (gpointer data)
{
  ((Tables *) data)->steps++;
  show_nations (data);
}

static void
on_undo (Tables *self)
{
  self->steps -= 2; /* The undo is counted as a change too. */
  ac_room_travel (self->room, false);
}

static void
on_add_nation (Tables *self)
{
  ac_ask_nation (self->room, self->dialog, self->nation, true);
}

static void
on_edit_nation (Tables *self)
{
  ac_ask_nation (self->room, self->dialog, self->nation, false);
}

static void
on_remove_nation (Tables *self)
{
  ac_autoboxed void *args = ac_args_from (self->room, &ac_asl_remove_nation, "nation", self->nation, NULL);

  ac_run_from_dialog (self->room, self->dialog, &ac_asl_remove_nation, args);
}

static void
on_grades (Tables *self)
{
  ac_ask_leader_grades (self->room, self->dialog);
}

static GtkWidget *
make_sidebar (Tables *self)
{
  GtkWidget *column = ac_column (6, NULL);

  self->nations = ac_styled (gtk_list_box_new (), "navigation-sidebar");
  g_signal_connect (self->nations, "row-selected", G_CALLBACK (on_nation), self);
  gtk_widget_set_vexpand (ac_append (column, ac_pane_new (self->nations, PANE_HEIGHT)), TRUE);
  gtk_widget_set_tooltip_text (
      ac_append (column, ac_button (_ ("Add a Nation…"), NULL, G_CALLBACK (on_add_nation), self)),
      _ ("It starts as a copy of the one that is selected"));
  ac_append (column, ac_button (_ ("Leaders’ Grades…"), NULL, G_CALLBACK (on_grades), self));
  g_object_set (column, "width-request", 190, "hexpand", FALSE, NULL);
  return column;
}

static GtkWidget *
make_page (Tables *self)
{
  GtkWidget *column = ac_column (8, NULL);
  GtkWidget *head = ac_append (column, ac_row (6, NULL));
  GtkWidget *words = ac_append (head, ac_column (0, NULL));
  GtkWidget *bar = ac_append (column, ac_row (12, NULL));
  GtkWidget *types = ac_append (bar, ac_toggles_new (on_type, self));

  self->title = ac_append (words, ac_short_label ("", "title-3"));
  self->summary = ac_append (words, ac_short_label ("", "caption dim-label"));
  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_set_valign (
      ac_append (head, ac_button (_ ("Colour, Allotments and ELR…"), NULL, G_CALLBACK (on_edit_nation), self)),
      GTK_ALIGN_CENTER);
  ac_append (head,
             ac_icon_button ("user-trash-symbolic", _ ("Remove the Nation"), G_CALLBACK (on_remove_nation), self));
  self->undo = ac_append (head, ac_icon_button ("edit-undo-symbolic", _ ("Undo the Edit"), G_CALLBACK (on_undo), self));

  for (gsize i = 0; i < G_N_ELEMENTS (type_titles); i++)
    ac_toggles_add (types, (gint64) i, _ (type_titles[i]));
  ac_toggles_set (types, self->type);
  g_object_set (types, "homogeneous", FALSE, "hexpand", TRUE, NULL);
  ac_append (bar, ac_button (_ ("Add a Counter…"), NULL, G_CALLBACK (on_add), self));
  self->counters = ac_boxed_list ();
  ac_append (column, ac_pane_new (self->counters, PANE_HEIGHT));
  self->hint = ac_append (column, ac_short_label ("", "caption dim-label"));
  return column;
}

static void
free_tables (gpointer data)
{
  Tables *self = data;

  g_free (self->nation);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_show_unit_tables (AcRoom *room, GtkWidget *parent, const char *nation)
{
  const GArray *nations = ac_table_rows (ac_room_world (room), &ac_nation_table);
  const AcNationRow *first = nation ? ac_nation_find (ac_room_world (room), nation) : NULL;
  Tables *self = g_new (Tables, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Nations and Counters"), NULL, NULL, self, free_tables);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (18, "compact"));

  *self = (Tables){ g_object_ref (room), GTK_WIDGET (dialog), first ? first - (const AcNationRow *) nations->data : 0,
                    nations->len };
  ac_append (columns, make_sidebar (self));
  ac_append (columns, make_page (self));
  show_nations (self);
  ac_dialog_follow (dialog, room, on_changed, self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (self->nations))));
}
