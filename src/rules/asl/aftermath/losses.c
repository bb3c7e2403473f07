/* An element's losses, less the stragglers who return and the equipment that is repaired. */
#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/aftermath/reckoning.h"
#include "rules/asl/units/catalogue.h"

static bool
is_infantry (const AcPiece *piece)
{
  return piece->type < AC_PIECE_LEADER;
}

static int
halves_in (const AcPiece *piece)
{
  return piece->type == AC_PIECE_SQUAD ? 2 : 1;
}

/* Prisoners are not among them, since they do not come back. */
static int
halves_eliminated (const AcToll *toll)
{
  return is_infantry (toll->piece) ? toll->loss.lost * halves_in (toll->piece) + toll->loss.halved : 0;
}

static int
ordered_exits (const AcReckoning *self)
{
  const AcTerms *terms = &self->part->terms;
  bool forward = ac_terms_have (terms, AC_GOAL_CROSS) || ac_terms_have (terms, AC_GOAL_EXIT);
  bool back = ac_posture (self->umpire->world, self->part->posture)->withdraws
              || ac_terms_have (terms, AC_GOAL_INFLICT_AND_OUTRUN);

  return (forward ? self->score.exited_far : 0) + (back ? self->score.exited_own : 0);
}

/* Deals the returning half-squads among the lines in proportion to their losses. Gives a count for each toll. */
static int *
deal_returns (const GArray *tolls, int halves)
{
  int *returned = g_new0 (int, tolls->len + 1);

  for (int best = 0; halves > 0 && best >= 0; halves--)
    {
      double greatest = 0;

      best = -1;
      for (guint i = 0; i < tolls->len; i++)
        {
          int eliminated = halves_eliminated (&g_array_index (tolls, AcToll, i));

          if (returned[i] < eliminated && eliminated / (returned[i] + 0.5) > greatest)
            {
              greatest = eliminated / (returned[i] + 0.5);
              best = (int) i;
            }
        }
      if (best >= 0)
        returned[best]++;
    }
  return returned;
}

/* An odd half joins another that was already there, if there is one. */
static void
lose_halves (const AcReckoning *self, GArray *force, const AcPiece *piece, int halves)
{
  ac_force_take (force, piece, halves / halves_in (piece));
  if (halves % halves_in (piece) == 0)
    return;

  ac_autoboxed AcPiece *half = ac_half_of (self->umpire->world, self->nation, piece);
  if (ac_force_take (force, half, 1) == 0)
    ac_force_add (force, half, ac_force_take (force, piece, 1));
}

static void
lose_infantry (const AcReckoning *self, AcShare *share, int halves_returning)
{
  g_autofree int *returned = deal_returns (share->tolls, halves_returning);
  int back = 0;

  /* Squads go last, so that an odd half does not join one that is about to be lost. */
  for (int type = AC_PIECE_CREW; type >= AC_PIECE_SQUAD; type--)
    for (guint i = 0; i < share->tolls->len; i++)
      {
        const AcToll *toll = &g_array_index (share->tolls, AcToll, i);
        int gone = halves_eliminated (toll) + toll->loss.captured * halves_in (toll->piece) - returned[i];

        if ((int) toll->piece->type != type)
          continue;
        lose_halves (self, ac_share_force (self, share), toll->piece, gone);
        share->change.half_squads -= gone;
        back += returned[i];
      }
  if (back > 0)
    ac_reckoning_take_note (
        self, share,
        ac_message_count (AC_PLURAL ("%d half-squad has straggled back", "%d half-squads have straggled back"), back));
}

/* His replacement has his grade, but not his name. */
static void
await_replacements (const AcReckoning *self, const AcShare *share, const AcPiece *leader, int count)
{
  ac_autoboxed AcPiece *grade = ac_boxed_dup (&ac_piece_record, leader);

  ac_set_text (&grade->label, "");
  if (grade->origin == AC_OWN_PIECE)
    ac_force_add (ac_upkeep_edit (self->umpire->world, share->unit)->lost_leaders, grade, count);
}

static void
lose_leaders (const AcReckoning *self, AcShare *share, const AcToll *toll)
{
  int gone = toll->loss.lost + toll->loss.captured;

  for (int i = 0; i < toll->loss.wounded; i++)
    {
      AcToss toss;

      ac_rule (self->umpire, &ac_wounded_leader_ruling, ac_reckoning_about (self, share),
               &(AcTossFacts){ toll->loss.counter }, &toss);
      gone += !toss.kept;
      if (!toss.kept)
        ac_reckoning_note (self, share, N_ ("The wounded %s is out for the rest of the operation"), toll->loss.counter);
    }
  ac_force_take (ac_share_force (self, share), toll->piece, gone);
  share->change.leaders -= gone;
  await_replacements (self, share, toll->piece, gone);
}

