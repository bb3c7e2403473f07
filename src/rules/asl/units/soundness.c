/* What the rules take for granted about a nation's rows. */
#include "rules/asl/army.h"
#include "rules/asl/units/editing.h"

static bool
names_a (const AcWorld *tables, const char *nation, const char *name, AcPieceType type)
{
  const AcCatalogueRow *row = ac_catalogue_find (tables, nation, name);

  return row && row->piece.type == type;
}

static bool
check_squad (const AcWorld *tables, const AcCatalogueRow *row, GError **error)
{
  const AcPiece *better = &row->piece;

  if (!ac_has_text (row->half))
    return ac_refuse (error, _ ("The squad %s needs a half-squad to be reduced to."), row->piece.name);
  if (!names_a (tables, row->nation, row->half, AC_PIECE_HALF_SQUAD))
    return ac_refuse (error, _ ("The squad %s needs its half-squad, %s, in the table."), row->piece.name, row->half);
  if (ac_has_text (row->better) && !names_a (tables, row->nation, row->better, AC_PIECE_SQUAD))
    return ac_refuse (error, _ ("%s cannot harden into “%s”, which is no squad in the table."), row->piece.name,
                      row->better);
  for (guint steps = ac_table_rows (tables, &ac_catalogue_table)->len; better && steps > 0; steps--)
    better = ac_piece_better (tables, row->nation, better);
  return !better || ac_refuse (error, _ ("The squads that %s hardens into go round in a circle."), row->piece.name);
}

static bool
check_pieces (const AcWorld *tables, const char *nation, GError **error)
{
  bool has[AC_PIECE_VEHICLE + 1] = { false };

  AC_EACH_PIECE_OF (row, tables, nation)
  {
    has[row->piece.type] = true;
    if (ac_catalogue_find (tables, nation, row->piece.name) != row)
      return ac_refuse (error, _ ("The %s table already has a counter called “%s”."), nation, row->piece.name);
    if (row->piece.type == AC_PIECE_SQUAD && !check_squad (tables, row, error))
      return false;
  }
  return (has[AC_PIECE_SQUAD] && has[AC_PIECE_CREW] && has[AC_PIECE_LEADER])
         || ac_refuse (error, _ ("The %s table must keep at least one squad, one crew and one leader."), nation);
}

static bool
check_years (const char *what, int from, int to, GError **error)
{
  return from <= to || ac_refuse (error, _ ("The years for %s run backwards, from %d to %d."), what, from, to);
}

static bool
check_apart (const char *what, AcBand years, AcBand others, GError **error)
{
  return years.to < others.from || others.to < years.from
         || ac_refuse (error, _ ("Two rows for %s cover the year %d."), what, MIN (years.to, others.to));
}

static bool
check_allotments (const AcWorld *tables, const char *nation, GError **error)
{
  AC_EACH_ROW_OF (AcAllotmentRow, row, tables, &ac_allotment_table, nation)
  {
    if (!names_a (tables, nation, row->weapon, AC_PIECE_WEAPON))
      return ac_refuse (error, _ ("The %s table has no support weapon called “%s” to allot."), nation, row->weapon);
    if (!check_years (row->weapon, row->from_year, row->to_year, error))
      return false;
    AC_EACH_ROW_OF (AcAllotmentRow, other, tables, &ac_allotment_table, nation)
    if (other < row && ac_same_name (other->weapon, row->weapon)
        && !check_apart (row->weapon, (AcBand){ row->from_year, row->to_year },
                         (AcBand){ other->from_year, other->to_year }, error))
      return false;
  }
  return true;
}

static bool
check_elrs (const AcWorld *tables, const char *nation, GError **error)
{
  AC_EACH_ROW_OF (AcElrRow, row, tables, &ac_elr_table, nation)
  {
    if (!check_years (_ ("ELR"), row->from_year, row->to_year, error))
      return false;
    AC_EACH_ROW_OF (AcElrRow, other, tables, &ac_elr_table, nation)
    if (other < row
        && !check_apart (_ ("ELR"), (AcBand){ row->from_year, row->to_year },
                         (AcBand){ other->from_year, other->to_year }, error))
      return false;
  }
  return true;
}

bool
ac_nation_check (const AcWorld *tables, const char *nation, GError **error)
{
  return check_pieces (tables, nation, error) && check_allotments (tables, nation, error)
         && check_elrs (tables, nation, error);
}

bool
ac_nations_check (const AcWorld *world, GError **error)
{
  g_autoptr (GError) fault = NULL;

  AC_EACH (AcNationRow, nation, ac_table_rows (world, &ac_nation_table))
    if (!ac_nation_check (world, nation->name, &fault))
      return ac_fail_file (error, "%s", fault->message);
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (!ac_nation_needed (world, army->nation, &fault))
      return ac_fail_file (error, "%s", fault->message);
  return true;
}
