#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_battle_screens = { 0 };
