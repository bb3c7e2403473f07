/* A group's moves, clicked out on the map. Each hex shows its cost, and its cover and line of sight can be changed. */
#include "app/asl/aftermath/loss-grid.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/unit-line.h"
#include "app/room/ask.h"
#include "app/upfront/ground/ground-ui.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/reach.h"
#include "rules/upfront/ground/shown.h"

#define CLEAR_RGB 0x2e9d5bU
#define WATCHED_RGB 0xe69a1cU
#define BARRED_RGB 0xd0312dU
#define REACH_RGB 0x17673aU

#define MOST_HEXES_IN_REACH 5000

enum
{
  MOVE_COLUMN,
  HEX_COLUMN,
  COVER_COLUMN,
  SEEN_COLUMN,
  COST_COLUMN
};

/* Any change to the campaign ends the task, so the room's world lasts as long as it is used. */
typedef struct
{
  AcRoom *room;
  AcUfBoard *board;
  const AcUfGroup *group;
  AcUfMoveArgs *args;
  GArray *paces;    /* NULL while what is typed is no route. */
  GPtrArray *reach; /* AcUfWay, from the last click. */
  GArray *clicks;   /* guint: how long `via` was before each. */
  GtkWidget *summary, *fault, *back, *holder;
  GtkGrid *grid;
} Move;

static void
free_move (gpointer data)
{
  Move *self = data;

  g_clear_pointer (&self->paces, g_array_unref);
  g_ptr_array_unref (self->reach);
  g_array_unref (self->clicks);
  ac_uf_board_free (self->board);
  ac_boxed_free (self->args);
  g_free (self);
}

static int
moves_of (const Move *self)
{
  return ac_uf_group_moves_now (self->board->world, self->group);
}

static bool
is_barred (const Move *self, const AcUfPace *pace)
{
  return pace->move == 0 || pace->move > moves_of (self) || ac_uf_terrain (self->board, pace->hex)->impassable;
}

static char *
summary_text (const Move *self)
{
  if (ac_length (self->paces) == 0)
    return g_strdup (ac_uf_group_is_on_map (self->board->world, self->group)
                         ? _ ("With no route it stays, and gives up its moves.")
                         : _ ("It comes on at its own edge."));

  const AcUfPace *last = &g_array_index (self->paces, AcUfPace, self->paces->len - 1);
  g_autofree char *name = ac_uf_hex_name (self->board, last->hex);
  int moves = ac_uf_split_moves (self->paces, ac_uf_allowance (self->board->world, self->group, self->args->esb));

  return g_strdup_printf (ngettext ("To hex %s in %d move", "To hex %s in %d moves", moves), name, moves);
}

/* Typed hexes come after those that are clicked, so a click goes on from the one before. */
static void
find_reach (Move *self)
{
  AcUfMoveArgs clicked = *self->args;

  clicked.hexes = NULL;

  g_autoptr (GArray) paces = ac_uf_route (self->board, &clicked, NULL);
  g_clear_pointer (&self->reach, g_ptr_array_unref);
  self->reach = ac_uf_reach (self->board, self->group, self->args->esb, paces, MOST_HEXES_IN_REACH);
}

static void
reckon (Move *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->paces, g_array_unref);
  find_reach (self);
  self->paces = ac_uf_route (self->board, self->args, &error);
  if (self->paces)
    ac_uf_route_check (self->board, self->args, self->paces, &error);

  g_autofree char *summary = summary_text (self);
  gtk_label_set_label (GTK_LABEL (self->summary), summary);
  ac_fault_label_show (self->fault, error ? g_strdup (error->message) : NULL);
  gtk_widget_set_sensitive (self->back, self->args->via->len > 0);
}

