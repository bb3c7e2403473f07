#include "rules/piquet/turn/faces.h"

#define MIDDLE (AC_FACE_WIDTH / 2.0)
#define CARDS_A_ROW 4

static const struct
{
  const char *effect;
  const char *credit;
} cards[AC_PQ_N_CARDS] = {
  [AC_PQ_CARD_INFANTRY_MOVE] = { N_ ("Groups that go at the pace of their foot may march."), "Kellogg" },
  [AC_PQ_CARD_CAVALRY_MOVE] = { N_ ("Groups that go at the pace of their horse may march."), "Kellogg" },
  [AC_PQ_CARD_ARTILLERY_MOVE] = { N_ ("Groups that go at the pace of their guns may march."), "Kellogg" },
  [AC_PQ_CARD_DIFFICULT_TERRAIN] = { N_ ("Groups halted at a river may ford it and march on."), "Kellogg" },
  [AC_PQ_CARD_HEROIC_MOMENT] = { N_ ("One group goes twice as far on the next card.") },
  [AC_PQ_CARD_DRESS_LINE] = { N_ ("The army mills about. Nothing happens.") },
  [AC_PQ_CARD_SAPPER_TASK] = { N_ ("Sappers at a river bank may lay a pontoon bridge."), "Kellogg" },
  [AC_PQ_CARD_NAVAL_PHASE] = { N_ ("The umpire rules on what the ships do.") },
  [AC_PQ_CARD_BRILLIANT_LEADER] = { N_ ("Wild: play it as any other card.") },
  [AC_PQ_CARD_DEPLOYMENT] = { N_ ("Groups may split, or merge where they stand together.") },
  [AC_PQ_CARD_OFFICER_CHECK] = { N_ ("Groups that question their orders obey them again."), "Kellogg" },
  [AC_PQ_CARD_COMMAND_INDECISION] = { N_ ("The side loses all the impetus that it has left.") },
  [AC_PQ_CARD_STRATAGEM] = { N_ ("The umpire rules on the side’s ruse.") },
  [AC_PQ_CARD_WEATHER_CHANGE] = { N_ ("Roll a D10 for new weather over the whole map."), "Kellogg" },
  [AC_PQ_CARD_INTELLIGENCE_REPORT] = { N_ ("Word comes in of one enemy group."), "Kellogg" },
  [AC_PQ_CARD_STAFF_ERROR] = { N_ ("One group strays, halts, dawdles or queries its orders."), "Kellogg" },
  [AC_PQ_CARD_ATTRITION] = { N_ ("Stands that forage and stores cannot feed are lost."), "Stokes" },
  [AC_PQ_CARD_RECRUIT] = { N_ ("Political points may be spent on new stands."), "Stokes" },
  [AC_PQ_CARD_REVEAL_LOCATION] = { N_ ("Everyone learns where this side’s groups are."), "Stokes" },
  [AC_PQ_CARD_POLITICAL_ACTION] = { N_ ("Take political points from a rival."), "Stokes" },
  [AC_PQ_CARD_MESSAGE] = { N_ ("The messages that are waiting go through."), "Stokes" },
  [AC_PQ_CARD_CAVALRY_SCOUTING] = { N_ ("Groups with cavalry may scout a day’s ride around."), "Anderson" },
  [AC_PQ_CARD_SUPPLY] = { N_ ("A convoy arrives, if its road is open."), "Palmer" },
};

const char *
ac_pq_card_effect (AcPqCard card)
{
  return _ (cards[card].effect);
}

/* The band holds two lines, so a long title's are made longer, and are squeezed to fit. */
static int
title_letters (const char *title)
{
  return MAX (17, (int) g_utf8_strlen (title, -1) * 3 / 4);
}

