#include "grid-campaign.h"

#include "engine/tables.h"
#include "rules/syw/scene.h"

static const AcModule module = {
  .tables = (const AcKind *const[]){ &ac_syw_grid_table, &ac_syw_troop_table, NULL },
};

static const AcSystem grid_system = {
  .modules = (const AcModule *const[]){ &module, NULL },
  .by_turn = true,
  .decorate = ac_syw_decorate,
};

static AcId
add_power (AcWorld *world, const char *name, AcColour colour, AcSywLand end)
{
  AcSide *side = ac_world_create (world, &ac_side_kind, AC_NO_ID);

  ac_set_text (&side->name, name);
  side->colour = colour;
  ((AcSywPower *) ac_world_create (world, &ac_syw_power_kind, side->entity.id))->end = end;
  return side->entity.id;
}

static void
read_picture (AcSywGrid *grid, const char *picture)
{
  g_auto (GStrv) lines = g_strsplit (picture, "\n", -1);
  int rows = (int) g_strv_length (lines);

  grid->columns = (int) strlen (lines[0]);
  AC_EACH (AcSywSquare, square, grid->squares)
    g_free (square->name);
  g_array_set_size (grid->squares, 0);
  for (int row = rows - 1; row >= 0; row--)
    for (int column = 0; column < grid->columns; column++)
      *(AcSywSquare *) ac_array_grow (grid->squares) =
          (AcSywSquare){ g_strdup (""), (row + column) % 3 - 1, lines[row][column] == '~' ? -1 : 0,
                         row < rows / 2 ? AC_SYW_NORTH : AC_SYW_SOUTH };
}

GridCampaign
grid_campaign (const char *picture)
{
  AcWorld *base = ac_tables_new ((const AcSystem *const[]){ &grid_system, NULL });
  AcWorld *world = ac_world_fork (base);
  AcCampaign *campaign = ac_world_create (world, &ac_campaign_kind, AC_NO_ID);
  AcMap *map = ac_world_create (world, &ac_map_kind, AC_NO_ID);
  AcSywGrid *grid = ac_world_edit (world, ac_syw_grid (world));

  if (picture)
    read_picture (grid, picture);
  campaign->entity.map = map->entity.id;
  campaign->turn = 4;
  map->ground.width_px = grid->columns * AC_SYW_SQUARE_WIDTH + 2 * AC_SYW_MARGIN;
  map->ground.height_px = ac_syw_rows (grid) * AC_SYW_SQUARE_HEIGHT + 2 * AC_SYW_MARGIN;
  map->ground.metres_per_pixel = 50;
  ac_world_create (world, &ac_syw_war_kind, AC_NO_ID);

  AcId north = add_power (world, "Prussia", AC_BLUE, AC_SYW_NORTH);
  return (GridCampaign){ base, world, north, add_power (world, "The Alliance", AC_RED, AC_SYW_SOUTH) };
}

void
grid_campaign_clear (GridCampaign *campaign)
{
  ac_world_free (campaign->world);
  ac_world_free (campaign->base);
}

AcSywArmy *
grid_army (GridCampaign *campaign, AcId side, const char *name, int square, int brigades)
{
  AcSywArmy *army = ac_syw_raise_army (campaign->world, side, name);

  ac_syw_move_army (&(AcUmpire){ .world = campaign->world }, army->unit, square);
  for (int i = 0; i < brigades; i++)
    ((AcSywBrigade *) ac_world_create (campaign->world, &ac_syw_brigade_kind, side))->army = army->unit;
  return ac_syw_edit_army (campaign->world, army->unit);
}

AcSywSighting *
grid_sighting (GridCampaign *campaign, AcId side, int square, int brigades, int turn)
{
  AcReport *report = ac_world_create (campaign->world, &ac_report_kind, side);
  AcSywSighting *sighting = ac_world_create (campaign->world, &ac_syw_sighting_kind, side);

  report->entity.map = ac_campaign (campaign->world)->entity.map;
  report->at = ac_syw_square_centre (campaign->world, square);
  report->turn = turn;
  report->enemy = ac_syw_enemy (campaign->world, side);
  *sighting = (AcSywSighting){ sighting->entity, report->entity.id, square, .brigades = brigades };
  return sighting;
}

AcSywObjective *
grid_objective (GridCampaign *campaign, AcId secret_of, int square, int value)
{
  AcSywObjective *objective =
      ac_world_create (campaign->world, secret_of ? &ac_syw_secret_objective_kind : &ac_syw_objective_kind, secret_of);

  *objective = (AcSywObjective){ objective->entity, square, value, secret_of };
  return objective;
}

void
grid_order (AcSywArmy *army, AcSywPlan plan)
{
  army->orders.given = true;
  ac_syw_plan_write (&plan, &army->orders.efforts);
}

AcScene *
grid_scene (const GridCampaign *campaign, AcId audience)
{
  g_autoptr (AcView) view = ac_view_new (campaign->world, audience);

  return ac_system_scene (&grid_system, view, (AcSceneOptions){ .beliefs = true });
}
