#include "app/asl/characters/counter-view.h"
#include "app/asl/table/table-ui.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/operation.h"

static GtkWidget *
make_pips (int left)
{
  GtkWidget *pips = ac_row (4, NULL);
  g_autofree char *text = g_strdup_printf (_ ("%d of %d left"), MAX (0, left), AC_HEROIC_ATTEMPTS);

  for (int i = 0; i < AC_HEROIC_ATTEMPTS; i++)
    gtk_widget_set_valign (ac_append (pips, ac_row (0, i < left ? "pip left" : "pip")), GTK_ALIGN_CENTER);
  ac_append (pips, ac_short_label (text, "caption dim-label"));
  return pips;
}

GtkWidget *
ac_hero_row_new (const AcWorld *world, const AcGame *game, const AcPiece *counter, GCallback pin_toggled)
{
  const AcCharacter *character = ac_character (world, counter->character);
  bool pinned = ac_game_is_pinned (game, counter->character);
  g_autofree char *pin_name = g_strdup_printf (_ ("%s is pinned"), character->name);
  GtkWidget *line = ac_row (10, NULL);
  GtkWidget *row = ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), character->name);

  ac_append (line, ac_leader_counter_view_new (world, character->entity.side, counter, 58));

  GtkWidget *words = ac_append (line, ac_column (2, NULL));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  ac_append (words, ac_short_label (character->name, "heading"));
  if (ac_operation (world)->heroic_actions)
    ac_append (words, make_pips (ac_game_attempts_left (game, counter->character)));

  GtkWidget *pin = ac_append (line, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", pinned ? _ ("Pinned") : _ ("Pin"),
                                                  "valign", GTK_ALIGN_CENTER, "active", pinned, NULL));
  ac_widget_set_id (ac_named (ac_styled (pin, "pin"), pin_name), counter->character);
  g_signal_connect (pin, "toggled", pin_toggled, NULL);
  ac_widget_set_id (row, counter->character);
  return row;
}
