#include "model/overlay.h"
#include "rules/core/core.h"

typedef struct
{
  AcId overlay, side;
  char *name;
} OverlayArgs;

#define WHICH_OVERLAY AC_REF (OverlayArgs, overlay, N_ ("Overlay"), "overlay", AC_REQUIRED, .unlisted = true)

static const AcField add_fields[] = {
  AC_TEXT (OverlayArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (OverlayArgs, side, N_ ("Belongs to"), "side", .help = N_ ("With no side, it is the referee’s alone")),
  { NULL },
};
static const AcField rename_fields[] = { WHICH_OVERLAY,
                                         AC_TEXT (OverlayArgs, name, N_ ("Name"), AC_REQUIRED),
                                         { NULL } };
static const AcField remove_fields[] = { WHICH_OVERLAY, { NULL } };

static const AcOverlay *
get_overlay (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_overlay_kind, id);
}

static bool
add_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;

  if (umpire->actor && args->side && args->side != umpire->actor)
    return ac_refuse (error, _ ("A side can add overlays only for itself."));

  AcOverlay *overlay = ac_world_create (umpire->world, &ac_overlay_kind, umpire->actor ? umpire->actor : args->side);
  ac_set_text (&overlay->name, args->name);
  overlay->player = umpire->player;
  ac_log (umpire, N_ ("Added the overlay %s"), args->name);
  return true;
}

static void
suggest_name (const AcWorld *world, void *data)
{
  OverlayArgs *args = data;

  ac_set_text (&args->name, get_overlay (world, args->overlay)->name);
}

static bool
rename_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  AcOverlay *overlay = ac_world_edit (umpire->world, get_overlay (umpire->world, args->overlay));

  ac_log (umpire, N_ ("Renamed %s to %s"), overlay->name, args->name);
  ac_set_text (&overlay->name, args->name);
  return true;
}

static bool
remove_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;

  ac_log (umpire, N_ ("Removed the overlay %s"), get_overlay (umpire->world, args->overlay)->name);
  ac_world_delete (umpire->world, args->overlay);
  return true;
}

const AcCommand ac_overlay_add = { "overlay.add", N_ ("Add Overlay"), AC_RECORD (OverlayArgs, add_fields),
                                   add_overlay,   .by_side = true,    .sketches = true };
const AcCommand ac_overlay_rename = { "overlay.rename", N_ ("Rename Overlay"), AC_RECORD (OverlayArgs, rename_fields),
                                      rename_overlay,   suggest_name,          .by_side = true,
                                      .sketches = true };
const AcCommand ac_overlay_remove = { "overlay.remove", N_ ("Remove Overlay"), AC_RECORD (OverlayArgs, remove_fields),
                                      remove_overlay,   .by_side = true,       .sketches = true };

typedef struct
{
  AcId overlay;
  AcMarkType type;
  AcColour colour;
  GArray *points;
  char *text;
} MarkArgs;

static const AcField mark_fields[] = {
  AC_REF (MarkArgs, overlay, N_ ("Overlay"), "overlay",
          .help = N_ ("By default the first that is your own; one is added if there is none")),
  AC_CHOICE (MarkArgs, type, N_ ("Type"), ac_mark_choices),
  AC_CHOICE (MarkArgs, colour, N_ ("Colour"), ac_colour_choices, .initial = AC_BLACK),
  AC_POINTS (MarkArgs, points, N_ ("Points"), AC_REQUIRED),
  AC_TEXT (MarkArgs, text, N_ ("Text")),
  { NULL },
};

static const AcOverlay *
own_overlay (AcUmpire *umpire)
{
  const AcOverlay *first = ac_own_overlay (umpire->world, umpire->actor, umpire->player);
  if (first)
    return first;

  AcOverlay *added = ac_world_create (umpire->world, &ac_overlay_kind, umpire->actor);
  ac_take_text (&added->name, umpire->player ? g_strdup_printf (_ ("Sketch by %.150s"),
                                                                ac_player (umpire->world, umpire->player)->name)
                                             : g_strdup (_ ("Notes")));
  ac_take_text (&added->name, g_utf8_make_valid (added->name, -1));
  added->player = umpire->player;
  return added;
}

static bool
add_mark (AcUmpire *umpire, const void *data, GError **error)
{
  const MarkArgs *args = data;
  const AcOverlay *overlay = args->overlay ? get_overlay (umpire->world, args->overlay) : own_overlay (umpire);
  AcMark *mark = ac_world_create (umpire->world, &ac_mark_kind, overlay->entity.side);

  ac_record_copy_matching (&ac_mark_kind.record, mark, &ac_mark_add.args, args);
  mark->overlay = overlay->entity.id;
  mark->entity.map = ac_campaign (umpire->world)->entity.map;
  ac_log (umpire, N_ ("Drew on the overlay %s"), overlay->name);
  return true;
}

const AcCommand ac_mark_add = { "mark.add", N_ ("Draw a Mark"), AC_RECORD (MarkArgs, mark_fields),
                                add_mark,   .by_side = true,    .sketches = true };

typedef struct
{
  AcId mark;
} WhichMark;

static const AcField erase_fields[] = { AC_REF (WhichMark, mark, N_ ("Mark"), "mark", AC_REQUIRED), { NULL } };

static bool
erase_mark (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMark *mark = ac_world_get (umpire->world, &ac_mark_kind, ((const WhichMark *) data)->mark);

  ac_log (umpire, N_ ("Erased a mark from the overlay %s"), get_overlay (umpire->world, mark->overlay)->name);
  ac_world_delete (umpire->world, mark->entity.id);
  return true;
}

const AcCommand ac_mark_erase = { "mark.erase", N_ ("Erase a Mark"), AC_RECORD (WhichMark, erase_fields),
                                  erase_mark,   .by_side = true,     .sketches = true };
