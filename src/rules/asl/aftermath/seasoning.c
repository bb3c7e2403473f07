/* An element's ELR after a battle, and which of its counters harden. */
#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/aftermath/reckoning.h"
#include "rules/asl/units/catalogue.h"

static const AcPiece *
worst_of (const AcReckoning *self, const GArray *force, AcPieceType type)
{
  const AcPiece *worst = NULL;
  int most = 0;

  AC_EACH (AcPiece, piece, force)
    {
      int steps = piece->type == type ? ac_steps_from_top (self->umpire->world, self->nation, piece) : 0;

      if (steps > most)
        {
          most = steps;
          worst = piece;
        }
    }
  return worst;
}

/* The worst go first, and none goes twice. */
static void
harden (const AcReckoning *self, const AcShare *share, AcPieceType type, int count)
{
  GArray *force = ac_share_force (self, share);
  g_autoptr (GArray) waiting = ac_force_dup (force);

  for (const AcPiece *worst = worst_of (self, waiting, type); worst && count > 0;
       worst = worst_of (self, waiting, type))
    {
      ac_autoboxed AcPiece *before = ac_boxed_dup (&ac_piece_record, worst);
      ac_autoboxed AcPiece *after =
          ac_piece_regraded (before, ac_piece_better (self->umpire->world, self->nation, before));
      int hardened = ac_force_take (waiting, before, count);

      ac_force_add (force, after, ac_force_take (force, before, hardened));
      count -= hardened;
      ac_reckoning_note (self, share, N_ ("Hardened: %d × %s to %s"), hardened, before->name, after->name);
    }
}

static void
test_elr (const AcReckoning *self, const AcShare *share)
{
  AcWorld *world = self->umpire->world;
  AcElement *element = ac_world_edit (world, ac_element (world, share->unit));
  AcElrFacts facts = { element->troops.elr, 2 * self->score.lost > self->score.start, self->victory,
                       MAX (ac_upkeep (world, share->unit)->combat_days, 1) };
  AcElr result;

  ac_rule (self->umpire, &ac_elr_ruling, ac_reckoning_about (self, share), &facts, &result);
  if (result.elr != facts.elr)
    ac_reckoning_take_note (self, share, ac_elr_ruling.verdict (&facts, &result));
  element->troops.elr = result.elr;
}

void
ac_reckoning_season (const AcReckoning *self, const AcShare *share, int heroes)
{
  const GArray *force = ac_share_force (self, share);
  AcHardeningFacts facts = { ac_force_totals (force).squads, ac_force_count_type (force, AC_PIECE_LEADER),
                             self->enemy.start > 0 ? MIN (self->enemy.lost * 100 / self->enemy.start, 100) : 0 };
  AcHardening hardening;

  test_elr (self, share);
  ac_rule (self->umpire, &ac_hardening_ruling, ac_reckoning_about (self, share), &facts, &hardening);
  harden (self, share, AC_PIECE_SQUAD, hardening.squads + heroes);
  harden (self, share, AC_PIECE_LEADER, hardening.leaders);
}
