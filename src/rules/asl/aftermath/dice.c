/* A result for a battle that nobody plays, made up from a winner and each side's losses. All of it is a house rule. */
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/aftermath/reckoning.h"

static void
add_loss (AcSideResult *result, const AcPiece *line, int lost)
{
  AcLoss *loss = lost > 0 ? ac_records_add (&result->losses, &ac_loss_record) : NULL;

  if (!loss)
    return;
  ac_take_text (&loss->counter, ac_counter_key (line));
  loss->lost = lost;
}

static void
expose (AcUmpire *umpire, const AcPart *part, AcSideResult *result, AcId character, int percent)
{
  AcExposure exposure;

  ac_rule (umpire, &ac_exposure_ruling, (AcAbout){ character, part->entity.id }, &(AcExposureFacts){ percent },
           &exposure);
  *(AcCharacterFate *) ac_records_add (&result->characters, &ac_character_fate_record) =
      (AcCharacterFate){ character, exposure.fate };
}

/* What has a price is lost by its price. The rest is lost in the same proportion, taking each type as a whole. */
static void
make_up_losses (AcUmpire *umpire, const AcPart *part, AcSideResult *result, int bpv)
{
  g_autoptr (GArray) lines = ac_result_lines (part, NULL);
  g_autoptr (GArray) survivors = ac_force_dup (lines);
  int whole = MAX (ac_force_totals (lines).bpv, 1);
  int lost = ac_force_take_losses (survivors, bpv);
  int seen[AC_PIECE_VEHICLE + 1] = { 0 };

  AC_EACH (AcPiece, line, lines)
    {
      gint64 before = seen[line->type];

      if (line->character)
        expose (umpire, part, result, line->character, (int) ((gint64) lost * 100 / whole));
      else if (ac_piece_bpv (line) > 0)
        add_loss (result, line, line->count - ac_force_take (survivors, line, line->count));
      else
        add_loss (result, line,
                  (int) ((seen[line->type] += line->count) * (gint64) lost / whole - before * lost / whole));
    }
}

void
ac_battle_settle_with_losses (AcUmpire *umpire, const AcBattle *battle, AcBattleRole winner, const int bpv[2])
{
  ac_autoboxed AcResultArgs *args = ac_boxed_new (&ac_asl_result.args);

  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      const AcPart *part = ac_battle_part (umpire->world, battle, role);
      AcSideResult *result = ac_result_of (args, role);

      make_up_losses (umpire, part, result, bpv[role]);

      AcScore score = ac_result_score (part, result);
      result->exited_own = role == winner ? 0 : score.start - score.lost;
      result->ground = role == winner ? AC_GROUND_KEPT : AC_GROUND_GIVEN;
    }
  ac_reckon (umpire, battle, args, winner);
}

bool
ac_battle_settle_by_dice (AcUmpire *umpire, const AcBattle *battle, AcDiceOutcome outcome, GError **error)
{
  int bpv[2];

  if (battle->stage > AC_BATTLE_WAITING || outcome.winner == AC_NEITHER)
    return ac_refuse (error, _ ("Only a battle that is still to be fought can be settled, and it needs a winner."));
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      AcPart *part = ac_world_edit (umpire->world, ac_battle_part (umpire->world, battle, role));

      if (battle->stage < AC_BATTLE_WAITING)
        ac_part_muster (umpire->world, part);

      g_autoptr (GArray) lines = ac_result_lines (part, NULL);
      bpv[role] = (int) ((gint64) ac_force_totals (lines).bpv * outcome.loss_percent[role] / 100);
    }
  ac_battle_settle_with_losses (umpire, battle, outcome.winner, bpv);
  return true;
}
