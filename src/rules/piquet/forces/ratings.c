#include "rules/piquet/forces/ratings.h"

#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/options.h"

#define D20 20
#define RUNGS 5

typedef struct
{
  AcEntity entity;
  bool rolled;
} RatingRule;

typedef struct
{
  AcBand band;
  int die;
} RatingRow;

static const AcField rule_fields[] = { AC_ENTITY_FIELDS,
                                       AC_BOOL (RatingRule, rolled, N_ ("Rolled"), AC_PUBLIC),
                                       { NULL } };
static const AcField row_fields[] = { AC_BAND_FIELDS, AC_INT (RatingRow, die, N_ ("Die"), 4, 12), { NULL } };
static const AcRecord row_record = AC_RECORD (RatingRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_pq_rating_rule_kind = { "piquet.rating-rule", AC_SEEN_BY_ALL, AC_RECORD (RatingRule, rule_fields) };
const AcKind ac_pq_ratings_table = { "piquet.rating-rolls",
                                     AC_SEEN_BY_ALL,
                                     AC_RECORD (AcTable, table_fields),
                                     ac_table_check_bands,
                                     .title = N_ ("Rolled Ratings"),
                                     .advice = N_ ("From and To are the total of a D20, after modifiers.") };

bool
ac_pq_rolls_ratings (const AcWorld *world)
{
  const RatingRule *rule = ac_world_only (world, &ac_pq_rating_rule_kind);

  return rule && rule->rolled;
}

typedef struct
{
  char *name;
  int die;
} Rating;

static const AcField fact_fields[] = { AC_TEXT (Rating, name, N_ ("Unit")), { NULL } };
static const AcField result_fields[] = { AC_INT (Rating, die, N_ ("Base die"), 4, 12), { NULL } };

static void
rule_on_rating (AcRuling *ruling, const void *data, void *result)
{
  const Rating *facts = data;

  ac_test_begin (ruling, ac_has_text (facts->name) ? facts->name : NULL);

  int modifier = ac_test_total (ruling);
  const RatingRow *row = ac_table_band (ruling->tables, &ac_pq_ratings_table, ac_test_roll (ruling, 1, D20) + modifier);
  ac_test_note (ruling, N_ ("%d to %d on the campaign’s table: check against your rulebook"), row->band.from,
                row->band.to);
  ((Rating *) result)->die = row->die;
}

static char *
verdict (const void *facts, const void *result)
{
  return ac_message (N_ ("D%d in fire, melee and morale"), ((const Rating *) result)->die);
}

const AcRulingType ac_pq_rating_ruling = {
  "piquet.rating",
  N_ ("Unit rating"),
  N_ ("A D20 for a unit’s base die. The table’s starter values are a house rule: check against your rulebook."),
  AC_RECORD (Rating, fact_fields),
  AC_RECORD (Rating, result_fields),
  rule_on_rating,
  verdict,
};

static void
rate (AcUmpire *umpire, AcId id, AcAbout about)
{
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, id);
  Rating rating = { 0 };

  ac_rule (umpire, &ac_pq_rating_ruling, about, &(Rating){ regiment->name }, &rating);
  regiment->base = (AcPqDice){ rating.die, rating.die, rating.die };
  ac_pq_chronicle (umpire, id, N_ ("Rated D%d"), rating.die);
}

void
ac_pq_roll_rating (AcUmpire *umpire, AcId regiment)
{
  AcId side = ac_pq_regiment (umpire->world, regiment)->entity.side;
  int place = 0;

  AC_EACH_ENTITY (AcEntity, other, umpire->world, &ac_pq_regiment_kind)
    place += other->side == side;

  /* The regiment is too new to key dice on, so its place in the side's list stands for it. A draft rolls nothing. */
  if (ac_pq_ledger (umpire->world, side))
    rate (umpire, regiment, (AcAbout){ side, .beat = place });
}

AcPqRegiment *
ac_pq_raise_rated (AcUmpire *umpire, AcId group, const char *name, AcPqArm arm, int stands)
{
  AcPqRegiment *regiment = ac_pq_raise_regiment (umpire, group, name, arm, stands);

  if (ac_pq_rolls_ratings (umpire->world))
    ac_pq_roll_rating (umpire, regiment->entity.id);
  return regiment;
}

