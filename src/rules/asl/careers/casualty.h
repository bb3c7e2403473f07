/* The decisions that follow a wound or a lost patrol. */
#pragma once

#include "umpire/system.h"

extern const AcCommand ac_asl_evacuate, ac_asl_treat, ac_asl_scout_fate;
extern const AcRulingType ac_scout_fate_ruling;
