#include "rules/upfront/upfront.h"

#include "rules/asl/units/units.h"
#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "rules/upfront/cards/cards.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/ground/ground.h"
#include "rules/upfront/ground/orbat.h"

/* 06:00 on 17 October 1942, until the referee sets a date. */
#define FIRST_MORNING (-9938 * AC_DAY + 6 * AC_HOUR)

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ((AcCampaign *) ac_world_edit (umpire->world, created))->time = FIRST_MORNING;
  ac_uf_ground_adopt (umpire, created);
  ac_uf_cards_adopt (umpire, created);
}

static void
presume (const AcCommand *command, JsonObject *given, void *args)
{
  if (command == &ac_unit_add && !json_object_has_member (given, "size")
      && !*(bool *) ac_field_value (ac_record_field (&command->args, "formation"), args))
    *(AcSize *) ac_field_value (ac_record_field (&command->args, "size"), args) = AC_UF_GROUP_SIZE;
}

static bool
settle (AcUmpire *umpire, GError **error)
{
  return ac_uf_piles_settle (umpire, error) && ac_uf_ground_settle (umpire, error);
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_uf_piles_check (world, error) && ac_uf_ground_check (world, error);
}

static void
choices (const AcView *view, const AcCommand *command, void *args, AcChoices *offered)
{
  ac_uf_cards_choices (view, command, args, offered);
  ac_uf_ground_choices (view, command, args, offered);
}

static void
describe (const AcView *view, JsonObject *json)
{
  ac_uf_cards_describe (view, json);
  ac_uf_ground_describe (view, json);
}

static char *
status (const AcView *view)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  g_autofree char *date = ac_date_text (campaign->time);

  return g_strdup_printf (_ ("Turn %d · %s · %s"), campaign->turn, date, ac_clock (campaign->time).text);
}

static const AcModule *const modules[] = {
  &ac_uf_ground_module, &ac_uf_forces_module, &ac_force_list_module, &ac_uf_cards_module,
  &ac_core_module,      &ac_post_module,      &ac_courier_module,    NULL,
};

const AcSystem ac_upfront_system = {
  .id = "upfront",
  .title = N_ ("Up Front card campaign"),
  .summary = N_ ("Hidden hands of Up Front cards order the attacks, reinforcements and works of an ASL campaign game."),
  .sample_title = N_ ("The Foundry District"),
  .sample_summary = N_ ("A city fight, hour by hour and card by card. For Advanced Squad Leader."),
  .modules = modules,
  .orbat = &ac_uf_orbat,
  .by_turn = true,
  .two_sided = true,
  .plan = ac_uf_cards_plan,
  .staff = ac_uf_cards_staff,
  .status = status,
  .adopt = adopt,
  .presume = presume,
  .settle = settle,
  .check = check,
  .decorate = ac_uf_ground_decorate,
  .unit_status = ac_uf_ground_unit_status,
  .whereabouts = ac_uf_ground_whereabouts,
  .brief = ac_uf_cards_brief,
  .choices = choices,
  .describe = describe,
};
