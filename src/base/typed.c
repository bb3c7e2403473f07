#include "base/typed.h"

#include "base/list-text.h"

#include <math.h>

#define DIGITS "0123456789"

char *
ac_choice_names (const AcChoice *choices)
{
  GString *names = g_string_new (NULL);

  for (const AcChoice *choice = choices; choice->name; choice++)
    ac_list_add (names, ", ", "%s", choice->name);
  return g_string_free (names, FALSE);
}

static bool
parse_int (const char *text, int *value)
{
  gint64 number = 0;

  if (!g_ascii_string_to_signed (text, 10, -G_MAXINT, G_MAXINT, &number, NULL))
    return false;
  *value = (int) number;
  return true;
}

static bool
is_decimal (const char *digits)
{
  const char *mark = digits + strspn (digits, DIGITS);
  const char *fraction = mark + (*mark == '.' || *mark == ',');
  gsize places = strspn (fraction, DIGITS);
  bool like_thousands = *mark == ',' && places == 3 && mark > digits && mark - digits <= 3 && *digits != '0';

  return !fraction[places] && (mark > digits || places > 0) && !like_thousands;
}

/* A decimal point or comma, whatever the locale. "1,500" could mean two things, so it means neither. */
static bool
parse_number (const char *text, double *value)
{
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');

  if (!is_decimal (text + (*text == '-' || *text == '+')))
    return false;
  *value = g_ascii_strtod (plain, NULL);
  return true;
}

static bool
parse_bool (const char *text, bool *value)
{
  static const char *const words[] = { "false", "true", "no", "yes", "0", "1" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      {
        *value = i % 2;
        return true;
      }
  return false;
}

static bool
is_labelled (const AcChoice *choice, const char *text)
{
  g_autofree char *label = ac_fold_name (_ (choice->label));
  g_autofree char *folded = ac_fold_name (text);

  return g_strcmp0 (label, folded) == 0;
}

/* A label will do, since forms show those. Names come first, so that a script means the same in every language. */
static bool
parse_choice (const AcChoice *choices, const char *text, int *value)
{
  g_autofree char *name = g_strdelimit (g_strdup (text), " _", '-');

  for (int by_label = 0; by_label < 2; by_label++)
    for (int i = 0; choices[i].name; i++)
      if (by_label ? is_labelled (&choices[i], text) : g_ascii_strcasecmp (name, choices[i].name) == 0)
        {
          *value = i;
          return true;
        }
  return false;
}

static bool
parse_point (const char *text, AcPoint *point)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  AcVec vec = { 0 };

  if (g_strv_length (parts) != 2 || !parse_number (g_strstrip (parts[0]), &vec.x)
      || !parse_number (g_strstrip (parts[1]), &vec.y) || fabs (vec.x) > AC_MAX_METRES || fabs (vec.y) > AC_MAX_METRES)
    return false;
  *point = ac_vec_round (vec);
  return true;
}

static bool
parse_list (const AcField *field, const char *text, const AcResolver *resolver, GArray **value, GError **error)
{
  AcFieldType type = field->item->type;
  bool spaced = type == AC_FIELD_TEXT || type == AC_FIELD_REF || type == AC_FIELD_CHOICE;
  g_auto (GStrv) words = g_strsplit_set (text, type == AC_FIELD_POINT ? " ;" : spaced ? ";," : " ;,", -1);
  GArray *list = ac_array_new (ac_value_size (field->item), NULL);

  for (char **word = words; *word; word++)
    if (*g_strchug (*word) && !ac_value_parse (field->item, *word, resolver, ac_array_grow (list), error))
      {
        ac_value_clear (field, &list);
        return false;
      }
  ac_value_clear (field, value);
  *value = list;
  return true;
}

