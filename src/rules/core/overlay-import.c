/* A whole sheet of marks in one step. */
#include "rules/core/geography.h"

static const AcField import_fields[] = {
  AC_TEXT (AcOverlayImportArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (AcOverlayImportArgs, side, N_ ("Belongs to"), "side", .help = N_ ("With no side, it is the referee’s alone")),
  AC_RECORDS (AcOverlayImportArgs, marks, N_ ("Marks"), &ac_loose_mark_record, AC_REQUIRED),
  AC_INT (AcOverlayImportArgs, features, N_ ("Features in the file"), 0, G_MAXINT),
  AC_INT (AcOverlayImportArgs, empty, N_ ("Features with no coordinates"), 0, G_MAXINT),
  AC_INT (AcOverlayImportArgs, off_map, N_ ("Features off the map"), 0, G_MAXINT),
  AC_INT (AcOverlayImportArgs, links, N_ ("Links not followed"), 0, G_MAXINT),
  AC_INT (AcOverlayImportArgs, coarsened, N_ ("Metres by which lines were simplified"), 0, G_MAXINT),
  { NULL },
};

static char *
add_clause (char *line, char *clause)
{
  g_autofree char *first = line;
  g_autofree char *second = clause;

  return ac_message (N_ ("%s; %s"), first, second);
}

static char *
summary (const AcOverlayImportArgs *args)
{
  g_autofree char *features = ac_message_count (AC_PLURAL ("%d feature", "%d features"), args->features);
  g_autofree char *marks = ac_message_count (AC_PLURAL ("%d mark", "%d marks"), (int) args->marks->len);
  g_autofree char *stray = ac_message_distance (args->coarsened);
  char *line = args->features ? ac_message (N_ ("Imported the overlay %s: %s made %s"), args->name, features, marks)
                              : ac_message (N_ ("Imported the overlay %s: %s"), args->name, marks);

  if (args->empty)
    line =
        add_clause (line, ac_message_count (AC_PLURAL ("%d had no coordinates", "%d had no coordinates"), args->empty));
  if (args->off_map)
    line = add_clause (line, ac_message_count (AC_PLURAL ("%d was off the map", "%d were off the map"), args->off_map));
  if (args->links)
    line = add_clause (line, ac_message_count (AC_PLURAL ("%d link to another file was not followed",
                                                          "%d links to other files were not followed"),
                                               args->links));
  return args->coarsened ? add_clause (line, ac_message (N_ ("lines were simplified by up to %s"), stray)) : line;
}

static bool
import_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const AcOverlayImportArgs *args = data;

  if (ac_length (args->marks) == 0 || args->marks->len > AC_MAX_IMPORTED_MARKS)
    return ac_refuse (error, _ ("An imported overlay has from 1 to %d marks."), AC_MAX_IMPORTED_MARKS);

  ac_overlay_add_marks (umpire->world, ac_overlay_create (umpire->world, args->side, args->name), args->marks);
  ac_umpire_take_log (umpire, summary (args));
  return true;
}

const AcCommand ac_overlay_import = { "overlay.import", N_ ("Import an Overlay"),
                                      AC_RECORD (AcOverlayImportArgs, import_fields), import_overlay };
