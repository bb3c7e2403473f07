#include "app/piquet/piquet-ui.h"

const AcPqScreens ac_pq_weather_screens = { 0 };
