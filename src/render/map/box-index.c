#include "render/map/box-index.h"

#include <math.h>

#define CELL_SIZE 96
#define BUCKET_COUNT 16384

typedef struct
{
  AcRect box;
  int number;
  guint next; /* One more than the index of the bucket's next entry, or 0 at the end. */
} Entry;

struct AcBoxIndex
{
  int count;
  GArray *entries;
  guint buckets[BUCKET_COUNT];
};

AcBoxIndex *
ac_box_index_new (void)
{
  AcBoxIndex *index = g_new0 (AcBoxIndex, 1);

  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return index;
}

void
ac_box_index_free (AcBoxIndex *index)
{
  g_array_unref (index->entries);
  g_free (index);
}

static gint64
cell_of (double coordinate)
{
  return (gint64) floor (coordinate / CELL_SIZE);
}

static guint
bucket_of (gint64 column, gint64 row)
{
  return ((guint) column * 73856093U ^ (guint) row * 19349663U) % BUCKET_COUNT;
}

void
ac_box_index_add (AcBoxIndex *index, AcRect box)
{
  for (gint64 row = cell_of (box.y); row <= cell_of (box.y + box.height); row++)
    for (gint64 column = cell_of (box.x); column <= cell_of (box.x + box.width); column++)
      {
        guint *bucket = &index->buckets[bucket_of (column, row)];
        Entry entry = { box, index->count, *bucket };

        g_array_append_val (index->entries, entry);
        *bucket = index->entries->len;
      }
  index->count++;
}

static void
search_bucket (const AcBoxIndex *index, guint bucket, AcRect box, int *found, double *nearest)
{
  for (guint link = index->buckets[bucket]; link;)
    {
      const Entry *entry = &g_array_index (index->entries, Entry, link - 1);

      link = entry->next;
      if (!ac_rect_overlaps (entry->box, box))
        continue;

      double distance = ac_vec_distance (ac_rect_centre (entry->box), ac_rect_centre (box));
      if (distance < *nearest)
        {
          *nearest = distance;
          *found = entry->number;
        }
    }
}

int
ac_box_index_find (const AcBoxIndex *index, AcRect box)
{
  double nearest = INFINITY;
  int found = -1;

  for (gint64 row = cell_of (box.y); row <= cell_of (box.y + box.height); row++)
    for (gint64 column = cell_of (box.x); column <= cell_of (box.x + box.width); column++)
      search_bucket (index, bucket_of (column, row), box, &found, &nearest);
  return found;
}
