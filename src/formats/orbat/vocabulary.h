/* The words that people use for columns, arms and sizes, in English and, for the commonest, French and German. */
#pragma once

#include "umpire/orbat.h"

/* What a column is used for. A system's own columns are numbered on from the last. */
typedef enum
{
  AC_USE_NOTHING,
  AC_USE_NAME,
  AC_USE_REST_OF_NAME,
  AC_USE_SIDE,
  AC_USE_FORMATION,
  AC_USE_ARMY,
  AC_USE_CORPS,
  AC_USE_DIVISION,
  AC_USE_BRIGADE,
  AC_USE_REGIMENT,
  AC_USE_BATTALION,
  AC_USE_COMPANY,
  AC_USE_PLATOON,
  AC_USE_PARENT,
  AC_USE_ID,
  AC_USE_DEPTH,
  AC_USE_KIND,
  AC_USE_SYMBOL,
  AC_USE_SIZE,
  AC_USE_STRENGTH,
  AC_USE_FULL_STRENGTH,
  AC_USE_X,
  AC_USE_Y,
  AC_USE_LONGITUDE,
  AC_USE_LATITUDE,
  AC_USE_NOTES,
  AC_USE_TALLY,
  AC_USE_FIRST_OWN
} AcColumnUse;

extern const AcChoice ac_column_use_choices[];

/* Whether it names each row's formation at one level; and the size of those, if it tells. */
bool ac_use_is_level (AcColumnUse use);
AcSize ac_use_size (AcColumnUse use);

typedef struct
{
  AcColumnUse use;
  int rank;   /* Of two headings for one use, the lower is the likelier. */
  bool exact; /* The whole heading is known, and not just one of its words. */
  bool weak;  /* It often means something else, so the cells must bear it out. */
} AcHeading;

AcHeading ac_heading_read (const char *text);

/* Whether a heading is one of some names between bars, ignoring case, accents, spaces and punctuation. */
bool ac_heading_is (const char *text, const char *names);

/* From a cell of the column for it, or from a word in a unit's name. */
bool ac_symbol_read (const char *text, bool from_name, AcSymbol *symbol);
bool ac_size_read (const char *text, bool from_name, AcSize *size);

/* By name or label, singular or plural; or by the start of only one of them. */
bool ac_choice_read (const AcChoice *choices, const char *text, int *choice);
bool ac_flag_read (const char *text, bool *flag);
