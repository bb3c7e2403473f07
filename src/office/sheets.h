/* From a campaign to printable documents. */
#pragma once

#include "engine/engine.h"
#include "render/page-set.h"

AcTileCache *ac_office_open_tiles (const AcEngine *engine, GError **error);

/* A list of AcDocument holding one audience's copy of a sheet. */
GPtrArray *ac_office_copy (const AcEngine *engine, const AcView *view, const char *sheet, GError **error);

/* The referee's copy, and then one for each side that has the sheet, each made from that side's own view. */
GPtrArray *ac_office_all_copies (const AcEngine *engine, const char *sheet, GError **error);

bool ac_office_write_pdf (const AcEngine *engine, GPtrArray *documents, AcPaper paper, const char *path,
                          GError **error);
