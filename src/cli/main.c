#include "cli/cli.h"
#include "config.h"
#include "office/files.h"
#include "rules/registry.h"

#include <stdio.h>

enum
{
  EXIT_REFUSED = 1,
  EXIT_USAGE = 2
};

typedef enum
{
  NO_FILE,
  PATH_ONLY, /* The file is new, or may be damaged. */
  OPEN_FILE
} FileUse;

typedef struct
{
  const char *name;
  const char *usage; /* An option is allowed if it appears here. */
  const char *summary;
  FileUse file;
  guint least_words, most_words;
  AcVerbFunc *run;
} Verb;

static const Verb verbs[] = {
  { "new", "FILE --system SYSTEM [--sample] | --template TEMPLATE [--seed N] [--name TEXT]", N_ ("Make a campaign"),
    PATH_ONLY, 0, 0, ac_cli_new },
  { "do", "FILE COMMAND [FIELD=VALUE ...] [--dice 3,5] [--as SIDE]", N_ ("Give one command"), OPEN_FILE, 1, G_MAXUINT,
    ac_cli_do },
  { "script", "FILE [SCRIPT]", N_ ("Give a command a line, all or none"), OPEN_FILE, 0, 1, ac_cli_script },
  { "pending", "FILE [--as SIDE]", N_ ("List the open decisions"), OPEN_FILE, 0, 0, ac_cli_pending },
  { "advance", "FILE [--dice 3,5]", N_ ("Do the next step with its defaults"), OPEN_FILE, 0, 0, ac_cli_advance },
  { "autoplay", "FILE --turns N", N_ ("Let the staffs play, and roll off the battles"), OPEN_FILE, 0, 0,
    ac_cli_autoplay },
  { "overrule", "FILE RULING [FIELD=VALUE ...] [--dice 3,5] [--reroll] [--reason TEXT]",
    N_ ("Change a ruling of the last step, given by name or number"), OPEN_FILE, 1, G_MAXUINT, ac_cli_overrule },
  { "undo", "FILE", N_ ("Take back the last step"), OPEN_FILE, 0, 0, ac_cli_undo },
  { "redo", "FILE", N_ ("Take an undone step again"), OPEN_FILE, 0, 0, ac_cli_redo },
  { "show", "FILE [--as SIDE]", N_ ("Show the campaign"), OPEN_FILE, 0, 0, ac_cli_show },
  { "journal", "FILE [--as SIDE]", N_ ("Show what has happened"), OPEN_FILE, 0, 0, ac_cli_journal },
  { "sheets", "FILE [--as SIDE]", N_ ("List the sheets that can be printed"), OPEN_FILE, 0, 0, ac_cli_sheets },
  { "print", "FILE SHEET OUT.pdf [--as SIDE | --all-copies] [--paper a4|letter]", N_ ("Write a sheet as a PDF"),
    OPEN_FILE, 2, 2, ac_cli_print },
  { "history", "FILE OUT.pdf [--as SIDE] [--from TURN] [--to TURN] [--paper a4|letter]",
    N_ ("Write the campaign’s history, turn by turn"), OPEN_FILE, 1, 1, ac_cli_history },
  { "dispatch", "FILE FOLDER [--side SIDE] [--paper a4|letter]", N_ ("Write each player’s files"), OPEN_FILE, 1, 1,
    ac_cli_dispatch },
  { "send", "PLAYER-FILE [OUT.orders]", N_ ("Give the orders drafted in a player’s file"), OPEN_FILE, 0, 1,
    ac_cli_send },
  { "import",
    "FILE map|overlay|forces|character|orders|rules PATH [--side SIDE] [--preview] [--sheet NAME] [--headings ROW] "
    "[--columns COLUMN=USE,...] [--blanks above|none] [--from LANDMARKS --to LANDMARKS]",
    N_ ("Take in a file"), OPEN_FILE, 2, 2, ac_cli_import },
  { "export",
    "FILE map|overlay|forces|rules OUT [--as SIDE] [--name OVERLAY] [--area CORNERS] "
    "[--pixels N | --scale N | --across N] [--paper a4|letter]",
    N_ ("Write a file, in the format that its ending names"), OPEN_FILE, 2, 2, ac_cli_export },
  { "release", "FILE HELD-ORDERS", N_ ("Apply orders that were held"), OPEN_FILE, 1, 1, ac_cli_release },
  { "picture", "FILE UNIT PICTURE", N_ ("Put a picture on a unit’s counter"), OPEN_FILE, 2, 2, ac_cli_picture },
  { "check", "FILE", N_ ("Check that a campaign is whole"), OPEN_FILE, 0, 0, ac_cli_check },
  { "backups", "FILE", N_ ("List a campaign’s backups and bookmarks"), PATH_ONLY, 0, 0, ac_cli_backups },
  { "bookmark", "FILE NAME", N_ ("Keep the campaign as it stands, under a name"), OPEN_FILE, 1, 1, ac_cli_bookmark },
  { "restore", "FILE BACKUP", N_ ("Go back to a backup or bookmark, given by number or name"), PATH_ONLY, 1, 1,
    ac_cli_restore },
  { "branch", "FILE NEW-FILE [BACKUP]", N_ ("Start a new campaign from the present, a backup or a bookmark"), PATH_ONLY,
    1, 2, ac_cli_branch },
  { "template", "FILE OUT [--to STEP]", N_ ("Save the set-up, to start other campaigns from"), OPEN_FILE, 1, 1,
    ac_cli_template },
  { "rule", "NAME [FIELD=VALUE ...] [--dice 3,5] | --batch", N_ ("Make a ruling with no campaign"), NO_FILE, 0,
    G_MAXUINT, ac_cli_rule },
  { "odds", "NAME [FIELD=VALUE ...]", N_ ("Give a ruling’s exact odds"), NO_FILE, 1, G_MAXUINT, ac_cli_odds },
  { "describe", "[NAME]", N_ ("List commands and rulings, with their fields"), NO_FILE, 0, 1, ac_cli_describe },
};

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: acetate-cli VERB ... [--json]"));
  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    fprintf (stream, "  %s %s\n      %s\n", verbs[i].name, verbs[i].usage, _ (verbs[i].summary));
  fprintf (stream, "\n%s", _ ("Systems:"));
  AC_EACH_LISTED (AcSystem, system, ac_systems)
    fprintf (stream, " %s", system->id);
  fputc ('\n', stream);
}

