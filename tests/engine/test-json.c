#include "game.h"

#include <float.h>

typedef struct
{
  int whole;
  double number;
  bool flag;
  AcColour colour;
  int clock, date;
  char *text, *message;
  AcId unit;
  AcPoint at;
  GArray *route;
  AcDie die;
} Sample;

/* clang-format off */
static const AcField sample_fields[] = {
  AC_INT (Sample, whole, "Whole", -10, 10, .initial = 7),
  AC_NUMBER (Sample, number, "Number", -1e30, 1e30),
  AC_BOOL (Sample, flag, "Flag"),
  AC_CHOICE (Sample, colour, "Colour", ac_colour_choices),
  AC_CLOCK (Sample, clock, "Clock"),
  AC_DATE (Sample, date, "Date"),
  AC_TEXT (Sample, text, "Text", .prose = true),
  AC_MESSAGE (Sample, message, "Message"),
  AC_REF (Sample, unit, "Unit", "unit"),
  AC_POINT (Sample, at, "At"),
  AC_POINTS (Sample, route, "Route"),
  AC_PART (Sample, die, "Die", AcDie, &ac_die_record),
  { NULL },
};
/* clang-format on */
static const AcRecord sample_record = AC_RECORD (Sample, sample_fields);

static Sample *
read_sample (const char *text, GError **error)
{
  Sample *sample = ac_boxed_new (&sample_record);

  sample->die = (AcDie){ 6, 1 };
  ac_record_from_text (&sample_record, sample, text, error);
  return sample;
}

static void
test_round_trip (void)
{
  static const char text[] = "{\"whole\":-3,\"number\":2.5,\"flag\":true,\"colour\":\"red\",\"clock\":\"06:05\","
                             "\"date\":\"0001-01-01\",\"text\":\"戦: \\\"a\\\"\\n\\\\u0000 [{\","
                             "\"message\":\"\\u0002%d\\u00011\\u0003\",\"unit\":\"@3.14\",\"at\":null,"
                             "\"route\":[[1,-2],[3,4]],\"die\":{\"faces\":10,\"value\":9}}";
  g_autoptr (GError) error = NULL;
  ac_autoboxed Sample *sample = read_sample (text, &error);
  g_autofree char *written = ac_record_to_text (&sample_record, sample);

  g_assert_no_error (error);
  g_assert_cmpint (sample->clock, ==, 365);
  g_assert_cmpint (sample->unit, ==, ac_id_make (3, 14));
  g_assert_cmpint (g_array_index (sample->route, AcPoint, 0).y, ==, -2);
  g_assert_cmpstr (written, ==, text);
}

static void
test_typed_values (void)
{
  g_autoptr (GError) error = NULL;
  ac_autoboxed Sample *sample =
      read_sample ("{\"number\": \" 2,5 \", \"flag\": \"Yes\", \"route\": \"1,2; 3,4\", \"die.value\": 4.0}", &error);

  g_assert_no_error (error);
  g_assert_cmpint (sample->whole, ==, 7);
  g_assert_cmpfloat (sample->number, ==, 2.5);
  g_assert_true (sample->flag);
  g_assert_cmpuint (sample->route->len, ==, 2);
  g_assert_cmpint (sample->die.value, ==, 4);
}

static void
test_any_number_reads_back (void)
{
  static const double numbers[] = { 0, 0.1, -1e-4, 1e-5, 1e-8, -2e-10, 1e-300, 1e16, 1e17, 3e22, 4.1999999999999993 };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = ac_record_to_text (&sample_record, &(Sample){ .number = numbers[i], .die = { 6, 1 } });
      ac_autoboxed Sample *sample = read_sample (text, &error);

      g_assert_no_error (error);
      g_assert_cmpfloat (ABS (sample->number - numbers[i]), <=, ABS (numbers[i]) * DBL_EPSILON);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " ", "empty" },
    { "[1]", "object" },
    { "{\"whole\": 1", "not valid JSON" },
    { "{\"whole\": 1} {\"whole\": 2}", "character 14" },
    { "{\"whole\": 010}", "not valid JSON" },
    { "{\"whole\": 0x1}", "not valid JSON" },
    { "{'whole': 1}", "not valid JSON" },
    { "{/* \" */}", "not valid JSON" },
    { "{\"text\": \"a\\u0000b\"}", "not valid JSON" },
    { "{\"text\": \"a\\", "not valid JSON" },
    { "{\"text\": \"\xff\"}", "UTF-8" },
    { "{\"whole\": 1, \"whole\": 2}", "twice" },
    { "{\"die\": {\"value\": 1, \"v\\u0061lue\": 2}}", "twice" },
    { "{\"whole\": 18446744073709551615}", "too large" },
    { "{\"whole\": 4294967297}", "4294967297" },
    { "{\"whole\": 11}", "from -10 to 10" },
    { "{\"whole\": 1.5}", "1.5" },
    { "{\"whole\": true}", "true" },
    { "{\"whole\": null}", "whole number" },
    { "{\"number\": 1e999}", "Number" },
    { "{\"flag\": 1}", "Flag" },
    { "{\"colour\": 1}", "Colour" },
    { "{\"text\": 1}", "Text" },
    { "{\"text\": \"\\u0002\"}", "control" },
    { "{\"unit\": \"Able\"}", "an id" },
    { "{\"at\": [1]}", "At" },
    { "{\"at\": [1, 40000001]}", "40000001" },
    { "{\"route\": [null]}", "needed" },
    { "{\"die\": []}", "Die" },
    { "{\"whole.part\": 1}", "whole.part" },
    { "{\"hole\": 1}", "hole" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GError *error = NULL;

      g_test_message ("Case %zu", i + 1);
      ac_boxed_free (read_sample (cases[i][0], &error));
      assert_refused (&error, cases[i][1]);
    }
}

static JsonNode *
parse_nested (gsize depth, GError **error)
{
  g_autofree char *text = g_strnfill (2 * depth, ']');

  memset (text, '[', depth);
  return ac_json_parse (text, error);
}

static void
test_depth (void)
{
  GError *error = NULL;
  g_autoptr (JsonNode) shallow = parse_nested (20, NULL);

  g_assert_nonnull (shallow);
  g_assert_null (parse_nested (500000, &error));
  assert_refused (&error, "too deeply");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/round-trip", test_round_trip);
  g_test_add_func ("/json/typed-values", test_typed_values);
  g_test_add_func ("/json/any-number-reads-back", test_any_number_reads_back);
  g_test_add_func ("/json/refusals", test_refusals);
  g_test_add_func ("/json/depth", test_depth);
  return g_test_run ();
}
