/* Orders as text: written and read back, typed by hand, mangled by the mail, and refused. */
#include "formats/letter.h"
#include "game.h"
#include "office/files.h"
#include "rules/registry.h"

#include <glib/gstdio.h>

#define HEAD "ACETATE ORDERS\nCampaign id: AB12\nTurn: 3\nToken: XY34\n"
#define LETTER(body) HEAD body "\nEND OF ORDERS\n"
#define AWKWARD "  Go: now, \"all\" \\n\nEND OF ORDERS\n> ACETATE ORDERS\n# - to: x;\tnone\u00a0“so”  戦役 100%s "

static const AcLetterhead head = { (char *) "AB12", (char *) "War: of \"Orders\"", (char *) "Jürgen", 3, 2,
                                   (char *) "XY34" };

static GArray *
read_bytes (const AcEngine *engine, const AcView *view, const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);
  g_autoptr (AcLetter) letter = ac_letter_read (bytes, error);

  if (!letter)
    return NULL;
  g_assert_cmpstr (letter->head.campaign, ==, "AB12");
  g_assert_cmpstr (letter->head.token, ==, "XY34");
  g_assert_cmpint (letter->head.turn, ==, 3);
  return ac_letter_orders (letter, ac_engine_system (engine), view, error);
}

static void
assert_gives (const AcEngine *engine, const AcView *view, const char *text, gsize size, const GArray *drafts)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) orders = read_bytes (engine, view, text, size, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (orders->len, ==, drafts->len);
  for (guint i = 0; i < orders->len; i++)
    {
      const AcLetterOrder *order = &g_array_index (orders, AcLetterOrder, i);
      const AcDraft *draft = &g_array_index (drafts, AcDraft, i);
      ac_autoboxed void *args = ac_boxed_new (&order->command->args);

      g_assert_cmpstr (order->command->name, ==, draft->command->name);
      g_assert_true (ac_record_read (&order->command->args, args, order->args, NULL, NULL));

      g_autofree char *read = ac_record_to_text (&order->command->args, args);
      g_autofree char *written = ac_record_to_text (&draft->command->args, draft->args);
      g_assert_cmpstr (read, ==, written);
    }
}

/* As a mailer quotes it, wraps it and signs it. */
static char *
mailed (const char *text, int width)
{
  GString *mail = g_string_new ("Dear referee,\r\n\r\n> > ");
  int column = 0;

  for (const char *c = text; *c; c++)
    {
      bool wraps = *c == ' ' && column >= width;

      column = *c == '\n' || wraps ? 0 : column + 1;
      if (column == 0 || *c == ' ')
        g_string_append (mail, column == 0 ? "\r\n> > " : "\u00a0");
      else
        g_string_append_c (mail, *c);
    }
  return g_string_free (g_string_append (mail, "\r\n-- \r\nTurn: and turn about\r\n"), FALSE);
}

