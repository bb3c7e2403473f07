/* The Seven Years War grid campaign, after James Roach. */
#pragma once

#include "umpire/system.h"

extern const AcSystem ac_syw_system;
