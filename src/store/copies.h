/* Making one campaign file out of another. */
#pragma once

#include "store/store.h"

/* The whole file as it stands at one moment. It never overwrites. */
bool ac_store_copy (const char *from, const char *to, GError **error);

/* Makes the file a campaign of its own, which has sent nothing and has nothing to redo. Call it inside a transaction.
 */
bool ac_store_part_ways (AcStore *store, const char *campaign, const char *post_key, GError **error);

/* Then leaves nothing but the present state and its pictures, under new dice. */
bool ac_store_forget_past (AcStore *store, const char *secret, GError **error);

/* Rewrites the file, so that nothing deleted lingers in it. Call it outside any transaction. */
bool ac_store_compact (AcStore *store, GError **error);
