/* Taking in a character from a fourth-edition sheet. He keeps its levels, and owes no templates. */
#pragma once

#include "rules/asl/characters/character.h"

extern const AcCommand ac_character_import;
