#include "app/piquet/command-dialog.h"

#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "umpire/authority.h"

void
ac_pq_ask_with_form (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given, const char *title,
                     const char *verb, const char *prompt, AcFormOptions options)
{
  void *args = ac_command_args (command, ac_room_world (room), given, NULL);
  AcDialog *dialog = ac_command_dialog_new (room, parent, title, verb, command, args);

  ac_set_class (ac_dialog_body (dialog), "compact", options.in_full);
  if (prompt)
    ac_append (ac_dialog_body (dialog), ac_label (prompt, NULL));
  ac_append (ac_dialog_body (dialog), ac_form_new (&command->args, args, options));
  ac_dialog_present (dialog);
}
