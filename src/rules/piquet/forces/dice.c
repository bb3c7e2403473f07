#include "rules/piquet/forces/forces.h"

AcPqSteps
ac_pq_steps_add (AcPqSteps a, AcPqSteps b)
{
  return (AcPqSteps){ a.fire + b.fire, a.melee + b.melee, a.morale + b.morale };
}

bool
ac_pq_steps_any (AcPqSteps steps)
{
  return steps.fire || steps.melee || steps.morale;
}

static AcPqSteps
carried_steps (AcPqCarried carried)
{
  return (AcPqSteps){ 0, carried == AC_PQ_CARRIES_UNRALLIABLE ? -1 : 0, carried == AC_PQ_CARRIES_NOTHING ? 0 : -1 };
}

AcPqSteps
ac_pq_permanent_steps (const AcPqRegiment *regiment)
{
  return ac_pq_steps_add (ac_pq_steps_add (regiment->honours, regiment->routs), regiment->lasting);
}

AcPqSteps
ac_pq_temporary_steps (const AcPqRegiment *regiment)
{
  return ac_pq_steps_add (ac_pq_steps_add (carried_steps (regiment->carried), regiment->raw), regiment->passing);
}

static void
add_step (char **list, const char *value, int step)
{
  if (step == 0)
    return;

  g_autofree char *text = ac_message (step > 0 ? N_ ("%s UP%d") : N_ ("%s DOWN%d"), ac_term (value), ABS (step));
  ac_pq_list_add (list, text);
}

char *
ac_pq_steps_message (AcPqSteps steps)
{
  char *list = NULL;

  if (steps.fire == steps.melee && steps.melee == steps.morale)
    add_step (&list, N_ ("all three"), steps.fire);
  else
    {
      add_step (&list, N_ ("fire"), steps.fire);
      add_step (&list, N_ ("melee"), steps.melee);
      add_step (&list, N_ ("morale"), steps.morale);
    }
  return list ? list : g_strdup (ac_term (N_ ("no effect")));
}

static void
add_reason (GPtrArray *reasons, const char *cause, AcPqSteps steps, bool permanent)
{
  if (!ac_pq_steps_any (steps))
    return;

  g_autofree char *effect = ac_pq_steps_message (steps);
  g_ptr_array_add (reasons,
                   ac_message (permanent ? N_ ("%s: %s (permanent)") : N_ ("%s: %s (temporary)"), cause, effect));
}

static void
add_reasons (const AcPqRegiment *regiment, GPtrArray *reasons)
{
  g_autofree char *replaced =
      ac_message_count (AC_PLURAL ("%d stand replaced", "%d stands replaced"), regiment->replaced);
  const char *rout = regiment->carried == AC_PQ_CARRIES_ROUT ? N_ ("Routed last time") : N_ ("Unralliable last time");

  add_reason (reasons, ac_term (N_ ("Honours")), regiment->honours, true);
  add_reason (reasons, ac_term (N_ ("Repeated routs")), regiment->routs, true);
  add_reason (reasons, ac_term (N_ ("Referee")), regiment->lasting, true);
  add_reason (reasons, ac_term (rout), carried_steps (regiment->carried), false);
  add_reason (reasons, replaced, regiment->raw, false);
  add_reason (reasons, ac_term (N_ ("Referee")), regiment->passing, false);
}

static int
stepped (int faces, int steps)
{
  return CLAMP (faces + 2 * steps, 4, 12);
}

AcPqDice
ac_pq_present_dice (const AcPqRegiment *regiment, AcPqSteps extra, GPtrArray *reasons)
{
  AcPqSteps own = ac_pq_steps_add (ac_pq_permanent_steps (regiment), ac_pq_temporary_steps (regiment));
  AcPqSteps all = ac_pq_steps_add (own, extra);

  if (reasons)
    add_reasons (regiment, reasons);
  return (AcPqDice){ stepped (regiment->base.fire, all.fire), stepped (regiment->base.melee, all.melee),
                     stepped (regiment->base.morale, all.morale) };
}
