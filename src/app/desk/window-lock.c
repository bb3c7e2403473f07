#include "app/desk/window-lock.h"

#define HIDDEN_KEY "hidden-by-lock"

static bool
hangs_from (GtkWindow *other, GtkWindow *window)
{
  while (other && other != window)
    other = gtk_window_get_transient_for (other);
  return other != NULL;
}

/* Destroying one window may destroy others in the list. */
static GList *
list_others (GtkWindow *window)
{
  GList *others = g_list_remove (gtk_window_list_toplevels (), window);

  for (GList *each = others; each; each = each->next)
    g_object_ref (each->data);
  return others;
}

void
ac_window_clear_traces (GtkWindow *window)
{
  g_autolist (GtkWindow) others = list_others (window);
  g_autoptr (GList) dialogs = NULL;

  for (GList *each = others; each; each = each->next)
    if (hangs_from (each->data, window))
      dialogs = g_list_prepend (dialogs, each->data);
  for (GList *each = dialogs; each; each = each->next)
    gtk_window_destroy (each->data);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "");
  gdk_clipboard_set_text (gtk_widget_get_primary_clipboard (GTK_WIDGET (window)), "");
}

static void
enable_actions (GtkWidget *window, bool enabled)
{
  const char *name = NULL;
  const char *property = NULL;
  const GVariantType *parameter = NULL;
  GType owner = 0;

  for (guint i = 0;
       gtk_widget_class_query_action (GTK_WIDGET_GET_CLASS (window), i, &owner, &name, &parameter, &property); i++)
    if (owner == G_OBJECT_TYPE (window))
      gtk_widget_action_set_enabled (window, name, enabled);
}

static void
enable_drops (GtkWidget *window, bool enabled)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller) || GTK_IS_DROP_TARGET_ASYNC (controller))
        gtk_event_controller_set_propagation_phase (controller, enabled ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
    }
}

static gboolean
refuse_inspector (GtkWindow *window)
{
  g_signal_stop_emission_by_name (window, "enable-debugging");
  return TRUE;
}

void
ac_window_lock (GtkWindow *window)
{
  ac_window_clear_traces (window);

  g_autolist (GtkWindow) others = list_others (window);
  for (GList *each = others; each; each = each->next)
    if (gtk_widget_get_visible (each->data))
      {
        g_object_set_data (each->data, HIDDEN_KEY, window);
        gtk_widget_hide (each->data);
      }
  enable_actions (GTK_WIDGET (window), false);
  enable_drops (GTK_WIDGET (window), false);
  g_signal_connect (window, "enable-debugging", G_CALLBACK (refuse_inspector), NULL);
}

void
ac_window_unlock (GtkWindow *window)
{
  g_autolist (GtkWindow) others = list_others (window);

  for (GList *each = others; each; each = each->next)
    if (g_object_steal_data (each->data, HIDDEN_KEY))
      gtk_widget_show (each->data);
  enable_actions (GTK_WIDGET (window), true);
  enable_drops (GTK_WIDGET (window), true);
  g_signal_handlers_disconnect_by_func (window, refuse_inspector, NULL);
}
