#include "app/map/map-view-private.h"
#include "base/array.h"
#include "base/language.h"

#define MIN_SIZE 200

G_DEFINE_FINAL_TYPE (AcMapView, ac_map_view, GTK_TYPE_WIDGET)

static void
repaint (gpointer data)
{
  AcMapView *self = data;

  g_clear_pointer (&self->map_node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* For after a change to the viewport, with the scale that it had before. */
static void
viewport_moved (AcMapView *self, double old_scale)
{
  if (self->viewport.scale != old_scale)
    g_clear_pointer (&self->fan, ac_fan_free);
  repaint (self);
}

AcVec
ac_map_view_middle (AcMapView *self)
{
  return (AcVec){ self->viewport.size.x / 2, self->viewport.size.y / 2 };
}

AcVec
ac_map_view_pointer (AcMapView *self)
{
  return self->pointer_inside ? self->pointer : ac_map_view_middle (self);
}

const AcLayout *
ac_map_view_layout (AcMapView *self)
{
  return ac_canvas_layout (self->canvas, self->viewport.scale);
}

const AcCounter *
ac_map_view_find_counter (AcMapView *self, AcId id)
{
  AC_EACH (AcCounter, counter, self->scene->counters)
    if (id != AC_NO_ID && counter->id == id)
      return counter;
  if (id == AC_NO_ID || self->scene->formations->len == 0)
    return NULL;
  AC_EACH (AcFold, fold, ac_map_view_layout (self)->folds)
    if (fold->counter.id == id)
      return &fold->counter;
  return NULL;
}

const AcCounter *
ac_map_view_selected_counter (AcMapView *self)
{
  AC_EACH (AcCounter, counter, self->scene->counters)
    if (counter->selected && ac_point_is_set (counter->at))
      return counter;
  return NULL;
}

const AcCounter *
ac_map_view_counter_at (AcMapView *self, AcVec position, AcVec *centre)
{
  AcVec point = ac_viewport_to_plane (&self->viewport, position);

  if (self->fan && ac_rect_contains (self->fan->card, point))
    return ac_fan_member_at (self->fan, point, centre);

  const AcStack *stack = ac_layout_stack_at (ac_map_view_layout (self), point);
  if (!stack)
    return NULL;
  *centre = stack->centre;
  return stack->top;
}

static const char *
cursor_name (AcMapView *self)
{
  AcVec centre;

  if (!self->scene)
    return NULL;
  if (self->middle_panning || self->gesture.kind == AC_GESTURE_PAN || self->gesture.kind == AC_GESTURE_CARRY)
    return "grabbing";
  if (self->tool == AC_TOOL_TEXT)
    return "text";
  if (self->tool == AC_TOOL_ERASER)
    return "cell";
  if (self->tool != AC_TOOL_SELECT)
    return "crosshair";

  AcInstrument *instrument = self->pointer_inside ? self->instrument : NULL;
  const char *wanted =
      instrument && instrument->klass->cursor ? instrument->klass->cursor (instrument, ac_map_view_aim (self)) : NULL;
  if (wanted)
    return wanted;

  const AcCounter *counter = self->pointer_inside ? ac_map_view_counter_at (self, self->pointer, &centre) : NULL;
  if (!counter)
    return NULL;
  return counter->movable ? "grab" : "pointer";
}

void
ac_map_view_refresh (AcMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkCursor *cursor = gtk_widget_get_cursor (widget);
  const char *name = cursor_name (self);

  if (g_strcmp0 (name, cursor ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
  gtk_widget_queue_draw (widget);
}

/* Pale text means a dark style, whichever library or theme chose it. */
static bool
has_dark_style (GtkWidget *widget)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &text);
  return text.red + text.green + text.blue > 1.5;
}

/* The desktop's large text, up to double: beyond that, names would bury the map. */
static double
text_scale (GtkWidget *widget)
{
  double dpi = pango_cairo_context_get_resolution (gtk_widget_get_pango_context (widget));

  return CLAMP (dpi / 96, 1, 2);
}

/* One cairo node, because GTK's cairo renderer would convert a texture again on every frame. */
static GskRenderNode *
make_map_node (AcMapView *self, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  AcRect window = ac_viewport_window (&self->viewport);

  cairo_translate (cr, -window.x, -window.y);
  ac_canvas_paint (self->canvas, cr, self->viewport.scale, window);
  ac_map_overlay_paint_margins (self, cr);
  cairo_destroy (cr);
  return node;
}

static void
ac_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AcMapView *self = AC_MAP_VIEW (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) self->viewport.size.x, (float) self->viewport.size.y);

  if (!self->scene)
    return;
  if (ac_canvas_set_style (self->canvas, gtk_widget_get_scale_factor (widget), text_scale (widget),
                           has_dark_style (widget)))
    g_clear_pointer (&self->map_node, gsk_render_node_unref);
  if (!self->map_node)
    self->map_node = make_map_node (self, &bounds);
  gtk_snapshot_append_node (snapshot, self->map_node);
  ac_map_overlay_snapshot (self, snapshot);
}

