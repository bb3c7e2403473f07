#include "app/forms/form.h"

#include "app/forms/widgets.h"
#include "app/map/emblem-icon.h"
#include "base/list-text.h"
#include "model/unit.h"

typedef struct
{
  AcForm *form;
  const AcRecord *record; /* This and `whole` are the form's own, or those of one of its parts. */
  void *whole;
  const AcField *field;
  void *value;
  GtkWidget *widget;
  GArray *ids; /* For a reference: what each line of the list stands for. */
  GError *fault;
} Row;

struct _AcForm
{
  AdwBin parent;
  GPtrArray *rows;
};

G_DEFINE_FINAL_TYPE (AcForm, ac_form, ADW_TYPE_BIN)

static guint changed_signal;

static bool
applies (const Row *row)
{
  if (!row->field->only_if)
    return true;

  g_auto (GStrv) condition = g_strsplit (row->field->only_if, "=", 2);
  const AcField *other = ac_record_field (row->record, condition[0]);
  const void *value = ac_field_value (other, row->whole);

  return g_str_equal (condition[1], other->choices          ? other->choices[*(const int *) value].name
                                    : *(const bool *) value ? "true"
                                                            : "false");
}

static void
show_what_applies (AcForm *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];
      gtk_widget_set_visible (row->widget, applies (row));
    }
}

static void
changed (Row *row)
{
  show_what_applies (row->form);
  g_signal_emit (row->form, changed_signal, 0);
}

static const char *
help (const AcField *field)
{
  return field->help ? _ (field->help) : NULL;
}

static void
add_control (Row *row, GtkWidget *control)
{
  row->widget = ac_action_row (_ (row->field->label), help (row->field));
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row->widget), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row->widget), control);
}

/* What cannot be read is explained where it was typed, and the value stays as it was. */
static void
on_typed (GtkEditable *entry, Row *row)
{
  AcField plain = *row->field;
  g_autofree void *trial = g_malloc0 (ac_value_size (&plain));

  plain.name = plain.label;
  g_clear_error (&row->fault);
  if (ac_value_parse (&plain, gtk_editable_get_text (entry), NULL, trial, &row->fault)
      && ac_value_check (&plain, trial, &row->fault))
    ac_value_copy (&plain, row->value, trial);
  ac_value_clear (&plain, trial);

  bool complains = row->fault && *gtk_editable_get_text (entry);
  ac_set_class (row->widget, "error", complains);
  if (ADW_IS_ACTION_ROW (row->widget))
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row->widget), complains ? row->fault->message : help (row->field));
  changed (row);
}

static char *
list_text (const AcField *item, const GArray *list)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; list && i < list->len; i++)
    {
      g_autofree char *each = ac_value_text (item, list->data + i * ac_value_size (item));
      ac_list_add (text, ", ", "%s", each);
    }
  return g_string_free (text, FALSE);
}

static void
bind_entry (Row *row, GtkWidget *entry)
{
  g_autofree char *text = row->field->type == AC_FIELD_LIST ? list_text (row->field->item, *(GArray **) row->value)
                                                            : ac_value_text (row->field, row->value);

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_connect (entry, "changed", G_CALLBACK (on_typed), row);
}

static void
activate_default (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "default.activate", NULL);
}

static void
make_text (Row *row)
{
  row->widget = g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", _ (row->field->label), "tooltip-text",
                              help (row->field), NULL);
  ac_named (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (row->widget))), _ (row->field->label));
  g_signal_connect (row->widget, "entry-activated", G_CALLBACK (activate_default), NULL);
  bind_entry (row, row->widget);
}

static void
make_typed (Row *row)
{
  int width = row->field->type == AC_FIELD_DATE ? 10 : 6;
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width, "xalign", 1.0, "activates-default",
                    TRUE, "placeholder-text", row->field->type == AC_FIELD_CLOCK ? "--:--" : NULL, NULL);

  add_control (row, entry);
  bind_entry (row, entry);
}

static void
make_list (Row *row)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 14, "max-width-chars", 24, "activates-default", TRUE, NULL);

  add_control (row, entry);
  bind_entry (row, entry);
}

