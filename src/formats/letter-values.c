#include "formats/letter-values.h"

#include "formats/statement.h"

#include <math.h>

struct AcNames
{
  const AcWorld *world;
  GHashTable *named; /* A folded name → GPtrArray of AcEntity. */
  bool prefer_places;
};

AcNames *
ac_names_new (const AcView *view)
{
  AcNames *names = g_new0 (AcNames, 1);

  names->world = view->world;
  names->named = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  AC_EACH_ENTITY (AcEntity, entity, view->world, NULL)
    {
      if (!ac_has_text (ac_entity_name (entity)))
        continue;

      g_autofree char *folded = ac_wording_fold (ac_entity_name (entity));
      if (!g_hash_table_contains (names->named, folded))
        g_hash_table_insert (names->named, g_strdup (folded), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (names->named, folded), (gpointer) entity);
    }
  return names;
}

void
ac_names_prefer_places (AcNames *names)
{
  names->prefer_places = true;
}

void
ac_names_free (AcNames *names)
{
  g_hash_table_unref (names->named);
  g_free (names);
}

static char *
plain_text (const char *text)
{
  const char *rest = NULL;
  g_autofree char *quoted = ac_wording_unquote (text, &rest);

  return quoted && !*rest ? g_steal_pointer (&quoted) : g_strdup (text);
}

GPtrArray *
ac_names_find (const AcNames *names, const char *text)
{
  const char *at = strrchr (text, '@');
  GPtrArray *found = g_ptr_array_new ();
  AcId id = AC_NO_ID;

  if (at && ac_id_parse (at, &id) && ac_world_get (names->world, NULL, id))
    {
      g_ptr_array_add (found, (gpointer) ac_world_get (names->world, NULL, id));
      return found;
    }

  g_autofree char *name = plain_text (text);
  g_autofree char *folded = ac_wording_fold (name);
  GPtrArray *alike = g_hash_table_lookup (names->named, folded);
  if (alike)
    g_ptr_array_extend (found, alike, NULL, NULL);
  return found;
}

/* A name that finds only this among its kind. */
static char *
write_name (const AcNames *names, AcId id)
{
  const AcEntity *entity = ac_world_get (names->world, NULL, id);
  g_autofree char *written_id = ac_id_to_text (id);
  if (!entity || !ac_has_text (ac_entity_name (entity)))
    return g_steal_pointer (&written_id);

  g_autofree char *name = ac_wording_quote (ac_entity_name (entity));
  g_autoptr (GPtrArray) alike = ac_names_find (names, name);
  for (guint i = 0; i < alike->len; i++)
    if (alike->pdata[i] != entity && ((AcEntity *) alike->pdata[i])->kind == entity->kind)
      return g_strdup_printf ("%s %s", name, written_id);
  return g_steal_pointer (&name);
}

static bool
resolve (const AcNames *names, const char *kind, const char *text, AcId *id, GError **error)
{
  g_autoptr (GPtrArray) found = ac_names_find (names, text);
  g_autofree char *name = plain_text (text);
  g_autofree char *excerpt = ac_wording_excerpt (name);
  int count = 0;

  for (guint i = 0; i < found->len; i++)
    if (g_str_equal (((AcEntity *) found->pdata[i])->kind->name, kind))
      {
        *id = ((AcEntity *) found->pdata[i])->id;
        count++;
      }
  if (count == 0)
    return ac_refuse (error, _ ("There is no %s called “%s”."), strchr (kind, '.') ? strchr (kind, '.') + 1 : kind,
                      excerpt);
  if (count == 1 || ac_world_resolve (names->world, kind, name, id, NULL))
    return true;

  g_autofree char *example = write_name (names, *id);
  return ac_refuse (error, _ ("More than one is called “%s”. Add its id, as in: %s"), excerpt, example);
}

/* Reports put a word before a reference, in the reader's language. */
static bool
is_labelled_reference (const char *text, const char *figures)
{
  for (AcLanguage language = 0; language < AC_N_LANGUAGES; language++)
    {
      AC_SPEAKING (language);
      g_autofree char *labelled = g_strdup_printf (_ ("grid %s"), figures);

      if (ac_wording_is (text, labelled))
        return true;
    }
  return false;
}

