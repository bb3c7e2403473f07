#include "rules/asl/army.h"

#include "rules/gurps/gurps.h"

#define STEM_LETTERS 4

/* clang-format off */
#define PARTICULARS \
  AC_TEXT (AcArmy, nation, N_("Nation"), AC_OWNER), \
  AC_CHOICE (AcArmy, role, N_("Role in the operation"), ac_role_choices, AC_OWNER), \
  AC_TEXT (AcArmy, commander, N_("Brigade commander"), AC_OWNER), \
  AC_INT (AcArmy, tactics, N_("Tactics"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcArmy, leadership, N_("Leadership"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcArmy, years, N_("Years of service"), 0, AC_MAX_COMMANDER_YEARS, .initial = 20), \
  AC_INT (AcArmy, strategy, N_("Strategy"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_INT (AcArmy, aggressiveness, N_("Aggressiveness"), 1, AC_MAX_SKILL, .initial = 13), \
  AC_BOOL (AcArmy, home, N_("In its home country"), AC_OWNER), \
  AC_INT (AcArmy, offensive_percent, N_("Strategic offensive, per cent"), 0, 50, .help = N_("Added to attachments")), \
  AC_INT (AcArmy, supply_percent, N_("Engineer supplies, per cent"), 0, 500, .initial = 100), \
  AC_INT (AcArmy, works_percent, N_("National fortification factor, per cent"), 0, 500, .initial = 100), \
  AC_INT (AcArmy, san_modifier, N_("National SAN modifier"), -9, 9)
/* clang-format on */

/* A side is never told how good its intelligence is, or a wrong report would fool nobody. */
static const AcField army_fields[] = {
  AC_ENTITY_FIELDS,
  PARTICULARS,
  AC_INT (AcArmy, briefed_turn, N_ ("Day of the last intelligence"), 0, 1000000, AC_OWNER),
  AC_INT (AcArmy, fought_turn, N_ ("Day of the last battle"), 0, 1000000, AC_OWNER),
  AC_PART (AcArmy, intelligence, N_ ("Intelligence"), AcIntelligence, &ac_intelligence_ruling.result),
  AC_INT (AcArmy, believed_percent, N_ ("Believed strength, per cent"), 0, 10000, .initial = 100),
  { NULL },
};

const AcKind ac_army_kind = { "asl.army", AC_SEEN_BY_OWNER, AC_RECORD (AcArmy, army_fields) };

const AcArmy *
ac_army (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_army_kind, offsetof (AcEntity, side), side);
}

const char *
ac_nation_of (const AcWorld *world, AcId side)
{
  return ac_army (world, side)->nation;
}

static bool
is_taken (const GPtrArray *armies, const char *nation)
{
  for (guint i = 0; i < armies->len; i++)
    if (g_str_equal (((const AcArmy *) armies->pdata[i])->nation, nation))
      return true;
  return false;
}

/* The one that the side is named after, as Germany and Germans are; or else the first that no other side has. */
static const char *
likely_nation (const AcWorld *world, AcId side, const GPtrArray *others)
{
  const GArray *nations = ac_table_rows (world, &ac_nation_table);

  AC_EACH (AcNationRow, nation, nations)
    if (g_ascii_strncasecmp (nation->name, ac_side_name (world, side), STEM_LETTERS) == 0)
      return nation->name;
  AC_EACH (AcNationRow, nation, nations)
    if (!is_taken (others, nation->name))
      return nation->name;
  return g_array_index (nations, AcNationRow, 0).name;
}

void
ac_army_create (AcWorld *fork, AcId side)
{
  g_autoptr (GPtrArray) others = ac_world_list (fork, &ac_army_kind);
  AcArmy *army = ac_world_create (fork, &ac_army_kind, side);

  ac_set_text (&army->nation, likely_nation (fork, side, others));
  army->role = others->len == 0 ? AC_OPERATIONAL_ATTACKER : others->len == 1 ? AC_OPERATIONAL_DEFENDER : AC_NO_ROLE;
}

const AcArmy *
ac_army_awaiting_intelligence (const AcWorld *world)
{
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (army->briefed_turn != ac_campaign (world)->turn)
      return army;
  return NULL;
}

static const AcField edit_fields[] = {
  AC_REF (AcEntity, side, N_ ("Side"), "side", AC_REQUIRED, .unlisted = true),
  PARTICULARS,
  { NULL },
};

static void
suggest_army (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_asl_army.args, args, ac_army (world, ((AcEntity *) args)->side));
}

static bool
edit_army (AcUmpire *umpire, const void *args, GError **error)
{
  AcId side = ((const AcEntity *) args)->side;
  const AcNationRow *nation = ac_nation_needed (umpire->world, ((const AcArmy *) args)->nation, error);

  if (!nation)
    return false;

  AcArmy *army = ac_world_edit (umpire->world, ac_army (umpire->world, side));
  ac_record_copy (&ac_asl_army.args, army, args);
  ac_set_text (&army->nation, nation->name);
  ac_log (umpire, N_ ("Changed the side %s"), ac_side_name (umpire->world, side));
  return true;
}

const AcCommand ac_asl_army = { "asl.army", N_ ("Brigade"), AC_RECORD (AcArmy, edit_fields), edit_army, suggest_army };
