/* Other people's files, which are not part of the project: they are looked for in $ACETATE_SHARED/files/maps. */
#include "harness.h"

typedef struct
{
  const char *name;
  int width, height;
} RealMap;

static const RealMap maps[] = {
  { "gettysburg-cope-topo.jpg", 1500, 2500 },
  { "gettysburg-campaign-cmh.jpg", 1068, 1600 },
  { "gettysburg-day1-cmh-sideways.jpg", 1584, 1166 },
  { "washington-1792.jpg", 589, 480 },
  { "cyprus-geotiff.tif", 1259, 495 },
  { "gadas-export.png", 968, 475 },
  { "exif-Landscape_6.jpg", 1800, 1200 },
};

static void
test_real_map (gconstpointer data)
{
  const RealMap *map = data;
  const char *shared = g_getenv ("ACETATE_SHARED");

  if (shared == NULL)
    {
      g_test_skip ("ACETATE_SHARED is not set");
      return;
    }

  g_autofree char *path = g_build_filename (shared, "files", "maps", map->name, NULL);
  g_autoptr (Tiled) tiled = tile (path);
  assert_size (tiled, map->width, map->height);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *path = g_strconcat ("/tiler/real-maps/", maps[i].name, NULL);

      g_test_add_data_func (path, &maps[i], test_real_map);
    }
  return harness_run ();
}
