#include "base/message.h"

#include "base/clock.h"
#include "base/ground.h"

#define NEXT '\001'
#define OPEN '\002'
#define CLOSE '\003'
#define OR_MANY '\005'
#define MAX_DEPTH 16

static const char date_id[] = "@date";
static const char distance_id[] = "@distance";

char *
ac_message (const char *format, ...)
{
  GString *packed = g_string_new (NULL);
  va_list arguments;

  g_string_append_printf (packed, "%c%s", OPEN, format);
  va_start (arguments, format);
  for (const char *c = strchr (format, '%'); c; c = strchr (c + 1, '%'))
    {
      c++;
      if (*c == 's')
        {
          const char *text = va_arg (arguments, const char *);
          g_string_append_printf (packed, "%c%s", NEXT, text ? text : "");
        }
      else if (*c != '%')
        {
          g_assert (*c == 'd' || g_str_has_prefix (c, "+d"));
          g_string_append_printf (packed, "%c%d", NEXT, va_arg (arguments, int));
        }
    }
  va_end (arguments);
  return g_string_free (g_string_append_c (packed, CLOSE), FALSE);
}

static char *
pack_number (const char *id, int number)
{
  return g_strdup_printf ("%c%s%c%d%c", OPEN, id, NEXT, number, CLOSE);
}

char *
ac_message_count (const char *one, const char *many, int count)
{
  g_autofree char *id = g_strdup_printf ("%s%c%s", one, OR_MANY, many);

  return pack_number (id, count);
}

const char *
ac_term (const char *text)
{
  g_autofree char *packed = g_strdup_printf ("%c%s%c", OPEN, text, CLOSE);

  return g_intern_string (packed);
}

char *
ac_message_date (int time)
{
  return pack_number (date_id, time);
}

char *
ac_message_distance (int metres)
{
  return pack_number (distance_id, metres);
}

/* Formats come from files, so they never reach printf. Translators may reorder arguments as %2$s. */
static void
substitute (GString *text, const char *format, char **arguments, guint n_arguments)
{
  guint next = 0;

  for (const char *c = format; *c; c++)
    {
      /* A term is no format, so its translation may hold a bare sign, as in “10 % genau”. */
      if (*c != '%' || !c[1] || !strchr ("%sd+123456789", c[1]) || *++c == '%')
        {
          g_string_append_c (text, *c);
          continue;
        }
      guint index = next++;
      if (g_ascii_isdigit (c[0]) && c[1] == '$' && c[2])
        {
          index = c[0] - '1';
          c += 2;
        }
      bool with_sign = c[0] == '+' && c[1];
      c += with_sign;
      const char *argument = index < n_arguments ? arguments[index] : "";
      if (*c == 'd' && *argument == '-')
        g_string_append_printf (text, "−%s", argument + 1);
      else
        g_string_append_printf (text, "%s%s", with_sign ? "+" : "", argument);
    }
}

static void
expand (GString *text, char **parts, guint n_parts)
{
  char *id = parts[0];
  char *many = strchr (id, OR_MANY);
  int number = n_parts > 1 ? (int) g_ascii_strtoll (parts[1], NULL, 10) : 0;

  if (g_str_equal (id, date_id) || g_str_equal (id, distance_id))
    {
      g_autofree char *value = g_str_equal (id, date_id) ? ac_date_text (number) : ac_distance_text (number);
      g_string_append (text, value);
    }
  else if (many)
    {
      *many = '\0';
      substitute (text, ngettext (id, many + 1, (gulong) labs (number)), parts + 1, n_parts - 1);
    }
  else if (*id)
    substitute (text, gettext (id), parts + 1, n_parts - 1);
}

/* Reads up to the end of one argument, and leaves `*cursor` there. */
static char *
read_part (const char **cursor, int depth)
{
  GString *text = g_string_new (NULL);

  while (**cursor && **cursor != NEXT && **cursor != CLOSE)
    {
      char c = *(*cursor)++;
      if (c != OPEN)
        g_string_append_c (text, c);
      else if (depth < MAX_DEPTH)
        {
          g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
          do
            g_ptr_array_add (parts, read_part (cursor, depth + 1));
          while (**cursor && *(*cursor)++ == NEXT);
          expand (text, (char **) parts->pdata, parts->len);
        }
    }
  return g_string_free (text, FALSE);
}

char *
ac_message_render (const char *message)
{
  const char *cursor = message ? message : "";
  g_autofree char *text = read_part (&cursor, 0);

  return g_utf8_make_valid (text, -1);
}

char *
ac_message_render_take (char *message)
{
  char *text = ac_message_render (message);

  g_free (message);
  return text;
}

char *
ac_as_sentence (const char *text)
{
  gunichar last = *text ? g_utf8_get_char (g_utf8_prev_char (text + strlen (text))) : '.';

  return g_strconcat (text, g_utf8_strchr (".!?…。”\"", -1, last) ? "" : ".", NULL);
}

char *
ac_shortened (const char *text, int characters)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *end = valid;

  for (int i = 0; i < characters && *end && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - valid), valid, *end ? "…" : "");
}
