#include "app/asl/table/table-ui.h"
#include "app/forms/card-view.h"
#include "app/forms/dialog.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/operation.h"

#define NO_ACTION AC_N_HEROIC_ACTIONS
#define ACTIONS_A_ROW 4
#define MOST_TURNS_SHOWN 16

typedef struct
{
  AcRoom *room;
  AcId battle, character;
  AcHeroicAction action;
  GtkWidget *window, *body;
} Panel;

static const AcBattle *
battle_of (const Panel *self)
{
  return ac_world_get (ac_room_world (self->room), &ac_battle_kind, self->battle);
}

static Panel *
panel_of (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "panel");
}

/* Takes `args`. */
static void
give (Panel *self, const AcCommand *command, JsonObject *args)
{
  json_object_set_string_member (args, "scenario", battle_of (self)->scenario.name);
  self->action = NO_ACTION;
  ac_room_try (self->room, command, args);
  json_object_unref (args);
}

static void
go_to_turn (gpointer self, gint64 turn)
{
  JsonObject *args = json_object_new ();

  json_object_set_int_member (args, "turn", turn);
  give (self, &ac_asl_table_turn, args);
}

static void
next_turn (Panel *self)
{
  give (self, &ac_asl_table_turn, json_object_new ());
}

static void
undo (Panel *self)
{
  gtk_widget_activate_action (g_object_get_data (G_OBJECT (self->window), "origin"), "room.undo", NULL);
}

static void
add_track (Panel *self, const AcBattle *battle, const AcGame *game)
{
  GtkWidget *row = ac_append (self->body, ac_row (10, NULL));
  GtkWidget *track = ac_append (row, ac_styled (ac_toggles_new (go_to_turn, self), "turn-track"));
  int turns = battle->scenario.turns;
  int first = CLAMP (game->turn - MOST_TURNS_SHOWN / 2, 0, MAX (0, turns - MOST_TURNS_SHOWN));

  gtk_box_set_homogeneous (GTK_BOX (track), FALSE);
  for (int turn = first; turn <= MIN (turns, first + MOST_TURNS_SHOWN); turn++)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);
      g_autofree char *name = g_strdup_printf (_ ("Turn %d"), turn);
      GtkWidget *box =
          ac_styled (ac_toggles_add (track, turn, turn ? number : _ ("Set-up")), turn < game->turn ? "past" : NULL);

      gtk_widget_set_hexpand (turn ? ac_named (box, name) : box, TRUE);
    }
  ac_toggles_set (track, game->turn);

  GtkWidget *next = ac_append (
      row, ac_button (game->turn ? _ ("Next Turn") : _ ("Begin Turn 1"), NULL, G_CALLBACK (next_turn), self));
  gtk_widget_set_sensitive (next, game->turn < turns);
  gtk_widget_set_sensitive (ac_append (row, ac_icon_button ("edit-undo-symbolic", _ ("Undo"), G_CALLBACK (undo), self)),
                            ac_room_can_travel (self->room, false));
}

/* Both sides can see this window, so a warning stays folded, and its fold names neither. */
static void
add_arrivals (Panel *self, const AcBattle *battle, const AcGame *game, AcId part_id)
{
  const AcPart *part = ac_part (ac_room_world (self->room), part_id);
  g_autofree char *now = ac_game_arrivals (battle, part, game->turn);
  g_autofree char *next = ac_game_arrivals (battle, part, game->turn + 1);

  if (now)
    {
      g_autofree char *text =
          ac_message_render_take (ac_message (N_ ("Entering this turn for %s: %s"), part->name, now));
      ac_append (self->body, ac_notice_new ("go-next-symbolic", text, "due"));
    }
  if (next)
    {
      g_autofree char *text =
          ac_message (N_ ("Tell only %s: next turn, %s enter for %s."),
                      ac_side_name (ac_room_world (self->room), part->entity.side), next, part->name);
      ac_append (self->body, ac_styled (g_object_new (GTK_TYPE_EXPANDER, "label",
                                                      _ ("A word for one side. Open it out of the other’s sight."),
                                                      "child", ac_message_label (text, "heading"), NULL),
                                        "notice caution"));
    }
}

