/* What has been sent to whom, as text that the store does not read. It is never undone, but knows when the step that it
 * was sent at has been. */
#pragma once

#include "store/store.h"

typedef struct
{
  char *body;
  bool undone;
} AcPosting;

/* Of AcPosting, newest first. */
GArray *ac_store_postings (AcStore *store, AcId recipient, GError **error);

/* Each is as at the head step. The second says that the newest has gone again. */
bool ac_store_add_posting (AcStore *store, AcId recipient, const char *body, GError **error);
bool ac_store_repeat_posting (AcStore *store, AcId recipient, GError **error);

/* Whether anything that still stands was sent at the head step. */
bool ac_store_is_posted (AcStore *store);

/* How many lines the journal had before the first step. */
int ac_store_founding_lines (AcStore *store);
