#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/piquet.h"

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_side_kind)
    {
      ac_world_create (umpire->world, &ac_pq_ledger_kind, created->id);
      ac_world_create (umpire->world, &ac_pq_pool_kind, created->id);
    }
  else if (created->kind == &ac_unit_kind)
    ac_pq_adopt_group (umpire, created->id);
}

static void
fought (AcUmpire *umpire, AcId group, int reload_turns)
{
  AC_PQ_EACH_REGIMENT (regiment, umpire->world, group)
  if (regiment->replaced > 0 || ac_pq_steps_any (regiment->passing))
    {
      AcPqRegiment *seasoned = ac_world_edit (umpire->world, regiment);

      seasoned->replaced = 0;
      seasoned->raw = seasoned->passing = (AcPqSteps){ 0 };
    }
}

static const AcKind *const kinds[] = { &ac_pq_regiment_kind, &ac_pq_ledger_kind, &ac_pq_pool_kind, NULL };
static const AcCommand *const commands[] = {
  &ac_pq_group_add, &ac_pq_group_fill, &ac_pq_regiment_add, &ac_pq_regiment_edit, &ac_pq_regiment_remove, NULL,
};

const AcModule ac_pq_forces_module = { N_ ("Piquet forces"), kinds, .commands = commands };
const AcPqChapter ac_pq_forces_chapter = {
  .fought = fought,
  .adopt = adopt,
  .settle = ac_pq_settle_accounts,
  .check = ac_pq_check_accounts,
};
