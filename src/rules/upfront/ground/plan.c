/* What the ground is waiting for, and what its forms may offer. */
#include "rules/core/core.h"
#include "rules/core/marks.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/reach.h"
#include "rules/upfront/ground/works.h"

static bool
may_move (const AcWorld *world, const AcUfGroup *group)
{
  return ac_uf_group_moves_now (world, group) > 0;
}

/* The first side that owes a move or has works to place, as far as the view shows. */
static AcId
side_awaited (const AcWorld *world)
{
  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    if (may_move (world, group))
      return group->entity.side;
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    if (ac_uf_has_works_to_place (world, side->id))
      return side->id;
  return AC_NO_ID;
}

static void
ask_for_moves (const AcWorld *world, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    if (may_move (world, group))
      ac_json_set_id (ac_agenda_ask (agenda, group->entity.side, &ac_uf_move,
                                     ac_uf_group_is_on_map (world, group) ? _ ("Move %s") : _ ("Bring on %s"),
                                     ac_unit (world, group->unit)->name)
                          ->args,
                      "unit", group->unit);
}

static void
ask_for_works (const AcView *view, AcAgenda *agenda)
{
  if (view->player && !ac_player (view->world, view->player)->whole_side)
    return;
  AC_EACH_ENTITY (AcUfSector, sector, view->world, &ac_uf_sector_kind)
    {
      AcId side = sector->entity.side;
      g_autofree char *points = ac_uf_fpp_text (sector);

      if (!ac_uf_has_works_to_place (view->world, side))
        continue;
      ac_json_set_id (ac_agenda_ask (agenda, side, &ac_uf_fortify, _ ("Place works: %s"), points)->args, "side", side);

      AcDecision *finish = ac_agenda_ask (agenda, side, &ac_uf_finish_works, "%s", _ ("Unspent points are lost."));
      ac_json_set_id (finish->args, "side", side);
      finish->label = g_strdup (_ (ac_uf_finish_works.title));
      finish->optional = true;
    }
}

static void
plan_battle (const AcView *view, const AcUfBattle *battle, AcAgenda *agenda)
{
  g_autofree char *title = ac_message_render (battle->title);
  bool setting_up = battle->stage == AC_UF_SETTING_UP;

  agenda->heading = _ ("Battle");
  ac_agenda_stage (agenda, !setting_up, "%s", _ ("Free move and setup sheets"));
  ac_agenda_stage (agenda, false, "%s", _ ("Result"));
  ask_for_moves (view->world, agenda);
  if (view->audience != AC_REFEREE)
    return;
  if (setting_up)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_hand_out, "%s",
                   _ ("An attack has come due. Each attacking group may move once; then print the sheets."))
        ->sheet = ac_uf_battle_sheet_name (battle);
  else
    ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_result, _ ("Play “%s” at the table, then enter its result."), title);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_uf_roll_off, "%s", _ ("Settle it with dice instead, by a house rule."));
}

bool
ac_uf_ground_plan (const AcView *view, AcAgenda *agenda)
{
  const AcUfBattle *battle = ac_uf_open_battle (view->world);

  if (battle)
    {
      plan_battle (view, battle, agenda);
      return true;
    }

  AcId side = side_awaited (view->world);
  if (!side)
    return false;
  ac_agenda_stage (agenda, false, "%s", _ ("Moves and works"));
  ask_for_moves (view->world, agenda);
  ask_for_works (view, agenda);
  if (view->audience == AC_REFEREE)
    ac_json_set_id (ac_agenda_ask (agenda, AC_REFEREE, &ac_staff_orders,
                                   _ ("The cards wait for the moves and works of %s."),
                                   ac_side_name (view->world, side))
                        ->args,
                    "side", side);
  return true;
}

static void
offer_chore (AcAgenda *agenda, const AcCommand *command, const char *label)
{
  AcDecision *chore = ac_agenda_ask (agenda, AC_REFEREE, command, "%s", label);

  chore->label = g_strdup (label);
  chore->optional = true;
}

void
ac_uf_ground_plan_setup (const AcView *view, AcAgenda *agenda)
{
  if (view->audience == AC_REFEREE)
    {
      offer_chore (agenda, &ac_grid_set, _ ("Fit the Hexes to the Map…"));
      offer_chore (agenda, &ac_uf_mark, _ ("Mark the Terrain…"));
      offer_chore (agenda, &ac_uf_give_fpp, _ ("Give Fortification Points…"));
    }
  ask_for_works (view, agenda);
}

static void
offer_works (const AcWorld *world, const AcUfFortifyArgs *args, AcChoices *choices)
{
  const AcUfSector *sector = ac_uf_sector (world, args->side);
  AcOffer *offer = ac_choices_add_options (choices, "work");

  offer->times = "at";
  choices->bill = (AcBill){ _ ("{} of {} FPP spent"), sector ? sector->fpp : 0, .pooled = true };
  AC_EACH (AcUfWorkRow, row, ac_table_rows (world, &ac_uf_work_table))
    if (sector && ac_uf_works_affordable (sector, row) > 0)
      {
        AcOption *option =
            ac_offer_add (offer, g_strdup (row->name), row->name, g_strdup_printf (_ ("%d FPP each"), row->fpp));

        option->price = row->fpp;
        option->funds = ac_uf_works_funds (sector, row) - choices->bill.funds;
      }
  ac_choices_add (choices, "hexes")->hidden = true; /* A form has the map, and the bill counts only its points. */
}

void
ac_uf_ground_choices (const AcView *view, const AcCommand *command, void *args, AcChoices *choices)
{
  if (command == &ac_uf_fortify)
    {
      offer_works (view->world, args, choices);
      choices->out_of_play = true; /* The agenda offers it to a side that has points. */
    }
  else if (command == &ac_uf_move)
    {
      AcId unit = ((const AcUfMoveArgs *) args)->unit;
      const AcUfGroup *group = ac_uf_group (view->world, unit);

      ac_choices_add (choices, "keep")->hidden = true;
      ac_choices_add (choices, "esb")->hidden = group && !ac_uf_allowance (view->world, group, false).vehicles;
      AC_EACH_ENTITY (AcUfGroup, each, view->world, &ac_uf_group_kind)
        if (each == group || (!unit && !choices->out_of_play))
          ac_uf_offer_reach (view->world, each, NULL, choices);
    }
}
