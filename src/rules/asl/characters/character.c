#include "rules/asl/characters/character.h"

static const AcField character_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcCharacter, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcCharacter, unit, N_ ("Element"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_PART (AcCharacter, build, N_ ("Build"), AcBuild, &ac_build_record, AC_OWNER),
  AC_PART (AcCharacter, career, N_ ("Career"), AcCareer, &ac_career_record, AC_OWNER),
  { NULL },
};

const AcKind ac_character_kind = { "asl.character", AC_SEEN_BY_OWNER, AC_RECORD (AcCharacter, character_fields) };

const AcCharacter *
ac_character (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_character_kind, id);
}

static int
by_seniority (gconstpointer a, gconstpointer b)
{
  return (int) (*(const AcCharacter *const *) b)->build.grade - (int) (*(const AcCharacter *const *) a)->build.grade;
}

GPtrArray *
ac_characters_with (const AcWorld *world, AcId unit)
{
  GPtrArray *serving = ac_world_list (world, &ac_character_kind);

  for (guint i = serving->len; i > 0; i--)
    {
      const AcCharacter *character = serving->pdata[i - 1];

      if (character->unit != unit || character->career.standing != AC_SERVING)
        g_ptr_array_remove_index (serving, i - 1);
    }
  g_ptr_array_sort (serving, by_seniority);
  return serving;
}

void
ac_characters_muster (const AcWorld *world, AcId unit, AcTroops *troops)
{
  g_autoptr (GPtrArray) serving = ac_characters_with (world, unit);

  if (serving->len == 0)
    return;
  ac_set_text (&troops->commander, ((const AcCharacter *) serving->pdata[0])->name);
  troops->player = true;
}

static const AcKind *const kinds[] = { &ac_character_kind, NULL };

const AcModule ac_character_module = { N_ ("ASL characters"), kinds };
