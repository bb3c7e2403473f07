/* Rulings made by themselves, away from any campaign. */
#pragma once

#include "umpire/ruling.h"

/* Boxed facts, which must include the required ones. */
void *ac_desk_facts (const AcRulingType *type, JsonObject *fields, GError **error);

typedef enum
{
  AC_DESK_GIVEN_DICE, /* The overruling's dice must be enough. */
  AC_DESK_ROLL,       /* Any more that are needed are keyed on `secret`. */
  AC_DESK_REHEARSE,   /* Only the modifiers and which dice will be thrown. */
} AcDeskDice;

/* A boxed card. */
AcCard *ac_desk_rule (const AcRulingType *type, const AcWorld *tables, const void *facts, const AcOverrule *overrule,
                      AcDeskDice dice, const char *secret, GError **error);
