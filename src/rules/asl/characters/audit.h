/* What is wrong with a build. The commands refuse by it, and the builder shows each finding at its field. */
#pragma once

#include "rules/asl/characters/character.h"

typedef enum
{
  AC_IN_SERVICE,
  AC_IN_TRAITS,
  AC_IN_SKILLS,
  AC_IN_BUDGET
} AcBuildArea;

typedef struct
{
  AcBuildArea area;
  AcPurpose purpose; /* Among skills. */
  char *text;        /* A message. */
  bool is_advice;    /* It breaks no rule. */
} AcFinding;

/* Of AcFinding. */
GArray *ac_character_audit (const AcWorld *world, const AcCharacter *character);

/* The first breach that `before`, which may be NULL, did not have already; as a message, or NULL. */
char *ac_character_new_fault (const AcWorld *world, const AcCharacter *character, const AcCharacter *before);
