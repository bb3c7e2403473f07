#include "app/upfront/upfront-ui.h"

#include "app/asl/units/units-ui.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/ground/sector.h"
#include "rules/upfront/upfront.h"

const AcSystemUi ac_upfront_ui = {
  .system = &ac_upfront_system,
  .side_details = &ac_uf_side,
  .edit_side_details = ac_uf_ask_side,
  .counts_strength = true,
  .unit_details_label = N_ ("Force List…"),
  .edit_unit_details = ac_ask_element,
  .decide = ac_uf_ground_decide,
  .hearing = ac_uf_ground_hearing,
  .install_actions = ac_uf_ground_install_actions,
  .entity_menu = ac_uf_ground_entity_menu,
  .ground_items = ac_uf_ground_ground_items,
  .unit_items = ac_uf_ground_unit_items,
  .campaign_items = ac_uf_ground_campaign_items,
};
