/* Every side's deck, laid out face up with a count under each card. */
#include "app/forms/dialog.h"
#include "app/forms/drawing-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/turn/turn-ui.h"
#include "rules/piquet/turn/turn.h"

#define FACE_WIDTH 126
#define CARDS_A_ROW 7

typedef struct Editor Editor;

typedef struct
{
  Editor *editor;
  AcId side;
  GtkWidget *spins[AC_PQ_N_CARDS]; /* NULL for a card that is out of play. */
  GtkWidget *total;
} Page;

struct Editor
{
  AcRoom *room;
  AcDialog *dialog;
  GPtrArray *pages;
};

static AcPqDeckArgs
read_page (const Page *page)
{
  AcPqDeckArgs args = { ac_pq_deck (ac_room_world (page->editor->room), page->side)->cards, page->side };

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    if (page->spins[card])
      args.cards.of[card] = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (page->spins[card]));
  return args;
}

static void
show_total (Page *page)
{
  const AcWorld *world = ac_room_world (page->editor->room);
  AcPqDeckArgs args = read_page (page);
  AcPqCounts in_play = ac_pq_counts_in_play (world, &args.cards);
  int total = ac_pq_counts_total (&in_play), extra = ac_pq_turn_rules (world)->extra_cavalry;
  g_autofree char *size = g_strdup_printf (ngettext ("%d card", "%d cards", total), total);
  g_autofree char *text = extra ? g_strdup_printf (_ ("%s, with %d extra for cavalry"), size, extra) : g_strdup (size);

  gtk_label_set_label (GTK_LABEL (page->total), text);
  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    if (page->spins[card])
      gtk_widget_set_opacity (gtk_widget_get_prev_sibling (page->spins[card]), in_play.of[card] ? 1 : 0.4);
  ac_dialog_hide_refusal (page->editor->dialog);
}

static void
fill_page (Page *page, AcPqCounts counts)
{
  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    if (page->spins[card])
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (page->spins[card]), counts.of[card]);
}

static void
restore_defaults (Page *page)
{
  fill_page (page, ac_pq_starting_counts (ac_room_world (page->editor->room)));
}

static void
copy_to_others (Page *page)
{
  for (guint i = 0; i < page->editor->pages->len; i++)
    fill_page (page->editor->pages->pdata[i], read_page (page).cards);
}

static GtkWidget *
make_cards (Page *page)
{
  AcRoom *room = page->editor->room;
  const AcWorld *world = ac_room_world (room);
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 14, "halign", GTK_ALIGN_CENTER, NULL);
  int shown = 0;

  for (AcPqCard card = 0; card < AC_PQ_N_CARDS; card++)
    if (ac_pq_card_is_in_play (ac_pq_options (world), card))
      {
        GtkWidget *column = ac_column (5, NULL);
        GtkWidget *spin = gtk_spin_button_new_with_range (0, AC_PQ_MOST_OF_A_CARD, 1);
        AcDrawing *face = ac_pq_card_face (card, ac_side_rgb (ac_room_view (room), page->side), NULL);

        ac_append (column, ac_face_view_new (face, ac_pq_card_effect (card), FACE_WIDTH));
        page->spins[card] = ac_append (column, ac_named (spin, _ (ac_pq_card_choices[card].label)));
        gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), ac_pq_deck_count (world, page->side, card));
        g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (show_total), page);
        gtk_grid_attach (GTK_GRID (grid), column, shown % CARDS_A_ROW, shown / CARDS_A_ROW, 1, 1);
        shown++;
      }
  return grid;
}

static GtkWidget *
make_page (Editor *self, AcId side)
{
  Page *page = g_memdup2 (&(Page){ self, side }, sizeof (Page));
  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *bar = ac_append (column, ac_row (6, NULL));

  g_ptr_array_add (self->pages, page);
  page->total = ac_append (bar, ac_label ("", "heading"));
  gtk_widget_set_hexpand (page->total, TRUE);
  ac_append (bar, ac_button (_ ("Starting Counts"), NULL, G_CALLBACK (restore_defaults), page));
  ac_append (bar, ac_button (_ ("Use for Every Side"), NULL, G_CALLBACK (copy_to_others), page));
  ac_append (column, make_cards (page));
  show_total (page);
  return column;
}

static bool
save (gpointer data, GError **error)
{
  Editor *self = data;

  for (guint i = 0; i < self->pages->len; i++)
    {
      AcPqDeckArgs args = read_page (self->pages->pdata[i]);
      const AcPqDeck *deck = ac_pq_deck (ac_room_world (self->room), args.side);

      if (memcmp (&args.cards, &deck->cards, sizeof args.cards) != 0
          && !ac_room_run (self->room, &ac_pq_set_deck, &args, error))
        return false;
    }
  return true;
}

static void
free_editor (gpointer data)
{
  Editor *self = data;

  g_ptr_array_unref (self->pages);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_pq_edit_decks (AcRoom *room, GtkWidget *parent)
{
  if (!ac_world_only (ac_room_world (room), &ac_pq_deck_kind))
    {
      ac_room_notice (room, _ ("Each side has a deck. Add a side first."), false);
      return;
    }

  Editor *self =
      g_memdup2 (&(Editor){ g_object_ref (room), NULL, g_ptr_array_new_with_free_func (g_free) }, sizeof (Editor));
  GtkWidget *stack = gtk_stack_new ();
  bool may_edit = ac_room_is_referee (room);

  self->dialog = ac_dialog_new (parent, _ ("Sequence Decks"), may_edit ? _ ("Save") : NULL, save, self, free_editor);
  AC_EACH_ENTITY (AcPqDeck, deck, ac_room_world (room), &ac_pq_deck_kind)
    gtk_stack_add_titled (GTK_STACK (stack), make_page (self, deck->entity.side), NULL,
                          ac_side_name (ac_room_world (room), deck->entity.side));
  ac_append (ac_dialog_body (self->dialog), g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, "halign",
                                                          GTK_ALIGN_CENTER, "visible", may_edit, NULL));
  gtk_widget_set_sensitive (ac_append (ac_dialog_body (self->dialog), stack), may_edit);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), CARDS_A_ROW * (FACE_WIDTH + 10) + 50, 660);
  ac_dialog_present (self->dialog);
}
