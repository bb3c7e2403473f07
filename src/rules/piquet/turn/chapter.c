#include "rules/piquet/piquet.h"

const AcModule ac_pq_turn_module = { N_ ("Piquet turn") };
const AcPqChapter ac_pq_turn_chapter = { 0 };
