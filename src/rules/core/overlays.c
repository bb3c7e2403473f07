#include "rules/core/core.h"
#include "rules/core/marks.h"

typedef struct
{
  AcId overlay, side;
  char *name;
  bool locked;
  int percent, by;
  AcColour colour;
} OverlayArgs;

#define WHICH_OVERLAY AC_REF (OverlayArgs, overlay, N_ ("Overlay"), "overlay", AC_REQUIRED, .unlisted = true)
#define OWNER                                                                                                          \
  AC_REF (OverlayArgs, side, N_ ("Belongs to"), "side", .help = N_ ("With no side, it is the referee’s alone"))

static const AcField add_fields[] = {
  AC_TEXT (OverlayArgs, name, N_ ("Name"), AC_REQUIRED),
  OWNER,
  { NULL },
};
static const AcField rename_fields[] = { WHICH_OVERLAY,
                                         AC_TEXT (OverlayArgs, name, N_ ("Name"), AC_REQUIRED),
                                         { NULL } };
static const AcField remove_fields[] = { WHICH_OVERLAY, { NULL } };
static const AcField lock_fields[] = { WHICH_OVERLAY,
                                       AC_BOOL (OverlayArgs, locked, N_ ("Locked"), .initial = true),
                                       { NULL } };
static const AcField fade_fields[] = { WHICH_OVERLAY,
                                       AC_INT (OverlayArgs, percent, N_ ("Per cent"), 0, AC_MAX_FADE, AC_REQUIRED),
                                       { NULL } };
static const AcField recolour_fields[] = { WHICH_OVERLAY,
                                           AC_CHOICE (OverlayArgs, colour, N_ ("Colour"), ac_colour_choices),
                                           { NULL } };
static const AcField move_fields[] = {
  WHICH_OVERLAY,
  AC_INT (OverlayArgs, by, N_ ("Sheets to rise by"), -9999, 9999, AC_REQUIRED, .help = N_ ("Less than none lowers it")),
  { NULL },
};
static const AcField copy_fields[] = {
  WHICH_OVERLAY, AC_TEXT (OverlayArgs, name, N_ ("Name"), AC_REQUIRED), OWNER, { NULL }
};
static const AcField give_fields[] = { WHICH_OVERLAY, OWNER, { NULL } };

static const AcOverlay *
get_overlay (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_overlay_kind, id);
}

bool
ac_overlay_check_unlocked (const AcOverlay *overlay, GError **error)
{
  return !overlay->locked || ac_refuse (error, _ ("The overlay “%s” is locked."), overlay->name);
}

static AcOverlay *
new_overlay (AcUmpire *umpire, AcId side, const char *name, GError **error)
{
  if (umpire->actor && side && side != umpire->actor)
    {
      g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("A side can add overlays only for itself."));
      return NULL;
    }

  AcOverlay *overlay = ac_overlay_create (umpire->world, umpire->actor ? umpire->actor : side, name);
  overlay->player = umpire->player;
  return overlay;
}

static bool
add_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;

  ac_log (umpire, N_ ("Added the overlay %s"), args->name);
  return new_overlay (umpire, args->side, args->name, error) != NULL;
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

/* Nothing refers to a mark, so they can go without a search of the campaign for each. */
void
ac_overlay_delete (AcWorld *fork, AcId id)
{
  AC_EACH_ENTITY (AcMark, mark, fork, &ac_mark_kind)
    if (mark->overlay == id)
      ac_world_put (fork, mark->entity.id, NULL);
  ac_world_delete (fork, id);
}

static bool
remove_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const AcOverlay *overlay = get_overlay (umpire->world, ((const OverlayArgs *) data)->overlay);

  if (!ac_overlay_check_unlocked (overlay, error))
    return false;
  ac_log (umpire, N_ ("Removed the overlay %s"), overlay->name);
  ac_overlay_delete (umpire->world, overlay->entity.id);
  return true;
}

static bool
lock_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  AcOverlay *overlay = ac_world_edit (umpire->world, get_overlay (umpire->world, args->overlay));

  overlay->locked = args->locked;
  if (args->locked)
    ac_log (umpire, N_ ("Locked the overlay %s"), overlay->name);
  else
    ac_log (umpire, N_ ("Unlocked the overlay %s"), overlay->name);
  return true;
}

static bool
fade_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  AcOverlay *overlay = ac_world_edit (umpire->world, get_overlay (umpire->world, args->overlay));

  overlay->fade = args->percent;
  if (args->percent > 0)
    ac_log (umpire, N_ ("Faded the overlay %s by %d per cent"), overlay->name, args->percent);
  else
    ac_log (umpire, N_ ("Brought the overlay %s back to full strength"), overlay->name);
  return true;
}

static bool
recolour_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  const AcOverlay *overlay = get_overlay (umpire->world, args->overlay);

  if (!ac_overlay_check_unlocked (overlay, error))
    return false;
  AC_EACH_ENTITY (AcMark, mark, umpire->world, &ac_mark_kind)
    if (mark->overlay == args->overlay && mark->colour != args->colour)
      ((AcMark *) ac_world_edit (umpire->world, mark))->colour = args->colour;
  ac_log (umpire, N_ ("Recoloured the overlay %s"), overlay->name);
  return true;
}

static bool
is_seen_by_actor (const AcUmpire *umpire, const AcOverlay *overlay)
{
  return !umpire->actor
         || (overlay->entity.side == umpire->actor
             && (!umpire->player || !overlay->player || overlay->player == umpire->player));
}

