#include "rules/core/core.h"
#include "rules/piquet/forces/accounts.h"

void
ac_pq_count_group (AcUmpire *umpire, AcId group)
{
  const AcUnit *before = ac_unit (umpire->world, group);
  int stands = 0;
  int establishment = 0;

  AC_PQ_EACH_REGIMENT (regiment, umpire->world, group)
    {
      stands += regiment->stands;
      establishment += regiment->establishment;
    }
  if (before->strength == stands && before->full_strength == establishment)
    return;

  AcUnit *unit = ac_world_edit (umpire->world, before);
  unit->strength = stands;
  unit->full_strength = establishment;
  if (stands > 0 || !ac_point_is_set (unit->at))
    return;
  ac_unit_take_off_map (umpire->world, group);
  ac_detail (umpire, N_ ("%s has nothing left, and leaves the map"), unit->name);
  ac_tell (umpire, group, N_ ("%s has nothing left, and leaves the map"), unit->name);
}

void
ac_pq_call_roll (AcUmpire *umpire, AcId regiment)
{
  AcPqRegiment *counted = ac_pq_edit_regiment (umpire->world, regiment);

  if (!counted->disbanded && counted->stands == 0 && ac_length (counted->wounded) == 0)
    {
      counted->disbanded = true;
      ac_pq_chronicle (umpire, regiment, N_ ("Disbanded, with no stand present or wounded"));
      ac_detail (umpire, N_ ("%s is disbanded"), counted->name);
      ac_tell (umpire, counted->group, N_ ("%s is disbanded"), counted->name);
    }
  ac_pq_count_group (umpire, counted->group);
}

void
ac_pq_lose_stands (AcUmpire *umpire, AcId regiment, int stands, AcPqLoss how)
{
  AcPqRegiment *loser = ac_pq_edit_regiment (umpire->world, regiment);
  int *tallies[] = { &loser->dead, &loser->prisoners, &loser->strayed };
  int lost = CLAMP (stands, 0, loser->stands);

  loser->stands -= lost;
  *tallies[how] += lost;
  ac_pq_post (umpire->world, loser->entity.side,
              (AcPqLedger){ .killed = how == AC_PQ_KILLED ? lost : 0, .strayed = how == AC_PQ_STRAYED ? lost : 0 });
  ac_pq_call_roll (umpire, regiment);
}

void
ac_pq_wound_stand (AcUmpire *umpire, AcId regiment, int back_on_date)
{
  AcPqRegiment *hurt = ac_pq_edit_regiment (umpire->world, regiment);
  int date = ac_time_midnight (back_on_date);
  guint place = 0;

  if (hurt->stands == 0)
    return;
  AC_EACH (int, other, hurt->wounded)
    place += *other <= date;
  g_array_insert_val (hurt->wounded, place, date);
  hurt->stands--;
  ac_pq_call_roll (umpire, regiment);
}

static bool
is_name_taken (const AcWorld *world, AcId side, const char *name)
{
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side && g_strcmp0 (regiment->name, name) == 0)
      return true;
  return false;
}

char *
ac_pq_next_name (const AcWorld *world, AcId side, AcPqArm arm)
{
  static const char *const arms[] = { NC_ ("arm", "Foot"), N_ ("Horse"), N_ ("Battery") };
  g_autofree char *army =
      g_utf8_substring (ac_side_name (world, side), 0, MIN (30, g_utf8_strlen (ac_side_name (world, side), -1)));

  for (int number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %s %d", army, _ (arms[arm]), number);

      if (!is_name_taken (world, side, name))
        return g_steal_pointer (&name);
    }
}

AcPqRegiment *
ac_pq_raise_regiment (AcUmpire *umpire, AcId group, const char *name, AcPqArm arm, int stands)
{
  const AcUnit *unit = ac_unit (umpire->world, group);
  AcId side = unit->entity.side;
  char *chosen = ac_has_text (name) ? g_strdup (name) : ac_pq_next_name (umpire->world, side, arm);
  AcPqRegiment *regiment = ac_world_create (umpire->world, &ac_pq_regiment_kind, side);
  g_autofree char *count = ac_pq_stands_message (stands);

  ac_take_text (&regiment->name, chosen);
  regiment->group = group;
  regiment->arm = arm;
  regiment->establishment = regiment->stands = stands;
  ac_pq_post (umpire->world, side, (AcPqLedger){ .raised = stands });
  ac_pq_chronicle (umpire, regiment->entity.id, N_ ("Mustered in %s with %s"), unit->name, count);
  ac_pq_count_group (umpire, group);
  return regiment;
}
