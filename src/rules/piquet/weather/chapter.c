#include "rules/piquet/piquet.h"

const AcModule ac_pq_weather_module = { N_ ("Piquet weather") };
const AcPqChapter ac_pq_weather_chapter = { 0 };
