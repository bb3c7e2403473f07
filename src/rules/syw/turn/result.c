/* What a battle does to the campaign, whether it was fought on the table or rolled off. */
#include "rules/syw/battlefield/battlefield.h"
#include "rules/syw/turn/turn.h"

static const AcField loss_fields[] = {
  AC_REF (AcSywLoss, brigade, N_ ("Brigade"), "syw.brigade", AC_REQUIRED),
  AC_INT (AcSywLoss, integrity_lost, N_ ("Unit Integrity lost"), 0, 999),
  AC_BOOL (AcSywLoss, commander_fell, N_ ("Its commander fell")),
  AC_BOOL (AcSywLoss, absent, N_ ("It never arrived")),
  { NULL },
};

const AcRecord ac_syw_loss_record = AC_RECORD (AcSywLoss, loss_fields);

static const AcField result_fields[] = {
  AC_REF (AcSywResultArgs, battle, N_ ("Battle"), "syw.battle", AC_REQUIRED, .unlisted = true),
  AC_REF (AcSywResultArgs, winner, N_ ("Winner"), "side", .help = N_ ("None for a draw")),
  AC_RECORDS (AcSywResultArgs, losses, N_ ("Losses"), &ac_syw_loss_record),
  AC_BOOL (AcSywResultArgs, north_general_fell, N_ ("The northern side’s general fell")),
  AC_BOOL (AcSywResultArgs, south_general_fell, N_ ("The southern side’s general fell")),
  AC_SYW_SQUARE (AcSywResultArgs, retreat_to, N_ ("The loser retreats to"), .help = N_ ("0 for the best square open")),
  { NULL },
};

static const AcSywFielded *
find_fielded (const AcWorld *world, const AcSywResultArgs *args, const AcSywBrigade *brigade)
{
  const AcSywArray *array = ac_syw_array (world, args->battle, brigade->entity.side);

  if (!array)
    return NULL;
  AC_EACH (AcSywFielded, fielded, array->brigades)
    if (fielded->brigade == brigade->entity.id)
      return fielded;
  return NULL;
}

static const AcSywLoss *
find_loss (const AcSywResultArgs *args, AcId brigade)
{
  static const AcSywLoss none = { 0 };

  AC_EACH (AcSywLoss, loss, args->losses)
    if (loss->brigade == brigade)
      return loss;
  return &none;
}

static bool
check_losses (const AcWorld *world, const AcSywResultArgs *args, GError **error)
{
  AC_EACH (AcSywLoss, loss, args->losses)
    {
      const AcSywBrigade *brigade = ac_syw_brigade (world, loss->brigade);
      const AcSywFielded *fielded = find_fielded (world, args, brigade);

      if (!fielded)
        return ac_refuse (error, _ ("%s was not in this battle."), brigade->name);
      if (find_loss (args, loss->brigade) != loss)
        return ac_refuse (error, _ ("%s is named twice."), brigade->name);
      if (loss->absent && !fielded->arrives)
        return ac_refuse (error, _ ("%s was on the field from the start."), brigade->name);
      if (loss->absent && (loss->integrity_lost || loss->commander_fell))
        return ac_refuse (error, _ ("%s never arrived, so it can have lost nothing."), brigade->name);
    }
  return true;
}

const AcSywArmy *
ac_syw_beaten_army (const AcWorld *world, AcId battle, AcId winner)
{
  const AcSywArray *array = winner ? ac_syw_array (world, battle, ac_syw_enemy (world, winner)) : NULL;
  const AcSywArmy *army = array ? ac_syw_army (world, array->unit) : NULL;
  bool on_the_field = army && ac_syw_is_in_field (world, army) && army->square == ac_syw_battle (world, battle)->square;

  return on_the_field && !ac_syw_war (world)->options.beaten_stay ? army : NULL;
}

bool
ac_syw_check_unfought (const AcWorld *world, AcId battle, GError **error)
{
  return (!ac_syw_battle (world, battle)->fought || ac_refuse (error, _ ("That battle has been fought.")))
         && ac_syw_check_step (world, AC_SYW_STEP_RECKONING, error);
}

static bool
check_result (const AcWorld *world, const AcSywResultArgs *args, GError **error)
{
  if (!ac_syw_check_unfought (world, args->battle, error)
      || (args->winner && !ac_syw_check_power (world, args->winner, error)))
    return false;

  const AcSywArmy *beaten = ac_syw_beaten_army (world, args->battle, args->winner);
  if (beaten && args->retreat_to && ac_syw_way_back (world, beaten, args->retreat_to) != args->retreat_to)
    return ac_refuse (error,
                      _ ("A retreat goes to a friendly or occupied square with no enemy in it, one row nearer home. "
                         "Square %d is not one."),
                      args->retreat_to);
  return check_losses (world, args, error);
}

static void
tire (const AcWorld *world, AcSywBrigade *brigade)
{
  if (brigade->tired == 0)
    brigade->tired_since = ac_campaign (world)->turn;
  if (brigade->tired == 0 || !ac_syw_war (world)->options.tire_each_turn)
    brigade->tired = MIN (brigade->tired + 1, AC_SYW_MAX_TIRED);
}

