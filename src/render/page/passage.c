#include "render/page/passage.h"

#include <pango/pangocairo.h>
#include <string.h>

#define SERIF "P052,Palatino Linotype,Palatino,serif"
#define SANS "Nimbus Sans,Helvetica,Arial,sans-serif"

/* As fractions of the type size. */
#define CAPITAL_HEIGHT 0.71
#define CAPITAL_TRACKING 0.03

#define SHRINK_STEP 0.95
#define SMALLEST_UNBROKEN_SIZE 4.5
#define SMALLEST_SIZE 0.25

static const struct
{
  const char *family;
  PangoWeight weight;
  PangoStyle slant;
  double leading;
} faces[] = {
  [AC_FACE_SERIF] = { SERIF, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 1.22 },
  [AC_FACE_ITALIC] = { SERIF, PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC, 1.22 },
  [AC_FACE_SANS] = { SANS, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 1.14 },
  [AC_FACE_BOLD] = { SANS, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 1.12 },
  [AC_FACE_CAPITALS] = { SANS, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 1.1 },
};

static char *
text_for_face (const char *text, AcFace face)
{
  g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);

  return face == AC_FACE_CAPITALS ? g_utf8_strup (valid, -1) : g_steal_pointer (&valid);
}

static bool
needs_space (const char *lead, const char *text)
{
  return *lead && *text && !g_str_has_suffix (lead, " ") && !strchr (" ,.:;", *text);
}

static void
set_text (PangoLayout *layout, AcTypeStyle style, const char *lead, const char *text)
{
  g_autofree char *head = text_for_face (lead, style.face);
  g_autofree char *tail = text_for_face (text, style.face);
  g_autofree char *whole = g_strconcat (head, needs_space (head, tail) ? " " : "", tail, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = strlen (head);
  pango_attr_list_insert (attributes, bold);
  /* A hyphen added to a broken name would read as part of it. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  if (style.face == AC_FACE_CAPITALS && style.size < AC_TYPE_BODY.size)
    pango_attr_list_insert (attributes,
                            pango_attr_letter_spacing_new (pango_units_from_double (style.size * CAPITAL_TRACKING)));
  pango_layout_set_text (layout, g_strchomp (whole), -1);
  pango_layout_set_attributes (layout, attributes);
}

static void
set_font (PangoLayout *layout, AcTypeStyle style)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, faces[style.face].family);
  pango_font_description_set_weight (font, faces[style.face].weight);
  pango_font_description_set_style (font, faces[style.face].slant);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

static void
measure_lines (AcPassage *passage)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (passage->layout);
  double baseline = (passage->leading + passage->style.size * CAPITAL_HEIGHT) / 2;

  do
    {
      PangoRectangle extents;

      pango_layout_iter_get_line_extents (iter, NULL, &extents);
      AcVec origin = { pango_units_to_double (extents.x), passage->height + baseline };
      g_array_append_val (passage->origins, origin);
      passage->width = MAX (passage->width, pango_units_to_double (extents.width));
      passage->height += passage->leading;
    }
  while (pango_layout_iter_next_line (iter));
}

static AcPassage *
new_wrapped (PangoContext *context, AcTypeStyle style, const char *lead, const char *text, double width,
             PangoWrapMode wrap)
{
  AcPassage *passage = g_new0 (AcPassage, 1);

  passage->layout = pango_layout_new (context);
  passage->style = style;
  passage->origins = g_array_new (FALSE, FALSE, sizeof (AcVec));
  passage->leading = style.size * faces[style.face].leading;
  set_font (passage->layout, style);
  set_text (passage->layout, style, lead, text);
  pango_layout_set_width (passage->layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_wrap (passage->layout, wrap);
  pango_layout_set_alignment (passage->layout, style.alignment);
  if (pango_layout_get_character_count (passage->layout) > 0)
    measure_lines (passage);
  return passage;
}

AcPassage *
ac_passage_new (PangoContext *context, AcTypeStyle style, const char *lead, const char *text, double width)
{
  return new_wrapped (context, style, lead, text, width, PANGO_WRAP_WORD_CHAR);
}

AcPassage *
ac_passage_new_fitted (PangoContext *context, AcTypeStyle style, const char *lead, const char *text, AcVec room)
{
  for (;; style.size *= SHRINK_STEP)
    {
      PangoWrapMode wrap = style.size >= SMALLEST_UNBROKEN_SIZE ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR;
      AcPassage *passage = new_wrapped (context, style, lead, text, room.x, wrap);

      if ((passage->width <= room.x && passage->height <= room.y) || style.size <= SMALLEST_SIZE)
        return passage;
      ac_passage_free (passage);
    }
}

void
ac_passage_free (AcPassage *passage)
{
  g_object_unref (passage->layout);
  g_array_unref (passage->origins);
  g_free (passage);
}

const char *
ac_passage_text_from (const AcPassage *passage, guint line)
{
  PangoLayoutLine *first = pango_layout_get_line_readonly (passage->layout, (int) line);

  return pango_layout_get_text (passage->layout) + pango_layout_line_get_start_index (first);
}
