#include "rules/upfront/cards/planning.h"

#include "rules/asl/units/catalogue.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

#define MOST_COPIES 20

static const AcField row_fields[] = {
  AC_TEXT (AcUfPlanningRow, name, N_ ("Card"), AC_REQUIRED),
  AC_INT (AcUfPlanningRow, price, N_ ("Points"), 1, 999, .initial = 5),
  AC_TEXT (AcUfPlanningRow, effect, N_ ("Effect")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcUfPlanningRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

static bool
check_table (const void *entity, GError **error)
{
  const GArray *rows = ((const AcTable *) entity)->rows;

  AC_EACH (AcUfPlanningRow, row, rows)
    AC_EACH (AcUfPlanningRow, other, rows)
      if (other < row && ac_same_name (other->name, row->name))
        return ac_refuse (error, _ ("The purchase list has “%s” twice."), row->name);
  return true;
}

const AcKind ac_uf_planning_table = {
  "upfront.planning-cards",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  check_table,
  .title = N_ ("Planning Hand Prices"),
  .advice = N_ ("The rules give no prices or effects, so all of these are house rules. Put in your own.")
};

const char *
ac_uf_planning_effect (const AcUfPlanningRow *row)
{
  /* Those of data/tables/upfront.planning-cards.json. */
  static const char *const supplied[] = {
    N_ ("One stack out of enemy sight gains a “?” at once."),
    N_ ("One stack has 1 more MF in this Movement Phase."),
    N_ ("Take 2 off one Rally roll, declared beforehand."),
    N_ ("One squad places its smoke without a roll."),
    N_ ("Take 1 off one IFT roll, declared beforehand."),
    N_ ("One radio contact or maintenance roll succeeds."),
    N_ ("Make one Sniper attack, as if your SAN had been rolled."),
    N_ ("A hero appears with one Good Order squad."),
    NULL,
  };

  if (!row || !row->effect)
    return "";
  return g_strv_contains (supplied, row->effect) ? _ (row->effect) : row->effect;
}

static const AcUfPlanningRow *
find_row (const AcWorld *world, const char *name)
{
  AC_EACH (AcUfPlanningRow, row, ac_table_rows (world, &ac_uf_planning_table))
    if (ac_has_text (name) && ac_same_name (row->name, name))
      return row;
  return NULL;
}

int
ac_uf_copies_planned (const AcUfHand *hand, const char *name)
{
  AC_EACH (AcUfPlanned, planned, hand->planning)
    if (ac_has_text (name) && ac_same_name (planned->name, name))
      return planned->count;
  return 0;
}

/* It gives the total, and not how many more, so that an order that is sent twice buys nothing twice. */
static const AcField reserve_fields[] = {
  AC_UF_SIDE_FIELD,
  AC_TEXT (AcUfPlay, name, N_ ("Planning card"), AC_REQUIRED),
  AC_INT (AcUfPlay, copies, N_ ("Copies to hold in all"), 1, MOST_COPIES, .initial = 1),
  { NULL },
};

static void
suggest_one_more (const AcWorld *world, void *data)
{
  AcUfPlay *args = data;

  args->copies = ac_uf_copies_planned (ac_uf_hand (world, args->side), args->name) + 1;
}

static AcUfPlanned *
line_for (AcUfHand *hand, const char *name)
{
  AC_EACH_MUTABLE (AcUfPlanned, planned, hand->planning)
    if (ac_same_name (planned->name, name))
      return planned;

  AcUfPlanned *planned = ac_records_add (&hand->planning, &ac_uf_planned_record);
  ac_set_text (&planned->name, name);
  return planned;
}

static bool
reserve (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfPlay *args = data;
  const AcUfPlanningRow *row = find_row (umpire->world, args->name);

  if (!ac_uf_check_actor (umpire, args->side, error))
    return false;
  if (!row)
    return ac_refuse (error, _ ("The price list has no planning card called “%s”."), args->name);
  if (ac_uf_battle_is_on (umpire->world))
    return ac_refuse (error, _ ("A Planning Hand is bought before its battle begins."));

  AcUfHand *hand = ac_uf_edit_hand (umpire->world, args->side);
  int held = ac_uf_copies_planned (hand, row->name);
  int price = (args->copies - held) * row->price;
  if (price <= 0)
    return ac_refuse (error, _ ("The Planning Hand has %d of those already, and none can be sold back."), held);
  if (price > hand->points)
    return ac_refuse (error, _ ("That costs %d planning points, and there are only %d."), price, hand->points);
  hand->points -= price;
  line_for (hand, row->name)->count = args->copies;
  ac_tell (umpire, args->side, N_ ("Planning Hand: %d × %s. Points left: %d"), args->copies, row->name, hand->points);
  ac_log (umpire, N_ ("Planning Hand of %s: %d × %s"), ac_side_name (umpire->world, args->side), args->copies,
          row->name);
  return true;
}

const AcCommand ac_uf_reserve = { "upfront.reserve", N_ ("Buy a Planning Card"), AC_RECORD (AcUfPlay, reserve_fields),
                                  reserve,           suggest_one_more,           AC_UF_BY_POST };

void
ac_uf_add_planning (const AcWorld *world, AcId side, GPtrArray *blocks)
{
  const AcUfHand *hand = ac_uf_hand (world, side);

  ac_blocks_add_paragraph (blocks, _ ("Planning points:"), "%d", hand->points);
  if (ac_length (hand->planning) == 0)
    {
      ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("No cards have been bought for the next battle."));
      return;
    }

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Card"), 2, false);
  ac_block_add_column (table, _ ("Effect"), 6, false);
  ac_block_add_column (table, _ ("Tick as played"), 2, false);
  AC_EACH (AcUfPlanned, planned, hand->planning)
    {
      const AcUfPlanningRow *row = find_row (world, planned->name);

      ac_block_add_item (table, NULL, "%d × %s", planned->count, planned->name);
      ac_block_add_item (table, NULL, "%s", ac_uf_planning_effect (row));
      ac_block_add_blank (table, planned->count);
    }
}

static void
list_charts (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (!view->audience || view->audience == side->entity.id)
      ac_sheets_add (sheets, &ac_uf_planning_sheet, g_strdup_printf ("planning-%d", ac_id_serial (side->entity.id)),
                     g_strdup_printf (_ ("Planning Hand: %s"), side->name), side->entity.id);
}

static void
build_chart (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);

  document->time = campaign->time;
  document->subtitle = g_strdup (_ ("For the next battle"));
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Cards held"));
  ac_uf_add_planning (view->world, sheet->subject, document->blocks);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Prices"));

  AcBlock *table = ac_blocks_add (document->blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Card"), 2, false);
  ac_block_add_column (table, _ ("Effect"), 6, false);
  ac_block_add_column (table, _ ("Points"), 2, true);
  AC_EACH (AcUfPlanningRow, row, ac_table_rows (view->world, &ac_uf_planning_table))
    {
      ac_block_add_item (table, NULL, "%s", row->name);
      ac_block_add_item (table, NULL, "%s", ac_uf_planning_effect (row));
      ac_block_add_item (table, NULL, "%d", row->price);
    }
}

const AcSheetType ac_uf_planning_sheet = { "planning", list_charts, build_chart };
