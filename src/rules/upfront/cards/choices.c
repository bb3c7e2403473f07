/* What the form for a play may offer, on the web page and in the window alike. */
#include "rules/upfront/cards/cards.h"
#include "rules/upfront/cards/chart.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"
#include "rules/upfront/ground/moves.h"
#include "rules/upfront/ground/purchases.h"

/* A letter may hasten or bring on what one of its own Fire cards begins, though nothing is under way yet. */
static bool
follows_fire (const AcWorld *world, AcId side, AcUfUse use)
{
  return (use == AC_UF_USE_HASTEN || use == AC_UF_USE_BRING) && ac_uf_side_to_play (world) == side
         && ac_uf_card_for (world, side, AC_UF_USE_BUY) && !ac_uf_first_target (world, side, use);
}

static guint
offer_cards (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  offer->shared = true;
  AC_EACH (int, card, ac_uf_hand (world, play->side)->cards)
    if (follows_fire (world, play->side, use) ? ac_uf_has_use (ac_uf_face (world, play->side, *card).type, use)
                                              : ac_uf_may_use (world, play->side, *card, use, NULL))
      {
        g_autofree char *name = ac_message_render_take (ac_uf_face_message (ac_uf_face (world, play->side, *card)));

        ac_offer_add (offer, g_strdup_printf ("%d", *card), name, NULL);
      }
  return offer->options->len;
}

static void
offer_groups (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  g_autoptr (GArray) groups = ac_uf_targets (world, play->side, use);

  AC_EACH (AcId, id, groups)
    {
      const AcUnit *unit = ac_unit (world, *id);

      ac_offer_add (offer, ac_id_to_text (*id), unit->name,
                    ac_point_is_set (unit->at) ? ac_message_render_take (ac_uf_ground_whereabouts (world, unit->at))
                    : ac_uf_group (world, *id)->stage == AC_UF_ON_ORDER ? g_strdup (_ ("On order"))
                                                                        : g_strdup (_ ("Waiting to enter")));
    }
}

static void
offer_activities (const AcWorld *world, const AcUfPlay *play, AcUfUse use, AcOffer *offer)
{
  g_autoptr (GArray) activities = ac_uf_targets (world, play->side, use);

  AC_EACH (AcId, id, activities)
    {
      const AcUfActivity *activity = ac_uf_activity (world, *id);
      bool own = activity->entity.side == play->side;
      g_autofree char *label = own ? ac_message_render_take (ac_uf_activity_message (world, activity))
                                   : g_strdup_printf (_ ("Activity %s"), activity->name);

      ac_offer_add (offer, ac_id_to_text (*id), label, own ? ac_uf_due_text (world, activity) : NULL);
    }
}

static void
offer_purchases (const AcWorld *world, AcId side, AcOffer *offer)
{
  g_autoptr (GPtrArray) rows = ac_uf_purchases_open_to (world, side);

  for (guint i = 0; i < rows->len; i++)
    {
      const AcUfPurchaseRow *row = rows->pdata[i];

      ac_offer_add (offer, g_strdup (row->name), row->name, g_strdup_printf (_ ("%d CPP"), row->cpp));
    }
}

static void
offer_drops (const AcWorld *world, const AcUfPlay *play, AcChoices *choices)
{
  const AcUfActivity *activity = ac_uf_activity (world, play->activity);
  const AcUfGroup *group = activity ? ac_uf_group (world, ac_uf_activity_group (activity)) : NULL;
  g_autoptr (GHashTable) offered = g_hash_table_new (g_str_hash, g_str_equal);

  ac_choices_add (choices, "activity")->hidden = true;

  AcOffer *offer = ac_choices_add_options (choices, "purchases");
  AC_EACH (char *, purchase, group ? group->purchases : NULL)
    if (g_hash_table_add (offered, *purchase))
      ac_offer_add (offer, g_strdup (*purchase), *purchase, NULL);
}

static guint
offer_planning_cards (const AcWorld *world, AcId side, AcOffer *offer)
{
  AC_EACH (AcUfPlanningRow, row, ac_table_rows (world, &ac_uf_planning_table))
    if (row->price <= ac_uf_hand (world, side)->points && !ac_uf_battle_is_on (world))
      ac_offer_add (offer, g_strdup (row->name), row->name,
                    g_strdup_printf (ngettext ("%d point", "%d points", row->price), row->price));
  return offer->options->len;
}

static void
offer_play (const AcWorld *world, const AcCommand *command, AcUfPlay *play, AcChoices *choices)
{
  AcUfUse use = ac_uf_command_use (command);

  if (use == AC_UF_USE_BREEZE)
    {
      ac_choices_add (choices, "breeze")->hidden = !ac_uf_card_for (world, play->side, use);
      return;
    }
  choices->out_of_play = offer_cards (world, play, use, ac_choices_add_options (choices, "card")) == 0;
  if (use == AC_UF_USE_ATTACK || use == AC_UF_USE_MOVE)
    offer_groups (world, play, use, ac_choices_add_options (choices, use == AC_UF_USE_MOVE ? "unit" : "groups"));
  if (follows_fire (world, play->side, use))
    ac_choices_add (choices, "activity")->hidden = true;
  else if (ac_record_field (&command->args, "activity"))
    offer_activities (world, play, use, ac_choices_add_options (choices, "activity"));
  if (use == AC_UF_USE_CALL)
    ac_choices_add (choices, "hex")->hidden = true; /* A form has the map. */
  if (use == AC_UF_USE_BUY)
    {
      offer_cards (world, play, use, ac_choices_add_options (choices, "with"));
      offer_purchases (world, play->side, ac_choices_add_options (choices, "purchases"));
      ac_choices_add (choices, "ford")->hidden = !ac_uf_card_for (world, play->side, AC_UF_USE_RUSH);
    }
}

void
ac_uf_cards_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
  AcUfPlay *play = args;

  /* The agenda offers the moves that a side has. This one is for a Movement card in the same letter. */
  if (command == &ac_uf_move && view->audience)
    choices->out_of_play = ac_uf_side_to_play (view->world) != view->audience
                           || !ac_uf_card_for (view->world, view->audience, AC_UF_USE_MOVE);
  if (command != &ac_uf_reserve && command != &ac_uf_give_up && ac_uf_command_use (command) == AC_UF_N_USES)
    return;
  if (!play->side && view->audience)
    {
      play->side = view->audience;
      if (command->suggest)
        command->suggest (view->world, play);
    }
  if (!play->side)
    return;
  ac_choices_add (choices, "side")->hidden = true;
  if (command == &ac_uf_reserve)
    choices->out_of_play =
        offer_planning_cards (view->world, play->side, ac_choices_add_options (choices, "name")) == 0;
  else if (command == &ac_uf_give_up)
    {
      offer_drops (view->world, play, choices);
      choices->out_of_play = true; /* The agenda offers it. */
    }
  else
    offer_play (view->world, command, play, choices);
}
