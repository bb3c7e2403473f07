/* A grid is fitted like a sheet of rubber on a pin: the pinned cell moves it, and any other cell pulls it about that.
 */
#include "app/marks/grid-task.h"

#include "app/forms/form.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/marks/mark-pictures.h"
#include "rules/core/marks.h"

#include <math.h>

#define PIN_REACH 12
#define MOST_NUMBER 9999

typedef enum
{
  PULL_SIZE,
  PULL_TURN,
  PULL_STRETCH
} Pull;

typedef struct
{
  AcInstrument instrument;
  AcRoom *room;
  AcGridArgs grid;
  Pull pull;
  GtkWidget *figures, *numbers;
  bool numbered; /* Until the referee has numbered it, it is counted from the map's corner. */

  bool holding;
  AcGridArgs before;
  AcCell held;
  AcVec grip; /* From the pointer to that cell's middle. */
  guint redraw;
} Fitting;

static double
rounded (double number, double parts)
{
  return round (number * parts) / parts + 0.0;
}

static GtkWidget *
form_new (Fitting *self, const char *const *fields)
{
  GtkWidget *form = ac_form_new (&ac_grid_set.args, &self->grid, (AcFormOptions){ fields });

  g_signal_connect_object (form, "changed", G_CALLBACK (ac_room_repaint), self->room, G_CONNECT_SWAPPED);
  return form;
}

static void
note_numbered (Fitting *self)
{
  self->numbered = true;
}

static void
show_figures (Fitting *self)
{
  adw_bin_set_child (ADW_BIN (self->figures), form_new (self, AC_FIELDS ("size", "rotation", "stretch")));
  adw_bin_set_child (ADW_BIN (self->numbers), form_new (self, AC_FIELDS ("column", "row")));
  g_signal_connect_swapped (adw_bin_get_child (ADW_BIN (self->numbers)), "changed", G_CALLBACK (note_numbered), self);
}

static gboolean
redraw (gpointer data)
{
  Fitting *self = data;

  self->redraw = 0;
  ac_room_repaint (self->room);
  return G_SOURCE_REMOVE;
}

/* One event may hold many motions, and the scene need be built only for the last. */
static void
redraw_soon (Fitting *self)
{
  if (!self->redraw)
    self->redraw = g_idle_add_full (G_PRIORITY_HIGH_IDLE, redraw, self, NULL);
}

static bool
press (AcInstrument *instrument, AcTouch touch)
{
  Fitting *self = (Fitting *) instrument;

  if (!self->grid.shape)
    return false;

  AcLattice lattice = ac_grid_args_lattice (&self->grid);
  bool on_pin =
      ac_vec_distance (touch.metres, lattice.origin) * ac_map_view_viewport (instrument->view)->scale < PIN_REACH;
  self->holding = true;
  self->before = self->grid;
  self->held = on_pin ? (AcCell){ 0, 0 } : ac_lattice_cell (&lattice, touch.metres);

  AcVec middle = ac_lattice_centre (&lattice, self->held);
  self->grip = (AcVec){ middle.x - touch.metres.x, middle.y - touch.metres.y };
  return true;
}

/* From the pin, along the grid's own width and height. */
static AcVec
from_pin (const AcGridArgs *grid, AcVec metres)
{
  AcVec way = { metres.x - grid->origin.x, metres.y - grid->origin.y };
  double angle = grid->rotation * G_PI / 180;

  return (AcVec){ way.x * cos (angle) + way.y * sin (angle), way.y * cos (angle) - way.x * sin (angle) };
}

static void
pull_to (Fitting *self, AcVec metres)
{
  const AcGridArgs *before = &self->before;
  AcLattice lattice = ac_grid_args_lattice (before);
  AcVec from = from_pin (before, ac_lattice_centre (&lattice, self->held)), to = from_pin (before, metres);
  double along = (from.x * to.x + from.y * to.y) / (from.x * from.x + from.y * from.y);
  AcVec growth = { along, along };

  if (self->pull == PULL_TURN)
    {
      double degrees = (atan2 (to.y, to.x) - atan2 (from.y, from.x)) * 180 / G_PI;

      growth.x = growth.y = hypot (to.x, to.y) / hypot (from.x, from.y);
      self->grid.rotation = rounded (remainder (before->rotation + degrees, 360), 1000);
    }
  else if (self->pull == PULL_STRETCH)
    growth = (AcVec){ fabs (from.x) > before->size / 4 ? to.x / from.x : 1,
                      fabs (from.y) > before->size * before->stretch / 4 ? to.y / from.y : 1 };
  growth = (AcVec){ fmax (growth.x, 0.05), fmax (growth.y, 0.05) };
  self->grid.size = CLAMP (rounded (before->size * growth.x, before->size < 100 ? 1000 : 100), AC_LEAST_CELL_METRES,
                           AC_MOST_CELL_METRES);
  self->grid.stretch =
      CLAMP (rounded (before->stretch * growth.y / growth.x, 10000), 1 / AC_MOST_CELL_STRETCH, AC_MOST_CELL_STRETCH);
}

