#include "umpire/card.h"

#define MAX_MODIFIER 100000000

const AcField ac_face_item = { "dice", N_ ("Dice"), .type = AC_FIELD_INT, .min = -1000, .max = 1000 };
const AcField ac_faces_field = { "dice", N_ ("Dice"), .type = AC_FIELD_LIST, .item = &ac_face_item };

static const AcField line_fields[] = {
  AC_MESSAGE (AcLine, label, N_ ("Label")),
  AC_INT (AcLine, value, N_ ("Value"), -MAX_MODIFIER, MAX_MODIFIER),
  AC_MESSAGE (AcLine, text, N_ ("Text")),
  AC_BOOL (AcLine, base, N_ ("Base")),
  AC_BOOL (AcLine, struck, N_ ("Struck out")),
  AC_BOOL (AcLine, added, N_ ("Added")),
  { NULL },
};
const AcRecord ac_line_record = AC_RECORD (AcLine, line_fields);

static const AcField die_fields[] = {
  AC_INT (AcDie, faces, N_ ("Faces"), 1, 1000),
  AC_INT (AcDie, value, N_ ("Value"), 1, 1000),
  { NULL },
};
const AcRecord ac_die_record = AC_RECORD (AcDie, die_fields);

static const AcField test_fields[] = {
  AC_MESSAGE (AcTest, heading, N_ ("Heading")), AC_RECORDS (AcTest, lines, N_ ("Lines"), &ac_line_record),
  AC_BOOL (AcTest, summed, N_ ("Summed")),      AC_RECORDS (AcTest, dice, N_ ("Dice"), &ac_die_record),
  AC_MESSAGE (AcTest, note, N_ ("Note")),       { NULL },
};
const AcRecord ac_test_record = AC_RECORD (AcTest, test_fields);

static const AcField adjustment_fields[] = {
  AC_INT (AcAdjustment, test, N_ ("Test"), 0, 100),
  AC_MESSAGE (AcAdjustment, label, N_ ("Label"), AC_REQUIRED),
  AC_INT (AcAdjustment, value, N_ ("Value"), -999, 999),
  AC_BOOL (AcAdjustment, strike, N_ ("Strike out")),
  { NULL },
};
const AcRecord ac_adjustment_record = AC_RECORD (AcAdjustment, adjustment_fields);

static const AcField overrule_fields[] = {
  AC_TEXT (AcOverrule, key, N_ ("Key")),
  AC_TEXT (AcOverrule, reason, N_ ("Reason")),
  AC_LIST (AcOverrule, dice, N_ ("Dice"), &ac_face_item),
  AC_INT (AcOverrule, rerolls, N_ ("Rolls made again"), 0, 10000),
  AC_RECORDS (AcOverrule, adjustments, N_ ("Modifiers"), &ac_adjustment_record),
  AC_MESSAGE (AcOverrule, result, N_ ("Result")),
  { NULL },
};
const AcRecord ac_overrule_record = AC_RECORD (AcOverrule, overrule_fields);

static const AcField card_fields[] = {
  AC_TEXT (AcCard, ruling, N_ ("Ruling")),
  AC_MESSAGE (AcCard, subject, N_ ("Subject")),
  AC_REF (AcCard, side, N_ ("Side"), "side"),
  AC_MESSAGE (AcCard, facts, N_ ("Facts")),
  AC_RECORDS (AcCard, tests, N_ ("Working"), &ac_test_record),
  AC_MESSAGE (AcCard, result, N_ ("Result")),
  AC_MESSAGE (AcCard, verdict, N_ ("Verdict")),
  AC_MESSAGE (AcCard, computed, N_ ("By the rules")),
  AC_PART (AcCard, overrule, N_ ("Overruling"), AcOverrule, &ac_overrule_record),
  AC_BOOL (AcCard, aside, N_ ("By the way")),
  { NULL },
};
const AcRecord ac_card_record = AC_RECORD (AcCard, card_fields);

