/* Palmer's Supply cards: whom each is for, and what becomes of its load. */
#include "rules/piquet/supply/systems.h"
#include "rules/piquet/turn/deck.h"

/* A depot that holds this many loads is sent no more unless it is ordered. */
#define DEPOT_LOADS 10

typedef struct
{
  AcPqLoad load;
  int ordered;
  int holds, wants, worth; /* Points: with the loads so far assigned; when full; and in one load. */
} Claim;

int
ac_pq_supply_cards (const AcWorld *world, AcId side)
{
  return ac_pq_deck_count (world, side, AC_PQ_CARD_SUPPLY);
}

int
ac_pq_card_points (const AcWorld *world)
{
  return ac_pq_supply_rules (world)->card_points * ac_pq_options (world)->days_a_turn;
}

int
ac_pq_marches_in (const AcWorld *world, double metres)
{
  return (int) MIN ((metres + AC_PQ_HAIR) / (ac_pq_options (world)->day_km * 1000.0), 9999);
}

static const AcPqConvoys *
convoys_of (const AcWorld *world, AcId side)
{
  return ac_world_find (world, &ac_pq_convoys_kind, offsetof (AcEntity, side), side);
}

const AcPqConvoys *
ac_pq_convoys (const AcWorld *world, AcId side)
{
  const AcPqConvoys *convoys = convoys_of (world, side);

  return convoys && convoys->turn == ac_campaign (world)->turn ? convoys : NULL;
}

/* The staff goes by the shortest road, since it does not know of any way round that the enemy forces. */
static int
worth_at (const AcWorld *world, AcId side, AcPoint at, bool cut)
{
  return cut ? 0
             : ac_pq_load_after (ac_pq_card_points (world),
                                 ac_pq_marches_in (world, ac_pq_shortest_line (world, side, at).metres));
}

static GArray *
claims_of (const AcWorld *world, AcId side)
{
  GArray *claims = ac_array_new (sizeof (Claim), NULL);

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side == side && ac_pq_needs_supply (world, unit))
      {
        AcId id = unit->entity.id;
        const AcPqLarder *larder = ac_pq_larder (world, id);

        *(Claim *) ac_array_grow (claims) = (Claim){ { .unit = id },
                                                     larder->cards,
                                                     ac_pq_supply_points (world, id),
                                                     ac_pq_points_in_hand (world, id),
                                                     worth_at (world, side, unit->at, larder->cut) };
      }
  AC_EACH_ENTITY (AcPqDepot, depot, world, &ac_pq_depot_kind)
    if (depot->entity.side == side && ac_pq_depot_is_open (world, depot))
      *(Claim *) ac_array_grow (claims) = (Claim){ { .depot = depot->entity.id },
                                                   depot->cards,
                                                   depot->points,
                                                   DEPOT_LOADS * ac_pq_card_points (world),
                                                   worth_at (world, side, depot->at, depot->cut) };
  return claims;
}

/* Groups come before depots, and the emptiest first. */
static double
need_of (const Claim *claim)
{
  if (claim->worth == 0 || claim->holds >= claim->wants)
    return 0;
  return (claim->load.unit ? 2 : 1) - (double) claim->holds / claim->wants;
}

static Claim *
next_claim (GArray *claims)
{
  Claim *best = NULL;

  AC_EACH_MUTABLE (Claim, claim, claims)
    if (claim->ordered > (best ? best->ordered : 0))
      best = claim;
  if (best)
    return best;
  AC_EACH_MUTABLE (Claim, claim, claims)
    if (need_of (claim) > (best ? need_of (best) : 0))
      best = claim;
  return best;
}

