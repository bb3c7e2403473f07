/* Dice are keyed, not streamed: a die depends only on the campaign's secret and on what it is rolled for. So undoing a
 * roll and doing something else first cannot change it. */
#pragma once

#include <glib.h>

int ac_keyed_die (const char *secret, const char *key, int index, int faces);

/* 256 bits from the operating system, in hexadecimal. */
char *ac_random_secret (void);

/* Capitals and digits, none of which is easily taken for another, that cannot be worked out without `secret`. */
char *ac_keyed_code (const char *secret, const char *key, int length);
