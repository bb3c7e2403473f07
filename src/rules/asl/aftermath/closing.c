#include "rules/asl/aftermath/closing.h"

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/careers/careers.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/objectives.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/units/loans.h"
#include "rules/core/core.h"

#define MOST_DAYS_IN_THE_LINE 30

/* What the referee has decided about ending this operation. */
typedef struct
{
  AcEntity entity;
  GArray *waived; /* Messages, as ac_grounds_for_ending gave them. */
  int rest_days;
} Review;

static const AcField ground_item = { "waived", N_ ("Ground"), .type = AC_FIELD_MESSAGE };

static const AcField review_fields[] = {
  AC_ENTITY_FIELDS,
  AC_LIST (Review, waived, N_ ("Grounds ruled out"), &ground_item),
  AC_INT (Review, rest_days, N_ ("Days of rest"), 0, 3650),
  { NULL },
};

const AcKind ac_review_kind = { "asl.review", AC_SEEN_BY_REFEREE, AC_RECORD (Review, review_fields) };

static Review *
edit_review (AcWorld *fork)
{
  const Review *old = ac_world_only (fork, &ac_review_kind);

  return old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_review_kind, AC_NO_ID);
}

typedef struct
{
  gint64 strength, full_strength;
  int in_line, supplied;
  int played, played_in_line; /* Elements with players' characters. */
} Muster;

static bool
has_characters (const AcWorld *world, const AcElement *element)
{
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    if (character->unit == element->unit && character->career.standing <= AC_EVACUATED)
      return true;
  return element->troops.player;
}

/* An element that has never been on the map is a reserve, and one that has fought and left it is out. */
static Muster
muster_side (const AcWorld *world, AcId side)
{
  Muster muster = { 0 };

  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    {
      const AcUnit *unit = ac_unit (world, element->unit);
      const AcUpkeep *upkeep = ac_upkeep (world, element->unit);
      bool in_line = ac_unit_is_on_map (world, unit) || (upkeep->fought_turn == 0 && !upkeep->withdrawn);

      if (element->entity.side != side)
        continue;
      muster.strength += unit->strength;
      muster.full_strength += unit->full_strength;
      muster.in_line += in_line;
      muster.supplied += in_line && !element->troops.short_of_ammunition;
      muster.played += has_characters (world, element);
      muster.played_in_line += has_characters (world, element) && in_line;
    }
  return muster;
}

static void
add_grounds (const AcWorld *world, const AcSide *side, GPtrArray *grounds)
{
  Muster muster = muster_side (world, side->entity.id);

  if (ac_objectives_achieved (world, side->entity.id))
    g_ptr_array_add (grounds, ac_message (N_ ("%s: every objective is achieved."), side->name));
  if (2 * muster.strength < muster.full_strength)
    g_ptr_array_add (grounds, ac_message (N_ ("%s: more than half of the formation is lost."), side->name));
  if (muster.full_strength > 0 && muster.in_line == 0)
    g_ptr_array_add (grounds, ac_message (N_ ("%s: no element is left in the line."), side->name));
  else if (muster.played > 0 && muster.played_in_line == 0)
    g_ptr_array_add (grounds, ac_message (N_ ("%s: the players’ troops are out of the line."), side->name));
  if (muster.in_line > 0 && muster.supplied == 0)
    g_ptr_array_add (grounds, ac_message (N_ ("%s: the whole formation is out of supplies."), side->name));
}

GPtrArray *
ac_grounds_for_ending (const AcWorld *world)
{
  const Review *review = ac_world_only (world, &ac_review_kind);
  GPtrArray *grounds = g_ptr_array_new_with_free_func (g_free);
  guint index = 0;

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    add_grounds (world, side, grounds);
  if (ac_operation_day (world) > MOST_DAYS_IN_THE_LINE)
    g_ptr_array_add (grounds, ac_message (N_ ("The troops have been in the line for a month.")));
  AC_EACH (char *, waived, review ? review->waived : NULL)
    if (g_ptr_array_find_with_equal_func (grounds, *waived, g_str_equal, &index))
      g_ptr_array_remove_index (grounds, index);
  return grounds;
}

static bool
fight_on (AcUmpire *umpire, const void *args, GError **error)
{
  g_autoptr (GPtrArray) grounds = ac_grounds_for_ending (umpire->world);

  if (grounds->len == 0 || ac_campaign (umpire->world)->finished)
    return ac_refuse (error, _ ("Nothing calls for the operation to end."));
  for (guint i = 0; i < grounds->len; i++)
    {
      *(char **) ac_array_grow (edit_review (umpire->world)->waived) = g_strdup (grounds->pdata[i]);
      ac_aside (umpire, "%s", (const char *) grounds->pdata[i]);
    }
  ac_log (umpire, N_ ("The referee rules that the operation goes on"));
  return true;
}

const AcCommand ac_asl_fight_on = { "asl.fight-on", N_ ("Fight On"), .run = fight_on };

typedef struct
{
  int rest_days;
  bool keep_captured;
} EndArgs;

static const AcField end_fields[] = {
  AC_INT (EndArgs, rest_days, N_ ("Days of rest and refit"), 1, 3650, .initial = 14),
  AC_BOOL (EndArgs, keep_captured, N_ ("Keep captured weapons"), .help = N_ ("Each takes the place of an issued one")),
  { NULL },
};

static bool
check_all_fought (const AcWorld *world, GError **error)
{
  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The operation has already ended."));
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle))
      return ac_refuse (error, _ ("“%s” is still waiting. Enter its result, or roll it off."), battle->scenario.title);
  return !ac_open_battle (world) || ac_refuse (error, _ ("Settle the contact before ending the operation."));
}

