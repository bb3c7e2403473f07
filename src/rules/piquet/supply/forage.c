/* Stokes's forage, stores and attrition. */
#include "rules/piquet/supply/systems.h"

static const AcField attrition_facts[] = {
  AC_INT (AcPqAttritionFacts, stands, N_ ("Stands"), 0, AC_MAX_STRENGTH, .initial = 16),
  AC_INT (AcPqAttritionFacts, forage, N_ ("Its share of the forage"), 0, AC_MAX_STRENGTH, .initial = 10),
  AC_INT (AcPqAttritionFacts, stores, N_ ("Stores"), 0, AC_PQ_MOST_SUPPLY),
  AC_CHOICE (AcPqAttritionFacts, give_up, N_ ("Attrition falls on"), ac_pq_give_up_choices),
  { NULL },
};

static const AcField attrition_result[] = {
  AC_INT (AcPqAttrition, eaten, N_ ("Stores eaten"), 0, AC_PQ_MOST_SUPPLY),
  AC_INT (AcPqAttrition, lost, N_ ("Stands lost"), 0, AC_MAX_STRENGTH),
  AC_CHOICE (AcPqAttrition, give_up, N_ ("Attrition falls on"), ac_pq_give_up_choices),
  { NULL },
};

static void
rule_on_attrition (AcRuling *ruling, const void *data, void *result)
{
  const AcPqAttritionFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Stands to feed"), facts->stands);
  ac_test_add (ruling, N_ ("Its share of the forage"), -facts->forage);
  ac_test_show (ruling, N_ ("Stores"), "%d", facts->stores);
  ac_test_note (ruling, N_ ("House rule: stores make up what they can, and a stand goes for each point still short"));

  int unfed = ac_test_total (ruling);
  int eaten = CLAMP (unfed, 0, facts->stores);
  *(AcPqAttrition *) result = (AcPqAttrition){ eaten, CLAMP (unfed - eaten, 0, facts->stands), facts->give_up };
}

static char *
attrition_verdict (const void *facts, const void *data)
{
  const AcPqAttrition *result = data;
  g_autofree char *stands = ac_pq_stands_message (result->lost);

  return result->lost    ? ac_message (N_ ("Loses %s"), stands)
         : result->eaten ? ac_message (N_ ("Eats %d of its stores"), result->eaten)
                         : ac_message (N_ ("The land feeds it"));
}

const AcRulingType ac_pq_attrition_ruling = {
  "piquet.attrition",
  N_ ("Attrition"),
  N_ ("On the Attrition card each stand needs one point, from the area’s forage first and then from the group’s "
      "stores. A stand is lost for each point still short (Stokes)."),
  AC_RECORD (AcPqAttritionFacts, attrition_facts),
  AC_RECORD (AcPqAttrition, attrition_result),
  rule_on_attrition,
  attrition_verdict,
};

static const AcField refill_facts[] = {
  AC_INT (AcPqRefillFacts, stands, N_ ("Stands"), 0, AC_MAX_STRENGTH, .initial = 16),
  AC_INT (AcPqRefillFacts, forage, N_ ("Its share of the forage"), 0, AC_MAX_STRENGTH, .initial = 30),
  AC_INT (AcPqRefillFacts, room, N_ ("Room in its stores"), 0, AC_PQ_MOST_SUPPLY, .initial = 64),
  { NULL },
};

static const AcField refill_result[] = { AC_INT (AcPqAmount, points, N_ ("Stores"), 0, AC_PQ_MOST_SUPPLY), { NULL } };

static void
rule_on_refill (AcRuling *ruling, const void *data, void *result)
{
  const AcPqRefillFacts *facts = data;

  ac_test_begin (ruling, NULL);
  ac_test_base (ruling, N_ ("Its share of the forage"), facts->forage);
  ac_test_add (ruling, N_ ("Stands to feed"), -facts->stands);
  ac_test_show (ruling, N_ ("Room in its stores"), "%d", facts->room);
  ac_test_note (ruling, N_ ("House rule: a slow move or a turn’s halt gathers what is spare"));

  int spare = ac_test_total (ruling);
  ((AcPqAmount *) result)->points = CLAMP (spare, 0, facts->room);
}

