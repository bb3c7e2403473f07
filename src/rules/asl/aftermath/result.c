#include "rules/asl/aftermath/result.h"

#include "rules/asl/characters/character.h"

static const AcChoice ground_choices[] = {
  { "by-rule", N_ ("As the result has it") },
  { "kept", N_ ("Stays where it is") },
  { "given", N_ ("Falls back") },
  { NULL },
};

static const AcField loss_fields[] = {
  AC_TEXT (AcLoss, counter, N_ ("Counter"), AC_REQUIRED),
  AC_INT (AcLoss, lost, N_ ("Lost"), 0, AC_MAX_COUNT),
  AC_INT (AcLoss, halved, N_ ("Halved"), 0, AC_MAX_COUNT),
  AC_INT (AcLoss, wounded, N_ ("Wounded"), 0, AC_MAX_COUNT),
  AC_INT (AcLoss, captured, N_ ("Captured"), 0, AC_MAX_COUNT),
  AC_INT (AcLoss, disputed, N_ ("Disputed"), 0, AC_MAX_COUNT),
  AC_INT (AcLoss, demoted, N_ ("Failed ELR"), 0, AC_MAX_COUNT),
  { NULL },
};

const AcRecord ac_loss_record = AC_RECORD (AcLoss, loss_fields);

static const AcField fate_fields[] = {
  AC_REF (AcCharacterFate, character, N_ ("Character"), "asl.character", AC_REQUIRED),
  AC_CHOICE (AcCharacterFate, fate, N_ ("His counter"), ac_fate_choices),
  { NULL },
};

const AcRecord ac_character_fate_record = AC_RECORD (AcCharacterFate, fate_fields);

static const AcField counter_item = { "created", N_ ("Leader created"), .type = AC_FIELD_TEXT, AC_REQUIRED };
static const AcField group_item = { "absent", N_ ("Group"), .type = AC_FIELD_INT, .min = 1, .max = AC_MAX_COUNT };
static const AcField works_item = { "works_lost", N_ ("Works destroyed"), .type = AC_FIELD_INT, .max = AC_MAX_COUNT };

static const AcField side_fields[] = {
  AC_RECORDS (AcSideResult, losses, N_ ("Losses"), &ac_loss_record),
  AC_RECORDS (AcSideResult, characters, N_ ("Characters"), &ac_character_fate_record),
  AC_INT (AcSideResult, exited_own, N_ ("CVP exited off its own edge"), 0, 9999),
  AC_INT (AcSideResult, exited_far, N_ ("CVP exited off the enemy’s edge"), 0, 9999),
  AC_INT (AcSideResult, heroes, N_ ("Heroes at the end"), 0, 99),
  AC_LIST (AcSideResult, created, N_ ("Leaders created"), &counter_item, .help = N_ ("Such as 8-0, 8-1")),
  AC_LIST (AcSideResult, absent, N_ ("Reinforcements that never came on"), &group_item),
  AC_LIST (AcSideResult, works_lost, N_ ("Works destroyed"), &works_item),
  AC_INT (AcSideResult, detached_percent, N_ ("Detached troops lost, per cent"), 0, 100),
  AC_CHOICE (AcSideResult, ground, N_ ("On the map"), ground_choices),
  { NULL },
};

const AcRecord ac_side_result_record = AC_RECORD (AcSideResult, side_fields);

const AcField *
ac_loss_field (AcLossKind kind)
{
  return &loss_fields[1 + kind];
}

int *
ac_loss_count (const AcLoss *loss, AcLossKind kind)
{
  return ac_field_value (ac_loss_field (kind), loss);
}

int
ac_loss_total (const AcLoss *loss)
{
  return loss->lost + loss->halved + loss->wounded + loss->captured + loss->disputed + loss->demoted;
}

bool
ac_loss_applies (const AcPiece *piece, AcLossKind kind)
{
  if (kind == AC_LOSS_HALVED)
    return piece->type == AC_PIECE_SQUAD;
  if (kind == AC_LOSS_WOUNDED)
    return piece->type == AC_PIECE_LEADER;
  if (kind == AC_LOSS_DEMOTED)
    return !piece->character && (piece->type <= AC_PIECE_HALF_SQUAD || piece->type == AC_PIECE_LEADER);
  return kind != AC_LOSS_DISPUTED || ac_piece_is_equipment (piece);
}

char *
ac_counter_key (const AcPiece *piece)
{
  if (piece->type == AC_PIECE_LEADER && ac_has_text (piece->label))
    return g_strdup_printf ("%s %s", piece->name, piece->label);
  return g_strconcat (piece->name, piece->origin == AC_CAPTURED_PIECE ? " captured" : NULL, NULL);
}

static bool
came_on (const AcSideResult *result, guint group)
{
  if (!result)
    return true;
  AC_EACH (int, absent, result->absent)
    if (*absent == (int) group + 1)
      return false;
  return true;
}

GArray *
ac_result_attached (const AcPart *part, const AcSideResult *result)
{
  GArray *attached = ac_force_new ();

  for (guint i = 0; i < ac_length (part->purchases.groups); i++)
    if (came_on (result, i))
      ac_force_add_all (attached, g_array_index (part->purchases.groups, AcAttachedGroup, i).pieces);
  return attached;
}

