#include "rules/stargrunt/rulings/ladder.h"
#include "rules/stargrunt/rulings/movement.h"
#include "rules/stargrunt/troop-fields.h"

#include <math.h>

#define LEAST_POWERED_DIE 10
#define MAX_COUNT 1000000

const AcChoice ac_sg_type_choices[] = {
  { "squad", N_ ("Squad") }, { "vehicle", N_ ("Vehicle") }, { "sniper-team", N_ ("Sniper team") }, { NULL }
};

const AcChoice ac_sg_arm_choices[] = { { "small-arms", N_ ("Small arms") },
                                       { "support", N_ ("Support weapon") },
                                       { "heavy", N_ ("Heavy weapon") },
                                       { "sniper-rifle", N_ ("Sniper rifle") },
                                       { NULL } };

static const AcField element_fields[] = {
  AC_SG_WEAPON_FIELDS,
  AC_BOOL (AcSgElement, overwatch, N_ ("On overwatch")),
  AC_INT (AcSgElement, shots, N_ ("Shots this turn"), 0, MAX_COUNT),
  { NULL },
};

const AcRecord ac_sg_element_record = AC_RECORD (AcSgElement, element_fields);

static const AcField troop_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcSgTroops, unit, N_ ("Unit"), "unit", AC_REQUIRED, AC_OWNER),
  AC_SG_MAKE_UP_FIELDS,
  AC_SG_KIT_FIELDS,
  AC_SG_FORTUNE_FIELDS,
  AC_RECORDS (AcSgTroops, elements, N_ ("Weapons"), &ac_sg_element_record, AC_OWNER),
  AC_INT (AcSgTroops, struck_size, N_ ("Size of what knocked it out"), 0, AC_SG_MAX_CLASS, AC_OWNER),
  AC_BOOL (AcSgTroops, struck_major, N_ ("Knocked out by a major hit"), AC_OWNER),
  AC_BOOL (AcSgTroops, bailed_out, N_ ("Bailed out"), AC_OWNER),
  AC_BOOL (AcSgTroops, demoted, N_ ("One quality lower on foot"), AC_OWNER),
  AC_REF (AcSgTroops, picked, N_ ("Picked target"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_BOOL (AcSgTroops, was_suppressed, N_ ("Has been suppressed"), AC_OWNER),
  AC_INT (AcSgTroops, fired_on, N_ ("Last fired on"), 0, MAX_COUNT, AC_OWNER),
  AC_BOOL (AcSgTroops, hidden, N_ ("Hidden"), AC_OWNER),
  AC_POINTS (AcSgTroops, dummies, N_ ("Dummies"), AC_OWNER),
  AC_INT (AcSgTroops, hiding_shifts, N_ ("Shifts for stealth"), 0, 2, AC_OWNER),
  AC_BOOL (AcSgTroops, watching, N_ ("Set overwatch in this activation"), AC_OWNER),
  AC_BOOL (AcSgTroops, together, N_ ("On overwatch as one"), AC_OWNER),
  AC_INT (AcSgTroops, beat, N_ ("Rulings this turn"), 0, MAX_COUNT),
  { NULL },
};

static bool
check_troops (const void *entity, GError **error)
{
  const AcSgTroops *troops = entity;

  if (ac_length (troops->elements) > AC_SG_MAX_ELEMENTS)
    return ac_refuse (error, _ ("A unit can have at most %d weapons."), AC_SG_MAX_ELEMENTS);
  if (troops->untreated > troops->wounded)
    return ac_refuse (error, _ ("There cannot be more untreated wounded than wounded."));
  AC_EACH (AcSgElement, element, troops->elements)
    if (!ac_has_text (element->name))
      return ac_refuse (error, _ ("A weapon needs a name."));
  return true;
}

const AcKind ac_sg_troops_kind = { "stargrunt.troops", AC_SEEN_BY_OWNER, AC_RECORD (AcSgTroops, troop_fields),
                                   check_troops };

const AcSgTroops *
ac_sg_troops (const AcWorld *world, AcId unit)
{
  return ac_world_find (world, &ac_sg_troops_kind, offsetof (AcSgTroops, unit), unit);
}

AcSgTroops *
ac_sg_edit_troops (AcWorld *fork, AcId unit)
{
  return ac_world_edit (fork, ac_sg_troops (fork, unit));
}

const char *
ac_sg_name (const AcWorld *world, AcId unit)
{
  return ac_unit (world, unit)->name;
}

const AcSgElement *
ac_sg_element (const AcSgTroops *troops, int number)
{
  bool exists = number >= 1 && number <= (int) ac_length (troops->elements);

  return exists ? &g_array_index (troops->elements, AcSgElement, number - 1) : NULL;
}

AcSgElement *
ac_sg_edit_element (AcWorld *fork, AcId unit, int number)
{
  return (AcSgElement *) ac_sg_element (ac_sg_edit_troops (fork, unit), number);
}

bool
ac_sg_is_fighting (const AcWorld *world, const AcSgTroops *troops)
{
  return ac_unit_is_on_map (world, ac_unit (world, troops->unit)) && troops->figures > 0
         && (troops->type != AC_SG_VEHICLE || troops->damage < AC_SG_DISABLED);
}

bool
ac_sg_is_lone (const AcSgTroops *troops)
{
  return troops->type == AC_SG_SNIPER_TEAM
         || (troops->type == AC_SG_SQUAD && !troops->bailed_out
             && troops->figures + troops->wounded + troops->dead == 1);
}

bool
ac_sg_is_powered (const AcSgTroops *troops)
{
  return troops->armour_die >= LEAST_POWERED_DIE;
}

bool
ac_sg_has_spotter (const AcSgTroops *troops)
{
  return troops->type == AC_SG_SNIPER_TEAM && troops->figures > 1;
}

int
ac_sg_riflemen (const AcSgTroops *troops)
{
  int riflemen = troops->figures;

  AC_EACH (AcSgElement, element, troops->elements)
    riflemen -= element->arm != AC_SG_SMALL_ARMS;
  return MAX (riflemen, 0);
}

AcSgWorks
ac_sg_works (const AcWorld *world, const AcSgTroops *troops)
{
  return ac_sg_options (world)->fighting_positions ? troops->works : AC_SG_NO_WORKS;
}

AcSgCover
ac_sg_cover (const AcWorld *world, const AcSgTroops *troops)
{
  return troops->works && !ac_sg_options (world)->fighting_positions ? AC_SG_HARD_COVER : troops->cover;
}

int
ac_sg_move_die (const AcWorld *world, const AcSgTroops *troops)
{
  AcSgMobilityFacts facts = { troops->move_die, troops->type == AC_SG_SNIPER_TEAM, ac_sg_is_powered (troops) };

  return ac_sg_options (world)->sniper_mobility ? ac_sg_sniper_move_die (&facts) : troops->move_die;
}

int
ac_sg_metres (AcPoint one, AcPoint other)
{
  return (int) lround (fmin (ac_point_distance (one, other), AC_SG_MAX_RANGE));
}

int
ac_sg_range (const AcWorld *world, AcId unit, AcId other)
{
  const AcUnit *one = ac_unit (world, unit);
  const AcUnit *two = ac_unit (world, other);

  if (!ac_unit_is_on_map (world, one) || !ac_unit_is_on_map (world, two))
    return 0;
  return ac_sg_metres (one->at, two->at);
}

char *
ac_sg_inches_text (int metres)
{
  return ac_message_render_take (ac_sg_inches_message (metres));
}

AcAbout
ac_sg_about (AcUmpire *umpire, AcId subject)
{
  return (AcAbout){ subject, .beat = ++ac_sg_edit_troops (umpire->world, subject)->beat };
}

void
ac_sg_end_overwatch (AcWorld *fork, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (fork, unit);

  troops->together = false;
  AC_EACH_MUTABLE (AcSgElement, element, troops->elements)
    element->overwatch = false;
}

bool
ac_sg_suppress (AcUmpire *umpire, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);
  bool first = !troops->was_suppressed;

  troops->suppression = MIN (troops->suppression + 1, AC_SG_MAX_SUPPRESSION);
  troops->was_suppressed = true;
  troops->fired_on = ac_campaign (umpire->world)->turn;
  ac_sg_end_overwatch (umpire->world, unit);
  return first;
}

void
ac_sg_apply_nerve (AcUmpire *umpire, AcId unit, AcSgNerve nerve)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);

  if (!ac_sg_is_lone (troops))
    troops->confidence = nerve.confidence;
  else if (nerve.levels_lost > 1)
    troops->panicked = true;
  else if (nerve.levels_lost == 1)
    ac_sg_suppress (umpire, unit);
}

void
ac_sg_reveal (AcUmpire *umpire, AcId unit)
{
  AcSgTroops *troops = ac_sg_edit_troops (umpire->world, unit);

  troops->hidden = false;
  troops->hiding_shifts = 0;
  g_array_set_size (troops->dummies, 0);
}
