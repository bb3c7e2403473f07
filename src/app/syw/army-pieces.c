/* The board's pieces. Each is dragged, or else pressed for a list of the places that it can go. */
#include "app/map/emblem-icon.h"
#include "app/syw/army-board.h"

typedef struct
{
  AcSywBoard *board;
  AcId piece;
  int column;
} Move;

static const Move *
move_of (gpointer object)
{
  return g_object_get_data (object, "move");
}

static void
set_move (gpointer object, Move move)
{
  g_object_set_data_full (object, "move", g_memdup2 (&move, sizeof move), g_free);
}

static GtkWidget *
make_line (AcEmblem emblem, const char *title, const char *subtitle)
{
  GtkWidget *line = ac_row (8, NULL);

  ac_append (line, ac_emblem_icon_new (emblem));

  GtkWidget *words = ac_append (line, ac_column (0, NULL));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  g_object_set (ac_append (words, ac_short_label (title, NULL)), "max-width-chars", 1, NULL);
  if (subtitle)
    g_object_set (ac_append (words, ac_short_label (subtitle, "caption dim-label")), "max-width-chars", 1, NULL);
  return line;
}

static GtkWidget *
make_brigade_line (const AcSywBoard *board, const AcSywBrigade *brigade)
{
  g_autofree char *nature = ac_message_render_take (ac_syw_nature_message (brigade->regiments));
  g_autofree char *wear = ac_syw_wear_text (brigade->casualties, brigade->tired);
  g_autofree char *details = g_strjoin ("\n", brigade->name, nature, *wear ? wear : NULL, NULL);
  g_autofree char *total = g_strdup_printf ("−%d", brigade->casualties + brigade->tired);
  GtkWidget *line = make_line (ac_syw_arm_emblem (board->room, brigade), brigade->name, nature);

  if (*wear)
    ac_append (line, ac_styled (gtk_label_new (total), "attention numeric"));
  gtk_widget_set_tooltip_text (line, details);
  return line;
}

static GtkWidget *
make_face (const AcSywBoard *board, AcId piece)
{
  const AcWorld *world = ac_room_world (board->room);
  AcRgb colour = ac_side_rgb (ac_room_view (board->room), board->args->side);
  const AcSywChief *chief = ac_syw_chief (world, board->args->side, piece == AC_SYW_CONTINGENT_PIECE);
  AcEmblem staff = { "headquarters", .colour = colour };

  if (piece == AC_SYW_PONTOON_PIECE)
    return make_line ((AcEmblem){ "bridging", .colour = colour }, _ ("Pontoon train"), NULL);
  if (piece == AC_SYW_CHIEF_PIECE)
    return make_line (staff, chief->name, _ ("Commander-in-Chief"));
  if (piece != AC_SYW_CONTINGENT_PIECE)
    return make_brigade_line (board, ac_syw_brigade (world, piece));

  GtkWidget *block = ac_column (5, NULL);
  int guns = chief ? chief->guns : 0;
  g_autofree char *train =
      g_strdup_printf (ngettext ("Allies, with %d battery", "Allies, with %d batteries", guns), guns);

  ac_append (block, make_line (staff, chief ? chief->name : _ ("Allied contingent"), chief ? train : NULL));
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, board->args->side))
    if (brigade->contingent)
      ac_append (block, make_brigade_line (board, brigade));
  return block;
}

static void
on_destination (GtkWidget *button)
{
  Move move = *move_of (button);

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  ac_syw_board_move (move.board, move.piece, move.column);
}

static void
offer_move (GtkWidget *list, const Move *from, int column, const char *label)
{
  if (column == from->column)
    return;

  GtkWidget *button = ac_append (list, ac_styled (gtk_button_new_with_label (label), "flat destination"));
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 36, NULL);
  set_move (button, (Move){ from->board, from->piece, column });
  g_signal_connect (button, "clicked", G_CALLBACK (on_destination), NULL);
}

