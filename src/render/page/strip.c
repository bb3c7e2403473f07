#include "render/page/strip.h"

#include "base/array.h"

static void
clear_imprint (gpointer data)
{
  g_clear_object (&((AcImprint *) data)->layout);
}

AcStrip *
ac_strip_new (double gap, double height)
{
  AcStrip *strip = g_new0 (AcStrip, 1);

  strip->imprints = ac_array_new (sizeof (AcImprint), clear_imprint);
  strip->gap = gap;
  strip->height = height;
  strip->scale = 1;
  return strip;
}

void
ac_strip_free (AcStrip *strip)
{
  g_array_unref (strip->imprints);
  g_free (strip);
}

GPtrArray *
ac_strips_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) ac_strip_free);
}

AcImprint *
ac_strip_add (AcStrip *strip, AcImprintKind kind, AcRect frame, AcRgb colour)
{
  AcImprint *imprint = ac_array_grow (strip->imprints);

  *imprint = (AcImprint){ .kind = kind, .frame = frame, .colour = colour };
  return imprint;
}

void
ac_strip_fill (AcStrip *strip, AcRect frame, double radius, AcRgb colour)
{
  ac_strip_add (strip, AC_IMPRINT_FILL, frame, colour)->radius = radius;
}

AcImprint *
ac_strip_outline (AcStrip *strip, AcRect frame, double radius, double thickness, AcRgb colour)
{
  AcImprint *imprint = ac_strip_add (strip, AC_IMPRINT_OUTLINE, frame, colour);

  imprint->radius = radius;
  imprint->thickness = thickness;
  return imprint;
}

static AcImprint *
add_line (AcStrip *strip, const AcPassage *passage, guint line, AcVec origin)
{
  AcImprint *imprint = ac_strip_add (strip, AC_IMPRINT_TEXT, (AcRect){ origin.x, origin.y }, passage->style.colour);

  imprint->layout = g_object_ref (passage->layout);
  imprint->line = (int) line;
  return imprint;
}

void
ac_strip_write_line (AcStrip *strip, const AcPassage *passage, guint line, AcVec corner)
{
  AcVec origin = g_array_index (passage->origins, AcVec, line);

  add_line (strip, passage, line, (AcVec){ corner.x + origin.x, corner.y + origin.y });
}

void
ac_strip_write (AcStrip *strip, const AcPassage *passage, AcVec corner)
{
  for (guint line = 0; line < passage->origins->len; line++)
    ac_strip_write_line (strip, passage, line, corner);
}

void
ac_strip_write_within (AcStrip *strip, const AcPassage *passage, AcRect frame)
{
  ac_strip_write (strip, passage, (AcVec){ frame.x, frame.y + (frame.height - passage->height) / 2 });
}

void
ac_strip_write_upwards (AcStrip *strip, const AcPassage *passage, AcRect frame)
{
  AcVec corner = { frame.x + (frame.width - passage->height) / 2, frame.y + frame.height };

  for (guint line = 0; line < passage->origins->len; line++)
    {
      AcVec origin = g_array_index (passage->origins, AcVec, line);

      add_line (strip, passage, line, (AcVec){ corner.x + origin.y, corner.y - origin.x })->turned = true;
    }
}

void
ac_strip_include (AcStrip *strip, const AcStrip *other, AcVec corner)
{
  AC_EACH (AcImprint, imprint, other->imprints)
    {
      AcImprint *copy = ac_array_grow (strip->imprints);

      *copy = *imprint;
      copy->frame.x += corner.x;
      copy->frame.y += corner.y;
      if (copy->layout)
        g_object_ref (copy->layout);
    }
}

void
ac_strip_grow (AcStrip *strip, double extra)
{
  strip->height += extra;
  AC_EACH_MUTABLE (AcImprint, imprint, strip->imprints)
    if (imprint->stretches)
      imprint->frame.height += extra;
}
