/* Importing and exporting the map and its overlays. */
#include "cli/cli.h"
#include "engine/player-file.h"
#include "office/files.h"
#include "office/import.h"
#include "office/map-files.h"
#include "office/overlay-files.h"
#include "office/sheets.h"
#include "rules/core/geography.h"

#include <math.h>

static bool
check_referees (const AcCli *cli, GError **error)
{
  return !ac_engine_desk_player (cli->engine)
         || ac_refuse (error, _ ("This is a player’s file. Its map comes from the referee."));
}

/* `points` is left NULL if the option was not given. */
static bool
read_two_points (const char *option, const char *text, GArray **points, GError **error)
{
  static const AcField list = { "points", .type = AC_FIELD_LIST, .item = &ac_point_item };

  return !text
         || (ac_value_parse (&list, text, NULL, points, NULL) && ac_length (*points) == 2
             && !ac_point_equal (g_array_index (*points, AcPoint, 0), g_array_index (*points, AcPoint, 1)))
         || ac_cli_misuse (error, _ ("%s takes two different points, such as “100,200 900,700”."), option);
}

bool
ac_cli_import_map (AcCli *cli, GError **error)
{
  g_autoptr (GArray) from = NULL;
  g_autoptr (GArray) to = NULL;

  if (!read_two_points ("--from", cli->from, &from, error) || !read_two_points ("--to", cli->to, &to, error)
      || !check_referees (cli, error))
    return false;
  if (!from != !to)
    return ac_cli_misuse (error, _ ("--from and --to go together."));

  AcRequest *request = ac_office_import_map (cli->path, cli->words[1], NULL, NULL, NULL, error);
  if (request)
    ac_picture_request_amend (request, &(AcPictureArgs){ .from = from, .to = to });
  return ac_cli_run_request (cli, request, error);
}

bool
ac_cli_import_overlay (AcCli *cli, GError **error)
{
  AcId side = AC_NO_ID;

  return check_referees (cli, error)
         && (!cli->side || ac_world_resolve (cli->view->world, "side", cli->side, &side, error))
         && ac_cli_run_request (cli, ac_office_import_overlay (cli->view, side, cli->words[1], error), error);
}

static bool
read_area (const AcCli *cli, AcRect *area, GError **error)
{
  g_autoptr (GArray) corners = NULL;

  if (!read_two_points ("--area", cli->area, &corners, error))
    return false;
  if (corners)
    {
      const AcPoint *corner = &g_array_index (corners, AcPoint, 0);

      *area = (AcRect){ MIN (corner[0].x, corner[1].x), MIN (corner[0].y, corner[1].y), ABS (corner[0].x - corner[1].x),
                        ABS (corner[0].y - corner[1].y) };
    }
  return true;
}

static bool
read_hidden (const AcCli *cli, GArray **hidden, GError **error)
{
  AcId chosen = AC_NO_ID;

  if (cli->name && !ac_world_resolve (cli->view->world, "overlay", cli->name, &chosen, error))
    return false;
  *hidden = chosen ? ac_other_overlays (cli->view->world, chosen) : NULL;
  return true;
}

static bool
read_positive (const char *option, const char *text, int *number, GError **error)
{
  return ac_cli_number (option, text, number, error)
         && (!text || *number > 0 || ac_cli_misuse (error, _ ("%s must be above zero."), option));
}

/* Takes the excerpt, which is NULL if there is none. */
static bool
write_excerpt (const AcCli *cli, AcExcerpt *taken, GError **error)
{
  g_autoptr (AcExcerpt) excerpt = taken;
  g_autoptr (AcTileCache) tiles = excerpt ? ac_office_open_tiles (cli->engine, error) : NULL;
  const char *scale = cli->scale && g_str_has_prefix (cli->scale, "1:") ? cli->scale + 2 : cli->scale;
  bool printed = ac_export_format (cli->words[1]) == AC_EXPORT_PDF;
  AcMapExport map = { excerpt, tiles, .size.across = 1 };

  if (!tiles)
    return false;
  if (printed ? cli->pixels || (cli->scale && cli->across) : cli->scale || cli->across)
    return ac_cli_misuse (error, _ ("A PDF takes either --scale or --across, and a PNG or an SVG takes --pixels."));
  return read_positive ("--scale", scale, &map.size.scale, error)
         && read_positive ("--across", cli->across, &map.size.across, error)
         && read_positive ("--pixels", cli->pixels, &map.pixels, error) && ac_cli_paper (cli, &map.paper, error)
         && ac_office_export_map (&map, cli->words[1], (AcSink){ 0 }, error)
         && ac_cli_report_written (cli, cli->words[1]);
}

bool
ac_cli_export_map (AcCli *cli, GError **error)
{
  const AcSystem *system = ac_engine_system (cli->engine);
  g_autoptr (GArray) hidden = NULL;
  AcRect area = { 0 };

  if (!read_area (cli, &area, error) || !read_hidden (cli, &hidden, error))
    return false;

  g_autoptr (AcScene) scene = ac_system_scene (system, cli->view, (AcSceneOptions){ .hidden_overlays = hidden });
  return write_excerpt (cli, ac_office_map_excerpt (system, cli->view, scene, area, error), error);
}

bool
ac_cli_export_overlay (AcCli *cli, GError **error)
{
  g_autoptr (GArray) hidden = NULL;
  AcRect area = { 0 };

  if (!read_area (cli, &area, error) || !read_hidden (cli, &hidden, error)
      || !ac_office_may_write (cli->words[1], error))
    return false;
  if (ac_export_format (cli->words[1]) != AC_EXPORT_GEOJSON)
    return write_excerpt (
        cli, ac_office_overlay_excerpt (ac_engine_system (cli->engine), cli->view, hidden, area, error), error);

  g_autoptr (GBytes) geojson = ac_office_overlays_as_geojson (cli->view, hidden, error);
  return geojson && ac_office_write (cli->words[1], geojson, error) && ac_cli_report_written (cli, cli->words[1]);
}
