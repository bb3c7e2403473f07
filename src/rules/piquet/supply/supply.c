#include "rules/piquet/supply/supply.h"

AcPqBattleSupply
ac_pq_battle_supply (const AcWorld *world, AcId unit)
{
  return (AcPqBattleSupply){ 0 };
}

char *
ac_pq_supply_secret (const AcWorld *world, AcId unit)
{
  return NULL;
}

bool
ac_pq_is_in_want (const AcWorld *world, AcId unit)
{
  return false;
}

AcPoint
ac_pq_where_fed (const AcWorld *world, AcId unit)
{
  return AC_NOWHERE;
}
