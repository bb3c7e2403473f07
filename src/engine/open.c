/* Making, opening and checking a campaign. */
#include "base/dice.h"
#include "engine/engine-private.h"
#include "engine/keeping.h"
#include "engine/pictures.h"
#include "engine/tables.h"
#include "store/pictures.h"

#include <glib/gstdio.h>

#define CAMPAIGN_ID_LENGTH 8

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

/* An entity that is only rewritten cannot make another unsound. */
static bool
only_rewrites (const GArray *changes)
{
  AC_EACH (AcChange, change, changes)
    if (!change->before || !change->after || change->before->kind != change->after->kind
        || change->kind == &ac_serial_kind)
      return false;
  return true;
}

static bool
check_entities (const AcWorld *world, const GArray *changes, GError **error)
{
  if (changes && only_rewrites (changes))
    {
      AC_EACH (AcChange, change, changes)
        if (!ac_world_check_entity (world, change->after, error))
          return false;
      return true;
    }
  AC_EACH_ENTITY (AcEntity, entity, world, NULL)
    if (!ac_world_check_entity (world, entity, error))
      return false;
  return true;
}

/* `changes` lead to it from a world that was sound, or are NULL. */
static bool
check_world (const AcSystem *system, const AcWorld *world, const GArray *changes, GError **error)
{
  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcKind, table, module->tables)
      if (!ac_world_only (world, table) && (table->seen_by == AC_SEEN_BY_ALL || !ac_desk (world)))
        return ac_fail_file (error, _ ("The table %s is missing."), table->name);
  if (!ac_campaign (world) || !ac_current_map (world))
    return ac_fail_file (error, _ ("It has no map."));
  return check_entities (world, changes, error) && (!system->check || system->check (world, error));
}

static bool
call_it_damaged (GError **error)
{
  g_prefix_error (error, "%s ", _ ("The campaign is damaged."));
  return false;
}

bool
ac_engine_check_stored (const AcEngine *engine, const AcWorld *world, GError **error)
{
  return check_world (engine->system, world, NULL, error) || call_it_damaged (error);
}

bool
ac_engine_check_stored_step (const AcEngine *engine, const AcWorld *fork, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  return check_world (engine->system, fork, changes, error) || call_it_damaged (error);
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
  if (!check_world (engine->system, engine->world, NULL, error))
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

/* A rule table that came after the file was made is added with its default rows. */
static bool
add_new_tables (AcEngine *engine, GError **error)
{
  g_autoptr (AcWorld) world = ac_store_load (engine->store, ac_engine_kinds (engine), error);

  if (!world)
    return false;

  g_autoptr (AcWorld) fork = ac_world_fork (world);
  ac_tables_complete (fork, engine->system);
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

static bool
check_pictures (const AcEngine *engine, GError **error)
{
  g_autoptr (AcPictures) pictures = ac_pictures_open (engine->path, error);

  if (!pictures)
    return false;
  AC_EACH_ENTITY (AcEntity, entity, engine->world, NULL)
    {
      AcPictureUse use = ac_picture_use (entity);

      if (use.name && !ac_pictures_check (pictures, *use.name, *use.width, *use.height, error))
        return false;
    }
  return true;
}

bool
ac_engine_rewind (const AcEngine *engine, AcWorld *past, gint64 since, GError **error)
{
  for (gint64 step = ac_store_state (engine->store)->head; step > since; step--)
    {
      g_autofree char *label = ac_store_step_label (engine->store, step);
      if (!label)
        return ac_fail_file (error, _ ("The campaign is damaged: step %d of its history is missing."), (int) step);
      if (!ac_store_read_step (engine->store, step, false, ac_engine_kinds (engine), past, error))
        return false;
    }
  return ac_engine_check_stored (engine, past, error);
}

static bool
check_history (const AcEngine *engine, gint64 since, GError **error)
{
  g_autoptr (AcWorld) past = ac_world_fork (engine->world);

  return ac_engine_rewind (engine, past, since, error);
}

bool
ac_engine_check_since (AcEngine *engine, gint64 *step, GError **error)
{
  if (!ac_store_begin (engine->store, false, error)
      || !ac_store_end (engine->store, ac_engine_load (engine, error) && check_history (engine, *step, error), error))
    return false;
  *step = ac_store_state (engine->store)->head;
  return true;
}

static bool
check_journal (const AcEngine *engine, GError **error)
{
  g_autoptr (GArray) journal = ac_engine_journal (engine, AC_REFEREE, -1, error);

  return journal != NULL;
}

bool
ac_engine_check (AcEngine *engine, GError **error)
{
  gint64 first = 0;

  if (!check_pictures (engine, error) || !ac_store_begin (engine->store, false, error))
    return false;
  return ac_store_end (engine->store,
                       ac_store_check (engine->store, error) && ac_engine_check_since (engine, &first, error)
                           && check_journal (engine, error),
                       error);
}
