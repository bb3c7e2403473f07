/* A record is a plain struct and a table of its fields. The one table drives copying, checking, JSON, the command line,
 * forms and what each side may see. A table that disagrees with its struct does not compile. */
#pragma once

#include "base/array.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/geometry.h"
#include "base/id.h"
#include "base/message.h"

#include <stddef.h>

typedef enum
{
  AC_FIELD_INT,
  AC_FIELD_NUMBER, /* double */
  AC_FIELD_BOOL,
  AC_FIELD_CHOICE,  /* An enum that indexes `choices`; stored by name. */
  AC_FIELD_CLOCK,   /* int: minutes after midnight, or AC_NO_CLOCK. */
  AC_FIELD_DATE,    /* int: the game time of a midnight. */
  AC_FIELD_TEXT,    /* A user's text. NULL reads as empty. */
  AC_FIELD_MESSAGE, /* See message.h. */
  AC_FIELD_REF,
  AC_FIELD_POINT,
  AC_FIELD_RECORD,
  AC_FIELD_LIST, /* GArray *. NULL reads as empty. */
} AcFieldType;

#define AC_NO_CLOCK (-1)
#define AC_MAX_NAME 200
#define AC_MAX_PROSE 4000

typedef enum
{
  AC_SEEN_BY_REFEREE,
  AC_SEEN_BY_OWNER,
  AC_SEEN_BY_ALL
} AcSeenBy;

/* What becomes of an entity when the target of one of its references is deleted. */
typedef enum
{
  AC_ON_DELETE_FOLLOW,
  AC_ON_DELETE_FORGET
} AcOnDelete;

/* A list of these ends with { NULL }. */
typedef struct
{
  const char *name;
  const char *label;
} AcChoice;

typedef struct AcField AcField;

typedef struct
{
  gsize size;
  const AcField *fields; /* Ends with { NULL }. */
} AcRecord;

struct AcField
{
  const char *name;
  const char *label;
  const char *help;
  AcFieldType type;
  gsize offset;
  AcSeenBy seen_by;
  bool required;            /* Text is not empty, a reference or point is set; anything else must be given. */
  bool prose;               /* Text may be long, and have several lines. */
  bool unlisted;            /* Left off generated forms. */
  const char *only_if;      /* "field=value": a generated form shows it only while that holds. */
  double min, max, initial; /* For text, `max` is a length other than the usual one. */
  int places;               /* A list of choices that is always this long gets a numbered row for each on a form. */
  const AcChoice *choices;
  const char *target; /* The name of the kind that a reference points to. */
  AcOnDelete on_delete;
  const AcRecord *record;
  const AcField *item;
};

#define AC_RECORD(Type, table)                                                                                         \
  {                                                                                                                    \
    sizeof (Type), table                                                                                               \
  }
#define AC_EACH_FIELD(field, record)                                                                                   \
  for (const AcField *(field) = (record)->fields; (field) && (field)->name; (field)++)

/* clang-format off */
#define AC_OWNER .seen_by = AC_SEEN_BY_OWNER
#define AC_PUBLIC .seen_by = AC_SEEN_BY_ALL
#define AC_REQUIRED .required = true

#define AC_MEMBER_IS(Type, member, CType) __builtin_types_compatible_p (__typeof__ (((Type *) 0)->member), CType)
#define AC_MEMBER(Type, member, text, field_type, fits) \
  .name = #member, .label = (text), .type = (field_type), .offset = offsetof (Type, member) + AC_ZERO_IF (fits)
#define AC_ZERO_IF(fits) (sizeof (char[(fits) ? 1 : -1]) - 1)
#define AC_TYPED(Type, member, text, field_type, CType) \
  AC_MEMBER (Type, member, text, field_type, AC_MEMBER_IS (Type, member, CType))

