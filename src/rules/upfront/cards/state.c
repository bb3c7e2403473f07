#include "rules/upfront/cards/state.h"

#include "base/list-text.h"

#define HIGHEST_ELR 5

const AcChoice ac_uf_activity_choices[] = {
  { "attack", N_ ("Attack") },
  { "reinforcement", N_ ("Reinforcements") },
  { "works", N_ ("Fortifications") },
  { NULL },
};

const AcField ac_uf_card_item = { "card",      N_ ("Card"), .type = AC_FIELD_INT, .min = 1, .max = AC_UF_MOST_CARDS,
                                  .initial = 1 };

static const AcField table_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUfTable, attacker, N_ ("Attacker"), "side", AC_PUBLIC, .on_delete = AC_ON_DELETE_FORGET),
  AC_BOOL (AcUfTable, dealt, N_ ("Dealt"), AC_PUBLIC),
  AC_BOOL (AcUfTable, real_deck, N_ ("Real deck"), AC_PUBLIC),
  AC_CLOCK (AcUfTable, dusk, N_ ("Dusk"), .initial = AC_NO_CLOCK, AC_PUBLIC),
  AC_CLOCK (AcUfTable, dawn, N_ ("Dawn"), .initial = AC_NO_CLOCK, AC_PUBLIC),
  AC_INT (AcUfTable, numbered, N_ ("Last number"), 0, 100 * AC_UF_LAST_STEP, AC_PUBLIC),
  { NULL },
};

const AcKind ac_uf_table_kind = { "upfront.table", AC_SEEN_BY_ALL, AC_RECORD (AcUfTable, table_fields) };

static const AcField piles_fields[] = {
  AC_ENTITY_FIELDS,
  AC_LIST (AcUfPiles, pile, N_ ("Draw pile"), &ac_uf_card_item),
  AC_LIST (AcUfPiles, discards, N_ ("Discards"), &ac_uf_card_item),
  AC_INT (AcUfPiles, shuffles, N_ ("Shuffles"), 0, AC_UF_LAST_STEP),
  { NULL },
};

const AcKind ac_uf_piles_kind = { "upfront.piles", AC_SEEN_BY_REFEREE, AC_RECORD (AcUfPiles, piles_fields) };

static const AcField planned_fields[] = {
  AC_TEXT (AcUfPlanned, name, N_ ("Card"), AC_REQUIRED),
  AC_INT (AcUfPlanned, count, N_ ("Copies"), 1, AC_UF_MOST_POINTS, .initial = 1),
  { NULL },
};

const AcRecord ac_uf_planned_record = AC_RECORD (AcUfPlanned, planned_fields);

static const AcField entered_fields[] = {
  AC_INT (AcUfEntered, card, N_ ("Card"), 1, AC_UF_MOST_CARDS, .initial = 1),
  AC_PART (AcUfEntered, face, N_ ("Face"), AcUfFace, &ac_uf_face_record),
  { NULL },
};

const AcRecord ac_uf_entered_record = AC_RECORD (AcUfEntered, entered_fields);

