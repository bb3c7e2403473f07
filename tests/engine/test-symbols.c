#include "model/unit.h"

#include <gio/gio.h>

static void
assert_all_drawn (const char *prefix, const AcChoice *choices)
{
  for (const AcChoice *choice = choices; choice->name; choice++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *path = g_strdup_printf ("/org/acetate/Acetate/symbols/%s%s.svg", prefix, choice->name);

      g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, &error);
      g_assert_no_error (error);
    }
}

static void
test_every_choice_has_a_drawing (void)
{
  assert_all_drawn ("", ac_symbol_choices);
  assert_all_drawn ("size-", ac_size_choices + AC_SIZE_TEAM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symbols/every-choice-has-a-drawing", test_every_choice_has_a_drawing);
  return g_test_run ();
}
