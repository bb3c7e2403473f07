/* An element's commander and circumstances, and a side's brigade. */
#include "app/asl/units/builder.h"
#include "app/asl/units/units-ui.h"
#include "app/room/ask.h"
#include "rules/asl/units/commander.h"

#define TILE 54
#define BRIGADE_WIDTH 860
#define TRAITS "commander", "tactics", "strategy", "leadership", "aggressiveness", "years"

/* A commander's counter, and the button that rolls him. Gives the box that more buttons go in. */
static GtkWidget *
add_commander_head (GtkWidget *column, AdwBin **tile, GCallback roll, gpointer data)
{
  GtkWidget *head = ac_append (column, ac_row (10, NULL));
  GtkWidget *button = ac_button (_ ("Roll Commander"), NULL, roll, data);

  *tile = ADW_BIN (ac_append (head, adw_bin_new ()));
  gtk_widget_set_hexpand (ac_append (head, ac_short_label (_ ("Commander"), "heading")), TRUE);
  gtk_widget_set_valign (ac_append (head, button), GTK_ALIGN_CENTER);
  return head;
}

/* Takes the piece. */
static void
show_tile (AdwBin *tile, AcRoom *room, const char *nation, AcPiece *piece)
{
  g_autofree char *name = g_strdup_printf (_ ("His counter is %s"), piece->name);

  adw_bin_set_child (tile, ac_piece_tile (ac_room_world (room), nation, piece, TILE));
  gtk_widget_set_tooltip_text (ac_named (GTK_WIDGET (tile), name), name);
  ac_boxed_free (piece);
}

/* A form of whatever is not in `shown`, so that no field is out of reach. */
static GtkWidget *
form_of_the_rest (const AcRecord *record, void *args, const char *const *shown)
{
  g_autoptr (JsonObject) settled = json_object_new ();

  for (; *shown; shown++)
    json_object_set_null_member (settled, *shown);
  return ac_form_new (record, args, (AcFormOptions){ .settled = settled });
}

static GtkWidget *
two_columns (GtkWidget **left, GtkWidget **right)
{
  GtkWidget *columns = ac_row (18, NULL);

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  *left = ac_append (columns, ac_column (10, NULL));
  *right = ac_append (columns, ac_column (10, NULL));
  return columns;
}

static AcPiece *
element_piece (const AcForceBuilder *self)
{
  return ac_troops_commander_piece (ac_room_world (self->room), self->nation, &self->args->troops);
}

static void
on_element_traits (GObject *form, AcForceBuilder *self)
{
  show_tile (g_object_get_data (form, "tile"), self->room, self->nation, element_piece (self));
}

static void
on_roll_for_element (AcForceBuilder *self)
{
  ac_force_builder_roll (self, &ac_asl_roll_commander, &(AcRollCommanderArgs){ .unit = self->unit });
}

static void
on_join (AcForceBuilder *self, GtkWidget *button)
{
  ac_autoboxed AcPiece *piece = element_piece (self);

  ac_force_builder_add (self, piece);
  gtk_widget_set_sensitive (button, FALSE);
}

static void
note_character (GtkWidget *column, const AcForceBuilder *self)
{
  bool commanded = false;

  AC_EACH (AcPiece, piece, self->muster->force)
    commanded |= piece->character != AC_NO_ID;
  if (!commanded)
    return;

  g_autofree char *text = g_strdup_printf (
      _ ("%s is in command, with his own skills. The figures here serve only when no character is present."),
      self->muster->commander);
  ac_append (column, ac_notice_new ("dialog-information-symbolic", text, "caution"));
}

