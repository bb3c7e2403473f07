/* Plain text broken into lines, in points. Lines are evenly spaced, whichever fonts their characters come from. */
#pragma once

#include "render/page/ink.h"

#include <pango/pango.h>

typedef enum
{
  AC_FACE_SERIF,
  AC_FACE_ITALIC,
  AC_FACE_SANS,
  AC_FACE_BOLD,
  AC_FACE_CAPITALS,
} AcFace;

typedef struct
{
  AcFace face;
  double size;
  AcRgb colour;
  PangoAlignment alignment;
} AcTypeStyle;

#define AC_TYPE_BODY ((AcTypeStyle){ AC_FACE_SERIF, 9.5, AC_INK_TEXT })
#define AC_TYPE_CAPTION ((AcTypeStyle){ AC_FACE_SANS, 7.5, AC_INK_MUTED })

typedef struct
{
  PangoLayout *layout;
  AcTypeStyle style;
  GArray *origins; /* AcVec: the left end of each line's baseline. */
  double leading;
  double width; /* Of the longest line. */
  double height;
} AcPassage;

/* `text` after a bold `lead`, wrapped to `width`. Either may be NULL; with neither there are no lines. */
AcPassage *ac_passage_new (PangoContext *context, AcTypeStyle style, const char *lead, const char *text, double width);

/* The same, in type made as much smaller as it takes to fit `room`. */
AcPassage *ac_passage_new_fitted (PangoContext *context, AcTypeStyle style, const char *lead, const char *text,
                                  AcVec room);
void ac_passage_free (AcPassage *passage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcPassage, ac_passage_free)

/* The text from the start of `line` to the end. */
const char *ac_passage_text_from (const AcPassage *passage, guint line);
