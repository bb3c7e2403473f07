#pragma once

#include <glib.h>

/* A text file as UTF-8, from that, UTF-16 or Windows-1252. It loses any byte order mark, every line ends in "\n", and
 * a zero byte becomes the control character SUB. */
char *ac_text_decode (GBytes *bytes);

/* Where the JSON or XML in a text would start, past any lines of comment. If a chat has put a fence around it, the
 * closing one is cut off too. */
char *ac_text_unwrap (char *text);
