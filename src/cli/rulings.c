/* The verbs that make rulings with no campaign. */
#include "engine/loose-ruling.h"

#include "base/dice.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "engine/odds.h"
#include "engine/tables.h"
#include "rules/registry.h"

typedef struct
{
  GArray *dice;
} BatchDice;

static const AcField batch_fields[] = { AC_LIST (BatchDice, dice, N_ ("Dice"), &ac_face_item), { NULL } };
static const AcRecord batch_record = AC_RECORD (BatchDice, batch_fields);

static bool
read_batch_dice (JsonObject *asked, GArray *dice, GError **error)
{
  g_autoptr (JsonObject) only_dice = json_object_new ();
  ac_autoboxed BatchDice *read = ac_boxed_new (&batch_record);

  if (json_object_has_member (asked, "dice"))
    json_object_set_member (only_dice, "dice", json_object_dup_member (asked, "dice"));
  if (!ac_record_read (&batch_record, read, only_dice, NULL, error))
    return false;
  g_array_append_vals (dice, read->dice->data, read->dice->len);
  return true;
}

static JsonObject *
batch_fields_of (JsonObject *asked, GError **error)
{
  JsonNode *fields = json_object_get_member (asked, "fields");

  if (!fields || JSON_NODE_HOLDS_NULL (fields))
    return json_object_new ();
  if (JSON_NODE_HOLDS_OBJECT (fields))
    return json_node_dup_object (fields);
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("“fields” must be an object."));
  return NULL;
}

static AcCard *
rule_on_line (const char *line, const AcWorld *tables, GError **error)
{
  g_autoptr (JsonObject) asked = ac_json_parse_object (line, error);
  if (!asked)
    return NULL;

  const char *name = ac_json_string (asked, "rule");
  const AcRulingType *type = ac_systems_ruling (ac_systems, name ? name : "", error);
  g_autoptr (JsonObject) fields = type ? batch_fields_of (asked, error) : NULL;
  ac_autoboxed void *facts = fields ? ac_loose_facts (type, fields, error) : NULL;
  ac_autoboxed AcOverrule *overrule = ac_boxed_new (&ac_overrule_record);

  if (!facts || !read_batch_dice (asked, overrule->dice, error))
    return NULL;
  return ac_loose_ruling (type, tables, facts, overrule, AC_LOOSE_GIVEN_DICE, NULL, error);
}

static void
answer_line (const char *line, const AcWorld *tables)
{
  g_autoptr (GError) error = NULL;
  ac_autoboxed AcCard *card = rule_on_line (line, tables, &error);
  JsonObject *answer = card ? ac_card_json (card) : json_object_new ();

  if (!card)
    {
      g_autofree char *message = g_utf8_make_valid (error->message, -1);
      json_object_set_string_member (answer, "error", message);
    }
  ac_print_object (answer, false);
  fflush (stdout);
}

static void
answer_batch (const AcWorld *tables)
{
  char *line = NULL;
  size_t size = 0;

  while (getline (&line, &size, stdin) >= 0)
    if (*g_strstrip (line))
      answer_line (g_str_has_prefix (line, "\xef\xbb\xbf") ? line + 3 : line, tables);
  free (line);
}

static void *
read_facts (const AcCli *cli, const AcRulingType **type, GError **error)
{
  g_autoptr (JsonObject) fields = ac_cli_fields (cli->words + 1, error);

  *type = fields ? ac_systems_ruling (ac_systems, cli->words[0], error) : NULL;
  return *type ? ac_loose_facts (*type, fields, error) : NULL;
}

bool
ac_cli_rule (AcCli *cli, GError **error)
{
  if (cli->batch == (cli->words[0] != NULL))
    return ac_cli_misuse (error, _ ("Give either a ruling’s name or --batch."));

  g_autoptr (AcWorld) tables = ac_tables_new (ac_systems);
  if (cli->batch)
    {
      answer_batch (tables);
      return true;
    }

  const AcRulingType *type = NULL;
  ac_autoboxed void *facts = read_facts (cli, &type, error);
  ac_autoboxed AcOverrule *overrule = ac_boxed_new (&ac_overrule_record);
  if (!facts || !ac_cli_dice (cli, &overrule->dice, error))
    return false;

  g_autofree char *secret = ac_random_secret ();
  ac_autoboxed AcCard *card =
      ac_loose_ruling (type, tables, facts, overrule, cli->dice ? AC_LOOSE_GIVEN_DICE : AC_LOOSE_ROLL, secret, error);
  if (card && cli->json)
    ac_print_object (ac_card_json (card), true);
  else if (card)
    ac_print_card (type, card);
  return card != NULL;
}

static JsonArray *
chances_json (const GArray *chances, AcOddsGrouping grouping)
{
  JsonArray *list = json_array_new ();

  AC_EACH (AcChance, chance, chances)
    {
      JsonObject *object = json_object_new ();
      g_autofree char *text = ac_message_render (chance->text);

      if (grouping == AC_ODDS_BY_RESULT)
        json_object_set_member (object, "result", ac_json_parse (text, NULL));
      else
        json_object_set_string_member (object, "text", text);
      ac_json_set_number (object, "probability", chance->probability);
      json_array_add_object_element (list, object);
    }
  return list;
}

bool
ac_cli_odds (AcCli *cli, GError **error)
{
  const AcRulingType *type = NULL;
  ac_autoboxed void *facts = read_facts (cli, &type, error);
  g_autoptr (AcWorld) tables = ac_tables_new (ac_systems);
  g_autoptr (GArray) outcomes = facts ? ac_odds (type, tables, facts, NULL, AC_ODDS_BY_VERDICT, error) : NULL;
  if (!outcomes)
    return false;

  if (cli->json)
    {
      g_autoptr (GArray) results = ac_odds (type, tables, facts, NULL, AC_ODDS_BY_RESULT, NULL);
      JsonObject *object = json_object_new ();

      json_object_set_array_member (object, "outcomes", chances_json (outcomes, AC_ODDS_BY_VERDICT));
      json_object_set_array_member (object, "results", chances_json (results, AC_ODDS_BY_RESULT));
      ac_print_object (object, true);
      return true;
    }
  AC_EACH (AcChance, chance, outcomes)
    {
      g_autofree char *text = ac_message_render (chance->text);
      printf ("%5.1f%%  %s\n", chance->probability * 100, text);
    }
  return true;
}
