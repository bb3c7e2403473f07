#include "rules/piquet/piquet.h"

const AcModule ac_pq_roads_module = { N_ ("Piquet roads") };
const AcPqChapter ac_pq_roads_chapter = { 0 };
