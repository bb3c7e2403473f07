#include "rules/asl/army.h"
#include "rules/asl/element.h"
#include "rules/asl/units/cvp.h"
#include "rules/asl/units/editing.h"

#define NATION AC_TEXT (AcCounterArgs, nation, N_ ("Nation"), AC_REQUIRED)

static const AcField counter_fields[] = {
  NATION,
  AC_TEXT (AcCounterArgs, counter, N_ ("Counter"), .help = N_ ("The one to copy, or to change")),
  AC_TEXT (AcCounterArgs, name, N_ ("Name"), AC_REQUIRED, .help = N_ ("As on the counter: 4-6-7, 9-1, MMG")),
  AC_TEXT (AcCounterArgs, label, N_ ("Label"), .help = N_ ("What it is: Tank, Mortar")),
  AC_CHOICE (AcCounterArgs, type, N_ ("Type"), ac_piece_type_choices),
  AC_CHOICE (AcCounterArgs, quality, N_ ("Quality"), ac_quality_choices),
  AC_BOOL (AcCounterArgs, engineer, N_ ("Engineers")),
  AC_INT (AcCounterArgs, bpv, N_ ("BPV"), 0, 500),
  AC_BOOL (AcCounterArgs, work_out_cvp, N_ ("Work out its CVP"), .initial = true),
  AC_INT (AcCounterArgs, cvp, N_ ("CVP"), 0, 50, .only_if = "work_out_cvp=false"),
  AC_BOOL (AcCounterArgs, unverified, N_ ("Check against your rulebook")),
  AC_TEXT (AcCounterArgs, half, N_ ("Half-squad")),
  AC_TEXT (AcCounterArgs, better, N_ ("Hardens into")),
  AC_INT (AcCounterArgs, rung, N_ ("Rung of the ladder"), 1, 99, .initial = 99, .help = N_ ("1 is the worst leader")),
  AC_INT (AcCounterArgs, calibre, N_ ("Calibre in millimetres"), 0, 999),
  AC_INT (AcCounterArgs, range, N_ ("Range in hexes"), 0, 9999),
  AC_INT (AcCounterArgs, best_armour, N_ ("Best armour factor"), 0, 99),
  AC_BOOL (AcCounterArgs, armed, N_ ("Has a main armament"), .initial = true),
  AC_CHOICE (AcCounterArgs, crew, N_ ("Crew"), ac_vehicle_crew_choices, .initial = AC_FULL_CREW),
  AC_NUMBER (AcCounterArgs, rarity, N_ ("Rarity"), 0, 9, .initial = 1),
  AC_INT (AcCounterArgs, price, N_ ("BPV as an extra"), 0, 500, .help = N_ ("0 if it cannot be bought")),
  AC_BOOL (AcCounterArgs, crewed, N_ ("An extra comes with a crew")),
  AC_INT (AcCounterArgs, infantry, N_ ("In an infantry battalion"), 0, 200),
  AC_INT (AcCounterArgs, armour, N_ ("In a tank battalion"), 0, 200),
  AC_INT (AcCounterArgs, artillery, N_ ("In an artillery battalion"), 0, 200),
  { NULL },
};

static void
fill_row (AcCatalogueRow *row, const AcCounterArgs *args)
{
  ac_record_copy_matching (&ac_catalogue_record, row, &ac_asl_edit_counter.args, args);
  ac_record_copy_matching (&ac_piece_record, &row->piece, &ac_asl_edit_counter.args, args);
}

int
ac_counter_args_cvp (const AcCounterArgs *args)
{
  ac_autoboxed AcCatalogueRow *row = ac_boxed_new (&ac_catalogue_record);

  fill_row (row, args);

  AcCvpFacts facts = ac_cvp_facts (row);
  return args->work_out_cvp ? ac_cvp (&facts) : args->cvp;
}

static void
suggest_counter (const AcWorld *world, void *data)
{
  AcCounterArgs *args = data;
  const AcCatalogueRow *row = ac_catalogue_find (world, args->nation, args->counter);
  bool cvp_given = args->cvp > 0;

  args->work_out_cvp = !cvp_given;
  if (!row)
    return;

  AcCvpFacts facts = ac_cvp_facts (row);
  ac_record_copy_matching (&ac_asl_edit_counter.args, args, &ac_catalogue_record, row);
  ac_record_copy_matching (&ac_asl_edit_counter.args, args, &ac_piece_record, &row->piece);
  args->work_out_cvp = !cvp_given && row->piece.cvp == ac_cvp (&facts);
  args->rung = 1;
  AC_EACH_PIECE_OF (other, world, row->nation)
  args->rung += other < row && other->piece.type == AC_PIECE_LEADER;
}

/* A copy is in no standard battalion, and stands on the rung above its model. */
static void
suggest_copy (const AcWorld *world, void *data)
{
  AcCounterArgs *args = data;

  suggest_counter (world, args);
  args->infantry = args->armour = args->artillery = 0;
  args->rung += ac_catalogue_find (world, args->nation, args->counter) != NULL;
}

/* Where a new row goes: a leader on his rung, and anything else after the last of its type. */
static guint
place_for (const GArray *rows, const AcCounterArgs *args)
{
  guint place = rows->len;
  int rung = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const AcCatalogueRow *row = &g_array_index (rows, AcCatalogueRow, i);

      if (!ac_catalogue_row_is_of (row, args->nation) || row->piece.type > args->type)
        continue;
      if (row->piece.type == AC_PIECE_LEADER && args->type == AC_PIECE_LEADER && ++rung == args->rung)
        return i;
      place = i + 1;
    }
  return place;
}

