#include "view/map-scene.h"

#include "model/counter-picture.h"
#include "model/grid.h"
#include "view/mark-scene.h"

#define FADE_PERCENT_A_TURN 20
#define MAX_FADE_PERCENT 55

AcRgb
ac_side_rgb (const AcView *view, AcId side)
{
  const AcSide *found = ac_world_get (view->world, &ac_side_kind, side);

  return ac_colour_rgb (found ? found->colour : AC_BLACK);
}

AcEmblem
ac_emblem (const AcView *view, AcId side, AcSymbol symbol, AcSize size)
{
  guint rank = 0;

  AC_EACH_ENTITY (AcEntity, other, view->world, &ac_side_kind)
    rank += other->id < side;
  return (AcEmblem){
    .symbol = ac_symbol_choices[symbol].name,
    .size = size == AC_SIZE_NONE || symbol == AC_SYMBOL_BLOCK ? NULL : ac_size_choices[size].name,
    .frame = rank % (AC_FRAME_DOUBLE + 1),
    .colour = ac_side_rgb (view, side),
    .period = ac_campaign (view->world)->counter_style == AC_COUNTERS_PERIOD,
  };
}

AcEmblem
ac_unit_emblem (const AcView *view, const AcUnit *unit)
{
  const AcCounterPicture *picture = ac_counter_picture (view->world, unit->entity.id);
  AcEmblem emblem = ac_emblem (view, unit->entity.side, unit->symbol, unit->size);

  emblem.picture = picture ? g_intern_string (picture->jpeg) : NULL;
  return emblem;
}

AcScene *
ac_scene_of_ground (const AcView *view, AcId map_id)
{
  const AcMap *map = ac_world_get (view->world, &ac_map_kind, map_id);
  AcScene *scene = ac_scene_new (&map->ground);

  scene->lattice = ac_map_lattice (view->world, map_id);
  AC_EACH_ENTITY (AcPlace, place, view->world, &ac_place_kind)
    if (place->entity.map == map->entity.id)
      ac_scene_add_label (scene, place->type == AC_PLACE_TOWN ? AC_LABEL_TOWN : AC_LABEL_VILLAGE, AC_RGB_INK, place->at,
                          place->name);
  return scene;
}

static char *
date_label (const AcView *view, const AcSceneOptions *options, int turn, int time)
{
  if (options->by_turn)
    return g_strdup_printf (_ ("turn %d"), turn);
  if (ac_time_midnight (time) == ac_time_midnight (ac_campaign (view->world)->time))
    return g_strdup (ac_clock (time).text);

  g_autoptr (GDateTime) date = ac_time_to_date (time);
  /* Translators: a short date and time, as for strftime. */
  return ac_format_date (date, _ ("%-d %b %H:%M"));
}

/* The selected unit shows its whole trail, dated; the others show faintly where they have lately been. */
static void
add_trail (AcScene *scene, const AcView *view, const AcSceneOptions *options, const AcUnit *unit)
{
  bool selected = unit->entity.id == options->selected;
  int since = ac_campaign (view->world)->turn - 1;
  AcRgb colour = ac_side_rgb (view, unit->entity.side);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (AcPoint));

  for (guint i = 0; i < unit->trail->len; i++)
    {
      const AcFootprint *print = &g_array_index (unit->trail, AcFootprint, i);
      const AcFootprint *next = i + 1 < unit->trail->len ? print + 1 : NULL;

      if (selected || !next || next->turn >= since)
        g_array_append_val (points, print->at);
      if (selected && next && !ac_point_equal (print->at, next->at))
        {
          g_autofree char *label = date_label (view, options, print->turn, print->time);
          ac_scene_add_shape (scene, AC_SHAPE_DOT, colour, &print->at, 1);
          ac_scene_add_label (scene, AC_LABEL_NOTE, colour, print->at, label);
        }
    }
  if (points->len > 1)
    ac_scene_add_shape (scene, AC_SHAPE_TRAIL, colour, (AcPoint *) points->data, points->len)->faint = !selected;
}

void
ac_scene_add_route (AcScene *scene, const AcView *view, const AcSceneOptions *options, AcId unit, const GArray *route,
                    bool fresh)
{
  const AcUnit *marcher = ac_unit (view->world, unit);
  AcRgb colour = ac_side_rgb (view, marcher->entity.side);

  if (route->len == 0 || !ac_unit_is_on_map (view->world, marcher) || unit == options->drafting)
    return;

  AcShape *shape = ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, &marcher->at, 1);
  shape->faint = !fresh && unit != options->selected;
  g_array_append_vals (shape->points, route->data, route->len);
  if (unit == options->selected)
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &g_array_index (route, AcPoint, route->len - 1), 1);
}