static void
ac_map_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                     int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = 3 * MIN_SIZE;
}

static void
ac_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AcMapView *self = AC_MAP_VIEW (widget);
  double old_scale = self->viewport.scale;

  if (width != self->viewport.size.x || height != self->viewport.size.y)
    {
      ac_viewport_resize (&self->viewport, (AcVec){ width, height });
      viewport_moved (self, old_scale);
    }

  /* GTK leaves it to a popover's parent to place it. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static void
ac_map_view_dispose (GObject *object)
{
  GtkWidget *child;

  ac_map_beacon_hide (AC_MAP_VIEW (object));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))))
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (ac_map_view_parent_class)->dispose (object);
}

static void
ac_map_view_finalize (GObject *object)
{
  AcMapView *self = AC_MAP_VIEW (object);

  g_clear_pointer (&self->map_node, gsk_render_node_unref);
  g_clear_pointer (&self->fan, ac_fan_free);
  g_clear_pointer (&self->scene, ac_scene_unref);
  ac_canvas_free (self->canvas);
  g_array_unref (self->glides);
  g_array_unref (self->gesture.marks);
  G_OBJECT_CLASS (ac_map_view_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters, GType *parameters)
{
  g_signal_newv (name, AC_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE, n_parameters,
                 parameters);
}

static void
ac_map_view_class_init (AcMapViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ac_map_view_dispose;
  object_class->finalize = ac_map_view_finalize;
  widget_class->snapshot = ac_map_view_snapshot;
  widget_class->measure = ac_map_view_measure;
  widget_class->size_allocate = ac_map_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "mapview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  add_signal ("counter-selected", 1, (GType[]){ G_TYPE_INT64 });
  add_signal ("counter-activated", 1, (GType[]){ G_TYPE_INT64 });
  add_signal ("counter-lifted", 1, (GType[]){ G_TYPE_INT64 });
  add_signal ("aimed", 2, (GType[]){ G_TYPE_DOUBLE, G_TYPE_DOUBLE });
  add_signal ("counter-moved", 3, (GType[]){ G_TYPE_INT64, G_TYPE_DOUBLE, G_TYPE_DOUBLE });
  add_signal ("counters-selected", 2, (GType[]){ G_TYPE_ARRAY, G_TYPE_BOOLEAN });
  add_signal ("counters-moved", 3, (GType[]){ G_TYPE_ARRAY, G_TYPE_DOUBLE, G_TYPE_DOUBLE });
  add_signal ("context-menu", 3, (GType[]){ G_TYPE_INT64, G_TYPE_DOUBLE, G_TYPE_DOUBLE });
  add_signal ("mark-erased", 1, (GType[]){ G_TYPE_INT64 });
  add_signal ("point-picked", 2, (GType[]){ G_TYPE_DOUBLE, G_TYPE_DOUBLE });
  add_signal ("cancelled", 0, NULL);
}

static void
ac_map_view_init (AcMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->canvas = ac_canvas_new (repaint, self);
  self->viewport = ac_viewport_make ();
  self->gesture.marks = ac_array_new (sizeof (AcId), NULL);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"), -1);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (repaint), NULL);
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-xft-dpi", G_CALLBACK (repaint), self,
                           G_CONNECT_SWAPPED);
  ac_map_gestures_attach (self);
  ac_map_group_attach (self);
  ac_map_motion_attach (self);
  ac_map_navigation_attach (self);
}

void
ac_map_view_set_tiles (AcMapView *self, AcTileCache *tiles)
{
  ac_canvas_set_tiles (self->canvas, tiles);
  repaint (self);
}

void
ac_map_view_set_scene (AcMapView *self, AcScene *scene)
{
  ac_map_view_show (self, scene, ac_glides_new ());
}

void
ac_map_view_show (AcMapView *self, AcScene *scene, GArray *glides)
{
  g_autoptr (AcScene) still = glides->len > 0 ? ac_glides_leave_out (glides, scene) : NULL;
  bool new_ground = ac_canvas_set_scene (self->canvas, still ? still : scene);

  g_array_unref (self->glides);
  self->glides = glides;

  /* It may be the same scene again. */
  g_autoptr (AcScene) old = self->scene;
  self->scene = scene ? ac_scene_ref (scene) : NULL;
  if (self->fan && (new_ground || !ac_fan_follow (self->fan, scene)))
    g_clear_pointer (&self->fan, ac_fan_free);

  /* A nudge was for the old selection, and a beacon may ring what the new scene hides. */
  ac_map_group_abandon (self);
  ac_map_beacon_hide (self);

  if (new_ground)
    ac_map_view_reset_instrument (self);

  const AcCounter *held = scene ? ac_map_view_find_counter (self, self->gesture.counter) : NULL;
  if (new_ground || (self->gesture.counter != AC_NO_ID && !held)
      || (self->gesture.kind == AC_GESTURE_CARRY && !(held && held->movable)))
    ac_map_gestures_abandon (self);

  if (scene)
    ac_viewport_set_scene (&self->viewport, scene);
  if (new_ground)
    ac_viewport_fit (&self->viewport);
  repaint (self);
  ac_map_view_refresh (self);
}

