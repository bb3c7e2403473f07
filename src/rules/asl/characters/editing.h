/* Adding, changing and removing characters. */
#pragma once

#include "rules/asl/characters/character.h"

/* The arguments of asl.character. Without `character` it adds one. */
typedef struct
{
  AcBuild build;
  AcId character, side, unit;
  char *name;
  char *overrule;
} AcCharacterArgs;

extern const AcCommand ac_asl_character, ac_asl_character_remove, ac_asl_improve;

/* The character that the arguments would make, with his templates paid for. He is in no world, and is the caller's to
 * unref. */
AcCharacter *ac_character_draft (const AcWorld *world, const AcCharacterArgs *args);
