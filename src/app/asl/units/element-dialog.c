/* An element's commander, and the counters that it would put on the table. */
#include "app/asl/units/builder.h"
#include "app/asl/units/command-dialogs.h"
#include "app/asl/units/units-ui.h"
#include "app/forms/toggles.h"
#include "app/room/ask.h"
#include "rules/asl/units/commander.h"

#define DIALOG_WIDTH 1060

static const char *const page_names[] = { "force", "commander" };

static bool
apply (gpointer data, GError **error)
{
  AcForceBuilder *self = data;
  g_autofree char *text = ac_record_to_text (&ac_asl_element.args, self->args);

  return g_str_equal (text, self->saved) || ac_room_run (self->room, &ac_asl_element, self->args, error);
}

bool
ac_force_builder_save (AcForceBuilder *self)
{
  g_autoptr (GError) error = NULL;

  if (ac_forms_check (self->pages, &error) && apply (self, &error))
    return true;
  ac_show_error (self->dialog, _ (ac_asl_element.title), error);
  return false;
}

void
ac_force_builder_roll (AcForceBuilder *self, const AcCommand *command, const void *args)
{
  if (ac_force_builder_save (self))
    ac_run_from_dialog (self->room, self->dialog, command, args);
}

static void
reload (gpointer data)
{
  AcForceBuilder *self = data;
  const AcWorld *world = ac_room_world (self->room);
  GtkStack *pages = GTK_STACK (self->pages);
  g_autofree char *showing = g_strdup (gtk_stack_get_visible_child_name (pages));
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", self->unit);

  while (gtk_widget_get_first_child (self->pages))
    gtk_stack_remove (pages, gtk_widget_get_first_child (self->pages));
  g_clear_pointer (&self->args, ac_boxed_free);
  self->args = ac_command_args (&ac_asl_element, world, given, NULL);
  ac_take_text (&self->saved, ac_record_to_text (&ac_asl_element.args, self->args));
  ac_set_text (&self->nation, ac_nation_of (world, ac_unit (world, self->unit)->entity.side));
  ac_element_muster (world, ac_element (world, self->unit), self->muster);

  gtk_stack_add_named (pages, ac_force_builder_force_page (self), page_names[0]);
  gtk_stack_add_named (pages, ac_force_builder_commander_page (self), page_names[1]);
  gtk_stack_set_visible_child_name (pages, showing ? showing : page_names[0]);
  ac_force_builder_show_force (self);
}

static void
on_page (gpointer data, gint64 page)
{
  gtk_stack_set_visible_child_name (GTK_STACK (((AcForceBuilder *) data)->pages), page_names[page]);
}

static void
on_tables (AcForceBuilder *self)
{
  if (ac_force_builder_save (self))
    ac_show_unit_tables (self->room, self->dialog, self->nation);
}

static void
free_builder (gpointer data)
{
  AcForceBuilder *self = data;

  ac_boxed_free (self->args);
  ac_boxed_free (self->muster);
  g_free (self->saved);
  g_free (self->nation);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_ask_element (AcRoom *room, GtkWidget *parent, AcId unit)
{
  AcForceBuilder *self = g_new (AcForceBuilder, 1);
  AcDialog *dialog =
      ac_dialog_new (parent, ac_unit (ac_room_world (room), unit)->name, _ ("Apply"), apply, self, free_builder);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");
  GtkWidget *head = ac_append (body, ac_row (12, NULL));
  GtkWidget *tabs = ac_append (head, ac_toggles_new (on_page, self));

  *self =
      (AcForceBuilder){ g_object_ref (room), GTK_WIDGET (dialog), unit, .muster = ac_boxed_new (&ac_troops_record) };
  ac_toggles_add (tabs, 0, _ ("Force"));
  ac_toggles_add (tabs, 1, _ ("Commander"));
  ac_toggles_set (tabs, 0);
  gtk_widget_set_visible (tabs, ac_system_command (ac_room_system (room), ac_asl_roll_commander.name) != NULL);
  self->totals = ac_append (head, ac_short_label ("", "heading numeric"));
  g_object_set (self->totals, "hexpand", TRUE, "xalign", 0.5, NULL);
  ac_append (head, ac_button (_ ("Nations and Counters…"), NULL, G_CALLBACK (on_tables), self));
  self->pages = ac_append (body, gtk_stack_new ());
  reload (self);
  ac_dialog_follow (dialog, room, reload, self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
  gtk_widget_grab_focus (ac_toggles_find (tabs, 0));
}
