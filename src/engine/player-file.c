#include "engine/player-file.h"

#include "engine/engine-private.h"
#include "store/pictures.h"
#include "store/post.h"

#include <glib/gstdio.h>

/* These keep a file small enough to go by e-mail. */
#define MAP_BYTES 10000000
#define OTHER_PICTURES_BYTES 3000000

#define MOST_STEPS 10000

static const AcField *
picture_field (const AcEntity *entity, const AcRecord **record, gsize *offset)
{
  const AcField *ground = entity->kind == &ac_map_kind ? ac_record_field (&ac_map_kind.record, "ground") : NULL;

  *record = ground ? ground->record : &entity->kind->record;
  *offset = ground ? ground->offset : 0;

  const AcField *field = ac_record_field (*record, "picture");
  return field && ac_has_text (*(char **) ac_field_value (field, (const char *) entity + *offset)) ? field : NULL;
}

static void *
member (const AcRecord *record, void *value, const char *name)
{
  const AcField *field = ac_record_field (record, name);

  return field ? ac_field_value (field, value) : NULL;
}

/* Any record with a `picture` has its `width_px` and `height_px`, and a map its scale too. */
static bool
copy_picture (const char *from, const char *to, const AcRecord *record, void *value, gint64 most_bytes, GError **error)
{
  int *width = member (record, value, "width_px");
  double *scale = member (record, value, "metres_per_pixel");
  AcPicture copy;

  if (!ac_pictures_copy (from, to, *(char **) member (record, value, "picture"), most_bytes, &copy, error))
    return false;
  if (scale && copy.width != *width)
    *scale *= (double) *width / copy.width;
  *width = copy.width;
  *(int *) member (record, value, "height_px") = copy.height;
  ac_set_text (member (record, value, "picture"), copy.name);
  return true;
}

static bool
copy_pictures (const AcEngine *engine, AcWorld *fork, const char *path, GError **error)
{
  const AcRecord *record = NULL;
  gsize offset = 0;
  int others = 0;

  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    others += entity->kind != &ac_map_kind && picture_field (entity, &record, &offset);
  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    if (picture_field (entity, &record, &offset)
        && !copy_picture (engine->path, path, record, (char *) ac_world_edit (fork, entity) + offset,
                          entity->kind == &ac_map_kind ? MAP_BYTES : OTHER_PICTURES_BYTES / MAX (others, 1), error))
      return false;
  return true;
}

static void
furnish (AcWorld *fork, const AcDispatch *dispatch)
{
  AC_EACH_ENTITY (AcEntity, entity, dispatch->view->world, NULL)
    ac_world_put (fork, entity->id, ac_entity_copy (entity));
  ac_world_count_ids (fork);

  AcDesk *desk = ac_world_create (fork, &ac_desk_kind, dispatch->view->audience);
  desk->player = dispatch->view->player;
  ac_set_text (&desk->campaign, dispatch->campaign);
  ac_set_text (&desk->token, dispatch->token);
  desk->first_new = (int) dispatch->first_new;
  desk->briefing = dispatch->briefing;
  desk->correction = dispatch->correction;
}

static bool
fill (AcStore *store, const AcWorld *fork, const AcDispatch *dispatch, GError **error)
{
  if (!ac_store_apply (store, fork, 0, error))
    return false;
  AC_EACH (AcEntry, entry, dispatch->journal)
    {
      g_autofree char *body = ac_record_to_text (&ac_entry_record, entry);
      if (!ac_store_add_line (store, dispatch->view->audience, body, error))
        return false;
    }
  return true;
}

bool
ac_player_file_write (const AcEngine *engine, const AcDispatch *dispatch, const char *path, GError **error)
{
  g_autoptr (AcStore) store = ac_store_create (
      path, &(AcStoreState){ dispatch->campaign, (char *) engine->system->id, (char *) "", (char *) "" }, error);
  g_autoptr (AcWorld) nothing = ac_world_new ();
  g_autoptr (AcWorld) fork = ac_world_fork (nothing);

  if (!store)
    return false;
  furnish (fork, dispatch);
  if (copy_pictures (engine, fork, path, error) && ac_store_begin (store, true, error)
      && ac_store_end (store, fill (store, fork, dispatch, error), error))
    return true;
  g_unlink (path);
  return false;
}

AcId
ac_engine_desk_player (const AcEngine *engine)
{
  return ac_desk (engine->world) ? ac_desk (engine->world)->player : AC_NO_ID;
}

