#include "rules/asl/army.h"
#include "rules/asl/purchases/prices.h"
#include "rules/asl/units/editing.h"

/* A row of each starts with its nation. */
static const AcKind *const by_nation[] = { &ac_catalogue_table, &ac_allotment_table, &ac_elr_table, &ac_oba_table };

GArray *
ac_rows_edit (AcWorld *fork, const AcKind *table)
{
  return ((AcTable *) ac_world_edit (fork, ac_world_only (fork, table)))->rows;
}

static const AcRecord *
row_record (const AcKind *table)
{
  return ac_record_field (&table->record, "rows")->item->record;
}

static char **
row_at (const GArray *rows, const AcKind *table, guint index)
{
  return (char **) (rows->data + index * row_record (table)->size);
}

/* Adds the rows of `from` that are one nation's, or all if `of` is NULL, to another list, under a nation's name. */
static void
copy_rows (const AcKind *table, const GArray *from, const char *of, GArray *to, const char *name)
{
  for (guint i = 0, length = ac_length (from); i < length; i++)
    if (!of || ac_same_name (*row_at (from, table, i), of))
      {
        char **row = ac_records_add (&to, row_record (table));

        ac_record_copy (row_record (table), row, row_at (from, table, i));
        ac_set_text (row, name);
      }
}

static void
remove_rows (AcWorld *fork, const AcKind *table, const char *nation)
{
  GArray *rows = ac_rows_edit (fork, table);

  for (guint i = rows->len; i > 0; i--)
    if (ac_same_name (*row_at (rows, table, i - 1), nation))
      ac_records_remove (rows, row_record (table), i - 1);
}

static bool
has_rows_of (const AcTable *table, const char *nation)
{
  for (guint i = 0; i < table->rows->len; i++)
    if (ac_same_name (*row_at (table->rows, table->entity.kind, i), nation))
      return true;
  return false;
}

/* Whether it is one of the system's own tables by nation, such as a price list, with rows for `old` to hand on. */
static bool
hands_on (const AcEntity *entity, const char *old, const char *name)
{
  const AcKind *kind = entity->kind;
  const AcField *rows = ac_record_field (&kind->record, "rows");

  return rows && rows->item && rows->item->record && g_str_equal (rows->item->record->fields->name, "nation")
         && kind != &ac_catalogue_table && kind != &ac_allotment_table && kind != &ac_elr_table
         && has_rows_of ((const AcTable *) entity, old) && !has_rows_of ((const AcTable *) entity, name);
}

static void
rename_rows (AcWorld *fork, const AcKind *table, const char *old, const char *name)
{
  GArray *rows = ac_rows_edit (fork, table);

  for (guint i = 0; i < rows->len; i++)
    if (ac_same_name (*row_at (rows, table, i), old))
      ac_set_text (row_at (rows, table, i), name);
}

static const AcField nation_fields[] = {
  AC_TEXT (AcNationArgs, nation, N_ ("Nation"), AC_REQUIRED, .help = N_ ("The one to copy, or to change")),
  AC_TEXT (AcNationArgs, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcNationArgs, colour, N_ ("Colour"), 0, 0xffffff),
  AC_NUMBER (AcNationArgs, leader_number, N_ ("Squads for each leader"), 1, 99, .initial = 6,
             .help = N_ ("The leader generation number")),
  AC_BOOL (AcNationArgs, unverified, N_ ("Check against your rulebook")),
  AC_RECORDS (AcNationArgs, allotments, N_ ("Support weapons"), &ac_allotment_record),
  AC_RECORDS (AcNationArgs, elrs, N_ ("ELR"), &ac_elr_record),
  { NULL },
};

static void
suggest_nation (const AcWorld *world, void *data)
{
  AcNationArgs *args = data;
  const AcNationRow *nation = ac_nation_find (world, args->nation);

  if (!nation)
    return;
  ac_record_copy_matching (&ac_asl_edit_nation.args, args, &ac_nation_record, nation);
  copy_rows (&ac_allotment_table, ac_table_rows (world, &ac_allotment_table), nation->name, args->allotments, "");
  copy_rows (&ac_elr_table, ac_table_rows (world, &ac_elr_table), nation->name, args->elrs, "");
}

/* All but its counters. */
static void
write_nation (AcWorld *fork, const AcNationArgs *args, AcNationRow *row)
{
  ac_record_copy_matching (&ac_nation_record, row, &ac_asl_edit_nation.args, args);
  copy_rows (&ac_allotment_table, args->allotments, NULL, ac_rows_edit (fork, &ac_allotment_table), args->name);
  copy_rows (&ac_elr_table, args->elrs, NULL, ac_rows_edit (fork, &ac_elr_table), args->name);
}

