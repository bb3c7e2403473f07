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
  AC_MESSAGE (AcPqBilling, weather, N_ ("Weather")),
  AC_TEXT (AcPqBilling, surprise, N_ ("Surprise"), .prose = true),
  AC_CHOICE (AcPqBilling, stage, N_ ("Stage"), stage_choices),
  AC_REF (AcPqBilling, winner, N_ ("Winner"), "side"),
  { NULL },
};

const AcRecord ac_pq_billing_record = AC_RECORD (AcPqBilling, billing_fields);

static const AcField battle_fields[] = {
  AC_ENTITY_FIELDS,
  AC_PART (AcPqBattle, billing, N_ ("Battle"), AcPqBilling, &ac_pq_billing_record),
  { NULL },
};

const AcKind ac_pq_battle_kind = { "piquet.battle", AC_SEEN_BY_REFEREE, AC_RECORD (AcPqBattle, battle_fields) };

static const AcField note_item = { "note", N_ ("Note"), .type = AC_FIELD_MESSAGE };

static const AcField fielded_fields[] = {
  AC_REF (AcPqFielded, regiment, N_ ("Unit"), "piquet.regiment", .on_delete = AC_ON_DELETE_FORGET),
  AC_TEXT (AcPqFielded, name, N_ ("Name")),
  AC_MESSAGE (AcPqFielded, type, N_ ("Type")),
  AC_INT (AcPqFielded, stands, N_ ("Stands"), 1, AC_PQ_MAX_STANDS, .initial = 1),
  AC_PART (AcPqFielded, dice, N_ ("Dice"), AcPqDice, &ac_pq_dice_record),
  AC_LIST (AcPqFielded, reasons, N_ ("Why"), &note_item),
  { NULL },
};

const AcRecord ac_pq_fielded_record = AC_RECORD (AcPqFielded, fielded_fields);

static const AcField part_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqPart, battle, N_ ("Battle"), "piquet.battle"),
  AC_REF (AcPqPart, unit, N_ ("Group"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_TEXT (AcPqPart, name, N_ ("Name"), AC_OWNER),
  AC_CHOICE (AcPqPart, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_CHOICE (AcPqPart, size, N_ ("Size"), ac_size_choices, AC_OWNER),
  AC_POINT (AcPqPart, came_from, N_ ("Came from"), AC_OWNER),
  AC_PART (AcPqPart, billing, N_ ("Battle"), AcPqBilling, &ac_pq_billing_record, AC_OWNER),
  AC_LIST (AcPqPart, notes, N_ ("Notes"), &note_item, AC_OWNER),
  AC_RECORDS (AcPqPart, fielded, N_ ("Units"), &ac_pq_fielded_record, AC_OWNER),
  AC_BOOL (AcPqPart, counts_reloads, N_ ("Reload cards are counted"), AC_OWNER),
  AC_BOOL (AcPqPart, asks_reload_turns, N_ ("Reloads are used up"), AC_OWNER),
  AC_INT (AcPqPart, regular_reloads, N_ ("Reload cards"), 0, AC_PQ_MAX_RELOADS, AC_OWNER),
  AC_INT (AcPqPart, militia_reloads, N_ ("Militia reload cards"), 0, AC_PQ_MAX_RELOADS, AC_OWNER),
  AC_MESSAGE (AcPqPart, secret, N_ ("For the referee")),
  { NULL },
};

const AcKind ac_pq_part_kind = { "piquet.part", AC_SEEN_BY_OWNER, AC_RECORD (AcPqPart, part_fields) };

bool
ac_pq_billing_is_open (const AcPqBilling *billing)
{
  return billing->stage <= AC_PQ_BATTLE_WAITING;
}

bool
ac_pq_billing_was_fought (const AcPqBilling *billing)
{
  return billing->stage == AC_PQ_BATTLE_FOUGHT || billing->stage == AC_PQ_BATTLE_ROLLED_OFF;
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
ac_pq_battle_to_settle (const AcWorld *world, AcId id, GError **error)
{
  const AcPqBattle *battle = id ? ac_world_get (world, &ac_pq_battle_kind, id) : ac_pq_open_battle (world);

  if (battle && ac_pq_billing_is_open (&battle->billing))
    return battle;
  g_set_error_literal (error, AC_ERROR, AC_ERROR_REFUSED,
                       battle ? _ ("That battle is already settled.") : _ ("No battle is waiting for a result."));
  return NULL;
}

GPtrArray *
ac_pq_parts (const AcWorld *world, const AcPqBilling *billing)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);
  int attackers = 0;

  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (g_strcmp0 (part->billing.sheet, billing->sheet) == 0)
      g_ptr_array_insert (parts, part->entity.side == billing->attacker ? attackers++ : -1,
                          ac_entity_ref (&part->entity));
  return parts;
}

int
ac_pq_part_stands (const AcPqPart *part)
{
  int stands = 0;

  AC_EACH (AcPqFielded, fielded, part->fielded)
    stands += fielded->stands;
  return stands;
}

const AcPqFielded *
ac_pq_part_fielded (const AcPqPart *part, AcId regiment)
{
  AC_EACH (AcPqFielded, fielded, part->fielded)
    if (regiment && fielded->regiment == regiment)
      return fielded;
  return NULL;
}

AcId
ac_pq_opponent (const AcPqBilling *billing, AcId side)
{
  return side == billing->attacker ? billing->defender : billing->attacker;
}

/* A tenth of an infantry move, so that it follows the ground scale. */
double
ac_pq_field_radius (const AcWorld *world)
{
  return MIN (ac_pq_options (world)->infantry_km * 100, AC_PQ_FIELD_METRES);
}

void
ac_pq_battle_advance (AcWorld *fork, AcId id, AcPqBattleStage stage, AcId winner)
{
  AcPqBattle *battle = ac_world_edit (fork, ac_world_get (fork, &ac_pq_battle_kind, id));

  battle->billing.stage = stage;
  battle->billing.winner = winner;
  AC_PQ_EACH_PART (part, fork, &battle->billing)
    ac_record_copy (&ac_pq_billing_record, &((AcPqPart *) ac_world_edit (fork, part))->billing, &battle->billing);
}
