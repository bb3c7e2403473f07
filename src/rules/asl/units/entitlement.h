/* What an element's squads entitle it to. */
#pragma once

#include "rules/asl/element.h"

extern const AcRulingType ac_entitlement_ruling;
extern const AcCommand ac_asl_equip;

int ac_campaign_year (const AcWorld *world);

/* A new list of the support weapons that a force's own squads earn in the campaign's year. */
GArray *ac_force_allotment (const AcWorld *world, const char *nation, const GArray *force);

/* Puts these in place of its own support weapons. */
void ac_force_rearm (GArray *force, const GArray *weapons);
