/* From a battle's result to the next operation. */
#pragma once

#include "rules/asl/battle.h"

extern const AcModule ac_aftermath_module;
