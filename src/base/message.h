/* Text that is stored now and read later, perhaps in another language. A message is an ordinary string that packs an
 * untranslated format with its arguments, marked off by control characters that users' text may not hold. So plain text
 * is a message that reads as itself, and one message can be a %s argument of another. */
#pragma once

#include "base/language.h"

/* `format` is marked with N_(), and may hold %s, %d, %+d and %%. */
char *ac_message (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Both forms hold one %d. Mark them with AC_PLURAL, for xgettext. */
char *ac_message_count (const char *one, const char *many, int count);
#define AC_PLURAL(one, many) one, many

/* A static N_() string as a message. It is never freed. */
const char *ac_term (const char *text);

char *ac_message_date (int time);
char *ac_message_distance (int metres);

/* The message in the user's language. Damaged messages give odd text, never a crash. */
char *ac_message_render (const char *message);

/* Plain text, for sheets and labels that are built in the reader's language. */
char *ac_message_render_take (char *message);

/* Its first line, cut with an ellipsis if that has more than so many characters. */
char *ac_shortened (const char *text, int characters);

/* What leaves room for the rest of a title that holds a name. */
#define AC_NAME_IN_TITLE 150

/* `text` with a full stop, unless it already ends as a sentence does. */
char *ac_as_sentence (const char *text);
