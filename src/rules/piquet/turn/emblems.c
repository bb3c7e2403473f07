/* Each emblem is a few figures in a square of 100, parted by semicolons. A figure is a letter and its points:
 *
 *   I, C, P   an outline filled with ink, the side's colour or paper;  c, p  the last two, curved
 *   L, K      a thin line and a thick one;  l, k  curved;  w  water
 *   O, Q, D   a circle (x, y, radius) filled with the colour, paper or ink */
#include "rules/piquet/turn/faces.h"

#define WATER 0x4a7fa8U

static const char *const emblems[AC_PQ_N_CARDS] = {
  [AC_PQ_CARD_INFANTRY_MOVE] =
      "L 78 21 92 4; L 22 21 8 4; K 44 57 79 19; K 56 57 21 19; C 68 30 71 33 36 73 20 96 9 87 31 68;"
      "C 32 30 29 33 64 73 80 96 91 87 69 68; L 31 67 27 60 31 57; L 69 67 73 60 69 57",
  [AC_PQ_CARD_CAVALRY_MOVE] =
      "I 52 14 66 17 79 28 87 46 89 66 85 90 72 90;"
      "C 30 90 33 76 45 62 48 52 39 55 30 60 23 67 15 65 11 57 22 42 29 28 38 20 38 7 47 16 52 6 56 19 68 27 76 42 79 "
      "62 76 90; Q 36 34 3; L 19 47 29 60; L 24 53 50 32; I 24 90 88 90 88 96 24 96",
  [AC_PQ_CARD_ARTILLERY_MOVE] = "C 50 52 56 64 8 88 3 81; I 20 44 88 22 92 34 26 63; D 19 55 5; K 87 19 94 36;"
                                "O 52 66 23; Q 52 66 17; L 35 66 69 66; L 52 49 52 83; L 40 54 64 78; L 64 54 40 78;"
                                "D 52 66 4; D 84 85 4; D 93 85 4; D 88.5 78 4",
  [AC_PQ_CARD_DIFFICULT_TERRAIN] =
      "w 4 44 19 37 35 44 50 37 65 44 81 37 96 44; w 4 59 19 52 35 59 50 52 65 59 81 52 96 "
      "59; w 4 74 19 67 35 74 50 67 65 74 81 67 96 74;"
      "C 43 94 43 29 30 29 50 5 70 29 57 29 57 94",
  [AC_PQ_CARD_HEROIC_MOMENT] = "C 28 15 44 11 60 17 76 19 92 14 82 35 94 56 78 60 62 57 47 52 31 56; K 27 10 34 96;"
                               "I 26 0 31 10 22 11; P 56 24 59 32 68 35 59 38 56 47 53 38 44 35 53 32",
  [AC_PQ_CARD_DRESS_LINE] = "C 18 42 82 42 82 82 68 89 50 91 32 89 18 82; L 18 48 31 88 41 53 50 90 59 53 69 88 82 48;"
                            "p 18 42 32 33 50 31 68 33 82 42 68 51 50 53 32 51; K 16 8 44 38; K 84 8 56 38;"
                            "D 45 39 4; D 55 39 4",
  [AC_PQ_CARD_SAPPER_TASK] = "C 5 54 31 54 26 70 10 70; C 37 54 63 54 58 70 42 70; C 69 54 95 54 90 70 74 70;"
                             "I 1 46 99 46 99 53 1 53; L 8 46 8 28; L 36 46 36 28; L 64 46 64 28; L 92 46 92 28;"
                             "l 8 30 22 36 36 30; l 36 30 50 36 64 30; l 64 30 78 36 92 30;"
                             "w 3 72 19 77 34 72 50 77 66 72 81 77 97 72; w 19 88 34 84 50 88 66 84 81 88",
  [AC_PQ_CARD_NAVAL_PHASE] = "K 50 22 50 88; k 16 62 27 81 50 90 73 81 84 62; C 8 72 13 52 29 64; C 92 72 87 52 71 64;"
                             "C 28 30 72 30 72 38 28 38; O 50 14 9; Q 50 14 4",
  [AC_PQ_CARD_BRILLIANT_LEADER] = "P 19 19 50 35 81 19 65 50 81 81 50 65 19 81 35 50;"
                                  "C 50 2 61 39 98 50 61 61 50 98 39 61 2 50 39 39; Q 50 50 12; D 50 50 5",
  [AC_PQ_CARD_DEPLOYMENT] = "K 50 74 50 58 24 40; K 50 58 76 40; I 16 42 22 29 33 38; I 84 42 78 29 67 38;"
                            "C 26 74 74 74 74 92 26 92; C 6 10 38 10 38 25 6 25; C 62 10 94 10 94 25 62 25",
  [AC_PQ_CARD_OFFICER_CHECK] =
      "P 22 8 78 8 78 90 22 90; L 31 22 69 22; L 31 32 69 32; L 31 42 56 42; K 31 62 41 73 61 52;"
      "C 66 80 61 98 69 94 75 99 76 80; O 71 77 11",
  [AC_PQ_CARD_COMMAND_INDECISION] =
      "P 28 14 72 14 69 32 54 50 69 68 72 86 28 86 31 68 46 50 31 32; C 34 33 66 33 50 50;"
      "C 30 86 50 68 70 86; L 50 50 50 68; I 20 6 80 6 80 14 20 14; I 20 86 80 86 80 94 20 94",
  [AC_PQ_CARD_STRATAGEM] = "l 10 44 4 62 12 74 6 88; l 90 44 96 62 88 74 94 88;"
                           "c 50 37 70 28 93 32 88 56 68 68 50 57 32 68 12 56 7 32 30 28;"
                           "p 20 45 30 41 41 50 29 53; p 80 45 70 41 59 50 71 53",
  [AC_PQ_CARD_WEATHER_CHANGE] = "L 66 2 66 9; L 88 11 83 16; L 98 32 91 32; L 44 11 49 16; O 66 32 18;"
                                "p 20 68 7 58 13 45 24 42 30 29 46 28 55 41 70 42 79 55 70 68 45 69;"
                                "w 26 77 20 92; w 45 77 39 92; w 64 77 58 92",
  [AC_PQ_CARD_INTELLIGENCE_REPORT] = "L 52 52 34 94; L 52 52 70 94; L 52 52 52 90; I 4 60 24 51 28 61 8 69;"
                                     "P 22 48 48 36 55 53 29 63; C 45 33 83 14 93 38 54 55; K 84 11 96 38",
  [AC_PQ_CARD_STAFF_ERROR] = "K 50 6 50 94; C 28 16 80 12 93 22 82 34 30 38; P 72 48 20 43 7 53 18 65 70 70;"
                             "L 26 54 60 58; L 30 94 70 94",
  [AC_PQ_CARD_ATTRITION] = "K 14 92 86 68; K 86 92 14 68; c 50 6 73 14 79 37 67 54 63 70 37 70 33 54 21 37 27 14;"
                           "Q 38 37 8; Q 62 37 8; P 50 46 55 55 45 55; L 44 62 44 70; L 56 62 56 70",
  [AC_PQ_CARD_RECRUIT] =
      "c 28 58 33 36 50 29 67 36 72 58 50 66; I 3 56 22 46 37 53 50 66 63 53 78 46 97 56 76 72 50 84 24 72;"
      "P 74 54 72 34 80 16 86 34; Q 74 58 7; O 74 58 3",
  [AC_PQ_CARD_REVEAL_LOCATION] = "L 50 10 50 21; L 22 18 28 27; L 78 18 72 27;"
                                 "P 3 56 16 43 32 34 50 31 68 34 84 43 97 56 84 69 68 78 50 81 32 78 16 69;"
                                 "O 50 56 20; D 50 56 9; Q 56 50 4",
  [AC_PQ_CARD_POLITICAL_ACTION] = "C 18 72 9 30 32 51 50 20 68 51 91 30 82 72; P 18 72 82 72 82 85 18 85; Q 9 26 5;"
                                  "Q 50 15 6; Q 91 26 5; D 34 78.5 2; D 50 78.5 2; D 66 78.5 2",
  [AC_PQ_CARD_MESSAGE] =
      "P 7 22 93 22 93 80 7 80; L 7 22 50 56 93 22; L 7 80 38 47; L 93 80 62 47; O 50 56 12; Q 50 56 4",
  [AC_PQ_CARD_CAVALRY_SCOUTING] =
      "C 18 10 38 10 38 18 32 34 31 54 38 69 50 74 62 69 69 54 68 34 62 18 62 10 82 10 81 19 87 36 87 59 76 82 62 91 "
      "50 "
      "93 38 91 24 82 13 59 13 36 19 19; Q 23 36 3; Q 22 56 3; Q 32 76 3; Q 77 36 3; Q 78 56 3; Q 68 76 3",
  [AC_PQ_CARD_SUPPLY] =
      "P 14 52 8 22 28 17 46 20 64 17 84 22 78 52; L 32 18 34 52; L 60 18 58 52; C 9 52 83 52 79 69 13 69;"
      "L 80 64 98 58; Q 27 74 14; L 13 74 41 74; L 27 60 27 88; D 27 74 3; Q 67 76 12; L 55 76 79 76;"
      "L 67 64 67 88; D 67 76 3",
};

