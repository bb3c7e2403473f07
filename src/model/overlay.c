#include "model/overlay.h"

const AcChoice ac_mark_choices[] = {
  { "freehand", N_ ("Freehand") }, { "arrow", N_ ("Arrow") }, { "text", N_ ("Text") }, { NULL }
};

static const AcField overlay_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcOverlay, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcOverlay, player, N_ ("Player"), "player", AC_OWNER),
  { NULL },
};

const AcKind ac_overlay_kind = { "overlay", AC_SEEN_BY_OWNER, AC_RECORD (AcOverlay, overlay_fields) };

static const AcField mark_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcMark, overlay, N_ ("Overlay"), "overlay", AC_REQUIRED, AC_OWNER),
  AC_CHOICE (AcMark, type, N_ ("Type"), ac_mark_choices, AC_OWNER),
  AC_CHOICE (AcMark, colour, N_ ("Colour"), ac_colour_choices, AC_OWNER),
  AC_POINTS (AcMark, points, N_ ("Points"), AC_REQUIRED, AC_OWNER),
  AC_TEXT (AcMark, text, N_ ("Text"), AC_OWNER),
  { NULL },
};

static bool
check_mark (const void *entity, GError **error)
{
  const AcMark *mark = entity;

  if (mark->type == AC_MARK_TEXT)
    return (ac_has_text (mark->text) && mark->points->len == 1)
           || ac_refuse (error, _ ("A text mark needs some text and one point."));
  return mark->points->len >= 2 || ac_refuse (error, _ ("A line needs at least two points."));
}

const AcKind ac_mark_kind = { "mark", AC_SEEN_BY_OWNER, AC_RECORD (AcMark, mark_fields), check_mark };

const AcOverlay *
ac_own_overlay (const AcWorld *world, AcId side, AcId player)
{
  AC_EACH_ENTITY (AcOverlay, overlay, world, &ac_overlay_kind)
    if (overlay->entity.side == side && overlay->player == player)
      return overlay;
  return NULL;
}
