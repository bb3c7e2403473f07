#include "rules/asl/purchases/works.h"

#include "base/list-text.h"
#include "rules/asl/force.h"

#define MOST_WORKS 99999

static const AcField work_fields[] = {
  AC_TEXT (AcWork, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcWork, arc, N_ ("Covered arc"), 0, AC_WIDEST_ARC),
  AC_INT (AcWork, count, N_ ("Number"), 1, MOST_WORKS, .initial = 1),
  AC_INT (AcWork, bpv, N_ ("BPV each"), 0, 1000),
  { NULL },
};

const AcRecord ac_work_record = AC_RECORD (AcWork, work_fields);

static const AcField position_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPosition, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_POINT (AcPosition, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  AC_RECORDS (AcPosition, works, N_ ("Fortifications"), &ac_work_record, AC_OWNER),
  { NULL },
};

const AcKind ac_position_kind = { "asl.position", AC_SEEN_BY_OWNER, AC_RECORD (AcPosition, position_fields) };

static void
clear_work (gpointer work)
{
  ac_record_clear (&ac_work_record, work);
}

GArray *
ac_works_new (void)
{
  return ac_array_new (sizeof (AcWork), clear_work);
}

static const AcPosition *
position_of (const AcWorld *world, AcId unit)
{
  return unit ? ac_world_find (world, &ac_position_kind, offsetof (AcPosition, unit), unit) : NULL;
}

static bool
is_held (const AcWorld *world, const AcPosition *position)
{
  const AcUnit *unit = ac_unit (world, position->unit);

  return unit->entity.map == position->entity.map && ac_point_equal (unit->at, position->at);
}

static bool
has_any (const GArray *works)
{
  AC_EACH (AcWork, work, works)
    if (work->count > 0)
      return true;
  return false;
}

void
ac_works_keep (AcWorld *fork, AcId unit, const GArray *works)
{
  const AcUnit *holder = ac_unit (fork, unit);
  const AcPosition *old = position_of (fork, unit);

  if (holder && ac_point_is_set (holder->at) && has_any (works))
    {
      AcPosition *position = ac_world_create (fork, &ac_position_kind, holder->entity.side);

      position->entity.map = holder->entity.map;
      position->unit = unit;
      position->at = holder->at;
      AC_EACH (AcWork, work, works)
        ac_works_add (&position->works, work, work->count);
    }
  if (old)
    ac_world_delete (fork, old->entity.id);
}

const GArray *
ac_works_standing (const AcWorld *world, AcId unit)
{
  const AcPosition *position = position_of (world, unit);

  return position && is_held (world, position) ? position->works : NULL;
}

void
ac_works_abandon (AcUmpire *umpire)
{
  AC_EACH_ENTITY (AcPosition, position, umpire->world, &ac_position_kind)
    if (!is_held (umpire->world, position))
      {
        ac_tell (umpire, position->unit, N_ ("%s has left its fortifications behind"),
                 ac_unit (umpire->world, position->unit)->name);
        ac_world_delete (umpire->world, position->entity.id);
      }
}

static bool
is_like (const AcWork *a, const AcWork *b)
{
  return g_str_equal (a->name, b->name) && a->arc == b->arc && a->bpv == b->bpv;
}

void
ac_works_reclaim (AcWorld *fork, AcId unit, GArray *survivors)
{
  g_autoptr (GArray) kept = ac_works_new ();

  AC_EACH (AcWork, own, ac_works_standing (fork, unit))
    AC_EACH_MUTABLE (AcWork, work, survivors)
      if (is_like (work, own))
        {
          int count = MIN (own->count, work->count);

          ac_works_add (&kept, own, count);
          work->count -= count;
        }
  ac_works_keep (fork, unit, kept);
}

void
ac_works_add (GArray **works, const AcWork *like, int count)
{
  if (count <= 0)
    return;
  AC_EACH_MUTABLE (AcWork, work, *works)
    if (is_like (work, like))
      {
        work->count = MIN (work->count + count, MOST_WORKS);
        return;
      }

  AcWork *work = ac_records_add (works, &ac_work_record);
  ac_record_copy (&ac_work_record, work, like);
  work->count = count;
}

int
ac_works_bpv (const GArray *works)
{
  gint64 bpv = 0;

  AC_EACH (AcWork, work, works)
    bpv += (gint64) work->count * work->bpv;
  return (int) MIN (bpv, AC_MAX_STRENGTH);
}

char *
ac_work_title (const AcWork *work)
{
  return work->arc > AC_USUAL_ARC ? g_strdup_printf (_ ("%s, %d°"), work->name, work->arc) : g_strdup (work->name);
}

char *
ac_works_text (const GArray *works)
{
  GString *text = g_string_new (NULL);

  AC_EACH (AcWork, work, works)
    {
      g_autofree char *title = ac_work_title (work);
      ac_list_add (text, "; ", "%d × %s", work->count, title);
    }
  return g_string_free (text, FALSE);
}
