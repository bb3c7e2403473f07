/* Numbers as they are typed in any country: "1,234.5", "1.234,5", "1 234", "c. 450 men". */
#pragma once

#include "formats/orbat/cells.h"

typedef enum
{
  AC_NUMBER_READ,
  AC_NUMBER_MISSING, /* Empty, a dash, "n/a" and the like. */
  AC_NUMBER_UNCLEAR, /* Its one mark may be for thousands or for decimals. */
  AC_NUMBER_BAD
} AcNumberOutcome;

/* What a point and a comma mean in a column, where three digits follow. */
typedef enum
{
  AC_MARKS_THOUSANDS,
  AC_MARKS_DECIMALS,
  AC_MARKS_EITHER
} AcMarkMeaning;

typedef struct
{
  AcMarkMeaning point, comma;
} AcNumberStyle;

/* For values that cannot reach a thousand. */
#define AC_SMALL_NUMBERS ((AcNumberStyle){ AC_MARKS_DECIMALS, AC_MARKS_DECIMALS })

/* For a column of whole numbers, going by those of its cells that leave no doubt. */
AcNumberStyle ac_number_style (const AcCells *cells, guint first_row, guint column);

AcNumberOutcome ac_number_read (const char *text, AcNumberStyle style, double *number);
bool ac_is_number (const char *text);
bool ac_means_nothing (const char *text);

/* How much of the start of a text is a head count, such as "3 bases", or the whole of it if it is a bare number. */
gsize ac_count_length (const char *text);
