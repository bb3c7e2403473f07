#include "rules/asl/units/commander.h"

#include "rules/asl/characters/counter.h"
#include "rules/gurps/gurps.h"

#define BATTALION_YEARS 12
#define BRIGADE_YEARS 20

typedef struct
{
  char *nation;
  bool senior;
} Facts;

typedef struct
{
  int tactics, strategy, leadership, aggressiveness;
  int years;
} Commander;

static const AcField fact_fields[] = {
  AC_NATION_FACT (Facts),
  AC_BOOL (Facts, senior, N_ ("Commands a regiment or more")),
  { NULL },
};

static const AcField result_fields[] = {
  AC_INT (Commander, tactics, N_ ("Tactics"), 1, AC_MAX_SKILL, .initial = 13),
  AC_INT (Commander, strategy, N_ ("Strategy"), 1, AC_MAX_SKILL, .initial = 13),
  AC_INT (Commander, leadership, N_ ("Leadership"), 1, AC_MAX_SKILL, .initial = 13),
  AC_INT (Commander, aggressiveness, N_ ("Aggressiveness"), 1, AC_MAX_SKILL, .initial = 13),
  AC_INT (Commander, years, N_ ("Years of service"), 0, AC_MAX_COMMANDER_YEARS),
  { NULL },
};

static AcPiece *
piece_for (const AcWorld *tables, AcLeaderFacts facts, const char *name)
{
  AcPiece *piece = ac_boxed_new (&ac_piece_record);

  ac_leader_piece (tables, &facts, piece);
  ac_set_text (&piece->label, name);
  return piece;
}

AcPiece *
ac_army_commander_piece (const AcWorld *tables, const AcArmy *army)
{
  return piece_for (tables, (AcLeaderFacts){ army->leadership, army->tactics, army->years, .nation = army->nation },
                    army->commander);
}

AcPiece *
ac_troops_commander_piece (const AcWorld *tables, const char *nation, const AcTroops *troops)
{
  return piece_for (tables,
                    (AcLeaderFacts){ troops->leadership, troops->tactics, troops->years, .nation = (char *) nation },
                    troops->commander);
}

static int
roll_trait (AcRuling *ruling, const char *trait)
{
  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, trait, 6);

  int base = ac_test_total (ruling);
  int score = base + ac_test_roll (ruling, 2, 6);
  return CLAMP (score, 1, AC_MAX_SKILL);
}

static void
rule_on_commander (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  Commander *commander = result;

  commander->tactics = roll_trait (ruling, N_ ("Tactics"));
  commander->strategy = roll_trait (ruling, N_ ("Strategy"));
  commander->leadership = roll_trait (ruling, N_ ("Leadership"));
  commander->aggressiveness = roll_trait (ruling, N_ ("Aggressiveness"));
  commander->years = facts->senior ? BRIGADE_YEARS : BATTALION_YEARS;

  ac_autoboxed AcPiece *piece = piece_for (
      ruling->tables,
      (AcLeaderFacts){ commander->leadership, commander->tactics, commander->years, .nation = facts->nation }, "");
  ac_test_note (ruling, N_ ("With %d years of service, his counter is %s"), commander->years, piece->name);
}

static char *
verdict (const void *facts, const void *result)
{
  const Commander *commander = result;

  return ac_message (N_ ("Tactics %d, Strategy %d, Leadership %d, aggressiveness %d"), commander->tactics,
                     commander->strategy, commander->leadership, commander->aggressiveness);
}

static char *
bracket (const void *facts, const void *result)
{
  return ac_message (N_ ("Aggressiveness %d"), ((const Commander *) result)->aggressiveness);
}

const AcRulingType ac_commander_ruling = {
  "asl.commander",
  N_ ("Commander"),
  N_ ("Two dice and six for each of a non-player commander’s four traits."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Commander, result_fields),
  rule_on_commander,
  verdict,
  bracket,
  ac_nation_check_facts,
};

static const AcField roll_fields[] = {
  AC_REF (AcRollCommanderArgs, side, N_ ("Side"), "side", .help = N_ ("For its brigade’s commander")),
  AC_REF (AcRollCommanderArgs, unit, N_ ("Element"), "unit"),
  { NULL },
};

static AcPiece *
roll_for_side (AcUmpire *umpire, AcId side)
{
  AcArmy *army = ac_world_edit (umpire->world, ac_army (umpire->world, side));
  Commander commander;

  ac_rule (umpire, &ac_commander_ruling, (AcAbout){ side }, &(Facts){ army->nation, true }, &commander);
  ac_record_copy_matching (&ac_army_kind.record, army, &ac_commander_ruling.result, &commander);
  return ac_army_commander_piece (umpire->world, army);
}

static AcPiece *
roll_for_element (AcUmpire *umpire, const AcElement *old)
{
  AcElement *element = ac_world_edit (umpire->world, old);
  Facts facts = { (char *) ac_nation_of (umpire->world, element->entity.side),
                  ac_unit (umpire->world, element->unit)->size >= AC_SIZE_REGIMENT };
  Commander commander;

  ac_rule (umpire, &ac_commander_ruling, (AcAbout){ element->unit }, &facts, &commander);
  ac_record_copy_matching (&ac_troops_record, &element->troops, &ac_commander_ruling.result, &commander);
  element->troops.player = false;
  return ac_troops_commander_piece (umpire->world, facts.nation, &element->troops);
}

static bool
roll_commander (AcUmpire *umpire, const void *data, GError **error)
{
  const AcRollCommanderArgs *args = data;

  if (!args->side == !args->unit)
    return ac_refuse (error, _ ("Name either a side or an element whose commander is to be rolled."));
  if (args->unit && !ac_element_needed (umpire->world, args->unit, error))
    return false;

  ac_autoboxed AcPiece *piece = args->side ? roll_for_side (umpire, args->side)
                                           : roll_for_element (umpire, ac_element (umpire->world, args->unit));
  ac_log (umpire, N_ ("Rolled the commander of %s, whose counter is %s"),
          ac_entity_name (ac_world_get (umpire->world, NULL, args->side ? args->side : args->unit)), piece->name);
  return true;
}

const AcCommand ac_asl_roll_commander = { "asl.roll-commander", N_ ("Roll a Commander"),
                                          AC_RECORD (AcRollCommanderArgs, roll_fields), roll_commander };
