#include "rules/piquet/battle/honours.h"

static const AcChoice stage_choices[] = {
  { "nominated", N_ ("Nominated") },
  { "declined", N_ ("Declined") },
  { "to-choose", N_ ("Values to choose") },
  { "awarded", N_ ("Awarded") },
  { NULL },
};

static const AcField honour_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcPqHonour, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED, AC_OWNER),
  AC_TEXT (AcPqHonour, sheet, N_ ("Sheet"), AC_OWNER),
  AC_MESSAGE (AcPqHonour, title, N_ ("Battle"), AC_OWNER),
  AC_TEXT (AcPqHonour, citation, N_ ("Citation"), AC_OWNER),
  AC_CHOICE (AcPqHonour, stage, N_ ("Stage"), stage_choices, AC_OWNER),
  AC_CHOICE (AcPqHonour, award, N_ ("Award"), ac_pq_award_choices, AC_OWNER),
  AC_PART (AcPqHonour, chosen, N_ ("Values chosen"), AcPqSteps, &ac_pq_steps_record, AC_OWNER),
  AC_INT (AcPqHonour, chosen_on, N_ ("Chosen on turn"), 0, 1000000, AC_OWNER),
  { NULL },
};

const AcKind ac_pq_honour_kind = { "piquet.honour", AC_SEEN_BY_OWNER, AC_RECORD (AcPqHonour, honour_fields) };

const AcPqHonour *
ac_pq_honour_at (const AcWorld *world, AcId regiment, AcPqHonourStage stage)
{
  AC_EACH_ENTITY (AcPqHonour, honour, world, &ac_pq_honour_kind)
    if (honour->regiment == regiment && honour->stage == stage)
      return honour;
  return NULL;
}

static bool
check_nomination (const AcWorld *world, const AcPqRegiment *regiment, const AcPqPart *last, GError **error)
{
  if (regiment->disbanded)
    return ac_refuse (error, _ ("%s has been disbanded."), regiment->name);
  if (!last)
    return ac_refuse (error, _ ("%s has not yet fought a battle."), regiment->name);
  AC_EACH_ENTITY (AcPqHonour, honour, world, &ac_pq_honour_kind)
    if (honour->regiment == regiment->entity.id && g_strcmp0 (honour->sheet, last->billing.sheet) == 0)
      return ac_refuse (error, _ ("%s has already been nominated for its last battle."), regiment->name);
  return true;
}

const AcPqPart *
ac_pq_may_nominate (const AcWorld *world, AcId regiment, GError **error)
{
  const AcPqPart *last = NULL;

  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (ac_pq_billing_was_fought (&part->billing) && ac_pq_part_fielded (part, regiment))
      last = part;
  return check_nomination (world, ac_pq_regiment (world, regiment), last, error) ? last : NULL;
}

const AcPqHonour *
ac_pq_honour_nominate (AcUmpire *umpire, const AcPqBilling *billing, AcId regiment, const char *citation)
{
  AcPqHonour *honour =
      ac_world_create (umpire->world, &ac_pq_honour_kind, ac_pq_regiment (umpire->world, regiment)->entity.side);

  honour->regiment = regiment;
  ac_set_text (&honour->sheet, billing->sheet);
  ac_set_text (&honour->title, billing->title);
  ac_set_text (&honour->citation, citation);
  return honour;
}

static void
raise_values (AcPqRegiment *regiment, AcPqSteps steps)
{
  AcPqSteps sum = ac_pq_steps_add (regiment->honours, steps);

  regiment->honours = (AcPqSteps){ MIN (sum.fire, AC_PQ_MAX_STEPS), MIN (sum.melee, AC_PQ_MAX_STEPS),
                                   MIN (sum.morale, AC_PQ_MAX_STEPS) };
}

static void
bestow (AcPqRegiment *regiment, AcPqAward award)
{
  bool all = award == AC_PQ_AWARD_QUALITY;

  raise_values (regiment, (AcPqSteps){ all || award == AC_PQ_AWARD_FIRE, all || award == AC_PQ_AWARD_MELEE,
                                       all || award == AC_PQ_AWARD_MORALE });
  if (all && regiment->class < AC_PQ_GUARD)
    regiment->class += 1;
  if (award == AC_PQ_AWARD_TRAINING && regiment->arm != AC_PQ_CAVALRY)
    regiment->light = true;
}

