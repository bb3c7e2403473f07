#include "app/asl/aftermath/result-side.h"

#include "app/asl/aftermath/loss-grid.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "view/map-scene.h"

struct AcResultSide
{
  const AcPart *part;
  AcSideResult *result;
  void (*changed) (gpointer);
  gpointer data;
  GtkWidget *box, *standing, *exits_fault;
  AcLossGrid *grid; /* Lists are filled before any of its cells points into them. */
};

/* A character's three boxes exclude each other, but all may be empty, so they are no radio group. */
static void
on_fate (GtkCheckButton *check, AcResultSide *self)
{
  AcCharacterFate *said = g_object_get_data (G_OBJECT (check), "said");
  AcFate fate = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (check), "fate"));

  if (gtk_check_button_get_active (check))
    said->fate = fate;
  else if (said->fate == fate)
    said->fate = AC_UNHURT;
  for (GtkWidget *other = gtk_widget_get_first_child (ac_loss_grid_widget (self->grid)); other;
       other = gtk_widget_get_next_sibling (other))
    if (g_object_get_data (G_OBJECT (other), "said") == said)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (other),
                                   GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (other), "fate")) == said->fate);
  self->changed (self->data);
}

static void
add_character (AcResultSide *self, const AcPiece *line, AcCharacterFate *said)
{
  static const AcFate fates[AC_N_LOSSES] = {
    [AC_LOSS_LOST] = AC_ELIMINATED, [AC_LOSS_WOUNDED] = AC_WOUNDED, [AC_LOSS_CAPTURED] = AC_CAPTURED
  };

  ac_loss_grid_begin_row (self->grid, line->name, line->label, 1);
  for (AcLossKind kind = 0; kind < AC_N_LOSSES; kind++)
    if (fates[kind] != AC_UNHURT)
      {
        GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);

        g_object_set_data (G_OBJECT (check), "said", said);
        g_object_set_data (G_OBJECT (check), "fate", GUINT_TO_POINTER (fates[kind]));
        g_signal_connect (check, "toggled", G_CALLBACK (on_fate), self);
        ac_loss_grid_put (self->grid, kind,
                          ac_loss_grid_name (self->grid, check, line->label, ac_loss_field (kind)->label));
      }
}

static void
add_counters (AcResultSide *self)
{
  g_autoptr (GArray) lines = ac_result_lines (self->part, NULL);
  guint losses = 0;
  guint characters = 0;

  AC_EACH (AcPiece, line, lines)
    if (line->character)
      ((AcCharacterFate *) ac_records_add (&self->result->characters, &ac_character_fate_record))->character =
          line->character;
    else
      ac_take_text (&((AcLoss *) ac_records_add (&self->result->losses, &ac_loss_record))->counter,
                    ac_counter_key (line));
  AC_EACH (AcPiece, line, lines)
    if (line->character)
      add_character (self, line, &g_array_index (self->result->characters, AcCharacterFate, characters++));
    else
      ac_loss_grid_add_counter (self->grid, line, &g_array_index (self->result->losses, AcLoss, losses++));
}

static void
add_works (AcResultSide *self)
{
  const GArray *works = self->part->purchases.works;

  g_array_set_size (self->result->works_lost, ac_length (works));
  for (guint i = 0; i < ac_length (works); i++)
    {
      const AcWork *work = &g_array_index (works, AcWork, i);
      g_autofree char *title = ac_work_title (work);

      ac_loss_grid_begin_row (self->grid, title, "", work->count);
      ac_loss_grid_put (self->grid, AC_LOSS_LOST,
                        ac_loss_grid_cell (self->grid, ac_loss_field (AC_LOSS_LOST),
                                           &g_array_index (self->result->works_lost, int, i), title));
    }
}

static void
on_came (GtkCheckButton *check, AcResultSide *self)
{
  int group = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (check), "group"));
  GArray *absent = self->result->absent;

  for (guint i = absent->len; i > 0; i--)
    if (g_array_index (absent, int, i - 1) == group)
      g_array_remove_index (absent, i - 1);
  if (!gtk_check_button_get_active (check))
    g_array_append_val (absent, group);
  self->changed (self->data);
}

