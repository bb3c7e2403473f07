/* A battle's setup sheet and result form. It prints whichever parts the view holds. */
#include "rules/asl/force-sheet.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/shown.h"

#define MAP_MARGIN_HEXES 5

typedef struct
{
  AcUfPart *part;
  GPtrArray *groups; /* AcUfFielded */
} Share;

static void
clear_share (gpointer data)
{
  Share *share = data;

  ac_entity_unref (&share->part->entity);
  g_ptr_array_unref (share->groups);
}

/* The attacker's comes first. */
static GArray *
shares_of (const AcWorld *world, const AcUfBattle *battle)
{
  GArray *shares = ac_array_new (sizeof (Share), clear_share);

  AC_EACH_ENTITY (AcUfPart, part, world, &ac_uf_part_kind)
    if (part->battle == battle->entity.id)
      g_array_insert_vals (shares, part->entity.side == battle->attacker ? 0 : shares->len,
                           &(Share){ (AcUfPart *) ac_uf_part_briefed (world, part), ac_uf_part_groups (world, part) },
                           1);
  return shares;
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcUfBattle, battle, view->world, &ac_uf_battle_kind)
    {
      AcSheet *sheet = ac_sheets_add (sheets, &ac_uf_battle_sheet, ac_uf_battle_sheet_name (battle),
                                      ac_message_render (battle->title), battle->entity.id);

      sheet->when = g_strdup_printf (_ ("battle %d"), battle->number);
      sheet->battle_turn = battle->step;
    }
}

static AcRect
area_around (const AcUfBoard *board, const AcScene *scene)
{
  double margin = MAP_MARGIN_HEXES * ac_lattice_fit (&board->lattice).size;
  AcVec least = board->extent;
  AcVec most = { 0 };

  AC_EACH (AcCounter, counter, scene->counters)
    {
      least = (AcVec){ MIN (least.x, MAX (counter->at.x - margin, 0)), MIN (least.y, MAX (counter->at.y - margin, 0)) };
      most = (AcVec){ MAX (most.x, MIN (counter->at.x + margin, board->extent.x)),
                      MAX (most.y, MIN (counter->at.y + margin, board->extent.y)) };
    }
  return most.x > least.x && most.y > least.y ? (AcRect){ least.x, least.y, most.x - least.x, most.y - least.y }
                                              : (AcRect){ 0, 0, board->extent.x, board->extent.y };
}

/* Works, fire and sightings are as they stand now, so they are drawn only while the battle is on. */
static void
draw_positions (const AcView *view, const AcUfBattle *battle, const GArray *shares, AcBlock *map)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (view->world);
  bool is_on = battle->stage != AC_UF_FOUGHT;

  map->scene = ac_scene_of_ground (view, battle->entity.map);
  map->share = 0.58;
  ac_uf_show_hexes (board, map->scene);
  if (is_on)
    ac_uf_show_works_and_fire (view, board, map->scene, false);
  AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
    if (is_on && view->audience != AC_REFEREE && report->entity.map == battle->entity.map)
      ac_scene_add_counter (map->scene, report->at, ac_emblem (view, report->enemy, report->symbol, AC_SIZE_NONE), "")
          ->emblem.reported = true;
  AC_EACH (Share, share, shares)
    for (guint i = 0; i < share->groups->len; i++)
      {
        const AcUfFielded *group = share->groups->pdata[i];

        if (ac_point_is_set (group->at))
          ac_scene_add_counter (map->scene, group->at, ac_emblem (view, group->entity.side, group->symbol, group->size),
                                group->name);
      }
  map->area = area_around (board, map->scene);
}

static void
add_briefing (const AcView *view, const AcUfBattle *battle, const GArray *shares, GPtrArray *blocks)
{
  AcBlock *map = ac_blocks_add (blocks, AC_BLOCK_MAP, NULL);

  draw_positions (view, battle, shares, map);
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Situation"));
  if (battle->meeting)
    ac_blocks_add_paragraph (map->beside, NULL, _ ("Attacks by both sides go in together at %s."),
                             ac_clock (battle->time).text);
  else
    ac_blocks_add_paragraph (map->beside, NULL, _ ("An attack by %s goes in at %s."),
                             ac_side_name (view->world, battle->attacker), ac_clock (battle->time).text);
  ac_blocks_add_paragraph (map->beside, NULL, "%s",
                           _ ("Set up each group in and around its hex. A group that holds may defend itself, but may "
                              "not attack."));
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("Victory conditions"));
  ac_blocks_add_paragraph (map->beside, NULL, "%s",
                           ac_has_text (battle->victory) ? battle->victory : _ ("As in the campaign game."));
  ac_blocks_add (map->beside, AC_BLOCK_HEADING, _ ("The clock"));
  ac_blocks_add_paragraph (map->beside, NULL,
                           _ ("Ten turns take 20 minutes: turn 10 is at %s, and turn 20 at %s. Radio, Smoke and Breeze "
                              "cards may still be played."),
                           ac_clock (battle->time + AC_UF_STEP_MINUTES).text,
                           ac_clock (battle->time + 2 * AC_UF_STEP_MINUTES).text);
}

