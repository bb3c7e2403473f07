#include "app/forms/texture.h"

GdkTexture *
ac_texture_take_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);

  cairo_surface_flush (image);

  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                                          (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);
}
