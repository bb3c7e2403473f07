#pragma once

#include "rules/piquet/supply/state.h"

/* Each command takes those of these that it needs. */
typedef struct
{
  AcId unit, depot;
  char *name;
  AcPoint at;
  int reloads, stores, points, cards;
  AcPqLineWord line;
  AcPqGiveUp give_up;
  AcId first_to_go;
  bool forages;
} AcPqSupplyArgs;

extern const AcCommand ac_pq_set_supply_rules, ac_pq_supply_orders, ac_pq_set_supply, ac_pq_set_land, ac_pq_depot_add,
    ac_pq_depot_orders, ac_pq_depot_edit, ac_pq_depot_remove;

/* As in AcPqChapter. */
void ac_pq_plan_supply (const AcView *view, AcAgenda *agenda);
void ac_pq_offer_supply (const AcView *view, const AcCommand *command, void *args, AcChoices *choices);

/* Refuses to raise a standing assignment from `before` to more cards than the side's deck holds. */
bool ac_pq_check_cards (const AcWorld *world, AcId side, int cards, int before, GError **error);
