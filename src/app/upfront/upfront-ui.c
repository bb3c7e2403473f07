#include "app/upfront/upfront-ui.h"

#include "app/asl/units/units-ui.h"
#include "app/upfront/cards/cards-ui.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/ground/sector.h"
#include "rules/upfront/upfront.h"

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  return ac_uf_cards_decide (room, parent, command, args) || ac_uf_ground_decide (room, parent, command, args);
}

static const char *
hearing (const AcCommand *command)
{
  return ac_uf_ground_hearing (command) ? ac_uf_ground_hearing (command) : _ (command->title);
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  ac_uf_ground_campaign_items (room, section);
  ac_uf_cards_campaign_items (room, section);
}

const AcSystemUi ac_upfront_ui = {
  .system = &ac_upfront_system,
  .settings = { &ac_uf_set_options },
  .side_details = &ac_uf_side,
  .edit_side_details = ac_uf_ask_side,
  .counts_strength = true,
  .lists_drafts = true,
  .element_size = AC_UF_GROUP_SIZE,
  .unit_details_label = N_ ("Force List…"),
  .edit_unit_details = ac_ask_element,
  .decision_form = ac_uf_cards_decision_form,
  .decide = decide,
  .hearing = hearing,
  .tray = ac_uf_tray_get_type,
  .install_actions = ac_units_install_actions,
  .entity_menu = ac_uf_ground_entity_menu,
  .ground_items = ac_uf_ground_ground_items,
  .unit_items = ac_uf_ground_unit_items,
  .campaign_items = campaign_items,
};
