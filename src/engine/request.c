#include "engine/request.h"

static const AcField request_fields[] = {
  AC_TEXT (AcRequest, command, N_ ("Command"), AC_REQUIRED),
  AC_MESSAGE (AcRequest, args, N_ ("Fields")),
  AC_TEXT (AcRequest, actor, N_ ("Side")),
  AC_LIST (AcRequest, dice, N_ ("Dice"), &ac_face_item),
  AC_RECORDS (AcRequest, overrules, N_ ("Overrulings"), &ac_overrule_record),
  { NULL },
};

const AcRecord ac_request_record = AC_RECORD (AcRequest, request_fields);

AcRequest *
ac_request_new (const char *command, JsonObject *args)
{
  AcRequest *request = ac_boxed_new (&ac_request_record);

  ac_set_text (&request->command, command);
  ac_take_text (&request->args, args ? ac_json_text (args) : g_strdup ("{}"));
  return request;
}

static bool
add_field (JsonObject *fields, const char *word, GError **error)
{
  const char *equals = strchr (word, '=');

  if (!g_utf8_validate (word, -1, NULL))
    return ac_refuse (error, _ ("A field is not valid UTF-8 text."));
  if (!equals)
    return ac_refuse (error, _ ("“%s” should have the form FIELD=VALUE."), word);

  g_autofree char *name = g_strndup (word, equals - word);
  if (json_object_has_member (fields, name))
    return ac_refuse (error, _ ("The field “%s” is given twice."), name);
  for (const char *c = word; *c; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n' && *c != '\t')
      return ac_refuse (error, _ ("The field “%s” holds a control character."), name);
  json_object_set_string_member (fields, name, equals + 1);
  return true;
}

JsonObject *
ac_fields_from_words (const char *const *words, GError **error)
{
  g_autoptr (JsonObject) fields = json_object_new ();

  for (; *words; words++)
    if (!add_field (fields, *words, error))
      return NULL;
  return g_steal_pointer (&fields);
}

/* From "COMMAND FIELD=VALUE ... [--dice 3,5] [--as SIDE]". */
static AcRequest *
request_from_words (const char *const *words, GError **error)
{
  g_auto (GStrv) rest = g_strdupv ((char **) words);
  g_autofree char *dice = NULL;
  g_autofree char *actor = NULL;
  g_autoptr (GError) cause = NULL;
  /* As file names, the values come through as they are, whatever the locale. */
  const GOptionEntry options[] = { { "dice", 0, 0, G_OPTION_ARG_FILENAME, &dice },
                                   { "as", 0, 0, G_OPTION_ARG_FILENAME, &actor },
                                   { NULL } };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse_strv (context, &rest, &cause) || (actor && !*actor))
    {
      g_set_error_literal (error, AC_ERROR, AC_ERROR_REFUSED, cause ? cause->message : _ ("--as needs a side."));
      return NULL;
    }

  g_autoptr (JsonObject) fields = ac_fields_from_words ((const char *const *) rest + 1, error);
  if (!fields)
    return NULL;

  ac_autoboxed AcRequest *request = ac_request_new (rest[0], fields);
  ac_set_text (&request->actor, actor);
  if (dice && !ac_value_parse (&ac_faces_field, dice, NULL, &request->dice, error))
    return NULL;
  return g_steal_pointer (&request);
}

AcRequest *
ac_request_from_line (const char *line, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (line));
  g_auto (GStrv) words = NULL;

  if (!*trimmed || *trimmed == '#' || !g_shell_parse_argv (trimmed, NULL, &words, error))
    return NULL;
  return request_from_words ((const char *const *) words, error);
}

void
ac_request_overrule (AcRequest *request, const AcOverrule *overrule)
{
  for (guint i = request->overrules->len; i > 0; i--)
    if (g_str_equal (g_array_index (request->overrules, AcOverrule, i - 1).key, overrule->key))
      ac_records_remove (request->overrules, &ac_overrule_record, i - 1);
  ac_record_copy (&ac_overrule_record, ac_records_add (&request->overrules, &ac_overrule_record), overrule);
}
