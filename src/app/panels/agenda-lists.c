#include "app/panels/agenda-lists.h"

#include "app/forms/widgets.h"
#include "app/panels/unit-line.h"
#include "app/room/system-ui.h"
#include "rules/core/post.h"

#define PAGE_OF_ROWS 20

static void
link_to_decision (GtkWidget *widget, const AcDecision *decision)
{
  g_autofree char *args = ac_json_text (decision->args);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "(ss)", decision->command->name, args);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "room.decide");
}

const AcDecision *
ac_first_owed (const AcAgenda *agenda)
{
  AC_EACH (AcDecision, decision, agenda->decisions)
    if (ac_decision_is_owed (decision))
      return decision;
  return NULL;
}

const AcDecision *
ac_first_awaited (AcRoom *room, const AcAgenda *agenda)
{
  const AcDecision *next = ac_agenda_next (agenda);

  if (!ac_room_is_referee (room))
    return ac_first_owed (agenda);

  /* Outside a turn, the referee's own next step already says whom to hear. */
  if (!ac_room_ui (room)->hearing || (next && agenda->heading))
    return NULL;
  AC_EACH (AcDecision, decision, agenda->decisions)
    {
      const AcUnit *unit = ac_unit (ac_room_world (room), ac_decision_unit (decision));
      bool pressing = decision->side && !decision->label && !decision->optional;

      if (pressing && unit && ac_room_ui (room)->write_orders)
        g_free (ac_room_system (room)->unit_status (ac_room_view (room), unit, &pressing));
      if (pressing)
        return decision;
    }
  return NULL;
}

void
ac_open_awaited (AcRoom *room, GtkWidget *widget, const AcDecision *decision)
{
  const AcUnit *unit = ac_unit (ac_room_world (room), ac_decision_unit (decision));
  g_autofree char *args = ac_json_text (decision->args);

  if (unit && ac_room_ui (room)->write_orders)
    gtk_widget_activate_action (widget, "room.orders", "x", unit->entity.id);
  else
    gtk_widget_activate_action (widget, "room.decide", "(ss)", decision->command->name, args);
}

static GtkWidget *
make_row (AcRoom *room, const AcDecision *decision)
{
  const AcUnit *unit = ac_unit (ac_room_world (room), ac_decision_unit (decision));
  GtkWidget *line = unit ? ac_unit_line_new (room, unit) : ac_row (8, "whole-side");
  GtkWidget *row =
      ac_named (ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), "awaited"), decision->prompt);

  if (unit && !ac_room_ui (room)->write_orders)
    link_to_decision (row, decision);
  else if (unit)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", unit->entity.id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "room.orders");
    }
  else
    {
      ac_append (line, ac_swatch (ac_side_rgb (ac_room_view (room), decision->side)));
      gtk_widget_set_hexpand (ac_append (line, ac_label (decision->prompt, NULL)), TRUE);
      link_to_decision (row, decision);
    }
  ac_append (line, ac_styled (gtk_image_new_from_icon_name (decision->optional ? "object-select-symbolic"
                                                                               : "go-next-symbolic"),
                              decision->optional ? "success" : NULL));
  return row;
}

typedef struct
{
  AcRoom *room;
  GPtrArray *decisions;
  guint shown;
} Awaited;

static void
free_awaited (gpointer data)
{
  g_ptr_array_unref (((Awaited *) data)->decisions);
  g_free (data);
}

static void
show_more_awaited (GtkListBox *list)
{
  Awaited *awaited = g_object_get_data (G_OBJECT (list), "awaited");
  GtkListBoxRow *more = gtk_list_box_get_row_at_index (list, (int) awaited->shown);

  for (int i = 0; i < PAGE_OF_ROWS && awaited->shown < awaited->decisions->len; i++, awaited->shown++)
    gtk_list_box_insert (list, make_row (awaited->room, awaited->decisions->pdata[awaited->shown]),
                         (int) awaited->shown);
  if (more)
    gtk_widget_set_visible (GTK_WIDGET (more), awaited->shown < awaited->decisions->len);
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  return (*(const AcDecision *const *) a)->optional - (*(const AcDecision *const *) b)->optional;
}

GtkWidget *
ac_awaited_list_new (AcRoom *room, const AcAgenda *agenda)
{
  GtkWidget *list = ac_boxed_list ();
  Awaited *awaited = g_memdup2 (&(Awaited){ room, g_ptr_array_new () }, sizeof (Awaited));

  g_object_set_data_full (G_OBJECT (list), "awaited", awaited, free_awaited);
  AC_EACH (AcDecision, decision, agenda->decisions)
    if (decision->side && !decision->label)
      g_ptr_array_add (awaited->decisions, (gpointer) decision);
  if (awaited->decisions->len > PAGE_OF_ROWS)
    {
      g_ptr_array_sort (awaited->decisions, compare_urgency);
      gtk_list_box_append (GTK_LIST_BOX (list), ac_more_row (G_CALLBACK (show_more_awaited), list));
    }
  show_more_awaited (GTK_LIST_BOX (list));
  gtk_widget_set_visible (list, awaited->decisions->len > 0);
  return list;
}

/* Decisions with one label share a button, and so a screen. */
static bool
repeats_label (const AcAgenda *agenda, const AcDecision *decision)
{
  AC_EACH (AcDecision, earlier, agenda->decisions)
    if (earlier < decision && decision->optional && earlier->optional && decision->label
        && g_strcmp0 (earlier->label, decision->label) == 0)
      return true;
  return false;
}

GtkWidget *
ac_alternatives_new (AcRoom *room, const AcAgenda *agenda)
{
  GtkWidget *column = ac_column (6, "alternatives");

  AC_EACH (AcDecision, decision, agenda->decisions)
    if ((!decision->side || decision->label) && decision != ac_agenda_next (agenda)
        && ac_room_offers (room, decision->command) && !repeats_label (agenda, decision))
      {
        GtkWidget *button =
            ac_append (column, g_object_new (GTK_TYPE_BUTTON, "label",
                                             decision->label ? decision->label : _ (decision->command->title),
                                             "tooltip-text", decision->label ? NULL : decision->prompt, NULL));

        ac_wrap_button (button);
        link_to_decision (button, decision);
      }
  gtk_widget_set_visible (column, gtk_widget_get_first_child (column) != NULL);
  return column;
}
