/* Popovers and menus that open at a point. */
#include "app/forms/widgets.h"

/* What the separators and padding may add to a menu as it is first measured. */
#define MENU_MARGINS 80

static gboolean
unparent (gpointer popover)
{
  if (gtk_widget_get_parent (popover))
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu's action runs after it closes, and needs the parent to find its group. */
static void
unparent_later (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, unparent, g_object_ref (popover), g_object_unref);
}

void
ac_pop_up (GtkWidget *popover, GtkWidget *parent, AcVec at)
{
  gtk_widget_set_parent (popover, parent);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) at.x, (int) at.y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (unparent_later), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}

/* A popover only flips between below and above, and runs off the screen if neither has room. Beside, it slides. */
static bool
fits_above_or_below (GtkWidget *popover, GtkWidget *parent, AcVec at)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int height = 0;

  gtk_widget_measure (gtk_popover_get_child (GTK_POPOVER (popover)), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL,
                      NULL);
  gtk_widget_translate_coordinates (parent, window, at.x, at.y, &at.x, &at.y);
  return height + MENU_MARGINS <= MAX (at.y, gtk_widget_get_height (window) - at.y);
}

void
ac_pop_up_menu (GMenu *menu, GtkWidget *parent, AcVec at)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    return;

  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  g_object_set (popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  if (!fits_above_or_below (popover, parent, at))
    gtk_popover_set_position (GTK_POPOVER (popover), GTK_POS_RIGHT);
  ac_pop_up (popover, parent, at);
}

void
ac_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) text = g_string_new (label);

  g_string_replace (text, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}
