#include "rules/piquet/forces/forces.h"

#include "model/referrers.h"

#include "rules/piquet/options.h"

const AcChoice ac_pq_arm_choices[] = {
  { "infantry", N_ ("Infantry") },
  { "cavalry", N_ ("Cavalry") },
  { "artillery", N_ ("Artillery") },
  { NULL },
};

const AcChoice ac_pq_class_choices[] = {
  { "militia", N_ ("Militia") }, { "regular", N_ ("Regular") }, { "elite", N_ ("Elite") },
  { "guard", N_ ("Guard") },     { "unique", N_ ("Unique") },   { NULL },
};

const AcChoice ac_pq_carried_choices[] = {
  { "nothing", N_ ("Nothing") },
  { "routed", N_ ("Routed") },
  { "unralliable", N_ ("Routed unralliable") },
  { NULL },
};

static const AcField step_fields[] = {
  AC_INT (AcPqSteps, fire, N_ ("Fire"), -AC_PQ_MAX_STEPS, AC_PQ_MAX_STEPS),
  AC_INT (AcPqSteps, melee, N_ ("Melee"), -AC_PQ_MAX_STEPS, AC_PQ_MAX_STEPS),
  AC_INT (AcPqSteps, morale, N_ ("Morale"), -AC_PQ_MAX_STEPS, AC_PQ_MAX_STEPS),
  { NULL },
};

static const AcField dice_fields[] = {
  AC_INT (AcPqDice, fire, N_ ("Fire"), 4, 12, .initial = 6),
  AC_INT (AcPqDice, melee, N_ ("Melee"), 4, 12, .initial = 6),
  AC_INT (AcPqDice, morale, N_ ("Morale"), 4, 12, .initial = 6),
  { NULL },
};

static const AcField event_fields[] = {
  AC_DATE (AcPqEvent, date, N_ ("Date")),
  AC_MESSAGE (AcPqEvent, text, N_ ("Text")),
  { NULL },
};

const AcRecord ac_pq_steps_record = AC_RECORD (AcPqSteps, step_fields);
const AcRecord ac_pq_dice_record = AC_RECORD (AcPqDice, dice_fields);
static const AcRecord event_record = AC_RECORD (AcPqEvent, event_fields);
static const AcField date_item = { "date", N_ ("Due back"), .type = AC_FIELD_DATE };

#define STEPS(member, label) AC_PART (AcPqRegiment, member, label, AcPqSteps, &ac_pq_steps_record, AC_OWNER)
#define TALLY(member, label) AC_INT (AcPqRegiment, member, label, 0, AC_MAX_STRENGTH, AC_OWNER)

static const AcField regiment_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcPqRegiment, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcPqRegiment, group, N_ ("Group"), "unit", AC_REQUIRED, AC_OWNER),
  AC_CHOICE (AcPqRegiment, arm, N_ ("Arm"), ac_pq_arm_choices, AC_OWNER),
  AC_CHOICE (AcPqRegiment, class, N_ ("Class"), ac_pq_class_choices, .initial = AC_PQ_REGULAR, AC_OWNER),
  AC_BOOL (AcPqRegiment, sappers, N_ ("Sappers"), AC_OWNER),
  AC_BOOL (AcPqRegiment, pontoons, N_ ("Pontoons"), AC_OWNER),
  AC_BOOL (AcPqRegiment, light, N_ ("Light or horse training"), AC_OWNER),
  AC_INT (AcPqRegiment, establishment, N_ ("Full strength"), 1, AC_PQ_MAX_STANDS, .initial = AC_PQ_USUAL_STANDS,
          AC_OWNER),
  AC_INT (AcPqRegiment, stands, N_ ("Stands"), 0, AC_PQ_MAX_STANDS, AC_OWNER),
  AC_LIST (AcPqRegiment, wounded, N_ ("Wounded"), &date_item, AC_OWNER),
  TALLY (prisoners, N_ ("Prisoners")),
  TALLY (dead, N_ ("Dead")),
  TALLY (strayed, N_ ("Lost to attrition")),
  AC_BOOL (AcPqRegiment, disbanded, N_ ("Disbanded"), AC_OWNER),
  AC_PART (AcPqRegiment, base, N_ ("Base dice"), AcPqDice, &ac_pq_dice_record, AC_OWNER),
  STEPS (honours, N_ ("Honours")),
  STEPS (routs, N_ ("Repeated routs")),
  STEPS (lasting, N_ ("Other permanent steps")),
  AC_CHOICE (AcPqRegiment, carried, N_ ("Carried from its last battle"), ac_pq_carried_choices, AC_OWNER),
  TALLY (replaced, N_ ("Stands replaced")),
  STEPS (raw, N_ ("Replacements")),
  STEPS (passing, N_ ("Other temporary steps")),
  AC_RECORDS (AcPqRegiment, history, N_ ("History"), &event_record, AC_OWNER),
  { NULL },
};