void
ac_pq_honour_approve (AcUmpire *umpire, const AcPqHonour *nominated)
{
  AcPqHonour *honour = ac_world_edit (umpire->world, nominated);
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, honour->regiment);
  AcPqHonourFacts facts = { regiment->class >= AC_PQ_GUARD, regiment->arm == AC_PQ_CAVALRY || regiment->light };
  AcPqHonourResult result;

  ac_rule (umpire, &ac_pq_honours_ruling, ac_pq_about (umpire->world, honour->regiment, honour->entity.id), &facts,
           &result);
  honour->award = result.award;
  honour->stage = result.award >= AC_PQ_AWARD_ANY_ONE ? AC_PQ_HONOUR_TO_CHOOSE : AC_PQ_HONOUR_AWARDED;
  bestow (regiment, result.award);

  const char *award = ac_choice_term (ac_pq_award_choices, result.award);
  if (ac_has_text (honour->citation))
    ac_pq_chronicle (umpire, honour->regiment, N_ ("%s: honoured, “%s”. %s"), honour->title, honour->citation, award);
  else
    ac_pq_chronicle (umpire, honour->regiment, N_ ("%s: honoured. %s"), honour->title, award);
  ac_tell (umpire, regiment->group, N_ ("%s wins a battle honour. %s"), regiment->name, award);
}

#define REGIMENT_FIELD AC_REF (AcPqHonourArgs, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED)

static const AcField nominate_fields[] = {
  REGIMENT_FIELD,
  AC_TEXT (AcPqHonourArgs, citation, N_ ("What it did")),
  { NULL },
};

static bool
nominate (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqHonourArgs *args = data;
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, args->regiment);
  const AcPqPart *part = ac_pq_may_nominate (umpire->world, args->regiment, error);

  if (!part)
    return false;
  ac_pq_honour_nominate (umpire, &part->billing, args->regiment, args->citation);
  ac_log (umpire, N_ ("%s is nominated for a battle honour"), regiment->name);
  ac_tell (umpire, regiment->group, N_ ("%s is nominated for a battle honour"), regiment->name);
  return true;
}

const AcCommand ac_pq_nominate = {
  "piquet.nominate",
  N_ ("Nominate for an Honour"),
  AC_RECORD (AcPqHonourArgs, nominate_fields),
  nominate,
  .by_side = true,
  .by_post = true,
  .adds_up = true,
  .deed = true,
};

static const AcField verdict_fields[] = { REGIMENT_FIELD, { NULL } };

static const AcPqHonour *
nomination_of (const AcWorld *world, const AcPqRegiment *regiment, GError **error)
{
  const AcPqHonour *honour = ac_pq_honour_at (world, regiment->entity.id, AC_PQ_HONOUR_NOMINATED);

  if (!honour)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("%s has no nomination waiting."), regiment->name);
  return honour;
}

static bool
approve (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, ((const AcPqHonourArgs *) data)->regiment);
  const AcPqHonour *honour = nomination_of (umpire->world, regiment, error);

  if (!honour)
    return false;
  ac_log (umpire, N_ ("Approved a battle honour for %s"), regiment->name);
  ac_pq_honour_approve (umpire, honour);
  return true;
}

const AcCommand ac_pq_approve_honour = { "piquet.approve-honour", N_ ("Approve the Honour"),
                                         AC_RECORD (AcPqHonourArgs, verdict_fields), approve, .deed = true };

static bool
decline (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, ((const AcPqHonourArgs *) data)->regiment);
  const AcPqHonour *honour = nomination_of (umpire->world, regiment, error);

  if (!honour)
    return false;
  ((AcPqHonour *) ac_world_edit (umpire->world, honour))->stage = AC_PQ_HONOUR_DECLINED;
  ac_log (umpire, N_ ("Declined a battle honour for %s"), regiment->name);
  ac_tell (umpire, regiment->group, N_ ("The nomination of %s is declined"), regiment->name);
  return true;
}

