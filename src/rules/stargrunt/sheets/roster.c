/* A card for each unit, to cut out and keep by its figures. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/sheets/sheets.h"

#define WIDTH 264.0
#define MARGIN 9.0
#define INNER (WIDTH - 2 * MARGIN)
#define HEAD 32.0
#define LINE 12.0
#define BOX 8.5
#define FIXED_HEIGHT 128.0 /* All but the weapons' lines. */
#define GREY 0x5e5c64U
#define WHITE 0xffffffU

static const AcHand caption = { 6.5, { GREY, 1 } };
static const AcHand plain = { 8.5, { AC_RGB_INK, 1 } };
static const AcPen hairline = { .line = { AC_RGB_INK, 0.25 }, .width = 0.5 };
static const AcPen outline = { .line = { AC_RGB_INK, 1 }, .width = 0.7 };

typedef struct
{
  AcDrawing *drawing;
  const AcWorld *world;
  const AcSgTroops *troops;
  double top; /* Of what is drawn next. */
} Card;

static void
letter (const Card *card, AcHand hand, double left, double drop, double room, const char *text)
{
  hand.room = room;
  ac_draw_text (card->drawing, hand, (AcVec){ left, card->top + drop }, "%s", text);
}

static void
rule_off (Card *card, double height)
{
  card->top += height;
  ac_draw_line (card->drawing, hairline, (AcVec){ MARGIN, card->top }, (AcVec){ WIDTH - MARGIN, card->top });
}

/* The chit is the game's own marker: the quality's colour, bearing the leadership. */
static void
draw_head (Card *card, AcRgb colour)
{
  const AcSgTroops *troops = card->troops;
  bool pale = troops->quality == AC_SG_UNTRAINED;
  g_autofree char *grade =
      g_strdup_printf (_ ("%s · %s, leadership %d · %s motivation"), _ (ac_sg_type_choices[troops->type].label),
                       _ (ac_sg_quality_choices[troops->quality].label), troops->leadership,
                       _ (ac_sg_motivation_choices[troops->motivation].label));

  ac_draw_box (card->drawing, (AcPen){ { colour, 0.16 } }, (AcRect){ 0.5, 0.5, WIDTH - 1, HEAD });
  ac_draw_box (card->drawing, (AcPen){ AC_SOLID (ac_sg_quality_rgb (troops->quality)), outline.line, 0.5 },
               (AcRect){ WIDTH - MARGIN - 20, 6.5, 20, 20 });
  ac_draw_text (card->drawing, (AcHand){ 13, AC_SOLID (pale ? AC_RGB_INK : WHITE), 0.5, .bold = true },
                (AcVec){ WIDTH - MARGIN - 10, 21.3 }, "%d", troops->leadership);
  letter (card, (AcHand){ 12, plain.paint, .bold = true }, MARGIN, 15.5, INNER - 26,
          ac_sg_name (card->world, troops->unit));
  letter (card, (AcHand){ 7.5, plain.paint }, MARGIN, 26.5, INNER - 26, grade);
  card->top = HEAD;
}

static void
draw_dice (Card *card)
{
  const AcSgTroops *troops = card->troops;
  bool summed = ac_sg_options (card->world)->summed_dice;
  bool vehicle = troops->type == AC_SG_VEHICLE;
  int move_die = ac_sg_move_die (card->world, troops);
  g_autofree char *dash = ac_sg_dice_text ((AcSgMultiple){ move_die, 2 }, summed);
  g_autofree char *armour =
      vehicle ? g_strdup_printf (_ ("Armour (size %d)"), troops->vehicle_size) : g_strdup (_ ("Armour"));
  const char *labels[] = { _ ("Quality"), armour, _ ("Sensors"), _ ("Move") };
  char *values[] = {
    ac_sg_dice_text ((AcSgMultiple){ ac_sg_quality_die (troops->quality), 1 }, false),
    ac_sg_dice_text (vehicle ? ac_sg_armour_dice (troops->vehicle_armour) : (AcSgMultiple){ troops->armour_die, 1 },
                     summed),
    ac_sg_dice_text ((AcSgMultiple){ troops->sensor_die, 1 }, false),
    g_strdup_printf (_ ("%d″ or %s"), move_die, dash),
  };
  double pitch = INNER / 4.3;

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      double left = MARGIN + pitch * (double) i;

      letter (card, caption, left, 10, pitch - 3, labels[i]);
      letter (card, (AcHand){ 10.5, plain.paint, .bold = true }, left, 21.5, WIDTH - MARGIN - left, values[i]);
      g_free (values[i]);
    }
  rule_off (card, 26);
}

