/* The verbs that tell what is waiting, what has happened and what can be printed. */
#include "cli/cli.h"
#include "cli/output.h"
#include "office/history.h"
#include "office/sheets.h"

#include <langinfo.h>

#define LETTER_WIDTH_MM 216

static JsonObject *
decision_json (const AcView *view, const AcDecision *decision)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "command", decision->command->name);
  json_object_set_object_member (object, "fields", json_object_ref (decision->args));
  json_object_set_string_member (object, "side", decision->side ? ac_side_name (view->world, decision->side) : NULL);
  json_object_set_string_member (object, "prompt", decision->prompt);
  return object;
}

static void
print_decision (const AcView *view, const AcDecision *decision)
{
  g_autoptr (GList) names = json_object_get_members (decision->args);

  printf ("%s: %s\n  %s", decision->side ? ac_side_name (view->world, decision->side) : _ ("Referee"), decision->prompt,
          decision->command->name);
  for (GList *name = names; name; name = name->next)
    printf (" %s=%s", (char *) name->data, ac_json_string (decision->args, name->data));
  putchar ('\n');
}

bool
ac_cli_pending (AcCli *cli, GError **error)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (ac_engine_system (cli->engine), cli->view);
  JsonArray *list = cli->json ? json_array_new () : NULL;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (decision->optional)
      continue;
    else if (list)
      json_array_add_object_element (list, decision_json (cli->view, decision));
    else
      print_decision (cli->view, decision);
  if (list)
    ac_print_array (list);
  return true;
}

bool
ac_cli_journal (AcCli *cli, GError **error)
{
  g_autoptr (GArray) entries = ac_engine_journal (cli->engine, ac_view_reader (cli->view), -1, error);
  if (!entries)
    return false;

  JsonArray *list = cli->json ? json_array_new () : NULL;
  AC_EACH (AcEntry, entry, entries)
    if (list)
      json_array_add_object_element (list, ac_entry_json (entry));
    else
      ac_print_entry (ac_engine_system (cli->engine), entry);
  if (list)
    ac_print_array (list);
  return true;
}

static JsonObject *
sheet_json (const AcSheet *sheet)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", sheet->name);
  json_object_set_string_member (object, "kind", sheet->type->kind);
  json_object_set_string_member (object, "title", sheet->title);
  return object;
}

bool
ac_cli_sheets (AcCli *cli, GError **error)
{
  g_autoptr (GArray) sheets = ac_system_sheets (ac_engine_system (cli->engine), cli->view);
  JsonArray *list = cli->json ? json_array_new () : NULL;

  AC_EACH (AcSheet, sheet, sheets)
    if (list)
      json_array_add_object_element (list, sheet_json (sheet));
    else
      printf ("%-20s %s\n", sheet->name, sheet->title);
  if (list)
    ac_print_array (list);
  return true;
}

static bool
locale_uses_letter (void)
{
#ifdef __GLIBC__
  /* glibc hands the number back in place of a pointer. */
  union
  {
    char *text;
    unsigned number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };
  return width.number == LETTER_WIDTH_MM;
#else
  return false;
#endif
}

bool
ac_cli_paper (const AcCli *cli, AcPaper *paper, GError **error)
{
  bool letter = cli->paper ? g_ascii_strcasecmp (cli->paper, "letter") == 0 : locale_uses_letter ();

  if (cli->paper && !letter && g_ascii_strcasecmp (cli->paper, "a4") != 0)
    return ac_cli_misuse (error, _ ("The paper must be a4 or letter, not “%s”."), cli->paper);
  *paper = letter ? AC_PAPER_LETTER : AC_PAPER_A4;
  return true;
}

bool
ac_cli_print (AcCli *cli, GError **error)
{
  AcPaper paper;

  if (!ac_cli_paper (cli, &paper, error))
    return false;
  if (cli->as && cli->all_copies)
    return ac_cli_misuse (error, _ ("A side has only its own copy."));

  g_autoptr (GPtrArray) documents = cli->all_copies ? ac_office_all_copies (cli->engine, cli->words[0], error)
                                                    : ac_office_copy (cli->engine, cli->view, cli->words[0], error);
  return documents && ac_office_write_pdf (cli->engine, documents, paper, cli->words[1], error)
         && ac_cli_report_written (cli, cli->words[1]);
}

bool
ac_cli_history (AcCli *cli, GError **error)
{
  AcPaper paper;
  int first = 0;
  int last = ac_campaign (cli->view->world)->turn;

  if (!ac_cli_paper (cli, &paper, error) || !ac_cli_number ("--from", cli->from, &first, error)
      || !ac_cli_number ("--to", cli->to, &last, error))
    return false;

  g_autoptr (GPtrArray) documents = ac_office_history (cli->engine, ac_view_reader (cli->view), first, last, error);
  return documents && ac_office_write_pdf (cli->engine, documents, paper, cli->words[0], error)
         && ac_cli_report_written (cli, cli->words[0]);
}