JsonObject *
ac_cli_fields (const char *const *words, GError **error)
{
  for (const char *const *word = words; *word; word++)
    if (!strchr (*word, '='))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%s” should have the form FIELD=VALUE."), *word);
        return NULL;
      }
  return ac_fields_from_words (words, error);
}

bool
ac_cli_number (const char *option, const char *text, int *number, GError **error)
{
  gint64 read = 0;

  if (text && !g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &read, NULL))
    return ac_cli_misuse (error, _ ("%s takes a whole number, not “%s”."), option, text);
  if (text)
    *number = (int) read;
  return true;
}

bool
ac_cli_dice (const AcCli *cli, GArray **dice, GError **error)
{
  return !cli->dice || ac_value_parse (&ac_faces_field, cli->dice, NULL, dice, error);
}

static bool
parse_options (const Verb *verb, AcCli *cli, char ***words, GError **error)
{
  /* As file names, the values come through as they are, whatever the locale. */
  const GOptionEntry known[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &cli->json },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &cli->sheet },
    { "headings", 0, 0, G_OPTION_ARG_FILENAME, &cli->headings },
    { "columns", 0, 0, G_OPTION_ARG_FILENAME, &cli->columns },
    { "blanks", 0, 0, G_OPTION_ARG_FILENAME, &cli->blanks },
    { "preview", 0, 0, G_OPTION_ARG_NONE, &cli->preview },
    { "sample", 0, 0, G_OPTION_ARG_NONE, &cli->sample },
    { "batch", 0, 0, G_OPTION_ARG_NONE, &cli->batch },
    { "all-copies", 0, 0, G_OPTION_ARG_NONE, &cli->all_copies },
    { "reroll", 0, 0, G_OPTION_ARG_NONE, &cli->reroll },
    { "system", 0, 0, G_OPTION_ARG_FILENAME, &cli->system },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &cli->seed },
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &cli->name },
    { "dice", 0, 0, G_OPTION_ARG_FILENAME, &cli->dice },
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &cli->as },
    { "side", 0, 0, G_OPTION_ARG_FILENAME, &cli->side },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &cli->paper },
    { "reason", 0, 0, G_OPTION_ARG_FILENAME, &cli->reason },
    { "turns", 0, 0, G_OPTION_ARG_FILENAME, &cli->turns },
    { "template", 0, 0, G_OPTION_ARG_FILENAME, &cli->template },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &cli->from },
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &cli->to },
    { "area", 0, 0, G_OPTION_ARG_FILENAME, &cli->area },
    { "scale", 0, 0, G_OPTION_ARG_FILENAME, &cli->scale },
    { "across", 0, 0, G_OPTION_ARG_FILENAME, &cli->across },
    { "pixels", 0, 0, G_OPTION_ARG_FILENAME, &cli->pixels },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_help_enabled (context, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_autofree char *flag = g_strconcat ("--", known[i].long_name, NULL);
      if (i == 0 || strstr (verb->usage, flag))
        g_option_context_add_main_entries (context, (GOptionEntry[]){ known[i], { NULL } }, NULL);
    }
  return g_option_context_parse_strv (context, words, error);
}

