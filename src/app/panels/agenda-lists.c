#include "app/panels/agenda-lists.h"

#include "app/forms/widgets.h"
#include "app/panels/unit-line.h"

static void
link_to_decision (GtkWidget *widget, const AcDecision *decision)
{
  g_autofree char *args = ac_json_text (decision->args);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "(ss)", decision->command->name, args);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "room.decide");
}

static GtkWidget *
make_row (AcRoom *room, const AcDecision *decision)
{
  const char *named = ac_json_string (decision->args, "unit");
  AcId id = AC_NO_ID;
  const AcUnit *unit = named && ac_id_parse (named, &id) ? ac_unit (ac_room_world (room), id) : NULL;
  GtkWidget *line = unit ? ac_unit_line_new (room, unit) : ac_row (8, "whole-side");
  GtkWidget *row =
      ac_named (ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), "awaited"), decision->prompt);

  if (unit)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "room.orders");
    }
  else
    {
      ac_append (line, ac_swatch (ac_side_rgb (ac_room_view (room), decision->side)));
      ac_append (line, ac_short_label (decision->prompt, NULL));
      link_to_decision (row, decision);
    }
  ac_append (line, ac_styled (gtk_image_new_from_icon_name (decision->optional ? "object-select-symbolic"
                                                                               : "go-next-symbolic"),
                              decision->optional ? "success" : NULL));
  return row;
}

GtkWidget *
ac_awaited_list_new (AcRoom *room, const AcAgenda *agenda)
{
  GtkWidget *list = ac_boxed_list ();

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (decision->side && !decision->label)
      gtk_list_box_append (GTK_LIST_BOX (list), make_row (room, decision));
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
  return list;
}

GtkWidget *
ac_alternatives_new (const AcAgenda *agenda)
{
  GtkWidget *column = ac_column (6, "alternatives");

  AC_EACH (AcDecision, decision, agenda->decisions)
    if ((!decision->side || decision->label) && decision != ac_agenda_next (agenda))
      {
        GtkWidget *button =
            ac_append (column, g_object_new (GTK_TYPE_BUTTON, "label",
                                             decision->label ? decision->label : _ (decision->command->title),
                                             "tooltip-text", decision->label ? NULL : decision->prompt, NULL));

        gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_MIDDLE);
        link_to_decision (button, decision);
      }
  gtk_widget_set_visible (column, gtk_widget_get_first_child (column) != NULL);
  return column;
}
