#include "rules/upfront/ground/battle.h"

#include "rules/upfront/cards/state.h"

static const AcChoice stage_choices[] = {
  { "setting-up", N_ ("Setting up") },
  { "at-the-table", N_ ("At the table") },
  { "fought", N_ ("Fought") },
  { NULL },
};

#define TERMS(Type)                                                                                                    \
  AC_INT (Type, turns, N_ ("ASL turns"), 1, AC_UF_MOST_TURNS, .initial = AC_UF_TURNS_A_STEP, AC_PUBLIC),               \
      AC_TEXT (Type, victory, N_ ("Victory conditions"), .prose = true, AC_PUBLIC,                                     \
               .help = N_ ("If empty, those of your campaign game"))

static const AcField battle_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcUfBattle, number, N_ ("Number"), 1, AC_UF_LAST_STEP, .initial = 1, AC_PUBLIC),
  AC_MESSAGE (AcUfBattle, title, N_ ("Title"), AC_PUBLIC),
  AC_INT (AcUfBattle, step, N_ ("Step"), 0, AC_UF_LAST_STEP, AC_PUBLIC),
  AC_TIME (AcUfBattle, time, N_ ("Time"), AC_PUBLIC),
  AC_CHOICE (AcUfBattle, stage, N_ ("Stage"), stage_choices, AC_PUBLIC),
  AC_REF (AcUfBattle, attacker, N_ ("Attacker"), "side", AC_REQUIRED, AC_PUBLIC),
  AC_BOOL (AcUfBattle, meeting, N_ ("Both sides attack"), AC_PUBLIC),
  TERMS (AcUfBattle),
  AC_REF (AcUfBattle, winner, N_ ("Winner"), "side", .on_delete = AC_ON_DELETE_FORGET, AC_PUBLIC),
  { NULL },
};

const AcKind ac_uf_battle_kind = { "upfront.battle", AC_SEEN_BY_ALL, AC_RECORD (AcUfBattle, battle_fields) };

const AcUfBattle *
ac_uf_open_battle (const AcWorld *world)
{
  AC_EACH_ENTITY (AcUfBattle, battle, world, &ac_uf_battle_kind)
    if (battle->stage != AC_UF_FOUGHT)
      return battle;
  return NULL;
}

const AcUfBattle *
ac_uf_battle_needed (const AcWorld *world, GError **error)
{
  const AcUfBattle *battle = ac_uf_open_battle (world);

  if (!battle)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No battle is on. One opens when an attack comes due."));
  return battle;
}

bool
ac_uf_battle_is_on (const AcWorld *world)
{
  return ac_uf_open_battle (world) != NULL;
}

int
ac_uf_battle_turn (const AcWorld *world, int step)
{
  const AcUfBattle *battle = ac_uf_open_battle (world);

  return battle ? MAX ((step - battle->step) * AC_UF_TURNS_A_STEP, 1) : 0;
}

int
ac_uf_battle_steps (int turns)
{
  return (turns + AC_UF_TURNS_A_STEP - 1) / AC_UF_TURNS_A_STEP;
}

char *
ac_uf_battle_sheet_name (const AcUfBattle *battle)
{
  return g_strdup_printf ("battle-%d", battle->number);
}

static bool
can_attack (const AcWorld *world, AcId unit)
{
  return ac_uf_group (world, unit) && ac_uf_group_is_on_map (world, ac_uf_group (world, unit));
}

static bool
has_force (const AcWorld *world, const AcUfAttack *attack)
{
  AC_EACH (AcId, unit, attack->groups)
    if (can_attack (world, *unit))
      return true;
  return attack->oba + attack->air > 0 && ac_uf_groups_in_play (world, attack->side) > 0;
}

static bool
is_pressed (const AcWorld *world, const AcUfAttack *attack)
{
  return has_force (world, attack) && ac_uf_groups_in_play (world, ac_uf_enemy (world, attack->side)) > 0;
}

