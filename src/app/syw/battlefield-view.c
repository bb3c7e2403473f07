#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "app/syw/battlefield-ui.h"
#include "rules/syw/battlefield/table-map.h"

static GtkWidget *
view_new (AcRoom *room, AcSywTableMap map)
{
  g_autofree char *name = g_strdup_printf (_ ("Table map of square %d"), map.square);
  g_autofree char *caption = ac_syw_table_map_caption (&map);
  GtkWidget *column = ac_column (4, NULL);

  map.small = true;
  GtkWidget *picture = ac_append (column, ac_named (ac_drawing_view_new (ac_syw_table_map_draw (&map, NULL)), name));
  ac_drawing_view_set_tiles (AC_DRAWING_VIEW (picture), ac_room_tiles (room));
  ac_append (column, ac_short_label (caption, "caption dim-label"));
  return column;
}

GtkWidget *
ac_syw_battlefield_view_new (AcRoom *room, int square)
{
  return view_new (room, ac_syw_table_map (ac_room_view (room), square));
}

GtkWidget *
ac_syw_flipped_battlefield_view_new (AcRoom *room, int square)
{
  AcSywTableMap map = ac_syw_table_map (ac_room_view (room), square);

  map.flipped = !map.flipped;
  return view_new (room, map);
}
