#include "rules/piquet/piquet.h"

const AcModule ac_pq_battle_module = { N_ ("Piquet battles") };
const AcPqChapter ac_pq_battle_chapter = { 0 };
