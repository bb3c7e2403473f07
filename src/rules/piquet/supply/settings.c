/* The figures of all four systems. */
#include "rules/piquet/supply/commands.h"

const AcChoice ac_pq_upkeep_choices[] = {
  { "unit", N_ ("Guns 1, foot 2, horse 3") },
  { "dear-horse", N_ ("Guns 1, foot 2, horse 4") },
  { "stand", N_ ("One a stand") },
  { NULL },
};

/* clang-format off */
#define FIGURE(member, text, low, high, usual, hint) \
  AC_INT (AcPqSupplyRules, member, text, low, high, .initial = (usual), .help = (hint), AC_PUBLIC)
#define FIGURES \
  FIGURE (cutting_stands, N_("Stands that cut a line"), 1, 999, 1, N_("A smaller enemy group is ignored")), \
  FIGURE (regular_reloads, N_("Regular reload cards"), 0, 20, 4, N_("Check against your rulebook")), \
  FIGURE (militia_reloads, N_("Militia reload cards"), 0, 20, 2, N_("Check against your rulebook")), \
  FIGURE (stock_reloads, N_("Reload cards for the campaign"), 0, AC_PQ_MOST_RELOADS, 60, \
          N_("What each group starts with")), \
  FIGURE (stores_a_stand, N_("Stores carried by each stand"), 0, 99, 4, N_("Each feeds it for one Attrition card")), \
  AC_CHOICE (AcPqSupplyRules, upkeep, N_("Daily upkeep"), ac_pq_upkeep_choices, AC_PUBLIC), \
  FIGURE (battle_days, N_("Days’ upkeep that a battle uses"), 2, 3, 2, NULL), \
  FIGURE (days_in_hand, N_("Days’ upkeep kept in hand"), 1, 366, 8, N_("A group starts with this, and is filled to it")), \
  FIGURE (card_points, N_("Points on a Supply card"), 1, 9999, 50, N_("For each day in a turn")), \
  FIGURE (depot_days, N_("Reach of a depot, in days’ march"), 0, 30, 1, N_("And of a supply point")), \
  FIGURE (depot_points, N_("Points in a marked depot"), 0, 99999, 200, N_("What it starts with")), \
  AC_BOOL (AcPqSupplyRules, foraging, N_("Living off the land"), .initial = true, AC_PUBLIC)
/* clang-format on */

static const AcField kind_fields[] = { AC_ENTITY_FIELDS, FIGURES, { NULL } };
static const AcField arg_fields[] = { FIGURES, { NULL } };

const AcKind ac_pq_supply_rules_kind = { "piquet.supply-rules", AC_SEEN_BY_ALL,
                                         AC_RECORD (AcPqSupplyRules, kind_fields) };

const AcPqSupplyRules *
ac_pq_supply_rules (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_supply_rules_kind);
}

static void
suggest_rules (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_supply_rules.args, args, ac_pq_supply_rules (world));
}

static bool
set_rules (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_supply_rules.args, ac_world_edit (umpire->world, ac_pq_supply_rules (umpire->world)),
                  args);
  ac_log (umpire, N_ ("Changed the supply rules"));
  return true;
}

const AcCommand ac_pq_set_supply_rules = { "piquet.supply-rules", N_ ("Supply Rules"),
                                           AC_RECORD (AcPqSupplyRules, arg_fields), set_rules, suggest_rules };
