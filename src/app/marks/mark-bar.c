#include "app/marks/mark-bar.h"

#include "app/forms/widgets.h"
#include "app/marks/mark-menus.h"
#include "app/marks/mark-pictures.h"
#include "app/room/ask.h"
#include "rules/core/marks.h"

typedef struct
{
  AcRoom *room;
  AcMark *next;
  void (*changed) (gpointer);
  gpointer data;

  AcId mark; /* Or none, for the next. */
  bool filling;
  GtkWidget *types, *colour, *weights, *dashed, *curved, *size, *hatching, *label, *menu, *caption;
} Bar;

/* As they are offered: lines, then loops, then works. */
static const AcMarkType offered[] = {
  AC_MARK_FREEHAND, AC_MARK_LINE,         AC_MARK_ARROW,     AC_MARK_AXIS, AC_MARK_FRONT,
  AC_MARK_BOUNDARY, AC_MARK_PHASE_LINE,   AC_MARK_OBJECTIVE, AC_MARK_AREA, AC_MARK_MINEFIELD,
  AC_MARK_WIRE,     AC_MARK_ENTRENCHMENT, AC_MARK_POINT,     AC_MARK_TEXT,
};
G_STATIC_ASSERT (G_N_ELEMENTS (offered) == AC_N_MARK_TYPES);

static Bar *
bar_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "bar");
}

/* Each control stands for a field of a mark, and a button among several for one of its choices. */
static GtkWidget *
stand_for (GtkWidget *control, const char *field, guint choice)
{
  g_object_set_data (G_OBJECT (control), "field", (gpointer) ac_record_field (&ac_mark_kind.record, field));
  g_object_set_data (G_OBJECT (control), "choice", GUINT_TO_POINTER (choice));
  return control;
}

static guint
choice_of (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, "choice"));
}

static bool
label_is_pending (Bar *self)
{
  const AcMark *mark = self->mark ? ac_room_changeable_mark (self->room, self->mark) : self->next;

  return mark && gtk_widget_get_mapped (self->label)
         && !g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->label)), mark->text ? mark->text : "");
}

static void
set_field (Bar *self, gpointer control, const void *value)
{
  const AcField *field = g_object_get_data (control, "field");
  g_autoptr (JsonObject) args = ac_args_with_id ("mark", self->mark);

  if (self->filling)
    return;

  /* The toggles leave the focus in the label, so it may not have been taken yet. */
  if (label_is_pending (self))
    json_object_set_string_member (args, "text", gtk_editable_get_text (GTK_EDITABLE (self->label)));
  json_object_set_member (args, field->name, ac_value_to_json (field, value));
  if (self->mark)
    ac_room_try (self->room, &ac_mark_edit, args);
  else
    {
      ac_value_copy (field, ac_field_value (field, self->next), value);
      self->changed (self->data);
    }
}

static void
on_chosen (Bar *self, GtkWidget *button)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->colour));
  set_field (self, button, &(guint){ choice_of (button) });
}

static void
on_switched (Bar *self, GtkToggleButton *button)
{
  set_field (self, button, &(bool){ gtk_toggle_button_get_active (button) });
}

static void
on_dropped (GtkDropDown *list, GParamSpec *property, Bar *self)
{
  set_field (self, list, &(guint){ gtk_drop_down_get_selected (list) });
}

static void
take_label (Bar *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->label)));

  if (label_is_pending (self))
    set_field (self, self->label, &text);
}

/* The next mark's label is taken as it is typed, but a change to a real one is a step. */
static void
on_typed (Bar *self)
{
  if (!self->mark)
    take_label (self);
}

static GtkWidget *
add_toggle (Bar *self, GtkWidget *box, const char *name, AcMarkStyle picture, GCallback clicked)
{
  GtkWidget *button = ac_append (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", ac_mark_icon_new (picture),
                                                    "tooltip-text", name, "focus-on-click", FALSE, NULL));

  g_signal_connect_swapped (button, "clicked", clicked, self);
  return ac_named (ac_styled (button, "flat picture"), name);
}

