/* The exact odds of a ruling, found by trying every roll. The campaign's real dice play no part. */
#pragma once

#include "umpire/ruling.h"

typedef struct
{
  char *text; /* A message, or a result in JSON. */
  double probability;
} AcChance;

typedef enum
{
  AC_ODDS_BY_VERDICT,
  AC_ODDS_BY_RESULT
} AcOddsGrouping;

/* Of AcChance, in the order met from the lowest rolls up. `overrule` may be NULL; only its modifiers count. */
GArray *ac_odds (const AcRulingType *type, const AcWorld *tables, const void *facts, const AcOverrule *overrule,
                 AcOddsGrouping grouping, GError **error);

/* A card's odds by verdict. */
GArray *ac_card_odds (const AcRulingType *type, const AcWorld *tables, const AcCard *card, GError **error);

/* The dice, as AcDie, that a card's ruling would use if the first ones fell as `given`. */
GArray *ac_card_dice_wanted (const AcRulingType *type, const AcWorld *tables, const AcCard *card, const GArray *given);

/* "21%", or "0.5%" where a whole number would mislead. */
char *ac_probability_text (double probability);