static AcPen
pen_for (char letter, AcRgb colour, double scale)
{
  char upper = g_ascii_toupper (letter);
  bool is_line = strchr ("LKW", upper) != NULL;
  AcRgb fill = strchr ("ID", upper) ? AC_RGB_INK : strchr ("CO", upper) ? colour : AC_PQ_RGB_CARD;

  return (AcPen){ .fill = { fill, is_line ? 0 : 1 },
                  .line = AC_SOLID (upper == 'W' ? WATER : AC_RGB_INK),
                  .width = scale
                           * (upper == 'K'   ? 5
                              : upper == 'W' ? 3.5
                                             : 2),
                  .closed = !is_line,
                  .smooth = letter != upper };
}

void
ac_pq_draw_emblem (AcDrawing *drawing, AcPqCard card, AcRgb colour, AcVec corner, double size)
{
  g_auto (GStrv) figures = g_strsplit (emblems[card], ";", -1);
  double scale = size / 100;

  for (char **figure = figures; *figure; figure++)
    {
      char *rest = g_strstrip (*figure);
      char letter = *rest++;
      g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (AcVec));
      bool is_circle = strchr ("OQD", letter) != NULL;

      do
        {
          AcVec point = corner;

          point.x += scale * g_ascii_strtod (rest, &rest);
          point.y += scale * g_ascii_strtod (rest, &rest);
          g_array_append_val (points, point);
        }
      while (*rest && !is_circle);

      double radius = scale * g_ascii_strtod (rest, NULL);
      if (is_circle)
        ac_draw_oval (drawing, pen_for (letter, colour, scale), g_array_index (points, AcVec, 0),
                      (AcVec){ radius, radius });
      else
        ac_draw_path (drawing, pen_for (letter, colour, scale), (const AcVec *) points->data, points->len);
    }
}