/* A counter at the foot of its ladder stays as it is. */
static void
demote (const AcReckoning *self, const AcShare *share, const AcToll *toll)
{
  const AcPiece *worse = toll->loss.demoted ? ac_piece_worse (self->umpire->world, self->nation, toll->piece) : NULL;
  if (!worse)
    return;

  GArray *force = ac_share_force (self, share);
  ac_autoboxed AcPiece *after = ac_piece_regraded (toll->piece, worse);
  int count = ac_force_take (force, toll->piece, toll->loss.demoted);

  ac_force_add (force, after, count);
  ac_reckoning_note (self, share, N_ ("Failed ELR: %d × %s to %s"), count, toll->piece->name, after->name);
}

/* Repairs round up for each type, so lines of one type are counted together. */
static void
lose_equipment (const AcReckoning *self, AcShare *share, bool in_good_order)
{
  g_autoptr (GArray) broken = ac_force_new ();
  g_autoptr (GArray) repaired = ac_force_new ();

  AC_EACH (AcToll, toll, share->tolls)
    if (ac_piece_is_equipment (toll->piece))
      {
        int before = ac_force_count (broken, toll->piece->name);
        int mended = ac_repairs (in_good_order, before + toll->loss.lost) - ac_repairs (in_good_order, before);
        int gone = toll->loss.lost + toll->loss.captured - mended;

        ac_force_add (broken, toll->piece, toll->loss.lost);
        ac_force_add (repaired, toll->piece, mended);
        ac_force_take (ac_share_force (self, share), toll->piece, gone);
        share->change.equipment -= gone;
      }

  g_autofree char *list = ac_force_message (repaired);
  if (repaired->len > 0)
    ac_reckoning_note (self, share, N_ ("Repaired: %s"), list);
}

static void
note_casualties (const AcReckoning *self, const AcShare *share)
{
  AcUpkeep *upkeep = ac_upkeep_edit (self->umpire->world, share->unit);
  g_autoptr (GArray) lost = ac_force_new ();

  AC_EACH (AcToll, toll, share->tolls)
    {
      ac_autoboxed AcPiece *half = ac_half_of (self->umpire->world, self->nation, toll->piece);

      ac_force_add (lost, toll->piece, toll->loss.lost + toll->loss.captured);
      ac_force_add (lost, half, toll->loss.halved);
    }
  upkeep->lost_cvp = MIN (upkeep->lost_cvp + ac_force_totals (lost).cvp, AC_MAX_STRENGTH);

  g_autofree char *list = ac_force_message (lost);
  if (lost->len > 0 && ac_length (self->part->purchases.groups) > 0)
    ac_reckoning_note (self, share, N_ ("Casualties, less the attachments’ share: %s"), list);
  else if (lost->len > 0)
    ac_reckoning_note (self, share, N_ ("Casualties: %s"), list);
}

bool
ac_reckoning_take_losses (const AcReckoning *self, AcShare *share)
{
  AcRecoveryFacts facts = { self->score.start, ac_score_on_map (self->score), ordered_exits (self) };
  AcRecovery recovery;

  AC_EACH (AcToll, toll, share->tolls)
    facts.squads_lost += halves_eliminated (toll) / 2.0;
  note_casualties (self, share);
  ac_rule (self->umpire, &ac_recovery_ruling, ac_reckoning_about (self, share), &facts, &recovery);
  AC_EACH (AcToll, toll, share->tolls)
    demote (self, share, toll);
  lose_infantry (self, share, recovery.half_squads_returned);
  AC_EACH (AcToll, toll, share->tolls)
    if (toll->piece->type == AC_PIECE_LEADER)
      lose_leaders (self, share, toll);
  lose_equipment (self, share, recovery.in_good_order);
  return recovery.held_field;
}

void
ac_reckoning_recall_detachment (const AcReckoning *self, AcShare *share)
{
  g_autoptr (GArray) away = ac_force_dup (share->contingent->force);
  g_autoptr (GArray) lost = ac_force_new ();

  AC_EACH (AcPiece, piece, share->engaged)
    ac_force_take (away, piece, piece->count);
  AC_EACH (AcPiece, piece, away)
    {
      int gone =
          ac_force_take (ac_share_force (self, share), piece, piece->count * self->result->detached_percent / 100);

      ac_force_add (lost, piece, gone);
      ac_headcount_add (&share->change, piece, -gone);
      if (piece->type == AC_PIECE_LEADER)
        await_replacements (self, share, piece, gone);
    }

  g_autofree char *sent = ac_force_message (away);
  g_autofree char *missing = ac_force_message (lost);
  if (lost->len > 0)
    ac_reckoning_note (self, share, N_ ("Back from detachment: %s, less %s lost elsewhere"), sent, missing);
  else if (away->len > 0)
    ac_reckoning_note (self, share, N_ ("Back from detachment: %s"), sent);
}
