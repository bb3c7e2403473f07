#include "formats/wording.h"

#include "formats/text.h"

#define LONGEST_BARE 40
#define LONGEST_EXCERPT 100

/* Invisible, but part of some scripts' words and of emoji. */
#define JOINERS "\u200c\u200d"

static void
append_plainly (GString *text, gunichar c)
{
  if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029)
    g_string_append_c (text, '\n');
  else if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
    g_string_append_c (text, ' ');
  else if (g_unichar_type (c) != G_UNICODE_FORMAT || ac_is_among (c, JOINERS))
    g_string_append_unichar (text, c);
}

char *
ac_wording_decode (GBytes *bytes)
{
  g_autofree char *decoded = ac_text_decode (bytes);
  GString *text = g_string_new (NULL);

  for (const char *c = decoded; *c; c = g_utf8_next_char (c))
    append_plainly (text, g_utf8_get_char (c));
  return g_string_free (text, FALSE);
}

static void
append_folded (GString *folded, gunichar c)
{
  static const char *const alike[][2] = {
    { "‘’‚‛´`ʼ′", "'" }, { "“”„«»″", "\"" }, { "‐‑‒–—−", "-" }, { "ß", "ss" }, { "æ", "ae" }, { "œ", "oe" },
    { "ø", "o" },        { "ł", "l" },       { "đð", "d" },     { "ı", "i" },  { "ς", "σ" },
  };
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  for (gsize i = 0; (c >= 0x80 || c == '`') && i < G_N_ELEMENTS (alike); i++)
    if (ac_is_among (c, alike[i][0]))
      {
        g_string_append (folded, alike[i][1]);
        return;
      }

  gsize count = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  for (gsize i = 0; i < count; i++)
    if (!g_unichar_isspace (parts[i]) && !g_unichar_iszerowidth (parts[i]))
      g_string_append_unichar (folded, g_unichar_tolower (parts[i]));
}

char *
ac_wording_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (const char *c = text; *c; c = g_utf8_next_char (c))
    append_folded (folded, g_unichar_tolower (g_utf8_get_char (c)));
  return g_string_free (folded, FALSE);
}

bool
ac_wording_is (const char *text, const char *keyword)
{
  if (strnlen (text, AC_MAX_NAME) == AC_MAX_NAME)
    return false;

  g_autofree char *one = ac_wording_fold (text);
  g_autofree char *other = ac_wording_fold (keyword);
  for (const char *a = one, *b = other;; a++, b++)
    {
      a += strspn (a, "-_*,");
      b += strspn (b, "-_*,");
      if (*a != *b || !*a)
        return *a == *b;
    }
}

static bool
starts_with_orders (const char *text)
{
  return g_ascii_strncasecmp (text, "orders", strlen ("orders")) == 0;
}

static bool
is_loose_space (const char *text, const char *c)
{
  return *c == ' ' && (c == text || !c[1] || c[-1] == ' ' || starts_with_orders (c + 1));
}

static bool
may_be_bare (const char *text)
{
  if (!g_unichar_isalnum (g_utf8_get_char (text)) || g_utf8_strlen (text, -1) > LONGEST_BARE
      || ac_wording_is (text, "none"))
    return false;
  for (const char *c = text; *c; c = g_utf8_next_char (c))
    if (starts_with_orders (c) || is_loose_space (text, c)
        || !(g_unichar_isalnum (g_utf8_get_char (c)) || ac_is_among (g_utf8_get_char (c), " .'’/&-")))
      return false;
  return true;
}