static const AcField detail_fields[] = {
  AC_MESSAGE (AcDetail, text, N_ ("Text")),
  AC_BOOL (AcDetail, heading, N_ ("Heading")),
  AC_BOOL (AcDetail, aside, N_ ("Aside")),
  { NULL },
};
static const AcRecord detail_record = AC_RECORD (AcDetail, detail_fields);

static const AcField entry_fields[] = {
  AC_REF (AcEntry, side, N_ ("Side"), "side"),
  AC_REF (AcEntry, about, N_ ("About"), "unit"),
  AC_BOOL (AcEntry, personal, N_ ("Personal")),
  AC_REF (AcEntry, topic, N_ ("Topic"), "report"),
  AC_BOOL (AcEntry, withdraws, N_ ("Withdraws")),
  AC_INT (AcEntry, revised_on, N_ ("Revised on turn"), 0, 1000000),
  AC_INT (AcEntry, turn, N_ ("Turn"), 0, 1000000),
  AC_TIME (AcEntry, time, N_ ("Time")),
  AC_MESSAGE (AcEntry, text, N_ ("Text")),
  AC_RECORDS (AcEntry, details, N_ ("Details"), &detail_record),
  AC_RECORDS (AcEntry, cards, N_ ("Rulings"), &ac_card_record),
  { NULL },
};
const AcRecord ac_entry_record = AC_RECORD (AcEntry, entry_fields);

static void
clear_entry (gpointer entry)
{
  ac_record_clear (&ac_entry_record, entry);
}

static void
clear_card (gpointer card)
{
  ac_record_clear (&ac_card_record, card);
}

GArray *
ac_entries_new (void)
{
  return ac_array_new (sizeof (AcEntry), clear_entry);
}

GArray *
ac_cards_new (void)
{
  return ac_array_new (sizeof (AcCard), clear_card);
}

GArray *
ac_card_dice (const AcCard *card)
{
  GArray *dice = g_array_new (FALSE, FALSE, sizeof (AcDie));

  AC_EACH (AcTest, test, card->tests)
    g_array_append_vals (dice, test->dice->data, test->dice->len);
  return dice;
}

char *
ac_line_value (const AcLine *line)
{
  if (ac_has_text (line->text))
    return ac_message_render (line->text);
  return ac_message_render_take (line->base ? ac_message ("%d", line->value) : ac_message ("%+d", line->value));
}

char *
ac_overruling_text (const AcCard *card)
{
  GString *text = g_string_new (NULL);
  g_autofree char *computed = ac_message_render (card->computed);

  if (card->overrule.dice->len > 0)
    g_string_append_printf (text, "%s ", _ ("Own dice."));
  if (card->overrule.rerolls > 0)
    g_string_append_printf (text, "%s ", _ ("Rolled again."));
  if (*computed)
    g_string_append_printf (text, _ ("Overruled; the rules gave “%s”. "), computed);
  if (ac_has_text (card->overrule.reason))
    g_string_append_printf (text, _ ("Reason: %s"), card->overrule.reason);
  return g_strchomp (g_string_free (text, FALSE));
}

void
ac_overrule_roll_again (AcOverrule *overrule)
{
  overrule->rerolls++;
  g_array_set_size (overrule->dice, 0);
  ac_set_text (&overrule->result, "");
}

void
ac_card_blank_dice (AcCard *card)
{
  bool rolled = false;

  AC_EACH_MUTABLE (AcTest, test, card->tests)
    {
      rolled |= test->dice->len > 0;
      AC_EACH_MUTABLE (AcDie, die, test->dice)
        die->value = 0;
      if (rolled)
        ac_set_text (&test->note, "");
    }
  if (!rolled)
    return;
  ac_set_text (&card->result, "");
  ac_set_text (&card->verdict, "");
  ac_set_text (&card->computed, "");
}
