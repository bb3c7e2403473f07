#include "rules/upfront/cards/faces.h"

#include "rules/upfront/cards/uses.h"

#define MIDDLE (AC_FACE_WIDTH / 2.0)
#define CARDS_A_ROW 6
#define USE_LEADING 13.5

#define RED 0xa8352aU
#define BLUE 0x2f5f8aU
#define GREEN 0x587240U
#define OCHRE 0xa4701cU
#define PLUM 0x69487aU
#define TEAL 0x2c706eU
#define SLATE 0x4a4f58U
#define GREY 0x7d7a72U

#define MARCHING_ARROW "C 6 40 56 40 56 20 96 52 56 84 56 64 6 64; "
#define STAR "P 50 24 56 42 75 42 60 53 65 72 50 61 35 72 40 53 25 42 44 42"

static const struct
{
  AcRgb colour;
  const char *emblem;
} looks[AC_UF_N_TYPES] = {
  [AC_UF_COWER] = { GREY, "c 22 62 26 38 50 26 74 38 78 62 50 64; I 14 58 86 58 88 65 12 65; Q 40 72 5; Q 60 72 5;"
                          "P 2 76 30 74 50 80 70 74 98 76 98 92 2 92; L 30 18 26 10; L 50 14 50 5; L 70 18 74 10" },
  [AC_UF_FIRE] = { RED, "C 50 2 58 28 80 12 73 37 99 40 76 54 94 76 66 71 62 98 48 74 28 94 29 67 3 68 23 50 4 29 32 "
                        "32 30 8 43 27;"
                        "P 50 30 55 43 68 40 61 52 68 64 54 61 47 72 44 60 31 57 42 49 38 37 47 41" },
  [AC_UF_MOVEMENT] = { BLUE, MARCHING_ARROW "D 16 52 3; D 29 52 3; D 42 52 3; D 55 52 3; L 6 30 34 30; L 14 74 42 74" },
  [AC_UF_FLANK] = { BLUE, "C 10 94 10 54 15 37 27 24 44 18 64 18 64 4 96 27 64 50 64 36 47 36 37 39 30 47 28 56 28 94;"
                          "P 50 64 92 64 92 92 50 92; L 50 64 92 92; L 92 64 50 92" },
  [AC_UF_FORD] = { BLUE, "w 4 48 19 41 35 48 50 41 65 48 81 41 96 48; w 4 63 19 56 35 63 50 56 65 63 81 56 96 63;"
                         "w 4 78 19 71 35 78 50 71 65 78 81 71 96 78; C 41 94 41 32 27 32 50 5 73 32 59 32 59 94" },
  [AC_UF_BRUSH] = { GREEN, "c 34 78 30 54 42 36 60 32 74 46 76 78 55 80; c 6 82 6 64 20 52 36 58 44 82 25 84;"
                           "c 58 84 62 66 78 58 94 68 94 84 76 86; L 2 86 98 86; L 24 84 22 68; L 77 86 79 72; L 52 66 "
                           "53 48" },
  [AC_UF_WOODS] = { GREEN, "K 24 74 24 90; C 24 22 38 48 32 48 44 76 4 76 16 48 10 48; K 78 74 78 90;"
                           "C 78 26 91 50 86 50 97 76 59 76 70 50 65 50; K 51 78 51 96;"
                           "C 51 4 66 32 60 32 73 56 66 56 78 82 24 82 36 56 29 56 42 32 36 32" },
  [AC_UF_BUILDINGS] = { GREEN, "I 76 8 86 8 88 50 74 50; P 48 50 63 38 63 50 78 38 78 50 95 38 95 90 48 90;"
                               "C 6 36 29 12 52 36 52 90 6 90; P 14 42 24 42 24 54 14 54; P 34 42 44 42 44 54 34 54;"
                               "I 23 68 35 68 35 90 23 90; I 60 62 69 62 69 74 60 74; I 77 62 86 62 86 74 77 74" },
  [AC_UF_HILL] = { GREEN, "P 44 84 72 40 80 38 98 84; C 2 84 18 62 32 32 42 25 52 32 66 62 84 84; l 24 52 41 57 60 50;"
                          "l 14 70 42 76 70 68; L 42 25 42 6; I 42 6 56 11 42 16" },
  [AC_UF_GULLY] = { GREEN,
                    "C 2 32 24 32 32 44 40 68 50 73 60 68 68 44 76 32 98 32 98 90 2 90; L 10 32 8 22; L 16 32 17 20;"
                    "L 84 32 83 21; L 90 32 93 23; Q 18 62 3; Q 80 70 4; Q 28 78 2; D 50 66 4" },
  [AC_UF_WALL] = { GREEN, "C 4 64 34 64 34 84 4 84; P 34 64 66 64 66 84 34 84; C 66 64 96 64 96 84 66 84;"
                          "P 4 44 20 44 20 64 4 64; C 20 44 50 44 50 64 20 64; C 50 44 80 44 80 64 50 64;"
                          "C 4 24 34 24 34 44 4 44; P 34 24 62 24 66 44 34 44" },
  [AC_UF_MARSH] = { GREEN,
                    "l 30 76 29 50 26 28; c 25 12 30 22 28 38 22 26; l 52 76 52 46 54 24; c 55 6 59 18 54 34 50 18;"
                    "l 72 76 74 56 79 40; c 83 24 84 36 77 50 76 36; l 40 76 38 58 43 42; l 20 76 16 60 8 52;"
                    "l 62 76 63 60 66 48; w 4 78 27 74 50 78 73 74 96 78; w 18 91 40 87 60 91 82 87" },
  [AC_UF_STREAM] = { GREEN, "C 2 12 34 12 26 34 40 58 24 90 2 90; C 98 12 58 12 54 32 74 58 70 90 98 90;"
                            "w 46 14 40 34 50 52; w 60 58 58 74 54 88; w 47 64 44 76 38 88; Q 14 50 4; Q 84 32 4" },
  [AC_UF_MINEFIELD] = { GREY, "K 50 50 50 92; C 12 10 88 10 50 66; Q 50 27 10; D 46 26 2; D 54 26 2; L 42 40 58 48; L "
                              "58 40 42 48;"
                              "L 4 92 96 92; I 10 92 14 84 30 84 34 92; I 66 92 70 84 86 84 90 92" },
  [AC_UF_PILLBOX] = { SLATE,
                      "C 8 80 14 42 30 28 70 28 86 42 92 80; L 14 42 86 42; I 28 52 72 52 72 62 28 62; K 56 57 98 52;"
                      "P 2 88 6 76 24 72 42 78 64 74 94 76 98 88" },
  [AC_UF_CONCEALMENT] = { TEAL, "C 12 12 88 12 88 88 12 88; P 20 20 80 20 80 80 20 80; k 37 40 41 30 51 27 61 32 62 43 "
                                "52 51 50 60; D 50 71 4" },
  [AC_UF_HERO] = { OCHRE, "P 28 2 72 2 72 22 50 40 28 22; C 43 2 57 2 57 34 50 40 43 34; O 50 68 29;"
                          "P 50 46 55 61 71 61 58 71 63 86 50 77 37 86 42 71 29 61 45 61" },
  [AC_UF_RADIO] = { PLUM, "K 34 52 34 20; D 34 18 4; l 46 8 51 18 46 28; l 56 2 63 18 56 34; l 22 8 17 18 22 28; l 12 "
                          "2 5 18 12 34;"
                          "C 16 50 88 50 88 94 16 94; Q 36 72 12; L 36 72 43 64; P 56 59 80 59 80 71 56 71; Q 61 83 4; "
                          "Q 75 83 4" },
  [AC_UF_RALLY] = { OCHRE, "C 24 14 42 9 58 16 76 17 92 12 92 54 76 59 58 58 42 51 24 56; K 23 8 23 96; D 23 6 5;"
                           "P 57 21 61 31 72 31 63 37 66 48 57 41 48 48 51 37 42 31 53 31" },
  [AC_UF_RALLY_ALL] = { OCHRE,
                        "C 26 16 2 32 18 62 39 46; C 74 16 98 32 82 62 61 46; K 24 10 64 96; K 76 10 36 96; O 50 56 22;"
                        "P 50 40 54 51 66 51 57 58 60 70 50 63 40 70 43 58 34 51 46 51" },
  [AC_UF_SMOKE] = { PLUM,
                    "O 66 28 22; Q 36 34 18; O 80 52 15; Q 56 50 19; O 30 58 15; Q 44 72 12; O 34 84 7; L 8 92 92 92" },
  [AC_UF_SNIPER] = { SLATE, "O 50 50 42; Q 50 50 34; K 50 2 50 34; K 50 66 50 98; K 2 50 34 50; K 66 50 98 50; L 50 34 "
                            "50 66; L 34 50 66 50; D 50 50 3" },
  [AC_UF_WIRE] = { SLATE, "C 12 16 20 16 20 90 12 90; C 80 16 88 16 88 90 80 90; l 2 30 50 37 98 30; l 2 52 50 59 98 "
                          "52; l 2 73 50 80 98 73;"
                          "L 31 29 41 42; L 41 29 31 42; L 59 29 69 42; L 69 29 59 42; L 45 52 55 66; L 55 52 45 66;"
                          "L 31 72 41 85; L 41 72 31 85; L 59 72 69 85; L 69 72 59 85" },
  [AC_UF_BREEZE] = { TEAL, "k 6 38 36 38 58 36 66 26 60 15 49 17; k 14 54 50 54 82 53 93 43 87 32 78 35; k 4 70 34 70 "
                           "56 71 64 81 57 91 47 88;"
                           "c 72 74 82 64 96 66 88 78; L 70 77 88 69" },
};

