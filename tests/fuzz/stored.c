/* The targets that need a campaign. An input's first line names one of the kept files of format 1. */
#include "../engine/game.h"
#include "engine/autoplay.h"
#include "office/dispatch.h"
#include "office/house-rules.h"
#include "office/orders.h"
#include "rules/registry.h"
#include "targets.h"

#include <sqlite3.h>

#define PLAYED "played"

char *
fuzz_write (const char *name, GBytes *contents)
{
  char *path = g_build_filename (fuzz_scratch (), name, NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  g_assert_true (g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

/* Gives the first line's words, or NULL. */
static GStrv
split (GBytes *input, GBytes **rest)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (input, &size);
  const char *end = size ? memchr (data, '\n', size) : NULL;

  if (!end)
    return NULL;

  g_autofree char *line = g_strndup (data, end - data);
  *rest = g_bytes_new (end + 1, size - (end + 1 - data));
  return g_strsplit (line, " ", -1);
}

static char *
copy_kept (const char *name, const char *copy)
{
  g_autofree char *kept = name && !strchr (name, '/') ? g_strdup_printf (KEPT_FILES "/%s.acetate", name) : NULL;
  g_autoptr (GMappedFile) file = kept ? g_mapped_file_new (kept, FALSE, NULL) : NULL;
  g_autoptr (GBytes) contents = file ? g_mapped_file_get_bytes (file) : NULL;

  return contents ? fuzz_write (copy, contents) : NULL;
}

static AcEngine *
open_kept (const char *name, const char *copy)
{
  g_autofree char *path = copy_kept (name, copy);

  return path ? ac_engine_open (path, ac_systems, NULL) : NULL;
}

const AcEngine *
fuzz_unplayed (const char *name)
{
  static GHashTable *engines;

  engines = engines ? engines : g_hash_table_new (g_str_hash, g_str_equal);
  if (!name || g_hash_table_contains (engines, name))
    return name ? g_hash_table_lookup (engines, name) : NULL;

  AcEngine *engine = open_kept (name, name);
  if (engine)
    g_hash_table_insert (engines, g_strdup (name), engine);
  return engine;
}

bool
fuzz_would_run (const AcEngine *engine, const AcRequest *request)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (AcWorld) fork = ac_world_fork (truth->world);
  g_autoptr (GArray) entries =
      ac_request_run (request, ac_engine_system (engine), fork, (AcDiceSupply){ .secret = "" }, NULL);

  return entries != NULL;
}

static bool
would_load (const char *name, const char *column, const char *row, GBytes *contents)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  g_autoptr (JsonObject) object = text ? ac_json_parse_object (text, NULL) : NULL;

  if (!object || !fuzz_unplayed (name) || !g_str_equal (column, "entity"))
    return object && fuzz_unplayed (name);

  g_autoptr (AcView) view = ac_engine_view (fuzz_unplayed (name), AC_REFEREE);
  const AcEntity *old = ac_world_get (view->world, NULL, g_ascii_strtoll (row, NULL, 10));
  g_autoptr (AcEntity) entity = old ? ac_entity_from_text (old->kind, old->id, text, NULL) : NULL;
  return entity != NULL;
}

static void
use (AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GArray) drafts = ac_system_drafts (ac_engine_system (engine), truth);

  look_at_everything (engine);
  take_next_step (engine);
  ac_engine_undo (engine, NULL);
}

static bool
overwrite (const char *path, const char *column, const char *row, GBytes *contents)
{
  static const char *const updates[][2] = {
    { "entity", "UPDATE entity SET body = ? WHERE id = ?" },
    { "before", "UPDATE change SET before = ? WHERE rowid = ?" },
    { "request", "UPDATE step SET request = ? WHERE id = ?" },
    { "journal", "UPDATE journal SET body = ? WHERE id = ?" },
    { "post", "UPDATE post SET body = ? WHERE id = ?" },
  };
  sqlite3 *db = NULL;
  sqlite3_stmt *update = NULL;

  sqlite3_open (path, &db);
  for (gsize i = 0; i < G_N_ELEMENTS (updates); i++)
    if (g_str_equal (updates[i][0], column))
      sqlite3_prepare_v2 (db, updates[i][1], -1, &update, NULL);

  bool done = update
              && sqlite3_bind_text (update, 1, g_bytes_get_data (contents, NULL), (int) g_bytes_get_size (contents),
                                    SQLITE_STATIC)
                     == SQLITE_OK
              && sqlite3_bind_int64 (update, 2, g_ascii_strtoll (row, NULL, 10)) == SQLITE_OK
              && sqlite3_step (update) == SQLITE_DONE && sqlite3_changes (db) > 0;
  sqlite3_finalize (update);
  sqlite3_close (db);
  return done;
}

/* Either a whole file, or "FILE COLUMN ROW" and then what that cell is to hold: changed bytes of a whole file seldom
 * get past SQLite. */
void
fuzz_campaign (GBytes *input)
{
  g_autoptr (GBytes) rest = NULL;
  g_auto (GStrv) words = split (input, &rest);
  bool whole = !words || !words[0] || g_str_equal (words[0], "SQLite");
  g_autofree char *path = whole ? fuzz_write (PLAYED, input)
                          : g_strv_length (words) == 3 && would_load (words[0], words[1], words[2], rest)
                              ? copy_kept (words[0], PLAYED)
                              : NULL;

  if (!path || (!whole && !overwrite (path, words[1], words[2], rest)))
    return;

  g_autoptr (AcEngine) engine = ac_engine_open (path, ac_systems, NULL);
  if (!engine)
    return;
  use (engine);
  if (whole || !g_str_equal (words[1], "entity"))
    {
      g_autoptr (GArray) journal = ac_engine_journal (engine, AC_REFEREE, -1, NULL);
      g_autoptr (GPtrArray) dispatches = ac_office_dispatches (engine, AC_REFEREE, NULL);

      AC_EACH (AcEntry, entry, journal)
        g_free (ac_message_render (entry->text));
      ac_engine_check (engine, NULL);
    }
}

void
fuzz_orders (GBytes *input)
{
  g_autoptr (GBytes) letter = NULL;
  g_auto (GStrv) words = split (input, &letter);
  const AcEngine *reading = words ? fuzz_unplayed (words[0]) : NULL;
  ac_autoboxed AcRequest *request = reading ? ac_office_read_orders (reading, letter, NULL) : NULL;

  if (request)
    fuzz_would_run (reading, request);
}

void
fuzz_rules (GBytes *input)
{
  g_autoptr (GBytes) rules = NULL;
  g_auto (GStrv) words = split (input, &rules);
  const AcEngine *reading = words ? fuzz_unplayed (words[0]) : NULL;
  ac_autoboxed AcRequest *request =
      reading ? ac_office_read_house_rules (ac_engine_system (reading), rules, NULL) : NULL;
  g_autoptr (AcEngine) engine = request && fuzz_would_run (reading, request) ? open_kept (words[0], PLAYED) : NULL;

  if (engine && ac_engine_run (engine, request, NULL))
    {
      use (engine);
      ac_engine_autoplay (engine, 1, NULL);
    }
}
