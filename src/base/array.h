/* Conveniences for a GArray of structs. For reading, a NULL array is an empty one. */
#pragma once

#include <glib.h>

static inline guint
ac_length (const GArray *array)
{
  return array ? array->len : 0;
}

static inline void *
ac_array_next (const GArray *array, const void *item, gsize size)
{
  if (ac_length (array) == 0)
    return NULL;
  gsize offset = item ? (gsize) ((const char *) item - array->data) + size : 0;
  return offset < array->len * size ? array->data + offset : NULL;
}

/* The array must not grow or shrink inside the loop. */
#define AC_EACH_MUTABLE(Type, item, array)                                                                             \
  for (__typeof__ (Type) *(item) = ac_array_next (array, NULL, sizeof (Type)); item;                                   \
       (item) = ac_array_next (array, item, sizeof (Type)))
#define AC_EACH(Type, item, array) AC_EACH_MUTABLE (const __typeof__ (Type), item, array)

static inline GArray *
ac_array_new (guint item_size, GDestroyNotify clear_item)
{
  GArray *array = g_array_new (FALSE, TRUE, item_size);

  g_array_set_clear_func (array, clear_item);
  return array;
}

/* Adds a zeroed item to an array from ac_array_new. The pointer is good until the array next grows. */
static inline void *
ac_array_grow (GArray *array)
{
  g_array_set_size (array, array->len + 1);
  return array->data + (gsize) (array->len - 1) * g_array_get_element_size (array);
}

/* For g_array_sort. */
static inline int
ac_compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}
