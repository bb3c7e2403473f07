/* The Supply dialog: each side's groups and depots at a glance. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/piquet/supply/supply-ui.h"
#include "app/room/ask.h"
#include "rules/piquet/supply/commands.h"

#define GAUGE_WIDTH 130

static AcRoom *
room_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "room");
}

GtkWidget *
ac_pq_supply_row (const char *name, const AcPqSupplyAccount *account)
{
  GtkWidget *row = ac_named (ac_action_row (name, account->prospect), name);
  GtkWidget *state = ac_column (4, NULL);

  ac_append (state, ac_styled (g_object_new (GTK_TYPE_LABEL, "label", account->summary, "xalign", 1.0, NULL),
                               account->in_want ? "heading error" : "heading"));
  if (account->level >= 0)
    ac_append (state,
               ac_named (g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", account->level, NULL), account->summary));
  g_object_set (state, "valign", GTK_ALIGN_CENTER, "width-request", GAUGE_WIDTH, "hexpand", FALSE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), state);
  return row;
}

static void
open_row (GtkWidget *row)
{
  AcRoom *room = room_of (row);
  g_autoptr (JsonObject) args = ac_args_with_id ("depot", ac_widget_id (row));

  if (ac_unit (ac_room_world (room), ac_widget_id (row)))
    ac_pq_ask_group_supply (room, row, ac_widget_id (row));
  else
    ac_ask_command (room, row, ac_room_is_referee (room) ? &ac_pq_depot_edit : &ac_pq_depot_orders, args);
}

static void
remove_depot (GtkWidget *row)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("depot", ac_widget_id (row));
  AcRoom *room = room_of (row);

  if (ac_room_try (room, &ac_pq_depot_remove, args))
    ac_room_notice (room, _ ("Removed the depot"), true);
}

static void
add_row (AcRoom *room, GtkWidget *list, const AcEntity *entity, const AcPqSupplyAccount *account)
{
  GtkWidget *row = ac_pq_supply_row (ac_entity_name (entity), account);
  bool is_depot = entity->kind == &ac_pq_depot_kind;
  const AcWorld *world = ac_room_world (room);

  ac_widget_set_id (row, entity->id);
  if (is_depot && ac_room_is_referee (room))
    {
      g_autofree char *name = g_strdup_printf (_ ("Remove %s"), ac_entity_name (entity));
      GtkWidget *button = ac_icon_button ("user-trash-symbolic", name, G_CALLBACK (remove_depot), row);

      gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
    }
  if (ac_room_is_referee (room) || ac_pq_supply_is (world, AC_PQ_SUPPLY_FORAGE)
      || ac_pq_supply_is (world, AC_PQ_SUPPLY_POINTS))
    {
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      g_signal_connect (row, "activated", G_CALLBACK (open_row), NULL);
    }
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

static void
add_side (AcRoom *room, GtkWidget *body, const AcSide *side)
{
  const AcView *view = ac_room_view (room);
  GtkWidget *head = ac_append (body, ac_row (8, NULL));
  GtkWidget *list = ac_named (ac_boxed_list (), side->name);
  g_autofree char *convoys = ac_pq_convoys_text (view->world, side->entity.id);

  ac_append (head, ac_swatch (ac_side_rgb (view, side->entity.id)));
  ac_append (head, ac_short_label (side->name, "heading"));
  if (convoys)
    ac_append (body, ac_label (convoys, "caption"));
  AC_EACH_ENTITY (AcUnit, unit, view->world, &ac_unit_kind)
    if (unit->entity.side == side->entity.id && ac_pq_needs_supply (view->world, unit))
      {
        g_auto (AcPqSupplyAccount) account = ac_pq_supply_account (view, unit);
        add_row (room, list, &unit->entity, &account);
      }
  AC_EACH_ENTITY (AcPqDepot, depot, view->world, &ac_pq_depot_kind)
    if (depot->entity.side == side->entity.id && ac_pq_depot_is_open (view->world, depot))
      {
        g_auto (AcPqSupplyAccount) account = ac_pq_depot_account (view, depot);
        add_row (room, list, &depot->entity, &account);
      }
  if (!gtk_widget_get_first_child (list))
    gtk_list_box_append (GTK_LIST_BOX (list), ac_action_row (_ ("It has no groups on the map yet"), NULL));
  ac_append (body, list);
}

static void
open_rules (GtkWidget *dialog)
{
  ac_pq_ask_supply_rules (room_of (dialog), dialog);
}

static void
rebuild (GtkWidget *dialog)
{
  AcRoom *room = room_of (dialog);
  const AcView *view = ac_room_view (room);
  GtkWidget *body = ac_dialog_body (AC_DIALOG (dialog));

  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  ac_clear_children (body);

  GtkWidget *head = ac_append (body, ac_row (18, NULL));
  gtk_widget_set_hexpand (ac_append (head, ac_label (ac_pq_supply_gist (view->world), "dim-label")), TRUE);
  if (ac_pq_supply_is (view->world, AC_PQ_SUPPLY_NONE))
    return;
  if (ac_room_is_referee (room))
    gtk_widget_set_valign (ac_append (head, ac_button (_ ("Rules…"), NULL, G_CALLBACK (open_rules), dialog)),
                           GTK_ALIGN_CENTER);
  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (view->audience == AC_REFEREE || view->audience == side->entity.id)
      add_side (room, body, side);
  if (gtk_widget_get_mapped (dialog))
    ac_dialog_fit_height (AC_DIALOG (dialog));
}

void
ac_pq_show_supply (AcRoom *room, GtkWidget *parent)
{
  AcDialog *dialog = ac_dialog_new (parent, _ ("Supply"), NULL, NULL, g_object_ref (room), g_object_unref);

  g_object_set_data (G_OBJECT (dialog), "room", room);
  g_signal_connect_object (room, "changed", G_CALLBACK (rebuild), dialog, G_CONNECT_SWAPPED);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 760, -1);
  rebuild (GTK_WIDGET (dialog));
  ac_dialog_present (dialog);
}
