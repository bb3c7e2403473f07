/* The builder's page of advantages and disadvantages. */
#include "app/asl/characters/builder.h"
#include "app/asl/units/parts.h"
#include "app/forms/widgets.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"

#define FIXED_ROWS 2

static guint
index_of (gpointer widget)
{
  return ac_row_index (widget) - FIXED_ROWS;
}

static void
on_points (GtkSpinButton *spin, AcBuilder *self)
{
  g_array_index (self->args->build.traits, AcTrait, index_of (spin)).points = gtk_spin_button_get_value_as_int (spin);
  ac_builder_update (self);
}

static void
on_remove (AcBuilder *self, GtkWidget *button)
{
  ac_records_remove (self->args->build.traits, &ac_trait_record, index_of (button));
  ac_builder_refill (self);
}

static void
show_cost (AcBuilder *self, GtkWidget *row, int index)
{
  const AcTrait *trait = &g_array_index (self->args->build.traits, AcTrait, index);
  int cost = ac_trait_cost (ac_builder_world (self), trait);
  g_autofree char *points = ac_points_phrase (cost);
  g_autofree char *note = g_strdup_printf (_ ("Counts as %s"), points);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), cost == trait->points ? "" : note);
}

static GtkWidget *
make_trait_row (AcBuilder *self, int index)
{
  const AcTrait *trait = &g_array_index (self->args->build.traits, AcTrait, index);
  const AcField *field = ac_record_field (&ac_trait_record, "points");
  g_autofree char *title = ac_trait_title (ac_builder_world (self), trait);
  g_autofree char *points = g_strdup_printf (_ ("Points for %s"), trait->name);
  g_autofree char *remove = g_strdup_printf (_ ("Remove %s"), trait->name);
  GtkWidget *row = ac_action_row (title, NULL);
  GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (field->min, field->max, 1), points);

  g_object_set (spin, "value", (double) trait->points, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_points), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             ac_icon_button ("user-trash-symbolic", remove, G_CALLBACK (on_remove), self));
  return ac_builder_watch (self, row, show_cost, index);
}

static void
add_fixed_row (GtkWidget *list, const char *title, int points)
{
  g_autofree char *cost = ac_points_phrase (points);
  GtkWidget *row = ac_action_row (title, _ ("Compulsory"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), ac_styled (gtk_label_new (cost), "numeric"));
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

static char *
patron_title (const AcBuilder *self, const AcCharacter *patron)
{
  return ac_trait_title (ac_builder_world (self), &(AcTrait){ (char *) AC_PATRON, .patron = patron->entity.id });
}

static void
on_picked (AcBuilder *self, const char *name, int sign)
{
  const AcTraitRow *listed = ac_trait_find (ac_builder_world (self), name);
  AcTrait *trait = ac_records_add (&self->args->build.traits, &ac_trait_record);

  ac_set_text (&trait->name, name);
  trait->points = listed ? listed->points : 5 * sign;
  AC_EACH_ENTITY (AcCharacter, patron, ac_builder_world (self), &ac_character_kind)
    {
      g_autofree char *title = patron_title (self, patron);

      if (ac_may_be_patron (patron, self->args->side) && g_str_equal (title, name))
        {
          ac_set_text (&trait->name, AC_PATRON);
          trait->patron = patron->entity.id;
        }
    }
  ac_builder_refill (self);
}

static GtkWidget *
make_picker (AcBuilder *self, const char *label, int sign)
{
  const AcWorld *world = ac_builder_world (self);
  GtkWidget *picker = ac_name_picker_new (self, label, on_picked, sign);

  AC_EACH_ENTITY (AcCharacter, patron, world, &ac_character_kind)
    if (sign > 0 && ac_may_be_patron (patron, self->args->side))
      {
        g_autofree char *title = patron_title (self, patron);
        ac_name_picker_add (picker, title, _ ("half cost"));
      }
  AC_EACH (AcTraitRow, row, ac_table_rows (world, &ac_trait_table))
    if ((row->points > 0) == (sign > 0))
      {
        g_autofree char *points = ac_points_phrase (row->points);
        ac_name_picker_add (picker, row->name,
                            row->caution == AC_CRIPPLING || row->caution == AC_DISORDER ? _ ("barred") : points);
      }
  return picker;
}

static void
fill_traits (AcBuilder *self, GtkWidget *page)
{
  const AcWorld *world = ac_builder_world (self);
  AcPoints points = ac_build_points (world, &self->draft->build, 0);
  g_autofree char *rank = g_strdup_printf (_ ("Military Rank %d"), ac_grade (world, self->draft->build.grade)->level);

  ac_builder_explain (page, _ ("Advantages and disadvantages"),
                      _ ("An advantage costs points, and a disadvantage gives some back. The listed costs are starter "
                         "values: check against your rulebook."));
  ac_builder_add_findings (self, page, AC_IN_TRAITS, AC_FREE_CHOICE);

  GtkWidget *list = ac_append (page, ac_boxed_list ());
  add_fixed_row (list, rank, points.rank);
  add_fixed_row (list, _ ("Extremely Hazardous Duty"), points.duty);
  for (int i = 0; i < (int) ac_length (self->args->build.traits); i++)
    gtk_list_box_append (GTK_LIST_BOX (list), make_trait_row (self, i));

  GtkWidget *buttons = ac_append (page, ac_row (8, NULL));
  ac_append (buttons, make_picker (self, _ ("Add an Advantage"), +1));
  ac_append (buttons, make_picker (self, _ ("Add a Disadvantage"), -1));
}

const AcBuilderPage ac_traits_page = { N_ ("Advantages"), fill_traits };
