#include "model/world.h"

#include "model/referrers.h"

#include "model/shelf.h"

enum
{
  PUBLIC_SCOPE = 1,
  REFEREE_SCOPE = 2
};

typedef struct
{
  AcEntity entity;
  int last;
} Serial;

static const AcField serial_fields[] = { AC_ENTITY_FIELDS,
                                         AC_INT (Serial, last, N_ ("Last id"), 0, G_MAXINT / 2),
                                         { NULL } };

const AcKind ac_serial_kind = { "serial", AC_SEEN_BY_REFEREE, AC_RECORD (Serial, serial_fields) };

struct AcWorld
{
  const AcWorld *base;
  GHashTable *entities; /* id → AcEntity. In a fork, NULL marks a deletion. */
  GHashTable *by_kind;  /* AcKind → AcShelf. */
};

AcWorld *
ac_world_new (void)
{
  return ac_world_fork (NULL);
}

AcWorld *
ac_world_fork (const AcWorld *base)
{
  AcWorld *world = g_new0 (AcWorld, 1);

  world->base = base;
  world->entities = g_hash_table_new_full (ac_id_key_hash, NULL, NULL, (GDestroyNotify) ac_entity_unref);
  world->by_kind = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ac_shelf_free);
  return world;
}

void
ac_world_free (AcWorld *world)
{
  g_hash_table_unref (world->by_kind);
  g_hash_table_unref (world->entities);
  g_free (world);
}

const void *
ac_world_get (const AcWorld *world, const AcKind *kind, AcId id)
{
  gpointer found = NULL;

  while (world && !g_hash_table_lookup_extended (world->entities, AC_ID_KEY (id), NULL, &found))
    world = world->base;
  return found && (!kind || ((AcEntity *) found)->kind == kind) ? found : NULL;
}

void
ac_world_put (AcWorld *world, AcId id, AcEntity *entity)
{
  const AcEntity *old = g_hash_table_lookup (world->entities, AC_ID_KEY (id));

  if (old)
    ac_shelf_remove (g_hash_table_lookup (world->by_kind, old->kind), old);
  if (entity)
    {
      if (!g_hash_table_contains (world->by_kind, entity->kind))
        g_hash_table_insert (world->by_kind, (gpointer) entity->kind, ac_shelf_new ());
      ac_shelf_add (g_hash_table_lookup (world->by_kind, entity->kind), entity);
    }
  if (entity || world->base)
    g_hash_table_insert (world->entities, AC_ID_KEY (id), entity);
  else
    g_hash_table_remove (world->entities, AC_ID_KEY (id));
}

static int
compare_entities (gconstpointer a, gconstpointer b)
{
  return ac_id_key_compare (AC_ID_KEY ((*(AcEntity *const *) a)->id), AC_ID_KEY ((*(AcEntity *const *) b)->id));
}

/* Adds those of one layer's entities that no later layer hides. */
static void
add_current (GPtrArray *list, const AcWorld *world, const AcWorld *layer, const AcShelf *shelf)
{
  for (GTreeNode *node = g_tree_node_first (ac_shelf_tree (shelf)); node; node = g_tree_node_next (node))
    {
      const AcEntity *entity = g_tree_node_value (node);

      if (layer == world || ac_world_get (world, NULL, entity->id) == entity)
        g_ptr_array_add (list, ac_entity_ref (entity));
    }
}

GPtrArray *
ac_world_list (const AcWorld *world, const AcKind *kind)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);
  int shelves = 0;

  for (const AcWorld *layer = world; layer; layer = layer->base)
    {
      GHashTableIter iter;
      gpointer shelf = kind ? g_hash_table_lookup (layer->by_kind, kind) : NULL;

      if (shelf)
        {
          add_current (list, world, layer, shelf);
          shelves++;
        }
      else if (!kind)
        for (g_hash_table_iter_init (&iter, layer->by_kind); g_hash_table_iter_next (&iter, NULL, &shelf); shelves++)
          add_current (list, world, layer, shelf);
    }
  if (shelves > 1)
    g_ptr_array_sort (list, compare_entities);
  return list;
}

static bool
is_current (gconstpointer world, const AcEntity *entity)
{
  return ac_world_get (world, NULL, entity->id) == entity;
}

static const AcEntity *
first_current (const AcWorld *world, const AcShelf *shelf)
{
  for (GTreeNode *node = g_tree_node_first (ac_shelf_tree (shelf)); node; node = g_tree_node_next (node))
    if (is_current (world, g_tree_node_value (node)))
      return g_tree_node_value (node);
  return NULL;
}

/* Rules call this once for each unit or row, so it makes no list. With no `target`, any will do. */
static const AcEntity *
find_first (const AcWorld *world, const AcKind *kind, gsize offset, const AcId *target)
{
  const AcEntity *first = NULL;

  for (const AcWorld *layer = world; layer; layer = layer->base)
    {
      AcShelf *shelf = g_hash_table_lookup (layer->by_kind, kind);
      if (!shelf)
        continue;

      const AcEntity *entity =
          target ? ac_shelf_find (shelf, offset, *target, is_current, world) : first_current (world, shelf);
      if (entity && (!first || entity->id < first->id))
        first = entity;
    }
  return first;
}

