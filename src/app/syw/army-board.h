/* The board on which a force is shared out among armies. Its columns show the draft, and its pieces are moved. */
#pragma once

#include "app/forms/dialog.h"
#include "app/syw/setup-parts.h"

#define AC_SYW_COLUMN_WIDTH 226

/* A piece is a brigade's id, or one of these. */
#define AC_SYW_CHIEF_PIECE ((AcId) -1)
#define AC_SYW_CONTINGENT_PIECE ((AcId) -2)
#define AC_SYW_PONTOON_PIECE ((AcId) -3)

/* A column is an index into the draft's armies, or one of these. */
#define AC_SYW_POOL (-1)
#define AC_SYW_NEW_ARMY (-2)

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  AcSywOrganiseArgs *args;
  bool reorganising;
  int guns;     /* How many batteries the armies came with. */
  AcId in_hand; /* The piece that was last moved, which keeps the focus. */
  int naming;   /* The column whose name is to take the focus, or AC_SYW_POOL. */
  GtkWidget *focus;
  guint redrawing;
  AcDialog *dialog;
  GtkWidget *frame, *pool, *columns, *spare, *fault;
} AcSywBoard;

AcSywArmyPlan *ac_syw_board_army (const AcSywBoard *board, int column);
int ac_syw_board_column_of (const AcSywBoard *board, AcId piece);
void ac_syw_board_move (AcSywBoard *board, AcId piece, int column);

/* Checks the draft again. */
void ac_syw_board_changed (gpointer board);

/* Appends a column's pieces to a box. */
void ac_syw_board_add_pieces (AcSywBoard *board, GtkWidget *box, int column);

/* Lets pieces be dropped on a widget, and gives it back. */
GtkWidget *ac_syw_board_accept_drops (AcSywBoard *board, GtkWidget *widget, int column);

GtkWidget *ac_syw_army_column_new (AcSywBoard *board, int column);
