#include "rules/asl/aftermath/reckoning.h"

#include "rules/asl/aftermath/night.h"
#include "rules/asl/army.h"
#include "rules/asl/purchases/works.h"

/* An element that has lost more than this in the operation no longer earns the SAN of a seasoned one. */
#define SEASONED_UP_TO_PERCENT 75

AcAbout
ac_reckoning_about (const AcReckoning *self, const AcShare *share)
{
  return (AcAbout){ share->unit, self->part->entity.id };
}

void
ac_reckoning_take_note (const AcReckoning *self, const AcShare *share, char *message)
{
  ac_tell (self->umpire, share->unit, N_ ("%s · %s"), ac_unit (self->umpire->world, share->unit)->name, message);
  ac_umpire_take_detail (self->umpire, message);
}

GArray *
ac_share_force (const AcReckoning *self, const AcShare *share)
{
  return ((AcElement *) ac_world_edit (self->umpire->world, ac_element (self->umpire->world, share->unit)))
      ->troops.force;
}

/* Each die is thrown once, for the owner's leading element, and the weapon then counts as captured or as kept. */
static void
settle_disputes (const AcReckoning *self)
{
  AC_EACH_MUTABLE (AcLoss, loss, self->result->losses)
    for (; loss->disputed > 0; loss->disputed--)
      {
        AcToss toss;

        ac_rule (self->umpire, &ac_disputed_ruling, (AcAbout){ self->part->unit, self->part->entity.id },
                 &(AcTossFacts){ loss->counter }, &toss);
        loss->captured += !toss.kept;
      }
}

static void
take_spoils (const AcReckoning *self, AcShare *share, const AcReckoning *enemy)
{
  g_autoptr (GArray) lines = ac_result_lines (enemy->part, enemy->result);
  g_autoptr (GArray) spoils = ac_force_new ();

  AC_EACH (AcLoss, loss, enemy->result->losses)
    {
      ac_autoboxed AcPiece *piece = ac_boxed_dup (&ac_piece_record, ac_result_line (lines, loss->counter));

      /* What the enemy had captured is only coming home. */
      piece->origin = piece->origin == AC_CAPTURED_PIECE ? AC_OWN_PIECE : AC_CAPTURED_PIECE;
      if (ac_piece_is_equipment (piece))
        {
          ac_force_add (spoils, piece, loss->captured);
          share->change.equipment += loss->captured;
        }
    }
  ac_force_add_all (ac_share_force (self, share), spoils);

  g_autofree char *list = ac_force_message (spoils);
  if (spoils->len > 0)
    ac_reckoning_note (self, share, N_ ("Taken from the enemy: %s"), list);
}

static void
keep_created_leaders (const AcReckoning *self, AcShare *share)
{
  AC_EACH (char *, name, self->result->created)
    {
      ac_autoboxed AcPiece *leader =
          ac_boxed_dup (&ac_piece_record, &ac_catalogue_find (self->umpire->world, self->nation, *name)->piece);

      leader->origin = AC_CREATED_LEADER;
      ac_force_add (ac_share_force (self, share), leader, 1);
      share->change.leaders++;
      ac_reckoning_note (self, share, N_ ("A new leader has risen from the ranks: %s"), leader->name);
    }
}

/* Those who joined keep the works that they brought, and the first element has the rest. */
static void
keep_works (const AcReckoning *self)
{
  const GArray *works = self->part->purchases.works;
  const GArray *lost = self->result->works_lost;
  g_autoptr (GArray) standing = g_array_new (FALSE, FALSE, sizeof (AcWork));

  /* Works that were not on the boards come to no harm. */
  if (!self->part->allowance.on_boards)
    return;
  for (guint i = 0; i < ac_length (works); i++)
    {
      AcWork work = g_array_index (works, AcWork, i);

      work.count -= i < ac_length (lost) ? g_array_index (lost, int, i) : 0;
      if (work.count > 0)
        g_array_append_val (standing, work);
    }
  AC_EACH (AcContingent, contingent, self->part->contingents)
    if (contingent->unit != self->part->unit)
      ac_works_reclaim (self->umpire->world, contingent->unit, standing);
  ac_works_keep (self->umpire->world, self->part->unit, standing);
}

/* A contingent lists its characters with the most senior first. */
static void
credit_characters (const AcReckoning *self, const AcShare *share)
{
  AcBattleService service = {
    .title = self->battle->scenario.title,
    .part = self->part->entity.id,
    .commander = true,
    .objectives_met = self->victory,
    .light_losses = self->score.start > 2 * self->score.lost,
    .inflicted_more = self->enemy.lost > self->score.lost,
  };

  AC_EACH (AcPiece, piece, share->contingent->force)
    if (piece->character)
      {
        service.fate = ac_result_fate (self->result, piece->character);
        ac_career_after_battle (self->umpire, piece->character, &service);
        service.commander = false;
      }
}

