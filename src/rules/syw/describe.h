#pragma once

#include "umpire/system.h"

/* The system's part of `acetate-cli show --json`. */
void ac_syw_describe (const AcView *view, JsonObject *json);
