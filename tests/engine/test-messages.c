#include "game.h"

static void
assert_taken_reads (char *message, const char *expected)
{
  assert_reads (message, expected);
  g_free (message);
}

static void
test_arguments (void)
{
  assert_taken_reads (ac_message ("%s lost %d%%", "Able", 12), "Able lost 12%");
  assert_taken_reads (ac_message ("%+d, %+d, %+d, %d", 2, 0, -3, -4), "+2, +0, −3, −4");
  assert_taken_reads (ac_message ("[%s][%s]", "", "-1"), "[][-1]");
}

static void
test_users_text_is_not_a_format (void)
{
  assert_reads ("100%s %d %%", "100%s %d %%");
  assert_taken_reads (ac_message ("%s and %s", "100%s", "@date"), "100%s and @date");
}

static void
test_nesting (void)
{
  g_autofree char *count = ac_message_count ("%d tank", "%d tanks", 3);
  g_autofree char *date = ac_message_date (-9302 * AC_DAY + 1);
  g_autofree char *inner = ac_message ("%s on %s", count, date);

  assert_taken_reads (ac_message ("%s: %s (%d)", ac_term ("Seen"), inner, 7), "Seen: 3 tanks on 14 July 1944 (7)");
}

static void
test_counts_and_distances (void)
{
  assert_taken_reads (ac_message_count ("%d tank", "%d tanks", 1), "1 tank");
  assert_taken_reads (ac_message_count ("%d tank", "%d tanks", 0), "0 tanks");
  assert_taken_reads (ac_message_distance (999), "999 m");
  assert_taken_reads (ac_message_distance (3240), "3.2 km");
  assert_taken_reads (ac_message_distance (123456), "123 km");
}

/* The packing is part of the file format, so it is spelled out here. */
static void
test_stored_form (void)
{
  g_autofree char *message = ac_message ("%s has %d", "Able", 3);

  g_assert_cmpstr (message, ==, "\002%s has %d\001Able\0013\003");
  assert_reads ("\002%2$s before %1$s\001one\001two\003", "two before one");
}

static void
test_damage (void)
{
  static const char whole[] = "\002%s é %+d %9$s %0$d %n%\001\002%d a\004%d b\0012\003\001\002@date\00199999999999\003";
  g_autofree char *deep = g_strnfill (100000, '\002');

  for (gsize length = 0; length < sizeof whole; length++)
    {
      g_autofree char *text = ac_message_render_take (g_strndup (whole, length));
      g_assert_true (g_utf8_validate (text, -1, NULL));
      g_assert_null (strpbrk (text, "\001\002\003"));
    }
  assert_reads (deep, "");
  assert_reads (NULL, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/messages/arguments", test_arguments);
  g_test_add_func ("/messages/users-text-is-not-a-format", test_users_text_is_not_a_format);
  g_test_add_func ("/messages/nesting", test_nesting);
  g_test_add_func ("/messages/counts-and-distances", test_counts_and_distances);
  g_test_add_func ("/messages/stored-form", test_stored_form);
  g_test_add_func ("/messages/damage", test_damage);
  return g_test_run ();
}
