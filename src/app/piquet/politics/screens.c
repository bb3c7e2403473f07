#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_politics_screens = { 0 };
