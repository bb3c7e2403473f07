#include "rules/asl/purchases/purchases.h"

#include "rules/asl/battle.h"
#include "rules/asl/purchases/prices.h"
#include "rules/asl/purchases/rulings.h"
#include "rules/asl/rulings/length.h"

const AcChoice ac_arrival_choices[] = {
  { "start", N_ ("From the start") },
  { "reinforcement", N_ ("Reinforcements") },
  { "reserve", N_ ("Reserves") },
  { NULL },
};

static const AcField group_fields[] = {
  AC_CHOICE (AcAttachedGroup, arrival, N_ ("Arrival"), ac_arrival_choices),
  AC_RECORDS (AcAttachedGroup, pieces, N_ ("Counters"), &ac_piece_record),
  { NULL },
};

const AcRecord ac_attached_group_record = AC_RECORD (AcAttachedGroup, group_fields);

static const AcField battery_fields[] = {
  AC_TEXT (AcBattery, name, N_ ("Module"), AC_REQUIRED),
  AC_INT (AcBattery, calibre, N_ ("Calibre in millimetres"), 0, 999),
  AC_INT (AcBattery, count, N_ ("Number"), 1, AC_MAX_COUNT, .initial = 1),
  { NULL },
};

const AcRecord ac_battery_record = AC_RECORD (AcBattery, battery_fields);

static const AcField purchase_fields[] = {
  AC_RECORDS (AcPurchases, groups, N_ ("Attached"), &ac_attached_group_record),
  AC_RECORDS (AcPurchases, detached, N_ ("Detached"), &ac_piece_record),
  AC_RECORDS (AcPurchases, works, N_ ("Fortifications"), &ac_work_record),
  AC_RECORDS (AcPurchases, batteries, N_ ("Off-board artillery"), &ac_battery_record),
  AC_INT (AcPurchases, mol, N_ ("Squads with MOL"), 0, AC_MAX_COUNT),
  AC_INT (AcPurchases, san, N_ ("SAN increases"), 0, AC_MOST_SAN_BOUGHT),
  { NULL },
};

const AcRecord ac_purchases_record = AC_RECORD (AcPurchases, purchase_fields);

static const AcField entry_turn_fields[] = {
  AC_REF (AcEntryTurn, part, N_ ("Force"), "asl.part"),
  AC_INT (AcEntryTurn, group, N_ ("Group"), 0, 999),
  AC_INT (AcEntryTurn, turn, N_ ("Turn"), 1, AC_MAX_GAME_TURNS, .initial = 2),
  { NULL },
};

const AcRecord ac_entry_turn_record = AC_RECORD (AcEntryTurn, entry_turn_fields);

static const AcField counter_item = { "counter", N_ ("Counter"), .type = AC_FIELD_TEXT };

static const AcField allowance_fields[] = {
  AC_BOOL (AcAllowance, open, N_ ("May buy")),
  AC_BOOL (AcAllowance, answered, N_ ("Has bought")),
  AC_BOOL (AcAllowance, on_boards, N_ ("Starts on the boards")),
  AC_BOOL (AcAllowance, night, N_ ("Night")),
  AC_LIST (AcAllowance, familiar, N_ ("Found in the brigade"), &counter_item),
  AC_RECORDS (AcAllowance, standing, N_ ("Earlier fortifications"), &ac_work_record),
  { NULL },
};

const AcRecord ac_allowance_record = AC_RECORD (AcAllowance, allowance_fields);

GArray *
ac_part_on_table (const AcPart *part)
{
  GArray *force = ac_force_dup (part->troops.force);

  AC_EACH (AcPiece, piece, part->purchases.detached)
    ac_force_take (force, piece, piece->count);
  return force;
}

GArray *
ac_part_fielded (const AcPart *part)
{
  GArray *force = ac_part_on_table (part);

  AC_EACH (AcAttachedGroup, group, part->purchases.groups)
    ac_force_add_all (force, group->pieces);
  return force;
}

void
ac_part_add_standing_works (const AcWorld *world, const AcPart *part, GArray **works)
{
  AC_EACH (AcContingent, contingent, part->contingents)
    AC_EACH (AcWork, work, ac_works_standing (world, contingent->unit))
      ac_works_add (works, work, work->count);
}

GArray *
ac_part_as_seen (const AcWorld *world, const AcPart *part)
{
  GArray *force = ac_force_dup (part->troops.force);
  g_autoptr (GArray) works = ac_works_new ();

  ac_part_add_standing_works (world, part, &works);
  AC_EACH (AcWork, work, works)
    ac_force_add (force, &(AcPiece){ work->name, (char *) "", AC_PIECE_GUN, .bpv = work->bpv }, work->count);
  return force;
}

bool
ac_part_is_buying (const AcPart *part)
{
  return part->allowance.open && part->unit;
}

const AcPart *
ac_part_buying (const AcWorld *world, AcId unit)
{
  AC_EACH_ENTITY (AcPart, part, world, &ac_part_kind)
    if (ac_part_is_buying (part) && ac_part_contingent (part, unit))
      return part;
  return NULL;
}

int
ac_battle_entry_turn (const AcBattle *battle, AcId part, guint group)
{
  AC_EACH (AcEntryTurn, entry, battle->entry_turns)
    if (entry->part == part && entry->group == (int) group)
      return entry->turn;
  return 0;
}

/* A battle may be called off, or lose a unit, at any stage. */
static void
keep_up (AcUmpire *umpire)
{
  const AcBattle *battle = ac_open_battle (umpire->world);
  AcId buying = battle && battle->stage == AC_BATTLE_PURCHASES ? battle->entity.id : AC_NO_ID;

  AC_EACH_ENTITY (AcPart, part, umpire->world, &ac_part_kind)
    if (part->allowance.open != (buying && part->battle == buying))
      ((AcPart *) ac_world_edit (umpire->world, part))->allowance.open = !part->allowance.open;
  ac_works_abandon (umpire);
}

static const AcKind *const kinds[] = { &ac_position_kind, NULL };
static const AcKind *const tables[] = { &ac_oba_table, &ac_work_table, &ac_extra_table, &ac_availability_table, NULL };
static const AcRulingType *const rulings[] = { &ac_price_ruling, &ac_availability_ruling, &ac_entry_turn_ruling, NULL };
static const AcCommand *const commands[] = { &ac_asl_join, &ac_asl_purchase, &ac_asl_settle_purchases, &ac_asl_prices,
                                             NULL };

const AcModule ac_purchase_module = { N_ ("ASL purchases"), kinds, tables, rulings, commands, .keep_up = keep_up };
