#pragma once

#include "render/map/layout.h"

/* Gives AcCaption for a layout whose figures and stacks are ready, and tells each stack where its name went. */
GArray *ac_place_captions (AcLayout *layout, AcLettering *lettering, const AcPrintArea *print);
