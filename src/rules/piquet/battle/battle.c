#include "rules/piquet/battle/battle.h"

#define MOST_TURNS 1000000

static const AcChoice stage_choices[] = {
  { "hand-out", N_ ("Battle sheets") }, { "waiting", N_ ("Waiting to be fought") }, { "fought", N_ ("Fought") },
  { "rolled-off", N_ ("Rolled off") },  { "called-off", N_ ("Called off") },        { NULL },
};

static const AcField billing_fields[] = {
  AC_TEXT (AcPqBilling, sheet, N_ ("Sheet")),
  AC_MESSAGE (AcPqBilling, title, N_ ("Title")),
  AC_MESSAGE (AcPqBilling, where, N_ ("Where")),
  AC_POINT (AcPqBilling, at, N_ ("Position"), AC_REQUIRED),
  AC_INT (AcPqBilling, turn, N_ ("Turn"), 0, MOST_TURNS),
  AC_TIME (AcPqBilling, time, N_ ("Time")),
  AC_REF (AcPqBilling, attacker, N_ ("Attacker"), "side"),
  AC_REF (AcPqBilling, defender, N_ ("Defender"), "side"),
  AC_TEXT (AcPqBilling, surprise, N_ ("Surprise"), .prose = true),
  AC_CHOICE (AcPqBilling, stage, N_ ("Stage"), stage_choices),
  AC_REF (AcPqBilling, winner, N_ ("Winner"), "side"),
  { NULL },
};

static const AcRecord billing_record = AC_RECORD (AcPqBilling, billing_fields);

static const AcField battle_fields[] = {
  AC_ENTITY_FIELDS,
  AC_MESSAGE (AcPqBattle, name, N_ ("Name")),
  AC_PART (AcPqBattle, billing, N_ ("Battle"), AcPqBilling, &billing_record),
  { NULL },
};

const AcKind ac_pq_battle_kind = { "piquet.battle", AC_SEEN_BY_REFEREE, AC_RECORD (AcPqBattle, battle_fields) };

static const AcField note_item = { "note", N_ ("Note"), .type = AC_FIELD_MESSAGE };

static const AcField part_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqPart, battle, N_ ("Battle"), "piquet.battle"),
  AC_REF (AcPqPart, unit, N_ ("Group"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_TEXT (AcPqPart, name, N_ ("Name"), AC_OWNER),
  AC_CHOICE (AcPqPart, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_CHOICE (AcPqPart, size, N_ ("Size"), ac_size_choices, AC_OWNER),
  AC_POINT (AcPqPart, came_from, N_ ("Came from"), AC_OWNER),
  AC_PART (AcPqPart, billing, N_ ("Battle"), AcPqBilling, &billing_record, AC_OWNER),
  AC_LIST (AcPqPart, notes, N_ ("Notes"), &note_item, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_part_kind = { "piquet.part", AC_SEEN_BY_OWNER, AC_RECORD (AcPqPart, part_fields) };

bool
ac_pq_billing_is_open (const AcPqBilling *billing)
{
  return billing->stage <= AC_PQ_BATTLE_WAITING;
}

bool
ac_pq_group_is_engaged (const AcWorld *world, AcId unit)
{
  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (part->unit == unit && ac_pq_billing_is_open (&part->billing))
      return true;
  return false;
}

const AcPqBattle *
ac_pq_open_battle (const AcWorld *world)
{
  AC_EACH_ENTITY (AcPqBattle, battle, world, &ac_pq_battle_kind)
    if (ac_pq_billing_is_open (&battle->billing))
      return battle;
  return NULL;
}

const AcPqBattle *
ac_pq_battle_open (AcUmpire *umpire, AcId attacker, AcId defender)
{
  const AcUnit *units[] = { ac_unit (umpire->world, attacker), ac_unit (umpire->world, defender) };

  if (ac_pq_group_is_engaged (umpire->world, attacker) || ac_pq_group_is_engaged (umpire->world, defender))
    return NULL;

  AcPqBattle *battle = ac_world_create (umpire->world, &ac_pq_battle_kind, AC_NO_ID);
  battle->entity.map = units[1]->entity.map;
  battle->billing.at = units[1]->at;
  battle->billing.attacker = units[0]->entity.side;
  battle->billing.defender = units[1]->entity.side;
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    {
      AcPqPart *part = ac_world_create (umpire->world, &ac_pq_part_kind, units[i]->entity.side);

      part->entity.map = battle->entity.map;
      part->battle = battle->entity.id;
      part->unit = units[i]->entity.id;
      ac_record_copy (&billing_record, &part->billing, &battle->billing);
    }
  return battle;
}
