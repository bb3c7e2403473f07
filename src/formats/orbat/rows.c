/* What one row says of its unit. */
#include "formats/orbat/builder.h"

#include <math.h>

static bool
repeats_headings (const AcOrbatPlan *plan, guint row)
{
  for (guint column = 0; column < plan->cells->width; column++)
    if (g_ascii_strcasecmp (ac_cell (plan->cells, row, column), ac_cell (plan->cells, plan->headings, column)) != 0)
      return false;
  return true;
}

static bool
is_total (const char *text)
{
  return strlen (text) < 20 && strchr ("tsg", g_ascii_tolower (*text))
         && ac_heading_is (text, "total|totals|subtotal|grand total|sum|summe|gesamt|totaux");
}

/* As text copied from a forum or a chat has, around a table or under its headings. */
static bool
is_ruling (const char *text)
{
  return g_str_has_prefix (text, "```") || (strlen (text) >= 3 && !text[strspn (text, "-=_:+")]);
}

/* One of a few lone cells at the foot of a wide table, below a gap. */
static bool
is_footnote (const AcCells *cells, guint row)
{
  const guint most = 5;
  bool gap = false;

  if (cells->width < 3 || row + most < cells->rows->len)
    return false;
  for (guint below = row; below < cells->rows->len; below++)
    if (ac_cells_row (cells, below)->width > 1)
      return false;
  for (; row > 0 && ac_cells_row (cells, row)->width == 1; row--)
    gap |= ac_cells_row (cells, row)->number > ac_cells_row (cells, row - 1)->number + 1;
  return gap;
}

const char *
ac_orbat_aside (const AcOrbatPlan *plan, guint row)
{
  const AcCells *cells = plan->cells;
  const char *first = ac_cell (cells, row, ac_cells_first_filled (cells, row));
  bool lone = ac_cells_row (cells, row)->width == 1 && cells->width > 1;

  if (cells->made_up)
    return NULL;
  if ((int) row < plan->headings || (plan->headings < 0 && row == 0 && lone && cells->width > 2)
      || (*first == '#' && (lone || first[1] == ' ')) || is_footnote (cells, row))
    return _ ("a title or a comment");
  if (is_ruling (first))
    return _ ("a ruled line");
  if (plan->headings >= 0 && repeats_headings (plan, row))
    return _ ("it repeats the headings");
  return is_total (first) ? _ ("a total") : NULL;
}

static bool
read_own_number (const AcField *field, const char *text, char **value, GError **error)
{
  double number = 0;
  char plain[G_ASCII_DTOSTR_BUF_SIZE];
  int named = 0;

  /* A die is written "D8". */
  text += g_ascii_tolower (*text) == 'd' && g_ascii_isdigit (text[1]);
  if (ac_number_read (text, AC_SMALL_NUMBERS, &number) == AC_NUMBER_READ)
    *value = g_strdup (g_ascii_formatd (plain, sizeof plain, "%.10g", number));
  else if (field->choices && ac_choice_read (field->choices, text, &named))
    *value = g_strdup (field->choices[named].name);
  else
    *value = g_strdup (text);

  union
  {
    int whole;
    double number;
  } parsed = { 0 };
  return ac_value_parse (field, *value, NULL, &parsed, error) && ac_value_check (field, &parsed, error);
}

bool
ac_own_value_read (const AcField *field, const char *text, char **value, GError **error)
{
  int choice = 0;
  bool flag = false;

  if (field->type == AC_FIELD_TEXT)
    {
      *value = g_strdelimit (g_strdup (text), field->prose ? "" : "\n", ' ');
      return ac_value_check (field, value, error);
    }
  if (field->type == AC_FIELD_CHOICE && ac_choice_read (field->choices, text, &choice))
    *value = g_strdup (field->choices[choice].name);
  else if (ac_means_nothing (text))
    return true;
  else if (field->type == AC_FIELD_INT || field->type == AC_FIELD_NUMBER)
    return read_own_number (field, text, value, error);
  else if (field->type == AC_FIELD_BOOL && ac_flag_read (text, &flag))
    *value = g_strdup (flag ? "yes" : "no");
  else
    {
      *value = g_strdup (text);
      return ac_value_parse (field, text, NULL, &choice, error);
    }
  return true;
}

