#include "model/overlay.h"

const AcChoice ac_mark_choices[] = {
  { "freehand", N_ ("Freehand") },
  { "arrow", N_ ("Attack Arrow") },
  { "text", N_ ("Text") },
  { "line", N_ ("Line") },
  { "axis", N_ ("Axis of Advance") },
  { "front", N_ ("Front Line") },
  { "boundary", N_ ("Boundary") },
  { "phase-line", N_ ("Phase Line") },
  { "objective", N_ ("Objective") },
  { "area", N_ ("Area") },
  { "minefield", N_ ("Minefield") },
  { "wire", N_ ("Wire") },
  { "entrenchment", N_ ("Entrenchment") },
  { "point", N_ ("Point") },
  { NULL },
};

const AcChoice ac_weight_choices[] = {
  { "medium", N_ ("Medium") }, { "fine", N_ ("Fine") }, { "bold", N_ ("Bold") }, { NULL }
};

const AcChoice ac_hatching_choices[] = {
  { "lines", N_ ("Hatched") },
  { "crossed", N_ ("Cross-hatched") },
  { "tint", N_ ("Tinted") },
  { "none", N_ ("Outline") },
  { NULL },
};

static const AcField overlay_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcOverlay, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcOverlay, player, N_ ("Player"), "player", AC_OWNER),
  AC_BOOL (AcOverlay, locked, N_ ("Locked"), AC_OWNER),
  AC_INT (AcOverlay, fade, N_ ("Fade"), 0, AC_MAX_FADE, AC_OWNER),
  AC_INT (AcOverlay, height, N_ ("Height"), 0, G_MAXINT / 2),
  AC_INT (AcOverlay, own_height, N_ ("Height among its owner’s"), 0, G_MAXINT / 2, AC_OWNER),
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
  AC_MARK_STYLE_FIELDS (AcMark, AC_OWNER),
  { NULL },
};

guint
ac_mark_fewest_points (AcMarkType type)
{
  if (ac_mark_type_is_spot (type) || type == AC_MARK_OBJECTIVE)
    return 1;
  return ac_mark_type_is_closed (type) ? 3 : 2;
}

static bool
check_mark (const void *entity, GError **error)
{
  const AcMark *mark = entity;

  if (mark->type == AC_MARK_TEXT)
    return (ac_has_text (mark->text) && mark->points->len == 1)
           || ac_refuse (error, _ ("A text mark needs some text and one point."));
  if (mark->type == AC_MARK_POINT)
    return mark->points->len == 1 || ac_refuse (error, _ ("A point mark needs one point."));
  if (mark->points->len > AC_MAX_MARK_POINTS)
    return ac_refuse (error, _ ("A mark can have at most %d points."), AC_MAX_MARK_POINTS);
  if (mark->points->len >= ac_mark_fewest_points (mark->type))
    return true;
  if (mark->type == AC_MARK_OBJECTIVE)
    return ac_refuse (error, _ ("An objective needs at least one point."));
  if (ac_mark_type_is_closed (mark->type))
    return ac_refuse (error, _ ("An area needs at least three points."));
  return ac_refuse (error, _ ("A line needs at least two points."));
}

const AcKind ac_mark_kind = { "mark", AC_SEEN_BY_OWNER, AC_RECORD (AcMark, mark_fields), check_mark };

const AcOverlay *
ac_own_overlay (const AcWorld *world, AcId side, AcId player)
{
  AC_EACH_ENTITY (AcOverlay, overlay, world, &ac_overlay_kind)
    if (overlay->entity.side == side && overlay->player == player && !overlay->locked)
      return overlay;
  return NULL;
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  const AcOverlay *first = *(const AcOverlay *const *) a, *second = *(const AcOverlay *const *) b;

  return first->height != second->height ? first->height - second->height : first->own_height - second->own_height;
}

GPtrArray *
ac_overlays_in_order (const AcWorld *world)
{
  GPtrArray *overlays = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);

  AC_EACH_ENTITY (AcEntity, overlay, world, &ac_overlay_kind)
    g_ptr_array_add (overlays, ac_entity_ref (overlay));
  g_ptr_array_sort (overlays, compare_heights);
  return overlays;
}

AcOverlay *
ac_overlay_create (AcWorld *fork, AcId side, const char *name)
{
  int height = 0, own_height = 0;

  AC_EACH_ENTITY (AcOverlay, other, fork, &ac_overlay_kind)
    {
      height = MAX (height, other->height);
      if (other->entity.side == side)
        own_height = MAX (own_height, other->own_height);
    }

  AcOverlay *overlay = ac_world_create (fork, &ac_overlay_kind, side);
  ac_set_text (&overlay->name, name);
  overlay->height = height + 1;
  overlay->own_height = own_height + 1;
  return overlay;
}

AcMark *
ac_mark_create (AcWorld *fork, const AcOverlay *overlay)
{
  AcMark *mark = ac_world_create (fork, &ac_mark_kind, overlay->entity.side);

  mark->overlay = overlay->entity.id;
  mark->entity.map = ac_campaign (fork)->entity.map;
  return mark;
}

/* A sheet's own height changes only if it must, so that a side cannot tell when others' sheets are shuffled. */
void
ac_overlays_restack (AcWorld *fork, const GPtrArray *overlays)
{
  for (guint i = 0; i < overlays->len; i++)
    {
      AcOverlay *overlay = ac_world_edit (fork, overlays->pdata[i]);

      overlay->height = (int) i + 1;
      for (guint j = 0; j < i; j++)
        {
          const AcOverlay *below = ac_world_get (fork, NULL, ((const AcEntity *) overlays->pdata[j])->id);

          if (below->entity.side == overlay->entity.side
              && (below->own_height > overlay->own_height
                  || (below->own_height == overlay->own_height && below->entity.id > overlay->entity.id)))
            overlay->own_height = below->own_height + 1;
        }
    }
}

AcMarkStyle
ac_mark_style (const AcMark *mark)
{
  return (AcMarkStyle){
    .type = mark->type,
    .weight = mark->weight,
    .hatching = mark->hatching,
    .size = mark->size == AC_SIZE_NONE ? NULL : ac_size_choices[mark->size].name,
    .dashed = mark->dashed,
    .curved =
        mark->curved || mark->type == AC_MARK_FREEHAND || mark->type == AC_MARK_ARROW || mark->type == AC_MARK_AXIS,
  };
}
