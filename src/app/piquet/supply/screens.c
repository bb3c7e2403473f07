#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_supply_screens = { 0 };
