#include "tiler/colour.h"

#include <stdbool.h>

#define COLOUR_BANDS 3

static VipsImage *
to_srgb (VipsImage *image)
{
  bool is_cmyk = vips_image_guess_interpretation (image) == VIPS_INTERPRETATION_CMYK;
  bool has_profile = vips_image_get_typeof (image, VIPS_META_ICC_NAME) != 0;
  VipsImage *srgb = NULL;

  if ((is_cmyk || has_profile)
      && vips_icc_transform (image, &srgb, "srgb", "embedded", TRUE, "input_profile", is_cmyk ? "cmyk" : "srgb",
                             "depth", 8, NULL)
             == 0)
    return srgb;

  /* A profile that cannot be used is no reason to refuse the picture. */
  vips_colourspace (image, &srgb, VIPS_INTERPRETATION_sRGB, NULL);
  return srgb;
}

static VipsImage *
flatten_onto_white (VipsImage *srgb)
{
  g_autoptr (AcImage) with_alpha = NULL;
  VipsImage *flat = NULL;

  if (vips_image_get_bands (srgb) == COLOUR_BANDS)
    return g_object_ref (srgb);

  /* A TIFF may carry further channels after its alpha. */
  if (vips_extract_band (srgb, &with_alpha, 0, "n", COLOUR_BANDS + 1, NULL) != 0)
    return NULL;

  VipsArrayDouble *white = vips_array_double_newv (1, 255.0);
  vips_flatten (with_alpha, &flat, "background", white, NULL);
  vips_area_unref (VIPS_AREA (white));
  return flat;
}

VipsImage *
ac_colour_to_opaque_srgb (VipsImage *image)
{
  g_autoptr (AcImage) srgb = to_srgb (image);
  g_autoptr (AcImage) bytes = NULL;

  if (srgb == NULL || vips_cast_uchar (srgb, &bytes, NULL) != 0)
    return NULL;
  return flatten_onto_white (bytes);
}
