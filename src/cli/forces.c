/* Importing and exporting orders of battle, and importing characters. */
#include "office/forces.h"
#include "base/list-text.h"

#include "cli/cli.h"
#include "cli/output.h"

#include <stdio.h>

static bool
check_referee (const AcCli *cli, GError **error)
{
  if (cli->side && (!*cli->side || !g_utf8_validate (cli->side, -1, NULL)))
    return ac_cli_misuse (error, _ ("--side needs a name."));
  return !ac_desk (cli->view->world)
         || ac_refuse (error, _ ("This is a player’s file, which takes only orders and sketches."));
}

/* --side may give an id. */
static const char *
side_name (const AcCli *cli)
{
  AcId id = AC_NO_ID;

  return cli->side && ac_world_resolve (cli->view->world, ac_side_kind.name, cli->side, &id, NULL)
             ? ac_side_name (cli->view->world, id)
             : cli->side;
}

static AcOrbatSource *
read_source (const char *path, GError **error)
{
  if (!g_str_equal (path, "-"))
    return ac_office_read_forces (path, error);

  const gsize most = AC_ORBAT_MAX_MEGABYTES * (gsize) 1000000 + 1;
  g_autofree char *data = g_malloc (most);
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, fread (data, 1, most, stdin));
  return ac_orbat_source_read (bytes, error);
}

static const AcCells *
choose_sheet (const AcCli *cli, const AcOrbatSource *source, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (!cli->sheet)
    return source->sheets->pdata[source->likeliest];
  for (guint i = 0; i < source->sheets->len; i++)
    {
      const AcCells *sheet = source->sheets->pdata[i];

      if (sheet->name && g_ascii_strcasecmp (sheet->name, cli->sheet) == 0)
        return sheet;
      ac_list_add (names, ", ", "%s", sheet->name ? sheet->name : _ ("none"));
    }
  (void) ac_refuse (error, _ ("It has no sheet of that name. Its sheets are: %s."), names->str);
  return NULL;
}

static bool
correct_headings (const AcCli *cli, AcOrbatPlan *plan, GError **error)
{
  int number = 0;

  if (!ac_cli_number ("--headings", cli->headings, &number, error))
    return false;
  plan->headings = AC_NO_HEADINGS;
  for (guint row = 0; number > 0 && row < plan->cells->rows->len; row++)
    if (ac_cells_row (plan->cells, row)->number == number)
      plan->headings = (int) row;
  ac_orbat_guess (plan, cli->view->world);
  return number == 0 || plan->headings >= 0 || ac_refuse (error, _ ("Row %d is empty."), number);
}

/* By its heading, or else by its letter. */
static int
find_column (const AcOrbatPlan *plan, const char *name)
{
  int lettered = -1;

  for (guint column = 0; column < plan->cells->width; column++)
    {
      g_autofree char *title = ac_orbat_column_title (plan, column);
      g_autofree char *letters = ac_column_letters (column);

      if (ac_heading_is (name, title))
        return (int) column;
      if (g_ascii_strcasecmp (letters, name) == 0)
        lettered = (int) column;
    }
  return lettered;
}

static bool
correct_column (AcOrbatPlan *plan, char *correction, GError **error)
{
  char *equals = strrchr (correction, '=');
  g_autoptr (GString) names = g_string_new (NULL);
  AcChoice use;

  if (!equals)
    return ac_cli_misuse (error, _ ("“%s” should have the form COLUMN=USE."), correction);
  *equals = '\0';

  int column = find_column (plan, g_strstrip (correction));
  if (column < 0)
    return ac_refuse (error, _ ("It has no column called “%s”."), correction);
  for (AcColumnUse i = 0; (use = ac_orbat_use (plan->scheme, i)).name; i++)
    {
      if (ac_heading_is (equals + 1, use.name))
        {
          ac_orbat_plan_set (plan, column, i);
          return true;
        }
      ac_list_add (names, ", ", "%s", use.name);
    }
  return ac_refuse (error, _ ("A column cannot be used as “%s”. The uses are: %s."), equals + 1, names->str);
}