void
ac_map_view_set_tool (AcMapView *self, AcTool tool)
{
  if (tool == self->tool)
    return;
  ac_map_gestures_abandon (self);
  g_clear_pointer (&self->fan, ac_fan_free);
  self->tool = tool;
  if (tool == AC_TOOL_SELECT)
    ac_map_crosshair_hide (self);
  ac_map_view_refresh (self);
}

void
ac_map_view_zoom_about (AcMapView *self, double factor, AcVec about)
{
  double old_scale = self->viewport.scale;

  ac_viewport_zoom (&self->viewport, factor, about);
  viewport_moved (self, old_scale);
}

void
ac_map_view_zoom_by (AcMapView *self, double factor)
{
  ac_map_view_zoom_about (self, factor, ac_map_view_middle (self));
}

void
ac_map_view_zoom_to_fit (AcMapView *self)
{
  double old_scale = self->viewport.scale;

  ac_viewport_fit (&self->viewport);
  viewport_moved (self, old_scale);
}

void
ac_map_view_pan_by (AcMapView *self, double dx, double dy)
{
  ac_viewport_pan (&self->viewport, (AcVec){ dx, dy });
  repaint (self);
}

void
ac_map_view_reveal (AcMapView *self, AcPoint point)
{
  if (!ac_point_is_set (point))
    return;
  ac_viewport_reveal (&self->viewport, ac_vec (point));
  repaint (self);
}

AcRect
ac_map_view_area (AcMapView *self)
{
  return ac_rect_scale (ac_viewport_window (&self->viewport), 1 / self->viewport.scale);
}

AcVec
ac_map_view_locate (AcMapView *self, AcPoint point)
{
  return ac_viewport_to_widget (&self->viewport, ac_vec (point));
}
