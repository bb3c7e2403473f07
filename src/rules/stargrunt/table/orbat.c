/* Stargrunt's columns in an order of battle. A unit's weapons may be rows under it. */
#include "umpire/orbat.h"

#include "rules/stargrunt/table/play.h"

#define WEAPON AC_ORBAT_FIRST_PART
#define TROOPS (&ac_sg_troops_kind.record)

static const AcChoice kinds[] = { AC_ORBAT_KINDS, { "element", N_ ("Unit") }, { "weapon", N_ ("Weapon") }, { NULL } };

static const AcOrbatColumn columns[] = {
  { TROOPS, "type", "type", N_ ("Troops") },
  { TROOPS, "figures", "crew" },
  { TROOPS, "quality" },
  { TROOPS, "leadership", "lv|leadership value" },
  { TROOPS, "motivation" },
  { TROOPS, "confidence" },
  { TROOPS, "armour_die", "armour|armor" },
  { TROOPS, "move_die", "move|movement|mobility" },
  { TROOPS, "sensor_die", "sensors" },
  { TROOPS, "technician" },
  { TROOPS, "wounded" },
  { TROOPS, "dead" },
  { TROOPS, "vehicle_armour" },
  { TROOPS, "vehicle_size", NULL, N_ ("Vehicle’s size class") },
  { TROOPS, "infantry_trained" },
  { TROOPS, "spotter_quality" },
  { TROOPS, "spotter_sensor_die" },
  { &ac_sg_element_record, "arm", NULL, N_ ("Weapon’s class") },
  { &ac_sg_element_record, "firepower" },
  { &ac_sg_element_record, "firepower_die" },
  { &ac_sg_element_record, "impact_die", "impact" },
  { &ac_sg_element_record, "impact_times" },
  { &ac_sg_element_record, "size", NULL, N_ ("Weapon’s size class") },
  { &ac_sg_element_record, "automatic" },
  { NULL },
};

static bool
fill_unit (AcWorld *fork, const AcOrbatLine *line, AcId unit, GError **error)
{
  AcSgTroops *troops = ac_sg_edit_troops (fork, unit);
  AcSgType usual = troops->type;

  if (!ac_orbat_read_own (&ac_sg_orbat, line, TROOPS, troops, error))
    return false;
  if (troops->type != usual)
    ac_sg_equip_as (troops, troops->type);
  if (line->strength > 0 && line->strength <= AC_SG_MAX_FIGURES)
    troops->figures = line->strength;

  /* What the file says stands over the pattern. A unit's own row may describe its first weapon too. */
  return ac_orbat_read_own (&ac_sg_orbat, line, TROOPS, troops, error)
         && ac_orbat_read_own (&ac_sg_orbat, line, &ac_sg_element_record, ac_sg_edit_element (fork, unit, 1), error);
}

/* The first takes the place of all those of its pattern. */
static bool
add_weapon (AcWorld *fork, const AcOrbatLine *line, AcId unit, GError **error)
{
  if (!ac_sg_troops (fork, unit))
    return ac_refuse (error, _ ("The weapon %s is under no unit."), line->name);

  AcSgTroops *troops = ac_sg_edit_troops (fork, unit);
  while (line->first && troops->elements->len > 0)
    ac_records_remove (troops->elements, &ac_sg_element_record, 0);

  AcSgElement *weapon = ac_records_add (&troops->elements, &ac_sg_element_record);
  ac_set_text (&weapon->name, line->name);
  return ac_orbat_read_own (&ac_sg_orbat, line, &ac_sg_element_record, weapon, error)
         && ac_entity_check (&troops->entity, error);
}

static bool
fill (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  if (line->kind == WEAPON)
    return add_weapon (umpire->world, line, holder->id, error);
  return line->kind != AC_ORBAT_ELEMENT || fill_unit (umpire->world, line, *made, error);
}

static void
list (const AcWorld *world, const AcEntity *entity, GArray *lines)
{
  const AcSgTroops *troops = ac_sg_troops (world, entity->id);
  int depth = ac_orbat_last_line (lines)->depth + 1;

  if (!troops)
    return;
  ac_orbat_write_own (&ac_sg_orbat, ac_orbat_last_line (lines), TROOPS, troops);
  AC_EACH (AcSgElement, weapon, troops->elements)
    ac_orbat_write_own (
        &ac_sg_orbat,
        ac_orbat_lines_add (lines, depth, WEAPON,
                            ac_has_text (weapon->name) ? weapon->name : _ (ac_sg_arm_choices[weapon->arm].label)),
        &ac_sg_element_record, weapon);
}

const AcOrbatScheme ac_sg_orbat = {
  columns,
  kinds,
  .most_lines = AC_ORBAT_MAX_DETAILED,
  .strength_advice =
      N_ ("Here strength is counted in figures. A unit with more than a squad can have gets the usual number."),
  .fill = fill,
  .list = list,
};
