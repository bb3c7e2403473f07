/* Makes pictures, runs the real tiler on them and looks at its tiles. Each test program works in a scratch folder. */
#pragma once

#include "base/tile-stream.h"
#include "tiler/image.h"

#include <gio/gio.h>

/* Colours are 0xRRGGBB. The four of the test card are far apart, and within the gamut of printing inks. */
#define RED 0xc84038
#define GREEN 0x48a050
#define BLUE 0x3860a8
#define YELLOW 0xe8d050
#define WHITE 0xffffff

typedef struct
{
  int width, height;
  GHashTable *tiles;
} Tiled;

void tiled_free (Tiled *tiled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tiled, tiled_free)

void harness_init (int *argc, char ***argv);
int harness_run (void);

/* Red and green above, blue and yellow below. */
VipsImage *card_new (int width, int height);
VipsImage *noise_new (int width, int height);
VipsImage *plain_new (int width, int height, VipsInterpretation interpretation, int bands, const double *values);

/* `name` may end in libvips's options, as in "card.jpg[interlace]". */
void save (VipsImage *image, const char *name);
void save_bytes (const char *name, const void *data, gssize length);
GBytes *load_bytes (const char *name);

/* Two pages of 400 by 300 points: the test card, then a black one. */
void save_pdf (const char *name);

/* Gives the exit status. Either argument may be NULL. */
int run_tiler (const char *argument, const char *another, GBytes **output, char **message);

/* Asserts silent success and a pyramid with every tile, once, at its right size. */
Tiled *tile (const char *path);

/* Asserts status 1, a single line that contains `cause`, and no complete stream. */
void assert_refused (const char *path, const char *cause);

void assert_size (const Tiled *tiled, int width, int height);
void assert_colour (const Tiled *tiled, int level, int x, int y, guint32 expected);

/* Checks, at every level, the corners: top left, top right, bottom left, bottom right. */
void assert_corners (const Tiled *tiled, const guint32 expected[4]);
void assert_card (const Tiled *tiled, int width, int height);

/* Compares the full-size level with the sRGB picture `expected`, tile by tile. */
void assert_resembles (const Tiled *tiled, VipsImage *expected);