static void
count_losses (AcUmpire *umpire, AcSywFielded *fielded, const AcSywLoss *loss)
{
  fielded->absent = loss->absent;
  fielded->integrity_lost = loss->integrity_lost;
  fielded->commander_fell = loss->commander_fell;
  if (loss->absent)
    return;

  AcSywBrigade *brigade = ac_world_edit (umpire->world, ac_syw_brigade (umpire->world, fielded->brigade));
  tire (umpire->world, brigade);
  if (loss->commander_fell)
    ac_syw_colonel_falls (umpire, ac_syw_brigadier (umpire->world, brigade));
  if (loss->integrity_lost == 0)
    return;

  AcSywCasualtyFacts facts = { loss->integrity_lost, (int) fielded->regiments->len, -brigade->casualties };
  AcSywCasualtyResult result;
  ac_rule (umpire, &ac_syw_casualties_ruling, (AcAbout){ fielded->brigade }, &facts, &result);
  fielded->smashed = ac_syw_is_smashed (&result);
  brigade->casualties = MIN (-result.adjustment, AC_SYW_SMASHED_AT - 1);
  if (!fielded->smashed)
    ac_tell (umpire, ac_syw_brigade_post (brigade), N_ ("%s lost %d Unit Integrity, and stands at %d for casualties"),
             brigade->name, loss->integrity_lost, -brigade->casualties);
}

/* An army's guns and pontoons go with its last brigade. */
static void
remove_smashed (AcUmpire *umpire, AcId id)
{
  AcWorld *world = umpire->world;
  const AcSywBrigade *brigade = ac_syw_brigade (world, id);
  AcId side = brigade->entity.side;
  AcId unit = brigade->army;

  ac_syw_report (umpire, side, N_ ("%s is smashed, and leaves the roster"), brigade->name);
  ac_world_delete (world, id);
  if (!unit || ac_syw_brigade_count (world, unit) > 0)
    return;
  ac_syw_report (umpire, side, N_ ("%s is destroyed, with all its train"), ac_unit (world, unit)->name);
  ac_world_delete (world, unit);
}

/* The general is dealt with after the brigadiers, so that nobody steps up only to fall in his turn. */
static void
count_the_cost (AcUmpire *umpire, AcSywArray *array, const AcSywResultArgs *args, bool general_fell)
{
  AcWorld *world = umpire->world;
  AcId chief = AC_NO_ID;

  AC_EACH_MUTABLE (AcSywFielded, fielded, array->brigades)
    if (fielded->brigade)
      count_losses (umpire, fielded, find_loss (args, fielded->brigade));

  AcSywCommander general = ac_syw_general (world, array->unit);
  if (general_fell && general.chief)
    chief = general.chief->entity.id;
  else if (general_fell)
    ac_syw_colonel_falls (umpire, general);
  AC_EACH (AcSywFielded, fielded, array->brigades)
    if (fielded->smashed && fielded->brigade)
      remove_smashed (umpire, fielded->brigade);
  if (chief)
    ac_syw_chief_falls (umpire, chief);
  array->general_fell = general_fell;
  array->may_call = false;
}

static void
retreat (AcUmpire *umpire, const AcSywArmy *army, int preferred)
{
  const char *name = ac_syw_army_name (umpire->world, army);
  int from = army->square;
  int to = ac_syw_way_back (umpire->world, army, preferred);

  if (!to)
    {
      ac_syw_report (umpire, army->unit, N_ ("%s has no way back, and stays in square %d"), name, from);
      return;
    }
  ac_syw_report (umpire, army->unit, N_ ("%s retreats from %d to %d"), name, from, to);
  ac_syw_move_army (umpire, army->unit, to);
}

static bool
enter_result (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywResultArgs *args = data;
  AcWorld *world = umpire->world;

  if (!check_result (world, args, error))
    return false;

  AcSywBattle *battle = ac_world_edit (world, ac_syw_battle (world, args->battle));
  g_autofree char *title = ac_syw_battle_message (world, battle);
  battle->fought = true;
  battle->winner = args->winner;
  ac_syw_keep_battlefield (world, battle->square, args->battle);
  if (args->winner)
    ac_announce (umpire, N_ ("%s: victory for %s"), title, ac_side_name (world, args->winner));
  else
    ac_announce (umpire, N_ ("%s: a draw"), title);

  AC_EACH_ENTITY (AcSywArray, array, world, &ac_syw_array_kind)
    if (array->battle == args->battle)
      count_the_cost (umpire, ac_world_edit (world, array), args,
                      array->entity.side == ac_syw_side_at (world, AC_SYW_NORTH) ? args->north_general_fell
                                                                                 : args->south_general_fell);

  const AcSywArmy *beaten = ac_syw_beaten_army (world, args->battle, args->winner);
  if (beaten)
    retreat (umpire, beaten, args->retreat_to);
  if (!ac_syw_open_battle (world))
    ac_syw_look_around (umpire);
  return true;
}

const AcCommand ac_syw_enter_result = { "syw.result", N_ ("Enter the Result"),
                                        AC_RECORD (AcSywResultArgs, result_fields), enter_result };
