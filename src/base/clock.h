/* Game time: minutes since the start of 1970, by the clocks on the map, with no time zone. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define AC_HOUR 60
#define AC_DAY 1440

/* The start of the years 1 and 4000. */
#define AC_EARLIEST_TIME (-719162 * AC_DAY)
#define AC_LATEST_TIME (741442 * AC_DAY)

int ac_time_of_day (int time);
int ac_time_midnight (int time);
GDateTime *ac_time_to_date (int time);

/* "09:40". It reads the same in every language, so it may be stored in a message. */
typedef struct
{
  char text[8];
} AcClockText;
AcClockText ac_clock (int time);
bool ac_clock_parse (const char *text, int *time_of_day);

/* "14 July 1944", in the user's language. */
char *ac_date_text (int time);

/* "1944-07-14" */
char *ac_date_to_iso (int time);
bool ac_date_parse (const char *text, int *midnight);
