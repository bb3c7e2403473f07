#include "rules/gurps/skills.h"

const AcChoice ac_purpose_choices[] = {
  { "free", N_ ("Free choice") },    { "template", N_ ("Templates") }, { "academic", N_ ("Studies") },
  { "specialty", N_ ("Specialty") }, { "school", N_ ("Schools") },     { NULL },
};

static const AcField default_fields[] = {
  AC_TEXT (AcSkillDefault, from, N_ ("From"), AC_REQUIRED),
  AC_INT (AcSkillDefault, modifier, N_ ("Modifier"), -20, 0),
  { NULL },
};
static const AcRecord default_record = AC_RECORD (AcSkillDefault, default_fields);

static const AcField row_fields[] = {
  AC_TEXT (AcSkillRow, name, N_ ("Name"), AC_REQUIRED),
  AC_CHOICE (AcSkillRow, difficulty, N_ ("Kind"), ac_difficulty_choices),
  AC_RECORDS (AcSkillRow, defaults, N_ ("Defaults"), &default_record),
  AC_BOOL (AcSkillRow, iq_bonus, N_ ("Gains from IQ")),
  AC_BOOL (AcSkillRow, military, N_ ("Military")),
  AC_BOOL (AcSkillRow, unverified, N_ ("Check against your rulebook")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcSkillRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_skill_table = { "gurps.skills", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                .title = N_ ("Skills") };

static const AcField line_fields[] = {
  AC_TEXT (AcSkillLine, name, N_ ("Skill"), AC_REQUIRED),
  AC_NUMBER (AcSkillLine, points, N_ ("Points"), 0.5, AC_MAX_POINTS, .initial = 1),
  AC_CHOICE (AcSkillLine, purpose, N_ ("Counts toward"), ac_purpose_choices),
  AC_CHOICE (AcSkillLine, difficulty, N_ ("Kind"), ac_difficulty_choices, .initial = AC_MENTAL_AVERAGE,
             .help = N_ ("For a skill that is not in the table")),
  AC_INT (AcSkillLine, adjustment, N_ ("Levels added"), -AC_MAX_SKILL, AC_MAX_SKILL, .unlisted = true),
  AC_TEXT (AcSkillLine, serves_as, N_ ("Serves as"), .unlisted = true),
  { NULL },
};

const AcRecord ac_skill_line_record = AC_RECORD (AcSkillLine, line_fields);

static bool
is_same (const char *name, const char *other)
{
  return g_ascii_strcasecmp (name, other) == 0;
}

bool
ac_name_is_of (const char *name, const char *wanted)
{
  gsize length = strlen (wanted);

  return g_ascii_strncasecmp (name, wanted, length) == 0 && (!name[length] || g_str_has_prefix (name + length, " ("));
}

char *
ac_army_skill_name (const char *nation)
{
  return g_strdup_printf ("Area Knowledge (%s army)", nation);
}

const AcSkillRow *
ac_skill_find (const AcWorld *tables, const char *skill)
{
  g_autofree char *family = g_ascii_strdown (skill, -1);
  const char *name = g_pattern_match_simple ("area knowledge (* army)", family) ? AC_SKILL_ENEMY_ARMY : skill;
  char *bracket = strstr (family, " (");
  const AcSkillRow *relative = NULL;

  if (bracket)
    *bracket = '\0';
  AC_EACH (AcSkillRow, row, ac_table_rows (tables, &ac_skill_table))
    {
      if (is_same (row->name, name))
        return row;
      if (!relative && ac_name_is_of (row->name, family))
        relative = row;
    }
  return relative;
}

AcDifficulty
ac_skill_difficulty (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  const AcSkillRow *row = ac_skill_find (tables, skill);

  if (row)
    return row->difficulty;
  AC_EACH (AcSkillLine, line, who->skills)
    if (is_same (line->name, skill))
      return line->difficulty;
  return AC_MENTAL_AVERAGE;
}

double
ac_skill_points (const AcAbilities *who, const char *skill)
{
  double points = 0;

  AC_EACH (AcSkillLine, line, who->skills)
    if (is_same (line->name, skill))
      points += line->points;
  return points;
}

static int
adjustment (const AcAbilities *who, const char *skill)
{
  int levels = 0;

  AC_EACH (AcSkillLine, line, who->skills)
    if (line->adjustment && is_same (line->name, skill))
      levels += line->adjustment;
  return levels;
}

static int
base_attribute (const AcAbilities *who, AcDifficulty difficulty)
{
  return difficulty <= AC_PHYSICAL_HARD ? who->dx : who->iq;
}

static int
iq_bonus (const AcSkillRow *row, const AcAbilities *who)
{
  return row && row->iq_bonus ? (who->iq >= 10) + (who->iq >= 12) : 0;
}

static int
paid_level (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  AcDifficulty difficulty = ac_skill_difficulty (tables, who, skill);

  return base_attribute (who, difficulty) + ac_skill_bought (tables, difficulty, ac_skill_points (who, skill))
         + adjustment (who, skill);
}

int
ac_skill_bought_level (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  return paid_level (tables, who, skill) + iq_bonus (ac_skill_find (tables, skill), who);
}

/* The best of a skill or a family that points have bought. No default is taken from another default. */
static int
trained_level (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  int best = AC_NO_SKILL;

  AC_EACH (AcSkillLine, line, who->skills)
    {
      int level = AC_NO_SKILL;

      if (ac_name_is_of (line->name, skill))
        level = paid_level (tables, who, line->name);
      else if (ac_has_text (line->serves_as) && ac_name_is_of (line->serves_as, skill))
        level = ac_skill_bought_level (tables, who, line->name) - iq_bonus (ac_skill_find (tables, skill), who);
      best = MAX (best, level);
    }
  return best;
}

static int
level_of_source (const AcWorld *tables, const AcAbilities *who, const char *source)
{
  static const char *const names[] = { "ST", "DX", "IQ", "HT" };
  const int scores[] = { who->st, who->dx, who->iq, who->ht };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (is_same (names[i], source))
      return scores[i];
  return trained_level (tables, who, source);
}

static int
default_level (const AcWorld *tables, const AcAbilities *who, const AcSkillRow *row)
{
  int best = AC_NO_SKILL;

  AC_EACH (AcSkillDefault, source, row ? row->defaults : NULL)
    {
      int level = level_of_source (tables, who, source->from) + source->modifier;

      best = MAX (best, level);
    }
  return best;
}

int
ac_skill_natural_level (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  return default_level (tables, &(AcAbilities){ who->st, who->dx, who->iq, who->ht }, ac_skill_find (tables, skill));
}

int
ac_skill_level (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  const AcSkillRow *row = ac_skill_find (tables, skill);
  int trained = trained_level (tables, who, skill);
  int untrained = default_level (tables, who, row);

  return MIN (MAX (trained, untrained) + iq_bonus (row, who), AC_MAX_SKILL);
}

double
ac_skill_price (const AcWorld *tables, const AcAbilities *who, const char *skill, int level)
{
  AcDifficulty difficulty = ac_skill_difficulty (tables, who, skill);
  int free_levels = iq_bonus (ac_skill_find (tables, skill), who) + adjustment (who, skill);

  return ac_skill_cost (tables, difficulty, level - free_levels - base_attribute (who, difficulty));
}

double
ac_skill_next_price (const AcWorld *tables, const AcAbilities *who, const char *skill)
{
  return ac_skill_price (tables, who, skill, ac_skill_level (tables, who, skill) + 1) - ac_skill_points (who, skill);
}