static bool
check_regiment (const void *entity, GError **error)
{
  const AcPqRegiment *regiment = entity;

  if (regiment->base.fire % 2 || regiment->base.melee % 2 || regiment->base.morale % 2)
    return ac_refuse (error, _ ("Each die of %s must be a D4, D6, D8, D10 or D12."), regiment->name);
  if (regiment->stands > regiment->establishment)
    return ac_refuse (error, _ ("%s cannot have %d stands, since its full strength is %d."), regiment->name,
                      regiment->stands, regiment->establishment);
  if (regiment->disbanded != (regiment->stands == 0 && ac_length (regiment->wounded) == 0))
    return ac_refuse (error, _ ("%s must have a stand present or wounded, unless it is disbanded."), regiment->name);
  return true;
}

const AcKind ac_pq_regiment_kind = { "piquet.regiment", AC_SEEN_BY_OWNER, AC_RECORD (AcPqRegiment, regiment_fields),
                                     check_regiment };

const AcPqRegiment *
ac_pq_regiment (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_pq_regiment_kind, id);
}

AcPqRegiment *
ac_pq_edit_regiment (AcWorld *fork, AcId id)
{
  return ac_world_edit (fork, ac_pq_regiment (fork, id));
}

GPtrArray *
ac_pq_regiments (const AcWorld *world, AcId group)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_entity_unref);

  AC_EACH_REFERRER (AcPqRegiment, regiment, world, &ac_pq_regiment_kind, group, group)
    if (!regiment->disbanded)
      g_ptr_array_add (list, ac_entity_ref (&regiment->entity));
  return list;
}

static AcPqArm
slowest_of (const AcPqOptions *options, const bool *marches_as)
{
  static const AcPqArm on_a_tie[] = { AC_PQ_INFANTRY, AC_PQ_ARTILLERY, AC_PQ_CAVALRY };
  const double km[] = { options->infantry_km, options->cavalry_km, options->artillery_km };
  AcPqArm slowest = AC_PQ_INFANTRY;
  double least = G_MAXDOUBLE;

  for (int i = 0; i < AC_PQ_N_ARMS; i++)
    if (marches_as[on_a_tie[i]] && km[on_a_tie[i]] < least)
      {
        slowest = on_a_tie[i];
        least = km[slowest];
      }
  return slowest;
}

AcPqMuster
ac_pq_muster (const AcWorld *world, AcId group)
{
  AcPqMuster muster = { 0 };
  bool marches_as[AC_PQ_N_ARMS] = { false };

  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    {
      if (regiment->group != group || regiment->stands == 0)
        continue;
      muster.stands += regiment->stands;
      muster.stands_of[regiment->arm] += regiment->stands;
      muster.regiments++;
      muster.regiments_of[regiment->arm]++;
      muster.sappers |= regiment->sappers;
      muster.pontoons |= regiment->pontoons;
      marches_as[regiment->arm == AC_PQ_ARTILLERY && regiment->light ? AC_PQ_CAVALRY : regiment->arm] = true;
    }
  muster.cavalry = muster.regiments_of[AC_PQ_CAVALRY] > 0;
  muster.slowest = slowest_of (ac_pq_options (world), marches_as);
  return muster;
}

void
ac_pq_take_history (AcUmpire *umpire, AcId regiment, char *message)
{
  AcPqEvent *event = ac_records_add (&ac_pq_edit_regiment (umpire->world, regiment)->history, &event_record);

  event->date = ac_time_midnight (ac_campaign (umpire->world)->time);
  ac_take_text (&event->text, message);
}