/* Only the sheets that the mover can see are counted. */
static bool
move_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  const AcOverlay *overlay = get_overlay (umpire->world, args->overlay);
  g_autoptr (GPtrArray) pile = ac_overlays_in_order (umpire->world);
  int step = args->by > 0 ? 1 : -1;
  guint from = 0;

  g_ptr_array_find (pile, overlay, &from);

  int to = (int) from;
  for (int at = to + step, left = args->by * step; left > 0 && at >= 0 && at < (int) pile->len; at += step)
    if (is_seen_by_actor (umpire, pile->pdata[at]))
      {
        to = at;
        left--;
      }
  if (to == (int) from)
    return ac_refuse (error, _ ("That would leave the overlay “%s” where it is."), overlay->name);
  if (step > 0)
    ac_log (umpire, N_ ("Raised the overlay %s"), overlay->name);
  else
    ac_log (umpire, N_ ("Lowered the overlay %s"), overlay->name);
  g_ptr_array_insert (pile, to, g_ptr_array_steal_index (pile, from));
  ac_overlays_restack (umpire->world, pile);
  return true;
}

static void
suggest_owner (const AcWorld *world, void *data)
{
  OverlayArgs *args = data;

  args->side = get_overlay (world, args->overlay)->entity.side;
}

static void
suggest_copy (const AcWorld *world, void *data)
{
  OverlayArgs *args = data;
  g_autofree char *name = ac_shortened (get_overlay (world, args->overlay)->name, AC_NAME_IN_TITLE);

  ac_take_text (&args->name, g_strdup_printf (_ ("%s (copy)"), name));
  suggest_owner (world, args);
}

static void
trace_onto (AcUmpire *umpire, const AcOverlay *original, AcOverlay *copy)
{
  copy->fade = original->fade;
  AC_EACH_ENTITY (AcMark, mark, umpire->world, &ac_mark_kind)
    if (mark->overlay == original->entity.id)
      ac_mark_copy_to (umpire->world, mark, copy);
  if (copy->entity.side && copy->entity.side != original->entity.side)
    ac_tell (umpire, copy->entity.side, N_ ("You have been given the overlay %s"), copy->name);
}

static bool
copy_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  const AcOverlay *original = get_overlay (umpire->world, args->overlay);
  AcOverlay *copy = new_overlay (umpire, args->side, args->name, error);

  if (!copy)
    return false;
  ac_log (umpire, N_ ("Copied the overlay %s as %s"), original->name, args->name);
  trace_onto (umpire, original, copy);
  return true;
}

static bool
give_overlay (AcUmpire *umpire, const void *data, GError **error)
{
  const OverlayArgs *args = data;
  const AcOverlay *original = get_overlay (umpire->world, args->overlay);

  if (args->side == original->entity.side && !original->player)
    return ac_refuse (error, _ ("The overlay “%s” is theirs already."), original->name);

  AcOverlay *given = ac_overlay_create (umpire->world, args->side, original->name);
  given->locked = original->locked;
  if (args->side)
    ac_log (umpire, N_ ("Gave the overlay %s to %s"), original->name, ac_side_name (umpire->world, args->side));
  else
    ac_log (umpire, N_ ("Took the overlay %s for the referee alone"), original->name);
  trace_onto (umpire, original, given);
  ac_overlay_delete (umpire->world, args->overlay);
  return true;
}

const AcCommand ac_overlay_add = { "overlay.add", N_ ("Add Overlay"), AC_RECORD (OverlayArgs, add_fields),
                                   add_overlay,   .by_side = true,    .sketches = true };
const AcCommand ac_overlay_rename = { "overlay.rename", N_ ("Rename Overlay"), AC_RECORD (OverlayArgs, rename_fields),
                                      rename_overlay,   suggest_name,          .by_side = true,
                                      .sketches = true };
const AcCommand ac_overlay_remove = { "overlay.remove", N_ ("Remove Overlay"), AC_RECORD (OverlayArgs, remove_fields),
                                      remove_overlay,   .by_side = true,       .sketches = true };
const AcCommand ac_overlay_lock = { "overlay.lock", N_ ("Lock Overlay"), AC_RECORD (OverlayArgs, lock_fields),
                                    lock_overlay,   .by_side = true,     .sketches = true };
const AcCommand ac_overlay_fade = { "overlay.fade", N_ ("Fade Overlay"), AC_RECORD (OverlayArgs, fade_fields),
                                    fade_overlay,   .by_side = true,     .sketches = true };
const AcCommand ac_overlay_recolour = {
  "overlay.recolour", N_ ("Recolour Overlay"), AC_RECORD (OverlayArgs, recolour_fields),
  recolour_overlay,   .by_side = true,         .sketches = true
};
const AcCommand ac_overlay_move = { "overlay.move", N_ ("Reorder Overlay"), AC_RECORD (OverlayArgs, move_fields),
                                    move_overlay,   .by_side = true,        .sketches = true };
const AcCommand ac_overlay_copy = { "overlay.copy", N_ ("Copy Overlay"), AC_RECORD (OverlayArgs, copy_fields),
                                    copy_overlay,   suggest_copy,        .by_side = true,
                                    .deed = true,   .sketches = true };
const AcCommand ac_overlay_give = { "overlay.give", N_ ("Give Overlay"), AC_RECORD (OverlayArgs, give_fields),
                                    give_overlay, .deed = true };
