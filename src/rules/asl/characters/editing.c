#include "rules/asl/characters/editing.h"

#include "rules/asl/characters/audit.h"
#include "rules/asl/characters/group.h"
#include "rules/asl/characters/points.h"
#include "rules/asl/characters/ready-made.h"
#include "rules/asl/characters/training.h"
#include "rules/asl/units/leaders.h"

static bool
lowers_an_attribute (const AcBuild *build, const AcBuild *before)
{
  return build->st < before->st || build->dx < before->dx || build->iq < before->iq || build->ht < before->ht;
}

static bool
has_same_courses (const AcBuild *build, const AcBuild *before)
{
  return build->branch == before->branch && build->arm == before->arm && g_strcmp0 (build->enemy, before->enemy) == 0;
}

AcCharacter *
ac_character_draft (const AcWorld *world, const AcCharacterArgs *args)
{
  const AcCharacter *before = ac_character (world, args->character);
  AcCharacter *draft = before ? ac_entity_copy (&before->entity) : ac_entity_new (&ac_character_kind, AC_NO_ID);
  AcBuild *build = &draft->build;
  bool in_play = before && ac_character_is_in_play (before);

  draft->entity.side = args->side;
  draft->unit = args->unit;
  ac_set_text (&draft->name, args->name);
  ac_record_copy (&ac_build_record, build, &args->build);
  build->first_grade = in_play ? before->build.first_grade : build->grade;
  build->allowance = before ? before->build.allowance : 0;
  build->imported = before && before->build.imported;
  if (build->imported)
    return draft;
  if (!in_play || lowers_an_attribute (build, &before->build) || !has_same_courses (build, &before->build))
    {
      ac_build_train (world, build);
      return draft;
    }

  /* An attribute raised in play lifts his skills with it, and refunds nothing. */
  ac_build_forget (build, AC_FOR_TEMPLATES);
  AC_EACH (AcSkillLine, line, before->build.skills)
    if (line->purpose == AC_FOR_TEMPLATES)
      ac_build_spend (build, line->name, AC_FOR_TEMPLATES, line->points);
  return draft;
}

static bool
takes_points_back (const AcWorld *tables, const AcBuild *build, const AcBuild *before)
{
  AcAbilities now = ac_build_abilities (build);
  AcAbilities then = ac_build_abilities (before);

  AC_EACH (AcSkillLine, line, before->skills)
    if (ac_skill_points (&now, line->name) < ac_skill_points (&then, line->name))
      return true;
  AC_EACH (AcTrait, old, before->traits)
    {
      bool kept = old->points <= 0;

      AC_EACH (AcTrait, trait, build->traits)
        kept |= g_str_equal (trait->name, old->name) && trait->points >= old->points;
      if (!kept)
        return true;
    }
  return lowers_an_attribute (build, before)
         || ac_build_points (tables, build, 0).disadvantages < ac_build_points (tables, before, 0).disadvantages;
}

static bool
has_same_service (const AcBuild *build, const AcBuild *before)
{
  return build->grade == before->grade && build->peace_months == before->peace_months
         && build->combat_months == before->combat_months && build->civilian_months == before->civilian_months
         && build->combat_years == before->combat_years && build->campaign_years == before->campaign_years
         && build->veteran == before->veteran && build->home_defence == before->home_defence;
}

/* What an imported skill has beyond its points. */
static bool
adds_gifts (const AcBuild *build, const AcBuild *before)
{
  AC_EACH (AcSkillLine, line, build->skills)
    {
      int had = 0;
      int has = 0;
      bool served = !ac_has_text (line->serves_as);

      AC_EACH (AcSkillLine, other, build->skills)
        has += g_ascii_strcasecmp (other->name, line->name) == 0 ? other->adjustment : 0;
      AC_EACH (AcSkillLine, old, before->skills)
        if (g_ascii_strcasecmp (old->name, line->name) == 0)
          {
            had += old->adjustment;
            served |= g_strcmp0 (old->serves_as, line->serves_as) == 0;
          }
      if (has > had || !served)
        return true;
    }
  return false;
}

static bool
check_players_limits (const AcWorld *world, const AcCharacter *draft, const AcCharacter *before, GError **error)
{
  if (!before)
    return ac_refuse (error, _ ("Only the referee can add a character."));
  if (draft->unit != before->unit || !has_same_service (&draft->build, &before->build))
    return ac_refuse (error, _ ("Only the referee can change a character’s rank, service or element."));
  if (adds_gifts (&draft->build, &before->build))
    return ac_refuse (error, _ ("Only the referee can add to a skill without points."));
  return !ac_character_is_in_play (before) || !takes_points_back (world, &draft->build, &before->build)
         || ac_refuse (error, _ ("%s has seen action, so only the referee can take back points that he has spent."),
                       before->name);
}

