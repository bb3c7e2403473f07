/* The operation in the field: objectives, scouting, contact range, mishaps on the march and off-screen fights. */
#pragma once

#include "umpire/system.h"

extern const AcModule ac_field_module;
