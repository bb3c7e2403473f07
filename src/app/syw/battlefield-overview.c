#include "app/syw/battlefield-overview.h"

#include "app/forms/texture.h"
#include "app/forms/widgets.h"
#include "render/drawing-painter.h"
#include "render/underlay.h"
#include "rules/syw/battlefield/table-map.h"

#define PIXELS_ACROSS 400
#define LEAST_WIDTH 170
#define PROPORTION 0.593
#define MARGIN 12

/* Painted once, since so many drawings would be slow to scroll. */
static GdkTexture *
paint_thumbnail (AcRoom *room, const AcSywTableMap *map)
{
  g_autoptr (AcDrawing) drawing = ac_syw_table_map_draw (map, NULL);
  int height = (int) (PIXELS_ACROSS * drawing->size.y / drawing->size.x);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PIXELS_ACROSS, height);
  cairo_t *cr = cairo_create (image);
  AcRect frame = { 0, 0, PIXELS_ACROSS, height };

  ac_paint_underlay (cr, ac_room_tiles (room), drawing, frame);
  ac_paint_drawing (cr, drawing, frame);
  cairo_destroy (cr);
  return ac_texture_take_image (image);
}

typedef struct
{
  AcRoom *room;
  int square;
  GtkWidget *picture; /* Weak. */
} Thumbnail;

static void
fill_in (gpointer data)
{
  g_autofree Thumbnail *thumbnail = data;
  g_autoptr (AcRoom) room = thumbnail->room;

  if (!thumbnail->picture)
    return;

  AcSywTableMap map = ac_syw_table_map (ac_room_view (room), thumbnail->square);
  map.small = true;

  g_autoptr (GdkTexture) texture = paint_thumbnail (room, &map);
  gtk_picture_set_paintable (GTK_PICTURE (thumbnail->picture), GDK_PAINTABLE (texture));
  g_clear_weak_pointer (&thumbnail->picture);
}

/* It starts empty, so that the window need not wait for them all. */
static GtkWidget *
new_thumbnail (AcRoom *room, int square)
{
  g_autoptr (GdkPaintable) blank = gdk_paintable_new_empty (PIXELS_ACROSS, (int) (PIXELS_ACROSS * PROPORTION));
  GtkWidget *picture = gtk_picture_new_for_paintable (blank);
  Thumbnail *thumbnail = g_new (Thumbnail, 1);

  *thumbnail = (Thumbnail){ g_object_ref (room), square };
  g_set_weak_pointer (&thumbnail->picture, picture);
  g_idle_add_once (fill_in, thumbnail);
  gtk_widget_set_size_request (picture, LEAST_WIDTH, (int) (LEAST_WIDTH * PROPORTION));
  return picture;
}

static GtkWidget *
new_button (AcRoom *room, int square, const char *action)
{
  AcSywTableMap map = ac_syw_table_map (ac_room_view (room), square);
  g_autofree char *title = ac_syw_table_map_title (&map);
  g_autofree char *label = g_strdup_printf (map.flipped ? _ ("%s · flipped") : "%s", title);
  GtkWidget *column = ac_column (3, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", column, "tooltip-text", ac_syw_table_map_country (&map), NULL);

  ac_append (column, new_thumbnail (room, square));
  ac_append (column, ac_short_label (label, "caption-heading"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", square);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return ac_named (ac_styled (button, "flat"), label);
}

GtkWidget *
ac_battlefield_overview_new (AcRoom *room, const char *action)
{
  const AcSywGrid *squares = ac_syw_grid (ac_room_world (room));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "valign", GTK_ALIGN_START, "margin-start",
                                MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "vscroll-policy", GTK_SCROLL_NATURAL,
                                      "scroll-to-focus", TRUE, NULL);

  AC_SYW_EACH_SQUARE (square, squares)
    gtk_grid_attach (grid, new_button (room, square, action), ac_syw_column (squares, square),
                     ac_syw_depth (squares, AC_SYW_NORTH, square), 1, 1);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE, NULL);
}
