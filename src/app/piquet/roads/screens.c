#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_roads_screens = { 0 };
