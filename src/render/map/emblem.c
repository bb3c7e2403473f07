#include "render/map/emblem.h"

#include "render/map/jpeg.h"

#include <gio/gio.h>
#include <librsvg/rsvg.h>
#include <string.h>

#define SYMBOL_FOLDER "/org/acetate/Acetate/symbols/"
#define LARGEST_PICTURE 256

static const AcRect frame_box = { -AC_EMBLEM_WIDTH / 2.0, -AC_EMBLEM_HEIGHT / 2.0, AC_EMBLEM_WIDTH, AC_EMBLEM_HEIGHT };
static const AcRect sprite_box = { -30, -30, 60, 54 };

struct AcEmblems
{
  int pixel_ratio;
  GHashTable *symbols;  /* Colour and name to RsvgHandle. */
  GHashTable *sprites;  /* AcEmblem to cairo_surface_t. */
  GHashTable *pictures; /* Interned base 64 to cairo_surface_t, or to NULL if it is damaged. */
};

static guint
hash_emblem (gconstpointer data)
{
  const AcEmblem *emblem = data;

  return (emblem->symbol ? g_str_hash (emblem->symbol) : 0) + (emblem->size ? g_str_hash (emblem->size) : 0) * 31
         + emblem->colour + g_direct_hash (emblem->picture);
}

static gboolean
emblems_equal (gconstpointer first, gconstpointer second)
{
  const AcEmblem *a = first;
  const AcEmblem *b = second;

  return a->colour == b->colour && a->frame == b->frame && a->reported == b->reported && a->period == b->period
         && a->picture == b->picture && g_strcmp0 (a->symbol, b->symbol) == 0 && g_strcmp0 (a->size, b->size) == 0;
}

AcEmblems *
ac_emblems_new (int pixel_ratio)
{
  AcEmblems *emblems = g_new0 (AcEmblems, 1);

  emblems->pixel_ratio = pixel_ratio;
  emblems->symbols = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  emblems->sprites = g_hash_table_new_full (hash_emblem, emblems_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  emblems->pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return emblems;
}

void
ac_emblems_free (AcEmblems *emblems)
{
  g_hash_table_unref (emblems->symbols);
  g_hash_table_unref (emblems->sprites);
  g_hash_table_unref (emblems->pictures);
  g_free (emblems);
}

/* A style sheet keeps the symbol as plain outlines, where painting through a mask would make printers rasterise it. */
static RsvgHandle *
load_symbol (const char *prefix, const char *name, AcRgb colour)
{
  g_autofree char *path = g_strconcat (SYMBOL_FOLDER, prefix, name, ".svg", NULL);
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *style = g_strdup_printf ("svg:not([fill]), [fill]:not([fill=none]) { fill: #%06x !important }"
                                            "[stroke]:not([stroke=none]) { stroke: #%06x !important }",
                                            colour, colour);
  RsvgHandle *symbol =
      svg ? rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), NULL) : NULL;

  if (symbol)
    rsvg_handle_set_stylesheet (symbol, (const guint8 *) style, strlen (style), NULL);
  return symbol;
}

static void
draw_symbol (AcEmblems *emblems, cairo_t *cr, const char *prefix, const char *name, AcRgb colour, AcRect box)
{
  g_autofree char *key = g_strdup_printf ("%06x%s%s", colour, prefix, name);
  RsvgHandle *symbol = g_hash_table_lookup (emblems->symbols, key);

  if (!symbol)
    {
      symbol = load_symbol (prefix, name, colour);
      if (!symbol)
        return;
      g_hash_table_insert (emblems->symbols, g_steal_pointer (&key), symbol);
    }
  rsvg_handle_render_document (symbol, cr, &(RsvgRectangle){ box.x, box.y, box.width, box.height }, NULL);
}

static void
trace_clipped (cairo_t *cr, AcRect box, double cut)
{
  cairo_move_to (cr, box.x + cut, box.y);
  cairo_rel_line_to (cr, box.width - 2 * cut, 0);
  cairo_rel_line_to (cr, cut, cut);
  cairo_rel_line_to (cr, 0, box.height - 2 * cut);
  cairo_rel_line_to (cr, -cut, cut);
  cairo_rel_line_to (cr, 2 * cut - box.width, 0);
  cairo_rel_line_to (cr, -cut, -cut);
  cairo_rel_line_to (cr, 0, 2 * cut - box.height);
  cairo_close_path (cr);
}

