/* Whose counters a side's losses were: the attachments', or which element's. */
#include "rules/asl/aftermath/reckoning.h"

static void
clear_share (gpointer data)
{
  AcShare *share = data;

  g_array_unref (share->engaged);
  g_array_unref (share->tolls);
}

/* Detachments come off the leading element first. */
static void
make_shares (AcReckoning *self)
{
  g_autoptr (GArray) detached = ac_force_dup (self->part->purchases.detached);

  self->shares = ac_array_new (sizeof (AcShare), clear_share);
  AC_EACH (AcContingent, contingent, self->part->contingents)
    {
      if (!contingent->unit)
        continue;

      AcShare *share = ac_array_grow (self->shares);
      *share = (AcShare){ contingent->unit, contingent, ac_force_new (), ac_array_new (sizeof (AcToll), NULL) };
      AC_EACH (AcPiece, piece, contingent->force)
        ac_force_add (share->engaged, piece, piece->count - ac_force_take (detached, piece, piece->count));
    }
}

static bool
has_key (const AcPiece *piece, const char *key)
{
  g_autofree char *own = ac_counter_key (piece);

  return !piece->character && g_ascii_strcasecmp (own, key) == 0;
}

static int
count_with_key (const GArray *force, const char *key)
{
  int count = 0;

  AC_EACH (AcPiece, piece, force)
    count += has_key (piece, key) ? piece->count : 0;
  return count;
}

/* Moves `count` counters out of `loss`, from each column in proportion. Running totals keep the rounding from adding
 * up to more or less than that. */
static AcLoss
split_off (AcLoss *loss, int count)
{
  AcLoss part = { loss->counter };
  int total = ac_loss_total (loss);
  int seen = 0;

  for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
    {
      seen += *ac_loss_count (loss, kind);
      *ac_loss_count (&part, kind) = ac_share_of_losses (seen, count, total) - ac_loss_total (&part);
      *ac_loss_count (loss, kind) -= *ac_loss_count (&part, kind);
    }
  return part;
}

/* The referee may have changed a force list while its battle waited, and what is not there cannot be lost. */
static void
add_toll (const AcReckoning *self, AcShare *share, const AcPiece *piece, AcLoss loss)
{
  g_autoptr (GArray) present = ac_force_dup (ac_element (self->umpire->world, share->unit)->troops.force);
  AcToll toll = { piece, split_off (&loss, ac_force_take (present, piece, ac_loss_total (&loss))) };

  if (ac_loss_total (&toll.loss) > 0)
    g_array_append_val (share->tolls, toll);
}

static void
share_loss (AcReckoning *self, AcLoss loss, const GArray *attachments)
{
  AcSharingFacts facts = { loss.counter, 0, count_with_key (attachments, loss.counter) };

  AC_EACH (AcShare, share, self->shares)
    facts.own += count_with_key (share->engaged, loss.counter);
  facts.lost = MIN (ac_loss_total (&loss), facts.own + facts.attached);
  if (facts.own == 0 || facts.lost == 0)
    return;
  if (facts.attached > 0)
    {
      AcSharing sharing;

      ac_rule (self->umpire, &ac_sharing_ruling, (AcAbout){ self->part->unit, self->part->entity.id }, &facts,
               &sharing);
      split_off (&loss, MIN (sharing.attached_lost, facts.lost));
    }

  int left = facts.own;
  AC_EACH_MUTABLE (AcShare, share, self->shares)
    AC_EACH (AcPiece, piece, share->engaged)
      if (has_key (piece, loss.counter))
        {
          int count = ac_share_of_losses (ac_loss_total (&loss), piece->count, left);

          add_toll (self, share, piece, split_off (&loss, MIN (count, piece->count)));
          left -= piece->count;
        }
}

void
ac_reckoning_share_losses (AcReckoning *self)
{
  g_autoptr (GArray) attachments = ac_result_attached (self->part, self->result);

  make_shares (self);
  AC_EACH (AcLoss, loss, self->result->losses)
    share_loss (self, *loss, attachments);
}