GStrv
ac_uf_face_uses (AcUfFace face)
{
  GPtrArray *texts = g_ptr_array_new ();

  for (AcUfUse use = 0; use < AC_UF_USE_DISCARD; use++)
    if (ac_uf_has_use (face.type, use) && use != AC_UF_USE_MAKE_GOOD)
      g_ptr_array_add (texts, ac_uf_use_text (use, face));
  if (texts->len == 0)
    g_ptr_array_add (texts, g_strdup (_ ("Only takes up room")));
  g_ptr_array_add (texts, NULL);
  return (GStrv) g_ptr_array_free (texts, FALSE);
}

static void
draw_medallion (AcDrawing *drawing, AcRgb colour, double x, int figure, const char *sign, const char *caption)
{
  AcHand number = { 21, AC_SOLID (0xffffff), 0.5, .serif = true, .bold = true, .room = 28 };

  ac_draw_oval (drawing, (AcPen){ AC_SOLID (colour), AC_SOLID (AC_RGB_CARD), 2 }, (AcVec){ x, 60 }, (AcVec){ 17, 17 });
  ac_draw_text (drawing, number, (AcVec){ x, 67.5 }, "%s%d", sign, figure);
  if (caption)
    ac_draw_text (drawing,
                  (AcHand){ 9, AC_SOLID (colour), 0.5, .bold = true, .halo = AC_SOLID (AC_RGB_CARD), .room = 36 },
                  (AcVec){ x, 87 }, "%s", caption);
}