static bool
correct (const AcCli *cli, AcOrbatPlan *plan, GError **error)
{
  static const AcField blanks = { "blanks", "--blanks", .type = AC_FIELD_CHOICE, .choices = ac_blanks_choices };
  g_autofree char *columns = g_utf8_make_valid (cli->columns ? cli->columns : "", -1);
  g_auto (GStrv) corrections = g_strsplit (columns, ",", -1);

  if ((cli->headings && !correct_headings (cli, plan, error))
      || (cli->blanks && !ac_value_parse (&blanks, cli->blanks, NULL, &plan->blanks, error)))
    return false;
  for (char **correction = corrections; *correction; correction++)
    if (!correct_column (plan, *correction, error))
      return false;
  return true;
}

static int
heading_row (const AcOrbatPlan *plan)
{
  return plan->headings >= 0 ? ac_cells_row (plan->cells, plan->headings)->number : 0;
}

static void
print_guesses (const AcOrbatSource *source, const AcOrbatPlan *plan, const AcOrbatTree *tree)
{
  g_autoptr (GString) unused = g_string_new (NULL);

  printf (_ ("Read as %s.\n"), source->format);
  if (source->sheets->len > 1)
    printf (_ ("Of its %u sheets, this is “%s”.\n"), source->sheets->len, plan->cells->name);
  if (heading_row (plan))
    printf (_ ("The headings are in row %d.\n"), heading_row (plan));
  for (guint column = 0; column < plan->cells->width; column++)
    {
      g_autofree char *title = ac_orbat_column_title (plan, column);

      if (plan->uses[column])
        printf ("  %s → %s\n", title, ac_orbat_use (plan->scheme, plan->uses[column]).name);
      else
        ac_list_add (unused, ", ", "%s", title);
    }
  if (unused->len)
    printf (_ ("Columns left out: %s\n"), unused->str);
  puts (tree->hierarchy);
  for (guint i = 0; i < tree->remarks->len; i++)
    puts (tree->remarks->pdata[i]);
}

static void
print_tree (const AcOrbatPlan *plan, const AcOrbatTree *tree)
{
  AC_EACH (AcOrbatLine, line, tree->lines)
    {
      printf ("%*s%s", 2 * line->depth, "", line->name);
      if (line->depth > 0)
        printf (" · %s", _ (ac_symbol_choices[line->symbol].label));
      if (line->size)
        printf (" · %s", _ (ac_size_choices[line->size].label));
      if (line->strength)
        printf (" · %d", line->strength);
      for (guint i = 0; plan->scheme->columns[i].record; i++)
        if (ac_orbat_own (line, i))
          printf (" · %s %s", plan->scheme->columns[i].field, ac_orbat_own (line, i));
      putchar ('\n');
    }
}

static JsonArray *
tree_json (const AcOrbatPlan *plan, const AcOrbatTree *tree)
{
  JsonArray *lines = json_array_new ();

  AC_EACH (AcOrbatLine, line, tree->lines)
    {
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "depth", line->depth);
      json_object_set_string_member (object, "kind", ac_orbat_kinds (plan->scheme)[line->kind].name);
      json_object_set_string_member (object, "name", line->name);
      json_object_set_string_member (object, "symbol", ac_symbol_choices[line->symbol].name);
      json_object_set_string_member (object, "size", ac_size_choices[line->size].name);
      json_object_set_int_member (object, "strength", line->strength);
      ac_json_set_point (object, "at", line->at);
      json_object_set_string_member (object, "notes", line->notes ? line->notes : "");
      json_array_add_object_element (lines, object);
    }
  return lines;
}

