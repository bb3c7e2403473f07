/* Making units, and the referee's hand on their records. */
#include "rules/core/core.h"
#include "rules/stargrunt/table/play.h"
#include "rules/stargrunt/troop-fields.h"

typedef enum
{
  RIFLE_SQUAD,
  COMMAND_SQUAD,
  POWER_SQUAD,
  SNIPER_TEAM,
  CARRIER,
  TANK
} Pattern;

static const AcChoice pattern_choices[] = {
  { "rifle-squad", N_ ("Rifle squad") },
  { "command-squad", N_ ("Command squad") },
  { "power-squad", N_ ("Power-armoured squad") },
  { "sniper-team", N_ ("Sniper and spotter") },
  { "apc", N_ ("Personnel carrier") },
  { "tank", N_ ("Tank") },
  { NULL },
};

typedef struct
{
  const char *name;
  AcSgArm arm;
  int firepower; /* Of each figure, or the weapon's die. */
  int impact_die, impact_times, size;
  bool automatic;
} Weapon;

static const Weapon rifles = { N_ ("Rifles"), AC_SG_SMALL_ARMS, 2, 10, 1, 1 };
static const Weapon saw = { N_ ("SAW"), AC_SG_SUPPORT, 8, 10, 1, 1, true };
static const Weapon gauss_saw = { N_ ("Gauss SAW"), AC_SG_SUPPORT, 10, 12, 1, 1, true };
static const Weapon sniper_rifle = { N_ ("Sniper rifle"), AC_SG_SNIPER_RIFLE, 10, 10, 1, 1 };
static const Weapon autocannon = { N_ ("RFAC"), AC_SG_HEAVY_WEAPON, 8, 10, 1, 1, true };
static const Weapon main_gun = { N_ ("Main gun"), AC_SG_HEAVY_WEAPON, 8, 12, 3, 3 };

/* Starting points only: every figure can be changed. */
static const struct
{
  AcSgType type;
  AcSymbol symbol;
  int figures, armour_die, move_die, sensor_die, vehicle_armour;
  const Weapon *weapons[3];
} patterns[] = {
  [RIFLE_SQUAD] = { AC_SG_SQUAD, AC_SYMBOL_INFANTRY, 8, 6, 6, 6, 0, { &rifles, &saw } },
  [COMMAND_SQUAD] = { AC_SG_SQUAD, AC_SYMBOL_HEADQUARTERS, 5, 6, 6, 8, 0, { &rifles } },
  [POWER_SQUAD] = { AC_SG_SQUAD, AC_SYMBOL_INFANTRY, 5, 10, 6, 8, 0, { &rifles, &gauss_saw } },
  [SNIPER_TEAM] = { AC_SG_SNIPER_TEAM, AC_SYMBOL_INFANTRY, 2, 6, 6, 8, 0, { &sniper_rifle } },
  [CARRIER] = { AC_SG_VEHICLE, AC_SYMBOL_MECHANISED_INFANTRY, 2, 4, 12, 6, 2, { &autocannon } },
  [TANK] = { AC_SG_VEHICLE, AC_SYMBOL_ARMOUR, 3, 4, 12, 8, 3, { &main_gun, &saw } },
};

static void
arm (AcSgTroops *troops, const Weapon *weapon)
{
  AcSgElement *element = ac_records_add (&troops->elements, &ac_sg_element_record);

  ac_set_text (&element->name, _ (weapon->name));
  element->arm = weapon->arm;
  if (weapon->arm == AC_SG_SMALL_ARMS)
    element->firepower = weapon->firepower;
  else
    element->firepower_die = weapon->firepower;
  element->impact_die = weapon->impact_die;
  element->impact_times = weapon->impact_times;
  element->size = weapon->size;
  element->automatic = weapon->automatic;
}

static void
equip (AcSgTroops *troops, Pattern pattern, int figures)
{
  troops->type = patterns[pattern].type;
  troops->figures = figures > 0 ? MIN (figures, AC_SG_MAX_FIGURES) : patterns[pattern].figures;
  troops->armour_die = patterns[pattern].armour_die;
  troops->move_die = patterns[pattern].move_die;
  troops->sensor_die = patterns[pattern].sensor_die;
  troops->vehicle_armour = patterns[pattern].vehicle_armour;
  AC_EACH_LISTED (Weapon, weapon, patterns[pattern].weapons)
    arm (troops, weapon);
}

