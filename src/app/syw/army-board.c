#include "app/syw/army-board.h"

#include "app/room/ask.h"
#include "app/syw/setup-ui.h"

#define WIDEST 1240
#define NEW_ARMY_WIDTH 110
#define BOARD_HEIGHT 510
#define GAP 10

AcSywArmyPlan *
ac_syw_board_army (const AcSywBoard *board, int column)
{
  return &g_array_index (board->args->armies, AcSywArmyPlan, column);
}

static bool
is_part_of (const AcSywBoard *self, AcId brigade, AcId piece)
{
  return brigade == piece
         || (piece == AC_SYW_CONTINGENT_PIECE && ac_syw_brigade (ac_room_world (self->room), brigade)->contingent);
}

int
ac_syw_board_column_of (const AcSywBoard *board, AcId piece)
{
  for (int column = 0; column < (int) board->args->armies->len; column++)
    {
      const AcSywArmyPlan *army = ac_syw_board_army (board, column);

      if ((piece == AC_SYW_CHIEF_PIECE && army->chief) || (piece == AC_SYW_PONTOON_PIECE && army->pontoons))
        return column;
      AC_EACH (AcId, brigade, army->brigades)
        if (is_part_of (board, *brigade, piece))
          return column;
    }
  return AC_SYW_POOL;
}

static int
guns_given (const AcSywBoard *self)
{
  int guns = 0;

  AC_EACH (AcSywArmyPlan, army, self->args->armies)
    guns += army->guns;
  return guns;
}

static void
show_spare_guns (AcSywBoard *self)
{
  int spare = self->guns - guns_given (self);
  g_autofree char *text =
      spare < 0
          ? g_strdup_printf (ngettext ("%d battery too many", "%d batteries too many", -spare), -spare)
          : g_strdup_printf (ngettext ("%d battery left to hand out", "%d batteries left to hand out", spare), spare);

  gtk_label_set_label (GTK_LABEL (self->spare), text);
  gtk_widget_set_visible (self->spare, self->reorganising);
  ac_set_class (self->spare, "broken", spare);
}

void
ac_syw_board_changed (gpointer board)
{
  AcSywBoard *self = board;
  g_autofree char *fault = ac_syw_fault (self->room, self->command, self->args);

  ac_syw_fault_line_show (self->fault, fault,
                          _ ("These armies keep the rules. Drag a piece to move it, or press it to choose where."));
  ac_dialog_hide_refusal (self->dialog);
  show_spare_guns (self);
}

static void on_new_army (AcSywBoard *self);

static void
show_pool (AcSywBoard *self)
{
  GtkWidget *pieces = ac_column (3, NULL);

  ac_clear_children (self->pool);
  ac_append (self->pool, ac_label (_ ("In No Army"), "heading command"));
  ac_syw_board_add_pieces (self, ac_append (self->pool, pieces), AC_SYW_POOL);
  if (!gtk_widget_get_first_child (pieces))
    g_object_set (ac_append (pieces, ac_label (_ ("Every brigade has a place."), "dim-label command")),
                  "max-width-chars", 1, NULL);
}

static void
draw (AcSywBoard *self)
{
  GtkWidget *adding = ac_button (_ ("New Army"), "flat new-army", G_CALLBACK (on_new_army), self);

  self->focus = NULL;
  ac_clear_children (self->columns);
  if (self->pool)
    show_pool (self);
  for (int column = 0; column < (int) self->args->armies->len; column++)
    ac_append (self->columns, ac_syw_army_column_new (self, column));
  g_object_set (adding, "valign", GTK_ALIGN_FILL, "hexpand", TRUE, "width-request", NEW_ARMY_WIDTH, NULL);
  ac_append (self->columns, ac_syw_board_accept_drops (self, adding, AC_SYW_NEW_ARMY));
  if (self->focus)
    gtk_widget_grab_focus (self->focus);
  ac_syw_board_changed (self);
}

static gboolean
redraw (gpointer data)
{
  AcSywBoard *self = data;

  self->redrawing = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->dialog)))
    draw (self);
  return G_SOURCE_REMOVE;
}

/* Not at once, since the drop or the press that asks for it is still using its widget; but before any more input, since
 * the controls point into a list that may have moved. */
static void
redraw_soon (AcSywBoard *self, AcId in_hand, int naming)
{
  self->in_hand = in_hand;
  self->naming = naming;
  if (!self->redrawing)
    self->redrawing = g_idle_add_full (G_PRIORITY_HIGH, redraw, self, NULL);
}

static bool
is_name_taken (const AcSywBoard *self, const char *name)
{
  AC_EACH (AcSywArmyPlan, army, self->args->armies)
    if (g_strcmp0 (army->name, name) == 0)
      return true;
  AC_EACH_ENTITY (AcUnit, unit, ac_room_world (self->room), &ac_unit_kind)
    if (unit->entity.side == self->args->side && g_str_equal (unit->name, name))
      return true;
  return false;
}

/* It starts in the square of the army in the column `beside`, if there is one. */
static int
add_army (AcSywBoard *self, int beside)
{
  int column = (int) self->args->armies->len;
  int square = beside >= 0 ? ac_syw_board_army (self, beside)->square : self->args->square;
  char *name = NULL;

  for (int number = column + 1; !name || is_name_taken (self, name); number++)
    ac_take_text (&name, g_strdup_printf (_ ("Army No. %d"), number));

  AcSywArmyPlan *army = ac_records_add (&self->args->armies, &ac_syw_army_plan_record);
  ac_take_text (&army->name, name);
  army->square = square;
  return column;
}

