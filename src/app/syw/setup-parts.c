#include "app/syw/setup-parts.h"

#include "engine/run.h"

#define BEST_RATING 2

typedef struct
{
  void *value;
  AcSywWatcher watcher;
} Binding;

char *
ac_syw_fault (AcRoom *room, const AcCommand *command, const void *args)
{
  g_autoptr (JsonObject) object = ac_record_to_json (&command->args, args);
  ac_autoboxed AcRequest *request = ac_room_request (room, command, object);
  g_autoptr (GError) error = NULL;
  g_autoptr (AcWorld) world = ac_world_fork (ac_room_world (room));
  AcSystem system = *ac_room_system (room);

  /* A side's view is not a whole campaign, so only the command's own checks can be made on it. */
  if (!ac_room_is_referee (room))
    {
      system.settle = NULL;
      ac_world_count_ids (world);
    }

  g_autoptr (GArray) cards = ac_request_rehearse (request, &system, world, &error);
  return cards ? NULL : g_strdup (error->message);
}

GtkWidget *
ac_syw_fault_line_new (void)
{
  GtkWidget *line = ac_row (8, "fault-line");

  ac_append (line, g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_hexpand (ac_append (line, ac_label ("", NULL)), TRUE);
  return line;
}

void
ac_syw_fault_line_show (GtkWidget *line, const char *fault, const char *all_well)
{
  const char *text = fault ? fault : all_well;

  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_widget_get_first_child (line)),
                                fault ? "dialog-warning-symbolic" : "object-select-symbolic");
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (line)), text ? text : "");
  ac_set_class (line, "broken", fault);
  gtk_widget_set_visible (line, text != NULL);
}

char *
ac_syw_commander_text (AcSywCommander commander)
{
  g_autofree char *name = ac_message_render (commander.name);
  g_autofree char *rating = ac_syw_rating_text (commander.rating);

  return g_strdup_printf ("%s · %s", name, rating);
}

char *
ac_syw_wear_text (int casualties, int tired)
{
  if (casualties && tired)
    return g_strdup_printf (_ ("Casualties −%d · Tired −%d"), casualties, tired);
  if (casualties)
    return g_strdup_printf (_ ("Casualties −%d"), casualties);
  return tired ? g_strdup_printf (_ ("Tired −%d"), tired) : g_strdup ("");
}

AcEmblem
ac_syw_arm_emblem (AcRoom *room, const AcSywBrigade *brigade)
{
  return (AcEmblem){ ac_syw_is_cavalry (ac_room_world (room), brigade) ? "cavalry" : "infantry",
                     .colour = ac_side_rgb (ac_room_view (room), brigade->entity.side) };
}

static void
on_changed (GObject *control)
{
  const Binding *binding = g_object_get_data (control, "binding");

  binding->watcher.changed (binding->watcher.data);
}

static void *
value_of (gpointer control)
{
  return ((Binding *) g_object_get_data (control, "binding"))->value;
}

static GtkWidget *
bind (GtkWidget *control, const char *signal, GCallback store, Binding binding)
{
  g_object_set_data_full (G_OBJECT (control), "binding", g_memdup2 (&binding, sizeof binding), g_free);
  g_signal_connect (control, signal, store, NULL);
  g_signal_connect (control, signal, G_CALLBACK (on_changed), NULL);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  return control;
}

static void
store_text (GtkEditable *entry)
{
  ac_set_text (value_of (entry), gtk_editable_get_text (entry));
}

GtkWidget *
ac_syw_text_control (char **text, const char *name, AcSywWatcher watcher)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", *text ? *text : "", "width-chars", 6, "hexpand", TRUE,
                                   "truncate-multiline", TRUE, NULL);

  return bind (ac_named (entry, name), "changed", G_CALLBACK (store_text), (Binding){ text, watcher });
}

static void
store_number (GtkSpinButton *spin)
{
  *(int *) value_of (spin) = gtk_spin_button_get_value_as_int (spin);
}

GtkWidget *
ac_syw_number_control (int *number, int low, int high, const char *name, AcSywWatcher watcher)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (low, high, 1);

  g_object_set (spin, "value", (double) *number, "width-chars", 2, NULL);
  return bind (ac_named (spin, name), "value-changed", G_CALLBACK (store_number), (Binding){ number, watcher });
}

static GtkWidget *
drop_down (GtkStringList *labels, guint selected, const char *name)
{
  GtkWidget *control = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (control), selected);
  return ac_named (control, name);
}

static void
store_rating (GtkDropDown *control)
{
  *(int *) value_of (control) = BEST_RATING - (int) gtk_drop_down_get_selected (control);
}

GtkWidget *
ac_syw_rating_control (int *rating, const char *name, AcSywWatcher watcher)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (int each = BEST_RATING; each >= -BEST_RATING; each--)
    gtk_string_list_take (labels, ac_syw_rating_text (each));
  return bind (drop_down (labels, BEST_RATING - *rating, name), "notify::selected", G_CALLBACK (store_rating),
               (Binding){ rating, watcher });
}

static void
store_troops (GtkDropDown *control)
{
  *(AcSywTroops *) value_of (control) = gtk_drop_down_get_selected (control);
}

GtkWidget *
ac_syw_troops_control (AcSywTroops *type, const char *name, AcSywWatcher watcher)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (const AcChoice *choice = ac_syw_troop_choices; choice->name; choice++)
    gtk_string_list_append (labels, _ (choice->label));
  return bind (drop_down (labels, *type, name), "notify::selected", G_CALLBACK (store_troops),
               (Binding){ type, watcher });
}

static void
store_tick (GtkCheckButton *control)
{
  *(bool *) value_of (control) = gtk_check_button_get_active (control);
}

GtkWidget *
ac_syw_tick_control (bool *ticked, const char *label, AcSywWatcher watcher)
{
  GtkWidget *control = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", *ticked, NULL);

  return bind (control, "toggled", G_CALLBACK (store_tick), (Binding){ ticked, watcher });
}
