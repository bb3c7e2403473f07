#include "rules/asl/battle.h"

#include "rules/asl/aftermath/ground.h"
#include "rules/asl/field/going.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/rulings/length.h"
#include "rules/core/core.h"
#include "rules/core/reports.h"

const AcChoice ac_edge_choices[] = {
  { "north", N_ ("north") }, { "east", N_ ("east") }, { "south", N_ ("south") }, { "west", N_ ("west") }, { NULL },
};

static const AcChoice stage_choices[] = {
  { "stand-off", N_ ("Neither attacks") },
  { "patrols", N_ ("Patrols") },
  { "surprise", N_ ("Surprise") },
  { "support", N_ ("Support") },
  { "purchases", N_ ("Purchases") },
  { "terms", N_ ("Boards and victory") },
  { "hand-out", N_ ("Scenario sheet") },
  { "waiting", N_ ("Waiting to be fought") },
  { "avoided", N_ ("No battle") },
  { "rolled-off", N_ ("Rolled off") },
  { "fought", N_ ("Fought") },
  { NULL },
};

static const AcField scenario_fields[] = {
  AC_TEXT (AcScenario, name, N_ ("Name")),
  AC_TEXT (AcScenario, title, N_ ("Title")),
  AC_MESSAGE (AcScenario, where, N_ ("Where")),
  AC_INT (AcScenario, turn, N_ ("Day"), 0, 1000000),
  AC_TIME (AcScenario, time, N_ ("Time")),
  AC_CHOICE (AcScenario, weather, N_ ("Weather"), ac_weather_choices),
  AC_BOOL (AcScenario, night, N_ ("Night")),
  AC_BOOL (AcScenario, meeting, N_ ("Both attack")),
  AC_BOOL (AcScenario, in_contact, N_ ("Still in contact")),
  AC_REF (AcScenario, attacker, N_ ("Attacker"), "side"),
  AC_REF (AcScenario, defender, N_ ("Defender"), "side"),
  AC_CHOICE (AcScenario, attacker_edge, N_ ("Attacker’s edge"), ac_edge_choices),
  AC_CHOICE (AcScenario, surprised, N_ ("Who is surprised"), ac_battle_role_choices, .initial = AC_NEITHER),
  AC_CHOICE (AcScenario, first, N_ ("Sets up first"), ac_battle_role_choices, .initial = AC_DEFENDER),
  AC_CHOICE (AcScenario, degree, N_ ("Degree"), ac_degree_choices),
  AC_PART (AcScenario, grounds, N_ ("Boards"), AcGrounds, &ac_grounds_record),
  AC_INT (AcScenario, turns, N_ ("Turns"), 0, AC_MAX_GAME_TURNS),
  { NULL },
};

const AcRecord ac_scenario_record = AC_RECORD (AcScenario, scenario_fields);

