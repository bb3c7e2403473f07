#include "app/forms/choice-list.h"

#include "app/forms/widgets.h"

#define WIDEST_CHOICE 22

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", WIDEST_CHOICE, NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkWidget *
ac_choice_list_new (GtkStringList *labels, const char *name, guint selected)
{
  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_autoptr (GtkListItemFactory) ticked = g_object_ref (gtk_drop_down_get_factory (GTK_DROP_DOWN (list)));
  g_autoptr (GtkListItemFactory) cut = gtk_signal_list_item_factory_new ();

  g_signal_connect (cut, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (cut, "bind", G_CALLBACK (bind_choice), NULL);
  g_object_set (list, "factory", cut, "list-factory", ticked, "selected", selected, "valign", GTK_ALIGN_CENTER, NULL);
  return ac_named (list, name);
}
