/* What comes back once the shooting stops. */
#include "rules/asl/aftermath/rulings.h"

static const AcField recovery_facts[] = {
  AC_INT (AcRecoveryFacts, original_cvp, N_ ("CVP at the start"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 60,
          .help = N_ ("With the attachments that arrived")),
  AC_INT (AcRecoveryFacts, cvp_on_map, N_ ("CVP on the boards at the end"), 0, AC_MAX_STRENGTH, AC_REQUIRED,
          .initial = 40),
  AC_INT (AcRecoveryFacts, ordered_exits, N_ ("CVP exited as ordered"), 0, AC_MAX_STRENGTH, .help = N_ ("House rule")),
  AC_NUMBER (AcRecoveryFacts, squads_lost, N_ ("Squad equivalents eliminated"), 0, 99999),
  AC_INT (AcRecoveryFacts, weapons_lost, N_ ("Weapons of one type lost"), 0, 99999),
  { NULL },
};

static const AcField recovery_result[] = {
  AC_BOOL (AcRecovery, held_field, N_ ("Held the field")),
  AC_BOOL (AcRecovery, in_good_order, N_ ("Repairs half, not a quarter")),
  AC_INT (AcRecovery, half_squads_returned, N_ ("Half-squads that return"), 0, 99999),
  AC_INT (AcRecovery, weapons_repaired, N_ ("Weapons repaired"), 0, 99999, .unlisted = true),
  { NULL },
};

bool
ac_holds_field (int original_cvp, int cvp_on_map)
{
  return cvp_on_map > 0 && 3 * cvp_on_map >= 2 * original_cvp;
}

static int
divisor (bool in_good_order)
{
  return in_good_order ? 2 : 4;
}

int
ac_repairs (bool in_good_order, int lost)
{
  return (lost + divisor (in_good_order) - 1) / divisor (in_good_order);
}

static void
rule_on_recovery (AcRuling *ruling, const void *data, void *result)
{
  const AcRecoveryFacts *facts = data;
  bool held = ac_holds_field (facts->original_cvp, facts->cvp_on_map);
  bool good = ac_holds_field (facts->original_cvp, facts->cvp_on_map + facts->ordered_exits);
  int halves = (int) (2 * facts->squads_lost);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("CVP on the boards"), N_ ("%d of %d"), facts->cvp_on_map, facts->original_cvp);
  if (good && !held)
    ac_test_show (ruling, N_ ("Exited as ordered (house rule)"), "%d", facts->ordered_exits);
  ac_test_show (ruling, N_ ("Half-squads eliminated"), "%d", halves);
  if (good)
    ac_test_note (ruling, N_ ("Two thirds are left, so half of the losses come back"));
  else
    ac_test_note (ruling, N_ ("Under two thirds are left, so a quarter of the losses come back"));
  *(AcRecovery *) result = (AcRecovery){ held, good, halves / divisor (good), ac_repairs (good, facts->weapons_lost) };
}

static char *
recovery_verdict (const void *facts, const void *result)
{
  const AcRecovery *recovery = result;
  const char *field = ac_term (recovery->held_field ? N_ ("Held the field") : N_ ("Did not hold the field"));
  g_autofree char *men =
      ac_message_count (AC_PLURAL ("%d half-squad returns", "%d half-squads return"), recovery->half_squads_returned);

  return recovery->weapons_repaired > 0
             ? ac_message (N_ ("%s; %s; %d repaired"), field, men, recovery->weapons_repaired)
             : ac_message ("%s; %s", field, men);
}

const AcRulingType ac_recovery_ruling = {
  "asl.recovery",
  N_ ("Holding the field"),
  N_ ("A side with two thirds of its CVP left holds the field, and half of its losses come back at once. Otherwise a "
      "quarter do."),
  AC_RECORD (AcRecoveryFacts, recovery_facts),
  AC_RECORD (AcRecovery, recovery_result),
  rule_on_recovery,
  recovery_verdict,
};

