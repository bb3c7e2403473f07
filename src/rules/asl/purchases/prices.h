/* What is for sale, and for how much. */
#pragma once

#include "rules/asl/purchases/purchases.h"
#include "rules/asl/units/catalogue.h"

typedef struct
{
  char *nation, *name;
  int calibre;
  int bpv;
  bool unverified;
} AcObaRow;

typedef struct
{
  char *name;
  int bpv;
  bool pillbox;
  int staff_percent; /* Of its points, what a staff spends on this. */
  bool unverified;
} AcWorkRow;

typedef enum
{
  AC_EXTRA_SAN,
  AC_EXTRA_MOL
} AcExtra;

typedef struct
{
  AcExtra extra;
  int bpv;
  bool unverified;
} AcExtraRow;

#define AC_DEAREST_EXTRA 500

/* The arguments of asl.prices. Each list holds a table's rows. */
typedef struct
{
  GArray *modules, *works, *availability;
  int san, mol;
} AcPriceArgs;

extern const AcRecord ac_oba_row_record, ac_work_row_record;
extern const AcKind ac_oba_table, ac_work_table, ac_extra_table;
extern const AcCommand ac_asl_prices;

/* Each gives NULL if there is none. */
const AcObaRow *ac_oba_find (const AcWorld *tables, const char *nation, const char *name);
const AcWorkRow *ac_work_find (const AcWorld *tables, const char *name);

const AcExtraRow *ac_extra (const AcWorld *tables, AcExtra extra);

/* Of one counter as an attachment; 0 if it is not for sale. */
int ac_piece_price (const AcCatalogueRow *row);

/* Whether the referee must find it available. */
bool ac_piece_has_rarity (const AcPiece *piece);

/* Of a whole group, after its discount. */
int ac_group_price (AcArrival arrival, int bpv);

/* Of one counter. */
int ac_work_price (const AcWorkRow *row, int arc);

/* In tenths. A piece that is not `familiar` to the brigade is rarer. */
int ac_rarity_tenths (double rarity, bool familiar);
bool ac_allowance_knows (const AcAllowance *allowance, const char *counter);
