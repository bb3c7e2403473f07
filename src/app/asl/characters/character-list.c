/* Each side's characters, with their counters. */
#include "app/asl/careers/careers-ui.h"
#include "app/asl/characters/builder.h"
#include "app/asl/characters/counter-view.h"
#include "app/asl/units/parts.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/print/print-window.h"
#include "app/room/ask.h"
#include "office/sheets.h"
#include "rules/asl/army.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/portrait.h"

#define DIALOG_WIDTH 720
#define LIST_HEIGHT 420
#define COUNTER_SIZE 56
#define SHORTCUT "<Control><Shift>c"

typedef struct
{
  AcRoom *room;
  AcId unit;
  GtkWidget *box;
} List;

static GtkWidget *
about (GtkWidget *widget, AcId id)
{
  ac_widget_set_id (widget, id);
  return widget;
}

static void
on_add (List *self, GtkWidget *button)
{
  ac_new_character (self->room, self->box, ac_widget_id (button), self->unit);
}

static void
on_edit (List *self, GtkWidget *button)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("character", ac_widget_id (button));

  if (ac_room_offers (self->room, &ac_asl_character))
    ac_edit_character (self->room, self->box, ac_widget_id (button));
  else
    ac_ask_command (self->room, self->box, &ac_asl_improve, given);
}

static void
on_career (List *self, GtkWidget *button)
{
  ac_show_careers (self->room, self->box, ac_widget_id (button));
}

static void
on_group_rules (List *self, GtkWidget *button)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("side", ac_widget_id (button));

  ac_ask_command (self->room, self->box, &ac_asl_group, given);
}

static void
on_print (List *self, GtkWidget *button)
{
  const AcCharacter *character = ac_character (ac_room_world (self->room), ac_widget_id (button));
  g_autofree char *sheet = ac_character_sheet_name (character);
  g_autoptr (AcView) own =
      ac_room_is_referee (self->room) ? ac_view_new (ac_room_world (self->room), character->entity.side) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) copies =
      ac_office_copy (ac_room_engine (self->room), own ? own : ac_room_view (self->room), sheet, &error);

  if (copies)
    gtk_window_present (
        ac_print_window_new (GTK_WINDOW (gtk_widget_get_root (self->box)), copies, ac_room_tiles (self->room)));
  else
    ac_show_error (self->box, _ ("Cannot Print"), error);
}

static void
on_undo (List *self)
{
  ac_room_travel (self->room, false);
}

static void
on_remove (List *self, GtkWidget *button)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("character", ac_widget_id (button));
  ac_autoboxed AcRequest *request = ac_room_request (self->room, &ac_asl_character_remove, args);
  g_autoptr (GError) error = NULL;

  if (!ac_room_run_request (self->room, request, &error))
    {
      ac_show_error (self->box, _ ("Cannot Remove Him"), error);
      return;
    }

  /* The window's toast cannot be reached from behind a dialog. */
  g_autofree char *text = ac_message_render_take (ac_engine_undo_label (ac_room_engine (self->room)));
  GtkWidget *notice = ac_notice_new ("user-trash-symbolic", text, "due");
  ac_append (notice, ac_button (_ ("Undo"), NULL, G_CALLBACK (on_undo), self));
  gtk_box_prepend (GTK_BOX (self->box), notice);
}

