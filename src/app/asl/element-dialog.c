/* An element's commander, and the counters that it would put on the table. */
#include "app/asl/asl-ui.h"
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "rules/asl/army.h"
#include "rules/asl/element.h"

#define DIALOG_WIDTH 860

typedef struct
{
  AcRoom *room;
  AcElementArgs *args;
  GtkWidget *totals, *list, *picker;
} Editor;

/* One line of the list, being edited on a copy. */
typedef struct
{
  Editor *editor;
  AcPiece *piece;
  guint index;
} LineEdit;

static GArray *
force_of (const Editor *self)
{
  return self->args->troops.force;
}

static const AcUnit *
unit_of (const Editor *self)
{
  return ac_unit (ac_room_world (self->room), self->args->unit);
}

static const char *
nation_of (const Editor *self)
{
  return ac_army (ac_room_world (self->room), unit_of (self)->entity.side)->nation;
}

static guint
index_in (gpointer widget)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)));
}

static void
show_totals (Editor *self)
{
  AcForceTotals totals = ac_force_totals (force_of (self));
  g_autofree char *text =
      g_strdup_printf (_ ("%d BPV · %d CVP · %g squad equivalents"), totals.bpv, totals.cvp, totals.squads);

  gtk_label_set_label (GTK_LABEL (self->totals), text);
}

static void show_force (Editor *self);

static void
on_count (GtkSpinButton *spin, Editor *self)
{
  g_array_index (force_of (self), AcPiece, index_in (spin)).count = gtk_spin_button_get_value_as_int (spin);
  show_totals (self);
}

static void
on_remove (Editor *self, GtkWidget *button)
{
  ac_records_remove (force_of (self), &ac_piece_record, index_in (button));
  show_force (self);
}

static bool
keep_line (gpointer data, GError **error)
{
  LineEdit *edit = data;
  GArray **force = &edit->editor->args->troops.force;

  if (!ac_record_check (&ac_piece_record, edit->piece, error))
    return false;
  ac_record_copy (&ac_piece_record,
                  edit->index < (*force)->len ? &g_array_index (*force, AcPiece, edit->index)
                                              : ac_records_add (force, &ac_piece_record),
                  edit->piece);
  show_force (edit->editor);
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
edit_line (Editor *self, guint index)
{
  LineEdit *edit = g_memdup2 (&(LineEdit){ self, ac_boxed_new (&ac_piece_record), index }, sizeof (LineEdit));
  AcDialog *dialog = ac_dialog_new (self->list, _ ("Counter"), _ ("Done"), keep_line, edit, free_line_edit);

  if (index < force_of (self)->len)
    ac_record_copy (&ac_piece_record, edit->piece, &g_array_index (force_of (self), AcPiece, index));
  ac_append (ac_dialog_body (dialog), ac_form_new (&ac_piece_record, edit->piece, (AcFormOptions){ 0 }));
  ac_dialog_present (dialog);
}

static void
on_edit (Editor *self, GtkWidget *button)
{
  edit_line (self, index_in (button));
}

static char *
describe_piece (const Editor *self, const AcPiece *piece)
{
  const AcCatalogueRow *row = ac_catalogue_find (ac_room_world (self->room), nation_of (self), piece->name);
  bool unverified = row && row->unverified && row->piece.bpv == piece->bpv;

  if (piece->bpv == 0)
    return g_strdup (ac_piece_label (piece));
  return g_strdup_printf (unverified ? _ ("%s · %d BPV: check against your rulebook") : _ ("%s · %d BPV"),
                          ac_piece_label (piece), piece->bpv);
}

static void
add_line (Editor *self, const AcPiece *piece)
{
  const AcField *count = ac_record_field (&ac_piece_record, "count");
  g_autofree char *description = describe_piece (self, piece);
  g_autofree char *number = g_strdup_printf (_ ("Number of %s"), piece->name);
  g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), piece->name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), piece->name);
  AdwActionRow *row = ADW_ACTION_ROW (ac_action_row (piece->name, description));
  GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (count->min, count->max, 1), number);

  g_object_set (spin, "value", (double) piece->count, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_count), self);
  adw_action_row_add_suffix (row, spin);
  adw_action_row_add_suffix (row, ac_icon_button ("document-edit-symbolic", edit, G_CALLBACK (on_edit), self));
  adw_action_row_add_suffix (row, ac_icon_button ("user-trash-symbolic", remove, G_CALLBACK (on_remove), self));
  gtk_list_box_append (GTK_LIST_BOX (self->list), GTK_WIDGET (row));
}

