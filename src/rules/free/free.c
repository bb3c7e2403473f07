#include "rules/free/free.h"

#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/outlook.h"
#include "rules/core/post.h"
#include "rules/core/reports.h"
#include "rules/free/orders.h"
#include "rules/free/staff.h"

/* 06:00 on 1 June 1940, until the referee sets a date. */
#define FIRST_MORNING (-10806 * AC_DAY + 6 * AC_HOUR)

typedef struct
{
  AcEntity entity;
  int minutes;
} Clock;

static const AcField clock_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (Clock, minutes, N_ ("Minutes in a turn"), 0, 366 * AC_DAY, .initial = 6 * AC_HOUR, AC_PUBLIC),
  { NULL },
};

static const AcKind clock_kind = { "free.clock", AC_SEEN_BY_ALL, AC_RECORD (Clock, clock_fields) };

typedef struct
{
  int hours, minutes;
} TurnArgs;

static const AcField turn_fields[] = {
  AC_INT (TurnArgs, hours, N_ ("Hours that pass"), 0, 365 * 24),
  AC_INT (TurnArgs, minutes, N_ ("And minutes"), 0, 59),
  { NULL },
};

static void
suggest_last_length (const AcWorld *world, void *args)
{
  const Clock *clock = ac_world_only (world, &clock_kind);

  *(TurnArgs *) args = (TurnArgs){ clock->minutes / AC_HOUR, clock->minutes % AC_HOUR };
}

static bool
next_turn (AcUmpire *umpire, const void *data, GError **error)
{
  const TurnArgs *args = data;
  Clock *clock = ac_world_edit (umpire->world, ac_world_only (umpire->world, &clock_kind));
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));

  clock->minutes = args->hours * AC_HOUR + args->minutes;
  campaign->time += clock->minutes;
  campaign->turn++;
  ac_announce (umpire, N_ ("Turn %d begins"), campaign->turn);

  g_autoptr (GArray) stations = ac_stations (umpire->world);
  ac_look_around (umpire, stations, campaign->time);
  return true;
}

static const AcCommand turn_next = { "turn.next", N_ ("End the Turn"), AC_RECORD (TurnArgs, turn_fields),
                                     next_turn,   suggest_last_length, .never_rules = true };

static bool
has_moves_to_make (const AcWorld *world)
{
  AC_EACH_ENTITY (AcFreeOrder, order, world, &ac_free_order_kind)
    if (ac_free_order_is_pending (world, order))
      return true;
  return false;
}

static void
plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;

  ac_agenda_stage (agenda, false, _ ("Moves for turn %d"), ac_campaign (world)->turn);
  if (has_moves_to_make (world))
    {
      ac_agenda_ask (agenda, AC_REFEREE, &ac_free_carry_out, "%s",
                     _ ("Read the orders, then carry out their moves or drag units to where they end the turn."));
      ac_agenda_ask (agenda, AC_REFEREE, &turn_next, "%s", _ ("End the turn without making the ordered moves."));
    }
  else
    ac_agenda_ask (agenda, AC_REFEREE, &turn_next, "%s",
                   _ ("No ordered move is waiting. Write orders for any unit listed here, or drag it on the map. Then "
                      "end the turn."));
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_free_awaits_orders (world, unit) || (view->player && ac_unit_is_on_map (world, unit)))
      {
        AcDecision *decision =
            ac_agenda_ask (agenda, unit->entity.side, &ac_free_give_order, _ ("Orders for %s"), unit->name);

        ac_json_set_id (decision->args, "unit", unit->entity.id);
        decision->optional = !ac_free_awaits_orders (world, unit);
      }
}

static void
staff (const AcView *view, GArray *drafts)
{
  if (view->audience != AC_REFEREE)
    ac_free_draft_orders (view, drafts);
  else if (has_moves_to_make (view->world))
    ac_drafts_add (drafts, &ac_free_carry_out);
  else
    {
      ac_free_draft_contacts (view, drafts);
      suggest_last_length (view->world, ac_drafts_add (drafts, &turn_next));
    }
}

static void
decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  AC_EACH_ENTITY (AcFreeOrder, order, view->world, &ac_free_order_kind)
    ac_scene_add_route (scene, view, options, order->unit, order->route,
                        order->turn == ac_campaign (view->world)->turn);
}

static char *
unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  const AcFreeOrder *order = ac_free_order (view->world, unit->entity.id);

  *needs_attention = false;
  if (!ac_unit_is_on_map (view->world, unit))
    return NULL;

  /* An order that has run its course says less than where it has led. */
  if (!order
      || (order->route->len == 0 && !ac_has_text (order->instructions)
          && (ac_free_awaits_orders (view->world, unit) || order->moved_turn == order->turn)))
    return ac_message_render_take (ac_whereabouts (view->world, unit->at));

  g_autofree char *gist = g_strdelimit (ac_message_render_take (ac_free_order_message (view->world, order)), "\n", ' ');
  return ac_free_awaits_orders (view->world, unit) ? g_strdup_printf (_ ("Standing: %s"), gist)
                                                   : g_steal_pointer (&gist);
}

static void
describe (const AcView *view, JsonObject *json)
{
  json_object_set_array_member (json, "orders", ac_world_describe_all (view->world, &ac_free_order_kind));
}

static char *
status (const AcView *view)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  g_autofree char *date = ac_date_text (campaign->time);

  return g_strdup_printf (_ ("Turn %d · %s · %s"), campaign->turn, date, ac_clock (campaign->time).text);
}

static int
usual_sight (const AcWorld *world)
{
  return (int) (AC_FREE_SIGHT * ac_outlook_span (world));
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind != &ac_campaign_kind)
    return;
  ((AcCampaign *) ac_world_edit (umpire->world, created))->time = FIRST_MORNING;
  ac_world_create (umpire->world, &clock_kind, AC_NO_ID);
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_world_only (world, &clock_kind) || ac_fail_file (error, _ ("It has no turn clock."));
}

static const AcKind *const kinds[] = { &clock_kind, &ac_free_order_kind, NULL };
static const AcRulingType *const rulings[] = { &ac_free_fight_ruling, NULL };
static const AcCommand *const commands[] = { &turn_next, &ac_free_give_order, &ac_free_carry_out, &ac_free_fight,
                                             NULL };
static const AcModule module = { N_ ("Free campaign"), kinds, .rulings = rulings, .commands = commands };
static const AcModule *const modules[] = { &ac_core_module,     &ac_post_module, &ac_courier_module,
                                           &ac_sighting_module, &module,         NULL };

const AcSystem ac_free_system = {
  .id = "free",
  .title = N_ ("Free campaign"),
  .summary = N_ ("A map, units, overlays and fog of war, for any rules that you run yourself."),
  .sample_title = N_ ("Raid on Kestrel Island"),
  .sample_summary = N_ ("A small landing with no rules attached: move the units, and decide who sees what."),
  .modules = modules,
  .by_turn = true,
  .plan = plan,
  .staff = staff,
  .status = status,
  .adopt = adopt,
  .settle = ac_free_follow_moves,
  .check = check,
  .decorate = decorate,
  .unit_status = unit_status,
  .usual_sight = usual_sight,
  .describe = describe,
};
