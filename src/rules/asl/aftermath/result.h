/* A battle's result as the players write it down, and what can be read from it before any die is thrown. */
#pragma once

#include "rules/asl/aftermath/rulings.h"
#include "rules/asl/battle.h"

/* The columns of the result form. */
typedef enum
{
  AC_LOSS_LOST,     /* Eliminated or destroyed; or a vehicle that is left immobile or without its main armament. */
  AC_LOSS_HALVED,   /* A squad that is down to a half-squad. */
  AC_LOSS_WOUNDED,  /* A leader. */
  AC_LOSS_CAPTURED, /* Prisoners; or equipment that the enemy holds, or alone can reach. */
  AC_LOSS_DISPUTED, /* Equipment that nobody holds and both can reach. */
  AC_LOSS_DEMOTED,  /* A squad, half-squad or leader that ends one step worse. */
  AC_N_LOSSES
} AcLossKind;

/* The counts are in the order of AcLossKind. */
typedef struct
{
  char *counter; /* See ac_counter_key. */
  int lost, halved, wounded, captured, disputed, demoted;
} AcLoss;

typedef struct
{
  AcId character;
  AcFate fate;
} AcCharacterFate;

typedef enum
{
  AC_GROUND_BY_RULE,
  AC_GROUND_KEPT,
  AC_GROUND_GIVEN
} AcGroundRuling;

typedef struct
{
  GArray *losses;             /* AcLoss */
  GArray *characters;         /* AcCharacterFate. Any other is unhurt. */
  int exited_own, exited_far; /* CVP. */
  int heroes;
  GArray *created;      /* char *: the counter of each leader who was created. */
  GArray *absent;       /* int: reinforcement groups that never came on, counting from 1. */
  GArray *works_lost;   /* int: how many were destroyed of each line of the part's works. */
  int detached_percent; /* Of each line that was serving elsewhere. */
  AcGroundRuling ground;
} AcSideResult;

typedef struct
{
  char *scenario;
  AcBattleRole feature; /* Who has it at the end. */
  AcSideResult attacker, defender;
  char *overrule;
} AcResultArgs;

extern const AcRecord ac_loss_record, ac_character_fate_record, ac_side_result_record;
extern const AcCommand ac_asl_result;

int *ac_loss_count (const AcLoss *loss, AcLossKind kind);
int ac_loss_total (const AcLoss *loss);
bool ac_loss_applies (const AcPiece *piece, AcLossKind kind);

const AcField *ac_loss_field (AcLossKind kind);

/* What a counter is called in a result: its name, then a leader's own name, or "captured" for an enemy weapon. */
char *ac_counter_key (const AcPiece *piece);

/* The attached counters that came on, as a new force list. `result` may be NULL, for all of them. */
GArray *ac_result_attached (const AcPart *part, const AcSideResult *result);

/* The lines of a form, as a new force list, with one for each key, by type. The second has everything on the table. */
GArray *ac_force_result_lines (const GArray *force);
GArray *ac_result_lines (const AcPart *part, const AcSideResult *result);

/* The line with this key, in any letter case; or NULL. */
const AcPiece *ac_result_line (const GArray *lines, const char *key);

AcFate ac_result_fate (const AcSideResult *result, AcId character);
AcScore ac_result_score (const AcPart *part, const AcSideResult *result);
int ac_score_on_map (AcScore score);

/* Each gives what is wrong, in the user's language, or NULL. `line` is NULL if there is no such counter. */
char *ac_loss_fault (const AcPiece *line, const AcLoss *loss);
char *ac_exits_fault (AcScore score);

const AcPart *ac_battle_part (const AcWorld *world, const AcBattle *battle, AcBattleRole role);
AcSideResult *ac_result_of (const AcResultArgs *args, AcBattleRole role);

/* It borrows the part's terms. */
AcVictoryFacts ac_result_victory_facts (const AcWorld *world, const AcBattle *battle, const AcResultArgs *args,
                                        AcBattleRole role);

/* The battle with that sheet, or with no name the first that is waiting. A scenario that is set but not yet handed out
 * counts too. */
const AcBattle *ac_battle_to_settle (const AcWorld *world, const char *name, GError **error);
