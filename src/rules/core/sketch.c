/* A player's own overlays, which travel whole with their orders. */
#include "rules/core/marks.h"
#include "rules/core/post.h"

#define MOST_SHEETS 50
#define MOST_MARKS 5000

static const AcField sheet_fields[] = {
  AC_TEXT (AcSketchSheet, name, N_ ("Name"), AC_REQUIRED),
  AC_RECORDS (AcSketchSheet, marks, N_ ("Marks"), &ac_loose_mark_record),
  AC_BOOL (AcSketchSheet, locked, N_ ("Locked")),
  AC_INT (AcSketchSheet, fade, N_ ("Fade"), 0, AC_MAX_FADE),
  { NULL },
};
static const AcRecord sheet_record = AC_RECORD (AcSketchSheet, sheet_fields);

static const AcField sketch_fields[] = { AC_RECORDS (AcSketchArgs, overlays, N_ ("Overlays"), &sheet_record),
                                         { NULL } };

void
ac_sketch_of (const AcWorld *world, AcId player, AcSketchArgs *args)
{
  g_autoptr (GPtrArray) pile = ac_overlays_in_order (world);

  for (guint i = 0; i < pile->len; i++)
    {
      const AcOverlay *overlay = pile->pdata[i];

      if (overlay->player != player)
        continue;

      AcSketchSheet *sheet = ac_records_add (&args->overlays, &sheet_record);
      ac_set_text (&sheet->name, overlay->name);
      sheet->locked = overlay->locked;
      sheet->fade = overlay->fade;
      AC_EACH_ENTITY (AcMark, mark, world, &ac_mark_kind)
        if (mark->overlay == overlay->entity.id)
          ac_record_copy_matching (&ac_loose_mark_record, ac_records_add (&sheet->marks, &ac_loose_mark_record),
                                   &ac_mark_kind.record, mark);
    }
}

static void
add_sheet (AcUmpire *umpire, const AcSketchSheet *sheet)
{
  AcOverlay *overlay = ac_overlay_create (umpire->world, umpire->actor, sheet->name);

  overlay->player = umpire->player;
  overlay->locked = sheet->locked;
  overlay->fade = sheet->fade;
  ac_overlay_add_marks (umpire->world, overlay, sheet->marks);
}

static bool
replace_sketch (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSketchArgs *args = data;
  guint marks = 0;

  AC_EACH (AcSketchSheet, sheet, args->overlays)
    marks += sheet->marks->len;
  if (!umpire->player)
    return ac_refuse (error, _ ("Only a player has a sketch."));
  if (args->overlays->len > MOST_SHEETS || marks > MOST_MARKS)
    return ac_refuse (error, _ ("A sketch can have at most %d overlays and %d marks."), MOST_SHEETS, MOST_MARKS);

  AC_EACH_ENTITY (AcOverlay, overlay, umpire->world, &ac_overlay_kind)
    if (overlay->player == umpire->player)
      ac_overlay_delete (umpire->world, overlay->entity.id);
  AC_EACH (AcSketchSheet, sheet, args->overlays)
    add_sheet (umpire, sheet);
  ac_log (umpire, N_ ("A sketch from %s"), ac_player (umpire->world, umpire->player)->name);
  return true;
}

const AcCommand ac_sketch_replace = { "sketch.replace", N_ ("Sketch"),   AC_RECORD (AcSketchArgs, sketch_fields),
                                      replace_sketch,   .by_side = true, .by_post = true };
