#include "rules/syw/effort.h"

#include "base/list-text.h"
#include "base/typed.h"

const AcChoice ac_syw_effort_choices[] = {
  { "march", N_ ("March") },           { "scout", NC_ ("verb", "Scout") },
  { "screen", N_ ("Screen") },         { "manoeuvre", N_ ("Manoeuvre") },
  { "resupply", N_ ("Resupply") },     { "reinforce", N_ ("Reinforce") },
  { "reorganise", N_ ("Reorganise") }, { NULL },
};

const AcChoice ac_syw_posture_choices[] = {
  { "aggressive", N_ ("Aggressive") },
  { "ready", NC_ ("posture", "Ready") },
  { "cautious", N_ ("Cautious") },
  { NULL },
};

const AcField ac_syw_effort_item = { "effort", N_ ("Effort"), .type = AC_FIELD_TEXT, AC_REQUIRED };

static const AcField posture_fields[] = {
  AC_CHOICE (AcSywPostureRow, posture, N_ ("Posture"), ac_syw_posture_choices),
  AC_INT (AcSywPostureRow, most_marches, N_ ("Most marches"), 0, AC_SYW_EFFORTS),
  AC_INT (AcSywPostureRow, attack, N_ ("To attack"), -9, 9),
  AC_INT (AcSywPostureRow, withdraw, N_ ("To withdraw"), -9, 9),
  { NULL },
};
static const AcRecord posture_record = AC_RECORD (AcSywPostureRow, posture_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&posture_record);

const AcKind ac_syw_posture_table = { "syw.postures", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                      ac_table_check_choices, .title = N_ ("Postures") };

const AcSywPostureRow *
ac_syw_posture (const AcWorld *world, AcSywPosture posture)
{
  return ac_table_row (world, &ac_syw_posture_table, posture);
}

static int
squares_needed (AcSywEffortKind kind)
{
  return kind == AC_SYW_SCOUT ? 2 : kind == AC_SYW_MARCH;
}

static bool
read_effort (const char *text, AcSywEffort *effort, GError **error)
{
  static const AcField kind_field = { "effort", N_ ("Effort"), .type = AC_FIELD_CHOICE,
                                      .choices = ac_syw_effort_choices };
  static const AcField square_field = { "square", N_ ("Square"), .type = AC_FIELD_INT, .min = 1,
                                        .max = AC_SYW_MAX_SQUARES };
  /* In translation, an effort's name may be several words. */
  g_autofree char *name = g_strndup (text, strcspn (text, "-0123456789"));
  g_auto (GStrv) words = g_strsplit_set (text + strlen (name), " \t", -1);
  int count = 0;

  *effort = (AcSywEffort){ AC_SYW_NO_EFFORT };
  if (!ac_value_parse (&kind_field, name, NULL, &effort->kind, error))
    return false;
  for (char **word = words; *word; word++)
    {
      if (!**word)
        continue;
      if (count < 2 && !ac_value_parse (&square_field, *word, NULL, &effort->squares[count], error))
        return false;
      count++;
    }
  return count == squares_needed (effort->kind)
         || ac_refuse (error, _ ("“%s” is not an effort. A march names one square, scouting two, and the rest none."),
                       text);
}

bool
ac_syw_plan_read (const GArray *written, AcSywPlan *plan, GError **error)
{
  *plan = (AcSywPlan){ 0 };
  if (ac_length (written) > AC_SYW_EFFORTS)
    return ac_refuse (error, _ ("An army can make at most three efforts in a turn."));
  AC_EACH (char *, text, written)
    {
      if (!read_effort (*text, &plan->efforts[plan->count], error))
        return false;
      plan->count++;
    }
  return true;
}

AcSywPlan
ac_syw_plan_of (const GArray *written)
{
  AcSywPlan plan;

  ac_syw_plan_read (written, &plan, NULL);
  return plan;
}

char *
ac_syw_effort_text (AcSywEffort effort)
{
  GString *text = g_string_new (ac_syw_effort_choices[effort.kind].name);

  for (int n = 0; n < squares_needed (effort.kind); n++)
    g_string_append_printf (text, " %d", effort.squares[n]);
  return g_string_free (text, FALSE);
}

void
ac_syw_plan_write (const AcSywPlan *plan, GArray **written)
{
  static const AcField list = { "efforts", .type = AC_FIELD_LIST, .item = &ac_syw_effort_item };

  ac_value_clear (&list, written);
  ac_value_init (&list, written);
  for (int i = 0; i < plan->count; i++)
    *(char **) ac_array_grow (*written) = ac_syw_effort_text (plan->efforts[i]);
}

int
ac_syw_plan_count (const AcSywPlan *plan, AcSywEffortKind kind)
{
  int count = 0;

  for (int i = 0; i < plan->count; i++)
    count += plan->efforts[i].kind == kind;
  return count;
}

int
ac_syw_plan_square (const AcSywPlan *plan, int start, int count)
{
  for (int i = MIN (count, plan->count) - 1; i >= 0; i--)
    if (plan->efforts[i].kind == AC_SYW_MARCH)
      return plan->efforts[i].squares[0];
  return start;
}

char *
ac_syw_effort_message (AcSywEffort effort)
{
  if (effort.kind == AC_SYW_MARCH)
    return ac_message (N_ ("March to %d"), effort.squares[0]);
  if (effort.kind == AC_SYW_SCOUT)
    return ac_message (N_ ("Scout %d and %d"), effort.squares[0], effort.squares[1]);
  return g_strdup (ac_choice_term (ac_syw_effort_choices, effort.kind));
}

char *
ac_syw_plan_message (const AcSywPlan *plan)
{
  GString *all = g_string_new (plan->count ? NULL : ac_term (N_ ("No efforts")));

  for (int i = 0; i < plan->count; i++)
    {
      g_autofree char *one = ac_syw_effort_message (plan->efforts[i]);
      ac_list_add (all, " · ", "%s", one);
    }
  return g_string_free (all, FALSE);
}
