/* What happened on the table, copied from the two result forms. */
#include "app/asl/aftermath/loss-grid.h"
#include "app/forms/dialog.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/cards/state.h"
#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/works.h"

#define WIDTH 940

/* One group's card, or one side's works. */
typedef struct
{
  GtkWidget *box;
  AcLossGrid *grid;
  GArray *lines; /* AcPiece */
  int turn;      /* On which the group enters, if it was not on the map. */
  AcUfGroupResult *result;
} Card;

typedef struct
{
  AcRoom *room;
  AcUfResultArgs *args;
  AcDialog *dialog;
  GArray *cards;
  GtkWidget *clock;
  int time;
} Result;

static void
clear_card (gpointer card)
{
  g_array_unref (((Card *) card)->lines);
}

static void
refresh (gpointer data)
{
  Result *self = data;
  int steps = ac_uf_battle_steps (self->args->turns);
  g_autofree char *clock =
      g_strdup_printf (_ ("The clock runs on to %s."), ac_clock (self->time + steps * AC_UF_STEP_MINUTES).text);

  gtk_label_set_label (GTK_LABEL (self->clock), clock);
  AC_EACH (Card, card, self->cards)
    {
      ac_loss_grid_show (card->grid, card->lines);
      gtk_widget_set_sensitive (card->box, card->turn <= self->args->turns);
    }
  ac_dialog_hide_refusal (self->dialog);
}

static void
on_winner (gpointer data, gint64 side)
{
  ((Result *) data)->args->winner = side;
}

/* What was typed for a group that turns out not to have entered is left out. */
static bool
confirm (gpointer data, GError **error)
{
  Result *self = data;
  ac_autoboxed AcUfResultArgs *args = ac_boxed_dup (&ac_uf_result.args, self->args);

  while (args->groups->len > 0)
    ac_records_remove (args->groups, &ac_uf_group_result_record, args->groups->len - 1);
  AC_EACH (Card, card, self->cards)
    {
      if (card->turn > args->turns)
        continue;
      if (!ac_loss_grid_check (card->grid, error))
        return false;
      if (card->result)
        ac_record_copy (&ac_uf_group_result_record, ac_records_add (&args->groups, &ac_uf_group_result_record),
                        card->result);
    }
  return ac_room_run (self->room, &ac_uf_result, args, error);
}

static void
free_result (gpointer data)
{
  Result *self = data;

  ac_boxed_free (self->args);
  g_array_unref (self->cards);
  g_object_unref (self->room);
  g_free (self);
}

/* Takes `lines`. Gives the card's head. */
static GtkWidget *
add_card (Result *self, GtkWidget *column, AcId side, const char *name, GArray *lines, AcLossKind n_kinds)
{
  Card *card = ac_array_grow (self->cards);

  *card = (Card){ ac_append (column, ac_column (4, "card result-side result-counters")),
                  ac_loss_grid_new (name, n_kinds, refresh, self), lines };

  GtkWidget *head = ac_append (card->box, ac_row (8, NULL));
  ac_append (head, ac_swatch (ac_side_rgb (ac_room_view (self->room), side)));
  ac_append (head, ac_short_label (name, "heading"));
  ac_append (card->box, ac_loss_grid_widget (card->grid));
  return head;
}

static Card *
last_card (const Result *self)
{
  return &g_array_index (self->cards, Card, self->cards->len - 1);
}

static void
add_group (Result *self, GtkWidget *column, const AcUfBoard *board, const AcUfFielded *fielded, AcUfGroupResult *result)
{
  GtkWidget *head = add_card (self, column, fielded->entity.side, fielded->name, ac_force_result_lines (fielded->force),
                              AC_UF_N_LOSSES);
  Card *card = last_card (self);
  g_autofree char *duty = ac_uf_duty_text (board->world, fielded);
  g_autofree char *hex = ac_point_is_set (fielded->at) ? ac_uf_hex_name (board, ac_uf_hex (board, fielded->at)) : NULL;
  GtkWidget *end =
      ac_loss_grid_cell (card->grid, ac_record_field (&ac_uf_group_result_record, "hex"), &result->hex, NULL);

  card->turn = fielded->duty == AC_UF_ENTERS ? fielded->turn : 0;
  card->result = result;
  result->unit = fielded->unit;
  gtk_entry_set_placeholder_text (GTK_ENTRY (end), hex);
  ac_append (head, ac_styled (gtk_label_new (_ ("Ends in")), "caption dim-label"));
  ac_append (head, end);
  gtk_box_insert_child_after (GTK_BOX (card->box), ac_label (duty, "caption dim-label"), head);
  AC_EACH (AcPiece, line, card->lines)
    ac_take_text (&((AcLoss *) ac_records_add (&result->losses, &ac_loss_record))->counter, ac_counter_key (line));
  for (guint i = 0; i < card->lines->len; i++)
    ac_loss_grid_add_counter (card->grid, &g_array_index (card->lines, AcPiece, i),
                              &g_array_index (result->losses, AcLoss, i));
}

