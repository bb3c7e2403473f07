/* Hidden units, their dummies, and looking for them. */
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/table/play.h"

#include <math.h>

/* The three counters make a triangle that is turned one of four ways, with the real one at any of its corners. */
#define HEADINGS 4
#define CORNERS (AC_SG_DUMMIES + 1)
#define LAYOUTS (HEADINGS * CORNERS)
#define CORNER_RADIUS_M 33.0

typedef struct
{
  int layout;
} Layout;

static const AcField no_fields[] = { { NULL } };
static const AcField layout_fields[] = { AC_INT (Layout, layout, N_ ("Layout"), 1, LAYOUTS, .initial = 1), { NULL } };

static void
rule_on_dummies (AcRuling *ruling, const void *facts, void *result)
{
  ac_test_begin (ruling, NULL);
  ((Layout *) result)->layout = ac_test_roll (ruling, 1, LAYOUTS);
}

static char *
dummies_verdict (const void *facts, const void *result)
{
  int layout = ((const Layout *) result)->layout - 1;

  return ac_message (N_ ("A triangle turned %d°, with the sniper at corner %d"), layout % HEADINGS * 360 / LAYOUTS,
                     layout / HEADINGS + 1);
}

const AcRulingType ac_sg_dummies_ruling = {
  "stargrunt.dummies",
  N_ ("Laying dummies"),
  N_ ("A sniper and two dummies make a triangle of 6 inches a side. A die chooses which corner is real."),
  AC_RECORD (Layout, no_fields),
  AC_RECORD (Layout, layout_fields),
  rule_on_dummies,
  dummies_verdict,
};

/* Rounded before the real corner is known, so that the rounding cannot give it away. */
static AcPoint
corner_of (int heading, int corner)
{
  double angle = 2 * G_PI * (heading + corner % CORNERS * HEADINGS) / LAYOUTS;

  return ac_vec_round ((AcVec){ CORNER_RADIUS_M * sin (angle), -CORNER_RADIUS_M * cos (angle) });
}

static bool
lay_out (const AcWorld *world, AcPoint at, int layout, GArray *dummies)
{
  AcPoint real = corner_of (layout % HEADINGS, layout / HEADINGS);
  bool fits = true;

  g_array_set_size (dummies, 0);
  for (int step = 1; step < CORNERS; step++)
    {
      AcPoint corner = corner_of (layout % HEADINGS, layout / HEADINGS + step);
      AcPoint dummy = ac_vec_round ((AcVec){ at.x + corner.x - real.x, at.y + corner.y - real.y });

      g_array_append_val (dummies, dummy);
      fits = fits && ac_sg_is_on_table (world, dummy);
    }
  return fits;
}

static void
tell_enemies (AcUmpire *umpire, AcId owner)
{
  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    if (side->id != owner)
      ac_tell (umpire, side->id, N_ ("%s laid hidden counters"), ac_side_name (umpire->world, owner));
}

void
ac_sg_scatter_dummies (AcUmpire *umpire, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);
  Layout rolled;

  ac_rule (umpire, &ac_sg_dummies_ruling, ac_sg_about (umpire, unit), &(Layout){ 0 }, &rolled);
  ac_umpire_wave_through (umpire);
  for (int turned = 0; turned < LAYOUTS; turned++)
    if (lay_out (umpire->world, ac_sg_place (umpire->world, unit), (rolled.layout - 1 + turned) % LAYOUTS,
                 troops->dummies))
      break;
  tell_enemies (umpire, troops->entity.side);
}

static bool
place_dummies (AcUmpire *umpire, AcId unit, const GArray *chosen, GError **error)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);

  if (chosen->len != AC_SG_DUMMIES)
    return ac_refuse (error, _ ("A sniper has two dummies."));
  AC_EACH (AcPoint, dummy, chosen)
    {
      if (!ac_sg_check_on_table (umpire->world, *dummy, error))
        return false;
      if (ac_sg_metres (*dummy, ac_sg_place (umpire->world, unit)) > AC_SG_DUMMY_REACH)
        return ac_refuse (error, _ ("A dummy must be within 6″ of the sniper."));
    }
  g_array_append_vals (g_array_set_size (troops->dummies, 0), chosen->data, chosen->len);
  tell_enemies (umpire, troops->entity.side);
  return true;
}