static void
add_turn_record (const AcView *view, const AcUfBattle *battle, GPtrArray *blocks)
{
  AcId defender = ac_uf_enemy (view->world, battle->attacker);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Turn record"));

  AcBlock *track = ac_blocks_add (blocks, AC_BLOCK_TRACK, NULL);
  track->count = battle->turns;
  if (defender)
    ac_block_add_item (track, _ ("Sets up first:"), "%s", ac_side_name (view->world, defender));
  ac_block_add_item (track, _ ("Moves first:"), "%s", ac_side_name (view->world, battle->attacker));
}

static void
add_force (const AcView *view, const Share *share, GPtrArray *blocks)
{
  AcId side = share->part->entity.side;
  AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, ac_side_name (view->world, side));
  gint64 bpv = 0;

  for (guint i = 0; i < share->groups->len; i++)
    {
      const AcUfFielded *group = share->groups->pdata[i];
      g_autofree char *lead = ac_as_sentence (group->name);
      g_autofree char *duty = ac_uf_duty_text (view->world, group);

      ac_blocks_add_paragraph (blocks, lead, _ ("%s ELR %d."), duty, group->elr);
      if (group->force->len > 0)
        ac_blocks_add_force (blocks, view->world, side, group->force);
      bpv += ac_force_totals (group->force).bpv;
    }
  banner->colour = ac_side_rgb (view, side);
  ac_block_add_item (banner, _ ("SAN"), "%d", share->part->san);
  ac_block_add_item (banner, _ ("BPV"), "%d", (int) MIN (bpv, G_MAXINT));
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Support, works and cards"));

  AcBlock *notes = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
  AC_EACH (AcUfNote, note, share->part->notes)
    {
      g_autofree char *lead = ac_message_render (note->lead);
      g_autofree char *text = ac_message_render (note->text);

      ac_block_add_item (notes, lead, "%s", text);
    }
}

static void
add_losses (const Share *share, GPtrArray *blocks)
{
  for (guint i = 0; i < share->groups->len; i++)
    {
      const AcUfFielded *group = share->groups->pdata[i];
      g_autoptr (GArray) lines = ac_force_result_lines (group->force);
      g_autofree char *lead = ac_as_sentence (group->name);

      ac_blocks_add_paragraph (blocks, lead, "%s", _ ("Ends in hex __________"));
      if (lines->len > 0)
        ac_loss_table_add_lines (ac_blocks_add_loss_table (blocks, AC_UF_N_LOSSES), lines, AC_UF_N_LOSSES);
    }
}

static void
add_result_form (const AcView *view, const Share *share, GPtrArray *blocks)
{
  static const char *const fields[] = { "turns", "winner", "razed" };
  AcId side = share->part->entity.side;
  g_autofree char *heading = g_strdup_printf (_ ("Result for %s"), ac_side_name (view->world, side));

  ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
  ac_blocks_add (blocks, AC_BLOCK_BANNER, heading)->colour = ac_side_rgb (view, side);
  ac_blocks_add_paragraph (blocks, _ ("To hand back to the referee."), "%s",
                           _ ("Count each counter once. A squad that is down to a half-squad is halved."));

  AcBlock *blanks = ac_blocks_add (blocks, AC_BLOCK_BLANKS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    ac_block_add_item (blanks, _ (ac_record_field (&ac_uf_result.args, fields[i])->label), "%s", "");
  add_losses (share, blocks);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcUfBattle *battle = ac_world_get (view->world, &ac_uf_battle_kind, sheet->subject);
  const char *campaign = ac_campaign (view->world)->name;
  g_autoptr (GArray) shares = shares_of (view->world, battle);
  g_autofree char *date = ac_date_text (battle->time);

  document->time = battle->time;
  document->subtitle =
      g_strdup_printf (_ ("%s · battle %d · %s, %s"), campaign, battle->number, date, ac_clock (battle->time).text);
  document->footer = g_strdup (campaign);
  add_briefing (view, battle, shares, document->blocks);
  add_turn_record (view, battle, document->blocks);
  AC_EACH (Share, share, shares)
    add_force (view, share, document->blocks);
  AC_EACH (Share, share, shares)
    add_result_form (view, share, document->blocks);
}

const AcSheetType ac_uf_battle_sheet = { "scenario", list_sheets, build };