static char *
describe (const AcWorld *world, const AcCharacter *character)
{
  g_autofree char *summary = ac_character_summary (world, character);
  g_autofree char *fault = ac_character_new_fault (world, character, NULL);
  double left = ac_build_points (world, &character->build, character->career.character_points).left;
  g_autofree char *spare = ac_points_phrase (left);
  GString *text = g_string_new (summary);

  if (left >= 1)
    g_string_append_printf (text, _ (" · %s to spend"), spare);
  if (fault && ac_has_text (character->overrule))
    g_string_append_printf (text, _ ("\nAllowed by the referee: %s"), character->overrule);
  else if (fault)
    {
      g_autofree char *cause = ac_message_render (fault);
      g_string_append_printf (text, "\n%s", cause);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_row (List *self, const AcCharacter *character)
{
  const AcWorld *world = ac_room_world (self->room);
  AcId id = character->entity.id;
  g_autofree char *description = describe (world, character);
  AdwActionRow *row = ADW_ACTION_ROW (ac_action_row (character->name, description));

  adw_action_row_add_prefix (row, ac_styled (ac_counter_view_new (world, character, COUNTER_SIZE), "row-counter"));
  adw_action_row_add_suffix (
      row, ac_styled (gtk_label_new (_ (ac_standing_choices[character->career.standing].label)),
                      character->career.standing == AC_SERVING ? "caption dim-label" : "caption attention"));
  about (ac_row_button (row, "starred-symbolic", _ ("Career of %s"), character->name, on_career, self), id);
  about (ac_row_button (row, "document-edit-symbolic", _ ("Edit %s"), character->name, on_edit, self), id);
  /* Printing leads to a file chooser, which would show the referee's files. */
  if (!ac_room_is_handed_over (self->room))
    about (ac_row_button (row, "document-print-symbolic", _ ("Print the sheet of %s"), character->name, on_print, self),
           id);
  if (ac_room_is_referee (self->room))
    about (ac_row_button (row, "user-trash-symbolic", _ ("Remove %s"), character->name, on_remove, self), id);
  return GTK_WIDGET (row);
}

static void
add_heading (List *self, const AcSide *side)
{
  AcId id = side->entity.id;
  g_autofree char *rules = g_strdup_printf (_ ("Rules for the characters of %s"), side->name);
  g_autofree char *add = g_strdup_printf (_ ("Add a character to %s"), side->name);
  GtkWidget *head = ac_append (self->box, ac_row (8, NULL));
  GtkWidget *button = NULL;

  gtk_widget_set_valign (ac_append (head, ac_swatch (ac_side_rgb (ac_room_view (self->room), id))), GTK_ALIGN_CENTER);
  ac_append (head, ac_short_label (side->name, "title-4"));
  if (!ac_room_is_referee (self->room))
    return;
  ac_append (head, about (ac_icon_button ("emblem-system-symbolic", rules, G_CALLBACK (on_group_rules), self), id));
  button = ac_append (head, about (ac_button (_ ("Add Character…"), NULL, G_CALLBACK (on_add), self), id));
  gtk_widget_set_tooltip_text (button, add);
  if (ac_group_lacks_captain (ac_room_world (self->room), id))
    ac_append (ac_append (self->box, ac_notice_new ("dialog-warning-symbolic", _ (AC_NO_CAPTAIN), "caution")),
               about (ac_button (_ ("Overrule…"), NULL, G_CALLBACK (on_group_rules), self), id));
}

static void
add_side (List *self, const AcSide *side)
{
  GtkWidget *list = NULL;

  add_heading (self, side);
  for (int grade = AC_O7; grade >= AC_E7; grade--)
    AC_EACH_ENTITY (AcCharacter, character, ac_room_world (self->room), &ac_character_kind)
      if ((int) character->build.grade == grade && character->entity.side == side->entity.id
          && (!self->unit || character->unit == self->unit))
        {
          list = list ? list : ac_append (self->box, ac_boxed_list ());
          gtk_list_box_append (GTK_LIST_BOX (list), make_row (self, character));
        }
  if (!list)
    ac_append (self->box,
               ac_label (_ ("No characters. A player’s character leads his element on the table, with a leader "
                            "counter of his own."),
                         "dim-label"));
}

static void
refill (GtkWidget *box)
{
  List *self = g_object_get_data (G_OBJECT (box), "list");
  const AcWorld *world = ac_room_world (self->room);
  const AcUnit *unit = ac_unit (world, self->unit);

  ac_clear_children (box);
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (ac_army (world, side->entity.id) && (!unit || unit->entity.side == side->entity.id))
      add_side (self, side);
  if (!gtk_widget_get_first_child (box))
    ac_append (box, ac_label (_ ("Add a side first, and then its characters here."), "dim-label"));
}

static void
free_list (gpointer data)
{
  g_object_unref (((List *) data)->room);
  g_free (data);
}

void
ac_show_characters (AcRoom *room, GtkWidget *parent, AcId unit)
{
  const AcUnit *element = ac_unit (ac_room_world (room), unit);
  g_autofree char *title =
      element ? g_strdup_printf (_ ("Characters of %s"), element->name) : g_strdup (_ ("Characters"));
  List *self = g_memdup2 (&(List){ g_object_ref (room), unit }, sizeof (List));
  AcDialog *dialog = ac_dialog_new (parent, title, NULL, NULL, self, free_list);

  self->box = ac_append (ac_dialog_body (dialog), ac_column (12, NULL));
  g_object_set_data (G_OBJECT (self->box), "list", self);
  g_signal_connect_object (room, "changed", G_CALLBACK (refill), self->box, G_CONNECT_SWAPPED);
  refill (self->box);
  gtk_widget_set_size_request (self->box, -1, LIST_HEIGHT);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}

static void
show (GSimpleAction *action, GVariant *target, gpointer widget)
{
  ac_show_characters (g_object_get_data (widget, "room"), widget, g_variant_get_int64 (target));
}

void
ac_characters_install_actions (AcRoom *room, GtkWidget *widget)
{
  static const GActionEntry entries[] = { { "show", show, "x" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (SHORTCUT),
                                                                         gtk_named_action_new ("characters.show"), "x",
                                                                         (gint64) AC_NO_ID));
  gtk_widget_add_controller (widget, keys);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  gtk_widget_insert_action_group (widget, "characters", G_ACTION_GROUP (actions));
}

void
ac_characters_add_item (GMenu *menu, AcId unit)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("Characters…"), NULL);

  g_menu_item_set_action_and_target (item, "characters.show", "x", (gint64) unit);
  if (!unit)
    g_menu_item_set_attribute (item, "accel", "s", SHORTCUT);
  g_menu_append_item (menu, item);
}
