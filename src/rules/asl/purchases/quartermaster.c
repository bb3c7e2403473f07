#include "rules/asl/purchases/quartermaster.h"

#include "rules/asl/army.h"
#include "rules/asl/purchases/audit.h"

/* The most of what is left, per cent, that goes on each. */
enum
{
  ARTILLERY_SHARE = 67,
  EQUIPMENT_SHARE = 67,
  WEAPON_SHARE = 25
};

/* More than this of one counter would only clutter the table. */
enum
{
  MOST_EQUIPMENT = 6,
  MOST_WEAPONS = 2,
  MOST_SQUADS = 60,
  MOST_OF_A_WORK = 99
};

typedef struct
{
  const AcWorld *world;
  const AcPart *part;
  const char *nation;
  AcRequisition *requisition;
  int left;
} Shopping;

static Shopping
go_shopping (const AcWorld *world, const AcPart *part, AcRequisition *requisition)
{
  return (Shopping){ world, part, ac_nation_of (world, part->entity.side), requisition };
}

/* The cheapest, but squads before anything else. */
static const AcPiece *
next_to_go (const GArray *force)
{
  const AcPiece *chosen = NULL;

  AC_EACH (AcPiece, piece, force)
    if (piece->bpv > 0 && piece->type != AC_PIECE_LEADER && piece->type != AC_PIECE_WEAPON
        && (!chosen || (piece->type == AC_PIECE_SQUAD && chosen->type != AC_PIECE_SQUAD)
            || ((piece->type == AC_PIECE_SQUAD) == (chosen->type == AC_PIECE_SQUAD) && piece->bpv < chosen->bpv)))
      chosen = piece;
  return chosen;
}

void
ac_quartermaster_pay (const AcWorld *world, const AcPart *part, AcRequisition *requisition)
{
  g_autoptr (AcAudit) audit = ac_audit_new (world, part, requisition);
  g_autoptr (GArray) left = ac_force_dup (part->troops.force);
  int owed = audit->debt.limit - audit->debt.used;

  AC_EACH (AcPiece, piece, audit->purchases.detached)
    ac_force_take (left, piece, piece->count);
  for (const AcPiece *next = next_to_go (left); next && owed > 0; next = next_to_go (left))
    {
      ac_autoboxed AcPiece *piece = ac_boxed_dup (&ac_piece_record, next);
      int count = ac_force_take (left, piece, (owed + piece->bpv - 1) / piece->bpv);

      ac_requisition_add (requisition, AC_ASK_DETACH, (AcRequisitionLine){ piece->name, count });
      owed -= count * piece->bpv;
    }
}

static int
share_of (int bpv, int percent)
{
  return (int) ((gint64) bpv * percent / 100);
}

static void
buy (Shopping *self, const AcCatalogueRow *row, int percent, int most)
{
  int count = row ? MIN (share_of (self->left, percent) / ac_piece_price (row), most) : 0;

  if (count <= 0)
    return;
  ac_requisition_add (self->requisition, AC_ASK_ATTACH, (AcRequisitionLine){ row->piece.name, count });
  self->left -= count * ac_piece_price (row);
}

/* The dearest of a type within a share of what is left. A gun or vehicle must be armed, and one that the brigade has.
 */
static const AcCatalogueRow *
dearest (const Shopping *self, AcPieceType type, int percent)
{
  const AcCatalogueRow *chosen = NULL;

  AC_EACH (AcCatalogueRow, row, ac_table_rows (self->world, &ac_catalogue_table))
    if (row->piece.type == type && ac_catalogue_row_is_of (row, self->nation)
        && ac_piece_price (row) > (chosen ? ac_piece_price (chosen) : 0)
        && ac_piece_price (row) <= share_of (self->left, percent)
        && (!ac_piece_has_rarity (&row->piece)
            || (row->calibre > 0 && ac_allowance_knows (&self->part->allowance, row->piece.name))))
      chosen = row;
  return chosen;
}

/* The force's commonest squad, or else the nation's first-line one. */
static const AcCatalogueRow *
usual_squad (const Shopping *self)
{
  const AcCatalogueRow *chosen = NULL;
  int best = -1;

  AC_EACH (AcCatalogueRow, row, ac_table_rows (self->world, &ac_catalogue_table))
    {
      int merit =
          2 * ac_force_count (self->part->troops.force, row->piece.name) + (row->piece.quality == AC_FIRST_LINE);

      if (row->piece.type == AC_PIECE_SQUAD && ac_catalogue_row_is_of (row, self->nation) && ac_piece_price (row) > 0
          && merit > best)
        {
          chosen = row;
          best = merit;
        }
    }
  return chosen;
}