static void
on_pressed (GtkWidget *button)
{
  const Move *from = move_of (button);
  const AcSywBoard *board = from->board;
  GtkWidget *list = ac_column (0, NULL);
  AcVec at = { 0 };

  for (int column = 0; column < (int) board->args->armies->len; column++)
    {
      const char *name = ac_syw_board_army (board, column)->name;
      g_autofree char *label = g_strdup_printf (_ ("Move to %s"), name ? name : "");

      offer_move (list, from, column, label);
    }
  offer_move (list, from, AC_SYW_NEW_ARMY, _ ("Move to a New Army"));
  if (!board->reorganising)
    offer_move (list, from, AC_SYW_POOL, _ ("Take Out of the Army"));
  gtk_widget_translate_coordinates (button, board->frame, gtk_widget_get_width (button) / 2.0,
                                    gtk_widget_get_height (button), &at.x, &at.y);
  ac_pop_up (g_object_new (GTK_TYPE_POPOVER, "child", list, NULL), board->frame, at);
}

static GdkContentProvider *
on_drag_prepare (GtkWidget *button)
{
  return gdk_content_provider_new_typed (GTK_TYPE_BUTTON, button);
}

static void
on_drag_begin (GtkWidget *button, GdkDrag *drag)
{
  GtkWidget *face = ac_styled (make_face (move_of (button)->board, move_of (button)->piece), "lifted-piece");

  gtk_widget_set_size_request (face, gtk_widget_get_width (button), -1);
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), face);
  gtk_widget_add_css_class (button, "lifted");
}

static void
on_drag_end (GtkWidget *button)
{
  gtk_widget_remove_css_class (button, "lifted");
}

static void
add_piece (AcSywBoard *board, GtkWidget *box, int column, AcId piece, const char *name)
{
  if (ac_syw_board_column_of (board, piece) != column)
    return;

  GtkWidget *button = ac_append (box, g_object_new (GTK_TYPE_BUTTON, "child", make_face (board, piece), NULL));
  GtkDragSource *source =
      g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  ac_named (ac_styled (button, piece == AC_SYW_CONTINGENT_PIECE ? "piece block" : "piece"), name);
  set_move (button, (Move){ board, piece, column });
  gtk_widget_set_cursor_from_name (button, "grab");
  g_signal_connect (button, "clicked", G_CALLBACK (on_pressed), NULL);
  g_signal_connect_object (source, "prepare", G_CALLBACK (on_drag_prepare), button, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-begin", G_CALLBACK (on_drag_begin), button, G_CONNECT_SWAPPED);
  g_signal_connect_object (source, "drag-end", G_CALLBACK (on_drag_end), button, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (source));
  if (piece == board->in_hand)
    board->focus = button;
}

void
ac_syw_board_add_pieces (AcSywBoard *board, GtkWidget *box, int column)
{
  const AcWorld *world = ac_room_world (board->room);
  const AcSywChief *chief = ac_syw_chief (world, board->args->side, false);
  bool allies = false;

  if (chief)
    add_piece (board, box, column, AC_SYW_CHIEF_PIECE, chief->name);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, board->args->side))
    allies |= brigade->contingent;
  if (allies)
    add_piece (board, box, column, AC_SYW_CONTINGENT_PIECE, _ ("Allied contingent"));
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (world, board->args->side))
    if (!brigade->contingent)
      add_piece (board, box, column, brigade->entity.id, brigade->name);
  add_piece (board, box, column, AC_SYW_PONTOON_PIECE, _ ("Pontoon train"));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value)
{
  const Move *from = move_of (g_value_get_object (value));

  if (!from || from->board != move_of (target)->board)
    return FALSE;
  ac_syw_board_move (from->board, from->piece, move_of (target)->column);
  return TRUE;
}

GtkWidget *
ac_syw_board_accept_drops (AcSywBoard *board, GtkWidget *widget, int column)
{
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_BUTTON, GDK_ACTION_MOVE);

  set_move (target, (Move){ board, AC_NO_ID, column });
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
  return widget;
}
