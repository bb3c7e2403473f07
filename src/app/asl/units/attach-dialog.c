/* Lending counters for a whole operation, and the loans that stand. */
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/units/loans.h"

#define DIALOG_WIDTH 940
#define PANE_HEIGHT 380

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  AcId side;
  GArray *parties; /* AcId: what each line of the two lists stands for. */
  AdwComboRow *from, *to;
  GArray *offered; /* AcPiece: a count is how many are to go. */
  GtkWidget *counters, *characters, *total, *loans;
} Lending;

static AcId
party (const Lending *self, AdwComboRow *combo)
{
  return g_array_index (self->parties, AcId, adw_combo_row_get_selected (combo));
}

static void
show_total (const Lending *self)
{
  AcForceTotals totals = ac_force_totals (self->offered);
  int count = 0;

  AC_EACH (AcPiece, piece, self->offered)
    count += piece->count;

  g_autofree char *text =
      g_strdup_printf (ngettext ("To go: %d counter · %d BPV · %d CVP", "To go: %d counters · %d BPV · %d CVP", count),
                       count, totals.bpv, totals.cvp);
  gtk_label_set_label (GTK_LABEL (self->total), text);
  ac_dialog_hide_refusal (self->dialog);
}

static void
on_count (GtkSpinButton *spin, Lending *self)
{
  g_array_index (self->offered, AcPiece, ac_row_index (spin)).count = gtk_spin_button_get_value_as_int (spin);
  show_total (self);
}

static void
offer (Lending *self, const AcPiece *piece, int most)
{
  const AcWorld *world = ac_room_world (self->room);
  AdwActionRow *row = ac_piece_row (world, ac_nation_of (world, self->side), piece);
  g_autofree char *name = g_strdup_printf (_ ("Number of %s"), piece->name);
  g_autofree char *limit = g_strdup_printf (_ ("of %d"), most);
  GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (0, most, 1), name);
  AcPiece *line = ac_records_add (&self->offered, &ac_piece_record);

  ac_record_copy (&ac_piece_record, line, piece);
  line->count = 0;
  g_object_set (spin, "valign", GTK_ALIGN_CENTER, "width-chars", 2, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_count), self);
  adw_action_row_add_suffix (row, spin);
  if (party (self, self->from))
    adw_action_row_add_suffix (row,
                               g_object_new (GTK_TYPE_LABEL, "label", limit, "width-chars", 5, "xalign", 0.0, NULL));
  gtk_list_box_append (GTK_LIST_BOX (self->counters), GTK_WIDGET (row));
}

static void
show_characters (Lending *self)
{
  AcId from = party (self, self->from);

  ac_clear_children (self->characters);
  AC_EACH_ENTITY (AcCharacter, character, ac_room_world (self->room), &ac_character_kind)
    if (from && party (self, self->to) && character->unit == from && character->career.standing == AC_SERVING)
      {
        g_autofree char *label = g_strdup_printf (_ ("%s goes too"), character->name);
        GtkWidget *tick = ac_append (self->characters, gtk_check_button_new_with_label (label));

        ac_widget_set_id (tick, character->entity.id);
      }
  show_total (self);
}

static void
show_offers (Lending *self)
{
  const AcWorld *world = ac_room_world (self->room);
  AcId from = party (self, self->from);

  ac_clear_children (self->counters);
  ac_force_clear (self->offered);
  AC_EACH (AcPiece, piece, from ? ac_element (world, from)->troops.force : NULL)
    if (piece->origin == AC_OWN_PIECE)
      offer (self, piece, piece->count);

  /* Vehicles and guns first, as the likeliest to be lent. */
  for (int type = AC_PIECE_VEHICLE; !from && type >= 0; type--)
    AC_EACH_PIECE_OF (row, world, ac_nation_of (world, self->side))
  if ((int) row->piece.type == type)
    offer (self, &row->piece, AC_MAX_COUNT);
  show_characters (self);
}

static void
on_take_back (Lending *self, GObject *button)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcLoan *loan = ac_world_get (world, &ac_loan_kind, ac_widget_id (button));
  AcTakeBackArgs args = { loan->from, loan->to, loan->to ? 0 : ac_loan_usual_losses (world, loan) };

  if (args.to)
    {
      ac_run_from_dialog (self->room, GTK_WIDGET (self->dialog), &ac_asl_take_back, &args);
      return;
    }

  void *asked = ac_boxed_dup (&ac_asl_take_back.args, &args);
  AcDialog *dialog = ac_command_dialog_new (self->room, GTK_WIDGET (self->dialog), _ (ac_asl_take_back.title),
                                            _ ("Take Back"), &ac_asl_take_back, asked);
  ac_append (ac_dialog_body (dialog),
             ac_form_new (&ac_asl_take_back.args, asked, (AcFormOptions){ AC_FIELDS ("losses_percent") }));
  ac_dialog_present (dialog);
}

