#include "rules/asl/aftermath/aftermath.h"

#include "rules/asl/aftermath/accounts.h"

static const AcKind *const kinds[] = { &ac_upkeep_kind, &ac_return_kind, NULL };

const AcModule ac_aftermath_module = { N_ ("ASL aftermath"), kinds };
