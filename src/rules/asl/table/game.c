#include "rules/asl/table/game.h"

#include "rules/asl/careers/service.h"
#include "rules/asl/operation.h"

#define MAX_TURN 999

static const AcField attempt_fields[] = {
  AC_REF (AcAttempt, character, N_ ("Character"), "asl.character", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcAttempt, turn, N_ ("Turn"), 0, MAX_TURN),
  AC_CHOICE (AcAttempt, action, N_ ("Action"), ac_heroic_action_choices),
  AC_CHOICE (AcAttempt, outcome, N_ ("Outcome"), ac_heroic_outcome_choices),
  AC_BOOL (AcAttempt, wounded, N_ ("Wounded")),
  { NULL },
};
static const AcRecord attempt_record = AC_RECORD (AcAttempt, attempt_fields);

static const AcField pinned_item = { "pinned", N_ ("Pinned"), .type = AC_FIELD_REF, .target = "asl.character",
                                     .on_delete = AC_ON_DELETE_FORGET };

static const AcField game_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcGame, battle, N_ ("Battle"), "asl.battle", AC_REQUIRED),
  AC_INT (AcGame, turn, N_ ("Turn"), 0, MAX_TURN),
  AC_INT (AcGame, furthest, N_ ("Furthest turn"), 0, MAX_TURN),
  AC_RECORDS (AcGame, attempts, N_ ("Heroic attempts"), &attempt_record),
  AC_LIST (AcGame, pinned, N_ ("Pinned"), &pinned_item),
  { NULL },
};

const AcKind ac_game_kind = { "asl.game", AC_SEEN_BY_REFEREE, AC_RECORD (AcGame, game_fields) };

const AcGame *
ac_game (const AcWorld *world, const AcBattle *battle)
{
  static const AcGame not_begun;
  const AcGame *game = ac_world_find (world, &ac_game_kind, offsetof (AcGame, battle), battle->entity.id);

  return game ? game : &not_begun;
}

AcGame *
ac_game_edit (AcWorld *fork, const AcBattle *battle)
{
  const AcGame *found = ac_game (fork, battle);
  AcGame *game = found->battle ? ac_world_edit (fork, found) : ac_world_create (fork, &ac_game_kind, AC_NO_ID);

  game->battle = battle->entity.id;
  return game;
}

const AcPiece *
ac_game_counter (const AcWorld *world, const AcBattle *battle, AcId character)
{
  const AcId parts[] = { battle->attacker, battle->defender };

  for (gsize i = 0; character && i < G_N_ELEMENTS (parts); i++)
    AC_EACH (AcPiece, piece, ac_part (world, parts[i])->troops.force)
      if (piece->character == character)
        return piece;
  return NULL;
}

const AcBattle *
ac_game_battle (const AcWorld *world, const char *name, AcId character, GError **error)
{
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (ac_battle_is_waiting (world, battle) && (!ac_has_text (name) || g_str_equal (battle->scenario.name, name))
        && (!character || ac_game_counter (world, battle, character)))
      return battle;
  if (character)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s has no counter in such a scenario on the table."),
                 ac_character (world, character)->name);
  else if (ac_has_text (name))
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No scenario called “%s” is on the table."), name);
  else
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No scenario is on the table."));
  return NULL;
}

int
ac_game_attempts_left (const AcGame *game, AcId character)
{
  int left = AC_HEROIC_ATTEMPTS;

  AC_EACH (AcAttempt, attempt, game->attempts)
    left -= attempt->character == character;
  return left;
}

bool
ac_game_is_pinned (const AcGame *game, AcId character)
{
  return ac_ids_hold (game->pinned, character);
}

void
ac_game_set_pinned (AcGame *game, AcId character, bool pinned)
{
  for (guint i = game->pinned->len; i > 0; i--)
    if (g_array_index (game->pinned, AcId, i - 1) == character)
      g_array_remove_index (game->pinned, i - 1);
  if (pinned)
    g_array_append_val (game->pinned, character);
}

char *
ac_game_arrivals (const AcBattle *battle, const AcPart *part, int turn)
{
  char *list = NULL;

  for (guint group = 0; turn > 0 && group < ac_length (part->purchases.groups); group++)
    if (ac_battle_entry_turn (battle, part->entity.id, group) == turn)
      AC_EACH (AcPiece, piece, g_array_index (part->purchases.groups, AcAttachedGroup, group).pieces)
        ac_take_text (&list, list ? ac_message ("%s, %d × %s", list, piece->count, piece->name)
                                  : ac_message ("%d × %s", piece->count, piece->name));
  return list;
}

typedef struct
{
  char *scenario;
  int turn;
} TurnArgs;

static const AcField turn_fields[] = {
  AC_SCENARIO_FIELD (TurnArgs),
  AC_INT (TurnArgs, turn, N_ ("Turn"), 0, MAX_TURN, .help = N_ ("By default, the next")),
  { NULL },
};

