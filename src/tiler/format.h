/* The six formats that a map may come in, told apart by content. */
#pragma once

#include "base/error.h"
#include "tiler/image.h"

typedef struct AcFormat AcFormat;

/* Shuts out every other libvips loader. Call it once, before reading anything. */
void ac_format_restrict_loaders (void);

/* From now on, a small drawing is not enlarged. */
void ac_format_keep_drawing_size (void);

const AcFormat *ac_format_detect (VipsSource *source, GError **error);

/* Reads only the header; the pixels can then be read once, from the top. A drawing is given a size in pixels. */
VipsImage *ac_format_load (const AcFormat *format, VipsSource *source, GError **error);

/* Whether a decoder has met damage and carried on regardless. */
bool ac_format_found_damage (void);

/* Sets `error` to the reason that decoding failed, and gives false. */
bool ac_format_fail (const AcFormat *format, GError **error);
