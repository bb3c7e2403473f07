/* One kind's entities in one layer of a world, in id order, with an index for each reference that is searched by. */
#pragma once

#include "model/entity.h"

typedef struct AcShelf AcShelf;

AcShelf *ac_shelf_new (void);
void ac_shelf_free (AcShelf *shelf);

/* Of id → AcEntity. The entities are borrowed. */
GTree *ac_shelf_tree (const AcShelf *shelf);
void ac_shelf_add (AcShelf *shelf, const AcEntity *entity);
void ac_shelf_remove (AcShelf *shelf, const AcEntity *entity);

/* The entity has been handed out to be written to. Its references are read afresh in every search until 32 others of
 * the shelf have been, so a rule that holds a pointer for longer than that must edit again before it changes one. */
void ac_shelf_lend (AcShelf *shelf, const AcEntity *entity);

/* The first that `is_current` accepts and whose reference at `offset` is to `target`; or NULL. */
typedef bool (*AcCurrentFunc) (gconstpointer data, const AcEntity *entity);
const AcEntity *ac_shelf_find (AcShelf *shelf, gsize offset, AcId target, AcCurrentFunc is_current, gconstpointer data);

/* Adds every entity that has that reference to `found`, in no order, and some perhaps twice. They are borrowed. */
void ac_shelf_gather (AcShelf *shelf, gsize offset, AcId target, GPtrArray *found);

G_STATIC_ASSERT (sizeof (gpointer) >= sizeof (AcId));
#define AC_ID_KEY(id) ((gpointer) (gintptr) (id))
int ac_id_key_compare (gconstpointer a, gconstpointer b);
guint ac_id_key_hash (gconstpointer key);
