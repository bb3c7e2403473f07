/* The builder's running account: the counter, the points left, and where the rest have gone. */
#include "app/asl/characters/builder.h"
#include "app/asl/characters/counter-view.h"
#include "app/forms/widgets.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/portrait.h"

#define COUNTER_SIZE 96

char *
ac_points_phrase (double points)
{
  g_autofree char *text = ac_points_text (points);

  return g_strdup_printf (ngettext ("%s point", "%s points", ABS (points) == 1 || ABS (points) == 0.5 ? 1 : 2), text);
}

static void
add_balance (GtkWidget *head, const AcPoints *points)
{
  g_autofree char *figure = ac_points_text (ABS (points->left));
  g_autofree char *spent = ac_points_text (points->spent);
  g_autofree char *tally = g_strdup_printf (_ ("%s of %d spent"), spent, points->budget);
  GtkWidget *words = ac_append (head, ac_column (0, points->left < 0 ? "error" : NULL));

  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  ac_append (words, ac_short_label (figure, "points-left numeric"));
  ac_append (words, ac_short_label (points->left < 0 ? _ ("points over") : _ ("points left"), "heading"));
  ac_append (words, ac_short_label (tally, "caption numeric"));
}

static void
add_account_line (GtkWidget *account, const char *label, double points)
{
  g_autofree char *figure = ac_points_text (points);
  GtkWidget *line = ac_append (account, ac_row (6, NULL));

  ac_append (line, ac_short_label (label, NULL));
  ac_append (line, ac_styled (gtk_label_new (figure), "numeric"));
}

static void
add_verdict (AcBuilder *self)
{
  const AcFinding *shown = NULL;

  AC_EACH (AcFinding, finding, self->findings)
    if (!finding->is_advice && (!shown || finding->area == AC_IN_BUDGET))
      shown = finding;

  g_autofree char *text = shown ? ac_message_render (shown->text) : g_strdup (_ ("A legal character"));
  ac_append (self->summary, ac_notice_new (shown ? "dialog-warning-symbolic" : "object-select-symbolic", text,
                                           shown ? "breach" : "sent"));
}

void
ac_builder_show_summary (AcBuilder *self)
{
  const AcWorld *world = ac_builder_world (self);
  AcPoints points = ac_build_points (world, &self->draft->build, self->draft->career.character_points);
  g_autoptr (GArray) lines = ac_points_lines (&points);
  g_autofree char *rating = ac_character_rating_text (world, self->draft);

  ac_clear_children (self->summary);

  GtkWidget *head = ac_append (self->summary, ac_row (12, NULL));
  ac_append (head, ac_counter_view_new (world, self->draft, COUNTER_SIZE));
  add_balance (head, &points);
  ac_append (self->summary, ac_label (rating, "caption dim-label"));
  add_verdict (self);

  GtkWidget *account = ac_append (self->summary, ac_column (2, "card account"));
  AC_EACH (AcPointsLine, line, lines)
    if (line->points != 0)
      add_account_line (account, _ (line->label), line->points);
}
