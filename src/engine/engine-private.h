#pragma once

#include "engine/engine.h"
#include "store/migrations.h"

struct AcEngine
{
  char *path;
  AcStore *store;
  const AcSystem *system;
  AcWorld *world;
  gint64 revision;        /* Of the file, when `world` last matched it. */
  const char *backup_due; /* Why, or NULL. */
};

AcEngine *ac_engine_open_migrating (const char *path, const AcSystem *const *systems, const AcMigration *migrations,
                                    bool back_up, GError **error);

GArray *ac_engine_journal_until (const AcEngine *engine, AcId audience, gint64 step, int limit, GError **error);

/* A random one for NULL. */
char *ac_dice_secret_from (const char *seed);
char *ac_campaign_id_from (const char *post_key);

/* Takes a fork of the present back to how things stood after the step `since`. Call it inside a transaction. */
bool ac_engine_rewind (const AcEngine *engine, AcWorld *past, gint64 since, GError **error);

AcKindFinder ac_engine_kinds (const AcEngine *engine);

/* Refuses a world that came from the file unless it is a whole campaign. */
bool ac_engine_check_stored (const AcEngine *engine, const AcWorld *world, GError **error);

/* The same for a fork of the present, without looking again at what cannot have been upset. */
bool ac_engine_check_stored_step (const AcEngine *engine, const AcWorld *fork, GError **error);

/* The same for a campaign that is being made, which cannot be called damaged. */
bool ac_engine_check_new (const AcEngine *engine, GError **error);

/* Reads the world afresh. Call it inside a transaction. */
bool ac_engine_load (AcEngine *engine, GError **error);

/* Calls `run` on each request of a script, and says which line failed. Gives the count, or -1. */
typedef bool (*AcRequestFunc) (AcEngine *engine, const AcRequest *request, GError **error);
int ac_engine_each_line (AcEngine *engine, const char *script, AcRequestFunc run, GError **error);

/* Makes one transaction of all the steps that `take_steps` runs. It gives a count, which is passed on, or -1. */
typedef int (*AcStepsFunc) (AcEngine *engine, gconstpointer data, GError **error);
int ac_engine_run_together (AcEngine *engine, AcStepsFunc take_steps, gconstpointer data, GError **error);
