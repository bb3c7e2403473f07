#include "app/forms/choice-list.h"
#include "app/forms/widgets.h"
#include "app/imports/imports-ui.h"

typedef struct
{
  GtkWidget *list, *entry;
  bool optional;
  guint new_side; /* Its place in the list. */
  AcChangedFunc changed;
  gpointer data;
  bool quiet;
} Chooser;

static Chooser *
chooser_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "side-chooser");
}

static void
on_changed (Chooser *self)
{
  gtk_widget_set_visible (self->entry, gtk_drop_down_get_selected (GTK_DROP_DOWN (self->list)) == self->new_side);
  if (!self->quiet)
    self->changed (self->data);
}

static char *
unused_name (const AcWorld *world)
{
  for (AcColour colour = 0; colour < AC_N_COLOURS; colour++)
    if (!ac_side_called (world, _ (ac_colour_choices[colour].label)))
      return g_strdup (_ (ac_colour_choices[colour].label));
  return g_strdup ("");
}

GtkWidget *
ac_side_chooser_new (const AcWorld *world, bool optional, AcChangedFunc changed, gpointer data)
{
  GtkWidget *box = ac_row (6, NULL);
  GtkStringList *labels = gtk_string_list_new (NULL);
  g_autofree char *name = unused_name (world);
  Chooser *self = g_new (Chooser, 1);

  if (optional)
    gtk_string_list_append (labels, _ ("As in the file"));
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    gtk_string_list_append (labels, side->name);
  *self = (Chooser){ NULL, NULL, optional, g_list_model_get_n_items (G_LIST_MODEL (labels)), changed, data };
  gtk_string_list_append (labels, _ ("A new side"));
  self->list = ac_append (box, ac_choice_list_new (labels, _ ("Side"), 0));
  self->entry = ac_append (box, ac_named (g_object_new (GTK_TYPE_ENTRY, "text", name, "max-length", AC_MAX_NAME,
                                                        "width-chars", 12, "max-width-chars", 12, "activates-default",
                                                        TRUE, "visible", self->new_side == 0, NULL),
                                          _ ("Name of the new side")));
  g_object_set_data_full (G_OBJECT (box), "side-chooser", self, g_free);
  g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_changed), self);
  return box;
}

const char *
ac_side_chooser_get (GtkWidget *chooser)
{
  const Chooser *self = chooser_of (chooser);
  guint selected = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->list));
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->entry));

  if (selected == self->new_side)
    return typed + strspn (typed, " ");
  if (self->optional && selected == 0)
    return "";
  return gtk_string_object_get_string (gtk_drop_down_get_selected_item (GTK_DROP_DOWN (self->list)));
}

void
ac_side_chooser_propose (GtkWidget *chooser, const AcWorld *world)
{
  Chooser *self = chooser_of (chooser);
  guint place = self->optional;

  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    {
      if (!ac_world_find (world, &ac_unit_kind, offsetof (AcEntity, side), side->id))
        break;
      place++;
    }

  /* A war that has its two sides seldom wants a third. */
  if (place == self->new_side && self->new_side - self->optional >= 2)
    place = self->optional;
  self->quiet = true;
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->list), place);
  self->quiet = false;
}
