/* Making campaigns, and writing other files without harming one. */
#pragma once

#include "engine/engine.h"

#define AC_CAMPAIGN_SUFFIX ".acetate"

/* `seed` may be NULL. Both refuse a path that exists. */
AcEngine *ac_office_new_campaign (const char *path, const AcSystem *system, const char *name, const char *seed,
                                  GError **error);
AcEngine *ac_office_new_sample (const char *path, const AcSystem *system, const char *seed, GError **error);

/* The tile stream of a sample's map. */
FILE *ac_office_sample_tiles (const AcSystem *system);

/* Any text cut down to what every common file system takes in a name. It may be empty. */
char *ac_office_safe_name (const char *title);

/* A file's name without its folder or ending. */
char *ac_office_file_title (const char *path);

/* A path in `folder` that nothing has yet, made from any title. */
char *ac_office_free_path (const char *folder, const char *title, const char *suffix);

/* Whether it starts as a campaign or a player's file does. */
bool ac_office_is_database (const char *path);

/* Refuses a path that holds a campaign. */
bool ac_office_may_write (const char *path, GError **error);

/* Writes a whole file or none, and never over a campaign. */
bool ac_office_write (const char *path, GBytes *bytes, GError **error);

/* Puts the file's name before an error that speaks of "it". */
void ac_office_blame_file (const char *path, GError **error);
