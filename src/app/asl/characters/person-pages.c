/* The builder's pages on who he is: his service and his attributes. */
#include "app/asl/characters/builder.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/ready-made.h"

static GtkWidget *
add_form (AcBuilder *self, GtkWidget *page, const char *const *fields, void (*changed) (AcBuilder *))
{
  GtkWidget *form = ac_append (page, ac_form_new (&ac_asl_character.args, self->args, (AcFormOptions){ fields }));

  g_signal_connect_swapped (form, "changed", G_CALLBACK (changed), self);
  return form;
}

static void
on_service (AcBuilder *self)
{
  self->own_service = true;
  ac_builder_update (self);
}

static void
on_rank (AcBuilder *self)
{
  if (!self->own_service && self->args->build.grade != self->grade_seen)
    ac_build_serve_usual_time (ac_builder_world (self), &self->args->build);
  self->grade_seen = self->args->build.grade;
  ac_builder_update (self);
}

/* It is made afresh for as long as his months follow his rank. */
static void
show_months (AcBuilder *self, GtkWidget *box, int index)
{
  if (self->own_service && gtk_widget_get_first_child (box))
    return;
  ac_clear_children (box);
  add_form (self, box, AC_FIELDS ("peace_months", "combat_months", "civilian_months", "combat_years"), on_service);
}

static void
on_element (AdwComboRow *combo, GParamSpec *property, AcBuilder *self)
{
  const GArray *ids = g_object_get_data (G_OBJECT (combo), "ids");

  if (adw_combo_row_get_selected (combo) < ids->len)
    self->args->unit = g_array_index (ids, AcId, adw_combo_row_get_selected (combo));
  ac_builder_update (self);
}

static GtkWidget *
make_element_row (AcBuilder *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });
  GArray *ids = ac_array_new (sizeof (AcId), NULL);
  guint selected = 0;

  ac_array_grow (ids);
  AC_EACH_ENTITY (AcUnit, unit, ac_builder_world (self), &ac_unit_kind)
    if (unit->entity.side == self->args->side && !unit->formation)
      {
        if (unit->entity.id == self->args->unit)
          selected = ids->len;
        gtk_string_list_append (names, unit->name);
        g_array_append_val (ids, unit->entity.id);
      }

  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Element"), "model", names, "selected", selected, NULL);
  g_object_set_data_full (G_OBJECT (row), "ids", ids, (GDestroyNotify) g_array_unref);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_element), self);
  return row;
}

static void
fill_service (AcBuilder *self, GtkWidget *page)
{
  add_form (self, page, AC_FIELDS ("name"), ac_builder_update);

  GtkWidget *settled = ac_append (page, ac_column (10, NULL));
  GtkWidget *post = add_form (self, settled, AC_FIELDS ("grade", "branch", "arm"), on_rank);
  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (post))), make_element_row (self));
  ac_append (settled,
             ac_label (_ ("He starts with 100 points, and gains 1 for each month of peace and 2 for each of combat."),
                       "dim-label caption"));
  ac_builder_add_findings (self, settled, AC_IN_SERVICE, AC_FREE_CHOICE);
  ac_builder_watch (self, ac_append (settled, ac_column (0, NULL)), show_months, 0);
  add_form (self, settled, AC_FIELDS ("campaign_years", "veteran", "home_defence"), ac_builder_update);
  gtk_widget_set_sensitive (settled, ac_room_is_referee (self->room));
}

const AcBuilderPage ac_service_page = { N_ ("Rank and Service"), fill_service };

static const struct
{
  const char *field, *meaning;
} attributes[] = {
  { "st", NC_ ("attribute", "Strength") },
  { "dx", N_ ("Dexterity: shooting, stealth and every physical skill") },
  { "iq", N_ ("Intelligence: Tactics, Leadership and every mental skill") },
  { "ht", N_ ("Health: his hit points, and his roll to survive a wound") },
};

static void
show_attribute_cost (AcBuilder *self, GtkWidget *label, int index)
{
  const int *score = ac_field_value (ac_record_field (&ac_build_record, attributes[index].field), &self->args->build);
  g_autofree char *cost = ac_points_phrase (ac_attribute_cost (ac_builder_world (self), *score));

  gtk_label_set_label (GTK_LABEL (label), cost);
}

static void
show_surcharge (AcBuilder *self, GtkWidget *box, int index)
{
  AcPoints points = ac_build_points (ac_builder_world (self), &self->draft->build, 0);
  g_autofree char *text = g_strdup_printf (_ ("The four come to %d points. The %d over %d are paid twice."),
                                           points.attributes, points.surcharge, AC_ATTRIBUTE_LIMIT);

  ac_clear_children (box);
  if (points.surcharge > 0)
    ac_append (box, ac_notice_new ("dialog-information-symbolic", text, "caution"));
}

static void
fill_attributes (AcBuilder *self, GtkWidget *page)
{
  ac_builder_explain (
      page, _ ("Attributes"),
      _ ("An ordinary man has 10 in each. Higher DX and IQ make the compulsory skills cheaper. Whatever "
         "the four cost over 80 points is doubled."));
  for (int i = 0; i < (int) G_N_ELEMENTS (attributes); i++)
    {
      GtkWidget *form = add_form (self, page, AC_FIELDS (attributes[i].field), ac_builder_update);
      AdwActionRow *row = ADW_ACTION_ROW (gtk_widget_get_first_child (adw_bin_get_child (ADW_BIN (form))));
      GtkWidget *cost = g_object_new (GTK_TYPE_LABEL, "width-chars", 9, "xalign", 1.0, NULL);

      ac_append (page, ac_label (_ (attributes[i].meaning), "caption dim-label under-row"));
      adw_action_row_add_suffix (row, ac_builder_watch (self, ac_styled (cost, "numeric"), show_attribute_cost, i));
    }
  ac_builder_watch (self, ac_append (page, ac_column (0, NULL)), show_surcharge, 0);
}

const AcBuilderPage ac_attributes_page = { N_ ("Attributes"), fill_attributes };
