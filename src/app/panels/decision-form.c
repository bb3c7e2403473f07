#include "app/panels/decision-form.h"

#include "app/forms/card-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "rules/core/core.h"

struct AcDecisionForm
{
  AcRoom *room;
  const AcCommand *command;
  void *args;
  AcRequest *request; /* It collects what the referee says before the roll. */
  GtkWidget *box, *cards;
};

static const AcRequest *
request_now (AcDecisionForm *self)
{
  ac_take_text (&self->request->args, ac_record_to_text (&self->command->args, self->args));
  return self->request;
}

bool
ac_decision_form_confirm (gpointer data, GError **error)
{
  AcDecisionForm *self = data;
  /* Success rebuilds the panel that holds this form. */
  G_GNUC_UNUSED g_autoptr (GtkWidget) keep = g_object_ref (self->box);

  return ac_forms_check (self->box, error) && ac_room_run_request (self->room, request_now (self), error);
}

/* Dice that have been rolled on the table settle the matter, so they give the command at once. */
static bool
overrule (gpointer data, const AcOverrule *said, GError **error)
{
  AcDecisionForm *self = data;
  ac_autoboxed AcRequest *before = ac_boxed_dup (&ac_request_record, self->request);

  ac_request_overrule (self->request, said);
  if (said->dice->len == 0)
    ac_decision_form_rehearse (self);
  else if (!ac_decision_form_confirm (self, error))
    {
      ac_record_copy (&ac_request_record, self->request, before);
      return false;
    }
  return true;
}

/* A staff's rolls are for plays that nobody has chosen yet, so they are not shown ahead. */
void
ac_decision_form_rehearse (gpointer data)
{
  AcDecisionForm *self = data;
  g_autoptr (GArray) cards =
      ac_room_is_referee (self->room) && !self->command->never_rules && self->command != &ac_staff_orders
          ? ac_request_rehearse (request_now (self), ac_room_system (self->room), ac_room_world (self->room), NULL)
          : NULL;

  ac_clear_children (self->cards);
  if (ac_length (cards) > 0)
    ac_append (self->cards,
               ac_card_column_new (ac_room_system (self->room), ac_room_view (self->room), cards, overrule, self));
}

static void
free_form (gpointer data)
{
  AcDecisionForm *self = data;

  ac_boxed_free (self->args);
  ac_boxed_free (self->request);
  g_free (self);
}

AcDecisionForm *
ac_decision_form_new (AcRoom *room, const AcCommand *command, JsonObject *given)
{
  void *args = ac_command_args (command, ac_room_world (room), given, NULL);
  if (!args)
    return NULL;

  AcDecisionForm *self = g_new (AcDecisionForm, 1);
  *self = (AcDecisionForm){ room, command, args, ac_room_request (room, command, NULL), ac_column (10, "compact") };
  self->cards = ac_append (self->box, ac_column (0, NULL));
  g_object_set_data_full (G_OBJECT (self->box), "decision", self, free_form);
  ac_decision_form_rehearse (self);
  return self;
}

GtkWidget *
ac_decision_form_widget (AcDecisionForm *self)
{
  return self->box;
}

void *
ac_decision_form_args (AcDecisionForm *self)
{
  return self->args;
}
