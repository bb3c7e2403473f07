/* A force's losses, typed into boxes that are laid out as its printed form is. */
#pragma once

#include "rules/asl/aftermath/result.h"

#include <gtk/gtk.h>

typedef struct AcLossGrid AcLossGrid;

/* It has the first `n_kinds` of AcLossKind for columns, and lives as long as its widget. `name` is the force's. Typing
 * calls `changed` with `data`. */
AcLossGrid *ac_loss_grid_new (const char *name, AcLossKind n_kinds, void (*changed) (gpointer), gpointer data);
GtkWidget *ac_loss_grid_widget (AcLossGrid *self);

/* A row for one line of a force list. `loss` must not move while the grid lives. */
void ac_loss_grid_add_counter (AcLossGrid *self, const AcPiece *line, AcLoss *loss);

/* Any other row, and a widget in one of its columns. */
void ac_loss_grid_begin_row (AcLossGrid *self, const char *name, const char *label, int count);
void ac_loss_grid_put (AcLossGrid *self, AcLossKind kind, GtkWidget *widget);

/* An entry for `value`, to be put anywhere; and any widget, named for screen readers. `subject` may be NULL. */
GtkWidget *ac_loss_grid_cell (AcLossGrid *self, const AcField *field, void *value, const char *subject);
GtkWidget *ac_loss_grid_name (const AcLossGrid *self, GtkWidget *widget, const char *subject, const char *label);

/* Shows each fault under its row, going by these lines. Gives false if there is one. */
bool ac_loss_grid_show (AcLossGrid *self, const GArray *lines);

/* Fails if something that was typed is no number. */
bool ac_loss_grid_check (const AcLossGrid *self, GError **error);

/* A hidden label, and what it is to say: `fault` is taken, and may be NULL. Gives true if it is. */
GtkWidget *ac_fault_label_new (void);
bool ac_fault_label_show (GtkWidget *label, char *fault);
