/* Which command a heading means, and for whom. */
#pragma once

#include "formats/letter-values.h"

typedef struct
{
  const AcNames *names;
  GPtrArray *commands; /* Those that may come by post. */
  AcAgenda *agenda;
} AcHeadings;

void ac_headings_init (AcHeadings *headings, const AcNames *names, const AcSystem *system, const AcView *view);
void ac_headings_clear (AcHeadings *headings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AcHeadings, ac_headings_clear)

/* Whether `text` is the name of a unit or a side, with or without a verb. */
bool ac_headings_know (const AcHeadings *headings, const char *text);

/* `text` is “NAME (VERB)”, or either half. `key` is the first field under it, or NULL. Sets the subject in `args`. */
const AcCommand *ac_headings_read (const AcHeadings *headings, const char *text, const char *key, JsonObject *args,
                                   GError **error);

/* A field by its name or label, or NULL. That of a part is “part.field”, which is how `path` then gives it. */
const AcField *ac_letter_field (const AcRecord *record, const char *key, char **path);

/* The shortest that is safe. */
const char *ac_letter_verb (const AcCommand *command, const AcView *view);
