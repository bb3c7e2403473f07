#include "app/forms/drawing-view.h"

#include "app/forms/widgets.h"
#include "render/drawing-painter.h"
#include "render/underlay.h"

#include <math.h>

#define NATURAL_WIDTH 200
#define FIRM_WIDTH 312 /* The width beyond which one that keeps its shape grows no taller. */

struct _AcDrawingView
{
  GtkWidget parent;
  AcDrawing *drawing;
  AcTileCache *tiles;
};

G_DEFINE_FINAL_TYPE (AcDrawingView, ac_drawing_view, GTK_TYPE_WIDGET)

static AcRect
frame_of (AcDrawingView *self)
{
  AcVec room = { gtk_widget_get_width (GTK_WIDGET (self)), gtk_widget_get_height (GTK_WIDGET (self)) };
  AcVec size = self->drawing->size;
  double scale = MIN (room.x / size.x, room.y / size.y);

  return (AcRect){ (room.x - size.x * scale) / 2, (room.y - size.y * scale) / 2, size.x * scale, size.y * scale };
}

AcVec
ac_drawing_view_locate (AcDrawingView *self, AcVec point)
{
  AcRect frame = frame_of (self);
  double scale = self->drawing->size.x / MAX (frame.width, 1);

  return (AcVec){ (point.x - frame.x) * scale, (point.y - frame.y) * scale };
}

void
ac_drawing_view_set (AcDrawingView *self, AcDrawing *drawing)
{
  g_clear_pointer (&self->drawing, ac_drawing_unref);
  self->drawing = drawing;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
ac_drawing_view_set_tiles (AcDrawingView *self, AcTileCache *tiles)
{
  g_clear_pointer (&self->tiles, ac_tile_cache_unref);
  self->tiles = ac_tile_cache_ref (tiles);
}

GtkWidget *
ac_drawing_view_new (AcDrawing *drawing)
{
  AcDrawingView *self = g_object_new (AC_TYPE_DRAWING_VIEW, NULL);

  self->drawing = drawing;
  return GTK_WIDGET (self);
}

GtkWidget *
ac_face_view_new (AcDrawing *face, const char *name, int width)
{
  GtkWidget *view = ac_named (ac_drawing_view_new (face), name);

  /* A view that does not expand insists on the height of a far wider one. */
  g_object_set (view, "vexpand", TRUE, "width-request", width, "height-request",
                (int) (width * face->size.y / face->size.x), NULL);

  GtkWidget *fixed =
      g_object_new (GTK_TYPE_OVERLAY, "vexpand", FALSE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (fixed), view);
  gtk_widget_set_size_request (fixed, width, (int) (width * face->size.y / face->size.x));
  return fixed;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AcDrawingView *self = AC_DRAWING_VIEW (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (!self->drawing)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  ac_paint_underlay (cr, self->tiles, self->drawing, frame_of (self));
  ac_paint_drawing (cr, self->drawing, frame_of (self));
  cairo_destroy (cr);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural, int *minimum_baseline,
         int *natural_baseline)
{
  const AcDrawing *drawing = AC_DRAWING_VIEW (widget)->drawing;

  *minimum = *natural = 0;
  if (!drawing)
    return;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = NATURAL_WIDTH;
  else
    *natural = (int) ceil ((for_size < 0 ? NATURAL_WIDTH : for_size) * drawing->size.y / drawing->size.x);

  /* Unless it is to take up the slack, it keeps its shape, even in a column that scrolls. */
  if (orientation == GTK_ORIENTATION_VERTICAL && !gtk_widget_get_vexpand (widget))
    {
      /* GTK requires that the height for no width in particular be no less than the height for a huge one. */
      *natural =
          (int) ceil ((for_size < 0 ? FIRM_WIDTH : MIN (for_size, FIRM_WIDTH)) * drawing->size.y / drawing->size.x);
      *minimum = *natural;
    }
}

static void
ac_drawing_view_finalize (GObject *object)
{
  g_clear_pointer (&AC_DRAWING_VIEW (object)->drawing, ac_drawing_unref);
  g_clear_pointer (&AC_DRAWING_VIEW (object)->tiles, ac_tile_cache_unref);
  G_OBJECT_CLASS (ac_drawing_view_parent_class)->finalize (object);
}

static void
ac_drawing_view_class_init (AcDrawingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_drawing_view_finalize;
  widget_class->snapshot = snapshot;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ac_drawing_view_init (AcDrawingView *self)
{
}
