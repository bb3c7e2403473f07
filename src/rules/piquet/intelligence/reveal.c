/* Stokes's counters, which show where a group was when its side last turned Reveal Location. Every other side holds
 * one as a sighting; its own side has a note of what was given away. */
#include "rules/core/reports.h"
#include "rules/piquet/intelligence/bureau.h"

typedef struct
{
  AcEntity entity;
  AcId unit;
  AcPoint at;
} Revealed;

static const AcField revealed_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (Revealed, unit, N_ ("Group"), "unit", AC_REQUIRED, AC_OWNER),
  AC_POINT (Revealed, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_revealed_kind = { "piquet.revealed", AC_SEEN_BY_OWNER, AC_RECORD (Revealed, revealed_fields) };

static const char *
source (void)
{
  return ac_choice_term (ac_pq_card_choices, AC_PQ_CARD_REVEAL_LOCATION);
}

bool
ac_pq_report_is_revealed (const AcReport *report)
{
  return g_strcmp0 (report->source, source ()) == 0;
}

static void
reveal_group (AcUmpire *umpire, const AcUnit *group, bool moved)
{
  AcWorld *world = umpire->world;

  AC_EACH_ENTITY (AcEntity, reader, world, &ac_side_kind)
    if (reader->id != group->entity.side)
      {
        AcReport *report = ac_report_blank (world, reader->id, group->entity.side, group->at);

        report->subject = group->entity.id;
        report->symbol = group->symbol;
        ac_set_text (&report->text, group->name);
        ac_set_text (&report->source, source ());
        if (moved)
          ac_report_tell (umpire, report, AC_TELLING_FRESH);
      }
}

/* Gives whether the counter has moved. */
static bool
note_position (AcWorld *fork, const AcUnit *group)
{
  const Revealed *old = ac_world_find (fork, &ac_pq_revealed_kind, offsetof (Revealed, unit), group->entity.id);

  if (old && old->entity.map == group->entity.map && ac_point_equal (old->at, group->at))
    return false;

  Revealed *revealed =
      old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_pq_revealed_kind, group->entity.side);
  revealed->entity.map = group->entity.map;
  revealed->unit = group->entity.id;
  revealed->at = group->at;
  return true;
}

void
ac_pq_reveal (AcUmpire *umpire, AcId side)
{
  AcWorld *world = umpire->world;
  bool any_moved = false;

  AC_EACH_ENTITY (AcReport, old, world, &ac_report_kind)
    if (old->enemy == side && ac_pq_report_is_revealed (old))
      ac_world_delete (world, old->entity.id);
  AC_EACH_ENTITY (Revealed, old, world, &ac_pq_revealed_kind)
    if (old->entity.side == side && !ac_unit_is_on_map (world, ac_unit (world, old->unit)))
      ac_world_delete (world, old->entity.id);
  AC_EACH_ENTITY (AcUnit, group, world, &ac_unit_kind)
    if (group->entity.side == side && !group->formation && ac_unit_is_on_map (world, group))
      {
        bool moved = note_position (world, group);

        reveal_group (umpire, group, moved);
        any_moved |= moved;
      }
  if (!any_moved)
    return;
  ac_aside (umpire, N_ ("The positions of %s are revealed"), ac_side_name (world, side));
  ac_tell (umpire, side, N_ ("Your positions are revealed"));
}

void
ac_pq_reveal_newcomers (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    if (!ac_world_find (umpire->world, &ac_pq_revealed_kind, offsetof (AcEntity, side), side->id))
      ac_pq_reveal (umpire, side->id);
}

/* The referee has the other sides' sightings to go by. */
void
ac_pq_draw_revealed (const AcView *view, AcScene *scene)
{
  const AcWorld *world = view->world;

  if (view->audience == AC_REFEREE || !ac_pq_options (world)->reveal)
    return;
  AC_EACH_ENTITY (Revealed, revealed, world, &ac_pq_revealed_kind)
    {
      const AcUnit *group = ac_unit (world, revealed->unit);
      AcRgb colour = ac_side_rgb (view, revealed->entity.side);

      if (revealed->entity.map != ac_campaign (world)->entity.map || ac_point_equal (group->at, revealed->at))
        continue;

      g_autofree char *note = g_strdup_printf (_ ("%s, last revealed"), group->name);
      ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, &revealed->at, 1);
      ac_scene_add_label (scene, AC_LABEL_NOTE, colour, revealed->at, note);
    }
}
