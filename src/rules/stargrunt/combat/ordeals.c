/* Tests and hits that the referee calls for. None of them takes an action. */
#include "rules/stargrunt/combat/parts.h"
#include "rules/stargrunt/rulings/ladder.h"

typedef struct
{
  AcId unit;
  int threat;
  bool overrun;
  int hits, impact_die;
} Args;

#define THREAT_FIELD(...) AC_INT (Args, threat, N_ ("Threat level"), 0, AC_SG_MAX_THREAT, __VA_ARGS__)

static const AcField test_fields[] = { AC_SG_UNIT_FIELD (Args), THREAT_FIELD (), { NULL } };
static const AcField vehicle_fields[] = {
  AC_SG_UNIT_FIELD (Args),
  AC_BOOL (Args, overrun, N_ ("Overrun"), .help = N_ ("Otherwise an AFV is only coming near")),
  THREAT_FIELD (.initial = 2, .help = N_ ("The referee’s figure, before any fighting position")),
  { NULL },
};
static const AcField bombard_fields[] = {
  AC_SG_UNIT_FIELD (Args),
  AC_INT (Args, hits, N_ ("Figures under the burst"), 0, AC_SG_MAX_FIGURES, .initial = 2),
  AC_SG_DIE (Args, impact_die, N_ ("Impact die"), 8),
  { NULL },
};

static bool
test_confidence (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;

  if (!ac_sg_need_fighting (umpire->world, args->unit, error))
    return false;

  bool held = ac_sg_test_confidence (umpire, args->unit, args->threat);
  ac_sg_record (umpire, args->unit, held ? N_ ("%s passed a confidence test") : N_ ("%s failed a confidence test"),
                ac_sg_name (umpire->world, args->unit));
  return true;
}

static bool
test_reaction (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;

  if (!ac_sg_need_fighting (umpire->world, args->unit, error))
    return false;

  bool passed = ac_sg_passes_reaction (umpire, args->unit, args->threat);
  ac_sg_record (umpire, args->unit, passed ? N_ ("%s passed a reaction test") : N_ ("%s failed a reaction test"),
                ac_sg_name (umpire->world, args->unit));
  return true;
}

static bool
face_vehicle (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;

  if (!ac_sg_need_infantry (umpire->world, args->unit, error))
    return false;

  bool held =
      ac_sg_stand_firm (umpire, args->unit, args->overrun ? AC_SG_OVERRUN : AC_SG_APPROACHING_AFV, args->threat);
  ac_sg_record (umpire, args->unit, held ? N_ ("%s stood up to a vehicle") : N_ ("%s was unnerved by a vehicle"),
                ac_sg_name (umpire->world, args->unit));
  return true;
}

/* Against a burst, being in position shifts the armour die. */
static bool
bombard (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  const AcWorld *world = umpire->world;
  const AcSgTroops *troops = ac_sg_need_infantry (world, args->unit, error);

  if (!troops)
    return false;

  int cover = ac_sg_cover_shifts (ac_sg_cover (world, troops), ac_sg_works (world, troops), true) + troops->in_position;
  AcSgLosses losses = { .first_suppression = ac_sg_suppress (umpire, args->unit), .bombarded = true };
  ac_sg_record (umpire, args->unit, N_ ("%s was bombarded, and suppressed"), ac_sg_name (world, args->unit));
  for (int i = 0; i < args->hits; i++)
    ac_sg_hit_figure (umpire, args->unit, (AcSgMultiple){ args->impact_die, 1 }, cover, AC_SG_ANY_FIGURE, &losses);
  ac_sg_count_cost (umpire, args->unit, &losses);
  return true;
}

const AcCommand ac_sg_confidence_test = { "stargrunt.test-confidence", N_ ("Confidence Test"),
                                          AC_RECORD (Args, test_fields), test_confidence, .deed = true };
const AcCommand ac_sg_reaction_test = { "stargrunt.test-reaction", N_ ("Reaction Test"), AC_RECORD (Args, test_fields),
                                        test_reaction, .deed = true };
const AcCommand ac_sg_face_vehicle = { "stargrunt.face-vehicle", N_ ("Face a Vehicle"),
                                       AC_RECORD (Args, vehicle_fields), face_vehicle, .deed = true };
const AcCommand ac_sg_bombard = { "stargrunt.bombard", N_ ("Bombarded"), AC_RECORD (Args, bombard_fields), bombard,
                                  .deed = true };
