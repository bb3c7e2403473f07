/* A few words on how the war, or an army, stands. */
#pragma once

#include "rules/syw/army.h"

char *ac_syw_status (const AcView *view);
char *ac_syw_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention);
