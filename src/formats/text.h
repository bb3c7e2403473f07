#pragma once

#include <glib.h>

/* A text file as UTF-8, from that, UTF-16 or Windows-1252. It loses any byte order mark, every line ends in "\n", and
 * a zero byte becomes the control character SUB. */
char *ac_text_decode (GBytes *bytes);