static void
show_costs (Move *self)
{
  for (guint i = 0; i < ac_length (self->paces); i++)
    {
      const AcUfPace *pace = &g_array_index (self->paces, AcUfPace, i);
      GtkWidget *cost = gtk_grid_get_child_at (self->grid, COST_COLUMN, (int) i + 1);
      g_autofree char *cost_text = g_strdup_printf ("%d", pace->cost);
      g_autofree char *move_text = g_strdup_printf ("%d", pace->move);

      gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (self->grid, MOVE_COLUMN, (int) i + 1)),
                           pace->move > 0 && (i == 0 || pace[-1].move != pace->move) ? move_text : "");
      gtk_label_set_label (GTK_LABEL (cost), cost_text);
      ac_set_class (cost, "error", is_barred (self, pace));
    }
  ac_room_repaint (self->room);
}

static void
on_terms (Move *self)
{
  reckon (self);
  show_costs (self);
}

static void
on_marked (GtkWidget *control, Move *self)
{
  int row = 0;

  gtk_grid_query_child (self->grid, control, NULL, &row, NULL, NULL);

  AcPoint at = ac_uf_hex_centre (self->board, g_array_index (self->paces, AcUfPace, row - 1).hex);
  AcUfHexMark *mark = NULL;

  AC_EACH_MUTABLE (AcUfHexMark, old, self->args->marks)
    if (ac_point_equal (old->at, at))
      mark = old;
  *(mark ? mark : (AcUfHexMark *) ac_records_add (&self->args->marks, &ac_uf_hex_mark_record)) = (AcUfHexMark){
    at,
    gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (gtk_grid_get_child_at (self->grid, COVER_COLUMN, row))),
    gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_grid_get_child_at (self->grid, SEEN_COLUMN, row))),
  };
  on_terms (self);
}

static void
add_row (Move *self, const AcUfPace *pace, int row)
{
  g_autofree char *name = ac_uf_hex_name (self->board, pace->hex);
  g_autofree char *cover_name = g_strdup_printf (_ ("Cover in %s"), name);
  g_autofree char *seen_name = g_strdup_printf (_ ("The enemy sees %s"), name);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, "tooltip-text",
                                   ac_uf_terrain (self->board, pace->hex)->name, NULL);
  GtkWidget *cover = gtk_spin_button_new_with_range (AC_UF_LEAST_COVER, AC_UF_MOST_COVER, 1);
  GtkWidget *seen =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", pace->seen, "sensitive", pace->near, "halign", GTK_ALIGN_CENTER,
                    "tooltip-text", pace->near ? NULL : _ ("No known enemy is within 16 hexes"), NULL);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (cover), pace->cover);
  g_signal_connect (cover, "value-changed", G_CALLBACK (on_marked), self);
  g_signal_connect (seen, "toggled", G_CALLBACK (on_marked), self);
  gtk_grid_attach (self->grid, ac_styled (gtk_label_new (""), "heading accent"), MOVE_COLUMN, row, 1, 1);
  gtk_grid_attach (self->grid, label, HEX_COLUMN, row, 1, 1);
  gtk_grid_attach (self->grid, ac_named (cover, cover_name), COVER_COLUMN, row, 1, 1);
  gtk_grid_attach (self->grid, ac_named (seen, seen_name), SEEN_COLUMN, row, 1, 1);
  gtk_grid_attach (self->grid, ac_styled (gtk_label_new (""), "heading numeric"), COST_COLUMN, row, 1, 1);
}

static void
on_route (Move *self)
{
  const char *const headings[] = { C_ ("noun", "Move"), _ ("Hex"), _ ("Cover"), _ ("Seen"), _ ("Cost") };

  reckon (self);
  ac_clear_children (self->holder);
  self->grid =
      GTK_GRID (ac_append (self->holder, g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL)));
  for (int column = 0; column < (int) G_N_ELEMENTS (headings); column++)
    gtk_grid_attach (self->grid,
                     ac_styled (g_object_new (GTK_TYPE_LABEL, "label", headings[column], "xalign",
                                              column == HEX_COLUMN ? 0.0 : 0.5, NULL),
                                "caption dim-label"),
                     column, 0, 1, 1);
  for (guint i = 0; i < ac_length (self->paces); i++)
    add_row (self, &g_array_index (self->paces, AcUfPace, i), (int) i + 1);
  gtk_widget_set_visible (self->holder, ac_length (self->paces) > 0);
  show_costs (self);
}

