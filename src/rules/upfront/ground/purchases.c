#include "rules/upfront/ground/purchases.h"

#include "rules/asl/army.h"

#define MOST_PURCHASES 30
#define MOST_IN_A_LINE 30

const AcField ac_uf_purchase_item = { "purchase", N_ ("Purchase"), .type = AC_FIELD_TEXT, AC_REQUIRED };

static const AcField row_fields[] = {
  AC_TEXT (AcUfPurchaseRow, nation, N_ ("Nation"), AC_REQUIRED),
  AC_TEXT (AcUfPurchaseRow, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcUfPurchaseRow, cpp, N_ ("CPP"), 1, 99, .initial = 1),
  AC_CHOICE (AcUfPurchaseRow, symbol, N_ ("Symbol"), ac_symbol_choices),
  AC_CHOICE (AcUfPurchaseRow, size, N_ ("Size"), ac_size_choices, .initial = AC_SIZE_PLATOON),
  AC_TEXT (AcUfPurchaseRow, counters, N_ ("Counters"), AC_REQUIRED, .help = N_ ("Such as 3 4-6-7, 1 LMG")),
  AC_TEXT (AcUfPurchaseRow, depleted, N_ ("If depleted"), .help = N_ ("If empty, each line loses a third")),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcUfPurchaseRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

/* Gives the counter's name within `line`, or NULL if it does not start with a count. */
static const char *
read_line (char *line, int *count)
{
  char *end = NULL;
  gint64 number = g_ascii_strtoll (g_strstrip (line), &end, 10);

  *count = (int) CLAMP (number, 0, MOST_IN_A_LINE);
  return number >= 1 && number == *count && *end == ' ' ? g_strchug (end) : NULL;
}

static bool
check_counters (const AcUfPurchaseRow *row, const char *counters, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (counters, ",", -1);
  int count = 0;

  for (char **line = lines; *line; line++)
    if (!read_line (*line, &count))
      return ac_refuse (error, _ ("In %s, “%s” must be a number from 1 to %d and a counter, such as “3 4-6-7”."),
                        row->name, *line, MOST_IN_A_LINE);
  return true;
}

static bool
check_table (const void *entity, GError **error)
{
  const GArray *rows = ((const AcTable *) entity)->rows;

  AC_EACH (AcUfPurchaseRow, row, rows)
    {
      if (strpbrk (row->name, ",;"))
        return ac_refuse (error, _ ("The name “%s” cannot hold a comma or a semicolon."), row->name);
      if (!check_counters (row, row->counters, error) || !check_counters (row, row->depleted, error))
        return false;
      AC_EACH (AcUfPurchaseRow, other, rows)
        if (other < row && ac_same_name (other->nation, row->nation) && ac_same_name (other->name, row->name))
          return ac_refuse (error, _ ("The %s purchase list has “%s” twice."), row->nation, row->name);
    }
  return true;
}

const AcKind ac_uf_purchase_table = {
  "upfront.reinforcements",
  AC_SEEN_BY_ALL,
  AC_RECORD (AcTable, table_fields),
  check_table,
  .title = N_ ("Purchase list: reinforcements"),
  .advice = N_ ("These are house prices. Put in those of the campaign game that you are playing, and name each counter "
                "as Nations and Counters does."),
};

GPtrArray *
ac_uf_purchases_open_to (const AcWorld *world, AcId side)
{
  GPtrArray *rows = g_ptr_array_new ();

  AC_EACH_ROW_OF (AcUfPurchaseRow, row, world, &ac_uf_purchase_table, ac_nation_of (world, side))
  g_ptr_array_add (rows, (gpointer) row);
  return rows;
}

const AcUfPurchaseRow *
ac_uf_purchase_named (const AcWorld *world, AcId side, const char *name)
{
  const char *nation = ac_nation_of (world, side);

  AC_EACH (AcUfPurchaseRow, row, ac_table_rows (world, &ac_uf_purchase_table))
    if (ac_same_name (row->nation, nation) && ac_same_name (row->name, name))
      return row;
  return NULL;
}

bool
ac_uf_purchase_muster (const AcWorld *world, const AcUfPurchaseRow *row, bool depleted, GArray *force, GError **error)
{
  bool listed = depleted && ac_has_text (row->depleted);
  g_auto (GStrv) lines = g_strsplit (listed ? row->depleted : row->counters, ",", -1);
  bool whole = true;

  for (char **line = lines; *line; line++)
    {
      int count = 0;
      const char *name = read_line (*line, &count);
      const AcCatalogueRow *counter = ac_catalogue_needed (world, row->nation, name, whole ? error : NULL);

      if (counter)
        ac_force_add (force, &counter->piece, depleted && !listed ? count - (count + 1) / 3 : count);
      whole &= counter != NULL;
    }
  return whole;
}

static bool
can_be_mustered (const AcWorld *world, const AcUfPurchaseRow *row, GError **error)
{
  g_autoptr (GArray) force = ac_force_new ();

  return ac_uf_purchase_muster (world, row, false, force, error)
         && ac_uf_purchase_muster (world, row, true, force, error);
}

bool
ac_uf_purchases_price (const AcWorld *world, AcId side, const GArray *purchases, int *cpp, GError **error)
{
  *cpp = 0;
  if (ac_length (purchases) == 0)
    return ac_refuse (error, _ ("Choose what to buy from the purchase list."));
  if (purchases->len > MOST_PURCHASES)
    return ac_refuse (error, _ ("One group can hold at most %d purchases."), MOST_PURCHASES);
  AC_EACH (char *, name, purchases)
    {
      const AcUfPurchaseRow *row = ac_uf_purchase_named (world, side, *name);

      if (!row)
        return ac_refuse (error, _ ("The %s purchase list has no “%s”."), ac_nation_of (world, side), *name);
      if (!can_be_mustered (world, row, error))
        return false;
      *cpp += row->cpp;
    }
  return true;
}

/* The dearest that is left within reach, and of equals the first. */
void
ac_uf_purchases_suggest (const AcWorld *world, AcId side, int cpp, GArray **purchases)
{
  g_autoptr (GPtrArray) rows = ac_uf_purchases_open_to (world, side);

  if (!*purchases)
    *purchases = ac_array_new (sizeof (char *), NULL);
  while ((*purchases)->len < MOST_PURCHASES)
    {
      const AcUfPurchaseRow *best = NULL;

      for (guint i = 0; i < rows->len; i++)
        {
          const AcUfPurchaseRow *row = rows->pdata[i];

          if (row->cpp <= cpp && (!best || row->cpp > best->cpp) && can_be_mustered (world, row, NULL))
            best = row;
        }
      if (!best)
        return;
      *(char **) ac_array_grow (*purchases) = g_strdup (best->name);
      cpp -= best->cpp;
    }
}
