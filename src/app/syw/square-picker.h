/* A picture of some rows of a grid, in which one square is chosen by a click or with the arrow keys. */
#pragma once

#include "app/syw/setup-parts.h"

typedef struct
{
  int first_row, rows;
  int width, height; /* Of a square, in pixels. */
  const char *owner; /* Whose square is being chosen, for screen readers. May be NULL. */
} AcSywPickerOptions;

/* It keeps a reference to `grid`, and edits `*square` in place. */
GtkWidget *ac_syw_square_picker_new (AcRoom *room, const AcSywGrid *grid, int *square, AcSywPickerOptions options,
                                     AcSywWatcher watcher);

void ac_syw_square_picker_focus (GtkWidget *picker);

/* For when the grid's squares have been edited. */
void ac_syw_square_picker_repaint (GtkWidget *picker);