static const AcField sharing_facts[] = {
  AC_TEXT (AcSharingFacts, counter, N_ ("Counter"), .unlisted = true),
  AC_INT (AcSharingFacts, own, N_ ("The element’s own, at the start"), 0, 99999, AC_REQUIRED, .initial = 20),
  AC_INT (AcSharingFacts, attached, N_ ("Attached, at the start"), 0, 99999, AC_REQUIRED, .initial = 5),
  AC_INT (AcSharingFacts, lost, N_ ("Lost"), 0, 99999, AC_REQUIRED, .initial = 8),
  { NULL },
};

static const AcField sharing_result[] = {
  AC_INT (AcSharing, attached_lost, N_ ("Lost by the attachment"), 0, 99999),
  { NULL },
};

int
ac_share_of_losses (int lost, int some, int all)
{
  return all > 0 ? (int) ((2 * (gint64) lost * some + all) / (2 * (gint64) all)) : 0;
}

static void
rule_on_sharing (AcRuling *ruling, const void *data, void *result)
{
  const AcSharingFacts *facts = data;

  ac_test_begin (ruling, ac_has_text (facts->counter) ? facts->counter : NULL);
  ac_test_show (ruling, N_ ("Attached"), N_ ("%d of %d"), facts->attached, facts->own + facts->attached);
  ((AcSharing *) result)->attached_lost =
      ac_share_of_losses (facts->lost, facts->attached, facts->own + facts->attached);
}

static char *
sharing_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("The attachment bears %d of the %d"), ((const AcSharing *) result)->attached_lost,
                     ((const AcSharingFacts *) facts)->lost);
}

static bool
check_sharing (const AcWorld *tables, const void *data, GError **error)
{
  const AcSharingFacts *facts = data;

  return facts->lost <= facts->own + facts->attached
         || ac_refuse (error, _ ("%d cannot be lost out of %d."), facts->lost, facts->own + facts->attached);
}

const AcRulingType ac_sharing_ruling = {
  "asl.shared-losses",
  N_ ("Shared losses"),
  N_ ("Losses of one type of counter fall on an element and its attachment in proportion."),
  AC_RECORD (AcSharingFacts, sharing_facts),
  AC_RECORD (AcSharing, sharing_result),
  rule_on_sharing,
  sharing_verdict,
  .check = check_sharing,
};

static const AcField toss_facts[] = { AC_TEXT (AcTossFacts, counter, N_ ("Counter"), .unlisted = true), { NULL } };
static const AcField toss_result[] = { AC_BOOL (AcToss, kept, N_ ("Kept")), { NULL } };

static void
rule_on_toss (AcRuling *ruling, const void *data, void *result)
{
  const AcTossFacts *facts = data;

  ac_test_begin (ruling, ac_has_text (facts->counter) ? facts->counter : NULL);
  ac_test_show (ruling, N_ ("Kept on"), "1–3");
  ((AcToss *) result)->kept = ac_test_roll (ruling, 1, 6) <= 3;
}

static char *
wounded_verdict (const void *facts, const void *result)
{
  return ((const AcToss *) result)->kept ? ac_message (N_ ("Patched up, and stays"))
                                         : ac_message (N_ ("Out for the rest of the operation"));
}

const AcRulingType ac_wounded_leader_ruling = {
  "asl.wounded-leader",
  N_ ("Wounded leader"),
  N_ ("A wounded leader who is no player’s character stays with his element on a roll of 1 to 3."),
  AC_RECORD (AcTossFacts, toss_facts),
  AC_RECORD (AcToss, toss_result),
  rule_on_toss,
  wounded_verdict,
};

static char *
disputed_verdict (const void *facts, const void *result)
{
  return ((const AcToss *) result)->kept ? ac_message (N_ ("Its owner gets it back"))
                                         : ac_message (N_ ("The enemy takes it"));
}

const AcRulingType ac_disputed_ruling = {
  "asl.disputed-weapon",
  N_ ("Disputed weapon"),
  N_ ("A weapon that lies within reach of both sides goes back to its owner on a roll of 1 to 3."),
  AC_RECORD (AcTossFacts, toss_facts),
  AC_RECORD (AcToss, toss_result),
  rule_on_toss,
  disputed_verdict,
};
