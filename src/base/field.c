#include "base/field.h"

#include "base/typed.h"

const AcField ac_point_item = { "point", N_ ("Point"), .type = AC_FIELD_POINT, AC_REQUIRED };

static void *
item_at (const AcField *list_field, const GArray *list, guint index)
{
  return list->data + index * ac_value_size (list_field->item);
}

char *
ac_field_title (const AcField *field)
{
  if (g_ascii_strcasecmp (field->label, field->name) == 0)
    return g_strdup (_ (field->label));
  return g_strdup_printf ("%s (%s)", _ (field->label), field->name);
}

gsize
ac_value_size (const AcField *field)
{
  switch (field->type)
    {
    case AC_FIELD_NUMBER:
      return sizeof (double);
    case AC_FIELD_BOOL:
      return sizeof (bool);
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
    case AC_FIELD_LIST:
      return sizeof (void *);
    case AC_FIELD_REF:
      return sizeof (AcId);
    case AC_FIELD_POINT:
      return sizeof (AcPoint);
    case AC_FIELD_RECORD:
      return field->record->size;
    default:
      return sizeof (int);
    }
}

void
ac_value_init (const AcField *field, void *value)
{
  switch (field->type)
    {
    case AC_FIELD_NUMBER:
      *(double *) value = field->initial;
      break;
    case AC_FIELD_BOOL:
      *(bool *) value = field->initial != 0;
      break;
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      *(char **) value = g_strdup ("");
      break;
    case AC_FIELD_REF:
      *(AcId *) value = AC_NO_ID;
      break;
    case AC_FIELD_POINT:
      *(AcPoint *) value = AC_NOWHERE;
      break;
    case AC_FIELD_RECORD:
      ac_record_init (field->record, value);
      break;
    case AC_FIELD_LIST:
      *(GArray **) value = ac_array_new (ac_value_size (field->item), NULL);
      break;
    default:
      *(int *) value = (int) field->initial;
    }
}

void
ac_value_clear (const AcField *field, void *value)
{
  if (field->type == AC_FIELD_TEXT || field->type == AC_FIELD_MESSAGE)
    g_clear_pointer ((char **) value, g_free);
  else if (field->type == AC_FIELD_RECORD)
    ac_record_clear (field->record, value);
  else if (field->type == AC_FIELD_LIST)
    {
      GArray **list = value;
      for (guint i = 0; i < ac_length (*list); i++)
        ac_value_clear (field->item, item_at (field, *list, i));
      g_clear_pointer (list, g_array_unref);
    }
}

static void
copy_list (const AcField *field, GArray **to, const GArray *from)
{
  GArray *copy = ac_array_new (ac_value_size (field->item), NULL);

  for (guint i = 0; i < ac_length (from); i++)
    ac_value_copy (field->item, ac_array_grow (copy), item_at (field, from, i));
  ac_value_clear (field, to);
  *to = copy;
}

void
ac_value_copy (const AcField *field, void *to, const void *from)
{
  if (field->type == AC_FIELD_TEXT || field->type == AC_FIELD_MESSAGE)
    ac_set_text (to, *(char *const *) from);
  else if (field->type == AC_FIELD_RECORD)
    ac_record_copy (field->record, to, from);
  else if (field->type == AC_FIELD_LIST)
    copy_list (field, to, *(GArray *const *) from);
  else
    memmove (to, from, ac_value_size (field));
}

/* Each of these gives the fault, to follow the field's title, or NULL. */
static char *
range_fault (double value, double min, double max)
{
  if (value >= min && value <= max)
    return NULL;
  return g_strdup_printf (_ ("must be from %.10g to %.10g, not %.10g"), min, max, value);
}

static char *
text_fault (const AcField *field, const char *text)
{
  int limit = field->max > 0 ? (int) field->max : field->prose ? AC_MAX_PROSE : AC_MAX_NAME;

  if (!ac_has_text (text))
    return field->required ? g_strdup (_ ("cannot be empty")) : NULL;
  if (!g_utf8_validate (text, -1, NULL))
    return g_strdup (_ ("is not valid UTF-8 text"));
  if (field->type == AC_FIELD_MESSAGE)
    return NULL;
  if (g_utf8_strlen (text, -1) > limit)
    return g_strdup_printf (_ ("cannot be longer than %d characters"), limit);
  for (const char *c = text; *c; c++)
    if (g_ascii_iscntrl (*c) && !(field->prose && (*c == '\n' || *c == '\t')))
      return g_strdup (_ ("cannot hold line breaks or control characters"));
  return NULL;
}

static char *
point_fault (const AcField *field, AcPoint point)
{
  if (!ac_point_is_set (point))
    return field->required ? g_strdup (_ ("is needed")) : NULL;
  char *fault = range_fault (point.x, -AC_MAX_METRES, AC_MAX_METRES);
  return fault ? fault : range_fault (point.y, -AC_MAX_METRES, AC_MAX_METRES);
}

/* A whole number that has `choices` may be only one of the numbers that name them. */
static char *
whole_number_fault (const AcField *field, int number)
{
  if (!field->choices)
    return range_fault (number, field->min, field->max);
  for (const AcChoice *choice = field->choices; choice->name; choice++)
    if (g_ascii_strtoll (choice->name, NULL, 10) == number)
      return NULL;

  g_autofree char *names = ac_choice_names (field->choices);
  return g_strdup_printf (_ ("must be one of %s"), names);
}