static void
draw_figures (AcDrawing *drawing, AcUfFace face, AcRgb colour)
{
  g_autofree char *figure = ac_uf_face_figure (face);

  if (face.type == AC_UF_FIRE)
    {
      draw_medallion (drawing, colour, 27, face.value, "", _ ("Fire"));
      draw_medallion (drawing, SLATE, AC_FACE_WIDTH - 27, face.factors, "", _ ("Steps"));
    }
  else if (*figure)
    draw_medallion (drawing, colour, 27, abs (face.value), face.type == AC_UF_RALLY || face.value == 0 ? "" : "−",
                    NULL);
}

AcDrawing *
ac_uf_draw_face (AcUfFace face, int number)
{
  AcDrawing *drawing = ac_blank_face ();
  AcRgb colour = looks[face.type].colour;
  g_auto (GStrv) uses = ac_uf_face_uses (face);
  guint count = g_strv_length (uses);
  AcHand small = { 11.5, AC_SOLID (AC_RGB_INK), 0.5, .room = 130 };

  ac_draw_face_frame (drawing, (AcPen){ .line = AC_SOLID (colour), .width = 1.2 }, 5, 5);
  ac_draw_box (drawing, (AcPen){ AC_SOLID (colour) }, (AcRect){ 8, 8, AC_FACE_WIDTH - 16, 31 });
  ac_draw_text (drawing, (AcHand){ 19, AC_SOLID (0xffffff), 0.5, .serif = true, .bold = true, .room = 126 },
                (AcVec){ MIDDLE, 30 }, "%s", _ (ac_uf_type_choices[face.type].label));
  ac_draw_oval (drawing, (AcPen){ { colour, 0.12 }, { colour, 0.4 }, 0.8 }, (AcVec){ MIDDLE, 100 }, (AcVec){ 47, 47 });
  ac_draw_figures (drawing, looks[face.type].emblem, ac_rgb_mix (colour, AC_RGB_CARD, 0.25), (AcVec){ MIDDLE - 34, 66 },
                   68);
  draw_figures (drawing, face, colour);
  for (guint i = 0; i < count; i++)
    ac_draw_text (drawing, small, (AcVec){ MIDDLE, 178 + (i - (count - 1) / 2.0) * USE_LEADING }, "%s", uses[i]);
  if (number)
    ac_draw_text (drawing, (AcHand){ 8, { AC_RGB_INK, 0.6 }, 1 }, (AcVec){ AC_FACE_WIDTH - 10, 148 }, "%d", number);
  return drawing;
}

