/* A player's character: who he is, and how his career stands. */
#pragma once

#include "rules/asl/careers/career.h"
#include "rules/asl/characters/build.h"
#include "rules/asl/element.h"
#include "umpire/system.h"

typedef struct
{
  AcEntity entity;
  char *name;
  AcId unit; /* The element that he serves with. */
  AcBuild build;
  AcCareer career;
} AcCharacter;

extern const AcKind ac_character_kind;
extern const AcModule ac_character_module;

const AcCharacter *ac_character (const AcWorld *world, AcId id);

/* Those who are serving with an element, the most senior first. */
GPtrArray *ac_characters_with (const AcWorld *world, AcId unit);

/* Adds their leader counters to `troops`, and makes the most senior its commander. */
void ac_characters_muster (const AcWorld *world, AcId unit, AcTroops *troops);