static bool
check_name (const AcWorld *world, const char *name, const AcNationRow *own, GError **error)
{
  const AcNationRow *other = ac_nation_find (world, name);

  return !other || other == own || ac_refuse (error, _ ("There is already a nation called “%s”."), other->name);
}

static bool
add_nation (AcUmpire *umpire, const void *data, GError **error)
{
  const AcNationArgs *args = data;
  AcWorld *world = umpire->world;

  if (!ac_nation_needed (world, args->nation, error) || !check_name (world, args->name, NULL, error))
    return false;

  GArray *nations = ac_rows_edit (world, &ac_nation_table);
  GArray *pieces = ac_rows_edit (world, &ac_catalogue_table);
  guint first_copy = pieces->len;

  write_nation (world, args, ac_records_add (&nations, &ac_nation_record));
  copy_rows (&ac_catalogue_table, pieces, args->nation, pieces, args->name);
  AC_EACH_ENTITY (AcEntity, table, world, NULL)
    if (hands_on (table, args->nation, args->name))
      {
        GArray *rows = ac_rows_edit (world, table->kind);

        copy_rows (table->kind, rows, args->nation, rows, args->name);
      }

  /* What was checked for one nation has not been for another. */
  for (guint i = first_copy; i < pieces->len; i++)
    g_array_index (pieces, AcCatalogueRow, i).unverified |= g_array_index (pieces, AcCatalogueRow, i).piece.bpv > 0;
  ac_log (umpire, N_ ("Added the nation %s"), args->name);
  return ac_nation_check (world, args->name, error);
}

const AcCommand ac_asl_add_nation = { "asl.add-nation", N_ ("Add a Nation"), AC_RECORD (AcNationArgs, nation_fields),
                                      add_nation,       suggest_nation,      .adds_up = true };

static bool
edit_nation (AcUmpire *umpire, const void *data, GError **error)
{
  const AcNationArgs *args = data;
  AcWorld *world = umpire->world;

  ac_rows_edit (world, &ac_nation_table);
  AcNationRow *nation = (AcNationRow *) ac_nation_needed (world, args->nation, error);
  if (!nation || !check_name (world, args->name, nation, error))
    return false;

  remove_rows (world, &ac_allotment_table, args->nation);
  remove_rows (world, &ac_elr_table, args->nation);
  write_nation (world, args, nation);
  rename_rows (world, &ac_catalogue_table, args->nation, args->name);
  AC_EACH_ENTITY (AcEntity, table, world, NULL)
    if (hands_on (table, args->nation, args->name))
      rename_rows (world, table->kind, args->nation, args->name);
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (ac_same_name (army->nation, args->nation) && !g_str_equal (army->nation, args->name))
      ac_set_text (&((AcArmy *) ac_world_edit (world, army))->nation, args->name);
  ac_log (umpire, N_ ("Changed the nation %s"), args->name);
  return ac_nation_check (world, args->name, error);
}

const AcCommand ac_asl_edit_nation = { "asl.edit-nation", N_ ("Edit a Nation"), AC_RECORD (AcNationArgs, nation_fields),
                                       edit_nation, suggest_nation };

typedef struct
{
  char *nation;
} RemoveArgs;

static const AcField remove_fields[] = { AC_TEXT (RemoveArgs, nation, N_ ("Nation"), AC_REQUIRED), { NULL } };

static bool
remove_nation (AcUmpire *umpire, const void *data, GError **error)
{
  AcWorld *world = umpire->world;
  GArray *nations = ac_rows_edit (world, &ac_nation_table);
  const AcNationRow *nation = ac_nation_needed (world, ((const RemoveArgs *) data)->nation, error);

  if (!nation)
    return false;
  AC_EACH_ENTITY (AcArmy, army, world, &ac_army_kind)
    if (ac_same_name (army->nation, nation->name))
      return ac_refuse (error, _ ("The side %s is %s. Give it another nation first."),
                        ac_side_name (world, army->entity.side), nation->name);
  if (nations->len == 1)
    return ac_refuse (error, _ ("The last nation cannot be removed."));
  for (gsize i = 0; i < G_N_ELEMENTS (by_nation); i++)
    if (ac_world_only (world, by_nation[i]))
      remove_rows (world, by_nation[i], nation->name);
  ac_log (umpire, N_ ("Removed the nation %s"), nation->name);
  ac_records_remove (nations, &ac_nation_record, nation - (const AcNationRow *) nations->data);
  return true;
}

const AcCommand ac_asl_remove_nation = { "asl.remove-nation", N_ ("Remove a Nation"),
                                         AC_RECORD (RemoveArgs, remove_fields), remove_nation };
