/* A dispatch as one web page. The report is plain HTML, since some previewers run no script. */
#include "office/page/parts.h"
#include "render/web/document-html.h"
#include "render/web/html.h"
#include "render/web/images.h"
#include "render/web/svg.h"
#include "umpire/choices.h"

#include <gio/gio.h>

#define RESOURCES "/org/acetate/Acetate/page/"

/* A page stays under 5 MB, so that any mailer will carry it. */
#define PAGE_BYTES 4900000
#define BASE_MAP_BYTES 2800000

struct AcPress
{
  AcTileCache *tiles;
  GHashTable *sprites;
  char *base_map;
  char *base_ground; /* What the base map was made from, with the next. */
  AcDrawing *base_backdrop;
};

AcPress *
ac_press_new (AcTileCache *tiles)
{
  AcPress *press = g_new0 (AcPress, 1);

  press->tiles = ac_tile_cache_ref (tiles);
  press->sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return press;
}

static void
forget_base_map (AcPress *press)
{
  g_clear_pointer (&press->base_map, g_free);
  g_clear_pointer (&press->base_ground, g_free);
  g_clear_pointer (&press->base_backdrop, ac_drawing_unref);
}

void
ac_press_free (AcPress *press)
{
  forget_base_map (press);
  g_hash_table_unref (press->sprites);
  ac_tile_cache_unref (press->tiles);
  g_free (press);
}

static const char *
base_map (AcPress *press, const AcScene *scene)
{
  const AcGround *ground = &scene->ground;
  g_autofree char *key =
      g_strdup_printf ("%s %d %d %a %a %a %d %d %d %d", ground->picture ? ground->picture : "", ground->width_px,
                       ground->height_px, ground->metres_per_pixel, ground->stretch, ground->rotation,
                       ground->calibrated, ground->grid, ground->grid_east, ground->grid_north);

  if (g_strcmp0 (key, press->base_ground) != 0 || scene->backdrop != press->base_backdrop)
    {
      forget_base_map (press);
      press->base_map = ac_web_base_map (press->tiles, scene, BASE_MAP_BYTES);
      press->base_ground = g_steal_pointer (&key);
      press->base_backdrop = scene->backdrop ? ac_drawing_ref (scene->backdrop) : NULL;
    }
  return press->base_map;
}

static void
add_resource (GString *text, const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_string_append (text, g_bytes_get_data (bytes, NULL));
}

static char *
whole_script (void)
{
  static const char *const parts[] = { "common.js",   "marks.js",  "sketch.js", "pins.js",   "map.js",
                                       "fields.js",   "roads.js",  "reach.js",  "places.js", "bill.js",
                                       "sequence.js", "letter.js", "orders.js", "main.js" };
  GString *script = g_string_new ("'use strict';\n");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    add_resource (script, parts[i]);
  return g_string_free (script, FALSE);
}

