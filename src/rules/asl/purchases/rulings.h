/* The rulings on what a side has bought. */
#pragma once

#include "umpire/ruling.h"

typedef struct
{
  char *counter;
  double rarity;
  bool foreign;
} AcAvailabilityFacts;

typedef struct
{
  bool available;
} AcAvailability;

typedef struct
{
  char *group;
} AcEntryFacts;

typedef struct
{
  int turn;
} AcEntryRoll;

extern const AcRecord ac_availability_row_record;
extern const AcKind ac_availability_table;
extern const AcRulingType ac_price_ruling, ac_availability_ruling, ac_entry_turn_ruling;

/* "1.2", from tenths. It reads the same in every language, so it may be stored in a message. */
typedef struct
{
  char text[16];
} AcRarityText;
AcRarityText ac_rarity_text (int tenths);
