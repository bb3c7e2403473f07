/* The turn's steps, and the one that is due. It always knows what the blue button should do. Emits "next-changed". */
#pragma once

#include "app/panels/panel.h"

#define AC_TYPE_TODAY_PANEL (ac_today_panel_get_type ())
G_DECLARE_FINAL_TYPE (AcTodayPanel, ac_today_panel, AC, TODAY_PANEL, AcPanel)

/* NULL if there is nothing to press. */
const char *ac_today_panel_next_label (AcTodayPanel *self);
void ac_today_panel_do_next (AcTodayPanel *self);
