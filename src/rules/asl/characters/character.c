#include "rules/asl/characters/character.h"

#include "rules/asl/army.h"

#define COOPERATING_ARMY_PENALTY 2

static const AcField remark_item = { "remark", N_ ("Remark"), .type = AC_FIELD_MESSAGE };

static const AcField character_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcCharacter, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcCharacter, unit, N_ ("Element"), "unit", .on_delete = AC_ON_DELETE_FORGET, AC_OWNER),
  AC_PART (AcCharacter, build, N_ ("Build"), AcBuild, &ac_build_record, AC_OWNER),
  AC_TEXT (AcCharacter, overrule, N_ ("Allowed by the referee"), AC_OWNER),
  AC_PART (AcCharacter, career, N_ ("Career"), AcCareer, &ac_career_record, AC_OWNER),
  AC_TEXT (AcCharacter, source, N_ ("Imported from"), AC_OWNER),
  AC_LIST (AcCharacter, worked_out, N_ ("Worked out"), &remark_item, AC_OWNER),
  AC_LIST (AcCharacter, left_behind, N_ ("Not carried over"), &remark_item, AC_OWNER),
  { NULL },
};

const AcKind ac_character_kind = { "asl.character", AC_SEEN_BY_OWNER, AC_RECORD (AcCharacter, character_fields) };

typedef struct
{
  char *army, *partner;
} Cooperation;

static const AcField cooperation_fields[] = {
  AC_TEXT (Cooperation, army, N_ ("Army"), AC_REQUIRED),
  AC_TEXT (Cooperation, partner, N_ ("Cooperates with"), AC_REQUIRED),
  { NULL },
};
static const AcRecord cooperation_record = AC_RECORD (Cooperation, cooperation_fields);
static const AcField cooperation_table_fields[] = AC_TABLE_FIELDS (&cooperation_record);

const AcKind ac_cooperation_table = { "asl.cooperating-armies", AC_SEEN_BY_ALL,
                                      AC_RECORD (AcTable, cooperation_table_fields),
                                      .title = N_ ("Cooperating Armies") };

const AcCharacter *
ac_character (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_character_kind, id);
}

bool
ac_character_is_in_play (const AcCharacter *character)
{
  return character->career.character_points > 0 || character->career.operations > 0
         || character->build.grade != character->build.first_grade
         || ac_career_count (&character->career, AC_LEDGER_WOUND) > 0;
}

int
ac_character_skill (const AcWorld *world, const AcCharacter *character, const char *skill)
{
  return ac_build_skill (world, &character->build, skill);
}

static int
own_knowledge (const AcWorld *world, const AcCharacter *character, const char *nation)
{
  g_autofree char *skill = ac_army_skill_name (nation);

  return ac_character_skill (world, character, skill);
}

int
ac_character_army_knowledge (const AcWorld *world, const AcCharacter *character, const char *nation)
{
  int best = own_knowledge (world, character, nation);

  AC_EACH (Cooperation, pair, ac_table_rows (world, &ac_cooperation_table))
    {
      bool is_first = g_ascii_strcasecmp (pair->army, nation) == 0;
      if (!is_first && g_ascii_strcasecmp (pair->partner, nation) != 0)
        continue;

      int level = own_knowledge (world, character, is_first ? pair->partner : pair->army) - COOPERATING_ARMY_PENALTY;
      best = MAX (best, level);
    }
  return best;
}

AcLeaderFacts
ac_character_leader_facts (const AcWorld *world, const AcCharacter *character)
{
  const AcBuild *build = &character->build;
  const AcArmy *army = ac_army (world, character->entity.side);

  return (AcLeaderFacts){
    .leadership = ac_character_skill (world, character, AC_SKILL_LEADERSHIP),
    .tactics = ac_character_skill (world, character, AC_SKILL_TACTICS),
    .years = ac_build_service_years (build) + build->campaign_years,
    .combat_years = ac_build_combat_years (build) + build->campaign_years,
    .veteran = build->veteran || character->career.operations > 0,
    .nation = army ? army->nation : NULL,
  };
}

void
ac_character_counter (const AcWorld *world, const AcCharacter *character, AcPiece *counter)
{
  AcLeaderFacts facts = ac_character_leader_facts (world, character);

  ac_leader_piece (world, &facts, counter);
  ac_set_text (&counter->label, character->name);
  counter->character = character->entity.id;
  counter->wounded = character->career.disabled;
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

static guint
first_leader_line (const GArray *force)
{
  guint line = 0;

  while (line < force->len && g_array_index (force, AcPiece, line).type != AC_PIECE_LEADER)
    line++;
  return line;
}

void
ac_characters_muster (const AcWorld *world, AcId unit, AcTroops *troops)
{
  g_autoptr (GPtrArray) serving = ac_characters_with (world, unit);
  if (serving->len == 0)
    return;

  const AcCharacter *senior = serving->pdata[0];
  int tactics = ac_character_skill (world, senior, AC_SKILL_TACTICS);
  int stealth = ac_character_skill (world, senior, AC_SKILL_STEALTH);

  ac_set_text (&troops->commander, senior->name);
  troops->player = true;
  troops->tactics = MAX (tactics, 1);
  troops->stealth = MAX (stealth, 1);
  troops->iq = senior->build.iq;

  if (!troops->force)
    troops->force = ac_force_new ();
  for (guint i = 0, line = first_leader_line (troops->force); i < serving->len; i++)
    {
      AcPiece counter;

      ac_record_init (&ac_piece_record, &counter);
      ac_character_counter (world, serving->pdata[i], &counter);
      g_array_insert_val (troops->force, line + i, counter);
    }
}
