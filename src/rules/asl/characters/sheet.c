/* The printed character sheet. */
#include "base/list-text.h"
#include "rules/asl/careers/careers.h"
#include "rules/asl/careers/service-record.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/portrait.h"
#include "rules/asl/characters/training.h"
#include "rules/asl/units/catalogue.h"

#define HEAD_WIDTH 520
#define HEAD_HEIGHT 88
#define TILE_WIDTH 62
#define TILE_GAP 8
#define PALE_INK 0x5e5c64

char *
ac_character_sheet_name (const AcCharacter *character)
{
  g_autofree char *id = ac_id_to_text (character->entity.id);

  return g_strconcat ("character-", g_strdelimit (id + 1, ".", '-'), NULL);
}

static void
draw_tile (AcDrawing *drawing, AcRgb tint, int place, const char *label, const char *figure, const char *note)
{
  AcRect box = { HEAD_WIDTH - 1 - TILE_WIDTH - (5 - place) * (TILE_WIDTH + TILE_GAP), 1, TILE_WIDTH, HEAD_HEIGHT - 2 };
  double middle = box.x + box.width / 2;
  AcHand hand = { 10, AC_SOLID (AC_RGB_INK), 0.5, .bold = true, .room = TILE_WIDTH - 6 };

  ac_draw_box (drawing, (AcPen){ AC_SOLID (ac_rgb_mix (tint, 0xffffff, 0.86)) },
               (AcRect){ box.x, box.y, box.width, 21 });
  ac_draw_box (drawing, (AcPen){ .line = AC_SOLID (PALE_INK), .width = 0.7 }, box);
  ac_draw_text (drawing, hand, (AcVec){ middle, 15.5 }, "%s", label);
  hand.size = 28;
  ac_draw_text (drawing, hand, (AcVec){ middle, 58 }, "%s", figure);
  ac_draw_text (drawing, (AcHand){ 8, AC_SOLID (PALE_INK), 0.5, .room = hand.room }, (AcVec){ middle, 77 }, "%s", note);
}

static void
add_head (const AcView *view, const AcCharacter *character, const AcPoints *points, GPtrArray *blocks)
{
  static const char *const labels[] = { N_ ("ST"), N_ ("DX"), N_ ("IQ"), N_ ("HT") };
  const AcBuild *build = &character->build;
  const int scores[] = { build->st, build->dx, build->iq, build->ht };
  AcDrawing *drawing = ac_drawing_new (HEAD_WIDTH, HEAD_HEIGHT);
  AcRgb tint = ac_side_rgb (view, character->entity.side);
  g_autofree char *hits = g_strdup_printf ("%d", ac_career_hit_points (character));
  g_autofree char *all_hits = g_strdup_printf (_ ("of %d"), build->ht);
  g_autofree char *left = ac_points_text (points->left);
  g_autofree char *budget = g_strdup_printf (_ ("of %d"), points->budget);

  ac_draw_character_counter (drawing, view->world, character, (AcRect){ 0, 0, HEAD_HEIGHT, HEAD_HEIGHT });
  for (int i = 0; i < 4; i++)
    {
      g_autofree char *score = g_strdup_printf ("%d", scores[i]);
      g_autofree char *cost = ac_points_text (ac_attribute_cost (view->world, scores[i]));
      g_autofree char *note = g_strdup_printf (_ ("%s points"), cost);

      draw_tile (drawing, tint, i, _ (labels[i]), score, note);
    }
  draw_tile (drawing, tint, 4, _ ("Hit points"), hits, all_hits);
  draw_tile (drawing, tint, 5, _ ("Unspent"), left, budget);
  ac_blocks_add_figure (blocks, drawing);
}

static void
add_service (const AcWorld *world, const AcCharacter *character, GPtrArray *blocks)
{
  const AcBuild *build = &character->build;
  g_autofree char *rating = ac_character_rating_text (world, character);

  ac_blocks_add_paragraph (blocks, _ ("Leader counter."), "%s", rating);
  ac_blocks_add_paragraph (
      blocks, _ ("Before the campaign."),
      _ ("Months of peacetime service: %d. Of combat: %d. As a civilian: %d. Specialist schools: %d."),
      build->peace_months, build->combat_months, build->civilian_months, ac_build_schools (build));
  if (ac_has_text (character->overrule))
    ac_blocks_add_paragraph (blocks, _ ("Allowed by the referee."), "%s", character->overrule);
}

static void
add_skill_cells (const AcWorld *world, const AcBuild *build, const char *skill, AcBlock *table)
{
  static const char *const kinds[] = { N_ ("P/E"), N_ ("P/A"), N_ ("P/H"), N_ ("M/E"),
                                       N_ ("M/A"), N_ ("M/H"), N_ ("M/VH") };
  AcAbilities who = ac_build_abilities (build);
  g_autofree char *points = ac_points_text (ac_skill_points (&who, skill));
  g_autofree char *level = g_strdup_printf ("%d", ac_skill_level (world, &who, skill));

  ac_block_add_item (table, NULL,
                     ac_build_points_in (build, skill, AC_FOR_SPECIALTY) > 0 ? _ ("%s, his specialty") : "%s", skill);
  ac_block_add_item (table, level, "%s", "");
  ac_block_add_item (table, NULL, "%s", _ (kinds[ac_skill_difficulty (world, &who, skill)]));
  ac_block_add_item (table, NULL, "%s", points);
}