static void
create_part (AcWorld *fork, AcId battle, AcId side, const GArray *attacks)
{
  AcUfPart *part = ac_world_create (fork, &ac_uf_part_kind, side);

  part->battle = battle;
  AC_EACH (AcUfAttack, attack, attacks)
    {
      if (attack->side != side)
        continue;
      part->oba = MIN (part->oba + attack->oba, AC_MAX_COUNT);
      part->air = MIN (part->air + attack->air, AC_MAX_COUNT);
      AC_EACH (AcId, unit, attack->groups)
        if (can_attack (fork, *unit) && !ac_uf_group (fork, *unit)->free_move)
          {
            g_array_append_vals (part->attackers, unit, 1);
            ac_uf_group_edit (fork, *unit)->free_move = true;
          }
    }
}

static void
call_off (AcUmpire *umpire, const AcUfAttack *attack)
{
  g_autofree char *line =
      ac_message (has_force (umpire->world, attack) ? N_ ("An attack by %s found no enemy on the map")
                                                    : N_ ("An attack by %s had nothing left to go in with"),
                  ac_side_name (umpire->world, attack->side));

  ac_detail (umpire, "%s", line);
  ac_tell (umpire, attack->side, "%s", line);
}

void
ac_uf_battle_open (AcUmpire *umpire, const GArray *attacks)
{
  AcWorld *world = umpire->world;
  AcId attacker = AC_NO_ID;
  bool meeting = false;

  AC_EACH (AcUfAttack, attack, attacks)
    if (!is_pressed (world, attack))
      call_off (umpire, attack);
    else
      {
        meeting |= attacker && attacker != attack->side;
        attacker = attack->side;
      }
  if (!attacker)
    return;

  g_autoptr (GPtrArray) earlier = ac_world_list (world, &ac_uf_battle_kind);
  AcUfBattle *battle = ac_world_create (world, &ac_uf_battle_kind, AC_NO_ID);

  battle->entity.map = ac_campaign (world)->entity.map;
  battle->number = (int) earlier->len + 1;
  battle->step = ac_uf_step (world);
  battle->time = ac_campaign (world)->time;
  battle->attacker = meeting ? ac_uf_attacker (world) : attacker;
  battle->meeting = meeting;
  ac_take_text (&battle->title, ac_message (N_ ("The Attack at %s"), ac_clock (battle->time).text));

  g_autofree char *line =
      meeting ? ac_message (N_ ("Both sides attack: battle %d opens"), battle->number)
              : ac_message (N_ ("An attack by %s opens battle %d"), ac_side_name (world, attacker), battle->number);
  AcId id = battle->entity.id;

  ac_detail (umpire, "%s", line);
  AC_EACH_ENTITY (AcEntity, side, world, &ac_side_kind)
    {
      create_part (world, id, side->id, attacks);
      ac_tell (umpire, side->id, "%s", line);
    }
}

typedef struct
{
  char *title;
  int turns;
  char *victory;
} HandOutArgs;

static const AcField hand_out_fields[] = {
  AC_TEXT (HandOutArgs, title, N_ ("Title"), AC_REQUIRED),
  TERMS (HandOutArgs),
  { NULL },
};

static void
suggest_terms (const AcWorld *world, void *data)
{
  HandOutArgs *args = data;
  const AcUfBattle *battle = ac_uf_open_battle (world);

  ac_take_text (&args->title, battle ? ac_message_render (battle->title) : g_strdup (_ ("Battle")));
  if (!battle)
    return;
  args->turns = battle->turns;
  ac_set_text (&args->victory, battle->victory);
}

static bool
hand_out (AcUmpire *umpire, const void *data, GError **error)
{
  const HandOutArgs *args = data;
  const AcUfBattle *open = ac_uf_battle_needed (umpire->world, error);

  if (!open)
    return false;

  AcUfBattle *battle = ac_world_edit (umpire->world, open);
  g_autofree char *old_title = ac_message_render (battle->title);

  if (!g_str_equal (old_title, args->title))
    ac_set_text (&battle->title, args->title);
  battle->turns = args->turns;
  battle->stage = AC_UF_AT_THE_TABLE;
  ac_set_text (&battle->victory, args->victory);
  ac_uf_end_free_moves (umpire->world);
  ac_announce (umpire, N_ ("“%s” goes to the table"), battle->title);
  return true;
}

const AcCommand ac_uf_hand_out = {
  "upfront.hand-out", N_ ("Print the Sheets"), AC_RECORD (HandOutArgs, hand_out_fields),
  hand_out,           suggest_terms,           .deed = true
};
