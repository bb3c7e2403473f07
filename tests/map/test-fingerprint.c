/* A tile keeps its fingerprint only if it would keep its pixels, and most tiles do. */
#include "base/array.h"
#include "fixtures.h"
#include "render/map/fingerprint.h"
#include "render/map/scene-painter.h"

/* Small, so that an edge passes close to everything. */
#define TILE 40
#define TILES_A_SIDE 12
#define SCALE 0.1

typedef enum
{
  NOTHING,
  MOVE,
  SELECT,
  WEAKEN,
  RENAME,
  SYMBOL,
  PERIOD,
  FADE,
  CHIT,
  RECOLOUR_UNDER,
  RESHAPE,
  DASH,
  RELABEL,
  MOVE_REPORT,
  N_CHANGES
} Change;

static AcScene *
make_scene (Change change)
{
  AcScene *scene = fixture_scene ();
  AcPoint course[] = { { 3000, 3600 }, { 4000, change == RESHAPE ? 3700 : 3600 } };

  fixture_counter (scene, 3000, 1000, "Under")->emblem.colour = change == RECOLOUR_UNDER ? 0x00aa00 : 0xaa0000;
  fixture_counter (scene, 3000, 1000, "Over");

  AcCounter *counter = fixture_counter (scene, change == MOVE ? 1400 : 1300, 1300,
                                        change == RENAME ? "Second Foot Guards" : "Second Foot Guard");
  counter->selected = change == SELECT;
  counter->strength_percent = change == WEAKEN ? 30 : 90;
  counter->emblem.symbol = change == SYMBOL ? "cavalry" : "infantry";
  counter->emblem.period = change == PERIOD;
  counter->faded_percent = change == FADE ? 50 : 0;
  if (change == CHIT)
    counter->chits = g_array_append_vals (ac_array_new (sizeof (AcChit), NULL), &(AcChit){ 0xaa0000, "PIN" }, 1);

  /* It stands aside from the counter that it overlaps, with a line to its place. */
  fixture_counter (scene, 2900, 2500, "Picket");
  fixture_counter (scene, 2530, change == MOVE_REPORT ? 2600 : 2700, NULL)->emblem.reported = true;

  ac_scene_add_shape (scene, AC_SHAPE_MARK, 0x0000aa, course, 2)->style =
      (AcMarkStyle){ AC_MARK_FREEHAND, .dashed = change == DASH };
  ac_scene_add_label (scene, AC_LABEL_NOTE, 0, (AcPoint){ 1000, 3500 }, change == RELABEL ? "Ford" : "Fort");
  return scene;
}

static GBytes *
paint (const AcPaintbox *paintbox, const AcLayout *layout, AcRect tile)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE, TILE);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -tile.x, -tile.y);
  ac_paint_layout (cr, paintbox, layout, tile);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (image), (gsize) TILE * TILE * 4);
  cairo_surface_destroy (image);
  return pixels;
}

static guint64
fingerprint (const AcLayout *layout, AcRect tile)
{
  guint64 hash = 0;

  g_assert_true (ac_layout_fingerprint (layout, tile, &hash));
  return hash;
}

static void
check_change (const AcPaintbox *paintbox, const AcLayout *before, Change change)
{
  g_autoptr (AcScene) scene = make_scene (change);
  g_autoptr (AcLayout) after = ac_layout_new (scene, SCALE, paintbox->lettering, NULL);
  int repainted = 0;
  int altered = 0;

  for (int row = 0; row < TILES_A_SIDE; row++)
    for (int column = 0; column < TILES_A_SIDE; column++)
      {
        AcRect tile = { (double) column * TILE, (double) row * TILE, TILE, TILE };
        g_autoptr (GBytes) old = paint (paintbox, before, tile);
        g_autoptr (GBytes) new = paint (paintbox, after, tile);
        bool kept = fingerprint (before, tile) == fingerprint (after, tile);

        g_assert_true (!kept || g_bytes_equal (old, new));
        repainted += !kept;
        altered += !g_bytes_equal (old, new);
      }
  g_assert_cmpint (altered > 0, ==, change != NOTHING);
  g_assert_cmpint (repainted, <=, change == NOTHING ? 0 : TILES_A_SIDE * TILES_A_SIDE / 3);
}

static void
test_follows_pixels (void)
{
  AcPaintbox paintbox = ac_paintbox_make (1);
  g_autoptr (AcScene) scene = make_scene (NOTHING);
  g_autoptr (AcLayout) before = ac_layout_new (scene, SCALE, paintbox.lettering, NULL);

  for (Change change = NOTHING; change < N_CHANGES; change++)
    check_change (&paintbox, before, change);
  ac_paintbox_clear (&paintbox);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fingerprint/follows-pixels", test_follows_pixels);
  return g_test_run ();
}