typedef struct
{
  AcOrbatBuilder *builder;
  guint column;
  const char *text;
  AcOrbatLine *line;
  AcOrbatNode *node;
  double x, y, longitude, latitude;
  bool has_strength;
} Reading;

/* `*number` is untouched if the cell says nothing. */
static bool
read_number (const Reading *reading, AcNumberStyle style, double least, double most, double *number, GError **error)
{
  double read = 0;
  AcNumberOutcome outcome = ac_number_read (reading->text, style, &read);
  g_autofree char *shown = outcome == AC_NUMBER_READ ? NULL : ac_quotable (reading->text);

  if (outcome == AC_NUMBER_BAD)
    return ac_refuse (error, _ ("“%s” is not a number. Mend it, or leave the column out."), shown);
  if (outcome == AC_NUMBER_UNCLEAR)
    return ac_refuse (error, _ ("The mark in “%s” may be for thousands or for decimals. Write it without one."), shown);
  if (outcome == AC_NUMBER_READ && (read < least || read > most))
    return ac_refuse (error, _ ("%s is not from %.0f to %.0f."), reading->text, least, most);
  if (outcome == AC_NUMBER_READ)
    *number = read;
  else if (g_ascii_isalpha (*reading->text) || *reading->text == '#')
    ac_remark (reading->builder->tree->remarks, _ ("Row %d: “%s” was taken for an empty cell."), reading->line->row,
               shown);
  return true;
}

static bool
read_count (const Reading *reading, int *count, GError **error)
{
  double number = 0;

  if (!read_number (reading, reading->builder->styles[reading->column], 0, AC_MAX_STRENGTH, &number, error))
    return false;
  *count = (int) round (number);
  if (*count != number)
    ac_remark (reading->builder->tree->remarks, _ ("Row %d: %s was rounded to %d."), reading->line->row, reading->text,
               *count);
  return true;
}

static void
add_note (const Reading *reading, bool headed)
{
  g_autofree char *title = headed ? ac_orbat_column_title (reading->builder->plan, reading->column) : NULL;
  g_autofree char *note = title ? g_strdup_printf ("%s: %s", title, reading->text) : g_strdup (reading->text);
  char **notes = &reading->line->notes;

  ac_take_text (notes, *notes ? g_strconcat (*notes, "\n", note, NULL) : g_steal_pointer (&note));
}

static bool
is_plain_notes (const AcOrbatPlan *plan, guint column)
{
  const char *heading = plan->headings >= 0 ? ac_cell (plan->cells, plan->headings, column) : "";

  return !*heading || plan->cells->made_up || g_ascii_strncasecmp (heading, "note", 4) == 0
         || g_ascii_strncasecmp (heading, "remark", 6) == 0 || g_ascii_strncasecmp (heading, "comment", 7) == 0;
}

/* It is kept as a note, and remarked on once. */
static void
keep_strange (const Reading *reading)
{
  if (ac_means_nothing (reading->text))
    return;
  add_note (reading, true);
  if (g_hash_table_add (reading->builder->strange, (gpointer) reading->text))
    {
      g_autofree char *shown = ac_quotable (reading->text);

      ac_remark (reading->builder->tree->remarks,
                 _ ("“%s”, first in row %d, is no type or size that has a symbol. It is kept as a note."), shown,
                 reading->line->row);
    }
}

static bool
add_tally (const Reading *reading, GError **error)
{
  const AcOrbatPlan *plan = reading->builder->plan;
  const char *before = ac_orbat_own (reading->line, 0);
  g_autofree char *title = ac_orbat_column_title (plan, reading->column);
  int count = 0;

  if (!read_count (reading, &count, error))
    return false;
  if (count > 0 && plan->scheme->is_tallied)
    ac_orbat_take_own (reading->line, 0,
                       g_strdup_printf ("%s%s%d × %s", before ? before : "", before ? "; " : "", count, title));
  return true;
}

static bool
read_own (const Reading *reading, guint own, GError **error)
{
  const AcOrbatScheme *scheme = reading->builder->plan->scheme;
  const char *before = ac_orbat_own (reading->line, own);
  g_autofree char *value = NULL;

  if (!ac_own_value_read (ac_orbat_column_field (&scheme->columns[own]), reading->text, &value, error))
    return false;
  if (value)
    ac_orbat_take_own (reading->line, own, before ? g_strconcat (before, "; ", value, NULL) : g_steal_pointer (&value));
  return true;
}

