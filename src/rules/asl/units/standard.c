/* Making up a force list. The typical force for a symbol and size is a house rule. */
#include "rules/asl/units/catalogue.h"

static bool
is_armour (AcSymbol symbol)
{
  return symbol == AC_SYMBOL_ARMOUR || symbol == AC_SYMBOL_ARMOURED_RECON || symbol == AC_SYMBOL_ASSAULT_GUN
         || symbol == AC_SYMBOL_TANK_DESTROYER;
}

static bool
is_artillery (AcSymbol symbol)
{
  return symbol >= AC_SYMBOL_ANTI_TANK && symbol <= AC_SYMBOL_ANTI_AIRCRAFT;
}

bool
ac_symbol_is_motorised (AcSymbol symbol)
{
  return is_armour (symbol) || symbol == AC_SYMBOL_MOTORISED_INFANTRY || symbol == AC_SYMBOL_MECHANISED_INFANTRY
         || symbol == AC_SYMBOL_SELF_PROPELLED_ARTILLERY || symbol == AC_SYMBOL_TRANSPORT;
}

void
ac_force_make_standard (GArray **force, const AcWorld *tables, const char *nation, AcSymbol symbol, AcSize size)
{
  int parts = 1;

  /* Each size below a battalion is a third of the one above, down to a squad. */
  for (AcSize larger = AC_SIZE_BATTALION; size != AC_SIZE_NONE && larger > MAX (size, AC_SIZE_SECTION); larger--)
    parts *= 3;
  ac_force_clear (*force);

  AC_EACH (AcCatalogueRow, row, ac_table_rows (tables, &ac_catalogue_table))
    {
      int in_battalion = is_armour (symbol) ? row->armour : is_artillery (symbol) ? row->artillery : row->infantry;
      int count = (in_battalion + parts / 2) / parts;
      if (!ac_catalogue_row_is_of (row, nation) || count == 0)
        continue;

      AcPiece *piece = ac_records_add (force, &ac_piece_record);
      ac_record_copy (&ac_piece_record, piece, &row->piece);
      piece->count = count;
      piece->engineer |= symbol == AC_SYMBOL_ENGINEER && piece->type == AC_PIECE_SQUAD;
    }
}