static bool
read_reference (const AcGround *ground, const char *text, AcPoint *point)
{
  const char *figures = text + strcspn (text, "0123456789");
  g_autofree char *word = g_strndup (text, figures - text);
  AcVec metres = { 0 };

  if ((*word && !ac_wording_is (g_strstrip (word), "grid") && !is_labelled_reference (text, figures))
      || !ac_ground_parse_reference (ground, figures, &metres))
    return false;
  *point = ac_vec_round (metres);
  return true;
}

static bool
read_point (const AcNames *names, const AcField *field, const char *text, AcPoint *point, GError **error)
{
  const AcGround *ground = &ac_current_map (names->world)->ground;
  AcId place = AC_NO_ID;

  if (resolve (names, ac_place_kind.name, text, &place, NULL))
    {
      *point = ((const AcPlace *) ac_world_get (names->world, &ac_place_kind, place))->at;
      return true;
    }
  if (read_reference (ground, text, point) || ac_value_parse (field, text, NULL, point, NULL))
    return true;

  /* Several places have that name. */
  if (place)
    return resolve (names, ac_place_kind.name, text, &place, error);

  AcVec extent = ac_ground_extent (ground);
  AcPoint middle = ac_vec_round ((AcVec){ extent.x / 2, extent.y / 2 });
  g_autofree char *reference = ac_ground_reference (ground, ac_vec (middle));
  g_autofree char *metres = ac_value_text (field, &middle);
  return ac_refuse (error,
                    _ ("“%s” is not a point. Write the name of a place on your map, a grid reference such as "
                       "“grid %s”, or metres east and south of the map’s top-left corner, such as “%s”."),
                    text, reference, metres);
}

bool
ac_letter_value_check_on_map (const AcNames *names, const AcField *field, const void *value, GError **error)
{
  if (field->type == AC_FIELD_LIST && field->item->type == AC_FIELD_POINT)
    AC_EACH (AcPoint, point, *(GArray *const *) value)
      if (!ac_letter_value_check_on_map (names, field->item, point, error))
        return false;
  if (field->type != AC_FIELD_POINT || !ac_point_is_set (*(const AcPoint *) value))
    return true;

  const AcGround *ground = &ac_current_map (names->world)->ground;
  AcVec extent = ac_ground_extent (ground);
  AcVec at = ac_vec (*(const AcPoint *) value);
  if (at.x >= 0 && at.y >= 0 && at.x <= ceil (extent.x) && at.y <= ceil (extent.y))
    return true;

  g_autofree char *first = ac_ground_reference (ground, (AcVec){ 0, round (extent.y) });
  g_autofree char *last = ac_ground_reference (ground, (AcVec){ extent.x - 1, 1 });
  return ac_refuse (error,
                    _ ("It goes off the map, which runs from grid %s to grid %s, or from 0,0 to %.0f,%.0f in metres."),
                    first, last, extent.x, extent.y);
}

static bool
read_choice (const AcField *field, const char *text, int *value, GError **error)
{
  for (int i = 0; field->choices[i].name; i++)
    if (ac_wording_is (text, field->choices[i].name))
      return ac_value_parse (field, field->choices[i].name, NULL, value, error);
  for (AcLanguage language = 0; language < AC_N_LANGUAGES; language++)
    {
      AC_SPEAKING (language);

      for (int i = 0; field->choices[i].name; i++)
        if (ac_wording_is (text, _ (field->choices[i].label)))
          return ac_value_parse (field, field->choices[i].name, NULL, value, error);
    }

  /* People end a line as they would a sentence. */
  gsize length = strlen (text);
  while (length > 0 && strchr (".!", text[length - 1]))
    length--;

  g_autofree char *bare = g_strndup (text, length);
  if (length > 0 && text[length])
    return read_choice (field, bare, value, error);

  g_autofree char *excerpt = ac_wording_excerpt (text);
  return ac_value_parse (field, excerpt, NULL, value, error);
}

/* Commas part the names of places, but not the halves of a point. */
static GPtrArray *
point_items (const char *text)
{
  static const char number[] = "+-.0123456789";
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  for (const char *at = text + strspn (text, " ,;"); *at; at += strspn (at, " ,;"))
    {
      const char *end = at + strcspn (at, ",;");

      if (*end == ',' && at + strspn (at, number) + strspn (at + strspn (at, number), " ") == end)
        {
          end += 1 + strspn (end + 1, " ");
          end += strcspn (end, " ,;");
        }
      g_ptr_array_add (items, g_strchomp (g_strndup (at, end - at)));
      at = end;
    }
  return items;
}

