#pragma once

#include "view/document.h"

/* A name for a print of `documents` (at least one AcDocument) that is safe as a file name on any common system. It has
 * no extension. A single document's name includes its copy, so that each side's file differs. */
char *ac_print_name (const GPtrArray *documents);
