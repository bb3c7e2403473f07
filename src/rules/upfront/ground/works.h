/* Fortifications: their prices in FPP, and the hexes that they stand in. */
#pragma once

#include "rules/upfront/ground/sector.h"

typedef struct
{
  char *name;
  int fpp;
  bool limited; /* A Concealment card's points may buy it. */
} AcUfWorkRow;

/* All of one kind in one hex. */
typedef struct
{
  AcEntity entity;
  char *work;
  AcPoint at;
  int count;
} AcUfWorks;

typedef struct
{
  AcId side;
  char *work;
  GArray *at; /* AcPoint */
  char *hexes;
} AcUfFortifyArgs;

typedef struct
{
  AcId side;
} AcUfFinishArgs;

extern const AcKind ac_uf_work_table, ac_uf_works_kind;
extern const AcCommand ac_uf_fortify, ac_uf_finish_works, ac_uf_raze, ac_uf_give_fpp;

/* The points that the side may spend on them, and how many those would buy. */
int ac_uf_works_funds (const AcUfSector *sector, const AcUfWorkRow *row);
int ac_uf_works_affordable (const AcUfSector *sector, const AcUfWorkRow *row);

/* Whether it has points that would buy anything. */
bool ac_uf_has_works_to_place (const AcWorld *world, AcId side);

/* In the reader's language: "12 FPP, and 5 for “?” and foxholes". */
char *ac_uf_fpp_text (const AcUfSector *sector);

/* Takes away some, or all if there are no more. */
void ac_uf_works_reduce (AcWorld *fork, const AcUfWorks *works, int count);
