/* From contact to the table: who is in a battle, and what their sheets say. */
#include "rules/core/core.h"
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/roads/network.h"
#include "rules/piquet/supply/supply.h"
#include "rules/piquet/turn/orders.h"
#include "rules/piquet/weather/weather.h"

static bool
is_sheet_taken (const AcWorld *world, const char *sheet)
{
  AC_EACH_ENTITY (AcPqBattle, battle, world, &ac_pq_battle_kind)
    if (g_strcmp0 (battle->billing.sheet, sheet) == 0)
      return true;
  return false;
}

/* It is made only of what both sides know, since a running number would count other people's battles. */
static char *
name_sheet (const AcWorld *world, const AcPqBilling *billing)
{
  g_autofree char *stem = g_strdup_printf ("battle-%d-%dv%d", billing->turn, ac_id_serial (billing->attacker),
                                           ac_id_serial (billing->defender));
  char *name = g_strdup (stem);

  for (int number = 2; is_sheet_taken (world, name); number++)
    ac_take_text (&name, g_strdup_printf ("%s-%d", stem, number));
  return name;
}

static char *
make_title (const AcWorld *world, AcPoint at)
{
  const AcPlace *nearest = NULL;

  AC_EACH_ENTITY (AcPlace, place, world, &ac_place_kind)
    if (place->entity.map == ac_campaign (world)->entity.map
        && (!nearest || ac_point_distance (place->at, at) < ac_point_distance (nearest->at, at)))
      nearest = place;
  if (!nearest)
    return ac_message (N_ ("The Battle of Turn %d"), ac_campaign (world)->turn);
  return ac_message (ac_point_distance (nearest->at, at) <= 4 * ac_pq_field_radius (world) ? N_ ("The Battle of %s")
                                                                                           : N_ ("The Battle near %s"),
                     nearest->name);
}

/* Moves the messages into a list. */
static void
take_messages (GArray *list, GPtrArray *messages)
{
  for (guint i = 0; i < messages->len; i++)
    *(char **) ac_array_grow (list) = g_steal_pointer (&messages->pdata[i]);
}

static void
add_fielded (AcPqPart *part, const AcPqRegiment *regiment, const AcPqBattleSupply *supply)
{
  AcPqFielded *fielded = ac_records_add (&part->fielded, &ac_pq_fielded_record);
  g_autoptr (GPtrArray) reasons = g_ptr_array_new_with_free_func (g_free);
  AcPqSteps want = { supply->fire, supply->melee, supply->morale };

  fielded->regiment = regiment->entity.id;
  ac_set_text (&fielded->name, regiment->name);
  ac_take_text (&fielded->type, ac_pq_regiment_type (regiment));
  fielded->stands = regiment->stands;
  fielded->dice = ac_pq_present_dice (regiment, want, reasons);

  const AcPqDice *base = &regiment->base;
  if (base->fire != 6 || base->melee != 6 || base->morale != 6)
    g_ptr_array_insert (reasons, 0, ac_message (N_ ("Rated D%d, D%d, D%d"), base->fire, base->melee, base->morale));
  if (supply->why && ac_pq_steps_any (want))
    {
      g_autofree char *effect = ac_pq_steps_message (want);
      g_ptr_array_add (reasons, ac_message (N_ ("%s: %s"), supply->why, effect));
    }
  take_messages (fielded->reasons, reasons);
}

static void
muster (const AcWorld *world, AcPqPart *part)
{
  AcPqBattleSupply supply = ac_pq_battle_supply (world, part->unit);

  ac_set_text (&part->name, ac_unit (world, part->unit)->name);
  part->counts_reloads = supply.counts_reloads;
  part->asks_reload_turns = supply.asks_reload_turns;
  part->regular_reloads = MIN (supply.regular_reloads, AC_PQ_MAX_RELOADS);
  part->militia_reloads = MIN (supply.militia_reloads, AC_PQ_MAX_RELOADS);
  while (ac_length (part->fielded) > 0)
    ac_records_remove (part->fielded, &ac_pq_fielded_record, 0);
  AC_PQ_EACH_REGIMENT (regiment, world, part->unit)
    if (regiment->stands > 0)
      add_fielded (part, regiment, &supply);
}

/* A group that has halted short of the field came from where it stands. */
static AcPoint
came_from (const AcUnit *unit, AcPoint field)
{
  AcPoint last = AC_NOWHERE;

  if (!ac_point_equal (unit->at, field))
    return unit->at;
  AC_EACH (AcFootprint, print, unit->trail)
    if (!ac_point_equal (print->at, unit->at))
      last = print->at;
  return last;
}

