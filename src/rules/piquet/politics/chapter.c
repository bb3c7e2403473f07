#include "rules/piquet/piquet.h"

const AcModule ac_pq_politics_module = { N_ ("Piquet politics") };
const AcPqChapter ac_pq_politics_chapter = { 0 };
