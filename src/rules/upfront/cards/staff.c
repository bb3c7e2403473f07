/* A staff plays a hand on a copy of its side's view, so that each play it drafts is legal after those before it. */
#include "rules/upfront/cards/cards.h"
#include "rules/upfront/cards/clock.h"
#include "rules/upfront/cards/planning.h"
#include "rules/upfront/cards/uses.h"
#include "rules/upfront/ground/ground.h"

#define ENOUGH_GROUPS 8
#define LONGEST_WAIT_TO_ATTACK 9
#define GROUPS_FOR_COUNTERATTACK 4
#define PLANNED_COPIES 2

typedef struct
{
  AcUmpire umpire;
  AcId side;
  GArray *drafts;
  int groups;  /* At any stage, with those that this turn brings. */
  bool carded; /* This turn's reinforcements have their Movement card. */
} Staff;

/* Keeps the last draft if the rules allow it. */
static bool
try_last (Staff *self)
{
  const AcDraft *draft = &g_array_index (self->drafts, AcDraft, self->drafts->len - 1);
  AcWorld *world = self->umpire.world;
  g_autoptr (AcWorld) trial = ac_world_fork (world);

  self->umpire.world = trial;

  bool legal = ac_umpire_give (&self->umpire, draft->command, draft->args, NULL);
  self->umpire.world = world;
  if (legal)
    ac_world_merge (world, trial);
  else
    g_array_remove_index (self->drafts, self->drafts->len - 1);
  return legal;
}

static AcUfPlay *
draft (Staff *self, const AcCommand *command, int card)
{
  AcUfPlay *play = ac_drafts_add (self->drafts, command);

  play->side = self->side;
  play->card = card;
  return play;
}

static bool
is_attack_pending (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcUfActivity, activity, world, &ac_uf_activity_kind)
    if (activity->entity.side == side && activity->type == AC_UF_ATTACK)
      return true;
  return false;
}

static bool
wants_to_attack (const Staff *self, AcUfFace face)
{
  const AcWorld *world = self->umpire.world;
  int groups = ac_uf_groups_in_play (world, self->side);

  if (is_attack_pending (world, self->side) || face.factors > LONGEST_WAIT_TO_ATTACK || face.value < 2)
    return false;
  return self->side == ac_uf_attacker (world) ? groups > 1 : MIN (groups, face.value) >= GROUPS_FOR_COUNTERATTACK;
}

static bool
wants (const Staff *self, AcUfFace face, AcUfUse use)
{
  switch (use)
    {
    case AC_UF_USE_ATTACK:
      return wants_to_attack (self, face);
    case AC_UF_USE_SUMMON:
      return self->groups < ENOUGH_GROUPS;
    case AC_UF_USE_PLAN:
      return face.value != 0;
    default:
      return true;
    }
}

/* Reinforcements first; and then each group in its turn, hour by hour. */
static AcId
group_to_move (Staff *self, AcId suggested)
{
  const AcWorld *world = self->umpire.world;
  g_autoptr (GArray) groups = ac_uf_targets (world, self->side, AC_UF_USE_MOVE);

  if (!suggested && !self->carded)
    {
      self->carded = true;
      return AC_NO_ID;
    }
  return suggested && ac_uf_group (world, suggested)->stage != AC_UF_IN_PLAY
             ? suggested
             : g_array_index (groups, AcId, ac_uf_step (world) / AC_UF_STEPS_AN_HOUR % groups->len);
}

static void
fill_in (Staff *self, AcUfPlay *play, AcUfUse use, AcUfFace face)
{
  const AcWorld *world = self->umpire.world;

  if (use != AC_UF_USE_BUY || self->groups < ENOUGH_GROUPS)
    ac_uf_use_command (use)->suggest (world, play);
  if (use == AC_UF_USE_ATTACK && (int) play->groups->len < face.value)
    play->oba = 1;
  else if (use == AC_UF_USE_BUY && play->purchases->len == 0)
    play->works = MIN (face.value, ac_uf_works_allowed (world, self->side));
  else if (use == AC_UF_USE_MOVE)
    play->unit = group_to_move (self, play->unit);
  else if (use == AC_UF_USE_HASTEN || use == AC_UF_USE_BRING)
    play->activity = AC_NO_ID; /* The latest may be one of this turn's, whose id is not known yet. */
}

