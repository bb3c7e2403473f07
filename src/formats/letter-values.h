/* Values as a letter holds them, with names in place of ids. */
#pragma once

#include "umpire/system.h"

/* The names in one view. */
typedef struct AcNames AcNames;

AcNames *ac_names_new (const AcView *view);

/* From now on, a point that is exactly a place is written as its name. */
void ac_names_prefer_places (AcNames *names);
void ac_names_free (AcNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcNames, ac_names_free)

/* Of AcEntity: those of any kind that `text` may mean. It is a name, an id, or both. */
GPtrArray *ac_names_find (const AcNames *names, const char *text);

/* Both are for any field but a part or a list of records. `value` holds its initial value beforehand. */
bool ac_letter_value_read (const AcNames *names, const AcField *field, const char *text, void *value, GError **error);
char *ac_letter_value_write (const AcNames *names, const AcField *field, const void *value);

/* Refuses a point, or a list with a point, that is off the map. */
bool ac_letter_value_check_on_map (const AcNames *names, const AcField *field, const void *value, GError **error);

bool ac_field_lists_records (const AcField *field);

/* The unit or side that heads a command's orders, or NULL. */
const AcField *ac_command_subject (const AcCommand *command);
