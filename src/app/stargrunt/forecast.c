/* What to expect of an aimed action: why it would be refused, who could interrupt it, and its odds if nobody does. */
#include "app/forms/card-view.h"
#include "app/forms/widgets.h"
#include "app/stargrunt/parts.h"

static const AcCard *
first_card (const GArray *cards)
{
  return ac_length (cards) > 0 ? &g_array_index (cards, AcCard, 0) : NULL;
}

/* A world in which nobody interrupts, and no target dives for cover. */
static AcWorld *
undisturbed (const AcWorld *world)
{
  AcWorld *fork = ac_world_fork (world);
  AcSgOptions *options = ac_world_edit (fork, ac_sg_options (fork));

  options->snap_fire = options->ip_reaction = false;
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    ac_sg_end_overwatch (fork, troops->unit);
  return fork;
}

static void
add_odds (GtkWidget *box, const AcSystem *system, const AcWorld *world, const AcCard *card)
{
  const AcRulingType *type = ac_system_ruling (system, card->ruling);
  g_autofree char *title = g_strdup_printf (_ ("%s, as things stand"), _ (type->title));
  GtkWidget *column = ac_append (box, ac_column (7, "card ruling"));

  ac_append (column, ac_label (title, "heading"));
  ac_append (column, ac_odds_view_new (&(AcCardContext){ type, card, world }));
}

bool
ac_sg_show_forecast (GtkWidget *box, AcRoom *room, const AcCommand *command, const void *args)
{
  const AcSystem *system = ac_room_system (room);
  const AcWorld *world = ac_room_world (room);
  ac_autoboxed AcRequest *request = ac_room_request (room, command, NULL);
  g_autoptr (AcWorld) calm = undisturbed (world);
  g_autoptr (GError) refusal = NULL;

  ac_take_text (&request->args, ac_record_to_text (&command->args, args));

  g_autoptr (GArray) certain = ac_request_rehearse (request, system, world, &refusal);
  g_autoptr (GArray) likely = ac_request_rehearse (request, system, calm, NULL);
  const AcCard *first = first_card (likely);
  const AcCard *shown = first_card (certain);

  ac_clear_children (box);
  if (refusal)
    ac_append (box, ac_label (refusal->message, "attention"));
  else if (first && !(shown && g_str_equal (shown->ruling, first->ruling)))
    add_odds (box, system, calm, first);
  gtk_widget_set_visible (box, gtk_widget_get_first_child (box) != NULL);
  return refusal == NULL;
}

char *
ac_sg_who_may_choose_to_fire (const AcWorld *world, AcId unit, AcSgDeed deed, AcPoint to)
{
  g_autoptr (AcWorld) acting = ac_world_fork (world);

  /* Only stealth keeps a hidden unit from showing itself. */
  ac_sg_activate (acting, unit);
  if (deed < AC_SG_DO_FAST_STEALTH || deed == AC_SG_DO_ASSAULT)
    ac_sg_edit_troops (acting, unit)->hidden = false;

  g_autoptr (GArray) threats = ac_sg_threats (acting, unit, to);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  AC_EACH (AcSgChance, threat, threats)
    {
      const char *name = ac_sg_name (world, threat->unit);

      if (threat->type == AC_SG_TRIGGER_TEST)
        return NULL;
      if (!g_ptr_array_find (names, name, NULL))
        g_ptr_array_add (names, (gpointer) name);
    }
  return names->len > 0 ? g_strjoinv (", ", (char **) names->pdata) : NULL;
}
