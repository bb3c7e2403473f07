#include "app/room/ask.h"

#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/system-ui.h"
#include "model/overlay.h"
#include "rules/core/core.h"
#include "rules/core/counters.h"
#include "rules/core/couriers.h"
#include "rules/core/marks.h"
#include "rules/core/reports.h"

/* Its title stands in the header twice, the second time as the verb. */
#define DEED_WIDTH 560

typedef struct
{
  const AcCommand *command;
  void *args;
  char *unchanged; /* The arguments as they were filled in, if there is no point in giving those. */
} Section;

typedef struct
{
  AcRoom *room;
  GtkWidget *window;
  GArray *sections;
  AcDialog *dialog;
} Asking;

JsonObject *
ac_args_with_id (const char *name, AcId id)
{
  JsonObject *args = json_object_new ();

  ac_json_set_id (args, name, id);
  return args;
}

static AcId
id_in (const AcRecord *record, const void *args, const char *name)
{
  const AcField *field = ac_record_field (record, name);

  return field ? *(const AcId *) ac_field_value (field, args) : AC_NO_ID;
}

static AcId
newest (AcRoom *room, const AcKind *kind, AcId side)
{
  AcId id = AC_NO_ID;

  AC_EACH_ENTITY (AcEntity, entity, ac_room_world (room), kind)
    if (entity->side == side)
      id = entity->id;
  return id;
}

/* What has just been added is what the referee will want to work on next. */
static void
follow_up (const Asking *self, const Section *section)
{
  AcRoom *room = self->room;
  AcId side = id_in (&section->command->args, section->args, "side");

  if (section->command == &ac_unit_add || section->command == ac_room_ui (room)->add_unit)
    ac_room_select (room, newest (room, &ac_unit_kind, side));
  else if (section->command == &ac_overlay_add || section->command == &ac_overlay_copy)
    ac_room_set_pencil_overlay (room, newest (room, &ac_overlay_kind, side));
  else if (section->command == &ac_side_add && ac_room_ui (room)->side_details)
    {
      g_autoptr (JsonObject) given = ac_args_with_id ("side", newest (room, &ac_side_kind, AC_NO_ID));
      gtk_widget_hide (GTK_WIDGET (self->dialog));
      ac_ask_command (room, self->window, ac_room_ui (room)->side_details, given);
    }
}

static bool
give_commands (gpointer data, GError **error)
{
  Asking *self = data;

  AC_EACH_MUTABLE (Section, section, self->sections)
    {
      g_autofree char *text = ac_record_to_text (&section->command->args, section->args);

      if (g_strcmp0 (text, section->unchanged) == 0)
        continue;
      if (!ac_room_run (self->room, section->command, section->args, error))
        return false;
      ac_set_text (&section->unchanged, text);
      follow_up (self, section);
    }
  return true;
}

static void
clear_section (gpointer data)
{
  Section *section = data;

  ac_boxed_free (section->args);
  g_free (section->unchanged);
}

static void
free_asking (gpointer data)
{
  Asking *self = data;

  g_array_unref (self->sections);
  g_object_unref (self->room);
  g_free (self);
}

static Asking *
begin_asking (AcRoom *room, GtkWidget *parent, const char *title, const char *verb)
{
  Asking *self = g_new (Asking, 1);

  *self = (Asking){ g_object_ref (room), GTK_WIDGET (gtk_widget_get_root (parent)),
                    ac_array_new (sizeof (Section), clear_section) };
  self->dialog = ac_dialog_new (parent, title, verb, give_commands, self, free_asking);
  return self;
}

AcDialog *
ac_command_dialog_new (AcRoom *room, GtkWidget *parent, const char *title, const char *verb, const AcCommand *command,
                       void *args)
{
  Asking *self = begin_asking (room, parent, title, verb);

  *(Section *) ac_array_grow (self->sections) = (Section){ command, args };
  ac_styled (ac_dialog_body (self->dialog), "compact");
  return self->dialog;
}

static void
settle_what_is_not_typed (AcRoom *room, const AcUnit *unit, JsonObject *settled)
{
  static const char *const strengths[] = { "strength", "full_strength" };
  bool formation = unit ? unit->formation : json_object_get_boolean_member_with_default (settled, "formation", FALSE);

  for (gsize i = 0; (formation || ac_room_ui (room)->counts_strength) && i < G_N_ELEMENTS (strengths); i++)
    json_object_set_null_member (settled, strengths[i]);
}

static void
add_section (Asking *self, const AcCommand *command, JsonObject *given, JsonObject *settled, bool edits)
{
  const AcWorld *world = ac_room_world (self->room);
  Section section = { command, ac_command_args (command, world, given, NULL) };
  if (!section.args)
    return;

  const AcUnit *unit = ac_unit (world, id_in (&command->args, section.args, "unit"));
  AcFormOptions options = { .settled = settled,
                            .world = world,
                            .side = unit ? unit->entity.side : id_in (&command->args, section.args, "side") };

  if (command == &ac_unit_add || command == &ac_unit_edit)
    settle_what_is_not_typed (self->room, unit, settled);
  if (edits)
    section.unchanged = ac_record_to_text (&command->args, section.args);
  g_array_append_val (self->sections, section);
  ac_append (ac_dialog_body (self->dialog), ac_form_new (&command->args, section.args, options));
}

static JsonObject *
copy_object (JsonObject *object)
{
  g_autofree char *text = object ? ac_json_text (object) : NULL;

  return text ? ac_json_parse_object (text, NULL) : json_object_new ();
}

