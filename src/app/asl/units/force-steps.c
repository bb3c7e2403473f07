/* What the builder gives an element for its squads. */
#include "app/asl/units/builder.h"
#include "rules/asl/units/entitlement.h"
#include "rules/asl/units/leaders.h"

static int
usual_elr (const AcForceBuilder *self)
{
  const AcWorld *world = ac_room_world (self->room);

  return ac_usual_elr (world, self->nation, ac_campaign_year (world));
}

static void
set_label (GtkWidget *label, char *taken)
{
  gtk_label_set_label (GTK_LABEL (label), taken);
  gtk_widget_set_tooltip_text (label, taken);
  g_free (taken);
}

static void
show_leaders (const AcForceBuilder *self, const AcWorld *world)
{
  const AcNationRow *nation = ac_nation_find (world, self->nation);
  int due = ac_leaders_due (world, self->nation, ac_force_own_squads (self->args->troops.force));
  int present = 0;

  AC_EACH (AcPiece, piece, self->args->troops.force)
    present += piece->type == AC_PIECE_LEADER && piece->origin == AC_OWN_PIECE ? piece->count : 0;
  AC_EACH (AcPiece, piece, self->muster->force)
    present += piece->character != AC_NO_ID;
  set_label (self->leaders_due,
             g_strdup_printf (_ ("%d due, at one for %g squads; it has %d. Characters take the best slots."), due,
                              nation->leader_number, present));
}

void
ac_force_builder_show_steps (AcForceBuilder *self)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (GArray) weapons = ac_force_allotment (world, self->nation, self->args->troops.force);
  g_autofree char *allotted = ac_force_message (weapons);
  int year = ac_campaign_year (world);
  int elr = usual_elr (self);

  show_leaders (self, world);
  set_label (self->weapons_due, *allotted ? g_strdup_printf (_ ("Due in %d: %s."), year, allotted)
                                          : g_strdup_printf (_ ("These squads earn none in %d."), year));
  set_label (self->elr_due, elr < 0 ? g_strdup_printf (_ ("The table suggests none for %d."), year)
                                    : g_strdup_printf (_ ("The table suggests %d for %d."), elr, year));
  gtk_widget_set_sensitive (self->elr_button, elr >= 0 && elr != self->args->troops.elr);
}

static void
on_leaders (AcForceBuilder *self)
{
  ac_force_builder_roll (self, &ac_asl_roll_leaders, &self->unit);
}

static void
on_weapons (AcForceBuilder *self)
{
  g_autoptr (GArray) weapons = ac_force_allotment (ac_room_world (self->room), self->nation, self->args->troops.force);

  ac_force_rearm (self->args->troops.force, weapons);
  ac_force_builder_show_force (self);
}

static void
on_usual_elr (AcForceBuilder *self)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->elr_spin), usual_elr (self));
}

static void
on_elr (GtkSpinButton *spin, AcForceBuilder *self)
{
  self->args->troops.elr = gtk_spin_button_get_value_as_int (spin);
  ac_force_builder_show_steps (self);
}

/* Gives the row that its controls go in. */
static GtkWidget *
add_step (GtkWidget *steps, const char *title, GtkWidget **words)
{
  GtkWidget *card = ac_append (steps, ac_column (4, "card build-step"));
  GtkWidget *head = ac_append (card, ac_row (6, NULL));

  gtk_widget_set_hexpand (ac_append (head, ac_short_label (title, "heading")), TRUE);
  *words = ac_append (card, ac_label ("", "caption"));
  g_object_set (*words, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "height-request", 32, "yalign", 0.0, NULL);
  return head;
}

GtkWidget *
ac_force_builder_steps (AcForceBuilder *self)
{
  const AcField *elr = ac_record_field (&ac_troops_record, "elr");
  GtkWidget *column = ac_column (6, NULL);
  GtkWidget *steps = ac_append (column, ac_row (12, NULL));

  gtk_box_set_homogeneous (GTK_BOX (steps), TRUE);
  ac_append (add_step (steps, _ ("Leaders"), &self->leaders_due),
             ac_button (_ ("Roll Leaders"), NULL, G_CALLBACK (on_leaders), self));
  ac_append (add_step (steps, _ ("Support weapons"), &self->weapons_due),
             ac_button (_ ("Allot Weapons"), NULL, G_CALLBACK (on_weapons), self));

  GtkWidget *head = add_step (steps, _ ("ELR"), &self->elr_due);
  self->elr_spin = ac_append (head, ac_named (gtk_spin_button_new_with_range (elr->min, elr->max, 1), _ ("ELR")));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->elr_spin), self->args->troops.elr);
  g_signal_connect (self->elr_spin, "value-changed", G_CALLBACK (on_elr), self);
  self->elr_button = ac_append (head, ac_button (_ ("Suggested"), NULL, G_CALLBACK (on_usual_elr), self));
  ac_append (column, ac_label (_ ("These three tables are starters: check against your rulebook. Rolling dice, or "
                                  "opening the tables, applies your changes so far."),
                               "caption dim-label"));
  return column;
}
