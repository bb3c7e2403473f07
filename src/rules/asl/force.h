/* Force lists: the counters that an element would put on the table. */
#pragma once

#include "model/table.h"
#include "model/unit.h"

typedef enum
{
  AC_AMERICAN,
  AC_GERMAN,
  AC_RUSSIAN,
  AC_BRITISH,
  AC_N_NATIONS
} AcNation;

typedef enum
{
  AC_PIECE_SQUAD,
  AC_PIECE_HALF_SQUAD,
  AC_PIECE_CREW,
  AC_PIECE_LEADER,
  AC_PIECE_WEAPON,
  AC_PIECE_GUN,
  AC_PIECE_VEHICLE
} AcPieceType;

typedef enum
{
  AC_QUALITY_MIXED,
  AC_ELITE,
  AC_FIRST_LINE,
  AC_SECOND_LINE,
  AC_GREEN_TROOPS,
  AC_CONSCRIPT,
  AC_N_QUALITIES
} AcQuality;

/* One line of a force list. */
typedef struct
{
  char *name;  /* As on the counter: "4-6-7", "9-1", "MMG". */
  char *label; /* A leader's name, say. Without one, the counter is labelled by its type. */
  AcPieceType type;
  AcQuality quality;
  bool engineer;
  int count;
  int bpv, cvp; /* Each. */
} AcPiece;

/* A piece that a nation has. The three counts make its standard battalions, which are a house rule. */
typedef struct
{
  AcNation nation;
  AcPiece piece;
  bool unverified;
  int infantry, armour, artillery;
} AcCatalogueRow;

typedef struct
{
  int bpv, cvp;
  double squads, engineer_squads; /* Squad equivalents. */
  int vehicles, engineer_vehicle_bpv;
  AcQuality quality; /* Of a strict majority of the squads. */
} AcForceTotals;

extern const AcChoice ac_nation_choices[], ac_piece_type_choices[], ac_quality_choices[];
extern const AcRecord ac_piece_record;
extern const AcKind ac_catalogue_table;

AcForceTotals ac_force_totals (const GArray *force);

/* Removes counters worth as near to `bpv` as may be, the most numerous first. Gives the BPV removed. */
int ac_force_take_losses (GArray *force, int bpv);

/* In the user's language. */
const char *ac_piece_label (const AcPiece *piece);

const AcCatalogueRow *ac_catalogue_find (const AcWorld *tables, AcNation nation, const char *name);

/* Replaces a list with the usual one for such a unit. */
void ac_force_make_standard (GArray **force, const AcWorld *tables, AcNation nation, AcSymbol symbol, AcSize size);

bool ac_symbol_is_motorised (AcSymbol symbol);
