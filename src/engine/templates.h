/* A template is a campaign file with no history, from which others are copied. */
#pragma once

#include "engine/engine.h"

#define AC_TEMPLATE_SUFFIX ".acetate-template"

/* The campaign as it stood after `step`, with the house rules that it has now. It never overwrites. */
bool ac_campaign_save_template (const char *path, gint64 step, const char *to, const AcSystem *const *systems,
                                GError **error);

/* A campaign with its own dice and post. `name` and `seed` may be NULL. It never overwrites. */
AcEngine *ac_engine_from_template (const char *template_path, const char *path, const char *name, const char *seed,
                                   const AcSystem *const *systems, GError **error);
