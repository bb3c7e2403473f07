/* Words as they survive typing and the mail. */
#pragma once

#include "base/field.h"

/* Any common encoding as UTF-8, with plain spaces, lines that end in \n, and no control characters. */
char *ac_wording_decode (GBytes *bytes);

/* A name without its case, accents or spacing, and with one kind of apostrophe, quote and dash. */
char *ac_wording_fold (const char *text);

/* Whether two keywords are the same once folded, whatever joins their parts. */
bool ac_wording_is (const char *text, const char *keyword);

/* Text as a letter holds it: bare if that is safe, and otherwise in quotes. */
char *ac_wording_quote (const char *text);

/* Undoes that. If `text` starts with a whole quotation, gives what it says and sets `rest`. Otherwise NULL. */
char *ac_wording_unquote (const char *text, const char **rest);

/* The quote that is still open at the end of `line`, given the one that was open at its start; or 0. */
gunichar ac_wording_open_quote (const char *line, gunichar open);

/* The items between commas and semicolons that are outside quotes. None is empty. */
GPtrArray *ac_wording_items (const char *text);

/* Enough of a line to know it by. */
char *ac_wording_excerpt (const char *text);
