#include "rules/asl/characters/ready-made.h"

#include "rules/asl/army.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/training.h"
#include "rules/asl/units/leaders.h"

#define NOVICE 10
#define COMPETENT 12
#define COMMAND_SKILLS 2
#define SKILLS_ALLOWANCE 8 /* Points that are kept back from attributes. */

const char *
ac_likely_enemy (const AcWorld *world, AcId side)
{
  const AcArmy *own = ac_army (world, side);

  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (own && g_ascii_strcasecmp (army->nation, own->nation) != 0)
      {
        const AcNationRow *nation = ac_nation_find (world, army->nation);
        return nation ? nation->name : army->nation;
      }
  return own && g_ascii_strcasecmp (own->nation, "German") == 0 ? "Russian" : "German";
}

void
ac_build_meet_obligations (const AcWorld *tables, AcBuild *build)
{
  static const char *const specialties[] = { AC_SKILL_STEALTH, "Riding", AC_SKILL_TANK_GUN };
  static const char *const schools[] = { AC_SKILL_TACTICS, AC_SKILL_INTERROGATION, AC_SKILL_STRATEGY,
                                         AC_SKILL_DEMOLITION };
  const GArray *studies = ac_table_rows (tables, &ac_study_table);
  const AcStudyRow *chosen = &g_array_index (studies, AcStudyRow, 0);

  AC_EACH (AcStudyRow, study, studies)
    if (chosen->trade == ac_build_is_graduate (build))
      chosen = study;
  ac_build_train (tables, build);
  ac_build_study (build, chosen);
  ac_build_forget (build, AC_FOR_SPECIALTY);
  ac_build_forget (build, AC_FOR_SCHOOLS);
  ac_build_spend (build, specialties[build->branch], AC_FOR_SPECIALTY, AC_SPECIALTY_POINTS);
  for (int school = 0; school < ac_build_schools (build); school++)
    ac_build_spend (build, schools[school % G_N_ELEMENTS (schools)], AC_FOR_SCHOOLS, AC_POINTS_A_SCHOOL);
}

static void
raise_attributes (const AcWorld *tables, AcBuild *build, int earned)
{
  int *const wishes[] = { &build->ht, &build->iq, &build->st, &build->ht };

  for (guint i = 0; i < G_N_ELEMENTS (wishes); i++)
    {
      ++*wishes[i];
      ac_build_train (tables, build);
      if (ac_build_points (tables, build, earned).left < SKILLS_ALLOWANCE)
        --*wishes[i];
    }
  ac_build_train (tables, build);
}

/* Evenly, while the points last, with Leadership and Tactics first and a level ahead. */
void
ac_build_spend_the_rest (const AcWorld *tables, AcBuild *build, int earned)
{
  static const char *const wishes[] = {
    AC_SKILL_LEADERSHIP,       AC_SKILL_TACTICS,    AC_SKILL_STEALTH,    AC_SKILL_RIFLE,
    AC_SKILL_INTERROGATION,    AC_SKILL_MACHINEGUN, AC_SKILL_FIRST_AID,  AC_SKILL_ORIENTEERING,
    AC_SKILL_FORWARD_OBSERVER, AC_SKILL_BRAWLING,   AC_SKILL_DEMOLITION, "Armoury (Small arms)",
    AC_SKILL_STRATEGY,
  };
  double left = ac_build_points (tables, build, earned).left;

  for (int aim = NOVICE; aim < AC_MAX_SKILL && left > 0; aim++)
    for (guint i = 0; i < (aim < COMPETENT ? COMMAND_SKILLS : G_N_ELEMENTS (wishes)); i++)
      {
        AcAbilities who = ac_build_abilities (build);
        int level = aim + (i < COMMAND_SKILLS);
        double price = ac_skill_price (tables, &who, wishes[i], level) - ac_skill_points (&who, wishes[i]);

        if (price > 0 && price <= left && ac_skill_level (tables, &who, wishes[i]) < level)
          {
            ac_build_spend (build, wishes[i], AC_FREE_CHOICE, price);
            left -= price;
          }
      }
}

void
ac_build_make_ready (const AcWorld *tables, AcBuild *build, int earned)
{
  for (AcPurpose purpose = 0; purpose < AC_N_PURPOSES; purpose++)
    ac_build_forget (build, purpose);
  while (ac_length (build->traits) > 0)
    ac_records_remove (build->traits, &ac_trait_record, 0);
  build->st = build->ht = 10;
  build->dx = build->iq = AC_USUAL_DX_AND_IQ;
  ac_build_meet_obligations (tables, build);
  raise_attributes (tables, build, earned);
  ac_build_spend_the_rest (tables, build, earned);
}

void
ac_build_serve_usual_time (const AcWorld *tables, AcBuild *build)
{
  build->peace_months = 12 * ac_grade (tables, build->grade)->usual_years;
}

AcCharacter *
ac_character_create (AcWorld *fork, AcId side, AcId unit, const char *name, AcGrade grade, AcBranch branch)
{
  AcCharacter *character = ac_world_create (fork, &ac_character_kind, side);
  AcBuild *build = &character->build;

  ac_set_text (&character->name, name);
  character->unit = unit;
  build->grade = build->first_grade = grade;
  build->branch = branch;
  ac_build_serve_usual_time (fork, build);
  ac_set_text (&build->enemy, ac_likely_enemy (fork, side));
  ac_build_make_ready (fork, build, 0);
  return character;
}

bool
ac_character_check_post (const AcWorld *world, AcId character, AcId side, AcId unit, const char *name, GError **error)
{
  AC_EACH_ENTITY (AcCharacter, other, world, &ac_character_kind)
    if (other->entity.id != character && other->entity.side == side && g_str_equal (other->name, name))
      return ac_refuse (error, _ ("There is already a character called %s."), name);
  if (unit && ac_unit (world, unit)->entity.side != side)
    return ac_refuse (error, _ ("%s is on another side."), ac_unit (world, unit)->name);
  return !unit || ac_element_needed (world, unit, error);
}

typedef struct
{
  AcId side, unit;
  char *name;
  AcGrade grade;
  AcBranch branch;
} QuickArgs;

static const AcField quick_fields[] = {
  AC_REF (QuickArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_TEXT (QuickArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (QuickArgs, unit, N_ ("Element"), "unit"),
  AC_CHOICE (QuickArgs, grade, N_ ("Rank"), ac_grade_choices, .initial = AC_O3),
  AC_CHOICE (QuickArgs, branch, N_ ("Branch"), ac_branch_choices),
  { NULL },
};

static bool
add_quickly (AcUmpire *umpire, const void *data, GError **error)
{
  const QuickArgs *args = data;
  ac_autoboxed AcPiece *counter = ac_boxed_new (&ac_piece_record);

  if (!ac_character_check_post (umpire->world, AC_NO_ID, args->side, args->unit, args->name, error))
    return false;
  ac_character_counter (
      umpire->world, ac_character_create (umpire->world, args->side, args->unit, args->name, args->grade, args->branch),
      counter);
  ac_log (umpire, N_ ("Added the character %s, leader counter %s"), args->name, counter->name);
  ac_make_room_for_character (umpire, args->unit);
  return true;
}

const AcCommand ac_asl_quick_character = { "asl.quick-character", N_ ("Add a Ready-Made Character"),
                                           AC_RECORD (QuickArgs, quick_fields), add_quickly };
