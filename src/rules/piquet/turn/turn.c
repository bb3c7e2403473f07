#include "rules/piquet/turn/turn.h"

#include "rules/piquet/turn/play.h"

static const AcField turn_fields[] = {
  AC_ENTITY_FIELDS,
  AC_BOOL (AcPqTurn, begun, N_ ("Begun")),
  AC_BOOL (AcPqTurn, at_table, N_ ("Card by card")),
  AC_INT (AcPqTurn, rolls, N_ ("Rolls for initiative"), 0, 1000000),
  AC_INT (AcPqTurn, phase_used, N_ ("Impetus won in this phase"), 0, AC_PQ_PHASE_IMPETUS - 1),
  AC_BOOL (AcPqTurn, tied, N_ ("Tied")),
  AC_REF (AcPqTurn, acting, N_ ("Initiative"), "side", .on_delete = AC_ON_DELETE_FORGET),
  AC_INT (AcPqTurn, won, N_ ("Impetus won"), 0, AC_PQ_PHASE_IMPETUS),
  AC_INT (AcPqTurn, impetus, N_ ("Impetus left"), 0, AC_PQ_PHASE_IMPETUS),
  AC_BOOL (AcPqTurn, prompted, N_ ("Waiting for the umpire")),
  { NULL },
};

const AcKind ac_pq_turn_kind = { "piquet.turn", AC_SEEN_BY_REFEREE, AC_RECORD (AcPqTurn, turn_fields) };

/* clang-format off */
#define RULES \
  AC_INT (AcPqTurnRules, extra_cavalry, N_("Extra cavalry cards"), 0, AC_PQ_MOST_OF_A_CARD, AC_PUBLIC, \
          .help = N_("Added to every deck (Anderson)")), \
  AC_BOOL (AcPqTurnRules, rolls_direction, N_("Roll for a wrong turning"), AC_PUBLIC, \
           .help = N_("A second D6 says left or right on a Staff Error (Kellogg)"))
/* clang-format on */

static const AcField rules_fields[] = { AC_ENTITY_FIELDS, RULES, { NULL } };
static const AcField set_fields[] = { RULES, { NULL } };

const AcKind ac_pq_turn_rules_kind = { "piquet.turn-rules", AC_SEEN_BY_ALL, AC_RECORD (AcPqTurnRules, rules_fields) };

const AcPqTurn *
ac_pq_turn (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_turn_kind);
}

AcPqTurn *
ac_pq_edit_turn (AcWorld *fork)
{
  return ac_world_edit (fork, ac_pq_turn (fork));
}

const AcPqTurnRules *
ac_pq_turn_rules (const AcWorld *world)
{
  return ac_world_only (world, &ac_pq_turn_rules_kind);
}

static void
suggest_rules (const AcWorld *world, void *args)
{
  ac_record_copy (&ac_pq_set_turn_rules.args, args, ac_pq_turn_rules (world));
}

static bool
set_rules (AcUmpire *umpire, const void *args, GError **error)
{
  ac_record_copy (&ac_pq_set_turn_rules.args, ac_world_edit (umpire->world, ac_pq_turn_rules (umpire->world)), args);
  ac_log (umpire, N_ ("Changed the rules for cards"));
  return true;
}

const AcCommand ac_pq_set_turn_rules = { "piquet.turn-rules", N_ ("Rules for Cards"),
                                         AC_RECORD (AcPqTurnRules, set_fields), set_rules, suggest_rules };

bool
ac_pq_card_is_open (const AcWorld *world, AcId side, AcPqCard card)
{
  const AcPqDeck *deck = ac_pq_deck (world, side);

  return deck && deck->showing && !deck->spent && deck->card == card;
}

void
ac_pq_spend_impetus (AcWorld *fork, AcId side)
{
  const AcPqTurn *turn = ac_pq_turn (fork);

  if (turn && turn->acting == side && turn->impetus > 0)
    ac_pq_edit_turn (fork)->impetus--;
}

static bool
is_any_deck_exhausted (const AcWorld *world)
{
  AC_EACH_ENTITY (AcPqDeck, deck, world, &ac_pq_deck_kind)
    {
      AcPqCounts left = ac_pq_cards_left (world, deck->entity.side);

      if (ac_pq_counts_total (&left) == 0)
        return true;
    }
  return false;
}

AcPqNext
ac_pq_next (const AcWorld *world)
{
  const AcPqTurn *turn = ac_pq_turn (world);
  bool has_impetus = turn->acting && turn->impetus > 0;

  if (ac_pq_card_is_open (world, turn->acting, AC_PQ_CARD_BRILLIANT_LEADER))
    return AC_PQ_NEXT_WILD;
  if (has_impetus && ac_pq_has_ordered_action (world, turn->acting))
    return AC_PQ_NEXT_ACT;
  if (turn->tied || is_any_deck_exhausted (world))
    return AC_PQ_NEXT_END;
  return has_impetus ? AC_PQ_NEXT_DRAW : AC_PQ_NEXT_INITIATIVE;
}