/* Two lists side by side, each read downward. */
static void
add_skills (const AcWorld *world, const AcBuild *build, GPtrArray *blocks)
{
  g_autoptr (GPtrArray) names = ac_build_skill_names (build);
  guint rows = (names->len + 1) / 2;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Skills"));

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  for (int half = 0; half < 2; half++)
    {
      ac_block_add_column (table, _ ("Skill"), 4.4, false);
      ac_block_add_column (table, _ ("Level"), 1, true);
      ac_block_add_column (table, _ ("Kind"), 1, true);
      ac_block_add_column (table, _ ("Points"), 1.15, true);
    }
  for (guint cell = 0; cell < 2 * rows; cell++)
    {
      guint index = cell / 2 + (cell % 2) * rows;

      if (index < names->len)
        add_skill_cells (world, build, names->pdata[index], table);
      else
        for (int column = 0; column < 4; column++)
          ac_block_add_blank (table, 0);
    }
}

static void
list_level (GString *text, const char *skill, int level)
{
  if (level > AC_NO_SKILL)
    ac_list_add (text, ", ", "%s\u00a0%d", skill, level);
}

/* Those that a patrol or a heroic action may call for. */
static void
add_defaults (const AcWorld *world, const AcCharacter *character, GPtrArray *blocks)
{
  AcAbilities who = ac_build_abilities (&character->build);
  g_autoptr (GString) text = g_string_new (NULL);
  int any_army = ac_skill_level (world, &who, AC_SKILL_ENEMY_ARMY);

  AC_EACH (AcNationRow, nation, ac_table_rows (world, &ac_nation_table))
    {
      g_autofree char *skill = ac_army_skill_name (nation->name);
      int level = ac_character_army_knowledge (world, character, nation->name);

      if (level > any_army && ac_skill_points (&who, skill) == 0)
        list_level (text, skill, level);
    }
  AC_EACH (AcSkillRow, row, ac_table_rows (world, &ac_skill_table))
    if (row->military && ac_skill_points (&who, row->name) == 0)
      list_level (text, row->name, ac_skill_level (world, &who, row->name));
  if (text->len)
    ac_blocks_add_paragraph (blocks, _ ("Untrained, by default."), "%s.", text->str);
}

static void
add_priced (AcBlock *fields, const char *name, double points)
{
  g_autofree char *text = ac_points_text (points);

  ac_block_add_item (fields, name, "%s", text);
}

static void
add_traits (const AcWorld *world, const AcBuild *build, const AcPoints *points, GPtrArray *blocks)
{
  g_autofree char *rank = g_strdup_printf (_ ("Military Rank %d"), ac_grade (world, build->grade)->level);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Advantages and disadvantages"));

  AcBlock *fields = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  add_priced (fields, rank, points->rank);
  add_priced (fields, _ ("Extremely Hazardous Duty"), points->duty);
  AC_EACH (AcTrait, trait, build->traits)
    {
      g_autofree char *title = ac_trait_title (world, trait);
      add_priced (fields, title, ac_trait_cost (world, trait));
    }
}

static void
add_account (const AcCharacter *character, const AcPoints *points, GPtrArray *blocks)
{
  g_autoptr (GArray) lines = ac_points_lines (points);

  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Character points"));

  AcBlock *fields = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  AC_EACH (AcPointsLine, line, lines)
    if (line->points != 0)
      add_priced (fields, _ (line->label), line->points);
  add_priced (fields, _ ("Spent in all"), points->spent);
  add_priced (fields, _ ("Earned in play"), character->career.character_points);
}

static void
build_sheet (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcWorld *world = view->world;
  const AcCharacter *character = ac_character (world, sheet->subject);
  const AcCampaign *campaign = ac_campaign (world);
  AcPoints points = ac_build_points (world, &character->build, character->career.character_points);
  g_autofree char *summary = ac_character_summary (world, character);

  document->time = campaign->time;
  document->subtitle = g_strjoin (" · ", summary, ac_side_name (world, character->entity.side),
                                  _ (ac_standing_choices[character->career.standing].label), NULL);
  document->footer = g_strdup_printf (_ ("%s · day %d"), campaign->name, campaign->turn);
  add_head (view, character, &points, document->blocks);
  add_service (world, character, document->blocks);
  add_skills (world, &character->build, document->blocks);
  add_defaults (world, character, document->blocks);
  add_traits (world, &character->build, &points, document->blocks);
  add_account (character, &points, document->blocks);
  ac_block_add_item (ac_blocks_add (document->blocks, AC_BLOCK_BLANKS, NULL), _ ("Notes and equipment"), "%s", "");
}

static void list_sheets (const AcView *view, GArray *sheets);

static const AcSheetType character_sheet = { "character", list_sheets, build_sheet };

static void
list_sheets (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcCharacter, character, view->world, &ac_character_kind)
    ac_sheets_add (sheets, &character_sheet, ac_character_sheet_name (character),
                   g_strdup_printf (_ ("Character sheet: %s"), character->name), character->entity.id);
}

static const AcSheetType *const sheet_types[] = { &character_sheet, &ac_service_record_sheet, NULL };

/* A module of its own, listed late, so that the Print button still opens on the map or the latest scenario. */
const AcModule ac_character_sheet_module = { N_ ("ASL character sheets"), .sheets = sheet_types };
