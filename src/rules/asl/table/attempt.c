/* One character's try at a heroic action. */
#include "rules/asl/careers/service.h"
#include "rules/asl/operation.h"
#include "rules/asl/table/game.h"

bool
ac_game_may_attempt (const AcWorld *world, const AcBattle *battle, AcId id, AcHeroicAction action, GError **error)
{
  const AcCharacter *character = ac_character (world, id);
  const AcGame *game = ac_game (world, battle);

  if (!ac_operation (world)->heroic_actions)
    return ac_refuse (error, _ ("This campaign is played without heroic actions."));
  if (ac_game_attempts_left (game, id) <= 0)
    return ac_refuse (error, _ ("%s has made his three attempts in this scenario."), character->name);
  if (ac_game_is_pinned (game, id))
    return ac_refuse (error, _ ("%s is pinned."), character->name);
  if (action == AC_HEROIC_DRIVE && character->build.branch != AC_BRANCH_ARMOUR)
    return ac_refuse (error, _ ("Only an armor leader can do that, and %s is not one."), character->name);
  return true;
}

static const char *
best_skill (const AcWorld *world, AcId character, AcHeroicAction action)
{
  const char *best = NULL;
  int best_level = AC_NO_SKILL;

  AC_EACH (char *, skill, ac_heroic_skills (world, action))
    {
      int level = ac_character_skill (world, ac_character (world, character), *skill);

      if (level > best_level)
        best = *skill;
      best_level = MAX (best_level, level);
    }
  return best;
}

static const AcField fields[] = {
  AC_CHARACTER (AcHeroicArgs),
  AC_CHOICE (AcHeroicArgs, action, N_ ("Action"), ac_heroic_action_choices),
  AC_TEXT (AcHeroicArgs, skill, N_ ("Skill"), .help = N_ ("By default, his best that will serve")),
  AC_INT (AcHeroicArgs, modifier, N_ ("Modifier to the skill"), -20, 20),
  AC_BOOL (AcHeroicArgs, wounded, N_ ("His counter is wounded")),
  AC_SCENARIO_FIELD (AcHeroicArgs),
  AC_TEXT (AcHeroicArgs, overrule, N_ ("Allow it anyway, because")),
  { NULL },
};

static void
suggest (const AcWorld *world, void *data)
{
  AcHeroicArgs *args = data;
  const AcBattle *battle = ac_game_battle (world, args->scenario, args->character, NULL);

  ac_set_text (&args->skill, best_skill (world, args->character, args->action));
  if (!battle)
    return;
  args->wounded = ac_game_counter (world, battle, args->character)->wounded;
  AC_EACH (AcAttempt, attempt, ac_game (world, battle)->attempts)
    if (attempt->character == args->character)
      args->wounded = attempt->wounded;
}

static bool
check_skill (const AcWorld *world, const AcHeroicArgs *args, GError **error)
{
  const AcCharacter *character = ac_character (world, args->character);

  if (!ac_has_text (args->skill))
    return ac_refuse (error, _ ("%s has no skill that will serve for that."), character->name);
  if (ac_character_skill (world, character, args->skill) == AC_NO_SKILL)
    return ac_refuse (error, _ ("%s has no %s, even by default."), character->name, args->skill);
  AC_EACH (char *, skill, ac_heroic_skills (world, args->action))
    if (ac_name_is_of (args->skill, *skill))
      return true;
  return ac_has_text (args->overrule) || ac_refuse (error, _ ("%s is not a skill for that action."), args->skill);
}

/* The morale is the figure that a leader counter's name starts with. */
static AcHeroicOutcome
rule_on_attempt (AcUmpire *umpire, const AcBattle *battle, const AcHeroicArgs *args)
{
  const AcWorld *world = umpire->world;
  int made = AC_HEROIC_ATTEMPTS - ac_game_attempts_left (ac_game (world, battle), args->character);
  AcHeroicFacts facts = {
    .action = args->action,
    .morale = (int) g_ascii_strtoll (ac_game_counter (world, battle, args->character)->name, NULL, 10),
    .wounded = args->wounded,
    .skill_name = args->skill,
    .skill = ac_character_skill (world, ac_character (world, args->character), args->skill),
    .modifier = args->modifier,
  };
  AcHeroicResult result;

  /* This names no entity. It gives each attempt in each battle its own dice, whichever action is chosen. */
  AcId occasion = ac_id_make (made + 1, ac_id_serial (battle->entity.id));
  ac_rule (umpire, &ac_heroic_ruling, (AcAbout){ args->character, occasion }, &facts, &result);
  return result.outcome;
}

static bool
attempt (AcUmpire *umpire, const void *data, GError **error)
{
  const AcHeroicArgs *args = data;
  const AcBattle *battle = ac_game_battle (umpire->world, args->scenario, args->character, error);
  const char *action = ac_choice_term (ac_heroic_action_choices, args->action);
  bool overruled = ac_has_text (args->overrule);

  if (!battle || (!overruled && !ac_game_may_attempt (umpire->world, battle, args->character, args->action, error))
      || !check_skill (umpire->world, args, error))
    return false;

  AcHeroicOutcome outcome = rule_on_attempt (umpire, battle, args);
  AcGame *game = ac_game_edit (umpire->world, battle);
  AcAttempt made = { args->character, game->turn, args->action, outcome, args->wounded };

  g_array_append_val (game->attempts, made);
  if (outcome == AC_HEROIC_PINNED)
    ac_game_set_pinned (game, args->character, true);
  ac_career_log (umpire, args->character, N_ ("Heroic action by %s. %s: %s"),
                 ac_character (umpire->world, args->character)->name, action,
                 ac_choice_term (ac_heroic_outcome_choices, outcome));
  if (overruled)
    ac_detail (umpire, N_ ("The referee overruled the limits: %s"), args->overrule);
  if (outcome == AC_HEROIC_SUCCESS)
    ac_career_distinguish (
        umpire, (AcAbout){ args->character }, &(AcDistinctionFacts){ .heroic_actions = 1 },
        (AcLedgerLine){ .kind = AC_LEDGER_AWARD, .text = ac_message ("%s: %s", battle->scenario.title, action) });
  return true;
}

const AcCommand ac_asl_heroic = {
  "asl.heroic", N_ ("Attempt a Heroic Action"), AC_RECORD (AcHeroicArgs, fields), attempt, suggest, .adds_up = true,
};
