/* Turning successful attacks into battles, one at a time. An army fights only once in a turn. */
#include "rules/syw/turn/turn.h"

/* NULL unless it is attacking an army that is still there. */
static const AcSywArmy *
target_of (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywFoe *foe = army->progress.attacking ? ac_world_get (world, &ac_syw_foe_kind, army->progress.target) : NULL;
  const AcSywArmy *target = foe ? ac_syw_army (world, foe->unit) : NULL;

  return target && ac_syw_is_in_field (world, target) && target->square == army->square ? target : NULL;
}

static bool
is_mutual (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywArmy *target = target_of (world, army);
  const AcSywArmy *back = target ? target_of (world, target) : NULL;

  return back && back->unit == army->unit;
}

bool
ac_syw_is_encounter (const AcWorld *world, const AcSywArmy *army, const AcSywArmy *other)
{
  return is_mutual (world, army) && target_of (world, army)->unit == other->unit;
}

bool
ac_syw_may_attack_next (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywArmy *target = target_of (world, army);

  if (!target || target->progress.fighting)
    return false;
  AC_SYW_EACH_ARMY (other, world)
    if (other->square == army->square && is_mutual (world, other))
      return is_mutual (world, army);
  return true;
}

const AcSywArmy *
ac_syw_next_attacker (const AcWorld *world)
{
  const AcSywArmy *best = NULL;
  int best_claim = 0;

  AC_SYW_EACH_ARMY (army, world)
    {
      int claim = army->progress.leads * AC_SYW_MAX_BRIGADES + ac_syw_brigade_count (world, army->unit);
      if (ac_syw_may_attack_next (world, army) && claim > best_claim)
        {
          best = army;
          best_claim = claim;
        }
    }
  return best;
}

bool
ac_syw_open_drawing_up (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;

  AC_SYW_EACH_ARMY (army, world)
    {
      int attackers = 0;

      if (!army->progress.attacking)
        continue;
      AC_SYW_EACH_ARMY (other, world)
        attackers +=
            other->progress.attacking && other->entity.side == army->entity.side && other->square == army->square;

      AcSywProgress *progress = &ac_syw_edit_army (world, army->unit)->progress;
      ac_syw_pick_supports (world, army->unit, AC_SYW_MAX_LENT, progress->lends);
      if (attackers > 1)
        progress->role_question = army->orders.on_meeting == AC_SYW_ASK ? AC_SYW_AWAITED : AC_SYW_OFFERED;
    }
  return ac_syw_next_attacker (world) != NULL;
}

static const AcField role_fields[] = {
  AC_SYW_WHICH_ARMY (AcSywRoleArgs),
  AC_BOOL (AcSywRoleArgs, leads, N_ ("Lead the attack"), .help = N_ ("Otherwise the largest army does")),
  AC_LIST (AcSywRoleArgs, lends, N_ ("Brigades to lend if it supports"), &ac_syw_brigade_item),
  { NULL },
};

static void
suggest_role (const AcWorld *world, void *args)
{
  const AcSywArmy *army = ac_syw_army (world, ((AcSywRoleArgs *) args)->unit);

  if (army)
    ac_record_copy_matching (&ac_syw_take_role.args, args, &ac_syw_progress_record, &army->progress);
}

static bool
take_role (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywRoleArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywArmy *army = ac_syw_need_army_at_war (world, args->unit, error);

  if (!army || !ac_syw_check_lent (world, args->lends, error))
    return false;
  if (!army->progress.role_question)
    return ac_refuse (error, _ ("%s is not one of several armies about to attack."), ac_syw_army_name (world, army));
  AC_EACH (AcId, id, args->lends)
    if (ac_syw_brigade (world, *id)->army != args->unit)
      return ac_refuse (error, _ ("An army can lend only its own brigades."));
  AC_SYW_EACH_ARMY (other, world)
    if (args->leads && other->progress.leads && other->progress.target == army->progress.target)
      ac_syw_edit_army (world, other->unit)->progress.leads = false;

  AcSywProgress *progress = &ac_syw_edit_army (world, args->unit)->progress;
  ac_record_copy_matching (&ac_syw_progress_record, progress, &ac_syw_take_role.args, args);
  progress->role_question = AC_SYW_ANSWERED;
  ac_log (umpire, args->leads ? N_ ("%s will lead the attack") : N_ ("%s is ready to support the attack"),
          ac_syw_army_name (world, army));
  return true;
}

const AcCommand ac_syw_take_role = { "syw.take-role", N_ ("Confirm"), AC_RECORD (AcSywRoleArgs, role_fields),
                                     take_role,       suggest_role,   .by_side = true,
                                     .by_post = true };

static void
commit (AcWorld *fork, AcId unit)
{
  AcSywProgress *progress = &ac_syw_edit_army (fork, unit)->progress;

  progress->attacking = false;
  progress->role_question = AC_SYW_NOT_ASKED;
}

