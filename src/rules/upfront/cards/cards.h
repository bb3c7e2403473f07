/* The cards' part of the system. Each function is the system's hook of that name. */
#pragma once

#include "rules/upfront/cards/state.h"

extern const AcModule ac_uf_cards_module;

void ac_uf_cards_adopt (AcUmpire *umpire, const AcEntity *created);
