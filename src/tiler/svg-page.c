#include "tiler/svg-page.h"

#include <math.h>
#include <string.h>

#define USER_UNITS_PER_INCH 96
#define SEARCH_BYTES 131072

/* The first match in `text`, which must outlive it, or NULL. */
static GMatchInfo *
search (const char *pattern, const char *text, gsize length)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match_full (regex, text, (gssize) length, 0, 0, &match, NULL) ? g_steal_pointer (&match) : NULL;
}

/* In user units, or 0 unless the attribute is there and has a physical unit. */
static double
physical_length (const char *attributes, const char *name)
{
  static const struct
  {
    const char *name;
    double per_inch;
  } units[] = { { "in", 1 }, { "cm", 2.54 }, { "mm", 25.4 }, { "pt", 72 }, { "pc", 6 } };
  g_autofree char *pattern = g_strdup_printf ("\\s%s\\s*=\\s*[\"']([^\"']*)", name);
  g_autoptr (GMatchInfo) match = search (pattern, attributes, strlen (attributes));

  if (match == NULL)
    return 0;

  g_autofree char *value = g_match_info_fetch (match, 1);
  char *unit = NULL;
  double number = g_ascii_strtod (value, &unit);
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_str_has_prefix (unit, units[i].name))
      return number * USER_UNITS_PER_INCH / units[i].per_inch;
  return 0;
}

static int
free_text (void *text, void *area)
{
  g_free (text);
  return 0;
}

static VipsSource *
source_take (GString *text)
{
  gsize length = text->len;
  VipsBlob *blob = vips_blob_new (free_text, g_string_free (text, FALSE), length);
  VipsSource *source = vips_source_new_from_blob (blob);

  vips_area_unref (VIPS_AREA (blob));
  return source;
}

VipsSource *
ac_svg_with_view_box (const char *svg, gsize length)
{
  /* The attributes of the first svg tag that is outside a comment. */
  static const char root_pattern[] = "<!--.*?-->(*SKIP)(*FAIL)|<svg(?::svg)?(\\s[^>]*)>";
  g_autoptr (GMatchInfo) root = length > 0 ? search (root_pattern, svg, MIN (length, SEARCH_BYTES)) : NULL;

  if (root == NULL)
    return NULL;

  g_autofree char *attributes = g_match_info_fetch (root, 1);
  double width = physical_length (attributes, "width");
  double height = physical_length (attributes, "height");
  if (strstr (attributes, "viewBox") != NULL || !(width > 0 && height > 0 && isfinite (width * height)))
    return NULL;

  char across[G_ASCII_DTOSTR_BUF_SIZE];
  char down[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *view_box = g_strdup_printf (" viewBox='0 0 %s %s'", g_ascii_dtostr (across, sizeof across, width),
                                               g_ascii_dtostr (down, sizeof down, height));
  int start = 0;
  g_match_info_fetch_pos (root, 1, &start, NULL);
  return source_take (g_string_insert (g_string_new_len (svg, (gssize) length), start, view_box));
}
