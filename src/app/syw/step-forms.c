/* What the side panel shows with the umpire's next step. */
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "app/syw/battlefield-ui.h"
#include "app/syw/syw-ui.h"

static GtkWidget *
action_button (const char *label, const char *action, GVariant *target)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target", target, "action-name", action, NULL);
}

static void
on_staffed (GtkCheckButton *check, AcRoom *room)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("side", ac_widget_id (check));
  G_GNUC_UNUSED g_autoptr (GtkCheckButton) keep = g_object_ref (check);

  json_object_set_boolean_member (args, "staffed", gtk_check_button_get_active (check));
  ac_room_try (room, &ac_syw_edit_power, args);
}

static GtkWidget *
make_staff_checks (AcRoom *room)
{
  GtkWidget *box = ac_column (0, NULL);

  ac_append (box, ac_label (_ ("The staff writes any missing orders for"), "caption dim-label"));

  GtkWidget *row = ac_append (box, ac_row (12, NULL));
  AC_EACH_ENTITY (AcSywPower, power, ac_room_world (room), &ac_syw_power_kind)
    {
      const char *name = ac_side_name (ac_room_world (room), power->entity.side);
      g_autofree char *spoken = g_strdup_printf (_ ("Staff of %s"), name);
      GtkWidget *check =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "child", ac_short_label (name, NULL), "active", power->staffed, NULL);

      ac_widget_set_id (ac_append (row, ac_named (check, spoken)), power->entity.side);
      g_signal_connect (check, "toggled", G_CALLBACK (on_staffed), room);
    }
  return box;
}

static GtkWidget *
make_battle (AcRoom *room, const AcSywBattle *battle)
{
  const AcWorld *world = ac_room_world (room);
  GtkWidget *box = ac_column (8, NULL);

  AC_EACH_ENTITY (AcSywArray, array, world, &ac_syw_array_kind)
    {
      if (array->battle != battle->entity.id)
        continue;

      g_autofree char *brigades = ac_syw_brigades_message ((int) array->brigades->len);
      g_autofree char *line = ac_message (!battle->attacker                        ? N_ ("%s advances with %s")
                                          : battle->attacker == array->entity.side ? N_ ("%s attacks with %s")
                                                                                   : N_ ("%s defends with %s"),
                                          array->army, brigades);
      GtkWidget *row = ac_append (box, ac_row (8, NULL));

      ac_append (row, ac_swatch (ac_side_rgb (ac_room_view (room), array->entity.side)));
      ac_append (row, ac_message_label (line, NULL));
    }
  ac_append (box, ac_syw_battlefield_view_new (room, battle->square));
  ac_append (box, action_button (_ ("Print the Battle Sheets"), "room.print", g_variant_new_string (battle->name)));
  return box;
}

static GtkWidget *
with_button (GtkWidget *form, GtkWidget *button)
{
  GtkWidget *box = ac_column (10, NULL);

  ac_append (box, form);
  ac_append (box, button);
  return box;
}

GtkWidget *
ac_syw_step_form_new (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  const AcField *side = ac_record_field (&command->args, "side");

  if (command == &ac_syw_test_efforts)
    return make_staff_checks (room);
  if (command == &ac_syw_enter_result)
    return make_battle (room, ac_syw_battle (ac_room_world (room), ((AcSywResultArgs *) args)->battle));
  if (command == &ac_syw_name_sides)
    return with_button (with_button (ac_form_new (&command->args, args, (AcFormOptions){ 0 }),
                                     action_button (_ ("Edit the Grid…"), "syw.grid", g_variant_new_int32 (0))),
                        action_button (_ ("Lay the Grid over a Picture…"), "room.import-map", NULL));
  if (command == &ac_syw_sample_force || command == &ac_syw_appoint_chief)
    return with_button (
        ac_form_new (&command->args, args,
                     (AcFormOptions){ command == &ac_syw_appoint_chief ? AC_FIELDS ("name", "rating") : NULL }),
        action_button (_ ("Write the Roster…"), "syw.roster",
                       g_variant_new_int64 (*(AcId *) ac_field_value (side, args))));
  return NULL;
}