static const AcSgTroops *
troops_before (const GArray *changes, const AcSgTroops *troops)
{
  AC_EACH (AcChange, change, changes)
    if (change->id == troops->entity.id)
      return (const AcSgTroops *) change->before;
  return troops;
}

static bool
has_same_dummies (const AcSgTroops *before, const AcSgTroops *now)
{
  return before && before->dummies->len == now->dummies->len
         && memcmp (before->dummies->data, now->dummies->data, now->dummies->len * sizeof (AcPoint)) == 0;
}

/* If the referee drags a hidden sniper and his dummies stay behind, the enemy learns which counter is real. */
void
ac_sg_keep_dummies_up (AcWorld *fork)
{
  g_autoptr (GArray) changes = ac_world_changes (fork);

  AC_EACH (AcChange, change, changes)
    {
      const AcSgTroops *troops = change->kind == &ac_unit_kind ? ac_sg_troops (fork, change->id) : NULL;

      if (!troops || !change->before || troops->dummies->len == 0)
        continue;

      AcPoint from = ((const AcUnit *) change->before)->at;
      AcPoint to = ac_sg_place (fork, change->id);
      if (!ac_point_is_set (to) || !ac_point_is_set (from))
        g_array_set_size (ac_sg_edit_troops (fork, change->id)->dummies, 0);
      else if (!ac_point_equal (from, to) && has_same_dummies (troops_before (changes, troops), troops))
        AC_EACH_MUTABLE (AcPoint, dummy, ac_sg_edit_troops (fork, change->id)->dummies)
          *dummy = ac_vec_round ((AcVec){ (double) dummy->x + to.x - from.x, (double) dummy->y + to.y - from.y });
    }
}

static const AcField hide_fields[] = {
  AC_SG_UNIT_FIELD (AcSgMoveArgs),
  AC_POINTS (AcSgMoveArgs, dummies, N_ ("Dummies"), .help = N_ ("For a sniper; left out, a die places them")),
  { NULL },
};
static const AcField show_fields[] = { AC_SG_UNIT_FIELD (AcSgDeedArgs), { NULL } };

static bool
hide (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgMoveArgs *args = data;
  const AcSgTroops *troops = ac_sg_need_troops (umpire->world, args->unit, error);
  const char *name = ac_sg_name (umpire->world, args->unit);

  if (!troops || !ac_sg_check_nothing_declared (umpire->world, error))
    return false;
  if (!ac_sg_is_fighting (umpire->world, troops))
    return ac_refuse (error, _ ("%s must be on the table, and able to fight."), name);

  bool sniper = troops->type == AC_SG_SNIPER_TEAM;
  ac_sg_edit_troops (umpire->world, args->unit)->hidden = true;
  ac_sg_record (umpire, args->unit, N_ ("%s is hidden"), name);
  if (ac_length (args->dummies) > 0)
    return sniper ? place_dummies (umpire, args->unit, args->dummies, error)
                  : ac_refuse (error, _ ("Only a sniper has dummies."));
  if (sniper)
    ac_sg_scatter_dummies (umpire, args->unit);
  return true;
}

static bool
show (AcUmpire *umpire, const void *data, GError **error)
{
  AcId unit = ((const AcSgDeedArgs *) data)->unit;
  const AcSgTroops *troops = ac_sg_need_troops (umpire->world, unit, error);

  if (!troops)
    return false;
  if (!troops->hidden)
    return ac_refuse (error, _ ("%s is not hidden."), ac_sg_name (umpire->world, unit));
  ac_sg_reveal (umpire, unit);
  ac_sg_record (umpire, unit, N_ ("%s was revealed"), ac_sg_name (umpire->world, unit));
  return true;
}