static const AcField contingent_fields[] = {
  AC_REF (AcContingent, unit, N_ ("Unit"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_TEXT (AcContingent, name, N_ ("Name")),
  AC_RECORDS (AcContingent, force, N_ ("Force"), &ac_piece_record),
  { NULL },
};

const AcRecord ac_contingent_record = AC_RECORD (AcContingent, contingent_fields);

static const AcField part_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPart, battle, N_ ("Battle"), "asl.battle"),
  AC_REF (AcPart, unit, N_ ("Unit"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_TEXT (AcPart, name, N_ ("Name"), AC_OWNER),
  AC_CHOICE (AcPart, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_CHOICE (AcPart, size, N_ ("Size"), ac_size_choices, AC_OWNER),
  AC_POINT (AcPart, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  AC_POINT (AcPart, objective, N_ ("Objective"), AC_OWNER),
  AC_POINT (AcPart, enemy_at, N_ ("Enemy’s position"), AC_REQUIRED, AC_OWNER),
  AC_RECORDS (AcPart, contingents, N_ ("Elements"), &ac_contingent_record, AC_OWNER),
  AC_PART (AcPart, troops, N_ ("Troops"), AcTroops, &ac_troops_record, AC_OWNER),
  AC_CHOICE (AcPart, posture, N_ ("Posture"), ac_posture_choices, AC_OWNER),
  AC_CHOICE (AcPart, patrol, N_ ("Patrol"), ac_recon_choices, AC_OWNER),
  AC_INT (AcPart, known_enemy_bpv, N_ ("Known enemy BPV"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_MESSAGE (AcPart, enemy_report, N_ ("Report of the enemy"), AC_OWNER),
  AC_INT (AcPart, dummies, N_ ("Dummies"), 0, 9999, AC_OWNER),
  AC_INT (AcPart, special_squads, N_ ("Hidden or infiltrating squads"), 0, 9999, AC_OWNER),
  AC_PART (AcPart, attachment, N_ ("Attachments"), AcAttachment, &ac_attachment_ruling.result, AC_OWNER),
  AC_INT (AcPart, works, N_ ("Fortification points"), 0, AC_MAX_BUDGET, AC_OWNER),
  AC_PART (AcPart, allowance, N_ ("Allowance"), AcAllowance, &ac_allowance_record, AC_OWNER),
  AC_PART (AcPart, requisition, N_ ("Requisition"), AcRequisition, &ac_requisition_record, AC_OWNER),
  AC_PART (AcPart, purchases, N_ ("Purchases"), AcPurchases, &ac_purchases_record, AC_OWNER),
  AC_INT (AcPart, san, N_ ("SAN"), 0, 7, AC_OWNER),
  AC_PART (AcPart, terms, N_ ("Victory conditions"), AcTerms, &ac_terms_record, AC_OWNER),
  AC_BOOL (AcPart, ready, N_ ("Ready"), AC_OWNER),
  AC_PART (AcPart, scenario, N_ ("Scenario"), AcScenario, &ac_scenario_record, AC_OWNER),
  AC_BOOL (AcPart, ammunition_spent, N_ ("Short of ammunition"), AC_OWNER),
  AC_INT (AcPart, elr_penalty, N_ ("Taken off its ELR"), 0, 5, AC_OWNER),
  AC_CHOICE (AcPart, outcome, N_ ("Outcome"), ac_last_battle_choices, AC_OWNER),
  AC_BOOL (AcPart, held_field, N_ ("Held the field"), AC_OWNER),
  AC_INT (AcPart, lost_cvp, N_ ("CVP lost"), 0, AC_MAX_STRENGTH, AC_OWNER),
  { NULL },
};

const AcKind ac_part_kind = { "asl.part", AC_SEEN_BY_OWNER, AC_RECORD (AcPart, part_fields) };

static const AcField battle_fields[] = {
  AC_ENTITY_FIELDS,
  AC_CHOICE (AcBattle, stage, N_ ("Stage"), stage_choices),
  AC_REF (AcBattle, attacker, N_ ("Attacker"), "asl.part", AC_REQUIRED),
  AC_REF (AcBattle, defender, N_ ("Defender"), "asl.part", AC_REQUIRED),
  AC_PART (AcBattle, scenario, N_ ("Scenario"), AcScenario, &ac_scenario_record),
  AC_BOOL (AcBattle, renewed, N_ ("Second battle of the day")),
  AC_RECORDS (AcBattle, entry_turns, N_ ("Reinforcements"), &ac_entry_turn_record),
  { NULL },
};

const AcKind ac_battle_kind = { "asl.battle", AC_SEEN_BY_REFEREE, AC_RECORD (AcBattle, battle_fields) };

const AcPart *
ac_part (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_part_kind, id);
}

const AcContingent *
ac_part_contingent (const AcPart *part, AcId unit)
{
  AC_EACH (AcContingent, contingent, part->contingents)
    if (unit && contingent->unit == unit)
      return contingent;
  return NULL;
}

const AcPart *
ac_battle_part_of (const AcWorld *world, const AcBattle *battle, AcId unit)
{
  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);

  return ac_part_contingent (attacker, unit) ? attacker : ac_part_contingent (defender, unit) ? defender : NULL;
}

bool
ac_battle_has_both_forces (const AcWorld *world, const AcBattle *battle)
{
  const AcUnit *attacker = ac_unit (world, ac_part (world, battle->attacker)->unit);
  const AcUnit *defender = ac_unit (world, ac_part (world, battle->defender)->unit);

  return attacker && defender && ac_unit_is_on_map (world, attacker) && ac_unit_is_on_map (world, defender);
}

const AcBattle *
ac_contact_today (const AcWorld *world, AcId unit)
{
  const AcBattle *latest = NULL;

  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (battle->scenario.turn == ac_campaign (world)->turn && ac_battle_has_both_forces (world, battle)
        && ac_battle_part_of (world, battle, unit))
      latest = battle;
  return latest;
}

bool
ac_battle_is_waiting (const AcWorld *world, const AcBattle *battle)
{
  return battle->stage == AC_BATTLE_WAITING && ac_battle_has_both_forces (world, battle);
}

bool
ac_unit_is_engaged (const AcWorld *world, AcId unit)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle) && ac_battle_part_of (world, battle, unit))
      return true;
  return false;
}

static bool
is_free (const AcWorld *world, AcId part)
{
  AC_EACH (AcContingent, contingent, ac_part (world, part)->contingents)
    if (ac_unit_is_engaged (world, contingent->unit))
      return false;
  return true;
}

const AcBattle *
ac_open_battle (const AcWorld *world)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (battle->stage < AC_BATTLE_WAITING && ac_battle_has_both_forces (world, battle)
        && is_free (world, battle->attacker) && is_free (world, battle->defender))
      return battle;
  return NULL;
}

