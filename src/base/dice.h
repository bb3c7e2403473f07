/* Dice are keyed, not streamed: a die depends only on the campaign's secret and on what it is rolled for. So undoing a
 * roll and doing something else first cannot change it. */
#pragma once

#include <glib.h>

int ac_keyed_die (const char *secret, const char *key, int index, int faces);

/* 256 bits from the operating system, in hexadecimal. */
char *ac_random_secret (void);
