/* The builder's force list, beside the counters that can be added to it. */
#include "app/asl/units/builder.h"
#include "base/list-text.h"

#define PANE_HEIGHT 350
#define PALETTE_WIDTH 440
#define CHARACTER_TILE 36

/* One line of the list, being edited on a copy. */
typedef struct
{
  AcForceBuilder *builder;
  AcPiece *piece;
  guint index;
} LineEdit;

static GArray *
force_of (const AcForceBuilder *self)
{
  return self->args->troops.force;
}

static void
show_totals (AcForceBuilder *self)
{
  g_autoptr (GArray) whole = ac_force_dup (force_of (self));

  AC_EACH (AcPiece, piece, self->muster->force)
    ac_force_add (whole, piece, piece->character ? 1 : 0);

  AcForceTotals totals = ac_force_totals (whole);
  g_autofree char *text =
      g_strdup_printf (_ ("%d BPV · %d CVP · %g squad equivalents"), totals.bpv, totals.cvp, totals.squads);

  gtk_label_set_label (GTK_LABEL (self->totals), text);
  ac_force_builder_show_steps (self);
}

static void
on_count (GtkSpinButton *spin, AcForceBuilder *self)
{
  g_array_index (force_of (self), AcPiece, ac_row_index (spin)).count = gtk_spin_button_get_value_as_int (spin);
  show_totals (self);
}

static void
on_remove (AcForceBuilder *self, GtkWidget *button)
{
  ac_records_remove (force_of (self), &ac_piece_record, ac_row_index (button));
  ac_force_builder_show_force (self);
}

static bool
keep_line (gpointer data, GError **error)
{
  LineEdit *edit = data;
  GArray *force = force_of (edit->builder);

  if (!ac_record_check (&ac_piece_record, edit->piece, error))
    return false;
  ac_record_copy (&ac_piece_record,
                  edit->index < force->len ? &g_array_index (force, AcPiece, edit->index)
                                           : ac_records_add (&force, &ac_piece_record),
                  edit->piece);
  ac_force_builder_show_force (edit->builder);
  return true;
}

static void
free_line_edit (gpointer data)
{
  ac_boxed_free (((LineEdit *) data)->piece);
  g_free (data);
}

/* An index past the end makes a new line. */
static void
edit_line (AcForceBuilder *self, guint index)
{
  LineEdit *edit = g_memdup2 (&(LineEdit){ self, ac_boxed_new (&ac_piece_record), index }, sizeof (LineEdit));
  AcDialog *dialog = ac_dialog_new (self->dialog, _ ("Counter"), _ ("Done"), keep_line, edit, free_line_edit);

  if (index < force_of (self)->len)
    ac_record_copy (&ac_piece_record, edit->piece, &g_array_index (force_of (self), AcPiece, index));
  ac_append (ac_dialog_body (dialog), ac_form_new (&ac_piece_record, edit->piece, (AcFormOptions){ 0 }));
  ac_dialog_present (dialog);
}

static void
on_edit (AcForceBuilder *self, GtkWidget *button)
{
  edit_line (self, ac_row_index (button));
}

static void
on_other (AcForceBuilder *self)
{
  edit_line (self, G_MAXUINT);
}

static void
add_line (AcForceBuilder *self, const AcPiece *piece)
{
  g_autofree char *number = g_strdup_printf (_ ("Number of %s"), piece->name);
  AdwActionRow *row = ac_piece_row (ac_room_world (self->room), self->nation, piece);
  GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (1, AC_MAX_COUNT, 1), number);

  g_object_set (spin, "value", (double) piece->count, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_count), self);
  adw_action_row_add_suffix (row, spin);
  ac_row_button (row, "document-edit-symbolic", _ ("Edit %s"), piece->name, on_edit, self);
  ac_row_button (row, "user-trash-symbolic", _ ("Remove %s"), piece->name, on_remove, self);
  gtk_list_box_append (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
}

