/* The selected unit's state and actions. */
#include "app/forms/widgets.h"
#include "app/map/emblem-icon.h"
#include "app/panels/panel.h"
#include "app/panels/unit-line.h"
#include "app/room/menus.h"
#include "app/stargrunt/parts.h"
#include "base/list-text.h"

#define ABREAST 3

typedef struct
{
  AcRoom *room;
  GtkWidget *box, *deeds;
  AcId *chosen;
  AcId unit;
  bool overrule;
  AcSgCover cover;
  AcSgWorks works;
} Pad;

static const AcSgTroops *
troops_in_hand (AcRoom *room)
{
  const AcSgTroops *selected = ac_sg_troops (ac_room_world (room), ac_room_selected (room));

  return selected ? selected : ac_sg_active (ac_room_world (room));
}

static void
on_row (AcRoom *room, GtkListBoxRow *row)
{
  ac_room_reveal (room, ac_widget_id (row));
}

static GtkWidget *
make_waiting_list (AcRoom *room)
{
  const AcWorld *world = ac_room_world (room);
  AcId side = ac_sg_side_due (world);
  GtkWidget *list = ac_boxed_list ();

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (troops->entity.side == side && !troops->activated && ac_sg_is_fighting (world, troops))
      {
        GtkWidget *line = ac_unit_line_new (room, ac_unit (world, troops->unit));
        GtkWidget *row = ac_styled (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), "awaited");

        ac_widget_set_id (ac_named (row, ac_sg_name (world, troops->unit)), troops->unit);
        gtk_list_box_append (GTK_LIST_BOX (list), row);
      }
  g_signal_connect_object (list, "row-activated", G_CALLBACK (on_row), room, G_CONNECT_SWAPPED);
  gtk_widget_set_visible (list, side != AC_NO_ID);
  return list;
}

static char *
strength_text (const AcWorld *world, const AcSgTroops *troops)
{
  int actions = ac_sg_actions_left (world, troops);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d action left", "%d actions left", actions), actions);
  g_string_append_printf (text, troops->type == AC_SG_VEHICLE ? _ (" · crew of %d") : _ (" · %d fit"), troops->figures);
  if (troops->wounded)
    g_string_append_printf (g_string_append (text, " · "), ngettext ("%d wounded", "%d wounded", troops->wounded),
                            troops->wounded);
  if (troops->dead)
    g_string_append_printf (g_string_append (text, " · "), ngettext ("%d dead", "%d dead", troops->dead), troops->dead);
  if (troops->hidden)
    g_string_append (text, _ (" · hidden"));
  return g_string_free (text, FALSE);
}

static GtkWidget *
make_head (AcRoom *room, const AcSgTroops *troops)
{
  const AcWorld *world = ac_room_world (room);
  AcSgPiece piece = ac_sg_piece_of (world, troops);
  g_autofree char *state = ac_sg_piece_text (&piece);
  g_autofree char *strength = strength_text (world, troops);
  GtkWidget *head = ac_row (10, NULL);

  ac_append (head, ac_emblem_icon_new (ac_unit_emblem (ac_room_view (room), ac_unit (world, troops->unit))));

  GtkWidget *words = ac_append (head, ac_column (0, NULL));
  ac_append (words, ac_short_label (ac_sg_name (world, troops->unit), "heading"));
  ac_append (words, ac_label (state, "caption"));
  ac_append (words, ac_label (strength, "caption dim-label"));
  return head;
}

static void
change_ground (gpointer data)
{
  Pad *self = data;
  G_GNUC_UNUSED g_autoptr (GtkWidget) keep = g_object_ref (self->box);
  g_autoptr (JsonObject) args = ac_sg_args (self->unit, 0, false);

  json_object_set_string_member (args, "cover", ac_sg_cover_choices[self->cover].name);
  json_object_set_string_member (args, "works", ac_sg_works_choices[self->works].name);
  ac_room_try (self->room, &ac_sg_edit, args);
}

static char *
weapon_text (const AcSgElement *weapon)
{
  if (weapon->state)
    return g_strdup (_ (ac_sg_weapon_state_choices[weapon->state].label));
  if (weapon->overwatch || weapon->shots)
    return g_strdup (weapon->overwatch ? _ ("On overwatch") : _ ("Has fired"));
  if (weapon->arm == AC_SG_SMALL_ARMS)
    return g_strdup_printf (_ ("Firepower %g each"), weapon->firepower);
  return g_strdup_printf (weapon->arm == AC_SG_HEAVY_WEAPON ? _ ("Fire control D%d") : _ ("Firepower D%d"),
                          weapon->firepower_die);
}

static void
add_weapon_button (Pad *self, GtkWidget *line, int number, AcSgDeed deed, const char *label)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *troops = ac_sg_troops (world, self->unit);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), ac_sg_element (troops, number)->name, label);

  if (!ac_sg_table (world)->begun || !ac_sg_deed_is_offered (world, troops, deed))
    return;

  GtkWidget *button = ac_append (line, ac_sg_deed_button (world, self->unit, deed, number, self->overrule));
  g_object_set (button, "child", gtk_label_new (label), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  ac_named (button, name);
}

