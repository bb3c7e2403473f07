#pragma once

#include "store/sql.h"
#include "store/store.h"

#include <time.h>

struct AcStore
{
  sqlite3 *db;
  AcStoreState state;
  int depth;
  struct timespec written; /* When the file had last been written, as of the last transaction. */
};

/* Drops the steps that could be redone. */
bool ac_store_forget_future (AcStore *store, GError **error);
