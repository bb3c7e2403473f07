/* Brigades lent to another army's battle. */
#include "rules/syw/turn/turn.h"

void
ac_syw_pick_supports (const AcWorld *world, AcId unit, int most, GArray *brigades)
{
  g_autoptr (GPtrArray) left = ac_syw_brigades (world, unit);

  for (; most > 0 && left->len > 0; most--)
    {
      const AcSywBrigade *best = left->pdata[0];

      AC_SYW_EACH_BRIGADE (brigade, g_ptr_array_ref (left))
        if (brigade->casualties + brigade->tired < best->casualties + best->tired)
          best = brigade;
      g_array_append_val (brigades, best->entity.id);
      g_ptr_array_remove (left, (gpointer) best);
    }
}

/* The allied commanders-in-chief will not help each other. */
bool
ac_syw_may_support (const AcWorld *world, const AcSywArmy *army, const AcSywArray *array)
{
  return army->entity.side == array->entity.side && army->square == ac_syw_battle (world, array->battle)->square
         && !army->progress.fighting && army->unit != array->unit && array->brigades->len < AC_SYW_MAX_FIELDED
         && !(ac_syw_chief_with (world, army->unit) && ac_syw_chief_with (world, array->unit));
}

void
ac_syw_field_brigade (const AcWorld *world, AcSywArray *array, const AcSywBrigade *brigade)
{
  AcSywFielded *fielded = ac_records_add (&array->brigades, &ac_syw_fielded_record);
  AcSywCommander brigadier = ac_syw_brigadier (world, brigade);

  ac_record_copy_matching (&ac_syw_fielded_record, fielded, &ac_syw_brigade_kind.record, brigade);
  fielded->brigade = brigade->entity.id;
  ac_set_text (&fielded->commander, brigadier.name);
  fielded->rating = brigadier.rating;
}

void
ac_syw_send_support (AcUmpire *umpire, AcSywArray *array, const AcSywBrigade *brigade)
{
  AcWorld *world = umpire->world;
  AcSywSupportResult result;

  ac_rule (umpire, &ac_syw_support_ruling, (AcAbout){ brigade->entity.id }, &(int){ 0 }, &result);
  ac_syw_field_brigade (world, array, brigade);

  AcSywFielded *fielded = &g_array_index (array->brigades, AcSywFielded, array->brigades->len - 1);
  ac_set_text (&fielded->lent_by, ac_unit (world, brigade->army)->name);
  fielded->arrives = result.turn;
  fielded->entry = result.entry;
  ac_syw_edit_army (world, brigade->army)->progress.fighting = true;
  ac_syw_report (umpire, array->entity.side, N_ ("%s comes in support from %s. Turn %d · %s"), brigade->name,
                 fielded->lent_by, result.turn, ac_choice_term (ac_syw_entry_choices, result.entry));
}

static void
pick_reserves (const AcWorld *world, const AcSywArray *array, GArray *brigades)
{
  AC_SYW_EACH_ARMY (army, world)
    if (ac_syw_may_support (world, army, array))
      ac_syw_pick_supports (world, army->unit,
                            MIN (AC_SYW_MAX_LENT, AC_SYW_MAX_FIELDED - (int) (array->brigades->len + brigades->len)),
                            brigades);
}

void
ac_syw_review_reserves (AcWorld *fork)
{
  AC_EACH_ENTITY (AcSywBattle, battle, fork, &ac_syw_battle_kind)
    {
      const AcSywArray *array = ac_syw_defence (fork, battle);
      if (!array)
        continue;

      g_autoptr (GArray) reserves = ac_array_new (sizeof (AcId), NULL);
      pick_reserves (fork, array, reserves);
      if (array->may_call != (reserves->len > 0))
        ((AcSywArray *) ac_world_edit (fork, array))->may_call = reserves->len > 0;
    }
}

static const AcField call_fields[] = {
  AC_REF (AcSywCallArgs, battle, N_ ("Battle"), "syw.battle", AC_REQUIRED, .unlisted = true),
  AC_LIST (AcSywCallArgs, brigades, N_ ("Brigades"), &ac_syw_brigade_item),
  { NULL },
};

static void
suggest_reserves (const AcWorld *world, void *data)
{
  AcSywCallArgs *args = data;
  const AcSywArray *array = ac_syw_defence (world, ac_syw_battle (world, args->battle));

  g_array_set_size (args->brigades, 0);
  if (array)
    pick_reserves (world, array, args->brigades);
}

bool
ac_syw_check_lent (const AcWorld *world, const GArray *brigades, GError **error)
{
  AC_EACH (AcId, id, brigades)
    {
      const AcSywBrigade *brigade = ac_syw_brigade (world, *id);
      int same = 0;
      int from_army = 0;

      if (!brigade || !brigade->army)
        return ac_refuse (error, _ ("A supporting brigade must come from an army."));
      AC_EACH (AcId, other, brigades)
        {
          same += *other == *id;
          from_army += *other && ac_syw_brigade (world, *other)->army == brigade->army;
        }
      if (same > 1)
        return ac_refuse (error, _ ("%s is named twice."), brigade->name);
      if (from_army > AC_SYW_MAX_LENT)
        return ac_refuse (error, _ ("An army can lend at most two brigades."));
    }
  return true;
}

static bool
check_call (const AcWorld *world, const AcSywArray *array, const GArray *brigades, GError **error)
{
  if (!array->may_call)
    return ac_refuse (
        error, _ ("No army can come to its aid. Ignore the reinforcements card, and roll again for the stratagem."));
  if (brigades->len == 0)
    return ac_refuse (error, _ ("Choose the brigades that come."));
  if (!ac_syw_check_lent (world, brigades, error))
    return false;
  if (array->brigades->len + brigades->len > AC_SYW_MAX_FIELDED)
    return ac_refuse (error, _ ("A side can field at most nine brigades."));
  AC_EACH (AcId, id, brigades)
    if (!ac_syw_may_support (world, ac_syw_army (world, ac_syw_brigade (world, *id)->army), array))
      return ac_refuse (error,
                        _ ("%s cannot come: its army must be in the square, in no other battle, and not under a rival "
                           "commander-in-chief."),
                        ac_syw_brigade (world, *id)->name);
  return true;
}

static bool
call_support (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywCallArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywArray *defence = ac_syw_defence (world, ac_syw_battle (world, args->battle));

  if (!defence)
    return ac_refuse (error, _ ("Only the defender in a battle still being fought gets support from a drawn card."));
  if (!ac_syw_check_step (world, AC_SYW_STEP_RECKONING, error) || !check_call (world, defence, args->brigades, error))
    return false;

  AcSywArray *array = ac_world_edit (world, defence);
  AC_EACH (AcId, id, args->brigades)
    ac_syw_send_support (umpire, array, ac_syw_brigade (world, *id));
  ac_log (umpire, N_ ("%s drew a reinforcements card"), array->army);
  return true;
}

const AcCommand ac_syw_call_support = { "syw.call-support", N_ ("Defender Drew Reinforcements"),
                                        AC_RECORD (AcSywCallArgs, call_fields), call_support, suggest_reserves };
