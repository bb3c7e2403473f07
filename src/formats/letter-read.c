/* Finding a letter in a message, and reading its head. */
#include "formats/letter.h"
#include "formats/statement.h"

#define MOST_LINES 50000
#define MOST_LETTERS 100
#define LONGEST_FRAME 200

typedef struct
{
  GPtrArray *lines; /* Without their quoting. */
  GArray *depths;   /* int: how deeply each was quoted. */
  GRegex *opening, *closing;
} Mail;

static void
clear_mail (Mail *mail)
{
  g_ptr_array_unref (mail->lines);
  g_array_unref (mail->depths);
  g_regex_unref (mail->opening);
  g_regex_unref (mail->closing);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mail, clear_mail)

static bool
split_lines (Mail *mail, GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > AC_MAX_LETTER_BYTES)
    return ac_refuse (error, _ ("This is too long to be orders, which are at most 1 MB."));

  g_autofree char *text = ac_wording_decode (bytes);
  for (const char *line = text; *line;)
    {
      gsize length = strcspn (line, "\n");
      gsize quoting = strspn (line, "> ");
      int depth = 0;

      if (mail->lines->len == MOST_LINES)
        return ac_refuse (error, _ ("This is too long to be orders, which have at most %d lines."), MOST_LINES);
      for (gsize i = 0; i < quoting; i++)
        depth += line[i] == '>';
      g_ptr_array_add (mail->lines, g_strchomp (g_strndup (line + quoting, length - quoting)));
      g_array_append_val (mail->depths, depth);
      line += length + (line[length] != '\0');
    }
  return true;
}

static bool
line_is (const Mail *mail, guint at, const GRegex *frame)
{
  const char *line = mail->lines->pdata[at];

  return strlen (line) < LONGEST_FRAME && g_regex_match (frame, line, 0, NULL);
}

static const AcField *
head_field (const char *key)
{
  static const char *const keys[][2] = {
    { "campaign id", "campaign" }, { "campaign", "title" }, { "player", "player" }, { "turn", "turn" },
    { "revision", "revision" },    { "token", "token" },
  };

  for (gsize i = 0; key && i < G_N_ELEMENTS (keys); i++)
    if (ac_wording_is (key, keys[i][0]))
      return ac_record_field (&ac_letterhead_record, keys[i][1]);
  return NULL;
}

/* Only names are long enough to be wrapped. */
static bool
stands_alone (const AcStatement *so_far, const char *line, gpointer data)
{
  const AcField *field = head_field (so_far->key);

  return !field || field->type != AC_FIELD_TEXT || field->required;
}

static char *
code_of (const char *text)
{
  GString *code = g_string_new (NULL);

  for (const char *c = text; *c; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (code, g_ascii_toupper (*c));
  return g_string_free (code, FALSE);
}

static bool
read_head_value (const AcField *field, const char *text, void *value, GError **error)
{
  const char *rest = NULL;
  g_autofree char *plain = field->required ? code_of (text) : ac_wording_unquote (text, &rest);

  return ac_value_parse (field, plain ? plain : text, NULL, value, error) && ac_value_check (field, value, error);
}

/* Takes the head's lines off the letter's. */
static bool
read_head (AcLetter *letter, GError **error)
{
  g_auto (AcStatement) statement = { 0 };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint at = 0;
  guint end = 0;

  for (; ac_statement_read (&statement, letter->lines, &at, stands_alone, NULL) && head_field (statement.key); end = at)
    {
      const AcField *field = head_field (statement.key);

      if (!(g_hash_table_add (seen, (gpointer) field) || ac_refuse (error, _ ("It is given twice.")))
          || !(!statement.unclosed || ac_refuse (error, _ ("Its quotes are not closed.")))
          || !read_head_value (field, statement.value, ac_field_value (field, &letter->head), error))
        return ac_statement_blame (&statement, error);
    }
  g_ptr_array_remove_range (letter->lines, 0, end);

  static const char *const needed[] = { "Campaign id", "Turn", "Token" };
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    if (!g_hash_table_contains (seen, head_field (needed[i])))
      {
        g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                     _ ("The orders have no “%s:” line at their head. Copy it from the end of the report."), needed[i]);
        return statement.key && !head_field (statement.key) ? ac_statement_blame (&statement, error) : false;
      }
  return true;
}

