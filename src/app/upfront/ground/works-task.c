/* Spending fortification points: pick a kind of work, and click the hexes for it. */
#include "app/asl/aftermath/loss-grid.h"
#include "app/forms/widgets.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/ground/shown.h"
#include "rules/upfront/ground/works.h"

#define WORKS_IN_A_ROW 3

typedef struct
{
  AcRoom *room;
  AcUfBoard *board;
  AcUfFortifyArgs *args;
  const AcUfWorkRow *row;
  GtkWidget *summary, *fault, *back;
} Siting;

static void
free_siting (gpointer data)
{
  Siting *self = data;

  ac_uf_board_free (self->board);
  ac_boxed_free (self->args);
  g_free (self);
}

static void
refresh (Siting *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) hexes = ac_uf_hexes_read (self->board, self->args->at, self->args->hexes, &error);
  int most = ac_uf_works_affordable (ac_uf_sector (self->board->world, self->args->side), self->row);
  int count = (int) ac_length (hexes);
  g_autofree char *summary = g_strdup_printf (_ ("%d of %d placed · %d FPP"), count, most, count * self->row->fpp);

  gtk_label_set_label (GTK_LABEL (self->summary), summary);
  ac_fault_label_show (self->fault, error          ? g_strdup (error->message)
                                    : count > most ? g_strdup (_ ("That is more than the points will buy."))
                                                   : NULL);
  gtk_widget_set_sensitive (self->back, self->args->at->len > 0);
  ac_room_repaint (self->room);
}

static void
choose (Siting *self, const AcUfWorkRow *row)
{
  self->row = row;
  ac_set_text (&self->args->work, row->name);
}

static void
on_work (GtkToggleButton *button, Siting *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  choose (self, g_object_get_data (G_OBJECT (button), "row"));
  refresh (self);
}

static void
on_back (Siting *self)
{
  g_array_set_size (self->args->at, self->args->at->len - 1);
  refresh (self);
}

static void
picked (gpointer data, AcVec at)
{
  Siting *self = data;

  if (ac_uf_hex_is_on_map (self->board, ac_uf_hex (self->board, ac_vec_round (at))))
    *(AcPoint *) ac_array_grow (self->args->at) = ac_vec_round (at);
  refresh (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Siting *self = data;
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), self->args->side);
  g_autoptr (GArray) hexes = ac_uf_hexes_read (self->board, self->args->at, self->args->hexes, NULL);

  AC_EACH (AcCell, hex, hexes)
    ac_uf_show_hex (self->board, scene, *hex, (AcPen){ { colour, 0.35 }, AC_SOLID (colour), 0.07 }, 0.9);
}

static bool
confirm (gpointer data, GError **error)
{
  Siting *self = data;
  ac_autoboxed AcUfFortifyArgs *args = ac_boxed_dup (&ac_uf_fortify.args, self->args);

  return ac_room_run (self->room, &ac_uf_fortify, args, error);
}

static GtkWidget *
make_price_list (Siting *self)
{
  const AcUfSector *sector = ac_uf_sector (self->board->world, self->args->side);
  GtkWidget *grid = ac_styled (g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-homogeneous", TRUE,
                                             "column-spacing", 4, "row-spacing", 4, NULL),
                               "postures");
  GtkWidget *first = NULL;
  int place = 0;

  AC_EACH (AcUfWorkRow, row, ac_table_rows (self->board->world, &ac_uf_work_table))
    {
      bool affordable = ac_uf_works_affordable (sector, row) > 0;
      g_autofree char *label = g_strdup_printf (_ ("%s\n%d FPP"), row->name, row->fpp);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group", first, "active",
                                        affordable && !self->row, "sensitive", affordable, NULL);

      if (affordable && !self->row)
        choose (self, row);
      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8, NULL);
      g_object_set_data (G_OBJECT (button), "row", (gpointer) row);
      g_signal_connect (button, "toggled", G_CALLBACK (on_work), self);
      gtk_grid_attach (GTK_GRID (grid), button, place % WORKS_IN_A_ROW, place / WORKS_IN_A_ROW, 1, 1);
      first = first ? first : button;
      place++;
    }
  return grid;
}

void
ac_uf_begin_works (AcRoom *room, AcId side)
{
  const AcWorld *world = ac_room_world (room);

  if (!ac_uf_sector (world, side) || !ac_uf_has_works_to_place (world, side))
    return;

  Siting *self = g_new (Siting, 1);
  GtkWidget *form = ac_column (10, "compact");
  g_autofree char *points = ac_uf_fpp_text (ac_uf_sector (world, side));
  g_autofree char *held = g_strdup_printf (_ ("%s: %s. Place one kind at a time."), ac_side_name (world, side), points);

  *self = (Siting){ room, ac_uf_board_new (world), ac_boxed_new (&ac_uf_fortify.args) };
  self->args->side = side;
  g_object_set_data_full (G_OBJECT (form), "task", self, free_siting);
  ac_append (form, ac_label (_ ("Fortifications"), "title-4"));
  ac_append (form, ac_label (held, "dim-label"));
  ac_append (form, make_price_list (self));

  GtkWidget *card = ac_append (form, ac_row (2, "card route"));
  GtkWidget *words = ac_append (card, ac_column (1, NULL));

  gtk_widget_set_hexpand (words, TRUE);
  self->summary = ac_append (words, ac_label ("", NULL));
  self->fault = ac_append (words, ac_fault_label_new ());
  self->back =
      ac_append (card, ac_icon_button ("edit-undo-symbolic", _ ("Take back the last hex"), G_CALLBACK (on_back), self));
  ac_append (form, ac_uf_hex_entry_new (&self->args->hexes, "K5 K5 L6", G_CALLBACK (refresh), self));
  refresh (self);
  ac_room_begin_task (
      room, (AcTask){ form, _ ("Click a hex for each one"), _ ("Place Them"), confirm, picked, sketch, .data = self });
}
