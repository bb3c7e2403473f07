/* The wounded and prisoners, coming back. They are no replacements, and cost their regiment nothing. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/forces/replacements.h"

/* Those of a group that has been wiped out make for the main body. */
static void
find_a_home (AcUmpire *umpire, const AcPqRegiment *regiment)
{
  AcId main_body = ac_pq_main_body (umpire->world, regiment->entity.side);

  if (main_body && ac_unit (umpire->world, regiment->group)->strength == 0
      && !ac_pq_group_is_engaged (umpire->world, main_body))
    ac_pq_move_regiment (umpire, regiment->entity.id, main_body);
}

/* `who` is a message for that many stands. */
static void
take_back (AcUmpire *umpire, AcPqRegiment *regiment, int stands, const char *who)
{
  bool closed = regiment->disbanded || ac_pq_group_is_engaged (umpire->world, regiment->group);
  int rejoining = closed ? 0 : MIN (stands, regiment->establishment - regiment->stands);
  g_autofree char *line =
      rejoining == stands ? ac_message (N_ ("%s rejoined"), who)
      : rejoining == 0    ? ac_message (N_ ("%s came back, and joined the pool"), who)
                          : ac_message (N_ ("%s came back: %d rejoined, and the rest joined the pool"), who, rejoining);

  if (rejoining > 0)
    find_a_home (umpire, regiment);
  regiment->stands += rejoining;
  if (rejoining < stands)
    ac_pq_change_pool (umpire->world, regiment->entity.side, regiment->arm, stands - rejoining);
  ac_pq_take_history (umpire, regiment->entity.id, g_strdup (line));
  ac_detail (umpire, N_ ("%s: %s"), regiment->name, line);
  ac_tell (umpire, regiment->group, N_ ("%s: %s"), regiment->name, line);
  ac_pq_call_roll (umpire, regiment->entity.id);
}

void
ac_pq_return_wounded (AcUmpire *umpire)
{
  int now = ac_campaign (umpire->world)->time;

  AC_EACH_ENTITY (AcPqRegiment, regiment, umpire->world, &ac_pq_regiment_kind)
    {
      int due = 0;

      AC_EACH (int, date, regiment->wounded)
        due += *date <= now;
      if (due == 0)
        continue;

      AcPqRegiment *mended = ac_world_edit (umpire->world, regiment);
      g_autofree char *who = ac_message_count (AC_PLURAL ("%d wounded stand", "%d wounded stands"), due);

      g_array_remove_range (mended->wounded, 0, due);
      take_back (umpire, mended, due, who);
    }
}

static const AcField release_fields[] = {
  AC_REF (AcPqPoolArgs, side, N_ ("Whose stands"), "side", AC_REQUIRED),
  AC_INT (AcPqPoolArgs, stands, N_ ("Stands"), 1, AC_MAX_STRENGTH, .initial = 1),
  AC_REF (AcPqPoolArgs, regiment, N_ ("Only those of"), "piquet.regiment", .unlisted = true),
  { NULL },
};

static int
prisoners_of (const AcPqRegiment *regiment, const AcPqPoolArgs *args)
{
  return regiment->entity.side == args->side && (!args->regiment || args->regiment == regiment->entity.id)
             ? regiment->prisoners
             : 0;
}

static int
count_prisoners (const AcWorld *world, const AcPqPoolArgs *args)
{
  int held = 0;

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    held += prisoners_of (regiment, args);
  return held;
}

static void
suggest_all (const AcWorld *world, void *data)
{
  AcPqPoolArgs *args = data;

  args->stands = MAX (count_prisoners (world, args), 1);
}

static bool
release (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqPoolArgs *args = data;
  const char *side = ac_side_name (umpire->world, args->side);
  int held = count_prisoners (umpire->world, args);
  int left = args->stands;
  g_autofree char *count = ac_pq_stands_message (args->stands);

  if (left > held)
    return ac_refuse (error, _ ("The prisoners taken from %s come to %d, so %d cannot be released."),
                      args->regiment ? ac_pq_regiment (umpire->world, args->regiment)->name : side, held, left);
  AC_EACH_ENTITY (AcPqRegiment, regiment, umpire->world, &ac_pq_regiment_kind)
    {
      int freed = MIN (left, prisoners_of (regiment, args));
      if (freed == 0)
        continue;

      AcPqRegiment *home = ac_world_edit (umpire->world, regiment);
      g_autofree char *who = ac_message_count (AC_PLURAL ("%d released stand", "%d released stands"), freed);

      home->prisoners -= freed;
      left -= freed;
      take_back (umpire, home, freed, who);
    }
  ac_log (umpire, N_ ("Released %s of %s"), count, side);
  return true;
}

const AcCommand ac_pq_release = {
  "piquet.release", N_ ("Release Prisoners"), AC_RECORD (AcPqPoolArgs, release_fields), release, suggest_all,
  .deed = true
};
