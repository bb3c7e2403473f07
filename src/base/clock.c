#include "base/clock.h"

#include "base/language.h"

int
ac_time_of_day (int time)
{
  return (time % AC_DAY + AC_DAY) % AC_DAY;
}

int
ac_time_midnight (int time)
{
  return time - ac_time_of_day (time);
}

GDateTime *
ac_time_to_date (int time)
{
  return g_date_time_new_from_unix_utc ((gint64) CLAMP (time, AC_EARLIEST_TIME, AC_LATEST_TIME) * 60);
}

AcClockText
ac_clock (int time)
{
  AcClockText clock;

  g_snprintf (clock.text, sizeof clock.text, "%02d:%02d", ac_time_of_day (time) / AC_HOUR,
              ac_time_of_day (time) % AC_HOUR);
  return clock;
}

static bool
read_number (const char *text, guint64 min, guint64 max, int *number)
{
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    return false;
  *number = (int) value;
  return true;
}

bool
ac_clock_parse (const char *text, int *time_of_day)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ":.", -1);
  int hour = 0;
  int minute = 0;

  if (g_strv_length (parts) != 2 || strlen (parts[1]) != 2 || !read_number (parts[0], 0, 23, &hour)
      || !read_number (parts[1], 0, 59, &minute))
    return false;
  *time_of_day = hour * AC_HOUR + minute;
  return true;
}

char *
ac_date_text (int time)
{
  g_autoptr (GDateTime) date = ac_time_to_date (time);

  /* Translators: a date, as for strftime. */
  return ac_format_date (date, _ ("%-d %B %Y"));
}

char *
ac_date_to_iso (int time)
{
  g_autoptr (GDateTime) date = ac_time_to_date (time);

  return g_strdup_printf ("%04d-%02d-%02d", g_date_time_get_year (date), g_date_time_get_month (date),
                          g_date_time_get_day_of_month (date));
}

bool
ac_date_parse (const char *text, int *midnight)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", -1);
  int year = 0;
  int month = 0;
  int day = 0;

  if (g_strv_length (parts) != 3 || strlen (parts[0]) != 4 || !read_number (parts[0], 1, 3999, &year)
      || !read_number (parts[1], 1, 12, &month) || !read_number (parts[2], 1, 31, &day))
    return false;

  g_autoptr (GDateTime) date = g_date_time_new_utc (year, month, day, 0, 0, 0);
  if (!date)
    return false;
  *midnight = (int) (g_date_time_to_unix (date) / 60);
  return true;
}
