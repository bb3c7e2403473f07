#include "rules/syw/army.h"

#include "rules/core/core.h"

#define FORGETTING .on_delete = AC_ON_DELETE_FORGET

const AcChoice ac_syw_intent_choices[] = {
  { "ask", N_ ("Ask me") },
  { "stand", N_ ("Stand") },
  { "attack", N_ ("Attack") },
  { "withdraw", N_ ("Withdraw") },
  { NULL },
};

static const AcChoice question_choices[] = {
  { "not-asked", N_ ("Not asked") },
  { "awaited", N_ ("Awaited") },
  { "offered", N_ ("Offered") },
  { "answered", N_ ("Answered") },
  { NULL },
};

const AcField ac_syw_brigade_item = { "brigade", N_ ("Brigade"), .type = AC_FIELD_REF, .target = "syw.brigade",
                                      FORGETTING };

static const AcField orders_fields[] = {
  AC_BOOL (AcSywOrders, given, N_ ("Given")),
  AC_BOOL (AcSywOrders, by_staff, N_ ("Written by the staff")),
  AC_SYW_EFFORT_LIST (AcSywOrders, efforts),
  AC_SYW_POSTURE (AcSywOrders, posture),
  AC_CHOICE (AcSywOrders, on_meeting, N_ ("If the enemy is met"), ac_syw_intent_choices),
  AC_BOOL (AcSywOrders, confirm_works, N_ ("Ask before flipping or spending")),
  { NULL },
};

const AcRecord ac_syw_orders_record = AC_RECORD (AcSywOrders, orders_fields);

static const AcField recruits_fields[] = {
  AC_REF (AcSywRecruits, brigade, N_ ("Brigade"), "syw.brigade", FORGETTING),
  AC_INT (AcSywRecruits, points, N_ ("Points"), 0, AC_SYW_SMASHED_AT),
  { NULL },
};

const AcRecord ac_syw_recruits_record = AC_RECORD (AcSywRecruits, recruits_fields);

static const AcField works_fields[] = {
  AC_BOOL (AcSywWorks, flip, N_ ("Flip the table map")),
  AC_BOOL (AcSywWorks, resupply, N_ ("Resupply")),
  AC_RECORDS (AcSywWorks, recruits, N_ ("Recruits"), &ac_syw_recruits_record),
  AC_BOOL (AcSywWorks, last_point, N_ ("Spend the last point, and lose the war")),
  { NULL },
};

const AcRecord ac_syw_works_record = AC_RECORD (AcSywWorks, works_fields);

static const AcField progress_fields[] = {
  AC_SYW_SQUARE (AcSywProgress, start, N_ ("Start square")),
  AC_INT (AcSywProgress, completed, N_ ("Efforts carried out"), 0, AC_SYW_EFFORTS),
  AC_SYW_SQUARES (AcSywProgress, path, N_ ("Path")),
  AC_BOOL (AcSywProgress, halted, N_ ("Halted")),
  AC_CHOICE (AcSywProgress, works_question, N_ ("Resupply"), question_choices),
  AC_PART (AcSywProgress, works, N_ ("Works"), AcSywWorks, &ac_syw_works_record),
  AC_CHOICE (AcSywProgress, regroup_question, N_ ("Reorganising"), question_choices),
  AC_CHOICE (AcSywProgress, contact_question, N_ ("Contact"), question_choices),
  AC_CHOICE (AcSywProgress, intent, N_ ("Intent"), ac_syw_intent_choices),
  AC_REF (AcSywProgress, target, N_ ("Target"), "syw.foe", FORGETTING),
  AC_SYW_SQUARE (AcSywProgress, withdraw_to, N_ ("Withdraw to")),
  AC_INT (AcSywProgress, scouting, N_ ("Scouting modifier"), -9, 9),
  AC_BOOL (AcSywProgress, attacking, N_ ("Attacking")),
  AC_CHOICE (AcSywProgress, role_question, N_ ("Role"), question_choices),
  AC_BOOL (AcSywProgress, leads, N_ ("Leads the attack")),
  AC_LIST (AcSywProgress, lends, N_ ("Supporting brigades"), &ac_syw_brigade_item),
  AC_BOOL (AcSywProgress, fighting, N_ ("In a battle")),
  { NULL },
};

const AcRecord ac_syw_progress_record = AC_RECORD (AcSywProgress, progress_fields);

