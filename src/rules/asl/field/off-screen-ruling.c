#include "rules/asl/field/off-screen.h"
#include "rules/gurps/contest.h"

#define MOST_FOR_STRENGTH 4

/* Each point of the margin moves a tenth of the intensity from the winner to the loser, up to this many. */
#define MOST_TENTHS 8

typedef struct
{
  AcPosture posture;
  int pursuit, hasty_attack, prepared_attack, recon_in_force, hasty_defence, prepared_defence, cautious_retreat,
      retreat, flight;
} Row;

#define AGAINST(member, label) AC_INT (Row, member, label, 0, 100)

/* After the first, they are in the order of the postures. */
static const AcField row_fields[] = {
  AC_CHOICE (Row, posture, N_ ("Attacker’s posture"), ac_posture_choices),
  AGAINST (pursuit, N_ ("Pursuit")),
  AGAINST (hasty_attack, N_ ("Hasty Attack")),
  AGAINST (prepared_attack, N_ ("Prepared Attack")),
  AGAINST (recon_in_force, N_ ("Recon in Force")),
  AGAINST (hasty_defence, N_ ("Hasty Defence")),
  AGAINST (prepared_defence, N_ ("Prepared Defence")),
  AGAINST (cautious_retreat, N_ ("Cautious Retreat")),
  AGAINST (retreat, N_ ("Retreat")),
  AGAINST (flight, N_ ("Flight")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (Row, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_intensity_table = { "asl.intensities", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                    ac_table_check_choices, .title = N_ ("Battle Intensity") };

static const AcField fact_fields[] = {
  AC_INT (AcFightFacts, attacker_tactics, N_ ("Attacker’s Tactics"), 1, AC_MAX_SKILL, .initial = 13),
  AC_CHOICE (AcFightFacts, attacker_posture, N_ ("Attacker’s posture"), ac_posture_choices, .initial = AC_HASTY_ATTACK),
  AC_INT (AcFightFacts, attacker_bpv, N_ ("Attacker’s BPV"), 0, AC_MAX_STRENGTH, .initial = 280),
  AC_INT (AcFightFacts, defender_tactics, N_ ("Defender’s Tactics"), 1, AC_MAX_SKILL, .initial = 13),
  AC_CHOICE (AcFightFacts, defender_posture, N_ ("Defender’s posture"), ac_posture_choices,
             .initial = AC_HASTY_DEFENCE),
  AC_INT (AcFightFacts, defender_bpv, N_ ("Defender’s BPV"), 0, AC_MAX_STRENGTH, .initial = 280),
  AC_INT (AcFightFacts, modifier, N_ ("Attacker’s other modifiers"), -20, 20),
  AC_TEXT (AcFightFacts, attacker_name, N_ ("Attacker’s name"), .unlisted = true),
  AC_TEXT (AcFightFacts, defender_name, N_ ("Defender’s name"), .unlisted = true),
  { NULL },
};

static const AcField result_fields[] = {
  AC_BOOL (AcFight, attacker_wins, N_ ("The attacker wins")),
  AC_INT (AcFight, margin, N_ ("Margin"), 0, 9999, .unlisted = true),
  AC_INT (AcFight, attacker_loss, N_ ("Attacker’s losses, per cent"), 0, 100),
  AC_INT (AcFight, defender_loss, N_ ("Defender’s losses, per cent"), 0, 100),
  { NULL },
};

static const char *
name_of (const AcFightFacts *facts, bool attacker)
{
  const char *name = attacker ? facts->attacker_name : facts->defender_name;

  return ac_has_text (name) ? name : ac_term (attacker ? N_ ("The attacker") : N_ ("The defender"));
}

static AcSuccessRoll
roll_tactics (AcRuling *ruling, const AcFightFacts *facts, bool attacker)
{
  const AcPostureRow *posture =
      ac_posture (ruling->tables, attacker ? facts->attacker_posture : facts->defender_posture);
  int own = attacker ? facts->attacker_bpv : facts->defender_bpv;
  int enemy = MAX (attacker ? facts->defender_bpv : facts->attacker_bpv, 1);

  ac_test_begin (ruling, name_of (facts, attacker));
  ac_test_base (ruling, N_ ("Tactics"), attacker ? facts->attacker_tactics : facts->defender_tactics);
  ac_test_add (ruling, posture->preparation < 0 ? N_ ("Hasty") : N_ ("Prepared"), posture->preparation);
  ac_test_add_if (ruling, posture->withdraws, N_ ("Giving ground"), -2);
  ac_test_add (ruling, N_ ("Stronger"), CLAMP (2 * (own - enemy) / enemy, 0, MOST_FOR_STRENGTH));
  ac_test_add (ruling, N_ ("The situation"), attacker ? facts->modifier : 0);
  return ac_gurps_roll (ruling);
}

/* A company cannot cost a battalion what another battalion would, so the intensity is a share of the smaller force. */
static int
loss_percent (int intensity, int tenths, int own_bpv, int enemy_bpv)
{
  gint64 loss = (gint64) intensity * tenths * MIN (own_bpv, enemy_bpv) / (10 * (gint64) MAX (own_bpv, 1));

  return (int) MIN (loss, 100);
}

static void
rule_on_fight (AcRuling *ruling, const void *data, void *result)
{
  const AcFightFacts *facts = data;
  AcSuccessRoll attacker = roll_tactics (ruling, facts, true);
  AcSuccessRoll defender = roll_tactics (ruling, facts, false);
  AcContest contest = ac_gurps_compare (attacker, defender);
  bool wins = contest.winner == AC_FIRST_WINS;
  int margin = contest.by;
  int shift = MIN (margin, MOST_TENTHS) * (wins ? 1 : -1);
  const Row *row = ac_table_row (ruling->tables, &ac_intensity_table, facts->attacker_posture);
  int intensity = *(const int *) ac_field_value (&row_fields[1 + facts->defender_posture], row);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Intensity"), N_ ("%d%% of the smaller force"), intensity);
  if (margin == 0)
    ac_test_note (ruling, N_ ("A tie goes to the defender"));
  else
    ac_test_note (ruling, N_ ("Won by %d"), margin);
  *(AcFight *) result =
      (AcFight){ wins, margin, loss_percent (intensity, 10 - shift, facts->attacker_bpv, facts->defender_bpv),
                 loss_percent (intensity, 10 + shift, facts->defender_bpv, facts->attacker_bpv) };
}

static char *
bracket (const void *facts, const void *result)
{
  return ac_message (N_ ("%s wins"), name_of (facts, ((const AcFight *) result)->attacker_wins));
}

static char *
verdict (const void *facts, const void *result)
{
  const AcFight *fight = result;
  bool wins = fight->attacker_wins;

  return ac_message (N_ ("%s wins, losing %d%% to the enemy’s %d%%"), name_of (facts, wins),
                     wins ? fight->attacker_loss : fight->defender_loss,
                     wins ? fight->defender_loss : fight->attacker_loss);
}

const AcRulingType ac_off_screen_ruling = {
  "asl.off-screen-fight",
  N_ ("Off-screen fight (house rule)"),
  N_ ("A quick contest of Tactics. The two postures say how costly it is, and the margin who pays."),
  AC_RECORD (AcFightFacts, fact_fields),
  AC_RECORD (AcFight, result_fields),
  rule_on_fight,
  verdict,
  bracket,
};