/* A battle that is still unsettled has lost a force from the map, and must not come back with it. */
static void
leave_the_line (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcBattle, battle, umpire->world, &ac_battle_kind)
    if (battle->stage <= AC_BATTLE_WAITING)
      ac_battle_avoid (umpire->world, battle);
  AC_EACH_ENTITY (AcOrder, order, umpire->world, &ac_order_kind)
    ac_world_delete (umpire->world, order->entity.id);
  ac_going_pass_night (umpire);
}

static bool
end_operation (AcUmpire *umpire, const void *data, GError **error)
{
  const EndArgs *args = data;
  AcWorld *world = umpire->world;
  g_autoptr (GPtrArray) grounds = ac_grounds_for_ending (world);
  g_autofree char *days = ac_message_count (AC_PLURAL ("%d day", "%d days"),
                                            MAX (ac_operation_day (world) - !ac_weather_is_known (world), 1));

  if (!check_all_fought (world, error))
    return false;
  ac_announce (umpire, N_ ("The operation has ended, after %s"), days);
  for (guint i = 0; i < grounds->len; i++)
    ac_detail (umpire, "%s", (const char *) grounds->pdata[i]);

  /* From here on a change to a force list is no change to its establishment. */
  AC_EACH_ENTITY (AcUpkeep, upkeep, world, &ac_upkeep_kind)
    ac_upkeep_edit (world, upkeep->unit)->fought_turn = ac_campaign (world)->turn;
  ac_return_loans (umpire);
  AC_EACH_ENTITY (AcUpkeep, upkeep, world, &ac_upkeep_kind)
    ac_refit (umpire, upkeep->unit, args->keep_captured);
  ac_careers_end_operation (umpire, args->rest_days);
  AC_EACH_ENTITY (AcUpkeep, upkeep, world, &ac_upkeep_kind)
    while (ac_career_bring_up (umpire, upkeep->unit))
      continue;
  leave_the_line (umpire);
  edit_review (world)->rest_days = args->rest_days;
  ((AcCampaign *) ac_world_edit (world, ac_campaign (world)))->finished = true;
  return true;
}

const AcCommand ac_asl_end_operation = { "asl.end-operation", N_ ("End the Operation"), AC_RECORD (EndArgs, end_fields),
                                         end_operation, .deed = true };

typedef struct
{
  char *name;
  AcId attacker;
  bool new_map;
} NextArgs;

static const AcField next_fields[] = {
  AC_TEXT (NextArgs, name, N_ ("Name of the operation")),
  AC_REF (NextArgs, attacker, N_ ("Operational attacker"), "side"),
  AC_BOOL (NextArgs, new_map, N_ ("On a new map"), .help = N_ ("Otherwise the elements start where they stand")),
  { NULL },
};

static void
suggest_attacker (const AcWorld *world, void *args)
{
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (army->role == AC_OPERATIONAL_ATTACKER)
      ((NextArgs *) args)->attacker = army->entity.side;
}

/* It is taken to be in the same part of the world until the referee says otherwise. */
static void
lay_new_map (AcWorld *fork, AcCampaign *campaign)
{
  const AcMap *old = ac_current_map (fork);
  AcMap *map = ac_world_create (fork, &ac_map_kind, AC_NO_ID);

  map->latitude = old->latitude;
  map->longitude = old->longitude;
  map->summer_time = old->summer_time;
  map->first_turn = campaign->turn;
  campaign->entity.map = map->entity.id;
  AC_EACH_ENTITY (AcUnit, unit, fork, &ac_unit_kind)
    ac_unit_take_off_map (fork, unit->entity.id);
}

static void
forget_the_enemy (AcWorld *fork, AcId attacker)
{
  AC_EACH_ENTITY (AcArmy, old, fork, &ac_army_kind)
    {
      AcArmy *army = ac_world_edit (fork, old);

      army->briefed_turn = army->fought_turn = 0;
      army->role = !attacker                       ? AC_NO_ROLE
                   : army->entity.side == attacker ? AC_OPERATIONAL_ATTACKER
                                                   : AC_OPERATIONAL_DEFENDER;
    }
  AC_EACH_ENTITY (AcReport, report, fork, &ac_report_kind)
    ac_world_delete (fork, report->entity.id);
}

static bool
next_operation (AcUmpire *umpire, const void *data, GError **error)
{
  const NextArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_campaign (world)->finished)
    return ac_refuse (error, _ ("End this operation before beginning the next."));

  Review *review = edit_review (world);
  AcCampaign *campaign = ac_world_edit (world, ac_campaign (world));
  AcOperation *operation = ac_world_edit (world, ac_operation (world));
  int days = MAX (review->rest_days, 1);

  campaign->time = ac_day_end (world) + (days - 1) * AC_DAY;
  campaign->turn += days;
  campaign->finished = false;
  operation->number++;
  operation->first_turn = campaign->turn;
  ac_set_text (&operation->name, args->name);
  ac_world_delete (world, review->entity.id);
  forget_the_enemy (world, args->attacker);
  if (args->new_map)
    lay_new_map (world, campaign);
  if (ac_has_text (args->name))
    ac_announce (umpire, N_ ("Operation %d begins: %s"), operation->number, args->name);
  else
    ac_announce (umpire, N_ ("Operation %d begins"), operation->number);
  return true;
}

const AcCommand ac_asl_next_operation = { "asl.next-operation", N_ ("Begin the Next Operation"),
                                          AC_RECORD (NextArgs, next_fields), next_operation, suggest_attacker };