static void
use_cards (Staff *self, AcUfUse use, bool only_cowers)
{
  const AcWorld *world = self->umpire.world;
  g_autoptr (GArray) cards = g_array_copy (ac_uf_hand (world, self->side)->cards);

  AC_EACH (int, card, cards)
    {
      AcUfFace face = ac_uf_face (world, self->side, *card);

      if ((only_cowers && !ac_uf_is_cower (face.type)) || !ac_uf_has_use (face.type, use) || !wants (self, face, use)
          || !ac_uf_may_use (world, self->side, *card, use, NULL)
          || (use == AC_UF_USE_DISCARD && *card == ac_uf_card_for (world, self->side, AC_UF_USE_BREEZE)))
        continue;

      AcUfPlay *play = draft (self, ac_uf_use_command (use), *card);
      fill_in (self, play, use, face);

      bool recruits = use == AC_UF_USE_SUMMON || ac_length (play->purchases) > 0;
      self->groups += try_last (self) && recruits;
    }
}

static void
buy_planning_cards (Staff *self)
{
  const AcWorld *world = self->umpire.world;

  for (int copies = 1; copies <= PLANNED_COPIES; copies++)
    AC_EACH (AcUfPlanningRow, row, ac_table_rows (world, &ac_uf_planning_table))
      if (row->price <= ac_uf_hand (world, self->side)->points
          && ac_uf_copies_planned (ac_uf_hand (world, self->side), row->name) == copies - 1)
        {
          AcUfPlay *args = draft (self, &ac_uf_reserve, 0);

          ac_set_text (&args->name, row->name);
          args->copies = copies;
          try_last (self);
        }
}

/* A hand that may discard only when it plays nothing must sometimes pass, or it would clog. */
static bool
is_clogged (const AcWorld *world, AcId side)
{
  const GArray *cards = ac_uf_hand (world, side)->cards;
  guint idle = 0;

  AC_EACH (int, card, cards)
    {
      AcUfType type = ac_uf_face (world, side, *card).type;

      idle += ac_uf_is_cower (type) || type == AC_UF_SNIPER || type == AC_UF_WIRE;
    }
  return 2 * idle >= cards->len && ac_uf_habits (world, side)->busy_discards == 0;
}

static void
play_hand (const AcView *view, GArray *drafts)
{
  static const AcUfUse plays[] = {
    AC_UF_USE_MAKE_GOOD, AC_UF_USE_ATTACK, AC_UF_USE_BUY,  AC_UF_USE_BRING,     AC_UF_USE_HASTEN, AC_UF_USE_MOVE,
    AC_UF_USE_SUMMON,    AC_UF_USE_DIG,    AC_UF_USE_PLAN, AC_UF_USE_RALLY_ALL, AC_UF_USE_CALL,
  };
  g_autoptr (AcWorld) world = ac_world_fork (view->world);
  g_autoptr (GArray) entries = ac_entries_new ();
  Staff self = { { world, .actor = view->audience, .entries = entries }, view->audience, drafts };
  bool clogged = is_clogged (world, self.side);

  ac_records_add (&entries, &ac_entry_record);
  ac_world_count_ids (world);
  AC_EACH_ENTITY (AcEntity, group, world, &ac_uf_group_kind)
    self.groups += group->side == self.side;
  for (gsize i = 0; !clogged && i < G_N_ELEMENTS (plays); i++)
    use_cards (&self, plays[i], false);
  use_cards (&self, AC_UF_USE_HINDER, false);
  use_cards (&self, AC_UF_USE_SNIPE, false);
  use_cards (&self, AC_UF_USE_DISCARD, true);
  if (!clogged)
    use_cards (&self, AC_UF_USE_DISCARD, false);
  buy_planning_cards (&self);
  draft (&self, &ac_uf_end_turn, 0);
}

static bool
answer_calls (const AcView *view, GArray *drafts)
{
  g_autoptr (GArray) calls = ac_uf_targets (view->world, view->audience, AC_UF_USE_BREEZE);
  bool breeze = ac_uf_card_for (view->world, view->audience, AC_UF_USE_BREEZE) != 0;

  AC_EACH (AcId, call, calls)
    {
      AcUfPlay *answer = ac_drafts_add (drafts, &ac_uf_answer);

      answer->side = view->audience;
      answer->call = *call;
      answer->breeze = breeze;
      breeze = false;
    }
  return calls->len > 0;
}

static bool
is_card_owed (const AcWorld *world)
{
  AC_EACH_ENTITY (AcUfHand, hand, world, &ac_uf_hand_kind)
    if (hand->owed > 0)
      return true;
  return false;
}

void
ac_uf_cards_staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;

  if (!ac_uf_table (world)->dealt || ac_campaign (world)->finished || is_card_owed (world))
    return;
  if (view->audience ? answer_calls (view, drafts) : ac_world_only (world, &ac_uf_call_kind) != NULL)
    return;
  if (ac_uf_ground_staff (view, drafts))
    return;
  if (view->audience && view->audience == ac_uf_side_to_play (world))
    play_hand (view, drafts);
  else if (!view->audience && !ac_uf_side_to_play (world))
    ((AcUfClockArgs *) ac_drafts_add (drafts, &ac_uf_run_clock))->steps = 1;
}
