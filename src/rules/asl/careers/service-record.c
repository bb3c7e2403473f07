#include "rules/asl/careers/service-record.h"

#include "rules/asl/careers/careers.h"
#include "rules/asl/careers/promotion.h"
#include "rules/asl/characters/portrait.h"

#define INK 0x1d1d22
#define GREY 0x5e5c64
#define PALE 0xdeddda
#define WIDTH 520.0
#define COUNTER_SIZE 64.0
#define MEDALS_A_ROW 4
#define MEDAL_ROW_HEIGHT 46.0

char *
ac_service_record_name (const AcCharacter *character)
{
  return g_strdup_printf ("service-%d-%d", (int) (character->entity.id >> 32), ac_id_serial (character->entity.id));
}

char *
ac_career_post_text (const AcWorld *world, const AcCharacter *character)
{
  const AcUnit *unit = ac_unit (world, character->unit);

  return g_strdup_printf ("%s · %s", _ (ac_grade_choices[character->build.grade].label),
                          unit ? unit->name : ac_side_name (world, character->entity.side));
}

char *
ac_career_health_text (const AcCharacter *character)
{
  const AcCareer *career = &character->career;

  if (career->standing == AC_DEAD)
    return g_strdup (_ ("Dead"));
  return g_strdup_printf (career->crippled   ? _ ("%s · hit points %d of %d · a limb is crippled")
                          : career->disabled ? _ ("%s · hit points %d of %d · disabled")
                                             : _ ("%s · hit points %d of %d"),
                          _ (ac_standing_choices[career->standing].label), ac_career_hit_points (character),
                          character->build.ht);
}

void
ac_career_figures (const AcCareer *career, AcCareerFigure figures[AC_N_CAREER_FIGURES])
{
  figures[0] = (AcCareerFigure){ _ ("Distinction"), ac_career_distinction (career) };
  figures[1] = (AcCareerFigure){ _ ("Character points"), career->character_points };
  figures[2] = (AcCareerFigure){ _ ("Battles"), ac_career_count (career, AC_LEDGER_BATTLE) };
  figures[3] = (AcCareerFigure){ _ ("Operations"), career->operations };
  figures[4] = (AcCareerFigure){ _ ("Wounds"), ac_career_count (career, AC_LEDGER_WOUND) };
}

static AcPen
filled (AcRgb colour)
{
  return (AcPen){ .fill = AC_SOLID (colour), .closed = true };
}

static AcHand
centred (double size, AcRgb colour, bool bold, double room)
{
  return (AcHand){ size, AC_SOLID (colour), 0.5, .bold = bold, .room = room };
}

void
ac_draw_ribbon (AcDrawing *drawing, AcRect box, const char *medal)
{
  static const AcRgb silks[] = { 0xa51d2d, 0x1a3f7a, 0x2d6a3e, 0x613583, 0x22222a };
  static const AcRgb trims[] = { 0xf6f5f4, 0xe5b53a };
  static const double stripes[] = { 1, 0.8, 0.62, 0.26, 0.1 };
  guint hash = g_str_hash (medal);
  guint n = G_N_ELEMENTS (silks);
  const AcRgb colours[] = { silks[hash % n], trims[hash / n % 2], silks[hash / 11 % n], trims[hash / n % 2],
                            silks[hash / 61 % n] };

  for (gsize i = 0; i < G_N_ELEMENTS (stripes); i++)
    ac_draw_box (drawing, filled (colours[i]),
                 (AcRect){ box.x + box.width * (1 - stripes[i]) / 2, box.y, box.width * stripes[i], box.height });
  ac_draw_box (drawing, (AcPen){ .line = AC_SOLID (GREY), .width = 0.5, .closed = true }, box);
}

static void
draw_review_bar (AcDrawing *drawing, const AcWorld *world, const AcCareer *career, AcRgb colour, AcRect bar)
{
  int next = ac_career_next_review (world, career);

  if (next == 0 || ac_career_is_over (career))
    return;
  ac_draw_box (drawing, filled (PALE), bar);
  ac_draw_text (drawing, (AcHand){ 8, AC_SOLID (GREY) }, (AcVec){ bar.x, bar.y + 15 },
                _ ("Promotion is reviewed at %d Distinction Points (house rule)"), next);
  bar.width *= CLAMP ((double) ac_career_distinction (career) / next, 0, 1);
  ac_draw_box (drawing, filled (colour), bar);
}

