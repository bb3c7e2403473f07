#pragma once

#include <vips/vips.h>

/* For g_autoptr. The name is ours so that it cannot clash with a libvips that declares its own cleanup. */
typedef VipsImage AcImage;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AcImage, g_object_unref)
