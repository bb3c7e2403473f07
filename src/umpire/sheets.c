/* What a system can print. */
#include "base/list-text.h"
#include "umpire/system.h"

static void
clear_sheet (gpointer data)
{
  AcSheet *sheet = data;

  g_free (sheet->name);
  g_free (sheet->title);
  g_free (sheet->when);
}

GArray *
ac_sheets_new (void)
{
  return ac_array_new (sizeof (AcSheet), clear_sheet);
}

GArray *
ac_system_sheets (const AcSystem *system, const AcView *view)
{
  GArray *sheets = ac_sheets_new ();

  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcSheetType, type, module->sheets)
      type->list (view, sheets);
  AC_EACH_MUTABLE (AcSheet, sheet, sheets)
    sheet->system = system;
  return sheets;
}

AcSheet *
ac_sheets_add (GArray *sheets, const AcSheetType *type, char *name, char *title, AcId subject)
{
  AcSheet *sheet = ac_array_grow (sheets);

  *sheet = (AcSheet){ type, name, title, subject };
  return sheet;
}

AcDocument *
ac_stamped_document (const AcView *view, const char *title)
{
  AcDocument *document = ac_document_new ();

  document->title = g_strdup (title);
  document->copy = view->audience == AC_REFEREE
                       ? g_strdup (_ ("Referee’s copy"))
                       : g_strdup_printf (_ ("Copy for %s"), ac_side_name (view->world, view->audience));
  document->colour = ac_side_rgb (view, view->audience);
  return document;
}

static AcDocument *
build_document (const AcView *view, const AcSheet *sheet)
{
  AcDocument *document = ac_stamped_document (view, sheet->title);

  sheet->type->build (view, sheet, document);
  return document;
}

AcDocument *
ac_system_document (const AcSystem *system, const AcView *view, const char *sheet_name, GError **error)
{
  g_autoptr (GArray) sheets = ac_system_sheets (system, view);
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH (AcSheet, sheet, sheets)
    {
      if (g_str_equal (sheet->name, sheet_name))
        return build_document (view, sheet);
      ac_list_add (names, ", ", "%s", sheet->name);
    }
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("There is no sheet called “%s”. There are: %s."), sheet_name,
               names->str);
  return NULL;
}
