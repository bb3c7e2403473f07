/* What the campaign is waiting for, and a few words on how things stand. */
#pragma once

#include "rules/syw/army.h"

void ac_syw_plan (const AcView *view, AcAgenda *agenda);
char *ac_syw_status (const AcView *view);
char *ac_syw_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention);
