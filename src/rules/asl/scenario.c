/* From a deployment to a scenario: its terms, and handing out the sheets. */
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/purchases/steps.h"
#include "rules/asl/rulings/length.h"

static const AcField scenario_fields[] = {
  AC_TEXT (AcScenarioArgs, title, N_ ("Title")),
  AC_PART (AcScenarioArgs, grounds, N_ ("Boards"), AcGrounds, &ac_grounds_record),
  AC_PART (AcScenarioArgs, attacker, N_ ("Attacker’s victory conditions"), AcTerms, &ac_terms_record),
  AC_PART (AcScenarioArgs, defender, N_ ("Defender’s victory conditions"), AcTerms, &ac_terms_record),
  { NULL },
};

static AcTerrain
terrain_of (const AcPlace *place)
{
  static const AcTerrain by_type[] = {
    [AC_PLACE_VILLAGE] = AC_TERRAIN_VILLAGE, [AC_PLACE_TOWN] = AC_TERRAIN_TOWN, [AC_PLACE_WOODS] = AC_TERRAIN_WOODS,
    [AC_PLACE_HILL] = AC_TERRAIN_HILLS,      [AC_PLACE_OPEN] = AC_TERRAIN_OPEN,
  };

  return place ? by_type[place->type] : AC_TERRAIN_FARMLAND;
}

static char *
feature_of (const AcPlace *place)
{
  if (!place)
    return g_strdup (_ ("the main crossroads"));
  if (place->river)
    return g_strdup_printf (_ ("the bridge at %s"), place->name);
  if (place->type == AC_PLACE_TOWN || place->type == AC_PLACE_VILLAGE)
    return g_strdup_printf (_ ("the church in %s"), place->name);
  return g_strdup (place->name);
}

/* Across the boards the place lies at the defender's end, behind its river; along them it lies in the middle. */
static void
suggest_boards (AcGrounds *grounds, const AcPostureRow *posture, const AcPlace *place, AcEdge attacker_edge)
{
  bool from_start = attacker_edge == AC_WEST || attacker_edge == AC_NORTH;
  int count = posture->boards;
  int heart = posture->lengthwise ? count / 2 : from_start ? count - 1 : 0;

  while (grounds->boards->len > 0)
    ac_records_remove (grounds->boards, &ac_board_record, 0);
  for (int i = 0; i < count; i++)
    {
      AcBoard *board = ac_records_add (&grounds->boards, &ac_board_record);
      if (i == heart)
        board->terrain = terrain_of (place);
      else if (place && place->river && i == (heart > 0 ? heart - 1 : 1))
        board->terrain = AC_TERRAIN_RIVER;
    }
  grounds->lengthwise = posture->lengthwise;
}

static bool
is_title_used (const AcWorld *world, const char *title)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (g_strcmp0 (battle->scenario.title, title) == 0)
      return true;
  return false;
}

/* Sheets, ledgers and waiting results all go by the title, so later battles in one place are numbered. */
static char *
title_for (const AcWorld *world, const AcBattle *battle, const AcPlace *place)
{
  g_autofree char *whole = ac_message_render (battle->scenario.where);
  g_autofree char *where = ac_shortened (whole, AC_NAME_IN_TITLE);
  g_autofree char *plain = g_strdup_printf (place && place->river      ? _ ("The Bridge at %s")
                                            : battle->scenario.meeting ? _ ("Encounter at %s")
                                                                       : _ ("Action at %s"),
                                            where);
  char *title = g_strdup (plain);

  for (int number = 2; is_title_used (world, title); number++)
    ac_take_text (&title, g_strdup_printf (_ ("%s, Part %d"), plain, number));
  return title;
}

/* Forces that are still in contact set up on the last battle's front line, and so on its boards. NULL for any others.
 */
static const AcGrounds *
contested_grounds (const AcWorld *world, const AcBattle *battle)
{
  const AcGrounds *grounds = NULL;

  AC_EACH_ENTITY (AcBattle, earlier, world, &ac_battle_kind)
    if (battle->scenario.in_contact && earlier->stage == AC_BATTLE_FOUGHT
        && earlier->scenario.turn >= battle->scenario.turn - 1
        && ac_battle_part_of (world, earlier, ac_part (world, battle->attacker)->unit)
        && ac_battle_part_of (world, earlier, ac_part (world, battle->defender)->unit))
      grounds = &earlier->scenario.grounds;
  return grounds;
}

static void
suggest_scenario (const AcWorld *world, void *data)
{
  AcScenarioArgs *args = data;
  const AcBattle *battle = ac_open_battle (world);
  if (!battle)
    return;

  const AcPart *attacker = ac_part (world, battle->attacker);
  const AcPart *defender = ac_part (world, battle->defender);
  const AcPlace *place = ac_battle_place (world, battle);
  const AcGrounds *contested = contested_grounds (world, battle);

  ac_take_text (&args->title, title_for (world, battle, place));
  if (contested)
    ac_record_copy (&ac_grounds_record, &args->grounds, contested);
  else
    {
      ac_take_text (&args->grounds.feature, feature_of (place));
      suggest_boards (&args->grounds, ac_posture (world, attacker->posture), place, battle->scenario.attacker_edge);
    }
  ac_terms_for_posture (world, attacker->posture, &args->attacker);
  ac_terms_for_posture (world, defender->posture, &args->defender);
}

