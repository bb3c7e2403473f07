/* The builder's pages of skills. */
#include "app/asl/characters/skill-list.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "rules/asl/characters/training.h"

static void
show_templates (AcBuilder *self, GtkWidget *grid, int index)
{
  const AcWorld *world = ac_builder_world (self);
  g_autoptr (GArray) templates = ac_build_templates (world, &self->draft->build);
  int rows = (int) (templates->len + 1) / 2;
  int place = 0;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (grid));)
    gtk_grid_remove (GTK_GRID (grid), child);
  AC_EACH (AcTemplateSkill, entry, templates)
    {
      g_autofree char *level = g_strdup_printf ("%d", ac_character_skill (world, self->draft, entry->skill));
      g_autofree char *points =
          ac_points_text (ac_build_points_in (&self->draft->build, entry->skill, AC_FOR_TEMPLATES));
      g_autofree char *tip = g_strdup_printf (_ ("%s must be at least %d"), entry->skill, entry->level);
      GtkWidget *line = ac_row (8, NULL);

      ac_append (line, ac_styled (gtk_label_new (level), "skill-level numeric"));
      ac_append (line, ac_label (entry->skill, NULL));
      gtk_widget_set_hexpand (gtk_widget_get_last_child (line), TRUE);
      gtk_widget_set_valign (gtk_widget_get_first_child (line), GTK_ALIGN_CENTER);
      ac_append (line, ac_styled (gtk_label_new (points), "dim-label numeric"));
      gtk_widget_set_tooltip_text (line, tip);
      gtk_grid_attach (GTK_GRID (grid), line, place / rows, place % rows, 1, 1);
      place++;
    }
}

static void
fill_templates (AcBuilder *self, GtkWidget *page)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 20, "row-spacing", 6, NULL);

  ac_builder_explain (page, _ ("Templates"),
                      _ ("Basic, branch and leader training are compulsory, and are paid for here without asking. Each "
                         "skill shows its level and its cost."));
  ac_builder_watch (self, ac_append (page, ac_styled (grid, "card account")), show_templates, 0);

  GtkWidget *enemy =
      ac_append (page, ac_form_new (&ac_asl_character.args, self->args, (AcFormOptions){ AC_FIELDS ("enemy") }));
  g_signal_connect_swapped (enemy, "changed", G_CALLBACK (ac_builder_update), self);
}

const AcBuilderPage ac_templates_page = { N_ ("Templates"), fill_templates };

static void
on_study (AcBuilder *self, GtkWidget *button)
{
  self->args->build.first_grade = self->draft->build.first_grade;
  AC_EACH (AcStudyRow, study, ac_table_rows (ac_builder_world (self), &ac_study_table))
    if (g_str_equal (study->name, gtk_button_get_label (GTK_BUTTON (button))))
      ac_build_study (&self->args->build, study);
  self->own_obligations = true;
  ac_builder_refill (self);
}

static void
fill_studies (AcBuilder *self, GtkWidget *page)
{
  const AcBuild *build = &self->draft->build;
  bool graduate = ac_build_is_graduate (build);
  g_autofree char *rule = g_strdup_printf (
      graduate ? _ ("An officer is a graduate, with at least %d points in the skills of one discipline.")
               : _ ("An NCO has at least %d points in academic or trade skills."),
      ac_build_owed (build, AC_FOR_STUDIES));

  ac_builder_explain (page, _ ("Studies"), rule);
  ac_builder_add_skills (self, page, AC_FOR_STUDIES, _ ("Add a Subject"));
  ac_append (page, ac_label (_ ("Or start again from one of these:"), "dim-label"));

  GtkWidget *clusters = ac_append (page, g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                                       "homogeneous", TRUE, "max-children-per-line", 3, NULL));
  AC_EACH (AcStudyRow, study, ac_table_rows (ac_builder_world (self), &ac_study_table))
    if (!graduate || !study->trade)
      gtk_flow_box_append (GTK_FLOW_BOX (clusters), ac_button (study->name, NULL, G_CALLBACK (on_study), self));
}

const AcBuilderPage ac_studies_page = { N_ ("Studies"), fill_studies };

static void
fill_specialty (AcBuilder *self, GtkWidget *page)
{
  int owed = ac_build_owed (&self->draft->build, AC_FOR_SCHOOLS);
  g_autofree char *schools =
      owed > 0 ? g_strdup_printf (
          _ ("One for each four years of service. His take at least %d points in military skills."), owed)
               : g_strdup (_ ("One for each four years of service, so he has been to none yet."));

  ac_builder_explain (page, _ ("Specialty"), _ ("Eight more points go into one skill of his templates."));
  ac_builder_add_skills (self, page, AC_FOR_SPECIALTY, _ ("Choose the Specialty"));
  ac_append (page, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  ac_builder_explain (page, _ ("Specialist schools"), schools);
  ac_builder_add_skills (self, page, AC_FOR_SCHOOLS, _ ("Add a School"));
}

const AcBuilderPage ac_specialty_page = { N_ ("Specialty, Schools"), fill_specialty };

static void
fill_other_skills (AcBuilder *self, GtkWidget *page)
{
  ac_builder_explain (page, _ ("Other skills"),
                      _ ("Raise a skill that he has, or learn any other. Leadership and Tactics decide his counter, "
                         "and Stealth his patrols. Points earned in play are spent here too."));
  ac_builder_add_skills (self, page, AC_FREE_CHOICE, _ ("Add a Skill"));
}

const AcBuilderPage ac_other_skills_page = { N_ ("Other Skills"), fill_other_skills };