static void
assert_round_trip (const AcEngine *engine, const AcView *view, const GArray *drafts)
{
  g_autofree char *text = ac_letter_write (&head, view, drafts);
  gsize size = 0;
  g_autofree char *wide = g_convert (text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  assert_gives (engine, view, text, strlen (text), drafts);
  assert_gives (engine, view, wide, size, drafts);
  assert_gives (engine, view, wide + 2, size - 2, drafts);
  for (int width = 20; width < 60; width += 13)
    {
      g_autofree char *mail = mailed (text, width);
      assert_gives (engine, view, mail, strlen (mail), drafts);
    }

  g_autofree char *template = ac_letter_template (&head, view, drafts);
  g_autofree char *quoted = mailed (template, 60);
  assert_gives (engine, view, quoted, strlen (quoted), drafts);
}

static void fill_record (const AcWorld *world, const AcRecord *record, void *value, int *count);

static void
fill_value (const AcWorld *world, const AcField *field, void *value, int *count)
{
  static const char *const texts[] = { AWKWARD, "none", "Hold fast", "a, b; c" };
  g_autoptr (GPtrArray) all = ac_world_list (world, NULL);
  int n = ++*count;

  if (field->type == AC_FIELD_TEXT)
    ac_take_text (value, g_strstrip (g_strdup (field->prose ? AWKWARD : texts[1 + n % 3])));
  else if (field->type == AC_FIELD_BOOL)
    *(bool *) value = n % 2;
  else if (field->type == AC_FIELD_INT || field->type == AC_FIELD_CHOICE || field->type == AC_FIELD_CLOCK)
    *(int *) value = field->type == AC_FIELD_CLOCK ? 390 : 1;
  else if (field->type == AC_FIELD_POINT)
    *(AcPoint *) value = (AcPoint){ n, 2 * n };
  else if (field->type == AC_FIELD_RECORD)
    fill_record (world, field->record, value, count);
  for (guint i = 0; field->type == AC_FIELD_REF && i < all->len; i++)
    {
      const AcEntity *entity = all->pdata[(i + n) % all->len];
      if (g_str_equal (entity->kind->name, field->target))
        *(AcId *) value = entity->id;
    }
  for (int i = 0; field->type == AC_FIELD_LIST && i < 3; i++)
    {
      GArray **list = value;

      *list = *list ? *list : ac_array_new (ac_value_size (field->item), NULL);
      void *item = ac_array_grow (*list);
      ac_value_init (field->item, item);
      fill_value (world, field->item, item, count);
    }
}

static void
fill_record (const AcWorld *world, const AcRecord *record, void *value, int *count)
{
  AC_EACH_FIELD (field, record)
    fill_value (world, field, ac_field_value (field, value), count);
}

static void
put_at_origin (const AcField *field, void *value, gpointer data)
{
  *(AcPoint *) value = (AcPoint){ 0, 0 };
}

/* A command may be about something that a sample does not start with. */
static void
add_missing_subjects (AcWorld *fork, const AcSystem *system, const AcRecord *args)
{
  AC_EACH_FIELD (field, args)
    if (field->type == AC_FIELD_REF && field->required)
      {
        const AcKind *kind = ac_system_kind (system, field->target);
        g_autoptr (GPtrArray) found = ac_world_list (fork, kind);

        if (found->len == 0)
          ac_record_visit (&kind->record, ac_world_create (fork, kind, AC_NO_ID), AC_FIELD_POINT, put_at_origin, NULL);
      }
}

static void
test_every_command (Game *game)
{
  AC_EACH_LISTED (AcSystem, system, ac_systems)
    {
      g_autofree char *path = ac_office_free_path (game->folder, system->id, AC_CAMPAIGN_SUFFIX);
      g_autoptr (AcEngine) engine = ac_office_new_sample (path, system, "1", NULL);
      g_autoptr (AcView) sample = ac_engine_view (engine, AC_REFEREE);
      g_autoptr (AcWorld) world = ac_world_fork (sample->world);
      const AcView view = { AC_REFEREE, world };
      g_autoptr (GArray) drafts = ac_drafts_new ();
      int count = 0;

      AC_EACH_LISTED (AcModule, module, system->modules)
        AC_EACH_LISTED (AcCommand, command, module->commands)
          for (int i = 0; command->by_post && i < 2; i++)
            {
              add_missing_subjects (world, system, &command->args);
              fill_record (world, &command->args, ac_drafts_add (drafts, command), &count);
            }
      g_assert_cmpuint (drafts->len, >=, 4);
      assert_round_trip (engine, &view, drafts);
      g_unlink (path);
    }
}

static void
test_awkward_names (Game *game)
{
  play (game->engine, "unit.add side=Blue name='Prince d´Orange <1/34> & 100%s'\nunit.add side=Blue name=none\n"
                      "unit.add side=Blue name=Äble\nunit.add side=Blue name='Twin (order)'\n"
                      "unit.add side=Blue name='Twin (order)'\nunit.add side=Blue name='End of orders: @1.1'");

  g_autoptr (AcView) view = ac_engine_view (game->engine, id_of (game->engine, "side", "Blue"));
  g_autoptr (GArray) drafts = ac_drafts_new ();
  const AcCommand *order = ac_system_command (ac_engine_system (game->engine), "asl.order");
  AC_EACH_ENTITY (AcEntity, unit, view->world, &ac_unit_kind)
    *(AcId *) ac_field_value (order->args.fields, ac_drafts_add (drafts, order)) = unit->id;
  assert_round_trip (game->engine, view, drafts);
}

/* The orders' fields as JSON, or the reason that there are none. */
static char *
outcome (Game *game, const char *text)
{
  g_autoptr (AcView) view = ac_engine_view (game->engine, id_of (game->engine, "side", "Blue"));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) orders = read_bytes (game->engine, view, text, strlen (text), &error);
  GString *all = g_string_new (error ? error->message : "");

  AC_EACH (AcLetterOrder, order, orders)
    {
      g_autofree char *args = ac_json_text (order->args);
      g_string_append_printf (all, "%s%s", order->command->name, args);
    }
  return g_string_free (all, FALSE);
}

static void
assert_outcomes (Game *game, const char *const rows[][2], gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *got = outcome (game, rows[i][0]);
      if (!strstr (got, rows[i][1]))
        g_test_fail_printf ("row %zu gives “%s”, without “%s”", i, got, rows[i][1]);
    }
}

