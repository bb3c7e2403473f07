#include "rules/syw/art/period-map.h"

#include "rules/syw/art/plate.h"

void
ac_syw_rule_squares (AcDrawing *plate, const AcWorld *world)
{
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
  {
    AcRect box = ac_syw_plate_square (world, square);

    ac_draw_box (plate, (AcPen){ .line = { AC_SYW_SEPIA, 0.5 }, .width = 2 }, box);
    ac_draw_text (plate, ac_syw_plate_hand (44, AC_SYW_SEPIA, 0), (AcVec){ box.x + 16, box.y + 46 }, "%d", square);
  }
}

AcDrawing *
ac_syw_period_map (const AcView *view)
{
  AcDrawing *plate = ac_syw_plate_new (view->world);

  ac_syw_rule_squares (plate, view->world);
  return plate;
}