static char *
bands_text (const AcSgTroops *troops, const AcSgElement *weapon)
{
  int inches = ac_sg_mount_band_metres (ac_sg_mount (weapon), troops->quality, 1) / AC_SG_METRES_AN_INCH;

  return weapon->arm == AC_SG_HEAVY_WEAPON ? g_strdup_printf (_ ("%d″ × size"), inches)
                                           : g_strdup_printf (_ ("%d″, to %d″"), inches, AC_SG_BANDS * inches);
}

static void
draw_weapons (Card *card, guint lines)
{
  static const double edges[] = { MARGIN, 96, 146, 188, WIDTH - MARGIN };
  const char *headings[] = { _ ("Weapon"), _ ("Firepower"), _ ("Impact"), _ ("Range band") };
  double drop = 10;

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    letter (card, caption, edges[i], drop, edges[i + 1] - edges[i] - 3, headings[i]);
  AC_EACH (AcSgElement, weapon, card->troops->elements)
    {
      g_autofree char *die = ac_sg_dice_text ((AcSgMultiple){ ac_sg_weapon_die (card->troops, weapon), 1 }, false);
      char *cells[] = {
        weapon->state == AC_SG_WEAPON_READY
            ? g_strdup (weapon->name)
            : g_strdup_printf (_ ("%s (%s)"), weapon->name, _ (ac_sg_weapon_state_choices[weapon->state].label)),
        weapon->arm == AC_SG_SMALL_ARMS ? g_strdup_printf (_ ("%g each"), weapon->firepower) : g_steal_pointer (&die),
        ac_sg_dice_text ((AcSgMultiple){ weapon->impact_die, weapon->impact_times },
                         ac_sg_options (card->world)->summed_dice),
        bands_text (card->troops, weapon),
      };

      drop += LINE;
      for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
        {
          letter (card, plain, edges[i], drop, edges[i + 1] - edges[i] - 3, cells[i]);
          g_free (cells[i]);
        }
    }
  rule_off (card, 15 + LINE * lines);
}

static void
draw_tick_box (const Card *card, double left, double drop, bool crossed)
{
  double top = card->top + drop;

  ac_draw_box (card->drawing, outline, (AcRect){ left, top, BOX, BOX });
  if (!crossed)
    return;
  ac_draw_line (card->drawing, outline, (AcVec){ left, top }, (AcVec){ left + BOX, top + BOX });
  ac_draw_line (card->drawing, outline, (AcVec){ left + BOX, top }, (AcVec){ left, top + BOX });
}

static void
draw_tally (const Card *card, const char *label, double left, double room, int boxes, int crossed)
{
  double pitch = MIN (BOX + 3, room / MAX (boxes, 1));

  letter (card, caption, left, 10, room, label);
  for (int i = 0; i < boxes; i++)
    draw_tick_box (card, left + pitch * i, 14, i >= boxes - crossed);
}

static void
draw_figures (Card *card)
{
  const AcSgTroops *troops = card->troops;
  int boxes = MIN (troops->figures + troops->wounded + troops->dead, AC_SG_MAX_FIGURES);
  g_autofree char *pair =
      g_strdup_printf (_ ("Sniper and spotter (%s, D%d sensors)"),
                       _ (ac_sg_quality_choices[troops->spotter_quality].label), troops->spotter_sensor_die);
  g_autofree char *crew = g_strdup_printf (_ ("Crew, with D%d armour"), troops->armour_die);

  draw_tally (card,
              ac_sg_has_spotter (troops)      ? pair
              : troops->type == AC_SG_VEHICLE ? crew
                                              : _ ("Figures"),
              MARGIN, INNER - 62, boxes, boxes - troops->figures);
  if (troops->type != AC_SG_VEHICLE)
    {
      letter (card, caption, WIDTH - MARGIN - 50, 10, 50, _ ("Suppression"));
      for (int i = 0; i < AC_SG_MAX_SUPPRESSION; i++)
        draw_tick_box (card, WIDTH - MARGIN - 50 + (BOX + 3) * i, 14, i < troops->suppression);
    }
  rule_off (card, 28);
}

