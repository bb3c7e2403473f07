#pragma once

#include "crowd.h"
#include "figures.h"
#include "timing.h"

/* Every window fills the screen that build-aux/bench starts. */
#define SCREEN_WIDTH 1920
#define SCREEN_HEIGHT 1080

/* A plain window that draws one ready picture of this size in one cairo node, whole, on every frame. */
Workload floor_workload (const char *name, int width, int height);

/* Each part notes its own figures, and leaves the screen bare. */
void measure_map (void);
void measure_start (void);
void measure_import (void);
void measure_growth (void);
void measure_forces (void);

/* The path of a baseline JPEG, 12,000 px square, which is made the first time. */
const char *large_scan (void);

/* Exports the map in each format, then imports that scan and undoes it, noting how long the main loop stalls. */
void measure_files (MainWindow shown);

#define TURNS_TIMED 10

/* So many games of the Seven Years War sample, each opened, played by its staffs, saved and closed. It has no window,
 * and comes already timed. */
Workload turns_workload (const char *name, guint games);

#define PLAYERS_TIMED 12

/* Every file for every player of the ASL or the Seven Years War sample, written so many times. These too come already
 * timed. */
Workload asl_dispatches_workload (const char *name, guint times);
Workload syw_dispatches_workload (const char *name, guint times);
