/* Plays one seeded sample by autoplay, checking it after every turn, for build-aux/soak. */
#include "engine/autoplay.h"
#include "office/files.h"
#include "rules/registry.h"

#define EXIT_USAGE 2

/* A whole check reads all history again, so it is made once, at the end. */
static bool
play (AcEngine *engine, int most_turns, GError **error)
{
  gint64 checked = 0;
  int turns = 0;

  for (bool finished = false; !finished && turns < most_turns;)
    {
      int played = ac_engine_autoplay (engine, 1, error);
      if (played < 0 || !ac_engine_check_since (engine, &checked, error))
        return false;

      g_autoptr (AcView) view = ac_engine_view (engine, AC_REFEREE);
      finished = ac_campaign (view->world)->finished;
      turns += played;
    }
  return ac_engine_check (engine, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  gint64 most_turns = 0;

  ac_languages_init ();
  if (argc < 5 || argc > 6 || !g_ascii_string_to_signed (argv[4], 10, 1, G_MAXINT, &most_turns, NULL))
    {
      g_printerr ("Usage: play NEW_FILE SYSTEM SEED TURNS [FIRST_COMMANDS]\n");
      return EXIT_USAGE;
    }

  const AcSystem *system = ac_systems_find (ac_systems, argv[2], &error);
  g_autoptr (AcEngine) engine = system ? ac_office_new_sample (argv[1], system, argv[3], &error) : NULL;
  if (engine && (!argv[5] || ac_engine_run_script (engine, argv[5], &error) >= 0)
      && play (engine, (int) most_turns, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
