/* A blank order form for each army, for a player who is away from the screen. */
#include "rules/syw/army.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"

#define CELL ((AcVec){ 28, 21 })
#define GRID_SHARE 0.25
#define WHITE 0xffffffU
#define RIVER_BLUE 0x35688aU

static void
list_sheets (const AcView *view, GArray *sheets)
{
  g_autoptr (GPtrArray) armies = ac_syw_field_armies (view->world);

  if (armies->len > 0 && !ac_campaign (view->world)->finished)
    ac_sheets_add (sheets, &ac_syw_order_sheet, g_strdup ("orders"), g_strdup (_ ("Order Forms")), AC_NO_ID);
}

static void
draw_square (AcDrawing *drawing, const AcView *view, const AcSywArmy *army, int number)
{
  const AcSywGrid *grid = ac_syw_grid (view->world);
  const AcSywSquare *square = ac_syw_square (grid, number);
  AcId holder = ac_syw_holder (view->world, number);
  AcRect box = { 1 + CELL.x * ac_syw_column (grid, number), 1 + CELL.y * ac_syw_depth (grid, AC_SYW_NORTH, number),
                 CELL.x, CELL.y };
  bool here = number == army->square;
  AcPaint fill = here ? AC_SOLID (ac_side_rgb (view, army->entity.side))
                      : (AcPaint){ ac_side_rgb (view, holder), holder == AC_NO_ID ? 0 : 0.1 };
  AcPaint ink = AC_SOLID (here ? WHITE : AC_RGB_INK);
  g_autofree char *terrain = ac_syw_signed_text (square->terrain);
  double low = box.y + box.height - 3;

  ac_draw_box (drawing, (AcPen){ fill, AC_SOLID (0x77777c), 0.4 }, box);
  ac_draw_text (drawing, (AcHand){ 8, ink, .bold = true }, (AcVec){ box.x + 2.5, box.y + 9 }, "%d", number);
  ac_draw_text (drawing, (AcHand){ 6.5, ink, 1 }, (AcVec){ box.x + box.width - 2.5, low }, "%s", terrain);
  if (square->river < 0)
    ac_draw_path (drawing, (AcPen){ .line = AC_SOLID (here ? WHITE : RIVER_BLUE), .width = 1, .smooth = true },
                  (AcVec[]){ { box.x + 3, low - 1 },
                             { box.x + 5.5, low - 3 },
                             { box.x + 8, low - 1 },
                             { box.x + 10.5, low - 3 },
                             { box.x + 13, low - 1 } },
                  5);
}

static AcDrawing *
draw_grid (const AcView *view, const AcSywArmy *army)
{
  const AcSywGrid *grid = ac_syw_grid (view->world);
  AcDrawing *drawing = ac_drawing_new (2 + CELL.x * grid->columns, 2 + CELL.y * ac_syw_rows (grid));

  AC_SYW_EACH_SQUARE (number, grid)
    draw_square (drawing, view, army, number);
  return drawing;
}

static void
add_efforts (GPtrArray *blocks)
{
  static const char *const priorities[AC_SYW_EFFORTS] = { N_ ("Primary"), N_ ("Secondary"), N_ ("Tertiary") };
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = AC_RULED_FOR_WRITING;
  ac_block_add_column (table, _ ("Priority"), 3, false);
  ac_block_add_column (table, _ ("Effort"), 7, false);
  ac_block_add_column (table, _ ("Squares"), 5, false);
  for (int i = 0; i < AC_SYW_EFFORTS; i++)
    {
      ac_block_add_item (table, _ (priorities[i]), "%s", "");
      ac_block_add_blank (table, 0);
      ac_block_add_blank (table, 0);
    }
}

static void
add_choices (GPtrArray *blocks, const char *question, const AcChoice *choices)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = AC_RULED_NOWHERE;
  ac_block_add_column (table, NULL, 1.2, false);
  ac_block_add_item (table, question, "%s", "");
  for (int i = 0; i < 4; i++)
    {
      ac_block_add_column (table, NULL, 1, false);
      if (choices->name)
        ac_block_add_item (table, NULL, "%s", _ ((choices++)->label))->count = 1;
    }
}

