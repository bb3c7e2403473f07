#include "app/forms/card-view.h"

#include "app/forms/widgets.h"
#include "app/help/help.h"
#include "engine/odds.h"

#define SUBJECT_CHARACTERS 12

static void
add_line (GtkWidget *box, const AcLine *line)
{
  GtkWidget *row = ac_append (box, ac_row (12, line->struck ? "struck" : line->added ? "accent" : NULL));
  g_autofree char *value = ac_line_value (line);

  gtk_widget_set_hexpand (ac_append (row, ac_message_label (line->label, NULL)), TRUE);
  gtk_widget_set_valign (ac_append (row, ac_styled (gtk_label_new (value), "numeric")), GTK_ALIGN_START);
}

static void
add_test (GtkWidget *card, const AcTest *test)
{
  GtkWidget *box = ac_append (card, ac_column (2, "working"));

  if (ac_has_text (test->heading))
    ac_append (box, ac_message_label (test->heading, "test-heading"));
  AC_EACH (AcLine, line, test->lines)
    add_line (box, line);
  if (test->dice->len == 0 && !ac_has_text (test->note))
    return;

  /* A wide handful leaves no room for the note beside it. */
  GtkWidget *outcome = ac_append (box, test->dice->len > 3 ? ac_column (4, "outcome") : ac_row (8, "outcome"));
  ac_append (outcome, ac_dice_view_new (test->dice));

  GtkWidget *note = ac_append (outcome, ac_message_label (test->note, NULL));
  g_object_set (note, "hexpand", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "visible", ac_has_text (test->note),
                NULL);
}

GtkWidget *
ac_odds_view_new (const AcCardContext *context)
{
  g_autoptr (GArray) chances = ac_card_odds (context->type, context->tables, context->card, NULL);
  GtkWidget *grid = ac_styled (g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL), "odds");
  int line = 0;

  AC_EACH (AcChance, chance, chances)
    {
      g_autofree char *percent = ac_probability_text (chance->probability);
      GtkWidget *text = ac_message_label (chance->text, NULL);
      GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", chance->probability, "valign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_widget_set_hexpand (text, TRUE);
      gtk_grid_attach (GTK_GRID (grid), text, 0, line, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), bar, 1, line, 1, 1);
      gtk_grid_attach (GTK_GRID (grid),
                       ac_styled (g_object_new (GTK_TYPE_LABEL, "label", percent, "xalign", 1.0, NULL), "numeric"), 2,
                       line++, 1, 1);
    }
  return grid;
}

static void
make_odds_popover (GtkMenuButton *button, gpointer context)
{
  if (!gtk_menu_button_get_popover (button))
    {
      GtkWidget *odds = ac_odds_view_new (context);
      gtk_widget_set_size_request (odds, 300, -1);
      gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", odds, NULL));
    }
}

static void
on_read_manual (AcCardContext *context, GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  ac_show_manual_on_ruling (button, context->type->name);
}

static void
make_explanation (GtkMenuButton *button, gpointer data)
{
  AcCardContext *context = data;

  if (gtk_menu_button_get_popover (button))
    return;

  GtkWidget *box = ac_column (8, "explanation");
  ac_append (box, ac_label (_ (context->type->title), "heading"));
  g_object_set (ac_append (box, ac_label (_ (context->type->summary), NULL)), "width-chars", 32, "max-width-chars", 32,
                NULL);
  ac_append (box, ac_button (_ ("Open the Manual"), NULL, G_CALLBACK (on_read_manual), context));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));
}

static GtkWidget *
explain_button_new (AcCardContext *context)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "help-about-symbolic", "tooltip-text",
                                    _ (context->type->summary), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_explanation, context, NULL);
  return ac_named (ac_styled (button, "flat explain"), _ ("Explain the Rule"));
}

static void
on_own_dice (AcCardContext *context, GtkWidget *button)
{
  ac_ask_own_dice (button, *context);
}

static void
on_overrule (AcCardContext *context, GtkWidget *button)
{
  ac_ask_overruling (button, *context);
}

/* Three must fit a side panel in any language, so it has no arrow. */
static GtkWidget *
odds_button_new (AcCardContext *context)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", gtk_label_new (_ ("Odds")), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_odds_popover, context, NULL);
  return ac_named (button, _ ("Odds"));
}

static void
add_button (GtkWidget *row, const char *label, GCallback clicked, AcCardContext *context)
{
  GtkWidget *button = ac_append (row, ac_button (label, NULL, clicked, context));

  if (gtk_widget_get_prev_sibling (button))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
}

