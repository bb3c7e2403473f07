/* The staff's orders for one army: recover if need be, make for the best prize that it can take, and spend what effort
 * is left on the ground, scouting and screening. */
#include "rules/syw/staff/appraisal.h"
#include "rules/syw/staff/staff.h"
#include "rules/syw/turn/turn.h"

#include <math.h>

#define WEAK_ARMY 2

/* National Will that resupply must leave, and how much more reinforcement must. */
#define WILL_TO_KEEP 20
#define WILL_BEFORE_RECRUITS 30

/* What is left of a prize's appeal for each march that it takes. */
#define MARCH_DISCOUNT 0.45

/* The suspicion at which the staff acts as though the enemy were there. */
#define LIKELY 0.5

typedef struct
{
  const AcWorld *world;
  const AcSywGrid *grid;
  const AcSywArmy *army;
  AcId side;
  AcSywMuster muster;
  double worth;
  AcSywOrderFacts *facts;
  AcSywPlan plan;
} Appreciation;

bool
ac_syw_may_merge (const AcWorld *world, const AcSywArmy *a, const AcSywArmy *b)
{
  const AcSywChief *chief = ac_syw_chief (world, a->entity.side, false);
  int brigades = ac_syw_brigade_count (world, a->unit) + ac_syw_brigade_count (world, b->unit);
  bool under_chief = chief && (chief->army == a->unit || chief->army == b->unit);
  bool allied = false;

  AC_EACH_ENTITY (AcSywBrigade, brigade, world, &ac_syw_brigade_kind)
    allied |= brigade->contingent && (brigade->army == a->unit || brigade->army == b->unit);
  if (brigades > AC_SYW_MAX_BRIGADES || a->guns + b->guns > AC_SYW_MAX_GUNS || (under_chief && allied))
    return false;
  return !chief || under_chief || brigades <= ac_syw_brigade_count (world, chief->army);
}

GArray *
ac_syw_claimed_squares (const AcWorld *world, AcId side, AcId except)
{
  GArray *claimed = ac_array_new (sizeof (int), NULL);

  AC_SYW_EACH_ARMY (army, world)
    if (army->entity.side == side && army->unit != except && ac_syw_has_orders (world, army))
      {
        AcSywPlan plan = ac_syw_plan_of (army->orders.efforts);
        ac_syw_squares_set (claimed, ac_syw_plan_square (&plan, army->square, plan.count), true);
      }
  return claimed;
}

/* Adds the effort if there is room and it is legal. */
static bool
try_effort (Appreciation *self, AcSywEffort effort)
{
  AcSywPlan plan = self->plan;

  if (plan.count == AC_SYW_EFFORTS)
    return false;
  plan.efforts[plan.count++] = effort;
  if (ac_syw_effort_fault (self->grid, self->facts, &plan, plan.count - 1)
      || ac_syw_posture_fault (self->world, AC_SYW_AGGRESSIVE, &plan))
    return false;
  self->plan = plan;
  return true;
}

/* Another defeat might well smash one of its brigades. */
static bool
is_battered (const Appreciation *self)
{
  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (self->world, self->army->unit))
    if (brigade->casualties >= AC_SYW_SMASHED_AT - 2)
      return true;
  return false;
}

static void
plan_recovery (Appreciation *self)
{
  int spare = ac_syw_power (self->world, self->side)->will - WILL_TO_KEEP;

  if (self->muster.resupply_cost > 0 && self->muster.resupply_cost <= spare)
    {
      try_effort (self, (AcSywEffort){ AC_SYW_RESUPPLY });
      spare -= self->muster.resupply_cost;
    }
  if (is_battered (self) && self->muster.reinforce_cost <= spare - WILL_BEFORE_RECRUITS)
    try_effort (self, (AcSywEffort){ AC_SYW_REINFORCE });
}

static bool
has_partner (const Appreciation *self)
{
  AC_SYW_EACH_ARMY (other, self->world)
    if (other->unit != self->army->unit && other->square == self->army->square
        && ac_syw_may_merge (self->world, self->army, other)
        && MIN (self->muster.brigades, ac_syw_brigade_count (self->world, other->unit)) <= WEAK_ARMY)
      return true;
  return false;
}

static double
prize_of (const Appreciation *self, int square)
{
  return ac_syw_prize (self->world, self->side, self->worth, square);
}

static bool
is_too_strong (const Appreciation *self, int square)
{
  return ac_syw_is_outmatched (self->worth, ac_syw_threat (self->world, self->side, square));
}

/* Breaks ties differently from turn to turn, so that the enemy cannot count on the staff. */
static double
whim (const Appreciation *self, int square)
{
  guint mixed = (guint) square * 2654435761U + (guint) ac_campaign (self->world)->turn * 40503U
                + (guint) ac_id_serial (self->army->unit) * 9973U;

  return 1 + (mixed * 2246822519U >> 24) / 1024.0;
}