static AcLetter *
read_letter (const Mail *mail, guint opening, GError **error)
{
  g_autoptr (AcLetter) letter = g_new0 (AcLetter, 1);

  ac_record_init (&ac_letterhead_record, &letter->head);
  letter->lines = g_ptr_array_new_with_free_func (g_free);
  for (guint at = opening + 1; at < mail->lines->len && !line_is (mail, at, mail->opening); at++)
    {
      if (line_is (mail, at, mail->closing))
        return read_head (letter, error) ? g_steal_pointer (&letter) : NULL;
      g_ptr_array_add (letter->lines, g_strdup (mail->lines->pdata[at]));
    }
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("The orders are cut off: their last line, “%s”, is missing."),
               AC_LETTER_CLOSING);
  return NULL;
}

/* An opening line with no head after it is only talk about one, such as an e-mail's subject. */
static bool
opens_a_letter (const Mail *mail, guint at)
{
  if (!line_is (mail, at, mail->opening))
    return false;
  while (++at < mail->lines->len && !*(char *) mail->lines->pdata[at])
    continue;

  const char *next = at < mail->lines->len ? mail->lines->pdata[at] : "";
  g_autofree char *key = g_strndup (next, strcspn (next, ":"));
  return head_field (key) != NULL;
}

/* Of guint: the opening lines that are least deeply quoted. A closing line less deep than those has lost its own. */
static GArray *
find_openings (const Mail *mail)
{
  GArray *openings = ac_array_new (sizeof (guint), NULL);
  int least = G_MAXINT;
  bool inside = false;

  for (guint at = 0; at < mail->lines->len; at++)
    {
      int depth = g_array_index (mail->depths, int, at);
      bool opening = opens_a_letter (mail, at);
      if (!opening && !line_is (mail, at, mail->closing))
        continue;

      if ((opening || !inside) && depth < least)
        {
          g_array_set_size (openings, 0);
          least = depth;
        }
      if (opening && depth == least)
        g_array_append_val (openings, at);
      inside = opening;
    }
  return openings;
}

static bool
check_openings (const GArray *openings, GError **error)
{
  if (openings->len == 0)
    return ac_refuse (error, _ ("No whole orders were found. They run from a line “%s” and its head to a line “%s”."),
                      AC_LETTER_OPENING, AC_LETTER_CLOSING);
  return openings->len <= MOST_LETTERS || ac_refuse (error, _ ("There are more than %d sets of orders."), MOST_LETTERS);
}

AcLetter *
ac_letter_read (GBytes *bytes, GError **error)
{
  g_auto (Mail) mail = { g_ptr_array_new_with_free_func (g_free), ac_array_new (sizeof (int), NULL),
                         g_regex_new ("acetate +orders[ .:*`_=-]*$", G_REGEX_CASELESS, 0, NULL),
                         g_regex_new ("^[ *`_=-]*end +of +orders[ .!*`_=-]*$", G_REGEX_CASELESS, 0, NULL) };
  if (!split_lines (&mail, bytes, error))
    return NULL;

  g_autoptr (GArray) openings = find_openings (&mail);
  g_autoptr (AcLetter) best = NULL;
  if (!check_openings (openings, error))
    return NULL;
  AC_EACH (guint, opening, openings)
    {
      /* What follows the first may be a quotation that was cut short. */
      g_autoptr (AcLetter) letter = read_letter (&mail, *opening, best ? NULL : error);

      if (!letter && !best)
        return NULL;
      if (letter && best && !g_str_equal (letter->head.token, best->head.token))
        {
          g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                       _ ("There are orders from more than one player here. Take them in one at a time."));
          return NULL;
        }
      if (letter && (!best || (best->head.revision && letter->head.revision > best->head.revision)))
        {
          g_clear_pointer (&best, ac_letter_free);
          best = g_steal_pointer (&letter);
        }
    }
  return g_steal_pointer (&best);
}

void
ac_letter_free (AcLetter *letter)
{
  ac_record_clear (&ac_letterhead_record, &letter->head);
  g_ptr_array_unref (letter->lines);
  g_free (letter);
}
