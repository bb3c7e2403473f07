/* One page of the house rules that are switched on. */
#include "base/list-text.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/sheets/sheets.h"

#define RULE(member) offsetof (AcSgOptions, member)
#define ALWAYS 0

typedef struct
{
  const char *group;
  gsize option, needs;
  const char *text;
  gsize reading; /* With this option, `otherwise` takes the text's place. */
  const char *otherwise;
} Rule;

static const char vehicles[] = N_ ("Dice and vehicles");
static const char trenches[] = N_ ("Digging in");
static const char interrupts[] = N_ ("Interrupts");
static const char snipers[] = N_ ("Snipers and stealth");

/* A rule's first row is led by its name; those that follow carry on from it. */
static const Rule rules[] = {
  { vehicles, RULE (summed_dice),
    .text =
        N_ ("For impact, armour and combat moves, add that many dice: D12×3 is 3D12, and a major hit makes it 6D12.") },
  { vehicles, RULE (major_impact),
    .text = N_ ("Each occupant’s armour die must beat the weapon’s size: doubled if the hit was major, and doubled "
                "again if the vehicle is destroyed.") },
  { vehicles, RULE (bail_out),
    .text = N_ ("The crew of a disabled or destroyed vehicle tests confidence at 2 plus the threat for its casualties. "
                "Pass or fail, it is one quality lower on foot, unless trained as infantry.") },
  { trenches, RULE (fighting_positions),
    .text = N_ ("Two shifts of cover; from above, one with a roof and none without. Charging one is 1 harder. Its "
                "defenders’ test against an assault, overrun or AFV is 1 easier, or 2 in position.") },
  { trenches, RULE (fighting_positions), .text = N_ ("That never takes the threat below 1."), RULE (floor_on_total),
    N_ ("That never takes leadership plus threat below 1.") },
  { trenches, RULE (fighting_positions),
    .text = N_ (
        "In the first round, two suppression markers lower their close-combat die one type, and three lower it two.") },
  { trenches, RULE (fighting_positions), .text = N_ ("Suppressed troops give no final defensive fire."),
    RULE (book_final_fire),
    N_ ("Suppressed troops give final defensive fire if they pass a reaction test at their markers.") },
  { trenches, RULE (ip_reaction),
    .text = N_ ("Infantry fired on while not in position react at 1 to carry on. Otherwise they react at 2: a pass "
                "rolls to go in position before the fire, a failure after it. Either ends a move.") },
  { interrupts, RULE (snap_fire),
    .text = N_ ("A unit that is neither activated nor suppressed reacts at 2 to fire once on an enemy moving in sight, "
                "at any point of the move. That spends its activation; failing costs nothing.") },
  { interrupts, RULE (snap_fire), .text = N_ ("The target may finish its move."), RULE (suppression_halts),
    N_ ("The target may finish its move unless it is suppressed.") },
  { interrupts, RULE (overwatch),
    .text = N_ ("One action for an element that has not fired; only reorganising, communicating or a transfer may "
                "follow. When an enemy acts in sight, react at 0 to fire first, or else fire afterwards. It ends when "
                "the element fires, is suppressed or next activates.") },
  { interrupts, RULE (involuntary_trigger), RULE (overwatch),
    N_ ("Green and Untrained watchers react at 0 whenever an enemy activates in sight. Failure fires at once, whatever "
        "the range.") },
  { interrupts, RULE (sustained_fire), RULE (overwatch),
    N_ ("An automatic weapon watching alone may fire again, one die type lower each time, down to a D4. From its "
        "second shot a 2 jams it (one action to clear) and a 1 breaks it.") },
  { snipers, RULE (sniper_identification),
    .text = N_ ("To pick a figure, sensors or quality must beat the range die. The shot hits that figure if both its "
                "dice win; any other winner hits one at random.") },
  { snipers, RULE (spotters),
    .text = N_ ("A pair spots, with the spotter’s dice, and fires in one action. Alone, a sniper’s firepower is one "
                "type lower and spotting is an action of its own.") },
  { snipers, RULE (sniper_mobility), .text = N_ ("An independent team in unpowered armour moves 8″, or D8×2.") },
  { snipers, RULE (stealth),
    .text = N_ ("A combat move one die type lower. Fast is doubled, and one shift harder to spot; slow is not doubled, "
                "and two shifts harder. Troops who move 4″ can do neither.") },
  { snipers, RULE (hidden_movement),
    .text =
        N_ ("Move slowly, then roll quality, shifted up for cover, against the best observer: a D12 in its first band, "
            "down to a D4 in its fifth. Roll higher, and place two dummies within 6″; otherwise he is seen.") },
};

