#include "formats/statement.h"

#define MOST_KEY_BYTES 120

static const char *
past_spaces (const char *text)
{
  return text + strspn (text, " ");
}

static const char *
past_word (const char *text, const char *word)
{
  gsize length = strlen (word);

  return g_ascii_strncasecmp (text, word, length) == 0 && strchr (" (:", text[length]) ? past_spaces (text + length)
                                                                                       : NULL;
}

/* What follows “Orders for”, or “Orders” before a verb; or NULL. */
static const char *
past_heading (const char *line)
{
  const char *rest = past_word (line, "orders");

  rest = rest ? rest : past_word (line, "order");
  if (!rest || *rest == '(')
    return rest;
  rest = past_word (rest, "for");
  return rest ? rest + strspn (rest, ": ") : NULL;
}

/* Mailers and word processors turn a dash into a bullet. */
static const char *
past_dash (const char *line)
{
  return *line && g_utf8_strchr ("-*•–—", -1, g_utf8_get_char (line)) ? past_spaces (g_utf8_next_char (line)) : line;
}

static const char *
colon_of (const char *line)
{
  const char *key = past_dash (line);

  if (!g_unichar_isalpha (g_utf8_get_char (key)))
    return NULL;
  for (const char *c = key; *c && c - key < MOST_KEY_BYTES; c = g_utf8_next_char (c))
    if (*c == ':')
      return g_ascii_isdigit (c[-1]) && g_ascii_isdigit (c[1]) ? NULL : c;
    else if (g_utf8_strchr ("\"“”„", -1, g_utf8_get_char (c)))
      break;
  return NULL;
}

static void
take_apart (AcStatement *statement, char *text)
{
  const char *subject = past_heading (text);
  const char *colon = subject ? NULL : colon_of (text);
  const char *key = past_dash (text);

  ac_statement_clear (statement);
  statement->text = text;
  statement->heading = subject != NULL;
  statement->key = colon ? g_strchomp (g_strndup (key, colon - key)) : NULL;
  statement->value = subject ? subject : colon ? past_spaces (colon + 1) : text;
  statement->dashed = colon && key != text;
}

static bool
starts_afresh (const char *line)
{
  return !*line || *line == '#' || past_heading (line) || colon_of (line);
}

bool
ac_statement_read (AcStatement *statement, const GPtrArray *lines, guint *at, AcStandsAloneFunc stands_alone,
                   gpointer data)
{
  char **line = (char **) lines->pdata;

  while (*at < lines->len && (!*line[*at] || *line[*at] == '#'))
    ++*at;
  if (*at == lines->len)
    return false;

  GString *text = g_string_new (line[(*at)++]);
  gunichar open = ac_wording_open_quote (text->str, 0);
  take_apart (statement, g_strdup (text->str));
  for (; *at < lines->len; ++*at)
    {
      const char *next = line[*at];
      bool listing = text->str[text->len - 1] == ',';

      if (!open && (starts_afresh (next) || (!listing && stands_alone (statement, next, data))))
        break;
      if (*next)
        g_string_append (g_string_append_c (text, ' '), next);
      open = ac_wording_open_quote (next, open);
    }
  take_apart (statement, g_string_free (text, FALSE));
  statement->unclosed = open != 0;
  return true;
}

void
ac_statement_clear (AcStatement *statement)
{
  g_free (statement->text);
  g_free (statement->key);
  *statement = (AcStatement){ 0 };
}

bool
ac_statement_blame (const AcStatement *statement, GError **error)
{
  g_autofree char *excerpt = ac_wording_excerpt (statement->text);

  g_prefix_error (error, _ ("The line “%s” cannot be read. "), excerpt);
  return false;
}