static void
test_by_hand (Game *game)
{
  static const char *const rows[][2] = {
    { "\xef\xbb\xbfHi!\n**acetate  orders**\ncampaign ID : ab-12\nTURN:3\ntoken: xy 34\n\nable:\nPosture : Hasty "
      "Attack\n"
      "move off at: 06:30\nend of orders.\nAnna",
      "\"posture\":\"hasty-attack\",\"depart\":\"06:30\"}" },
    { LETTER ("Able\nposture: Flight."), "\"flight\"" },
    { LETTER ("ABLE\nposture: flight\nl'eveque\nby_night: Yes"), "\"flight\"}asl.order{" },
    { LETTER ("Orders for L\x92\xc9v\xeaque\nby night: yes"), "\"by_night\":true" },
    { LETTER ("Orders for “Able”:\nvia: 1, 2; le gue, 3,4 5,6\nobjective: none"),
      "\"via\":[[1,2],[700,800],[3,4],[5,6]],\"objective\":null" },
    { LETTER ("Orders (message)\ntext: Meet me\nat 12:30, with the 12\" guns"), "at 12:30, with the 12\\\" guns\"" },
    { LETTER ("Orders (message)\ntext: \u200b👨\u200d🔧"), "\"👨\u200d🔧\"" },
    { LETTER ("Able\nposture: flight") "> " HEAD "> Able\n> posture: hasty-attack\n> END OF ORDERS", "flight" },
    { "> ACETATE ORDERS\n> Campaign id: AB12\n> END OF ORDERS\n" LETTER ("Able\nposture: flight"), "flight" },
    { LETTER ("Able\nposture: flight") "From: the referee\n" LETTER ("Able\nposture: hasty-attack"), "flight" },
    { LETTER ("Revision: 1\nAble\nposture: hasty-attack") LETTER ("Revision: 2\nAble\nposture: flight"), "flight" },
  };

  play (game->engine, "unit.add side=Blue name='L’Évêque'\nplace.add name='Le Gué' at=700,800");
  assert_outcomes (game, rows, G_N_ELEMENTS (rows));
}

static void
test_refusals (Game *game)
{
  static const char *const rows[][2] = {
    { "", "No whole orders" },
    { HEAD "Able\nposture: fli", "cut off" },
    { HEAD "Able\n> " LETTER (""), "cut off" },
    { "posture: flight\nEND OF ORDERS\n> ACETATE ORDERS\n> Turn: 3\n> END OF ORDERS", "No whole orders" },
    { "ACETATE ORDERS\nCampaign id: AB12\nTurn: 3\nEND OF ORDERS", "“Token:”" },
    { LETTER ("") "ACETATE ORDERS\nCampaign id: AB12\nTurn: 3\nToken: ZZ\nEND OF ORDERS", "more than one player" },
    { LETTER ("Able\npostur: flight"), "“postur: flight” cannot be read. The order has no such field" },
    { LETTER ("Able\nobjective: Atlantis"), "a place on your map, a grid reference such as" },
    { LETTER ("Able\nobjective: 5375 4400"), "is not a point" },
    { LETTER ("Able\nobjective: -012 034"), "is not a point" },
    { LETTER ("Able\nobjective: grid 900 010"), "off the map" },
    { LETTER ("Able\nvia: 1,2; 5,-1"), "off the map" },
    { LETTER ("Able\nposture: sulk"), "“posture: sulk” cannot be read" },
    { LETTER ("Able\nposture: flight\nposture: flight"), "given twice" },
    { LETTER ("Able\n# A hint that is long enough to have been wrapped\nflight"), "“flight” cannot be read" },
    { LETTER ("posture: flight"), "must come before it" },
    { LETTER ("Orders for Anton\nposture: flight"), "There is no unit called “Anton”" },
    { LETTER ("Orders for Able (unit.remove)"), "in brackets one of" },
    { LETTER ("Orders (message)\ntext: \"Hold"), "quotes are not closed" },
    { LETTER ("Orders for Twin"), "More than one is called “Twin”" },
  };

  play (game->engine, "unit.add side=Blue name=Twin\nunit.add side=Blue name=Twin");
  assert_outcomes (game, rows, G_N_ELEMENTS (rows));
}

static void
test_floods (Game *game)
{
  static const char *const floods[][2] = {
    { "", "\n" },
    { "", "Orders for Able\n" },
    { "", HEAD },
    { "", "> " },
    { "Orders for A", "\u0301\u0316" },
    { "Able\nvia: ", "1,2 " },
    { "Able\nvia: ", "1" },
    { "Able\nvia: ", "x," },
    { "Able\nposture: ", "a very long line that goes on\n" },
    { "Orders (message)\ntext: \"", "\\u12" },
    { "Orders (sketch.replace)\noverlays:\n- name: A\nmarks:\n", "- points: 1,2; 3,4; 5,6\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      g_autoptr (GString) text = g_string_new (HEAD);
      clock_t start = clock ();

      g_string_append (text, floods[i][0]);
      while (text->len < AC_MAX_LETTER_BYTES - 100)
        g_string_append (text, floods[i][1]);
      g_free (outcome (game, g_string_append (text, "\nEND OF ORDERS")->str));
      g_test_message ("flood %zu: %.2f s", i, (double) (clock () - start) / CLOCKS_PER_SEC);
      g_assert_cmpint (clock () - start, <, 10 * CLOCKS_PER_SEC);
    }

  g_autofree char *huge = g_strnfill (AC_MAX_LETTER_BYTES + 1, 'x');
  g_autofree char *refusal = outcome (game, huge);
  g_assert_nonnull (strstr (refusal, "too long"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/letters/every-command", test_every_command);
  game_test ("/letters/awkward-names", test_awkward_names);
  game_test ("/letters/by-hand", test_by_hand);
  game_test ("/letters/refusals", test_refusals);
  game_test ("/letters/floods", test_floods);
  return g_test_run ();
}
