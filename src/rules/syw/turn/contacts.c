/* Armies that share a square with the enemy: each secretly stands, attacks or withdraws, and then all roll. */
#include "rules/syw/turn/turn.h"

#define LETTERS_A_SIDE 13

static const AcSywFoe *
foe_of (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_syw_foe_kind, id);
}

AcId
ac_syw_likely_target (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywFoe *weakest = NULL;

  AC_EACH_ENTITY (AcSywFoe, foe, world, &ac_syw_foe_kind)
    if (foe->entity.side == army->entity.side && foe->square == army->square
        && (!weakest || foe->brigades < weakest->brigades))
      weakest = foe;
  return weakest ? weakest->entity.id : AC_NO_ID;
}

/* The northern side's armies are lettered from A and the southern's from Z, so that a label names one army. */
static void
label_for_enemy (AcWorld *fork, const AcSywArmy *army)
{
  AcId enemy = ac_syw_enemy (fork, army->entity.side);
  const AcSywPatrol *patrol = ac_syw_best_patrol (fork, enemy, army->square);
  bool counted =
      (patrol && patrol->outcome >= AC_SYW_HIGHER) || ac_syw_armies_in (fork, army->entity.side, army->square) == 1;
  int before = 0;

  AC_EACH_ENTITY (AcSywFoe, other, fork, &ac_syw_foe_kind)
    before += other->entity.side == enemy && other->square == army->square;

  AcSywFoe *foe = ac_world_create (fork, &ac_syw_foe_kind, enemy);
  int letter =
      ac_syw_power (fork, enemy)->end == AC_SYW_SOUTH ? 'A' + before % LETTERS_A_SIDE : 'Z' - before % LETTERS_A_SIDE;
  ac_take_text (&foe->name, g_strdup_printf ("%d%c", army->square, letter));
  foe->square = army->square;
  foe->brigades = counted ? ac_syw_brigade_count (fork, army->unit) : 0;
  foe->unit = army->unit;
}

static void
put_question (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  AcSywArmy *army = ac_syw_edit_army (world, unit);
  const AcReport *report =
      ac_world_get (world, &ac_report_kind, ac_syw_sighting (world, army->entity.side, army->square)->report);
  const AcSywPatrol *patrol = ac_syw_best_patrol (world, army->entity.side, army->square);
  AcSywIntent standing = army->orders.on_meeting;

  army->progress.contact_question = standing == AC_SYW_ASK ? AC_SYW_AWAITED : AC_SYW_OFFERED;
  army->progress.intent = standing == AC_SYW_ASK ? AC_SYW_STAND : standing;
  army->progress.target = ac_syw_likely_target (world, army);
  army->progress.scouting = patrol ? patrol->modifier : 0;
  ac_syw_report (umpire, army->unit, N_ ("%s shares square %d with %s"), ac_syw_army_name (world, army), army->square,
                 report->text);
  ac_umpire_last_news (umpire)->topic = AC_SYW_TOPIC (army->square);
}

bool
ac_syw_open_contacts (AcUmpire *umpire)
{
  AcWorld *world = umpire->world;
  bool any = false;

  ac_syw_look_around (umpire);
  AC_SYW_EACH_ARMY (army, world)
    if (ac_syw_is_in_contact (world, army))
      {
        label_for_enemy (world, army);
        any = true;
      }
  AC_SYW_EACH_ARMY (army, world)
    if (ac_syw_is_in_contact (world, army))
      put_question (umpire, army->unit);
  return any;
}