static const AcField hand_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcUfHand, played_step, N_ ("Last card turn"), 0, AC_UF_LAST_STEP, AC_PUBLIC),
  AC_CHOICE (AcUfHand, quality, N_ ("Quality"), ac_uf_quality_choices, AC_OWNER),
  AC_LIST (AcUfHand, cards, N_ ("Cards"), &ac_uf_card_item, AC_OWNER),
  AC_RECORDS (AcUfHand, entered, N_ ("Real cards"), &ac_uf_entered_record, AC_OWNER),
  AC_INT (AcUfHand, owed, N_ ("Cards to enter"), 0, AC_UF_MOST_CARDS, AC_OWNER),
  AC_INT (AcUfHand, drawn, N_ ("Draws"), 0, 100 * AC_UF_LAST_STEP, AC_OWNER),
  AC_INT (AcUfHand, plays, N_ ("Plays"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_INT (AcUfHand, discards, N_ ("Discards"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_INT (AcUfHand, cowers, N_ ("Cowers discarded"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_INT (AcUfHand, works_cpp, N_ ("CPP on fortifications"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_BOOL (AcUfHand, ending, N_ ("Ending its turn"), AC_OWNER),
  AC_INT (AcUfHand, points, N_ ("Planning points"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_RECORDS (AcUfHand, planning, N_ ("Planning Hand"), &ac_uf_planned_record, AC_OWNER),
  AC_INT (AcUfHand, boost_until, N_ ("Rally All ends"), 0, AC_UF_LAST_STEP, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_hand_kind = { "upfront.hand", AC_SEEN_BY_ALL, AC_RECORD (AcUfHand, hand_fields) };

static const AcField activity_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcUfActivity, name, N_ ("Name"), AC_PUBLIC),
  AC_CHOICE (AcUfActivity, type, N_ ("Type"), ac_uf_activity_choices, AC_OWNER),
  AC_INT (AcUfActivity, started, N_ ("Begun"), 0, AC_UF_LAST_STEP, AC_OWNER),
  AC_INT (AcUfActivity, due, N_ ("Due"), 0, AC_UF_LAST_STEP, AC_OWNER),
  AC_LIST (AcUfActivity, groups, N_ ("Groups"), &ac_unit_item, AC_OWNER),
  AC_INT (AcUfActivity, oba, N_ ("OBA modules"), 0, 99, AC_OWNER),
  AC_INT (AcUfActivity, air, N_ ("Air strikes"), 0, 99, AC_OWNER),
  AC_INT (AcUfActivity, cpp, N_ ("CPP"), 0, AC_UF_MOST_POINTS, AC_OWNER),
  AC_INT (AcUfActivity, factors, N_ ("Factors Required"), 0, AC_UF_MOST_FACTORS, AC_OWNER),
  AC_BOOL (AcUfActivity, sniped, N_ ("Sniped"), AC_OWNER),
  { NULL },
};

const AcKind ac_uf_activity_kind = { "upfront.activity", AC_SEEN_BY_ALL, AC_RECORD (AcUfActivity, activity_fields) };

static const AcField call_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcUfCall, name, N_ ("Name"), AC_PUBLIC),
  AC_BOOL (AcUfCall, smoke, N_ ("Smoke"), AC_PUBLIC),
  AC_POINT (AcUfCall, at, N_ ("Target"), AC_OWNER),
  AC_TEXT (AcUfCall, text, N_ ("Battery"), AC_OWNER),
  { NULL },
};

const AcKind ac_uf_call_kind = { "upfront.call", AC_SEEN_BY_ALL, AC_RECORD (AcUfCall, call_fields) };

static const AcField patrol_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcUfPatrol, step, N_ ("Step"), 0, AC_UF_LAST_STEP, AC_OWNER),
  AC_INT (AcUfPatrol, count, N_ ("Patrols"), 1, 100, .initial = 1, AC_OWNER),
  AC_INT (AcUfPatrol, modifier, N_ ("Detection modifier"), -99, 0, AC_OWNER),
  AC_TEXT (AcUfPatrol, result, N_ ("Result"), .prose = true, AC_OWNER),
  { NULL },
};

const AcKind ac_uf_patrol_kind = { "upfront.patrol", AC_SEEN_BY_OWNER, AC_RECORD (AcUfPatrol, patrol_fields) };

const AcUfTable *
ac_uf_table (const AcWorld *world)
{
  return ac_world_only (world, &ac_uf_table_kind);
}

const AcUfHand *
ac_uf_hand (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_uf_hand_kind, offsetof (AcEntity, side), side);
}

AcUfHand *
ac_uf_edit_hand (AcWorld *fork, AcId side)
{
  return ac_world_edit (fork, ac_uf_hand (fork, side));
}

AcId
ac_uf_enemy (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcEntity, other, world, &ac_side_kind)
    if (other->id != side)
      return other->id;
  return AC_NO_ID;
}

AcId
ac_uf_attacker (const AcWorld *world)
{
  AcId chosen = ac_uf_table (world)->attacker;

  return chosen ? chosen : ac_uf_enemy (world, AC_NO_ID);
}

bool
ac_uf_is_truth (const AcWorld *world)
{
  return ac_world_only (world, &ac_uf_piles_kind) != NULL;
}

char *
ac_uf_take_number (AcWorld *fork)
{
  AcUfTable *table = ac_world_edit (fork, ac_uf_table (fork));

  return g_strdup_printf ("%d", ++table->numbered);
}

const AcUfActivity *
ac_uf_activity (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_uf_activity_kind, id);
}

AcId
ac_uf_activity_group (const AcUfActivity *activity)
{
  return ac_length (activity->groups) ? g_array_index (activity->groups, AcId, 0) : AC_NO_ID;
}

char *
ac_uf_activity_message (const AcWorld *world, const AcUfActivity *activity)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (activity->type == AC_UF_WORKS)
    return ac_message (N_ ("Fortifications for %d CPP"), activity->cpp);
  AC_EACH (AcId, group, activity->groups)
    if (ac_unit (world, *group))
      ac_list_take (list, ", ", g_strdup (ac_unit (world, *group)->name));
  if (activity->oba)
    ac_list_take (list, ", ", ac_message_count (AC_PLURAL ("%d OBA module", "%d OBA modules"), activity->oba));
  if (activity->air)
    ac_list_take (list, ", ", ac_message_count (AC_PLURAL ("%d air strike", "%d air strikes"), activity->air));
  if (list->len == 0)
    return g_strdup (ac_choice_term (ac_uf_activity_choices, activity->type));
  return ac_message (activity->type == AC_UF_ATTACK ? N_ ("Attack by %s") : N_ ("Arrival of %s"), list->str);
}

bool
ac_uf_is_card_step (int step)
{
  return (step - 1) % AC_UF_STEPS_AN_HOUR == 0;
}

int
ac_uf_step (const AcWorld *world)
{
  return ac_campaign (world)->turn;
}

int
ac_uf_step_time (const AcWorld *world, int step)
{
  return ac_campaign (world)->time + (step - ac_uf_step (world)) * AC_UF_STEP_MINUTES;
}

bool
ac_uf_is_boosted (const AcWorld *world, AcId side, int step)
{
  return step < ac_uf_hand (world, side)->boost_until;
}

int
ac_uf_boosted_elr (const AcWorld *world, AcId side, int step, int elr)
{
  return ac_uf_is_boosted (world, side, step) && elr < HIGHEST_ELR ? elr + 1 : elr;
}

char *
ac_uf_patrol_message (const AcUfPatrol *patrol)
{
  return patrol->modifier ? ac_message (N_ ("1 patrol at %+d to detection"), patrol->modifier)
                          : ac_message_count (AC_PLURAL ("%d patrol", "%d patrols"), patrol->count);
}
