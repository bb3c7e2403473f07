/* The day's steps, and how the campaign looks from the outside. These are the system's hooks. */
#pragma once

#include "umpire/system.h"

void ac_asl_plan (const AcView *view, AcAgenda *agenda);
void ac_asl_staff (const AcView *view, GArray *drafts);
char *ac_asl_status (const AcView *view);
char *ac_asl_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention);
void ac_asl_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene);
void ac_asl_describe (const AcView *view, JsonObject *json);
