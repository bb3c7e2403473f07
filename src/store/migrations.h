/* Bringing a file from an older format up to this one. docs/file-format.md says when a change needs a migration. */
#pragma once

#include "store/store.h"

/* The kinds under which a rewrite is given what is not an entity. */
#define AC_STORED_REQUEST "(request)"
#define AC_STORED_ENTRY "(entry)"
#define AC_STORED_POSTING "(posting)"

/* A list of these is in order, and ends with { 0 }. */
typedef struct
{
  int format; /* That it leads to, from the one before. */
  const char *name;

  /* Is given every stored object, past and present alike, and changes it in place. */
  void (*rewrite) (const char *kind, JsonObject *body);

  /* A kind that gets a new name, after the rewrite; or NULL. */
  const char *old_kind, *new_kind;
} AcMigration;

extern const AcMigration ac_migrations[];

/* Refuses a format from which these do not lead all the way. */
bool ac_store_can_migrate (const AcStore *store, const AcMigration *migrations, GError **error);

/* Call it inside a transaction. */
bool ac_store_migrate (AcStore *store, const AcMigration *migrations, GError **error);
