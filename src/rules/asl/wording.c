#include "rules/asl/wording.h"

static void G_GNUC_PRINTF (2, 3) add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static bool
is_attacker (const AcPart *part)
{
  return part->entity.side == part->scenario.attacker;
}

static const char *
patrol_sentence (AcRecon patrol)
{
  switch (patrol)
    {
    case AC_RECON_FAILED:
      return _ ("Its patrol learned nothing.");
    case AC_RECON_SUCCESS:
      return _ ("Its patrol got a good look.");
    case AC_RECON_CRITICAL:
      return _ ("Its patrol brought back a prisoner.");
    case AC_RECON_LOST:
      return _ ("Its patrol did not come back.");
    default:
      return NULL;
    }
}

char *
ac_situation_text (const AcPart *part)
{
  GString *text = g_string_new (NULL);
  g_autofree char *who = ac_has_text (part->troops.commander)
                             ? g_strdup_printf ("%s (%s)", part->name, part->troops.commander)
                             : g_strdup (part->name);
  g_autofree char *where = ac_message_render (part->scenario.where);
  g_autofree char *report = ac_message_render (part->enemy_report);

  add_sentence (text,
                part->scenario.in_contact ? _ ("%s is still in contact at %s, under orders for %s.")
                                          : _ ("%s meets the enemy at %s, under orders for %s."),
                who, where, _ (ac_posture_label (part->posture)));
  if (patrol_sentence (part->patrol))
    add_sentence (text, "%s", patrol_sentence (part->patrol));
  add_sentence (text, _ ("Reports put the enemy at %s."), report);
  return g_string_free (text, FALSE);
}

char *
ac_victory_text (const AcPart *part)
{
  AcClauseFacts facts = ac_clause_facts (&part->scenario, part, part->scenario.grounds.feature);
  g_autoptr (GString) clauses = g_string_new (NULL);

  AC_EACH (AcClause, clause, part->terms.clauses)
    if (clause->ticked)
      {
        g_autofree char *phrase = ac_clause_text (clause, &facts);
        g_string_append_printf (clauses, "%s%s",
                                clauses->len == 0 ? ""
                                : part->terms.all ? _ ("; and ")
                                                  : _ ("; or "),
                                phrase);
      }
  return g_strdup_printf (_ ("By the end of turn %d, %s must %s."), part->scenario.turns, part->name, clauses->str);
}

static void
add_usual_setup (GString *text, const AcWorld *world, const AcPart *part)
{
  const AcGrounds *grounds = &part->scenario.grounds;
  AcClauseFacts names = ac_clause_facts (&part->scenario, part, grounds->feature);
  AcSetup setup = ac_usual_setup (world, &part->scenario, part);

  if (setup == AC_SETUP_ENTER)
    add_sentence (text, _ ("Enter on turn 1 along the %s edge."), names.own_edge);
  else if (setup == AC_SETUP_FRONT_LINE)
    add_sentence (text, _ ("Still in contact: set up on the boards, on the %s side of the last battle’s front line."),
                  names.own_edge);
  else if (setup == AC_SETUP_EDGE)
    add_sentence (text, _ ("Set up within 5 hexrows of the %s edge."), names.own_edge);
  else if (setup == AC_SETUP_FEATURE)
    add_sentence (text, _ ("Set up around %s."), names.feature);
  else if (ac_grounds_too_shallow (world, grounds, part->posture))
    add_sentence (text, _ ("Set up at least 6 hexrows from the %s edge."), names.far_edge);
  else
    add_sentence (text, _ ("Set up at least 15 hexrows from the %s edge and 6 from the %s edge."), names.own_edge,
                  names.far_edge);
}

char *
ac_setup_text (const AcWorld *world, const AcPart *part)
{
  const AcScenario *scenario = &part->scenario;
  GString *text = g_string_new (NULL);
  int squads = part->special_squads;
  bool infiltrated = is_attacker (part) && scenario->surprised == AC_DEFENDER && scenario->degree == AC_TOTAL_SURPRISE;

  if (infiltrated)
    add_sentence (text, "%s",
                  _ ("The whole force has infiltrated: set up anywhere more than 2 hexes from the enemy’s units."));
  else if (scenario->meeting && !scenario->in_contact && !is_attacker (part) && scenario->surprised == AC_ATTACKER)
    add_sentence (text,
                  _ ("Once the enemy has chosen his entry hexes, any of the force may set up in ambush more than 2 "
                     "hexes from them; the rest enters on turn 1 along the %s edge."),
                  ac_clause_facts (scenario, part, NULL).own_edge);
  else
    add_usual_setup (text, world, part);

  if (squads > 0 && !is_attacker (part))
    add_sentence (
        text,
        ngettext ("%d squad, with any leaders and support weapons beside it, may set up hidden (HIP).",
                  "Up to %d squads, with any leaders and support weapons beside them, may set up hidden (HIP).",
                  squads),
        squads);
  else if (squads > 0 && !infiltrated)
    add_sentence (text,
                  ngettext ("%d squad, with its leaders and weapons, may instead set up anywhere more than 2 hexes "
                            "from the enemy’s units.",
                            "Up to %d squads, with their leaders and weapons, may instead set up anywhere more than 2 "
                            "hexes from the enemy’s units.",
                            squads),
                  squads);
  return g_string_free (text, FALSE);
}

char *
ac_surprise_text (const AcWorld *world, const AcScenario *scenario)
{
  if (scenario->surprised == AC_NEITHER)
    return g_strdup (_ ("Neither side is surprised, and neither starts with dummies."));

  bool attacker = scenario->surprised == AC_ATTACKER;
  const char *victim = ac_side_name (world, attacker ? scenario->attacker : scenario->defender);
  const char *degree = scenario->degree == AC_PARTIAL_SURPRISE ? _ ("Partly surprised")
                       : scenario->degree == AC_TOTAL_SURPRISE ? _ ("Totally surprised")
                                                               : _ ("Surprised");

  return g_strdup_printf (attacker ? _ ("%s: %s. %s may have dummies and hidden units.")
                                   : _ ("%s: %s. %s may have dummies, and troops already on the boards."),
                          degree, victim, ac_side_name (world, attacker ? scenario->defender : scenario->attacker));
}

char *
ac_boards_text (const AcGrounds *grounds)
{
  int count = (int) grounds->boards->len;

  return g_strdup_printf (ngettext ("%d board: %d hexes from one side’s edge to the other’s.",
                                    "%d boards, long edges joined: %d hexes from one side’s edge to the other’s.",
                                    count),
                          count, ac_grounds_depth (grounds));
}
