/* Records to and from JSON. */
#pragma once

#include "base/typed.h"

#include <json-glib/json-glib.h>

/* Stricter than json-glib, which lets duplicate keys, oversized integers and any depth through. */
JsonNode *ac_json_parse (const char *text, GError **error);
JsonObject *ac_json_parse_object (const char *text, GError **error);
char *ac_json_text (JsonObject *object);

/* Whether it is a plain value of this type. `node` may be NULL. */
bool ac_json_holds (JsonNode *node, GType type);

/* NULL if the member is missing or is not a string. */
const char *ac_json_string (JsonObject *object, const char *name);

/* AC_NO_ID if the member is missing or is not a written id. */
AcId ac_json_id (JsonObject *object, const char *name);
void ac_json_set_number (JsonObject *object, const char *name, double number);
void ac_json_set_id (JsonObject *object, const char *name, AcId id);
void ac_json_set_point (JsonObject *object, const char *name, AcPoint point);

JsonNode *ac_value_to_json (const AcField *field, const void *value);
JsonObject *ac_record_to_json (const AcRecord *record, const void *value);
char *ac_record_to_text (const AcRecord *record, const void *value);

/* The same, with each message put into the user's language. */
JsonObject *ac_record_to_readable_json (const AcRecord *record, const void *value);

/* Sets the fields that `object` names, and leaves the rest. A string may stand for any value as it would be typed, and
 * "part.field" names a field of a part. On failure `value` is partly changed. Ranges are left to ac_record_check. */
bool ac_record_read (const AcRecord *record, void *value, JsonObject *object, const AcResolver *resolver,
                     GError **error);

/* Parses, reads and checks. */
bool ac_record_from_text (const AcRecord *record, void *value, const char *text, GError **error);

/* Refuses an object that leaves out a required field. */
bool ac_record_check_given (const AcRecord *record, JsonObject *object, GError **error);
