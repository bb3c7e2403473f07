#include "crowd.h"

#include "app/panels/panel.h"
#include "app/window/window.h"
#include "model/overlay.h"
#include "office/files.h"
#include "rules/registry.h"
#include "workloads.h"

#include <math.h>

/* Counters and marks keep this far from the edges, so that they stay in view while the fitted map is panned. */
#define BORDER 1500

#define MARK_POINTS 8
#define MARK_STRIDE 300

GPtrArray *
read_sample_tiles (void)
{
  g_autoptr (FILE) stream = ac_office_sample_tiles (ac_systems_find (ac_systems, "asl", NULL));
  GPtrArray *tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  int width = 0;
  int height = 0;
  AcTileAddress at;

  if (!ac_tile_stream_read_header (stream, &width, &height, NULL))
    give_up ("the sample has no map.");
  for (GBytes *jpeg = NULL; ac_tile_stream_read_tile (stream, &at, &jpeg, NULL) && jpeg;)
    if (at.level == 0 && at.column < width / AC_TILE_SIZE && at.row < height / AC_TILE_SIZE)
      g_ptr_array_add (tiles, jpeg);
    else
      g_bytes_unref (jpeg);
  return tiles;
}

/* A patchwork, which costs as much to store and decode as a scan of that size and takes no time to make. */
static FILE *
make_pyramid (void)
{
  g_autoptr (GPtrArray) tiles = read_sample_tiles ();
  FILE *stream = tmpfile ();
  bool written = stream && ac_tile_stream_write_header (stream, CROWD_MAP_SIZE, CROWD_MAP_SIZE);

  for (int level = 0; level < ac_tile_level_count (CROWD_MAP_SIZE, CROWD_MAP_SIZE); level++)
    for (int side = (int) ceil (ldexp (CROWD_MAP_SIZE, -level) / AC_TILE_SIZE), i = 0; written && i < side * side; i++)
      {
        GBytes *jpeg = tiles->pdata[i % tiles->len];

        written = ac_tile_stream_write_tile (stream, (AcTileAddress){ level, i % side, i / side },
                                             g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg));
      }
  if (!written || !ac_tile_stream_write_end (stream) || fseek (stream, 0, SEEK_SET) != 0)
    give_up ("there is no room for the map.");
  return stream;
}

static int
anywhere (GRand *random)
{
  return g_rand_int_range (random, BORDER, CROWD_MAP_SIZE - BORDER);
}

static void
add_unit (GString *script, GRand *random, int number)
{
  static const char *const arms[] = { "infantry", "cavalry", "artillery" };
  int x = anywhere (random);

  g_string_append_printf (script, "unit.add name='%d Regt' side=%s symbol=%s strength=%d full_strength=100 at=%d,%d\n",
                          number, number % 2 ? "Blue" : "Red", arms[number % G_N_ELEMENTS (arms)], 20 + number % 81, x,
                          anywhere (random));
}

/* Every type of mark in turn. A line wanders round an arc, so that a closed one has an inside. */
static void
add_mark (GString *script, GRand *random, int number)
{
  const AcField *field = ac_record_field (&ac_mark_kind.record, "type");
  AcMarkType type = number % AC_N_MARK_TYPES;
  int x = anywhere (random);
  int y = anywhere (random);

  g_string_append_printf (script, "mark.add type=%s text='Mark %d' points='[", field->choices[type].name, number);
  for (int i = 0; i < (ac_mark_type_is_spot (type) ? 1 : MARK_POINTS); i++)
    {
      double radius = g_rand_double_range (random, 2, 3) * MARK_STRIDE;

      g_string_append_printf (script, "%s[%.0f,%.0f]", i ? "," : "", x + radius * cos (number + i * 0.5),
                              y + radius * sin (number + i * 0.5));
    }
  g_string_append (script, "]'\n");
}

static void
play (AcEngine *engine, GRand *random, int steps)
{
  g_autoptr (AcView) view = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GPtrArray) units = ac_world_list (view->world, &ac_unit_kind);
  g_autoptr (GString) script = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < steps; i++)
    {
      const AcUnit *unit = units->pdata[i % units->len];
      g_autofree char *id = ac_id_to_text (unit->entity.id);
      int x = unit->at.x + g_rand_int_range (random, -MARK_STRIDE, MARK_STRIDE);

      g_string_append_printf (script, "unit.move unit=%s to=%d,%d\n", id, x,
                              unit->at.y + g_rand_int_range (random, -MARK_STRIDE, MARK_STRIDE));
    }
  if (ac_engine_run_script (engine, script->str, &error) != steps)
    give_up ("%s", error->message);
}

AcEngine *
make_crowd (const char *name, Crowd crowd)
{
  g_autofree char *path = ac_office_free_path (g_get_home_dir (), name, AC_CAMPAIGN_SUFFIX);
  g_autoptr (GString) script = g_string_new ("side.add name=Blue\nside.add name=Red\n");
  g_autoptr (FILE) tiles = crowd.picture ? make_pyramid () : NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;

  if (crowd.picture)
    g_string_append (script, "map.calibrate from=0,0 to=10000,0 km=10\n");
  for (int i = 1; i <= crowd.units; i++)
    add_unit (script, random, i);
  for (int i = 0; i < crowd.marks; i++)
    add_mark (script, random, i);

  AcFounding founding = { name, "1", tiles, script->str };
  AcEngine *engine = ac_engine_create (path, ac_systems_find (ac_systems, "free", NULL), &founding, &error);
  if (!engine)
    give_up ("%s", error->message);
  play (engine, random, crowd.steps);
  return engine;
}

AcId
some_unit (const AcWorld *world)
{
  g_autoptr (GPtrArray) units = ac_world_list (world, &ac_unit_kind);

  return ((const AcEntity *) units->pdata[units->len / 2])->id;
}

static GtkWidget *
find_map (GtkWidget *widget)
{
  GtkWidget *map = AC_IS_MAP_VIEW (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !map;
       child = gtk_widget_get_next_sibling (child))
    map = find_map (child);
  return map;
}

MainWindow
open_main_window (AcEngine *engine)
{
  AcWindow *window = ac_window_new (GTK_APPLICATION (g_application_get_default ()));
  g_autoptr (GError) error = NULL;

  gtk_window_set_default_size (GTK_WINDOW (window), SCREEN_WIDTH, SCREEN_HEIGHT);
  if (!ac_window_show_campaign (window, engine, &error))
    give_up ("%s", error->message);

  GtkWidget *map = find_map (GTK_WIDGET (window));
  show_window_of (map);

  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  if (gdk_surface_get_width (surface) != SCREEN_WIDTH || gdk_surface_get_height (surface) != SCREEN_HEIGHT)
    give_up ("the main window is not %dx%d.", SCREEN_WIDTH, SCREEN_HEIGHT);
  return (MainWindow){ GTK_WINDOW (window), ac_panel_room (gtk_widget_get_ancestor (map, AC_TYPE_PANEL)),
                       AC_MAP_VIEW (map) };
}