AcDrawing *
ac_pq_card_face (AcPqCard card, AcRgb colour, const char *owner)
{
  AcDrawing *drawing = ac_blank_face ();
  const char *title = _ (ac_pq_card_choices[card].label);
  AcHand small = { 7, { AC_RGB_INK, 0.65 }, .room = 62 };

  ac_draw_face_frame (drawing, (AcPen){ .line = AC_SOLID (colour), .width = 1.2 }, 6, 4);
  ac_draw_box (drawing, (AcPen){ AC_SOLID (colour) }, (AcRect){ 9, 9, AC_FACE_WIDTH - 18, 37 });
  ac_draw_face_text (drawing, (AcHand){ 13, AC_SOLID (0xffffff), .serif = true, .bold = true }, 27.5,
                     title_letters (title), title);
  ac_draw_oval (drawing, (AcPen){ { colour, 0.12 }, { colour, 0.4 }, 0.8 }, (AcVec){ MIDDLE, 98 }, (AcVec){ 47, 47 });
  ac_pq_draw_emblem (drawing, card, ac_rgb_mix (colour, AC_RGB_CARD, 0.2), (AcVec){ MIDDLE - 35, 63 }, 70);
  ac_draw_face_text (drawing, (AcHand){ 10.5, AC_SOLID (AC_RGB_INK), .serif = true }, 169, 24,
                     ac_pq_card_effect (card));
  if (owner)
    ac_draw_text (drawing, small, (AcVec){ 12, 199 }, "%s", owner);
  small.anchor = 1;
  small.italic = true;
  ac_draw_text (drawing, small, (AcVec){ AC_FACE_WIDTH - 12, 199 }, "%s",
                cards[card].credit ? cards[card].credit : _ ("House rule"));
  return drawing;
}

AcDrawing *
ac_pq_card_back (AcRgb colour)
{
  AcDrawing *drawing = ac_blank_face ();
  AcPen lozenge = { .line = { AC_RGB_CARD, 0.35 }, .width = 0.8, .closed = true };

  ac_draw_face_frame (drawing, (AcPen){ AC_SOLID (colour) }, 6, 4);
  for (int row = 0; row < 7; row++)
    for (int column = 0; column < 7; column++)
      {
        double x = 21 + 18 * column, y = 27 + 26 * row;

        ac_draw_path (drawing, lozenge, (AcVec[]){ { x, y - 13 }, { x + 9, y }, { x, y + 13 }, { x - 9, y } }, 4);
      }
  ac_draw_oval (drawing, (AcPen){ AC_SOLID (AC_RGB_CARD) }, (AcVec){ MIDDLE, 105 }, (AcVec){ 32, 32 });
  ac_pq_draw_emblem (drawing, AC_PQ_CARD_INFANTRY_MOVE, colour, (AcVec){ MIDDLE - 21, 84 }, 42);
  return drawing;
}

static void
list_decks (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcPqDeck, deck, view->world, &ac_pq_deck_kind)
    ac_sheets_add (sheets, &ac_pq_deck_sheet, g_strdup_printf ("deck-%d", ac_id_serial (deck->entity.side)),
                   g_strdup_printf (_ ("Sequence deck: %s"), ac_side_name (view->world, deck->entity.side)),
                   deck->entity.side);
}

static void
build_deck (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  AcPqCounts counts = ac_pq_counts_in_play (view->world, &ac_pq_deck (view->world, sheet->subject)->cards);
  int total = ac_pq_counts_total (&counts);
  AcBlock *block = NULL;

  document->time = campaign->time;
  document->subtitle = g_strdup_printf (ngettext ("%d card, to cut out", "%d cards, to cut out", total), total);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    for (int copy = 0; copy < counts.of[card]; copy++)
      {
        AcDrawing *face =
            ac_pq_card_face (card, ac_side_rgb (view, sheet->subject), ac_side_name (view->world, sheet->subject));

        if (block)
          g_ptr_array_add (block->drawings, face);
        else
          block = ac_blocks_add_figure (document->blocks, face);
        block->count = CARDS_A_ROW;
      }
}

const AcSheetType ac_pq_deck_sheet = { "deck", list_decks, build_deck };
