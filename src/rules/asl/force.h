/* Force lists: the counters that an element would put on the table. */
#pragma once

#include "model/unit.h"

#define AC_MAX_COUNT 999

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

typedef enum
{
  AC_OWN_PIECE,
  AC_LENT_PIECE,     /* Attached for the whole operation. */
  AC_CAPTURED_PIECE, /* In this operation. */
  AC_CREATED_LEADER, /* In this operation, by self-promotion. */
} AcOrigin;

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
  AcOrigin origin;
  AcId character; /* For a player's character, whose counter is added when a force is mustered. */
  bool wounded;   /* It starts under a wound counter. */
} AcPiece;

typedef struct
{
  int bpv, cvp;
  double squads, engineer_squads; /* Squad equivalents. */
  int vehicles, engineer_vehicle_bpv;
  AcQuality quality; /* Of a strict majority of the squads. */
} AcForceTotals;

extern const AcChoice ac_piece_type_choices[], ac_quality_choices[], ac_origin_choices[];
extern const AcRecord ac_piece_record;

/* What one such counter adds to a force's BPV. */
int ac_piece_bpv (const AcPiece *piece);

/* Such as "3 × 4-6-7, 1 × LMG". */
char *ac_force_message (const GArray *force);

AcForceTotals ac_force_totals (const GArray *force);

/* Removes counters worth as near to `bpv` as may be, the most numerous first. Gives the BPV removed. */
int ac_force_take_losses (GArray *force, int bpv);

/* In the user's language. */
const char *ac_piece_label (const AcPiece *piece);

/* Whether two lines differ only in their counts. */
bool ac_piece_is_like (const AcPiece *piece, const AcPiece *other);

/* A weapon, gun or vehicle. */
bool ac_piece_is_equipment (const AcPiece *piece);

/* An empty list that frees its lines, and a copy of one. */
GArray *ac_force_new (void);
GArray *ac_force_dup (const GArray *force);
void ac_force_clear (GArray *force);

/* Each goes by the line that is `like` the one given, which must not be in `force` itself. The second gives how many
 * there were to take. */
void ac_force_add (GArray *force, const AcPiece *like, int count);
int ac_force_take (GArray *force, const AcPiece *like, int count);
void ac_force_add_all (GArray *force, const GArray *more);

/* How many counters have this name, whatever their origin. */
int ac_force_count (const GArray *force, const char *name);
int ac_force_count_type (const GArray *force, AcPieceType type);

/* Squad equivalents, without crews. */
double ac_force_rifle_squads (const GArray *force);

/* The squad equivalents that earn an element its leaders and weapons: those that are not on loan to it. */
double ac_force_own_squads (const GArray *force);

/* Removes an element's own lines of one type. */
void ac_force_drop_own (GArray *force, AcPieceType type);

/* By type, and otherwise as it was. */
void ac_force_sort (GArray *force);
