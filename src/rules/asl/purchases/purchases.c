#include "rules/asl/purchases/purchases.h"

const AcChoice ac_arrival_choices[] = {
  { "start", N_ ("From the start") },
  { "reinforcement", N_ ("Reinforcements") },
  { "reserve", N_ ("Reserves") },
  { NULL },
};

static const AcField group_fields[] = {
  AC_CHOICE (AcAttachedGroup, arrival, N_ ("Arrival"), ac_arrival_choices),
  AC_RECORDS (AcAttachedGroup, pieces, N_ ("Counters"), &ac_piece_record),
  { NULL },
};

const AcRecord ac_attached_group_record = AC_RECORD (AcAttachedGroup, group_fields);

static const AcField purchase_fields[] = {
  AC_RECORDS (AcPurchases, groups, N_ ("Attached"), &ac_attached_group_record),
  AC_RECORDS (AcPurchases, detached, N_ ("Detached"), &ac_piece_record),
  { NULL },
};

const AcRecord ac_purchases_record = AC_RECORD (AcPurchases, purchase_fields);