static void
buy_artillery (Shopping *self)
{
  const AcObaRow *chosen = NULL;

  AC_EACH (AcObaRow, row, ac_table_rows (self->world, &ac_oba_table))
    if (ac_same_name (row->nation, self->nation) && row->bpv <= share_of (self->left, ARTILLERY_SHARE)
        && (!chosen || row->bpv > chosen->bpv))
      chosen = row;
  if (!chosen)
    return;
  ac_requisition_add (self->requisition, AC_ASK_OBA, (AcRequisitionLine){ chosen->name, 1 });
  self->left -= chosen->bpv;
}

static void
spend_budget (Shopping *self, int san)
{
  const AcPostureRow *posture = ac_posture (self->world, self->part->posture);
  int san_price = ac_extra (self->world, AC_EXTRA_SAN)->bpv;

  if (posture->preparation > 0)
    buy_artillery (self);
  buy (self, dearest (self, posture->attacks || posture->withdraws ? AC_PIECE_VEHICLE : AC_PIECE_GUN, EQUIPMENT_SHARE),
       EQUIPMENT_SHARE, MOST_EQUIPMENT);
  if (!posture->attacks && san < AC_MOST_SAN && self->requisition->san == 0
      && share_of (self->left, WEAPON_SHARE) >= san_price)
    {
      self->requisition->san = 1;
      self->left -= san_price;
    }
  buy (self, dearest (self, AC_PIECE_WEAPON, WEAPON_SHARE), WEAPON_SHARE, MOST_WEAPONS);
  buy (self, usual_squad (self), 100, MOST_SQUADS);
  buy (self, dearest (self, AC_PIECE_WEAPON, 100), 100, MOST_WEAPONS);
}

static void
dig (Shopping *self, const AcWorkRow *row, int points)
{
  int count = MIN (MIN (points, self->left) / row->bpv, MOST_OF_A_WORK);

  ac_requisition_add (self->requisition, AC_ASK_WORKS, (AcRequisitionLine){ row->name, count, .arc = AC_USUAL_ARC });
  self->left -= MAX (count, 0) * row->bpv;
}

/* Each work gets its share, and then whatever is over goes to the first that it will buy. */
static void
spend_points (Shopping *self)
{
  const GArray *rows = ac_table_rows (self->world, &ac_work_table);
  int points = self->left;

  AC_EACH (AcWorkRow, row, rows)
    dig (self, row, share_of (points, row->staff_percent));
  AC_EACH (AcWorkRow, row, rows)
    dig (self, row, row->staff_percent > 0 ? self->left : 0);
}

void
ac_quartermaster_complete (const AcWorld *world, const AcPart *part, AcRequisition *requisition)
{
  Shopping shopping = go_shopping (world, part, requisition);

  ac_quartermaster_pay (world, part, requisition);

  g_autoptr (AcAudit) audit = ac_audit_new (world, part, requisition);
  shopping.left = MAX (audit->spending.limit - audit->spending.used, 0);
  spend_budget (&shopping, audit->snipers.san);
  shopping.left = part->allowance.on_boards ? MAX (audit->works.limit - audit->works.used, 0) : 0;
  spend_points (&shopping);
}

void
ac_quartermaster_substitute (const AcWorld *world, const AcPart *part, const char *counter, AcRequisition *requisition)
{
  Shopping shopping = go_shopping (world, part, requisition);
  const AcCatalogueRow *squad = usual_squad (&shopping);
  int price = ac_piece_price (ac_catalogue_find (world, shopping.nation, counter));

  for (guint i = requisition->attach->len; i > 0; i--)
    {
      AcRequisitionLine line = g_array_index (requisition->attach, AcRequisitionLine, i - 1);

      if (!ac_same_name (line.name, counter))
        continue;
      ac_requisition_remove (requisition, AC_ASK_ATTACH, i - 1);
      if (squad)
        ac_requisition_add (requisition, AC_ASK_ATTACH,
                            (AcRequisitionLine){ squad->piece.name,
                                                 MIN (line.count * price / ac_piece_price (squad), MOST_SQUADS),
                                                 line.group });
    }
}

void
ac_quartermaster_draft (const AcView *view, GArray *drafts)
{
  AC_EACH_ENTITY (AcPart, part, view->world, &ac_part_kind)
    if (ac_part_is_buying (part) && !part->allowance.answered && part->entity.side == view->audience)
      {
        AcPurchaseArgs *args = ac_drafts_add (drafts, &ac_asl_purchase);

        args->unit = part->unit;
        ac_quartermaster_complete (view->world, part, &args->requisition);
      }
}