static void
take_the_field (AcWorld *fork, const AcSywBattle *battle, const AcSywArmy *army)
{
  AcSywArray *array = ac_world_create (fork, &ac_syw_array_kind, army->entity.side);
  AcSywCommander general = ac_syw_general (fork, army->unit);

  array->battle = battle->entity.id;
  array->unit = army->unit;
  ac_set_text (&array->army, ac_syw_army_name (fork, army));
  ac_set_text (&array->general, general.name);
  array->rating = general.rating;
  array->guns = ac_syw_all_guns (fork, army);
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (fork, army->unit))
    ac_syw_field_brigade (fork, array, brigade);
  ac_syw_set_flipped (fork, army->entity.side, battle->square, battle->flipped);
  commit (fork, army->unit);
  ac_syw_edit_army (fork, army->unit)->progress.fighting = true;
}

static void
support (AcUmpire *umpire, const AcSywBattle *battle, const AcSywArmy *army)
{
  AcWorld *world = umpire->world;
  AcSywArray *array = ac_world_edit (world, ac_syw_array (world, battle->entity.id, army->entity.side));
  guint before = array->brigades->len;

  if (ac_syw_may_support (world, army, array))
    AC_EACH (AcId, id, army->progress.lends)
      {
        const AcSywBrigade *brigade = ac_syw_brigade (world, *id);
        if (brigade && brigade->army == army->unit && array->brigades->len < AC_SYW_MAX_FIELDED)
          ac_syw_send_support (umpire, array, brigade);
      }
  array->stratagem |= array->brigades->len > before;
  if (array->brigades->len == before)
    ac_syw_report (umpire, army->unit, N_ ("%s sends no support to %s, and stands in defence"),
                   ac_syw_army_name (world, army), array->army);
  commit (world, army->unit);
}

/* Attacks on armies in earlier battles have been dealt with, so any on an army that is fighting belongs to this one. */
static const AcSywArmy *
next_supporter (const AcWorld *world)
{
  AC_SYW_EACH_ARMY (army, world)
    if (target_of (world, army) && target_of (world, army)->progress.fighting)
      return army;
  return NULL;
}

static void
join_battle (AcUmpire *umpire, const AcSywArmy *army)
{
  AcWorld *world = umpire->world;
  const AcSywArmy *target = target_of (world, army);
  g_autoptr (GPtrArray) earlier = ac_world_list (world, &ac_syw_battle_kind);
  AcSywBattle *battle = ac_world_create (world, &ac_syw_battle_kind, AC_NO_ID);

  ac_take_text (&battle->name, g_strdup_printf ("battle-%u", earlier->len + 1));
  battle->turn = ac_campaign (world)->turn;
  battle->square = army->square;
  battle->attacker = is_mutual (world, army) ? AC_NO_ID : army->entity.side;
  battle->flipped = ac_syw_is_flipped (world, AC_REFEREE, army->square);
  take_the_field (world, battle, army);
  take_the_field (world, battle, target);

  g_autofree char *title = ac_syw_battle_message (world, battle);
  const char *name = ac_syw_army_name (world, army);
  const char *other = ac_syw_army_name (world, target);
  ac_log (umpire, battle->attacker ? N_ ("%s: %s attacks %s") : N_ ("%s: an encounter between %s and %s"), title, name,
          other);
  ac_tell (umpire, army->unit,
           battle->attacker ? N_ ("%s: %s attacks") : N_ ("%s: %s meets the enemy’s attack head on"), title, name);
  ac_tell (umpire, target->unit,
           battle->attacker ? N_ ("%s: %s defends") : N_ ("%s: %s meets the enemy’s attack head on"), title, other);
  for (const AcSywArmy *next = next_supporter (world); next; next = next_supporter (world))
    support (umpire, battle, next);
}

typedef struct
{
  AcId unit;
} DrawUpArgs;

static const AcField draw_up_fields[] = { AC_REF (DrawUpArgs, unit, N_ ("Attacking army"), "unit", .unlisted = true),
                                          { NULL } };

static bool
draw_up (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  AcId unit = ((const DrawUpArgs *) args)->unit;

  if (!ac_syw_check_step (world, AC_SYW_STEP_DRAWING_UP, error))
    return false;

  const AcSywArmy *army = unit ? ac_syw_need_army (world, unit, error) : ac_syw_next_attacker (world);
  if (unit && !army)
    return false;
  if (unit && !ac_syw_may_attack_next (world, army))
    return ac_refuse (error,
                      target_of (world, army) ? _ ("%s must wait: armies that attack each other are drawn up first.")
                                              : _ ("%s is not attacking."),
                      ac_syw_army_name (world, army));
  if (army)
    join_battle (umpire, army);
  if (!ac_syw_next_attacker (world))
    ac_syw_go_on (umpire, AC_SYW_STEP_RECKONING);
  return true;
}

const AcCommand ac_syw_draw_up = { "syw.draw-up", N_ ("Draw Up the Battle"), AC_RECORD (DrawUpArgs, draw_up_fields),
                                   draw_up };
