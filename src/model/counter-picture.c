#include "model/counter-picture.h"

#include <string.h>

#define MOST_CHARACTERS 100000
#define BASE_64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
#define JPEG_START "/9j/"

/* A message is the one type of text that may be this long. */
static const AcField fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcCounterPicture, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_MESSAGE (AcCounterPicture, jpeg, N_ ("Picture"), AC_REQUIRED, AC_OWNER),
  { NULL },
};

static bool
check (const void *entity, GError **error)
{
  const char *jpeg = ((const AcCounterPicture *) entity)->jpeg;
  gsize length = strspn (jpeg, BASE_64);

  return (g_str_has_prefix (jpeg, JPEG_START) && !jpeg[length] && length <= MOST_CHARACTERS)
         || ac_refuse (error, _ ("A counter’s picture must be a small JPEG, written in base 64."));
}

const AcKind ac_counter_picture_kind = { "counter-picture", AC_SEEN_BY_OWNER, AC_RECORD (AcCounterPicture, fields),
                                         check };

const AcCounterPicture *
ac_counter_picture (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_counter_picture_kind, offsetof (AcCounterPicture, unit), unit);
}