const void *
ac_world_only (const AcWorld *world, const AcKind *kind)
{
  return find_first (world, kind, 0, NULL);
}

const void *
ac_world_find (const AcWorld *world, const AcKind *kind, gsize offset, AcId target)
{
  return find_first (world, kind, offset, &target);
}

GPtrArray *
ac_world_find_all (const AcWorld *world, const AcKind *kind, gsize offset, AcId target)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);

  for (const AcWorld *layer = world; layer; layer = layer->base)
    if (g_hash_table_contains (layer->by_kind, kind))
      ac_shelf_gather (g_hash_table_lookup (layer->by_kind, kind), offset, target, found);
  g_ptr_array_sort (found, compare_entities);
  for (guint i = 0; i < found->len; i++)
    if (is_current (world, found->pdata[i]) && (list->len == 0 || list->pdata[list->len - 1] != found->pdata[i]))
      g_ptr_array_add (list, ac_entity_ref (found->pdata[i]));
  return list;
}

static bool
names_match (const char *a, const char *b)
{
  g_autofree char *folded_a = ac_fold_name (a);
  g_autofree char *folded_b = ac_fold_name (b);

  return folded_a && g_strcmp0 (folded_a, folded_b) == 0;
}

/* Every kind that any layer has held, once each. */
static GPtrArray *
list_kinds (const AcWorld *world)
{
  GPtrArray *kinds = g_ptr_array_new ();

  for (const AcWorld *layer = world; layer; layer = layer->base)
    {
      GHashTableIter iter;
      gpointer kind = NULL;

      for (g_hash_table_iter_init (&iter, layer->by_kind); g_hash_table_iter_next (&iter, &kind, NULL);)
        if (!g_ptr_array_find (kinds, kind, NULL))
          g_ptr_array_add (kinds, kind);
    }
  return kinds;
}

static const AcKind *
kind_called (const AcWorld *world, const char *name)
{
  g_autoptr (GPtrArray) kinds = list_kinds (world);

  for (guint i = 0; i < kinds->len; i++)
    if (g_str_equal (((const AcKind *) kinds->pdata[i])->name, name))
      return kinds->pdata[i];
  return NULL;
}

static guint
collect_named (const AcWorld *world, const char *kind, const char *text, bool exactly, GString *ids, AcId *last)
{
  guint count = 0;
  const AcKind *named = kind_called (world, kind);

  if (!named)
    return 0;
  AC_EACH_ENTITY (AcEntity, entity, world, named)
    {
      const char *name = ac_entity_name (entity);
      if (!name || !(exactly ? g_str_equal (name, text) : names_match (name, text)))
        continue;

      g_autofree char *id = ac_id_to_text (entity->id);
      g_string_append_printf (ids, "%s%s", count++ ? ", " : "", id);
      *last = entity->id;
    }
  return count;
}

bool
ac_world_resolve (gconstpointer world, const char *kind, const char *text, AcId *id, GError **error)
{
  AcId found = AC_NO_ID;
  const AcEntity *entity = ac_id_parse (text, &found) ? ac_world_get (world, NULL, found) : NULL;

  if (!entity || !g_str_equal (entity->kind->name, kind))
    {
      g_autoptr (GString) ids = g_string_new (NULL);
      guint count = collect_named (world, kind, text, true, ids, &found);

      if (count == 0)
        count = collect_named (world, kind, text, false, ids, &found);
      if (count == 0)
        return ac_refuse (error, _ ("There is no %s called “%s”."), kind, text);
      if (count > 1)
        return ac_refuse (error, _ ("More than one %s is called “%s”. Give its id: %s."), kind, text, ids->str);
    }
  *id = found;
  return true;
}

void *
ac_world_edit (AcWorld *fork, const void *entity)
{
  AcId id = ((const AcEntity *) entity)->id;
  AcEntity *own = g_hash_table_lookup (fork->entities, AC_ID_KEY (id));

  g_assert (fork->base);
  if (!own)
    {
      own = ac_entity_copy (ac_world_get (fork, NULL, id));
      ac_world_put (fork, id, own);
    }
  ac_shelf_lend (g_hash_table_lookup (fork->by_kind, own->kind), own);
  return own;
}

static Serial *
edit_serial (AcWorld *fork, AcId id)
{
  if (!ac_world_get (fork, &ac_serial_kind, id))
    ac_world_put (fork, id, ac_entity_new (&ac_serial_kind, id));
  return ac_world_edit (fork, ac_world_get (fork, &ac_serial_kind, id));
}

static AcId
next_id (AcWorld *fork, int scope)
{
  return ac_id_make (scope, ++edit_serial (fork, ac_id_make (scope, 0))->last);
}

