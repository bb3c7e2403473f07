/* Translation. gettext knows only the process's language, and a dispatch is in its player's; so a thread can be told to
 * speak another for a while, and `_` and its kin then read that language's catalogue. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>
#include <stdbool.h>

typedef enum
{
  AC_USUAL_LANGUAGE,
  AC_ENGLISH,
  AC_GERMAN,
  AC_FRENCH,
  AC_N_LANGUAGES
} AcLanguage;

/* Sets up the locale and the catalogues. Each program calls it first. */
void ac_languages_init (void);

AcLanguage ac_language (void);

/* Gives the one that was being spoken. */
AcLanguage ac_language_speak (AcLanguage language);

static inline void
ac_language_resume (const AcLanguage *before)
{
  ac_language_speak (*before);
}

/* To the end of the block. */
#define AC_SPEAKING(language)                                                                                          \
  G_GNUC_UNUSED __attribute__ ((cleanup (ac_language_resume))) const AcLanguage language_before =                      \
      ac_language_speak (language)

char *ac_translate (const char *text) G_GNUC_FORMAT (1);
char *ac_translate_count (const char *one, const char *many, gulong count) G_GNUC_FORMAT (1) G_GNUC_FORMAT (2);

#undef gettext
#undef ngettext
#undef C_
#undef NC_
#define gettext(text) ac_translate (text)
#define ngettext(one, many, count) ac_translate_count (one, many, count)

/* A word with two meanings carries its context with it, so it can go wherever an N_() string can. */
#define NC_(context, text) context "\004" text
#define C_(context, text) ac_translate (NC_ (context, text))

/* As g_date_time_format, with the months' names in the language that is being spoken. */
char *ac_format_date (GDateTime *date, const char *format);

/* Takes text in which printf has written a number, and gives it that language's decimal mark. */
char *ac_with_decimal_mark (char *text);
