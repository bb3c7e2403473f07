/* What the referee may do to a career at any time. */
#pragma once

#include "rules/asl/characters/character.h"

extern const AcCommand ac_asl_award, ac_asl_set_health, ac_asl_retire, ac_asl_transfer, ac_asl_release, ac_asl_replace;
