#include "app/asl/characters/counter-view.h"

#include "app/forms/drawing-view.h"
#include "app/forms/widgets.h"
#include "rules/asl/characters/portrait.h"

GtkWidget *
ac_leader_counter_view_new (const AcWorld *world, AcId side, const AcPiece *counter, int size)
{
  g_autofree char *name = g_strdup_printf (_ ("Leader counter %s"), counter->name);
  AcDrawing *drawing = ac_drawing_new (size, size);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", size, "height-request", size, "valign",
                                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  ac_draw_leader_counter (drawing, (AcRect){ 0, 0, size, size }, world, side, counter);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), ac_drawing_view_new (drawing));
  return ac_named (frame, name);
}

GtkWidget *
ac_counter_view_new (const AcWorld *world, const AcCharacter *character, int size)
{
  ac_autoboxed AcPiece *counter = ac_boxed_new (&ac_piece_record);

  ac_character_counter (world, character, counter);
  return ac_leader_counter_view_new (world, character->entity.side, counter, size);
}
