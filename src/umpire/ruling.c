#include "umpire/ruling.h"

#define MAX_DICE_AT_ONCE 32

static AcTest *
current_test (const AcRuling *ruling)
{
  return &g_array_index (ruling->card->tests, AcTest, ruling->card->tests->len - 1);
}

static AcLine *
add_line (AcRuling *ruling, const char *label, int value)
{
  AcLine *line = ac_records_add (&current_test (ruling)->lines, &ac_line_record);

  ac_set_text (&line->label, label);
  line->value = value;
  return line;
}

void
ac_test_begin (AcRuling *ruling, const char *heading)
{
  AcTest *test = ac_records_add (&ruling->card->tests, &ac_test_record);

  ac_set_text (&test->heading, heading);
}

void
ac_test_base (AcRuling *ruling, const char *label, int value)
{
  add_line (ruling, ac_term (label), value)->base = true;
}

void
ac_test_add (AcRuling *ruling, const char *label, int value)
{
  ac_test_add_if (ruling, true, label, value);
}

void
ac_test_add_if (AcRuling *ruling, bool applies, const char *label, int value)
{
  if (applies && value != 0)
    add_line (ruling, ac_term (label), value);
}

void
ac_test_take_figure (AcRuling *ruling, const char *label, char *message)
{
  ac_take_text (&add_line (ruling, ac_term (label), 0)->text, message);
}

void
ac_test_take_note (AcRuling *ruling, char *message)
{
  ac_take_text (&current_test (ruling)->note, message);
}

static void
adjust (AcRuling *ruling, const AcAdjustment *adjustment)
{
  if (!adjustment->strike)
    add_line (ruling, adjustment->label, adjustment->value)->added = true;
  else
    AC_EACH_MUTABLE (AcLine, line, current_test (ruling)->lines)
      line->struck |= g_str_equal (line->label, adjustment->label);
}

int
ac_test_total (AcRuling *ruling)
{
  AcTest *test = current_test (ruling);
  int total = 0;

  g_assert (!test->summed);
  test->summed = true;
  AC_EACH (AcAdjustment, adjustment, ruling->overrule ? ruling->overrule->adjustments : NULL)
    if ((guint) adjustment->test + 1 == ruling->card->tests->len)
      adjust (ruling, adjustment);
  AC_EACH (AcLine, line, test->lines)
    total += line->struck ? 0 : line->value;
  return total;
}

int
ac_test_roll (AcRuling *ruling, int count, int faces)
{
  int values[MAX_DICE_AT_ONCE] = { 0 };
  int sum = 0;

  g_assert (count <= MAX_DICE_AT_ONCE);
  ac_cup_throw (ruling->cup, count, faces, values);
  for (int i = 0; i < count; i++)
    {
      AcDie die = { faces, values[i] };
      g_array_append_val (current_test (ruling)->dice, die);
      sum += values[i];
    }
  return sum;
}

const char *
ac_choice_term (const AcChoice *choices, unsigned choice)
{
  return ac_term (choices[choice].label);
}

/* What the same dice would have given with no word from the referee. */
static char *
verdict_by_the_rules (const AcRulingType *type, const AcWorld *tables, const void *facts, AcCup cup)
{
  ac_autoboxed AcCard *card = ac_boxed_new (&ac_card_record);
  ac_autoboxed void *result = ac_boxed_new (&type->result);

  type->rule (&(AcRuling){ tables, &cup, NULL, card }, facts, result);
  return type->verdict (facts, result);
}

bool
ac_ruling_check (const AcRulingType *type, const AcWorld *tables, const void *facts, GError **error)
{
  return ac_record_check (&type->facts, facts, error) && (!type->check || type->check (tables, facts, error));
}

bool
ac_ruling_run (const AcRulingType *type, const AcWorld *tables, const void *facts, AcCup *cup,
               const AcOverrule *overrule, void *result, AcCard *card, GError **error)
{
  bool replaced = overrule && ac_has_text (overrule->result);
  bool adjusted = overrule && ac_length (overrule->adjustments) > 0;

  if (!ac_ruling_check (type, tables, facts, error))
    return false;
  if (replaced || adjusted)
    ac_take_text (&card->computed, verdict_by_the_rules (type, tables, facts, *cup));

  type->rule (&(AcRuling){ tables, cup, overrule, card }, facts, result);
  if (replaced && !ac_record_from_text (&type->result, result, overrule->result, error))
    return false;
  if (replaced && type->conclude)
    type->conclude (result);

  if (overrule)
    ac_record_copy (&ac_overrule_record, &card->overrule, overrule);
  ac_set_text (&card->ruling, type->name);
  ac_take_text (&card->facts, ac_record_to_text (&type->facts, facts));
  ac_take_text (&card->result, ac_record_to_text (&type->result, result));
  ac_take_text (&card->verdict, type->verdict (facts, result));
  return true;
}