static JsonObject *
guesses_json (const AcOrbatSource *source, const AcOrbatPlan *plan, const AcOrbatTree *tree)
{
  JsonObject *object = json_object_new ();
  JsonArray *columns = json_array_new ();
  JsonArray *remarks = json_array_new ();

  for (guint column = 0; column < plan->cells->width; column++)
    {
      g_autofree char *title = ac_orbat_column_title (plan, column);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "heading", title);
      json_object_set_string_member (entry, "use", ac_orbat_use (plan->scheme, plan->uses[column]).name);
      json_array_add_object_element (columns, entry);
    }
  for (guint i = 0; i < tree->remarks->len; i++)
    json_array_add_string_element (remarks, tree->remarks->pdata[i]);
  json_object_set_string_member (object, "format", source->format);
  json_object_set_string_member (object, "sheet", plan->cells->name);
  json_object_set_int_member (object, "headings", heading_row (plan));
  json_object_set_array_member (object, "columns", columns);
  json_object_set_string_member (object, "hierarchy", tree->hierarchy);
  json_object_set_int_member (object, "rows", tree->rows);
  json_object_set_array_member (object, "remarks", remarks);
  return object;
}

static void
report (const AcCli *cli, const AcOrbatSource *source, const AcOrbatPlan *plan, const AcOrbatTree *tree)
{
  g_autofree char *summary = ac_office_forces_summary (tree, plan->scheme);
  g_autofree char *text = g_strdup_printf (cli->preview ? _ ("It would import %s.") : _ ("Imported %s."), summary);

  if (cli->json)
    {
      JsonObject *object = guesses_json (source, plan, tree);

      json_object_set_string_member (object, "text", text);
      if (cli->preview)
        json_object_set_array_member (object, "tree", tree_json (plan, tree));
      ac_print_object (object, true);
      return;
    }
  print_guesses (source, plan, tree);
  if (cli->preview)
    print_tree (plan, tree);
  puts (text);
}

static AcOrbatTree *
build (const AcCli *cli, const AcOrbatPlan *plan, GError **error)
{
  g_autoptr (GError) fault = NULL;
  AcOrbatTree *tree = ac_orbat_build (plan, cli->view->world, &fault);

  if (!tree)
    (void) ac_refuse (error, fault->domain == AC_ORBAT_NO_SIDE ? _ ("%s Give one with --side.") : "%s", fault->message);
  return tree;
}

bool
ac_cli_import_forces (AcCli *cli, GError **error)
{
  const char *path = cli->words[1];
  g_autoptr (AcOrbatSource) source = check_referee (cli, error) ? read_source (path, error) : NULL;
  const AcCells *sheet = source ? choose_sheet (cli, source, error) : NULL;
  if (!sheet)
    return false;

  AcOrbatPlan plan = ac_office_plan_forces (sheet, ac_engine_system (cli->engine), cli->view->world, side_name (cli));
  g_autoptr (AcOrbatTree) tree = correct (cli, &plan, error) ? build (cli, &plan, error) : NULL;
  if (!tree)
    return false;

  g_autofree char *name = g_str_equal (path, "-") ? NULL : g_filename_display_basename (path);
  ac_autoboxed AcRequest *request = cli->preview ? NULL : ac_office_forces_request (tree, plan.scheme, name);
  if (request ? !ac_engine_run (cli->engine, request, error)
              : !ac_office_rehearse_forces (tree, ac_engine_system (cli->engine), cli->view->world, error))
    return false;
  report (cli, source, &plan, tree);
  return true;
}

bool
ac_cli_export_forces (AcCli *cli, GError **error)
{
  return ac_office_export_forces (cli->view, ac_engine_system (cli->engine), cli->words[1], error)
         && ac_cli_report_written (cli, cli->words[1]);
}

bool
ac_cli_import_character (AcCli *cli, GError **error)
{
  const AcSystem *system = ac_engine_system (cli->engine);
  g_autoptr (JsonObject) args =
      check_referee (cli, error) ? ac_office_read_character (system, cli->words[1], error) : NULL;

  if (!args)
    return false;
  if (cli->preview)
    {
      ac_print_object (g_steal_pointer (&args), true);
      return true;
    }
  if (cli->side)
    json_object_set_string_member (args, "side", cli->side);
  return ac_cli_run_request (cli, ac_request_new (ac_office_character_command (system)->name, args), error);
}
