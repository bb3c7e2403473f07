/* The purchase list: reinforcements in CPP. */
#pragma once

#include "rules/upfront/ground/ground.h"

typedef struct
{
  char *nation, *name;
  int cpp;
  AcSymbol symbol;
  AcSize size;
  char *counters; /* "9 4-6-7, 2 LMG" */
  char *depleted; /* The same; if it is empty, each line loses a third. */
} AcUfPurchaseRow;

extern const AcKind ac_uf_purchase_table;
extern const AcSheetType ac_uf_purchase_sheet;

/* Of AcUfPurchaseRow, which the world owns. */
GPtrArray *ac_uf_purchases_open_to (const AcWorld *world, AcId side);

/* NULL if the side has none of that name. */
const AcUfPurchaseRow *ac_uf_purchase_named (const AcWorld *world, AcId side, const char *name);

/* Adds its counters to a force list. It refuses any that its nation lacks, having added the rest. */
bool ac_uf_purchase_muster (const AcWorld *world, const AcUfPurchaseRow *row, bool depleted, GArray *force,
                            GError **error);