void
ac_sg_equip_as (AcSgTroops *troops, AcSgType type)
{
  while (troops->elements->len > 0)
    ac_records_remove (troops->elements, &ac_sg_element_record, 0);
  equip (troops, type == AC_SG_VEHICLE ? CARRIER : type == AC_SG_SNIPER_TEAM ? SNIPER_TEAM : RIFLE_SQUAD, 0);
}

static AcSgTroops *
muster (AcWorld *fork, const AcEntity *unit, Pattern pattern, int figures)
{
  AcSgTroops *troops = ac_world_create (fork, &ac_sg_troops_kind, unit->side);

  troops->entity.map = ac_campaign (fork)->entity.map;
  troops->unit = unit->id;
  equip (troops, pattern, figures);
  return troops;
}

void
ac_sg_adopt (AcUmpire *umpire, const AcEntity *created)
{
  const AcUnit *unit = ac_unit (umpire->world, created->id);
  Pattern pattern = RIFLE_SQUAD;

  if (!unit || unit->formation || ac_sg_troops (umpire->world, created->id))
    return;
  for (Pattern each = TANK; each > RIFLE_SQUAD; each--)
    if (patterns[each].symbol == unit->symbol && unit->symbol != AC_SYMBOL_INFANTRY)
      pattern = each;
  muster (umpire->world, created, pattern, unit->strength);
}

typedef struct
{
  AcSgTroops troops; /* First, so that its fields' offsets hold. */
  char *name;
  AcId side, parent;
  Pattern pattern;
  int figures;
  AcPoint at;
} AddArgs;

