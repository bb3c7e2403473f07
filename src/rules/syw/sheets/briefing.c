/* What the grid campaign adds to a player's report. */
#include "rules/syw/army.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/sheets/parts.h"

static void
add_will (const AcView *view, GPtrArray *blocks)
{
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("National Will"));
  for (AcSywLand end = AC_SYW_NORTH; end <= AC_SYW_SOUTH; end++)
    {
      AcId side = ac_syw_side_at (view->world, end);
      g_autoptr (GArray) curve = ac_syw_will_curve (view, side);

      if (curve->len > 0)
        ac_blocks_add_paragraph (blocks, NULL, _ ("%s stands at %d, having begun the war with %d."),
                                 ac_side_name (view->world, side), g_array_index (curve, int, curve->len - 1),
                                 g_array_index (curve, int, 0));
    }
}

static void
add_objective (const AcWorld *world, const AcSywObjective *objective, AcBlock *table)
{
  g_autofree char *square = g_strdup_printf (_ ("Square %d"), objective->square);
  g_autofree char *worth =
      objective->value > 0 ? g_strdup_printf ("%d", objective->value) : g_strdup (_ ("Not yet valued"));
  AcId holder = objective->holder ? objective->holder : ac_syw_holder (world, objective->square);

  ac_block_add_item (table, square, "%s", "");
  ac_block_add_item (table, NULL, "%s", worth);
  ac_block_add_item (table, NULL, "%s", holder ? ac_side_name (world, holder) : _ ("Not yet taken"));
  ac_block_add_item (table, NULL, "%s",
                     objective->entity.kind == &ac_syw_secret_objective_kind ? _ ("Only your side") : _ ("Both sides"));
}

static void
add_objectives (const AcWorld *world, GPtrArray *blocks)
{
  const AcKind *const kinds[] = { &ac_syw_secret_objective_kind, &ac_syw_objective_kind, NULL };
  AcBlock *table = NULL;

  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    AC_EACH_LISTED (AcKind, kind, kinds)
      AC_EACH_ENTITY (AcSywObjective, objective, world, kind)
        {
          if (objective->square != square)
            continue;
          if (!table)
            {
              ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Objectives"));
              table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
              ac_block_add_column (table, _ ("Objective"), 1, false);
              ac_block_add_column (table, _ ("Worth"), 1, false);
              ac_block_add_column (table, _ ("Held by"), 1, false);
              ac_block_add_column (table, _ ("Known to"), 1, false);
            }
          add_objective (world, objective, table);
        }
}

static void
add_adjustment (AcBlock *table, int points)
{
  g_autofree char *text = ac_syw_signed_text (-points);

  ac_block_add_item (table, points > 0 ? text : NULL, "%s", "");
}

static void
add_brigade (const AcSywBrigade *brigade, AcBlock *table)
{
  g_autofree char *nature = ac_message_render_take (ac_syw_nature_message (brigade->regiments));

  ac_block_add_item (table, brigade->name, "%s", "");
  ac_block_add_item (table, NULL, "%s", nature);
  add_adjustment (table, brigade->casualties);
  add_adjustment (table, brigade->tired);
}

/* Each army has a table of its own, since a column for its name would not fit a phone. */
static void
add_army (const AcView *view, AcId unit, const char *name, GPtrArray *blocks)
{
  AcBlock *table = NULL;

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (view->world, view->audience))
    {
      if (brigade->army != unit)
        continue;
      if (!table)
        {
          ac_blocks_add_paragraph (blocks, name, "%s", "");
          table = ac_blocks_add (blocks, AC_BLOCK_TABLE, NULL);
          ac_block_add_column (table, _ ("Brigade"), 5, false);
          ac_block_add_column (table, _ ("Troops"), 6, false);
          ac_block_add_column (table, _ ("Casualties"), 2, true);
          ac_block_add_column (table, _ ("Tired"), 2, true);
        }
      add_brigade (brigade, table);
    }
}

static void
add_brigades (const AcView *view, GPtrArray *blocks)
{
  if (!ac_syw_has_brigades (view->world, view->audience))
    return;
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Brigades"));
  AC_EACH_ENTITY (AcSywArmy, army, view->world, &ac_syw_army_kind)
    add_army (view, army->unit, ac_syw_army_name (view->world, army), blocks);
  add_army (view, AC_NO_ID, _ ("In no army"), blocks);
}

void
ac_syw_brief (const AcView *view, GPtrArray *blocks)
{
  if (ac_syw_war (view->world)->phase != AC_SYW_PHASE_SETUP)
    add_will (view, blocks);
  add_objectives (view->world, blocks);
  add_brigades (view, blocks);
}
