#include "app/forms/widgets.h"
#include "app/upfront/cards/cards-ui.h"

#define MOST_OF_ONE 9

typedef struct
{
  const AcField *field, *item;
  void *value;
  GPtrArray *controls; /* Each holds its option's text as "value". */
  void (*changed) (gpointer);
  gpointer data;
} Listing;

static void
free_listing (gpointer data)
{
  g_ptr_array_unref (((Listing *) data)->controls);
  g_free (data);
}

static int
count_on (GtkWidget *control)
{
  return GTK_IS_SPIN_BUTTON (control) ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                                      : gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
}

static void
read_controls (Listing *self)
{
  bool is_list = self->item != self->field;

  if (is_list)
    ac_value_copy (self->field, self->value, &(GArray *){ NULL });
  for (guint i = 0; i < self->controls->len; i++)
    for (int copy = 0; copy < count_on (self->controls->pdata[i]); copy++)
      ac_value_parse (self->item, g_object_get_data (self->controls->pdata[i], "value"), NULL,
                      is_list ? ac_array_grow (*(GArray **) self->value) : self->value, NULL);
  self->changed (self->data);
}

static bool
stands_for (const AcField *item, const void *value, const char *text)
{
  g_autofree char *written =
      item->type == AC_FIELD_REF ? ac_id_to_text (*(const AcId *) value) : ac_value_text (item, value);

  return g_str_equal (written, text);
}

static int
count_in_value (const Listing *self, const char *text)
{
  if (self->item == self->field)
    return stands_for (self->item, self->value, text);

  const GArray *list = *(GArray **) self->value;
  int count = 0;
  for (guint i = 0; i < ac_length (list); i++)
    count += stands_for (self->item, list->data + i * ac_value_size (self->item), text);
  return count;
}

static GtkWidget *
make_row (Listing *self, const AcOption *option)
{
  GtkWidget *row = ac_action_row (option->label, option->note);
  int count = count_in_value (self, option->value);
  GtkWidget *control;

  if (self->item->type == AC_FIELD_TEXT)
    {
      control = gtk_spin_button_new_with_range (0, MAX (count, MOST_OF_ONE), 1);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), count);
      g_signal_connect_swapped (control, "value-changed", G_CALLBACK (read_controls), self);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
    }
  else
    {
      GtkWidget *group = self->item == self->field && self->controls->len ? self->controls->pdata[0] : NULL;

      control = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", group, "active", count > 0, NULL);
      g_signal_connect_swapped (control, "toggled", G_CALLBACK (read_controls), self);
      adw_action_row_add_prefix (ADW_ACTION_ROW (row), control);
    }
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  g_object_set_data_full (G_OBJECT (control), "value", g_strdup (option->value), g_free);
  g_ptr_array_add (self->controls, ac_named (control, option->label));
  return row;
}

GtkWidget *
ac_uf_offer_list_new (const AcOffer *offer, const AcField *field, void *value, GCallback changed, gpointer data)
{
  GtkWidget *list = ac_named (ac_boxed_list (), _ (field->label));
  Listing *self = g_new (Listing, 1);

  *self = (Listing){ field, field->item ? field->item : field, value, g_ptr_array_new (), (void (*) (gpointer)) changed,
                     data };
  g_object_set_data_full (G_OBJECT (list), "listing", self, free_listing);
  AC_EACH (AcOption, option, offer->options)
    gtk_list_box_append (GTK_LIST_BOX (list), make_row (self, option));
  gtk_widget_set_visible (list, offer->options->len > 0);
  return list;
}
