#include "base/list-text.h"
#include "rules/asl/army.h"
#include "rules/asl/purchases/auditor.h"
#include "rules/asl/units/entitlement.h"

/* It keeps every sum within an int. */
#define MOST_LINES 100

/* Where the plain leader who comes with attached infantry stands on the ladder. */
#define PLAIN_LEADER_RUNG 3

void
ac_audit_take_fault (AcAuditor *self, bool fatal, char *message)
{
  *(AcPurchaseFault *) ac_array_grow (self->audit->faults) =
      (AcPurchaseFault){ self->field, self->line, fatal, message };
}

void
ac_audit_turn_to (AcAuditor *self, AcAsk field)
{
  self->field = field;
  self->line = AC_WHOLE_FIELD;
}

void
ac_audit_lines (AcAuditor *self, AcAsk list, AcLineFunc visit, gpointer data)
{
  const GArray *lines = ac_requisition_lines (self->requisition, list);

  self->field = list;
  for (self->line = 0; self->line < (int) MIN (ac_length (lines), MOST_LINES); self->line++)
    visit (self, &g_array_index (lines, AcRequisitionLine, self->line), data);
  ac_audit_turn_to (self, list);
  if (ac_length (lines) > MOST_LINES)
    ac_audit_fatal (self, N_ ("It has more than %d lines."), MOST_LINES);
}

void
ac_audit_add_battery (AcAuditor *self, const char *name, int calibre, int count)
{
  if (count > 0)
    ac_record_copy (&ac_battery_record, ac_records_add (&self->audit->purchases.batteries, &ac_battery_record),
                    &(AcBattery){ (char *) name, calibre, MIN (count, AC_MAX_COUNT) });
}

static void
attach (AcAuditor *self, const AcRequisitionLine *line, gpointer bought)
{
  const AcCatalogueRow *row = ac_catalogue_find (self->world, self->nation, line->name);
  const AcPiece *crew = ac_nation_crew (self->world, self->nation);

  if (!row)
    {
      ac_audit_fatal (self, N_ ("The %s table has no counter called “%s”."), self->nation, line->name);
      return;
    }
  if (ac_piece_price (row) == 0)
    ac_audit_fault (self, N_ ("%s is not for sale."), row->piece.name);
  if (line->group == AC_GROUP_RESERVE && !self->part->allowance.on_boards)
    ac_audit_fault (self, N_ ("A force that enters from off the boards has no lines to keep reserves behind."));

  ac_force_add (((GArray **) bought)[line->group], &row->piece, line->count);
  if (crew && (row->crewed || row->piece.type == AC_PIECE_GUN))
    ac_force_add (self->audit->coming[line->group], crew, line->count);
  self->audit->group_bpv[line->group] += line->count * ac_piece_price (row);
}

static void
form_group (AcAuditor *self, AcGroup which, const GArray *bought)
{
  AcAudit *audit = self->audit;
  AcAttachedGroup *group = ac_records_add (&audit->purchases.groups, &ac_attached_group_record);
  const AcPiece *leader = ac_ladder_leader (self->world, self->nation, PLAIN_LEADER_RUNG);

  if (leader)
    ac_force_add (audit->coming[which], leader,
                  ac_leaders_due (self->world, self->nation, ac_force_rifle_squads (bought)));
  ac_weapons_due (self->world, self->nation, self->year, ac_force_rifle_squads (bought), audit->coming[which]);

  group->arrival = ac_group_arrival (which);
  ac_force_add_all (group->pieces, bought);
  ac_force_add_all (group->pieces, audit->coming[which]);
  ac_force_sort (group->pieces);
  audit->group_price[which] = ac_group_price (group->arrival, audit->group_bpv[which]);
  audit->spending.used += audit->group_price[which];
}

static void
audit_attachments (AcAuditor *self)
{
  GArray *bought[AC_N_GROUPS];

  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    bought[group] = ac_force_new ();
  ac_audit_lines (self, AC_ASK_ATTACH, attach, (gpointer) bought);
  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    {
      if (bought[group]->len > 0)
        form_group (self, group, bought[group]);
      g_array_unref (bought[group]);
    }
}

static void
buy_module (AcAuditor *self, const AcRequisitionLine *line, gpointer unused)
{
  const AcObaRow *row = ac_oba_find (self->world, self->nation, line->name);

  if (!row)
    {
      ac_audit_fatal (self, N_ ("The %s table has no module called “%s”."), self->nation, line->name);
      return;
    }
  ac_audit_add_battery (self, row->name, row->calibre, line->count);
  self->audit->support_price += line->count * row->bpv;
}

static void
build (AcAuditor *self, const AcRequisitionLine *line, gpointer unused)
{
  const AcWorkRow *row = ac_work_find (self->world, line->name);
  int arc = line->arc ? line->arc : AC_USUAL_ARC;

  if (!row)
    ac_audit_fatal (self, N_ ("There is no fortification called “%s”."), line->name);
  else if (!row->pillbox && arc != AC_USUAL_ARC)
    ac_audit_fatal (self, N_ ("Only a pillbox has an arc to widen."));
  else if (arc % AC_USUAL_ARC != 0 || arc > AC_WIDEST_ARC)
    ac_audit_fatal (self, N_ ("A pillbox covers 60, 120 or 180 degrees, not %d."), arc);
  else
    {
      AcWork work = { row->name, row->pillbox ? arc : 0, line->count, ac_work_price (row, arc) };

      ac_works_add (&self->audit->purchases.works, &work, work.count);
      self->audit->works.used += work.count * work.bpv;
    }
}

