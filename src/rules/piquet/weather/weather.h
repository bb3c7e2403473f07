/* The weather, and what it does to marches, rivers and pontoon bridges. With no weather in the options, the sun always
 * shines. Everything that takes a world works on a view too. */
#pragma once

#include "rules/piquet/piquet.h"

typedef enum
{
  AC_PQ_SUN,
  AC_PQ_LIGHT_RAIN,
  AC_PQ_HEAVY_RAIN,
  AC_PQ_FOG,
  AC_PQ_HEAT,
  AC_PQ_SNOW,
  AC_PQ_COLD,
  AC_PQ_THAW,
  AC_PQ_N_WEATHERS
} AcPqWeather;

extern const AcChoice ac_pq_weather_choices[];

AcPqWeather ac_pq_weather (const AcWorld *world);

/* A message. */
const char *ac_pq_weather_label (AcPqWeather weather);

/* How much of a move the weather leaves on the card in play: 1, 2/3 or 1/2. */
double ac_pq_weather_move_share (const AcWorld *world);

/* How a river is crossed where there is no bridge. */
typedef enum
{
  AC_PQ_RIVERS_FORDABLE, /* After a halt, on a difficult-terrain card. */
  AC_PQ_RIVERS_FROZEN,   /* Freely. */
  AC_PQ_RIVERS_FLOODED,  /* Not at all. */
} AcPqRivers;

AcPqRivers ac_pq_rivers (const AcWorld *world);

/* A message that is never freed: a sentence, less its full stop, on the state of the rivers and its cause. */
const char *ac_pq_rivers_reason (const AcWorld *world);

/* Whether a group should sit out its move card. The `marched` hook counts its moves. */
bool ac_pq_must_rest (const AcWorld *world, AcId unit);

/* A group has let its move card go by, for whatever reason. It costs nothing to call this for one that is fresh. */
void ac_pq_sit_out (AcUmpire *umpire, AcId unit);

/* Call it before any march. If the group should be resting, this rolls for attrition. False if nobody is left. */
bool ac_pq_march_anyway (AcUmpire *umpire, AcId unit);

/* Only the side that laid it knows of it, but whoever comes to it can cross. */
typedef struct
{
  AcEntity entity;
  AcPoint at;
  int turn;
} AcPqPontoon;

extern const AcKind ac_pq_pontoon_kind;

/* `at` is where the road meets the river. The caller tells the journal. */
const AcPqPontoon *ac_pq_pontoon_lay (AcUmpire *umpire, AcId side, AcPoint at);

/* NULL if there is none at that crossing. */
const AcPqPontoon *ac_pq_pontoon_at (const AcWorld *world, AcPoint at);

/* Whether a node of the roads, which may be AC_PQ_NONE, is a river crossing with no bridge, pontoons or ice. */
bool ac_pq_is_ford (const AcWorld *world, int node);
