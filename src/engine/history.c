/* Taking steps, and taking them back. */
#include "engine/engine-private.h"
#include "engine/keeping.h"
#include "engine/pictures.h"

static gint64
head (const AcEngine *engine)
{
  return ac_store_state (engine->store)->head;
}

/* Takes the file's lock and catches up with any other writer. Undoing somebody else's step by surprise would lose their
 * work, so anything that goes by history insists that there was none. */
static bool
begin (AcEngine *engine, bool must_be_current, GError **error)
{
  if (!ac_store_begin (engine->store, true, error))
    return false;
  if (ac_store_state (engine->store)->revision == engine->revision)
    return true;
  if (ac_engine_load (engine, error)
      && (!must_be_current
          || ac_refuse (error,
                        _ ("Another program has changed this campaign. Look at it as it now stands, and try again."))))
    return true;
  return ac_store_end (engine->store, false, NULL);
}

static bool
end (AcEngine *engine, bool ok, const AcWorld *fork, GError **error)
{
  if (!ac_store_end (engine->store, ok, error))
    return false;
  ac_world_merge (engine->world, fork);
  engine->revision = ac_store_state (engine->store)->revision;
  return true;
}

static GHashTable *
recall_dice (const AcEngine *engine, const AcWorld *world, GError **error)
{
  g_autofree char *turn = g_strdup_printf ("%d/", ac_campaign (world)->turn);
  g_autoptr (GHashTable) stored = ac_store_remembered_dice (engine->store, turn, error);
  if (!stored)
    return NULL;

  GHashTable *dice = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer text = NULL;

  g_hash_table_iter_init (&iter, stored);
  while (g_hash_table_iter_next (&iter, &key, &text))
    {
      GArray *faces = NULL;
      if (ac_value_parse (&ac_faces_field, text, NULL, &faces, NULL))
        g_hash_table_insert (dice, g_strdup (key), faces);
    }
  return dice;
}

/* Dice once seen stay on record, and dice once typed in stay in use, whatever is undone. */
static bool
record_dice (const AcEngine *engine, const AcCard *card, GError **error)
{
  g_autoptr (GArray) dice = ac_card_dice (card);
  g_autofree char *key = ac_overrule_dice_key (&card->overrule);
  g_autoptr (GString) faces = g_string_new (NULL);

  AC_EACH (AcDie, die, dice)
    g_string_append_printf (faces, " %d", die->value);

  g_autofree char *detail = g_strconcat (key, faces->str, NULL);
  return dice->len == 0
         || (ac_store_audit (engine->store, "dice", detail, error)
             && (card->overrule.dice->len == 0 || ac_store_remember_dice (engine->store, key, faces->str, error)));
}

static bool
record_entry (const AcEngine *engine, const AcEntry *entry, GError **error)
{
  g_autofree char *body = ac_record_to_text (&ac_entry_record, entry);

  /* What could not be read back must not be written. */
  if (!ac_record_check (&ac_entry_record, entry, error))
    return false;
  AC_EACH (AcCard, card, entry->cards)
    if (!record_dice (engine, card, error))
      return false;
  return ac_store_add_line (engine->store, entry->side, body, error);
}

/* Rules cannot see the file, so they take a picture's name on trust. */
static bool
check_pictures_named (const AcEngine *engine, const AcWorld *fork, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  AC_EACH (AcChange, change, changes)
    {
      AcPictureUse use = change->after ? ac_picture_use (change->after) : (AcPictureUse){ NULL };

      if (use.name && !ac_store_has_picture (engine->store, *use.name, *use.width, *use.height))
        return ac_refuse (error, _ ("The campaign holds no such picture. Import it first."));
    }
  return true;
}

static bool
take_step (AcEngine *engine, const AcRequest *request, AcWorld *fork, GError **error)
{
  g_autoptr (GHashTable) remembered = recall_dice (engine, fork, error);
  AcDiceSupply supply = { .remembered = remembered, .secret = ac_store_state (engine->store)->secret };
  g_autoptr (GArray) entries = remembered ? ac_request_run (request, engine->system, fork, supply, error) : NULL;
  if (!entries || !check_pictures_named (engine, fork, error))
    return false;

  g_autofree char *text = ac_record_to_text (&ac_request_record, request);
  if (!ac_store_add_step (engine->store, fork, text, g_array_index (entries, AcEntry, 0).text, error))
    return false;
  AC_EACH (AcEntry, entry, entries)
    if (!record_entry (engine, entry, error))
      return false;
  return true;
}