AcDrawing *
ac_uf_draw_back (AcRgb colour)
{
  AcDrawing *drawing = ac_blank_face ();

  ac_draw_face_frame (drawing, (AcPen){ AC_SOLID (colour) }, 6, 4);
  ac_draw_face_frame (drawing, (AcPen){ .line = { AC_RGB_CARD, 0.6 }, .width = 1 }, 12, 2);
  ac_draw_figures (drawing, "P 27 10 73 10 96 50 73 90 27 90 4 50; C 33 20 67 20 84 50 67 80 33 80 16 50;" STAR, colour,
                   (AcVec){ MIDDLE - 45, 60 }, 90);
  return drawing;
}

/* The table repeats the faces, for a report in plain text and for writing orders by number. */
void
ac_uf_add_hand (const AcWorld *world, AcId side, GPtrArray *blocks)
{
  const AcUfHabits *habits = ac_uf_habits (world, side);
  const GArray *cards = ac_uf_hand (world, side)->cards;
  g_autofree char *rule = ac_message_render_take (ac_uf_discard_rule_message (habits));
  AcBlock *faces = NULL;

  ac_blocks_add_paragraph (blocks, NULL, ngettext ("A hand of %d card. %s.", "A hand of %d cards. %s.", habits->hand),
                           habits->hand, rule);
  AC_EACH (int, card, cards)
    {
      AcDrawing *face = ac_uf_draw_face (ac_uf_face (world, side, *card), *card);

      if (faces)
        g_ptr_array_add (faces->drawings, face);
      else
        faces = ac_blocks_add_figure (blocks, face);
      faces->count = CARDS_A_ROW;
    }
  if (!faces)
    return;

  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
  ac_block_add_column (table, C_ ("of a card in the deck", "Number"), 1, true);
  ac_block_add_column (table, _ ("Card"), 2, false);
  ac_block_add_column (table, _ ("Uses"), 6, false);
  AC_EACH (int, card, cards)
    {
      AcUfFace face = ac_uf_face (world, side, *card);
      g_autofree char *name = ac_message_render_take (ac_uf_face_message (face));
      g_auto (GStrv) uses = ac_uf_face_uses (face);
      g_autofree char *all = g_strjoinv (" · ", uses);

      ac_block_add_item (table, NULL, "%d", *card);
      ac_block_add_item (table, NULL, "%s", name);
      ac_block_add_item (table, NULL, "%s", all);
    }
}

static void
list_hands (const AcView *view, GArray *sheets)
{
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (ac_uf_table (view->world)->dealt && (!view->audience || view->audience == side->entity.id))
      ac_sheets_add (sheets, &ac_uf_hand_sheet, g_strdup_printf ("hand-%d", ac_id_serial (side->entity.id)),
                     g_strdup_printf (_ ("Hand: %s"), side->name), side->entity.id);
}

static void
build_hand (const AcView *view, const AcSheet *sheet, AcDocument *document)
{
  const AcCampaign *campaign = ac_campaign (view->world);

  document->time = campaign->time;
  document->subtitle = g_strdup (ac_clock (campaign->time).text);
  document->footer = g_strdup_printf (_ ("%s · turn %d"), campaign->name, campaign->turn);
  ac_uf_add_hand (view->world, sheet->subject, document->blocks);
}

const AcSheetType ac_uf_hand_sheet = { "hand", list_hands, build_hand };
