#include "app/upfront/cards/cards-ui.h"

#include "app/forms/drawing-view.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/upfront/cards/clock.h"
#include "rules/upfront/cards/faces.h"
#include "rules/upfront/cards/piles.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"

#define PREVIEW_WIDTH 110

void
ac_uf_notice_step (AcRoom *room)
{
  g_autoptr (GArray) journal = ac_engine_journal (ac_room_engine (room), ac_view_reader (ac_room_view (room)), 1, NULL);

  if (ac_length (journal) == 0 || ac_room_fresh_entry (room))
    return;

  g_autofree char *text = ac_message_render (g_array_index (journal, AcEntry, 0).text);
  ac_room_notice (room, text, ac_room_can_travel (room, false));
}

typedef struct
{
  AcRoom *room;
  const AcUfEnterArgs *args;
  GtkWidget *preview;
} Entering;

static void
preview_card (Entering *self)
{
  const AcUfEnterArgs *args = self->args;
  bool by_number = args->face.type == AC_UF_N_TYPES;
  AcUfFace face = by_number ? ac_uf_face (ac_room_world (self->room), args->side, args->card) : args->face;
  AcDrawing *drawing = by_number && !args->card ? ac_uf_draw_back (ac_side_rgb (ac_room_view (self->room), args->side))
                                                : ac_uf_draw_face (face, args->card);

  ac_clear_children (self->preview);
  ac_append (self->preview, ac_face_view_new (drawing, _ ("The card as entered"), PREVIEW_WIDTH));
}

GtkWidget *
ac_uf_cards_decision_form (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                           gpointer data)
{
  if (command != &ac_uf_enter)
    return NULL;

  GtkWidget *column = ac_column (10, NULL);
  GtkWidget *form = ac_append (
      column, ac_form_new (&command->args, args, (AcFormOptions){ AC_FIELDS ("type", "value", "factors", "card") }));
  Entering *self = g_new (Entering, 1);

  *self = (Entering){ room, args, ac_append (column, ac_row (0, NULL)) };
  gtk_widget_set_halign (self->preview, GTK_ALIGN_CENTER);
  g_object_set_data_full (G_OBJECT (column), "entering", self, g_free);
  g_signal_connect_swapped (form, "changed", G_CALLBACK (preview_card), self);
  preview_card (self);
  return column;
}

bool
ac_uf_cards_decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_uf_end_turn)
    ac_room_try (room, command, args);
  else if (command == &ac_uf_answer)
    ac_uf_begin_answer (room, args);
  else if (command == &ac_uf_give_up)
    ac_uf_begin_giving_up (room, args);
  else if (command == &ac_uf_patrol_result)
    ac_ask_command (room, parent, command, args);
  else
    return false;
  return true;
}

void
ac_uf_cards_campaign_items (AcRoom *room, GMenu *section)
{
  const AcKind *const tables[] = { &ac_uf_deck_table, &ac_uf_hands_table, &ac_uf_planning_table, &ac_uf_sniper_table,
                                   NULL };
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!ac_room_is_referee (room))
    return;
  AC_EACH_LISTED (AcKind, table, tables)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s…"), _ (table->title));

      ac_menu_add (menu, label, "room.house-rules", g_variant_new_string (table->name));
    }

  GMenu *rest = ac_menu_add_section (menu);
  ac_menu_add_command (rest, _ ("Real Deck and Turn Order…"), "room.ask", &ac_uf_set_options, json_object_new ());
  ac_menu_add_command (rest, _ ("Quality of a Hand…"), "room.ask", &ac_uf_set_quality, json_object_new ());
  ac_menu_add_command (rest, _ ("End the Campaign…"), "room.ask", &ac_uf_finish, json_object_new ());
  g_menu_append_submenu (section, _ ("Cards"), G_MENU_MODEL (menu));
}
