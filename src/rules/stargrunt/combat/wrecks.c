/* A vehicle that is hit, and those who get out of it. */
#include "rules/stargrunt/combat/parts.h"

#define CLEAR_OF_WRECK (3 * AC_SG_METRES_AN_INCH)
#define LONGEST_STEM 40 /* Of the vehicle's name, in its crew's. */

/* The leader rolls first. */
static AcSgLosses
escape (AcUmpire *umpire, AcId unit, const AcSgTroops *wreck)
{
  const AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);
  AcSgEscapeFacts facts = { MAX (wreck->struck_size, 1),
                            wreck->struck_major && ac_sg_options (umpire->world)->major_impact,
                            wreck->damage == AC_SG_DESTROYED, troops->armour_die };
  AcSgLosses losses = { 0 };

  for (int figure = 0, aboard = troops->figures; figure < aboard; figure++)
    {
      AcSgEscape result;

      ac_rule (umpire, &ac_sg_crew_escape_ruling, ac_sg_about (umpire, unit), &facts, &result);
      ac_sg_lose_figure (umpire, unit, result.fate, figure == 0, &losses);
    }
  return losses;
}

static void
give_sidearms (AcSgTroops *crew)
{
  AcSgElement *sidearms = ac_records_add (&crew->elements, &ac_sg_element_record);

  ac_set_text (&sidearms->name, _ ("Sidearms"));
  sidearms->firepower = 1;
  sidearms->impact_die = 8;
}

/* The wreck stays on the table with its dead, and the rest become a unit beside it. */
static void
dismount (AcUmpire *umpire, AcId vehicle, AcSgQuality quality)
{
  AcWorld *world = umpire->world;
  AcSgTroops *wreck = ac_sg_edit_troops (world, vehicle);
  const AcUnit *hull = ac_unit (world, vehicle);
  g_autofree char *stem = g_utf8_substring (hull->name, 0, MIN (g_utf8_strlen (hull->name, -1), LONGEST_STEM));
  AcPoint south = { hull->at.x, hull->at.y + CLEAR_OF_WRECK };
  AcPoint north = { hull->at.x, MAX (hull->at.y - CLEAR_OF_WRECK, 0) };
  AcUnit *unit = ac_world_create (world, &ac_unit_kind, hull->entity.side);
  AcSgTroops *crew = ac_world_create (world, &ac_sg_troops_kind, hull->entity.side);

  ac_take_text (&unit->name, g_strdup_printf (_ ("%s crew"), stem));
  unit->parent = hull->parent;
  unit->symbol = AC_SYMBOL_INFANTRY;
  unit->size = AC_SIZE_TEAM;
  crew->entity.map = wreck->entity.map;
  crew->unit = unit->entity.id;
  crew->figures = wreck->figures;
  crew->wounded = wreck->wounded;
  crew->untreated = wreck->untreated;
  crew->armour_die = wreck->armour_die;
  crew->sensor_die = 4;
  crew->technician = wreck->technician;
  crew->quality = quality;
  crew->leadership = wreck->leadership;
  crew->motivation = wreck->motivation;
  crew->confidence = wreck->confidence;
  crew->bailed_out = true;
  crew->demoted = quality < wreck->quality;
  crew->activated = wreck->activated;
  crew->fired_on = wreck->fired_on;
  give_sidearms (crew);
  ac_sg_arrive (umpire, crew->unit, ac_sg_is_on_table (world, south) ? south : north, wreck->cover, AC_SG_NO_WORKS);
  wreck->figures = wreck->wounded = wreck->untreated = 0;
  ac_sg_end_overwatch (world, vehicle);
  ac_sg_note (umpire, vehicle, N_ ("%s got out, %s and %s"), unit->name,
              ac_choice_term (ac_sg_quality_choices, quality),
              ac_choice_term (ac_sg_confidence_choices, crew->confidence));
}

static void
bail_out (AcUmpire *umpire, AcId vehicle, const AcSgLosses *losses)
{
  AcSgTroops *wreck = ac_sg_edit_troops (umpire->world, vehicle);
  AcSgBailOut result = { wreck->quality };

  if (wreck->figures == 0 || wreck->damage < AC_SG_DISABLED || !ac_sg_options (umpire->world)->bail_out)
    ac_sg_count_cost (umpire, vehicle, losses);
  else
    {
      AcSgUnderFireFacts ordeal = ac_sg_ordeal (wreck, losses);
      AcSgBailOutFacts facts = { wreck->quality, wreck->leadership, wreck->confidence,
                                 CLAMP (ac_sg_threat (&ordeal), 0, AC_SG_MAX_THREAT), wreck->infantry_trained };

      ac_sg_report_losses (umpire, vehicle, losses);
      ac_rule (umpire, &ac_sg_bail_out_ruling, ac_sg_about (umpire, vehicle), &facts, &result);
      wreck->confidence = result.confidence;
    }
  if (wreck->figures > 0)
    dismount (umpire, vehicle, result.quality);
}