static bool
run_verb (const Verb *verb, AcCli *cli, char ***words, GError **error)
{
  if (!parse_options (verb, cli, words, error))
    return false;

  guint skipped = verb->file == NO_FILE ? 1 : 2;
  guint count = g_strv_length (*words);
  if (count < skipped + verb->least_words)
    return ac_cli_misuse (error, _ ("Something is missing."));
  if (count - skipped > verb->most_words)
    return ac_cli_misuse (error, _ ("“%s” was not expected."), (*words)[skipped + verb->most_words]);

  cli->path = (*words)[1];
  cli->words = (const char *const *) *words + skipped;
  if (verb->file != OPEN_FILE)
    return verb->run (cli, error);

  g_autoptr (AcEngine) engine = ac_engine_open (cli->path, ac_systems, error);
  g_autoptr (AcView) view = engine ? ac_engine_view_as (engine, cli->as, error) : NULL;
  cli->engine = engine;
  cli->view = view;
  if (!view || !verb->run (cli, error))
    return false;
  ac_cli_back_up (engine);
  return true;
}

static int
run (const Verb *verb, char **arguments)
{
  g_auto (GStrv) words = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;
  AcCli cli = { 0 };
  bool done = run_verb (verb, &cli, &words, &error);
  char *owned[] = { cli.sheet, cli.headings, cli.columns, cli.blanks, cli.system, cli.seed,  cli.name,
                    cli.dice,  cli.as,       cli.paper,   cli.reason, cli.side,   cli.turns, cli.template,
                    cli.from,  cli.to,       cli.area,    cli.scale,  cli.across, cli.pixels };

  for (gsize i = 0; i < G_N_ELEMENTS (owned); i++)
    g_free (owned[i]);
  if (done)
    return EXIT_SUCCESS;
  fprintf (stderr, "acetate-cli: %s\n", error->message);
  if (verb->file == OPEN_FILE && cli.path && (!cli.engine || verb->run == ac_cli_check))
    ac_cli_offer_backup (cli.path);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_REFUSED;
  fprintf (stderr, "%s acetate-cli %s %s\n", _ ("Usage:"), verb->name, verb->usage);
  return EXIT_USAGE;
}

static bool
has_word (char **words, const char *word)
{
  return g_strv_contains ((const char *const *) words, word);
}

int
main (int argc, char **argv)
{
  ac_languages_init ();
  if (has_word (argv, "--help") || has_word (argv, "-h"))
    {
      print_usage (stdout);
      return EXIT_SUCCESS;
    }
  if (has_word (argv, "--version"))
    {
      puts ("Acetate " AC_VERSION);
      return EXIT_SUCCESS;
    }

  /* --json may come before the verb too. */
  if (argc > 2 && g_str_equal (argv[1], "--json"))
    {
      char *flag = argv[1];
      argv[1] = argv[2];
      argv[2] = flag;
    }
  for (gsize i = 0; argc > 1 && i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (argv[1], verbs[i].name))
      return run (&verbs[i], argv + 1);
  if (argc > 1)
    fprintf (stderr, _ ("acetate-cli: There is no verb “%s”.\n"), argv[1]);
  print_usage (stderr);
  return EXIT_USAGE;
}