static AcDrawing *
draw_summary (const AcView *view, const AcCharacter *character)
{
  AcDrawing *drawing = ac_drawing_new (WIDTH, COUNTER_SIZE + 12);
  AcCareerFigure figures[AC_N_CAREER_FIGURES];
  double left = COUNTER_SIZE + 20;
  double each = (WIDTH - left) / AC_N_CAREER_FIGURES;

  ac_draw_character_counter (drawing, view->world, character, (AcRect){ 1, 6, COUNTER_SIZE, COUNTER_SIZE });
  ac_career_figures (&character->career, figures);
  for (int i = 0; i < AC_N_CAREER_FIGURES; i++)
    {
      double middle = left + each * (i + 0.5);

      ac_draw_text (drawing, (AcHand){ 26, AC_SOLID (INK), 0.5, .serif = true, .bold = true }, (AcVec){ middle, 29 },
                    "%d", figures[i].value);
      ac_draw_text (drawing, centred (8.5, GREY, false, each - 4), (AcVec){ middle, 42 }, "%s", figures[i].label);
      if (i > 0)
        ac_draw_line (drawing, (AcPen){ .line = AC_SOLID (PALE), .width = 0.7 }, (AcVec){ left + each * i, 8 },
                      (AcVec){ left + each * i, 44 });
    }
  draw_review_bar (drawing, view->world, &character->career, ac_side_rgb (view, character->entity.side),
                   (AcRect){ left, 54, WIDTH - left, 4 });
  return drawing;
}

/* A row is a drawing of its own, so that any number of them can flow over pages. */
static void
add_medals (const AcCareer *career, GPtrArray *blocks)
{
  double each = WIDTH / MEDALS_A_ROW;
  AcDrawing *row = NULL;
  int shown = 0;

  if (ac_career_count (career, AC_LEDGER_MEDAL) > 0)
    ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Decorations"));
  AC_EACH (AcLedgerLine, line, career->ledger)
    if (line->kind == AC_LEDGER_MEDAL)
      {
        g_autofree char *date = ac_date_text (line->time);
        double middle = each * (shown % MEDALS_A_ROW + 0.5);

        if (shown++ % MEDALS_A_ROW == 0)
          {
            row = ac_drawing_new (WIDTH, MEDAL_ROW_HEIGHT);
            ac_blocks_add_figure (blocks, row);
          }
        ac_draw_ribbon (row, (AcRect){ middle - 26, 4, 52, 15 }, line->text);
        ac_draw_text (row, centred (9, INK, true, each - 8), (AcVec){ middle, 31 }, "%s", line->text);
        ac_draw_text (row, centred (7.5, GREY, false, each - 8), (AcVec){ middle, 41 }, "%s", date);
      }
}

static void
add_points (AcBlock *table, int points)
{
  if (points)
    ac_block_add_item (table, NULL, points > 0 ? "+%d" : "−%d", abs (points));
  else
    ac_block_add_blank (table, 0);
}

static void
add_ledger (const AcCareer *career, GPtrArray *blocks)
{
  int day = AC_EARLIEST_TIME - 1;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Record of service"));
  if (ac_length (career->ledger) == 0)
    {
      ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("He has not yet been in action."));
      return;
    }

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, _ ("Date"), 2.1, false);
  ac_block_add_column (table, _ ("Entry"), 6.4, false);
  ac_block_add_column (table, _ ("Distinction"), 1.4, true);
  ac_block_add_column (table, _ ("Char. points"), 1.5, true);
  AC_EACH (AcLedgerLine, line, career->ledger)
    {
      g_autofree char *date = ac_date_text (line->time);
      g_autofree char *text = ac_message_render (line->text);
      g_autofree char *note = ac_message_render (line->note);

      ac_block_add_item (table, NULL, "%s", ac_time_midnight (line->time) == day ? "" : date);
      if (line->kind == AC_LEDGER_EVENT)
        ac_block_add_item (table, NULL, "%s", text);
      else
        ac_block_add_item (table, text, "%s", note);
      add_points (table, line->distinction);
      add_points (table, line->character_points);
      day = ac_time_midnight (line->time);
    }
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcCharacter, character, view->world, &ac_character_kind)
    ac_sheets_add (sheets, &ac_service_record_sheet, ac_service_record_name (character),
                   g_strdup_printf (_ ("Service Record: %s"), character->name), character->entity.id);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcCharacter *character = ac_character (view->world, sheet->subject);
  const AcCampaign *campaign = ac_campaign (view->world);
  g_autofree char *post = ac_career_post_text (view->world, character);
  g_autofree char *health = ac_career_health_text (character);
  g_autofree char *date = ac_date_text (campaign->time);

  document->time = campaign->time;
  document->subtitle = g_strdup_printf ("%s · %s", campaign->name, date);
  document->footer = g_strdup_printf (_ ("%s · day %d"), campaign->name, campaign->turn);

  AcBlock *banner = ac_blocks_add (document->blocks, AC_BLOCK_BANNER, post);
  banner->colour = ac_side_rgb (view, character->entity.side);
  ac_blocks_add_paragraph (document->blocks, NULL, "%s", health);
  ac_blocks_add_figure (document->blocks, draw_summary (view, character));
  add_medals (&character->career, document->blocks);
  add_ledger (&character->career, document->blocks);
}

const AcSheetType ac_service_record_sheet = { "service-record", list_sheets, build };