void *
ac_world_create (AcWorld *fork, const AcKind *kind, AcId side)
{
  int scope = REFEREE_SCOPE;

  if (kind->seen_by == AC_SEEN_BY_ALL)
    scope = PUBLIC_SCOPE;
  else if (kind->seen_by == AC_SEEN_BY_OWNER && side)
    scope = REFEREE_SCOPE + ac_id_serial (side);

  AcEntity *entity = ac_entity_new (kind, next_id (fork, scope));
  entity->side = side;
  ac_world_put (fork, entity->id, entity);
  return ac_world_edit (fork, entity);
}

typedef struct
{
  GHashTable *gone; /* Of ids. */
  bool follows;
  bool forgets;
} Dependence;

static void
note_dependence (const AcField *field, void *value, gpointer data)
{
  Dependence *dependence = data;

  if (!*(AcId *) value || !g_hash_table_contains (dependence->gone, AC_ID_KEY (*(AcId *) value)))
    return;
  dependence->follows |= field->on_delete == AC_ON_DELETE_FOLLOW;
  dependence->forgets |= field->on_delete == AC_ON_DELETE_FORGET;
}

static void
forget (const AcField *field, void *value, gpointer gone)
{
  if (g_hash_table_contains (gone, AC_ID_KEY (*(AcId *) value)))
    *(AcId *) value = AC_NO_ID;
}

/* Gives whether any of the kind followed. */
static bool
sweep (AcWorld *fork, const AcKind *kind, GHashTable *gone)
{
  bool followed = false;

  AC_EACH_ENTITY (AcEntity, entity, fork, kind)
    {
      Dependence dependence = { gone };

      ac_record_visit (&kind->record, (void *) entity, AC_FIELD_REF, note_dependence, &dependence);
      if (dependence.follows)
        {
          followed = g_hash_table_add (gone, AC_ID_KEY (entity->id));
          ac_world_put (fork, entity->id, NULL);
        }
      else if (dependence.forgets)
        ac_record_visit (&kind->record, ac_world_edit (fork, entity), AC_FIELD_REF, forget, gone);
    }
  return followed;
}

/* One pass over the world for each link of the longest chain, however many entities follow. */
void
ac_world_delete (AcWorld *fork, AcId id)
{
  g_autoptr (GHashTable) gone = g_hash_table_new (ac_id_key_hash, NULL);
  g_autoptr (GPtrArray) kinds = list_kinds (fork);

  g_hash_table_add (gone, AC_ID_KEY (id));
  ac_world_put (fork, id, NULL);
  for (bool more = true; more;)
    {
      more = false;
      for (guint i = 0; i < kinds->len; i++)
        more |= sweep (fork, kinds->pdata[i], gone);
    }
}

GArray *
ac_world_changes (const AcWorld *fork)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (AcChange));
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (fork->entities), ac_id_key_compare);

  for (GList *key = keys; key; key = key->next)
    {
      AcId id = (gintptr) key->data;
      AcChange change = { id, ac_world_get (fork->base, NULL, id), ac_world_get (fork, NULL, id) };

      const AcEntity *either = change.after ? change.after : change.before;
      if (!either)
        continue;
      change.kind = either->kind;
      g_array_append_val (changes, change);
    }
  return changes;
}

void
ac_world_merge (AcWorld *base, const AcWorld *fork)
{
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer entity = NULL;

  g_hash_table_iter_init (&iter, fork->entities);
  while (g_hash_table_iter_next (&iter, &key, &entity))
    ac_world_put (base, (gintptr) key, entity ? ac_entity_ref (entity) : NULL);
}

typedef struct
{
  const AcWorld *world;
  const AcField *dangling;
} ReferenceCheck;

static void
check_reference (const AcField *field, void *value, gpointer data)
{
  ReferenceCheck *check = data;
  const AcEntity *target = ac_world_get (check->world, NULL, *(AcId *) value);

  if (*(AcId *) value && (!target || !g_str_equal (target->kind->name, field->target)))
    check->dangling = field;
}

void
ac_world_count_ids (AcWorld *fork)
{
  AC_EACH_ENTITY (AcEntity, entity, fork, NULL)
    {
      int number = ac_id_serial (entity->id);
      Serial *serial = edit_serial (fork, entity->id - number);

      serial->last = MAX (serial->last, number);
    }
}

/* Otherwise its id would be given out again, and it would be overwritten. */
static bool
is_counted (const AcWorld *world, const AcEntity *entity)
{
  int number = ac_id_serial (entity->id);
  const Serial *serial = ac_world_get (world, &ac_serial_kind, entity->id - number);

  return entity->id >= ac_id_make (PUBLIC_SCOPE, 0) && serial && number <= serial->last;
}

bool
ac_world_check_entity (const AcWorld *world, const AcEntity *entity, GError **error)
{
  ReferenceCheck check = { world };

  if (!is_counted (world, entity))
    return ac_refuse (error, _ ("A %s has an id that was never given out."), entity->kind->name);

  ac_record_visit (&entity->kind->record, (void *) entity, AC_FIELD_REF, check_reference, &check);
  if (check.dangling)
    return ac_refuse (error, _ ("The field “%s” of a %s points to a %s that does not exist."), check.dangling->name,
                      entity->kind->name, check.dangling->target);
  return ac_entity_check (entity, error);
}
