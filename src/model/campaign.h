/* The campaign itself, its maps and its sides: what everyone may know. */
#pragma once

#include "base/globe.h"
#include "model/world.h"

typedef enum
{
  AC_COUNTERS_NATO,
  AC_COUNTERS_PERIOD
} AcCounterStyle;

/* Its entity's `map` is the map in use. */
typedef struct
{
  AcEntity entity;
  char *name;
  char *system;
  int turn;
  int time;
  bool finished;
  AcCounterStyle counter_style;
} AcCampaign;

typedef struct
{
  AcEntity entity;
  AcGround ground;
  double latitude, longitude;
  double summer_time; /* Hours by which the clocks are ahead of the time zone that the longitude gives. */
  int first_turn;     /* On which it was laid out. */
  AcFix fix;
} AcMap;

/* A name on the map, and a hint at the ground there. */
typedef enum
{
  AC_PLACE_VILLAGE,
  AC_PLACE_TOWN,
  AC_PLACE_WOODS,
  AC_PLACE_HILL,
  AC_PLACE_OPEN
} AcPlaceType;

typedef struct
{
  AcEntity entity;
  char *name;
  AcPoint at;
  AcPlaceType type;
  bool river;
} AcPlace;

typedef enum
{
  AC_BLUE,
  AC_RED,
  AC_GREEN,
  AC_ORANGE,
  AC_PURPLE,
  AC_BROWN,
  AC_BLACK,
  AC_N_COLOURS
} AcColour;

typedef struct
{
  AcEntity entity;
  char *name;
  AcColour colour;
} AcSide;

extern const AcKind ac_campaign_kind, ac_map_kind, ac_place_kind, ac_side_kind;
extern const AcChoice ac_colour_choices[], ac_counter_style_choices[], ac_place_choices[];
extern const AcRecord ac_ground_record, ac_fix_record;

const AcCampaign *ac_campaign (const AcWorld *world);
const AcMap *ac_current_map (const AcWorld *world);
const char *ac_side_name (const AcWorld *world, AcId side);

/* The named place within easy reach of a point on the map in use, or NULL. */
const AcPlace *ac_place_near (const AcWorld *world, AcPoint at);

/* A message: that place's name, or else a grid reference. */
char *ac_whereabouts (const AcWorld *world, AcPoint at);

/* 0xRRGGBB */
guint32 ac_colour_rgb (AcColour colour);
