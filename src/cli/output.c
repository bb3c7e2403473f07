#include "cli/output.h"

#include <stdio.h>

static void
print_node (JsonNode *node, bool pretty)
{
  g_autofree char *text = json_to_string (node, pretty);

  puts (text);
  json_node_unref (node);
}

void
ac_print_object (JsonObject *object, bool pretty)
{
  print_node (json_node_init_object (json_node_alloc (), object), pretty);
  json_object_unref (object);
}

void
ac_print_array (JsonArray *array)
{
  print_node (json_node_init_array (json_node_alloc (), array), true);
  json_array_unref (array);
}

void
ac_print_done (bool json, char *message)
{
  g_autofree char *text = ac_message_render_take (message);

  if (json)
    {
      JsonObject *object = json_object_new ();
      json_object_set_string_member (object, "text", text);
      ac_print_object (object, true);
    }
  else
    puts (text);
}

static void
unpack_member (JsonObject *object, const char *name)
{
  JsonNode *node = ac_json_parse (ac_json_string (object, name), NULL);

  json_object_set_member (object, name, node ? node : json_node_new (JSON_NODE_NULL));
}

JsonObject *
ac_card_json (const AcCard *card)
{
  JsonObject *object = ac_record_to_readable_json (&ac_card_record, card);

  unpack_member (object, "facts");
  unpack_member (object, "result");
  json_object_set_member (object, "trace", json_object_dup_member (object, "tests"));
  json_object_set_string_member (object, "reason", card->overrule.reason);
  json_object_remove_member (object, "tests");
  json_object_remove_member (object, "overrule");
  json_object_remove_member (object, "side");
  return object;
}

JsonObject *
ac_entry_json (const AcEntry *entry)
{
  JsonObject *object = json_object_new ();
  JsonArray *rulings = json_array_new ();
  JsonArray *details = json_array_new ();
  g_autofree char *text = ac_message_render (entry->text);

  AC_EACH (AcDetail, detail, entry->details)
    {
      g_autofree char *line = ac_message_render (detail->text);
      json_array_add_string_element (details, line);
    }

  AC_EACH (AcCard, card, entry->cards)
    json_array_add_object_element (rulings, ac_card_json (card));
  json_object_set_int_member (object, "turn", entry->turn);
  json_object_set_string_member (object, "time", ac_clock (entry->time).text);
  json_object_set_string_member (object, "text", text);
  json_object_set_array_member (object, "details", details);
  json_object_set_array_member (object, "rulings", rulings);
  return object;
}

static void
print_message (const char *prefix, const char *message)
{
  g_autofree char *text = ac_message_render (message);

  if (*text)
    printf ("%s%s\n", prefix, text);
}

static void
print_test (const AcTest *test)
{
  print_message ("    ", test->heading);
  AC_EACH (AcLine, line, test->lines)
    {
      g_autofree char *label = ac_message_render (line->label);
      g_autofree char *value = ac_line_value (line);

      printf ("    %s: %s%s\n", label, value,
              line->struck  ? _ (" (struck out)")
              : line->added ? _ (" (added by the referee)")
                            : "");
    }
  if (test->dice->len > 0)
    {
      printf ("    %s", _ ("Dice:"));
      AC_EACH (AcDie, die, test->dice)
        printf (" %d", die->value);
      putchar ('\n');
    }
  print_message ("    ", test->note);
}

void
ac_print_card (const AcRulingType *type, const AcCard *card)
{
  g_autofree char *computed = ac_overruling_text (card);

  printf ("  %s%s%s\n", type ? _ (type->title) : card->ruling, *card->subject ? ": " : "", card->subject);
  AC_EACH (AcTest, test, card->tests)
    print_test (test);
  print_message ("    => ", card->verdict);
  print_message ("    ", computed);
}

void
ac_print_entry (const AcSystem *system, const AcEntry *entry)
{
  g_autofree char *stamp = system->timeless
                               ? g_strdup_printf (_ ("Turn %d  "), entry->turn)
                               : g_strdup_printf (_ ("Turn %d, %s  "), entry->turn, ac_clock (entry->time).text);

  print_message (stamp, entry->text);
  AC_EACH (AcDetail, detail, entry->details)
    print_message (detail->heading ? "  " : "  - ", detail->text);
  AC_EACH (AcCard, card, entry->cards)
    ac_print_card (ac_system_ruling (system, card->ruling), card);
}