GtkWidget *
ac_force_builder_commander_page (AcForceBuilder *self)
{
  const AcRecord *record = &ac_asl_element.args;
  GtkWidget *left = NULL;
  GtkWidget *right = NULL;
  GtkWidget *page = two_columns (&left, &right);
  AdwBin *tile = NULL;
  GtkWidget *head = add_commander_head (left, &tile, G_CALLBACK (on_roll_for_element), self);
  GtkWidget *form = ac_append (
      left, ac_form_new (record, self->args, (AcFormOptions){ AC_FIELDS (TRAITS, "orienteering", "stealth", "iq") }));

  g_object_set (ac_append (head, ac_button (_ ("Add His Counter"), NULL, G_CALLBACK (on_join), self)), "valign",
                GTK_ALIGN_CENTER, "tooltip-text", _ ("Put him in the force list, to lead from the front"), NULL);
  g_object_set_data (G_OBJECT (form), "tile", tile);
  g_signal_connect (form, "changed", G_CALLBACK (on_element_traits), self);
  on_element_traits (G_OBJECT (form), self);
  note_character (right, self);
  ac_append (right, form_of_the_rest (record, self->args, AC_FIELDS (TRAITS, "orienteering", "stealth", "iq", "elr")));
  return page;
}

typedef struct
{
  AcRoom *room;
  AcDialog *dialog;
  AcId side;
  AcArmy *args;
  char *saved;
  AdwBin *tile;
} Brigade;

static bool
apply_brigade (gpointer data, GError **error)
{
  Brigade *self = data;
  g_autofree char *text = ac_record_to_text (&ac_asl_army.args, self->args);

  return g_str_equal (text, self->saved) || ac_room_run (self->room, &ac_asl_army, self->args, error);
}

static void
show_brigade_tile (Brigade *self)
{
  show_tile (self->tile, self->room, self->args->nation,
             ac_army_commander_piece (ac_room_world (self->room), self->args));
}

static void
on_roll_for_side (Brigade *self)
{
  g_autoptr (GError) error = NULL;

  if (ac_forms_check (GTK_WIDGET (self->dialog), &error) && apply_brigade (self, &error))
    ac_run_from_dialog (self->room, GTK_WIDGET (self->dialog), &ac_asl_roll_commander,
                        &(AcRollCommanderArgs){ self->side });
  else
    ac_show_error (GTK_WIDGET (self->dialog), _ (ac_asl_army.title), error);
}

static void
reload_brigade (gpointer data)
{
  Brigade *self = data;
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (JsonObject) given = ac_args_with_id ("side", self->side);
  GtkWidget *left = NULL;
  GtkWidget *right = NULL;

  ac_clear_children (ac_dialog_body (self->dialog));
  g_clear_pointer (&self->args, ac_boxed_free);
  self->args = ac_command_args (&ac_asl_army, world, given, NULL);
  ac_take_text (&self->saved, ac_record_to_text (&ac_asl_army.args, self->args));
  ac_append (ac_dialog_body (self->dialog), two_columns (&left, &right));

  GtkWidget *nation = ac_name_row_new (_ ("Nation"), ac_nation_names (world), NULL, &self->args->nation);
  gtk_list_box_append (GTK_LIST_BOX (ac_append (right, ac_boxed_list ())), nation);
  ac_append (right, form_of_the_rest (&ac_asl_army.args, self->args, AC_FIELDS (TRAITS, "nation")));
  add_commander_head (left, &self->tile, G_CALLBACK (on_roll_for_side), self);
  g_signal_connect_swapped (
      ac_append (left, ac_form_new (&ac_asl_army.args, self->args, (AcFormOptions){ AC_FIELDS (TRAITS) })), "changed",
      G_CALLBACK (show_brigade_tile), self);
  g_signal_connect_swapped (nation, "notify::selected", G_CALLBACK (show_brigade_tile), self);
  show_brigade_tile (self);
}

static void
free_brigade (gpointer data)
{
  Brigade *self = data;

  ac_boxed_free (self->args);
  g_free (self->saved);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_ask_brigade (AcRoom *room, GtkWidget *parent, AcId side)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s: %s"), _ (ac_asl_army.title), ac_side_name (ac_room_world (room), side));
  Brigade *self = g_new (Brigade, 1);

  *self = (Brigade){ g_object_ref (room), ac_dialog_new (parent, title, _ ("Apply"), apply_brigade, self, free_brigade),
                     side };
  ac_styled (ac_dialog_body (self->dialog), "compact");
  reload_brigade (self);
  ac_dialog_follow (self->dialog, room, reload_brigade, self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), BRIGADE_WIDTH, -1);
  ac_dialog_present (self->dialog);
}