static char *
refill_verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("Adds %d to its stores"), ((const AcPqAmount *) result)->points);
}

const AcRulingType ac_pq_refill_ruling = {
  "piquet.stores",
  N_ ("Filling stores"),
  N_ ("A group that moves slowly carries off the forage that it does not need (Stokes)."),
  AC_RECORD (AcPqRefillFacts, refill_facts),
  AC_RECORD (AcPqAmount, refill_result),
  rule_on_refill,
  refill_verdict,
};

int
ac_pq_area_forage (const AcWorld *world, int node)
{
  return node == AC_PQ_NONE ? AC_PQ_USUAL_FORAGE : ac_pq_node (ac_pq_network (world), node)->forage;
}

bool
ac_pq_is_at_base (const AcWorld *world, const AcUnit *unit)
{
  const AcPqNetwork *network = ac_pq_network (world);
  const AcPqNode *area = ac_pq_node (network, ac_pq_area_at (network, unit->at));

  return area && area->base != AC_PQ_NO_BASE && area->side == unit->entity.side;
}

/* Friends share by their stands. Rounding the running total leaves no point of forage over. */
int
ac_pq_forage_share (const AcWorld *world, const AcUnit *unit)
{
  const AcPqNetwork *network = ac_pq_network (world);
  int area = ac_pq_area_at (network, unit->at);
  gint64 forage = ac_pq_area_forage (world, area);
  int before = 0;
  int all = unit->strength;

  if (ac_pq_is_at_base (world, unit))
    return unit->strength + ac_pq_most_stores (world, unit->entity.id);
  AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
    if (area != AC_PQ_NONE && other->entity.side == unit->entity.side && other->entity.id != unit->entity.id
        && ac_pq_needs_supply (world, other) && ac_pq_area_at (network, other->at) == area)
      {
        all += other->strength;
        before += other->entity.id < unit->entity.id ? other->strength : 0;
      }
  return (int) (forage * (before + unit->strength) / all - forage * before / all);
}

/* The higher, the sooner a regiment loses a stand. */
static int
expendability (const AcPqRegiment *regiment, AcPqGiveUp give_up, AcId first)
{
  int fullest = regiment->stands * 10 - (int) regiment->class;
  int preferred = give_up == AC_PQ_GIVE_UP_LOWEST ? AC_PQ_UNIQUE - (int) regiment->class
                                                  : (int) give_up == AC_PQ_GIVE_UP_INFANTRY + (int) regiment->arm;

  return (regiment->entity.id == first ? 100000 : 0) + preferred * 1000 + fullest;
}

static void
give_up_stands (AcUmpire *umpire, AcId unit, const AcPqAttrition *result, AcId first)
{
  g_autoptr (GPtrArray) regiments = ac_pq_regiments (umpire->world, unit);
  g_autofree int *lost = g_new0 (int, regiments->len + 1);
  g_autofree char *name = g_strdup (ac_unit (umpire->world, unit)->name);
  g_autofree char *list = NULL;

  for (int gone = 0; gone < result->lost; gone++)
    {
      guint next = regiments->len;
      int most = 0;

      for (guint i = 0; i < regiments->len; i++)
        {
          AcPqRegiment left = *(const AcPqRegiment *) regiments->pdata[i];

          left.stands -= lost[i];
          if (left.stands > 0 && expendability (&left, result->give_up, first) > most)
            {
              most = expendability (&left, result->give_up, first);
              next = i;
            }
        }
      lost[next]++;
    }
  for (guint i = 0; i < regiments->len; i++)
    if (lost[i] > 0)
      {
        const AcPqRegiment *regiment = regiments->pdata[i];
        g_autofree char *stands = ac_pq_stands_message (lost[i]);
        g_autofree char *item = ac_message (N_ ("%s of %s"), stands, regiment->name);

        ac_pq_list_add (&list, item);
        ac_pq_chronicle (umpire, regiment->entity.id, N_ ("Lost %s to hunger"), stands);
        ac_pq_lose_stands (umpire, regiment->entity.id, lost[i], AC_PQ_STRAYED);
      }
  if (list)
    ac_pq_supply_news (umpire, unit, N_ ("%s could not feed %s"), name, list);
}

