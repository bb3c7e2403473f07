/* A player's character: who he is, and how his career stands. */
#pragma once

#include "rules/asl/careers/career.h"
#include "rules/asl/characters/build.h"
#include "rules/asl/characters/counter.h"
#include "rules/asl/element.h"
#include "umpire/system.h"

typedef struct
{
  AcEntity entity;
  char *name;
  AcId unit; /* The element that he serves with. */
  AcBuild build;
  char *overrule; /* Why the referee allowed a build that breaks the rules. */
  AcCareer career;
  char *source;        /* The file that he was imported from, if he was. */
  GArray *worked_out;  /* Messages: what that file did not give as it stood, */
  GArray *left_behind; /* and what was not carried over from it. */
} AcCharacter;

extern const AcKind ac_character_kind, ac_cooperation_table;
extern const AcModule ac_character_module;

const AcCharacter *ac_character (const AcWorld *world, AcId id);

/* Whether he has earned points, or been promoted or wounded. Points that he has spent then stay spent. */
bool ac_character_is_in_play (const AcCharacter *character);

/* His final level in a skill or a family: see skills.h for the names. It is AC_NO_SKILL if he cannot try it. */
int ac_character_skill (const AcWorld *world, const AcCharacter *character, const char *skill);

/* His Area Knowledge of a nation's army, which he may have from one that cooperates with it. */
int ac_character_army_knowledge (const AcWorld *world, const AcCharacter *character, const char *nation);

/* Fills in his leader counter as it stands now. `counter` holds a piece already: ac_boxed_new (&ac_piece_record). */
void ac_character_counter (const AcWorld *world, const AcCharacter *character, AcPiece *counter);

/* The facts that it is worked out from. They borrow the nation's name. */
AcLeaderFacts ac_character_leader_facts (const AcWorld *world, const AcCharacter *character);

/* Those who are serving with an element, the most senior first. */
GPtrArray *ac_characters_with (const AcWorld *world, AcId unit);

/* Adds their leader counters to `troops`, and makes the most senior its commander. */
void ac_characters_muster (const AcWorld *world, AcId unit, AcTroops *troops);