static void
on_new_army (AcSywBoard *self)
{
  gtk_window_set_focus (GTK_WINDOW (self->dialog), NULL);
  redraw_soon (self, AC_NO_ID, add_army (self, (int) self->args->armies->len - 1));
}

static void
set_held (const AcSywBoard *self, AcSywArmyPlan *army, AcId piece, bool held)
{
  if (piece == AC_SYW_CHIEF_PIECE)
    army->chief = held;
  if (piece == AC_SYW_PONTOON_PIECE)
    army->pontoons = held;
  for (guint i = army->brigades->len; i > 0; i--)
    if (is_part_of (self, g_array_index (army->brigades, AcId, i - 1), piece))
      g_array_remove_index (army->brigades, i - 1);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (ac_room_world (self->room), self->args->side))
    if (held && is_part_of (self, brigade->entity.id, piece))
      g_array_append_vals (army->brigades, &brigade->entity.id, 1);
}

/* So that merging two armies is only a matter of moving the brigades. */
static void
hand_over (AcSywArmyPlan *from, AcSywArmyPlan *to)
{
  to->guns = MIN (to->guns + from->guns, AC_SYW_MAX_GUNS);
  to->pontoons |= from->pontoons;
  to->chief |= from->chief;
  from->guns = 0;
  from->pontoons = from->chief = false;
}

void
ac_syw_board_move (AcSywBoard *board, AcId piece, int column)
{
  int from = ac_syw_board_column_of (board, piece);
  bool had_brigades = from >= 0 && ac_syw_board_army (board, from)->brigades->len > 0;

  /* A number that is being typed is stored on leaving it, which must be before the draft changes. */
  gtk_window_set_focus (GTK_WINDOW (board->dialog), NULL);
  if (column == AC_SYW_NEW_ARMY)
    column = add_army (board, from >= 0 ? from : (int) board->args->armies->len - 1);
  for (int each = 0; each < (int) board->args->armies->len; each++)
    set_held (board, ac_syw_board_army (board, each), piece, each == column);
  if (from >= 0 && column >= 0 && had_brigades && ac_syw_board_army (board, from)->brigades->len == 0)
    hand_over (ac_syw_board_army (board, from), ac_syw_board_army (board, column));
  redraw_soon (board, piece, AC_SYW_POOL);
}

static bool
apply (gpointer data, GError **error)
{
  AcSywBoard *self = data;

  return ac_room_run (self->room, self->command, self->args, error);
}

static void
free_board (gpointer data)
{
  AcSywBoard *self = data;

  g_clear_handle_id (&self->redrawing, g_source_remove);
  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

static GtkWidget *
scrolling (GtkWidget *child, GtkPolicyType sideways)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", sideways, "hexpand", sideways != GTK_POLICY_NEVER,
                       "overlay-scrolling", FALSE, "child",
                       g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL), NULL);
}

static void
lay_out (AcSywBoard *self)
{
  GtkWidget *body = ac_dialog_body (self->dialog);

  self->frame = ac_append (body, ac_row (GAP, "board"));
  g_object_set (self->frame, "height-request", BOARD_HEIGHT, "vexpand", TRUE, NULL);
  if (!self->reorganising)
    {
      self->pool = ac_syw_board_accept_drops (self, ac_column (8, "army pool"), AC_SYW_POOL);
      gtk_widget_set_size_request (self->pool, AC_SYW_COLUMN_WIDTH - 2 * GAP, -1);
      ac_append (self->frame, scrolling (self->pool, GTK_POLICY_NEVER));
    }
  self->columns = ac_row (GAP / 2, NULL);
  ac_append (self->frame, scrolling (self->columns, GTK_POLICY_AUTOMATIC));

  GtkWidget *footer = ac_append (body, ac_row (GAP, NULL));
  self->fault = ac_append (footer, ac_syw_fault_line_new ());
  self->spare = ac_append (footer, ac_styled (gtk_label_new (""), "fault-line"));
}

static char *
title_of (const AcSywBoard *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const char *side = ac_side_name (world, self->args->side);
  g_autofree char *square = ac_syw_square_message (ac_syw_grid (world), self->args->square);

  return ac_message_render_take (self->reorganising ? ac_message (N_ ("Reorganise in %s: %s"), square, side)
                                                    : ac_message (N_ ("Armies: %s"), side));
}

void
ac_syw_ask_armies (AcRoom *room, GtkWidget *parent, AcId side, int square)
{
  const AcCommand *command = square ? &ac_syw_reorganise : &ac_syw_organise;
  bool deploying = ac_syw_war (ac_room_world (room))->phase == AC_SYW_PHASE_SETUP;
  g_autoptr (JsonObject) given = ac_args_with_id ("side", side);

  if (square)
    json_object_set_int_member (given, "square", square);

  AcSywOrganiseArgs *args = ac_command_args (command, ac_room_world (room), given, NULL);
  if (!args)
    return;

  AcSywBoard *self = g_new (AcSywBoard, 1);
  *self = (AcSywBoard){ g_object_ref (room), command, args, square != 0, .naming = AC_SYW_POOL };
  self->guns = guns_given (self);

  g_autofree char *title = title_of (self);
  const char *verb = square ? _ ("Reorganise") : deploying ? _ ("Deploy") : _ ("Apply");
  int columns = (int) args->armies->len + (square ? 1 : 2);

  self->dialog = ac_dialog_new (parent, title, verb, apply, self, free_board);
  lay_out (self);
  draw (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog),
                               MIN (MAX (columns, 3) * (AC_SYW_COLUMN_WIDTH + GAP) + NEW_ARMY_WIDTH + 4 * GAP, WIDEST),
                               -1);
  ac_dialog_present (self->dialog);
}
