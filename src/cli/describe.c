/* The reference for commands and rulings, made from their declarations. */
#include "cli/cli.h"
#include "cli/output.h"
#include "rules/registry.h"

static const char *const type_names[] = {
  [AC_FIELD_INT] = "integer",   [AC_FIELD_NUMBER] = "number", [AC_FIELD_BOOL] = "boolean",
  [AC_FIELD_CHOICE] = "choice", [AC_FIELD_CLOCK] = "time",    [AC_FIELD_DATE] = "date",
  [AC_FIELD_TEXT] = "text",     [AC_FIELD_MESSAGE] = "text",  [AC_FIELD_REF] = "reference",
  [AC_FIELD_POINT] = "point",   [AC_FIELD_RECORD] = "record", [AC_FIELD_LIST] = "list",
};

static JsonArray *fields_json (const AcRecord *record);

static JsonObject *
field_json (const AcField *field)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", field->name);
  json_object_set_string_member (object, "label", _ (field->label));
  json_object_set_string_member (object, "type", type_names[field->type]);
  json_object_set_boolean_member (object, "required", field->required);
  if (field->help)
    json_object_set_string_member (object, "help", _ (field->help));
  if (field->target)
    json_object_set_string_member (object, "kind", field->target);
  if (field->record)
    json_object_set_array_member (object, "fields", fields_json (field->record));
  if (field->item)
    json_object_set_object_member (object, "item", field_json (field->item));
  if (field->type == AC_FIELD_INT || field->type == AC_FIELD_NUMBER)
    {
      json_object_set_double_member (object, "min", field->min);
      json_object_set_double_member (object, "max", field->max);
    }
  if (field->choices)
    {
      JsonArray *names = json_array_new ();
      for (const AcChoice *choice = field->choices; choice->name; choice++)
        json_array_add_string_element (names, choice->name);
      json_object_set_array_member (object, "choices", names);
    }
  return object;
}

static JsonArray *
fields_json (const AcRecord *record)
{
  JsonArray *list = json_array_new ();

  AC_EACH_FIELD (field, record)
    json_array_add_object_element (list, field_json (field));
  return list;
}

static char *
values_text (const AcField *field)
{
  if (field->choices)
    return ac_choice_names (field->choices);
  if (field->type == AC_FIELD_INT || field->type == AC_FIELD_NUMBER)
    return g_strdup_printf (_ ("%.10g to %.10g"), field->min, field->max);
  return g_strdup (field->target ? field->target : type_names[field->type]);
}

static void
print_fields (const AcRecord *record, int indent)
{
  AC_EACH_FIELD (field, record)
    {
      g_autofree char *values = values_text (field);
      const AcRecord *inner = field->item ? field->item->record : field->record;

      printf ("%*s%s%s  %s (%s)%s%s\n", indent, "", field->name, field->required ? "*" : "", _ (field->label), values,
              field->help ? ". " : "", field->help ? _ (field->help) : "");
      if (inner)
        print_fields (inner, indent + 2);
    }
}

static JsonArray *
systems_json (const char *name, bool ruling)
{
  JsonArray *ids = json_array_new ();

  AC_EACH_LISTED (AcSystem, system, ac_systems)
    if (ruling ? ac_system_ruling (system, name) != NULL : ac_system_command (system, name) != NULL)
      json_array_add_string_element (ids, system->id);
  return ids;
}

/* `ruling` is NULL for a command. Gives whether it was the one wanted. */
static bool
describe (const AcCli *cli, JsonArray *list, const char *name, const char *title, const AcRecord *fields,
          const AcRulingType *ruling)
{
  if (cli->words[0] && !g_str_equal (cli->words[0], name))
    return false;
  if (cli->json)
    {
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "name", name);
      json_object_set_string_member (object, "kind", ruling ? "ruling" : "command");
      json_object_set_string_member (object, "title", _ (title));
      json_object_set_array_member (object, "systems", systems_json (name, ruling != NULL));
      json_object_set_array_member (object, "fields", fields_json (fields));
      if (ruling)
        {
          json_object_set_string_member (object, "summary", _ (ruling->summary));
          json_object_set_array_member (object, "results", fields_json (&ruling->result));
        }
      json_array_add_object_element (list, object);
      return true;
    }
  printf ("%s  %s (%s)\n", name, _ (title), ruling ? _ ("ruling") : _ ("command"));
  if (ruling)
    printf ("  %s\n", _ (ruling->summary));
  print_fields (fields, 4);
  if (ruling)
    {
      printf ("  %s\n", _ ("Gives:"));
      print_fields (&ruling->result, 4);
    }
  return true;
}

bool
ac_cli_describe (AcCli *cli, GError **error)
{
  g_autoptr (GPtrArray) modules = ac_systems_modules (ac_systems);
  g_autoptr (JsonArray) list = json_array_new ();
  bool found = false;

  AC_EACH_LISTED (AcModule, module, (const AcModule *const *) modules->pdata)
    {
      AC_EACH_LISTED (AcCommand, command, module->commands)
        found |= describe (cli, list, command->name, command->title, &command->args, NULL);
      AC_EACH_LISTED (AcRulingType, ruling, module->rulings)
        found |= describe (cli, list, ruling->name, ruling->title, &ruling->facts, ruling);
    }
  if (!found)
    return ac_refuse (error, _ ("There is no command or ruling called “%s”."), cli->words[0]);
  if (cli->json && cli->words[0])
    ac_print_object (json_object_ref (json_array_get_object_element (list, 0)), true);
  else if (cli->json)
    ac_print_array (g_steal_pointer (&list));
  return true;
}
