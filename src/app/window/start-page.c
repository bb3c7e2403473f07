/* Samples, New Campaign, Open, and recent files. */
#include "app/forms/widgets.h"
#include "app/window/recent.h"
#include "app/window/window.h"
#include "office/files.h"
#include "office/glimpse.h"
#include "rules/registry.h"

#define MAX_RECENT 6
#define GLIMPSE_HEIGHT 110
#define SAMPLES_ABREAST 3

G_DECLARE_FINAL_TYPE (AcStartPage, ac_start_page, AC, START_PAGE, AdwBin)

struct _AcStartPage
{
  AdwBin parent;
  GtkWidget *samples, *recent_group, *recent;
};

G_DEFINE_FINAL_TYPE (AcStartPage, ac_start_page, ADW_TYPE_BIN)

static void
draw_glimpse (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer surface)
{
  double picture_width = cairo_image_surface_get_width (surface);
  double picture_height = cairo_image_surface_get_height (surface);
  double scale = MAX (width / picture_width, height / picture_height);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, (width / scale - picture_width) / 2, (height / scale - picture_height) / 2);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
}

static void
add_sample (AcStartPage *self, const AcSystem *system, int place)
{
  GtkWidget *box = ac_column (0, NULL);
  GtkWidget *picture = ac_append (box, gtk_drawing_area_new ());
  GtkWidget *words = ac_append (box, ac_column (4, "sample-words"));
  GtkWidget *button = ac_named (
      ac_styled (g_object_new (GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, NULL), "card sample"),
      _ (system->sample_title));

  gtk_grid_attach (GTK_GRID (self->samples), button, place % SAMPLES_ABREAST, place / SAMPLES_ABREAST, 1, 1);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (picture), GLIMPSE_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_glimpse, ac_office_sample_glimpse (system),
                                  (GDestroyNotify) cairo_surface_destroy);
  ac_append (words, ac_label (_ (system->sample_title), "heading"));
  ac_append (words, ac_label (_ (system->sample_summary), "caption dim-label"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", system->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "campaign.open-sample");
}

static bool
add_recent (AcStartPage *self, GtkRecentInfo *info)
{
  g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (info), NULL, NULL);

  if (!path)
    return false;

  g_autofree char *shown = g_filename_display_name (path);
  GtkWidget *row = ac_action_row (gtk_recent_info_get_display_name (info), shown);

  g_object_set (row, "activatable", TRUE, "subtitle-lines", 1, "icon-name",
                gtk_recent_info_has_group (info, AC_RECENT_DESKS) ? "avatar-default-symbolic" : "ac-map-symbolic",
                "action-target", g_variant_new_bytestring (path), "action-name", "campaign.open-path", NULL);
  gtk_list_box_append (GTK_LIST_BOX (self->recent), row);
  return true;
}

GtkWidget *
ac_start_page_new (void)
{
  AcStartPage *self = g_object_new (ac_start_page_get_type (), NULL);
  GList *items = ac_recent_campaigns ();
  int shown = 0;

  for (int i = 0; ac_systems[i]; i++)
    add_sample (self, ac_systems[i], i);
  for (GList *item = items; item && shown < MAX_RECENT; item = item->next)
    shown += add_recent (self, item->data);
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  gtk_widget_set_visible (self->recent_group, shown > 0);
  return GTK_WIDGET (self);
}

static void
ac_start_page_class_init (AcStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AcStartPage, samples);
  gtk_widget_class_bind_template_child (widget_class, AcStartPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, AcStartPage, recent);
}

static void
ac_start_page_init (AcStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
