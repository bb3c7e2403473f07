/* Any ruling by itself, with no campaign: for the game table. */
#include "app/forms/card-view.h"
#include "app/forms/drawing-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/window/window.h"
#include "base/dice.h"
#include "engine/loose-ruling.h"
#include "engine/tables.h"
#include "rules/registry.h"

G_DECLARE_FINAL_TYPE (AcRulesDesk, ac_rules_desk, AC, RULES_DESK, AdwWindow)

struct _AcRulesDesk
{
  AdwWindow parent;
  GtkWidget *search, *list, *title, *summary, *form, *chart, *card, *roll_button;
  AcWorld *tables;
  const AcRulingType *type;
  GHashTable *facts; /* For each ruling that has been opened, so that they are as they were left. */
  AcOverrule *overrule;
  char *secret; /* NULL until the dice are rolled. */
};

G_DEFINE_FINAL_TYPE (AcRulesDesk, ac_rules_desk, ADW_TYPE_WINDOW)

static bool overrule (gpointer data, const AcOverrule *said, GError **error);

static bool
show_card (AcRulesDesk *self, const AcOverrule *said, GError **error)
{
  ac_autoboxed AcCard *card =
      ac_loose_ruling (self->type, self->tables, g_hash_table_lookup (self->facts, self->type), said,
                       self->secret ? AC_LOOSE_ROLL : AC_LOOSE_REHEARSE, self->secret, error);
  if (!card)
    return false;

  g_autoptr (GArray) dice = ac_card_dice (card);
  ac_record_copy (&ac_overrule_record, self->overrule, said);
  adw_bin_set_child (ADW_BIN (self->card),
                     ac_card_view_new ((AcCardContext){ self->type, card, self->tables, overrule, self }, NULL));
  gtk_widget_set_sensitive (self->roll_button, dice->len > 0);
  return true;
}

static bool
overrule (gpointer data, const AcOverrule *said, GError **error)
{
  AcRulesDesk *self = data;

  if (said->dice->len > 0 && !self->secret)
    self->secret = ac_random_secret ();
  return show_card (self, said, error);
}

static void
show_afresh (AcRulesDesk *self, const AcOverrule *said)
{
  g_autoptr (GError) error = NULL;

  if (!ac_forms_check (self->form, &error) || !show_card (self, said, &error))
    adw_bin_set_child (ADW_BIN (self->card), ac_label (error->message, "error"));
}

static void
show_chart (AcRulesDesk *self)
{
  AcDrawing *chart = ac_forms_check (self->form, NULL)
                         ? ac_ruling_chart (self->type, g_hash_table_lookup (self->facts, self->type))
                         : NULL;

  adw_bin_set_child (ADW_BIN (self->chart),
                     chart ? ac_named (ac_drawing_view_new (chart), _ ("Chart of the dice")) : NULL);
}

static void
on_facts_changed (AcRulesDesk *self)
{
  ac_autoboxed AcOverrule *nothing = ac_boxed_new (&ac_overrule_record);

  g_clear_pointer (&self->secret, g_free);
  show_afresh (self, nothing);
  show_chart (self);
}

/* The referee's modifiers stay for another roll; dice and results do not. */
static void
on_roll (AcRulesDesk *self)
{
  ac_autoboxed AcOverrule *said = ac_boxed_dup (&ac_overrule_record, self->overrule);

  ac_overrule_roll_again (said);
  said->rerolls = 0;
  ac_take_text (&self->secret, ac_random_secret ());
  show_afresh (self, said);
}

static void
on_row_selected (AcRulesDesk *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  self->type = g_object_get_data (G_OBJECT (row), "ruling");
  if (!g_hash_table_contains (self->facts, self->type))
    g_hash_table_insert (self->facts, (gpointer) self->type, ac_boxed_new (&self->type->facts));

  GtkWidget *form = ac_form_new (&self->type->facts, g_hash_table_lookup (self->facts, self->type),
                                 (AcFormOptions){ .in_full = true });
  g_signal_connect_swapped (form, "changed", G_CALLBACK (on_facts_changed), self);
  adw_bin_set_child (ADW_BIN (self->form), form);
  gtk_label_set_label (GTK_LABEL (self->title), _ (self->type->title));
  gtk_label_set_label (GTK_LABEL (self->summary), _ (self->type->summary));
  on_facts_changed (self);
}

