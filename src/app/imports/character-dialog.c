/* Importing a character from GCS, with what would be lost shown first. */
#include "app/forms/choosers.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

#define SKILLS_A_LINE 3

typedef struct
{
  AcRoom *room;
  JsonObject *sheet;
  GtkWidget *side, *remarks;
} Newcomer;

static AcRequest *
request_for (const Newcomer *self)
{
  json_object_set_string_member (self->sheet, "side", ac_side_chooser_get (self->side));
  return ac_request_new (ac_office_character_command (ac_room_system (self->room))->name, self->sheet);
}

/* What the command would say, from a run that is thrown away. */
static void
show_remarks (gpointer data)
{
  const Newcomer *self = data;
  ac_autoboxed AcRequest *request = request_for (self);
  g_autoptr (AcWorld) fork = ac_world_fork (ac_room_world (self->room));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = ac_request_run (request, ac_room_system (self->room), fork, (AcDiceSupply){ 0 }, &error);

  ac_clear_children (self->remarks);
  if (error)
    ac_append (self->remarks, ac_label (error->message, "attention"));
  AC_EACH (AcDetail, detail, entries ? g_array_index (entries, AcEntry, 0).details : NULL)
    ac_append (self->remarks, ac_message_label (detail->text, "caption"));
}

static bool
confirm (gpointer data, GError **error)
{
  const Newcomer *self = data;
  ac_autoboxed AcRequest *request = request_for (self);
  g_autofree char *notice = g_strdup_printf (_ ("Imported %s"), ac_json_string (self->sheet, "name"));

  if (!ac_room_run_request (self->room, request, error))
    return false;
  ac_room_notice (self->room, notice, true);
  return true;
}

static void
free_newcomer (gpointer data)
{
  Newcomer *self = data;

  json_object_unref (self->sheet);
  g_object_unref (self->room);
  g_free (self);
}

static GtkWidget *
number_label (JsonObject *object, const char *name, const char *classes)
{
  g_autofree char *text = g_strdup_printf ("%d", (int) json_object_get_int_member (object, name));

  return ac_styled (gtk_label_new (text), classes);
}

static GtkWidget *
scores (JsonObject *sheet)
{
  static const char *const names[][2] = {
    { "st", N_ ("ST") }, { "dx", N_ ("DX") }, { "iq", N_ ("IQ") }, { "ht", N_ ("HT") }
  };
  GtkWidget *row = ac_row (10, NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GtkWidget *card = ac_append (row, ac_column (0, "card newcomer"));

      ac_append (card, ac_styled (gtk_label_new (_ (names[i][1])), "caption dim-label"));
      ac_append (card, number_label (sheet, names[i][0], "title-2 numeric"));
    }
  return row;
}

static GtkWidget *
skills (JsonArray *list)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 24, "row-spacing", 3, NULL);
  guint count = json_array_get_length (list);
  guint lines = (count + SKILLS_A_LINE - 1) / SKILLS_A_LINE;

  for (guint i = 0; i < count; i++)
    {
      JsonObject *skill = json_array_get_object_element (list, i);
      GtkWidget *pair = ac_row (8, NULL);

      ac_append (pair, ac_short_label (ac_json_string (skill, "name"), NULL));
      ac_append (pair, number_label (skill, "level", "heading numeric"));
      gtk_grid_attach (GTK_GRID (grid), pair, (int) (i / lines), (int) (i % lines), 1, 1);
    }
  gtk_widget_set_visible (grid, count > 0);
  return ac_styled (grid, "card newcomer");
}

static void
preview_character (GtkWidget *parent, const char *path)
{
  AcRoom *room = g_object_get_data (G_OBJECT (parent), "room");
  g_autoptr (GError) error = NULL;
  JsonObject *sheet = ac_office_read_character (ac_room_system (room), path, &error);

  if (!sheet)
    {
      ac_show_error (parent, _ ("The Character Was Not Imported"), error);
      return;
    }

  Newcomer *self = g_new (Newcomer, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Import a Character"), _ ("Import"), confirm, self, free_newcomer);
  GtkWidget *body = ac_dialog_body (dialog);
  GtkWidget *head = ac_append (body, ac_row (12, NULL));

  *self = (Newcomer){ g_object_ref (room), sheet };
  gtk_window_set_default_size (GTK_WINDOW (dialog), 800, -1);
  ac_append (head, ac_short_label (ac_json_string (sheet, "name"), "title-3"));
  self->side = ac_append (head, ac_side_chooser_new (ac_room_world (room), false, show_remarks, self));
  ac_append (body, scores (sheet));
  ac_append (body, skills (json_object_get_array_member (sheet, "skills")));
  self->remarks = ac_append (body, ac_column (6, NULL));
  show_remarks (self);
  ac_dialog_present (dialog);
}

void
ac_ask_import_character (GtkWidget *parent)
{
  ac_choose_file (parent, _ ("Choose a Character Sheet"), _ ("GCS character sheets"), ".gcs", preview_character);
}