static void
add_buttons (GtkWidget *card, AcCardContext *context, bool has_dice, bool thrown)
{
  GtkWidget *row = ac_append (card, ac_row (6, "card-buttons"));

  gtk_widget_set_halign (row, GTK_ALIGN_END);
  if (has_dice && thrown)
    ac_append (row, odds_button_new (context));
  if (has_dice && context->overrule)
    add_button (row, _ ("Own Dice"), G_CALLBACK (on_own_dice), context);
  if (context->overrule)
    add_button (row, _ ("Overrule"), G_CALLBACK (on_overrule), context);
  gtk_widget_set_visible (row, gtk_widget_get_first_child (row) != NULL);
}

static void
free_context (gpointer data)
{
  AcCardContext *context = data;

  ac_boxed_free ((AcCard *) context->card);
  g_free (context);
}

GtkWidget *
ac_card_view_new (AcCardContext context, const AcRgb *subject_colour)
{
  const AcCard *card = context.card;
  GtkWidget *box = ac_column (7, "card ruling");
  AcCardContext *kept = g_memdup2 (&context, sizeof context);
  g_autoptr (GArray) dice = ac_card_dice (card);
  g_autofree char *overruling = ac_overruling_text (card);
  bool decided = ac_has_text (card->verdict);

  kept->card = ac_boxed_dup (&ac_card_record, card);
  g_object_set_data_full (G_OBJECT (box), "context", kept, free_context);

  GtkWidget *head = ac_append (box, ac_row (6, NULL));
  ac_append (head, ac_label (_ (context.type->title), "heading"));
  ac_append (head, explain_button_new (kept));
  if (ac_has_text (card->subject))
    {
      GtkLabel *subject = GTK_LABEL (ac_append (head, ac_short_label (card->subject, "subject")));

      /* Cards of one ruling differ only in their subjects, so the title wraps first. */
      gtk_label_set_width_chars (subject, (int) MIN (g_utf8_strlen (card->subject, -1), SUBJECT_CHARACTERS));
      gtk_label_set_xalign (subject, 1);
      if (subject_colour)
        ac_append (head, ac_swatch (*subject_colour));
    }
  AC_EACH (AcTest, test, card->tests)
    add_test (box, test);

  /* With no dice there is one button at most, and room for it beside the verdict. */
  GtkWidget *foot = ac_append (box, dice->len > 0 ? ac_column (7, NULL) : ac_row (7, "diceless"));
  gtk_widget_set_hexpand (
      ac_append (foot, decided ? ac_message_label (card->verdict, "verdict") : ac_odds_view_new (kept)), TRUE);
  add_buttons (foot, kept, dice->len > 0, decided);
  if (!decided && ac_has_text (card->overrule.result))
    ac_append (box, ac_label (_ ("You have set the result, whatever the dice say."), "caption attention"));
  if (decided && *overruling)
    ac_append (box, ac_label (overruling, "caption dim-label"));
  return box;
}

GtkWidget *
ac_card_column_new (const AcSystem *system, const AcView *view, const GArray *cards, AcOverruleFunc overrule,
                    gpointer data)
{
  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *last_roll = NULL;

  /* The column keeps a view of its own, for the rule tables, since the caller's may soon be replaced. */
  AcView *kept = ac_view_new (view->world, AC_REFEREE);
  g_object_set_data_full (G_OBJECT (column), "view", kept, (GDestroyNotify) ac_view_free);
  AC_EACH (AcCard, card, cards)
    {
      g_autoptr (GArray) dice = ac_card_dice (card);
      const AcRulingType *type = ac_system_ruling (system, card->ruling);
      AcRgb colour = ac_side_rgb (view, card->side);

      if (!type)
        continue;

      /* Rolls go above the sums that led to them, so that on a small screen the dice are what is seen. */
      GtkWidget *shown =
          ac_append (column, ac_card_view_new ((AcCardContext){ type, card, kept->world, overrule, data }, &colour));
      if (dice->len > 0)
        {
          gtk_box_reorder_child_after (GTK_BOX (column), shown, last_roll);
          last_roll = shown;
        }
    }
  return column;
}

GtkWidget *
ac_details_view_new (const AcEntry *entry)
{
  GtkWidget *column = ac_column (6, "details");

  AC_EACH (AcDetail, detail, entry->details)
    ac_append (column, ac_message_label (detail->text, detail->heading ? "detail-heading" : "detail"));
  gtk_widget_set_visible (column, entry->details->len > 0);
  return column;
}
