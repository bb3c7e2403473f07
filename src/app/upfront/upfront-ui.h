#pragma once

#include "app/room/system-ui.h"

extern const AcSystemUi ac_upfront_ui;
