#include "rules/syw/staff/appraisal.h"

#include "rules/syw/battlefield/battlefield.h"

#define SQUARE_WORTH 7.5
#define UNKNOWN_BRIGADES 5
#define LIGHT_BRIGADES 2
#define WORST_ODDS 0.7

/* Against a conquest of the same worth: winning back a home square, and standing in one that is in danger. */
#define RETAKING_WEIGHT 2.5
#define COVERING_WEIGHT 0.8

/* Of beating an enemy at home; abroad it is half. */
#define BATTLE_WORTH 12

/* Below this National Will, home matters more and more. */
#define ANXIOUS_WILL 70

double
ac_syw_fighting_worth (const AcWorld *world, const AcSywArmy *army)
{
  AcSywMuster muster = ac_syw_muster (world, army->unit);

  return muster.brigades + 0.5 * ac_syw_general (world, army->unit).rating
         - 0.15 * (muster.resupply_cost + muster.reinforce_cost);
}

static int
age_of (const AcWorld *world, const AcSywSighting *sighting)
{
  const AcReport *report = ac_world_get (world, &ac_report_kind, sighting->report);

  return sighting->in_contact ? 0 : MAX (ac_campaign (world)->turn - report->turn, 0);
}

/* A sighting from before the last turn counts for less, as the enemy has probably moved on. */
double
ac_syw_threat (const AcWorld *world, AcId side, int square)
{
  const AcSywSighting *sighting = ac_syw_sighting (world, side, square);
  if (!sighting)
    return 0;

  int guess = sighting->light ? LIGHT_BRIGADES : UNKNOWN_BRIGADES;
  return (sighting->brigades ? sighting->brigades : guess) / (1 + 0.4 * MAX (age_of (world, sighting) - 1, 0));
}

bool
ac_syw_is_outmatched (double worth, double threat)
{
  return threat > 0 && worth < WORST_ODDS * threat;
}

static bool
is_home (const AcWorld *world, AcId side, int square)
{
  return ac_syw_square (ac_syw_grid (world), square)->land == ac_syw_power (world, side)->end;
}

/* An invader leaves a trail of occupied squares, and is probably at its deepest end. */
static bool
is_spearhead (const AcWorld *world, AcId side, int square)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywLand end = ac_syw_power (world, side)->end;

  if (!is_home (world, side, square) || !ac_syw_is_occupied (world, square))
    return false;
  AC_EACH (int, other, ac_syw_war (world)->occupied)
    if (ac_syw_adjoin (grid, square, *other) && ac_syw_depth (grid, end, *other) < ac_syw_depth (grid, end, square))
      return false;
  return true;
}

double
ac_syw_suspicion (const AcWorld *world, AcId side, int square)
{
  const AcSywSighting *sighting = ac_syw_sighting (world, side, square);
  double seen = sighting ? 1.0 / (1 + age_of (world, sighting)) : 0;

  return MAX (seen, is_spearhead (world, side, square) ? 0.6 : 0);
}

double
ac_syw_danger (const AcWorld *world, AcId side, int square)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  double danger = 0;

  AC_SYW_EACH_SQUARE (other, grid)
    {
      double suspicion = ac_syw_distance (grid, square, other) <= 1 ? ac_syw_suspicion (world, side, other) : 0;
      danger = MAX (danger, suspicion);
    }
  return danger;
}

/* Those that `side` has yet to take, if they are on the border. */
static double
objectives_in (const AcWorld *world, const AcKind *kind, AcId side, int square)
{
  double worth = 0;

  AC_EACH_ENTITY (AcSywObjective, objective, world, kind)
    worth += objective->square == square && objective->holder != side ? objective->value : 0;
  return worth;
}

static double
worth_of_ground (const AcWorld *world, AcId side, int square)
{
  AcId holder = ac_syw_holder (world, square);
  double worth = (holder ? SQUARE_WORTH : 0) + objectives_in (world, &ac_syw_objective_kind, side, square)
                 + objectives_in (world, &ac_syw_secret_objective_kind, side, square);

  if (!is_home (world, side, square))
    return holder == side ? 0 : worth;

  double anxiety = CLAMP ((double) ANXIOUS_WILL / MAX (ac_syw_power (world, side)->will, 1), 1, 3);
  return worth * anxiety * (holder == side ? COVERING_WEIGHT * ac_syw_danger (world, side, square) : RETAKING_WEIGHT);
}

double
ac_syw_prize (const AcWorld *world, AcId side, double worth, int square)
{
  double threat = ac_syw_threat (world, side, square);
  double ground = worth_of_ground (world, side, square);

  if (ac_syw_is_outmatched (worth, threat))
    return 0;
  if (threat > worth)
    return ground / 2;
  return ground + BATTLE_WORTH * ac_syw_suspicion (world, side, square) * (is_home (world, side, square) ? 1 : 0.5);
}

bool
ac_syw_flip_would_pay (const AcWorld *world, AcId side, int square)
{
  g_autoptr (GArray) pieces = ac_syw_battlefield_pieces (world, square);
  bool has_arrow = (ac_syw_power (world, side)->end == AC_SYW_NORTH) != ac_syw_is_flipped (world, side, square);
  int enemy_lead = 0;

  AC_EACH (AcSywPiece, piece, pieces)
    {
      int strength = piece->terrain == AC_SYW_HILL ? piece->levels : piece->terrain == AC_SYW_VILLAGE;
      enemy_lead += (2 * piece->y < AC_SYW_TABLE_DEPTH) == has_arrow ? -strength : strength;
    }
  return enemy_lead >= 2;
}
