/* A side's sequence deck. It has no order: each card is drawn by a die from those that are left. */
#pragma once

#include "rules/piquet/piquet.h"

#define AC_PQ_MOST_OF_A_CARD 30

typedef struct
{
  int of[AC_PQ_N_CARDS];
} AcPqCounts;

/* Its side knows what it holds. How far it has been turned would tell of the enemy's impetus, and is the referee's. */
typedef struct
{
  AcEntity entity;
  AcPqCounts cards; /* With those that the options leave out of play. */
  AcPqCounts turned;

  bool showing; /* `card` is face up. It stays so from one initiative to the next, until it is covered. */
  AcPqCard card;
  bool wild;     /* A Brilliant Leader was named as `card`. */
  bool spent;    /* Nobody more may act on it. */
  bool heroic;   /* The first group to march on it goes twice as far. */
  GArray *acted; /* AcId: the groups that have had their go on it. */
} AcPqDeck;

/* The arguments of piquet.deck. */
typedef struct
{
  AcPqCounts cards;
  AcId side;
} AcPqDeckArgs;

typedef struct
{
  AcPqCard card;
} AcPqDrawn;

extern const AcKind ac_pq_deck_kind, ac_pq_starting_deck_table;
extern const AcCommand ac_pq_set_deck;

/* Its facts are an AcPqCounts of the cards that are left, and its result an AcPqDrawn. */
extern const AcRulingType ac_pq_draw_ruling;

/* NULL for another side's, in a side's view. */
const AcPqDeck *ac_pq_deck (const AcWorld *world, AcId side);
AcPqDeck *ac_pq_edit_deck (AcWorld *fork, AcId side);
void ac_pq_deal_deck (AcWorld *fork, AcId side);
AcPqCounts ac_pq_starting_counts (const AcWorld *world);

/* Those of `cards` that the options bring into play, with Anderson's extra cavalry. */
AcPqCounts ac_pq_counts_in_play (const AcWorld *world, const AcPqCounts *cards);
int ac_pq_counts_total (const AcPqCounts *counts);

/* The cards in play that a side has not yet turned. */
AcPqCounts ac_pq_cards_left (const AcWorld *world, AcId side);

/* For other chapters. None of them writes in the journal. */
int ac_pq_deck_count (const AcWorld *world, AcId side, AcPqCard card);

/* One card becomes another for good. If one of its kind has been turned this turn, it is that one. */
void ac_pq_deck_replace (AcWorld *fork, AcId side, AcPqCard from, AcPqCard to);

/* A message. */
const char *ac_pq_card_label (AcPqCard card);