static bool
read_list (const AcNames *names, const AcField *field, const char *text, GArray **list, GError **error)
{
  if (field->item->type == AC_FIELD_INT)
    return ac_value_parse (field, text, NULL, list, error);

  g_autoptr (GPtrArray) items = field->item->type == AC_FIELD_POINT ? point_items (text) : ac_wording_items (text);
  ac_value_clear (field, list);
  *list = ac_array_new (ac_value_size (field->item), NULL);
  for (guint i = 0; i < items->len; i++)
    if (!ac_letter_value_read (names, field->item, items->pdata[i], ac_array_grow (*list), error))
      return false;
  return true;
}

bool
ac_letter_value_read (const AcNames *names, const AcField *field, const char *text, void *value, GError **error)
{
  bool nothing = !*text || ac_wording_is (text, AC_LETTER_NOTHING);
  g_autofree char *plain = plain_text (text);

  if (field->type == AC_FIELD_CHOICE)
    return read_choice (field, plain, value, error);
  if (nothing)
    return ac_value_parse (field, "", NULL, value, error);
  switch (field->type)
    {
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      ac_set_text (value, plain);
      return true;
    case AC_FIELD_REF:
      return resolve (names, field->target, text, value, error);
    case AC_FIELD_LIST:
      return read_list (names, field, text, value, error);
    default:
      break;
    }

  g_autofree char *excerpt = ac_wording_excerpt (plain);
  return field->type == AC_FIELD_POINT ? read_point (names, field, excerpt, value, error)
                                       : ac_value_parse (field, excerpt, NULL, value, error);
}

static char *
write_list (const AcNames *names, const AcField *field, const GArray *list)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ac_length (list); i++)
    {
      g_autofree char *item = ac_letter_value_write (names, field->item, list->data + i * ac_value_size (field->item));
      g_string_append_printf (text, "%s%s", i == 0 ? "" : field->item->type == AC_FIELD_POINT ? "; " : ", ", item);
    }
  return g_string_free (text, FALSE);
}

static char *
write_number (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  gsize length = strlen (g_ascii_formatd (text, sizeof text, "%.12f", number));

  while (text[length - 1] == '0')
    length--;
  return g_strndup (text, length - (text[length - 1] == '.'));
}

/* A name is used only if it reads back as the same point, in a list too. */
static char *
write_point (const AcNames *names, const AcField *field, const AcPoint *point)
{
  const AcPlace *place = names->prefer_places && ac_point_is_set (*point) ? ac_place_near (names->world, *point) : NULL;
  g_autofree char *name = place ? write_name (names, place->entity.id) : NULL;
  AcPoint read = AC_NOWHERE;

  if (name && !strpbrk (name, ",;") && ac_letter_value_read (names, field, name, &read, NULL)
      && ac_point_equal (read, *point))
    return g_steal_pointer (&name);
  return ac_value_text (field, point);
}

static char *
write_value (const AcNames *names, const AcField *field, const void *value)
{
  switch (field->type)
    {
    case AC_FIELD_NUMBER:
      return write_number (*(const double *) value);
    case AC_FIELD_BOOL:
      return g_strdup (*(const bool *) value ? "yes" : "no");
    case AC_FIELD_CHOICE:
      return g_strdup (field->choices[*(const int *) value].name);
    case AC_FIELD_TEXT:
    case AC_FIELD_MESSAGE:
      return ac_has_text (*(char *const *) value) ? ac_wording_quote (*(char *const *) value) : g_strdup ("");
    case AC_FIELD_REF:
      return *(const AcId *) value ? write_name (names, *(const AcId *) value) : g_strdup ("");
    case AC_FIELD_POINT:
      return write_point (names, field, value);
    case AC_FIELD_LIST:
      return write_list (names, field, *(GArray *const *) value);
    default:
      return ac_value_text (field, value);
    }
}

char *
ac_letter_value_write (const AcNames *names, const AcField *field, const void *value)
{
  g_autofree char *text = write_value (names, field, value);

  return *text ? g_steal_pointer (&text) : g_strdup (AC_LETTER_NOTHING);
}

bool
ac_field_lists_records (const AcField *field)
{
  return field->type == AC_FIELD_LIST && field->item->type == AC_FIELD_RECORD;
}

const AcField *
ac_command_subject (const AcCommand *command)
{
  const AcField *first = command->args.fields;

  return first && first->name && first->type == AC_FIELD_REF && first->required
                 && (g_str_equal (first->target, ac_unit_kind.name) || g_str_equal (first->target, ac_side_kind.name))
             ? first
             : NULL;
}
