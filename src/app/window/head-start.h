/* Work that is done on other threads while GTK is starting. */
#pragma once

#include "engine/engine.h"

/* Begins to open this file, if it is a campaign. */
void ac_head_start_open (const char *path);

/* Gives that campaign, once; or NULL if it is another file or did not open, so that the usual way can say why. */
AcEngine *ac_head_start_take (const char *path);

/* Closes what was opened, if nobody has taken it. */
void ac_head_start_drop (void);

/* Call it once the application has added its icons to the theme. */
void ac_head_start_icons (void);
