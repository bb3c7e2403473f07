/* The printed result form. The result dialog has the same lines and columns. */
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/force-sheet.h"

static void
add_works_row (AcBlock *table, const AcWork *work)
{
  g_autofree char *title = ac_work_title (work);

  ac_block_add_item (table, NULL, "%s", title);
  ac_block_add_item (table, NULL, "%d", work->count);
  for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
    ac_block_add_item (table, NULL, "%s", kind == AC_LOSS_LOST ? "" : "–");
}

static void
add_losses (const AcPart *part, GPtrArray *blocks)
{
  g_autoptr (GArray) lines = ac_result_lines (part, NULL);
  AcBlock *table = ac_blocks_add_loss_table (blocks, AC_N_LOSSES);

  ac_loss_table_add_lines (table, lines, AC_N_LOSSES);
  AC_EACH (AcWork, work, part->purchases.works)
    add_works_row (table, work);
}

static void
add_blanks (const AcPart *part, GPtrArray *blocks)
{
  static const char *const fields[] = { "exited_own", "exited_far", "heroes", "created" };
  AcBlock *blanks = ac_blocks_add (blocks, AC_BLOCK_BLANKS, NULL);
  bool may_be_absent = false;

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    ac_block_add_item (blanks, _ (ac_record_field (&ac_side_result_record, fields[i])->label), "%s", "");
  ac_block_add_item (blanks, _ (ac_record_field (&ac_asl_result.args, "feature")->label), "%s", "");
  AC_EACH (AcAttachedGroup, group, part->purchases.groups)
    may_be_absent |= group->arrival == AC_AS_REINFORCEMENT;
  if (may_be_absent)
    ac_block_add_item (blanks, _ (ac_record_field (&ac_side_result_record, "absent")->label), "%s", "");
}

const char *
ac_result_guidance (void)
{
  return _ ("Count each counter once. A squad that is down to a half-squad is halved. A weapon that nobody holds goes "
            "to the side that is in or next to its hex; if both are it is disputed, and if neither it is lost. So is a "
            "vehicle that cannot move or fire.");
}

void
ac_add_result_form (const AcView *view, const AcPart *part, GPtrArray *blocks)
{
  g_autofree char *heading = g_strdup_printf (_ ("Result for %s"), part->name);

  ac_blocks_add (blocks, AC_BLOCK_BREAK, NULL);
  ac_blocks_add (blocks, AC_BLOCK_BANNER, heading)->colour = ac_side_rgb (view, part->entity.side);
  ac_blocks_add_paragraph (blocks, _ ("To hand back to the referee."), "%s", ac_result_guidance ());
  add_losses (part, blocks);
  add_blanks (part, blocks);
}
