/* Under the map: the coming hours, and one side's hand. */
#include "app/forms/drawing-view.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/room/ask.h"
#include "app/upfront/cards/cards-ui.h"
#include "rules/upfront/cards/chart.h"
#include "rules/upfront/cards/clock.h"
#include "rules/upfront/cards/faces.h"
#include "rules/upfront/cards/uses.h"

#define CARD_WIDTH 92

G_DECLARE_FINAL_TYPE (AcUfTray, ac_uf_tray, AC, UF_TRAY, AcPanel)

struct _AcUfTray
{
  AcPanel parent;
  GtkWidget *column, *cards, *rule, *planning, *end;
  AcId side;
  AcId awaited; /* The referee is shown another hand whenever this changes. */
};

G_DEFINE_FINAL_TYPE (AcUfTray, ac_uf_tray, AC_TYPE_PANEL)

static AcId
side_awaited (const AcWorld *world)
{
  const AcEntity *call = ac_world_only (world, &ac_uf_call_kind);

  AC_EACH_ENTITY (AcUfHand, hand, world, &ac_uf_hand_kind)
    if (hand->owed > 0)
      return hand->entity.side;
  return call ? ac_uf_enemy (world, call->side) : ac_uf_side_to_play (world);
}

static void
on_card (AcUfTray *self, GtkWidget *button)
{
  ac_uf_begin_play (ac_panel_room (self), self->side, (int) ac_widget_id (button));
}

static GtkWidget *
make_card (AcUfTray *self, int card)
{
  const AcWorld *world = ac_room_world (ac_panel_room (self));
  AcUfFace face = ac_uf_face (world, self->side, card);
  g_autofree char *name = ac_message_render_take (ac_uf_face_message (face));
  g_auto (GStrv) uses = ac_uf_face_uses (face);
  g_autofree char *tooltip = g_strjoinv ("\n", uses);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", ac_face_view_new (ac_uf_draw_face (face, card), "", CARD_WIDTH),
                    "tooltip-text", tooltip, "sensitive", !ac_room_past (ac_panel_room (self)), NULL);
  bool usable = false;

  for (AcUfUse use = 0; use < AC_UF_N_USES && !usable; use++)
    usable = ac_uf_has_use (face.type, use) && ac_uf_may_use (world, self->side, card, use, NULL);
  ac_widget_set_id (button, card);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_card), self);
  return ac_named (ac_styled (button, usable ? "flat held" : "flat held idle"), name);
}

static void
mark_chosen (AcPanel *panel)
{
  AcUfTray *self = AC_UF_TRAY (panel);
  int chosen = ac_uf_card_in_play (ac_panel_room (self));

  for (GtkWidget *card = self->cards ? gtk_widget_get_first_child (self->cards) : NULL; card;
       card = gtk_widget_get_next_sibling (card))
    ac_set_class (card, "chosen", chosen && ac_widget_id (card) == chosen);
}

static void
show_hand (gpointer data, gint64 side)
{
  AcUfTray *self = data;
  AcRoom *room = ac_panel_room (self);
  const AcWorld *world = ac_room_world (room);
  const AcUfHand *hand = ac_uf_hand (world, side);
  g_autofree char *rule = ac_message_render_take (ac_uf_discard_rule_message (ac_uf_habits (world, side)));
  g_autofree char *planning = g_strdup_printf (_ ("Planning Hand (%d)…"), hand->points);

  self->side = side;
  ac_clear_children (self->cards);
  AC_EACH (int, card, hand->cards)
    ac_append (self->cards, make_card (self, *card));
  for (int i = 0; i < MIN (hand->owed, AC_UF_LARGEST_HAND); i++)
    gtk_widget_set_valign (
        ac_append (self->cards, ac_face_view_new (ac_uf_draw_back (ac_side_rgb (ac_room_view (room), side)),
                                                  _ ("A card still to be entered"), CARD_WIDTH)),
        GTK_ALIGN_CENTER);
  if (!gtk_widget_get_first_child (self->cards))
    ac_append (self->cards, ac_styled (gtk_label_new (_ ("The hand is empty until the turn ends.")), "dim-label"));
  g_object_set (self->rule, "label", rule, "tooltip-text", rule, NULL);
  gtk_button_set_label (GTK_BUTTON (self->planning), planning);
  gtk_widget_set_sensitive (self->end, ac_uf_side_to_play (world) == side && !hand->ending
                                           && ac_room_offers (room, &ac_uf_end_turn));
  mark_chosen (AC_PANEL (self));
}

