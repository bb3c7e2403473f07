#include "rules/piquet/battle/battle.h"

static bool
holds_up (const AcWorld *world)
{
  return ac_pq_open_battle (world) != NULL;
}

static const AcKind *const kinds[] = { &ac_pq_battle_kind, &ac_pq_part_kind, NULL };

const AcModule ac_pq_battle_module = { N_ ("Piquet battles"), kinds };
const AcPqChapter ac_pq_battle_chapter = { .holds_up = holds_up };
