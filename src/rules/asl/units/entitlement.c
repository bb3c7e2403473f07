#include "rules/asl/units/entitlement.h"

#include "rules/asl/army.h"

typedef struct
{
  char *nation;
  int year;
  double squads;
} Facts;

typedef struct
{
  int leaders;
  GArray *weapons; /* AcPiece */
  int elr;
} Entitlement;

static const AcField fact_fields[] = {
  AC_NATION_FACT (Facts),
  AC_INT (Facts, year, N_ ("Year"), 1, 9999, .initial = 1944),
  AC_NUMBER (Facts, squads, N_ ("Squad equivalents"), 0, 480, .initial = 27),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (Entitlement, leaders, N_ ("Leaders"), 0, AC_MAX_COUNT),
  AC_RECORDS (Entitlement, weapons, N_ ("Support weapons"), &ac_piece_record),
  AC_INT (Entitlement, elr, N_ ("ELR"), 0, 5, .initial = 3),
  { NULL },
};

static void
show_share (AcRuling *ruling, const char *what, double squads, double each, bool unverified)
{
  g_autofree char *sum = g_strdup_printf ("%g ÷ %g", squads, each);

  ac_test_show (ruling, what, unverified ? N_ ("%s: check against your rulebook") : "%s", sum);
}

static void
rule_on_entitlement (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  Entitlement *due = result;
  const AcNationRow *nation = ac_nation_find (ruling->tables, ac_nation_or_first (ruling->tables, facts->nation));
  int elr = ac_usual_elr (ruling->tables, nation->name, facts->year);

  due->leaders = ac_leaders_due (ruling->tables, nation->name, facts->squads);
  ac_weapons_due (ruling->tables, nation->name, facts->year, facts->squads, due->weapons);
  due->elr = elr < 0 ? due->elr : elr;

  ac_test_begin (ruling, NULL);
  show_share (ruling, N_ ("Leaders"), facts->squads, nation->leader_number, nation->unverified);
  AC_EACH_ROW_OF (AcAllotmentRow, row, ruling->tables, &ac_allotment_table, nation->name)
  if (facts->year >= row->from_year && facts->year <= row->to_year)
    show_share (ruling, row->weapon, facts->squads, row->squads, row->unverified);
  ac_test_show (ruling, N_ ("ELR"), N_ ("%d: check against your rulebook"), due->elr);
  ac_test_note (ruling, N_ ("Fractions are dropped"));
}

static char *
verdict (const void *facts, const void *result)
{
  const Entitlement *due = result;
  g_autofree char *leaders = ac_message_count (AC_PLURAL ("%d leader", "%d leaders"), due->leaders);
  g_autofree char *weapons = ac_force_message (due->weapons);

  return ac_message (N_ ("%s; %s; ELR %d"), leaders, *weapons ? weapons : ac_term (N_ ("no support weapons")),
                     due->elr);
}

const AcRulingType ac_entitlement_ruling = {
  "asl.entitlement",
  N_ ("Leaders, weapons and ELR"),
  N_ ("The number of squads, divided by the nation’s figures for that year of the war, gives the leaders and each kind "
      "of support weapon. Fractions are dropped. The ELR is the nation’s usual one."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Entitlement, result_fields),
  rule_on_entitlement,
  verdict,
  .check = ac_nation_check_facts,
};

int
ac_campaign_year (const AcWorld *world)
{
  g_autoptr (GDateTime) date = ac_time_to_date (ac_campaign (world)->time);

  return g_date_time_get_year (date);
}

GArray *
ac_force_allotment (const AcWorld *world, const char *nation, const GArray *force)
{
  GArray *weapons = ac_force_new ();

  ac_weapons_due (world, nation, ac_campaign_year (world), ac_force_own_squads (force), weapons);
  return weapons;
}

void
ac_force_rearm (GArray *force, const GArray *weapons)
{
  ac_force_drop_own (force, AC_PIECE_WEAPON);
  ac_force_add_all (force, weapons);
  ac_force_sort (force);
}

typedef struct
{
  AcId unit;
  bool weapons, elr;
} EquipArgs;

static const AcField equip_fields[] = {
  AC_REF (EquipArgs, unit, N_ ("Unit"), "unit", AC_REQUIRED, .unlisted = true),
  AC_BOOL (EquipArgs, weapons, N_ ("Allot support weapons"), .initial = true),
  AC_BOOL (EquipArgs, elr, N_ ("Take the suggested ELR"), .initial = true),
  { NULL },
};

static bool
equip (AcUmpire *umpire, const void *data, GError **error)
{
  const EquipArgs *args = data;
  const AcElement *old = ac_element_needed (umpire->world, args->unit, error);
  if (!old)
    return false;

  AcElement *element = ac_world_edit (umpire->world, old);
  Facts facts = { (char *) ac_nation_of (umpire->world, element->entity.side), ac_campaign_year (umpire->world),
                  ac_force_own_squads (element->troops.force) };
  Entitlement due;

  ac_rule (umpire, &ac_entitlement_ruling, (AcAbout){ args->unit }, &facts, &due);
  if (args->weapons)
    ac_force_rearm (element->troops.force, due.weapons);
  if (args->elr)
    element->troops.elr = due.elr;
  ac_record_clear (&ac_entitlement_ruling.result, &due);
  ac_element_recount (umpire->world, element);
  ac_log (umpire, N_ ("Equipped %s for %d"), ac_unit (umpire->world, args->unit)->name, facts.year);
  return true;
}

const AcCommand ac_asl_equip = { "asl.equip", N_ ("Support Weapons and ELR"), AC_RECORD (EquipArgs, equip_fields),
                                 equip };
