/* Skills, their defaults and their levels. A skill goes by its name, in any letter case. "Guns (Rifle)" is a specialty
 * of the family "Guns", and asking for a family gives its best specialty. */
#pragma once

#include "rules/gurps/costs.h"

#define AC_SKILL_BRAWLING "Brawling"
#define AC_SKILL_DEMOLITION "Demolition"
#define AC_SKILL_ENEMY_ARMY "Area Knowledge (Enemy army)" /* Its row serves for every army. */
#define AC_SKILL_FENCING "Fencing"
#define AC_SKILL_FIRST_AID "First Aid"
#define AC_SKILL_FORWARD_OBSERVER "Forward Observer"
#define AC_SKILL_INTERROGATION "Interrogation"
#define AC_SKILL_LANCE "Lance"
#define AC_SKILL_LEADERSHIP "Leadership"
#define AC_SKILL_MACHINEGUN "Guns (Machinegun)"
#define AC_SKILL_MORTAR "Gunner (Mortar)"
#define AC_SKILL_ORIENTEERING "Orienteering"
#define AC_SKILL_RIFLE "Guns (Rifle)"
#define AC_SKILL_SPEAR "Spear"
#define AC_SKILL_STEALTH "Stealth"
#define AC_SKILL_STRATEGY "Strategy"
#define AC_SKILL_TACTICS "Tactics"
#define AC_SKILL_TANK_GUN "Gunner (Tank gun)"

/* The level of a skill that is untrained and has no default. */
#define AC_NO_SKILL 0

typedef struct
{
  char *from; /* An attribute, a skill or a family. */
  int modifier;
} AcSkillDefault;

typedef struct
{
  char *name;
  AcDifficulty difficulty;
  GArray *defaults; /* AcSkillDefault */
  bool iq_bonus, military, unverified;
} AcSkillRow;

/* Which of a character's obligations some points count toward. */
typedef enum
{
  AC_FREE_CHOICE,
  AC_FOR_TEMPLATES,
  AC_FOR_STUDIES,
  AC_FOR_SPECIALTY,
  AC_FOR_SCHOOLS,
  AC_N_PURPOSES
} AcPurpose;

/* Points put into a skill. All the lines with one name add up. */
typedef struct
{
  char *name;
  double points;
  AcPurpose purpose;
  AcDifficulty difficulty; /* It counts only for a skill that the table lacks. */
  int adjustment;          /* Levels added, where an imported level is not one that points can buy. */
  char *serves_as;         /* The campaign's name for an imported skill, if that differs. */
} AcSkillLine;

typedef struct
{
  int st, dx, iq, ht;
  const GArray *skills; /* AcSkillLine */
} AcAbilities;

/* clang-format off */
#define AC_ATTRIBUTE_FIELDS(Type) \
  AC_INT (Type, st, N_("ST"), 1, AC_MAX_SKILL, .initial = 10), \
  AC_INT (Type, dx, N_("DX"), 1, AC_MAX_SKILL, .initial = 10), \
  AC_INT (Type, iq, N_("IQ"), 1, AC_MAX_SKILL, .initial = 10), \
  AC_INT (Type, ht, N_("HT"), 1, AC_MAX_SKILL, .initial = 10)
/* clang-format on */

extern const AcChoice ac_purpose_choices[];
extern const AcRecord ac_skill_line_record;
extern const AcKind ac_skill_table;

/* Whether `name` is `wanted`, or one of its specialties. */
bool ac_name_is_of (const char *name, const char *wanted);

/* A skill's own row, or else that of another in its family, or NULL. */
const AcSkillRow *ac_skill_find (const AcWorld *tables, const char *skill);

/* "Area Knowledge (German army)" */
char *ac_army_skill_name (const char *nation);

AcDifficulty ac_skill_difficulty (const AcWorld *tables, const AcAbilities *who, const char *skill);
double ac_skill_points (const AcAbilities *who, const char *skill);

/* The final level: bought or by default, whichever is better, with any bonus for IQ. */
int ac_skill_level (const AcWorld *tables, const AcAbilities *who, const char *skill);

/* The same without its defaults. It must have points. */
int ac_skill_bought_level (const AcWorld *tables, const AcAbilities *who, const char *skill);

/* What the attributes alone give, before any bonus. */
int ac_skill_natural_level (const AcWorld *tables, const AcAbilities *who, const char *skill);

/* How many more points would raise it by a level. */
double ac_skill_next_price (const AcWorld *tables, const AcAbilities *who, const char *skill);

/* All the points that a final level takes. */
double ac_skill_price (const AcWorld *tables, const AcAbilities *who, const char *skill, int level);