typedef struct
{
  AcId unit;
  bool rolled;
  int d4, d6, d8, d10; /* The highest roll that gives each. */
} RatingArgs;

static const AcField rate_fields[] = { AC_REF (RatingArgs, unit, N_ ("Group"), "unit", AC_REQUIRED, .unlisted = true),
                                       { NULL } };

static bool
rate_group (AcUmpire *umpire, const void *data, GError **error)
{
  const AcUnit *group = ac_unit (umpire->world, ((const RatingArgs *) data)->unit);

  if (!ac_pq_check_group (umpire->world, group->entity.id, error))
    return false;
  if (group->full_strength == 0)
    return ac_refuse (error, _ ("%s has no units to rate."), group->name);
  AC_PQ_EACH_REGIMENT (regiment, umpire->world, group->entity.id)
    rate (umpire, regiment->entity.id, ac_pq_about (umpire->world, regiment->entity.id, AC_NO_ID));
  ac_log (umpire, N_ ("Rolled the ratings of %s"), group->name);
  return true;
}

static const AcField set_fields[] = {
  AC_BOOL (RatingArgs, rolled, N_ ("Roll for new units"),
           .help = N_ ("Otherwise they are Ready, with D6 in everything")),
  AC_INT (RatingArgs, d4, N_ ("D4 on a D20 of up to"), 0, D20,
          .help = N_ ("Starter values: check against your rulebook")),
  AC_INT (RatingArgs, d6, N_ ("D6 on up to"), 0, D20),
  AC_INT (RatingArgs, d8, N_ ("D8 on up to"), 0, D20),
  AC_INT (RatingArgs, d10, N_ ("D10 on up to"), 0, D20, .help = N_ ("Anything higher gives a D12")),
  { NULL },
};

static int
highest_roll_for (const AcWorld *world, int die)
{
  int highest = 0;

  AC_EACH (RatingRow, row, ac_table_rows (world, &ac_pq_ratings_table))
    if (row->die <= die)
      highest = row->band.to;
  return highest;
}

static void
suggest_ratings (const AcWorld *world, void *args)
{
  *(RatingArgs *) args = (RatingArgs){ .rolled = ac_pq_rolls_ratings (world),
                                       .d4 = highest_roll_for (world, 4),
                                       .d6 = highest_roll_for (world, 6),
                                       .d8 = highest_roll_for (world, 8),
                                       .d10 = highest_roll_for (world, 10) };
}

static bool
set_ratings (AcUmpire *umpire, const void *data, GError **error)
{
  const RatingArgs *args = data;
  const int limits[RUNGS + 1] = { 0, args->d4, args->d6, args->d8, args->d10, D20 };
  const RatingRule *kept = ac_world_only (umpire->world, &ac_pq_rating_rule_kind);
  RatingRule *rule =
      kept ? ac_world_edit (umpire->world, kept) : ac_world_create (umpire->world, &ac_pq_rating_rule_kind, AC_NO_ID);
  AcTable *table = ac_world_edit (umpire->world, ac_world_only (umpire->world, &ac_pq_ratings_table));

  rule->rolled = args->rolled;
  g_array_set_size (table->rows, 0);
  for (int rung = 0; rung < RUNGS; rung++)
    {
      int die = 4 + 2 * rung;

      if (limits[rung + 1] < limits[rung])
        return ac_refuse (error, _ ("The highest roll for a D%d cannot be below that for a D%d, which is %d."), die,
                          die - 2, limits[rung]);
      if (limits[rung + 1] > limits[rung])
        *(RatingRow *) ac_records_add (&table->rows, &row_record) =
            (RatingRow){ { limits[rung] + 1, limits[rung + 1] }, die };
    }
  ac_log (umpire, N_ ("Changed how units are rated"));
  return true;
}

const AcCommand ac_pq_set_ratings = { "piquet.ratings", N_ ("Unit Ratings"), AC_RECORD (RatingArgs, set_fields),
                                      set_ratings, suggest_ratings };
const AcCommand ac_pq_rate_group = { "piquet.rate", N_ ("Roll Ratings"), AC_RECORD (RatingArgs, rate_fields),
                                     rate_group };
