#include "rules/piquet/piquet.h"
#include "rules/piquet/roads/network.h"

static const AcKind *const kinds[] = { &ac_pq_network_kind, NULL };

const AcModule ac_pq_roads_module = { N_ ("Piquet roads"), kinds };
const AcPqChapter ac_pq_roads_chapter = { 0 };