static GtkWidget *
add_list (Bar *self, GtkWidget *box, const char *name)
{
  const AcField *field = ac_record_field (&ac_mark_kind.record, name);
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (const AcChoice *choice = field->choices; choice->name; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  GtkWidget *list = ac_append (box, gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  gtk_widget_set_tooltip_text (list, _ (field->label));
  g_signal_connect (list, "notify::selected", G_CALLBACK (on_dropped), self);
  return ac_named (stand_for (list, name, 0), _ (field->label));
}

static GtkWidget *
colour_button_new (Bar *self)
{
  GtkWidget *colours = ac_row (2, NULL);

  for (AcColour colour = 0; colour < AC_N_COLOURS; colour++)
    {
      const char *name = _ (ac_colour_choices[colour].label);
      GtkWidget *button =
          ac_append (colours, stand_for (ac_button (name, "flat", G_CALLBACK (on_chosen), self), "colour", colour));

      g_object_set (button, "child", ac_swatch (ac_colour_rgb (colour)), "tooltip-text", name, NULL);
      ac_named (button, name);
    }
  return ac_named (g_object_new (GTK_TYPE_MENU_BUTTON, "popover",
                                 g_object_new (GTK_TYPE_POPOVER, "child", colours, NULL), "has-frame", FALSE,
                                 "tooltip-text", _ ("Colour"), NULL),
                   _ ("Colour of the mark"));
}

static GtkWidget *
label_entry_new (Bar *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Label"), "max-length", AC_MAX_NAME,
                                   "width-chars", 7, "max-width-chars", 14, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (take_label), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_label), self);
  gtk_widget_add_controller (entry, focus);
  return ac_named (stand_for (entry, "text", 0), _ ("Label"));
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  Bar *self = data;
  const AcMark *mark = ac_room_changeable_mark (self->room, self->mark);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (mark)
    ac_fill_mark_menu (menu, self->room, mark);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
add_looks (Bar *self, GtkWidget *row)
{
  static const AcWeight weights[] = { AC_WEIGHT_FINE, AC_WEIGHT_MEDIUM, AC_WEIGHT_BOLD };

  self->colour = ac_append (row, colour_button_new (self));
  self->weights = ac_append (row, ac_row (0, "linked"));
  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
    stand_for (add_toggle (self, self->weights, _ (ac_weight_choices[weights[i]].label),
                           (AcMarkStyle){ AC_MARK_LINE, weights[i] }, G_CALLBACK (on_chosen)),
               "weight", weights[i]);
  self->dashed = stand_for (
      add_toggle (self, row, _ ("Dashed"), (AcMarkStyle){ AC_MARK_LINE, .dashed = true }, G_CALLBACK (on_switched)),
      "dashed", 0);
  self->curved = stand_for (
      add_toggle (self, row, _ ("Curved"), (AcMarkStyle){ .curved = true }, G_CALLBACK (on_switched)), "curved", 0);
  self->size = add_list (self, row, "size");
  self->hatching = add_list (self, row, "hatching");
  self->label = ac_append (row, label_entry_new (self));
  self->menu = ac_append (
      row, ac_named (g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE, NULL),
                     _ ("Menu for the mark")));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->menu), fill_menu, self, NULL);
}