static bool
read_cell (Reading *reading, AcColumnUse use, GError **error)
{
  const AcOrbatPlan *plan = reading->builder->plan;
  AcNumberStyle style = reading->builder->styles[reading->column];
  AcOrbatLine *line = reading->line;

  switch (use)
    {
    case AC_USE_SYMBOL:
      reading->node->has_symbol = ac_symbol_read (reading->text, false, &line->symbol);
      if (!reading->node->has_symbol)
        keep_strange (reading);
      return true;
    case AC_USE_SIZE:
      if (!ac_size_read (reading->text, false, &line->size))
        keep_strange (reading);
      return true;
    case AC_USE_STRENGTH:
      reading->has_strength = ac_is_number (reading->text);
      return read_count (reading, &line->strength, error);
    case AC_USE_FULL_STRENGTH:
      return read_count (reading, &line->full_strength, error);
    case AC_USE_X:
    case AC_USE_Y:
      return read_number (reading, style, -AC_MAX_METRES, AC_MAX_METRES, use == AC_USE_X ? &reading->x : &reading->y,
                          error);
    case AC_USE_LONGITUDE:
      return read_number (reading, AC_SMALL_NUMBERS, -360, 360, &reading->longitude, error);
    case AC_USE_LATITUDE:
      return read_number (reading, AC_SMALL_NUMBERS, -90, 90, &reading->latitude, error);
    case AC_USE_NOTES:
      add_note (reading, !is_plain_notes (plan, reading->column));
      return true;
    case AC_USE_TALLY:
      return add_tally (reading, error);
    default:
      return use < AC_USE_FIRST_OWN || read_own (reading, use - AC_USE_FIRST_OWN, error);
    }
}

static void
place (const Reading *reading)
{
  const AcMap *map = ac_current_map (reading->builder->world);
  AcLonLat where = { reading->longitude, reading->latitude };

  if (!isnan (reading->x) && !isnan (reading->y))
    {
      reading->line->at = ac_vec_round ((AcVec){ reading->x, reading->y });
      return;
    }
  if (!isnan (reading->x) || !isnan (reading->y) || !isnan (where.longitude) != !isnan (where.latitude))
    ac_remark (reading->builder->tree->remarks, _ ("Row %d has only half a position, and is not placed."),
               reading->line->row);
  if (isnan (where.longitude) || isnan (where.latitude))
    return;

  AcVec part = map->fix.projection ? ac_fix_part (&map->fix, where) : (AcVec){ -1, -1 };
  if (part.x >= 0 && part.x <= 1 && part.y >= 0 && part.y <= 1)
    reading->line->at = ac_vec_round (ac_globe_to_map (&map->fix, &map->ground, where));
  else
    reading->builder->unplaced++;
}

bool
ac_builder_describe (AcOrbatBuilder *builder, guint row, int index, GError **error)
{
  const AcOrbatPlan *plan = builder->plan;
  const AcCellRow *cells = ac_cells_row (plan->cells, row);
  Reading reading = { builder, 0,   "", ac_builder_line (builder, index), ac_builder_node (builder, index), NAN,
                      NAN,     NAN, NAN };

  reading.line->row = cells->number;
  reading.node->described = true;
  builder->tree->rows++;
  for (; reading.column < cells->width; reading.column++)
    {
      reading.text = ac_cell (plan->cells, row, reading.column);
      if (*reading.text && !read_cell (&reading, plan->uses[reading.column], error))
        {
          g_autofree char *title = ac_orbat_column_title (plan, reading.column);

          g_prefix_error (error, _ ("Row %d, under “%s”: "), cells->number, title);
          return false;
        }
    }
  if (!reading.has_strength)
    reading.line->strength = reading.line->full_strength;
  place (&reading);
  return !reading.line->notes || g_utf8_strlen (reading.line->notes, -1) <= AC_MAX_PROSE
         || ac_refuse (error, _ ("The notes of row %d come to more than the limit of %d characters."), cells->number,
                       AC_MAX_PROSE);
}
