#include "game.h"

#include "rules/registry.h"

#include <glib/gstdio.h>

static const char forces[] = "side.add name=Blue\n"
                             "side.add name=Red\n"
                             "unit.add name=Able side=Blue at=1000,5000\n"
                             "unit.add name=Anton side=Red at=6000,5000 symbol=armour\n"
                             "unit.add name=Bruno side=Red at=15000,12000\n"
                             "asl.order unit=Able posture=hasty-attack objective=6000,5000\n"
                             "asl.order unit=Anton posture=prepared-defence\n"
                             "asl.order unit=Bruno objective=17000,12000\n";

void
remove_folder (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        remove_folder (path);
      else
        g_assert_no_errno (g_unlink (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

static void
run_with_game (gconstpointer test)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("acetate-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game.acetate", NULL);
  g_autoptr (AcEngine) engine = ac_engine_create (path, ac_systems_find (ac_systems, "asl", NULL),
                                                  &(AcFounding){ "Test", "1", .script = forces }, &error);

  g_assert_no_error (error);
  ((void (*) (Game *)) test) (&(Game){ folder, path, engine });
  remove_folder (folder);
}

void
game_test (const char *name, void (*test) (Game *game))
{
  g_test_add_data_func (name, test, run_with_game);
}

AcEngine *
game_open (const Game *game)
{
  g_autoptr (GError) error = NULL;
  AcEngine *engine = ac_engine_open (game->path, ac_systems, &error);

  g_assert_no_error (error);
  return engine;
}

GBytes *
game_bytes (const Game *game)
{
  char *contents = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (game->path, &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

void
play (AcEngine *engine, const char *script)
{
  g_autoptr (GError) error = NULL;

  ac_engine_run_script (engine, script, &error);
  g_assert_no_error (error);
}

AcRequest *
request_of (const char *line)
{
  g_autoptr (GError) error = NULL;
  AcRequest *request = ac_request_from_line (line, &error);

  g_assert_no_error (error);
  return request;
}

AcId
id_of (const AcEngine *engine, const char *kind, const char *name)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  AcId id = AC_NO_ID;

  g_assert_true (ac_world_resolve (truth->world, kind, name, &id, NULL));
  return id;
}

AcCard *
last_card (const AcEngine *engine, const char *ruling)
{
  g_autoptr (GArray) entries = ac_engine_journal (engine, AC_REFEREE, 1, NULL);

  AC_EACH (AcEntry, entry, entries)
    AC_EACH (AcCard, card, entry->cards)
      if (g_str_equal (card->ruling, ruling))
        return ac_boxed_dup (&ac_card_record, card);
  g_assert_not_reached ();
}

char *
state_of (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  GString *state = g_string_new (NULL);

  AC_EACH_ENTITY (AcEntity, entity, truth->world, NULL)
    {
      g_autofree char *text = ac_entity_to_text (entity);
      g_string_append_printf (state, "%" G_GINT64_FORMAT " %s\n", entity->id, text);
    }
  return g_string_free (state, FALSE);
}

void
assert_same_state (const AcEngine *engine, const char *expected)
{
  g_autofree char *state = state_of (engine);

  g_assert_cmpstr (state, ==, expected);
}

void
assert_reads (const char *message, const char *expected)
{
  g_autofree char *text = ac_message_render (message);

  g_assert_cmpstr (text, ==, expected);
}

void
assert_refused (GError **error, const char *words)
{
  const char *message = *error ? (*error)->message : "It was not refused.";

  if (!strstr (message, words))
    g_error ("Expected “%s” in: %s", words, message);
  g_clear_error (error);
}

static void
look_as (const AcEngine *engine, AcId audience)
{
  const AcSystem *system = ac_engine_system (engine);
  g_autoptr (AcView) view = ac_engine_view (engine, audience);
  g_autoptr (GArray) sheets = ac_system_sheets (system, view);
  const AcSheetType *last = NULL;

  g_free (system->status (view));
  ac_agenda_free (ac_system_agenda (system, view));
  ac_scene_unref (ac_system_scene (system, view, (AcSceneOptions){ .beliefs = true }));
  AC_EACH (AcSheet, sheet, sheets)
    {
      g_autoptr (AcDocument) document =
          sheet->type != last ? ac_system_document (system, view, sheet->name, NULL) : NULL;
      last = sheet->type;
    }
}

void
look_at_everything (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);

  look_as (engine, AC_REFEREE);
  AC_EACH_ENTITY (AcSide, side, truth->world, &ac_side_kind)
    look_as (engine, side->entity.id);
}

void
take_next_step (AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (AcAgenda) agenda = ac_system_agenda (ac_engine_system (engine), truth);
  const AcDecision *next = ac_agenda_next (agenda);
  ac_autoboxed AcRequest *request = next ? ac_request_new (next->command->name, next->args) : NULL;

  if (request)
    ac_engine_run (engine, request, NULL);
}
