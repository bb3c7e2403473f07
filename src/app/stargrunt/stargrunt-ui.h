#pragma once

#include "app/room/system-ui.h"

extern const AcSystemUi ac_stargrunt_ui;
