#include "rules/core/marks.h"

#include "rules/core/core.h"

#define WHICH_MARK AC_REF (AcMarkArgs, mark, N_ ("Mark"), "mark", AC_REQUIRED, .unlisted = true)
#define LOOKS                                                                                                          \
  AC_CHOICE (AcMarkArgs, type, N_ ("Type"), ac_mark_choices),                                                          \
      AC_CHOICE (AcMarkArgs, colour, N_ ("Colour"), ac_colour_choices, .initial = AC_BLACK),                           \
      AC_POINTS (AcMarkArgs, points, N_ ("Points"), AC_REQUIRED), AC_TEXT (AcMarkArgs, text, N_ ("Text")),             \
      AC_MARK_STYLE_FIELDS (AcMarkArgs)

static const AcField add_fields[] = {
  AC_REF (AcMarkArgs, overlay, N_ ("Overlay"), "overlay",
          .help = N_ ("By default the first that is your own; one is added if there is none")),
  LOOKS,
  { NULL },
};
static const AcField edit_fields[] = {
  WHICH_MARK, AC_REF (AcMarkArgs, overlay, N_ ("Overlay"), "overlay"), LOOKS, { NULL }
};
static const AcField erase_fields[] = { WHICH_MARK, { NULL } };

static const AcField loose_fields[] = {
  AC_CHOICE (AcLooseMark, type, N_ ("Type"), ac_mark_choices),
  AC_CHOICE (AcLooseMark, colour, N_ ("Colour"), ac_colour_choices),
  AC_POINTS (AcLooseMark, points, N_ ("Points"), AC_REQUIRED),
  AC_TEXT (AcLooseMark, text, N_ ("Text")),
  AC_MARK_STYLE_FIELDS (AcLooseMark),
  { NULL },
};

const AcRecord ac_loose_mark_record = AC_RECORD (AcLooseMark, loose_fields);

static const AcOverlay *
get_overlay (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_overlay_kind, id);
}

static const AcMark *
get_mark (const AcWorld *world, const void *args)
{
  return ac_world_get (world, &ac_mark_kind, ((const AcMarkArgs *) args)->mark);
}

AcMark *
ac_mark_copy_to (AcWorld *fork, const AcMark *mark, const AcOverlay *overlay)
{
  ac_autoboxed AcMarkArgs *looks = ac_boxed_new (&ac_mark_add.args);
  AcMark *copy = ac_mark_create (fork, overlay);

  ac_record_copy_matching (&ac_mark_add.args, looks, &ac_mark_kind.record, mark);
  ac_record_copy_matching (&ac_mark_kind.record, copy, &ac_mark_add.args, looks);
  copy->overlay = overlay->entity.id;
  copy->entity.map = mark->entity.map;
  return copy;
}

void
ac_overlay_add_marks (AcWorld *fork, const AcOverlay *overlay, const GArray *marks)
{
  AC_EACH (AcLooseMark, loose, marks)
    ac_record_copy_matching (&ac_mark_kind.record, ac_mark_create (fork, overlay), &ac_loose_mark_record, loose);
}

static const AcOverlay *
own_overlay (AcUmpire *umpire)
{
  const AcOverlay *first = ac_own_overlay (umpire->world, umpire->actor, umpire->player);
  if (first)
    return first;

  const AcPlayer *player = ac_player (umpire->world, umpire->player);
  g_autofree char *author = player ? ac_shortened (player->name, AC_NAME_IN_TITLE) : NULL;
  g_autofree char *name = author ? g_strdup_printf (_ ("Sketch by %s"), author) : g_strdup (_ ("Notes"));
  AcOverlay *added = ac_overlay_create (umpire->world, umpire->actor, name);

  added->player = umpire->player;
  return added;
}

static bool
add_mark (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMarkArgs *args = data;
  const AcOverlay *overlay = args->overlay ? get_overlay (umpire->world, args->overlay) : own_overlay (umpire);

  if (!ac_overlay_check_unlocked (overlay, error))
    return false;

  AcMark *mark = ac_mark_create (umpire->world, overlay);
  ac_record_copy_matching (&ac_mark_kind.record, mark, &ac_mark_add.args, args);
  mark->overlay = overlay->entity.id;
  ac_log (umpire, N_ ("Drew on the overlay %s"), overlay->name);
  return true;
}

static void
suggest_as_it_is (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_mark_edit.args, args, &ac_mark_kind.record, get_mark (world, args));
}

static bool
edit_mark (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMarkArgs *args = data;
  const AcMark *old = get_mark (umpire->world, args);
  const AcOverlay *from = get_overlay (umpire->world, old->overlay);
  const AcOverlay *to = args->overlay ? get_overlay (umpire->world, args->overlay) : from;
  bool changes_hands = to->entity.side != from->entity.side;

  if (!ac_overlay_check_unlocked (from, error) || !ac_overlay_check_unlocked (to, error))
    return false;

  AcMark *mark = changes_hands ? ac_mark_copy_to (umpire->world, old, to) : ac_world_edit (umpire->world, old);
  ac_record_copy_matching (&ac_mark_kind.record, mark, &ac_mark_edit.args, args);
  mark->overlay = to->entity.id;
  if (to == from)
    ac_log (umpire, N_ ("Changed a mark on the overlay %s"), to->name);
  else
    ac_log (umpire, N_ ("Moved a mark from the overlay %s to %s"), from->name, to->name);
  if (changes_hands)
    ac_world_delete (umpire->world, args->mark);
  return true;
}

static bool
erase_mark (AcUmpire *umpire, const void *args, GError **error)
{
  const AcMark *mark = get_mark (umpire->world, args);
  const AcOverlay *overlay = get_overlay (umpire->world, mark->overlay);

  if (!ac_overlay_check_unlocked (overlay, error))
    return false;
  ac_log (umpire, N_ ("Erased a mark from the overlay %s"), overlay->name);
  ac_world_delete (umpire->world, mark->entity.id);
  return true;
}

const AcCommand ac_mark_add = { "mark.add", N_ ("Draw a Mark"), AC_RECORD (AcMarkArgs, add_fields),
                                add_mark,   .by_side = true,    .sketches = true };
const AcCommand ac_mark_edit = { "mark.edit",     N_ ("Edit Mark"), AC_RECORD (AcMarkArgs, edit_fields),
                                 edit_mark,       suggest_as_it_is, .by_side = true,
                                 .sketches = true };
const AcCommand ac_mark_erase = { "mark.erase", N_ ("Erase a Mark"), AC_RECORD (AcMarkArgs, erase_fields),
                                  erase_mark,   .by_side = true,     .sketches = true };