static char *
digest_of (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

static void
add_head (GString *html, const AcDispatch *dispatch, const char *script)
{
  g_autofree char *digest = digest_of (script);
  g_autofree char *stem = ac_dispatch_stem (dispatch);

  g_string_append (html, "<!DOCTYPE html>\n<html lang=\"");
  /* Translators: your language's tag, such as "de" or "pt-BR". */
  ac_html_text (html, C_ ("language tag", "en"));
  g_string_append_printf (html,
                          "\">\n<head>\n<meta charset=\"utf-8\">\n"
                          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                          "style-src 'unsafe-inline'; script-src 'sha256-%s'; base-uri 'none'; form-action 'none'\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                          "<meta name=\"color-scheme\" content=\"light dark\">\n<link rel=\"icon\" href=\"data:,\">\n",
                          digest);
  ac_html_element (html, "title", NULL, stem);
  g_string_append (html, "\n<style>\n");
  add_resource (html, "page.css");
  add_resource (html, "report.css");
  add_resource (html, "map.css");
  add_resource (html, "forms.css");
  g_string_append (html, "</style>\n</head>\n");
}

static void
add_header (GString *html, const AcDispatch *dispatch)
{
  g_autofree char *status = dispatch->system->status (dispatch->view);
  g_autofree char *line = g_strdup_printf ("%s · %s", dispatch->player->name, status);

  g_string_append (html, "<header><div>");
  ac_html_element (html, "h1", NULL, ac_campaign (dispatch->view->world)->name);
  ac_html_element (html, "p", NULL, line);
  g_string_append (html, "</div>");
  ac_html_element (html, "strong", "correction", dispatch->correction ? _ ("Correction") : NULL);
  g_string_append (html, "</header>\n");
}

static void
add_tab (GString *html, const char *name, const char *label)
{
  g_string_append_printf (html, "<button id=\"to-%s\" data-tab=\"%s\">", name, name);
  ac_html_text (html, label);
  g_string_append (html, "</button>");
}

static void
add_papers (GString *html, AcPress *press, const GPtrArray *papers)
{
  const AcDocument *report = papers->pdata[0];

  g_string_append (html, "<main><article id=\"report\" class=\"paper\"><noscript>");
  ac_html_element (html, "p", "notice", _ ("To zoom the map and write orders, open this file in a web browser."));
  g_string_append (html, "</noscript>");
  ac_html_blocks (html, press->tiles, report->blocks, false);
  g_string_append (html, "</article>\n<div id=\"sheets\">");
  for (guint i = 1; i < papers->len; i++)
    {
      const AcDocument *sheet = papers->pdata[i];

      g_string_append (html, "<article class=\"paper\">");
      ac_html_element (html, "h2", NULL, sheet->title);
      ac_html_element (html, "p", "subtitle", sheet->subtitle);
      ac_html_blocks (html, press->tiles, sheet->blocks, true);
      g_string_append (html, "</article>\n");
    }
  g_string_append (html, "</div><div id=\"orders\"></div><div id=\"send\"></div></main>\n<nav>");
  add_tab (html, "report", _ ("Report"));
  add_tab (html, "map", _ ("Map"));
  if (papers->len > 1)
    add_tab (html, "sheets", _ ("Sheets"));
  add_tab (html, "orders", _ ("Orders"));
  add_tab (html, "send", _ ("Send"));
  g_string_append (html, "</nav>\n");
}

static void
add_map (GString *html, AcPress *press, const AcScene *scene)
{
  g_string_append (html, "<section id=\"map\"><div id=\"plane\"><img draggable=\"false\" alt=\"");
  ac_html_text (html, _ ("Map"));
  g_string_append (html, "\" src=\"");
  g_string_append (html, base_map (press, scene));
  g_string_append (html, "\">");
  if (scene->markings)
    ac_html_drawing (html, press->tiles, scene->markings);
  g_string_append (html, "</div></section>\n");
}

/* They are left out if there is no room for them all. */
static void
add_closer_looks (GString *html, AcPress *press, const GArray *regions, gsize most_bytes)
{
  gsize before = html->len;

  AC_EACH (AcRegion, region, regions)
    if (region->picture)
      {
        g_string_append_printf (html, "<template id=\"region-%d\">", region->number);
        ac_html_drawing (html, press->tiles, region->picture);
        g_string_append (html, "</template>\n");
      }
  if (html->len > most_bytes)
    g_string_truncate (html, before);
}

static void
add_data (GString *html, const AcDispatch *dispatch, JsonObject *map, JsonArray *forms)
{
  g_autoptr (JsonObject) data = json_object_new ();
  ac_autoboxed AcLetterhead *head = ac_dispatch_letterhead (dispatch);
  g_autofree char *stem = ac_dispatch_stem (dispatch);
  g_autofree char *file = g_strconcat (stem, AC_LETTER_SUFFIX, NULL);

  json_object_set_object_member (data, "head", ac_record_to_json (&ac_letterhead_record, head));
  json_object_set_string_member (data, "file", file);
  json_object_set_object_member (data, "words", ac_page_words ());
  json_object_set_object_member (data, "names", ac_page_names (dispatch->view));
  json_object_set_object_member (data, "map", json_object_ref (map));
  json_object_set_object_member (data, "roads", ac_page_roads (dispatch));
  json_object_set_array_member (data, "forms", json_array_ref (forms));

  g_autofree char *json = ac_json_text (data);
  g_string_append (html, "<script id=\"data\" type=\"application/json\">");
  ac_html_json (html, json);
  g_string_append (html, "</script>\n");
}

GBytes *
ac_dispatch_page (AcPress *press, const AcDispatch *dispatch, GError **error)
{
  AC_SPEAKING (dispatch->player->language);
  g_autoptr (JsonArray) forms = ac_page_forms (dispatch, error);
  if (!forms)
    return NULL;

  const AcView *view = dispatch->view;
  g_autoptr (AcScene) scene = ac_system_scene (dispatch->system, view, (AcSceneOptions){ 0 });
  g_autoptr (GArray) regions = ac_system_regions (dispatch->system, view);
  g_autoptr (JsonObject) map = ac_page_map (scene, regions, press->sprites);
  g_autoptr (GPtrArray) papers = ac_dispatch_papers (dispatch);
  g_autofree char *script = whole_script ();
  GString *html = g_string_new (NULL);

  add_head (html, dispatch, script);
  g_string_append_printf (html, "<body style=\"--side:#%06x\">\n", ac_side_rgb (view, view->audience));
  add_header (html, dispatch);
  add_papers (html, press, papers);
  add_map (html, press, scene);
  add_data (html, dispatch, map, forms);
  add_closer_looks (html, press, regions, PAGE_BYTES - strlen (script));
  g_string_append_printf (html, "<script>%s</script>\n</body>\n</html>\n", script);
  return g_string_free_to_bytes (html);
}
