#include "rules/piquet/piquet.h"

const AcModule ac_pq_supply_module = { N_ ("Piquet supply") };
const AcPqChapter ac_pq_supply_chapter = { 0 };
