/* Where each card is: in the pile, in a hand or among the discards. */
#pragma once

#include "rules/upfront/cards/state.h"

typedef struct
{
  AcId side;
  int card;      /* 0 if its number is not known. */
  AcUfFace face; /* Its type is AC_UF_N_TYPES to go by the deck. */
  int instead;
} AcUfEnterArgs;

extern const AcCommand ac_uf_deal, ac_uf_enter, ac_uf_set_options, ac_uf_set_quality;

/* -1 if it is not there. */
int ac_uf_place_of (const GArray *cards, int card);

/* From a hand to the discards. */
void ac_uf_lay_down (AcWorld *fork, AcId side, int card);

/* Draws up to the hand's size; or with a real deck, notes how many are to be entered. */
void ac_uf_refill (AcUmpire *umpire, AcId side);

/* Shuffles every card back, and fills both hands. */
void ac_uf_deal_afresh (AcUmpire *umpire);

bool ac_uf_piles_settle (AcUmpire *umpire, GError **error);
bool ac_uf_piles_check (const AcWorld *world, GError **error);
