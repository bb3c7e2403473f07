#include "rules/syw/syw.h"

#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "rules/syw/choices.h"
#include "rules/syw/describe.h"
#include "rules/syw/plan.h"
#include "rules/syw/rulings/rulings.h"
#include "rules/syw/scene.h"
#include "rules/syw/setup/setup.h"
#include "rules/syw/sheets/paper.h"
#include "rules/syw/staff/staff.h"
#include "rules/syw/status.h"
#include "rules/syw/upkeep.h"

static const AcKind *const kinds[] = {
  &ac_syw_war_kind,
  &ac_syw_power_kind,
  &ac_syw_objective_kind,
  &ac_syw_secret_objective_kind,
  &ac_syw_flips_kind,
  &ac_syw_brigade_kind,
  &ac_syw_chief_kind,
  &ac_syw_army_kind,
  &ac_syw_sighting_kind,
  &ac_syw_foe_kind,
  &ac_syw_battle_kind,
  &ac_syw_array_kind,
  NULL,
};

static const AcKind *const tables[] = { &ac_syw_grid_table,     &ac_syw_troop_table,  &ac_syw_posture_table,
                                        &ac_syw_roll_off_table, &ac_syw_sample_table, NULL };

static const AcRulingType *const rulings[] = {
  &ac_syw_orders_ruling,  &ac_syw_efforts_ruling,  &ac_syw_scouting_ruling,   &ac_syw_crossing_ruling,
  &ac_syw_contact_ruling, &ac_syw_support_ruling,  &ac_syw_casualties_ruling, &ac_syw_objective_ruling,
  &ac_syw_worth_ruling,   &ac_syw_roll_off_ruling, &ac_syw_toll_ruling,       NULL,
};

static const AcCommand *const commands[] = {
  &ac_syw_settings,       &ac_syw_edit_roll_off,
  &ac_syw_edit_grid,      &ac_syw_name_sides,
  &ac_syw_edit_power,     &ac_syw_sample_force,
  &ac_syw_add_brigade,    &ac_syw_edit_brigade,
  &ac_syw_remove_brigade, &ac_syw_appoint_chief,
  &ac_syw_organise,       &ac_syw_place_objectives,
  &ac_syw_begin_war,      &ac_syw_set_sighting,
  &ac_syw_order,          &ac_syw_test_efforts,
  &ac_syw_send_scouts,    &ac_syw_march,
  &ac_syw_choose_works,   &ac_syw_do_works,
  &ac_syw_reorganise,     &ac_syw_end_regrouping,
  &ac_syw_meet,           &ac_syw_roll_contacts,
  &ac_syw_take_role,      &ac_syw_draw_up,
  &ac_syw_call_support,   &ac_syw_enter_result,
  &ac_syw_roll_off,       &ac_syw_end_turn,
  &ac_syw_resolve,        &ac_syw_correct_square,
  &ac_syw_make_peace,     NULL,
};

static const AcModule module = { N_ ("Seven Years War grid campaign"), kinds, tables, rulings, commands };
static const AcModule *const modules[] = { &module,         &ac_syw_paper_module, &ac_core_module,
                                           &ac_post_module, &ac_courier_module,   NULL };

static char *
whereabouts (const AcWorld *world, AcPoint at)
{
  return ac_syw_square_message (ac_syw_grid (world), ac_syw_square_at (world, ac_vec (at)));
}

static int
squares_between (const AcWorld *world, AcPoint from, AcPoint to)
{
  return ac_syw_distance (ac_syw_grid (world), ac_syw_square_at (world, ac_vec (from)),
                          ac_syw_square_at (world, ac_vec (to)));
}

const AcSystem ac_syw_system = {
  .id = "syw",
  .title = N_ ("Seven Years War grid campaign"),
  .summary =
      N_ ("Two players’ armies march, scout and fight over 35 squares, until one side’s National Will is spent."),
  .sample_title = N_ ("The War of the Elbrück Marches"),
  .sample_summary =
      N_ ("Prussia against Austria and Russia, with armies of our own invention. The staff can play either side."),
  .modules = modules,
  .by_turn = true,
  .timeless = true,
  .sets_itself_up = true,
  .plan = ac_syw_plan,
  .staff = ac_syw_staff,
  .status = ac_syw_status,
  .adopt = ac_syw_adopt,
  .settle = ac_syw_settle,
  .check = ac_syw_check,
  .decorate = ac_syw_decorate,
  .unit_status = ac_syw_unit_status,
  .whereabouts = whereabouts,
  .squares_between = squares_between,
  .brief = ac_syw_brief,
  .choices = ac_syw_choices,
  .regions = ac_syw_regions,
  .file_report = ac_syw_file_report,
  .report_line = ac_syw_report_line,
  .orbat = &ac_syw_orbat,
  .describe = ac_syw_describe,
};