static int
choose_goal (const Appreciation *self, const GArray *claimed)
{
  int goal = self->army->square;
  double best = 0;

  AC_SYW_EACH_SQUARE (square, self->grid)
    {
      int distance = ac_syw_distance (self->grid, self->army->square, square);
      double appeal = prize_of (self, square) * whim (self, square) * pow (MARCH_DISCOUNT, MAX (distance, 1));

      if (ac_syw_squares_hold (claimed, square) || ac_syw_squares_hold (self->facts->barred, square))
        appeal /= 5;
      if (appeal > best)
        {
          goal = square;
          best = appeal;
        }
    }
  return goal;
}

static int
step_towards (const Appreciation *self, int from, int goal)
{
  int step = 0;
  double best = -G_MAXDOUBLE;

  AC_SYW_EACH_SQUARE (square, self->grid)
    {
      const AcSywSquare *ground = ac_syw_square (self->grid, square);
      int gain = ac_syw_distance (self->grid, from, goal) - ac_syw_distance (self->grid, square, goal);

      if (!ac_syw_adjoin (self->grid, from, square) || gain < 0
          || (from == self->army->square && ac_syw_squares_hold (self->facts->barred, square)))
        continue;

      double merit = 20 * gain + ground->terrain + (self->army->pontoons ? 0 : ground->river)
                     + prize_of (self, square) / 8 - (is_too_strong (self, square) ? 50 : 0);
      if (merit > best)
        {
          step = square;
          best = merit;
        }
    }
  return step;
}

static void
plan_marches (Appreciation *self, int goal)
{
  int at = self->army->square;

  while (at != goal && (at = step_towards (self, at, goal)) && !is_too_strong (self, at)
         && try_effort (self, (AcSywEffort){ AC_SYW_MARCH, { at } }))
    ;
}

/* The square that it will end in, if that is within reach, with the likeliest other. */
static void
plan_scouting (Appreciation *self, int end)
{
  AcSywLand home = ac_syw_power (self->world, self->side)->end;
  AcSywEffort best = { AC_SYW_NO_EFFORT };
  double best_interest = -1;

  AC_SYW_EACH_SQUARE (square, self->grid)
    {
      AcSywPlan trial = { 1, { { AC_SYW_SCOUT, { end, square } } } };
      double interest = 10 * ac_syw_suspicion (self->world, self->side, square)
                        + ac_syw_depth (self->grid, home, square) * whim (self, square);

      if (!ac_syw_effort_fault (self->grid, self->facts, &trial, 0) && interest > best_interest)
        {
          best = trial.efforts[0];
          best_interest = interest;
        }
    }
  if (best.kind == AC_SYW_SCOUT && self->muster.scouting > 0)
    try_effort (self, best);
}

static AcSywPosture
choose_posture (const Appreciation *self, int end)
{
  double threat = ac_syw_threat (self->world, self->side, end);
  bool seeks_battle = ac_syw_suspicion (self->world, self->side, end) >= LIKELY;
  AcSywPosture posture = threat > self->worth || self->worth < WEAK_ARMY ? AC_SYW_CAUTIOUS
                         : seeks_battle                                  ? AC_SYW_AGGRESSIVE
                                                                         : AC_SYW_READY;

  while (posture > AC_SYW_AGGRESSIVE && ac_syw_posture_fault (self->world, posture, &self->plan))
    posture--;
  return posture;
}

void
ac_syw_draft_orders (const AcWorld *world, const AcSywArmy *army, GArray *claimed, AcSywOrderArgs *args)
{
  ac_autoboxed AcSywOrderFacts *facts = ac_syw_order_facts (world, army);
  Appreciation self = { world,
                        ac_syw_grid (world),
                        army,
                        army->entity.side,
                        ac_syw_muster (world, army->unit),
                        ac_syw_fighting_worth (world, army),
                        facts };
  bool merges = has_partner (&self);
  int goal = merges ? army->square : choose_goal (&self, claimed);

  if (merges)
    try_effort (&self, (AcSywEffort){ AC_SYW_REORGANISE });
  plan_recovery (&self);

  /* An enemy who is out-scouted moves second, and so is caught before he can leave. */
  if (self.plan.count == 0 && ac_syw_adjoin (self.grid, army->square, goal)
      && ac_syw_suspicion (world, self.side, goal) >= LIKELY)
    plan_scouting (&self, goal);
  plan_marches (&self, goal);

  int end = ac_syw_plan_square (&self.plan, army->square, self.plan.count);
  if (ac_syw_danger (world, self.side, end) >= LIKELY && !ac_syw_squares_hold (claimed, end)
      && ac_syw_flip_would_pay (world, self.side, end))
    try_effort (&self, (AcSywEffort){ AC_SYW_MANOEUVRE });
  plan_scouting (&self, end);
  if (self.muster.screening > 0)
    try_effort (&self, (AcSywEffort){ AC_SYW_SCREEN });

  ac_syw_squares_set (claimed, goal, true);
  args->unit = army->unit;
  args->posture = choose_posture (&self, end);
  args->on_meeting = AC_SYW_ASK;
  args->by_staff = true;
  ac_syw_plan_write (&self.plan, &args->efforts);
}
