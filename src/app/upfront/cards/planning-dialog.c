/* A side's Planning Hand: what it holds, and the price list. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/upfront/cards/cards-ui.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

#define DIALOG_WIDTH 600

typedef struct
{
  AcRoom *room;
  AcId side;
  GtkWidget *points;
  GPtrArray *buttons; /* Each holds its card's "name" and "price", and its "held" label. */
} Shop;

static void
free_shop (gpointer data)
{
  Shop *self = data;

  g_object_unref (self->room);
  g_ptr_array_unref (self->buttons);
  g_free (self);
}

static void
refresh (Shop *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcUfHand *hand = ac_uf_hand (world, self->side);
  bool open = !ac_uf_battle_is_on (world) && ac_room_offers (self->room, &ac_uf_reserve);
  g_autofree char *points =
      g_strdup_printf (ngettext ("%d point to spend", "%d points to spend", hand->points), hand->points);

  gtk_label_set_label (GTK_LABEL (self->points), points);
  for (guint i = 0; i < self->buttons->len; i++)
    {
      GObject *button = self->buttons->pdata[i];
      int copies = ac_uf_copies_planned (hand, g_object_get_data (button, "name"));
      g_autofree char *held = copies ? g_strdup_printf (_ ("%d held"), copies) : g_strdup ("");

      gtk_label_set_label (g_object_get_data (button, "held"), held);
      gtk_widget_set_sensitive (GTK_WIDGET (button),
                                open && GPOINTER_TO_INT (g_object_get_data (button, "price")) <= hand->points);
    }
}

static void
buy (Shop *self, GObject *button)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("side", self->side);

  json_object_set_string_member (args, "name", g_object_get_data (button, "name"));
  ac_room_try (self->room, &ac_uf_reserve, args);
  refresh (self);
}

static GtkWidget *
make_row (Shop *self, const AcUfPlanningRow *card)
{
  GtkWidget *row = ac_action_row (card->name, ac_uf_planning_effect (card));
  GtkWidget *held = ac_styled (gtk_label_new (""), "heading accent");
  g_autofree char *label = g_strdup_printf (_ ("Buy for %d"), card->price);
  g_autofree char *name = g_strdup_printf (_ ("Buy %s for %d"), card->name, card->price);
  GtkWidget *button = ac_named (ac_button (label, NULL, G_CALLBACK (buy), self), name);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_object_set_data_full (G_OBJECT (button), "name", g_strdup (card->name), g_free);
  g_object_set_data (G_OBJECT (button), "price", GINT_TO_POINTER (card->price));
  g_object_set_data (G_OBJECT (button), "held", held);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), held);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_ptr_array_add (self->buttons, button);
  return row;
}

void
ac_uf_show_planning (AcRoom *room, GtkWidget *parent, AcId side)
{
  Shop *self = g_new (Shop, 1);
  g_autofree char *title = g_strdup_printf (_ ("Planning Hand: %s"), ac_side_name (ac_room_world (room), side));
  AcDialog *dialog = ac_dialog_new (parent, title, NULL, NULL, self, free_shop);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");

  *self = (Shop){ g_object_ref (room), side, ac_append (body, ac_label ("", "title-4")), g_ptr_array_new () };
  ac_append (body,
             ac_label (_ ("Terrain and Rally cards give points, which carry over. The cards go to the next battle."),
                       "dim-label"));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_EACH (AcUfPlanningRow, card, ac_table_rows (ac_room_world (room), &ac_uf_planning_table))
    gtk_list_box_append (GTK_LIST_BOX (list), make_row (self, card));
  refresh (self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), DIALOG_WIDTH, -1);
  ac_dialog_present (dialog);
}