/* What a command is about: its required references, and a square if it has one. Other commands, such as messages, add
 * up. */
static bool
replaces (const AcDraft *later, const AcDraft *earlier)
{
  const AcRecord *record = &later->command->args;

  if (later->command != earlier->command || later->command->adds_up)
    return false;
  AC_EACH_FIELD (field, record)
    if (((field->type == AC_FIELD_REF && field->required) || g_str_equal (field->name, "square"))
        && memcmp (ac_field_value (field, later->args), ac_field_value (field, earlier->args), ac_value_size (field))
               != 0)
      return false;
  return true;
}

/* What was made at the desk has an id that means nothing to the referee. */
static void
forget_local (const AcField *field, void *value, gpointer sent)
{
  if (!ac_world_get (sent, NULL, *(AcId *) value))
    *(AcId *) value = AC_NO_ID;
}

static AcRequest *
read_request (AcEngine *desk, gint64 step, GError **error)
{
  g_autofree char *text = ac_store_step_request (desk->store, step);
  ac_autoboxed AcRequest *request = ac_boxed_new (&ac_request_record);

  return ac_record_from_text (&ac_request_record, request, text ? text : "", error) ? g_steal_pointer (&request) : NULL;
}

bool
ac_desk_has_sketched (AcEngine *desk)
{
  for (gint64 step = MIN (ac_store_state (desk->store)->head, MOST_STEPS); step > 0; step--)
    {
      ac_autoboxed AcRequest *request = read_request (desk, step, NULL);
      const AcCommand *command = request ? ac_system_command (desk->system, request->command) : NULL;

      if (command && command->sketches)
        return true;
    }
  return false;
}

/* `past` is as it was before the step. */
static bool
add_draft (AcEngine *desk, gint64 step, const AcWorld *past, GArray *drafts, GError **error)
{
  ac_autoboxed AcRequest *request = read_request (desk, step, error);
  const AcCommand *command = request ? ac_system_command (desk->system, request->command) : NULL;

  if (!command || !command->by_post)
    return request != NULL;
  if (!ac_engine_check_stored (desk, past, error))
    return false;

  g_autoptr (JsonObject) given = ac_json_parse_object (request->args, error);
  ac_autoboxed void *args = given ? ac_command_args (command, past, given, error) : NULL;
  if (!args)
    return false;
  AC_EACH (AcDraft, later, drafts)
    if (replaces (later, &(AcDraft){ command, args }))
      return true;
  g_array_prepend_vals (drafts, &(AcDraft){ command, g_steal_pointer (&args) }, 1);
  return true;
}

GArray *
ac_desk_drafts (AcEngine *desk, GError **error)
{
  g_autoptr (GArray) drafts = ac_drafts_new ();
  g_autoptr (AcWorld) past = ac_world_fork (desk->world);

  if (ac_store_state (desk->store)->head > MOST_STEPS)
    {
      g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("A player’s file can hold at most %d steps."), MOST_STEPS);
      return NULL;
    }

  for (gint64 step = ac_store_state (desk->store)->head; step > 0; step--)
    if (!ac_store_read_step (desk->store, step, false, ac_engine_kinds (desk), past, error)
        || !add_draft (desk, step, past, drafts, error))
      return NULL;
  AC_EACH (AcDraft, draft, drafts)
    ac_record_visit (&draft->command->args, draft->args, AC_FIELD_REF, forget_local, past);
  return g_steal_pointer (&drafts);
}

int
ac_desk_revision (const AcEngine *desk, const char *digest)
{
  AcId player = ac_engine_desk_player (desk);
  g_autoptr (GArray) sent = ac_store_postings (desk->store, player, NULL);
  bool unchanged = ac_length (sent) > 0 && g_str_equal (g_array_index (sent, AcPosting, 0).body, digest);

  return ac_player (desk->world, player)->revision + (int) ac_length (sent) + !unchanged;
}

bool
ac_desk_note_sent (AcEngine *desk, const char *digest, GError **error)
{
  AcId player = ac_engine_desk_player (desk);
  g_autoptr (GArray) sent = ac_store_postings (desk->store, player, error);

  if (!sent || (sent->len > 0 && g_str_equal (g_array_index (sent, AcPosting, 0).body, digest)))
    return sent != NULL;
  return ac_store_begin (desk->store, true, error)
         && ac_store_end (desk->store, ac_store_add_posting (desk->store, player, digest, error), error);
}
