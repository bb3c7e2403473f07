/* The operational campaign for Advanced Squad Leader, with GURPS commanders. */
#pragma once

#include "umpire/system.h"

extern const AcSystem ac_asl_system;
