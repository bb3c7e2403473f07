/* From commands to a letter. */
#include "formats/letter-heading.h"
#include "formats/letter.h"
#include "formats/statement.h"

/* Narrow enough to be quoted a few times before a mailer wraps it. */
#define WIDTH 60
#define INDENT 2

typedef struct
{
  GString *text;
  const AcView *view;
  const AcNames *names;
  bool hints;
  bool dash; /* The next line starts a record. */
} Writer;

/* Breaks at spaces, which the reader puts back. Each further line starts with `margin`. */
static void
add_wrapped (GString *text, const char *start, const char *margin, const char *words)
{
  g_auto (GStrv) split = g_strsplit (words, " ", -1);
  glong column = g_utf8_strlen (start, -1);

  g_string_append (text, start);
  for (char **word = split; *word; word++)
    {
      glong length = g_utf8_strlen (*word, -1);

      if (word != split && column + 1 + length > WIDTH)
        {
          g_string_append_printf (text, "\n%s", margin);
          column = g_utf8_strlen (margin, -1);
        }
      g_string_append_printf (text, " %s", *word);
      column += 1 + length;
    }
  g_string_append_c (text, '\n');
}

static void
add_line (Writer *writer, int depth, const char *key, const char *value)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (key), "_", ' ');
  g_autofree char *start = g_strdup_printf ("%*s%s:", depth * INDENT, writer->dash ? "- " : "", spaced);
  g_autofree char *margin = g_strnfill ((gsize) (depth + 2) * INDENT - 1, ' ');

  writer->dash = false;
  add_wrapped (writer->text, start, margin, value);
}

static char *
forms_of (const AcField *field)
{
  const AcField *item = field->type == AC_FIELD_LIST ? field->item : field;

  switch (item->type)
    {
    case AC_FIELD_CHOICE:
      return ac_choice_names (item->choices);
    case AC_FIELD_BOOL:
      return g_strdup ("yes, no");
    case AC_FIELD_CLOCK:
      return g_strdup (_ ("a time of day"));
    case AC_FIELD_POINT:
      return g_strdup (item == field
                           ? _ ("a place’s name, a grid reference, or metres east,south")
                           : _ ("places’ names, grid references, or metres east,south, with semicolons between them"));
    case AC_FIELD_REF:
      return g_strdup (item == field ? _ ("a name") : _ ("names, with commas"));
    default:
      return NULL;
    }
}

static void
add_hint (Writer *writer, const AcField *field)
{
  g_autofree char *forms = forms_of (field);
  g_autoptr (GString) hint = g_string_new (_ (field->label));

  if (forms)
    g_string_append_printf (hint, " (%s)", forms);
  if (field->help)
    g_string_append_printf (hint, ". %s", _ (field->help));
  if (ac_field_lists_records (field))
    {
      g_string_append_printf (hint, ". %s", _ ("Start each with a dash. It may have"));
      AC_EACH_FIELD (inner, field->item->record)
        g_string_append_printf (hint, "%s %s", inner == field->item->record->fields ? "" : ",", inner->name);
    }
  add_wrapped (writer->text, "#", "#", hint->str);
}

static bool
is_initial (const AcField *field, const void *value)
{
  g_autofree void *initial = g_malloc0 (ac_value_size (field));

  ac_value_init (field, initial);

  g_autoptr (JsonNode) one = ac_value_to_json (field, value);
  g_autoptr (JsonNode) other = ac_value_to_json (field, initial);
  ac_value_clear (field, initial);
  return json_node_equal (one, other);
}

static void add_fields (Writer *writer, int depth, const char *part, const AcRecord *record, const void *value,
                        const AcField *skipped);

