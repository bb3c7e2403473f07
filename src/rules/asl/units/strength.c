#include "rules/asl/units/strength.h"

#include "base/list-text.h"
#include "rules/asl/army.h"
#include "rules/asl/operation.h"

#define CHART ((AcVec){ 523, 190 })

GPtrArray *
ac_returns_of (const AcWorld *world, AcId unit)
{
  GPtrArray *returns = ac_world_list (world, &ac_return_kind);

  for (guint i = returns->len; i > 0; i--)
    if (((const AcReturn *) returns->pdata[i - 1])->unit != unit)
      g_ptr_array_remove_index (returns, i - 1);
  return returns;
}

static void
clear_line (gpointer line)
{
  ac_record_clear (&ac_piece_record, &((AcMusterLine *) line)->piece);
}

/* A named leader fills a slot of his grade, like any other. */
static AcMusterLine *
line_for (GArray *roll, const AcPiece *piece)
{
  AC_EACH_MUTABLE (AcMusterLine, line, roll)
    if (g_str_equal (line->piece.name, piece->name) && line->piece.type == piece->type
        && line->piece.origin == piece->origin && line->piece.character == piece->character)
      {
        if (!g_str_equal (line->piece.label, piece->label))
          ac_set_text (&line->piece.label, "");
        return line;
      }

  AcMusterLine *line = ac_array_grow (roll);
  ac_record_init (&ac_piece_record, &line->piece);
  ac_record_copy (&ac_piece_record, &line->piece, piece);
  line->piece.count = 0;
  return line;
}

GArray *
ac_muster_roll (const AcWorld *world, AcId unit)
{
  GArray *roll = ac_array_new (sizeof (AcMusterLine), clear_line);
  ac_autoboxed AcTroops *troops = ac_boxed_new (&ac_troops_record);

  ac_element_muster (world, ac_element (world, unit), troops);
  AC_EACH (AcPiece, piece, ac_upkeep (world, unit)->establishment)
    line_for (roll, piece)->establishment += piece->count;
  AC_EACH (AcPiece, piece, troops->force)
    line_for (roll, piece)->piece.count += piece->count;
  ac_force_sort (roll); /* Each line starts with its piece. */
  return roll;
}

char *
ac_muster_line_text (const AcPiece *piece)
{
  if (piece->origin == AC_OWN_PIECE)
    return g_strdup (ac_piece_label (piece));
  return g_strdup_printf ("%s · %s", ac_piece_label (piece), _ (ac_origin_choices[piece->origin].label));
}

const char *
ac_return_title (const AcReturn *filed)
{
  return ac_has_text (filed->title) ? filed->title : _ (ac_return_reason_choices[filed->reason].label);
}

static void
add_change (GString *text, int change, char *words)
{
  if (change != 0)
    ac_list_add (text, ", ", "%s%s", change < 0 ? "−" : "+", words);
  g_free (words);
}

char *
ac_return_change_text (const AcReturn *filed)
{
  AcHeadcount change = filed->change;
  int halves = ABS (change.half_squads);
  int leaders = ABS (change.leaders);
  int equipment = ABS (change.equipment);
  g_autofree char *squads = g_strdup_printf ("%.0d%s", halves / 2, halves % 2 ? "½" : "");
  GString *text = g_string_new (NULL);

  add_change (text, change.half_squads, g_strdup_printf (ngettext ("%s squad", "%s squads", (halves + 1) / 2), squads));
  add_change (text, change.leaders, g_strdup_printf (ngettext ("%d leader", "%d leaders", leaders), leaders));
  add_change (text, change.equipment,
              g_strdup_printf (ngettext ("%d weapon or vehicle", "%d weapons or vehicles", equipment), equipment));
  if (text->len == 0)
    g_string_append (text, _ ("No change in numbers"));
  return g_string_free (text, FALSE);
}

char *
ac_supply_summary (const AcWorld *world, AcId unit)
{
  const AcUpkeep *upkeep = ac_upkeep (world, unit);
  int days = ac_operation (world)->supply_days - upkeep->days_unsupplied;
  g_autofree char *left = days > 0
                              ? g_strdup_printf (ngettext ("Supplies for %d day", "Supplies for %d days", days), days)
                              : g_strdup (_ ("Ammo Shortage"));

  return upkeep->cut_off ? g_strdup_printf (_ ("%s, and cut off"), left) : g_steal_pointer (&left);
}