static bool
is_on (const AcSgOptions *options, gsize option)
{
  return option == ALWAYS || G_STRUCT_MEMBER (bool, options, option);
}

static const char *
rule_name (gsize option)
{
  AC_EACH_FIELD (field, &ac_sg_set_options.args)
    if (field->offset == option)
      return _ (field->label);
  g_return_val_if_reached ("");
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_sg_reference_sheet, g_strdup ("house-rules"), g_strdup (_ ("House Rules in Play")),
                 AC_NO_ID);
}

static void
add_rule (GPtrArray *blocks, const AcSgOptions *options, const Rule *rule)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const Rule *part = rule; part < rules + G_N_ELEMENTS (rules) && part->option == rule->option; part++)
    ac_list_add (text, " ", "%s",
                 part->reading && is_on (options, part->reading) ? _ (part->otherwise) : _ (part->text));

  g_autofree char *lead = ac_as_sentence (rule_name (rule->option));
  ac_blocks_add_paragraph (blocks, lead, "%s", text->str);
}

/* The first row of each. */
static GPtrArray *
rules_in_play (const AcSgOptions *options)
{
  GPtrArray *found = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (is_on (options, rules[i].option) && is_on (options, rules[i].needs)
        && (i == 0 || rules[i - 1].option != rules[i].option))
      g_ptr_array_add (found, (gpointer) &rules[i]);
  return found;
}

char *
ac_sg_rules_in_play (const AcWorld *world)
{
  g_autoptr (GPtrArray) found = rules_in_play (ac_sg_options (world));
  GString *text = g_string_new (found->len ? NULL : _ ("None"));

  for (guint i = 0; i < found->len; i++)
    ac_list_add (text, " · ", "%s", rule_name (((const Rule *) found->pdata[i])->option));
  return g_string_free (text, FALSE);
}

static void
add_range_bands (GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("The target’s range die, out to so many inches"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Firer"), 1.6, false);
  for (int band = 1; ac_sg_range_die (band, 0); band++)
    {
      g_autofree char *die = ac_sg_dice_text ((AcSgMultiple){ ac_sg_range_die (band, 0), 1 }, false);

      ac_block_add_column (table, die, 1, true);
    }
  for (AcSgQuality quality = AC_SG_UNTRAINED; quality <= AC_SG_ELITE; quality++)
    {
      ac_block_add_item (table, NULL, _ ("%s, D%d"), _ (ac_sg_quality_choices[quality].label),
                         ac_sg_quality_die (quality));
      for (int band = 1; ac_sg_range_die (band, 0); band++)
        ac_block_add_item (table, NULL, "%d", band * ac_sg_band_metres (quality, false) / AC_SG_METRES_AN_INCH);
    }
  ac_blocks_add_paragraph (blocks, NULL, "%s",
                           _ ("A sniper’s bands are twice as long. Go up one type for soft cover, two for hard, and "
                              "one more if in position. Past a D12 there is no shot."));
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcSgOptions *options = ac_sg_options (view->world);
  g_autoptr (GPtrArray) found = rules_in_play (options);
  const char *group = NULL;

  ac_sg_date_sheet (view, document);
  ac_take_text (&document->subtitle, g_strdup_printf (_ ("%s · after Thomas Barclay’s house rules for Stargrunt II"),
                                                      ac_campaign (view->world)->name));
  ac_blocks_add_paragraph (
      document->blocks, _ ("Tests."), "%s",
      _ ("The quality die must beat leadership plus the threat level given here. A failed reaction only stops the "
         "action. A failed confidence test costs a level, or two on half the number or less."));
  for (guint i = 0; i < found->len; i++)
    {
      const Rule *rule = found->pdata[i];

      if (rule->group != group)
        ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ (rule->group));
      group = rule->group;
      add_rule (document->blocks, options, rule);
    }
  if (found->len == 0)
    ac_blocks_add_paragraph (document->blocks, NULL, "%s",
                             _ ("No house rule is switched on: this battle goes by the rulebook."));
  add_range_bands (document->blocks);
}

const AcSheetType ac_sg_reference_sheet = { "reference", list_sheets, build };