static GtkWidget *
make_weapon_row (Pad *self, const AcSgTroops *troops, int number)
{
  const AcSgElement *weapon = ac_sg_element (troops, number);
  g_autofree char *state = weapon_text (weapon);
  g_autofree char *menu_name = g_strdup_printf (_ ("Menu for %s"), weapon->name);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *line = ac_row (4, NULL);
  GtkWidget *words = ac_append (line, ac_column (0, NULL));

  ac_append (words, ac_short_label (weapon->name, NULL));
  ac_append (words, ac_label (state, weapon->state ? "caption attention" : "caption dim-label"));
  if (troops->elements->len > 1)
    {
      add_weapon_button (self, line, number, weapon->arm == AC_SG_SNIPER_RIFLE ? AC_SG_DO_SNIPE : AC_SG_DO_FIRE,
                         _ ("Fire Alone"));
      add_weapon_button (self, line, number, AC_SG_DO_OVERWATCH, _ ("Watch"));
    }
  ac_menu_add_command (menu, _ ("Edit…"), "room.ask", &ac_sg_weapon, ac_sg_args (self->unit, number, false));
  ac_menu_add_command (menu, _ ("Remove"), "room.run", &ac_sg_remove_weapon, ac_sg_args (self->unit, number, false));
  ac_append (line, ac_named (g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", FALSE,
                                           "valign", GTK_ALIGN_CENTER, "menu-model", menu, NULL),
                             menu_name));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
}

/* A disabled button cannot take the keyboard, so the reasons are also written out, each once. */
static void
add_actions (Pad *self, const AcSgTroops *troops)
{
  const AcWorld *world = ac_room_world (self->room);
  GtkWidget *grid = ac_append (self->deeds, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-homogeneous",
                                                          TRUE, "column-spacing", 4, "row-spacing", 4, NULL));
  g_autoptr (GString) reasons = g_string_new (NULL);
  int count = 0;

  for (AcSgDeed deed = 0; deed < AC_SG_N_DEEDS; deed++)
    {
      if (!ac_sg_deed_is_offered (world, troops, deed))
        continue;

      const char *why = ac_sg_why_not (world, self->unit, deed, 0);
      gtk_grid_attach (GTK_GRID (grid), ac_wrap_button (ac_sg_deed_button (world, self->unit, deed, 0, self->overrule)),
                       count % ABREAST, count / ABREAST, 1, 1);
      count++;
      if (why && !strstr (reasons->str, why))
        ac_list_add (reasons, " ", "%s.", why);
    }
  if (reasons->len)
    ac_append (self->deeds, ac_label (reasons->str, "caption attention"));
}

static void
show_deeds (Pad *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *troops = ac_sg_troops (world, self->unit);
  GtkWidget *weapons = ac_styled (ac_boxed_list (), "weapons");

  ac_clear_children (self->deeds);
  if (ac_sg_table (world)->begun && (self->overrule || ac_sg_actions_left (world, troops) > 0))
    add_actions (self, troops);
  for (int number = 1; number <= (int) troops->elements->len; number++)
    gtk_list_box_append (GTK_LIST_BOX (weapons), make_weapon_row (self, troops, number));
  gtk_widget_set_visible (ac_append (self->deeds, weapons), troops->elements->len > 0);
}

static void
on_overrule (GtkToggleButton *button, Pad *self)
{
  self->overrule = gtk_toggle_button_get_active (button);
  show_deeds (self);
}

static GtkWidget *
make_foot (Pad *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *foot = ac_row (4, NULL);
  GtkWidget *overrule = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Allow Anyway"), "tooltip-text",
                                      _ ("Overrule: allow the actions that the unit’s state forbids"), "visible",
                                      ac_sg_table (ac_room_world (self->room))->begun, NULL);

  ac_sg_add_ruling_items (self->room, menu, self->unit);
  gtk_box_set_homogeneous (GTK_BOX (foot), TRUE);
  ac_append (foot, g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Tests and Record"), "menu-model", menu, NULL));
  g_signal_connect (ac_append (foot, ac_wrap_button (overrule)), "toggled", G_CALLBACK (on_overrule), self);
  return foot;
}

static void
fill (Pad *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *troops = troops_in_hand (self->room);
  bool can_act = troops && ac_sg_actions_left (world, troops) > 0;

  ac_clear_children (self->box);
  self->unit = troops ? troops->unit : AC_NO_ID;
  self->overrule = false;
  if (self->chosen && can_act)
    *self->chosen = self->unit;
  else if (self->chosen)
    ac_append (self->box, make_waiting_list (self->room));
  if (!troops)
    return;

  GtkWidget *pad = ac_append (self->box, ac_column (8, "pad"));
  self->cover = troops->cover;
  self->works = troops->works;
  ac_append (pad, make_head (self->room, troops));
  ac_append (pad, ac_sg_ground_toggles (&self->cover, &self->works, change_ground, self));
  self->deeds = ac_append (pad, ac_column (8, NULL));
  show_deeds (self);
  ac_append (pad, make_foot (self));
}

static void
refocus (GtkWidget *box)
{
  Pad *self = g_object_get_data (G_OBJECT (box), "pad");
  const AcSgTroops *troops = troops_in_hand (self->room);

  if (gtk_widget_get_root (box) && self->unit != (troops ? troops->unit : AC_NO_ID))
    fill (self);
}

GtkWidget *
ac_sg_pad_new (AcRoom *room, AcId *chosen)
{
  Pad *self = g_new (Pad, 1);

  *self = (Pad){ room, ac_column (12, NULL), .chosen = chosen };
  g_object_set_data_full (G_OBJECT (self->box), "pad", self, g_free);
  g_signal_connect_object (room, "focus-changed", G_CALLBACK (refocus), self->box, G_CONNECT_SWAPPED);
  fill (self);
  return self->box;
}
