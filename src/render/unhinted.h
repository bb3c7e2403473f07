#pragma once

#include <pango/pango.h>

/* Without hinting, text measures the same on every device. */
PangoContext *ac_unhinted_context_new (void);
