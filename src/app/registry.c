/* The one place in the window that names a system. */
#include "app/asl/asl-ui.h"
#include "app/free/free-ui.h"
#include "app/piquet/piquet-ui.h"
#include "app/stargrunt/stargrunt-ui.h"
#include "app/syw/syw-ui.h"
#include "app/upfront/upfront-ui.h"

const AcSystemUi *
ac_room_ui (AcRoom *room)
{
  static const AcSystemUi *const hand_built[] = { &ac_asl_ui,       &ac_syw_ui,  &ac_piquet_ui, &ac_upfront_ui,
                                                  &ac_stargrunt_ui, &ac_free_ui, NULL };
  static const AcSystemUi generated = { 0 };

  AC_EACH_LISTED (AcSystemUi, ui, hand_built)
    if (ui->system == ac_room_system (room))
      return ui;
  return &generated;
}
