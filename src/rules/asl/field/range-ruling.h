/* How near two enemies come before they are in contact. The figures are a house rule. */
#pragma once

#include "rules/asl/rulings/weather.h"

typedef enum
{
  AC_COVER_ORDINARY,
  AC_COVER_TOWN,
  AC_COVER_WOODS,
  AC_COVER_HILL,
  AC_COVER_OPEN
} AcCover;

typedef struct
{
  int metres;
  AcWeather weather;
  bool night;
  AcCover first_ground, second_ground;
  int hurrying, driving; /* How many of the two. */
  bool stealth;
  int modifier;
} AcRangeFacts;

typedef struct
{
  int metres;
} AcRange;

extern const AcKind ac_range_table;
extern const AcRulingType ac_range_ruling;

/* What the ruling gives, without a card. */
int ac_contact_range (const AcWorld *tables, const AcRangeFacts *facts);

/* In the reader's language, such as "Fog, Night". It is empty if nothing applies. */
char *ac_contact_range_causes (const AcWorld *tables, const AcRangeFacts *facts);
