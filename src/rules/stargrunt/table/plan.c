/* What the battle is waiting for. */
#include "base/list-text.h"
#include "rules/stargrunt/combat/parts.h"

const AcSgTroops *
ac_sg_first_waiting (const AcWorld *world, AcId side)
{
  const AcSgTroops *first = NULL;

  /* Activating would take a unit off overwatch, so those that are on it come last. */
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (troops->entity.side == side && !troops->activated && ac_sg_is_fighting (world, troops))
      {
        if (ac_sg_piece_of (world, troops).watchers == 0)
          return troops;
        first = first ? first : troops;
      }
  return first;
}

bool
ac_sg_is_decided (const AcWorld *world)
{
  AcId side = AC_NO_ID;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (ac_sg_is_fighting (world, troops) && troops->confidence != AC_SG_ROUTED)
      {
        if (side && side != troops->entity.side)
          return false;
        side = troops->entity.side;
      }
  return true;
}

static void
plan_interrupts (const AcWorld *world, const AcSgDeclared *declared, AcAgenda *agenda)
{
  g_autoptr (GArray) chances = ac_sg_chances (world, declared);
  const AcSgChance *first = chances->len ? &g_array_index (chances, AcSgChance, 0) : NULL;
  const char *name = ac_sg_name (world, declared->unit);
  const char *lost = ac_sg_why_lost (world, declared);
  const char *deed = declared->retreating ? _ ("Falling back") : _ (ac_sg_deed_choices[declared->deed].label);
  AcId target = ac_sg_declared_target (world, declared);
  /* Translators: an action and its target: "Fire → Able Squad". */
  g_autofree char *action =
      target ? g_strdup_printf (_ ("%s → %s"), deed, ac_sg_name (world, target)) : g_strdup (deed);

  if (first && first->type == AC_SG_TRIGGER_TEST)
    {
      AcDecision *test = ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_trigger,
                                        _ ("%s is about to act. If %s can see it, they must test to hold their fire."),
                                        name, ac_sg_name (world, first->unit));

      ac_json_set_id (test->args, "unit", first->unit);
      json_object_set_int_member (test->args, "element", first->element);
      return;
    }
  if (lost)
    ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_carry_on, _ ("%s cannot finish its action. %s."), name, lost);
  else
    ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_carry_on,
                   first && first->type != AC_SG_LATE_SHOT ? _ ("%s: %s. An enemy that can see it may fire first.")
                                                           : _ ("%s: %s. Nobody else can fire first."),
                   name, action);
  if (!lost && !declared->retreating && (declared->fired_on || ac_has_text (declared->command)))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_halt, "%s", _ ("It gives up the rest of this action, where it is."));
}

static void
count_waiting (const AcWorld *world, AcAgenda *agenda)
{
  g_autoptr (GString) counts = g_string_new (NULL);

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      int waiting = 0;

      AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
        waiting += troops->entity.side == side->entity.id && !troops->activated && ac_sg_is_fighting (world, troops);
      if (waiting)
        ac_list_add (counts, ", ", "%s %d", side->name, waiting);
    }
  if (counts->len)
    ac_agenda_stage (agenda, false, _ ("To activate: %s"), counts->str);
  else
    ac_agenda_stage (agenda, true, "%s", _ ("Every unit has activated"));
}

/* A side's view has only its own troops, so it is told only its own losses. */
static void
count_losses (const AcWorld *world, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      int fit = 0;
      int wounded = 0;
      int dead = 0;
      int wrecks = 0;

      AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
        if (troops->entity.side == side->entity.id)
          {
            fit += troops->figures;
            wounded += troops->wounded;
            dead += troops->dead;
            wrecks += troops->damage >= AC_SG_DISABLED;
          }
      if (fit + wounded + dead == 0)
        continue;

      g_autoptr (GString) text = g_string_new (NULL);
      g_string_printf (text, _ (" · %d fit"), fit);
      g_string_append_printf (g_string_append (text, " · "), ngettext ("%d wounded", "%d wounded", wounded), wounded);
      g_string_append_printf (g_string_append (text, " · "), ngettext ("%d dead", "%d dead", dead), dead);
      if (wrecks)
        g_string_append_printf (g_string_append (text, " · "), ngettext ("%d vehicle lost", "%d vehicles lost", wrecks),
                                wrecks);
      ac_agenda_stage (agenda, true, "%s%s", side->name, text->str);
    }
}

/* A close combat that neither side has given way in is fought out before anyone else acts. */
static void
plan_close_combat (const AcWorld *world, AcAgenda *agenda)
{
  const AcSgTroops *last = ac_sg_troops (world, ac_sg_table (world)->active);
  const AcSgTroops *enemy = last ? ac_sg_close_opponent (world, last) : NULL;

  if (!enemy)
    return;

  AcDecision *round = ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_fight_on,
                                     _ ("%s and %s are in close combat, until one side gives way."),
                                     ac_sg_name (world, last->unit), ac_sg_name (world, enemy->unit));
  ac_json_set_id (round->args, "unit", last->unit);
  ac_json_set_id (round->args, "target", enemy->unit);
}

static void
plan_activation (const AcWorld *world, AcAgenda *agenda)
{
  const AcSgTroops *active = ac_sg_active (world);
  AcId side = ac_sg_side_due (world);

  if (active)
    {
      ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_end_activation,
                     ngettext ("%s has %d action left.", "%s has %d actions left.", active->actions),
                     ac_sg_name (world, active->unit), active->actions);
      return;
    }
  plan_close_combat (world, agenda);
  if (!side)
    {
      ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_next_turn, "%s",
                     _ ("Suppression, positions and overwatch last into the next turn."));
      ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_finish, "%s", _ ("Stop here, and keep the record."));
      return;
    }

  AcDecision *next = ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_activation,
                                    _ ("%s: select a unit, and give it an action."), ac_side_name (world, side));
  ac_json_set_id (next->args, "unit", ac_sg_first_waiting (world, side)->unit);
  ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_pass, "%s", _ ("Let the other side activate a unit instead."));
  ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_next_turn, "%s", _ ("Those that have not acted lose their activations."));
  if (ac_sg_is_decided (world))
    ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_finish, "%s", _ ("Only one side is still fighting."));
}

void
ac_sg_plan (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  const AcSgDeclared *declared = ac_sg_declared (world);

  if (ac_campaign (world)->finished)
    {
      agenda->heading = _ ("The Battle Is Over");
      ac_agenda_stage (agenda, true, ngettext ("%d turn played", "%d turns played", ac_campaign (world)->turn),
                       ac_campaign (world)->turn);
      count_losses (world, agenda);
    }
  else if (!ac_sg_table (world)->begun)
    {
      agenda->heading = _ ("Setting Up");
      ac_agenda_stage (agenda, false, "%s", _ ("Deployment and house rules"));
      ac_agenda_ask (agenda, AC_REFEREE, &ac_sg_begin, "%s",
                     _ ("Drag the units to where they stand on your table, and choose the house rules. Each side’s "
                        "setup sheet comes next."))
          ->sheet = g_strdup ("setup");
    }
  else
    {
      count_waiting (world, agenda);
      if (declared)
        plan_interrupts (world, declared, agenda);
      else if (view->audience == AC_REFEREE)
        plan_activation (world, agenda);
    }
}