static void
show_force (Editor *self)
{
  ac_clear_children (self->list);
  AC_EACH (AcPiece, piece, force_of (self))
    add_line (self, piece);
  gtk_widget_set_visible (self->list, force_of (self)->len > 0);
  show_totals (self);
}

static void
on_pick (Editor *self, GtkWidget *button)
{
  const AcCatalogueRow *row =
      ac_catalogue_find (ac_room_world (self->room), nation_of (self), gtk_button_get_label (GTK_BUTTON (button)));
  AcPiece *same = NULL;

  AC_EACH_MUTABLE (AcPiece, piece, force_of (self))
    if (g_str_equal (piece->name, row->piece.name) && g_str_equal (piece->label, row->piece.label))
      same = piece;
  if (same)
    same->count = MIN (same->count + 1, (int) ac_record_field (&ac_piece_record, "count")->max);
  else
    ac_record_copy (&ac_piece_record, ac_records_add (&self->args->troops.force, &ac_piece_record), &row->piece);
  show_force (self);
}

static void
on_other (Editor *self)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->picker));
  edit_line (self, G_MAXUINT);
}

static void
on_standard (Editor *self)
{
  ac_force_make_standard (&self->args->troops.force, ac_room_world (self->room), nation_of (self),
                          unit_of (self)->symbol, unit_of (self)->size);
  show_force (self);
}

static GtkWidget *
make_catalogue (Editor *self)
{
  GtkWidget *box = ac_column (8, NULL);
  GtkWidget *pieces =
      ac_append (box, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                    "min-children-per-line", 5, "max-children-per-line", 5, NULL));

  AC_EACH (AcCatalogueRow, row, ac_table_rows (ac_room_world (self->room), &ac_catalogue_table))
    if (ac_catalogue_row_is_of (row, nation_of (self)))
      {
        g_autofree char *description = describe_piece (self, &row->piece);
        GtkWidget *button = ac_button (row->piece.name, NULL, G_CALLBACK (on_pick), self);

        gtk_widget_set_tooltip_text (button, description);
        gtk_flow_box_append (GTK_FLOW_BOX (pieces), button);
      }
  ac_append (box, ac_button (_ ("Another Counter…"), "flat", G_CALLBACK (on_other), self));
  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}

static GtkWidget *
make_force_column (Editor *self)
{
  g_autofree char *heading = g_strdup_printf (_ ("%s force"), nation_of (self));
  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *head = ac_append (column, ac_row (6, NULL));
  GtkWidget *words = ac_append (head, ac_column (0, NULL));

  ac_append (words, ac_short_label (heading, "heading"));
  self->totals = ac_append (words, ac_short_label ("", "caption dim-label"));
  gtk_widget_set_tooltip_text (ac_append (head, ac_button (_ ("Standard"), NULL, G_CALLBACK (on_standard), self)),
                               _ ("Start again from a typical force for this symbol and size (house rule)"));
  self->picker = ac_append (head, g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add"), "popover",
                                                make_catalogue (self), "valign", GTK_ALIGN_CENTER, NULL));
  self->list = ac_append (column, ac_boxed_list ());
  gtk_widget_set_hexpand (column, TRUE);
  return column;
}

static GtkWidget *
make_commander_column (Editor *self)
{
  GtkWidget *column = ac_column (10, NULL);
  const AcRecord *record = &ac_asl_element.args;

  ac_append (column, ac_form_new (record, self->args,
                                  (AcFormOptions){ AC_FIELDS ("commander", "player", "tactics", "stealth", "iq") }));
  ac_append (column, ac_form_new (record, self->args,
                                  (AcFormOptions){ AC_FIELDS ("elr", "fieldcraft", "motorised", "partisan", "days",
                                                              "fought_before", "last_battle") }));
  g_object_set (column, "width-request", 340, "hexpand", FALSE, NULL);
  return column;
}

static bool
apply (gpointer data, GError **error)
{
  Editor *self = data;

  return ac_room_run (self->room, &ac_asl_element, self->args, error);
}

static void
free_editor (gpointer data)
{
  Editor *self = data;

  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_ask_element (AcRoom *room, GtkWidget *parent, AcId unit)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", unit);
  Editor *self =
      g_memdup2 (&(Editor){ g_object_ref (room), ac_command_args (&ac_asl_element, ac_room_world (room), given, NULL) },
                 sizeof (Editor));
  AcDialog *dialog = ac_dialog_new (parent, unit_of (self)->name, _ ("Apply"), apply, self, free_editor);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (18, "compact"));

  ac_append (columns, make_commander_column (self));
  ac_append (columns, make_force_column (self));
  show_force (self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
