#include "render/map/lettering.h"

#include "render/map/halo.h"
#include "render/unhinted.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Enough for every name on a crowded screen. Starting afresh beyond it bounds the memory. */
#define MAX_REMEMBERED 1500
#define SPRITE_MARGIN 6
#define HALO_ALPHA 0.9

/* Up to here a letter is as wide alone as in a word, but for kerning. */
#define LAST_PLAIN_LETTER 0x17f

typedef struct
{
  const char *font;
  double halo;
  int max_width, max_lines;
  double spacing;
  double weight; /* Outlining stands in for EB Garamond's bold, which lacks most accented letters. */
  bool capitals;
  bool tabular; /* For figures that change as the pointer moves. */
} Typeface;

static const Typeface typefaces[] = {
  [AC_TYPEFACE_PENCIL] = { "Cantarell Ultra-Bold 15px", 4, 280, 8, 0.5 },
  [AC_TYPEFACE_FINE_PENCIL] = { "Cantarell Ultra-Bold 13px", 4, 220, 8, 0.5 },
  [AC_TYPEFACE_BOLD_PENCIL] = { "Cantarell Ultra-Bold 22px", 5, 420, 8, 1 },
  [AC_TYPEFACE_CELL] = { "Cantarell 10px", 2, 100, 1 },
  [AC_TYPEFACE_TOWN] = { "EB Garamond,Serif 16px", 4.5, 280, 1, 1.8, 0.6, true },
  [AC_TYPEFACE_VILLAGE] = { "EB Garamond,Serif Italic 17px", 4, 220, 1, 0.3, 0.3 },
  [AC_TYPEFACE_NOTE] = { "Cantarell 12px", 3.5, 220, 3, 0, 0.2 },
  [AC_TYPEFACE_COUNTER] = { "Cantarell Bold 12px", 4, 150, 2 },
  [AC_TYPEFACE_GRID] = { "Cantarell Bold 11px", 3.5, 100, 1 },
  [AC_TYPEFACE_CARD] = { "Cantarell Bold 11px", 0, 88, 2 },
  [AC_TYPEFACE_CHIT] = { "Cantarell Ultra-Bold 9px", 0, 100, 1 },
  [AC_TYPEFACE_BADGE] = { "Cantarell Ultra-Bold 11px", 0, 100, 1 },
  [AC_TYPEFACE_SCALE] = { "Cantarell 11px", 0, 280, 1 },
  [AC_TYPEFACE_READOUT] = { "Cantarell Bold 13px", 0, 280, 1, .tabular = true },
};

typedef struct
{
  AcLegend legend; /* First, so that a setting is its own key. */
  char *text;
  PangoLayout *layout;
  AcVec size;
  AcVec origin; /* Of the layout, from the top-left corner. */
  cairo_surface_t *sprite;
} Setting;

struct AcLettering
{
  int pixel_ratio;
  PangoLayout *blanks[G_N_ELEMENTS (typefaces)];
  GHashTable *settings;
  AcVec *letters[G_N_ELEMENTS (typefaces)]; /* The size of each plain letter that has been met. */
};

static guint
hash_legend (gconstpointer data)
{
  const AcLegend *legend = data;

  return g_str_hash (legend->text) + legend->colour * 31 + legend->face;
}

static gboolean
legends_equal (gconstpointer first, gconstpointer second)
{
  const AcLegend *a = first;
  const AcLegend *b = second;

  return a->face == b->face && a->colour == b->colour && strcmp (a->text, b->text) == 0;
}

static void
free_setting (gpointer data)
{
  Setting *setting = data;

  g_free (setting->text);
  g_object_unref (setting->layout);
  cairo_surface_destroy (setting->sprite);
  g_free (setting);
}

