/* The order of the steps, and taking them all in one click. */
#include "rules/syw/turn/turn.h"

#include "rules/syw/staff/staff.h"

const AcField ac_syw_no_fields[] = { { NULL } };

static const struct
{
  const AcCommand *command;
  bool (*open) (AcUmpire *umpire);
} steps[] = {
  [AC_SYW_STEP_SETUP] = { &ac_syw_begin_war },
  [AC_SYW_STEP_EFFORTS] = { &ac_syw_test_efforts },
  [AC_SYW_STEP_SCOUTING] = { &ac_syw_send_scouts, ac_syw_open_scouting },
  [AC_SYW_STEP_MARCHES] = { &ac_syw_march, ac_syw_open_marches },
  [AC_SYW_STEP_WORKS] = { &ac_syw_do_works, ac_syw_open_works },
  [AC_SYW_STEP_REGROUPING] = { &ac_syw_end_regrouping, ac_syw_open_regrouping },
  [AC_SYW_STEP_CONTACTS] = { &ac_syw_roll_contacts, ac_syw_open_contacts },
  [AC_SYW_STEP_DRAWING_UP] = { &ac_syw_draw_up, ac_syw_open_drawing_up },
  [AC_SYW_STEP_RECKONING] = { &ac_syw_end_turn },
};

const AcCommand *
ac_syw_step_command (const AcWorld *world)
{
  return steps[ac_syw_war (world)->step].command;
}

bool
ac_syw_check_at_war (const AcWorld *world, GError **error)
{
  if (ac_campaign (world)->finished)
    return ac_refuse (error, _ ("The war is over."));
  return ac_syw_war (world)->phase != AC_SYW_PHASE_SETUP || ac_refuse (error, _ ("The war has not begun."));
}

const AcSywArmy *
ac_syw_need_army_at_war (const AcWorld *world, AcId unit, GError **error)
{
  return ac_syw_check_at_war (world, error) ? ac_syw_need_army (world, unit, error) : NULL;
}

bool
ac_syw_check_step (const AcWorld *world, AcSywStep step, GError **error)
{
  const AcCommand *due = ac_syw_step_command (world);

  return ac_syw_check_at_war (world, error)
         && (ac_syw_war (world)->step == step
             || ac_refuse (error, _ ("That is not the next step, which is %s (%s)."), _ (due->title), due->name));
}

bool
ac_syw_check_actor (const AcUmpire *umpire, AcId side, GError **error)
{
  return (!umpire->actor || umpire->actor == side
          || ac_refuse (error, _ ("A side can give orders only to its own forces.")))
         && ac_syw_check_power (umpire->world, side, error);
}

void
ac_syw_take_report (AcUmpire *umpire, AcId side, char *message)
{
  if (side)
    ac_umpire_take_news (umpire, side, g_strdup (message));
  else
    AC_EACH_ENTITY (AcEntity, each, umpire->world, &ac_side_kind)
      ac_umpire_take_news (umpire, each->id, g_strdup (message));
  ac_umpire_take_detail (umpire, message);
}

AcId
ac_syw_brigade_post (const AcSywBrigade *brigade)
{
  return brigade->army ? brigade->army : brigade->entity.side;
}

bool
ac_syw_has_question (const AcSywArmy *army, AcSywQuestion state)
{
  const AcSywProgress *progress = &army->progress;

  return progress->works_question == state || progress->regroup_question == state || progress->contact_question == state
         || progress->role_question == state;
}

static void
close_questions (AcWorld *fork)
{
  AC_EACH_ENTITY (AcSywArmy, army, fork, &ac_syw_army_kind)
    if (ac_syw_has_question (army, AC_SYW_AWAITED) || ac_syw_has_question (army, AC_SYW_OFFERED)
        || ac_syw_has_question (army, AC_SYW_ANSWERED))
      {
        AcSywProgress *progress = &ac_syw_edit_army (fork, army->unit)->progress;
        progress->works_question = progress->regroup_question = progress->contact_question = progress->role_question =
            AC_SYW_NOT_ASKED;
      }
}

void
ac_syw_go_on (AcUmpire *umpire, AcSywStep step)
{
  close_questions (umpire->world);
  while (steps[step].open && !steps[step].open (umpire))
    step++;
  ac_syw_edit_war (umpire->world)->phase = AC_SYW_PHASE_UNDER_WAY;
  ac_syw_edit_war (umpire->world)->step = step;
  ac_syw_let_staff_answer (umpire);
}

/* Whether a player's answer, or a battle, stands in the way of the next step. */
static bool
is_held_up (const AcWorld *world)
{
  AC_SYW_EACH_ARMY (army, world)
    if (ac_syw_has_question (army, AC_SYW_AWAITED) && !army->orders.by_staff)
      return true;
  return ac_syw_war (world)->step == AC_SYW_STEP_RECKONING && ac_syw_open_battle (world);
}

static bool
take_step (AcUmpire *umpire, GError **error)
{
  const AcCommand *command = ac_syw_step_command (umpire->world);
  ac_autoboxed void *args = ac_boxed_new (&command->args);

  if (command->suggest)
    command->suggest (umpire->world, args);
  return ac_umpire_give (umpire, command, args, error);
}

/* The first step is taken whatever it is waiting for, since the umpire has asked. */
static bool
resolve (AcUmpire *umpire, const void *args, GError **error)
{
  const AcWorld *world = umpire->world;
  int turn = ac_campaign (world)->turn;

  if (!ac_syw_check_at_war (world, error))
    return false;
  ac_log (umpire, N_ ("Turn %d was played on"), turn);
  do
    if (!take_step (umpire, error))
      return false;
  while (ac_campaign (world)->turn == turn && !ac_campaign (world)->finished && !is_held_up (world) && !umpire->error);

  if (ac_campaign (world)->finished)
    ac_log (umpire, N_ ("Turn %d ended the war"), turn);
  else if (ac_campaign (world)->turn != turn)
    ac_log (umpire, N_ ("Turn %d was resolved"), turn);
  else if (ac_syw_war (world)->step == AC_SYW_STEP_RECKONING)
    ac_log (umpire, N_ ("Turn %d has come to battle"), turn);
  else
    ac_log (umpire, N_ ("Turn %d waits for the players’ choices"), turn);
  return true;
}

const AcCommand ac_syw_resolve = { "syw.resolve", N_ ("Resolve the Turn"), AC_SYW_NO_ARGS, resolve };