static bool
check_request (const AcUmpire *umpire, const AcCharacterArgs *args, const AcCharacter *before, GError **error)
{
  if (!args->side)
    return ac_refuse (error, _ ("Say which side he is on."));
  if (before && before->entity.side != args->side)
    return ac_refuse (error, _ ("A character cannot change sides."));
  if (umpire->actor && ac_has_text (args->overrule))
    return ac_refuse (error, _ ("Only the referee can overrule."));
  AC_EACH (AcSkillLine, line, args->build.skills)
    if (line->points * 2 != (int) (line->points * 2))
      return ac_refuse (error, _ ("The points in %s must be whole or half points."), line->name);
  return ac_character_check_post (umpire->world, args->character, args->side, args->unit, args->name, error);
}

static void
write_journal (AcUmpire *umpire, const AcCharacter *character, bool is_new, const char *overruled)
{
  ac_autoboxed AcPiece *counter = ac_boxed_new (&ac_piece_record);

  ac_character_counter (umpire->world, character, counter);

  g_autofree char *deed =
      is_new ? ac_message (N_ ("Added the character %s, leader counter %s"), character->name, counter->name)
             : ac_message (N_ ("Changed the character %s, leader counter %s"), character->name, counter->name);
  if (overruled)
    ac_log (umpire, N_ ("%s. Overruled (%s): %s"), deed, character->overrule, overruled);
  else
    ac_log (umpire, "%s", deed);
}

static int
count_crippling (const AcWorld *tables, const AcBuild *build)
{
  int count = 0;

  AC_EACH (AcTrait, trait, build->traits)
    count += ac_trait_caution (tables, trait) == AC_CRIPPLING;
  return count;
}

static bool
faces_transfer (const AcWorld *tables, const AcCharacter *draft, const AcCharacter *before)
{
  int allowed = before->career.unfit ? 0 : count_crippling (tables, &before->build);

  return ac_character_is_in_play (before) && !draft->build.home_defence
         && count_crippling (tables, &draft->build) > allowed;
}

static bool
keep_character (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCharacterArgs *args = data;
  AcWorld *world = umpire->world;
  const AcCharacter *before = ac_character (world, args->character);
  if (!check_request (umpire, args, before, error))
    return false;

  AcCharacter *draft = ac_character_draft (world, args);
  G_GNUC_UNUSED g_autoptr (AcEntity) held = &draft->entity;
  if (umpire->actor && !check_players_limits (world, draft, before, error))
    return false;

  g_autofree char *fault = ac_character_new_fault (world, draft, before);
  g_autofree char *any_fault = ac_character_new_fault (world, draft, NULL);
  if (fault && !ac_has_text (args->overrule))
    {
      g_autofree char *cause = ac_message_render (fault);
      return ac_refuse (error, umpire->actor ? "%s" : _ ("%s Mend that, or give a reason to overrule it."), cause);
    }

  bool overruling = any_fault && ac_has_text (args->overrule);
  if (overruling || !any_fault)
    ac_set_text (&draft->overrule, overruling ? args->overrule : "");

  bool is_posted = (!before || before->unit != draft->unit) && draft->career.standing == AC_SERVING;
  draft->career.unfit = before && faces_transfer (world, draft, before);

  AcCharacter *character =
      before ? ac_world_edit (world, before) : ac_world_create (world, &ac_character_kind, args->side);
  ac_record_copy (&ac_character_kind.record, character, draft);
  write_journal (umpire, character, !before, !overruling ? NULL : fault ? fault : any_fault);
  if (is_posted)
    ac_make_room_for_character (umpire, character->unit);
  return true;
}

static void
fill_from (const AcCharacter *character, AcCharacterArgs *args)
{
  ac_record_copy (&ac_build_record, &args->build, &character->build);
  ac_set_text (&args->name, character->name);
  args->character = character->entity.id;
  args->side = character->entity.side;
  args->unit = character->unit;
}

