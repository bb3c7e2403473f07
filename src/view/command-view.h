#pragma once

#include "model/player.h"

/* Cuts a side's view down to what one of its players may know. */
void ac_narrow_to_player (AcWorld *view, AcId player);
