/* Taking a battle's result back into the campaign. */
#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/army.h"
#include "rules/core/core.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/works.h"

static const AcField group_fields[] = {
  AC_REF (AcUfGroupResult, unit, N_ ("Group"), "unit", AC_REQUIRED),
  AC_RECORDS (AcUfGroupResult, losses, N_ ("Losses"), &ac_loss_record),
  AC_POINT (AcUfGroupResult, at, N_ ("Ends at")),
  AC_TEXT (AcUfGroupResult, hex, N_ ("Ends in hex")),
  { NULL },
};

const AcRecord ac_uf_group_result_record = AC_RECORD (AcUfGroupResult, group_fields);

static const AcField razed_fields[] = {
  AC_REF (AcUfRazed, works, N_ ("Fortification"), "upfront.works", AC_REQUIRED),
  AC_INT (AcUfRazed, count, N_ ("Lost"), 0, AC_UF_MOST_POINTS),
  { NULL },
};

const AcRecord ac_uf_razed_record = AC_RECORD (AcUfRazed, razed_fields);

static const AcField result_fields[] = {
  AC_INT (AcUfResultArgs, turns, N_ ("ASL turns played"), 1, AC_UF_MOST_TURNS, .initial = AC_UF_TURNS_A_STEP,
          .help = N_ ("Each ten, or part of ten, takes 20 minutes")),
  AC_REF (AcUfResultArgs, winner, N_ ("Winner"), "side"),
  AC_RECORDS (AcUfResultArgs, groups, N_ ("Groups"), &ac_uf_group_result_record),
  AC_RECORDS (AcUfResultArgs, razed, N_ ("Works lost"), &ac_uf_razed_record),
  { NULL },
};

static void
suggest_turns (const AcWorld *world, void *args)
{
  if (ac_uf_open_battle (world))
    ((AcUfResultArgs *) args)->turns = ac_uf_open_battle (world)->turns;
}

static bool
took_part (const AcUfFielded *fielded, int turns)
{
  return fielded->duty != AC_UF_ENTERS || fielded->turn <= turns;
}

static const AcUfGroupResult *
result_for (const AcUfResultArgs *args, AcId unit)
{
  AC_EACH (AcUfGroupResult, result, args->groups)
    if (result->unit == unit)
      return result;
  return NULL;
}

static bool
says_anything (const AcUfGroupResult *result)
{
  AC_EACH (AcLoss, loss, result->losses)
    if (ac_loss_total (loss) > 0)
      return true;
  return ac_point_is_set (result->at) || ac_has_text (result->hex);
}

static bool
check_losses (const AcUfFielded *fielded, const GArray *losses, GError **error)
{
  g_autoptr (GArray) lines = ac_force_result_lines (fielded->force);

  AC_EACH (AcLoss, loss, losses)
    {
      g_autofree char *fault = ac_loss_fault (ac_result_line (lines, loss->counter), loss);

      if (fault)
        return ac_refuse (error, _ ("%s: %s"), fielded->name, fault);
      if (ac_loss_total (loss) > loss->lost + loss->halved)
        return ac_refuse (error, _ ("%s: a counter is either lost or halved in this campaign."), fielded->name);
      AC_EACH (AcLoss, other, losses)
        if (other < loss && g_ascii_strcasecmp (other->counter, loss->counter) == 0)
          return ac_refuse (error, _ ("%s: the %s is listed twice."), fielded->name, loss->counter);
    }
  return true;
}

static bool
check_group (const AcWorld *world, const AcUfResultArgs *args, const GPtrArray *groups, const AcUfGroupResult *result,
             GError **error)
{
  const char *name = ac_unit (world, result->unit)->name;

  if (result_for (args, result->unit) != result)
    return ac_refuse (error, _ ("%s is listed twice."), name);
  for (guint i = 0; i < groups->len; i++)
    {
      const AcUfFielded *fielded = groups->pdata[i];

      if (fielded->unit != result->unit)
        continue;
      if (!took_part (fielded, args->turns) && says_anything (result))
        return ac_refuse (error, _ ("%s was not due until turn %d, and only %d were played."), name, fielded->turn,
                          args->turns);
      return check_losses (fielded, result->losses, error);
    }
  return ac_refuse (error, _ ("%s was not in the battle."), name);
}

/* Several lines of a force list may share one line of the form. Gives the CVP lost. */
static int
take_loss (const AcWorld *world, const AcUfFielded *fielded, const AcLoss *loss, GArray *force, AcHeadcount *change)
{
  int lost = loss->lost;
  int halved = loss->halved;
  int cvp = 0;

  AC_EACH (AcPiece, piece, fielded->force)
    {
      g_autofree char *key = ac_counter_key (piece);

      if (g_ascii_strcasecmp (key, loss->counter) != 0)
        continue;

      ac_autoboxed AcPiece *half = ac_half_of (world, ac_nation_of (world, fielded->entity.side), piece);
      int gone = ac_force_take (force, piece, lost);
      int reduced = piece->type == AC_PIECE_SQUAD ? ac_force_take (force, piece, halved) : 0;

      ac_force_add (force, half, reduced);
      ac_headcount_add (change, piece, -gone);
      change->half_squads -= reduced;
      cvp += gone * piece->cvp + reduced * (piece->cvp / 2);
      lost -= gone;
      halved -= reduced;
    }
  return cvp;
}

