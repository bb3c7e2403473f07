#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_turn_screens = { 0 };
