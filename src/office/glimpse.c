#include "office/glimpse.h"

#include "office/files.h"
#include "render/map/picture.h"

#include <math.h>

#define WIDTH 720
#define HEIGHT 520
#define SCALE 0.25

/* How much of a drawn map's width is shown. */
#define DRAWN_SHARE 0.57

static GBytes *
find_tile (gpointer system, const char *picture, AcTileAddress wanted)
{
  g_autoptr (FILE) tiles = ac_office_sample_tiles (system);
  AcTileAddress address;
  GBytes *jpeg = NULL;
  int side = 0;

  ac_tile_stream_read_header (tiles, &side, &side, NULL);
  while (ac_tile_stream_read_tile (tiles, &address, &jpeg, NULL) && jpeg
         && memcmp (&address, &wanted, sizeof wanted) != 0)
    g_bytes_unref (jpeg);
  return jpeg;
}

/* A sample with no picture has the map that its system draws for any new campaign. */
static cairo_surface_t *
glimpse_drawn_map (const AcSystem *system)
{
  g_autoptr (AcWorld) nothing = ac_world_new ();
  g_autoptr (AcWorld) world = ac_world_fork (nothing);

  ac_world_found (world, system, system->id);

  g_autoptr (AcView) view = ac_view_new (world, AC_REFEREE);
  g_autoptr (AcScene) scene = ac_system_scene (system, view, (AcSceneOptions){ 0 });
  double scale = WIDTH / (DRAWN_SHARE * ac_ground_extent (&scene->ground).x);
  AcRect sheet = ac_picture_sheet (&scene->ground, scale);
  AcRect window = { floor ((sheet.width - WIDTH) / 2), floor ((sheet.height - HEIGHT) / 2), WIDTH, HEIGHT };

  return scene->backdrop ? ac_backdrop_render (scene->backdrop, &scene->ground, scale, window)
                         : ac_picture_render (NULL, &scene->ground, scale, window);
}

cairo_surface_t *
ac_office_sample_glimpse (const AcSystem *system)
{
  g_autoptr (FILE) tiles = ac_office_sample_tiles (system);

  if (!tiles)
    return glimpse_drawn_map (system);

  g_autoptr (AcTileCache) cache = ac_tile_cache_new (find_tile, (gpointer) system, NULL);
  AcGround ground = { (char *) system->id, .metres_per_pixel = 1 };

  ac_tile_stream_read_header (tiles, &ground.width_px, &ground.height_px, NULL);

  double scale = ground.width_px * SCALE < WIDTH ? 2 * SCALE : SCALE;
  int left = (int) (ground.width_px * scale - WIDTH) / 2;
  int top = (int) (ground.height_px * scale - HEIGHT) / 2;
  return ac_picture_render (cache, &ground, scale, (AcRect){ left, top, WIDTH, HEIGHT });
}
