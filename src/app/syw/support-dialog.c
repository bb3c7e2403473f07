/* Which brigades come when a defender's reinforcements card turns up on the table. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/syw/syw-ui.h"
#include "rules/syw/turn/turn.h"

typedef struct
{
  AcRoom *room;
  AcSywCallArgs *args;
} Call;

static bool
confirm (gpointer data, GError **error)
{
  return ac_room_run (((Call *) data)->room, &ac_syw_call_support, ((Call *) data)->args, error);
}

static void
free_call (gpointer data)
{
  Call *self = data;

  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_syw_ask_support (AcRoom *room, GtkWidget *parent, AcId battle)
{
  const AcWorld *world = ac_room_world (room);
  const AcSywArray *defence = ac_syw_defence (world, ac_syw_battle (world, battle));
  g_autoptr (JsonObject) given = ac_args_with_id ("battle", battle);
  Call *self = g_memdup2 (&(Call){ g_object_ref (room), ac_command_args (&ac_syw_call_support, world, given, NULL) },
                          sizeof (Call));
  AcDialog *dialog =
      ac_dialog_new (parent, _ ("Support for the Defence"), _ ("Roll for Them"), confirm, self, free_call);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");

  ac_append (body, ac_label (_ ("Each army in the square may send two brigades, up to nine on the field. Each rolls "
                                "for when and where it arrives."),
                             NULL));
  AC_SYW_EACH_ARMY (army, world)
    if (ac_syw_may_support (world, army, defence))
      {
        ac_append (body, ac_label (ac_syw_army_name (world, army), "heading"));
        ac_append (body, ac_syw_brigade_checks_new (room, army->unit, self->args->brigades));
      }
  ac_dialog_present (dialog);
}
