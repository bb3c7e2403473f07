#include "rules/asl/aftermath/accounts.h"

#include "model/referrers.h"

#define MOST 1000000

const AcChoice ac_return_reason_choices[] = {
  { "count", N_ ("Counted") },
  { "battle", N_ ("Battle") },
  { "night", N_ ("Replacements") },
  { "refit", N_ ("Refit") },
  { NULL },
};

static const AcField headcount_fields[] = {
  AC_INT (AcHeadcount, half_squads, N_ ("Half-squads"), -MOST, MOST),
  AC_INT (AcHeadcount, leaders, N_ ("Leaders"), -MOST, MOST),
  AC_INT (AcHeadcount, equipment, N_ ("Weapons, guns and vehicles"), -MOST, MOST),
  { NULL },
};
static const AcRecord headcount_record = AC_RECORD (AcHeadcount, headcount_fields);

static const AcField return_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcReturn, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_INT (AcReturn, turn, N_ ("Day"), 0, MOST, AC_OWNER),
  AC_TIME (AcReturn, time, N_ ("Time"), AC_OWNER),
  AC_CHOICE (AcReturn, reason, N_ ("Reason"), ac_return_reason_choices, AC_OWNER),
  AC_TEXT (AcReturn, title, N_ ("Battle"), AC_OWNER),
  AC_INT (AcReturn, bpv, N_ ("BPV"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_PART (AcReturn, change, N_ ("Change"), AcHeadcount, &headcount_record, AC_OWNER),
  { NULL },
};

const AcKind ac_return_kind = { "asl.return", AC_SEEN_BY_OWNER, AC_RECORD (AcReturn, return_fields) };

static const AcField carried_fields[] = {
  AC_TEXT (AcCarried, name, N_ ("Counter")),
  AC_INT (AcCarried, percent, N_ ("Per cent"), 0, 99),
  { NULL },
};

const AcRecord ac_carried_record = AC_RECORD (AcCarried, carried_fields);

static const AcField upkeep_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUpkeep, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_RECORDS (AcUpkeep, establishment, N_ ("Establishment"), &ac_piece_record, AC_OWNER),
  AC_RECORDS (AcUpkeep, retained, N_ ("Captured weapons retained"), &ac_piece_record, AC_OWNER),
  AC_RECORDS (AcUpkeep, lost_leaders, N_ ("Leaders lost"), &ac_piece_record, AC_OWNER),
  AC_RECORDS (AcUpkeep, carried, N_ ("Fractions carried"), &ac_carried_record, AC_OWNER),
  AC_INT (AcUpkeep, start_cvp, N_ ("CVP at the start"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_INT (AcUpkeep, lost_cvp, N_ ("CVP lost"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_INT (AcUpkeep, fought_turn, N_ ("Day of the last battle"), 0, MOST, AC_OWNER),
  AC_INT (AcUpkeep, combat_days, N_ ("Days of combat running"), 0, MOST, AC_OWNER),
  AC_INT (AcUpkeep, contact_until, N_ ("In contact until day"), 0, MOST + 1, AC_OWNER),
  AC_INT (AcUpkeep, days_unsupplied, N_ ("Days since resupply"), 0, MOST, AC_OWNER),
  AC_BOOL (AcUpkeep, cut_off, N_ ("Cut off"), AC_OWNER),
  AC_INT (AcUpkeep, nights_owed, N_ ("Nights owed"), 0, MOST, AC_OWNER),
  AC_BOOL (AcUpkeep, withdrawal_due, N_ ("Due to be withdrawn"), AC_OWNER),
  AC_BOOL (AcUpkeep, withdrawn, N_ ("Withdrawn"), AC_OWNER),
  { NULL },
};

const AcKind ac_upkeep_kind = { "asl.upkeep", AC_SEEN_BY_OWNER, AC_RECORD (AcUpkeep, upkeep_fields) };

const AcUpkeep *
ac_upkeep (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_upkeep_kind, offsetof (AcUpkeep, unit), unit);
}

AcUpkeep *
ac_upkeep_edit (AcWorld *fork, AcId unit)
{
  const AcUpkeep *old = ac_upkeep (fork, unit);
  AcUpkeep *upkeep =
      old ? ac_world_edit (fork, old) : ac_world_create (fork, &ac_upkeep_kind, ac_unit (fork, unit)->entity.side);

  upkeep->unit = unit;
  return upkeep;
}

void
ac_headcount_add (AcHeadcount *headcount, const AcPiece *piece, int count)
{
  if (ac_piece_is_equipment (piece))
    headcount->equipment += count;
  else if (piece->type == AC_PIECE_LEADER)
    headcount->leaders += count;
  else
    headcount->half_squads += piece->type == AC_PIECE_SQUAD ? 2 * count : count;
}

/* What the force list holds beyond what the returns say. */
static AcHeadcount
discrepancy (const AcWorld *world, const AcElement *element, const AcReturn **latest)
{
  AcHeadcount extra = { 0 };

  AC_EACH (AcPiece, piece, element->troops.force)
    ac_headcount_add (&extra, piece, piece->count);
  AC_EACH_REFERRER (AcReturn, filed, world, &ac_return_kind, unit, element->unit)
    {
      extra.half_squads -= filed->change.half_squads;
      extra.leaders -= filed->change.leaders;
      extra.equipment -= filed->change.equipment;
      *latest = filed;
    }
  return extra;
}

static bool
is_nothing (AcHeadcount headcount)
{
  return !headcount.half_squads && !headcount.leaders && !headcount.equipment;
}

static void
add_to_return (AcWorld *fork, AcReturn *filed, AcHeadcount change)
{
  AcUnit *unit = ac_world_edit (fork, ac_unit (fork, filed->unit));

  filed->turn = ac_campaign (fork)->turn;
  filed->time = ac_campaign (fork)->time;
  filed->bpv = unit->strength = ac_force_totals (ac_element (fork, filed->unit)->troops.force).bpv;
  filed->change.half_squads += change.half_squads;
  filed->change.leaders += change.leaders;
  filed->change.equipment += change.equipment;
}

void
ac_accounts_enter (AcWorld *fork, AcId unit, AcReturnReason reason, const char *title, AcHeadcount change)
{
  AcReturn *filed = ac_world_create (fork, &ac_return_kind, ac_unit (fork, unit)->entity.side);

  filed->unit = unit;
  filed->reason = reason;
  ac_set_text (&filed->title, title ? title : "");
  add_to_return (fork, filed, change);
}

static void
establish (AcWorld *fork, AcUpkeep *upkeep, const GArray *force)
{
  ac_force_clear (upkeep->establishment);
  ac_force_clear (upkeep->retained);
  AC_EACH (AcPiece, piece, force)
    if (piece->origin == AC_OWN_PIECE)
      ac_force_add (upkeep->establishment, piece, piece->count);
  upkeep->start_cvp = MIN (ac_force_totals (force).cvp, AC_MAX_STRENGTH);
  ((AcUnit *) ac_world_edit (fork, ac_unit (fork, upkeep->unit)))->full_strength = ac_force_totals (force).bpv;
}

void
ac_accounts_count (AcWorld *fork, AcId unit)
{
  const AcElement *element = ac_element (fork, unit);
  AcUpkeep *upkeep = ac_upkeep_edit (fork, unit);
  const AcReturn *latest = NULL;
  AcHeadcount extra = discrepancy (fork, element, &latest);
  bool unchanged = latest && is_nothing (extra) && latest->bpv == ac_force_totals (element->troops.force).bpv;

  if (upkeep->fought_turn == 0 && !(unchanged && upkeep->retained->len > 0))
    establish (fork, upkeep, element->troops.force);
  if (latest && latest->reason == AC_RETURN_COUNT && latest->turn == ac_campaign (fork)->turn)
    add_to_return (fork, ac_world_edit (fork, latest), extra);
  else if (!unchanged)
    ac_accounts_enter (fork, unit, AC_RETURN_COUNT, NULL, extra);
}

bool
ac_accounts_balance (const AcWorld *world, const AcElement *element, GError **error)
{
  const AcReturn *latest = NULL;
  AcHeadcount extra = discrepancy (world, element, &latest);

  return (ac_upkeep (world, element->unit) && is_nothing (extra))
         || ac_fail_file (error,
                          _ ("The force list of %s differs from its strength returns by %+d half-squads, %+d leaders "
                             "and %+d weapons."),
                          ac_unit (world, element->unit)->name, extra.half_squads, extra.leaders, extra.equipment);
}
