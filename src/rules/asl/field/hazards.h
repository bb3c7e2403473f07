/* What can go wrong on the road: getting lost, and unforeseen circumstances. The tables are house rules. */
#pragma once

#include "rules/asl/orders.h"

extern const AcKind ac_lost_table, ac_mishap_table;
extern const AcRulingType ac_lost_ruling, ac_mishap_ruling;
extern const AcCommand ac_asl_mishap;

/* Once a day, for an element that is about to march. */
void ac_run_hazards (AcUmpire *umpire, AcId unit);

/* Its two parts. */
void ac_find_the_way (AcUmpire *umpire, AcId unit);
void ac_risk_mishap (AcUmpire *umpire, AcId unit);

/* Holds an element up for so long beyond when it would next have marched. */
void ac_delay_march (AcWorld *fork, AcId unit, int minutes);

/* A message, such as "1 h 30 min". */
char *ac_message_delay (int minutes);
