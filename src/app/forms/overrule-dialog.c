/* The referee's last word on a ruling: strike or add a modifier, roll again, or put another result in its place. */
#include "app/forms/card-view.h"
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"

typedef struct
{
  GtkWidget *check;
  int test;
  const AcLine *line;
} Modifier;

typedef struct
{
  char *label;
  int value;
} Addition;

static const AcField addition_fields[] = {
  AC_TEXT (Addition, label, N_ ("Name of a new modifier")),
  AC_INT (Addition, value, N_ ("Its value"), -999, 999),
  { NULL },
};
static const AcRecord addition_record = AC_RECORD (Addition, addition_fields);

typedef struct
{
  AcCardContext context;
  GArray *modifiers;
  GPtrArray *additions; /* An Addition for each of the card's tests. */
  void *result;
  AcOverrule *overrule;
  GtkWidget *again, *decree; /* Check boxes: one after the roll, the other before it. */
} Overruling;

static void
adjust (AcOverrule *overrule, int test, const char *label, int value, bool strike)
{
  AcAdjustment adjustment = { test, (char *) label, value, strike };

  ac_record_copy (&ac_adjustment_record, ac_records_add (&overrule->adjustments, &ac_adjustment_record), &adjustment);
}

/* Only what was changed is pinned, so that the rest of the result still follows the dice and modifiers. */
static void
replace_result (const Overruling *self, AcOverrule *overrule)
{
  const AcRecord *record = &self->context.type->result;
  g_autoptr (JsonObject) before = ac_json_parse_object (self->context.card->result, NULL);
  g_autoptr (JsonObject) after = ac_record_to_json (record, self->result);
  g_autoptr (JsonObject) changes = ac_json_parse_object (overrule->result, NULL);

  if (!changes)
    changes = json_object_new ();
  AC_EACH_FIELD (field, record)
    if (!json_node_equal (json_object_get_member (before, field->name), json_object_get_member (after, field->name)))
      json_object_set_member (changes, field->name, json_object_dup_member (after, field->name));
  if (json_object_get_size (changes) > 0)
    ac_take_text (&overrule->result, ac_json_text (changes));
}

/* Before the roll there is nothing to compare with, so it is the whole result or none of it. */
static void
decree_result (const Overruling *self, AcOverrule *overrule)
{
  bool decreed = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->decree));

  ac_take_text (&overrule->result, decreed ? ac_record_to_text (&self->context.type->result, self->result) : NULL);
}

static bool
confirm (gpointer data, GError **error)
{
  Overruling *self = data;
  ac_autoboxed AcOverrule *overrule = ac_boxed_dup (&ac_overrule_record, self->overrule);

  while (overrule->adjustments->len > 0)
    ac_records_remove (overrule->adjustments, &ac_adjustment_record, 0);
  AC_EACH (Modifier, modifier, self->modifiers)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (modifier->check)) == modifier->line->added)
      adjust (overrule, modifier->test, modifier->line->label, modifier->line->value, !modifier->line->added);
  for (guint test = 0; test < self->additions->len; test++)
    {
      const Addition *addition = self->additions->pdata[test];
      if (addition->value != 0)
        adjust (overrule, (int) test,
                ac_has_text (addition->label) ? addition->label : ac_term (N_ ("Referee’s modifier")), addition->value,
                false);
    }
  if (self->again && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->again)))
    ac_overrule_roll_again (overrule);
  (self->decree ? decree_result : replace_result) (self, overrule);
  if (ac_has_text (overrule->result) && !ac_record_check (&self->context.type->result, self->result, error))
    return false;
  return self->context.overrule (self->context.data, overrule, error);
}

static GtkWidget *
add_check_row (GtkWidget *list, const char *title, const char *subtitle, bool active)
{
  GtkWidget *row = ac_action_row (title, subtitle);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), check);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return check;
}

static void
add_modifiers (Overruling *self, GtkWidget *body, const AcTest *test)
{
  Addition *addition = ac_boxed_new (&addition_record);
  int index = (int) self->additions->len;

  g_ptr_array_add (self->additions, addition);
  if (!test->summed)
    return;

  g_autofree char *name = ac_message_render (ac_has_text (test->heading) ? test->heading
                                             : test->lines->len && g_array_index (test->lines, AcLine, 0).base
                                                 ? g_array_index (test->lines, AcLine, 0).label
                                                 : "");
  g_autofree char *heading = *name ? g_strdup_printf (_ ("Modifiers: %s"), name) : g_strdup (_ ("Modifiers"));
  ac_append (body, ac_label (heading, "heading"));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_EACH (AcLine, line, test->lines)
    if (!line->base && !ac_has_text (line->text))
      {
        g_autofree char *title = ac_message_render_take (ac_message ("%s  %+d", line->label, line->value));
        g_array_append_vals (self->modifiers,
                             &(Modifier){ add_check_row (list, title, NULL, !line->struck), index, line }, 1);
      }
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);
  ac_append (body, ac_form_new (&addition_record, addition, (AcFormOptions){ 0 }));
}

static void
add_result (Overruling *self, GtkWidget *body)
{
  const AcCard *card = self->context.card;
  const AcRecord *record = &self->context.type->result;
  g_autoptr (GArray) dice = ac_card_dice (card);
  bool decided = ac_has_text (card->verdict);

  self->result = ac_boxed_new (record);
  ac_record_from_text (record, self->result, decided ? card->result : card->overrule.result, NULL);
  ac_append (body, ac_label (_ ("Result"), "heading"));
  if (!decided)
    self->decree = add_check_row (ac_append (body, ac_boxed_list ()), _ ("Set it myself"), NULL,
                                  ac_has_text (card->overrule.result));

  GtkWidget *form = ac_append (body, ac_form_new (record, self->result, (AcFormOptions){ 0 }));
  if (!decided)
    g_object_bind_property (self->decree, "active", form, "visible", G_BINDING_SYNC_CREATE);
  else if (dice->len > 0)
    self->again =
        add_check_row (ac_append (body, ac_boxed_list ()), _ ("Roll again"), _ ("The journal will say so"), false);
}

static void
free_overruling (gpointer data)
{
  Overruling *self = data;

  ac_boxed_free ((AcCard *) self->context.card);
  g_array_unref (self->modifiers);
  g_ptr_array_unref (self->additions);
  ac_boxed_free (self->result);
  ac_boxed_free (self->overrule);
  g_free (self);
}

void
ac_ask_overruling (GtkWidget *parent, AcCardContext context)
{
  Overruling *self = g_new0 (Overruling, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ (context.type->title), _ ("Overrule"), confirm, self, free_overruling);
  GtkWidget *body = ac_styled (ac_dialog_body (dialog), "compact");

  self->context = context;
  self->context.card = ac_boxed_dup (&ac_card_record, context.card);
  self->overrule = ac_boxed_dup (&ac_overrule_record, &context.card->overrule);
  self->modifiers = g_array_new (FALSE, FALSE, sizeof (Modifier));
  self->additions = g_ptr_array_new_with_free_func (ac_boxed_free);

  ac_append (body, ac_form_new (&ac_overrule_record, self->overrule, (AcFormOptions){ AC_FIELDS ("reason") }));
  add_result (self, body);
  AC_EACH (AcTest, test, self->context.card->tests)
    add_modifiers (self, body, test);
  ac_dialog_present (dialog);
}