static void
add_form (const AcView *view, GPtrArray *blocks, const AcSywArmy *army)
{
  const AcWorld *world = view->world;
  AcSywCommander general = ac_syw_general (world, army->unit);
  AcSywMuster muster = ac_syw_muster (world, army->unit);
  g_autofree char *name = ac_message_render (general.name);
  g_autofree char *rating = ac_syw_rating_text (general.rating);
  g_autofree char *tired = ac_syw_signed_text (-muster.tired);
  AcBlock *banner = ac_syw_add_banner (view, blocks, army->entity.side, ac_syw_army_name (world, army));

  ac_block_add_item (banner, _ ("Square"), "%d", army->square);
  ac_block_add_item (banner, _ ("General"), "%s, %s", name, rating);

  AcBlock *figure = ac_blocks_add_figure (blocks, draw_grid (view, army));
  AcBlock *facts = ac_blocks_add (figure->beside, AC_BLOCK_TABLE, NULL);
  const char *const headings[] = { _ ("Brigades"), _ ("Scouting"), _ ("Screening"), _ ("Pontoons"),
                                   _ ("Tired"),    _ ("Resupply"), _ ("Reinforce") };

  figure->share = GRID_SHARE;
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    ac_block_add_column (facts, headings[i], 1, true);
  ac_block_add_item (facts, NULL, "%d", muster.brigades);
  if (muster.has_cavalry)
    ac_block_add_item (facts, NULL, "%d", muster.scouting);
  else
    ac_block_add_item (facts, NULL, "%s", _ ("no cavalry"));
  ac_block_add_item (facts, NULL, "%d", muster.screening);
  ac_block_add_item (facts, NULL, "%s", army->pontoons ? _ ("yes") : _ ("no"));
  ac_block_add_item (facts, NULL, "%s", tired);
  ac_block_add_item (facts, NULL, _ ("costs %d"), muster.resupply_cost);
  ac_block_add_item (facts, NULL, _ ("costs %d"), muster.reinforce_cost);
  add_efforts (figure->beside);
  add_choices (figure->beside, _ ("Posture"), ac_syw_posture_choices);
  add_choices (figure->beside, _ ("If the enemy is met"), ac_syw_intent_choices);
}

static void
add_posture_reminder (const AcView *view, AcBlock *table)
{
  for (AcSywPosture posture = AC_SYW_AGGRESSIVE; posture <= AC_SYW_CAUTIOUS; posture++)
    {
      const AcSywPostureRow *row = ac_syw_posture (view->world, posture);
      g_autofree char *attack = ac_syw_signed_text (row->attack);
      g_autofree char *withdraw = ac_syw_signed_text (row->withdraw);

      ac_block_add_item (table, _ (ac_syw_posture_choices[posture].label), "%s", "");
      ac_block_add_item (table, NULL,
                         ngettext ("At most %d march; %s to attack, %s to withdraw.",
                                   "At most %d marches; %s to attack, %s to withdraw.", row->most_marches),
                         row->most_marches, attack, withdraw);
    }
}

static void
add_reminder (const AcView *view, GPtrArray *blocks)
{
  static const char *const uses[AC_SYW_NO_EFFORT] = {
    [AC_SYW_MARCH] = N_ ("To one of the eight squares around. Leaving a river square (marked with a wave) is harder "
                         "without pontoons."),
    [AC_SYW_SCOUT] = N_ ("Two squares: both next to where the army starts, or one and another beyond it, though not "
                         "beyond a river."),
    [AC_SYW_SCREEN] = N_ ("Hinders enemy scouts in the army’s square and behind it."),
    [AC_SYW_MANOEUVRE] = N_ ("Turns the square’s table map round, unknown to the enemy."),
    [AC_SYW_RESUPPLY] = N_ ("Spends National Will to end tiredness."),
    [AC_SYW_REINFORCE] = N_ ("Spends National Will to make good casualties."),
    [AC_SYW_REORGANISE] = N_ ("Exchanges brigades, guns and pontoons among armies in one square. Each must succeed."),
  };

  ac_blocks_add (blocks, AC_BLOCK_HEADING,
                 _ ("Efforts are tested in order, and a failure uses up one of the three tests"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  table->ruling = AC_RULED_NOWHERE;
  ac_block_add_column (table, NULL, 1, false);
  ac_block_add_column (table, NULL, 7.5, false);
  for (AcSywEffortKind kind = 0; kind < AC_SYW_NO_EFFORT; kind++)
    {
      ac_block_add_item (table, _ (ac_syw_effort_choices[kind].label), "%s", "");
      ac_block_add_item (table, NULL, "%s", _ (uses[kind]));
    }
  add_posture_reminder (view, table);
}

static void
add_side (const AcView *view, AcId side, GPtrArray *blocks)
{
  guint before = blocks->len;

  AC_SYW_EACH_ARMY (army, view->world)
    if (army->entity.side == side)
      add_form (view, blocks, army);
  if (blocks->len > before)
    add_reminder (view, blocks);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  bool under_way = ac_syw_war (view->world)->phase == AC_SYW_PHASE_UNDER_WAY;

  ac_syw_date_sheet (view, document, ac_campaign (view->world)->turn,
                     under_way ? _ ("the turn is under way, so squares and figures may change") : NULL);
  ac_syw_add_each_side (view, document->blocks, add_side);
}

const AcSheetType ac_syw_order_sheet = { "orders", list_sheets, build };