/* Where the result puts it; or where it stood, or came on. */
static bool
find_end (AcUfBoard *board, const AcUfFielded *fielded, const AcUfGroupResult *result, AcPoint *end, GError **error)
{
  g_autoptr (GArray) points = ac_array_new (sizeof (AcPoint), NULL);

  if (result && ac_point_is_set (result->at))
    g_array_append_vals (points, &result->at, 1);

  g_autoptr (GArray) hexes = ac_uf_hexes_read (board, points, result ? result->hex : NULL, error);
  if (!hexes)
    return false;
  if (hexes->len > 1)
    return ac_refuse (error, _ ("%s can end in only one hex."), fielded->name);
  if (hexes->len == 1)
    *end = ac_uf_hex_centre (board, g_array_index (hexes, AcCell, 0));
  else if (ac_point_is_set (fielded->at))
    *end = fielded->at;
  else
    *end = ac_uf_hex_centre (board, ac_uf_edge_hex (board, ac_uf_sector (board->world, fielded->entity.side)->edge,
                                                    ac_uf_board_middle (board)));
  return true;
}

static void
settle_group (AcUmpire *umpire, const AcUfBattle *battle, const AcUfFielded *fielded, const GArray *losses, AcPoint end)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) force = ac_force_dup (fielded->force);
  g_autofree char *where = ac_uf_ground_whereabouts (world, end);
  AcHeadcount change = { 0 };
  int cvp = 0;

  AC_EACH (AcLoss, loss, losses)
    cvp += take_loss (world, fielded, loss, force, &change);

  bool hurt = change.half_squads || change.leaders || change.equipment;
  bool moved = !ac_point_equal (end, fielded->at);

  if (hurt && !ac_uf_force_is_manned (force))
    {
      ac_detail (umpire, N_ ("%s was destroyed"), fielded->name);
      ac_tell (umpire, fielded->entity.side, N_ ("%s was destroyed"), fielded->name);
      ac_world_delete (world, fielded->unit);
      return;
    }
  if (hurt)
    {
      AcElement *element = ac_world_edit (world, ac_element (world, fielded->unit));

      ac_force_clear (element->troops.force);
      ac_force_add_all (element->troops.force, force);
      ac_force_sort (element->troops.force);
      ac_upkeep_edit (world, fielded->unit)->fought_turn = MAX (battle->step, 1);
      ac_accounts_enter (world, fielded->unit, AC_RETURN_BATTLE, NULL, change);
    }
  if (moved)
    ac_unit_step (umpire, fielded->unit, end, battle->time + 1);
  if (fielded->duty == AC_UF_ENTERS)
    {
      AcUfGroup *group = ac_uf_group_edit (world, fielded->unit);

      group->stage = AC_UF_IN_PLAY;
      group->moves = 0;
      group->flanking = group->may_attach = false;
    }
  if (hurt || moved)
    {
      g_autofree char *line = hurt ? ac_message (N_ ("%s lost %d CVP, and is at %s"), fielded->name, cvp, where)
                                   : ac_message (N_ ("%s moved to %s"), fielded->name, where);

      ac_detail (umpire, "%s", line);
      ac_tell (umpire, fielded->unit, "%s", line);
    }
}

static bool
raze_works (AcWorld *fork, const GArray *razed, GError **error)
{
  AC_EACH (AcUfRazed, loss, razed)
    {
      const AcUfWorks *works = ac_world_get (fork, &ac_uf_works_kind, loss->works);

      if (!works || loss->count > works->count)
        return ac_refuse (error, _ ("More fortifications are lost than stood in their hex."));
      ac_uf_works_reduce (fork, works, loss->count);
    }
  return true;
}

/* An attack that came due while the battle lasted was part of it. */
static void
spend_attacks (AcWorld *fork, int turns)
{
  AC_EACH_ENTITY (AcUfActivity, activity, fork, &ac_uf_activity_kind)
    if (activity->type == AC_UF_ATTACK && ac_uf_battle_turn (fork, activity->due) <= turns)
      ac_world_delete (fork, activity->entity.id);
  ac_uf_end_free_moves (fork);
}

static bool
settle_groups (AcUmpire *umpire, const AcUfBattle *battle, const AcUfResultArgs *args, const GPtrArray *groups,
               GError **error)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (umpire->world);

  for (guint i = 0; i < groups->len; i++)
    {
      const AcUfFielded *fielded = groups->pdata[i];
      const AcUfGroupResult *result = result_for (args, fielded->unit);
      AcPoint end = AC_NOWHERE;

      if (!took_part (fielded, args->turns))
        continue;
      if (!find_end (board, fielded, result, &end, error))
        return false;
      settle_group (umpire, battle, fielded, result ? result->losses : NULL, end);
    }
  return true;
}

static bool
enter_result (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUfResultArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUfBattle *open = ac_uf_battle_needed (world, error);

  if (!open)
    return false;

  g_autoptr (GPtrArray) groups = ac_uf_battle_groups (world, open);
  AC_EACH (AcUfGroupResult, result, args->groups)
    if (!check_group (world, args, groups, result, error))
      return false;
  AC_EACH_ENTITY (AcUfPart, part, world, &ac_uf_part_kind)
    if (part->battle == open->entity.id)
      ac_uf_part_record (world, part);

  AcUfBattle *battle = ac_world_edit (world, open);
  if (args->winner)
    ac_announce (umpire, N_ ("“%s” was won by %s"), battle->title, ac_side_name (world, args->winner));
  else
    ac_announce (umpire, N_ ("“%s” is over"), battle->title);
  if (!settle_groups (umpire, battle, args, groups, error) || !raze_works (world, args->razed, error))
    return false;
  spend_attacks (world, args->turns);
  battle->stage = AC_UF_FOUGHT;
  battle->turns = args->turns;
  battle->winner = args->winner;
  ac_uf_battle_ended (umpire, ac_uf_battle_steps (args->turns));
  return true;
}

const AcCommand ac_uf_result = { "upfront.result", N_ ("Enter the Result"), AC_RECORD (AcUfResultArgs, result_fields),
                                 enter_result,     suggest_turns,           .own_screen = true };
