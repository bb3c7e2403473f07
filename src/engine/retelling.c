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
    if (line (entries, i - 1)->topic)
      return i;
  return place;
}

typedef struct
{
  guint place;
  bool original; /* It stands for a line that the rules told. */
} Gap;

static Gap
retract (GArray *entries, const AcEntry *revision, guint read)
{
  /* A topic may come up again and again, and what was said of it on earlier turns is history. */
  int since = MIN (revision->turn, revision->revised_on - 1);
  Gap gap = { G_MAXUINT };

  for (guint i = entries->len; i > read; i--)
    {
      const AcEntry *old = line (entries, i - 1);

      if (old->topic != revision->topic || old->turn < since)
        continue;
      since = old->turn;
      gap.place = is_later (old, revision) || is_later (revision, old) ? G_MAXUINT : i - 1;
      gap.original |= !old->revised_on;
      g_array_remove_index (entries, i - 1);
    }
  if (gap.place > entries->len)
    gap.place = natural_place (entries, revision, read);
  return gap;
}

/* A sighting is told to each of its observers, and one reader may command several. */
static bool
repeats (const GArray *entries, const AcEntry *entry, guint place)
{
  const AcEntry *last = place > 0 ? line (entries, place - 1) : NULL;

  return entry->topic && last && last->topic == entry->topic && last->about != entry->about
         && !g_strcmp0 (last->text, entry->text);
}

void
ac_journal_take (GArray *entries, const AcEntry *entry, guint read)
{
  Gap gap = entry->revised_on ? retract (entries, entry, MIN (read, entries->len)) : (Gap){ entries->len, true };
  AcEntry copy;

  if ((entry->withdraws && (!gap.original || !ac_has_text (entry->text))) || repeats (entries, entry, gap.place))
    return;
  ac_record_init (&ac_entry_record, &copy);
  ac_record_copy (&ac_entry_record, &copy, entry);
  copy.step = entry->step;
  if (gap.original)
    copy.revised_on = 0;
  g_array_insert_val (entries, gap.place, copy);
}

void
ac_journal_seal (GArray *entries)
{
  AC_EACH_MUTABLE (AcEntry, entry, entries)
    {
      entry->topic = AC_NO_ID;
      entry->revised_on = 0;
      entry->withdraws = false;
    }
}
