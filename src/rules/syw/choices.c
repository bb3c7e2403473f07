#include "rules/syw/choices.h"

#include "rules/syw/battlefield/table-map.h"
#include "rules/syw/setup/setup.h"
#include "rules/syw/turn/turn.h"

static void
offer_square (AcOffer *offer, int square)
{
  g_autofree char *number = g_strdup_printf ("%d", square);

  ac_offer_add (offer, g_strdup (number), number, NULL)->region = square;
}

static void
offer_brigade (AcOffer *offer, const AcSywBrigade *brigade)
{
  ac_offer_add (offer, ac_id_to_text (brigade->entity.id), brigade->name,
                ac_message_render_take (ac_syw_nature_message (brigade->regiments)));
}

static void
offer_intent (AcOffer *offer, AcSywIntent intent)
{
  ac_offer_add (offer, g_strdup (ac_syw_intent_choices[intent].name), _ (ac_syw_intent_choices[intent].label), NULL);
}

static void
offer_orders (const AcWorld *world, AcSywOrderArgs *args, AcChoices *choices)
{
  const AcSywArmy *army = ac_syw_army (world, args->unit);

  if (ac_syw_has_orders (world, army))
    ac_record_copy_matching (&ac_syw_order.args, args, &ac_syw_orders_record, &army->orders);
  ac_syw_tabulate_efforts (world, args->unit, &choices->sequence);
}

static void
offer_meeting (const AcWorld *world, const AcSywArmy *army, AcChoices *choices)
{
  g_autoptr (GArray) ways = ac_syw_ways_back (world, army);
  AcOffer *offer = ac_choices_add_options (choices, "intent");

  offer_intent (offer, AC_SYW_STAND);
  offer_intent (offer, AC_SYW_ATTACK);
  if (ways->len > 0)
    offer_intent (offer, AC_SYW_WITHDRAW);

  offer = ac_choices_add_options (choices, "target");
  offer->only_if = "intent=attack";
  AC_EACH_ENTITY (AcSywFoe, foe, world, &ac_syw_foe_kind)
    if (foe->square == army->square)
      ac_offer_add (offer, ac_id_to_text (foe->entity.id), foe->name,
                    foe->brigades
                        ? g_strdup_printf (ngettext ("%d brigade", "%d brigades", foe->brigades), foe->brigades)
                        : g_strdup (_ ("strength unknown")));

  offer = ac_choices_add_options (choices, "withdraw_to");
  offer->only_if = "intent=withdraw";
  ac_offer_add (offer, g_strdup ("0"), _ ("Any"), NULL);
  AC_EACH (int, way, ways)
    offer_square (offer, *way);
}

static void
offer_works (const AcWorld *world, const AcSywArmy *army, AcChoices *choices)
{
  AcSywMuster muster = ac_syw_muster (world, army->unit);

  ac_choices_add (choices, "flip")->hidden = !ac_syw_has_achieved (army, AC_SYW_MANOEUVRE);
  ac_choices_add (choices, "resupply")->hidden = !ac_syw_has_achieved (army, AC_SYW_RESUPPLY);
  ac_choices_add (choices, "recruits")->hidden =
      !ac_syw_has_achieved (army, AC_SYW_REINFORCE) || muster.reinforce_cost == 0;
  ac_choices_add (choices, "last_point")->hidden =
      muster.resupply_cost + muster.reinforce_cost < ac_syw_will_to_spend (world, army);

  AcOffer *offer = ac_choices_add_options (choices, "recruits.brigade");
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
    if (brigade->casualties > 0)
      ac_offer_add (offer, ac_id_to_text (brigade->entity.id), brigade->name,
                    g_strdup_printf (_ ("has lost %d"), brigade->casualties));
}

static void
offer_role (const AcWorld *world, const AcSywArmy *army, AcChoices *choices)
{
  AcOffer *offer = ac_choices_add_options (choices, "lends");

  offer->most = AC_SYW_MAX_LENT;
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, army->unit))
    offer_brigade (offer, brigade);
}

static void
offer_armies (const AcWorld *world, const AcSywOrganiseArgs *args, AcChoices *choices)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcOffer *offer = ac_choices_add_options (choices, "armies.brigades");

  offer->shared = true;
  offer->most = AC_SYW_MAX_BRIGADES;
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, args->side))
    {
      const AcSywArmy *army = ac_syw_army (world, brigade->army);

      if (!args->square || (army && army->square == args->square && army->progress.regroup_question))
        offer_brigade (offer, brigade);
    }

  offer = ac_choices_add_options (choices, "armies.square");
  offer->hidden = args->square;
  AC_SYW_EACH_SQUARE (square, grid)
    if (ac_syw_depth (grid, ac_syw_power (world, args->side)->end, square) == 0)
      offer_square (offer, square);
  ac_choices_add (choices, "armies.unit")->hidden = true;
  ac_choices_add (choices, "armies.chief")->shared = true;
}

static void
offer_objectives (const AcWorld *world, AcId side, AcChoices *choices)
{
  AcOffer *offer = ac_choices_add_options (choices, "squares");
  g_autoptr (GArray) alone = g_array_set_size (ac_array_new (sizeof (int), NULL), 1);

  offer->fewest = offer->most = AC_SYW_SECRET_OBJECTIVES;
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    {
      g_array_index (alone, int, 0) = square;
      if (ac_syw_check_objectives (world, side, alone, NULL))
        offer_square (offer, square);
    }
}

void
ac_syw_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
  const AcWorld *world = view->world;

  if (command == &ac_syw_order)
    offer_orders (world, args, choices);
  else if (command == &ac_syw_meet)
    offer_meeting (world, ac_syw_army (world, ((const AcSywMeetArgs *) args)->unit), choices);
  else if (command == &ac_syw_choose_works)
    offer_works (world, ac_syw_army (world, ((const AcSywWorksArgs *) args)->unit), choices);
  else if (command == &ac_syw_take_role)
    offer_role (world, ac_syw_army (world, ((const AcSywRoleArgs *) args)->unit), choices);
  else if (command == &ac_syw_organise || command == &ac_syw_reorganise)
    offer_armies (world, args, choices);
  else if (command == &ac_syw_place_objectives)
    offer_objectives (world, ((const AcSywObjectivesArgs *) args)->side, choices);
}

void
ac_syw_regions (const AcView *view, GArray *regions)
{
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (view->world))
    {
      AcSywTableMap map = ac_syw_table_map (view, square);
      g_autofree char *arrow = ac_syw_table_map_caption (&map);

      map.small = true;
      *(AcRegion *) ac_array_grow (regions) =
          (AcRegion){ square, ac_syw_square_area (view->world, square), ac_syw_table_map_title (&map),
                      g_strdup_printf ("%s · %s", ac_syw_table_map_country (&map), arrow),
                      ac_syw_table_map_draw (&map, NULL) };
    }
}
