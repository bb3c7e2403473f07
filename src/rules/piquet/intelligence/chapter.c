#include "rules/piquet/piquet.h"

const AcModule ac_pq_intelligence_module = { N_ ("Piquet intelligence") };
const AcPqChapter ac_pq_intelligence_chapter = { 0 };
