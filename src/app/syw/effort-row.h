/* One line of the order form: an effort, what it comes to, its chance, and its squares to choose from. */
#pragma once

#include "rules/syw/effort.h"

#include <gtk/gtk.h>

typedef struct
{
  void (*chosen) (gpointer data, int index, AcSywEffortKind kind);
  void (*picked) (gpointer data, int square);
  void (*reopened) (gpointer data, int index); /* Its squares are to be picked afresh. */
  gpointer data;
} AcEffortListener;

typedef struct
{
  GtkWidget *widget, *kinds, *detail, *chance, *caption, *again, *squares;
  int index;
  bool showing;
  AcEffortListener listener;
} AcEffortRow;

typedef struct
{
  AcSywEffortKind kind;
  bool open;          /* It can be filled in: the one before it has been. */
  const char *detail; /* Or the rule that it breaks. */
  bool faulty;
  double chance;         /* Negative if it is not known. */
  bool has_squares;      /* They have been picked, and can be picked again. */
  const GArray *choices; /* int: the squares on offer, or NULL. */
} AcEffortState;

/* `self` must live as long as its widget. */
void ac_effort_row_init (AcEffortRow *self, int index, AcEffortListener listener);
void ac_effort_row_show (AcEffortRow *self, AcEffortState state);
