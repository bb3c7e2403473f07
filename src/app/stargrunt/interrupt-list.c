/* Who may fire before an action goes on, in the order in which they must be settled. */
#include "app/forms/widgets.h"
#include "app/stargrunt/parts.h"

static GtkWidget *
add_button (GtkWidget *line, GtkWidget *button, const char *format, const char *who)
{
  g_autoptr (GString) name = g_string_new (format);

  g_string_replace (name, "%s", who, 1);
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "tooltip-text", name->str, NULL);
  return ac_append (line, ac_named (button, name->str));
}

static GtkWidget *
make_row (AcRoom *room, const AcSgChance *chance, bool must_wait)
{
  static const char *const verbs[][2] = { { N_ ("Test"), N_ ("Test the trigger of %s") },
                                          { N_ ("Fire"), N_ ("Overwatch fire by %s") },
                                          { N_ ("Snap"), N_ ("Snap fire by %s") } };
  const AcWorld *world = ac_room_world (room);
  const AcCommand *command = must_wait ? NULL : ac_sg_chance_command (chance->type);
  g_autofree char *who = ac_message_render_take (ac_sg_watcher_name (world, chance->unit, chance->element));
  g_autofree char *range = ac_sg_inches_text (chance->range_m);
  g_autofree char *detail = g_strdup_printf (chance->in_range ? "%s · %s" : _ ("%s · %s, too far"),
                                             _ (ac_sg_chance_choices[chance->type].label), range);
  GtkWidget *line = ac_row (2, NULL);
  GtkWidget *words = ac_append (line, ac_column (0, NULL));

  ac_append (words, ac_short_label (who, NULL));
  ac_append (words,
             ac_short_label (detail, chance->type == AC_SG_SNAP_FIRE ? "caption dim-label" : "caption attention"));
  if (command)
    {
      GtkWidget *give = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ (verbs[chance->type][0])), NULL);
      GtkWidget *aim = ac_styled (gtk_button_new_from_icon_name ("ac-ruler-symbolic"), "flat");

      ac_sg_link (add_button (line, give, _ (verbs[chance->type][1]), who), "sg.do", command,
                  ac_sg_args (chance->unit, chance->element, false));
      ac_sg_link (add_button (line, aim, _ ("Choose the point or range for %s"), who), "sg.aim", command,
                  ac_sg_args (chance->unit, chance->element, false));
    }
  ac_sg_link (add_button (line, ac_styled (gtk_button_new_from_icon_name ("view-conceal-symbolic"), "flat"),
                          _ ("%s cannot see"), who),
              "sg.do", &ac_sg_cannot_see, ac_sg_args (chance->unit, chance->element, false));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
}

GtkWidget *
ac_sg_interrupt_list_new (AcRoom *room)
{
  const AcSgDeclared *declared = ac_sg_declared (ac_room_world (room));

  if (!declared)
    return NULL;

  g_autoptr (GArray) chances = ac_sg_chances (ac_room_world (room), declared);
  g_autofree char *heading =
      g_strdup_printf (_ ("Who fires on %s?"), ac_sg_name (ac_room_world (room), declared->unit));
  GtkWidget *column = ac_column (6, "pad");
  GtkWidget *list = ac_styled (ac_boxed_list (), "weapons");
  bool testing = false;

  AC_EACH (AcSgChance, chance, chances)
    {
      gtk_list_box_append (GTK_LIST_BOX (list), make_row (room, chance, testing && chance->type != AC_SG_TRIGGER_TEST));
      testing |= chance->type == AC_SG_TRIGGER_TEST;
    }
  ac_append (column, ac_label (heading, "heading"));
  ac_append (column, list);
  if (!testing && chances->len > 0 && g_array_index (chances, AcSgChance, 0).type != AC_SG_LATE_SHOT
      && !ac_room_fresh_entry (room))
    ac_append (column, ac_sg_link (ac_wrap_button (gtk_button_new_with_label (_ ("Nobody Fires: Go Ahead"))), "sg.do",
                                   &ac_sg_carry_on, json_object_new ()));
  gtk_widget_set_visible (column, chances->len > 0);
  return column;
}
