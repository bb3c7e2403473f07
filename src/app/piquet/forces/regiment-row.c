#include "app/forms/widgets.h"
#include "app/piquet/forces/forces-ui.h"
#include "rules/piquet/forces/display.h"

#define PIPS_IN_A_ROW 6

static GtkWidget *
make_pips (const AcPqRegiment *regiment)
{
  g_autofree char *count = g_strdup_printf (_ ("%d of %d"), regiment->stands, regiment->establishment);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "valign",
                                    GTK_ALIGN_START, "margin-top", 2, "width-request", 76, NULL);
  GtkWidget *line = NULL;

  for (int i = 0; i < regiment->establishment; i++)
    {
      bool wounded = i < regiment->stands + (int) ac_length (regiment->wounded);

      if (i % PIPS_IN_A_ROW == 0)
        line = ac_append (column, g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL));
      ac_append (line, ac_row (0, i < regiment->stands ? "stand present" : wounded ? "stand wounded" : "stand"));
    }
  ac_append (column, ac_styled (gtk_label_new (count), "caption dim-label"));
  return column;
}

/* A permanent step is solid and a temporary one is dashed, so that they differ without colour. */
static void
add_step (GtkWidget *line, int step, bool permanent)
{
  g_autofree char *text = g_strdup_printf ("%s%d", step > 0 ? "▲" : "▼", ABS (step));
  g_autofree char *meaning = g_strdup_printf (permanent ? _ ("Permanent: %+d") : _ ("Temporary: %+d"), step);

  if (step == 0)
    return;

  GtkWidget *chip = ac_append (line, ac_styled (gtk_label_new (text), permanent ? "step permanent" : "step temporary"));
  gtk_widget_add_css_class (chip, step > 0 ? "success" : "error");
  gtk_widget_set_tooltip_text (ac_named (chip, meaning), meaning);
}

static GtkWidget *
make_die (const char *value, int faces, int permanent, int temporary)
{
  g_autofree char *text = g_strdup_printf (_ ("D%d"), faces);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_START,
                                    "width-request", 62, NULL);

  ac_append (column, ac_styled (gtk_label_new (value), "caption dim-label"));
  ac_append (column, ac_styled (gtk_label_new (text), "title-4"));

  GtkWidget *steps = ac_append (column, g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL));
  add_step (steps, permanent, true);
  add_step (steps, temporary, false);
  return column;
}

GtkWidget *
ac_pq_regiment_row (const AcPqRegiment *regiment, GtkWidget **controls)
{
  AcPqDice dice = ac_pq_present_dice (regiment, (AcPqSteps){ 0 }, NULL);
  AcPqSteps permanent = ac_pq_permanent_steps (regiment);
  AcPqSteps temporary = ac_pq_temporary_steps (regiment);
  g_autofree char *type = ac_pq_regiment_type (regiment);
  g_autofree char *absences = ac_pq_absences_text (regiment);
  g_autofree char *reasons = ac_pq_reasons_text (regiment, "\n");
  GtkWidget *line = ac_row (6, "ledger-line");
  GtkWidget *words = ac_append (line, ac_column (1, NULL));

  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  ac_append (words, ac_label (regiment->name, "heading"));
  ac_append (words, ac_message_label (type, "caption dim-label"));
  if (*absences)
    ac_append (words, ac_label (absences, "caption"));
  if (*reasons && !regiment->disbanded)
    ac_append (words, ac_label (reasons, "caption"));
  if (regiment->disbanded)
    ac_append (line, ac_label (_ ("Disbanded"), "dim-label"));
  else
    {
      ac_append (line, make_pips (regiment));
      ac_append (line, make_die (_ ("Fire"), dice.fire, permanent.fire, temporary.fire));
      ac_append (line, make_die (_ ("Melee"), dice.melee, permanent.melee, temporary.melee));
      ac_append (line, make_die (_ ("Morale"), dice.morale, permanent.morale, temporary.morale));
    }
  *controls = ac_append (line, ac_row (6, NULL));
  return ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL), regiment->name);
}