static void
add_groups (AcResultSide *self)
{
  int number = 0;

  AC_EACH (AcAttachedGroup, group, self->part->purchases.groups)
    {
      number++;
      if (group->arrival != AC_AS_REINFORCEMENT)
        continue;

      g_autofree char *pieces = ac_force_message (group->pieces);
      g_autofree char *label = g_strdup_printf (_ ("Reinforcements came on: %s"), pieces);
      GtkWidget *check = ac_append (
          self->box, g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child", ac_label (label, "caption"), NULL));

      g_object_set_data (G_OBJECT (ac_named (check, label)), "group", GINT_TO_POINTER (number));
      g_signal_connect (check, "toggled", G_CALLBACK (on_came), self);
    }
}

static void
add_blanks (AcResultSide *self)
{
  static const char *const names[] = { "exited_own", "exited_far", "heroes", "created" };
  GtkGrid *grid =
      GTK_GRID (ac_append (self->box, g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL)));

  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      const AcField *field = ac_record_field (&ac_side_result_record, names[i]);
      GtkWidget *cell = ac_loss_grid_cell (self->grid, field, ac_field_value (field, self->result), NULL);
      GtkWidget *label = ac_styled (gtk_label_new (_ (field->label)), "caption");

      g_object_set (label, "xalign", i < 2 ? 0.0 : 1.0, "hexpand", i >= 2, NULL);
      g_object_set (cell, "halign", GTK_ALIGN_START, "placeholder-text", field->item ? _ ("such as 8-0") : NULL, NULL);
      gtk_grid_attach (grid, label, i / 2 * 2, i % 2, 1, 1);
      gtk_grid_attach (grid, cell, i / 2 * 2 + 1, i % 2, 1, 1);
    }
  self->exits_fault = ac_append (self->box, ac_fault_label_new ());
}

AcResultSide *
ac_result_side_new (const AcView *view, const AcPart *part, AcSideResult *result, void (*changed) (gpointer),
                    gpointer data)
{
  AcResultSide *self = g_new (AcResultSide, 1);
  *self = (AcResultSide){ part, result, changed, data, ac_column (6, "card result-side result-counters") };

  GtkWidget *head = ac_append (self->box, ac_row (8, NULL));
  g_object_set_data_full (G_OBJECT (self->box), "side", self, g_free);
  ac_append (head, ac_swatch (ac_side_rgb (view, part->entity.side)));
  ac_append (head, ac_short_label (part->name, "heading"));
  self->standing = ac_append (self->box, ac_label ("", "caption"));
  self->grid = ac_loss_grid_new (part->name, AC_N_LOSSES, changed, data);
  ac_append (self->box, ac_loss_grid_widget (self->grid));
  add_counters (self);
  add_works (self);
  add_groups (self);
  add_blanks (self);
  ac_append (self->box,
             ac_form_new (&ac_side_result_record, result,
                          (AcFormOptions){ AC_FIELDS (
                              "ground", ac_length (part->purchases.detached) > 0 ? "detached_percent" : NULL) }));
  return self;
}

GtkWidget *
ac_result_side_widget (AcResultSide *self)
{
  return self->box;
}

bool
ac_result_side_show (AcResultSide *self, bool victory)
{
  g_autoptr (GArray) lines = ac_result_lines (self->part, self->result);
  AcScore score = ac_result_score (self->part, self->result);
  g_autofree char *standing = g_strdup_printf (
      _ ("%s · %s · %d of %d CVP lost"), victory ? _ ("Meets its conditions") : _ ("Does not meet its conditions"),
      ac_holds_field (score.start, ac_score_on_map (score)) ? _ ("holds the field") : _ ("does not hold the field"),
      score.lost, score.start);
  bool sound = ac_fault_label_show (self->exits_fault, ac_exits_fault (score));

  gtk_label_set_label (GTK_LABEL (self->standing), standing);
  gtk_widget_set_css_classes (self->standing,
                              (const char *[]){ "caption-heading", victory ? "success" : "dim-label", NULL });
  return ac_loss_grid_show (self->grid, lines) && sound;
}

bool
ac_result_side_check (AcResultSide *self, GError **error)
{
  return ac_loss_grid_check (self->grid, error);
}
