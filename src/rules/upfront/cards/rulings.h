/* The sums and rolls that the cards call for. */
#pragma once

#include "rules/upfront/cards/deck.h"
#include "umpire/ruling.h"

/* The facts or the result of a ruling that has only one. */
typedef struct
{
  int number;
} AcUfNumber;

typedef struct
{
  int cards, draws;
} AcUfDrawFacts;

typedef struct
{
  GArray *places; /* int: from 1, each in the pile as the draws before have left it. */
} AcUfDraws;

typedef struct
{
  GArray *cards; /* Text: "Fire value/Factors Required". */
} AcUfPurchaseFacts;

typedef struct
{
  int cpp, delay;
} AcUfPurchase;

typedef enum
{
  AC_UF_BY_MARSH,
  AC_UF_BY_STREAM,
  AC_UF_BY_WIRE
} AcUfObstacle;

typedef struct
{
  AcUfObstacle card;
} AcUfDelayFacts;

typedef struct
{
  int elapsed, remaining, value;
} AcUfHastenFacts;

typedef enum
{
  AC_UF_KIA,
  AC_UF_PIN,
  AC_UF_NO_EFFECT
} AcUfSniperEffect;

typedef struct
{
  int target; /* From 1. */
  AcUfSniperEffect effect;
} AcUfShot;

extern const AcRulingType ac_uf_draw_ruling, ac_uf_purchase_ruling, ac_uf_delay_ruling, ac_uf_hasten_ruling,
    ac_uf_pillbox_ruling, ac_uf_works_ruling, ac_uf_foxholes_ruling, ac_uf_points_ruling, ac_uf_sniper_ruling;
extern const AcKind ac_uf_sniper_table;

/* Counts one more Fire card into a purchase. */
void ac_uf_purchase_add (AcUfPurchase *purchase, int value, int factors);

/* The steps that remain once a Concealment has been played. */
int ac_uf_hastened (AcUfHastenFacts facts);
AcUfObstacle ac_uf_obstacle (AcUfType card);
int ac_uf_delay_dice (AcUfObstacle obstacle);
int ac_uf_sniper_loss (AcUfSniperEffect effect);
