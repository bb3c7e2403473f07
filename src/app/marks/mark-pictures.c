#include "app/marks/mark-pictures.h"

#include "app/map/text-colour.h"
#include "render/map/figure-painter.h"
#include "render/map/scene-painter.h"
#include "view/mark-scene.h"

#define ICON_WIDTH 30
#define ICON_HEIGHT 22
#define ICON_ZOOM 0.56

void
ac_paint_draft_mark (AcMapView *view, cairo_t *cr, const AcMark *mark, GArray *points)
{
  const AcPaintbox *paintbox = ac_map_view_paintbox (view);
  g_autoptr (AcScene) scene = ac_scene_new (&ac_map_view_scene (view)->ground);
  AcMark draft = *mark;

  if (points->len == 0)
    return;
  draft.points = points;
  scene->ground.grid = false;
  ac_scene_add_mark (scene, &draft, NULL);

  g_autoptr (AcLayout) layout = ac_layout_new (scene, ac_map_view_viewport (view)->scale, paintbox->lettering, NULL);
  ac_paint_layout (cr, paintbox, layout, ac_viewport_window (ac_map_view_viewport (view)));
}

void
ac_paint_handle (AcMapView *view, cairo_t *cr, AcVec at, AcHandleLook look)
{
  if (!ac_rect_contains (ac_rect_grow (ac_viewport_window (ac_map_view_viewport (view)), 8), at))
    return;
  ac_brush_circle (cr, at, look == AC_HANDLE_SPARE ? 3.5 : look == AC_HANDLE_CHOSEN ? 6.5 : 5);
  ac_brush_colour (cr, look == AC_HANDLE_POINT ? AC_MAP_WHITE : AC_MAP_ACCENT, 1);
  cairo_fill_preserve (cr);
  ac_brush_colour (cr, look == AC_HANDLE_POINT ? AC_MAP_ACCENT : AC_MAP_WHITE, 1);
  cairo_set_line_width (cr, look == AC_HANDLE_SPARE ? 1.2 : 2);
  cairo_stroke (cr);
}

/* About the icon's middle, before it is shrunk. */
static AcFigure
icon_figure (const AcShape *shape)
{
  static const AcVec level[] = { { -23, 3 }, { 23, 3 } }, slanting[] = { { -20, 12 }, { 20, -12 } };
  static const AcVec wavy[] = { { -22, 10 }, { -14, -5 }, { -6, -8 }, { 5, 7 }, { 13, 7 }, { 22, -9 } };
  static const AcVec box[] = { { -19, -12 }, { 19, -12 }, { 19, 12 }, { -19, 12 } };
  static const AcVec oval[] = { { -21, 0 }, { -11, -12 }, { 11, -12 }, { 21, 0 }, { 11, 12 }, { -11, 12 } };
  static const AcVec across[] = { { -25, 0 }, { 25, 0 } }, upright[] = { { 0, -19 }, { 0, 19 } };

  switch (shape->style.type)
    {
    case AC_MARK_FREEHAND:
      return ac_figure_make (shape, wavy, G_N_ELEMENTS (wavy), 1);
    case AC_MARK_LINE:
      return ac_figure_make (shape, slanting, 2, 1);
    case AC_MARK_OBJECTIVE:
      return ac_figure_make (shape, oval, G_N_ELEMENTS (oval), 1);
    case AC_MARK_AREA:
    case AC_MARK_MINEFIELD:
      return ac_figure_make (shape, box, G_N_ELEMENTS (box), 1);
    case AC_MARK_FRONT:
    case AC_MARK_ENTRENCHMENT:
      return ac_figure_make (shape, level, 2, 1);
    case AC_MARK_POINT:
      return ac_figure_make (shape, &(AcVec){ 0, 0 }, 1, 1);
    case AC_MARK_PHASE_LINE:
      return ac_figure_make (shape, upright, 2, 1);
    default:
      return ac_figure_make (shape, across, 2, 1);
    }
}

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  AcShape shape = { .kind = AC_SHAPE_MARK,
                    .style = *(AcMarkStyle *) style,
                    .colour = ac_text_colour (GTK_WIDGET (area)) };
  g_auto (AcFigure) figure = icon_figure (&shape);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, ICON_ZOOM, ICON_ZOOM);
  ac_figure_paint (&figure, cr, figure.bounds, false);
}

GtkWidget *
ac_mark_icon_new (AcMarkStyle style)
{
  if (style.type == AC_MARK_TEXT)
    return g_object_new (GTK_TYPE_IMAGE, "icon-name", "ac-text-symbolic", "width-request", ICON_WIDTH, NULL);

  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_WIDTH, "content-height", ICON_HEIGHT,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, g_memdup2 (&style, sizeof style), g_free);
  return icon;
}
