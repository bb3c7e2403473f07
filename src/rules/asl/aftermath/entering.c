/* Entering a result from the table: what cannot be is refused, or by the referee's word cut down to what can. */
#include "rules/asl/aftermath/reckoning.h"
#include "rules/asl/army.h"
#include "rules/asl/characters/character.h"

static const AcField result_fields[] = {
  AC_TEXT (AcResultArgs, scenario, N_ ("Scenario"), .help = N_ ("The name of its sheet; by default, the next")),
  AC_CHOICE (AcResultArgs, feature, N_ ("Who has the feature"), ac_battle_role_choices, .initial = AC_DEFENDER),
  AC_PART (AcResultArgs, attacker, N_ ("Attacker"), AcSideResult, &ac_side_result_record),
  AC_PART (AcResultArgs, defender, N_ ("Defender"), AcSideResult, &ac_side_result_record),
  AC_TEXT (AcResultArgs, overrule, N_ ("Reason for overruling"), .help = N_ ("Takes what can be taken of the losses")),
  { NULL },
};

typedef struct
{
  AcUmpire *umpire;
  const AcPart *part;
  AcSideResult *result;
  const char *overrule;
} Entry;

/* Takes `fault`, which may be NULL. */
static bool
let_pass (const Entry *self, char *fault, GError **error)
{
  g_autofree char *taken = fault;

  if (fault && !ac_has_text (self->overrule))
    return ac_refuse (error, _ ("%s: %s"), self->part->name, fault);
  if (fault)
    ac_detail (self->umpire, N_ ("Overruled by the referee (%s): %s"), self->overrule, fault);
  return true;
}

static void
cut_down (AcLoss *loss, const AcPiece *line)
{
  int left = line->count;

  for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
    {
      int *count = ac_loss_count (loss, kind);

      *count = ac_loss_applies (line, kind) ? MIN (*count, left) : 0;
      left -= *count;
    }
}

/* A counter that is named twice is counted once, with the sum. */
static void
merge_repeats (GArray *losses)
{
  for (guint i = losses->len; i > 1; i--)
    for (guint earlier = 0; earlier < i - 1; earlier++)
      {
        const AcLoss *repeat = &g_array_index (losses, AcLoss, i - 1);
        const AcLoss *first = &g_array_index (losses, AcLoss, earlier);

        if (g_ascii_strcasecmp (first->counter, repeat->counter) != 0)
          continue;
        for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
          *ac_loss_count (first, kind) += *ac_loss_count (repeat, kind);
        ac_records_remove (losses, &ac_loss_record, i - 1);
        break;
      }
}

static bool
check_losses (const Entry *self, const GArray *lines, GError **error)
{
  GArray *losses = self->result->losses;

  merge_repeats (losses);
  for (guint i = losses->len; i > 0; i--)
    {
      AcLoss *loss = &g_array_index (losses, AcLoss, i - 1);
      const AcPiece *line = ac_result_line (lines, loss->counter);

      if (!let_pass (self, ac_loss_fault (line, loss), error))
        return false;
      if (line)
        cut_down (loss, line);
      else
        ac_records_remove (losses, &ac_loss_record, i - 1);
    }
  return true;
}

static bool
check_exits (const Entry *self, GError **error)
{
  AcScore score = ac_result_score (self->part, self->result);
  int left = score.start - score.lost;

  if (!let_pass (self, ac_exits_fault (score), error))
    return false;
  self->result->exited_far = MIN (score.exited_far, left);
  self->result->exited_own = MIN (score.exited_own, left - self->result->exited_far);
  return true;
}

static bool
took_part (const GArray *lines, AcId character)
{
  AC_EACH (AcPiece, line, lines)
    if (line->character == character)
      return true;
  return false;
}

static bool
check_names (const Entry *self, const GArray *lines, GError **error)
{
  const AcWorld *world = self->umpire->world;
  const char *nation = ac_nation_of (world, self->part->entity.side);
  const GArray *groups = self->part->purchases.groups;

  AC_EACH (AcCharacterFate, said, self->result->characters)
    if (!took_part (lines, said->character))
      return ac_refuse (error, _ ("%s was not with %s in this battle."), ac_character (world, said->character)->name,
                        self->part->name);
  AC_EACH (char *, name, self->result->created)
    {
      const AcCatalogueRow *row = ac_catalogue_find (world, nation, *name);

      if (!row || row->piece.type != AC_PIECE_LEADER)
        return ac_refuse (error, _ ("The %s table has no leader called “%s”."), nation, *name);
    }
  AC_EACH (int, group, self->result->absent)
    if (*group > (int) groups->len
        || g_array_index (groups, AcAttachedGroup, *group - 1).arrival != AC_AS_REINFORCEMENT)
      return ac_refuse (error, _ ("%s had no group %d of reinforcements."), self->part->name, *group);
  return true;
}

static bool
check_works (const Entry *self, GError **error)
{
  const GArray *works = self->part->purchases.works;

  for (guint i = 0; i < self->result->works_lost->len; i++)
    {
      int lost = g_array_index (self->result->works_lost, int, i);
      int built = i < ac_length (works) ? g_array_index (works, AcWork, i).count : 0;

      if (lost > built
          && !let_pass (
              self,
              g_strdup_printf (_ ("%d works of line %d were destroyed, but only %d stood."), lost, (int) i + 1, built),
              error))
        return false;
    }
  return true;
}

static bool
enter_result (AcUmpire *umpire, const void *data, GError **error)
{
  ac_autoboxed AcResultArgs *args = ac_boxed_dup (&ac_asl_result.args, data);
  const AcBattle *battle = ac_battle_to_settle (umpire->world, args->scenario, error);

  if (!battle)
    return false;
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      Entry entry = { umpire, ac_battle_part (umpire->world, battle, role), ac_result_of (args, role), args->overrule };
      g_autoptr (GArray) lines = ac_result_lines (entry.part, entry.result);

      if (!check_names (&entry, lines, error) || !check_losses (&entry, lines, error) || !check_exits (&entry, error)
          || !check_works (&entry, error))
        return false;
    }
  ac_log (umpire, N_ ("The result of “%s”"), battle->scenario.title);
  ac_reckon (umpire, battle, args, AC_NEITHER);
  return true;
}

const AcCommand ac_asl_result = { "asl.result", N_ ("Enter the Result"), AC_RECORD (AcResultArgs, result_fields),
                                  enter_result, .own_screen = true };
