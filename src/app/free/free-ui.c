/* The free campaign's order form, and the orders as the referee reads them. */
#include "app/free/free-ui.h"

#include "app/forms/form.h"
#include "app/forms/prose-box.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/panels/unit-line.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "app/room/route-picker.h"
#include "rules/free/free.h"
#include "rules/free/orders.h"
#include "rules/free/staff.h"

#define MOST_TARGETS 4

static bool
confirm (gpointer picker, GError **error)
{
  return ac_decision_form_confirm (((AcRoutePicker *) picker)->data, error);
}

static void
write_orders (AcRoom *room, AcId unit)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", unit);
  AcDecisionForm *decision = ac_decision_form_new (room, &ac_free_give_order, given);
  AcFreeOrderArgs *args = ac_decision_form_args (decision);
  AcRoutePicker *route = g_new (AcRoutePicker, 1);
  GtkWidget *form = ac_column (10, "compact");

  *route = (AcRoutePicker){ room, unit, args->via, &args->objective, ac_decision_form_rehearse, .data = decision };
  g_object_set_data_full (G_OBJECT (form), "task", route, g_free);
  ac_append (form, ac_label (_ ("Orders"), "title-4"));
  ac_append (form, ac_unit_line_new (room, ac_unit (ac_room_world (room), unit)));
  ac_append (form, ac_label (_ ("Objective"), "heading"));
  ac_append (form, ac_route_picker_card (route));
  ac_append (form, ac_label (_ ("Instructions"), "heading"));
  ac_append (form, ac_prose_box_new (&args->instructions, _ ("Instructions for the referee")));
  ac_append (form, ac_decision_form_widget (decision));
  ac_route_picker_begin (route, form, _ (ac_free_give_order.title), confirm);
}

static GtkWidget *
make_order_row (AcRoom *room, const AcFreeOrder *order)
{
  const AcUnit *unit = ac_unit (ac_room_world (room), order->unit);
  g_autofree char *gist = ac_free_order_message (ac_room_world (room), order);
  GtkWidget *words = ac_column (2, "letter");
  GtkWidget *heading = ac_append (words, ac_row (8, NULL));
  GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", words, NULL), unit->name);

  ac_append (heading, ac_swatch (ac_side_rgb (ac_room_view (room), unit->entity.side)));
  ac_append (heading, ac_short_label (unit->name, "heading"));
  ac_append (words, ac_message_label (gist, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", order->unit);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "room.orders");
  return row;
}

/* The turn's one step is to end it, and the orders that say anything are read in full before that. */
static GtkWidget *
decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer), gpointer data)
{
  const AcWorld *world = ac_room_world (room);
  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *length = ac_append (column, ac_form_new (&command->args, args, (AcFormOptions){ .world = world }));
  GtkWidget *list = ac_append (column, ac_boxed_list ());

  g_signal_connect_swapped (length, "changed", G_CALLBACK (changed), data);
  AC_EACH_ENTITY (AcFreeOrder, order, world, &ac_free_order_kind)
    if (order->turn == ac_campaign (world)->turn && (order->route->len > 0 || ac_has_text (order->instructions)))
      gtk_list_box_append (GTK_LIST_BOX (list), make_order_row (room, order));
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
  return column;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer from)
{
  double first = ac_point_distance (((const AcUnit *) from)->at, (*(const AcUnit *const *) a)->at);
  double second = ac_point_distance (((const AcUnit *) from)->at, (*(const AcUnit *const *) b)->at);

  return (first > second) - (first < second);
}

static void
add_attacks (GMenu *section, const AcWorld *world, const AcUnit *unit)
{
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();

  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (other->entity.side != unit->entity.side && ac_unit_is_on_map (world, other))
      g_ptr_array_add (enemies, (gpointer) other);
  g_ptr_array_sort_with_data (enemies, compare_distances, (gpointer) unit);
  for (guint i = 0; i < MIN (enemies->len, MOST_TARGETS); i++)
    {
      const AcUnit *enemy = enemies->pdata[i];
      g_autofree char *label = g_strdup_printf (_ ("Roll Off an Attack on %s"), enemy->name);
      JsonObject *args = ac_args_with_id ("attacker", unit->entity.id);

      ac_json_set_id (args, "defender", enemy->entity.id);
      ac_menu_add_command (section, label, "room.run", &ac_free_fight, args);
    }
}

static void
unit_items (AcRoom *room, GMenu *menu, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  const AcFreeOrder *order = ac_free_order (world, unit);
  GMenu *section = ac_menu_add_section (menu);

  if (order && ac_free_order_is_pending (world, order))
    ac_menu_add_command (section, _ ("Carry Out Its Move"), "room.run", &ac_free_carry_out,
                         ac_args_with_id ("unit", unit));
  if (ac_unit_is_on_map (world, ac_unit (world, unit)))
    add_attacks (section, world, ac_unit (world, unit));
}

const AcSystemUi ac_free_ui = {
  .system = &ac_free_system, .write_orders = write_orders, .decision_form = decision_form, .unit_items = unit_items
};