static void
count_combat_day (AcUpkeep *upkeep, int turn)
{
  if (turn > upkeep->fought_turn)
    upkeep->combat_days = upkeep->fought_turn == turn - 1 ? upkeep->combat_days + 1 : 1;
  upkeep->fought_turn = MAX (upkeep->fought_turn, turn);
}

static void
close_books (const AcReckoning *self, const AcShare *share)
{
  AcWorld *world = self->umpire->world;
  AcElement *element = ac_world_edit (world, ac_element (world, share->unit));
  AcUpkeep *upkeep = ac_upkeep_edit (world, share->unit);

  ac_accounts_enter (world, share->unit, AC_RETURN_BATTLE, self->battle->scenario.title, share->change);
  element->troops.last_battle = self->part->outcome;
  element->troops.fought_before =
      (gint64) upkeep->lost_cvp * 100 <= (gint64) upkeep->start_cvp * SEASONED_UP_TO_PERCENT;

  const AcUnit *unit = ac_unit (world, share->unit);
  upkeep->withdrawal_due = unit->strength > 0 && 2 * unit->strength < unit->full_strength;
  ac_reckoning_note (self, share, N_ ("Strength is now %d BPV, out of %d"), unit->strength, unit->full_strength);
}

static void
reckon_element (AcReckoning *self, AcShare *share, const AcReckoning *enemy)
{
  bool leads = share == &g_array_index (self->shares, AcShare, 0);
  char *headline = self->victory ? ac_message (N_ ("%s met its victory conditions"), share->contingent->name)
                                 : ac_message (N_ ("%s did not meet its victory conditions"), share->contingent->name);

  ac_tell (self->umpire, share->unit, N_ ("“%s”: %s"), self->battle->scenario.title, headline);
  ac_umpire_take_detail (self->umpire, headline)->heading = true;
  count_combat_day (ac_upkeep_edit (self->umpire->world, share->unit), self->battle->scenario.turn);

  bool held = ac_reckoning_take_losses (self, share);
  ac_reckoning_recall_detachment (self, share);
  if (leads)
    {
      self->held_field = held;
      take_spoils (self, share, enemy);
      keep_created_leaders (self, share);
    }
  if (ac_force_totals (ac_share_force (self, share)).bpv > 0)
    ac_reckoning_season (self, share, leads ? self->result->heroes : 0);
  close_books (self, share);
  credit_characters (self, share);
}

static bool
judge (const AcReckoning *self, const AcResultArgs *args, AcBattleRole role)
{
  AcVictoryFacts facts = ac_result_victory_facts (self->umpire->world, self->battle, args, role);
  AcVictory result;

  ac_rule (self->umpire, &ac_victory_ruling, (AcAbout){ self->part->unit, self->part->entity.id }, &facts, &result);
  return result.victory;
}

static void
reckon_side (AcReckoning *self, const AcReckoning *enemy)
{
  self->part->outcome = self->victory ? AC_WON : AC_LOST;
  self->part->lost_cvp = self->score.lost;
  ac_reckoning_share_losses (self);
  AC_EACH_MUTABLE (AcShare, share, self->shares)
    reckon_element (self, share, enemy);
  self->part->held_field = self->held_field;
  keep_works (self);
}

void
ac_reckon (AcUmpire *umpire, const AcBattle *settled, AcResultArgs *args, AcBattleRole winner)
{
  AcWorld *world = umpire->world;
  AcBattle *battle = ac_world_edit (world, settled);
  AcReckoning sides[2];

  if (battle->stage < AC_BATTLE_WAITING)
    ac_battle_commit (umpire, battle);
  battle->stage = winner == AC_NEITHER ? AC_BATTLE_FOUGHT : AC_BATTLE_ROLLED_OFF;
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      AcPart *part = ac_world_edit (world, ac_battle_part (world, battle, role));
      AcSideResult *result = ac_result_of (args, role);

      sides[role] =
          (AcReckoning){ umpire,
                         battle,
                         part,
                         result,
                         ac_nation_of (world, part->entity.side),
                         ac_result_score (part, result),
                         ac_result_score (ac_battle_part (world, battle, !role), ac_result_of (args, !role)) };
      sides[role].victory = winner == AC_NEITHER ? judge (&sides[role], args, role) : winner == role;
    }
  settle_disputes (&sides[AC_ATTACKER]);
  settle_disputes (&sides[AC_DEFENDER]);
  reckon_side (&sides[AC_ATTACKER], &sides[AC_DEFENDER]);
  reckon_side (&sides[AC_DEFENDER], &sides[AC_ATTACKER]);
  ac_reckoning_settle_ground (sides);
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      AC_EACH (AcShare, share, sides[role].shares)
        ac_make_up_nights (umpire, share->unit);
      g_array_unref (sides[role].shares);
    }
}