void
ac_ask_command (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given)
{
  bool adds = g_str_has_suffix (command->name, ".add");
  g_autoptr (JsonObject) args = copy_object (given);
  g_autoptr (JsonObject) settled = copy_object (given);
  AcId side = ac_json_id (args, "side");
  bool for_side = side && (command == ac_room_ui (room)->side_details || command == ac_room_ui (room)->add_unit);

  if (side && command == ac_room_ui (room)->side_details && ac_room_ui (room)->edit_side_details)
    {
      ac_room_ui (room)->edit_side_details (room, parent, side);
      return;
    }

  int square = (int) json_object_get_int_member_with_default (args, "square", 0);
  g_autofree char *about = for_side ? g_strdup (ac_side_name (ac_room_world (room), side))
                           : square ? g_strdup_printf ("%d", square)
                                    : NULL;
  g_autofree char *title =
      about ? g_strdup_printf (_ ("%s: %s"), _ (command->title), about) : g_strdup (_ (command->title));
  Asking *self = begin_asking (room, parent, title,
                               adds            ? _ ("Add")
                               : command->deed ? _ (command->title)
                                               : _ ("Apply"));

  if (command == &ac_report_edit && ac_room_system (room)->timeless)
    {
      json_object_set_null_member (settled, "date");
      json_object_set_null_member (settled, "time");
    }
  add_section (self, command, args, settled, !adds && !command->adds_up && !command->deed);
  if (command->deed)
    gtk_window_set_default_size (GTK_WINDOW (self->dialog), DEED_WIDTH, -1);
  ac_dialog_present (self->dialog);
}

void
ac_ask_deed (AcRoom *room, GtkWidget *parent, const AcCommand *command, const char *verb)
{
  g_autoptr (JsonObject) nothing = json_object_new ();
  Asking *self = begin_asking (room, parent, _ (command->title), verb);

  add_section (self, command, nothing, nothing, false);
  ac_dialog_present (self->dialog);
}

void
ac_ask_new_unit (AcRoom *room, GtkWidget *parent, AcId beside, bool formation)
{
  const AcUnit *neighbour = ac_unit (ac_room_world (room), beside);
  AcId side = neighbour ? neighbour->entity.side : beside;
  g_autoptr (JsonObject) settled = ac_args_with_id ("side", side);

  if (!formation && ac_room_ui (room)->add_unit)
    {
      ac_ask_command (room, parent, ac_room_ui (room)->add_unit, settled);
      return;
    }
  json_object_set_boolean_member (settled, "formation", formation);

  g_autoptr (JsonObject) args = copy_object (settled);
  g_autofree char *title = g_strdup_printf (formation ? _ ("New Formation: %s") : _ ("New Element: %s"),
                                            ac_side_name (ac_room_world (room), side));
  Asking *self = begin_asking (room, parent, title, _ ("Add"));

  if (neighbour)
    ac_json_set_id (args, "parent", neighbour->formation ? beside : neighbour->parent);
  if (formation)
    json_object_set_string_member (args, "size", ac_size_choices[AC_SIZE_REGIMENT].name);
  else if (ac_room_ui (room)->element_size)
    json_object_set_string_member (args, "size", ac_size_choices[ac_room_ui (room)->element_size].name);
  add_section (self, &ac_unit_add, args, settled, false);
  ac_dialog_present (self->dialog);
}

static void
add_belief_settings (Asking *self)
{
  const AcSystem *system = ac_room_system (self->room);
  const AcCommand *pace = system->timeless ? &ac_courier_range : &ac_courier_speed;
  g_autoptr (JsonObject) nothing = json_object_new ();
  g_autoptr (JsonObject) sight = json_object_new ();

  json_object_set_int_member (sight, "metres", ac_sight (system, ac_room_world (self->room)));
  if (system->usual_sight)
    {
      ac_append (ac_dialog_body (self->dialog), ac_label (_ (ac_sighting_settings.title), "heading"));
      add_section (self, &ac_sighting_settings, sight, nothing, true);
    }
  ac_append (ac_dialog_body (self->dialog), ac_label (_ (pace->title), "heading"));
  add_section (self, pace, nothing, nothing, true);
}

void
ac_ask_settings (AcRoom *room, GtkWidget *parent)
{
  const AcCommand *const commands[] = { &ac_campaign_edit, &ac_map_edit, ac_room_ui (room)->settings[0],
                                        ac_room_ui (room)->settings[1], NULL };
  bool timeless = ac_room_system (room)->timeless;
  g_autoptr (JsonObject) nothing = json_object_new ();
  g_autoptr (JsonObject) hidden = ac_json_parse_object (timeless ? "{\"date\": null, \"time\": null}" : "{}", NULL);
  Asking *self = begin_asking (room, parent, _ ("Campaign Settings"), _ ("Apply"));

  AC_EACH_LISTED (AcCommand, command, commands)
    {
      if (timeless && command == &ac_map_edit)
        continue;
      if (!timeless || command != &ac_campaign_edit)
        ac_append (ac_dialog_body (self->dialog), ac_label (_ (command->title), "heading"));
      add_section (self, command, nothing, hidden, true);
    }
  add_belief_settings (self);
  if (!ac_room_ui (room)->own_counters)
    {
      ac_append (ac_dialog_body (self->dialog), ac_label (_ (ac_counters_style.title), "heading"));
      add_section (self, &ac_counters_style, nothing, nothing, true);
    }
  ac_dialog_present (self->dialog);
}
