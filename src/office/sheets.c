#include "office/sheets.h"

#include "engine/pictures.h"
#include "office/files.h"

AcTileCache *
ac_office_open_tiles (const AcEngine *engine, GError **error)
{
  AcTileSource source;

  return ac_campaign_open_tiles (ac_engine_path (engine), &source, error)
             ? ac_tile_cache_new (source.read, source.data, source.destroy)
             : NULL;
}

GPtrArray *
ac_office_copy (const AcEngine *engine, const AcView *view, const char *sheet, GError **error)
{
  AcDocument *document = ac_system_document (ac_engine_system (engine), view, sheet, error);
  if (!document)
    return NULL;

  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);
  g_ptr_array_add (documents, document);
  return documents;
}

GPtrArray *
ac_office_all_copies (const AcEngine *engine, const char *sheet, GError **error)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  GPtrArray *documents = ac_office_copy (engine, truth, sheet, error);

  if (!documents)
    return NULL;
  AC_EACH_ENTITY (AcEntity, side, truth->world, &ac_side_kind)
    {
      g_autoptr (AcView) view = ac_engine_view (engine, side->id);
      AcDocument *copy = ac_system_document (ac_engine_system (engine), view, sheet, NULL);

      if (copy)
        g_ptr_array_add (documents, copy);
    }
  return documents;
}

bool
ac_office_write_pdf (const AcEngine *engine, GPtrArray *documents, AcPaper paper, const char *path, GError **error)
{
  g_autoptr (AcTileCache) tiles = ac_office_open_tiles (engine, error);
  g_autoptr (AcPageSet) pages = tiles ? ac_page_set_new (documents, paper, tiles) : NULL;
  g_autoptr (GBytes) pdf = pages ? ac_page_set_to_pdf (pages, error) : NULL;

  return pdf && ac_office_write (path, pdf, error);
}
