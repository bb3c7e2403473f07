#include "rules/asl/careers/promotion.h"

#include "rules/asl/careers/service.h"
#include "rules/asl/characters/points.h"

int
ac_career_next_review (const AcWorld *tables, const AcCareer *career)
{
  return (career->reviews + 1) * ac_career_value (tables, AC_REVIEW_EVERY);
}

bool
ac_career_review_is_due (const AcWorld *tables, const AcCareer *career)
{
  int next = ac_career_next_review (tables, career);

  return next > 0 && ac_career_distinction (career) >= next && !ac_career_is_over (career);
}

bool
ac_grade_is_highest (AcGrade grade)
{
  return grade == AC_E9 || grade == AC_CWO3 || grade == AC_O7;
}

typedef struct
{
  AcGrade grade;
} Facts;

typedef struct
{
  AcGrade grade;
  bool retires;
  int cost;
} Promotion;

static const AcField fact_fields[] = {
  AC_CHOICE (Facts, grade, N_ ("Present rank"), ac_grade_choices, .initial = AC_O1),
  { NULL },
};

static const AcField result_fields[] = {
  AC_CHOICE (Promotion, grade, N_ ("New rank"), ac_grade_choices),
  AC_BOOL (Promotion, retires, N_ ("He retires")),
  AC_INT (Promotion, cost, N_ ("Points that the rank is worth"), -999, 999),
  { NULL },
};

static void
rule_on_promotion (AcRuling *ruling, const void *facts, void *result)
{
  AcGrade grade = ((const Facts *) facts)->grade;
  Promotion *promotion = result;

  promotion->retires = ac_grade_is_highest (grade);
  promotion->grade = promotion->retires ? grade : grade + 1;
  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Present rank"), "%s", ac_choice_term (ac_grade_choices, grade));
  if (promotion->retires)
    return;
  ac_test_base (ruling, N_ ("Points for the new Military Rank"), ac_rank_cost (ruling->tables, promotion->grade));
  ac_test_add (ruling, N_ ("Points for the old"), -ac_rank_cost (ruling->tables, grade));
  promotion->cost = ac_test_total (ruling);
}

static char *
verdict (const void *facts, const void *result)
{
  const Promotion *promotion = result;
  const char *rank = ac_choice_term (ac_grade_choices, promotion->grade);

  if (promotion->retires)
    return g_strdup (ac_term (N_ ("Off the scale: he retires, and may be a Patron")));
  return promotion->cost ? ac_message (N_ ("%s, worth %d more points"), rank, promotion->cost) : g_strdup (rank);
}

const AcRulingType ac_promotion_ruling = {
  "asl.promotion",
  N_ ("Promotion"),
  N_ ("A character goes up one grade, and each new level of Military Rank is worth 5 character points. Promotion "
      "beyond the top of the scale retires him."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Promotion, result_fields),
  rule_on_promotion,
  verdict,
};

typedef enum
{
  GRANTED,
  PAID_FOR,
  PASSED_OVER
} Outcome;

typedef struct
{
  AcId character;
  Outcome outcome;
} PromoteArgs;

static const AcChoice outcome_choices[] = {
  { "granted", N_ ("Promoted") },
  { "paid-for", N_ ("Promoted, at his own cost") },
  { "passed-over", N_ ("Passed over") },
  { NULL },
};

static const AcField promote_fields[] = {
  AC_CHARACTER (PromoteArgs),
  AC_CHOICE (PromoteArgs, outcome, N_ ("He is"), outcome_choices),
  { NULL },
};

static bool
raise_rank (AcUmpire *umpire, AcCharacter *character, const Promotion *promotion, bool pays, GError **error)
{
  const char *rank = ac_choice_term (ac_grade_choices, promotion->grade);
  double left = ac_build_points (umpire->world, &character->build, character->career.character_points).left;
  int paid = pays ? promotion->cost : 0;

  if (paid > 0 && paid > left)
    {
      g_autofree char *unspent = ac_points_text (left);
      return ac_refuse (error, _ ("The rank costs %d points, and %s has %s unspent. It can be granted instead."), paid,
                        character->name, unspent);
    }
  character->build.grade = promotion->grade;
  ac_career_enter (umpire->world, &character->career,
                   (AcLedgerLine){ .kind = AC_LEDGER_PROMOTION,
                                   .text = ac_message (N_ ("Promoted: %s"), rank),
                                   .note = promotion->cost && !pays
                                               ? ac_message (N_ ("Granted, and worth %d points"), promotion->cost)
                                               : NULL,
                                   .character_points = -paid });
  ac_career_log (umpire, character->entity.id, N_ ("%s is promoted: %s."), character->name, rank);
  return true;
}

/* The referee may promote at any time. That uses up a review only if one is due. */
static bool
promote (AcUmpire *umpire, const void *data, GError **error)
{
  const PromoteArgs *args = data;
  AcCharacter *character = ac_world_edit (umpire->world, ac_character (umpire->world, args->character));
  bool due = ac_career_review_is_due (umpire->world, &character->career);
  Promotion promotion;

  if (ac_career_is_over (&character->career))
    return ac_refuse (error, _ ("%s is no longer in the field."), character->name);
  if (args->outcome == PASSED_OVER && !due)
    return ac_refuse (error, _ ("%s is not up for review."), character->name);
  character->career.reviews += due;
  if (args->outcome == PASSED_OVER)
    {
      ac_career_enter (umpire->world, &character->career,
                       (AcLedgerLine){ .text = g_strdup (ac_term (N_ ("Passed over for promotion"))) });
      ac_career_log (umpire, args->character, N_ ("%s is passed over for promotion."), character->name);
      return true;
    }
  ac_rule (umpire, &ac_promotion_ruling, (AcAbout){ args->character }, &(Facts){ character->build.grade }, &promotion);
  if (!promotion.retires)
    return raise_rank (umpire, character, &promotion, args->outcome == PAID_FOR, error);
  ac_career_move (umpire, args->character, AC_RETIRED, N_ ("Promoted beyond field command, and retired"));
  ac_career_log (umpire, args->character,
                 N_ ("%s is promoted beyond field command. He retires, and may be his successor’s Patron."),
                 character->name);
  return true;
}

const AcCommand ac_asl_promote = { "asl.promote", N_ ("Decide His Promotion"), AC_RECORD (PromoteArgs, promote_fields),
                                   promote };