GtkWidget *
ac_mark_bar_new (AcRoom *room, AcMark *next, void (*changed) (gpointer), gpointer data)
{
  Bar *self = g_memdup2 (&(Bar){ room, next, changed, data }, sizeof (Bar));
  GtkWidget *bar = ac_column (4, "floating mark-bar");

  g_object_set_data_full (G_OBJECT (bar), "bar", self, g_free);
  self->types = ac_append (bar, ac_row (0, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (offered); i++)
    {
      AcMarkStyle picture = { offered[i], offered[i] == AC_MARK_POINT ? AC_WEIGHT_BOLD : AC_WEIGHT_MEDIUM,
                              .size = "battalion", .dashed = offered[i] == AC_MARK_PHASE_LINE,
                              .curved = offered[i] == AC_MARK_FREEHAND || offered[i] == AC_MARK_OBJECTIVE };

      stand_for (add_toggle (self, self->types, _ (ac_mark_choices[offered[i]].label), picture, G_CALLBACK (on_chosen)),
                 "type", offered[i]);
    }
  add_looks (self, ac_append (bar, ac_row (4, NULL)));
  self->caption = ac_append (bar, ac_label ("", "caption dim-label"));
  g_object_set (self->caption, "max-width-chars", 1, "hexpand", TRUE, NULL);
  return bar;
}

static void
press_one (GtkWidget *buttons, guint choice)
{
  for (GtkWidget *button = gtk_widget_get_first_child (buttons); button; button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), choice_of (button) == choice);
}

static void
fill (GtkWidget *bar, const AcMark *mark, AcId id, const char *caption)
{
  Bar *self = bar_of (bar);
  const char *text = mark->text ? mark->text : "";
  bool is_line = !ac_mark_type_is_spot (mark->type);
  bool always_curved = ac_mark_style (&(AcMark){ .type = mark->type }).curved;

  self->filling = true;
  self->mark = id;
  press_one (self->types, mark->type);
  press_one (self->weights, mark->weight);
  g_object_set (self->dashed, "active", mark->dashed, "visible", is_line, NULL);
  g_object_set (self->curved, "active", mark->curved, "visible", is_line && !always_curved, NULL);
  g_object_set (self->size, "selected", mark->size, "visible", mark->type == AC_MARK_BOUNDARY, NULL);
  g_object_set (self->hatching, "selected", mark->hatching, "visible", mark->type == AC_MARK_AREA, NULL);
  g_object_set (self->colour, "child", ac_swatch (ac_colour_rgb (mark->colour)), "visible", id != AC_NO_ID, NULL);
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->label))))
    gtk_editable_set_text (GTK_EDITABLE (self->label), text);
  gtk_label_set_label (GTK_LABEL (self->caption), caption);
  gtk_widget_set_visible (self->types, !id);
  gtk_widget_set_visible (self->menu, id != AC_NO_ID);
  gtk_widget_show (bar);
  self->filling = false;
}

static const char *
how_to_draw (AcMarkType type)
{
  if (ac_mark_type_is_spot (type))
    return _ ("click where it goes");
  if (type == AC_MARK_FREEHAND)
    return _ ("drag to draw");
  if (ac_mark_type_is_closed (type))
    return _ ("drag round it, or click each corner and then the first again");
  return _ ("drag, or click each point and double-click the last");
}

void
ac_mark_bar_show_next (GtkWidget *bar, const char *whose)
{
  const AcMark *next = bar_of (bar)->next;
  g_autofree char *caption =
      g_strdup_printf ("%s: %s\n%s", _ (ac_mark_choices[next->type].label), how_to_draw (next->type), whose);

  fill (bar, next, AC_NO_ID, caption);
}

void
ac_mark_bar_show_mark (GtkWidget *bar, const AcMark *mark)
{
  const AcOverlay *overlay = ac_world_get (ac_room_world (bar_of (bar)->room), NULL, mark->overlay);
  /* Translators: a kind of mark, and an overlay's name. */
  g_autofree char *caption = g_strdup_printf (mark->points->len > 1 ? _ ("%s on “%s”. Drag it, or any of its handles.")
                                                                    : _ ("%s on “%s”. Drag to move it."),
                                              _ (ac_mark_choices[mark->type].label), overlay->name);

  fill (bar, mark, mark->entity.id, caption);
}

void
ac_mark_bar_hide (GtkWidget *bar)
{
  Bar *self = bar_of (bar);

  /* Another audience may be looking now, so nothing of the mark is left behind. */
  self->filling = true;
  self->mark = AC_NO_ID;
  gtk_widget_hide (bar);
  gtk_editable_set_text (GTK_EDITABLE (self->label), "");
  gtk_label_set_label (GTK_LABEL (self->caption), "");
  self->filling = false;
}
