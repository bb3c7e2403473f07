#include "rules/asl/asl.h"

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/aftermath/aftermath.h"
#include "rules/asl/aftermath/ground.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/careers/careers.h"
#include "rules/asl/characters/portrait.h"
#include "rules/asl/day.h"
#include "rules/asl/field/doctoring.h"
#include "rules/asl/field/field.h"
#include "rules/asl/field/shown.h"
#include "rules/asl/lookout.h"
#include "rules/asl/operation.h"
#include "rules/asl/orders.h"
#include "rules/asl/preparation.h"
#include "rules/asl/purchases/steps.h"
#include "rules/asl/rulings/length.h"
#include "rules/asl/rulings/roll-off.h"
#include "rules/asl/table/game.h"
#include "rules/asl/units/editing.h"
#include "rules/asl/units/orbat.h"
#include "rules/asl/units/units.h"
#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "rules/core/reports.h"
#include "rules/gurps/costs.h"
#include "rules/gurps/gurps.h"
#include "rules/gurps/recovery.h"
#include "umpire/choices.h"

/* 06:00 on 1 July 1944, until the referee sets a date. */
#define FIRST_MORNING (-9315 * AC_DAY + 6 * AC_HOUR)

static const AcKind *const kinds[] = {
  &ac_operation_kind, &ac_order_kind, &ac_battle_kind, &ac_part_kind, NULL,
};

static const AcKind *const tables[] = {
  &ac_weather_table,
  &ac_accuracy_table,
  &ac_posture_table,
  &ac_posture_roll_table,
  &ac_surprise_table,
  &ac_objective_table,
  NULL,
};

static const AcRulingType *const rulings[] = {
  &ac_weather_ruling,      &ac_recon_ruling,
  &ac_intelligence_ruling, &ac_estimate_ruling,
  &ac_posture_ruling,      &ac_tactics_ruling,
  &ac_surprise_ruling,     &ac_deployment_ruling,
  &ac_attachment_ruling,   &ac_works_ruling,
  &ac_sniper_ruling,       &ac_length_ruling,
  &ac_roll_off_ruling,     NULL,
};

static const AcCommand *const commands[] = {
  &ac_asl_settings,
  &ac_asl_army,
  &ac_asl_begin_day,
  &ac_asl_roll_weather,
  &ac_asl_gather_intelligence,
  &ac_asl_update_intelligence,
  &ac_asl_order,
  &ac_asl_issue_orders,
  &ac_asl_march,
  &ac_asl_stand_off,
  &ac_asl_call_off,
  &ac_asl_prepare,
  &ac_asl_patrol,
  &ac_asl_contest,
  &ac_asl_support,
  &ac_asl_set_scenario,
  &ac_asl_hand_out,
  &ac_asl_roll_off,
  NULL,
};

static const AcSheetType *const sheets[] = { &ac_scenario_sheet, NULL };

static const AcModule module = { N_ ("ASL campaign"), kinds, tables, rulings, commands, sheets };
/* clang-format off */
static const AcModule *const modules[] = {
  &module,
  &ac_character_module,
  &ac_force_list_module,
  &ac_units_module,
  &ac_field_module,
  &ac_aftermath_module,
  &ac_purchase_module,
  &ac_career_module,
  &ac_game_module,
  &ac_gurps_module,
  &ac_gurps_costs_module,
  &ac_injury_module,
  &ac_core_module,
  &ac_post_module,
  &ac_courier_module,
  &ac_sighting_module,
  &ac_character_sheet_module,
  NULL,
};
/* clang-format on */

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    {
      ((AcCampaign *) ac_world_edit (umpire->world, created))->time = FIRST_MORNING;
      ac_world_create (umpire->world, &ac_operation_kind, AC_NO_ID);
    }
  else if (created->kind == &ac_side_kind)
    ac_army_create (umpire->world, created->id);
  else if (created->kind == &ac_unit_kind && !((const AcUnit *) created)->formation)
    ac_element_create (umpire->world, created->id);
}

