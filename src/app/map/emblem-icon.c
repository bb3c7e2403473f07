#include "app/map/emblem-icon.h"

#include "app/map/text-colour.h"
#include "render/map/emblem.h"

/* The frame is three quarters of a counter's, with room above for the size mark. */
#define ICON_WIDTH 36
#define ICON_HEIGHT 32
#define FRAME_HEIGHT 24

struct _AcEmblemIcon
{
  GtkWidget parent_instance;

  AcEmblem emblem;
};

G_DEFINE_FINAL_TYPE (AcEmblemIcon, ac_emblem_icon, GTK_TYPE_WIDGET)

/* Shared, so that a long list reads each symbol once. */
static AcEmblems *emblems;

static void
ac_emblem_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AcEmblem emblem = AC_EMBLEM_ICON (widget)->emblem;
  int x = (gtk_widget_get_width (widget) - ICON_WIDTH) / 2;
  int y = (gtk_widget_get_height (widget) - ICON_HEIGHT) / 2;
  int headroom = emblem.size ? ICON_HEIGHT - FRAME_HEIGHT : (ICON_HEIGHT - FRAME_HEIGHT) / 2;

  if (!emblem.symbol)
    return;

  /* The size mark stands on the list's own background, so it takes the colour of the text there. */
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT ((float) x, (float) y, ICON_WIDTH, ICON_HEIGHT));
  ac_emblems_paint_flat (emblems, cr, emblem, (AcRect){ x, y + headroom, ICON_WIDTH, FRAME_HEIGHT },
                         ac_text_colour (widget));
  cairo_destroy (cr);
}

static void
ac_emblem_icon_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                        int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? ICON_WIDTH : ICON_HEIGHT;
}

static void
ac_emblem_icon_class_init (AcEmblemIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = ac_emblem_icon_snapshot;
  widget_class->measure = ac_emblem_icon_measure;
  gtk_widget_class_set_css_name (widget_class, "emblemicon");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  emblems = ac_emblems_new (AC_VECTORS);
}

static void
ac_emblem_icon_init (AcEmblemIcon *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ac_emblem_icon_new (AcEmblem emblem)
{
  AcEmblemIcon *self = g_object_new (AC_TYPE_EMBLEM_ICON, NULL);

  ac_emblem_icon_set (self, emblem);
  return GTK_WIDGET (self);
}

void
ac_emblem_icon_set (AcEmblemIcon *self, AcEmblem emblem)
{
  self->emblem = emblem;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
