#include "tiler/colour.h"

#include <stdbool.h>

#define COLOUR_BANDS 3

static VipsImage *
apply_profile (VipsImage *image)
{
  bool is_cmyk = vips_image_guess_interpretation (image) == VIPS_INTERPRETATION_CMYK;
  bool has_profile = vips_image_get_typeof (image, VIPS_META_ICC_NAME) != 0;
  /* Changing the depth here would clip the alpha channel instead of scaling it. */
  int depth = vips_image_get_format (image) == VIPS_FORMAT_USHORT ? 16 : 8;
  VipsImage *converted = NULL;

  if ((is_cmyk || has_profile)
      && vips_icc_transform (image, &converted, "srgb", "embedded", TRUE, "input_profile", is_cmyk ? "cmyk" : "srgb",
                             "depth", depth, NULL)
             == 0)
    return converted;

  /* A profile that cannot be used is no reason to refuse the picture. */
  return g_object_ref (image);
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
  g_autoptr (AcImage) profiled = apply_profile (image);
  g_autoptr (AcImage) srgb = NULL;
  g_autoptr (AcImage) bytes = NULL;

  if (vips_colourspace (profiled, &srgb, VIPS_INTERPRETATION_sRGB, NULL) != 0
      || vips_cast_uchar (srgb, &bytes, NULL) != 0)
    return NULL;
  return flatten_onto_white (bytes);
}