static void
drag (AcInstrument *instrument, AcTouch touch)
{
  Fitting *self = (Fitting *) instrument;
  AcVec middle = { touch.metres.x + self->grip.x, touch.metres.y + self->grip.y };

  if (!touch.dragged)
    return;
  if (self->held.across == 0 && self->held.down == 0)
    self->grid.origin = ac_vec_round (middle);
  else
    pull_to (self, middle);
  redraw_soon (self);
}

/* Twice, since a hex's row hangs on its column, or its column on its row. */
static void
count_from_corner (Fitting *self)
{
  AcGridArgs *grid = &self->grid;
  double bottom = ac_ground_extent (&ac_current_map (ac_room_world (self->room))->ground).y;
  AcVec corner = { grid->size / 2, grid->upward ? bottom - grid->size / 2 : grid->size / 2 };

  for (int pass = 0; pass < 2 && !self->numbered; pass++)
    {
      AcLattice lattice = ac_grid_args_lattice (grid);
      AcCell first = ac_lattice_numbers (&lattice, ac_lattice_cell (&lattice, corner));

      grid->column = CLAMP (grid->column + 1 - first.across, -MOST_NUMBER, MOST_NUMBER);
      grid->row = CLAMP (grid->row + 1 - first.down, -MOST_NUMBER, MOST_NUMBER);
    }
}

/* The cell that is pinned keeps its number. */
static void
pin (Fitting *self, AcVec metres)
{
  AcLattice lattice = ac_grid_args_lattice (&self->grid);
  AcCell numbers = ac_lattice_numbers (&lattice, ac_lattice_cell (&lattice, metres));

  self->grid.origin = ac_vec_round (metres);
  self->grid.column = CLAMP (numbers.across, -MOST_NUMBER, MOST_NUMBER);
  self->grid.row = CLAMP (numbers.down, -MOST_NUMBER, MOST_NUMBER);
}

static void
release (AcInstrument *instrument, AcTouch touch)
{
  Fitting *self = (Fitting *) instrument;

  self->holding = false;
  if (!touch.dragged)
    pin (self, touch.metres);
  count_from_corner (self);
  show_figures (self);
  redraw_soon (self);
}

static bool
on_key (AcInstrument *instrument, guint key, GdkModifierType state)
{
  Fitting *self = (Fitting *) instrument;

  if (key != GDK_KEY_space || self->holding || !self->grid.shape)
    return false;
  release (instrument, (AcTouch){ ac_map_view_aim (instrument->view) });
  return true;
}

static bool
reset (AcInstrument *instrument)
{
  Fitting *self = (Fitting *) instrument;

  if (!self->holding)
    return false;
  self->holding = false;
  self->grid = self->before;
  redraw_soon (self);
  return true;
}

