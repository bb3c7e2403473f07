/* Where a battle leaves its elements: in contact, falling back, or out of the line. */
#pragma once

#include "rules/asl/battle.h"

extern const AcCommand ac_asl_withdraw, ac_asl_fight_again;

/* Whether it held the field against an enemy who did too, and has not yet begun a day since. */
bool ac_is_locked_in_contact (const AcWorld *world, AcId unit);

/* `posture` itself; or, for such an element, the nearest of the three that are open to it. */
AcPosture ac_posture_open_to (const AcWorld *world, AcId unit, AcPosture posture);

/* Whether both sides held the field today, and have not met since. */
bool ac_battle_may_be_renewed (const AcWorld *world, const AcBattle *battle);
