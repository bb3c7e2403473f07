/* Field values as people type and read them. */
#pragma once

#include "base/field.h"

/* Turns a name into a reference. Without a resolver, only written ids are understood. */
typedef struct
{
  bool (*resolve) (gconstpointer data, const char *kind, const char *text, AcId *id, GError **error);
  gconstpointer data;
} AcResolver;

/* Reads anything but a record or a list of records. `value` is untouched on failure. Ranges are not checked. */
bool ac_value_parse (const AcField *field, const char *text, const AcResolver *resolver, void *value, GError **error);

/* The value in the user's language, for anything but a reference, a record or a list. */
char *ac_value_text (const AcField *field, const void *value);

/* "one, two, three" */
char *ac_choice_names (const AcChoice *choices);

/* For comparing names whatever their case, and however an accent is composed. NULL if it is not UTF-8. */
char *ac_fold_name (const char *name);