static void
paint_cell (AcMapView *view, cairo_t *cr, const AcLattice *lattice, AcCell cell, double tint)
{
  const AcViewport *viewport = ac_map_view_viewport (view);
  AcRect near = ac_rect_grow (ac_viewport_window (viewport), 8000);
  AcVec corners[AC_MAX_CORNERS];
  int count = ac_lattice_corners (lattice, cell, corners);

  for (int i = 0; i < count; i++)
    cairo_line_to (cr, CLAMP (corners[i].x * viewport->scale, near.x, near.x + near.width),
                   CLAMP (corners[i].y * viewport->scale, near.y, near.y + near.height));
  cairo_close_path (cr);
  ac_brush_colour (cr, AC_MAP_ACCENT, tint);
  cairo_fill_preserve (cr);
  ac_brush_colour (cr, AC_MAP_ACCENT, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
paint (AcInstrument *instrument, cairo_t *cr)
{
  Fitting *self = (Fitting *) instrument;

  if (!self->grid.shape)
    return;

  AcLattice lattice = ac_grid_args_lattice (&self->grid);
  paint_cell (instrument->view, cr, &lattice,
              self->holding ? self->held : ac_lattice_cell (&lattice, ac_map_view_aim (instrument->view)), 0.06);
  paint_cell (instrument->view, cr, &lattice, (AcCell){ 0, 0 }, 0.2);
  ac_paint_handle (instrument->view, cr,
                   ac_plane_point (self->grid.origin, ac_map_view_viewport (instrument->view)->scale),
                   AC_HANDLE_CHOSEN);
}

/* Its lines show while it is fitted, even if they are to be left to the printed map. */
static void
sketch (gpointer data, AcScene *scene)
{
  const Fitting *self = data;

  scene->lattice = self->grid.shape ? ac_grid_args_lattice (&self->grid) : (AcLattice){ AC_CELLS_NONE };
  scene->lattice.lines = true;
  scene->ground.grid &= !self->grid.shape;
}

static bool
lay (gpointer data, GError **error)
{
  Fitting *self = data;

  return ac_room_run (self->room, &ac_grid_set, &self->grid, error);
}

static void
remove_grid (Fitting *self)
{
  g_autoptr (JsonObject) args = json_object_new ();

  if (ac_room_try (self->room, &ac_grid_remove, args))
    ac_room_notice (self->room, _ ("Took the grid off the map"), true);
}

static void
on_pull (gpointer data, gint64 pull)
{
  ((Fitting *) data)->pull = (Pull) pull;
}

static void
free_fitting (gpointer data)
{
  g_clear_handle_id (&((Fitting *) data)->redraw, g_source_remove);
  g_free (data);
}

static void
add_heading (GtkWidget *form, const char *heading)
{
  gtk_widget_set_margin_top (ac_append (form, ac_label (heading, "heading")), 6);
}

void
ac_begin_fitting_grid (AcRoom *room)
{
  static const AcInstrumentClass klass = { press, drag, release, .key = on_key, .reset = reset, .paint = paint };
  const AcWorld *world = ac_room_world (room);
  Fitting *self = g_memdup2 (&(Fitting){ { &klass }, room }, sizeof (Fitting));
  GtkWidget *form = ac_column (8, NULL);

  g_object_set_data_full (G_OBJECT (form), "task", self, free_fitting);
  ac_record_init (&ac_grid_set.args, &self->grid);
  ac_grid_set.suggest (world, &self->grid);
  ac_append (form, ac_label (_ ("Grid"), "title-4"));
  ac_append (form, form_new (self, AC_FIELDS ("shape")));
  ac_append (form, ac_label (_ ("Click the middle of one cell to pin it. Drag a near cell into place, and then a far "
                                "one. Dragging changes:"),
                             "dim-label"));

  GtkWidget *pulls = ac_append (form, ac_toggles_new (on_pull, self));
  ac_toggles_add (pulls, PULL_SIZE, _ ("Size"));
  ac_toggles_add (pulls, PULL_TURN, _ ("Angle Too"));
  ac_toggles_add (pulls, PULL_STRETCH, _ ("Shape"));
  ac_toggles_set (pulls, PULL_SIZE);
  self->figures = ac_append (form, adw_bin_new ());
  add_heading (form, _ ("Snapping"));
  ac_append (form, form_new (self, AC_FIELDS ("snap_counters", "snap_marks")));
  add_heading (form, _ ("Numbers"));
  ac_append (form, form_new (self, AC_FIELDS ("numbering", "stagger", "upward")));
  self->numbers = ac_append (form, adw_bin_new ());
  self->numbered = ac_map_grid (world, ac_campaign (world)->entity.map) != NULL;
  show_figures (self);
  add_heading (form, _ ("Look"));
  ac_append (form, form_new (self, AC_FIELDS ("lines", "numbers", "colour")));
  if (self->numbered)
    ac_append (form, ac_button (_ ("Remove the Grid"), NULL, G_CALLBACK (remove_grid), self));
  ac_room_begin_task (room, (AcTask){ form, _ ("Click to pin a cell, and drag any other to fit"), _ ("Lay the Grid"),
                                      lay, .sketch = sketch, .data = self, .instrument = &self->instrument });
}