static void
feed (AcUmpire *umpire, const AcUnit *unit, int forage)
{
  AcId id = unit->entity.id;
  const AcPqLarder *larder = ac_pq_larder (umpire->world, id);
  AcId first = larder->first_to_go;
  AcPqAttritionFacts facts = { unit->strength, forage, ac_pq_stores (umpire->world, id), larder->give_up };
  AcPqAttrition result;

  if (forage >= unit->strength)
    return;
  ac_rule (umpire, &ac_pq_attrition_ruling, ac_pq_about (umpire->world, id, AC_NO_ID), &facts, &result);
  ac_pq_edit_larder (umpire->world, id)->stores = MAX (0, facts.stores - result.eaten);
  if (result.lost > 0)
    {
      give_up_stands (umpire, id, &result, result.give_up == facts.give_up ? first : AC_NO_ID);
      return;
    }
  ac_umpire_wave_through (umpire);
  if (result.eaten > 0)
    ac_tell (umpire, id, N_ ("%s ate %d of its stores, and has %d left"), unit->name, result.eaten,
             ac_pq_stores (umpire->world, id));
}

void
ac_pq_suffer_attrition (AcUmpire *umpire, AcId side)
{
  g_autoptr (GPtrArray) units = ac_world_list (umpire->world, &ac_unit_kind);
  g_autofree int *shares = g_new (int, units->len + 1);

  /* Every share is settled first, so that one group's losses do not feed the next. */
  for (guint i = 0; i < units->len; i++)
    {
      const AcUnit *unit = units->pdata[i];
      bool eats = unit->entity.side == side && ac_pq_needs_supply (umpire->world, unit);

      shares[i] = eats ? ac_pq_forage_share (umpire->world, unit) : G_MAXINT;
    }
  for (guint i = 0; i < units->len; i++)
    if (shares[i] != G_MAXINT)
      feed (umpire, units->pdata[i], shares[i]);
}

static void
refill (AcUmpire *umpire, AcId id)
{
  const AcUnit *unit = ac_unit (umpire->world, id);
  int stores = ac_pq_stores (umpire->world, id);
  AcPqRefillFacts facts = { unit->strength, .room = ac_pq_most_stores (umpire->world, id) - stores };
  AcPqAmount gathered;

  if (facts.room == 0)
    return;
  facts.forage = ac_pq_forage_share (umpire->world, unit);
  if (facts.forage <= facts.stands)
    return;
  ac_rule (umpire, &ac_pq_refill_ruling, ac_pq_about (umpire->world, id, AC_NO_ID), &facts, &gathered);
  ac_umpire_wave_through (umpire);
  ac_pq_edit_larder (umpire->world, id)->stores = stores + MIN (gathered.points, facts.room);
}

void
ac_pq_forage_on_march (AcUmpire *umpire, AcId unit, double metres, double allowed)
{
  int turn = ac_campaign (umpire->world)->turn;
  const AcPqLarder *larder = ac_pq_larder (umpire->world, unit);

  if (metres <= 0)
    return;
  if (larder->marched_turn != turn)
    ac_pq_edit_larder (umpire->world, unit)->marched_turn = turn;
  if (metres <= allowed / 2 + AC_PQ_HAIR)
    refill (umpire, unit);
}

void
ac_pq_forage_at_halt (AcUmpire *umpire, AcId unit)
{
  if (ac_pq_larder (umpire->world, unit)->marched_turn != ac_campaign (umpire->world)->turn)
    refill (umpire, unit);
}
