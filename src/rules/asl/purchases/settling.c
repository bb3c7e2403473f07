/* The referee's end to the purchases: whoever has not bought, availability, entry turns, and both sides' SAN. */
#include "rules/asl/army.h"
#include "rules/asl/purchases/audit.h"
#include "rules/asl/purchases/quartermaster.h"
#include "rules/asl/purchases/rulings.h"
#include "rules/asl/purchases/steps.h"

typedef struct
{
  bool staff_buys;
  bool roll_availability;
} SettleArgs;

static const AcField settle_fields[] = {
  AC_BOOL (SettleArgs, staff_buys, N_ ("The staff buys for the rest"), .initial = true,
           .help = N_ ("Otherwise they buy nothing")),
  AC_BOOL (SettleArgs, roll_availability, N_ ("Roll for rarity"), .initial = true,
           .help = N_ ("Otherwise all is available")),
  { NULL },
};

static void
answer_for (const AcWorld *world, AcPart *part, bool staff_buys)
{
  ac_record_reset (&ac_requisition_record, &part->requisition);
  if (staff_buys)
    {
      g_autoptr (AcView) view = ac_view_new (world, part->entity.side);
      ac_quartermaster_complete (view->world, part, &part->requisition);
    }
  else
    ac_quartermaster_pay (world, part, &part->requisition);
}

/* One roll for each kind, however many groups it is in. */
static void
roll_availability (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role)
{
  AcPart *part = e->part[role];
  const char *nation = ac_nation_of (umpire->world, part->entity.side);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();

  AC_EACH (AcRequisitionLine, line, part->requisition.attach)
    {
      const AcCatalogueRow *row = ac_catalogue_find (umpire->world, nation, line->name);

      if (row && ac_piece_has_rarity (&row->piece) && !g_ptr_array_find (kinds, row, NULL))
        g_ptr_array_add (kinds, (gpointer) row);
    }
  for (guint i = 0; i < kinds->len; i++)
    {
      const AcCatalogueRow *row = kinds->pdata[i];
      AcAvailabilityFacts facts = { row->piece.name, row->rarity,
                                    !ac_allowance_knows (&part->allowance, row->piece.name) };
      AcAvailability result;

      ac_rule (umpire, &ac_availability_ruling, ac_engagement_about (e, role), &facts, &result);
      if (result.available)
        continue;
      ac_quartermaster_substitute (umpire->world, part, row->piece.name, &part->requisition);
      ac_tell (umpire, part->unit, N_ ("Headquarters has no %s for %s, and sends infantry instead"), row->piece.name,
               part->name);
    }
}

static void
roll_entry_turns (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role)
{
  const AcPart *part = e->part[role];

  for (guint i = 0; i < part->purchases.groups->len; i++)
    {
      const AcAttachedGroup *group = &g_array_index (part->purchases.groups, AcAttachedGroup, i);
      if (group->arrival != AC_AS_REINFORCEMENT)
        continue;

      g_autofree char *first = g_strdup_printf ("%d × %s", g_array_index (group->pieces, AcPiece, 0).count,
                                                g_array_index (group->pieces, AcPiece, 0).name);
      AcEntryRoll roll;

      ac_rule (umpire, &ac_entry_turn_ruling, ac_engagement_about (e, role), &(AcEntryFacts){ first }, &roll);
      *(AcEntryTurn *) ac_records_add (&e->battle->entry_turns, &ac_entry_turn_record) =
          (AcEntryTurn){ part->entity.id, (int) i, roll.turn };
    }
}

/* A requisition has been allowed already, so only lines that the force can no longer meet are dropped. */
static void
supply (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role, const SettleArgs *args)
{
  AcPart *part = e->part[role];

  if (!part->allowance.answered)
    answer_for (umpire->world, part, args->staff_buys);
  if (args->roll_availability)
    roll_availability (umpire, e, role);

  g_autoptr (AcAudit) audit = ac_audit_new (umpire->world, part, &part->requisition);

  ac_record_copy (&ac_purchases_record, &part->purchases, &audit->purchases);
  part->allowance.open = false;
  ac_purchases_report (umpire, part, true);
  AC_EACH (AcPurchaseFault, fault, audit->faults)
    if (fault->fatal)
      ac_detail (umpire, N_ ("Left out: %s"), fault->text);
  roll_entry_turns (umpire, e, role);
}

/* Gives what it takes off the enemy's SAN. */
static int
place_snipers (AcUmpire *umpire, const AcEngagement *e, AcBattleRole role, int enemy_excess)
{
  AcPart *part = e->part[role];
  AcSniperFacts facts = ac_part_sniper_facts (umpire->world, part, &part->purchases);
  AcSnipers snipers;

  facts.enemy_excess = enemy_excess;
  ac_rule (umpire, &ac_sniper_ruling, ac_engagement_about (e, role), &facts, &snipers);
  part->san = snipers.san;
  return snipers.excess;
}

static bool
settle_purchases (AcUmpire *umpire, const void *args, GError **error)
{
  AcEngagement e;

  if (!ac_engage (umpire, AC_BATTLE_PURCHASES, &e, error))
    return false;
  supply (umpire, &e, AC_ATTACKER, args);
  supply (umpire, &e, AC_DEFENDER, args);

  /* Each SAN hangs on the other's excess. The defender's goes first, since the attacker seldom has one. */
  int attacker_excess = place_snipers (umpire, &e, AC_ATTACKER, place_snipers (umpire, &e, AC_DEFENDER, 0));
  if (attacker_excess > 0)
    place_snipers (umpire, &e, AC_DEFENDER, attacker_excess);
  ac_log (umpire, N_ ("Purchases and snipers at %s"), e.scenario->where);
  return true;
}

const AcCommand ac_asl_settle_purchases = { "asl.settle-purchases", N_ ("Settle Purchases"),
                                            AC_RECORD (SettleArgs, settle_fields), settle_purchases };

bool
ac_purchases_skip (AcUmpire *umpire, GError **error)
{
  const AcBattle *battle = ac_open_battle (umpire->world);

  return !battle || battle->stage != AC_BATTLE_PURCHASES
         || ac_umpire_give (umpire, &ac_asl_settle_purchases, &(SettleArgs){ .roll_availability = true }, error);
}