static void
on_pin (GtkToggleButton *button)
{
  JsonObject *args = ac_args_with_id ("character", ac_widget_id (button));

  json_object_set_boolean_member (args, "pinned", gtk_toggle_button_get_active (button));
  give (panel_of (button), &ac_asl_pin, args);
}

static void
add_character (Panel *self, GtkListBox *list, const AcPiece *counter, const AcGame *game)
{
  GtkWidget *row = ac_hero_row_new (ac_room_world (self->room), game, counter, G_CALLBACK (on_pin));

  gtk_list_box_append (list, row);
  if (!self->character)
    self->character = counter->character;
  if (self->character == counter->character)
    gtk_list_box_select_row (list, GTK_LIST_BOX_ROW (row));
}

/* Accepting the last cards rebuilds the panel. */
static void
choose (Panel *self, AcId character, AcHeroicAction action)
{
  self->character = character;
  self->action = action;
  ac_room_accept (self->room);
}

static void
on_character (Panel *self, GtkListBoxRow *row)
{
  choose (self, ac_widget_id (row), self->action);
}

static void
on_action (GtkWidget *button)
{
  choose (panel_of (button), panel_of (button)->character, (AcHeroicAction) ac_widget_id (button));
}

static GtkWidget *
make_characters (Panel *self, const AcBattle *battle, const AcGame *game)
{
  const AcId parts[] = { battle->attacker, battle->defender };
  GtkWidget *list = ac_named (ac_styled (gtk_list_box_new (), "navigation-sidebar career-list"), _ ("Characters"));

  if (!ac_game_counter (ac_room_world (self->room), battle, self->character))
    self->character = AC_NO_ID;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const AcPart *part = ac_part (ac_room_world (self->room), parts[i]);

      AC_EACH (AcPiece, piece, part->troops.force)
        if (piece->character)
          add_character (self, GTK_LIST_BOX (list), piece, game);
    }
  g_object_set (list, "width-request", 290, "hexpand", FALSE, "visible", self->character != AC_NO_ID, NULL);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_character), self);
  return list;
}

static GtkWidget *
make_actions (Panel *self)
{
  GtkWidget *grid =
      ac_styled (g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 6, "column-homogeneous", TRUE, NULL),
                 "postures");

  for (AcHeroicAction action = 0; action < AC_N_HEROIC_ACTIONS; action++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (ac_heroic_action_choices[action].label), "active",
                        action == self->action, "tooltip-text", _ (ac_heroic_terms (action).effect), NULL);

      ac_widget_set_id (button, action);
      g_signal_connect (button, "clicked", G_CALLBACK (on_action), NULL);
      gtk_grid_attach (GTK_GRID (grid), button, (int) action % ACTIONS_A_ROW, (int) action / ACTIONS_A_ROW, 1, 1);
    }
  return grid;
}

static const AcEntry *
fresh_attempt (Panel *self)
{
  const AcEntry *entry = ac_room_fresh_entry (self->room);

  AC_EACH (AcCard, card, entry ? entry->cards : NULL)
    if (g_str_equal (card->ruling, ac_heroic_ruling.name))
      return entry;
  return NULL;
}

static void
add_history (Panel *self, GtkWidget *column, const AcGame *game)
{
  AC_EACH (AcAttempt, attempt, game->attempts)
    if (attempt->character)
      {
        g_autofree char *text = g_strdup_printf (_ ("Turn %d · %s · %s: %s"), attempt->turn,
                                                 ac_character (ac_room_world (self->room), attempt->character)->name,
                                                 _ (ac_heroic_action_choices[attempt->action].label),
                                                 _ (ac_heroic_outcome_choices[attempt->outcome].label));
        ac_append (column, ac_label (text, attempt->outcome == AC_HEROIC_SUCCESS ? NULL : "dim-label"));
      }
}