const AcBattle *
ac_battle_between (const AcWorld *world, AcId unit, AcId other, int turn)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    {
      const AcPart *own = ac_battle_part_of (world, battle, unit);
      const AcPart *others = ac_battle_part_of (world, battle, other);

      if (battle->scenario.turn == turn && own && others && own != others)
        return battle;
    }
  return NULL;
}

void
ac_part_muster (const AcWorld *world, AcPart *part)
{
  const AcUnit *unit = ac_unit (world, part->unit);

  ac_set_text (&part->name, unit->name);
  part->symbol = unit->symbol;
  part->size = unit->size;
  ac_element_muster (world, ac_element (world, part->unit), &part->troops);
  ac_force_clear (part->troops.force);
  AC_EACH_MUTABLE (AcContingent, contingent, part->contingents)
    {
      ac_autoboxed AcTroops *troops = ac_boxed_new (&ac_troops_record);

      if (contingent->unit)
        {
          ac_element_muster (world, ac_element (world, contingent->unit), troops);
          ac_set_text (&contingent->name, ac_unit (world, contingent->unit)->name);
        }
      ac_force_clear (contingent->force);
      ac_force_add_all (contingent->force, troops->force);
      ac_force_add_all (part->troops.force, troops->force);
      part->troops.player |= troops->player;
      part->troops.short_of_ammunition |= troops->short_of_ammunition;
    }
  part->troops.short_of_ammunition |= part->ammunition_spent;
  part->troops.elr = MAX (part->troops.elr - part->elr_penalty, 0);
}

static AcPart *
join (AcUmpire *umpire, AcBattle *battle, AcId id, AcId enemy)
{
  const AcUnit *unit = ac_unit (umpire->world, id);
  AcOrder *order = ac_world_edit (umpire->world, ac_order (umpire->world, id));
  AcPart *part = ac_world_create (umpire->world, &ac_part_kind, unit->entity.side);

  part->entity.map = unit->entity.map;
  part->battle = battle->entity.id;
  part->unit = id;
  ((AcContingent *) ac_records_add (&part->contingents, &ac_contingent_record))->unit = id;
  part->at = unit->at;
  part->enemy_at = ac_unit (umpire->world, enemy)->at;
  part->posture = ac_posture_open_to (umpire->world, id, order->posture);
  if (order->route->len > 0)
    part->objective = g_array_index (order->route, AcPoint, order->route->len - 1);
  ac_part_muster (umpire->world, part);
  order->halted = true;
  ac_going_set_right (umpire, id);

  g_autofree char *where = ac_whereabouts (umpire->world, part->enemy_at);
  ac_report_credit (umpire->world, ac_report_sighting (umpire, unit->entity.side, enemy, ""), unit->entity.id);
  ac_tell (umpire, unit->entity.id, N_ ("%s has made contact with an enemy at %s"), unit->name, where);
  return part;
}

static AcEdge
edge_toward (AcPoint from, AcPoint to)
{
  int dx = to.x - from.x;
  int dy = to.y - from.y;

  if (abs (dx) >= abs (dy))
    return dx > 0 ? AC_EAST : AC_WEST;
  return dy > 0 ? AC_SOUTH : AC_NORTH;
}

static void
assign_roles (AcEngagement *engagement, AcPart *attacker, AcPart *defender)
{
  engagement->part[AC_ATTACKER] = attacker;
  engagement->part[AC_DEFENDER] = defender;
  engagement->battle->attacker = attacker->entity.id;
  engagement->battle->defender = defender->entity.id;
  engagement->scenario->attacker = attacker->entity.side;
  engagement->scenario->defender = defender->entity.side;
  engagement->scenario->attacker_edge = edge_toward (defender->at, attacker->at);
}

void
ac_engagement_swap_roles (AcEngagement *engagement)
{
  assign_roles (engagement, engagement->part[AC_DEFENDER], engagement->part[AC_ATTACKER]);
}

/* Named by its time, since a running number would tell a third side of battles that it had no part in. */
static char *
sheet_name (const AcWorld *world)
{
  const AcCampaign *campaign = ac_campaign (world);
  int minute = ac_time_of_day (campaign->time);
  g_autofree char *stem = g_strdup_printf ("scenario-%d-%02d%02d", campaign->turn, minute / AC_HOUR, minute % AC_HOUR);

  for (int copy = 1;; copy++)
    {
      g_autofree char *name = copy == 1 ? g_strdup (stem) : g_strdup_printf ("%s-%d", stem, copy);
      bool taken = false;

      AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
        taken |= g_str_equal (battle->scenario.name, name);
      if (!taken)
        return g_steal_pointer (&name);
    }
}