static PangoLayout *
make_blank (PangoContext *context, const Typeface *face, double text_scale)
{
  PangoLayout *layout = pango_layout_new (context);
  PangoFontDescription *font = pango_font_description_from_string (face->font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_absolute_size (font, pango_font_description_get_size (font) * text_scale);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (layout, (int) round (face->max_width * text_scale) * PANGO_SCALE);
  pango_layout_set_height (layout, -face->max_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_attr_list_insert (attributes, pango_attr_letter_spacing_new (pango_units_from_double (face->spacing)));
  if (face->tabular)
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

/* The rest are set inside something of a fixed size, such as a badge or a cell. */
static bool
follows_text_scale (AcTypeface face)
{
  return (face < AC_TYPEFACE_CARD && face != AC_TYPEFACE_CELL) || face == AC_TYPEFACE_READOUT;
}

AcLettering *
ac_lettering_new (int pixel_ratio)
{
  return ac_lettering_new_scaled (pixel_ratio, 1);
}

AcLettering *
ac_lettering_new_scaled (int pixel_ratio, double text_scale)
{
  AcLettering *lettering = g_new0 (AcLettering, 1);
  PangoContext *context = ac_unhinted_context_new ();

  lettering->pixel_ratio = pixel_ratio;
  lettering->settings = g_hash_table_new_full (hash_legend, legends_equal, free_setting, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (typefaces); i++)
    lettering->blanks[i] = make_blank (context, &typefaces[i], follows_text_scale (i) ? text_scale : 1);
  g_object_unref (context);
  return lettering;
}

void
ac_lettering_free (AcLettering *lettering)
{
  for (guint i = 0; i < G_N_ELEMENTS (typefaces); i++)
    {
      g_object_unref (lettering->blanks[i]);
      g_free (lettering->letters[i]);
    }
  g_hash_table_unref (lettering->settings);
  g_free (lettering);
}

/* Pango limits the lines of each paragraph but not the paragraphs, so line breaks become separators within one. */
static char *
prepare_text (const Typeface *face, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *cased = face->capitals ? g_utf8_strup (valid, -1) : g_steal_pointer (&valid);
  g_auto (GStrv) lines = g_strsplit (g_strdelimit (cased, "\r", ' '), "\n", face->max_lines);

  for (char **line = lines; *line; line++)
    g_strdelimit (*line, "\n", ' ');
  return g_strjoinv ("\u2028", lines);
}

static Setting *
make_setting (AcLettering *lettering, AcLegend legend)
{
  Setting *setting = g_new0 (Setting, 1);
  g_autofree char *text = prepare_text (&typefaces[legend.face], legend.text);
  PangoRectangle box;

  setting->text = g_strdup (legend.text);
  setting->legend = (AcLegend){ legend.face, legend.colour, setting->text };
  setting->layout = pango_layout_copy (lettering->blanks[legend.face]);
  pango_layout_set_text (setting->layout, text, -1);
  pango_layout_get_extents (setting->layout, NULL, &box);
  setting->size = (AcVec){ PANGO_PIXELS_CEIL (box.width), PANGO_PIXELS_CEIL (box.height) };

  /* A baseline on a whole pixel keeps small letters sharp. */
  double baseline = pango_units_to_double (pango_layout_get_baseline (setting->layout));
  setting->origin = (AcVec){ (setting->size.x - pango_units_to_double (box.width)) / 2 - pango_units_to_double (box.x),
                             round (baseline) - baseline };
  return setting;
}

static Setting *
find_setting (AcLettering *lettering, AcLegend legend)
{
  Setting *setting = g_hash_table_lookup (lettering->settings, &legend);

  if (setting)
    return setting;
  if (g_hash_table_size (lettering->settings) >= MAX_REMEMBERED)
    g_hash_table_remove_all (lettering->settings);
  setting = make_setting (lettering, legend);
  g_hash_table_add (lettering->settings, setting);
  return setting;
}

AcVec
ac_lettering_measure (AcLettering *lettering, AcLegend legend)
{
  return find_setting (lettering, legend)->size;
}

static AcVec
letter_size (AcLettering *lettering, AcTypeface face, gunichar letter)
{
  if (!lettering->letters[face])
    lettering->letters[face] = g_new0 (AcVec, LAST_PLAIN_LETTER + 1);

  AcVec *size = &lettering->letters[face][letter];
  if (size->y == 0)
    {
      g_autoptr (PangoLayout) layout = pango_layout_copy (lettering->blanks[face]);
      char text[6];
      PangoRectangle box;

      pango_layout_set_width (layout, -1);
      pango_layout_set_text (layout, text, g_unichar_to_utf8 (letter, text));
      pango_layout_get_extents (layout, NULL, &box);
      *size = (AcVec){ pango_units_to_double (box.width), PANGO_PIXELS_CEIL (box.height) };
    }
  return *size;
}

AcVec
ac_lettering_estimate (AcLettering *lettering, AcLegend legend)
{
  const Typeface *face = &typefaces[legend.face];
  AcVec size = { 0, 0 };

  for (const char *c = legend.text; *c; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char_validated (c, -1);
      if (letter < ' ' || letter > LAST_PLAIN_LETTER || face->capitals || face->spacing > 0)
        return ac_lettering_measure (lettering, legend);

      AcVec each = letter_size (lettering, legend.face, letter);
      size = (AcVec){ size.x + each.x, fmax (size.y, each.y) };
    }

  /* A name that wraps is given all the room that it could take. */
  double max_width = pango_units_to_double (pango_layout_get_width (lettering->blanks[legend.face]));
  if (size.x > max_width)
    return (AcVec){ max_width, size.y * face->max_lines };
  return (AcVec){ ceil (size.x), size.y };
}

static void
outline (cairo_t *cr, AcRgb colour, double alpha, double width)
{
  if (width <= 0)
    return;
  ac_brush_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

static void
draw_setting (cairo_t *cr, const Setting *setting, AcVec corner, bool as_text)
{
  const Typeface *face = &typefaces[setting->legend.face];
  AcRgb ink = face->halo > 0 ? ac_brush_legible (setting->legend.colour) : setting->legend.colour;

  cairo_save (cr);
  cairo_translate (cr, corner.x + setting->origin.x, corner.y + setting->origin.y);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
  pango_cairo_layout_path (cr, setting->layout);
  if (as_text)
    outline (cr, AC_MAP_HALO, HALO_ALPHA, face->halo);
  else
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  outline (cr, ink, 1, face->weight);
  ac_brush_colour (cr, ink, 1);

  /* Paper wants text that can be searched. In a sprite, cairo would push each glyph to a whole pixel. */
  if (as_text)
    {
      cairo_new_path (cr);
      pango_cairo_show_layout (cr, setting->layout);
    }
  else
    cairo_fill (cr);
  cairo_restore (cr);
}

void
ac_lettering_paint (AcLettering *lettering, cairo_t *cr, AcLegend legend, AcVec centre)
{
  Setting *setting = find_setting (lettering, legend);
  AcRect box = ac_rect_about (centre, setting->size.x, setting->size.y);
  double alpha = 1 - legend.faded_percent / 100.0;

  if (lettering->pixel_ratio == AC_VECTORS)
    {
      if (legend.faded_percent > 0)
        cairo_push_group (cr);
      draw_setting (cr, setting, (AcVec){ box.x, box.y }, true);
      if (legend.faded_percent > 0)
        {
          cairo_pop_group_to_source (cr);
          cairo_paint_with_alpha (cr, alpha);
        }
      return;
    }

  box = ac_rect_grow (box, SPRITE_MARGIN);
  if (!setting->sprite)
    {
      cairo_t *sprite = ac_sprite_begin ((AcRect){ 0, 0, box.width, box.height }, lettering->pixel_ratio);

      draw_setting (sprite, setting, (AcVec){ SPRITE_MARGIN, SPRITE_MARGIN }, false);
      setting->sprite = ac_sprite_end (sprite);
      if (typefaces[legend.face].halo > 0)
        ac_halo_add (setting->sprite, typefaces[legend.face].halo / 2 * lettering->pixel_ratio, AC_MAP_HALO,
                     HALO_ALPHA);
    }
  ac_sprite_paint (cr, setting->sprite, (AcVec){ box.x, box.y }, alpha);
}
