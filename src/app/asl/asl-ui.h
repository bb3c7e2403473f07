#pragma once

#include "app/room/system-ui.h"

extern const AcSystemUi ac_asl_ui;

void ac_begin_order (AcRoom *room, AcId unit);
GtkWidget *ac_scenario_form_new (AcRoom *room, void *args, void (*changed) (gpointer), gpointer data);
