/* What is offered about honours. Nothing waits for any of it. */
#include "rules/piquet/battle/honours.h"
#include "umpire/choices.h"

/* A side is reminded for this many turns after a battle that it may nominate. */
#define REMINDER_TURNS 2

static void
offer_approval (const AcWorld *world, AcAgenda *agenda)
{
  const AcPqHonour *first = NULL;
  int count = 0;

  AC_EACH_ENTITY (AcPqHonour, honour, world, &ac_pq_honour_kind)
    if (honour->stage == AC_PQ_HONOUR_NOMINATED && count++ == 0)
      first = honour;
  if (!first)
    return;

  AcDecision *decision =
      ac_agenda_ask (agenda, AC_REFEREE, &ac_pq_approve_honour, _ ("%s is nominated for a battle honour."),
                     ac_pq_regiment (world, first->regiment)->name);
  ac_json_set_id (decision->args, "regiment", first->regiment);
  decision->label =
      g_strdup_printf (ngettext ("%d Honour to Approve…", "%d Honours to Approve…", (gulong) count), count);
  decision->optional = true;
}

static void
offer_choice (const AcWorld *world, const AcPqHonour *honour, AcAgenda *agenda)
{
  const char *name = ac_pq_regiment (world, honour->regiment)->name;
  AcDecision *decision = ac_agenda_ask (agenda, honour->entity.side, &ac_pq_choose_honour,
                                        _ ("Choose what the honour of %s raises"), name);

  ac_json_set_id (decision->args, "regiment", honour->regiment);
  decision->label = g_strdup_printf (_ ("Choose the Honour of %s…"), name);
  decision->optional = true;
}

static bool
has_lately_fought (const AcWorld *world)
{
  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (ac_pq_billing_was_fought (&part->billing) && ac_campaign (world)->turn - part->billing.turn <= REMINDER_TURNS)
      return true;
  return false;
}

void
ac_pq_plan_honours (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcPqHonour, honour, view->world, &ac_pq_honour_kind)
    if (honour->stage == AC_PQ_HONOUR_TO_CHOOSE)
      offer_choice (view->world, honour, agenda);
  if (view->audience == AC_REFEREE)
    offer_approval (view->world, agenda);
  else if (has_lately_fought (view->world))
    {
      AcDecision *decision =
          ac_agenda_ask (agenda, view->audience, &ac_pq_nominate, "%s", _ ("Nominate a unit for a battle honour"));

      decision->label = g_strdup (_ ("Nominate for an Honour…"));
      decision->optional = true;
    }
}

void
ac_pq_draft_honours (const AcView *view, GArray *drafts)
{
  bool referee = view->audience == AC_REFEREE;
  const AcCommand *command = referee ? &ac_pq_approve_honour : &ac_pq_choose_honour;

  AC_EACH_ENTITY (AcPqHonour, honour, view->world, &ac_pq_honour_kind)
    if (honour->stage == (referee ? AC_PQ_HONOUR_NOMINATED : AC_PQ_HONOUR_TO_CHOOSE))
      {
        AcPqHonourArgs *args = ac_drafts_add (drafts, command);

        args->regiment = honour->regiment;
        if (command->suggest)
          command->suggest (view->world, args);
      }
}

void
ac_pq_honour_choices (const AcView *view, const AcCommand *command, void *data, AcChoices *choices)
{
  if (command == &ac_pq_nominate)
    {
      AcOffer *offer = ac_choices_add_options (choices, "regiment");
      bool any = false;

      AC_EACH_ENTITY (AcPqRegiment, regiment, view->world, &ac_pq_regiment_kind)
        {
          const AcPqPart *part = ac_pq_may_nominate (view->world, regiment->entity.id, NULL);

          if (part)
            ac_offer_add (offer, ac_id_to_text (regiment->entity.id), regiment->name,
                          ac_message_render (part->billing.title));
          any |= part != NULL;
        }
      /* Just after a battle, the agenda offers it. */
      choices->out_of_play = !any || has_lately_fought (view->world);
    }
  else if (command == &ac_pq_choose_honour)
    {
      const AcPqHonour *honour =
          ac_pq_honour_at (view->world, ((AcPqHonourArgs *) data)->regiment, AC_PQ_HONOUR_TO_CHOOSE);

      ac_choices_add (choices, "second")->hidden = honour && honour->award == AC_PQ_AWARD_ANY_ONE;
    }
}