/* The frame's outline, moved in by `inset` or out by its negative. */
static void
trace_frame (cairo_t *cr, AcFrame frame, double inset)
{
  AcRect box = ac_rect_grow (frame_box, -inset);

  if (frame == AC_FRAME_CLIPPED)
    trace_clipped (cr, box, 6.5 - inset * (2 - G_SQRT2));
  else
    ac_brush_rounded (cr, box, MAX (0, (frame == AC_FRAME_ROUNDED ? 11 : 1.5) - inset));
}

static AcRect
mark_box (void)
{
  return (AcRect){ frame_box.x, frame_box.y - AC_EMBLEM_WIDTH / 5.0, AC_EMBLEM_WIDTH, AC_EMBLEM_WIDTH / 5.0 };
}

static void
draw_outline (cairo_t *cr, AcEmblem emblem, AcRgb ink)
{
  bool doubled = emblem.frame == AC_FRAME_DOUBLE;

  cairo_save (cr);
  ac_brush_colour (cr, ink, 1);
  if (emblem.reported)
    cairo_set_dash (cr, (const double[]){ 5, 3 }, 2, 0);
  cairo_set_line_width (cr, 2);
  trace_frame (cr, emblem.frame, 1);
  cairo_stroke (cr);
  if (doubled)
    {
      cairo_set_line_width (cr, 1);
      trace_frame (cr, emblem.frame, 4.5);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static cairo_surface_t *
find_picture (AcEmblems *emblems, const char *picture)
{
  if (picture && !g_hash_table_contains (emblems->pictures, picture))
    {
      gsize length = 0;
      guchar *bytes = g_base64_decode (picture, &length);
      g_autoptr (GBytes) jpeg = g_bytes_new_take (bytes, length);

      g_hash_table_insert (emblems->pictures, (gpointer) picture, ac_jpeg_decode (jpeg, LARGEST_PICTURE));
    }
  return g_hash_table_lookup (emblems->pictures, picture);
}

static void
draw_picture (cairo_t *cr, cairo_surface_t *picture, AcFrame frame)
{
  AcRect box = ac_rect_grow (frame_box, -1);

  cairo_save (cr);
  trace_frame (cr, frame, 1);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / cairo_image_surface_get_width (picture),
               box.height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* As on an old plan: foot is a solid bar, horse is parted from corner to corner, and guns are barrels on their
 * wheels. False for an arm that had no such mark. */
static bool
draw_period_arm (cairo_t *cr, const char *symbol)
{
  static const AcRect bar = { -14, -6, 28, 12 };
  bool horse = g_str_equal (symbol, "cavalry");

  if (g_str_equal (symbol, "artillery"))
    for (int x = -8; x <= 8; x += 16)
      {
        cairo_rectangle (cr, x - 1, -8, 2, 15);
        cairo_rectangle (cr, x - 5, 1, 10, 1.5);
        cairo_rectangle (cr, x - 5, -2, 1.5, 8);
        cairo_rectangle (cr, x + 3.5, -2, 1.5, 8);
      }
  else if (horse)
    {
      ac_brush_rectangle (cr, ac_rect_grow (bar, -0.5));
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
      cairo_move_to (cr, bar.x, bar.y + bar.height);
      cairo_rel_line_to (cr, bar.width, -bar.height);
      cairo_rel_line_to (cr, 0, bar.height);
    }
  else if (g_str_equal (symbol, "infantry") || g_str_equal (symbol, "block"))
    ac_brush_rectangle (cr, bar);
  else
    return false;
  cairo_fill (cr);
  return true;
}

/* A report is pale, as nothing solid is known to be there. */
static void
draw_period_face (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem)
{
  AcRgb paint = ac_rgb_mix (ac_brush_legible (emblem.colour), 0, 0.14);
  AcRgb ink = emblem.reported ? paint : AC_MAP_IVORY;

  trace_frame (cr, emblem.frame, 0.5);
  ac_brush_colour (cr, emblem.reported ? AC_MAP_IVORY : paint, 1);
  cairo_fill (cr);
  cairo_save (cr);
  if (!emblem.reported)
    {
      trace_frame (cr, emblem.frame, emblem.frame == AC_FRAME_DOUBLE ? 2.5 : 3.5);
      ac_brush_colour (cr, AC_MAP_GILT, 0.75);
      cairo_set_line_width (cr, 0.8);
      cairo_stroke (cr);
    }
  ac_brush_colour (cr, ink, 1);
  if (emblem.symbol && !draw_period_arm (cr, emblem.symbol))
    draw_symbol (emblems, cr, "", emblem.symbol, ink, ac_rect_about ((AcVec){ 0, 0 }, 33, 22));
  cairo_restore (cr);
}

static void
draw_nato_face (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcRgb ink)
{
  double inset = emblem.frame == AC_FRAME_DOUBLE ? 4 : 0.5;

  trace_frame (cr, emblem.frame, 0.5);
  ac_brush_colour (cr, ac_brush_tint (emblem.colour, emblem.reported ? 0.09 : 0.21), 1);
  cairo_fill (cr);
  if (!emblem.symbol)
    return;
  cairo_save (cr);
  trace_frame (cr, emblem.frame, inset);
  cairo_clip (cr);
  draw_symbol (emblems, cr, "", emblem.symbol, ink, ac_rect_grow (frame_box, 0.5 - inset));
  cairo_restore (cr);
}

static void
draw_face (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcRgb mark_colour)
{
  AcRgb ink = ac_brush_legible (emblem.colour);
  cairo_surface_t *picture = find_picture (emblems, emblem.picture);

  if (picture)
    draw_picture (cr, picture, emblem.frame);
  else if (emblem.period)
    draw_period_face (emblems, cr, emblem);
  else
    draw_nato_face (emblems, cr, emblem, ink);
  draw_outline (cr, emblem, emblem.period && !emblem.reported ? ac_rgb_mix (ink, 0, 0.4) : ink);
  if (emblem.size)
    draw_symbol (emblems, cr, "size-", emblem.size, mark_colour, mark_box ());
}

static void
draw_mark_halo (AcEmblems *emblems, cairo_t *cr, const char *size)
{
  static const AcVec offsets[] = { { -1.4, 0 }, { 1.4, 0 }, { -1, -1 }, { 1, -1 }, { 0, -1.4 }, { -1, 1 }, { 1, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      AcRect box = mark_box ();

      box.x += offsets[i].x;
      box.y += offsets[i].y;
      draw_symbol (emblems, cr, "size-", size, AC_MAP_HALO, box);
    }
}

static void
draw_shadow (cairo_t *cr, AcFrame frame)
{
  cairo_save (cr);
  cairo_translate (cr, 0, 1.5);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.075);
  for (int spread = 1; spread <= 4; spread++)
    {
      trace_frame (cr, frame, 0.3 - spread);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

/* A pale rim parts the counter from a busy map. Only what is really there casts a shadow. */
static void
draw_raised (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem)
{
  if (!emblem.reported && emblems->pixel_ratio != AC_VECTORS)
    draw_shadow (cr, emblem.frame);
  trace_frame (cr, emblem.frame, -1);
  ac_brush_colour (cr, AC_MAP_HALO, 0.92);
  cairo_fill (cr);
  if (emblem.size)
    draw_mark_halo (emblems, cr, emblem.size);
  draw_face (emblems, cr, emblem, ac_brush_legible (emblem.colour));
}

static cairo_surface_t *
find_sprite (AcEmblems *emblems, AcEmblem emblem)
{
  cairo_surface_t *sprite = g_hash_table_lookup (emblems->sprites, &emblem);

  if (!sprite)
    {
      cairo_t *cr = ac_sprite_begin (sprite_box, emblems->pixel_ratio);

      draw_raised (emblems, cr, emblem);
      sprite = ac_sprite_end (cr);
      g_hash_table_insert (emblems->sprites, g_memdup2 (&emblem, sizeof emblem), sprite);
    }
  return sprite;
}

void
ac_emblems_paint (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcVec centre, double alpha)
{
  if (emblems->pixel_ratio != AC_VECTORS)
    {
      ac_sprite_paint (cr, find_sprite (emblems, emblem), (AcVec){ centre.x + sprite_box.x, centre.y + sprite_box.y },
                       alpha);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  if (alpha < 1)
    {
      ac_brush_rectangle (cr, sprite_box);
      cairo_clip (cr);
      cairo_push_group (cr);
    }
  draw_raised (emblems, cr, emblem);
  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
  cairo_restore (cr);
}

void
ac_emblems_paint_flat (AcEmblems *emblems, cairo_t *cr, AcEmblem emblem, AcRect frame, AcRgb mark_colour)
{
  AcVec centre = ac_rect_centre (frame);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, frame.width / AC_EMBLEM_WIDTH, frame.height / AC_EMBLEM_HEIGHT);
  draw_face (emblems, cr, emblem, mark_colour);
  cairo_restore (cr);
}
