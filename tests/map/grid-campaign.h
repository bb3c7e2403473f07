/* A Seven Years War world that is built by hand, with no engine. */
#pragma once

#include "rules/syw/sighting.h"

typedef struct
{
  AcWorld *base, *world;
  AcId north, south;
} GridCampaign;

/* `picture` has a line for each row, from the north: '~' for a river square and '.' for a dry one. NULL gives the grid
 * that a new campaign has. */
GridCampaign grid_campaign (const char *picture);
void grid_campaign_clear (GridCampaign *campaign);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GridCampaign, grid_campaign_clear)

AcSywArmy *grid_army (GridCampaign *campaign, AcId side, const char *name, int square, int brigades);
AcSywSighting *grid_sighting (GridCampaign *campaign, AcId side, int square, int brigades, int turn);
AcSywObjective *grid_objective (GridCampaign *campaign, AcId secret_of, int square, int value);
void grid_order (AcSywArmy *army, AcSywPlan plan);

/* With the sides' beliefs shown. */
AcScene *grid_scene (const GridCampaign *campaign, AcId audience);