char *
ac_wording_quote (const char *text)
{
  if (may_be_bare (text))
    return g_strdup (text);

  GString *quoted = g_string_new ("\"");
  for (const char *at = text; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (ac_is_among (c, "\\\">\n"))
        g_string_append_printf (quoted, "\\%c", c == '\n' ? 'n' : *at);
      else if (is_loose_space (text, at))
        g_string_append (quoted, "\\_");
      else if (c == ' ' || (g_unichar_isgraph (c) && !g_unichar_isspace (c)))
        g_string_append_unichar (quoted, c);
      else if (c <= 0xffff)
        g_string_append_printf (quoted, "\\u%04x", c);
      else
        g_string_append_printf (quoted, "\\u%04x\\u%04x", 0xd7c0 + (c >> 10), 0xdc00 + (c & 0x3ff));
    }
  return g_string_free (g_string_append_c (quoted, '"'), FALSE);
}

static bool
opens (gunichar c)
{
  return ac_is_among (c, "\"“”„");
}

static bool
closes (gunichar c, gunichar open)
{
  return c == '"' || (open != '"' && opens (c));
}

/* The number in a \uXXXX at `text`, or 0. */
static gunichar
escaped_unit (const char *text)
{
  gunichar unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

/* Gives where the escape ends. One that means nothing stands for itself. */
static const char *
append_escape (GString *plain, const char *escape)
{
  gunichar c = escaped_unit (escape);
  gunichar low = c >> 10 == 0xd800 >> 10 ? escaped_unit (escape + 6) : 0;
  bool pair = low >> 10 == 0xdc00 >> 10;
  gunichar next = g_utf8_get_char (escape + 1);

  c = pair ? ((c - 0xd7c0) << 10) + (low & 0x3ff) : c;
  if (c && g_unichar_validate (c))
    {
      g_string_append_unichar (plain, g_unichar_iscntrl (c) && c != '\t' && c != '\n' ? ' ' : c);
      return escape + (pair ? 12 : 6);
    }
  if (!ac_is_among (next, "\\>n_") && !opens (next))
    {
      g_string_append_c (plain, '\\');
      return escape + 1;
    }
  g_string_append_unichar (plain, next == 'n' ? '\n' : next == '_' ? ' ' : next);
  return g_utf8_next_char (escape + 1);
}

char *
ac_wording_unquote (const char *text, const char **rest)
{
  gunichar open = g_utf8_get_char (text);
  if (!opens (open))
    return NULL;

  g_autoptr (GString) plain = g_string_new (NULL);
  for (const char *c = g_utf8_next_char (text); *c;)
    if (closes (g_utf8_get_char (c), open))
      {
        *rest = g_utf8_next_char (c);
        *rest += strspn (*rest, " ");
        return g_string_free (g_steal_pointer (&plain), FALSE);
      }
    else if (*c == '\\')
      c = append_escape (plain, c);
    else
      {
        g_string_append_unichar (plain, g_utf8_get_char (c));
        c = g_utf8_next_char (c);
      }
  return NULL;
}

/* A quote opens only at the start of a word, so that 12" is a length. */
static const char *
step (const char *line, const char *at, gunichar *open)
{
  gunichar c = g_utf8_get_char (at);

  if (*open && c == '\\' && at[1])
    at++;
  else if (*open && closes (c, *open))
    *open = 0;
  else if (!*open && opens (c) && (at == line || strchr (" :,;", at[-1])))
    *open = c;
  return g_utf8_next_char (at);
}

gunichar
ac_wording_open_quote (const char *line, gunichar open)
{
  for (const char *at = line; *at;)
    at = step (line, at, &open);
  return open;
}

GPtrArray *
ac_wording_items (const char *text)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);
  gunichar open = 0;

  for (const char *at = text, *start = text;; at = step (text, at, &open))
    if (!*at || (!open && strchr (",;", *at)))
      {
        g_autofree char *item = g_strstrip (g_strndup (start, at - start));

        if (*item)
          g_ptr_array_add (items, g_steal_pointer (&item));
        if (!*at)
          return items;
        start = at + 1;
      }
}

char *
ac_wording_excerpt (const char *text)
{
  if (g_utf8_strlen (text, -1) <= LONGEST_EXCERPT)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, LONGEST_EXCERPT);
  return g_strconcat (start, "…", NULL);
}
