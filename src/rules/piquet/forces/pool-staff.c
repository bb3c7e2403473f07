/* What a side is asked about its pool, and what its staff would answer. */
#include "rules/piquet/battle/battle.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/replacements.h"
#include "umpire/choices.h"

static const AcPqRegiment *
neediest (const AcWorld *world, AcId side)
{
  const AcPqRegiment *found = NULL;

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (regiment->entity.side == side && ac_pq_can_replace (world, regiment) > 0
        && (!found || ac_pq_gaps (regiment) > ac_pq_gaps (found)))
      found = regiment;
  return found;
}

static AcId
group_for_new_units (const AcWorld *world, AcId side)
{
  AcId group = ac_pq_main_body (world, side);

  return group && !ac_pq_group_is_engaged (world, group) ? group : AC_NO_ID;
}

static void
plan_for_side (const AcWorld *world, const AcPqPool *pool, AcAgenda *agenda)
{
  AcId side = pool->entity.side;
  const AcPqRegiment *regiment = neediest (world, side);
  AcId group = group_for_new_units (world, side);
  g_autofree char *held = ac_message_render_take (ac_pq_pool_message (world, side));

  if (regiment)
    {
      AcDecision *decision = ac_agenda_ask (agenda, side, &ac_pq_replace,
                                            _ ("You may send replacements from the pool, which holds %s."), held);

      decision->label = g_strdup_printf (_ ("Replacements for %s…"), ac_side_name (world, side));
      decision->optional = true;
      ac_json_set_id (decision->args, "regiment", regiment->entity.id);
    }
  if (group && MAX (pool->infantry, MAX (pool->cavalry, pool->artillery)) >= AC_PQ_USUAL_STANDS)
    {
      AcDecision *decision =
          ac_agenda_ask (agenda, side, &ac_pq_raise_from_pool, _ ("The pool holds enough stands to form a new unit."));

      decision->label = g_strdup_printf (_ ("Form a Unit for %s…"), ac_side_name (world, side));
      decision->optional = true;
      ac_json_set_id (decision->args, "unit", group);
    }
}

void
ac_pq_plan_pool (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcPqPool, pool, view->world, &ac_pq_pool_kind)
    if (pool->infantry + pool->cavalry + pool->artillery > 0)
      plan_for_side (view->world, pool, agenda);
}

/* A staff takes a penalty only for a regiment that is down to half. */
static int
worth_sending (const AcWorld *world, const AcPqRegiment *regiment, int pooled)
{
  int stands = MIN (MIN (ac_pq_gaps (regiment), pooled), ac_pq_can_replace (world, regiment));

  while (stands > 0 && 2 * regiment->stands > regiment->establishment
         && ac_pq_steps_any (ac_pq_replacement_cost (regiment, stands)))
    stands--;
  return stands;
}

static void
draft_for_arm (const AcView *view, AcPqArm arm, GArray *drafts)
{
  const AcWorld *world = view->world;
  int pooled = ac_pq_pooled (world, view->audience, arm);

  if (pooled == 0)
    return;
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    {
      int stands = regiment->arm == arm ? worth_sending (world, regiment, pooled) : 0;
      if (stands == 0)
        continue;

      AcPqPoolArgs *args = ac_drafts_add (drafts, &ac_pq_replace);
      args->regiment = regiment->entity.id;
      args->stands = stands;
      pooled -= stands;
    }
  if (pooled >= AC_PQ_USUAL_STANDS && group_for_new_units (world, view->audience))
    {
      AcPqPoolArgs *args = ac_drafts_add (drafts, &ac_pq_raise_from_pool);

      args->unit = group_for_new_units (world, view->audience);
      args->arm = arm;
    }
}

void
ac_pq_draft_pool (const AcView *view, GArray *drafts)
{
  for (AcPqArm arm = 0; view->audience != AC_REFEREE && arm < AC_PQ_N_ARMS; arm++)
    draft_for_arm (view, arm, drafts);
}

void
ac_pq_offer_pool (const AcView *view, const AcCommand *command, AcChoices *choices)
{
  g_autofree char *held = command == &ac_pq_raise_from_pool ? ac_pq_pool_message (view->world, view->audience) : NULL;

  if (command == &ac_pq_raise_from_pool)
    choices->out_of_play = !held;
  if (command != &ac_pq_replace)
    return;

  AcOffer *offer = ac_choices_add_options (choices, "regiment");
  choices->out_of_play = true; /* The agenda offers it whenever it can be done. */
  AC_EACH_ENTITY (AcPqRegiment, regiment, view->world, &ac_pq_regiment_kind)
    if (ac_pq_can_replace (view->world, regiment) > 0)
      ac_offer_add (offer, ac_id_to_text (regiment->entity.id), regiment->name,
                    g_strdup_printf (_ ("%d of %d stands"), regiment->stands, regiment->establishment));
}
