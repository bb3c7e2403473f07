#include "app/upfront/upfront-ui.h"

#include "rules/upfront/upfront.h"

const AcSystemUi ac_upfront_ui = {
  .system = &ac_upfront_system,
};
