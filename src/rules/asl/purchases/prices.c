#include "rules/asl/purchases/prices.h"

#include <math.h>

#define FOREIGN_TENTHS 2

static const AcField oba_fields[] = {
  AC_TEXT (AcObaRow, nation, N_ ("Nation"), AC_REQUIRED),
  AC_TEXT (AcObaRow, name, N_ ("Module"), AC_REQUIRED),
  AC_INT (AcObaRow, calibre, N_ ("Calibre in millimetres"), 1, 999, .initial = 80),
  AC_INT (AcObaRow, bpv, N_ ("BPV"), 1, 999, .initial = 100),
  AC_BOOL (AcObaRow, unverified, N_ ("Check against your rulebook")),
  { NULL },
};
const AcRecord ac_oba_row_record = AC_RECORD (AcObaRow, oba_fields);
static const AcField oba_table_fields[] = AC_TABLE_FIELDS (&ac_oba_row_record);

const AcKind ac_oba_table = { "asl.oba-modules", AC_SEEN_BY_ALL, AC_RECORD (AcTable, oba_table_fields),
                              .title = N_ ("OBA Modules") };

static const AcField work_fields[] = {
  AC_TEXT (AcWorkRow, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcWorkRow, bpv, N_ ("Points"), 1, 500, .initial = 5),
  AC_BOOL (AcWorkRow, pillbox, N_ ("Pillbox")),
  AC_INT (AcWorkRow, staff_percent, N_ ("Per cent that a staff spends on it"), 0, 100),
  AC_BOOL (AcWorkRow, unverified, N_ ("Check against your rulebook")),
  { NULL },
};
const AcRecord ac_work_row_record = AC_RECORD (AcWorkRow, work_fields);
static const AcField work_table_fields[] = AC_TABLE_FIELDS (&ac_work_row_record);

const AcKind ac_work_table = { "asl.work-prices", AC_SEEN_BY_ALL, AC_RECORD (AcTable, work_table_fields),
                               .title = N_ ("Prices of Fortifications") };

static const AcChoice extra_choices[] = {
  { "san", N_ ("One SAN increase") },
  { "mol", N_ ("MOL for one squad") },
  { NULL },
};

static const AcField extra_fields[] = {
  AC_CHOICE (AcExtraRow, extra, N_ ("Extra"), extra_choices),
  AC_INT (AcExtraRow, bpv, N_ ("BPV"), 1, AC_DEAREST_EXTRA, .initial = 1),
  AC_BOOL (AcExtraRow, unverified, N_ ("Check against your rulebook")),
  { NULL },
};
static const AcRecord extra_record = AC_RECORD (AcExtraRow, extra_fields);
static const AcField extra_table_fields[] = AC_TABLE_FIELDS (&extra_record);

const AcKind ac_extra_table = { "asl.extra-prices", AC_SEEN_BY_ALL, AC_RECORD (AcTable, extra_table_fields),
                                ac_table_check_choices, .title = N_ ("Prices of Extras") };

const AcObaRow *
ac_oba_find (const AcWorld *tables, const char *nation, const char *name)
{
  AC_EACH (AcObaRow, row, ac_table_rows (tables, &ac_oba_table))
    if (ac_same_name (row->nation, nation) && ac_same_name (row->name, name))
      return row;
  return NULL;
}

const AcWorkRow *
ac_work_find (const AcWorld *tables, const char *name)
{
  AC_EACH (AcWorkRow, row, ac_table_rows (tables, &ac_work_table))
    if (ac_same_name (row->name, name))
      return row;
  return NULL;
}

const AcExtraRow *
ac_extra (const AcWorld *tables, AcExtra extra)
{
  return ac_table_row (tables, &ac_extra_table, extra);
}

int
ac_piece_price (const AcCatalogueRow *row)
{
  return row->piece.type == AC_PIECE_WEAPON ? row->price : row->piece.type == AC_PIECE_LEADER ? 0 : row->piece.bpv;
}

bool
ac_piece_has_rarity (const AcPiece *piece)
{
  return piece->type == AC_PIECE_GUN || piece->type == AC_PIECE_VEHICLE;
}

int
ac_group_price (AcArrival arrival, int bpv)
{
  if (arrival == AC_AS_REINFORCEMENT)
    return bpv - bpv / 3;
  return arrival == AC_IN_RESERVE ? bpv - bpv / 2 : bpv;
}

int
ac_work_price (const AcWorkRow *row, int arc)
{
  int widenings = row->pillbox ? CLAMP (arc, AC_USUAL_ARC, AC_WIDEST_ARC) / AC_USUAL_ARC - 1 : 0;

  return row->bpv + (row->bpv * widenings + 1) / 2;
}

int
ac_rarity_tenths (double rarity, bool familiar)
{
  return (int) lround (rarity * 10) + (familiar ? 0 : FOREIGN_TENTHS);
}

bool
ac_allowance_knows (const AcAllowance *allowance, const char *counter)
{
  AC_EACH (char *, name, allowance->familiar)
    if (ac_same_name (*name, counter))
      return true;
  return false;
}
