#include "rules/asl/aftermath/establishment.h"

#include "rules/asl/units/catalogue.h"

/* The same name is the nearest match, then the same label, then the same type. */
static const AcPiece *
displaced_by (const GArray *due, const AcPiece *captured)
{
  const AcPiece *nearest = NULL;
  int best = 0;

  AC_EACH (AcPiece, piece, due)
    {
      int likeness = piece->type != captured->type               ? 0
                     : g_str_equal (piece->name, captured->name) ? 3
                                                                 : 1 + g_str_equal (piece->label, captured->label);
      if (likeness > best)
        {
          best = likeness;
          nearest = piece;
        }
    }
  return nearest;
}

GArray *
ac_equipment_due (const AcUpkeep *upkeep, const GArray *force)
{
  g_autoptr (GArray) held = ac_force_dup (force);
  GArray *due = ac_force_new ();

  AC_EACH (AcPiece, piece, upkeep->establishment)
    if (ac_piece_is_equipment (piece) || piece->type == AC_PIECE_CREW)
      ac_force_add (due, piece, piece->count);
  AC_EACH (AcPiece, captured, upkeep->retained)
    for (int kept = ac_force_take (held, captured, captured->count); kept > 0 && displaced_by (due, captured); kept--)
      {
        ac_autoboxed AcPiece *displaced = ac_boxed_dup (&ac_piece_record, displaced_by (due, captured));

        ac_force_take (due, displaced, 1);
      }
  return due;
}

const AcPiece *
ac_base_squad (const GArray *establishment)
{
  const AcPiece *base = NULL;

  AC_EACH (AcPiece, piece, establishment)
    if (piece->type <= AC_PIECE_HALF_SQUAD
        && (!base || piece->type < base->type || (piece->type == base->type && piece->count > base->count)))
      base = piece;
  return base;
}

double
ac_own_squads (const GArray *force)
{
  AcHeadcount own = { 0 };

  AC_EACH (AcPiece, piece, force)
    if (piece->type <= AC_PIECE_HALF_SQUAD && piece->origin == AC_OWN_PIECE)
      ac_headcount_add (&own, piece, piece->count);
  return own.half_squads / 2.0;
}

int
ac_own_count (const GArray *force, const char *name)
{
  int count = 0;

  AC_EACH (AcPiece, piece, force)
    count += piece->origin == AC_OWN_PIECE && g_str_equal (piece->name, name) ? piece->count : 0;
  return count;
}

void
ac_add_squads (const AcWorld *tables, const char *nation, GArray *force, const AcPiece *squad, double squads)
{
  ac_autoboxed AcPiece *half = ac_half_of (tables, nation, squad);
  int halves = (int) (2 * squads);

  if (squad->type == AC_PIECE_SQUAD)
    {
      halves += halves % 2 ? ac_force_take (force, half, 1) : 0;
      ac_force_add (force, squad, halves / 2);
      halves %= 2;
    }
  ac_force_add (force, half, halves);
}

AcPiece *
ac_piece_regraded (const AcPiece *line, const AcPiece *grade)
{
  AcPiece *piece = ac_boxed_dup (&ac_piece_record, grade);

  ac_set_text (&piece->label, line->label);
  piece->engineer = line->engineer;
  piece->origin = line->origin;
  return piece;
}

/* A squad that the tables do not know is simply cut in two. */
AcPiece *
ac_half_of (const AcWorld *tables, const char *nation, const AcPiece *squad)
{
  const AcPiece *listed = squad->type == AC_PIECE_SQUAD ? ac_piece_half (tables, nation, squad) : squad;
  AcPiece *half = ac_piece_regraded (squad, listed ? listed : squad);

  if (listed)
    return half;
  ac_take_text (&half->name, g_strconcat ("½ ", squad->name, NULL));
  half->type = AC_PIECE_HALF_SQUAD;
  half->bpv /= 2;
  half->cvp /= 2;
  return half;
}

int
ac_steps_from_top (const AcWorld *tables, const char *nation, const AcPiece *piece)
{
  int steps = 0;

  /* A referee's table could go round in a circle. */
  for (piece = ac_piece_better (tables, nation, piece); piece && steps < AC_MAX_COUNT; steps++)
    piece = ac_piece_better (tables, nation, piece);
  return steps;
}