void
ac_sg_strike_vehicle (AcUmpire *umpire, AcId vehicle, AcSgBlow blow)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, vehicle);
  AcSgImpactFacts facts = { blow.impact.die, blow.impact.times, troops->vehicle_armour, blow.major,
                            ac_sg_options (umpire->world)->summed_dice };
  AcSgImpact result;

  ac_rule (umpire, &ac_sg_impact_ruling, ac_sg_about (umpire, vehicle), &facts, &result);
  troops->damage = MAX (troops->damage, result.damage);
  ac_sg_note (umpire, vehicle, N_ ("%s was hit: %s"), ac_sg_name (umpire->world, vehicle),
              ac_choice_term (ac_sg_damage_choices, result.damage));
  if (troops->damage < AC_SG_DISABLED)
    return;
  troops->struck_size = blow.size;
  troops->struck_major = blow.major;
  ac_sg_end_overwatch (umpire->world, vehicle);
  ac_sg_reveal (umpire, vehicle);

  AcSgLosses losses = escape (umpire, vehicle, troops);
  bail_out (umpire, vehicle, &losses);
}

typedef struct
{
  AcId unit, vehicle;
  int impact_die, impact_times, size;
  bool major;
} Args;

static const AcField hit_fields[] = {
  AC_SG_UNIT_FIELD (Args),
  AC_SG_DIE (Args, impact_die, N_ ("Impact die"), 12),
  AC_INT (Args, impact_times, N_ ("Impact multiplier"), 1, AC_SG_MAX_TIMES, .initial = 1),
  AC_INT (Args, size, N_ ("Weapon’s size class"), 1, AC_SG_MAX_CLASS, .initial = 1),
  AC_BOOL (Args, major, N_ ("A major hit")),
  { NULL },
};
static const AcField abandon_fields[] = { AC_SG_UNIT_FIELD (Args), { NULL } };
static const AcField passenger_fields[] = {
  AC_SG_UNIT_FIELD (Args),
  AC_REF (Args, vehicle, N_ ("Riding in"), "unit", .help = N_ ("Otherwise its side’s nearest wreck")),
  { NULL },
};

static bool
check_crewed (const AcWorld *world, AcId unit, GError **error)
{
  const AcSgTroops *troops = ac_sg_need_troops (world, unit, error);

  return troops
         && ((troops->type == AC_SG_VEHICLE && troops->figures > 0 && ac_unit_is_on_map (world, ac_unit (world, unit)))
             || ac_refuse (error, _ ("%s is not a vehicle on the table with a crew aboard."),
                           ac_sg_name (world, unit)));
}

static bool
hit_vehicle (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;

  if (!check_crewed (umpire->world, args->unit, error))
    return false;
  ac_log (umpire, N_ ("%s took a hit"), ac_sg_name (umpire->world, args->unit));
  ac_sg_strike_vehicle (umpire, args->unit,
                        (AcSgBlow){ { args->impact_die, args->impact_times }, args->size, args->major });
  return true;
}

static bool
abandon (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;

  if (!check_crewed (umpire->world, args->unit, error))
    return false;
  ac_log (umpire, N_ ("%s was abandoned"), ac_sg_name (umpire->world, args->unit));
  bail_out (umpire, args->unit, &(AcSgLosses){ 0 });
  return true;
}

static bool
is_wreck (const AcSgTroops *troops)
{
  return troops && troops->type == AC_SG_VEHICLE && troops->damage >= AC_SG_DISABLED;
}

static void
suggest_wreck (const AcWorld *world, void *data)
{
  Args *args = data;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    if (is_wreck (troops) && troops->entity.side == ac_unit (world, args->unit)->entity.side
        && (!args->vehicle
            || ac_sg_range (world, args->unit, troops->unit) < ac_sg_range (world, args->unit, args->vehicle)))
      args->vehicle = troops->unit;
}

/* Passengers roll as the crew did, but they are infantry, and take only the usual test for casualties. */
static bool
get_passengers_out (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  const AcWorld *world = umpire->world;
  const AcSgTroops *wreck = ac_sg_troops (world, args->vehicle);

  if (!ac_sg_need_infantry (world, args->unit, error))
    return false;
  if (!is_wreck (wreck) || wreck->entity.side != ac_unit (world, args->unit)->entity.side)
    return ac_refuse (error, _ ("Passengers escape from a vehicle of their own side that is disabled or destroyed."));
  ac_sg_record (umpire, args->unit, N_ ("%s scrambled out of a wreck"), ac_sg_name (world, args->unit));

  AcSgLosses losses = escape (umpire, args->unit, wreck);
  ac_sg_count_cost (umpire, args->unit, &losses);
  return true;
}

const AcCommand ac_sg_hit_vehicle = { "stargrunt.hit-vehicle", N_ ("Take a Hit"), AC_RECORD (Args, hit_fields),
                                      hit_vehicle, .deed = true };
const AcCommand ac_sg_abandon = { "stargrunt.abandon", N_ ("Bail Out"), AC_RECORD (Args, abandon_fields), abandon,
                                  .deed = true };
const AcCommand ac_sg_passengers = { "stargrunt.passengers", N_ ("Escape a Wreck"), AC_RECORD (Args, passenger_fields),
                                     get_passengers_out,     suggest_wreck,         .deed = true };
