#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_forces_screens = { 0 };
