#include "app/panels/unit-line.h"

#include "app/forms/widgets.h"
#include "app/map/emblem-icon.h"

static char *
status_of (AcRoom *room, const AcUnit *unit, bool *needs_attention)
{
  const AcSystem *system = ac_room_system (room);
  g_autofree char *status =
      system->unit_status ? system->unit_status (ac_room_view (room), unit, needs_attention) : NULL;

  if (ac_unit_is_on_map (ac_room_world (room), unit))
    return status ? g_steal_pointer (&status)
                  : ac_message_render_take (ac_whereabouts (ac_room_world (room), unit->at));

  /* The rules may have a reason for its absence, such as that it was destroyed. */
  if (status && !*needs_attention)
    return g_steal_pointer (&status);
  *needs_attention = true;
  return g_strdup (ac_room_is_referee (room) ? _ ("Drag it onto the map") : _ ("Not on the map"));
}

char *
ac_unit_line_key (AcRoom *room, const AcUnit *unit)
{
  bool needs_attention = false;
  g_autofree char *status = status_of (room, unit, &needs_attention);
  AcEmblem emblem = ac_unit_emblem (ac_room_view (room), unit);

  return g_strdup_printf ("%s\n%s\n%d %d %d %u %x %d %p", unit->name, status, needs_attention, unit->symbol, unit->size,
                          emblem.frame, emblem.colour, emblem.period, (const void *) emblem.picture);
}

GtkWidget *
ac_more_row (GCallback clicked, gpointer data)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", ac_button (_ ("Show More"), "flat", clicked, data),
                       "activatable", FALSE, "selectable", FALSE, "focusable", FALSE, NULL);
}

GtkWidget *
ac_unit_line_new (AcRoom *room, const AcUnit *unit)
{
  bool needs_attention = false;
  g_autofree char *status = status_of (room, unit, &needs_attention);
  GtkWidget *line = ac_row (8, NULL);

  ac_append (line, ac_emblem_icon_new (ac_unit_emblem (ac_room_view (room), unit)));

  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  g_object_set (words, "valign", GTK_ALIGN_CENTER, "margin-top", 3, "margin-bottom", 3, NULL);
  ac_append (words, ac_short_label (unit->name, NULL));
  g_object_set (ac_append (words, ac_short_label (status, needs_attention ? "caption attention" : "caption dim-label")),
                "wrap", TRUE, "lines", 2, NULL);
  return line;
}
