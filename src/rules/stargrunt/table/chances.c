/* Who may interrupt an action, and where they would catch it. */
#include "rules/stargrunt/combat/parts.h"

const AcChoice ac_sg_chance_choices[] = {
  { "trigger", N_ ("Trigger test") },
  { "overwatch", N_ ("Overwatch") },
  { "snap-fire", N_ ("Snap fire") },
  { "late-shot", N_ ("Fires after the action") },
  { NULL },
};

const AcCommand *
ac_sg_chance_command (AcSgChanceType type)
{
  static const AcCommand *const commands[] = { &ac_sg_trigger, &ac_sg_overwatch_fire, &ac_sg_snap_fire, NULL };

  return commands[type];
}

char *
ac_sg_watcher_name (const AcWorld *world, AcId unit, int element)
{
  const AcSgElement *weapon = ac_sg_element (ac_sg_troops (world, unit), element);

  return weapon ? ac_message (N_ ("%s (%s)"), ac_sg_name (world, unit), weapon->name)
                : g_strdup (ac_sg_name (world, unit));
}

AcPoint
ac_sg_point_on_way (const AcWorld *world, const AcSgDeclared *declared, AcPoint at)
{
  AcPoint start = ac_sg_place (world, declared->unit);

  if (!ac_point_is_set (declared->to) || declared->stopped || ac_point_equal (start, declared->to))
    return start;

  AcVec from = ac_vec (start);
  AcVec way = { declared->to.x - from.x, declared->to.y - from.y };
  double along = ((at.x - from.x) * way.x + (at.y - from.y) * way.y) / (way.x * way.x + way.y * way.y);
  return ac_vec_round (ac_vec_between (from, ac_vec (declared->to), CLAMP (along, 0, 1)));
}

static const AcSgAnswer *
answer_of (const AcSgDeclared *declared, AcId unit, int element)
{
  AC_EACH (AcSgAnswer, answer, declared->answers)
    if (answer->unit == unit && answer->element == element && answer->state != AC_SG_TOO_SLOW)
      return answer;
  return NULL;
}

static bool
must_test_discipline (const AcWorld *world, const AcSgTroops *troops, int element)
{
  AC_EACH (AcSgWatcher, tested, ac_sg_table (world)->tested)
    if (tested->unit == troops->unit && tested->element == element)
      return false;
  return ac_sg_options (world)->involuntary_trigger && troops->quality <= AC_SG_GREEN;
}

static int
reach (const AcSgTroops *troops, int number, const AcSgTroops *target)
{
  int band_m = 0;

  AC_EACH (AcSgElement, element, troops->elements)
    if (number == 0 || element == ac_sg_element (troops, number))
      band_m = MAX (band_m, ac_sg_weapon_band (troops, element, target));
  return AC_SG_BANDS * band_m;
}

static void
add_chance (GArray *chances, const AcWorld *world, const AcSgDeclared *declared, AcSgChance chance)
{
  AcPoint firer = ac_sg_place (world, chance.unit);
  int furthest = reach (ac_sg_troops (world, chance.unit), chance.element, ac_sg_troops (world, declared->unit));

  /* A watcher fires before the target has stirred, if it can reach; a snap shot waits until it is nearest. */
  chance.at = ac_sg_place (world, declared->unit);
  if (chance.type == AC_SG_LATE_SHOT)
    chance.at = ac_sg_point_on_way (world, declared, declared->to);
  else if (chance.type == AC_SG_SNAP_FIRE
           || (chance.type == AC_SG_OVERWATCH_FIRE && ac_sg_metres (firer, chance.at) > furthest))
    chance.at = ac_sg_point_on_way (world, declared, firer);
  chance.range_m = ac_sg_metres (firer, chance.at);
  chance.in_range = chance.range_m <= furthest;
  g_array_append_val (chances, chance);
}

static void
add_watchers (GArray *chances, const AcWorld *world, const AcSgDeclared *declared, const AcSgTroops *troops)
{
  for (int number = 1; number <= (int) troops->elements->len; number++)
    {
      int element = troops->together ? 0 : number;
      const AcSgAnswer *answer = answer_of (declared, troops->unit, element);
      AcSgChanceType type = must_test_discipline (world, troops, element) ? AC_SG_TRIGGER_TEST : AC_SG_OVERWATCH_FIRE;

      if (!ac_sg_element (troops, number)->overwatch || (answer && answer->state != AC_SG_FIRES_AFTER))
        continue;
      add_chance (chances, world, declared, (AcSgChance){ answer ? AC_SG_LATE_SHOT : type, troops->unit, element });
      if (troops->together)
        return;
    }
}

static bool
may_snap_fire (const AcWorld *world, const AcSgDeclared *declared, const AcSgTroops *troops)
{
  AC_EACH (AcSgAnswer, answer, declared->answers)
    if (answer->unit == troops->unit && (answer->element == 0 || answer->state != AC_SG_ANSWERED))
      return false;
  return ac_sg_options (world)->snap_fire && ac_point_is_set (declared->to) && !declared->stopped
         && !ac_sg_table (world)->snapped && !troops->activated
         && (!ac_sg_why_unfit (world, troops, AC_SG_DO_FIRE, 0) || !ac_sg_why_unfit (world, troops, AC_SG_DO_SNIPE, 0));
}

static int
compare_chances (gconstpointer one, gconstpointer other)
{
  const AcSgChance *a = one;
  const AcSgChance *b = other;

  return a->type != b->type ? (int) a->type - (int) b->type : a->range_m - b->range_m;
}

GArray *
ac_sg_chances (const AcWorld *world, const AcSgDeclared *declared)
{
  const AcSgTroops *target = ac_sg_troops (world, declared->unit);
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (AcSgChance));

  if (target->hidden || !ac_sg_is_fighting (world, target))
    return chances;
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      if (troops->entity.side == target->entity.side || !ac_sg_is_fighting (world, troops))
        continue;
      add_watchers (chances, world, declared, troops);
      if (may_snap_fire (world, declared, troops))
        add_chance (chances, world, declared, (AcSgChance){ AC_SG_SNAP_FIRE, troops->unit });
    }
  g_array_sort (chances, compare_chances);
  return chances;
}

GArray *
ac_sg_threats (const AcWorld *world, AcId unit, AcPoint to)
{
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (AcSgAnswer));
  g_autoptr (GArray) chances = ac_sg_chances (world, &(AcSgDeclared){ .unit = unit, .to = to, .answers = none });
  GArray *threats = g_array_new (FALSE, FALSE, sizeof (AcSgChance));

  AC_EACH (AcSgChance, chance, chances)
    if (chance->type != AC_SG_SNAP_FIRE || chance->in_range)
      g_array_append_vals (threats, chance, 1);
  return threats;
}
