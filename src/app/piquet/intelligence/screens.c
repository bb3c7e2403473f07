#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_intelligence_screens = { 0 };
