#include "rules/asl/rulings/support.h"

#define NO_HEROICS_PERCENT 10

static const AcField fact_fields[] = {
  AC_CHOICE (AcAttachmentFacts, posture, N_ ("Posture"), ac_posture_choices, AC_REQUIRED,
             .initial = AC_PREPARED_DEFENCE),
  AC_INT (AcAttachmentFacts, own_bpv, N_ ("Own BPV"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 280),
  AC_INT (AcAttachmentFacts, enemy_bpv, N_ ("Known enemy BPV"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 425),
  AC_INT (AcAttachmentFacts, offensive_percent, N_ ("Strategic offensive, per cent"), 0, 50),
  AC_BOOL (AcAttachmentFacts, no_heroics, N_ ("Players’ force, without heroic actions")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcAttachment, bpv, N_ ("BPV to attach"), -AC_MAX_STRENGTH, AC_MAX_BUDGET, .help = N_ ("Negative to detach")),
  AC_INT (AcAttachment, exchange_limit, N_ ("BPV that may be exchanged"), 0, AC_MAX_STRENGTH),
  { NULL },
};

/* The source scales by known enemy over own strength and then by own strength, so own strength cancels; and its
 * "+ 73, over 100, less 1" is the 27 taken off here. */
static void
rule_on_attachment (AcRuling *ruling, const void *data, void *result)
{
  const AcAttachmentFacts *facts = data;
  int third = facts->own_bpv / 3;

  ac_test_begin (ruling, NULL);
  if (facts->own_bpv == 0)
    {
      ac_test_note (ruling, N_ ("A force with no strength makes no roll"));
      return;
    }
  ac_test_base (ruling, N_ ("Base"), -27);
  ac_test_add (ruling, facts->posture == AC_FLIGHT ? N_ ("Flight (house rule)") : ac_posture_label (facts->posture),
               ac_posture (ruling->tables, facts->posture)->attachment);
  ac_test_add (ruling, N_ ("Strategic offensive"), facts->offensive_percent);

  int percent = ac_test_total (ruling) + ac_test_roll (ruling, 5, 10);
  int amends = facts->no_heroics ? NO_HEROICS_PERCENT : 0;
  gint64 bpv = ((gint64) facts->enemy_bpv * percent + (gint64) facts->own_bpv * amends) / 100;

  if (amends)
    ac_test_show (ruling, N_ ("No heroic actions"), N_ ("%+d%% of its own %d BPV"), amends, facts->own_bpv);
  if (bpv < -third)
    ac_test_note (ruling, N_ ("%+d%% of the known enemy’s %d BPV, but at most a third leaves (house rule)"), percent,
                  facts->enemy_bpv);
  else
    ac_test_note (ruling, N_ ("%+d%% of the known enemy’s %d BPV"), percent, facts->enemy_bpv);
  *(AcAttachment *) result = (AcAttachment){ (int) CLAMP (bpv, -third, AC_MAX_BUDGET), third };
}

static char *
verdict (const void *facts, const void *result)
{
  int bpv = ((const AcAttachment *) result)->bpv;

  if (bpv == 0)
    return ac_message (N_ ("No change"));
  return bpv > 0 ? ac_message (N_ ("%d BPV to spend"), bpv) : ac_message (N_ ("Must detach %d BPV"), -bpv);
}

static char *
bracket (const void *facts, const void *result)
{
  int bpv = ((const AcAttachment *) result)->bpv;
  int step = MAX (10, ((const AcAttachmentFacts *) facts)->enemy_bpv / 100 * 10);
  int least = (abs (bpv) - 1) / step * step + 1;

  if (bpv == 0)
    return verdict (facts, result);
  return bpv > 0 ? ac_message (N_ ("%d to %d BPV to spend"), least, least + step - 1)
                 : ac_message (N_ ("Must detach %d to %d BPV"), least, least + step - 1);
}

const AcRulingType ac_attachment_ruling = {
  "asl.attachment",
  N_ ("Attachments"),
  N_ ("5d10 less 27, adjusted for posture, is the percentage of the known enemy’s BPV that headquarters lends for one "
      "battle, or takes away."),
  AC_RECORD (AcAttachmentFacts, fact_fields),
  AC_RECORD (AcAttachment, result_fields),
  rule_on_attachment,
  verdict,
  bracket,
};
