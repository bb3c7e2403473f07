#include "rules/syw/battle.h"

#define FORGETTING .on_delete = AC_ON_DELETE_FORGET

const AcChoice ac_syw_entry_choices[] = {
  { "left", N_ ("Left wing") },
  { "baseline", N_ ("Baseline") },
  { "right", N_ ("Right wing") },
  { NULL },
};

static const AcField battle_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcSywBattle, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_INT (AcSywBattle, turn, N_ ("Turn"), 0, 1000000, AC_PUBLIC),
  AC_SYW_SQUARE (AcSywBattle, square, N_ ("Square"), AC_PUBLIC),
  AC_REF (AcSywBattle, attacker, N_ ("Attacker"), "side", AC_PUBLIC),
  AC_BOOL (AcSywBattle, flipped, N_ ("Flipped"), AC_PUBLIC),
  AC_BOOL (AcSywBattle, fought, N_ ("Fought"), AC_PUBLIC),
  AC_REF (AcSywBattle, winner, N_ ("Winner"), "side", AC_PUBLIC, FORGETTING),
  { NULL },
};

const AcKind ac_syw_battle_kind = { "syw.battle", AC_SEEN_BY_ALL, AC_RECORD (AcSywBattle, battle_fields) };

static const AcField fielded_fields[] = {
  AC_REF (AcSywFielded, brigade, N_ ("Brigade"), "syw.brigade", FORGETTING),
  AC_TEXT (AcSywFielded, name, N_ ("Name")),
  AC_MESSAGE (AcSywFielded, commander, N_ ("Commander")),
  AC_SYW_RATING (AcSywFielded, rating, N_ ("Rating")),
  AC_RECORDS (AcSywFielded, regiments, N_ ("Regiments"), &ac_syw_regiment_record, AC_REQUIRED),
  AC_INT (AcSywFielded, casualties, N_ ("Casualty adjustment"), 0, AC_SYW_SMASHED_AT),
  AC_INT (AcSywFielded, tired, N_ ("Tiredness"), 0, AC_SYW_MAX_TIRED),
  AC_TEXT (AcSywFielded, lent_by, N_ ("Lent by")),
  AC_INT (AcSywFielded, arrives, N_ ("Turn of arrival"), 0, 99),
  AC_CHOICE (AcSywFielded, entry, N_ ("Entry point"), ac_syw_entry_choices, .initial = AC_SYW_BASELINE),
  AC_INT (AcSywFielded, integrity_lost, N_ ("Unit Integrity lost"), 0, 999),
  AC_BOOL (AcSywFielded, absent, N_ ("Never arrived")),
  AC_BOOL (AcSywFielded, smashed, N_ ("Smashed")),
  AC_BOOL (AcSywFielded, commander_fell, N_ ("Its commander fell")),
  { NULL },
};

const AcRecord ac_syw_fielded_record = AC_RECORD (AcSywFielded, fielded_fields);

static const AcField array_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcSywArray, battle, N_ ("Battle"), "syw.battle", AC_REQUIRED, AC_OWNER),
  AC_REF (AcSywArray, unit, N_ ("Army"), "unit", AC_OWNER, FORGETTING),
  AC_TEXT (AcSywArray, army, N_ ("Army"), AC_OWNER),
  AC_MESSAGE (AcSywArray, general, N_ ("General"), AC_OWNER),
  AC_SYW_RATING (AcSywArray, rating, N_ ("Rating"), AC_OWNER),
  AC_INT (AcSywArray, guns, N_ ("Batteries"), 0, 2 * AC_SYW_MAX_GUNS, AC_OWNER),
  AC_RECORDS (AcSywArray, brigades, N_ ("Brigades"), &ac_syw_fielded_record, AC_OWNER),
  AC_BOOL (AcSywArray, stratagem, N_ ("Reinforcements card"), AC_OWNER),
  AC_BOOL (AcSywArray, may_call, N_ ("Support is at hand"), AC_OWNER),
  AC_BOOL (AcSywArray, general_fell, N_ ("Its general fell"), AC_OWNER),
  { NULL },
};

const AcKind ac_syw_array_kind = { "syw.array", AC_SEEN_BY_OWNER, AC_RECORD (AcSywArray, array_fields) };

const AcSywBattle *
ac_syw_battle (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_syw_battle_kind, id);
}

const AcSywArray *
ac_syw_array (const AcWorld *world, AcId battle, AcId side)
{
  AC_EACH_ENTITY (AcSywArray, array, world, &ac_syw_array_kind)
    if (array->battle == battle && array->entity.side == side)
      return array;
  return NULL;
}

const AcSywArray *
ac_syw_defence (const AcWorld *world, const AcSywBattle *battle)
{
  return battle->attacker && !battle->fought
             ? ac_syw_array (world, battle->entity.id, ac_syw_enemy (world, battle->attacker))
             : NULL;
}

const AcSywBattle *
ac_syw_open_battle (const AcWorld *world)
{
  AC_EACH_ENTITY (AcSywBattle, battle, world, &ac_syw_battle_kind)
    if (!battle->fought)
      return battle;
  return NULL;
}

char *
ac_syw_battle_message (const AcWorld *world, const AcSywBattle *battle)
{
  const char *name = ac_syw_square (ac_syw_grid (world), battle->square)->name;

  return ac_has_text (name) ? ac_message (N_ ("Battle of %s"), name)
                            : ac_message (N_ ("Battle of Square %d"), battle->square);
}
