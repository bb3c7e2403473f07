/* The Up Front campaign's columns in an order of battle. Each element is a Maneuver Group. */
#pragma once

#include "umpire/orbat.h"

extern const AcOrbatScheme ac_uf_orbat;
