#pragma once

#include "store/sql.h"
#include "store/store.h"

struct AcStore
{
  sqlite3 *db;
  AcStoreState state;
  int depth;
};
