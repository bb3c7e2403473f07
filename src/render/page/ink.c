#include "render/page/ink.h"

#include "view/drawing.h"

/* The grey that a monochrome printer makes of it, from 0 for black to 1. */
static double
lightness (AcRgb colour)
{
  return (0.30 * ((colour >> 16) & 0xff) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff)) / 0xff;
}

AcRgb
ac_ink_tint (AcRgb colour, double fraction)
{
  return ac_rgb_mix (colour, AC_INK_PAPER, fraction);
}

AcRgb
ac_ink_shade (AcRgb colour, double fraction)
{
  return ac_rgb_mix (colour, 0, fraction);
}

AcRgb
ac_ink_on (AcRgb background)
{
  return lightness (background) > 0.5 ? AC_INK_TEXT : AC_INK_PAPER;
}

AcRgb
ac_ink_strong (AcRgb colour)
{
  const double lightest = 0.38;

  return lightness (colour) > lightest ? ac_ink_shade (colour, 1 - lightest / lightness (colour)) : colour;
}