static void
on_day (AcUfTray *self)
{
  ac_uf_show_day (ac_panel_room (self), GTK_WIDGET (self));
}

static void
on_planning (AcUfTray *self)
{
  ac_uf_show_planning (ac_panel_room (self), GTK_WIDGET (self), self->side);
}

static void
on_end (AcUfTray *self)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("side", self->side);

  ac_room_try (ac_panel_room (self), &ac_uf_end_turn, args);
}

static GtkWidget *
make_strip (AcUfTray *self)
{
  g_auto (GStrv) lines = ac_uf_pending_lines (ac_room_view (ac_panel_room (self)));
  g_autofree char *pending = g_strjoinv ("\n", lines);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", ac_uf_strip_new (ac_panel_room (self), 0, 0),
                                    "tooltip-text", *pending ? pending : _ ("Nothing is under way."), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_day), self);
  return ac_named (ac_styled (button, "flat strip"), _ ("Day Chart"));
}

static GtkWidget *
make_bar (AcUfTray *self)
{
  const AcView *view = ac_room_view (ac_panel_room (self));
  GtkWidget *bar = ac_row (8, "bar");

  if (!view->audience)
    {
      GtkWidget *toggles = ac_append (bar, ac_toggles_new (show_hand, self));

      AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
        {
          g_autofree char *name = g_strdup_printf (_ ("Hand of %s"), side->name);
          GtkWidget *toggle = ac_named (ac_toggles_add (toggles, side->entity.id, side->name), name);

          g_object_set (gtk_button_get_child (GTK_BUTTON (toggle)), "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 8,
                        "max-width-chars", 14, NULL);
        }
      gtk_widget_set_hexpand (toggles, FALSE);
      ac_toggles_set (toggles, self->side);
    }
  self->rule = ac_append (bar, ac_short_label ("", "caption dim-label"));
  g_object_set (self->rule, "wrap", TRUE, "lines", 2, "max-width-chars", 1, NULL);
  self->planning = ac_append (bar, ac_button ("", NULL, G_CALLBACK (on_planning), self));
  self->end = ac_append (bar, ac_button (_ ("End Turn"), NULL, G_CALLBACK (on_end), self));
  gtk_widget_set_tooltip_text (self->end, _ ("End the card turn, and draw"));
  return bar;
}

static void
rebuild (AcPanel *panel)
{
  AcUfTray *self = AC_UF_TRAY (panel);
  const AcView *view = ac_room_view (ac_panel_room (self));
  const AcWorld *world = view->world;

  self->cards = NULL;
  ac_clear_children (self->column);
  gtk_widget_set_visible (GTK_WIDGET (self), ac_uf_table (world)->dealt);
  if (!ac_uf_table (world)->dealt)
    return;

  AcId awaited = side_awaited (world);
  if (view->audience)
    self->side = view->audience;
  else if (awaited && awaited != self->awaited)
    self->side = awaited;
  else if (!ac_uf_hand (world, self->side))
    self->side = ac_uf_attacker (world);
  self->awaited = view->audience ? AC_NO_ID : awaited;
  ac_append (self->column, make_strip (self));
  ac_append (self->column, make_bar (self));
  self->cards = ac_row (2, NULL);
  g_object_set (self->cards, "halign", GTK_ALIGN_CENTER, "height-request",
                CARD_WIDTH * AC_FACE_HEIGHT / AC_FACE_WIDTH + 6, NULL);
  ac_append (self->column, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child",
                                         self->cards, NULL));
  show_hand (self, self->side);
}

static void
ac_uf_tray_class_init (AcUfTrayClass *klass)
{
  AC_PANEL_CLASS (klass)->rebuild = rebuild;
  AC_PANEL_CLASS (klass)->retask = mark_chosen;
}

static void
ac_uf_tray_init (AcUfTray *self)
{
  self->column = ac_column (5, "card-tray");
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
  adw_bin_set_child (ADW_BIN (self), self->column);
}