const AcCommand ac_sg_hide = { "stargrunt.hide", N_ ("Hide"), AC_RECORD (AcSgMoveArgs, hide_fields), hide };
const AcCommand ac_sg_show = { "stargrunt.reveal", N_ ("Reveal"), AC_RECORD (AcSgDeedArgs, show_fields), show };

static const AcField observe_fields[] = {
  AC_SG_UNIT_FIELD (AcSgMoveArgs),
  AC_POINT (AcSgMoveArgs, to, N_ ("Counter"), .help = N_ ("The hidden enemy counter nearest to here is looked at")),
  AC_SG_INCHES_FIELD (AcSgMoveArgs),
  AC_SG_OVERRULE_FIELD (AcSgMoveArgs),
  { NULL },
};

const AcSgPiece *
ac_sg_hidden_counter_near (const AcWorld *world, AcId looker, AcPoint at)
{
  const AcSgPiece *nearest = NULL;

  AC_EACH (AcSgPiece, piece, ac_sg_table (world)->pieces)
    if (piece->hidden && piece->side != looker
        && (!nearest || ac_point_distance (piece->at, at) < ac_point_distance (nearest->at, at)))
      nearest = piece;
  return nearest;
}

/* Whose counter it is. `dummy` is its place among their dummies, or -1. */
static const AcSgTroops *
hider_at (const AcWorld *world, const AcSgPiece *counter, int *dummy)
{
  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    for (*dummy = -1; troops->hidden && troops->entity.side == counter->side && *dummy < (int) troops->dummies->len;
         (*dummy)++)
      if (ac_point_equal (counter->at, *dummy < 0 ? ac_sg_place (world, troops->unit)
                                                  : g_array_index (troops->dummies, AcPoint, *dummy)))
        return troops;
  return NULL;
}

/* A dummy is as hard to make out as the sniper, so that neither the dice nor a failure says which it was. */
static bool
observe (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgMoveArgs *args = data;
  AcWorld *world = umpire->world;
  const AcUnit *unit = ac_unit (world, args->unit);
  const AcSgPiece *counter =
      ac_sg_hidden_counter_near (world, unit->entity.side, ac_point_is_set (args->to) ? args->to : unit->at);
  int dummy = -1;
  const AcSgTroops *found = counter ? hider_at (world, counter, &dummy) : NULL;

  if (!found)
    return ac_refuse (error, _ ("The enemy has no hidden counter to look at."));

  AcId hider = found->unit;
  AcPoint at = counter->at;
  AcSgStart start = ac_sg_begin_action (
      umpire, &(AcSgAction){ args->unit, AC_SG_DO_OBSERVE, 0, args->overrule, AC_NOWHERE, &ac_sg_observe, args },
      error);
  if (start != AC_SG_GO_AHEAD)
    return start == AC_SG_DECLARED;

  const AcSgTroops *looker = ac_sg_troops (world, args->unit);
  AcSgDetectionFacts facts = { looker->quality,
                               looker->sensor_die,
                               ac_sg_typed_range (args->range, ac_sg_metres (unit->at, at)),
                               ac_sg_cover (world, found),
                               ac_sg_works (world, found),
                               .in_position = found->in_position,
                               .hiding_shifts = found->hiding_shifts };
  g_autofree char *where = ac_sg_whereabouts (world, at);
  AcSgPassed spotted;
  ac_rule (umpire, &ac_sg_detection_ruling, ac_sg_about (umpire, args->unit), &facts, &spotted);
  if (spotted.passed && dummy < 0)
    ac_sg_reveal (umpire, hider);
  else if (spotted.passed)
    g_array_remove_index (ac_sg_edit_troops (world, hider)->dummies, dummy);
  ac_sg_record (umpire, args->unit,
                !spotted.passed ? N_ ("%s could make out nothing at %s")
                : dummy < 0     ? N_ ("%s spotted the enemy at %s")
                                : N_ ("%s found only a dummy at %s"),
                unit->name, where);
  return true;
}

const AcCommand ac_sg_observe = { "stargrunt.observe", N_ ("Observe"), AC_RECORD (AcSgMoveArgs, observe_fields),
                                  observe };
