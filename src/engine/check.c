/* Checking that what the file holds is a whole campaign. */
#include "engine/engine-private.h"
#include "engine/pictures.h"
#include "store/pictures.h"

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

bool
ac_engine_check_new (const AcEngine *engine, GError **error)
{
  return check_world (engine->system, engine->world, NULL, error);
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