static void
audit_works (AcAuditor *self)
{
  AcTally *points = &self->audit->works;

  AC_EACH (AcWork, work, self->part->allowance.standing)
    ac_works_add (&self->audit->purchases.works, work, work->count);
  points->limit = self->part->works;
  ac_audit_lines (self, AC_ASK_WORKS, build, NULL);
  if (points->used > 0 && !self->part->allowance.on_boards)
    ac_audit_fault (self, N_ ("Only a force that starts on the boards can fortify."));
  else if (points->used > points->limit)
    ac_audit_fault (self, N_ ("They cost %d points, which is %d more than the %d dug."), points->used,
                    points->used - points->limit, points->limit);
}

static GArray *
fielded_with (const AcPart *part, const AcPurchases *purchases)
{
  AcPart supposed = *part;

  supposed.purchases = *purchases;
  return ac_part_fielded (&supposed);
}

AcSniperFacts
ac_part_sniper_facts (const AcWorld *world, const AcPart *part, const AcPurchases *purchases)
{
  g_autoptr (GArray) force = fielded_with (part, purchases);

  return (AcSniperFacts){
    .posture = part->posture,
    .fought_before = part->troops.fought_before,
    .bought = purchases->san,
    .quality = ac_force_totals (force).quality,
    .partisan = part->troops.partisan,
    .night = part->allowance.night,
    .national = ac_army (world, part->entity.side)->san_modifier,
  };
}

static void
audit_extras (AcAuditor *self)
{
  AcAudit *audit = self->audit;
  AcPurchases *purchases = &audit->purchases;
  g_autoptr (GArray) force = fielded_with (self->part, purchases);
  int squads = (int) ac_force_rifle_squads (force);
  ac_autoboxed AcCard *card = ac_boxed_new (&ac_card_record);

  purchases->san = self->requisition->san;
  purchases->mol = self->requisition->mol;
  audit->support_price += purchases->san * ac_extra (self->world, AC_EXTRA_SAN)->bpv
                          + purchases->mol * ac_extra (self->world, AC_EXTRA_MOL)->bpv;
  ac_audit_turn_to (self, AC_ASK_MOL);
  if (purchases->mol > squads)
    ac_audit_fault (self, N_ ("That is more than the squads on the table, which number %d."), squads);

  AcSniperFacts facts = ac_part_sniper_facts (self->world, self->part, purchases);
  ac_ruling_run (&ac_sniper_ruling, self->world, &facts, &(AcCup){ 0 }, NULL, &audit->snipers, card, NULL);
}

/* An overspending is put down to the first field that spends anything. */
static void
audit_spending (AcAuditor *self)
{
  const AcRequisition *asked = self->requisition;
  AcTally *spending = &self->audit->spending;

  spending->used += self->audit->support_price;
  spending->limit = MAX (self->part->attachment.bpv, 0) + self->audit->exchange.used;
  ac_audit_turn_to (self, ac_length (asked->attach) ? AC_ASK_ATTACH
                          : ac_length (asked->oba)  ? AC_ASK_OBA
                          : asked->san              ? AC_ASK_SAN
                                                    : AC_ASK_MOL);
  if (spending->used > spending->limit)
    ac_audit_fault (self, N_ ("The purchases cost %d BPV, which is %d more than the %d to spend."), spending->used,
                    spending->used - spending->limit, spending->limit);
}

static void
clear_fault (gpointer fault)
{
  g_free (((AcPurchaseFault *) fault)->text);
}

AcAudit *
ac_audit_new (const AcWorld *world, const AcPart *part, const AcRequisition *requisition)
{
  AcAudit *audit = g_new0 (AcAudit, 1);
  AcAuditor auditor = {
    world, part, requisition, ac_nation_of (world, part->entity.side), ac_campaign_year (world), audit,
  };

  ac_record_init (&ac_purchases_record, &audit->purchases);
  audit->faults = ac_array_new (sizeof (AcPurchaseFault), clear_fault);
  audit->going = ac_force_new ();
  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    audit->coming[group] = ac_force_new ();

  ac_audit_detachments (&auditor);
  audit_attachments (&auditor);
  ac_audit_lines (&auditor, AC_ASK_OBA, buy_module, NULL);
  audit_extras (&auditor);
  audit_spending (&auditor);
  audit_works (&auditor);
  return audit;
}

void
ac_audit_free (AcAudit *audit)
{
  ac_record_clear (&ac_purchases_record, &audit->purchases);
  g_array_unref (audit->faults);
  g_array_unref (audit->going);
  for (AcGroup group = 0; group < AC_N_GROUPS; group++)
    g_array_unref (audit->coming[group]);
  g_free (audit);
}

char *
ac_pieces_text (const GArray *pieces)
{
  GString *text = g_string_new (NULL);

  AC_EACH (AcPiece, piece, pieces)
    {
      g_autofree char *name = ac_piece_call_name (piece);

      ac_list_add (text, ", ", "%d × %s", piece->count, name);
    }
  return g_string_free (text, FALSE);
}

char *
ac_batteries_text (const GArray *batteries)
{
  GString *text = g_string_new (NULL);

  AC_EACH (AcBattery, battery, batteries)
    ac_list_add (text, ", ", "%d × %s", battery->count, battery->name);
  return g_string_free (text, FALSE);
}
