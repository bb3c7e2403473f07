/* What the files of the weather chapter share, with each other and with its screens. */
#pragma once

#include "rules/piquet/weather/weather.h"

#define AC_PQ_WEATHER_FACES 10

typedef struct
{
  AcEntity entity;
  bool known; /* It has been rolled or set. */
  AcPqWeather weather;
  int move_cards; /* Turned by either side since it last changed. */
  int cold_cards, thaw_cards;
  bool frozen;
  bool melted; /* In this spell of weather. */
} AcPqSky;

typedef enum
{
  AC_PQ_REST_BY_CARD,
  AC_PQ_REST_BY_DAY
} AcPqRestRule;

typedef struct
{
  AcEntity entity;
  int rain_slows_from;
  AcPqRestRule rest;
  int attrition_on, wash_out_on;
} AcPqWeatherRules;

/* Row 0 is Kellogg's table, and the rest are Anderson's months. */
typedef struct
{
  unsigned month;
  GArray *rolls; /* AcPqWeather, for each face of the die. */
} AcPqWeatherRow;

/* The arguments of piquet.edit-weather-table. */
typedef struct
{
  GArray *rows; /* AcPqWeatherRow */
} AcPqWeatherTableArgs;

extern const AcKind ac_pq_sky_kind, ac_pq_weather_rules_kind, ac_pq_fatigue_kind, ac_pq_visibility_kind,
    ac_pq_weather_table;
extern const AcRecord ac_pq_weather_row_record;
extern const AcChoice ac_pq_weather_row_choices[];
extern const AcRulingType ac_pq_weather_ruling, ac_pq_visibility_ruling, ac_pq_wash_out_ruling, ac_pq_exhaustion_ruling;
extern const AcCommand ac_pq_set_weather, ac_pq_set_weather_rules, ac_pq_edit_weather_table, ac_pq_remove_pontoon;

const AcPqSky *ac_pq_sky (const AcWorld *world);
const AcPqWeatherRules *ac_pq_weather_rules (const AcWorld *world);

/* Whether there is any weather to speak of. */
bool ac_pq_has_weather (const AcWorld *world);
bool ac_pq_weather_tires (AcPqWeather weather);
bool ac_pq_weather_blinds (AcPqWeather weather);

/* On the campaign's table, for today. */
AcPqWeather ac_pq_roll_weather (AcUmpire *umpire);

void ac_pq_change_weather (AcUmpire *umpire, AcPqWeather weather);
void ac_pq_count_move_card (AcUmpire *umpire);
void ac_pq_clear_spring_ice (AcUmpire *umpire);

/* Rolls for each pontoon bridge, if the weather is of a kind that threatens them. */
void ac_pq_wash_out_pontoons (AcUmpire *umpire);

void ac_pq_count_march (AcUmpire *umpire, AcId unit, double metres, double allowed);
void ac_pq_share_fatigue (AcUmpire *umpire, AcId from, AcId to, double share);

/* Forgets the marches of groups that have had their rest, or that the weather no longer tires. */
void ac_pq_refresh_groups (AcUmpire *umpire);

void ac_pq_note_visibility (AcUmpire *umpire, AcId unit, GPtrArray *notes);

/* In the reader's language: "rivers frozen", or NULL while they are as usual. */
const char *ac_pq_rivers_in_brief (const AcWorld *world);
