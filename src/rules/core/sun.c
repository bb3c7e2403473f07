#include "rules/core/sun.h"

#include <math.h>

/* The upper limb on the horizon, allowing for refraction. */
#define HORIZON_DEGREES (-0.833)

/* Noon on 1 January 2000, in game time. */
#define EPOCH (10957.5 * AC_DAY)

static const AcField fact_fields[] = {
  AC_DATE (AcSunFacts, date, N_ ("Date"), AC_REQUIRED, .initial = -9302 * AC_DAY),
  AC_NUMBER (AcSunFacts, latitude, N_ ("Latitude"), -90, 90, AC_REQUIRED, .initial = 49,
             .help = N_ ("Degrees north; negative for south")),
  AC_NUMBER (AcSunFacts, longitude, N_ ("Longitude"), -180, 180, AC_REQUIRED,
             .help = N_ ("Degrees east; negative for west")),
  AC_NUMBER (AcSunFacts, hours_ahead, N_ ("Hours ahead of Greenwich"), -15, 15),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CLOCK (AcDaylight, sunrise, N_ ("Sunrise"), .initial = AC_NO_CLOCK),
  AC_CLOCK (AcDaylight, sunset, N_ ("Sunset"), .initial = AC_NO_CLOCK),
  AC_BOOL (AcDaylight, midnight_sun, N_ ("The sun is up all day")),
  { NULL },
};

static double
radians (double degrees)
{
  return degrees * G_PI / 180;
}

/* The almanac's low-precision solar position, good to about a hundredth of a degree. */
static bool
sun_is_up (const AcSunFacts *facts, double minute)
{
  double days = (facts->date + minute - facts->hours_ahead * AC_HOUR - EPOCH) / AC_DAY;
  double anomaly = radians (357.529 + 0.98560028 * days);
  double ecliptic = radians (280.459 + 0.98564736 * days + 1.915 * sin (anomaly) + 0.020 * sin (2 * anomaly));
  double tilt = radians (23.439 - 0.00000036 * days);
  double declination = asin (sin (tilt) * sin (ecliptic));
  double hour_angle = radians (280.46061837 + 360.98564736629 * days + facts->longitude)
                      - atan2 (cos (tilt) * sin (ecliptic), cos (ecliptic));
  double latitude = radians (facts->latitude);

  return sin (latitude) * sin (declination) + cos (latitude) * cos (declination) * cos (hour_angle)
         > sin (radians (HORIZON_DEGREES));
}

/* Watching the whole day needs no special case for the poles or the date line. */
static void
rule_on_sun (AcRuling *ruling, const void *facts, void *result)
{
  AcDaylight *daylight = result;
  bool was_up = sun_is_up (facts, -0.5);

  for (int minute = 0; minute < AC_DAY; minute++)
    {
      bool up = sun_is_up (facts, minute + 0.5);
      if (up != was_up)
        *(up ? &daylight->sunrise : &daylight->sunset) = minute;
      was_up = up;
    }
  daylight->midnight_sun = was_up && daylight->sunrise == AC_NO_CLOCK && daylight->sunset == AC_NO_CLOCK;

  const AcSunFacts *where = facts;
  char north[G_ASCII_DTOSTR_BUF_SIZE];
  char east[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *date = ac_message_date (where->date);
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Date"), "%s", date);
  ac_test_show (ruling, N_ ("Latitude and longitude"), "%s°, %s°",
                g_ascii_formatd (north, sizeof north, "%g", where->latitude),
                g_ascii_formatd (east, sizeof east, "%g", where->longitude));
}

static char *
verdict (const void *facts, const void *result)
{
  const AcDaylight *daylight = result;

  if (daylight->sunrise == AC_NO_CLOCK && daylight->sunset == AC_NO_CLOCK)
    return g_strdup (ac_term (daylight->midnight_sun ? N_ ("The sun does not set") : N_ ("The sun does not rise")));
  if (daylight->sunset == AC_NO_CLOCK)
    return ac_message (N_ ("Sunrise %s"), ac_clock (daylight->sunrise).text);
  if (daylight->sunrise == AC_NO_CLOCK)
    return ac_message (N_ ("Sunset %s"), ac_clock (daylight->sunset).text);
  return ac_message (N_ ("Sunrise %s, sunset %s"), ac_clock (daylight->sunrise).text, ac_clock (daylight->sunset).text);
}

const AcRulingType ac_sun_times = {
  "sun.times",
  N_ ("Daylight"),
  N_ ("Sunrise and sunset for a date and a place."),
  AC_RECORD (AcSunFacts, fact_fields),
  AC_RECORD (AcDaylight, result_fields),
  rule_on_sun,
  verdict,
};

bool
ac_is_daylight (const AcDaylight *daylight, int time)
{
  int minute = ac_time_of_day (time);
  int sunrise = MAX (daylight->sunrise, 0);
  int sunset = daylight->sunset == AC_NO_CLOCK ? AC_DAY : daylight->sunset;

  if (daylight->sunrise == AC_NO_CLOCK && daylight->sunset == AC_NO_CLOCK)
    return daylight->midnight_sun;
  return sunrise <= sunset ? minute >= sunrise && minute < sunset : minute >= sunrise || minute < sunset;
}
