/* One army on the board. */
#include "app/syw/army-board.h"
#include "app/syw/square-picker.h"

#define INNER_WIDTH (AC_SYW_COLUMN_WIDTH - 20)
#define NARROWEST_SQUARE 28
#define BASELINE_HEIGHT 28
#define PLACE_CHARS 15
#define SMALL_SQUARE_WIDTH 44
#define SMALL_SQUARE_HEIGHT 28

typedef struct
{
  AcSywBoard *board;
  int index;
  GtkWidget *place;
} Column;

static AcSywArmyPlan *
army_of (const Column *self)
{
  return ac_syw_board_army (self->board, self->index);
}

static AcSywCommander
general_of (const Column *self)
{
  const AcSywBoard *board = self->board;
  const AcWorld *world = ac_room_world (board->room);
  const AcSywChief *chief = ac_syw_board_column_of (board, AC_SYW_CONTINGENT_PIECE) == self->index
                                ? ac_syw_chief (world, board->args->side, true)
                                : NULL;
  g_autoptr (GPtrArray) brigades = ac_syw_force (world, board->args->side);

  if (!chief && army_of (self)->chief)
    chief = ac_syw_chief (world, board->args->side, false);
  if (chief)
    return (AcSywCommander){ chief->name, chief->rating };
  for (guint i = brigades->len; i > 0; i--)
    if (ac_syw_board_column_of (board, ((const AcEntity *) brigades->pdata[i - 1])->id) != self->index)
      g_ptr_array_remove_index (brigades, i - 1);
  return ac_syw_senior_colonel (brigades);
}

static GtkWidget *
make_command (const Column *self)
{
  guint count = army_of (self)->brigades->len;
  AcSywCommander general = general_of (self);
  g_autofree char *name = ac_message_render (general.name);
  g_autofree char *rating = ac_syw_rating_text (general.rating);
  g_autofree char *tally = g_strdup_printf (_ ("%u of %d"), count, AC_SYW_MAX_BRIGADES);
  GtkWidget *row = ac_row (6, "command");
  GtkWidget *words = ac_append (row, ac_column (0, NULL));
  GtkWidget *badge = ac_append (row, gtk_label_new (tally));

  g_object_set (ac_append (words, ac_short_label (count ? name : _ ("No brigades"), NULL)), "max-width-chars", 1, NULL);
  ac_append (words, ac_short_label (count                  ? rating
                                    : army_of (self)->unit ? _ ("It will be disbanded")
                                                           : _ ("Drag some here"),
                                    "caption dim-label"));
  g_object_set (ac_styled (badge, count > AC_SYW_MAX_BRIGADES ? "tally numeric broken" : "tally numeric"), "valign",
                GTK_ALIGN_CENTER, "tooltip-text", _ ("Brigades"), NULL);
  return row;
}

static void
show_place (const Column *self)
{
  const AcSywGrid *grid = ac_syw_grid (ac_room_world (self->board->room));
  int square = army_of (self)->square;
  g_autofree char *label = square ? ac_syw_square_title (grid, square) : g_strdup (_ ("Choose a Square"));

  gtk_label_set_label (GTK_LABEL (self->place), label);
}

static void
on_placed (gpointer data)
{
  Column *self = data;

  show_place (self);
  ac_syw_board_changed (self->board);
}

/* The baseline while deploying, and afterwards the whole grid behind a button. */
static GtkWidget *
make_place (Column *self)
{
  AcRoom *room = self->board->room;
  const AcWorld *world = ac_room_world (room);
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywPickerOptions options = { 0, ac_syw_rows (grid), SMALL_SQUARE_WIDTH, SMALL_SQUARE_HEIGHT, army_of (self)->name };

  if (ac_syw_war (world)->phase == AC_SYW_PHASE_SETUP)
    {
      options.first_row = ac_syw_power (world, self->board->args->side)->end == AC_SYW_NORTH ? options.rows - 1 : 0;
      options.rows = 1;
      if (INNER_WIDTH / grid->columns >= NARROWEST_SQUARE)
        {
          options.width = INNER_WIDTH / grid->columns;
          options.height = BASELINE_HEIGHT;
          return ac_syw_square_picker_new (room, grid, &army_of (self)->square, options,
                                           (AcSywWatcher){ ac_syw_board_changed, self->board });
        }
    }

  GtkWidget *picker =
      ac_syw_square_picker_new (room, grid, &army_of (self)->square, options, (AcSywWatcher){ on_placed, self });
  self->place = ac_short_label ("", NULL);
  g_object_set (self->place, "width-chars", PLACE_CHARS, "max-width-chars", PLACE_CHARS, "xalign", 0.5, NULL);
  show_place (self);
  return g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->place, "always-show-arrow", TRUE, "popover",
                       g_object_new (GTK_TYPE_POPOVER, "child", picker, NULL), NULL);
}

static GtkWidget *
make_guns (const Column *self)
{
  g_autofree char *name = g_strdup_printf (_ ("Batteries of army %d"), self->index + 1);
  GtkWidget *row = ac_row (6, "command");

  ac_append (row, ac_short_label (_ ("Batteries"), NULL));
  ac_append (row, ac_syw_number_control (&army_of (self)->guns, 0, AC_SYW_MAX_GUNS, name,
                                         (AcSywWatcher){ ac_syw_board_changed, self->board }));
  return row;
}

GtkWidget *
ac_syw_army_column_new (AcSywBoard *board, int column)
{
  Column *self = g_memdup2 (&(Column){ board, column }, sizeof (Column));
  g_autofree char *label = g_strdup_printf (_ ("Name of army %d"), column + 1);
  GtkWidget *box = ac_column (5, "card army");
  GtkWidget *name = ac_syw_text_control (&army_of (self)->name, label, (AcSywWatcher){ ac_syw_board_changed, board });

  g_object_set_data_full (G_OBJECT (box), "column", self, g_free);
  g_object_set (box, "width-request", AC_SYW_COLUMN_WIDTH, "hexpand", FALSE, NULL);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (name), 6);
  ac_append (box, ac_styled (name, "heading"));
  if (column == board->naming)
    board->focus = name;
  ac_append (box, make_command (self));
  if (!board->reorganising)
    ac_append (box, make_place (self));
  ac_append (box, make_guns (self));
  ac_syw_board_add_pieces (board, ac_append (box, ac_column (3, NULL)), column);
  return ac_syw_board_accept_drops (board, box, column);
}
