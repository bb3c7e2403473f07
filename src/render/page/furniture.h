/* What every page carries, whatever its blocks. Long text shrinks, so each of these has a bounded height. */
#pragma once

#include "render/page/strip.h"
#include "view/document.h"

#define AC_FOOTER_HEIGHT 13.0

AcStrip *ac_title_block_new (PangoContext *context, const AcDocument *document, double width);
AcStrip *ac_running_head_new (PangoContext *context, const AcDocument *document, double width);

/* `page` counts from 1. */
AcStrip *ac_footer_new (PangoContext *context, const AcDocument *document, double width, guint page, guint n_pages);
