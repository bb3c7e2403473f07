/* An element's commander and circumstances. */
#include "app/asl/units/builder.h"
#include "app/asl/units/commander-form.h"
#include "rules/asl/units/commander.h"

static AcPiece *
element_piece (const AcForceBuilder *self)
{
  return ac_troops_commander_piece (ac_room_world (self->room), self->nation, &self->args->troops);
}

static void
on_element_traits (GObject *form, AcForceBuilder *self)
{
  ac_commander_show_tile (g_object_get_data (form, "tile"), self->room, self->nation, element_piece (self));
}

static void
on_roll_for_element (AcForceBuilder *self)
{
  ac_force_builder_roll (self, &ac_asl_roll_commander, &(AcRollCommanderArgs){ .unit = self->unit });
}

static void
on_join (AcForceBuilder *self, GtkWidget *button)
{
  ac_autoboxed AcPiece *piece = element_piece (self);

  ac_force_builder_add (self, piece);
  gtk_widget_set_sensitive (button, FALSE);
}

static void
note_character (GtkWidget *column, const AcForceBuilder *self)
{
  bool commanded = false;

  AC_EACH (AcPiece, piece, self->muster->force)
    commanded |= piece->character != AC_NO_ID;
  if (!commanded)
    return;

  g_autofree char *text = g_strdup_printf (
      _ ("%s is in command, with his own skills. The figures here serve only when no character is present."),
      self->muster->commander);
  ac_append (column, ac_notice_new ("dialog-information-symbolic", text, "caution"));
}

GtkWidget *
ac_force_builder_commander_page (AcForceBuilder *self)
{
  const AcRecord *record = &ac_asl_element.args;
  GtkWidget *left = NULL;
  GtkWidget *right = NULL;
  GtkWidget *page = ac_two_columns (&left, &right);
  AdwBin *tile = NULL;
  GtkWidget *head = ac_commander_head (left, &tile, G_CALLBACK (on_roll_for_element), self);
  GtkWidget *form = ac_append (
      left, ac_form_new (record, self->args,
                         (AcFormOptions){ AC_FIELDS (AC_COMMANDER_FIELDS, "orienteering", "stealth", "iq") }));

  g_object_set (ac_append (head, ac_button (_ ("Add His Counter"), NULL, G_CALLBACK (on_join), self)), "valign",
                GTK_ALIGN_CENTER, "tooltip-text", _ ("Put him in the force list, to lead from the front"), NULL);
  g_object_set_data (G_OBJECT (form), "tile", tile);
  g_signal_connect (form, "changed", G_CALLBACK (on_element_traits), self);
  on_element_traits (G_OBJECT (form), self);
  note_character (right, self);
  ac_append (right, ac_form_of_the_rest (record, self->args,
                                         AC_FIELDS (AC_COMMANDER_FIELDS, "orienteering", "stealth", "iq", "elr")));
  return page;
}