/* A side's view must hold a unit and all that hangs on it, or none of them. */
static bool
check_owner (const AcWorld *world, const AcEntity *entity, AcId unit, GError **error)
{
  return (ac_army (world, entity->side)
          && (!unit || (ac_element (world, unit) && ac_unit (world, unit)->entity.side == entity->side)))
         || ac_fail_file (error, _ ("A %s does not belong with its unit."), entity->kind->name);
}

static bool
check (const AcWorld *world, GError **error)
{
  if (!ac_operation (world))
    return ac_fail_file (error, _ ("It has no operation."));
  if (!ac_nations_check (world, error))
    return false;
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (!ac_army (world, side->entity.id) && (!ac_desk (world) || ac_desk (world)->entity.side == side->entity.id))
      return ac_fail_file (error, _ ("The side %s has no brigade."), side->name);
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if ((!unit->formation || ac_point_is_set (unit->at)) && !ac_element (world, unit->entity.id))
      return ac_fail_file (error, _ ("%s has no force list."), unit->name);
  AC_EACH_ENTITY (AcPart, part, world, &ac_part_kind)
    if (!check_owner (world, &part->entity, part->unit, error))
      return false;
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (!check_owner (world, &element->entity, element->unit, error) || !ac_accounts_balance (world, element, error))
      return false;
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    if (!check_owner (world, &character->entity, character->unit, error))
      return false;
  AC_EACH_ENTITY (AcOrder, order, world, &ac_order_kind)
    if (!check_owner (world, &order->entity, order->unit, error))
      return false;
  return true;
}

/* Books that did not balance would make the file unopenable, so a command that upsets them is refused. */
static bool
settle (AcUmpire *umpire, GError **error)
{
  g_autoptr (GArray) changes = ac_world_changes (umpire->world);

  AC_EACH (AcChange, change, changes)
    if (change->after && change->kind == &ac_element_kind
        && !ac_accounts_balance (umpire->world, (const AcElement *) change->after, error))
      return false;
  return true;
}

/* Only the referee may roll for a posture. */
static void
offer_postures (const AcWorld *world, const AcOrderArgs *args, AcChoices *offered)
{
  ac_choices_add (offered, "roll")->hidden = true;
  if (!ac_is_locked_in_contact (world, args->unit))
    return;

  AcOffer *offer = ac_choices_add_options (offered, "posture");
  for (AcPosture posture = 0; posture < AC_NO_POSTURE; posture++)
    if (ac_posture_open_to (world, args->unit, posture) == posture)
      ac_offer_add (offer, g_strdup (ac_posture_choices[posture].name), _ (ac_posture_label (posture)), NULL);
}

static void
choices (const AcView *view, const AcCommand *command, void *args, AcChoices *offered)
{
  if (command == &ac_asl_order)
    offer_postures (view->world, args, offered);
  if (command == &ac_asl_purchase)
    ac_purchases_offer (view, args, offered);
}

static void
brief (const AcView *view, GPtrArray *blocks)
{
  ac_field_brief (view, blocks);
  ac_purchases_brief (view, blocks);
}

const AcSystem ac_asl_system = {
  .id = "asl",
  .title = N_ ("ASL operational campaign"),
  .summary =
      N_ ("Battalions march on a Second World War map, and each contact becomes an Advanced Squad Leader scenario."),
  .sample_title = N_ ("The Varenne Crossing"),
  .sample_summary =
      N_ ("Normandy, July 1944: an American regiment feels for the bridges of the Aune. For Advanced Squad Leader."),
  .modules = modules,
  .plan = ac_asl_plan,
  .staff = ac_asl_staff,
  .status = ac_asl_status,
  .adopt = adopt,
  .settle = settle,
  .check = check,
  .decorate = ac_asl_decorate,
  .unit_status = ac_asl_unit_status,
  .choices = choices,
  .file_report = ac_asl_file_report,
  .brief = brief,
  .usual_sight = ac_asl_usual_sight,
  .orbat = &ac_asl_orbat,
  .describe = ac_asl_describe,
};
