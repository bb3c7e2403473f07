/* The colours of a printed page. All are opaque, since printers flatten transparency badly. */
#pragma once

#include "view/scene.h"

#define AC_INK_PAPER 0xffffffU
#define AC_INK_TEXT 0x1a1a1eU
#define AC_INK_MUTED 0x55555cU
#define AC_INK_RULE 0x9a9aa0U

/* `colour` moved `fraction` of the way to white, or to black. */
AcRgb ac_ink_tint (AcRgb colour, double fraction);
AcRgb ac_ink_shade (AcRgb colour, double fraction);

/* Dark or white, whichever reads better on `background`. */
AcRgb ac_ink_on (AcRgb background);

/* `colour`, darkened if need be until it reads on paper, in greyscale too. */
AcRgb ac_ink_strong (AcRgb colour);
