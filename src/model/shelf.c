#include "model/shelf.h"

#include <string.h>

#define ON_LOAN 32

/* Walking this many is as quick as an index. */
#define FEW 64

/* It may list an entity that no longer has the reference, so what it gives is checked. */
typedef struct
{
  gsize offset;
  GHashTable *referrers; /* Target → GArray of AcId, rising. */
} Index;

struct AcShelf
{
  GTree *tree;
  GSList *indexes;
  const AcEntity *lent[ON_LOAN]; /* Newest first. */
};

/* A search may make an index, and several threads may search one view. */
G_LOCK_DEFINE_STATIC (indexes);

int
ac_id_key_compare (gconstpointer a, gconstpointer b)
{
  return ((gintptr) a > (gintptr) b) - ((gintptr) a < (gintptr) b);
}

guint
ac_id_key_hash (gconstpointer key)
{
  return (guint) ((guintptr) key >> 32) * 1000003U + (guint) (guintptr) key;
}

AcShelf *
ac_shelf_new (void)
{
  AcShelf *shelf = g_new0 (AcShelf, 1);

  shelf->tree = g_tree_new (ac_id_key_compare);
  return shelf;
}

static void
free_index (gpointer index)
{
  g_hash_table_unref (((Index *) index)->referrers);
  g_free (index);
}

void
ac_shelf_free (AcShelf *shelf)
{
  g_slist_free_full (shelf->indexes, free_index);
  g_tree_unref (shelf->tree);
  g_free (shelf);
}

GTree *
ac_shelf_tree (const AcShelf *shelf)
{
  return shelf->tree;
}

static AcId
reference (const AcEntity *entity, gsize offset)
{
  return *(const AcId *) ((const char *) entity + offset);
}

/* Gives whether it is there, and where it is or would go. */
static bool
locate (const GArray *ids, AcId id, guint *place)
{
  guint high = ids->len;

  for (*place = 0; *place < high;)
    {
      guint middle = (*place + high) / 2;

      if (g_array_index (ids, AcId, middle) < id)
        *place = middle + 1;
      else
        high = middle;
    }
  return *place < ids->len && g_array_index (ids, AcId, *place) == id;
}

static void
enter (Index *index, const AcEntity *entity)
{
  gpointer target = AC_ID_KEY (reference (entity, index->offset));
  GArray *ids = g_hash_table_lookup (index->referrers, target);
  guint place = 0;

  if (!ids)
    {
      ids = g_array_new (FALSE, FALSE, sizeof (AcId));
      g_hash_table_insert (index->referrers, target, ids);
    }
  if (!locate (ids, entity->id, &place))
    g_array_insert_val (ids, place, entity->id);
}

static void
enter_everywhere (AcShelf *shelf, const AcEntity *entity)
{
  for (GSList *link = shelf->indexes; link && entity; link = link->next)
    enter (link->data, entity);
}

void
ac_shelf_add (AcShelf *shelf, const AcEntity *entity)
{
  g_tree_insert (shelf->tree, AC_ID_KEY (entity->id), (gpointer) entity);
  enter_everywhere (shelf, entity);
}

void
ac_shelf_remove (AcShelf *shelf, const AcEntity *entity)
{
  g_tree_remove (shelf->tree, AC_ID_KEY (entity->id));
  for (int i = 0; i < ON_LOAN; i++)
    if (shelf->lent[i] == entity)
      shelf->lent[i] = NULL;
  for (GSList *link = shelf->indexes; link; link = link->next)
    {
      Index *index = link->data;
      GArray *ids = g_hash_table_lookup (index->referrers, AC_ID_KEY (reference (entity, index->offset)));
      guint place = 0;

      if (ids && locate (ids, entity->id, &place))
        g_array_remove_index (ids, place);
    }
}

void
ac_shelf_lend (AcShelf *shelf, const AcEntity *entity)
{
  int leaving = 0;

  while (leaving < ON_LOAN - 1 && shelf->lent[leaving] != entity)
    leaving++;
  enter_everywhere (shelf, shelf->lent[leaving]);
  memmove (shelf->lent + 1, shelf->lent, leaving * sizeof (gpointer));
  shelf->lent[0] = entity;
}

static const Index *
index_for (AcShelf *shelf, gsize offset)
{
  Index *index = NULL;

  G_LOCK (indexes);
  for (GSList *link = shelf->indexes; link && !index; link = link->next)
    if (((Index *) link->data)->offset == offset)
      index = link->data;
  if (!index)
    {
      index = g_new (Index, 1);
      *index = (Index){ offset, g_hash_table_new_full (ac_id_key_hash, NULL, NULL, (GDestroyNotify) g_array_unref) };
      for (GTreeNode *node = g_tree_node_first (shelf->tree); node; node = g_tree_node_next (node))
        enter (index, g_tree_node_value (node));
      shelf->indexes = g_slist_prepend (shelf->indexes, index);
    }
  G_UNLOCK (indexes);
  return index;
}

const AcEntity *
ac_shelf_find (AcShelf *shelf, gsize offset, AcId target, AcCurrentFunc is_current, gconstpointer data)
{
  const AcEntity *first = NULL;

  if (g_tree_nnodes (shelf->tree) <= FEW)
    {
      for (GTreeNode *node = g_tree_node_first (shelf->tree); node; node = g_tree_node_next (node))
        if (reference (g_tree_node_value (node), offset) == target && is_current (data, g_tree_node_value (node)))
          return g_tree_node_value (node);
      return NULL;
    }

  const GArray *ids = g_hash_table_lookup (index_for (shelf, offset)->referrers, AC_ID_KEY (target));
  for (guint i = 0; i < ac_length (ids) && !first; i++)
    {
      const AcEntity *entity = g_tree_lookup (shelf->tree, AC_ID_KEY (g_array_index (ids, AcId, i)));

      if (entity && reference (entity, offset) == target && is_current (data, entity))
        first = entity;
    }
  for (int i = 0; i < ON_LOAN; i++)
    {
      const AcEntity *entity = shelf->lent[i];

      if (entity && reference (entity, offset) == target && (!first || entity->id < first->id)
          && is_current (data, entity))
        first = entity;
    }
  return first;
}

static void
gather (const AcEntity *entity, gsize offset, AcId target, GPtrArray *found)
{
  if (entity && reference (entity, offset) == target)
    g_ptr_array_add (found, (gpointer) entity);
}

void
ac_shelf_gather (AcShelf *shelf, gsize offset, AcId target, GPtrArray *found)
{
  if (g_tree_nnodes (shelf->tree) <= FEW)
    {
      for (GTreeNode *node = g_tree_node_first (shelf->tree); node; node = g_tree_node_next (node))
        gather (g_tree_node_value (node), offset, target, found);
      return;
    }

  const GArray *ids = g_hash_table_lookup (index_for (shelf, offset)->referrers, AC_ID_KEY (target));
  AC_EACH (AcId, id, ids)
    gather (g_tree_lookup (shelf->tree, AC_ID_KEY (*id)), offset, target, found);
  for (int i = 0; i < ON_LOAN; i++)
    gather (shelf->lent[i], offset, target, found);
}