static char *
value_fault (const AcField *field, const void *value)
{
  switch (field->type)
    {
    case AC_FIELD_INT:
      return whole_number_fault (field, *(const int *) value);
    case AC_FIELD_NUMBER:
      return range_fault (*(const double *) value, field->min, field->max);
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      return text_fault (field, *(char *const *) value);
    case AC_FIELD_POINT:
      return point_fault (field, *(const AcPoint *) value);
    case AC_FIELD_REF:
      return field->required && !*(const AcId *) value ? g_strdup (_ ("is needed")) : NULL;
    case AC_FIELD_CLOCK:
      return field->required && *(const int *) value == AC_NO_CLOCK ? g_strdup (_ ("is needed")) : NULL;
    case AC_FIELD_LIST:
      return field->required && !ac_length (*(GArray *const *) value) ? g_strdup (_ ("cannot be empty")) : NULL;
    default:
      return NULL;
    }
}

bool
ac_value_check (const AcField *field, const void *value, GError **error)
{
  g_autofree char *fault = value_fault (field, value);

  if (fault)
    {
      g_autofree char *title = ac_field_title (field);
      /* Translators: a field's name, then its fault, as in "Name cannot be empty". */
      return ac_refuse (error, _ ("%s %s."), title, fault);
    }
  if (field->type == AC_FIELD_RECORD)
    return ac_record_check (field->record, value, error);
  if (field->type == AC_FIELD_LIST)
    {
      const GArray *list = *(GArray *const *) value;
      for (guint i = 0; i < ac_length (list); i++)
        if (!ac_value_check (field->item, item_at (field, list, i), error))
          return false;
    }
  return true;
}

void
ac_record_init (const AcRecord *record, void *value)
{
  AC_EACH_FIELD (field, record)
    ac_value_init (field, ac_field_value (field, value));
}

void
ac_record_clear (const AcRecord *record, void *value)
{
  AC_EACH_FIELD (field, record)
    ac_value_clear (field, ac_field_value (field, value));
}

void
ac_record_reset (const AcRecord *record, void *value)
{
  ac_record_clear (record, value);
  ac_record_init (record, value);
}

void
ac_record_copy (const AcRecord *record, void *to, const void *from)
{
  AC_EACH_FIELD (field, record)
    ac_value_copy (field, ac_field_value (field, to), ac_field_value (field, from));
}

bool
ac_record_check (const AcRecord *record, const void *value, GError **error)
{
  AC_EACH_FIELD (field, record)
    if (!ac_value_check (field, ac_field_value (field, value), error))
      return false;
  return true;
}

void
ac_record_copy_matching (const AcRecord *to_record, void *to, const AcRecord *from_record, const void *from)
{
  AC_EACH_FIELD (field, to_record)
    {
      const AcField *match = ac_record_field (from_record, field->name);
      if (!match)
        continue;
      g_assert (match->type == field->type);
      ac_value_copy (field, ac_field_value (field, to), ac_field_value (match, from));
    }
}

const AcField *
ac_record_field (const AcRecord *record, const char *name)
{
  AC_EACH_FIELD (field, record)
    if (g_str_equal (field->name, name))
      return field;
  return NULL;
}

static void
visit_value (const AcField *field, void *value, AcFieldType type, AcVisitFunc visit, gpointer data)
{
  if (field->type == type)
    visit (field, value, data);
  else if (field->type == AC_FIELD_RECORD)
    ac_record_visit (field->record, value, type, visit, data);
  else if (field->type == AC_FIELD_LIST)
    for (guint i = 0; i < ac_length (*(GArray **) value); i++)
      visit_value (field->item, item_at (field, *(GArray **) value, i), type, visit, data);
}

void
ac_record_visit (const AcRecord *record, void *value, AcFieldType type, AcVisitFunc visit, gpointer data)
{
  AC_EACH_FIELD (field, record)
    visit_value (field, ac_field_value (field, value), type, visit, data);
}

void *
ac_records_add (GArray **list, const AcRecord *record)
{
  if (!*list)
    *list = ac_array_new (record->size, NULL);

  void *item = ac_array_grow (*list);
  ac_record_init (record, item);
  return item;
}

void
ac_records_remove (GArray *list, const AcRecord *record, guint index)
{
  ac_record_clear (record, list->data + index * record->size);
  g_array_remove_index (list, index);
}

typedef union
{
  const AcRecord *record;
  max_align_t alignment;
} BoxHeader;

void *
ac_boxed_new (const AcRecord *record)
{
  BoxHeader *header = g_malloc0 (sizeof (BoxHeader) + record->size);

  header->record = record;
  ac_record_init (record, header + 1);
  return header + 1;
}

void *
ac_boxed_dup (const AcRecord *record, const void *value)
{
  void *copy = ac_boxed_new (record);

  ac_record_copy (record, copy, value);
  return copy;
}

void
ac_boxed_free (void *value)
{
  if (!value)
    return;

  BoxHeader *header = (BoxHeader *) value - 1;
  ac_record_clear (header->record, value);
  g_free (header);
}

void
ac_boxed_cleanup (void *variable)
{
  void *value = NULL;

  memcpy (&value, variable, sizeof value);
  ac_boxed_free (value);
}

void
ac_set_text (char **text, const char *copied)
{
  ac_take_text (text, g_strdup (copied ? copied : ""));
}

void
ac_take_text (char **text, char *taken)
{
  g_free (*text);
  *text = taken;
}

bool
ac_has_text (const char *text)
{
  return text && *text;
}
