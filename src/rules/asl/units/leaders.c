#include "rules/asl/units/leaders.h"

#include "base/list-text.h"
#include "rules/asl/aftermath/establishment.h"
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/characters/character.h"

#define MAX_SLOTS 60

static const AcField grade_fields[] = {
  AC_BAND_FIELDS,
  AC_INT (AcLeaderGradeRow, rung, N_ ("Rung of the ladder"), 1, 99, .initial = 1, .help = N_ ("1 is the worst leader")),
  { NULL },
};
static const AcRecord grade_record = AC_RECORD (AcLeaderGradeRow, grade_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&grade_record);

const AcKind ac_leader_grade_table = { "asl.leader-grades",
                                       AC_SEEN_BY_ALL,
                                       AC_RECORD (AcTable, table_fields),
                                       ac_table_check_bands,
                                       .title = N_ ("Leader Generation"),
                                       .advice = N_ ("From and To are the total of 2D6.") };

typedef struct
{
  char *nation;
  int slots, characters;
} Facts;

typedef struct
{
  GArray *leaders; /* char *, the best first. */
} Grades;

static const AcField fact_fields[] = {
  AC_NATION_FACT (Facts),
  AC_INT (Facts, slots, N_ ("Leaders due"), 0, MAX_SLOTS, .initial = 1),
  AC_INT (Facts, characters, N_ ("Players’ characters"), 0, AC_MAX_COUNT),
  { NULL },
};

static const AcField leader_item = { "leaders", N_ ("Leaders"), .type = AC_FIELD_TEXT };
static const AcField result_fields[] = { AC_LIST (Grades, leaders, N_ ("Leaders"), &leader_item), { NULL } };

