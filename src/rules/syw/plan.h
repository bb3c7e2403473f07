/* What the campaign is waiting for. */
#pragma once

#include "rules/syw/army.h"

void ac_syw_plan (const AcView *view, AcAgenda *agenda);
