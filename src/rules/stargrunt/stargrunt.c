#include "rules/stargrunt/stargrunt.h"

#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "rules/stargrunt/combat/combat.h"
#include "rules/stargrunt/sheets/sheets.h"
#include "rules/stargrunt/table/play.h"

/* 06:00 on 1 March 2183, until the referee sets a date. */
#define FIRST_MORNING (77856 * AC_DAY + 6 * AC_HOUR)

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind != &ac_campaign_kind)
    {
      ac_sg_adopt (umpire, created);
      return;
    }

  AcGround *ground = &((AcMap *) ac_world_edit (umpire->world, ac_current_map (umpire->world)))->ground;
  ground->width_px = AC_SG_USUAL_WIDTH * AC_SG_METRES_AN_INCH;
  ground->height_px = AC_SG_USUAL_DEPTH * AC_SG_METRES_AN_INCH;
  ground->metres_per_pixel = 1;
  ground->calibrated = true;
  ground->grid = false;
  ((AcCampaign *) ac_world_edit (umpire->world, created))->time = FIRST_MORNING;
  ac_world_create (umpire->world, &ac_sg_options_kind, AC_NO_ID);
  ac_world_create (umpire->world, &ac_sg_table_kind, AC_NO_ID);
}

static void
count_figures (AcWorld *fork, const AcSgTroops *troops)
{
  const AcUnit *unit = ac_unit (fork, troops->unit);
  int full = troops->figures + troops->wounded + troops->dead;

  if (unit->strength == troops->figures && unit->full_strength == full)
    return;

  AcUnit *counted = ac_world_edit (fork, unit);
  counted->strength = troops->figures;
  counted->full_strength = full;
}

static bool
settle (AcUmpire *umpire, GError **error)
{
  AcWorld *world = umpire->world;
  const AcSgDeclared *declared = ac_sg_declared (world);

  if (declared && !ac_unit_is_on_map (world, ac_unit (world, declared->unit)))
    ac_world_delete (world, declared->entity.id);
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      count_figures (world, troops);
      if (!ac_sg_options (world)->overwatch && ac_sg_piece_of (world, troops).watchers > 0)
        ac_sg_end_overwatch (world, troops->unit);
    }
  ac_sg_keep_dummies_up (world);
  ac_sg_lay_out_pieces (world);
  return true;
}

static bool
check (const AcWorld *world, GError **error)
{
  const AcSgDeclared *declared = ac_sg_declared (world);

  if (!ac_sg_options (world) || !ac_sg_table (world))
    return ac_fail_file (error, _ ("It has no table, or no house rules."));
  if (declared && (declared->resuming || !ac_sg_troops (world, declared->unit)))
    return ac_fail_file (error, _ ("It has an action that nobody can carry out."));
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->formation != !ac_sg_troops (world, unit->entity.id))
      return ac_fail_file (error, _ ("The record of %s does not agree with its counter."), unit->name);
  return true;
}

static char *
status (const AcView *view)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  const AcSgTable *table = ac_sg_table (view->world);

  if (campaign->finished)
    return g_strdup_printf (_ ("The battle ended in turn %d"), campaign->turn);
  if (!table->begun)
    return g_strdup (_ ("Setting up"));
  if (!table->side_up)
    return g_strdup_printf (_ ("Turn %d · every unit has acted"), campaign->turn);
  return g_strdup_printf (_ ("Turn %d · %s to act"), campaign->turn, ac_side_name (view->world, table->side_up));
}

static JsonArray *
describe_chances (const AcWorld *world, const AcSgDeclared *declared)
{
  g_autoptr (GArray) chances = declared ? ac_sg_chances (world, declared) : NULL;
  JsonArray *list = json_array_new ();

  AC_EACH (AcSgChance, chance, chances)
    {
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "type", ac_sg_chance_choices[chance->type].name);
      json_object_set_string_member (item, "unit", ac_sg_name (world, chance->unit));
      json_object_set_int_member (item, "element", chance->element);
      json_object_set_int_member (item, "range_m", chance->range_m);
      json_array_add_object_element (list, item);
    }
  return list;
}

static void
describe (const AcView *view, JsonObject *json)
{
  const AcWorld *world = view->world;

  json_object_set_object_member (json, "options", ac_world_describe (world, &ac_sg_options (world)->entity));
  json_object_set_object_member (json, "table", ac_world_describe (world, &ac_sg_table (world)->entity));
  json_object_set_array_member (json, "troops", ac_world_describe_all (world, &ac_sg_troops_kind));
  json_object_set_array_member (json, "interrupts", describe_chances (world, ac_sg_declared (world)));
}

static const AcKind *const kinds[] = { &ac_sg_options_kind, &ac_sg_table_kind, &ac_sg_troops_kind, &ac_sg_declared_kind,
                                       NULL };
static const AcRulingType *const rulings[] = { &ac_sg_dummies_ruling, NULL };
static const AcCommand *const commands[] = {
  &ac_sg_set_options,
  &ac_sg_table_size,
  &ac_sg_add,
  &ac_sg_edit,
  &ac_sg_weapon,
  &ac_sg_remove_weapon,
  &ac_sg_begin,
  &ac_sg_activation,
  &ac_sg_end_activation,
  &ac_sg_pass,
  &ac_sg_next_turn,
  &ac_sg_finish,
  &ac_sg_move,
  &ac_sg_combat_move,
  &ac_sg_fast_stealth,
  &ac_sg_slow_stealth,
  &ac_sg_hidden_move,
  &ac_sg_hide,
  &ac_sg_show,
  &ac_sg_observe,
  &ac_sg_go_in_position,
  &ac_sg_leave_position,
  &ac_sg_clear_suppression,
  &ac_sg_set_overwatch,
  &ac_sg_clear_jam,
  &ac_sg_repair,
  &ac_sg_reorganise,
  &ac_sg_communicate,
  &ac_sg_transfer,
  &ac_sg_trigger,
  &ac_sg_overwatch_fire,
  &ac_sg_snap_fire,
  &ac_sg_cannot_see,
  &ac_sg_carry_on,
  &ac_sg_halt,
  NULL,
};
static const AcModule table_module = { N_ ("Stargrunt II: the table"), kinds, .rulings = rulings,
                                       .commands = commands };

static const AcModule *const modules[] = {
  &ac_sg_sheets_module, &ac_sg_rulings_module, &table_module,      &ac_sg_combat_module,
  &ac_core_module,      &ac_post_module,       &ac_courier_module, NULL,
};

const AcSystem ac_stargrunt_system = {
  .id = "stargrunt",
  .title = N_ ("Stargrunt II"),
  .summary = N_ ("A referee beside the table: overwatch, snap fire, trenches and hidden snipers, ruled on in seconds."),
  .sample_title = N_ ("Kessler Station"),
  .sample_summary = N_ ("2183: a platoon and its armour go in against militia trenches, and a sniper waits."),
  .modules = modules,
  .by_turn = true,
  .plan = ac_sg_plan,
  .staff = ac_sg_staff,
  .status = status,
  .adopt = adopt,
  .settle = settle,
  .check = check,
  .decorate = ac_sg_decorate,
  .unit_status = ac_sg_unit_status,
  .whereabouts = ac_sg_whereabouts,
  .orbat = &ac_sg_orbat,
  .brief = ac_sg_brief,
  .describe = describe,
};

const AcCommand *
ac_sg_deed_command (AcSgDeed deed)
{
  g_autofree char *name = g_strconcat ("stargrunt.", ac_sg_deed_choices[deed].name, NULL);

  return ac_system_command (&ac_stargrunt_system, name);
}
