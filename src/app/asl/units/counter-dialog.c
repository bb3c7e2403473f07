/* One row of a nation's table, with only the fields that its type has. */
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/parts.h"
#include "app/asl/units/units-ui.h"
#include "app/room/ask.h"
#include "rules/asl/units/editing.h"

#define DIALOG_WIDTH 800
#define TILE 60
#define MOST_FIELDS 10

static const char *const own_fields[][MOST_FIELDS] = {
  [AC_PIECE_SQUAD] = { "quality", "engineer", "bpv" },
  [AC_PIECE_HALF_SQUAD] = { "quality", "engineer", "bpv" },
  [AC_PIECE_CREW] = { "bpv" },
  [AC_PIECE_LEADER] = { "rung" },
  [AC_PIECE_WEAPON] = { "price", "crewed" },
  [AC_PIECE_GUN] = { "bpv", "rarity", "calibre", "range" },
  [AC_PIECE_VEHICLE] = { "bpv", "rarity", "calibre", "range", "best_armour", "armed", "crew", "engineer" },
};

typedef struct
{
  AcRoom *room;
  const AcCounterArgs *args;
  GtkWidget *tile, *worth;
} Preview;

static void
show_preview (const Preview *preview)
{
  ac_autoboxed AcPiece *piece = ac_boxed_new (&ac_piece_record);
  g_autofree char *worth =
      g_strdup_printf (_ ("%d BPV · %d CVP"), preview->args->bpv, ac_counter_args_cvp (preview->args));

  ac_record_copy_matching (&ac_piece_record, piece, &ac_asl_edit_counter.args, preview->args);
  adw_bin_set_child (ADW_BIN (preview->tile),
                     ac_piece_tile (ac_room_world (preview->room), preview->args->nation, piece, TILE));
  gtk_label_set_label (GTK_LABEL (preview->worth), worth);
}

static void
add_form (GtkWidget *column, Preview *preview, const char *const *fields)
{
  GtkWidget *form = ac_form_new (&ac_asl_edit_counter.args, (void *) preview->args, (AcFormOptions){ fields });

  g_signal_connect_swapped (ac_append (column, form), "changed", G_CALLBACK (show_preview), preview);
}

static GtkWidget *
make_relations (const AcWorld *world, AcCounterArgs *args)
{
  GtkListBox *list = GTK_LIST_BOX (ac_boxed_list ());

  gtk_list_box_append (list,
                       ac_name_row_new (_ ("Half-squad"), ac_counter_names (world, args->nation, AC_PIECE_HALF_SQUAD),
                                        NULL, &args->half));
  gtk_list_box_append (list,
                       ac_name_row_new (_ ("Hardens into"), ac_counter_names (world, args->nation, AC_PIECE_SQUAD),
                                        _ ("Nothing better"), &args->better));
  return GTK_WIDGET (list);
}

void
ac_ask_counter (AcRoom *room, GtkWidget *parent, const char *nation, const char *counter, bool copy, unsigned type)
{
  const AcCommand *command = copy ? &ac_asl_add_counter : &ac_asl_edit_counter;
  AcCounterArgs *args = ac_args_from (room, command, "nation", nation, "counter", counter ? counter : "", "type",
                                      ac_piece_type_choices[type].name, NULL);
  g_autofree char *title = g_strdup_printf (_ ("%s: %s"), _ (command->title), nation);
  AcDialog *dialog = ac_command_dialog_new (room, parent, title, copy ? _ ("Add") : _ ("Apply"), command, args);
  GtkWidget *columns = ac_append (ac_dialog_body (dialog), ac_row (18, NULL));
  GtkWidget *left = ac_append (columns, ac_column (10, NULL));
  GtkWidget *right = ac_append (columns, ac_column (10, NULL));
  GtkWidget *head = ac_append (left, ac_row (12, NULL));
  Preview *preview = g_new (Preview, 1);

  preview->room = room;
  preview->args = args;
  preview->tile = ac_append (head, adw_bin_new ());
  preview->worth = ac_append (head, ac_short_label ("", "heading numeric"));
  g_object_set_data_full (G_OBJECT (dialog), "preview", preview, g_free);
  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  add_form (left, preview, AC_FIELDS ("name", "label", "work_out_cvp", "cvp", "unverified"));
  ac_append (left, ac_short_label (_ ("Standard forces (house rule)"), "caption-heading dim-label"));
  add_form (left, preview, AC_FIELDS ("infantry", "armour", "artillery"));
  add_form (right, preview, own_fields[type]);
  if (type == AC_PIECE_SQUAD)
    ac_append (right, make_relations (ac_room_world (room), args));
  show_preview (preview);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
