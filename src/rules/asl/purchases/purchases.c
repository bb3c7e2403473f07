#include "rules/asl/purchases/purchases.h"

#include "rules/asl/battle.h"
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

static const AcField purchase_fields[] = {
  AC_RECORDS (AcPurchases, groups, N_ ("Attached"), &ac_attached_group_record),
  AC_RECORDS (AcPurchases, detached, N_ ("Detached"), &ac_piece_record),
  AC_RECORDS (AcPurchases, works, N_ ("Fortifications"), &ac_work_record),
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

GArray *
ac_part_on_table (const AcPart *part)
{
  GArray *force = ac_force_dup (part->troops.force);

  AC_EACH (AcPiece, piece, part->purchases.detached)
    ac_force_take (force, piece, piece->count);
  return force;
}

int
ac_battle_entry_turn (const AcBattle *battle, AcId part, guint group)
{
  AC_EACH (AcEntryTurn, entry, battle->entry_turns)
    if (entry->part == part && entry->group == (int) group)
      return entry->turn;
  return 0;
}

static const AcKind *const kinds[] = { &ac_position_kind, NULL };

const AcModule ac_purchase_module = { N_ ("ASL purchases"), kinds, .keep_up = ac_works_abandon };
