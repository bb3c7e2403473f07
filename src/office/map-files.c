#include "office/map-files.h"

#include "office/files.h"
#include "render/map/rect.h"
#include "view/mark-scene.h"

#include <glib/gstdio.h>

#define BUFFER_BYTES 262144

AcExcerpt *
ac_office_map_excerpt (const AcSystem *system, const AcView *view, AcScene *scene, AcRect area, GError **error)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  AcVec extent = ac_ground_extent (&scene->ground);
  AcRect whole = { 0, 0, extent.x, extent.y };
  AcRect cut = area.width == 0 && area.height == 0 ? whole : ac_rect_intersection (whole, area);

  if (MIN (cut.width, cut.height) < MIN (1, MIN (extent.x, extent.y)))
    {
      (void) ac_refuse (error, _ ("That area holds none of the map, which runs from 0,0 to %.0f,%.0f."), extent.x,
                        extent.y);
      return NULL;
    }

  AcExcerpt *excerpt = ac_excerpt_new ();
  const char *reader =
      view->player ? ac_player (view->world, view->player)->name : ac_side_name (view->world, view->audience);
  g_autofree char *moment = system->status (view);
  excerpt->scene = ac_scene_ref (scene);
  excerpt->area = cut;
  excerpt->time = campaign->time;
  excerpt->title = g_strdup (campaign->name);
  excerpt->subtitle = view->audience ? g_strdup_printf (_ ("Copy for %s · %s"), reader, moment)
                                     : g_strdup_printf (_ ("Referee’s copy · %s"), moment);
  return excerpt;
}

/* NULL unless just one sheet is shown. */
static const AcOverlay *
only_overlay (const AcWorld *world, const GArray *hidden)
{
  g_autoptr (GPtrArray) shown = ac_world_list (world, &ac_overlay_kind);

  AC_EACH (AcId, id, hidden)
    g_ptr_array_remove (shown, (gpointer) ac_world_get (world, &ac_overlay_kind, *id));
  return shown->len == 1 ? shown->pdata[0] : NULL;
}

AcExcerpt *
ac_office_overlay_excerpt (const AcSystem *system, const AcView *view, const GArray *hidden, AcRect area,
                           GError **error)
{
  g_autoptr (AcScene) full = ac_system_scene (system, view, (AcSceneOptions){ 0 });
  g_autoptr (AcScene) scene = ac_scene_new (&full->ground);
  const AcOverlay *only = only_overlay (view->world, hidden);

  /* A drawn map has no scale, on its overlay either. */
  scene->backdrop = full->backdrop ? ac_drawing_ref (full->backdrop) : NULL;
  scene->ground.grid = false;
  ac_scene_add_overlays (scene, view->world, ac_campaign (view->world)->entity.map, hidden);
  if (scene->shapes->len + scene->labels->len == 0)
    {
      (void) ac_refuse (error, _ ("There are no marks to show. Draw on an overlay first."));
      return NULL;
    }

  AcExcerpt *excerpt = ac_office_map_excerpt (system, view, scene, area, error);
  if (!excerpt)
    return NULL;
  excerpt->bare = true;
  ac_take_text (&excerpt->title, g_strdup_printf (_ ("%s: %s"), excerpt->title, only ? only->name : _ ("Overlays")));
  return excerpt;
}

GArray *
ac_other_overlays (const AcWorld *world, AcId overlay)
{
  GArray *others = g_array_new (FALSE, FALSE, sizeof (AcId));

  AC_EACH_ENTITY (AcEntity, other, world, &ac_overlay_kind)
    if (other->id != overlay)
      g_array_append_vals (others, &other->id, 1);
  return others;
}

AcExportFormat
ac_export_format (const char *path)
{
  static const char *const endings[] = { ".png", ".svg", ".pdf", ".geojson" };
  const char *dot = strrchr (path, '.');

  for (AcExportFormat format = 0; dot && format < AC_EXPORT_UNKNOWN; format++)
    if (g_ascii_strcasecmp (dot, endings[format]) == 0)
      return format;
  return dot && g_ascii_strcasecmp (dot, ".json") == 0 ? AC_EXPORT_GEOJSON : AC_EXPORT_UNKNOWN;
}

typedef bool (*FillFunc) (gconstpointer data, AcSink *sink, GError **error);

/* GIO keeps an old file until the new one is closed, and drops the new one if that is cancelled. With no old one it
 * would write in place, so then the file takes its name last. */
static bool
stream_to (const char *path, FillFunc fill, gconstpointer data, AcSink sink, GError **error)
{
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_strdup_printf ("%s/.acetate-%08x.part", folder, g_random_int ());
  bool in_place = g_file_query_exists (target, NULL) || g_access (folder, W_OK) != 0;
  g_autoptr (GFile) file = g_file_new_for_path (in_place ? path : draft);
  g_autoptr (GFileOutputStream) stream =
      ac_office_may_write (path, error) ? g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error) : NULL;

  if (!stream)
    return false;

  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (G_OUTPUT_STREAM (stream), BUFFER_BYTES);
  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  sink.stream = buffered;
  if (fill (data, &sink, error) && g_output_stream_close (buffered, NULL, error)
      && g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error)
      && (in_place || g_file_move (file, target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error)))
    return true;

  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_cancellable_cancel (abandon);
  g_output_stream_close (G_OUTPUT_STREAM (stream), abandon, NULL);
  if (!in_place)
    g_unlink (draft);
  return false;
}

static bool
fill_pdf (gconstpointer pages, AcSink *sink, GError **error)
{
  return ac_page_set_write_pdf (pages, sink, error);
}

static int
pixels_of (const AcMapExport *map)
{
  return map->pixels ? map->pixels : ac_usual_export_pixels (&map->excerpt->scene->ground);
}

static bool
fill_png (gconstpointer data, AcSink *sink, GError **error)
{
  const AcMapExport *map = data;

  return ac_excerpt_write_png (map->excerpt, map->tiles, pixels_of (map), sink, error);
}

static bool
fill_svg (gconstpointer data, AcSink *sink, GError **error)
{
  const AcMapExport *map = data;

  return ac_excerpt_write_svg (map->excerpt, map->tiles, pixels_of (map), sink, error);
}

bool
ac_office_save_pages (const AcPageSet *pages, const char *path, AcSink watch, GError **error)
{
  return stream_to (path, fill_pdf, pages, watch, error);
}

bool
ac_office_export_map (const AcMapExport *map, const char *path, AcSink watch, GError **error)
{
  AcExportFormat format = ac_export_format (path);

  if (!ac_office_may_write (path, error))
    return false;
  if (format > AC_EXPORT_PDF)
    return ac_refuse (error, _ ("The file’s name must end in .png, .svg or .pdf; or, for overlays, in .geojson."));
  if (format == AC_EXPORT_PDF)
    {
      g_autoptr (AcPageSet) pages = ac_page_set_new_poster (map->excerpt, map->size, map->paper, map->tiles, error);

      return pages && ac_office_save_pages (pages, path, watch, error);
    }
  if (pixels_of (map) < AC_EXCERPT_MIN_PIXELS || pixels_of (map) > AC_EXCERPT_MAX_PIXELS)
    return ac_refuse (error, _ ("A picture can be from %d to %d pixels on its longer side."), AC_EXCERPT_MIN_PIXELS,
                      AC_EXCERPT_MAX_PIXELS);
  return stream_to (path, format == AC_EXPORT_PNG ? fill_png : fill_svg, map, watch, error);
}
