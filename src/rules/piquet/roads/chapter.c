/* The network's part in a campaign: it is asked for at the start, and groups are kept on it. */
#include "rules/core/core.h"
#include "rules/piquet/piquet.h"
#include "rules/piquet/roads/art.h"
#include "rules/piquet/roads/commands.h"

static bool
is_off_road (const AcWorld *world, const AcUnit *unit)
{
  const AcPqNetwork *network = ac_pq_network (world);

  return ac_pq_has_roads (network) && ac_unit_is_on_map (world, unit)
         && ac_pq_snap (network, unit->at).off > AC_PQ_HAIR;
}

/* It corrects where the unit stands, and is no march. */
static void
put_at (AcWorld *fork, const AcUnit *unit, AcPoint at)
{
  AcUnit *moved = ac_world_edit (fork, unit);

  moved->at = at;
  if (moved->trail->len > 0)
    g_array_index (moved->trail, AcFootprint, moved->trail->len - 1).at = moved->at;
}

static void
put_on_road (AcWorld *fork, const AcUnit *unit)
{
  put_at (fork, unit, ac_pq_aim (fork, unit->at).at);
}

static bool
fall_in (AcUmpire *umpire, const void *args, GError **error)
{
  int count = 0;

  AC_EACH_ENTITY (AcUnit, unit, umpire->world, &ac_unit_kind)
    if (is_off_road (umpire->world, unit))
      {
        put_on_road (umpire->world, unit);
        count++;
      }
  if (count == 0)
    return ac_refuse (error, _ ("No group is off the roads."));
  ac_umpire_take_log (umpire,
                      ac_message_count (AC_PLURAL ("Put %d group on the roads", "Put %d groups on the roads"), count));
  return true;
}

const AcCommand ac_pq_fall_in = { "piquet.fall-in", N_ ("Put Groups on the Roads"), .run = fall_in, .deed = true };

typedef struct
{
  bool marks_only;
} DrawingArgs;

static const AcField drawing_fields[] = {
  AC_BOOL (DrawingArgs, marks_only, N_ ("Draw only the marks"),
           .help = N_ ("The picture shows its own roads and rivers")),
  { NULL },
};

static void
suggest_drawing (const AcWorld *world, void *args)
{
  ((DrawingArgs *) args)->marks_only = ac_pq_network (world)->marks_only;
}

static bool
set_drawing (AcUmpire *umpire, const void *args, GError **error)
{
  ac_pq_network_edit (umpire->world)->marks_only = ((const DrawingArgs *) args)->marks_only;
  ac_log (umpire, N_ ("Changed how the roads are drawn"));
  return true;
}

const AcCommand ac_pq_set_drawing = { "piquet.drawing", N_ ("How Roads Are Drawn"),
                                      AC_RECORD (DrawingArgs, drawing_fields), set_drawing, suggest_drawing };

/* A town goes with its name, and a base with its side. */
static bool
is_orphaned (const AcPqNode *node)
{
  return (node->town && !node->place) || (node->base && !node->side);
}

static void
drop_orphans (AcWorld *fork)
{
  AC_EACH_MUTABLE (AcPqNode, node, ac_pq_network_edit (fork)->nodes)
    {
      if (node->town && !node->place)
        ac_set_text (&node->name, "");
      node->town &= node->place != AC_NO_ID;
      node->base = node->side ? node->base : AC_PQ_NO_BASE;
    }
}

static bool
settle (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) changes = ac_world_changes (world);
  bool relaid = false;
  bool rescaled = false;
  bool orphans = false;

  AC_EACH (AcChange, change, changes)
    {
      const AcUnit *unit = change->kind == &ac_unit_kind ? (const AcUnit *) change->after : NULL;

      rescaled |= change->kind == &ac_map_kind;
      relaid |= change->kind == &ac_pq_network_kind;
      if (unit && (!change->before || !ac_point_equal (unit->at, ((const AcUnit *) change->before)->at)) && !relaid
          && is_off_road (world, unit))
        put_on_road (world, unit);
    }
  if (!relaid)
    return true;

  /* A new road takes up the groups beside it, and leaves the rest for roads that are yet to be traced. */
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    {
      AcPoint at = unit->at;

      if (is_off_road (world, unit) && ac_pq_pick (world, &at, NULL))
        put_at (world, unit, rescaled ? ac_pq_snap (ac_pq_network (world), unit->at).at : at);
    }
  AC_EACH (AcPqNode, node, ac_pq_network (world)->nodes)
    orphans |= is_orphaned (node);
  if (orphans)
    drop_orphans (world);
  return true;
}

static void
plan (const AcView *view, AcAgenda *agenda)
{
  if (view->audience != AC_REFEREE)
    return;
  if (!ac_pq_has_roads (ac_pq_network (view->world)))
    {
      agenda->heading = _ ("Setting Up");
      ac_agenda_stage (agenda, false, "%s", _ ("Roads or hexes"));
      ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_trace_road, "%s",
                     _ ("Groups march by road. Click along each road of your map, and they join where they meet."));
      ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_lay_hexes, "%s", _ ("Or cover the map with hexes."))->label =
          g_strdup (_ ("Lay Hexes Instead…"));
      return;
    }
  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    if (is_off_road (view->world, unit))
      {
        ac_agenda_stage (agenda, false, "%s", _ ("Groups on the roads"));
        ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_fall_in,
                       _ ("%s is off the roads. Trace one to it, or put it on the nearest."), unit->name);
        ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_trace_road, "%s", _ ("Trace another road."))->label =
            g_strdup (_ ("Trace More Roads"));
        return;
      }
}

static void
decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  ac_pq_draw_network (scene, view);
}

static void
describe (const AcView *view, JsonObject *json)
{
  const AcPqNetwork *network = ac_pq_network (view->world);

  if (network->entity.id)
    json_object_set_object_member (json, "network", ac_world_describe (view->world, &network->entity));
}

static const AcKind *const kinds[] = { &ac_pq_network_kind, NULL };
static const AcCommand *const commands[] = {
  &ac_pq_trace_road,  &ac_pq_trace_river,  &ac_pq_set_place,
  &ac_pq_lay_hexes,   &ac_pq_paint_forage, &ac_pq_erase,
  &ac_pq_set_drawing, &ac_pq_fall_in,      NULL,
};

const AcModule ac_pq_roads_module = { N_ ("Piquet roads"), kinds, .commands = commands };
const AcPqChapter ac_pq_roads_chapter = { .plan = plan, .settle = settle, .decorate = decorate, .describe = describe };