static void
suggest_character (const AcWorld *world, void *data)
{
  AcCharacterArgs *args = data;
  const AcCharacter *character = ac_character (world, args->character);

  if (character)
    {
      fill_from (character, args);
      return;
    }
  if (args->unit && !args->side)
    args->side = ac_unit (world, args->unit)->entity.side;
  ac_set_text (&args->build.enemy, ac_likely_enemy (world, args->side));
}

static const AcField character_fields[] = {
  AC_REF (AcCharacterArgs, character, N_ ("Character"), "asl.character", .help = N_ ("Leave it out to add one")),
  AC_REF (AcCharacterArgs, side, N_ ("Side"), "side"),
  AC_TEXT (AcCharacterArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_REF (AcCharacterArgs, unit, N_ ("Element"), "unit"),
  AC_BUILD_FIELDS,
  AC_TEXT (AcCharacterArgs, overrule, N_ ("Reason to overrule")),
  { NULL },
};
G_STATIC_ASSERT (offsetof (AcCharacterArgs, build) == 0);

const AcCommand ac_asl_character = {
  "asl.character", N_ ("Character"),  AC_RECORD (AcCharacterArgs, character_fields),
  keep_character,  suggest_character, .by_side = true,
};

typedef struct
{
  AcId character;
  char *skill;
  double points;
} ImproveArgs;

static const AcField improve_fields[] = {
  AC_REF (ImproveArgs, character, N_ ("Character"), "asl.character", AC_REQUIRED),
  AC_TEXT (ImproveArgs, skill, N_ ("Skill"), AC_REQUIRED),
  AC_NUMBER (ImproveArgs, points, N_ ("Points"), 0.5, 999, .initial = 1),
  { NULL },
};

static bool
improve (AcUmpire *umpire, const void *data, GError **error)
{
  const ImproveArgs *args = data;
  const AcCharacter *character = ac_character (umpire->world, args->character);
  AcAbilities who = ac_build_abilities (&character->build);
  double left = ac_build_points (umpire->world, &character->build, character->career.character_points).left;
  g_autofree char *spare = ac_points_text (MAX (left, 0));
  g_autofree char *points = ac_points_text (args->points);
  const AcSkillRow *row = ac_skill_find (umpire->world, args->skill);

  if (!row && ac_skill_points (&who, args->skill) == 0)
    return ac_refuse (error, _ ("There is no skill called “%s” on his sheet or in the table."), args->skill);
  if (row && ac_skill_points (&who, args->skill) == 0 && !strchr (args->skill, '(') && strchr (row->name, '('))
    return ac_refuse (error, _ ("Name a specialty of %s, such as “%s”."), args->skill, row->name);
  if (args->points * 2 != (int) (args->points * 2))
    return ac_refuse (error, _ ("The points in %s must be whole or half points."), args->skill);
  if (args->points > left)
    return ac_refuse (error, _ ("%s has only %s to spend."), character->name, spare);

  AcCharacter *changed = ac_world_edit (umpire->world, character);
  AcDifficulty difficulty = ac_skill_difficulty (umpire->world, &who, args->skill);
  ac_build_spend (&changed->build, args->skill, AC_FREE_CHOICE, args->points)->difficulty = difficulty;
  ac_log (umpire, N_ ("%s put %s into %s, which is now %d"), changed->name, points, args->skill,
          ac_character_skill (umpire->world, changed, args->skill));
  return true;
}

const AcCommand ac_asl_improve = {
  "asl.improve",   N_ ("Improve a Skill"), AC_RECORD (ImproveArgs, improve_fields), improve, .by_side = true,
  .by_post = true, .adds_up = true,
};

typedef struct
{
  AcId character;
} RemoveArgs;

static const AcField remove_fields[] = {
  AC_REF (RemoveArgs, character, N_ ("Character"), "asl.character", AC_REQUIRED),
  { NULL },
};

static bool
remove_character (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCharacter *character = ac_character (umpire->world, ((const RemoveArgs *) data)->character);

  AC_EACH_ENTITY (AcCharacter, other, umpire->world, &ac_character_kind)
    AC_EACH (AcTrait, trait, other->build.traits)
      if (other != character && trait->patron == character->entity.id)
        return ac_refuse (error, _ ("%s is the Patron of %s."), character->name, other->name);
  ac_log (umpire, N_ ("Removed the character %s"), character->name);
  ac_world_delete (umpire->world, character->entity.id);
  return true;
}

const AcCommand ac_asl_character_remove = { "asl.character-remove", N_ ("Remove a Character"),
                                            AC_RECORD (RemoveArgs, remove_fields), remove_character };