static bool
check_terms (const AcTerms *terms, const AcPart *part, GError **error)
{
  AC_EACH (AcClause, clause, terms->clauses)
    if (clause->ticked)
      return true;
  return ac_refuse (error, _ ("Tick at least one victory condition for %s."), part->name);
}

/* If both must cross, the slower sets the length. */
static AcPosture
crossing_posture (const AcWorld *world, const AcEngagement *e)
{
  AcPosture slowest = AC_NO_POSTURE;

  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      const AcPart *part = e->part[role];
      if (ac_terms_have (&part->terms, AC_GOAL_CROSS)
          && (slowest == AC_NO_POSTURE
              || ac_posture (world, part->posture)->hexes_a_turn < ac_posture (world, slowest)->hexes_a_turn))
        slowest = part->posture;
    }
  return slowest;
}

static bool
set_scenario (AcUmpire *umpire, const void *data, GError **error)
{
  const AcScenarioArgs *args = data;
  AcEngagement e;
  AcLength length;

  if (!ac_purchases_skip (umpire, error) || !ac_engage (umpire, AC_BATTLE_TERMS, &e, error)
      || !check_terms (&args->attacker, e.part[AC_ATTACKER], error)
      || !check_terms (&args->defender, e.part[AC_DEFENDER], error))
    return false;
  if (!ac_has_text (args->title) || !ac_has_text (args->grounds.feature))
    return ac_refuse (error, _ ("A scenario needs a title and a prominent feature."));
  if (args->grounds.boards->len < 1 || args->grounds.boards->len > AC_MAX_BOARDS)
    return ac_refuse (error, _ ("A scenario needs from 1 to %d boards."), AC_MAX_BOARDS);

  ac_set_text (&e.scenario->title, args->title);
  ac_record_copy (&ac_grounds_record, &e.scenario->grounds, &args->grounds);
  ac_record_copy (&ac_terms_record, &e.part[AC_ATTACKER]->terms, &args->attacker);
  ac_record_copy (&ac_terms_record, &e.part[AC_DEFENDER]->terms, &args->defender);

  AcLengthFacts facts = { crossing_posture (umpire->world, &e), ac_grounds_depth (&args->grounds) };
  ac_rule (umpire, &ac_length_ruling, ac_engagement_about (&e, AC_NEITHER), &facts, &length);

  /* A crossing's length takes no dice, so the form has shown it already. */
  if (ac_length_pace (umpire->world, &facts) > 0)
    ac_umpire_wave_through (umpire);
  e.scenario->turns = length.turns;
  for (AcBattleRole role = AC_ATTACKER; role <= AC_DEFENDER; role++)
    {
      ac_record_copy (&ac_scenario_record, &e.part[role]->scenario, e.scenario);
      e.part[role]->ready = true;
    }
  ac_log (umpire, N_ ("The scenario “%s” is ready"), args->title);
  return true;
}

const AcCommand ac_asl_set_scenario = { "asl.set-scenario", N_ ("Set the Scenario"),
                                        AC_RECORD (AcScenarioArgs, scenario_fields), set_scenario, suggest_scenario };

/* A battle uses up the works dug so far, and counts toward later snipers and intelligence. */
static void
commit_to_battle (AcUmpire *umpire, const AcPart *part)
{
  AcWorld *world = umpire->world;

  ((AcArmy *) ac_world_edit (world, ac_army (world, part->entity.side)))->fought_turn = part->scenario.turn;
  AC_EACH (AcContingent, contingent, part->contingents)
    if (contingent->unit)
      {
        AcElement *element = ac_world_edit (world, ac_element (world, contingent->unit));

        ac_tell (umpire, contingent->unit, N_ ("%s goes into battle: “%s”"), contingent->name, part->scenario.title);
        element->troops.fought_before = true;
        ac_element_set_days_in_position (world, element, 0);
      }
}

void
ac_battle_commit (AcUmpire *umpire, const AcBattle *battle)
{
  commit_to_battle (umpire, ac_part (umpire->world, battle->attacker));
  commit_to_battle (umpire, ac_part (umpire->world, battle->defender));
}

static bool
hand_out (AcUmpire *umpire, const void *args, GError **error)
{
  AcEngagement e;

  if (!ac_engage (umpire, AC_BATTLE_HAND_OUT, &e, error))
    return false;
  ac_battle_commit (umpire, e.battle);
  ac_log (umpire, N_ ("“%s” goes to the table"), e.scenario->title);
  return true;
}

const AcCommand ac_asl_hand_out = { "asl.hand-out", N_ ("Print the Sheets"), .run = hand_out };

AcClauseFacts
ac_clause_facts (const AcScenario *scenario, const AcPart *part, const char *feature)
{
  AcEdge own = (scenario->attacker_edge + (part->entity.side == scenario->attacker ? 0 : 2)) % 4;
  g_autoptr (GArray) fielded = ac_part_fielded (part);

  return (AcClauseFacts){ ac_force_totals (fielded).cvp, feature, _ (ac_edge_choices[own].label),
                          _ (ac_edge_choices[(own + 2) % 4].label) };
}
