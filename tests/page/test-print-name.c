#include "app/print/print-name.h"
#include "sheets.h"

#include <string.h>

static char *
name_for (const char *title, const char *copy, int n_documents)
{
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);

  for (int i = 0; i < n_documents; i++)
    g_ptr_array_add (documents, ac_sheet_new (title, copy));
  return ac_print_name (documents);
}

static void
test_names (void)
{
  static const struct
  {
    const char *title, *copy;
    int n_documents;
    const char *name;
  } cases[] = {
    { "Varenne", "Allied copy", 1, "Varenne - Allied copy" },
    { "Varenne", "Allied copy", 2, "Varenne" },
    { "Jürgen 戦役", "Austria/Russia", 1, "Jürgen 戦役 - Austria-Russia" },
    { "Prince d´Orange <1/34> & 100%s", NULL, 1, "Prince d´Orange -1-34- & 100%s" },
    { "../two\nlines", NULL, 1, "two lines" },
    { NULL, NULL, 1, "Sheet" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = name_for (cases[i].title, cases[i].copy, cases[i].n_documents);

      g_assert_cmpstr (name, ==, cases[i].name);
    }
}

static void
test_long_name (void)
{
  g_autofree char *words = ac_sheet_words ("戦役", 100);
  g_autofree char *name = name_for (words, words, 1);

  g_assert_cmpuint (strlen (name) + strlen (".pdf"), <=, 255);
  g_assert_true (g_utf8_validate (name, -1, NULL));
  g_assert_nonnull (strstr (name, " - 戦役0001"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/print-name/names", test_names);
  g_test_add_func ("/print-name/long", test_long_name);
  return g_test_run ();
}
