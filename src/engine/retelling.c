#include "engine/retelling.h"

static const AcEntry *
line (const GArray *entries, guint index)
{
  return &g_array_index (entries, AcEntry, index);
}

static bool
is_later (const AcEntry *entry, const AcEntry *other)
{
  return entry->turn != other->turn ? entry->turn > other->turn : entry->time > other->time;
}

/* Where a true report of that date would have stood: with the others of its moment, or else in order of time. */
static guint
natural_place (const GArray *entries, const AcEntry *revision, guint read)
{
  guint place = entries->len;

  while (place > read && is_later (line (entries, place - 1), revision))
    place--;
  for (guint i = place; i > read && !is_later (revision, line (entries, i - 1)); i--)
    if (line (entries, i - 1)->report)
      return i;
  return place;
}

guint
ac_journal_retract (GArray *entries, const AcEntry *revision, guint read)
{
  int last_told = -1;
  guint place = G_MAXUINT;

  read = MIN (read, entries->len);
  for (guint i = entries->len; i > read; i--)
    {
      const AcEntry *old = line (entries, i - 1);

      /* A system may use one report again and again, and what it said on earlier turns is history. */
      if (old->report != revision->report || old->turn < last_told)
        continue;
      last_told = old->turn;
      place = is_later (old, revision) || is_later (revision, old) ? G_MAXUINT : i - 1;
      g_array_remove_index (entries, i - 1);
    }
  return place <= entries->len ? place : natural_place (entries, revision, read);
}

bool
ac_journal_repeats (const GArray *entries, const AcEntry *entry, guint index)
{
  const AcEntry *last = index > 0 ? line (entries, index - 1) : NULL;

  return entry->report && last && last->report == entry->report && last->about != entry->about
         && !g_strcmp0 (last->text, entry->text);
}

void
ac_journal_seal (GArray *entries)
{
  AC_EACH_MUTABLE (AcEntry, entry, entries)
    {
      entry->report = AC_NO_ID;
      entry->revised_on = 0;
    }
}
