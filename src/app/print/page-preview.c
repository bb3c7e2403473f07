#include "app/print/page-preview.h"

#include "app/forms/texture.h"

#include <math.h>

#define SPACING 24
#define NARROWEST_PAGE 280
#define WIDEST_PAGE 1000

struct _AcPagePreview
{
  GtkWidget parent_instance;

  const AcPageSet *pages;
  AcPaper paper;
  GHashTable *textures;   /* The GdkTexture of each page in sight, by number. */
  GCancellable *painting; /* While a thread is painting one. */
};

G_DEFINE_FINAL_TYPE (AcPagePreview, ac_page_preview, GTK_TYPE_WIDGET)

/* In whole pixels, so that a texture is never resampled. */
static void
get_page_size (const AcPagePreview *self, int widget_width, int *width, int *height)
{
  *width = CLAMP (widget_width - 2 * SPACING, NARROWEST_PAGE, WIDEST_PAGE);
  *height = (int) floor (*width * self->paper.height / self->paper.width);
}

static GdkTexture *
render_page (const AcPageSet *pages, int page, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, width / ac_page_set_paper (pages).width, width / ac_page_set_paper (pages).width);
  ac_page_set_paint (pages, page, cr);
  cairo_destroy (cr);
  return ac_texture_take_image (surface);
}

typedef struct
{
  AcPageSet *pages;
  int page, width, height;
} Order;

static void
free_order (gpointer order)
{
  ac_page_set_free (((Order *) order)->pages);
  g_free (order);
}

static void
render_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  g_task_return_pointer (task, render_page (order->pages, order->page, order->width, order->height), g_object_unref);
}

static void
take_texture (GObject *source, GAsyncResult *result, gpointer page)
{
  AcPagePreview *self = AC_PAGE_PREVIEW (source);
  GdkTexture *texture = g_task_propagate_pointer (G_TASK (result), NULL);

  if (texture)
    g_hash_table_insert (self->textures, page, texture);
  g_clear_object (&self->painting);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* One at a time: each that arrives redraws the widget, which orders the next that is in sight. */
static void
order_page (AcPagePreview *self, int page, int width, int height)
{
  if (self->painting)
    return;
  self->painting = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->painting, take_texture, GINT_TO_POINTER (page));
  g_task_set_task_data (
      task, g_memdup2 (&(Order){ ac_page_set_ref (self->pages), page, width, height }, sizeof (Order)), free_order);
  g_task_run_in_thread (task, render_in_thread);
}

static void
snapshot_page (AcPagePreview *self, GtkSnapshot *snapshot, int page, const graphene_rect_t *bounds)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int width = (int) bounds->size.width * scale;
  GdkTexture *texture = g_hash_table_lookup (self->textures, GINT_TO_POINTER (page));
  bool stale = !texture || gdk_texture_get_width (texture) != width;

  if (stale && ac_page_set_poster (self->pages))
    order_page (self, page, width, (int) bounds->size.height * scale);
  else if (stale)
    {
      texture = render_page (self->pages, page, width, (int) bounds->size.height * scale);
      g_hash_table_insert (self->textures, GINT_TO_POINTER (page), texture);
    }
  /* Stepped rather than blurred, since a blur this large is slow without a GPU. */
  for (int spread = 1; spread <= 3; spread++)
    {
      GskRoundedRect outline;

      gsk_rounded_rect_init_from_rect (&outline, bounds, 0);
      gtk_snapshot_append_outset_shadow (snapshot, &outline, &(GdkRGBA){ 0, 0, 0, 0.1F / (float) (spread * spread) }, 0,
                                         spread > 1 ? 1 : 0, (float) spread, 0);
    }
  if (texture)
    gtk_snapshot_append_texture (snapshot, texture, bounds);
  else
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, bounds);
}

static GtkWidget *
get_scroller (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
}

static void
ac_page_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AcPagePreview *self = AC_PAGE_PREVIEW (widget);
  graphene_rect_t in_sight;
  int width, height;

  if (!self->pages || !gtk_widget_compute_bounds (get_scroller (widget), widget, &in_sight))
    return;
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.1F }, &in_sight);
  graphene_rect_inset (&in_sight, 0, -SPACING);
  get_page_size (self, gtk_widget_get_width (widget), &width, &height);

  int left = (gtk_widget_get_width (widget) - width) / 2;
  for (int page = 0; page < ac_page_set_count (self->pages); page++)
    {
      int top = SPACING + page * (height + SPACING);
      graphene_rect_t bounds = { { (float) left, (float) top }, { (float) width, (float) height } };

      if (graphene_rect_intersection (&bounds, &in_sight, NULL))
        snapshot_page (self, snapshot, page, &bounds);
      else
        g_hash_table_remove (self->textures, GINT_TO_POINTER (page));
    }
}

static GtkSizeRequestMode
ac_page_preview_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ac_page_preview_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                         int *minimum_baseline, int *natural_baseline)
{
  AcPagePreview *self = AC_PAGE_PREVIEW (widget);
  int width, height;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = NARROWEST_PAGE + 2 * SPACING;
  else if (self->pages)
    {
      get_page_size (self, for_size, &width, &height);
      *minimum = *natural = SPACING + ac_page_set_count (self->pages) * (height + SPACING);
    }
}

static void
ac_page_preview_realize (GtkWidget *widget)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (get_scroller (widget)));

  GTK_WIDGET_CLASS (ac_page_preview_parent_class)->realize (widget);
  /* A viewport moves its child without drawing it again, but other pages may have come into sight. */
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
ac_page_preview_finalize (GObject *object)
{
  g_hash_table_unref (AC_PAGE_PREVIEW (object)->textures);
  G_OBJECT_CLASS (ac_page_preview_parent_class)->finalize (object);
}

static void
ac_page_preview_class_init (AcPagePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_page_preview_finalize;
  widget_class->get_request_mode = ac_page_preview_get_request_mode;
  widget_class->measure = ac_page_preview_measure;
  widget_class->realize = ac_page_preview_realize;
  widget_class->snapshot = ac_page_preview_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ac_page_preview_init (AcPagePreview *self)
{
  self->textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

void
ac_page_preview_set_pages (AcPagePreview *self, const AcPageSet *pages, AcPaper paper)
{
  g_cancellable_cancel (self->painting);
  self->pages = pages;
  self->paper = paper;
  g_hash_table_remove_all (self->textures);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
