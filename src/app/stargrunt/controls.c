/* The buttons and toggles that the screens share. */
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "app/stargrunt/parts.h"

JsonObject *
ac_sg_args (AcId unit, int element, bool overrule)
{
  JsonObject *args = ac_args_with_id ("unit", unit);

  if (element)
    json_object_set_int_member (args, "element", element);
  if (overrule)
    json_object_set_boolean_member (args, "overrule", TRUE);
  return args;
}

GtkWidget *
ac_sg_link (GtkWidget *actionable, const char *action, const AcCommand *command, JsonObject *args)
{
  g_autofree char *text = ac_json_text (args);

  json_object_unref (args);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (actionable), "(ss)", command->name, text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (actionable), action);
  return actionable;
}

GtkWidget *
ac_sg_deed_button (const AcWorld *world, AcId unit, AcSgDeed deed, int element, bool overrule)
{
  const char *why = ac_sg_why_not (world, unit, deed, element);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ (ac_sg_deed_choices[deed].label), "tooltip-text", why,
                                    "sensitive", !why || overrule, NULL);

  if (why)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, why, -1);
  if (why && !overrule)
    return button;
  return ac_sg_link (ac_styled (button, why ? "overruled" : NULL), "sg.do", ac_sg_deed_command (deed),
                     ac_sg_args (unit, element, why != NULL));
}

static bool
carries (const AcSgTroops *troops, bool sniper_rifle)
{
  AC_EACH (AcSgElement, element, troops->elements)
    if ((element->arm == AC_SG_SNIPER_RIFLE) == sniper_rifle)
      return true;
  return false;
}

bool
ac_sg_deed_is_offered (const AcWorld *world, const AcSgTroops *troops, AcSgDeed deed)
{
  AcSgPiece piece = ac_sg_piece_of (world, troops);
  bool creeps = troops->hidden && ac_sg_deed_applies (world, troops, AC_SG_DO_HIDDEN_MOVE);

  if (!ac_sg_deed_applies (world, troops, deed))
    return false;
  switch (deed)
    {
    case AC_SG_DO_FAST_STEALTH:
    case AC_SG_DO_SLOW_STEALTH:
      return !creeps;
    case AC_SG_DO_HIDDEN_MOVE:
      return creeps;
    case AC_SG_DO_FIRE:
    case AC_SG_DO_PICK_TARGET:
    case AC_SG_DO_SNIPE:
      return carries (troops, deed != AC_SG_DO_FIRE);
    case AC_SG_DO_OBSERVE:
      return ac_sg_hidden_counter_near (world, piece.side, piece.at) != NULL;
    case AC_SG_DO_GO_IN_POSITION:
    case AC_SG_DO_LEAVE_POSITION:
      return troops->in_position == (deed == AC_SG_DO_LEAVE_POSITION);
    case AC_SG_DO_CLEAR_SUPPRESSION:
      return troops->suppression > 0 || troops->panicked;
    case AC_SG_DO_CLEAR_JAM:
      return piece.jammed > 0;
    case AC_SG_DO_REPAIR:
      return piece.broken > 0;
    default:
      return true;
    }
}

typedef struct
{
  AcSgCover *cover;
  AcSgWorks *works;
  void (*changed) (gpointer);
  gpointer data;
} Ground;

/* The three kinds of cover come first, and then the two of fighting position. */
static void
on_ground (gpointer data, gint64 value)
{
  Ground *ground = data;

  *ground->cover = value > AC_SG_HARD_COVER ? AC_SG_NO_COVER : (AcSgCover) value;
  *ground->works = (AcSgWorks) MAX (value - AC_SG_HARD_COVER, 0);
  ground->changed (ground->data);
}

GtkWidget *
ac_sg_ground_toggles (AcSgCover *cover, AcSgWorks *works, void (*changed) (gpointer), gpointer data)
{
  static const char *const labels[][2] = { { NC_ ("no cover", "Clear"), N_ ("In the open") },
                                           { N_ ("Soft"), N_ ("Soft cover") },
                                           { N_ ("Hard"), N_ ("Hard cover") },
                                           { N_ ("Trench"), N_ ("An open-topped fighting position") },
                                           { N_ ("Bunker"), N_ ("A roofed fighting position") } };
  Ground *ground = g_memdup2 (&(Ground){ cover, works, changed, data }, sizeof *ground);
  GtkWidget *toggles = ac_styled (ac_toggles_new (on_ground, ground), "ground");

  g_object_set_data_full (G_OBJECT (toggles), "ground", ground, g_free);
  for (int i = 0; i < (int) G_N_ELEMENTS (labels); i++)
    gtk_widget_set_tooltip_text (ac_toggles_add (toggles, i, _ (labels[i][0])), _ (labels[i][1]));
  ac_toggles_set (toggles, *works ? AC_SG_HARD_COVER + *works : *cover);
  return toggles;
}
