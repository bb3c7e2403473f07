#include "app/panels/selection-bar.h"

#include "app/forms/widgets.h"
#include "app/panels/unit-line.h"
#include "app/room/counter-actions.h"
#include "app/room/system-ui.h"

static void
add_action (GtkWidget *bar, const char *label, const char *action, AcId unit)
{
  GtkWidget *button = ac_append (bar, g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "x", unit);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

static void
fill_for_unit (GtkWidget *bar, AcPanel *panel, const AcUnit *unit)
{
  AcRoom *room = ac_panel_room (panel);
  const AcSystemUi *ui = ac_room_ui (room);
  bool placed = ac_unit_is_on_map (ac_room_world (room), unit);

  gtk_widget_set_margin_end (ac_append (bar, ac_unit_line_new (room, unit)), 6);
  if (placed && ui->write_orders)
    add_action (bar, _ ("Orders…"), "room.orders", unit->entity.id);
  if (!ac_room_is_referee (room))
    return;
  if (!placed)
    add_action (bar, C_ ("verb", "Place"), "room.place", unit->entity.id);
  if (ui->unit_buttons)
    ui->unit_buttons (room, bar, unit->entity.id);
  if (ui->edit_unit_details)
    add_action (bar, _ ("Force…"), "room.unit-details", unit->entity.id);
  ac_append (bar, ac_panel_menu_button (panel, unit->entity.id));
  gtk_widget_set_tooltip_text (bar, ac_has_text (unit->notes) ? unit->notes : NULL);
}

static void
fill_for_report (GtkWidget *bar, AcPanel *panel, const AcReport *report)
{
  AcRoom *room = ac_panel_room (panel);
  const AcWorld *world = ac_room_world (room);
  g_autofree char *text = ac_report_summary (world, report);
  g_autofree char *who = g_strdup_printf (_ ("%s, as seen by %s"), ac_side_name (world, report->enemy),
                                          ac_side_name (world, report->entity.side));
  g_autofree char *when = ac_system_moment (ac_room_system (room), report->turn, report->time);
  g_autofree char *detail = *text ? g_strdup_printf ("%s · %s", when, text) : g_strdup (when);
  GtkWidget *words = ac_append (bar, ac_column (0, NULL));

  ac_append (words, ac_short_label (who, NULL));
  g_object_set (ac_append (words, ac_label (detail, "caption dim-label")), "max-width-chars", 70, NULL);
  if (!ac_room_is_referee (room))
    return;

  const AcUnit *subject = ac_unit (world, report->subject);
  g_autofree char *truth =
      subject ? g_strdup_printf (_ ("In truth: %s"), subject->name) : g_strdup (_ ("No unit is behind it"));
  ac_append (words, ac_short_label (truth, "caption dim-label"));
  ac_append (bar, ac_panel_menu_button (panel, report->entity.id));
}

static void
fill_for_group (GtkWidget *bar, AcRoom *room)
{
  guint count = ac_room_group (room)->len;
  g_autofree char *title = g_strdup_printf (ngettext ("%u unit selected", "%u units selected", count), count);
  g_autoptr (GMenu) menu = ac_group_menu (room);
  GtkWidget *words = ac_append (bar, ac_column (0, NULL));

  ac_append (words, ac_short_label (title, NULL));
  if (!ac_room_is_referee (room))
    return;
  ac_append (words, ac_short_label (_ ("Drag one, or use the arrow keys, to move them all"), "caption dim-label"));
  ac_append (bar, ac_named (g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                                          "valign", GTK_ALIGN_CENTER, "menu-model", menu, NULL),
                            _ ("Menu for the selection")));
}

void
ac_selection_bar_fill (GtkWidget *bar, AcPanel *panel)
{
  AcRoom *room = ac_panel_room (panel);
  const AcUnit *unit = ac_unit (ac_room_world (room), ac_room_selected (room));
  const AcReport *report = ac_world_get (ac_room_world (room), &ac_report_kind, ac_room_selected (room));

  ac_clear_children (bar);
  gtk_widget_set_tooltip_text (bar, NULL);
  if (ac_room_group (room)->len > 0)
    fill_for_group (bar, room);
  else if (unit && !unit->formation)
    fill_for_unit (bar, panel, unit);
  else if (report)
    fill_for_report (bar, panel, report);
}
