/* The roster, each regiment's history, and the forces in a player's report. */
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/display.h"

static void
add_die (AcBlock *table, int present, int base)
{
  g_autofree char *die = g_strdup_printf (_ ("D%d"), present);
  g_autofree char *was = present == base ? g_strdup ("") : g_strdup_printf (_ ("base D%d"), base);

  ac_block_add_item (table, die, "%s", was);
}

static void
add_regiment (AcBlock *table, const AcPqRegiment *regiment)
{
  AcPqDice dice = ac_pq_present_dice (regiment, (AcPqSteps){ 0 }, NULL);
  g_autofree char *type = ac_message_render_take (ac_pq_regiment_type (regiment));
  g_autofree char *reasons = ac_pq_reasons_text (regiment, ". ");
  g_autofree char *absences = ac_pq_absences_text (regiment);

  ac_block_add_item (table, regiment->name, "%s", type);
  ac_block_add_item (table, NULL, _ ("%d of %d"), regiment->stands, regiment->establishment);
  add_die (table, dice.fire, regiment->base.fire);
  add_die (table, dice.melee, regiment->base.melee);
  add_die (table, dice.morale, regiment->base.morale);
  ac_block_add_item (table, NULL, "%s%s%s", reasons, *reasons && *absences ? ". " : "", absences);
}

static AcBlock *
add_table (GPtrArray *blocks)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  ac_block_add_column (table, _ ("Unit"), 3.2, false);
  ac_block_add_column (table, _ ("Stands"), 1.1, true);
  ac_block_add_column (table, _ ("Fire"), 1.1, true);
  ac_block_add_column (table, _ ("Melee"), 1.1, true);
  ac_block_add_column (table, _ ("Morale"), 1.1, true);
  ac_block_add_column (table, _ ("Steps and absences"), 4.6, false);
  return table;
}

static void
add_banner (GPtrArray *blocks, const AcWorld *world, AcId side, const char *name, const char *text)
{
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, name);

  banner->colour = ac_colour_rgb (((const AcSide *) ac_world_get (world, &ac_side_kind, side))->colour);
  ac_block_add_item (banner, NULL, "%s", text);
}

static void
add_groups (const AcWorld *world, AcId side, GPtrArray *blocks)
{
  g_autofree char *pool = ac_pq_pool_message (world, side);

  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    {
      if (group->entity.side != side || group->formation || group->full_strength == 0)
        continue;

      AcPqMuster muster = ac_pq_muster (world, group->entity.id);
      g_autofree char *summary = ac_message_render_take (ac_pq_muster_message (&muster));
      add_banner (blocks, world, side, group->name, summary);

      AcBlock *table = add_table (blocks);
      AC_PQ_EACH_REGIMENT (regiment, world, group->entity.id)
        add_regiment (table, regiment);
    }
  if (pool)
    {
      g_autofree char *text = ac_message_render (pool);

      ac_blocks_add_paragraph (blocks, _ ("Replacement pool"), "%s", text);
    }
}

static void
add_returns (const AcWorld *world, AcId side, GPtrArray *blocks)
{
  AcPqHeadcount count = ac_pq_headcount (world, side);
  g_autofree char *disbanded = NULL;
  int dead = 0;
  int strayed = 0;

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side)
      {
        dead += regiment->dead;
        strayed += regiment->strayed;
        if (regiment->disbanded)
          ac_pq_list_add (&disbanded, regiment->name);
      }
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Return of stands"));

  AcBlock *fields = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  ac_block_add_item (fields, _ ("Present"), "%d", count.present);
  ac_block_add_item (fields, _ ("Wounded"), "%d", count.wounded);
  ac_block_add_item (fields, _ ("In the pool"), "%d", count.pooled);
  ac_block_add_item (fields, _ ("Prisoners"), "%d", count.prisoners);
  ac_block_add_item (fields, _ ("Dead"), "%d", dead);
  ac_block_add_item (fields, _ ("Lost to attrition"), "%d", strayed);
  if (disbanded)
    {
      g_autofree char *names = ac_message_render (disbanded);

      ac_blocks_add_paragraph (blocks, _ ("Disbanded"), "%s", names);
    }
}

static bool
has_regiments (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_regiment_kind, offsetof (AcEntity, side), side) != NULL;
}

void
ac_pq_brief_forces (const AcView *view, GPtrArray *blocks)
{
  if (!has_regiments (view->world, view->audience))
    return;
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Your units"));
  add_groups (view->world, view->audience, blocks);
}

static void
list_roster (const AcView *view, GArray *sheets)
{
  if (ac_world_only (view->world, &ac_pq_regiment_kind))
    ac_sheets_add (sheets, &ac_pq_roster_sheet, g_strdup ("roster"), g_strdup (_ ("Roster")), AC_NO_ID);
}

static void
build_roster (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  ac_take_text (&document->subtitle, ac_date_text (ac_campaign (view->world)->time));
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    {
      if (!has_regiments (view->world, side->entity.id))
        continue;
      if (document->blocks->len > 0)
        ac_blocks_add (document->blocks, AC_BLOCK_BREAK, NULL);
      ac_blocks_add (document->blocks, AC_BLOCK_HEADING, side->name);
      add_groups (view->world, side->entity.id, document->blocks);
      add_returns (view->world, side->entity.id, document->blocks);
    }
}

char *
ac_pq_history_sheet_name (AcId regiment)
{
  g_autofree char *id = ac_id_to_text (regiment);

  return g_strdup_printf ("history-%s", g_strdelimit (id + 1, ".", '-'));
}

static void
list_histories (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcPqRegiment, regiment, view->world, &ac_pq_regiment_kind)
    ac_sheets_add (sheets, &ac_pq_history_sheet, ac_pq_history_sheet_name (regiment->entity.id),
                   g_strdup_printf (_ ("History of %s"), regiment->name), regiment->entity.id);
}

static void
build_history (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcPqRegiment *regiment = ac_pq_regiment (view->world, sheet->subject);
  AcId side = regiment->entity.side;
  g_autofree char *today = ac_date_text (ac_campaign (view->world)->time);
  int last_date = G_MININT;

  ac_take_text (&document->subtitle, g_strdup_printf (_ ("Up to %s"), today));
  add_banner (document->blocks, view->world, side, ac_side_name (view->world, side),
              regiment->disbanded ? _ ("Disbanded") : ac_unit (view->world, regiment->group)->name);
  add_regiment (add_table (document->blocks), regiment);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("Record of service"));

  AcBlock *table = ac_blocks_add (document->blocks, AC_BLOCK_TABLE, NULL);
  table->ruling = AC_RULED_BY_GROUP;
  ac_block_add_column (table, NULL, 1, false);
  ac_block_add_column (table, NULL, 4, false);
  AC_EACH (AcPqEvent, event, regiment->history)
    {
      g_autofree char *date = event->date == last_date ? NULL : ac_date_text (event->date);
      g_autofree char *text = ac_message_render (event->text);

      ac_block_add_item (table, date, "%s", "");
      ac_block_add_item (table, NULL, "%s", text);
      last_date = event->date;
    }
}

const AcSheetType ac_pq_roster_sheet = { "roster", list_roster, build_roster };
const AcSheetType ac_pq_history_sheet = { "history", list_histories, build_history };
