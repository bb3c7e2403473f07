#include "engine/player-file.h"

#include "engine/engine-private.h"
#include "engine/pictures.h"
#include "store/pictures.h"
#include "store/post.h"

#include <glib/gstdio.h>

/* These keep a file small enough to go by e-mail. */
#define MAP_BYTES 10000000
#define OTHER_PICTURES_BYTES 3000000

#define MOST_STEPS 10000

static bool
copy_picture (const char *from, const char *to, AcPictureUse use, gint64 most_bytes, GError **error)
{
  AcPicture copy;

  if (!ac_pictures_copy (from, to, *use.name, most_bytes, &copy, error))
    return false;
  if (use.metres_per_pixel && copy.width != *use.width)
    *use.metres_per_pixel *= (double) *use.width / copy.width;
  *use.width = copy.width;
  *use.height = copy.height;
  ac_set_text (use.name, copy.name);
  return true;
}

static bool
copy_pictures (const AcEngine *engine, AcWorld *fork, const char *path, GError **error)
{
  int others = 0;

  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    others += entity->kind != &ac_map_kind && ac_picture_use (entity).name;
  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    if (ac_picture_use (entity).name
        && !copy_picture (engine->path, path, ac_picture_use (ac_world_edit (fork, entity)),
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
  if (!ac_store_label_as_players (store, error) || !ac_store_apply (store, fork, 0, error))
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
ac_desk_times_sent (const AcEngine *desk)
{
  g_autoptr (GArray) sent = ac_store_postings (desk->store, ac_engine_desk_player (desk), NULL);

  return (int) ac_length (sent);
}

bool
ac_desk_last_sent (const AcEngine *desk, const char *digest)
{
  g_autoptr (GArray) sent = ac_store_postings (desk->store, ac_engine_desk_player (desk), NULL);

  return ac_length (sent) > 0 && g_str_equal (g_array_index (sent, AcPosting, 0).body, digest);
}

int
ac_desk_revision (const AcEngine *desk, const char *digest)
{
  return ac_player (desk->world, ac_engine_desk_player (desk))->revision + ac_desk_times_sent (desk)
         + !ac_desk_last_sent (desk, digest);
}

bool
ac_desk_note_sent (AcEngine *desk, const char *digest, GError **error)
{
  AcId player = ac_engine_desk_player (desk);

  return ac_desk_last_sent (desk, digest)
         || (ac_store_begin (desk->store, true, error)
             && ac_store_end (desk->store, ac_store_add_posting (desk->store, player, digest, error), error));
}
