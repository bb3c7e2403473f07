#include "engine/templates.h"

#include "base/dice.h"
#include "engine/engine-private.h"
#include "store/copies.h"

#include <glib/gstdio.h>

typedef struct
{
  gint64 step; /* Or -1 for the present. */
  const char *name, *seed;
} Start;

/* House rules made since then are kept, unless the campaign as it then stood cannot live with them. */
static void
carry_tables_back (const AcEngine *engine, AcWorld *past)
{
  g_autoptr (AcWorld) trial = ac_world_fork (past);

  AC_EACH_LISTED (AcModule, module, engine->system->modules)
    AC_EACH_LISTED (AcKind, kind, module->tables)
      {
        const AcEntity *table = ac_world_only (engine->world, kind);

        if (kind->title)
          ac_world_put (trial, table->id, ac_entity_ref (table));
      }
  if (ac_engine_check_stored (engine, trial, NULL))
    ac_world_merge (past, trial);
}

static bool
start_afresh (AcEngine *engine, const Start *start, GError **error)
{
  g_autoptr (AcWorld) fork = ac_world_fork (engine->world);
  g_autofree char *secret = ac_dice_secret_from (start->seed);
  g_autofree char *post_key = ac_random_secret ();
  g_autofree char *id = ac_campaign_id_from (post_key);

  if (ac_desk (engine->world))
    return ac_refuse (error, _ ("A player’s file cannot be a template."));
  if (start->step >= 0 && !ac_engine_rewind (engine, fork, start->step, error))
    return false;
  carry_tables_back (engine, fork);
  if (start->name)
    ac_set_text (&((AcCampaign *) ac_world_edit (fork, ac_campaign (fork)))->name, start->name);
  return ac_entity_check (&ac_campaign (fork)->entity, error) && ac_store_apply (engine->store, fork, 0, error)
         && ac_store_part_ways (engine->store, id, post_key, error)
         && ac_store_forget_past (engine->store, secret, error) && ac_engine_load (engine, error);
}

static AcEngine *
copy_afresh (const char *from, const char *to, const Start *start, const AcSystem *const *systems, GError **error)
{
  if (!ac_store_copy (from, to, error))
    return NULL;

  g_autoptr (AcEngine) engine = ac_engine_open_migrating (to, systems, ac_migrations, false, error);
  if (engine && ac_store_begin (engine->store, true, error)
      && ac_store_end (engine->store, start_afresh (engine, start, error), error)
      && ac_store_compact (engine->store, error))
    return g_steal_pointer (&engine);
  g_unlink (to);
  return NULL;
}

bool
ac_campaign_save_template (const char *path, gint64 step, const char *to, const AcSystem *const *systems,
                           GError **error)
{
  g_autoptr (AcEngine) saved = copy_afresh (path, to, &(Start){ step }, systems, error);

  return saved != NULL;
}

AcEngine *
ac_engine_from_template (const char *template_path, const char *path, const char *name, const char *seed,
                         const AcSystem *const *systems, GError **error)
{
  return copy_afresh (template_path, path, &(Start){ -1, name, seed }, systems, error);
}
