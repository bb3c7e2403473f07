#include "rules/asl/force-sheet.h"

#include "rules/asl/army.h"

AcBlock *
ac_blocks_add_force (GPtrArray *blocks, const AcWorld *world, AcId side, const GArray *force)
{
  AcBlock *counters = ac_blocks_add (blocks, AC_BLOCK_COUNTERS, NULL);

  counters->colour = ac_nation_find (world, ac_nation_of (world, side))->colour;
  for (AcPieceType type = AC_PIECE_SQUAD; type <= AC_PIECE_VEHICLE; type++)
    AC_EACH (AcPiece, piece, force)
      if (piece->type == type)
        ac_block_add_item (counters, ac_piece_label (piece), piece->wounded ? "%s*" : "%s", piece->name)->count =
            piece->count;
  return counters;
}

AcBlock *
ac_blocks_add_loss_table (GPtrArray *blocks, AcLossKind n_kinds)
{
  AcBlock *table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);

  table->ruling = AC_RULED_FOR_WRITING;
  ac_block_add_column (table, _ ("Counter"), 3, false);
  ac_block_add_column (table, _ ("Had"), 0.8, true);
  for (AcLossKind kind = 0; kind < n_kinds; kind++)
    ac_block_add_column (table, _ (ac_loss_field (kind)->label), 1.2, true);
  return table;
}

void
ac_loss_table_add_lines (AcBlock *table, const GArray *lines, AcLossKind n_kinds)
{
  AC_EACH (AcPiece, line, lines)
    {
      ac_block_add_item (table, NULL, "%s · %s", line->name,
                         line->origin == AC_CAPTURED_PIECE ? _ ("Captured") : ac_piece_label (line));
      ac_block_add_item (table, NULL, "%d", line->count);
      for (AcLossKind kind = 0; kind < n_kinds; kind++)
        if (!ac_loss_applies (line, kind))
          ac_block_add_item (table, NULL, "–");
        else
          ac_block_add_blank (table, line->character ? 1 : 0);
    }
}