static void
add_works (Result *self, GtkWidget *column, const AcUfBoard *board, AcId side)
{
  g_autofree char *title = g_strdup_printf (_ ("Works of %s"), ac_side_name (board->world, side));
  AcLossGrid *grid = NULL;

  AC_EACH_MUTABLE (AcUfRazed, razed, self->args->razed)
    {
      const AcUfWorks *works = ac_world_get (board->world, NULL, razed->works);
      g_autofree char *hex = ac_uf_hex_name (board, ac_uf_hex (board, works->at));
      g_autofree char *subject = g_strdup_printf ("%s %s", works->work, hex);

      if (works->entity.side != side)
        continue;
      if (!grid)
        {
          add_card (self, column, side, title, ac_force_new (), AC_LOSS_LOST + 1);
          grid = last_card (self)->grid;
        }
      ac_loss_grid_begin_row (grid, works->work, hex, works->count);
      ac_loss_grid_put (
          grid, AC_LOSS_LOST,
          ac_loss_grid_cell (grid, ac_record_field (&ac_uf_razed_record, "count"), &razed->count, subject));
    }
}

/* The lists are filled first, since the cards point into them. */
static GtkWidget *
make_sides (Result *self, const AcWorld *world, const AcUfBattle *battle)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GPtrArray) groups = ac_uf_battle_groups (world, battle);
  const AcId sides[] = { battle->attacker, ac_uf_enemy (world, battle->attacker) };
  GtkWidget *row = ac_row (12, NULL);

  for (guint i = 0; i < groups->len; i++)
    ac_records_add (&self->args->groups, &ac_uf_group_result_record);
  AC_EACH_ENTITY (AcEntity, works, world, &ac_uf_works_kind)
    ((AcUfRazed *) ac_records_add (&self->args->razed, &ac_uf_razed_record))->works = works->id;
  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (gsize side = 0; side < G_N_ELEMENTS (sides) && sides[side]; side++)
    {
      GtkWidget *column = ac_append (row, ac_column (8, NULL));

      for (guint i = 0; i < groups->len; i++)
        if (((const AcEntity *) groups->pdata[i])->side == sides[side])
          add_group (self, column, board, groups->pdata[i], &g_array_index (self->args->groups, AcUfGroupResult, i));
      add_works (self, column, board, sides[side]);
    }
  return row;
}

static void
on_turns (GtkSpinButton *spin, Result *self)
{
  self->args->turns = gtk_spin_button_get_value_as_int (spin);
  refresh (self);
}

static GtkWidget *
make_outcome_row (Result *self, const AcWorld *world)
{
  GtkWidget *row = ac_row (12, NULL);
  GtkWidget *turns = ac_named (gtk_spin_button_new_with_range (1, AC_UF_MOST_TURNS, 1), _ ("ASL turns played"));

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (turns), self->args->turns);
  g_signal_connect (turns, "value-changed", G_CALLBACK (on_turns), self);
  ac_append (row, ac_styled (gtk_label_new (_ ("ASL turns played")), "heading"));
  ac_append (row, turns);
  self->clock = ac_append (row, ac_short_label ("", "caption dim-label"));
  ac_append (row, ac_styled (gtk_label_new (_ ("Winner")), "heading"));

  GtkWidget *winner = ac_append (row, ac_toggles_new (on_winner, self));
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    ac_toggles_add (winner, side->entity.id, side->name);
  ac_toggles_add (winner, AC_NO_ID, _ ("Neither"));
  ac_toggles_set (winner, AC_NO_ID);
  return row;
}

void
ac_uf_ask_result (AcRoom *room, GtkWidget *parent)
{
  const AcWorld *world = ac_room_world (room);
  const AcUfBattle *battle = ac_uf_open_battle (world);

  if (!battle)
    return;

  Result *self = g_new (Result, 1);
  g_autofree char *title = ac_message_render (battle->title);

  *self = (Result){ g_object_ref (room), ac_boxed_new (&ac_uf_result.args),
                    .cards = ac_array_new (sizeof (Card), clear_card), .time = battle->time };
  self->args->turns = battle->turns;
  self->dialog = ac_dialog_new (parent, title, _ ("Record the Result"), confirm, self, free_result);

  GtkWidget *body = ac_styled (ac_dialog_body (self->dialog), "compact");
  ac_append (body, make_outcome_row (self, world));
  ac_append (body, make_sides (self, world, battle));
  ac_append (body, ac_label (_ ("A group with no hex given stays where it was. You can also drag it afterwards."),
                             "caption dim-label"));
  refresh (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), WIDTH, -1);
  ac_dialog_present (self->dialog);
}