const AcCommand ac_pq_decline_honour = { "piquet.decline-honour", N_ ("Decline the Honour"),
                                         AC_RECORD (AcPqHonourArgs, verdict_fields), decline, .deed = true };

static const AcChoice value_choices[] = {
  { "fire", N_ ("Fire") }, { "melee", N_ ("Melee") }, { "morale", N_ ("Morale") }, { NULL }
};

static const AcField choose_fields[] = {
  REGIMENT_FIELD,
  AC_CHOICE (AcPqHonourArgs, first, N_ ("Raise"), value_choices),
  AC_CHOICE (AcPqHonourArgs, second, N_ ("And raise"), value_choices),
  { NULL },
};

/* Its two lowest dice; among equals, morale and then fire. */
static void
suggest_values (const AcWorld *world, void *data)
{
  AcPqHonourArgs *args = data;
  AcPqDice dice = ac_pq_present_dice (ac_pq_regiment (world, args->regiment), (AcPqSteps){ 0 }, NULL);
  const int faces[] = { dice.fire, dice.melee, dice.morale };
  AcPqValue order[] = { AC_PQ_VALUE_MORALE, AC_PQ_VALUE_FIRE, AC_PQ_VALUE_MELEE };

  for (guint i = 1; i < G_N_ELEMENTS (order); i++)
    for (guint j = i; j > 0 && faces[order[j]] < faces[order[j - 1]]; j--)
      {
        AcPqValue lower = order[j];

        order[j] = order[j - 1];
        order[j - 1] = lower;
      }
  args->first = order[0];
  args->second = order[1];
}

/* A player's revised orders repeat the choice, so one that was made this turn can be made again. */
static const AcPqHonour *
open_choice (const AcWorld *world, AcId regiment)
{
  const AcPqHonour *open = ac_pq_honour_at (world, regiment, AC_PQ_HONOUR_TO_CHOOSE);

  AC_EACH_ENTITY (AcPqHonour, honour, world, &ac_pq_honour_kind)
    if (!open && honour->regiment == regiment && ac_pq_steps_any (honour->chosen)
        && honour->chosen_on == ac_campaign (world)->turn)
      open = honour;
  return open;
}

static bool
choose (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqHonourArgs *args = data;
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, args->regiment);
  const AcPqHonour *honour = open_choice (umpire->world, args->regiment);
  int raised[3] = { 0 };

  if (!honour)
    return ac_refuse (error, _ ("%s has no honour that leaves a choice."), regiment->name);
  if (honour->award == AC_PQ_AWARD_ANY_TWO && args->first == args->second)
    return ac_refuse (error, _ ("Choose two different values."));
  raised[args->first] = 1;
  if (honour->award == AC_PQ_AWARD_ANY_TWO)
    raised[args->second] = 1;

  AcPqSteps steps = { raised[AC_PQ_VALUE_FIRE], raised[AC_PQ_VALUE_MELEE], raised[AC_PQ_VALUE_MORALE] };
  g_autofree char *effect = ac_pq_steps_message (steps);
  AcPqHonour *taken = ac_world_edit (umpire->world, honour);
  AcPqSteps change = { steps.fire - taken->chosen.fire, steps.melee - taken->chosen.melee,
                       steps.morale - taken->chosen.morale };

  raise_values (regiment, change);
  taken->stage = AC_PQ_HONOUR_AWARDED;
  taken->chosen = steps;
  taken->chosen_on = ac_campaign (umpire->world)->turn;
  if (ac_pq_steps_any (change))
    ac_pq_chronicle (umpire, args->regiment, N_ ("Took its honour as %s"), effect);
  ac_log (umpire, N_ ("%s takes its honour as %s"), regiment->name, effect);
  ac_tell (umpire, regiment->group, N_ ("%s takes its honour as %s"), regiment->name, effect);
  return true;
}

const AcCommand ac_pq_choose_honour = {
  "piquet.choose-honour",
  N_ ("Choose What the Honour Raises"),
  AC_RECORD (AcPqHonourArgs, choose_fields),
  choose,
  suggest_values,
  .by_side = true,
  .by_post = true,
  .deed = true,
};
