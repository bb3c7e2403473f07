#pragma once

#include "render/map-painter.h"
#include "view/document.h"

/* Adds a document's blocks as HTML that flows to any width. Maps can be left out where the page has a better one. */
void ac_html_blocks (GString *html, AcTileCache *tiles, const GPtrArray *blocks, bool with_maps);
