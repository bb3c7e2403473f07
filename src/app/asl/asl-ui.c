#include "app/asl/asl-ui.h"

#include "app/asl/aftermath/aftermath-ui.h"
#include "app/asl/careers/careers-ui.h"
#include "app/asl/characters/characters-ui.h"
#include "app/asl/field/field-ui.h"
#include "app/asl/purchases/purchase-dialog.h"
#include "app/asl/units/units-ui.h"
#include "rules/asl/army.h"
#include "rules/asl/asl.h"
#include "rules/asl/battle.h"
#include "rules/asl/operation.h"

static GtkWidget *
decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  if (command == &ac_asl_set_scenario)
    return ac_scenario_form_new (room, args, changed, data);
  return ac_scouting_form_new (room, command, args, changed, data);
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  return ac_prices_decide (room, parent, command) || ac_aftermath_decide (room, parent, command, args)
         || ac_careers_decide (room, parent, command, args);
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  if (ac_element (ac_room_world (room), unit))
    ac_characters_add_item (menu, unit);
  ac_field_unit_items (room, menu, unit);
  ac_units_unit_items (room, menu, unit);
  ac_aftermath_unit_items (room, menu, unit);
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  ac_characters_add_item (section, AC_NO_ID);
  ac_careers_campaign_items (section);
  ac_units_campaign_items (section);
  ac_prices_campaign_items (section);
  ac_aftermath_campaign_items (section);
}

/* An element that is buying for a battle can be given no other order. */
static void
write_orders (AcRoom *room, AcId unit)
{
  if (!ac_ask_purchases (room, unit))
    ac_begin_order (room, unit);
}

static void
install_actions (AcRoom *room, GtkWidget *widget)
{
  ac_careers_install_actions (room, widget);
  ac_characters_install_actions (room, widget);
  ac_units_install_actions (room, widget);
}

/* The referee has these among his own items. */
static bool
entity_menu (AcRoom *room, GMenu *menu, const AcEntity *entity)
{
  if (!ac_room_is_referee (room))
    ac_units_unit_items (room, menu, entity->id);
  return false;
}

static void
add_paces (const AcWorld *world, GArray *paces)
{
  const AcOperation *operation = ac_operation (world);
  AcRulerPace each[] = { { N_ ("Full speed, foot"), operation->foot_kmh },
                         { N_ ("Full speed, motor"), operation->motor_kmh },
                         { N_ ("Other postures"), operation->careful_kmh, operation->careful_km_a_day } };

  g_array_append_vals (paces, each, G_N_ELEMENTS (each));
}

const AcSystemUi ac_asl_ui = {
  .system = &ac_asl_system,
  .settings = { &ac_asl_settings },
  .side_details = &ac_asl_army,
  .edit_side_details = ac_ask_brigade,
  .counts_strength = true,
  .unit_details_label = N_ ("Commander and Force…"),
  .edit_unit_details = ac_ask_element,
  .ground_items = ac_field_ground_items,
  .write_orders = write_orders,
  .decision_form = decision_form,
  .decide = decide,
  .paces = add_paces,
  .install_actions = install_actions,
  .entity_menu = entity_menu,
  .unit_items = unit_items,
  .campaign_items = campaign_items,
};