const AcPiece *
ac_result_line (const GArray *lines, const char *key)
{
  AC_EACH (AcPiece, line, lines)
    {
      g_autofree char *own = ac_counter_key (line);

      if (!line->character && g_ascii_strcasecmp (own, key) == 0)
        return line;
    }
  return NULL;
}

GArray *
ac_force_result_lines (const GArray *force)
{
  GArray *lines = ac_force_new ();

  for (AcPieceType type = AC_PIECE_SQUAD; type <= AC_PIECE_VEHICLE; type++)
    AC_EACH (AcPiece, piece, force)
      if (piece->type == type)
        {
          g_autofree char *key = ac_counter_key (piece);
          AcPiece *same = piece->character ? NULL : (AcPiece *) ac_result_line (lines, key);

          if (same)
            same->count += piece->count;
          else
            ac_force_add (lines, piece, piece->count);
        }
  return lines;
}

GArray *
ac_result_lines (const AcPart *part, const AcSideResult *result)
{
  g_autoptr (GArray) everything = ac_part_on_table (part);
  g_autoptr (GArray) attached = ac_result_attached (part, result);

  ac_force_add_all (everything, attached);
  return ac_force_result_lines (everything);
}

AcFate
ac_result_fate (const AcSideResult *result, AcId character)
{
  AC_EACH (AcCharacterFate, said, result->characters)
    if (said->character == character)
      return said->fate;
  return AC_UNHURT;
}

AcScore
ac_result_score (const AcPart *part, const AcSideResult *result)
{
  g_autoptr (GArray) lines = ac_result_lines (part, result);
  AcScore score = { ac_force_totals (lines).cvp, 0, result->exited_own, result->exited_far };

  AC_EACH (AcLoss, loss, result->losses)
    {
      const AcPiece *line = ac_result_line (lines, loss->counter);

      if (line)
        score.lost += (loss->lost + loss->captured) * line->cvp + loss->halved * (line->cvp / 2);
    }
  AC_EACH (AcPiece, line, lines)
    if (line->character && ac_result_fate (result, line->character) >= AC_ELIMINATED)
      score.lost += line->cvp;
  return score;
}

int
ac_score_on_map (AcScore score)
{
  return MAX (score.start - score.lost - score.exited_own - score.exited_far, 0);
}

char *
ac_loss_fault (const AcPiece *line, const AcLoss *loss)
{
  if (!line)
    return ac_loss_total (loss) > 0 ? g_strdup_printf (_ ("There was no “%s” on the table."), loss->counter) : NULL;
  for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
    if (*ac_loss_count (loss, kind) > 0 && !ac_loss_applies (line, kind))
      return g_strdup_printf (_ ("“%s” does not apply to the %s."), _ (ac_loss_field (kind)->label), loss->counter);
  if (ac_loss_total (loss) > line->count)
    return g_strdup_printf (_ ("%d × %s are accounted for, but only %d took part."), ac_loss_total (loss),
                            loss->counter, line->count);
  return NULL;
}

char *
ac_exits_fault (AcScore score)
{
  int exited = score.exited_own + score.exited_far;
  int left = MAX (score.start - score.lost, 0);

  return exited > left ? g_strdup_printf (_ ("%d CVP exited, but only %d were left."), exited, left) : NULL;
}

const AcPart *
ac_battle_part (const AcWorld *world, const AcBattle *battle, AcBattleRole role)
{
  return ac_part (world, role == AC_ATTACKER ? battle->attacker : battle->defender);
}

AcSideResult *
ac_result_of (const AcResultArgs *args, AcBattleRole role)
{
  return (AcSideResult *) (role == AC_ATTACKER ? &args->attacker : &args->defender);
}

/* Shares are of the force that the sheets named, whether or not all of it came on. */
static int
named_cvp (const AcBattle *battle, const AcPart *part)
{
  return ac_clause_facts (&battle->scenario, part, "").cvp;
}

AcVictoryFacts
ac_result_victory_facts (const AcWorld *world, const AcBattle *battle, const AcResultArgs *args, AcBattleRole role)
{
  const AcPart *part = ac_battle_part (world, battle, role);
  const AcPart *enemy = ac_battle_part (world, battle, !role);
  AcScore own = ac_result_score (part, ac_result_of (args, role));
  AcScore his = ac_result_score (enemy, ac_result_of (args, !role));

  return (AcVictoryFacts){
    .posture = part->posture,
    .terms = part->terms,
    .has_feature = args->feature == role,
    .start_cvp = named_cvp (battle, part),
    .lost_cvp = own.lost,
    .exited_own = own.exited_own,
    .exited_far = own.exited_far,
    .enemy_start_cvp = named_cvp (battle, enemy),
    .enemy_lost_cvp = his.lost,
    .enemy_exited_far = his.exited_far,
  };
}

const AcBattle *
ac_battle_to_settle (const AcWorld *world, const char *name, GError **error)
{
  const AcBattle *open = ac_open_battle (world);
  bool named = ac_has_text (name);

  if (open && open->stage == AC_BATTLE_HAND_OUT && (!named || g_str_equal (open->scenario.name, name)))
    return open;
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle) && (!named || g_str_equal (battle->scenario.name, name)))
      return battle;
  if (named)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                 _ ("No scenario called “%s” is waiting to be fought, with both its forces on the map."), name);
  else
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No scenario is ready to be fought."));
  return NULL;
}