static void
add_heroics (Panel *self, GtkWidget *column, const AcBattle *battle, const AcGame *game)
{
  const AcEntry *fresh = fresh_attempt (self);

  self->action = fresh ? NO_ACTION : self->action;
  ac_append (column, make_actions (self));
  if (self->action != NO_ACTION)
    {
      ac_append (column, ac_heroic_form_new (self->room, battle, self->character, self->action));
      return;
    }

  GtkWidget *halves = ac_append (column, ac_row (14, NULL));
  GtkWidget *history = ac_append (halves, ac_column (8, NULL));
  gtk_box_set_homogeneous (GTK_BOX (halves), TRUE);
  if (fresh)
    {
      ac_append (history, ac_label (_ ("So far"), "heading"));
      ac_append (halves, ac_card_column_new (ac_room_system (self->room), ac_room_view (self->room), fresh->cards,
                                             ac_room_amend, self->room));
    }
  else
    ac_append (history, ac_label (_ ("Pick a character and a heroic action. Every attempt counts toward his three. A "
                                     "failed task check pins him, and no ASL roll takes more than one such bonus."),
                                  "dim-label"));
  add_history (self, history, game);
}

static void
rebuild (GObject *window)
{
  Panel *self = g_object_get_data (window, "panel");
  const AcBattle *battle = battle_of (self);

  if (!battle || battle->stage != AC_BATTLE_WAITING)
    {
      gtk_window_destroy (GTK_WINDOW (window));
      return;
    }

  const AcGame *game = ac_game (ac_room_world (self->room), battle);
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  ac_clear_children (self->body);
  add_track (self, battle, game);
  if (game->turn > 0)
    {
      add_arrivals (self, battle, game, battle->attacker);
      add_arrivals (self, battle, game, battle->defender);
    }

  GtkWidget *columns = ac_append (self->body, ac_row (14, NULL));
  ac_append (columns, make_characters (self, battle, game));

  GtkWidget *column = ac_append (columns, ac_column (12, NULL));
  gtk_widget_set_hexpand (column, TRUE);
  if (!self->character)
    ac_append (column, ac_label (_ ("No player’s character is in this scenario."), "dim-label"));
  else if (!ac_operation (ac_room_world (self->room))->heroic_actions)
    ac_append (column,
               ac_label (_ ("This campaign is played without heroic actions. See Campaign Settings."), "dim-label"));
  else
    add_heroics (self, column, battle, game);
}

static void
stop_listening (GtkWidget *window, Panel *self)
{
  g_signal_handlers_disconnect_by_data (self->room, window);
  g_object_set_data (G_OBJECT (self->room), "scenario-panel", NULL);
}

static void
free_panel (gpointer data)
{
  g_object_unref (((Panel *) data)->room);
  g_free (data);
}

void
ac_show_scenario_panel (AcRoom *room, GtkWidget *parent, const char *scenario)
{
  const AcBattle *battle = ac_game_battle (ac_room_world (room), scenario, AC_NO_ID, NULL);
  GtkWindow *open = g_object_get_data (G_OBJECT (room), "scenario-panel");

  if (!battle)
    return;
  if (open)
    gtk_window_destroy (open);

  Panel *self = g_new (Panel, 1);
  g_autofree char *title = g_strdup_printf (_ ("At the Table: %s"), battle->scenario.title);
  AcDialog *window = ac_dialog_new (parent, title, NULL, NULL, self, free_panel);

  *self = (Panel){ g_object_ref (room), battle->entity.id,   AC_NO_ID,
                   NO_ACTION,           GTK_WIDGET (window), ac_dialog_body (window) };
  g_object_set (window, "modal", FALSE, "default-width", 1040, "default-height",
                ac_operation (ac_room_world (room))->heroic_actions ? 660 : 360, NULL);
  g_object_set_data (G_OBJECT (window), "panel", self);
  g_object_set_data (G_OBJECT (window), "origin", parent);
  g_object_set_data (G_OBJECT (room), "scenario-panel", window);
  g_signal_connect_swapped (room, "changed", G_CALLBACK (rebuild), window);
  g_signal_connect_swapped (room, "task-changed", G_CALLBACK (rebuild), window);
  g_signal_connect (window, "unrealize", G_CALLBACK (stop_listening), self);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), window, G_CONNECT_SWAPPED);
  rebuild (G_OBJECT (window));
  gtk_window_present (GTK_WINDOW (window));
}
