#pragma once

#include <glib.h>
#include <stdbool.h>

/* A text file as UTF-8, from that, UTF-16 or Windows-1252. It loses any byte order mark, every line ends in "\n", and
 * a zero byte becomes the control character SUB. */
char *ac_text_decode (GBytes *bytes);

/* Where the JSON or XML in a text would start, past any lines of comment. If a chat has put a fence around it, the
 * closing one is cut off too. */
char *ac_text_unwrap (char *text);

/* Whether a character is one of those in the UTF-8 text `set`. */
static inline bool
ac_is_among (gunichar c, const char *set)
{
  return c && g_utf8_strchr (set, -1, c);
}
