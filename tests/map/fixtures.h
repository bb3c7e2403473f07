/* Scenes, pictures and pixel checks for the map's tests. */
#pragma once

#include "render/map-painter.h"

#define FIXTURE_BLUE 0x1a4f9cU
#define FIXTURE_RED 0xb01c2eU

/* The picture is in quarters: red and green above, blue and yellow below. */
#define QUARTER_RED 0xc02020U
#define QUARTER_GREEN 0x20c020U
#define QUARTER_BLUE 0x2020c0U
#define QUARTER_YELLOW 0xc0c020U

typedef struct
{
  int width, height;
  bool plain; /* Red all over instead. */
  int reads;
  int finest_level_read;
} FixturePicture;

/* Makes each tile of the FixturePicture `data` when it is asked for, so the picture may be of any size. */
GBytes *fixture_read_tile (gpointer data, const char *name, AcTileAddress address);

/* One metre a pixel, and calibrated. */
AcGround fixture_ground (const FixturePicture *picture);

/* A blank sheet of 10 by 5 km. */
AcScene *fixture_scene (void);

/* Its id is one more than the last one's, starting from 1. */
AcCounter *fixture_counter (AcScene *scene, int x, int y, const char *label);

/* A white image to paint on. */
cairo_t *fixture_canvas (int width, int height);
AcRgb fixture_pixel (cairo_surface_t *image, int x, int y);

/* The largest difference in any channel. */
int fixture_difference (AcRgb a, AcRgb b);
int fixture_count_pixels (cairo_surface_t *image, AcRect box, AcRgb colour, int tolerance);

/* A colour of the picture, as it looks under the plastic. */
AcRgb fixture_veiled (AcRgb colour);
