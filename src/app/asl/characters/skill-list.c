/* A list of skills to put points into. */
#include "app/asl/characters/skill-list.h"

#include "app/forms/widgets.h"
#include "rules/asl/characters/training.h"
#include "rules/asl/units/catalogue.h"

static AcSkillLine *
line_at (const AcBuilder *self, int index)
{
  return &g_array_index (self->args->build.skills, AcSkillLine, index);
}

static int
index_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, ADW_TYPE_ACTION_ROW)), "line"));
}

static void
on_points (GtkSpinButton *spin, AcBuilder *self)
{
  line_at (self, index_of (spin))->points = gtk_spin_button_get_value (spin);
  self->own_obligations = true;
  ac_builder_update (self);
}

static double
next_price (const AcBuilder *self, int index)
{
  AcAbilities who = ac_build_abilities (&self->draft->build);

  return ac_skill_next_price (ac_builder_world (self), &who, line_at (self, index)->name);
}

static void
on_raise (AcBuilder *self, GtkWidget *button)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_widget_get_prev_sibling (button));

  gtk_spin_button_set_value (spin, gtk_spin_button_get_value (spin) + next_price (self, index_of (button)));
}

static void
on_remove (AcBuilder *self, GtkWidget *button)
{
  ac_records_remove (self->args->build.skills, &ac_skill_line_record, index_of (button));
  self->own_obligations = true;
  ac_builder_refill (self);
}

static void
on_difficulty (GtkDropDown *list, GParamSpec *property, AcBuilder *self)
{
  const char *name = line_at (self, index_of (list))->name;

  AC_EACH_MUTABLE (AcSkillLine, line, self->args->build.skills)
    if (g_ascii_strcasecmp (line->name, name) == 0)
      line->difficulty = gtk_drop_down_get_selected (list);
  ac_builder_update (self);
}

static void
show_level (AcBuilder *self, GtkWidget *label, int index)
{
  g_autofree char *level =
      g_strdup_printf ("%d", ac_character_skill (ac_builder_world (self), self->draft, line_at (self, index)->name));

  gtk_label_set_label (GTK_LABEL (label), level);
}

static void
show_next_price (AcBuilder *self, GtkWidget *row, int index)
{
  g_autofree char *price = ac_points_phrase (MAX (next_price (self, index), 0));
  g_autofree char *note = g_strdup_printf (_ ("Next level: %s"), price);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), note);
}

static GtkWidget *
make_difficulty_list (AcBuilder *self, const AcSkillLine *line)
{
  GtkStringList *labels = gtk_string_list_new (NULL);
  g_autofree char *name = g_strdup_printf (_ ("Kind of skill for %s"), line->name);

  for (const AcChoice *choice = ac_difficulty_choices; choice->name; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (labels), NULL);
  g_object_set (list, "selected", line->difficulty, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (list, "notify::selected", G_CALLBACK (on_difficulty), self);
  return ac_named (list, name);
}

static GtkWidget *
make_skill_row (AcBuilder *self, int index)
{
  const AcSkillLine *line = line_at (self, index);
  g_autofree char *points = g_strdup_printf (_ ("Points in %s"), line->name);
  g_autofree char *raise = g_strdup_printf (_ ("Raise %s a level"), line->name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), line->name);
  AdwActionRow *row = ADW_ACTION_ROW (ac_action_row (line->name, NULL));
  GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (0.5, AC_MAX_POINTS, 0.5), points);
  GtkWidget *level = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Level"), NULL);

  g_object_set_data (G_OBJECT (row), "line", GINT_TO_POINTER (index));
  g_object_set (spin, "value", line->points, "snap-to-ticks", TRUE, "valign", GTK_ALIGN_CENTER, "width-chars", 4,
                "max-width-chars", 4, "tooltip-text", points, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_points), self);
  adw_action_row_add_prefix (row, ac_builder_watch (self, ac_styled (level, "skill-level numeric"), show_level, index));
  if (!ac_skill_find (ac_builder_world (self), line->name))
    adw_action_row_add_suffix (row, make_difficulty_list (self, line));
  adw_action_row_add_suffix (row, spin);
  adw_action_row_add_suffix (row, ac_icon_button ("go-up-symbolic", raise, G_CALLBACK (on_raise), self));
  adw_action_row_add_suffix (row, ac_icon_button ("user-trash-symbolic", remove, G_CALLBACK (on_remove), self));
  return ac_builder_watch (self, GTK_WIDGET (row), show_next_price, index);
}

/* A new line gets what is still owed, or else enough for a level. */
static void
on_picked (AcBuilder *self, const char *name, int purpose)
{
  AcBuild *build = &self->args->build;
  AcAbilities who = ac_build_abilities (&self->draft->build);
  double level = ac_skill_next_price (ac_builder_world (self), &who, name);

  if (purpose == AC_FOR_SPECIALTY)
    ac_build_forget (build, purpose);

  double owed = ac_build_owed (&self->draft->build, purpose) - ac_build_spent_on (build, purpose);
  ac_build_spend (build, name, purpose, owed > 0 ? owed : MAX (level, 0.5))->difficulty =
      ac_skill_difficulty (ac_builder_world (self), &who, name);
  self->own_obligations = true;
  ac_builder_refill (self);
}

static void
offer (AcBuilder *self, GtkWidget *picker, const char *skill)
{
  int level = ac_character_skill (ac_builder_world (self), self->draft, skill);
  g_autofree char *note = level == AC_NO_SKILL ? g_strdup (_ ("untrained")) : g_strdup_printf (_ ("now %d"), level);

  ac_name_picker_add (picker, skill, note);
}

static void
offer_armies (AcBuilder *self, GtkWidget *picker)
{
  AC_EACH (AcNationRow, nation, ac_table_rows (ac_builder_world (self), &ac_nation_table))
    {
      g_autofree char *skill = ac_army_skill_name (nation->name);
      offer (self, picker, skill);
    }
}

static GtkWidget *
make_picker (AcBuilder *self, AcPurpose purpose, const char *label)
{
  GtkWidget *picker = ac_name_picker_new (self, label, on_picked, (int) purpose);
  g_autoptr (GArray) templates = ac_build_templates (ac_builder_world (self), &self->draft->build);

  if (purpose == AC_FOR_SPECIALTY)
    {
      AC_EACH (AcTemplateSkill, entry, templates)
        offer (self, picker, entry->skill);
      return picker;
    }
  AC_EACH (AcSkillRow, row, ac_table_rows (ac_builder_world (self), &ac_skill_table))
    if (g_str_equal (row->name, AC_SKILL_ENEMY_ARMY))
      offer_armies (self, picker);
    else if (ac_skill_suits (row, purpose))
      offer (self, picker, row->name);
  return picker;
}

GtkWidget *
ac_builder_add_skills (AcBuilder *self, GtkWidget *page, AcPurpose purpose, const char *adding)
{
  ac_builder_add_findings (self, page, AC_IN_SKILLS, purpose);

  GtkWidget *list = ac_append (page, ac_boxed_list ());
  for (int i = 0; i < (int) ac_length (self->args->build.skills); i++)
    if (line_at (self, i)->purpose == purpose)
      gtk_list_box_append (GTK_LIST_BOX (list), make_skill_row (self, i));
  gtk_widget_set_visible (list, gtk_widget_get_first_child (list) != NULL);

  GtkWidget *buttons = ac_append (page, ac_row (8, NULL));
  ac_append (buttons, make_picker (self, purpose, adding));
  return buttons;
}
