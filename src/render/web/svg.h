#pragma once

#include "render/map-painter.h"

/* Adds a drawing as an svg element, which is sharp at any size. Cairo's own SVG is many times larger, and numbers its
 * parts by a counter that runs on from one picture to the next. */
void ac_html_drawing (GString *html, AcTileCache *tiles, const AcDrawing *drawing);
