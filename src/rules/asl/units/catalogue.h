/* The nations, and the counters that each has. A nation goes by its name, in any letter case. */
#pragma once

#include "model/table.h"
#include "rules/asl/force.h"

typedef struct
{
  char *name;
  int colour;           /* Of its counters: 0xRRGGBB. */
  double leader_number; /* Squads for each leader. */
  bool unverified;
} AcNationRow;

/* In order of their worth in CVP. */
typedef enum
{
  AC_NO_CREW,
  AC_HALF_SQUAD_CREW,
  AC_FULL_CREW
} AcVehicleCrew;

/* A nation's leaders are listed from worst to best, and that is its ladder. */
typedef struct
{
  char *nation;
  AcPiece piece;
  bool unverified;
  char *half, *better; /* Of a squad: its half-squad, and the squad that it hardens into. */
  int calibre, range;  /* Of a gun or a vehicle's main armament: millimetres, and hexes. */
  int best_armour;     /* Of a vehicle; this and the next two give its CVP. */
  bool armed;
  AcVehicleCrew crew;
  double rarity;                   /* Of a gun or a vehicle. */
  int price;                       /* Of a support weapon that can be bought as an extra. */
  bool crewed;                     /* Such an extra comes with a crew. */
  int infantry, armour, artillery; /* In its standard battalions, which are a house rule. */
} AcCatalogueRow;

typedef struct
{
  char *nation, *weapon;
  int from_year, to_year;
  double squads; /* For each one. */
  bool unverified;
} AcAllotmentRow;

/* All of these are unverified. */
typedef struct
{
  char *nation;
  int from_year, to_year;
  int elr;
} AcElrRow;

extern const AcChoice ac_vehicle_crew_choices[];
extern const AcRecord ac_nation_record, ac_catalogue_record, ac_allotment_record, ac_elr_record;
extern const AcKind ac_nation_table, ac_catalogue_table, ac_allotment_table, ac_elr_table;

#define AC_EACH_ROW_OF(Type, row, tables, table, of)                                                                   \
  AC_EACH (Type, row, ac_table_rows (tables, table))                                                                   \
    if (ac_same_name ((row)->nation, of))
#define AC_EACH_PIECE_OF(row, tables, of) AC_EACH_ROW_OF (AcCatalogueRow, row, tables, &ac_catalogue_table, of)

/* Whether two names differ at most in letter case, in any alphabet. */
bool ac_same_name (const char *name, const char *other);

/* Each gives NULL if there is none. */
const AcNationRow *ac_nation_needed (const AcWorld *tables, const char *name, GError **error);
const AcNationRow *ac_nation_find (const AcWorld *tables, const char *name);
const AcCatalogueRow *ac_catalogue_find (const AcWorld *tables, const char *nation, const char *name);
const AcCatalogueRow *ac_catalogue_needed (const AcWorld *tables, const char *nation, const char *name, GError **error);
bool ac_catalogue_row_is_of (const AcCatalogueRow *row, const char *nation);

/* For a ruling whose facts start with a nation, which the Rules Desk may leave empty. */
#define AC_NATION_FACT(Type) AC_TEXT (Type, nation, N_ ("Nation"), .help = N_ ("If empty, the first in the tables"))
bool ac_nation_check_facts (const AcWorld *tables, const void *facts, GError **error);
const char *ac_nation_or_first (const AcWorld *tables, const char *name);

/* The counter that a squad, half-squad or leader is one step better or worse as; or NULL at the end of the ladder. */
const AcPiece *ac_piece_better (const AcWorld *tables, const char *nation, const AcPiece *piece);
const AcPiece *ac_piece_worse (const AcWorld *tables, const char *nation, const AcPiece *piece);

/* The leader on a rung of the ladder, from 1 for the worst; or the best, if the ladder is shorter. */
const AcPiece *ac_ladder_leader (const AcWorld *tables, const char *nation, int rung);

/* A squad's half-squad, and the nation's crew; or NULL. */
const AcPiece *ac_piece_half (const AcWorld *tables, const char *nation, const AcPiece *squad);
const AcPiece *ac_nation_crew (const AcWorld *tables, const char *nation);

/* What so many squad equivalents are entitled to, with fractions dropped. The second adds to a force list. */
int ac_leaders_due (const AcWorld *tables, const char *nation, double squads);
void ac_weapons_due (const AcWorld *tables, const char *nation, int year, double squads, GArray *force);

/* The ELR that the tables suggest, or -1 if they are silent on that year. */
int ac_usual_elr (const AcWorld *tables, const char *nation, int year);

/* Replaces a list with the usual one for such a unit. */
void ac_force_make_standard (GArray **force, const AcWorld *tables, const char *nation, AcSymbol symbol, AcSize size);

bool ac_symbol_is_motorised (AcSymbol symbol);