bool
ac_engine_run (AcEngine *engine, const AcRequest *request, GError **error)
{
  if (!begin (engine, false, error))
    return false;

  g_autoptr (AcWorld) fork = ac_world_fork (engine->world);
  int turn = ac_campaign (fork)->turn;
  if (!end (engine, take_step (engine, request, fork, error), fork, error))
    return false;
  if (ac_campaign (engine->world)->turn > turn)
    engine->backup_due = N_ ("A new turn");
  else if (head (engine) % AC_STEPS_BETWEEN_BACKUPS == 0 && !engine->backup_due)
    engine->backup_due = N_ ("During the turn");
  return true;
}

int
ac_engine_run_together (AcEngine *engine, AcStepsFunc take_steps, gconstpointer data, GError **error)
{
  if (!begin (engine, false, error))
    return -1;

  /* The steps land on a fork, which is kept only if the file takes them all. */
  AcWorld *world = engine->world;
  gint64 revision = engine->revision;
  g_autoptr (AcWorld) fork = ac_world_fork (world);

  engine->world = fork;
  int count = take_steps (engine, data, error);
  engine->world = world;
  engine->revision = revision;
  return end (engine, count >= 0, fork, error) ? count : -1;
}

/* Undo and redo are the same walk over the stored images; no command is ever run again for them. */
static bool
travel (AcEngine *engine, bool forward, AcWorld *fork, GError **error)
{
  gint64 step = head (engine) + forward;
  g_autofree char *label = ac_store_step_label (engine->store, step);

  if (!label)
    return ac_refuse (error, "%s", forward ? _ ("There is nothing to redo.") : _ ("There is nothing to undo."));
  return ac_store_read_step (engine->store, step, forward, ac_engine_kinds (engine), fork, error)
         && ac_engine_check_stored_step (engine, fork, error)
         && ac_store_apply (engine->store, fork, forward ? step : step - 1, error)
         && ac_store_audit (engine->store, forward ? "redo" : "undo", label, error);
}

static bool
undo_or_redo (AcEngine *engine, bool forward, GError **error)
{
  if (!begin (engine, true, error))
    return false;

  g_autoptr (AcWorld) fork = ac_world_fork (engine->world);
  return end (engine, travel (engine, forward, fork, error), fork, error);
}

bool
ac_engine_undo (AcEngine *engine, GError **error)
{
  return undo_or_redo (engine, false, error);
}

bool
ac_engine_redo (AcEngine *engine, GError **error)
{
  return undo_or_redo (engine, true, error);
}

static bool
retake_step (AcEngine *engine, const AcOverrule *overrule, AcWorld *rewound, GError **error)
{
  g_autofree char *text = ac_store_step_request (engine->store, head (engine));
  ac_autoboxed AcRequest *request = ac_boxed_new (&ac_request_record);

  if (!text)
    return ac_refuse (error, _ ("There is no ruling to change."));
  if (!ac_record_from_text (&ac_request_record, request, text, error) || !travel (engine, false, rewound, error))
    return false;

  /* Dice that came with the request are by now remembered ruling by ruling. */
  g_array_set_size (request->dice, 0);
  ac_request_overrule (request, overrule);

  g_autoptr (AcWorld) fork = ac_world_fork (rewound);
  if (!take_step (engine, request, fork, error))
    return false;
  ac_world_merge (rewound, fork);
  return true;
}

bool
ac_engine_amend (AcEngine *engine, const AcOverrule *overrule, GError **error)
{
  if (!begin (engine, true, error))
    return false;

  g_autoptr (AcWorld) rewound = ac_world_fork (engine->world);
  return end (engine, retake_step (engine, overrule, rewound, error), rewound, error);
}

char *
ac_engine_undo_label (const AcEngine *engine)
{
  return ac_store_step_label (engine->store, head (engine));
}

char *
ac_engine_redo_label (const AcEngine *engine)
{
  return ac_store_step_label (engine->store, head (engine) + 1);
}
