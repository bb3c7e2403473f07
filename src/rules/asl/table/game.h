/* A scenario while it is being played on the table: its turn, and what the players' characters have tried. */
#pragma once

#include "rules/asl/battle.h"
#include "rules/asl/table/heroics.h"

#define AC_HEROIC_ATTEMPTS 3

typedef struct
{
  AcId character;
  int turn;
  AcHeroicAction action;
  AcHeroicOutcome outcome;
  bool wounded;
} AcAttempt;

/* It is the referee's, and is made when there is first something to note. */
typedef struct
{
  AcEntity entity;
  AcId battle;
  int turn;         /* 0 while the players set up. */
  int furthest;     /* The warnings up to this turn have been given. */
  GArray *attempts; /* AcAttempt */
  GArray *pinned;   /* AcId */
} AcGame;

extern const AcKind ac_game_kind;
extern const AcModule ac_game_module;
extern const AcCommand ac_asl_table_turn, ac_asl_pin, ac_asl_heroic;

/* Never NULL: a game that has not begun reads as empty. */
const AcGame *ac_game (const AcWorld *world, const AcBattle *battle);
AcGame *ac_game_edit (AcWorld *fork, const AcBattle *battle);

/* The waiting battle with this sheet name; or with no name, the first that `character` is in, if he is given. */
const AcBattle *ac_game_battle (const AcWorld *world, const char *name, AcId character, GError **error);

/* A character's counter in a battle, or NULL. */
const AcPiece *ac_game_counter (const AcWorld *world, const AcBattle *battle, AcId character);

int ac_game_attempts_left (const AcGame *game, AcId character);
bool ac_game_is_pinned (const AcGame *game, AcId character);
void ac_game_set_pinned (AcGame *game, AcId character, bool pinned);

/* A message that lists a part's reinforcements for one turn, or NULL if it has none. */
char *ac_game_arrivals (const AcBattle *battle, const AcPart *part, int turn);

/* Offers each waiting battle's panel. Call it last, since it must not become the next step. */
void ac_game_offer (const AcView *view, AcAgenda *agenda);

/* Adds boxes to tick for the heroic attempts of a part's characters, if it has any. */
void ac_game_add_ticks (const AcWorld *world, const AcPart *part, GPtrArray *blocks);

/* The arguments of asl.heroic. */
typedef struct
{
  AcId character;
  AcHeroicAction action;
  char *skill;
  int modifier;
  bool wounded;
  char *scenario;
  char *overrule;
} AcHeroicArgs;

/* Refuses an action that he may not try now, unless the referee overrules. */
bool ac_game_may_attempt (const AcWorld *world, const AcBattle *battle, AcId id, AcHeroicAction action, GError **error);

#define AC_SCENARIO_FIELD(Type)                                                                                        \
  AC_TEXT (Type, scenario, N_ ("Scenario"), .help = N_ ("The name of its sheet; by default, the first that is waiting"))
