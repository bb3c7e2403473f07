#include "rules/asl/characters/importing.h"

#include "base/list-text.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/ready-made.h"
#include "rules/asl/units/leaders.h"
#include "rules/core/importing.h"

#include <math.h>

#define MOST 100000

typedef struct
{
  char *name;
  int level;
  AcDifficulty difficulty;
  bool worked_out;
} Skill;

typedef struct
{
  char *name;
  int levels;
} Trait;

typedef struct
{
  char *side, *name, *source;
  AcId unit;
  int st, dx, iq, ht, will, hp;
  int points, spells, equipment;
  GArray *skills, *traits;
} ImportArgs;

static const AcField skill_fields[] = {
  AC_TEXT (Skill, name, N_ ("Skill"), AC_REQUIRED),
  AC_INT (Skill, level, N_ ("Level"), 0, MOST),
  AC_CHOICE (Skill, difficulty, N_ ("Kind"), ac_difficulty_choices, .initial = AC_MENTAL_AVERAGE),
  AC_BOOL (Skill, worked_out, N_ ("Worked out")),
  { NULL },
};
static const AcRecord skill_record = AC_RECORD (Skill, skill_fields);

static const AcField trait_fields[] = {
  AC_TEXT (Trait, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (Trait, levels, N_ ("Levels"), 0, MOST),
  { NULL },
};
static const AcRecord trait_record = AC_RECORD (Trait, trait_fields);

static const AcField import_fields[] = {
  AC_TEXT (ImportArgs, side, N_ ("Side"), .help = N_ ("It is added if there is none of this name")),
  AC_REF (ImportArgs, unit, N_ ("Element"), "unit"),
  AC_TEXT (ImportArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_TEXT (ImportArgs, source, N_ ("Imported from"), AC_REQUIRED),
  AC_ATTRIBUTE_FIELDS (ImportArgs),
  AC_INT (ImportArgs, will, N_ ("Will"), -MOST, MOST),
  AC_INT (ImportArgs, hp, N_ ("Hit points"), -MOST, MOST),
  AC_INT (ImportArgs, points, N_ ("Points"), -MOST, MOST),
  AC_INT (ImportArgs, spells, N_ ("Spells"), 0, G_MAXINT),
  AC_INT (ImportArgs, equipment, N_ ("Items of equipment"), 0, G_MAXINT),
  AC_RECORDS (ImportArgs, skills, N_ ("Skills"), &skill_record),
  AC_RECORDS (ImportArgs, traits, N_ ("Advantages and disadvantages"), &trait_record),
  { NULL },
};

/* Fourth-edition skills, or families of them, that the campaign's rules know by another name. */
static const char *const other_names[][2] = {
  { "Armoury (Heavy Weapons)", "Armoury (Tank guns)" },
  { "Artillery (Cannon)", AC_SKILL_MORTAR },
  { "Driving (Automobile)", "Driving (Wheeled)" },
  { "Driving (Heavy Wheeled)", "Driving (Wheeled)" },
  { "Explosives (Demolition)", AC_SKILL_DEMOLITION },
  { "Gunner (Cannon)", AC_SKILL_TANK_GUN },
  { "Gunner (Machine Gun)", AC_SKILL_MACHINEGUN },
  { "Guns (Light Machine Gun)", AC_SKILL_MACHINEGUN },
  { "Guns (LMG)", AC_SKILL_MACHINEGUN },
  { "Guns (Submachine Gun)", "Guns (SMG)" },
  { "Navigation (Land)", AC_SKILL_ORIENTEERING },
  { "Rapier", AC_SKILL_FENCING },
  { "Saber", AC_SKILL_FENCING },
  { "Smallsword", AC_SKILL_FENCING },
};

/* Each takes the message. */
static void
note (GArray *remarks, char *message)
{
  *(char **) ac_array_grow (remarks) = message;
}

static void
add_to_list (GString *list, const char *name, int number)
{
  ac_list_add (list, "; ", "%s", name);
  if (number > 0)
    g_string_append_printf (list, " %d", number);
}

/* It costs what the third edition asks for that level. Levels added make up any that points cannot buy. */
static void
learn (const AcWorld *tables, AcCharacter *character, const Skill *skill)
{
  AcBuild *build = &character->build;
  int level = MIN (skill->level, AC_MAX_SKILL);
  AcSkillLine *line = ac_build_spend (build, skill->name, AC_FREE_CHOICE, 0.5);
  AcAbilities who = ac_build_abilities (build);

  line->difficulty = skill->difficulty;
  line->adjustment = 0;
  line->points = CLAMP (ac_skill_price (tables, &who, skill->name, level), 0.5, AC_MAX_POINTS);
  line->adjustment = CLAMP (level - ac_skill_bought_level (tables, &who, skill->name), -AC_MAX_SKILL, AC_MAX_SKILL);
  for (gsize i = 0; i < G_N_ELEMENTS (other_names); i++)
    if (ac_name_is_of (skill->name, other_names[i][0]))
      {
        ac_set_text (&line->serves_as, other_names[i][1]);
        note (character->worked_out, ac_message (N_ ("%s serves as %s."), skill->name, other_names[i][1]));
      }
}

static void
learn_all (const AcWorld *tables, AcCharacter *character, const GArray *skills)
{
  g_autoptr (GString) reckoned = g_string_new (NULL);
  g_autoptr (GString) unknown = g_string_new (NULL);

  AC_EACH (Skill, skill, skills)
    {
      AcAbilities who = ac_build_abilities (&character->build);
      bool repeated = ac_skill_points (&who, skill->name) > 0;

      if (skill->level == 0)
        add_to_list (unknown, skill->name, 0);
      else if (!repeated || ac_skill_bought_level (tables, &who, skill->name) < skill->level)
        learn (tables, character, skill);
      if (skill->level > 0 && skill->worked_out)
        add_to_list (reckoned, skill->name, skill->level);
    }
  if (reckoned->len)
    note (character->worked_out,
          ac_message (N_ ("The file stores no levels for these, so they come from points and bonuses: %s."),
                      reckoned->str));
  if (unknown->len)
    note (character->left_behind, ac_message (N_ ("Skills with no level: %s."), unknown->str));
  AC_EACH (Skill, skill, skills)
    {
      int level = ac_build_skill (tables, &character->build, skill->name);

      if (skill->level > 0 && level != skill->level)
        note (character->worked_out, ac_message (N_ ("%s is %d in the file, and %d by the campaign’s rules."),
                                                 skill->name, skill->level, level));
    }
}

static void
take_traits (const AcWorld *tables, AcCharacter *character, const GArray *traits)
{
  g_autoptr (GString) priced = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  AC_EACH (Trait, trait, traits)
    {
      const AcTraitRow *row = ac_trait_find (tables, trait->name);

      add_to_list (row ? priced : others, trait->name, trait->levels);
      if (!row)
        continue;

      AcTrait *taken = ac_records_add (&character->build.traits, &ac_trait_record);
      ac_set_text (&taken->name, trait->name);
      taken->points = row->points;
    }
  if (priced->len)
    note (character->worked_out, ac_message (N_ ("Traits at the campaign’s prices: %s."), priced->str));
  if (others->len)
    note (character->left_behind,
          ac_message (N_ ("Traits that the campaign lacks, though any bonus is in his skills: %s."), others->str));
}

static void
note_the_rest (AcCharacter *character, const ImportArgs *args)
{
  note (character->worked_out, ac_message (N_ ("His rank is %s, with no service. Set those on his sheet."),
                                           ac_term (ac_grade_choices[character->build.grade].label)));
  note (character->left_behind,
        ac_message (N_ ("The fourth edition’s %d points, Will %d and HP %d."), args->points, args->will, args->hp));
  if (args->spells > 0)
    note (character->left_behind, ac_message_count (AC_PLURAL ("%d spell.", "%d spells."), args->spells));
  if (args->equipment > 0)
    note (character->left_behind,
          ac_message_count (AC_PLURAL ("%d item of equipment.", "%d items of equipment."), args->equipment));
}

static bool
find_side (AcUmpire *umpire, const ImportArgs *args, AcId *side, GError **error)
{
  g_autoptr (GPtrArray) sides = ac_world_list (umpire->world, &ac_side_kind);

  if (ac_has_text (args->side))
    return ac_find_or_add_side (umpire, args->side, side, error);
  if (!args->unit && sides->len != 1)
    return ac_refuse (error, _ ("Say which side he is on."));
  *side = args->unit ? ac_unit (umpire->world, args->unit)->entity.side : ((const AcEntity *) sides->pdata[0])->id;
  return true;
}

static bool
import_character (AcUmpire *umpire, const void *data, GError **error)
{
  const ImportArgs *args = data;
  AcWorld *world = umpire->world;
  AcId side = AC_NO_ID;

  if (!find_side (umpire, args, &side, error)
      || !ac_character_check_post (world, AC_NO_ID, side, args->unit, args->name, error))
    return false;

  AcGrade grade = ac_group_next_grade (world, side);
  AcCharacter *character = ac_world_create (world, &ac_character_kind, side);
  AcBuild *build = &character->build;

  ac_set_text (&character->name, args->name);
  ac_set_text (&character->source, args->source);
  ac_set_text (&build->enemy, ac_likely_enemy (world, side));
  character->unit = args->unit;
  build->grade = build->first_grade = grade;
  build->st = args->st;
  build->dx = args->dx;
  build->iq = args->iq;
  build->ht = args->ht;
  learn_all (world, character, args->skills);
  take_traits (world, character, args->traits);
  note_the_rest (character, args);
  build->imported = true;
  build->allowance = (int) CLAMP (ceil (-ac_build_points (world, build, 0).left), 0, G_MAXINT / 2);

  ac_log (umpire, N_ ("Imported the character %s from %s"), args->name, args->source);
  AC_EACH (char *, remark, character->worked_out)
    ac_detail (umpire, N_ ("Worked out: %s"), *remark);
  AC_EACH (char *, remark, character->left_behind)
    ac_detail (umpire, N_ ("Not carried over: %s"), *remark);
  ac_make_room_for_character (umpire, args->unit);
  return true;
}

const AcCommand ac_character_import = {
  "character.import", N_ ("Import a Character"), AC_RECORD (ImportArgs, import_fields),
  import_character,   .own_screen = true,        .adopts = true,
};