static void
on_back (Move *self)
{
  g_array_set_size (self->args->via, g_array_index (self->clicks, guint, self->clicks->len - 1));
  g_array_set_size (self->clicks, self->clicks->len - 1);
  on_route (self);
}

/* To a hex that is out of reach it goes straight, which shows why, and lets the hexes on the way be marked. */
static void
picked (gpointer data, AcVec at)
{
  Move *self = data;
  AcCell hex = ac_uf_hex (self->board, ac_vec_round (at));
  const AcUfWay *way = ac_uf_way_to (self->reach, hex);

  if (!ac_uf_hex_is_on_map (self->board, hex))
    return;
  g_array_append_val (self->clicks, self->args->via->len);
  if (way)
    ac_uf_way_trace (self->board, way, self->args->via);
  else
    *(AcPoint *) ac_array_grow (self->args->via) = ac_uf_hex_centre (self->board, hex);
  on_route (self);
}

static void
shade_watched (const Move *self, AcScene *scene)
{
  g_autoptr (GArray) enemies = ac_uf_known_enemies (self->board, self->group->entity.side);
  g_autoptr (GHashTable) shaded = ac_uf_hex_table_new (NULL);

  AC_EACH (AcCell, enemy, enemies)
    for (AcCell hex = { enemy->across - AC_UF_NEAR_HEXES }; hex.across <= enemy->across + AC_UF_NEAR_HEXES;
         hex.across++)
      for (hex.down = enemy->down - AC_UF_NEAR_HEXES; hex.down <= enemy->down + AC_UF_NEAR_HEXES; hex.down++)
        if (ac_uf_range (self->board, *enemy, hex) <= AC_UF_NEAR_HEXES && ac_uf_hex_is_on_map (self->board, hex)
            && ac_uf_has_sight (self->board, *enemy, hex) && g_hash_table_add (shaded, ac_uf_hex_key (hex)))
          ac_uf_show_hex (self->board, scene, hex, (AcPen){ { BARRED_RGB, 0.13 } }, 1);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Move *self = data;

  shade_watched (self, scene);
  for (guint i = 0; !ac_has_text (self->args->hexes) && i < self->reach->len; i++)
    ac_uf_show_hex (self->board, scene, ((const AcUfWay *) self->reach->pdata[i])->pace.hex,
                    (AcPen){ AC_SOLID (REACH_RGB), { 0xffffff, 0.9 }, 0.05 }, 0.3);
  AC_EACH (AcUfPace, pace, self->paces)
    {
      AcRgb colour = is_barred (self, pace) ? BARRED_RGB : pace->cost > 1 ? WATCHED_RGB : CLEAR_RGB;
      g_autofree char *cost = g_strdup_printf ("%d", pace->cost);

      ac_uf_show_hex (self->board, scene, pace->hex, (AcPen){ { colour, 0.5 }, AC_SOLID (colour), 0.07 }, 0.9);
      ac_uf_letter_hex (self->board, scene, pace->hex, (AcHand){ 0.55, AC_SOLID (AC_RGB_INK) }, 0, cost);
    }
}

static bool
confirm (gpointer data, GError **error)
{
  Move *self = data;
  ac_autoboxed AcUfMoveArgs *args = ac_boxed_dup (&ac_uf_move.args, self->args);

  return ac_room_run (self->room, &ac_uf_move, args, error);
}