static const AcField army_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcSywArmy, unit, N_ ("Army"), "unit", AC_REQUIRED, AC_OWNER),
  AC_SYW_SQUARE (AcSywArmy, square, N_ ("Square"), AC_OWNER),
  AC_INT (AcSywArmy, guns, N_ ("Batteries"), 0, AC_SYW_MAX_GUNS, AC_OWNER),
  AC_BOOL (AcSywArmy, pontoons, N_ ("Pontoon train"), AC_OWNER),
  AC_PART (AcSywArmy, orders, N_ ("Orders"), AcSywOrders, &ac_syw_orders_record, AC_OWNER),
  AC_PART (AcSywArmy, last_orders, N_ ("Last orders"), AcSywOrders, &ac_syw_orders_record, AC_OWNER),
  AC_PART (AcSywArmy, progress, N_ ("This turn"), AcSywProgress, &ac_syw_progress_record, AC_OWNER),
  { NULL },
};

static bool
check_army (const void *entity, GError **error)
{
  AcSywPlan plan;

  return ac_syw_plan_read (((const AcSywArmy *) entity)->orders.efforts, &plan, error);
}

const AcKind ac_syw_army_kind = { "syw.army", AC_SEEN_BY_OWNER, AC_RECORD (AcSywArmy, army_fields), check_army };

const AcSywArmy *
ac_syw_army (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_syw_army_kind, offsetof (AcSywArmy, unit), unit);
}

AcSywArmy *
ac_syw_edit_army (AcWorld *fork, AcId unit)
{
  return ac_world_edit (fork, ac_syw_army (fork, unit));
}

const char *
ac_syw_army_name (const AcWorld *world, const AcSywArmy *army)
{
  return ac_unit (world, army->unit)->name;
}

bool
ac_syw_is_in_field (const AcWorld *world, const AcSywArmy *army)
{
  return army && army->square && ac_world_find (world, &ac_syw_brigade_kind, offsetof (AcSywBrigade, army), army->unit);
}

GPtrArray *
ac_syw_field_armies (const AcWorld *world)
{
  GPtrArray *list = ac_world_list (world, &ac_syw_army_kind);

  for (guint i = list->len; i > 0; i--)
    if (!ac_syw_is_in_field (world, list->pdata[i - 1]))
      g_ptr_array_remove_index (list, i - 1);
  return list;
}

const AcSywArmy *
ac_syw_need_army (const AcWorld *world, AcId unit, GError **error)
{
  const AcSywArmy *army = ac_syw_army (world, unit);

  if (ac_syw_is_in_field (world, army))
    return army;
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s is not in the field: an army needs a square and a brigade."),
               ac_unit (world, unit)->name);
  return NULL;
}

int
ac_syw_armies_in (const AcWorld *world, AcId side, int square)
{
  int count = 0;

  AC_EACH_ENTITY (AcSywArmy, army, world, &ac_syw_army_kind)
    count += army->entity.side == side && army->square == square && ac_syw_is_in_field (world, army);
  return count;
}

bool
ac_syw_is_in_contact (const AcWorld *world, const AcSywArmy *army)
{
  return ac_syw_armies_in (world, ac_syw_enemy (world, army->entity.side), army->square) > 0;
}

int
ac_syw_all_guns (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywChief *chief = ac_syw_chief_with (world, army->unit);

  return army->guns + (chief ? chief->guns : 0);
}

AcSywPlan
ac_syw_achieved (const AcSywArmy *army)
{
  AcSywPlan plan = ac_syw_plan_of (army->orders.efforts);

  plan.count = MIN (plan.count, army->progress.completed);
  return plan;
}

bool
ac_syw_has_achieved (const AcSywArmy *army, AcSywEffortKind kind)
{
  AcSywPlan achieved = ac_syw_achieved (army);

  return ac_syw_plan_count (&achieved, kind) > 0;
}

AcSywArmy *
ac_syw_raise_army (AcWorld *fork, AcId side, const char *name)
{
  AcUnit *unit = ac_world_create (fork, &ac_unit_kind, side);
  AcSywArmy *army = ac_world_create (fork, &ac_syw_army_kind, side);

  ac_set_text (&unit->name, name);
  unit->size = AC_SIZE_ARMY;
  unit->symbol = AC_SYMBOL_BLOCK;
  army->unit = unit->entity.id;
  return army;
}

void
ac_syw_move_army (AcUmpire *umpire, AcId unit, int square)
{
  const AcCampaign *campaign = ac_campaign (umpire->world);
  int steps_this_turn = 0;

  /* There is no clock, but steps at one moment would be taken for corrections of each other. */
  AC_EACH (AcFootprint, print, ac_unit (umpire->world, unit)->trail)
    steps_this_turn += print->turn == campaign->turn;
  ac_unit_step (umpire, unit, ac_syw_square_centre (umpire->world, square), campaign->time + steps_this_turn);
  ac_syw_edit_army (umpire->world, unit)->square = square;
}