static void
add_unit (AcScene *scene, const AcView *view, const AcSceneOptions *options, const AcUnit *unit)
{
  AcCounter *counter = ac_scene_add_counter (scene, unit->at, ac_unit_emblem (view, unit), unit->name);

  counter->formation = unit->parent;
  counter->id = unit->entity.id;
  counter->strength_percent = ac_unit_strength_percent (unit);
  counter->selected = unit->entity.id == options->selected;
  counter->movable = view->audience == AC_REFEREE;
  counter->passed = g_array_sized_new (FALSE, FALSE, sizeof (AcPoint), unit->trail->len);
  AC_EACH (AcFootprint, print, unit->trail)
    g_array_append_val (counter->passed, print->at);
  add_trail (scene, view, options, unit);
}

static void
add_formation (AcScene *scene, const AcView *view, const AcUnit *unit)
{
  *(AcCounter *) ac_array_grow (scene->formations) = (AcCounter){ .id = unit->entity.id,
                                                                  .at = AC_NOWHERE,
                                                                  .emblem = ac_unit_emblem (view, unit),
                                                                  .label = g_strdup (unit->name),
                                                                  .strength_percent = -1,
                                                                  .formation = unit->parent };
}

static void
add_report (AcScene *scene, const AcView *view, const AcSceneOptions *options, const AcReport *report)
{
  g_autofree char *text = ac_message_render (report->text);
  g_autofree char *when = date_label (view, options, report->turn, report->time);
  g_autofree char *date =
      ac_report_is_stale (view->world, report) ? g_strdup_printf (_ ("%s (stale)"), when) : g_strdup (when);
  g_autofree char *label =
      view->audience == AC_REFEREE
          ? g_strdup_printf (_ ("seen by %s, %s"), ac_side_name (view->world, report->entity.side), date)
          : g_strdup_printf ("%s, %s", *text ? text : _ ("reported"), date);
  AcCounter *counter =
      ac_scene_add_counter (scene, report->at, ac_emblem (view, report->enemy, report->symbol, AC_SIZE_NONE), label);

  counter->id = report->entity.id;
  counter->emblem.reported = true;
  counter->movable = view->audience == AC_REFEREE;
  counter->selected = report->entity.id == options->selected;
  counter->faded_percent =
      CLAMP ((ac_campaign (view->world)->turn - report->turn) * FADE_PERCENT_A_TURN, 0, MAX_FADE_PERCENT);
}

/* A report that is right about the place would only hide the truth from the referee. */
static bool
is_shown_to_referee (const AcView *view, const AcSceneOptions *options, const AcReport *report)
{
  const AcUnit *subject = ac_unit (view->world, report->subject);

  if (options->believer)
    return report->entity.side == options->believer;

  /* The system that lays out a period block knows better whether it is right. */
  return options->beliefs
         && (!subject || subject->symbol == AC_SYMBOL_BLOCK || !ac_point_equal (subject->at, report->at));
}

static const AcCounter *
counter_of (const AcScene *scene, AcId id)
{
  AC_EACH (AcCounter, counter, scene->counters)
    if (counter->id == id)
      return counter;
  return NULL;
}

void
ac_scene_tie_beliefs (AcScene *scene, const AcView *view)
{
  AC_EACH (AcCounter, belief, scene->counters)
    {
      const AcReport *report = ac_world_get (view->world, &ac_report_kind, belief->id);
      const AcCounter *truth = report && report->subject ? counter_of (scene, report->subject) : NULL;

      if (truth && !ac_point_equal (report->at, ac_unit (view->world, report->subject)->at))
        ac_scene_add_shape (scene, AC_SHAPE_TRAIL, AC_RGB_INK, (AcPoint[]){ belief->at, truth->at }, 2);
    }
}

AcScene *
ac_scene_from_view (const AcView *view, const AcSceneOptions *options)
{
  AcId map = ac_campaign (view->world)->entity.map;
  AcScene *scene = ac_scene_of_ground (view, map);

  ac_scene_add_overlays (scene, view->world, map, options->hidden_overlays);
  AC_EACH_ENTITY (AcReport, report, view->world, &ac_report_kind)
    if (report->entity.map == map && (view->audience != AC_REFEREE || is_shown_to_referee (view, options, report)))
      add_report (scene, view, options, report);
  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    if (unit->formation)
      add_formation (scene, view, unit);
    else if (unit->entity.map == map && ac_point_is_set (unit->at))
      add_unit (scene, view, options, unit);
  return scene;
}