/* Shows the rulings whose title or heading has the words, and opens the first unless the open one is among them. */
static void
on_search (AcRulesDesk *self)
{
  GtkListBox *list = GTK_LIST_BOX (self->list);
  const char *sought = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkListBoxRow *open = gtk_list_box_get_selected_row (list);
  GtkListBoxRow *chosen = NULL;
  GtkListBoxRow *row;
  GtkWidget *heading = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    {
      const char *words = g_object_get_data (G_OBJECT (row), "words");
      bool found = words && g_str_match_string (sought, words, TRUE);

      heading = words ? heading : GTK_WIDGET (row);
      gtk_widget_set_visible (GTK_WIDGET (row), found);
      if (found)
        gtk_widget_set_visible (heading, TRUE);
      chosen = found && (!chosen || row == open) ? row : chosen;
    }
  if (chosen)
    gtk_list_box_select_row (list, chosen);
}

static void
add_module (AcRulesDesk *self, const AcModule *module)
{
  if (!module->rulings)
    return;
  gtk_list_box_append (GTK_LIST_BOX (self->list),
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                     ac_label (_ (module->title), "caption-heading dim-label"), "selectable", FALSE,
                                     "activatable", FALSE, "focusable", FALSE, NULL));
  AC_EACH_LISTED (AcRulingType, type, module->rulings)
    {
      GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", ac_label (_ (type->title), NULL), NULL),
                                 _ (type->title));

      g_object_set_data (G_OBJECT (row), "ruling", (gpointer) type);
      g_object_set_data_full (G_OBJECT (row), "words", g_strjoin (" ", _ (module->title), _ (type->title), NULL),
                              g_free);
      gtk_list_box_append (GTK_LIST_BOX (self->list), row);
      if (!self->type)
        gtk_list_box_select_row (GTK_LIST_BOX (self->list), GTK_LIST_BOX_ROW (row));
    }
}

static GtkWindow *
new_desk (GtkApplication *application, const AcSystem *first)
{
  AcRulesDesk *self = g_object_new (ac_rules_desk_get_type (), "application", application, NULL);
  g_autoptr (GPtrArray) systems = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  AC_EACH_LISTED (AcSystem, system, ac_systems)
    g_ptr_array_insert (systems, system == first ? 0 : -1, (gpointer) system);

  g_autoptr (GPtrArray) modules = ac_systems_modules ((const AcSystem *const *) systems->pdata);
  AC_EACH_LISTED (AcModule, module, (const AcModule *const *) modules->pdata)
    add_module (self, module);
  return GTK_WINDOW (self);
}

void
ac_show_rules_desk (GtkApplication *application, const AcSystem *first)
{
  GList *window = gtk_application_get_windows (application);

  while (window && !AC_IS_RULES_DESK (window->data))
    window = window->next;
  gtk_window_present (window ? window->data : new_desk (application, first));
}

static void
ac_rules_desk_finalize (GObject *object)
{
  AcRulesDesk *self = AC_RULES_DESK (object);

  ac_world_free (self->tables);
  g_hash_table_unref (self->facts);
  ac_boxed_free (self->overrule);
  g_free (self->secret);
  G_OBJECT_CLASS (ac_rules_desk_parent_class)->finalize (object);
}

static void
ac_rules_desk_class_init (AcRulesDeskClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ac_rules_desk_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/acetate/Acetate/ui/rules-desk.ui");
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, list);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, search);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, title);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, summary);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, form);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, card);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, chart);
  gtk_widget_class_bind_template_child (widget_class, AcRulesDesk, roll_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
ac_rules_desk_init (AcRulesDesk *self)
{
  self->tables = ac_tables_new (ac_systems);
  self->facts = g_hash_table_new_full (NULL, NULL, NULL, ac_boxed_free);
  self->overrule = ac_boxed_new (&ac_overrule_record);
  gtk_widget_init_template (GTK_WIDGET (self));
}