#define AC_INT(Type, member, text, low, high, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_INT, int), .min = (low), .max = (high), __VA_ARGS__ }
#define AC_NUMBER(Type, member, text, low, high, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_NUMBER, double), .min = (low), .max = (high), __VA_ARGS__ }
#define AC_BOOL(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_BOOL, bool), __VA_ARGS__ }
#define AC_CHOICE(Type, member, text, list, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_CHOICE, unsigned), .choices = (list), __VA_ARGS__ }
#define AC_CLOCK(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_CLOCK, int), __VA_ARGS__ }
#define AC_DATE(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_DATE, int), __VA_ARGS__ }
#define AC_TIME(Type, member, text, ...) AC_INT (Type, member, text, AC_EARLIEST_TIME, AC_LATEST_TIME, __VA_ARGS__)
#define AC_TEXT(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_TEXT, char *), __VA_ARGS__ }
#define AC_MESSAGE(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_MESSAGE, char *), __VA_ARGS__ }
#define AC_REF(Type, member, text, kind, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_REF, AcId), .target = (kind), __VA_ARGS__ }
#define AC_POINT(Type, member, text, ...) { AC_TYPED (Type, member, text, AC_FIELD_POINT, AcPoint), __VA_ARGS__ }
#define AC_PART(Type, member, text, Part, part_record, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_RECORD, Part), .record = (part_record), __VA_ARGS__ }
#define AC_LIST(Type, member, text, item_field, ...) \
  { AC_TYPED (Type, member, text, AC_FIELD_LIST, GArray *), .item = (item_field), __VA_ARGS__ }
#define AC_POINTS(Type, member, text, ...) AC_LIST (Type, member, text, &ac_point_item, __VA_ARGS__)
#define AC_RECORDS(Type, member, text, item_record, ...) \
  AC_LIST (Type, member, text, (&(const AcField){ #member, text, .type = AC_FIELD_RECORD, .record = (item_record) }), \
           __VA_ARGS__)
/* clang-format on */

extern const AcField ac_point_item;

/* Where a field's value lies in a record's struct. */
static inline void *
ac_field_value (const AcField *field, const void *record_value)
{
  return (char *) record_value + field->offset;
}

/* The field's label, and its name too where that would help someone at the command line. */
char *ac_field_title (const AcField *field);

gsize ac_value_size (const AcField *field);
void ac_value_init (const AcField *field, void *value);
void ac_value_clear (const AcField *field, void *value);
bool ac_value_check (const AcField *field, const void *value, GError **error);

/* `to` already holds a value, which is replaced. */
void ac_value_copy (const AcField *field, void *to, const void *from);

void ac_record_init (const AcRecord *record, void *value);
void ac_record_clear (const AcRecord *record, void *value);
void ac_record_reset (const AcRecord *record, void *value);
void ac_record_copy (const AcRecord *record, void *to, const void *from);
bool ac_record_check (const AcRecord *record, const void *value, GError **error);

/* Copies each field that the two records share by name: how a command's arguments reach an entity, and back. */
void ac_record_copy_matching (const AcRecord *to_record, void *to, const AcRecord *from_record, const void *from);

const AcField *ac_record_field (const AcRecord *record, const char *name);

/* Calls `visit` on every value of one type, however deep in parts and lists. */
typedef void (*AcVisitFunc) (const AcField *field, void *value, gpointer data);
void ac_record_visit (const AcRecord *record, void *value, AcFieldType type, AcVisitFunc visit, gpointer data);

/* Adds an item with its initial values. The pointer is good until the list next grows. */
void *ac_records_add (GArray **list, const AcRecord *record);
void ac_records_remove (GArray *list, const AcRecord *record, guint index);

/* A record on the heap that remembers its table, so that it can be freed automatically. */
void *ac_boxed_new (const AcRecord *record);
void *ac_boxed_dup (const AcRecord *record, const void *value);
void ac_boxed_free (void *value);
void ac_boxed_cleanup (void *variable);
#define ac_autoboxed __attribute__ ((cleanup (ac_boxed_cleanup)))

/* Frees what `*text` held. */
void ac_set_text (char **text, const char *copied);
void ac_take_text (char **text, char *taken);
bool ac_has_text (const char *text);
