#pragma once

#include "umpire/orbat.h"

/* In an order of battle, the last level is regiments, and the one above it is command groups. */
extern const AcOrbatScheme ac_pq_orbat;
