/* The chapter's switches, and each side's spies. */
#include "rules/piquet/intelligence/bureau.h"

static const AcChoice delivery_choices[] = {
  { "next-turn", N_ ("Next turn") },
  { "at-once", N_ ("At once") },
  { NULL },
};

/* clang-format off */
#define RULES \
  AC_CHOICE (AcPqIntelligenceRules, delivery, N_("Imperfect reports arrive"), delivery_choices, AC_PUBLIC, \
             .help = N_("The wait lets the enemy write a fabrication. With none, their staff does")), \
  AC_INT (AcPqIntelligenceRules, kept_turns, N_("Turns that sightings stay on the map"), 0, 9999, .initial = 6, \
          AC_PUBLIC, .help = N_("0 keeps them for good"))
/* clang-format on */

static const AcField rules_fields[] = { AC_ENTITY_FIELDS, RULES, { NULL } };
static const AcField set_fields[] = { RULES, { NULL } };

const AcKind ac_pq_intelligence_rules_kind = { "piquet.intelligence-rules", AC_SEEN_BY_ALL,
                                               AC_RECORD (AcPqIntelligenceRules, rules_fields) };

const AcPqIntelligenceRules *
ac_pq_intelligence_rules (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_intelligence_rules_kind);
}

bool
ac_pq_reports_wait (const AcWorld *world)
{
  return ac_pq_options (world)->intelligence == AC_PQ_INTELLIGENCE_IMPERFECT
         && ac_pq_intelligence_rules (world)->delivery == AC_PQ_REPORTS_NEXT_TURN;
}

static void
suggest_rules (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_intelligence_rules.args, args, ac_pq_intelligence_rules (world));
}

static bool
set_rules (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_intelligence_rules.args,
                  ac_world_edit (umpire->world, ac_pq_intelligence_rules (umpire->world)), args);
  ac_log (umpire, N_ ("Changed the intelligence rules"));
  return true;
}

const AcCommand ac_pq_set_intelligence_rules = { "piquet.intelligence-rules", N_ ("Intelligence Rules"),
                                                 AC_RECORD (AcPqIntelligenceRules, set_fields), set_rules,
                                                 suggest_rules };

/* The referee's alone: a side that knew its bonus would know which rows it cannot get. */
typedef struct
{
  AcEntity entity;
  int bonus;
} Spies;

static const AcField spies_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (Spies, bonus, N_ ("Spy bonus"), -AC_PQ_MOST_SPIES, AC_PQ_MOST_SPIES),
  { NULL },
};

const AcKind ac_pq_spies_kind = { "piquet.spies", AC_SEEN_BY_REFEREE, AC_RECORD (Spies, spies_fields) };

static const Spies *
spies_of (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_spies_kind, offsetof (AcEntity, side), side);
}

int
ac_pq_spy_bonus (const AcWorld *world, AcId side)
{
  const Spies *spies = spies_of (world, side);

  return spies ? spies->bonus : 0;
}

static const AcField bonus_fields[] = {
  AC_REF (AcPqSpiesArgs, side, N_ ("Side"), "side", AC_REQUIRED),
  AC_INT (AcPqSpiesArgs, bonus, N_ ("Spy bonus"), -AC_PQ_MOST_SPIES, AC_PQ_MOST_SPIES),
  { NULL },
};

static void
suggest_bonus (const AcWorld *world, void *data)
{
  AcPqSpiesArgs *args = data;

  args->bonus = ac_pq_spy_bonus (world, args->side);
}

static bool
set_bonus (AcUmpire *umpire, const void *data, GError **error)
{
  const AcPqSpiesArgs *args = data;
  const Spies *old = spies_of (umpire->world, args->side);
  Spies *spies =
      old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_pq_spies_kind, args->side);

  spies->bonus = args->bonus;
  ac_log (umpire, N_ ("Gave %s a spy bonus of %+d"), ac_side_name (umpire->world, args->side), args->bonus);
  return true;
}

const AcCommand ac_pq_set_spies = { "piquet.spies", N_ ("Spies"), AC_RECORD (AcPqSpiesArgs, bonus_fields), set_bonus,
                                    suggest_bonus };