static double
letters_in (AcSgConfidence level)
{
  return (double) g_utf8_strlen (_ (ac_sg_confidence_choices[level].label), -1);
}

/* The levels that it has lost are crossed off. They share the row by length, which differs much in German. */
static void
draw_confidence (const Card *card)
{
  const double box_and_gaps = BOX + 6;
  double x = MARGIN;
  double letters = 0;

  if (ac_sg_is_lone (card->troops))
    {
      letter (card, (AcHand){ 7.5, caption.paint, .italic = true }, MARGIN, 16, INNER,
              _ ("No confidence level: a failed test suppresses, and a bad one panics."));
      return;
    }
  for (AcSgConfidence level = AC_SG_CONFIDENT; level <= AC_SG_ROUTED; level++)
    letters += letters_in (level);
  for (AcSgConfidence level = AC_SG_CONFIDENT; level <= AC_SG_ROUTED; level++)
    {
      double room = (INNER - box_and_gaps * (AC_SG_ROUTED + 1)) * letters_in (level) / letters;

      draw_tick_box (card, x, 9, level < card->troops->confidence);
      letter (card, (AcHand){ 7.5, plain.paint, .bold = level == card->troops->confidence }, x + BOX + 2.5, 16, room,
              _ (ac_sg_confidence_choices[level].label));
      x += box_and_gaps + room;
    }
}

static AcDrawing *
draw_card (const AcWorld *world, const AcSgTroops *troops, AcRgb colour, guint weapon_lines)
{
  Card card = { ac_drawing_new (WIDTH, FIXED_HEIGHT + LINE * weapon_lines), world, troops };

  draw_head (&card, colour);
  draw_dice (&card);
  draw_weapons (&card, weapon_lines);
  draw_figures (&card);
  draw_confidence (&card);
  ac_draw_box (card.drawing, outline, (AcRect){ 0.5, 0.5, WIDTH - 1, card.drawing->size.y - 1 });
  return card.drawing;
}

static void
add_cards (GPtrArray *blocks, const AcWorld *world, const AcSide *side)
{
  g_autoptr (GPtrArray) force = ac_sg_troops_of (world, side->entity.id);
  guint weapon_lines = 1;

  if (force->len == 0)
    return;
  if (blocks->len > 0)
    ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
  ac_blocks_add (blocks, AC_BLOCK_BANNER, side->name)->colour = ac_colour_rgb (side->colour);

  AcBlock *cards = ac_blocks_add (blocks, AC_BLOCK_FIGURES, NULL);
  cards->count = 2;
  for (guint i = 0; i < force->len; i++)
    weapon_lines = MAX (weapon_lines, ac_length (((const AcSgTroops *) force->pdata[i])->elements));
  for (guint i = 0; i < force->len; i++)
    g_ptr_array_add (cards->drawings, draw_card (world, force->pdata[i], ac_colour_rgb (side->colour), weapon_lines));
}

static void
list_sheets (const AcView *view, GArray *sheets)
{
  ac_sheets_add (sheets, &ac_sg_roster_sheet, g_strdup ("roster"), g_strdup (_ ("Roster Cards")), AC_NO_ID);
}

static void
build (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  ac_sg_date_sheet (view, document);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    add_cards (document->blocks, view->world, side);
  if (document->blocks->len == 0)
    ac_blocks_add_paragraph (document->blocks, NULL, "%s", _ ("There are no units yet."));
}

const AcSheetType ac_sg_roster_sheet = { "roster", list_sheets, build };
