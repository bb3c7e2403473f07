#pragma once

#include "app/room/room.h"
#include "rules/piquet/roads/commands.h"

typedef enum
{
  AC_PQ_TOOL_ROAD,
  AC_PQ_TOOL_RIVER,
  AC_PQ_TOOL_PLACE,
  AC_PQ_TOOL_FORAGE,
  AC_PQ_TOOL_ERASE,
  AC_PQ_N_TOOLS
} AcPqTool;

/* The referee's work on the network. Each change to the campaign ends a task, so this outlives many. */
typedef struct
{
  AcRoom *room;
  AcPqTool tool;
  AcPqTraceArgs *trace; /* Boxed, as are the next two. */
  AcPqPlaceArgs *place;
  AcPqForageArgs *forage;
} AcPqSurveyor;

/* Opens the map tools in the side panel, as if `at` had been clicked if it is set. */
void ac_pq_begin_survey (AcRoom *room, AcPqTool tool, AcPoint at);

/* An AcTask's `sketch`, for a surveyor. */
void ac_pq_sketch_survey (gpointer surveyor, AcScene *scene);

void ac_pq_write_orders (AcRoom *room, AcId unit);
