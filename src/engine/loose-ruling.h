/* Rulings made by themselves, away from any campaign. */
#pragma once

#include "umpire/ruling.h"

/* Boxed facts, which must include the required ones. */
void *ac_loose_facts (const AcRulingType *type, JsonObject *fields, GError **error);

typedef enum
{
  AC_LOOSE_GIVEN_DICE, /* The overruling's dice must be enough. */
  AC_LOOSE_ROLL,       /* Any more that are needed are keyed on `secret`. */
  AC_LOOSE_REHEARSE,   /* Only the modifiers and which dice will be thrown. */
} AcLooseDice;

/* A boxed card. */
AcCard *ac_loose_ruling (const AcRulingType *type, const AcWorld *tables, const void *facts, const AcOverrule *overrule,
                         AcLooseDice dice, const char *secret, GError **error);
