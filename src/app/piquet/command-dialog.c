#include "app/piquet/command-dialog.h"

#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "umpire/authority.h"

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  void *args;
} Asking;

static bool
give (gpointer data, GError **error)
{
  Asking *self = data;

  return ac_room_run (self->room, self->command, self->args, error);
}

static void
free_asking (gpointer data)
{
  Asking *self = data;

  g_object_unref (self->room);
  ac_boxed_free (self->args);
  g_free (self);
}

void
ac_pq_ask_with_form (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given, const char *title,
                     const char *verb, const char *prompt, AcFormOptions options)
{
  Asking *self = g_new (Asking, 1);

  *self = (Asking){ g_object_ref (room), command, ac_command_args (command, ac_room_world (room), given, NULL) };

  AcDialog *dialog = ac_dialog_new (parent, title, verb, give, self, free_asking);
  ac_set_class (ac_dialog_body (dialog), "compact", options.in_full);
  if (prompt)
    ac_append (ac_dialog_body (dialog), ac_label (prompt, NULL));
  ac_append (ac_dialog_body (dialog), ac_form_new (&command->args, self->args, options));
  ac_dialog_present (dialog);
}