static void
make_spin (Row *row)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (row->field->min, row->field->max, 1);

  /* What is out of range is explained as it is typed, and goes back to what it was on leaving. */
  gtk_spin_button_set_update_policy (GTK_SPIN_BUTTON (spin), GTK_UPDATE_IF_VALID);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), *(int *) row->value);
  g_object_set (spin, "width-chars", row->field->max > 9999 ? 5 : 3, "max-width-chars", 5, NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  add_control (row, spin);
  bind_entry (row, spin);
}

static void
on_switched (GtkSwitch *control, GParamSpec *property, Row *row)
{
  *(bool *) row->value = gtk_switch_get_active (control);
  changed (row);
}

static void
make_switch (Row *row)
{
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "active", *(bool *) row->value, NULL);

  g_signal_connect (control, "notify::active", G_CALLBACK (on_switched), row);
  add_control (row, control);
}

/* A whole number's choices are named by the numbers that they stand for. */
static int
value_of_choice (const AcField *field, guint index)
{
  return field->type == AC_FIELD_INT ? (int) g_ascii_strtoll (field->choices[index].name, NULL, 10) : (int) index;
}

static void
on_chosen (AdwComboRow *combo, GParamSpec *property, Row *row)
{
  guint selected = adw_combo_row_get_selected (combo);

  if (selected == GTK_INVALID_LIST_POSITION)
    return;
  if (row->ids)
    *(AcId *) row->value = g_array_index (row->ids, AcId, selected);
  else
    *(int *) row->value = value_of_choice (row->field, selected);
  changed (row);
}

static void
make_combo (Row *row, GtkStringList *labels, guint selected)
{
  row->widget = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (row->field->label), "subtitle", help (row->field),
                              "model", labels, "selected", selected, NULL);
  g_signal_connect (row->widget, "notify::selected", G_CALLBACK (on_chosen), row);
}

static void
bind_symbol (GtkSignalListItemFactory *factory, GtkListItem *item, gpointer data)
{
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const AcChoice *choice = ac_symbol_choices;
  GtkWidget *box = ac_row (8, NULL);

  while (choice[1].name && !g_str_equal (_ (choice->label), label))
    choice++;
  ac_append (box, ac_emblem_icon_new ((AcEmblem){ choice->name, .colour = AC_RGB_INK }));
  ac_append (box, gtk_label_new (label));
  gtk_list_item_set_child (item, box);
}

static void
make_choice (Row *row)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; row->field->choices[i].name; i++)
    {
      gtk_string_list_append (labels, _ (row->field->choices[i].label));
      if (value_of_choice (row->field, i) == *(int *) row->value)
        selected = i;
    }
  make_combo (row, labels, selected);
  if (row->field->choices == ac_symbol_choices)
    {
      g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
      g_signal_connect (factory, "bind", G_CALLBACK (bind_symbol), NULL);
      adw_combo_row_set_factory (ADW_COMBO_ROW (row->widget), factory);
    }
}

static bool
can_refer_to (const AcField *field, const AcEntity *entity, AcId side)
{
  if (!g_str_equal (entity->kind->name, field->target))
    return false;

  /* A field called "unit" wants an element; any other, such as a parent, wants a formation. */
  return entity->kind != &ac_unit_kind
         || (entity->side == side && ((const AcUnit *) entity)->formation != g_str_equal (field->name, "unit"));
}

static void
make_reference (Row *row, const AcFormOptions *options)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  row->ids = ac_array_new (sizeof (AcId), NULL);
  if (!row->field->required)
    {
      gtk_string_list_append (labels, _ ("None"));
      ac_array_grow (row->ids);
    }
  AC_EACH_ENTITY (AcEntity, entity, options->world, NULL)
    if (can_refer_to (row->field, entity, options->side))
      {
        if (entity->id == *(AcId *) row->value)
          selected = row->ids->len;
        gtk_string_list_append (labels, ac_entity_name (entity));
        g_array_append_val (row->ids, entity->id);
      }
  if (row->ids->len > 0)
    *(AcId *) row->value = g_array_index (row->ids, AcId, selected);
  make_combo (row, labels, selected);
}

