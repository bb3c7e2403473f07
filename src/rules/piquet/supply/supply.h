/* What other chapters may ask about a group's supply, under whichever of the four systems is in use. */
#pragma once

#include "rules/piquet/piquet.h"

/* How a group stands for a battle. All of it is for its own side's sheet. */
typedef struct
{
  bool counts_reloads;                  /* Otherwise the system in use leaves reload cards to the scenario. */
  int regular_reloads, militia_reloads; /* A stock for the whole campaign is all in the first. */
  bool asks_reload_turns;               /* The result must say on how many turns it reloaded. */
  int fire, melee, morale;              /* Steps for each of its units: 0 or -1. */
  const char *why;                      /* A static message that names the cause of those steps, or NULL. */
} AcPqBattleSupply;

AcPqBattleSupply ac_pq_battle_supply (const AcWorld *world, AcId unit);

/* A message for the referee's copy alone, or NULL. Ask after the chapters' `joins_battle`, which rolls for it. */
char *ac_pq_supply_secret (const AcWorld *world, AcId unit);

/* Whether the system in use needs supply points, and this side has none on the map. */
bool ac_pq_lacks_supply_point (const AcWorld *world, AcId side);

/* For a staff, on its own view: whether a group is short, or soon will be; */
bool ac_pq_is_in_want (const AcWorld *world, AcId unit);

/* and the nearest place on the roads where it would be fed, or AC_NOWHERE. */
AcPoint ac_pq_where_fed (const AcWorld *world, AcId unit);

/* A group takes the enemy's unguarded depots where it stands, and on the first `metres` of a path that it has marched.
 * That is of AcPqStep, and may be NULL. */
void ac_pq_take_depots (AcUmpire *umpire, AcId unit, const GArray *path, double metres);

/* Before stands change groups: if either group has drawn its stock, both do, so that neither loses its share. */
void ac_pq_issue_for_regrouping (AcWorld *fork, AcId from, AcId to);