static const AcField add_fields[] = {
  AC_TEXT (AddArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (AddArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_REF (AddArgs, parent, N_ ("Formation"), "unit"),
  AC_CHOICE (AddArgs, pattern, N_ ("Pattern"), pattern_choices),
  AC_INT (AddArgs, figures, N_ ("Figures or crew"), 0, AC_SG_MAX_FIGURES, .help = N_ ("0 for the pattern’s own")),
  AC_POINT (AddArgs, at, N_ ("Position")),
  AC_SG_MAKE_UP_FIELDS,
  { NULL },
};

static const AcField make_up_fields[] = { AC_SG_MAKE_UP_FIELDS, { NULL } };
static const AcRecord make_up_record = AC_RECORD (AcSgTroops, make_up_fields);

static bool
add (AcUmpire *umpire, const void *data, GError **error)
{
  const AddArgs *args = data;
  const AcUnit *parent = ac_unit (umpire->world, args->parent);

  if (parent && (!parent->formation || parent->entity.side != args->side))
    return ac_refuse (error, _ ("%s is not one of that side’s formations."), parent->name);

  AcUnit *unit = ac_world_create (umpire->world, &ac_unit_kind, args->side);
  AcSgTroops *troops = muster (umpire->world, &unit->entity, args->pattern, args->figures);
  ac_record_copy (&make_up_record, troops, &args->troops);
  ac_set_text (&unit->name, args->name);
  unit->parent = args->parent;
  unit->symbol = patterns[args->pattern].symbol;
  unit->size = troops->type == AC_SG_SQUAD     ? AC_SIZE_SQUAD
               : troops->type == AC_SG_VEHICLE ? AC_SIZE_NONE
                                               : AC_SIZE_TEAM;
  if (ac_point_is_set (args->at))
    ac_unit_step (umpire, unit->entity.id, args->at, ac_campaign (umpire->world)->time);
  ac_log (umpire, N_ ("Added %s to %s"), args->name, ac_side_name (umpire->world, args->side));
  return true;
}

const AcCommand ac_sg_add = { "stargrunt.add", N_ ("Add Unit"), AC_RECORD (AddArgs, add_fields), add };

static const AcField edit_fields[] = {
  AC_SG_UNIT_FIELD (AcSgTroops), AC_SG_MAKE_UP_FIELDS, AC_SG_FORTUNE_FIELDS, AC_SG_KIT_FIELDS, { NULL },
};

static void
suggest_record (const AcWorld *world, void *args)
{
  const AcSgTroops *troops = ac_sg_troops (world, ((AcSgTroops *) args)->unit);

  if (troops)
    ac_record_copy (&ac_sg_edit.args, args, troops);
}

static bool
edit (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSgTroops *args = data;
  const AcSgTroops *before = ac_sg_need_troops (umpire->world, args->unit, error);

  if (!before)
    return false;
  if (args->suppression > before->suppression)
    ac_sg_end_overwatch (umpire->world, args->unit);

  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, args->unit);
  ac_record_copy (&ac_sg_edit.args, troops, args);
  troops->was_suppressed |= troops->suppression > 0;
  ac_log (umpire, N_ ("Changed the record of %s"), ac_sg_name (umpire->world, args->unit));
  return true;
}

const AcCommand ac_sg_edit = { "stargrunt.troops", N_ ("Unit Record"), AC_RECORD (AcSgTroops, edit_fields), edit,
                               suggest_record };

typedef struct
{
  AcSgElement weapon; /* First, so that its fields' offsets hold. */
  AcId unit;
  int element;
} WeaponArgs;

#define WHICH_WEAPON                                                                                                   \
  AC_SG_UNIT_FIELD (WeaponArgs), AC_INT (WeaponArgs, element, N_ ("Element"), 0, AC_SG_MAX_ELEMENTS, .unlisted = true, \
                                         .help = N_ ("Its number in the unit; 0 for a new one"))

static const AcField weapon_fields[] = { WHICH_WEAPON, AC_SG_WEAPON_FIELDS, { NULL } };
static const AcField removal_fields[] = { WHICH_WEAPON, { NULL } };
static const AcField particular_fields[] = { AC_SG_WEAPON_FIELDS, { NULL } };
static const AcRecord particulars = AC_RECORD (AcSgElement, particular_fields);

static void
suggest_weapon (const AcWorld *world, void *data)
{
  WeaponArgs *args = data;
  const AcSgTroops *troops = ac_sg_troops (world, args->unit);

  if (troops && ac_sg_element (troops, args->element))
    ac_record_copy (&particulars, &args->weapon, ac_sg_element (troops, args->element));
}

static bool
check_weapon (const AcWorld *world, const WeaponArgs *args, bool may_be_new, GError **error)
{
  const AcSgTroops *troops = ac_sg_need_troops (world, args->unit, error);

  return troops
         && ((may_be_new && args->element == 0) || ac_sg_element (troops, args->element)
             || ac_refuse (error, _ ("%s has no weapon number %d."), ac_sg_name (world, args->unit), args->element));
}

static bool
write_weapon (AcUmpire *umpire, const void *data, GError **error)
{
  const WeaponArgs *args = data;

  if (!check_weapon (umpire->world, args, true, error))
    return false;

  AcSgElement *element =
      args->element ? ac_sg_edit_element (umpire->world, args->unit, args->element)
                    : ac_records_add (&ac_sg_edit_troops (umpire->world, args->unit)->elements, &ac_sg_element_record);
  ac_record_copy (&particulars, element, &args->weapon);
  element->overwatch = element->overwatch && element->state == AC_SG_WEAPON_READY;
  ac_log (umpire, N_ ("Changed the weapons of %s"), ac_sg_name (umpire->world, args->unit));
  return true;
}

/* An action that is waiting knows weapons by their numbers. */
static bool
remove_weapon (AcUmpire *umpire, const void *data, GError **error)
{
  const WeaponArgs *args = data;

  if (!check_weapon (umpire->world, args, false, error) || !ac_sg_check_nothing_declared (umpire->world, error))
    return false;
  ac_records_remove (ac_sg_edit_troops (umpire->world, args->unit)->elements, &ac_sg_element_record, args->element - 1);
  ac_log (umpire, N_ ("Took a weapon from %s"), ac_sg_name (umpire->world, args->unit));
  return true;
}

const AcCommand ac_sg_weapon = { "stargrunt.weapon", N_ ("Weapon"), AC_RECORD (WeaponArgs, weapon_fields), write_weapon,
                                 suggest_weapon };
const AcCommand ac_sg_remove_weapon = { "stargrunt.remove-weapon", N_ ("Remove Weapon"),
                                        AC_RECORD (WeaponArgs, removal_fields), remove_weapon };