void
ac_force_builder_show_force (AcForceBuilder *self)
{
  ac_clear_children (self->list);
  AC_EACH (AcPiece, piece, force_of (self))
    add_line (self, piece);
  if (force_of (self)->len == 0)
    gtk_list_box_append (GTK_LIST_BOX (self->list),
                         ac_action_row (_ ("No counters yet"), _ ("Click squads, guns and vehicles on the left")));
  show_totals (self);
}

void
ac_force_builder_add (AcForceBuilder *self, const AcPiece *piece)
{
  ac_force_add (force_of (self), piece, ac_force_count (force_of (self), piece->name) < AC_MAX_COUNT);
  ac_force_sort (force_of (self));
  ac_force_builder_show_force (self);
}

static void
on_pick (gpointer self, const AcPiece *piece)
{
  ac_force_builder_add (self, piece);
}

/* What is on loan to it is not its own to throw away. */
static void
start_again (AcForceBuilder *self, const GArray *with)
{
  g_autoptr (GArray) old = ac_force_dup (force_of (self));

  ac_force_clear (force_of (self));
  ac_force_add_all (force_of (self), with);
  AC_EACH (AcPiece, piece, old)
    ac_force_add (force_of (self), piece, piece->origin == AC_LENT_PIECE ? piece->count : 0);
  ac_force_builder_show_force (self);
}

static void
on_standard (AcForceBuilder *self)
{
  const AcUnit *unit = ac_unit (ac_room_world (self->room), self->unit);
  g_autoptr (GArray) standard = ac_force_new ();

  ac_force_make_standard (&standard, ac_room_world (self->room), self->nation, unit->symbol, unit->size);
  start_again (self, standard);
}

static void
on_clear (AcForceBuilder *self)
{
  start_again (self, NULL);
}

static GtkWidget *
make_characters (const AcForceBuilder *self)
{
  GtkWidget *list = ac_boxed_list ();
  GtkWidget *tiles = ac_row (3, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH (AcPiece, piece, self->muster->force)
    if (piece->character)
      {
        ac_list_add (names, ", ", "%s (%s)", piece->label, piece->name);
        ac_append (tiles, ac_piece_tile (ac_room_world (self->room), self->nation, piece, CHARACTER_TILE));
      }

  GtkWidget *row = ac_action_row (_ ("Players’ characters"), names->str);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), tiles);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  gtk_widget_set_visible (list, names->len > 0);
  return list;
}

static GtkWidget *
add_column (GtkWidget *columns, const char *heading, GtkWidget *content)
{
  GtkWidget *column = ac_append (columns, ac_column (4, NULL));
  GtkWidget *head = ac_append (column, ac_row (2, NULL));

  gtk_widget_set_hexpand (ac_append (head, ac_short_label (heading, "heading")), TRUE);
  ac_append (column, ac_pane_new (content, PANE_HEIGHT));
  return head;
}

GtkWidget *
ac_force_builder_force_page (AcForceBuilder *self)
{
  g_autofree char *heading = g_strdup_printf (_ ("%s counters"), self->nation);
  GtkWidget *page = ac_column (12, NULL);
  GtkWidget *columns = ac_append (page, ac_row (18, NULL));
  GtkWidget *lists = ac_column (8, NULL);
  GtkWidget *head =
      add_column (columns, heading, ac_palette_new (ac_room_world (self->room), self->nation, on_pick, self));

  ac_append (head, ac_button (_ ("Another Counter…"), "flat", G_CALLBACK (on_other), self));
  g_object_set (gtk_widget_get_parent (head), "width-request", PALETTE_WIDTH, "hexpand", FALSE, NULL);

  ac_append (lists, make_characters (self));
  self->list = ac_append (lists, ac_boxed_list ());
  head = add_column (columns, _ ("Force list"), lists);
  gtk_widget_set_tooltip_text (ac_append (head, ac_button (_ ("Standard"), "flat", G_CALLBACK (on_standard), self)),
                               _ ("Start again from a typical force for this symbol and size (house rule)"));
  ac_append (head, ac_button (C_ ("empty it", "Clear"), "flat", G_CALLBACK (on_clear), self));
  ac_append (page, ac_force_builder_steps (self));
  return page;
}