static void
add_field (Writer *writer, int depth, const char *part, const AcField *field, const void *value)
{
  g_autofree char *key = g_strconcat (part, field->name, field->type == AC_FIELD_RECORD ? "." : "", NULL);

  if (field->type == AC_FIELD_RECORD)
    {
      add_fields (writer, depth, key, field->record, value, NULL);
      return;
    }

  const GArray *records = ac_field_lists_records (field) ? *(GArray *const *) value : NULL;
  g_autofree char *text = ac_length (records) ? g_strdup ("") : ac_letter_value_write (writer->names, field, value);
  if (writer->hints && depth == 0 && !field->unlisted)
    add_hint (writer, field);
  if (writer->hints && field->type != AC_FIELD_CHOICE && g_str_equal (text, AC_LETTER_NOTHING))
    *text = '\0';
  add_line (writer, depth, key, text);
  for (guint i = 0; i < ac_length (records); i++)
    {
      writer->dash = true;
      add_fields (writer, depth + 1, "", field->item->record, records->data + i * field->item->record->size, NULL);
    }
}

/* An order's own fields are written even at their initial values, since one left out would be suggested. */
static bool
is_written (const Writer *writer, int depth, const AcField *field, const void *value)
{
  bool always = depth > 0 ? writer->dash : !(writer->hints && (field->unlisted || field->only_if));

  return always || !is_initial (field, value);
}

static void
add_fields (Writer *writer, int depth, const char *part, const AcRecord *record, const void *value,
            const AcField *skipped)
{
  for (int lists = 0; lists < 2; lists++)
    AC_EACH_FIELD (field, record)
      if (field != skipped && ac_field_lists_records (field) == lists
          && is_written (writer, depth, field, ac_field_value (field, value)))
        add_field (writer, depth, part, field, ac_field_value (field, value));
}

static void
add_order (Writer *writer, const AcDraft *draft)
{
  const AcField *subject = ac_command_subject (draft->command);
  g_autofree char *name =
      subject ? ac_letter_value_write (writer->names, subject, ac_field_value (subject, draft->args)) : NULL;

  g_string_append (writer->text, "\nOrders");
  if (name)
    g_string_append_printf (writer->text, " for %s", name);
  if (!name || !draft->command->standing)
    g_string_append_printf (writer->text, " (%s)", ac_letter_verb (draft->command, writer->view));
  g_string_append_c (writer->text, '\n');
  add_fields (writer, 0, "", &draft->command->args, draft->args, subject);
}

char *
ac_letter_order (const AcView *view, const AcDraft *draft)
{
  g_autoptr (AcNames) names = ac_names_new (view);
  Writer writer = { g_string_new (NULL), view, names };

  add_order (&writer, draft);
  return g_strstrip (g_string_free (writer.text, FALSE));
}

static void
add_head_name (Writer *writer, const char *key, const char *name)
{
  g_autofree char *quoted = ac_has_text (name) ? ac_wording_quote (name) : NULL;

  if (quoted)
    add_line (writer, 0, key, quoted);
}

static char *
write_letter (const AcLetterhead *head, const AcView *view, const GArray *drafts, bool hints)
{
  g_autoptr (AcNames) names = ac_names_new (view);
  Writer writer = { g_string_new (AC_LETTER_OPENING "\n"), view, names, hints };

  if (hints)
    ac_names_prefer_places (names);
  add_head_name (&writer, "Campaign", head->title);
  g_string_append_printf (writer.text, "Campaign id: %s\n", head->campaign);
  add_head_name (&writer, "Player", head->player);
  g_string_append_printf (writer.text, "Turn: %d\n", head->turn);
  if (head->revision)
    g_string_append_printf (writer.text, "Revision: %d\n", head->revision);
  g_string_append_printf (writer.text, "Token: %s\n", head->token);
  AC_EACH (AcDraft, draft, drafts)
    add_order (&writer, draft);
  return g_string_free (g_string_append (writer.text, "\n" AC_LETTER_CLOSING "\n"), FALSE);
}

char *
ac_letter_write (const AcLetterhead *head, const AcView *view, const GArray *drafts)
{
  return write_letter (head, view, drafts, false);
}

char *
ac_letter_template (const AcLetterhead *head, const AcView *view, const GArray *drafts)
{
  return write_letter (head, view, drafts, true);
}
