/* One side's half of the result dialog, laid out as its printed form is. */
#pragma once

#include "rules/asl/aftermath/result.h"

#include <gtk/gtk.h>

typedef struct AcResultSide AcResultSide;

/* It lives as long as its widget, fills in `result`, and calls `changed` with `data`. */
AcResultSide *ac_result_side_new (const AcView *view, const AcPart *part, AcSideResult *result,
                                  void (*changed) (gpointer), gpointer data);
GtkWidget *ac_result_side_widget (AcResultSide *self);

/* Shows how the side stands, and each fault at its field. Gives false if there is one. */
bool ac_result_side_show (AcResultSide *self, bool victory);

/* Fails if something that was typed is no number. */
bool ac_result_side_check (AcResultSide *self, GError **error);
