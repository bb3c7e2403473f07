#include "engine/run.h"

#include "engine/tables.h"

static void
adopt_new_entities (AcUmpire *umpire, const AcSystem *system)
{
  g_autoptr (GArray) changes = ac_world_changes (umpire->world);

  AC_EACH (AcChange, change, changes)
    if (system->adopt && !change->before)
      system->adopt (umpire, change->after);
}

static bool
settle (AcUmpire *umpire, const AcSystem *system, GError **error)
{
  if (system->settle && !system->settle (umpire, error))
    return false;
  AC_EACH_LISTED (AcModule, module, system->modules)
    if (module->keep_up)
      module->keep_up (umpire);
  return true;
}

static bool
check_changes (const AcWorld *fork, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  AC_EACH (AcChange, change, changes)
    if (change->after && !ac_world_check_entity (fork, change->after, error))
      return false;
  return true;
}

static bool
run (AcUmpire *umpire, const AcRequest *request, const AcSystem *system, GError **error)
{
  const AcCommand *command = ac_system_command (system, request->command);
  const AcDesk *desk = ac_desk (umpire->world);
  AcId actor = desk ? desk->player : AC_REFEREE;

  if (!ac_record_check (&ac_request_record, request, error))
    return false;
  if (!command)
    return ac_refuse (error, _ ("This campaign has no command called “%s”."), request->command);
  if (!desk && ac_has_text (request->actor) && !ac_resolve_audience (umpire->world, request->actor, &actor, error))
    return false;
  if (desk && !command->by_post && !command->sketches)
    return ac_refuse (error, _ ("This is a player’s file, which takes only orders and sketches."));
  ac_umpire_act_as (umpire, actor);

  ac_autoboxed void *args = ac_umpire_read_args (umpire, command, request->args, error);
  if (!args)
    return false;

  ac_umpire_take_log (umpire, g_strdup (ac_term (command->title)));
  bool done = command->run (umpire, args, error);
  if (umpire->error)
    {
      g_clear_error (error);
      g_propagate_error (error, g_steal_pointer (&umpire->error));
      return false;
    }
  if (done && !command->adopts)
    adopt_new_entities (umpire, system);
  return done && (desk || settle (umpire, system, error)) && check_changes (umpire->world, error);
}

GArray *
ac_request_run (const AcRequest *request, const AcSystem *system, AcWorld *fork, AcDiceSupply supply, GError **error)
{
  g_autoptr (GArray) entries = ac_entries_new ();
  AcUmpire umpire = { fork, system, .supply = supply, .entries = entries };

  umpire.supply.overrules = request->overrules;
  umpire.supply.given = request->dice;
  ac_records_add (&umpire.entries, &ac_entry_record);
  return run (&umpire, request, system, error) ? g_steal_pointer (&entries) : NULL;
}

static GArray *
run_on_stand_ins (const AcRequest *request, const AcSystem *system, const AcWorld *world, AcDiceSupply supply,
                  GError **error)
{
  g_autoptr (AcWorld) fork = ac_world_fork (world);

  return ac_request_run (request, system, fork, supply, error);
}

static bool
has_same_card (const GArray *entries, const AcCard *card)
{
  AC_EACH (AcCard, other, entries ? g_array_index (entries, AcEntry, 0).cards : NULL)
    if (g_str_equal (other->overrule.key, card->overrule.key) && g_str_equal (other->facts, card->facts))
      return true;
  return false;
}

GArray *
ac_request_rehearse (const AcRequest *request, const AcSystem *system, const AcWorld *world, GError **error)
{
  /* A contest comes out the same whether all the dice are low or all are high, so each side must get to win it. */
  static const AcDiceSupply extremes[] = {
    { .stand_in_percent = 0 },
    { .stand_in_percent = 100 },
    { .stand_in_percent = 0, .see_saw = true },
    { .stand_in_percent = 100, .see_saw = true },
  };
  g_autoptr (GArray) middling =
      run_on_stand_ins (request, system, world, (AcDiceSupply){ .stand_in_percent = 50 }, error);
  if (!middling)
    return NULL;

  GArray *found = g_array_index (middling, AcEntry, 0).cards;
  for (gsize i = 0; i < G_N_ELEMENTS (extremes) && found->len > 0; i++)
    {
      g_autoptr (GArray) extreme = run_on_stand_ins (request, system, world, extremes[i], NULL);

      for (guint n = found->len; n > 0; n--)
        if (!has_same_card (extreme, &g_array_index (found, AcCard, n - 1)))
          ac_records_remove (found, &ac_card_record, n - 1);
    }

  GArray *cards = ac_cards_new ();
  AC_EACH (AcCard, card, found)
    {
      AcCard *kept = ac_records_add (&cards, &ac_card_record);
      ac_record_copy (&ac_card_record, kept, card);
      ac_card_blank_dice (kept);
    }
  return cards;
}

void
ac_world_found (AcWorld *fork, const AcSystem *system, const char *name)
{
  AcCampaign *campaign = ac_world_create (fork, &ac_campaign_kind, AC_NO_ID);

  ac_set_text (&campaign->name, name);
  ac_set_text (&campaign->system, system->id);
  campaign->entity.map = ((AcEntity *) ac_world_create (fork, &ac_map_kind, AC_NO_ID))->id;
  ac_tables_complete (fork, system);
  adopt_new_entities (&(AcUmpire){ fork, system }, system);
}