static void
add_loan (Lending *self, const AcWorld *world, const AcLoan *loan)
{
  g_autoptr (GArray) left = ac_loan_survivors (world, loan, 0);
  g_autofree char *counters = ac_force_message (left);
  g_autofree char *title = ac_message_render_take (
      ac_message (N_ ("From %s to %s"), ac_loan_party (world, loan->from), ac_loan_party (world, loan->to)));
  GtkWidget *row = ac_action_row (title, *counters ? counters : _ ("No survivors"));
  GtkWidget *button = ac_button (_ ("Take Back"), NULL, G_CALLBACK (on_take_back), self);

  ac_widget_set_id (button, loan->entity.id);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_list_box_append (GTK_LIST_BOX (self->loans), row);
}

static void
refresh (gpointer data)
{
  Lending *self = data;
  const AcWorld *world = ac_room_world (self->room);

  ac_clear_children (self->loans);
  AC_EACH_ENTITY (AcLoan, loan, world, &ac_loan_kind)
    if (loan->entity.side == self->side)
      add_loan (self, world, loan);
  if (!gtk_widget_get_first_child (self->loans))
    gtk_list_box_append (GTK_LIST_BOX (self->loans),
                         ac_action_row (_ ("Nothing yet"), _ ("Survivors go home when the operation ends")));
  show_offers (self);
}

static bool
attach (gpointer data, GError **error)
{
  Lending *self = data;
  ac_autoboxed AcCrossAttachArgs *args = ac_boxed_new (&ac_asl_cross_attach.args);

  args->from = party (self, self->from);
  args->to = party (self, self->to);
  AC_EACH (AcPiece, piece, self->offered)
    if (piece->count > 0)
      {
        AcLoanLine *line = ac_records_add (&args->counters, &ac_loan_line_record);

        ac_set_text (&line->counter, piece->name);
        ac_set_text (&line->label, piece->label);
        line->count = piece->count;
      }
  for (GtkWidget *tick = gtk_widget_get_first_child (self->characters); tick; tick = gtk_widget_get_next_sibling (tick))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      *(AcId *) ac_array_grow (args->characters) = ac_widget_id (tick);
  return ac_room_run (self->room, &ac_asl_cross_attach, args, error);
}

static GtkWidget *
make_parties (Lending *self, AcId unit)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (GtkStringList) names = gtk_string_list_new (AC_FIELDS (_ ("Higher headquarters")));
  GtkWidget *list = ac_boxed_list ();
  guint own = 0;

  ac_array_grow (self->parties);
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (element->entity.side == self->side)
      {
        own = element->unit == unit ? self->parties->len : own;
        g_array_append_val (self->parties, element->unit);
        gtk_string_list_append (names, ac_unit (world, element->unit)->name);
      }
  self->from = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("From"), "model", names, NULL);
  self->to = g_object_new (ADW_TYPE_COMBO_ROW, "title", C_ ("recipient", "To"), "model", names, "selected", own, NULL);
  g_signal_connect_swapped (self->from, "notify::selected", G_CALLBACK (show_offers), self);
  g_signal_connect_swapped (self->to, "notify::selected", G_CALLBACK (show_characters), self);
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->from));
  gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (self->to));
  return list;
}

static void
free_lending (gpointer data)
{
  Lending *self = data;

  g_array_unref (self->parties);
  g_array_unref (self->offered);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_ask_attachment (AcRoom *room, GtkWidget *parent, AcId unit)
{
  Lending *self = g_new (Lending, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ (ac_asl_cross_attach.title), _ ("Attach"), attach, self, free_lending);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (18, "compact"));
  GtkWidget *left = ac_append (columns, ac_column (10, NULL));
  GtkWidget *right = ac_append (columns, ac_column (6, NULL));

  *self = (Lending){ g_object_ref (room), dialog, ac_unit (ac_room_world (room), unit)->entity.side,
                     ac_array_new (sizeof (AcId), NULL), .offered = ac_force_new () };
  g_object_set (left, "width-request", 360, "hexpand", FALSE, NULL);
  ac_append (left, make_parties (self, unit));
  self->characters = ac_append (left, ac_column (2, NULL));
  ac_append (left, ac_short_label (_ ("On loan now"), "heading"));
  self->loans = ac_append (left, ac_boxed_list ());
  self->total = ac_append (right, ac_short_label ("", "heading numeric"));
  self->counters = ac_boxed_list ();
  ac_append (right, ac_pane_new (self->counters, PANE_HEIGHT));
  refresh (self);
  ac_dialog_follow (dialog, room, refresh, self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
