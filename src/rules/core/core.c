#include "rules/core/core.h"

#include "model/counter-picture.h"
#include "rules/core/counters.h"
#include "rules/core/geography.h"
#include "rules/core/house-rules.h"
#include "rules/core/importing.h"
#include "rules/core/marks.h"
#include "rules/core/reports.h"
#include "rules/core/sun.h"

static const AcKind *const kinds[] = {
  &ac_serial_kind, &ac_campaign_kind,        &ac_map_kind,     &ac_place_kind, &ac_side_kind, &ac_unit_kind,
  &ac_report_kind, &ac_counter_picture_kind, &ac_overlay_kind, &ac_mark_kind,  &ac_grid_kind, NULL,
};

static const AcRulingType *const rulings[] = { &ac_sun_times, NULL };

static const AcCommand *const commands[] = {
  &ac_campaign_edit,
  &ac_map_use_picture,
  &ac_map_calibrate,
  &ac_map_locate,
  &ac_map_rotate,
  &ac_map_edit,
  &ac_place_add,
  &ac_place_remove,
  &ac_side_add,
  &ac_side_edit,
  &ac_side_remove,
  &ac_unit_add,
  &ac_unit_move,
  &ac_unit_lift,
  &ac_unit_rename,
  &ac_unit_edit,
  &ac_unit_remove,
  &ac_units_move,
  &ac_units_place,
  &ac_units_lift,
  &ac_units_remove,
  &ac_unit_picture,
  &ac_unit_clear_picture,
  &ac_counters_style,
  &ac_overlay_add,
  &ac_overlay_import,
  &ac_overlay_rename,
  &ac_overlay_remove,
  &ac_overlay_lock,
  &ac_overlay_fade,
  &ac_overlay_recolour,
  &ac_overlay_move,
  &ac_overlay_copy,
  &ac_overlay_give,
  &ac_grid_set,
  &ac_grid_remove,
  &ac_mark_add,
  &ac_mark_edit,
  &ac_mark_erase,
  &ac_report_add,
  &ac_report_plant,
  &ac_report_edit,
  &ac_report_remove,
  &ac_staff_orders,
  &ac_tables_set,
  &ac_forces_import,
  NULL,
};

static const AcSheetType *const sheets[] = { &ac_situation_sheet, NULL };

const AcModule ac_core_module = { N_ ("Any campaign"), kinds, .rulings = rulings, .commands = commands,
                                  .sheets = sheets };