GArray *
ac_syw_ways_back (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywLand end = ac_syw_power (world, army->entity.side)->end;
  int behind = army->square + (end == AC_SYW_NORTH ? grid->columns : -grid->columns);
  int inward = 2 * ac_syw_column (grid, army->square) < grid->columns ? +1 : -1;
  const int candidates[] = { behind, behind + inward, behind - inward };
  GArray *ways = ac_array_new (sizeof (int), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (ac_syw_adjoin (grid, army->square, candidates[i])
        && ac_syw_depth (grid, end, candidates[i]) < ac_syw_depth (grid, end, army->square)
        && ac_syw_is_friendly (world, army->entity.side, candidates[i]))
      g_array_append_val (ways, candidates[i]);
  return ways;
}

/* `lost` may be NULL. */
static int
open_way (const AcWorld *world, const AcSywArmy *army, int preferred, const GArray *lost)
{
  g_autoptr (GArray) ways = ac_syw_ways_back (world, army);
  int found = 0;

  AC_EACH (int, way, ways)
    if ((!found || *way == preferred) && !ac_syw_squares_hold (lost, *way)
        && ac_syw_armies_in (world, ac_syw_enemy (world, army->entity.side), *way) == 0)
      found = *way;
  return found;
}

int
ac_syw_way_back (const AcWorld *world, const AcSywArmy *army, int preferred)
{
  return open_way (world, army, preferred, NULL);
}

static const AcField meet_fields[] = {
  AC_SYW_WHICH_ARMY (AcSywMeetArgs),
  AC_CHOICE (AcSywMeetArgs, intent, N_ ("Intent"), ac_syw_intent_choices, .initial = AC_SYW_STAND),
  AC_REF (AcSywMeetArgs, target, N_ ("Enemy army to attack"), "syw.foe"),
  AC_SYW_SQUARE (AcSywMeetArgs, withdraw_to, N_ ("Square to withdraw to"), .help = N_ ("0 for any")),
  { NULL },
};

static void
suggest_meeting (const AcWorld *world, void *data)
{
  AcSywMeetArgs *args = data;
  const AcSywArmy *army = ac_syw_army (world, args->unit);

  if (army)
    *args = (AcSywMeetArgs){ args->unit, MAX (army->progress.intent, AC_SYW_STAND), army->progress.target,
                             army->progress.withdraw_to };
}

static bool
check_intent (const AcWorld *world, const AcSywArmy *army, const AcSywMeetArgs *args, GError **error)
{
  const AcSywFoe *foe = foe_of (world, args->target);
  g_autoptr (GArray) ways = ac_syw_ways_back (world, army);

  if (args->intent == AC_SYW_ASK)
    return ac_refuse (error, _ ("Choose to stand, attack or withdraw."));
  if (args->intent == AC_SYW_ATTACK && (!foe || foe->entity.side != army->entity.side || foe->square != army->square))
    return ac_refuse (error, _ ("An attack must name an enemy army in the same square."));
  if (args->intent == AC_SYW_WITHDRAW && ways->len == 0)
    return ac_refuse (error,
                      _ ("There is no friendly or occupied square one row nearer home, so the army cannot withdraw."));
  if (args->intent == AC_SYW_WITHDRAW && args->withdraw_to && !ac_syw_squares_hold (ways, args->withdraw_to))
    return ac_refuse (
        error,
        _ ("A withdrawal goes to a friendly or occupied square next door, one row nearer home. Square %d is not one."),
        args->withdraw_to);
  return true;
}

static bool
meet (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywMeetArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywArmy *army = ac_syw_need_army_at_war (world, args->unit, error);

  if (!army)
    return false;
  if (!army->progress.contact_question)
    return ac_refuse (error, _ ("%s has no enemy to face now."), ac_syw_army_name (world, army));
  if (!check_intent (world, army, args, error))
    return false;

  AcSywProgress *progress = &ac_syw_edit_army (world, args->unit)->progress;
  progress->contact_question = AC_SYW_ANSWERED;
  progress->intent = args->intent;
  if (args->intent == AC_SYW_ATTACK)
    progress->target = args->target;
  progress->withdraw_to = args->intent == AC_SYW_WITHDRAW ? args->withdraw_to : 0;
  ac_log (umpire, N_ ("%s has chosen: %s"), ac_syw_army_name (world, army),
          ac_choice_term (ac_syw_intent_choices, args->intent));
  return true;
}

const AcCommand ac_syw_meet = { "syw.meet",     N_ ("Confirm"),  AC_RECORD (AcSywMeetArgs, meet_fields),
                                meet,           suggest_meeting, .by_side = true,
                                .by_post = true };

AcSywContactFacts
ac_syw_contact_facts (const AcWorld *world, const AcSywArmy *army, AcSywIntent intent)
{
  return (AcSywContactFacts){ intent == AC_SYW_WITHDRAW, ac_syw_general (world, army->unit).rating,
                              army->orders.posture, ac_syw_square (ac_syw_grid (world), army->square)->river != 0,
                              army->progress.scouting };
}

static bool
was_misled (const AcWorld *world, const AcSywArmy *army)
{
  AC_EACH (AcSywPatrol, patrol, ac_syw_power (world, army->entity.side)->patrols)
    if (patrol->unit == army->unit && patrol->square == army->square && patrol->outcome == AC_SYW_MISLED
        && army->progress.path->len > 0)
      return true;
  return false;
}

static AcSywContactResult
roll_for (AcUmpire *umpire, const AcSywArmy *army)
{
  const AcWorld *world = umpire->world;
  const char *name = ac_syw_army_name (world, army);
  bool withdraws = army->progress.intent == AC_SYW_WITHDRAW;
  AcSywContactFacts facts = ac_syw_contact_facts (world, army, army->progress.intent);
  AcSywContactResult result = { 0 };

  if (army->progress.intent <= AC_SYW_STAND)
    ac_syw_report (umpire, army->unit, N_ ("%s stands in defence"), name);
  else if (withdraws && was_misled (world, army))
    ac_syw_report (umpire, army->unit, N_ ("%s was misled by its scouts, and cannot withdraw"), name);
  else if (withdraws && !ac_syw_way_back (world, army, 0))
    ac_syw_report (umpire, army->unit, N_ ("%s has no way back, and stands in defence"), name);
  else
    {
      ac_rule (umpire, &ac_syw_contact_ruling, (AcAbout){ army->unit }, &facts, &result);
      if (!result.success)
        ac_syw_report (umpire, army->unit,
                       withdraws ? N_ ("%s fails to withdraw, and stands in defence")
                                 : N_ ("%s fails to attack, and stands in defence"),
                       name);
    }
  return result;
}

typedef struct
{
  AcId unit, side;
  int total, to;
  GArray *lost; /* int: squares that a withdrawing enemy has denied it. */
} Withdrawal;

static void
clear_withdrawal (gpointer withdrawal)
{
  g_array_unref (((Withdrawal *) withdrawal)->lost);
}

/* All withdraw at once. Where enemies make for one square, the higher total has it, and after a tie neither does. */
static void
choose_ways (const AcWorld *world, GArray *withdrawals)
{
  for (bool contested = true; contested;)
    {
      contested = false;
      AC_EACH_MUTABLE (Withdrawal, each, withdrawals)
        {
          const AcSywArmy *army = ac_syw_army (world, each->unit);
          each->to = open_way (world, army, army->progress.withdraw_to, each->lost);
        }
      AC_EACH (Withdrawal, each, withdrawals)
        AC_EACH (Withdrawal, rival, withdrawals)
          if (each->to && rival->to == each->to && rival->side != each->side && rival->total >= each->total)
            {
              ac_syw_squares_set (each->lost, each->to, true);
              contested = true;
            }
    }
}

static void
withdraw (AcUmpire *umpire, const AcSywArmy *army, int to)
{
  AcWorld *world = umpire->world;
  int from = army->square;

  if (!to)
    {
      ac_syw_report (umpire, army->unit, N_ ("%s has no way back, and stands in defence"),
                     ac_syw_army_name (world, army));
      return;
    }
  ac_syw_move_army (umpire, army->unit, to);
  ac_syw_report (umpire, army->unit, N_ ("%s withdraws from %d to %d"), ac_syw_army_name (world, army), from, to);
  ac_tell (umpire, ac_syw_enemy (world, army->entity.side), N_ ("An enemy army withdraws from square %d"), from);
}

static void
press_attack (AcUmpire *umpire, const AcSywArmy *army)
{
  AcWorld *world = umpire->world;
  const AcSywFoe *foe = foe_of (world, army->progress.target);
  const AcSywArmy *target = foe ? ac_syw_army (world, foe->unit) : NULL;

  if (target && ac_syw_is_in_field (world, target) && target->square == army->square)
    {
      ac_syw_edit_army (world, army->unit)->progress.attacking = true;
      ac_tell (umpire, army->unit, N_ ("%s attacks enemy army %s"), ac_syw_army_name (world, army), foe->name);
      ac_detail (umpire, N_ ("%s attacks %s"), ac_syw_army_name (world, army), ac_syw_army_name (world, target));
    }
  else
    ac_syw_report (umpire, army->unit, N_ ("%s finds its enemy gone, and stands in defence"),
                   ac_syw_army_name (world, army));
}

static bool
roll_contacts (AcUmpire *umpire, const void *args, GError **error)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) attackers = ac_array_new (sizeof (AcId), NULL);
  g_autoptr (GArray) withdrawals = ac_array_new (sizeof (Withdrawal), clear_withdrawal);

  if (!ac_syw_check_step (world, AC_SYW_STEP_CONTACTS, error))
    return false;
  AC_SYW_EACH_ARMY (army, world)
    {
      if (!ac_syw_is_in_contact (world, army))
        continue;

      AcSywContactResult result = roll_for (umpire, army);
      if (result.success && army->progress.intent == AC_SYW_ATTACK)
        g_array_append_val (attackers, army->unit);
      else if (result.success)
        {
          Withdrawal withdrawal = { army->unit, army->entity.side, result.total,
                                    .lost = ac_array_new (sizeof (int), NULL) };
          g_array_append_val (withdrawals, withdrawal);
        }
    }
  choose_ways (world, withdrawals);
  AC_EACH (Withdrawal, each, withdrawals)
    withdraw (umpire, ac_syw_army (world, each->unit), each->to);
  AC_EACH (AcId, unit, attackers)
    press_attack (umpire, ac_syw_army (world, *unit));
  ac_log (umpire, N_ ("The contacts were rolled"));
  ac_syw_look_around (umpire);
  ac_syw_go_on (umpire, AC_SYW_STEP_DRAWING_UP);
  return true;
}

const AcCommand ac_syw_roll_contacts = { "syw.roll-contacts", N_ ("Roll the Contacts"), AC_SYW_NO_ARGS, roll_contacts };
