/* Which of the authors' alternatives a campaign uses, and its scale. Each family's own figures are kept with it. */
#pragma once

#include "rules/piquet/cards.h"
#include "umpire/system.h"

typedef enum
{
  AC_PQ_WEATHER_NONE,
  AC_PQ_WEATHER_SIMPLE,   /* Kellogg */
  AC_PQ_WEATHER_SEASONAL, /* Anderson */
} AcPqWeatherRule;

typedef enum
{
  AC_PQ_INTELLIGENCE_NONE,
  AC_PQ_INTELLIGENCE_EXACT,     /* Kellogg */
  AC_PQ_INTELLIGENCE_IMPERFECT, /* Anderson */
} AcPqIntelligenceRule;

typedef enum
{
  AC_PQ_SUPPLY_NONE,
  AC_PQ_SUPPLY_LINES,  /* Kellogg's first */
  AC_PQ_SUPPLY_STOCK,  /* Kellogg's second */
  AC_PQ_SUPPLY_FORAGE, /* Stokes */
  AC_PQ_SUPPLY_POINTS, /* Palmer */
} AcPqSupplyRule;

typedef struct
{
  AcEntity entity;
  AcPqWeatherRule weather;
  AcPqIntelligenceRule intelligence;
  AcPqSupplyRule supply;
  bool scouting, reveal, politics, stealing, message_cards;
  int days_a_turn;
  double infantry_km, cavalry_km, artillery_km; /* For one move. */
  int day_km;                                   /* A day's march, for false reports and for carrying supplies. */

  bool chosen; /* The referee has been through them. */
  int beat;    /* Initiative rolls and cards so far this turn. */
} AcPqOptions;

extern const AcCommand ac_pq_set_options;
extern const AcModule ac_pq_options_module;
extern const AcKind ac_pq_options_kind;

const AcPqOptions *ac_pq_options (const AcWorld *world);

/* Whether a card means anything under these options. One that does not stays out of the deck. */
bool ac_pq_card_is_in_play (const AcPqOptions *options, AcPqCard card);

/* A turn has many rolls of one kind, in several commands, so each is keyed on the beat as well. */
AcAbout ac_pq_about (const AcWorld *world, AcId subject, AcId other);
