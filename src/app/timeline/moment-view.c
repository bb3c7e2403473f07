#include "app/forms/card-view.h"
#include "app/forms/widgets.h"
#include "app/timeline/timeline.h"

static void
add_lines (GtkWidget *box, AcRoom *room)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = ac_past_lines (ac_room_past (room), ac_view_reader (ac_room_view (room)), &error);

  AC_EACH (AcEntry, entry, entries)
    {
      ac_append (box, ac_message_label (entry->text, ac_room_is_referee (room) ? "headline" : "prompt"));
      ac_append (box, ac_details_view_new (entry));
      ac_append (box, ac_card_column_new (ac_room_system (room), ac_room_view (room), entry->cards, NULL, NULL));
    }
  if (ac_length (entries) == 0)
    ac_append (box, ac_label (error                                     ? error->message
                              : ac_past_step (ac_room_past (room)) == 0 ? _ ("The campaign as it began.")
                                                                        : _ ("Nothing was reported at this moment."),
                              "prompt dim-label"));
}

GtkWidget *
ac_moment_view_new (AcRoom *room)
{
  g_autofree char *belief = g_strdup_printf (_ ("Looking back at what %s believed then. Nothing can be changed."),
                                             ac_room_reader_name (room));
  GtkWidget *box = ac_column (10, NULL);

  ac_append (box, ac_notice_new ("document-open-recent-symbolic",
                                 ac_room_is_referee (room) ? _ ("Looking back. Nothing can be changed.") : belief,
                                 "caution"));
  add_lines (box, room);
  return box;
}