static void
suggest_turn (const AcWorld *world, void *data)
{
  TurnArgs *args = data;
  const AcBattle *battle = ac_game_battle (world, args->scenario, AC_NO_ID, NULL);

  args->turn = battle ? ac_game (world, battle)->turn + 1 : 1;
}

static void
warn (AcUmpire *umpire, const AcBattle *battle, AcId part_id, int entry_turn)
{
  const AcPart *part = ac_part (umpire->world, part_id);
  g_autofree char *arrivals = ac_game_arrivals (battle, part, entry_turn);

  if (arrivals)
    ac_tell (umpire, part->unit, N_ ("%s: reinforcements for %s enter on turn %d: %s"), battle->scenario.title,
             part->name, entry_turn, arrivals);
}

static bool
set_turn (AcUmpire *umpire, const void *data, GError **error)
{
  const TurnArgs *args = data;
  const AcBattle *battle = ac_game_battle (umpire->world, args->scenario, AC_NO_ID, error);

  if (!battle)
    return false;
  if (args->turn > battle->scenario.turns)
    return ac_refuse (error, _ ("“%s” ends with turn %d."), battle->scenario.title, battle->scenario.turns);

  AcGame *game = ac_game_edit (umpire->world, battle);
  if (args->turn != game->turn)
    g_array_set_size (game->pinned, 0);
  game->turn = args->turn;
  while (game->furthest < game->turn)
    {
      game->furthest++;
      warn (umpire, battle, battle->attacker, game->furthest + 1);
      warn (umpire, battle, battle->defender, game->furthest + 1);
    }
  ac_log (umpire, N_ ("%s: turn %d of %d"), battle->scenario.title, game->turn, battle->scenario.turns);
  return true;
}

const AcCommand ac_asl_table_turn = {
  "asl.table-turn", N_ ("Move the Turn Marker"), AC_RECORD (TurnArgs, turn_fields), set_turn, suggest_turn,
};

typedef struct
{
  AcId character;
  bool pinned;
  char *scenario;
} PinArgs;

static const AcField pin_fields[] = {
  AC_CHARACTER (PinArgs),
  AC_BOOL (PinArgs, pinned, N_ ("Pinned"), .initial = true),
  AC_SCENARIO_FIELD (PinArgs),
  { NULL },
};

static bool
pin (AcUmpire *umpire, const void *data, GError **error)
{
  const PinArgs *args = data;
  const AcBattle *battle = ac_game_battle (umpire->world, args->scenario, args->character, error);

  if (!battle)
    return false;
  ac_game_set_pinned (ac_game_edit (umpire->world, battle), args->character, args->pinned);
  ac_log (umpire, args->pinned ? N_ ("%s is pinned") : N_ ("%s is no longer pinned"),
          ac_character (umpire->world, args->character)->name);
  return true;
}

const AcCommand ac_asl_pin = { "asl.pin", N_ ("Pin or Unpin"), AC_RECORD (PinArgs, pin_fields), pin };

void
ac_game_offer (const AcView *view, AcAgenda *agenda)
{
  AC_EACH_ENTITY (AcBattle, battle, view->world, &ac_battle_kind)
    if (ac_battle_is_waiting (view->world, battle) && ac_agenda_next (agenda))
      {
        AcDecision *offer = ac_agenda_ask (agenda, AC_REFEREE, &ac_asl_table_turn, "%s",
                                           _ ("Keep the turn and roll heroic actions beside the table."));

        offer->label = g_strdup_printf (_ ("Scenario Panel: %s"), battle->scenario.title);
        json_object_set_string_member (offer->args, "scenario", battle->scenario.name);
      }
}

void
ac_game_add_ticks (const AcWorld *world, const AcPart *part, GPtrArray *blocks)
{
  AcBlock *ticks = NULL;

  AC_EACH (AcPiece, piece, part->troops.force)
    if (piece->character && ac_operation (world)->heroic_actions)
      {
        g_autofree char *label = g_strdup_printf (_ ("Heroic attempts: %s"), piece->label);

        ticks = ticks ? ticks : ac_blocks_add (blocks, AC_BLOCK_TICKS, NULL);
        ac_block_add_item (ticks, label, "%s", "")->count = AC_HEROIC_ATTEMPTS;
      }
}

static const AcKind *const kinds[] = { &ac_game_kind, NULL };
static const AcKind *const tables[] = { &ac_heroic_skill_table, NULL };
static const AcRulingType *const rulings[] = { &ac_heroic_ruling, NULL };
static const AcCommand *const commands[] = { &ac_asl_table_turn, &ac_asl_pin, &ac_asl_heroic, NULL };

const AcModule ac_game_module = { N_ ("ASL at the table"), kinds, tables, rulings, commands };
