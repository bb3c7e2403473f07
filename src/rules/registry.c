#include "rules/registry.h"

#include "rules/asl/asl.h"
#include "rules/free/free.h"
#include "rules/piquet/piquet.h"
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/sheets/dice-chart.h"
#include "rules/stargrunt/stargrunt.h"
#include "rules/syw/syw.h"
#include "rules/upfront/upfront.h"

const AcSystem *const ac_systems[] = {
  &ac_asl_system, &ac_syw_system, &ac_piquet_system, &ac_upfront_system, &ac_stargrunt_system, &ac_free_system, NULL
};

AcDrawing *
ac_ruling_chart (const AcRulingType *type, const void *facts)
{
  if (type == &ac_sg_impact_ruling)
    return ac_sg_impact_chart (facts);
  return type == &ac_sg_combat_move_ruling ? ac_sg_move_chart (facts) : NULL;
}
