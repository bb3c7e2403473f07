/* A side's purchases. They roll no dice and read nothing of the enemy, so they can be made at a player's desk. */
#include "base/list-text.h"
#include "rules/asl/purchases/audit.h"
#include "rules/asl/purchases/quartermaster.h"
#include "rules/asl/purchases/steps.h"

static const AcField purchase_fields[] = {
  AC_REF (AcPurchaseArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED),
  AC_REQUISITION_FIELDS,
  AC_TEXT (AcPurchaseArgs, overrule, N_ ("Reason for overruling"), .unlisted = true,
           .help = N_ ("The referee’s, for allowing what the rules do not")),
  { NULL },
};
G_STATIC_ASSERT (offsetof (AcPurchaseArgs, requisition) == 0);

/* What was bought before; or else the staff's choice, if nothing at all is asked for; or else the least that is due. */
static void
suggest_purchase (const AcWorld *world, void *data)
{
  AcPurchaseArgs *args = data;
  const AcPart *part = ac_part_buying (world, args->unit);

  if (!part)
    return;
  if (part->allowance.answered)
    ac_record_copy (&ac_requisition_record, &args->requisition, &part->requisition);
  else if (ac_requisition_is_empty (&args->requisition))
    ac_quartermaster_complete (world, part, &args->requisition);
  else
    ac_quartermaster_pay (world, part, &args->requisition);
}

/* Of messages. */
static GPtrArray *
list_clauses (const AcPurchases *purchases)
{
  GPtrArray *clauses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *detached = ac_pieces_text (purchases->detached);
  g_autofree char *modules = ac_batteries_text (purchases->batteries);

  AC_EACH (AcAttachedGroup, group, purchases->groups)
    {
      g_autofree char *pieces = ac_pieces_text (group->pieces);
      g_ptr_array_add (clauses, ac_message (group->arrival == AC_AT_START     ? N_ ("Attached: %s")
                                            : group->arrival == AC_IN_RESERVE ? N_ ("Reserves: %s")
                                                                              : N_ ("Reinforcements: %s"),
                                            pieces));
    }
  if (*modules)
    g_ptr_array_add (clauses, ac_message (N_ ("OBA: %s"), modules));
  if (purchases->san > 0)
    g_ptr_array_add (clauses, ac_message (N_ ("SAN %+d"), purchases->san));
  if (purchases->mol > 0)
    g_ptr_array_add (clauses, ac_message_count (AC_PLURAL ("MOL for %d squad", "MOL for %d squads"), purchases->mol));
  if (ac_length (purchases->works) > 0)
    g_ptr_array_add (clauses, ac_message (N_ ("Fortifications worth %d"), ac_works_bpv (purchases->works)));
  if (*detached)
    g_ptr_array_add (clauses, ac_message (N_ ("Detached: %s"), detached));
  if (clauses->len == 0)
    g_ptr_array_add (clauses, ac_message (N_ ("Nothing attached or detached")));
  return clauses;
}

void
ac_purchases_report (AcUmpire *umpire, const AcPart *part, bool settled)
{
  g_autoptr (GPtrArray) clauses = list_clauses (&part->purchases);
  g_autofree char *news = ac_message (settled ? N_ ("Settled for %s") : N_ ("Purchases for %s"), part->name);

  if (settled)
    ac_detail (umpire, "%s", part->name)->heading = true;
  for (guint i = 0; i < clauses->len; i++)
    {
      ac_detail (umpire, "%s", (char *) clauses->pdata[i])->aside = !settled;
      ac_take_text (&news, ac_message ("%s. %s", news, (char *) clauses->pdata[i]));
    }
  ac_tell (umpire, part->unit, "%s", news);
}

static bool
refuse_faults (const AcAudit *audit, bool overruled, GError **error)
{
  g_autoptr (GString) causes = g_string_new (NULL);

  AC_EACH (AcPurchaseFault, fault, audit->faults)
    if (fault->fatal || !overruled)
      {
        g_autofree char *title = ac_field_title (ac_ask_field (fault->field));
        g_autofree char *text = ac_message_render (fault->text);

        ac_list_add (causes, " ", "%s: %s", title, text);
      }
  return causes->len == 0 || ac_refuse (error, "%s", causes->str);
}

static bool
purchase (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPurchaseArgs *args = data;
  const AcPart *buying = ac_part_buying (umpire->world, args->unit);
  bool overruled = ac_has_text (args->overrule);

  if (!buying)
    return ac_refuse (error, _ ("%s has nothing to buy now. Purchases are made once a battle’s support is allotted."),
                      ac_unit (umpire->world, args->unit)->name);
  if (overruled && umpire->actor)
    return ac_refuse (error, _ ("Only the referee can overrule."));
  if (umpire->player && !ac_player_commands (umpire->world, ac_player (umpire->world, umpire->player), buying->unit))
    return ac_refuse (error, _ ("A combined force’s purchases are made by the commander of its first element."));

  g_autoptr (AcAudit) audit = ac_audit_new (umpire->world, buying, &args->requisition);
  if (!refuse_faults (audit, overruled, error))
    return false;

  AcPart *part = ac_world_edit (umpire->world, buying);

  ac_record_copy (&ac_requisition_record, &part->requisition, &args->requisition);
  ac_record_copy (&ac_purchases_record, &part->purchases, &audit->purchases);
  part->allowance.answered = true;
  ac_purchases_report (umpire, part, false);
  if (audit->faults->len > 0)
    ac_log (umpire, N_ ("Purchases for %s, allowed by the referee’s overrule: %s"), part->name, args->overrule);
  else
    ac_log (umpire, N_ ("Purchases for %s: %d of %d BPV spent"), part->name, audit->spending.used,
            audit->spending.limit);
  AC_EACH (AcPurchaseFault, fault, audit->faults)
    ac_aside (umpire, N_ ("Overruled: %s"), fault->text);
  return true;
}

const AcCommand ac_asl_purchase = {
  "asl.purchase",  N_ ("Make the Purchases"), AC_RECORD (AcPurchaseArgs, purchase_fields), purchase, suggest_purchase,
  .by_side = true, .by_post = true,
};