static bool
parse_plain (const AcField *field, const char *text, void *value)
{
  switch (field->type)
    {
    case AC_FIELD_INT:
      return parse_int (text, value);
    case AC_FIELD_NUMBER:
      return parse_number (text, value);
    case AC_FIELD_BOOL:
      return parse_bool (text, value);
    case AC_FIELD_CHOICE:
      return parse_choice (field->choices, text, value);
    case AC_FIELD_CLOCK:
      return ac_clock_parse (text, value);
    case AC_FIELD_DATE:
      return ac_date_parse (text, value);
    case AC_FIELD_REF:
      return ac_id_parse (text, value);
    case AC_FIELD_POINT:
      return parse_point (text, value);
    default:
      return false;
    }
}

static char *
expected_form (const AcField *field)
{
  g_autofree char *names = field->choices ? ac_choice_names (field->choices) : NULL;

  switch (field->type)
    {
    case AC_FIELD_INT:
      return g_strdup_printf (_ ("a whole number from %.0f to %.0f"), field->min, field->max);
    case AC_FIELD_NUMBER:
      return g_strdup (_ ("a number such as 2.5 or 1500, with no thousands mark"));
    case AC_FIELD_BOOL:
      return g_strdup (_ ("true or false"));
    case AC_FIELD_CHOICE:
      return g_strdup_printf (_ ("one of %s"), names);
    case AC_FIELD_CLOCK:
      return g_strdup (_ ("a time such as 06:30"));
    case AC_FIELD_DATE:
      return g_strdup (_ ("a date such as 1944-07-14"));
    case AC_FIELD_REF:
      return g_strdup (_ ("an id"));
    case AC_FIELD_POINT:
      return g_strdup_printf (_ ("a point such as 5375,4400, within %d of the corner"), AC_MAX_METRES);
    default:
      return g_strdup (_ ("written in JSON"));
    }
}

bool
ac_value_parse (const AcField *field, const char *text, const AcResolver *resolver, void *value, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (field->type == AC_FIELD_TEXT || field->type == AC_FIELD_MESSAGE)
    ac_set_text (value, field->type == AC_FIELD_TEXT ? trimmed : text);
  else if (field->type == AC_FIELD_LIST)
    return parse_list (field, trimmed, resolver, value, error);
  else if (!*trimmed && field->type == AC_FIELD_CLOCK)
    *(int *) value = AC_NO_CLOCK;
  else if (!*trimmed && (field->type == AC_FIELD_REF || field->type == AC_FIELD_POINT))
    ac_value_init (field, value);
  else if (field->type == AC_FIELD_REF && resolver)
    return resolver->resolve (resolver->data, field->target, trimmed, value, error);
  else if (!parse_plain (field, trimmed, value))
    {
      g_autofree char *title = ac_field_title (field);
      g_autofree char *form = expected_form (field);
      return ac_refuse (error, _ ("%s must be %s, not “%s”."), title, form, trimmed);
    }
  return true;
}

char *
ac_value_text (const AcField *field, const void *value)
{
  const int *number = value;
  const AcPoint *point = value;

  switch (field->type)
    {
    case AC_FIELD_INT:
      return g_strdup_printf ("%d", *number);
    case AC_FIELD_NUMBER:
      return ac_with_decimal_mark (g_strdup_printf ("%.10g", *(const double *) value));
    case AC_FIELD_BOOL:
      return g_strdup (*(const bool *) value ? _ ("Yes") : _ ("No"));
    case AC_FIELD_CHOICE:
      return g_strdup (_ (field->choices[*number].label));
    case AC_FIELD_CLOCK:
      return g_strdup (*number == AC_NO_CLOCK ? "" : ac_clock (*number).text);
    case AC_FIELD_DATE:
      return ac_date_to_iso (*number);
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      return ac_message_render (*(char *const *) value);
    case AC_FIELD_POINT:
      return ac_point_is_set (*point) ? g_strdup_printf ("%d,%d", point->x, point->y) : g_strdup ("");
    default:
      g_assert_not_reached ();
    }
}

char *
ac_fold_name (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_DEFAULT);

  return plain ? g_utf8_casefold (plain, -1) : NULL;
}
