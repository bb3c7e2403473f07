/* From a letter's lines to commands. */
#include "base/list-text.h"
#include "formats/letter-heading.h"
#include "formats/letter.h"
#include "formats/statement.h"

/* A record that is being filled in: an order's arguments, or an item of a list within them. */
typedef struct
{
  const AcRecord *record;
  JsonObject *object; /* NULL until a list has its first item. */
  JsonArray *list;    /* NULL for the arguments. */
} Level;

typedef struct
{
  const AcLetter *letter;
  const AcHeadings *headings;
  guint at;
  bool formal;    /* It uses “Orders for”, so a name alone under another line is only the end of that line. */
  GArray *levels; /* Level, the innermost last. */
  GArray *orders;
} Reader;

static bool
stands_alone (const AcStatement *so_far, const char *line, gpointer data)
{
  const Reader *reader = data;

  return !reader->formal && !so_far->heading && (!so_far->key || ac_headings_know (reader->headings, line));
}

static bool
begin_order (Reader *reader, const AcStatement *heading, GError **error)
{
  g_auto (AcStatement) next = { 0 };
  guint ahead = reader->at;

  if (reader->orders->len == AC_MAX_ORDERS)
    return ac_refuse (error, _ ("There are more than %d orders."), AC_MAX_ORDERS);
  reader->formal |= heading->heading;
  ac_statement_read (&next, reader->letter->lines, &ahead, stands_alone, reader);

  AcLetterOrder *order = ac_array_grow (reader->orders);
  order->args = json_object_new ();
  order->quote = ac_wording_excerpt (heading->text);
  order->command = ac_headings_read (reader->headings, heading->heading ? heading->value : heading->text, next.key,
                                     order->args, error);
  if (!order->command)
    return false;
  g_array_set_size (reader->levels, 0);
  *(Level *) ac_array_grow (reader->levels) = (Level){ &order->command->args, order->args };
  return true;
}

static bool
refuse_field (const Reader *reader, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (reader->levels->len == 0)
    return ac_refuse (error, _ ("A line such as “Orders for NAME” must come before it."));
  AC_EACH (Level, level, reader->levels)
    AC_EACH_FIELD (field, level->record)
      if (!field->unlisted)
        ac_list_add (names, ", ", "%s", field->name);
  return ac_refuse (error, _ ("The order has no such field. It has: %s."), g_strdelimit (names->str, "_", ' '));
}

/* Leaves the field's record as the innermost. */
static const AcField *
find_field (Reader *reader, const AcStatement *statement, char **path)
{
  for (guint depth = reader->levels->len; depth > 0; depth--)
    {
      Level *level = &g_array_index (reader->levels, Level, depth - 1);
      const AcField *field = ac_letter_field (level->record, statement->key, path);
      if (!field)
        continue;

      if (level->list && (statement->dashed || !level->object))
        {
          level->object = json_object_new ();
          json_array_add_object_element (level->list, level->object);
        }
      g_array_set_size (reader->levels, depth);
      return field;
    }
  return NULL;
}

static bool
open_list (Reader *reader, JsonObject *object, const char *path, const AcField *field, const char *text, GError **error)
{
  if (*text && !ac_wording_is (text, AC_LETTER_NOTHING))
    return ac_refuse (error, _ ("Put each on lines of its own below it, starting with “- %s:”."),
                      field->item->record->fields->name);

  JsonArray *list = json_array_new ();
  json_object_set_array_member (object, path, list);
  *(Level *) ac_array_grow (reader->levels) = (Level){ field->item->record, NULL, list };
  return true;
}

static bool
set_value (const Reader *reader, JsonObject *object, const char *path, const AcField *field, const char *text,
           GError **error)
{
  const AcNames *names = reader->headings->names;
  const AcLetterOrder *order = &g_array_index (reader->orders, AcLetterOrder, reader->orders->len - 1);
  bool cannot_be_empty = field->type == AC_FIELD_INT || field->type == AC_FIELD_NUMBER || field->type == AC_FIELD_BOOL
                         || field->type == AC_FIELD_CHOICE || field->type == AC_FIELD_DATE;
  if (!*text && cannot_be_empty)
    return true;

  g_autofree void *value = g_malloc0 (ac_value_size (field));
  ac_value_init (field, value);

  bool read = ac_letter_value_read (names, field, text, value, error) && ac_value_check (field, value, error);
  /* A force must stay on the map, but a sketch may run over its edge. */
  if (read && ac_command_subject (order->command))
    read = ac_letter_value_check_on_map (names, field, value, error);
  if (read)
    json_object_set_member (object, path, ac_value_to_json (field, value));
  ac_value_clear (field, value);
  return read;
}

static bool
read_statement (Reader *reader, const AcStatement *statement, GError **error)
{
  if (statement->unclosed)
    return ac_refuse (error, _ ("Its quotes are not closed."));

  g_autofree char *path = NULL;
  const AcField *field = statement->key ? find_field (reader, statement, &path) : NULL;
  if (statement->heading || (!field && ac_headings_know (reader->headings, statement->text)))
    return begin_order (reader, statement, error);
  if (!statement->key)
    return ac_refuse (error, _ ("It is neither the name of one of your forces, nor “field: value”."));
  if (!field)
    return refuse_field (reader, error);

  JsonObject *object = g_array_index (reader->levels, Level, reader->levels->len - 1).object;
  if (json_object_has_member (object, path))
    return ac_refuse (error, _ ("It is given twice."));
  return ac_field_lists_records (field) ? open_list (reader, object, path, field, statement->value, error)
                                        : set_value (reader, object, path, field, statement->value, error);
}

static void
clear_order (gpointer data)
{
  AcLetterOrder *order = data;

  json_object_unref (order->args);
  g_free (order->quote);
}

GArray *
ac_letter_orders (const AcLetter *letter, const AcSystem *system, const AcView *view, GError **error)
{
  g_autoptr (AcNames) names = ac_names_new (view);
  g_auto (AcHeadings) headings = { 0 };
  g_autoptr (GArray) levels = ac_array_new (sizeof (Level), NULL);
  g_autoptr (GArray) orders = ac_array_new (sizeof (AcLetterOrder), clear_order);
  g_auto (AcStatement) statement = { 0 };
  Reader reader = { letter, &headings, .levels = levels, .orders = orders };

  ac_headings_init (&headings, names, system, view);
  while (ac_statement_read (&statement, letter->lines, &reader.at, stands_alone, &reader))
    if (!read_statement (&reader, &statement, error))
      {
        ac_statement_blame (&statement, error);
        return NULL;
      }
  return g_steal_pointer (&orders);
}
