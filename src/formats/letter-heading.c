#include "formats/letter-heading.h"

#include "base/list-text.h"
#include "formats/wording.h"

void
ac_headings_init (AcHeadings *headings, const AcNames *names, const AcSystem *system, const AcView *view)
{
  *headings = (AcHeadings){ names, g_ptr_array_new (), ac_system_agenda (system, view) };
  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcCommand, command, module->commands)
      if (command->by_post)
        g_ptr_array_add (headings->commands, (gpointer) command);
}

void
ac_headings_clear (AcHeadings *headings)
{
  g_clear_pointer (&headings->commands, g_ptr_array_unref);
  g_clear_pointer (&headings->agenda, ac_agenda_free);
}

const AcField *
ac_letter_field (const AcRecord *record, const char *key, char **path)
{
  const char *dot = strchr (key, '.');
  g_autofree char *part = dot ? g_strndup (key, dot - key) : NULL;
  const AcField *found = NULL;

  AC_EACH_FIELD (field, record)
    if (field->type == AC_FIELD_RECORD)
      {
        g_autofree char *inner = NULL;
        const AcField *within =
            part && ac_wording_is (part, field->name) ? ac_letter_field (field->record, dot + 1, &inner) : NULL;

        if (within)
          {
            *path = g_strconcat (field->name, ".", inner, NULL);
            return within;
          }
      }
    else if (ac_wording_is (key, field->name) || (!found && ac_wording_is (key, field->label)))
      found = field;
  *path = found ? g_strdup (found->name) : NULL;
  return found;
}

const char *
ac_letter_verb (const AcCommand *command, const AcView *view)
{
  const char *system = ac_campaign (view->world)->system;
  gsize length = strlen (system);

  return g_str_has_prefix (command->name, system) && command->name[length] == '.' ? command->name + length + 1
                                                                                  : command->name;
}

static const AcCommand *
find_verb (const AcHeadings *headings, const char *verb)
{
  for (guint i = 0; i < headings->commands->len; i++)
    {
      const AcCommand *command = headings->commands->pdata[i];
      const char *dot = strchr (command->name, '.');
      g_autofree char *topic = g_strndup (command->name, strcspn (command->name, "."));

      if (ac_wording_is (verb, command->name) || (dot && ac_wording_is (verb, dot + 1))
          || (command->adds_up && ac_wording_is (verb, topic)))
        return command;
    }
  return NULL;
}

/* Gives the name. Brackets that hold no verb are part of it. */
static char *
split_heading (const AcHeadings *headings, const char *text, const AcCommand **command)
{
  char *name = g_strdup (text);
  gsize length = strlen (name);

  if (length > 0 && name[length - 1] == ':')
    name[length - 1] = '\0';

  char *bracket = g_str_has_suffix (g_strchomp (name), ")") ? strrchr (name, '(') : NULL;
  g_autofree char *verb = bracket ? g_strndup (bracket + 1, strlen (bracket) - 2) : NULL;
  *command = verb ? find_verb (headings, verb) : NULL;
  if (bracket && *command)
    *bracket = '\0';
  return g_strchomp (name);
}

static bool
is_subject (const AcEntity *entity)
{
  return entity->kind == &ac_unit_kind || entity->kind == &ac_side_kind;
}

static bool
names_kind (const GPtrArray *found, const char *kind)
{
  for (guint i = 0; i < found->len; i++)
    if (kind ? g_str_equal (((AcEntity *) found->pdata[i])->kind->name, kind) : is_subject (found->pdata[i]))
      return true;
  return false;
}

bool
ac_headings_know (const AcHeadings *headings, const char *text)
{
  const AcCommand *command = NULL;
  g_autofree char *name = split_heading (headings, text, &command);
  g_autoptr (GPtrArray) found = ac_names_find (headings->names, name);

  return names_kind (found, NULL);
}

static bool
is_asked (const AcHeadings *headings, const AcCommand *command, const GPtrArray *found)
{
  AC_EACH (AcDecision, decision, headings->agenda->decisions)
    {
      const char *subject =
          decision->command == command ? ac_json_string (decision->args, ac_command_subject (command)->name) : NULL;
      AcId id = AC_NO_ID;

      for (guint i = 0; subject && ac_id_parse (subject, &id) && i < found->len; i++)
        if (((AcEntity *) found->pdata[i])->id == id)
          return true;
    }
  return false;
}

/* Having the first field counts for most; then being asked for; then being a unit's ordinary orders. */
static const AcCommand *
guess_command (const AcHeadings *headings, const GPtrArray *found, const char *key)
{
  const AcCommand *best = NULL;
  int most = 0;

  for (guint i = 0; i < headings->commands->len; i++)
    {
      const AcCommand *command = headings->commands->pdata[i];
      const AcField *subject = ac_command_subject (command);
      g_autofree char *path = NULL;
      if (!subject || !names_kind (found, subject->target))
        continue;

      int score = 4 * (key && ac_letter_field (&command->args, key, &path)) + 2 * is_asked (headings, command, found)
                  + (command->standing != NULL);
      if (score >= most)
        best = score > most ? command : NULL;
      most = MAX (most, score);
    }
  return best;
}

static bool
refuse_heading (const AcHeadings *headings, const char *name, const GPtrArray *found, GError **error)
{
  g_autoptr (GString) verbs = g_string_new (NULL);
  g_autofree char *excerpt = ac_wording_excerpt (name);

  for (guint i = 0; i < headings->commands->len; i++)
    ac_list_add (verbs, ", ", "%s", ((AcCommand *) headings->commands->pdata[i])->name);
  if (names_kind (found, NULL) || g_str_has_suffix (name, ")"))
    return ac_refuse (error, _ ("It must name one of your forces, and then in brackets one of: %s."), verbs->str);
  return ac_refuse (error, _ ("There is no unit called “%s”."), excerpt);
}

static bool
set_subject (const AcHeadings *headings, const AcCommand *command, const char *name, JsonObject *args, GError **error)
{
  const AcField *subject = ac_command_subject (command);
  AcId id = AC_NO_ID;

  if (!subject)
    return !*name || ac_refuse (error, _ ("This is for no one unit. Write “Orders (%s)”."), command->name);
  if (!ac_letter_value_read (headings->names, subject, name, &id, error))
    return false;
  if (id)
    ac_json_set_id (args, subject->name, id);
  return true;
}

const AcCommand *
ac_headings_read (const AcHeadings *headings, const char *text, const char *key, JsonObject *args, GError **error)
{
  const AcCommand *command = NULL;
  g_autofree char *name = split_heading (headings, text, &command);
  g_autoptr (GPtrArray) found = ac_names_find (headings->names, name);

  command = command ? command : guess_command (headings, found, key);
  if (!command)
    {
      refuse_heading (headings, name, found, error);
      return NULL;
    }
  return set_subject (headings, command, name, args, error) ? command : NULL;
}