/* On the defender, or half way if both attack. */
static AcPoint
battle_ground (const AcWorld *world, const AcBattle *battle)
{
  const AcPart *defender = ac_part (world, battle->defender);

  return ac_vec_round (
      ac_vec_between (ac_vec (defender->at), ac_vec (defender->enemy_at), battle->scenario.meeting ? 0.5 : 0));
}

const AcPlace *
ac_battle_place (const AcWorld *world, const AcBattle *battle)
{
  return ac_place_near (world, battle_ground (world, battle));
}

AcBattle *
ac_battle_open (AcUmpire *umpire, AcId unit, AcId other)
{
  AcWorld *world = umpire->world;
  AcBattle *battle = ac_world_create (world, &ac_battle_kind, AC_NO_ID);
  AcScenario *scenario = &battle->scenario;
  AcPart *first = join (umpire, battle, unit, other);
  AcPart *second = join (umpire, battle, other, unit);
  bool first_attacks = ac_posture (world, first->posture)->attacks;
  bool second_attacks = ac_posture (world, second->posture)->attacks;
  AcEngagement engagement = { battle, scenario };

  assign_roles (&engagement, first, second);
  if (second_attacks && !first_attacks)
    ac_engagement_swap_roles (&engagement);
  battle->stage = first_attacks || second_attacks ? AC_BATTLE_PATROLS : AC_BATTLE_STAND_OFF;
  scenario->meeting = first_attacks && second_attacks;
  scenario->in_contact = ac_is_locked_in_contact (world, unit) && ac_is_locked_in_contact (world, other);
  scenario->turn = ac_campaign (world)->turn;
  scenario->time = ac_campaign (world)->time;
  scenario->weather = ac_operation (world)->weather;
  scenario->night = !ac_is_daylight (&ac_operation (world)->daylight, scenario->time);
  ac_take_text (&scenario->name, sheet_name (world));
  ac_take_text (&scenario->where, ac_whereabouts (world, battle_ground (world, battle)));
  ac_log (umpire, N_ ("Contact at %s: %s and %s"), scenario->where, first->name, second->name);
  return battle;
}

bool
ac_engage (AcUmpire *umpire, AcBattleStage stage, AcEngagement *engagement, GError **error)
{
  AcWorld *world = umpire->world;
  const AcBattle *open = ac_open_battle (world);

  if (!open)
    return ac_refuse (error, _ ("There is no contact to settle."));
  if (open->stage != stage)
    return ac_refuse (error, _ ("That is not the contact’s next step, which is: %s."),
                      _ (stage_choices[open->stage].label));

  AcBattle *battle = ac_world_edit (world, open);
  *engagement = (AcEngagement){ battle,
                                &battle->scenario,
                                { ac_world_edit (world, ac_part (world, battle->attacker)),
                                  ac_world_edit (world, ac_part (world, battle->defender)) } };
  ac_part_muster (world, engagement->part[AC_ATTACKER]);
  ac_part_muster (world, engagement->part[AC_DEFENDER]);
  battle->stage++;
  return true;
}

AcAbout
ac_battle_about (const AcBattle *battle, const AcPart *part, const AcPart *enemy, bool mutual)
{
  /* A second battle must not have the first one's dice. */
  return (AcAbout){ part->unit, battle->renewed ? enemy->entity.id : enemy->unit, mutual };
}

AcAbout
ac_engagement_about (const AcEngagement *engagement, AcBattleRole role)
{
  AcBattleRole own = role == AC_NEITHER ? AC_ATTACKER : role;

  return ac_battle_about (engagement->battle, engagement->part[own], engagement->part[!own], role == AC_NEITHER);
}

AcSetup
ac_usual_setup (const AcWorld *world, const AcScenario *scenario, const AcPart *part)
{
  if (scenario->in_contact)
    return AC_SETUP_FRONT_LINE;
  return scenario->meeting ? AC_SETUP_ENTER : ac_posture (world, part->posture)->setup;
}

double
ac_squads_on_boards (const AcWorld *world, const AcScenario *scenario, const AcPart *part)
{
  bool attacker = part->entity.side == scenario->attacker;
  bool ambushes = !attacker && scenario->surprised == AC_ATTACKER;
  bool infiltrated = attacker && scenario->surprised == AC_DEFENDER && scenario->degree == AC_TOTAL_SURPRISE;

  if (ambushes || infiltrated || ac_usual_setup (world, scenario, part) != AC_SETUP_ENTER)
    return ac_force_totals (part->troops.force).squads;
  return attacker ? part->special_squads : 0;
}