static void
free_row (gpointer data)
{
  Row *row = data;

  g_clear_pointer (&row->ids, g_array_unref);
  g_clear_error (&row->fault);
  g_free (row);
}

static bool
is_shown (const AcField *field, const AcFormOptions *options)
{
  if (field->type == AC_FIELD_LIST)
    return options->in_full && !field->item->record && field->item->type != AC_FIELD_POINT
           && field->item->type != AC_FIELD_REF;
  return field->type == AC_FIELD_RECORD ? options->in_full : field->type != AC_FIELD_POINT;
}

static void
keep_row (AcForm *self, Row *row)
{
  g_ptr_array_add (self->rows, row);
  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (self))), row->widget);
}

static void
add_places (AcForm *self, const AcField *field, GArray **list)
{
  if (!*list)
    ac_value_init (field, list);
  g_array_set_size (*list, field->places);
  for (int i = 0; i < field->places; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      Row *row = g_new (Row, 1);

      *row = (Row){ self, .field = field->item, .value = &g_array_index (*list, int, i) };
      make_choice (row);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row->widget), number);
      keep_row (self, row);
    }
}

static void
make_heading (Row *row)
{
  row->widget = ac_styled (ac_action_row (_ (row->field->label), help (row->field)), "heading");
}

static void
add_row (AcForm *self, const AcRecord *record, void *whole, const AcField *field, const AcFormOptions *options)
{
  if (!is_shown (field, options))
    return;

  Row *row = g_new (Row, 1);
  *row = (Row){ self, record, whole, field, ac_field_value (field, whole) };
  switch (field->type)
    {
    case AC_FIELD_INT:
      (field->choices ? make_choice : make_spin) (row);
      break;
    case AC_FIELD_BOOL:
      make_switch (row);
      break;
    case AC_FIELD_CHOICE:
      make_choice (row);
      break;
    case AC_FIELD_REF:
      make_reference (row, options);
      break;
    case AC_FIELD_TEXT:
      make_text (row);
      break;
    case AC_FIELD_LIST:
      (field->places ? make_heading : make_list) (row);
      break;
    case AC_FIELD_RECORD:
      make_heading (row);
      break;
    default:
      make_typed (row);
    }
  keep_row (self, row);
  if (field->places)
    add_places (self, field, row->value);
  if (field->type == AC_FIELD_RECORD)
    AC_EACH_FIELD (member, field->record)
      if (!member->unlisted)
        add_row (self, field->record, row->value, member, options);
}

GtkWidget *
ac_form_new (const AcRecord *record, void *value, AcFormOptions options)
{
  AcForm *self = g_object_new (AC_TYPE_FORM, "child", ac_boxed_list (), NULL);

  if (options.only)
    for (const char *const *name = options.only; *name; name++)
      add_row (self, record, value, ac_record_field (record, *name), &options);
  else
    AC_EACH_FIELD (field, record)
      if (!field->unlisted && !(options.settled && json_object_has_member (options.settled, field->name)))
        add_row (self, record, value, field, &options);
  show_what_applies (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->rows->len > 0);
  return GTK_WIDGET (self);
}

static bool
check_rows (AcForm *self, GError **error)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];
      if (row->fault && applies (row))
        return ac_refuse (error, "%s", row->fault->message);
    }
  return true;
}

bool
ac_forms_check (GtkWidget *widget, GError **error)
{
  if (AC_IS_FORM (widget))
    return check_rows (AC_FORM (widget), error);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (!ac_forms_check (child, error))
      return false;
  return true;
}

static void
ac_form_finalize (GObject *object)
{
  g_ptr_array_unref (AC_FORM (object)->rows);
  G_OBJECT_CLASS (ac_form_parent_class)->finalize (object);
}

static void
ac_form_class_init (AcFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ac_form_finalize;
  changed_signal = g_signal_new ("changed", AC_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ac_form_init (AcForm *self)
{
  self->rows = g_ptr_array_new_with_free_func (free_row);
}