static void
join (AcUmpire *umpire, const AcPqBattle *battle, const AcUnit *unit)
{
  AcPqPart *part = ac_world_create (umpire->world, &ac_pq_part_kind, unit->entity.side);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  part->entity.map = battle->entity.map;
  part->battle = battle->entity.id;
  part->unit = unit->entity.id;
  part->symbol = unit->symbol;
  part->size = unit->size;
  part->came_from = came_from (unit, battle->billing.at);
  ac_record_copy (&ac_pq_billing_record, &part->billing, &battle->billing);
  AC_PQ_TELL_CHAPTERS (joins_battle, umpire, part->unit, notes);
  take_messages (part->notes, notes);
  ac_take_text (&part->secret, ac_pq_supply_secret (umpire->world, part->unit));
  muster (umpire->world, part);
  ac_pq_halt (umpire->world, part->unit);
  ac_tell (umpire, part->unit, N_ ("%s has met %s (%s), and there will be a battle"), part->name,
           ac_side_name (umpire->world, ac_pq_opponent (&battle->billing, unit->entity.side)), battle->billing.where);
}

static bool
is_drawn_in (const AcWorld *world, const AcPqBilling *billing, const AcUnit *unit)
{
  return (unit->entity.side == billing->attacker || unit->entity.side == billing->defender)
         && ac_unit_is_on_map (world, unit) && unit->strength > 0
         && ac_point_distance (unit->at, billing->at) <= ac_pq_field_radius (world)
         && !ac_pq_group_is_engaged (world, unit->entity.id);
}

const AcPqBattle *
ac_pq_battle_open (AcUmpire *umpire, AcId attacker_id, AcId defender_id)
{
  AcWorld *world = umpire->world;
  const AcUnit *attacker = ac_unit (world, attacker_id);
  const AcUnit *defender = ac_unit (world, defender_id);

  if (ac_pq_group_is_engaged (world, attacker_id) || ac_pq_group_is_engaged (world, defender_id))
    return NULL;

  AcPqBattle *battle = ac_world_create (world, &ac_pq_battle_kind, AC_NO_ID);
  AcPqBilling *billing = &battle->billing;

  battle->entity.map = defender->entity.map;
  billing->at = defender->at;
  billing->turn = ac_campaign (world)->turn;
  billing->time = ac_campaign (world)->time;
  billing->attacker = attacker->entity.side;
  billing->defender = defender->entity.side;
  ac_take_text (&billing->sheet, name_sheet (world, billing));
  ac_take_text (&billing->title, make_title (world, billing->at));
  ac_take_text (&billing->where, ac_pq_whereabouts (world, billing->at));
  if (ac_pq_options (world)->weather != AC_PQ_WEATHER_NONE)
    ac_set_text (&billing->weather, ac_pq_weather_label (ac_pq_weather (world)));
  ac_detail (umpire, N_ ("%s meets %s: %s"), attacker->name, defender->name, billing->where);

  join (umpire, battle, attacker);
  join (umpire, battle, ac_unit (world, defender_id));
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (is_drawn_in (world, billing, unit))
      {
        ac_detail (umpire, N_ ("%s joins the battle"), unit->name);
        join (umpire, battle, unit);
      }
  ac_report_sighting (umpire, billing->attacker, defender_id, ac_term (N_ ("met in battle")));
  ac_report_sighting (umpire, billing->defender, attacker_id, ac_term (N_ ("met in battle")));
  return battle;
}

typedef struct
{
  AcId battle;
  char *surprise;
} HandOutArgs;

static const AcField hand_out_fields[] = {
  AC_PQ_BATTLE_FIELD,
  AC_TEXT (HandOutArgs, surprise, N_ ("Surprise, if any"), .help = N_ ("Your note, printed on both sheets")),
  { NULL },
};

static void
suggest_hand_out (const AcWorld *world, void *data)
{
  HandOutArgs *args = data;
  const AcPqBattle *battle = ac_pq_battle_to_settle (world, args->battle, NULL);

  if (battle)
    ac_set_text (&args->surprise, battle->billing.surprise);
}

/* The units are counted again, so that a roster that was put right after the contact reaches the sheets. */
static bool
hand_out (AcUmpire *umpire, const void *data, GError **error)
{
  const HandOutArgs *args = data;
  const AcPqBattle *open = ac_pq_battle_to_settle (umpire->world, args->battle, error);

  if (!open)
    return false;

  AcPqBattle *battle = ac_world_edit (umpire->world, open);
  ac_set_text (&battle->billing.surprise, args->surprise);
  AC_PQ_EACH_PART (part, umpire->world, &battle->billing)
    if (part->unit)
      muster (umpire->world, ac_world_edit (umpire->world, part));
  ac_pq_battle_advance (umpire->world, battle->entity.id, AC_PQ_BATTLE_WAITING, AC_NO_ID);
  ac_log (umpire, N_ ("%s: handed out the sheets"), battle->billing.title);
  return true;
}

const AcCommand ac_pq_hand_out = { "piquet.hand-out",
                                   N_ ("Print the Battle Sheets"),
                                   AC_RECORD (HandOutArgs, hand_out_fields),
                                   hand_out,
                                   suggest_hand_out,
                                   .deed = true };
