/* Crowded campaigns, and the main window on one. */
#pragma once

#include "app/map/map-view.h"
#include "app/room/room.h"

/* The map is this many pixels square, at a metre a pixel. */
#define CROWD_MAP_SIZE 20000

typedef struct
{
  int units, marks;
  int steps;    /* Of history, each a move. */
  bool picture; /* Otherwise the sheet is blank. */
} Crowd;

/* Of GBytes: the ASL sample's whole tiles at full size, as JPEG. */
GPtrArray *read_sample_tiles (void);

/* A free campaign in the home folder. It is the same every time. */
AcEngine *make_crowd (const char *name, Crowd crowd);

/* Of a unit in the middle of the list. */
AcId some_unit (const AcWorld *world);

typedef struct
{
  GtkWindow *window;
  AcRoom *room;
  AcMapView *map;
} MainWindow;

/* Takes the engine. The window is on screen, and fills it. */
MainWindow open_main_window (AcEngine *engine);