static char *
terms_text (const Move *self)
{
  AcUfAllowance allowance = ac_uf_allowance (self->board->world, self->group, false);
  int moves = moves_of (self);
  g_autofree char *each =
      allowance.vehicles
          ? g_strdup_printf (ngettext ("%d move of %d MP.", "%d moves of %d MP.", moves), moves, allowance.points)
          : g_strdup_printf (ngettext ("%d move of %d MF, or one more all along a road.",
                                       "%d moves of %d MF, or one more all along a road.", moves),
                             moves, allowance.points);

  return g_strdup_printf (
      "%s %s", each,
      self->group->flanking && !self->group->free_move
          ? _ ("On its Flank card every hex costs 1.")
          : _ ("A hex costs 1, but a shaded one, which a known enemy sees, costs 5 less its cover."));
}

static GtkWidget *
make_route_card (Move *self)
{
  GtkWidget *card = ac_row (2, "card route");
  GtkWidget *words = ac_append (card, ac_column (1, NULL));

  gtk_widget_set_hexpand (words, TRUE);
  self->summary = ac_append (words, ac_label ("", NULL));
  self->fault = ac_append (words, ac_fault_label_new ());
  self->back = ac_append (
      card, ac_icon_button ("edit-undo-symbolic", _ ("Take back the last point"), G_CALLBACK (on_back), self));
  return card;
}

static void
offer_joining (const Move *self, GtkWidget *form)
{
  const AcWorld *world = self->board->world;

  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (self->group->may_attach && ac_uf_may_attach (world, self->group->unit, other->entity.id, NULL))
      {
        g_autoptr (JsonObject) args = ac_args_with_id ("unit", self->group->unit);
        g_autofree char *label = g_strdup_printf (_ ("Join %s Instead"), other->name);
        GtkWidget *button = ac_append (form, ac_wrap_button (gtk_button_new_with_label (label)));

        ac_json_set_id (args, "to", other->entity.id);

        g_autofree char *text = ac_json_text (args);
        gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", ac_uf_attach.name, text);
        gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "room.decide");
      }
}

void
ac_uf_begin_move (AcRoom *room, AcId unit)
{
  const AcWorld *world = ac_room_world (room);

  if (!ac_uf_group (world, unit))
    return;

  Move *self = g_new (Move, 1);
  *self = (Move){ room, ac_uf_board_new (world), ac_uf_group (world, unit), ac_boxed_new (&ac_uf_move.args) };
  self->args->unit = unit;
  self->clicks = ac_array_new (sizeof (guint), NULL);

  GtkWidget *form = ac_column (10, "compact");
  g_autofree char *terms = terms_text (self);
  const char *shown[3] = { NULL };
  int n_shown = 0;

  if (ac_uf_allowance (world, self->group, false).vehicles)
    shown[n_shown++] = "esb";
  if (moves_of (self) > 1)
    shown[n_shown] = "keep";
  g_object_set_data_full (G_OBJECT (form), "task", self, free_move);
  ac_append (form, ac_label (self->group->free_move ? _ ("The Attacker’s Free Move") : _ ("Movement"), "title-4"));
  ac_append (form, ac_unit_line_new (room, ac_unit (world, unit)));
  ac_append (form, ac_label (terms, "caption dim-label"));
  ac_append (form, make_route_card (self));
  ac_append (form, ac_uf_hex_entry_new (&self->args->hexes, "K5 M7", G_CALLBACK (on_route), self));
  self->holder = ac_append (form, ac_column (0, "card result-side hex-route"));
  g_signal_connect_swapped (ac_append (form, ac_form_new (&ac_uf_move.args, self->args, (AcFormOptions){ shown })),
                            "changed", G_CALLBACK (on_terms), self);
  offer_joining (self, form);
  on_route (self);
  if (ac_uf_group_is_on_map (world, self->group))
    ac_room_reveal (room, unit);
  ac_room_begin_task (room, (AcTask){ form, _ ("Click a dotted hex. The group takes the cheapest way there"),
                                      _ (ac_uf_move.title), confirm, picked, sketch, unit, self,
                                      .grain = ac_lattice_fit (&self->board->lattice).size });
}
