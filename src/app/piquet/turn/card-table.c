/* The card in play, as it would lie on the table. */
#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "app/piquet/turn/turn-ui.h"
#include "app/room/ask.h"
#include "rules/piquet/turn/turn.h"

#define FACE_WIDTH 140
#define PIPS_A_ROW 10
#define PIP_ROOM 12

static AcDrawing *
draw_pips (const AcPqTurn *turn, AcRgb colour)
{
  int rows = (turn->won + PIPS_A_ROW - 1) / PIPS_A_ROW;
  AcDrawing *drawing = ac_drawing_new (PIPS_A_ROW * PIP_ROOM, rows * PIP_ROOM);

  for (int i = 0; i < turn->won; i++)
    {
      int row = i / PIPS_A_ROW;

      ac_draw_oval (drawing, (AcPen){ { colour, i < turn->impetus ? 1 : 0 }, AC_SOLID (colour), 1 },
                    (AcVec){ (i % PIPS_A_ROW + 0.5) * PIP_ROOM, (row + 0.5) * PIP_ROOM }, (AcVec){ 4.2, 4.2 });
    }
  return drawing;
}

static void
add_line (GtkWidget *column, char *text, const char *classes)
{
  ac_append (column, ac_label (text, classes));
  g_free (text);
}

static GtkWidget *
make_count (AcRoom *room, const AcPqTurn *turn)
{
  const AcWorld *world = ac_room_world (room);
  const AcPqDeck *deck = ac_pq_deck (world, turn->acting);
  AcPqCounts left = ac_pq_cards_left (world, turn->acting);
  int cards = ac_pq_counts_total (&left);
  GtkWidget *column = ac_column (5, NULL);

  gtk_widget_set_hexpand (column, TRUE);
  ac_append (column, ac_label (ac_side_name (world, turn->acting), "heading"));
  if (turn->won > 0)
    {
      add_line (column, g_strdup_printf (_ ("%d impetus left"), turn->impetus), "title-4");
      ac_append (column, ac_face_view_new (draw_pips (turn, ac_side_rgb (ac_room_view (room), turn->acting)),
                                           _ ("Impetus"), PIPS_A_ROW * PIP_ROOM));
    }
  add_line (column, g_strdup_printf (ngettext ("%d card to turn", "%d cards to turn", cards), cards),
            "caption dim-label");
  if (deck->wild)
    ac_append (column, ac_label (_ ("Named by a Brilliant Leader"), "caption"));
  if (deck->heroic && ac_pq_is_move_card (deck->card) && !deck->spent)
    ac_append (column, ac_label (_ ("The first group to march goes twice as far"), "caption"));
  return column;
}

static void
name_real_card (GtkWidget *button, AcRoom *room)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("side", ac_pq_turn (ac_room_world (room))->acting);

  json_object_set_boolean_member (given, "act", FALSE);
  ac_ask_command (room, button, &ac_pq_turn_card, given);
}

/* A march needs no accepting, so its line is shown here. */
static void
add_latest (GtkWidget *column, AcRoom *room)
{
  g_autoptr (GArray) journal = ac_engine_journal (ac_room_engine (room), AC_REFEREE, 1, NULL);

  AC_EACH (AcEntry, entry, journal)
    AC_EACH (AcDetail, detail, entry->details)
      if (detail->aside && !detail->heading && entry->details->len <= 4)
        ac_append (column, ac_message_label (detail->text, "detail"));
}

GtkWidget *
ac_pq_card_table_new (AcRoom *room)
{
  const AcWorld *world = ac_room_world (room);
  const AcPqTurn *turn = ac_pq_turn (world);
  GtkWidget *column = ac_column (8, NULL);

  if (!turn || !turn->acting)
    return column;

  const AcPqDeck *deck = ac_pq_deck (world, turn->acting);
  AcRgb colour = ac_side_rgb (ac_room_view (room), turn->acting);
  AcPqNext next = ac_pq_next (world);
  GtkWidget *row = ac_append (column, ac_row (12, NULL));
  g_autofree char *name = deck->showing ? g_strdup_printf (_ ("%s: %s"), _ (ac_pq_card_choices[deck->card].label),
                                                           ac_pq_card_effect (deck->card))
                                        : g_strdup (_ ("The deck, face down"));

  ac_append (row,
             ac_face_view_new (deck->showing ? ac_pq_card_face (deck->card, colour, NULL) : ac_pq_card_back (colour),
                               name, FACE_WIDTH));

  GtkWidget *count = ac_append (row, make_count (room, turn));
  if (!turn->prompted && (next == AC_PQ_NEXT_DRAW || next == AC_PQ_NEXT_ACT))
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Real Card…"), "tooltip-text",
                                        _ ("Name the card that was drawn from a printed deck"), "valign", GTK_ALIGN_END,
                                        "vexpand", TRUE, NULL);

      g_signal_connect (ac_append (count, button), "clicked", G_CALLBACK (name_real_card), room);
    }
  gtk_widget_set_vexpand (row, FALSE);
  add_latest (column, room);
  return column;
}
