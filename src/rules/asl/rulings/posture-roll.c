#include "rules/asl/rulings/posture-roll.h"

#include "model/unit.h"
#include "rules/gurps/gurps.h"

const AcChoice ac_last_battle_choices[] = {
  { "none", N_ ("None") }, { "won", N_ ("Won") }, { "lost", N_ ("Lost") }, { NULL }
};
const AcChoice ac_role_choices[] = {
  { "none", N_ ("Neither") },
  { "attacker", N_ ("Attacker") },
  { "defender", N_ ("Defender") },
  { NULL },
};

static const AcField fact_fields[] = {
  AC_CHOICE (AcPostureFacts, last_battle, N_ ("Last battle"), ac_last_battle_choices),
  AC_CHOICE (AcPostureFacts, role, N_ ("Role in the operation"), ac_role_choices),
  AC_INT (AcPostureFacts, own_bpv, N_ ("Own BPV"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 280),
  AC_INT (AcPostureFacts, enemy_bpv, N_ ("Known enemy BPV"), 0, AC_MAX_STRENGTH, AC_REQUIRED, .initial = 280),
  AC_INT (AcPostureFacts, aggressiveness, N_ ("Aggressiveness"), 1, AC_MAX_SKILL, .initial = 10),
  AC_CHOICE (AcPostureFacts, correct, N_ ("Soundest posture"), ac_optional_posture_choices, .initial = AC_NO_POSTURE,
             .help = N_ ("Intelligence favours it")),
  AC_INT (AcPostureFacts, intelligence_margin, N_ ("Intelligence margin"), -9999, 9999),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (AcPostureResult, total, N_ ("Total"), 1, 100, .unlisted = true),
  AC_CHOICE (AcPostureResult, posture, N_ ("Posture"), ac_posture_choices),
  { NULL },
};

/* A made intelligence roll draws the total toward a band, and stops there; a missed one drives it away. */
static int
shift (int total, AcBand band, int margin)
{
  if (margin >= 0)
    return total + CLAMP (CLAMP (total, band.from, band.to) - total, -margin, margin);
  return 2 * total < band.from + band.to ? total + margin : total - margin;
}

static void
rule_on_posture (AcRuling *ruling, const void *data, void *result)
{
  const AcPostureFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_add_if (ruling, facts->last_battle == AC_WON, N_ ("Won its last battle"), -10);
  ac_test_add_if (ruling, facts->last_battle == AC_LOST, N_ ("Lost its last battle"), +10);
  ac_test_add_if (ruling, facts->role == AC_OPERATIONAL_ATTACKER, N_ ("Operational attacker"), -15);
  ac_test_add_if (ruling, facts->role == AC_OPERATIONAL_DEFENDER, N_ ("Operational defender"), +15);
  ac_test_add (ruling, N_ ("Known enemy strength"), (facts->enemy_bpv - facts->own_bpv) / 10);
  ac_test_add (ruling, N_ ("Aggressiveness"), -2 * (facts->aggressiveness - 10));

  int rolled = ac_test_total (ruling) + ac_test_roll (ruling, 1, 100);
  int total = CLAMP (rolled, 1, 100);

  ac_test_note (ruling, N_ ("Total %d"), total);
  AC_EACH (AcPostureBand, row, ac_table_rows (ruling->tables, &ac_posture_roll_table))
    if (row->posture == facts->correct)
      {
        int unshifted = total;
        int shifted = shift (total, row->band, facts->intelligence_margin);

        total = CLAMP (shifted, 1, 100);
        ac_test_note (ruling, N_ ("Total %d, after a shift of %+d for intelligence"), total, total - unshifted);
      }

  const AcPostureBand *band = ac_table_band (ruling->tables, &ac_posture_roll_table, total);
  *(AcPostureResult *) result = (AcPostureResult){ total, band->posture };
}

static char *
verdict (const void *facts, const void *result)
{
  return g_strdup (ac_term (ac_posture_label (((const AcPostureResult *) result)->posture)));
}

const AcRulingType ac_posture_ruling = {
  "asl.posture",
  N_ ("Posture"),
  N_ ("A d100 for the day’s posture: low attacks, and high retreats."),
  AC_RECORD (AcPostureFacts, fact_fields),
  AC_RECORD (AcPostureResult, result_fields),
  rule_on_posture,
  verdict,
};