static int
highest_first (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

static void
rule_on_grades (AcRuling *ruling, const void *data, void *result)
{
  const Facts *facts = data;
  const char *nation = ac_nation_or_first (ruling->tables, facts->nation);
  g_autoptr (GArray) rungs = ac_array_new (sizeof (int), NULL);

  ac_test_begin (ruling, NULL);
  ac_test_show (ruling, N_ ("Leaders due"), "%d", facts->slots);
  if (facts->characters > 0)
    ac_test_show (ruling, N_ ("Best slots, taken by characters"), "%d", MIN (facts->characters, facts->slots));
  ac_test_show (ruling, N_ ("Table of grades"), N_ ("check against your rulebook"));
  for (int slot = 1; slot <= facts->slots; slot++)
    {
      if (slot > 1)
        ac_test_begin (ruling, NULL);

      const AcLeaderGradeRow *row = ac_table_band (ruling->tables, &ac_leader_grade_table, ac_test_roll (ruling, 2, 6));
      g_array_append_val (rungs, row->rung);
      ac_test_note (ruling, "%s", ac_ladder_leader (ruling->tables, nation, row->rung)->name);
    }
  g_array_sort (rungs, highest_first);
  for (guint i = facts->characters; i < rungs->len; i++)
    *(char **) ac_array_grow (((Grades *) result)->leaders) =
        g_strdup (ac_ladder_leader (ruling->tables, nation, g_array_index (rungs, int, i))->name);
}

static char *
verdict (const void *facts, const void *result)
{
  g_autoptr (GString) names = g_string_new (NULL);

  AC_EACH (char *, name, ((const Grades *) result)->leaders)
    ac_list_add (names, ", ", "%s", *name);
  return names->len > 0 ? ac_message (N_ ("To join: %s"), names->str) : ac_message (N_ ("No leaders to add"));
}

const AcRulingType ac_leader_grades_ruling = {
  "asl.leader-grades",
  N_ ("Leader generation"),
  N_ ("Two dice for each leader’s grade. Players’ characters take the best slots."),
  AC_RECORD (Facts, fact_fields),
  AC_RECORD (Grades, result_fields),
  rule_on_grades,
  verdict,
  .check = ac_nation_check_facts,
};

/* Of AcPiece, in the nation's table. An overruled card may name anything, which fails the command. */
static GPtrArray *
roll_grades (AcUmpire *umpire, AcId unit, int slots, int characters)
{
  Facts facts = { (char *) ac_nation_of (umpire->world, ac_unit (umpire->world, unit)->entity.side), slots,
                  characters };
  GPtrArray *leaders = g_ptr_array_new ();
  Grades grades;

  ac_rule (umpire, &ac_leader_grades_ruling, (AcAbout){ unit }, &facts, &grades);
  AC_EACH (char *, name, grades.leaders)
    {
      const AcCatalogueRow *row = ac_catalogue_find (umpire->world, facts.nation, *name);

      if (row && row->piece.type == AC_PIECE_LEADER)
        g_ptr_array_add (leaders, (gpointer) &row->piece);
      else if (!umpire->error)
        g_set_error (&umpire->error, AC_ERROR, AC_ERROR_REFUSED, _ ("The %s table has no leader called “%s”."),
                     facts.nation, *name);
    }
  ac_record_clear (&ac_leader_grades_ruling.result, &grades);
  return leaders;
}

static const AcPiece *
best_unnamed_leader (const AcWorld *tables, const char *nation, const GArray *force)
{
  const AcPiece *best = NULL;

  AC_EACH (AcPiece, piece, force)
    {
      const AcCatalogueRow *row = ac_catalogue_find (tables, nation, piece->name);

      if (piece->type == AC_PIECE_LEADER && piece->origin == AC_OWN_PIECE && row
          && (!ac_has_text (piece->label) || g_str_equal (piece->label, row->piece.label))
          && (!best || ac_steps_from_top (tables, nation, piece) < ac_steps_from_top (tables, nation, best)))
        best = piece;
    }
  return best;
}

void
ac_make_room_for_character (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  const AcElement *old = unit ? ac_element (world, unit) : NULL;
  if (!old || ac_unit_is_engaged (world, unit))
    return;

  const char *nation = ac_nation_of (world, old->entity.side);
  const AcPiece *best = best_unnamed_leader (world, nation, old->troops.force);
  g_autoptr (GPtrArray) characters = ac_characters_with (world, unit);
  int leaders = (int) characters->len;

  AC_EACH (AcPiece, piece, old->troops.force)
    leaders += piece->type == AC_PIECE_LEADER && piece->origin == AC_OWN_PIECE ? piece->count : 0;

  /* Squads that are lost will be replaced, so they keep their slots open. */
  double squads = MAX (ac_force_own_squads (old->troops.force), ac_own_squads (ac_upkeep (world, unit)->establishment));
  if (!best || leaders <= ac_leaders_due (world, nation, squads))
    return;

  ac_autoboxed AcPiece *displaced = ac_boxed_dup (&ac_piece_record, best);
  AcElement *element = ac_world_edit (world, old);

  ac_force_take (element->troops.force, displaced, 1);
  ac_force_take (ac_upkeep_edit (world, unit)->establishment, displaced, 1);
  ac_element_recount (world, element);
  ac_detail (umpire, N_ ("He takes the slot of the %s leader of %s"), displaced->name, ac_unit (world, unit)->name);
}

static const AcField roll_fields[] = {
  { "unit", N_ ("Unit"), .type = AC_FIELD_REF, .target = "unit", AC_REQUIRED, .unlisted = true },
  { NULL },
};

static bool
roll_leaders (AcUmpire *umpire, const void *args, GError **error)
{
  AcId unit = *(const AcId *) args;
  const AcElement *old = ac_element_needed (umpire->world, unit, error);
  if (!old)
    return false;

  g_autoptr (GPtrArray) characters = ac_characters_with (umpire->world, unit);
  int due = ac_leaders_due (umpire->world, ac_nation_of (umpire->world, old->entity.side),
                            ac_force_own_squads (old->troops.force));
  g_autoptr (GPtrArray) leaders = roll_grades (umpire, unit, due, (int) characters->len);
  AcElement *element = ac_world_edit (umpire->world, old);

  ac_force_drop_own (element->troops.force, AC_PIECE_LEADER);
  for (guint i = 0; i < leaders->len; i++)
    ac_force_add (element->troops.force, leaders->pdata[i], 1);
  ac_force_sort (element->troops.force);
  ac_element_recount (umpire->world, element);
  ac_log (umpire, N_ ("Rolled the leaders of %s"), ac_unit (umpire->world, unit)->name);
  return true;
}

const AcCommand ac_asl_roll_leaders = { "asl.roll-leaders", N_ ("Roll Leaders"), AC_RECORD (AcId, roll_fields),
                                        roll_leaders };

static const AcField edit_fields[] = {
  AC_RECORDS (AcLeaderGradesArgs, rows, N_ ("Rows"), &grade_record, AC_REQUIRED),
  { NULL },
};

static void
suggest_grades (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_asl_edit_leader_grades.args, args, &ac_leader_grade_table.record,
                           ac_world_only (world, &ac_leader_grade_table));
}

static bool
edit_grades (AcUmpire *umpire, const void *args, GError **error)
{
  AcTable *table = ac_world_edit (umpire->world, ac_world_only (umpire->world, &ac_leader_grade_table));

  ac_record_copy_matching (&ac_leader_grade_table.record, table, &ac_asl_edit_leader_grades.args, args);
  ac_log (umpire, N_ ("Changed the table of leaders’ grades"));
  return ac_table_check_bands (table, error);
}

const AcCommand ac_asl_edit_leader_grades = { "asl.edit-leader-grades", N_ ("Leaders’ Grades"),
                                              AC_RECORD (AcLeaderGradesArgs, edit_fields), edit_grades,
                                              suggest_grades };
