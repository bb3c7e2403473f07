/* The referee's changes to the tables of nations and counters. None can leave a table unsound. */
#pragma once

#include "rules/asl/units/catalogue.h"
#include "umpire/umpire.h"

/* The arguments of asl.add-nation and asl.edit-nation. */
typedef struct
{
  char *nation; /* The one that is copied, or changed. */
  char *name;
  int colour;
  double leader_number;
  bool unverified;
  GArray *allotments; /* AcAllotmentRow */
  GArray *elrs;       /* AcElrRow */
} AcNationArgs;

/* The arguments of asl.add-counter and asl.edit-counter: a row of the table, laid flat. */
typedef struct
{
  char *nation;
  char *counter; /* The one that is copied, if any; or changed. */
  char *name, *label;
  AcPieceType type;
  AcQuality quality;
  bool engineer;
  int bpv;
  bool work_out_cvp;
  int cvp;
  bool unverified;
  char *half, *better;
  int rung;
  int calibre, range, best_armour;
  bool armed;
  AcVehicleCrew crew;
  double rarity;
  int price;
  bool crewed;
  int infantry, armour, artillery;
} AcCounterArgs;

extern const AcCommand ac_asl_add_nation, ac_asl_edit_nation, ac_asl_remove_nation, ac_asl_add_counter,
    ac_asl_edit_counter, ac_asl_remove_counter;

/* The CVP that a counter would be given. */
int ac_counter_args_cvp (const AcCounterArgs *args);

/* Whether the rules can run on one nation's rows; and on every nation's, with none missing that a side needs. */
bool ac_nation_check (const AcWorld *tables, const char *nation, GError **error);
bool ac_nations_check (const AcWorld *world, GError **error);

/* A table's rows, ready to change. */
GArray *ac_rows_edit (AcWorld *fork, const AcKind *table);

/* Carries a change to a row into every list of that nation's sides. A line keeps whatever the referee had set by hand.
 */
void ac_correct_lines (AcWorld *fork, const AcCatalogueRow *old, const AcPiece *now);
