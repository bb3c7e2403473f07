/* Summed dice against multiplied ones. */
#pragma once

#include "rules/stargrunt/rulings/terms.h"
#include "rules/stargrunt/rulings/vehicles.h"

/* The chance of each score, both ways. `remark` goes beneath, and may be NULL. */
AcDrawing *ac_sg_dice_chart (AcSgMultiple dice, const char *remark);

/* The chance that a hit does just that much damage. */
double ac_sg_damage_chance (const AcSgImpactFacts *facts, AcSgDamage damage);

/* For the Rules Desk, from the facts of an impact and of a combat move. */
AcDrawing *ac_sg_impact_chart (const void *facts);
AcDrawing *ac_sg_move_chart (const void *facts);
