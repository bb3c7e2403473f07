#include "rules/piquet/piquet.h"

const AcModule ac_pq_forces_module = { N_ ("Piquet forces") };
const AcPqChapter ac_pq_forces_chapter = { 0 };