static void
add_muster_roll (const AcWorld *world, AcId unit, GPtrArray *blocks)
{
  g_autoptr (GArray) roll = ac_muster_roll (world, unit);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Establishment and present strength"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Counter"), 1, false);
  ac_block_add_column (table, _ ("What it is"), 2, false);
  ac_block_add_column (table, _ ("Establishment"), 1, true);
  ac_block_add_column (table, _ ("Present"), 1, true);
  ac_block_add_column (table, _ ("Short"), 1, true);
  AC_EACH (AcMusterLine, line, roll)
    {
      g_autofree char *text = ac_muster_line_text (&line->piece);

      ac_block_add_item (table, line->piece.name, "%s", "");
      ac_block_add_item (table, NULL, "%s", text);
      ac_block_add_item (table, NULL, "%.0d", line->establishment);
      ac_block_add_item (table, NULL, "%d", line->piece.count);
      ac_block_add_item (table, NULL, "%.0d", MAX (0, line->establishment - line->piece.count));
    }
}

static void
add_returns (const AcWorld *world, AcId unit, GPtrArray *blocks)
{
  g_autoptr (GPtrArray) returns = ac_returns_of (world, unit);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Returns"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Day"), 0.5, true);
  ac_block_add_column (table, _ ("Occasion"), 2.2, false);
  ac_block_add_column (table, _ ("Change"), 3.3, false);
  ac_block_add_column (table, _ ("BPV"), 0.6, true);
  for (guint i = 0; i < returns->len; i++)
    {
      const AcReturn *filed = returns->pdata[i];
      g_autofree char *change = ac_return_change_text (filed);
      bool battle = filed->reason == AC_RETURN_BATTLE;

      ac_block_add_item (table, NULL, "%d", filed->turn);
      ac_block_add_item (table, battle ? ac_return_title (filed) : NULL, "%s", battle ? "" : ac_return_title (filed));
      ac_block_add_item (table, NULL, "%s", change);
      ac_block_add_item (table, NULL, "%d", filed->bpv);
    }
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcWorld *world = view->world;
  const AcCampaign *campaign = ac_campaign (world);
  const AcUnit *unit = ac_unit (world, sheet->subject);
  g_autofree char *date = ac_date_text (campaign->time);
  g_autofree char *supply = ac_supply_summary (world, sheet->subject);
  AcBlock *banner = ac_blocks_add (document->blocks, AC_BLOCK_BANNER, ac_side_name (world, unit->entity.side));

  document->time = campaign->time;
  document->footer = g_strdup_printf (_ ("%s · day %d"), campaign->name, campaign->turn);
  document->subtitle = g_strdup_printf ("%s · %s · %s", document->footer, date, supply);
  banner->colour = ac_side_rgb (view, unit->entity.side);
  ac_block_add_item (banner, _ ("ELR"), "%d", ac_element (world, sheet->subject)->troops.elr);
  ac_block_add_item (banner, _ ("BPV"), _ ("%d of %d"), unit->strength, unit->full_strength);
  ac_blocks_add_figure (document->blocks, ac_strength_chart (view, sheet->subject, CHART.x, CHART.y));
  add_muster_roll (world, sheet->subject, document->blocks);
  add_returns (world, sheet->subject, document->blocks);
}

static char *
title_for (const AcWorld *world, AcId unit)
{
  return g_strdup_printf (_ ("Strength of %s"), ac_unit (world, unit)->name);
}

AcDocument *
ac_strength_document (const AcView *view, AcId unit)
{
  g_autofree char *title = title_for (view->world, unit);
  AcDocument *document = ac_stamped_document (view, title);

  build (view, &(AcSheet){ .subject = unit }, document);
  return document;
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_int64_hash, g_int64_equal);

  AC_EACH_ENTITY (AcReturn, filed, view->world, &ac_return_kind)
    if (filed->reason == AC_RETURN_BATTLE && g_hash_table_add (listed, (gpointer) &filed->unit))
      {
        g_autofree char *id = ac_id_to_text (filed->unit);

        ac_sheets_add (sheets, &ac_strength_sheet, g_strdup_printf ("strength-%s", id + 1),
                       title_for (view->world, filed->unit), filed->unit);
      }
}

const AcSheetType ac_strength_sheet = { "strength", list_sheets, build };