void
ac_pq_assign_cards (AcUmpire *umpire, AcId side)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) claims = claims_of (world, side);
  const AcPqConvoys *last = convoys_of (world, side);
  AcPqConvoys *convoys = last ? ac_world_edit (world, last) : ac_world_create (world, &ac_pq_convoys_kind, side);
  int cards = ac_pq_supply_cards (world, side);

  convoys->turn = ac_campaign (world)->turn;
  convoys->turned = 0;
  g_array_set_size (convoys->loads, 0);
  for (Claim *claim = NULL; cards > 0 && (claim = next_claim (claims)); cards--)
    {
      g_array_append_val (convoys->loads, claim->load);
      claim->ordered = MAX (0, claim->ordered - 1);
      claim->holds = MIN (claim->holds + claim->worth, AC_PQ_MOST_SUPPLY);
    }
}

static void
hand_over (AcUmpire *umpire, AcId side, AcPqLoad load, const AcPqConvoy *convoy, AcId cutter)
{
  AcWorld *world = umpire->world;
  g_autofree char *name = g_strdup (ac_entity_name (ac_world_get (world, NULL, load.unit ? load.unit : load.depot)));
  g_autofree char *points = ac_pq_load_message (convoy->points);
  AcId told = load.unit ? load.unit : side;

  if (convoy->fate == AC_PQ_LOAD_LOST)
    ac_pq_supply_news (umpire, told, N_ ("The supplies for %s were lost on the way"), name);
  else if (convoy->fate == AC_PQ_LOAD_CAPTURED)
    {
      ac_pq_deck_replace (world, side, AC_PQ_CARD_SUPPLY, AC_PQ_CARD_DRESS_LINE);
      ac_pq_supply_news (umpire, told, N_ ("The supplies for %s were captured, and that Supply card is now Dress Line"),
                         name);
      if (!cutter)
        return;
      ac_pq_add_points (world, cutter, convoy->points);
      ac_pq_supply_news (umpire, cutter, N_ ("%s captured a convoy with %s"), ac_unit (world, cutter)->name, points);
    }
  else
    {
      AcPqDepot *depot = load.depot ? ac_world_edit (world, ac_pq_depot (world, load.depot)) : NULL;

      ac_umpire_wave_through (umpire);
      if (depot)
        depot->points = MIN (depot->points + convoy->points, AC_PQ_MOST_SUPPLY);
      else
        ac_pq_add_points (world, load.unit, convoy->points);
      ac_tell (umpire, told, N_ ("%s received %s"), name, points);
    }
}

void
ac_pq_deliver_load (AcUmpire *umpire, AcId side)
{
  AcWorld *world = umpire->world;
  int turn = ac_campaign (world)->turn;

  if (!ac_pq_convoys (world, side))
    ac_pq_assign_cards (umpire, side);

  const AcPqConvoys *today = ac_pq_convoys (world, side);
  if (today->turned >= (int) today->loads->len)
    return;

  AcPqConvoys *convoys = ac_world_edit (world, today);
  AcPqLoad load = g_array_index (convoys->loads, AcPqLoad, convoys->turned++);
  if (!load.depot && !ac_pq_needs_supply (world, ac_unit (world, load.unit)))
    return;

  AcPqLine line =
      load.depot ? ac_pq_review_depot (umpire, load.depot, turn) : ac_pq_review_line (umpire, load.unit, turn);
  int cut_turn = load.depot ? ac_pq_depot (world, load.depot)->cut_turn : ac_pq_larder (world, load.unit)->cut_turn;
  AcPqConvoyFacts facts = { ac_pq_card_points (world), ac_pq_marches_in (world, line.metres) };
  AcPqConvoy convoy;

  /* With nobody astride the road, there is nobody to capture it. */
  if (line.cut)
    facts.line = line.cutter && cut_turn < turn ? AC_PQ_CUT_EARLIER : AC_PQ_CUT_TODAY;
  ac_rule (umpire, &ac_pq_convoy_ruling, ac_pq_about (world, load.depot ? load.depot : load.unit, AC_NO_ID), &facts,
           &convoy);
  hand_over (umpire, side, load, &convoy, line.cutter);
}
