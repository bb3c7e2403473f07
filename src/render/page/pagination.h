#pragma once

#include "render/page-set.h"
#include "render/page/strip.h"

/* One document's pages, at least one. Each is a GPtrArray of placed AcStrip, and borrows the document's scenes. */
GPtrArray *ac_paginate (PangoContext *context, const AcDocument *document, AcPaper paper);
