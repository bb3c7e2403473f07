#include "view/card-art.h"

#include "base/field.h"
#include "view/scene.h"

#include <math.h>

#define MIDDLE (AC_FACE_WIDTH / 2.0)
#define TEXT_ROOM 128
#define CORNER_STEPS 4
#define WATER 0x4a7fa8U

void
ac_draw_face_frame (AcDrawing *drawing, AcPen pen, double inset, double radius)
{
  AcVec points[4 * (CORNER_STEPS + 1)];
  guint n = 0;

  for (int corner = 0; corner < 4; corner++)
    for (int step = 0; step <= CORNER_STEPS; step++)
      {
        double angle = G_PI_2 * (corner + (double) step / CORNER_STEPS);
        double x = corner == 0 || corner == 3 ? AC_FACE_WIDTH - inset - radius : inset + radius;
        double y = corner < 2 ? AC_FACE_HEIGHT - inset - radius : inset + radius;

        points[n++] = (AcVec){ x + radius * cos (angle), y + radius * sin (angle) };
      }
  pen.closed = true;
  ac_draw_path (drawing, pen, points, n);
}

AcDrawing *
ac_blank_face (void)
{
  AcDrawing *drawing = ac_drawing_new (AC_FACE_WIDTH, AC_FACE_HEIGHT);

  ac_draw_face_frame (drawing, (AcPen){ AC_SOLID (AC_RGB_CARD), { AC_RGB_INK, 0.45 }, 0.8 }, 0.6, 9);
  return drawing;
}

void
ac_draw_face_text (AcDrawing *drawing, AcHand hand, double middle, int letters, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  double leading = 1.18 * hand.size;

  for (char **word = words; *word; word++)
    {
      char **last = lines->len ? (char **) &lines->pdata[lines->len - 1] : NULL;

      if (last && g_utf8_strlen (*last, -1) + g_utf8_strlen (*word, -1) < letters)
        ac_take_text (last, g_strconcat (*last, " ", *word, NULL));
      else
        g_ptr_array_add (lines, g_strdup (*word));
    }
  hand.anchor = 0.5;
  hand.room = TEXT_ROOM;
  for (guint i = 0; i < lines->len; i++)
    ac_draw_text (drawing, hand, (AcVec){ MIDDLE, middle + (i - (lines->len - 1) / 2.0) * leading + 0.35 * hand.size },
                  "%s", (const char *) lines->pdata[i]);
}

static AcPen
pen_for (char letter, AcRgb colour, double scale)
{
  char upper = g_ascii_toupper (letter);
  bool is_line = strchr ("LKW", upper) != NULL;
  AcRgb fill = strchr ("ID", upper) ? AC_RGB_INK : strchr ("CO", upper) ? colour : AC_RGB_CARD;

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
ac_draw_figures (AcDrawing *drawing, const char *emblem, AcRgb colour, AcVec corner, double size)
{
  g_auto (GStrv) figures = g_strsplit (emblem, ";", -1);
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