static const AcCatalogueRow *
insert_row (AcUmpire *umpire, GArray *rows, guint place, const AcCounterArgs *args)
{
  AcCatalogueRow row;

  ac_record_init (&ac_catalogue_record, &row);
  fill_row (&row, args);
  ac_set_text (&row.nation, ac_nation_find (umpire->world, args->nation)->name);
  if (args->work_out_cvp && args->type == AC_PIECE_VEHICLE)
    {
      AcCvpFacts facts = ac_cvp_facts (&row);
      ac_rule (umpire, &ac_cvp_ruling, (AcAbout){ 0 }, &facts, &row.piece.cvp);
    }
  else
    row.piece.cvp = ac_counter_args_cvp (args);
  g_array_insert_val (rows, place, row);
  return &g_array_index (rows, AcCatalogueRow, place);
}

static bool
add_counter (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCounterArgs *args = data;

  if (!ac_nation_needed (umpire->world, args->nation, error)
      || (ac_has_text (args->counter) && !ac_catalogue_needed (umpire->world, args->nation, args->counter, error)))
    return false;

  GArray *rows = ac_rows_edit (umpire->world, &ac_catalogue_table);
  const AcCatalogueRow *row = insert_row (umpire, rows, place_for (rows, args), args);
  ac_log (umpire, N_ ("Added %s to the %s table"), args->name, row->nation);
  return ac_nation_check (umpire->world, row->nation, error);
}

const AcCommand ac_asl_add_counter = {
  "asl.add-counter", N_ ("Add a Counter"), AC_RECORD (AcCounterArgs, counter_fields),
  add_counter,       suggest_copy,         .adds_up = true
};

/* Takes a row out of the table. The caller frees it. */
static AcCatalogueRow *
take_row (AcWorld *fork, const AcCounterArgs *args, guint *place, GError **error)
{
  GArray *rows = ac_rows_edit (fork, &ac_catalogue_table);
  const AcCatalogueRow *row = ac_catalogue_needed (fork, args->nation, args->counter, error);
  if (!row)
    return NULL;

  AcCatalogueRow *taken = ac_boxed_dup (&ac_catalogue_record, row);
  *place = row - (const AcCatalogueRow *) rows->data;
  ac_records_remove (rows, &ac_catalogue_record, *place);
  return taken;
}

/* Points whatever named a counter at `name` instead. With none, its allotments go, and a squad that hardened into it
 * skips it. */
static void
redirect (AcWorld *fork, const AcCatalogueRow *old, const char *name)
{
  GArray *rows = ac_rows_edit (fork, &ac_catalogue_table);
  GArray *allotments = ac_rows_edit (fork, &ac_allotment_table);

  AC_EACH_MUTABLE (AcCatalogueRow, row, rows)
    {
      if (!ac_catalogue_row_is_of (row, old->nation))
        continue;
      if (name && ac_same_name (row->half, old->piece.name))
        ac_set_text (&row->half, name);
      if (ac_same_name (row->better, old->piece.name))
        ac_set_text (&row->better, name ? name : old->better);
    }
  for (guint i = allotments->len; i > 0; i--)
    {
      AcAllotmentRow *row = &g_array_index (allotments, AcAllotmentRow, i - 1);

      if (!ac_same_name (row->nation, old->nation) || !ac_same_name (row->weapon, old->piece.name))
        continue;
      if (name)
        ac_set_text (&row->weapon, name);
      else
        ac_records_remove (allotments, &ac_allotment_record, i - 1);
    }
}

static bool
edit_counter (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCounterArgs *args = data;
  guint place = 0;
  ac_autoboxed AcCatalogueRow *old = take_row (umpire->world, args, &place, error);

  if (!old)
    return false;
  if (old->piece.type != args->type)
    return ac_refuse (error, _ ("A counter keeps its type. Add a new one instead."));

  GArray *rows = ac_rows_edit (umpire->world, &ac_catalogue_table);
  const AcCatalogueRow *row =
      insert_row (umpire, rows, args->type == AC_PIECE_LEADER ? place_for (rows, args) : place, args);
  ac_autoboxed AcPiece *piece = ac_boxed_dup (&ac_piece_record, &row->piece);

  redirect (umpire->world, old, args->name);
  if (!ac_nation_check (umpire->world, old->nation, error))
    return false;
  ac_correct_lines (umpire->world, old, piece);
  ac_log (umpire, N_ ("Changed %s in the %s table"), args->name, old->nation);
  return true;
}

const AcCommand ac_asl_edit_counter = { "asl.edit-counter", N_ ("Edit a Counter"),
                                        AC_RECORD (AcCounterArgs, counter_fields), edit_counter, suggest_counter };

static const AcField remove_fields[] = {
  NATION,
  AC_TEXT (AcCounterArgs, counter, N_ ("Counter"), AC_REQUIRED),
  { NULL },
};

static bool
remove_counter (AcUmpire *umpire, const void *data, GError **error)
{
  AcWorld *world = umpire->world;
  guint place = 0;
  ac_autoboxed AcCatalogueRow *old = take_row (world, data, &place, error);

  if (!old)
    return false;
  AC_EACH_ENTITY (AcElement, element, world, &ac_element_kind)
    if (ac_catalogue_row_is_of (old, ac_nation_of (world, element->entity.side))
        && ac_force_count (element->troops.force, old->piece.name) > 0)
      return ac_refuse (error, _ ("%s has %s in its force list. Take it out there first."),
                        ac_unit (world, element->unit)->name, old->piece.name);
  redirect (world, old, NULL);
  ac_log (umpire, N_ ("Removed %s from the %s table"), old->piece.name, old->nation);
  return ac_nation_check (world, old->nation, error);
}

const AcCommand ac_asl_remove_counter = { "asl.remove-counter", N_ ("Remove a Counter"),
                                          AC_RECORD (AcCounterArgs, remove_fields), remove_counter };
