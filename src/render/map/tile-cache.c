#include "render/map/tile-cache.h"

#include "render/map/jpeg.h"

typedef struct
{
  char *key;
  cairo_surface_t *image;
  GList link;
} Entry;

struct AcTileCache
{
  AcTileFunc read_tile;
  gpointer data;
  GDestroyNotify destroy;

  GMutex lock;
  GHashTable *entries; /* Key to Entry. */
  GQueue recent;       /* The same entries, last used first. */
};

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->key);
  cairo_surface_destroy (entry->image);
  g_free (entry);
}

static void
clear_cache (gpointer data)
{
  AcTileCache *cache = data;

  g_hash_table_unref (cache->entries);
  g_mutex_clear (&cache->lock);
  if (cache->destroy)
    cache->destroy (cache->data);
}

AcTileCache *
ac_tile_cache_new (AcTileFunc read_tile, gpointer data, GDestroyNotify destroy)
{
  AcTileCache *cache = g_atomic_rc_box_new0 (AcTileCache);

  cache->read_tile = read_tile;
  cache->data = data;
  cache->destroy = destroy;
  cache->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_entry);
  g_mutex_init (&cache->lock);
  return cache;
}

AcTileCache *
ac_tile_cache_ref (AcTileCache *cache)
{
  return g_atomic_rc_box_acquire (cache);
}

void
ac_tile_cache_unref (AcTileCache *cache)
{
  g_atomic_rc_box_release_full (cache, clear_cache);
}

static cairo_surface_t *
recall (AcTileCache *cache, const char *key)
{
  cairo_surface_t *image = NULL;

  g_mutex_lock (&cache->lock);
  Entry *entry = g_hash_table_lookup (cache->entries, key);
  if (entry)
    {
      g_queue_unlink (&cache->recent, &entry->link);
      g_queue_push_head_link (&cache->recent, &entry->link);
      image = cairo_surface_reference (entry->image);
    }
  g_mutex_unlock (&cache->lock);
  return image;
}

static void
remember (AcTileCache *cache, const char *key, cairo_surface_t *image)
{
  g_mutex_lock (&cache->lock);
  if (!g_hash_table_contains (cache->entries, key))
    {
      Entry *entry = g_new (Entry, 1);

      *entry = (Entry){ g_strdup (key), cairo_surface_reference (image), { .data = entry } };
      g_hash_table_insert (cache->entries, entry->key, entry);
      g_queue_push_head_link (&cache->recent, &entry->link);
    }
  if (cache->recent.length > AC_TILE_CACHE_CAPACITY)
    g_hash_table_remove (cache->entries, ((Entry *) g_queue_pop_tail_link (&cache->recent)->data)->key);
  g_mutex_unlock (&cache->lock);
}

cairo_surface_t *
ac_tile_cache_get (AcTileCache *cache, const char *picture, AcTileAddress address)
{
  g_autofree char *key = g_strdup_printf ("%d/%d/%d/%s", address.level, address.column, address.row, picture);
  cairo_surface_t *image = recall (cache, key);

  if (image)
    return image;

  /* No lock is held here, so a slow read delays nobody else. Failures are not kept, since a busy file may recover. */
  g_autoptr (GBytes) jpeg = cache->read_tile (cache->data, picture, address);
  image = jpeg ? ac_jpeg_decode (jpeg, AC_TILE_SIZE) : NULL;
  if (image)
    remember (cache, key, image);
  return image;
}
