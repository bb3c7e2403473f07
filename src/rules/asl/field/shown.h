/* The field as it is drawn on the map and written in a player's report. */
#pragma once

#include "umpire/system.h"

void ac_field_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_field_brief (const AcView *view, GPtrArray *blocks);
void ac_field_describe (const AcView *view, JsonObject *json);
