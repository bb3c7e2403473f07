#include "rules/asl/characters/group.h"

typedef struct
{
  AcEntity entity;
  int disadvantage_limit;
  char *overrule;
} Group;

/* clang-format off */
#define GROUP_FIELDS(Type) \
  AC_INT (Type, disadvantage_limit, N_("Most points of disadvantages"), 0, 999, AC_OWNER, \
          .help = N_("Hazardous duty aside; 0 for no limit")), \
  AC_TEXT (Type, overrule, N_("Reason to do without a captain"), AC_OWNER)
/* clang-format on */

static const AcField group_fields[] = { AC_ENTITY_FIELDS, GROUP_FIELDS (Group), { NULL } };

const AcKind ac_group_kind = { "asl.group", AC_SEEN_BY_OWNER, AC_RECORD (Group, group_fields) };

static const Group *
group_of (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_group_kind, offsetof (AcEntity, side), side);
}

int
ac_disadvantage_limit (const AcWorld *world, AcId side)
{
  const Group *group = group_of (world, side);

  return group ? group->disadvantage_limit : 0;
}

static bool
has_any_from (const AcWorld *world, AcId side, AcGrade grade)
{
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    if (character->entity.side == side && !ac_career_is_over (&character->career) && character->build.grade >= grade)
      return true;
  return false;
}

bool
ac_group_lacks_captain (const AcWorld *world, AcId side)
{
  const Group *group = group_of (world, side);

  return has_any_from (world, side, AC_E7) && !has_any_from (world, side, AC_O3)
         && !(group && ac_has_text (group->overrule));
}

AcGrade
ac_group_next_grade (const AcWorld *world, AcId side)
{
  return has_any_from (world, side, AC_O3) ? AC_O1 : AC_O3;
}

AcId
ac_group_home (const AcWorld *world, AcId side)
{
  AC_EACH_ENTITY (AcCharacter, character, world, &ac_character_kind)
    if (character->entity.side == side && character->unit)
      return character->unit;
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (element->entity.side == side)
      return element->unit;
  return AC_NO_ID;
}

bool
ac_may_be_patron (const AcCharacter *patron, AcId side)
{
  return patron->entity.side == side && patron->career.standing == AC_RETIRED;
}

typedef struct
{
  AcId side;
  int disadvantage_limit;
  char *overrule;
} Args;

static const AcField arg_fields[] = {
  AC_REF (Args, side, N_ ("Side"), "side", AC_REQUIRED),
  GROUP_FIELDS (Args),
  { NULL },
};

static void
suggest (const AcWorld *world, void *args)
{
  const Group *group = group_of (world, ((Args *) args)->side);

  if (group)
    ac_record_copy_matching (&ac_asl_group.args, args, &ac_group_kind.record, group);
}

static bool
set_rules (AcUmpire *umpire, const void *data, GError **error)
{
  const Args *args = data;
  const Group *old = group_of (umpire->world, args->side);
  Group *group = old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_group_kind, args->side);
  const char *side = ac_side_name (umpire->world, args->side);

  ac_record_copy_matching (&ac_group_kind.record, group, &ac_asl_group.args, args);
  if (ac_has_text (args->overrule))
    ac_log (umpire, N_ ("Overruled: the characters of %s need no captain (%s)"), side, args->overrule);
  else
    ac_log (umpire, N_ ("Changed the rules for the characters of %s"), side);
  return true;
}

const AcCommand ac_asl_group = { "asl.group", N_ ("Rules for the Group"), AC_RECORD (Args, arg_fields), set_rules,
                                 suggest };
