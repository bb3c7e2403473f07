/* Making and opening a campaign. */
#include "base/dice.h"
#include "engine/engine-private.h"
#include "engine/keeping.h"
#include "engine/pictures.h"
#include "engine/tables.h"

#include <glib/gstdio.h>

#define CAMPAIGN_ID_LENGTH 8

/* No step gives out ids in this scope, so undoing or redoing one cannot take back or reuse a table's. */
#define LATE_TABLES_SCOPE G_MAXINT

static const AcKind *
find_kind (gconstpointer system, const char *name)
{
  return ac_system_kind (system, name);
}

AcKindFinder
ac_engine_kinds (const AcEngine *engine)
{
  return (AcKindFinder){ find_kind, engine->system };
}

bool
ac_engine_load (AcEngine *engine, GError **error)
{
  g_autoptr (AcWorld) world = ac_store_load (engine->store, ac_engine_kinds (engine), error);

  if (!world || !ac_engine_check_stored (engine, world, error))
    return false;
  g_clear_pointer (&engine->world, ac_world_free);
  engine->world = g_steal_pointer (&world);
  engine->revision = ac_store_state (engine->store)->revision;
  return true;
}

static AcEngine *
engine_new (const char *path, AcStore *store)
{
  AcEngine *engine = g_new0 (AcEngine, 1);

  engine->path = g_canonicalize_filename (path, NULL);
  engine->store = store;
  return engine;
}

static bool
run_without_history (AcEngine *engine, const AcRequest *request, GError **error)
{
  g_autoptr (AcWorld) fork = ac_world_fork (engine->world);
  g_autoptr (GArray) entries = ac_request_run (
      request, engine->system, fork, (AcDiceSupply){ .secret = ac_store_state (engine->store)->secret }, error);

  if (entries)
    ac_world_merge (engine->world, fork);
  return entries != NULL;
}

static bool
set_up (AcEngine *engine, const AcFounding *founding, GError **error)
{
  ac_world_found (engine->world, engine->system, founding->name);
  if (!ac_engine_check_new (engine, error))
    return false;
  if (founding->tiles)
    {
      ac_autoboxed AcRequest *request = ac_campaign_add_picture (engine->path, founding->tiles, error);
      if (!request || !run_without_history (engine, request, error))
        return false;
    }
  return !founding->script || ac_engine_each_line (engine, founding->script, run_without_history, error) >= 0;
}

static bool
found (AcEngine *engine, const AcFounding *founding, GError **error)
{
  g_autoptr (AcWorld) nothing = ac_world_new ();

  engine->world = ac_world_fork (nothing);
  if (!set_up (engine, founding, error) || !ac_store_begin (engine->store, true, error))
    return false;
  return ac_store_end (
      engine->store, ac_store_apply (engine->store, engine->world, 0, error) && ac_engine_load (engine, error), error);
}

char *
ac_dice_secret_from (const char *seed)
{
  return seed ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, seed, -1) : ac_random_secret ();
}

char *
ac_campaign_id_from (const char *post_key)
{
  return ac_keyed_code (post_key, "campaign", CAMPAIGN_ID_LENGTH);
}

AcEngine *
ac_engine_create (const char *path, const AcSystem *system, const AcFounding *founding, GError **error)
{
  g_autofree char *secret = ac_dice_secret_from (founding->seed);
  g_autofree char *post_key = ac_random_secret ();
  g_autofree char *id = ac_campaign_id_from (post_key);
  AcStore *store = ac_store_create (path, &(AcStoreState){ id, (char *) system->id, secret, post_key }, error);
  if (!store)
    return NULL;

  g_autoptr (AcEngine) engine = engine_new (path, store);
  engine->system = system;
  if (found (engine, founding, error))
    return g_steal_pointer (&engine);
  g_unlink (path);
  return NULL;
}

static void
put_late_table (AcWorld *fork, const AcEntity *table)
{
  AcEntity *copy = ac_entity_copy (table);

  copy->id = ac_id_make (LATE_TABLES_SCOPE, 1);
  while (ac_world_get (fork, NULL, copy->id))
    copy->id++;
  ac_world_put (fork, copy->id, copy);
}

/* A rule table that came after the file was made is added with its default rows. */
static bool
add_new_tables (AcEngine *engine, GError **error)
{
  g_autoptr (AcWorld) world = ac_store_load (engine->store, ac_engine_kinds (engine), error);

  if (!world)
    return false;

  g_autoptr (AcWorld) defaults = ac_tables_new ((const AcSystem *const[]){ engine->system, NULL });
  g_autoptr (AcWorld) fork = ac_world_fork (world);

  AC_EACH_ENTITY (AcEntity, table, defaults, NULL)
    if (table->kind != &ac_serial_kind && !ac_world_only (world, table->kind))
      put_late_table (fork, table);
  ac_world_count_ids (fork);
  return ac_store_apply (engine->store, fork, ac_store_state (engine->store)->head, error);
}

/* The file changes only if the result passes the checks. */
static bool
migrate (AcEngine *engine, const AcMigration *migrations, bool back_up, GError **error)
{
  g_autofree char *format = ac_message (N_ ("Format %d"), ac_store_state (engine->store)->format);
  AcKeepsake before = { .title = (char *) ac_term (N_ ("Before an upgrade")), .moment = format };
  gint64 first = 0;

  return ac_store_can_migrate (engine->store, migrations, error)
         && (!back_up || ac_campaign_keep (engine->path, &before, error)) && ac_store_begin (engine->store, true, error)
         && ac_store_end (engine->store,
                          ac_store_migrate (engine->store, migrations, error) && add_new_tables (engine, error)
                              && ac_engine_check_since (engine, &first, error),
                          error);
}

AcEngine *
ac_engine_open (const char *path, const AcSystem *const *systems, GError **error)
{
  return ac_engine_open_migrating (path, systems, ac_migrations, true, error);
}

AcEngine *
ac_engine_open_migrating (const char *path, const AcSystem *const *systems, const AcMigration *migrations, bool back_up,
                          GError **error)
{
  AcStore *store = ac_store_open (path, error);
  if (!store)
    return NULL;

  g_autoptr (AcEngine) engine = engine_new (path, store);
  engine->system = ac_systems_find (systems, ac_store_state (store)->system, error);
  if (!engine->system
      || (ac_store_state (store)->format < AC_FORMAT_VERSION && !migrate (engine, migrations, back_up, error))
      || !ac_store_begin (store, false, error) || !ac_store_end (store, ac_engine_load (engine, error), error))
    return NULL;
  return g_steal_pointer (&engine);
}

void
ac_engine_close (AcEngine *engine)
{
  g_clear_pointer (&engine->world, ac_world_free);
  ac_store_close (engine->store);
  g_free (engine->path);
  g_free (engine);
}

const char *
ac_engine_path (const AcEngine *engine)
{
  return engine->path;
}

const AcSystem *
ac_engine_system (const AcEngine *engine)
{
  return engine->system;
}

AcView *
ac_engine_view (const AcEngine *engine, AcId audience)
{
  const AcDesk *desk = ac_desk (engine->world);

  return ac_view_new (engine->world, desk ? desk->player : audience);
}

AcView *
ac_engine_view_as (const AcEngine *engine, const char *side, GError **error)
{
  AcId audience = AC_REFEREE;

  return !side || ac_resolve_audience (engine->world, side, &audience, error) ? ac_engine_view (engine, audience)
                                                                              : NULL;
}
