#include "umpire/orbat.h"

static const AcChoice usual_kinds[] = { AC_ORBAT_KINDS, { "element", N_ ("Element") }, { NULL } };
static const AcOrbatScheme usual_scheme = { (const AcOrbatColumn[]){ { NULL } }, .most_lines = AC_ORBAT_MAX_LINES };

static const AcField line_fields[] = {
  AC_INT (AcOrbatLine, row, N_ ("Row"), 0, G_MAXINT),
  AC_INT (AcOrbatLine, depth, N_ ("Depth"), 0, AC_MAX_DEPTH + 1),
  AC_INT (AcOrbatLine, kind, N_ ("Kind"), AC_ORBAT_SIDE, 99),
  AC_TEXT (AcOrbatLine, name, N_ ("Name"), AC_REQUIRED),
  AC_CHOICE (AcOrbatLine, symbol, N_ ("Symbol"), ac_symbol_choices),
  AC_CHOICE (AcOrbatLine, size, N_ ("Size"), ac_size_choices),
  AC_INT (AcOrbatLine, strength, N_ ("Strength"), 0, AC_MAX_STRENGTH),
  AC_INT (AcOrbatLine, full_strength, N_ ("Full strength"), 0, AC_MAX_STRENGTH),
  AC_POINT (AcOrbatLine, at, N_ ("Position")),
  AC_TEXT (AcOrbatLine, notes, N_ ("Notes"), .prose = true),
  { NULL },
};
static const AcRecord line_record = AC_RECORD (AcOrbatLine, line_fields);

#define N_COMMON (G_N_ELEMENTS (line_fields) - 1)

const AcOrbatScheme *
ac_orbat_scheme (const AcSystem *system)
{
  return system->orbat ? system->orbat : &usual_scheme;
}

const AcChoice *
ac_orbat_kinds (const AcOrbatScheme *scheme)
{
  return scheme->kinds ? scheme->kinds : usual_kinds;
}

guint
ac_orbat_column_count (const AcOrbatScheme *scheme)
{
  guint count = 0;

  while (scheme->columns[count].record)
    count++;
  return count;
}

const AcField *
ac_orbat_column_field (const AcOrbatColumn *column)
{
  return ac_record_field (column->record, column->field);
}

const char *
ac_orbat_column_heading (const AcOrbatColumn *column)
{
  return column->heading ? column->heading : ac_orbat_column_field (column)->label;
}

static void
clear_line (gpointer line)
{
  ac_record_clear (&line_record, line);
  g_clear_pointer (&((AcOrbatLine *) line)->own, g_ptr_array_unref);
}

GArray *
ac_orbat_lines_new (void)
{
  return ac_array_new (sizeof (AcOrbatLine), clear_line);
}

AcOrbatLine *
ac_orbat_lines_add (GArray *lines, int depth, int kind, const char *name)
{
  AcOrbatLine *line = ac_array_grow (lines);

  *line = (AcOrbatLine){ .depth = depth, .kind = kind, .name = g_strdup (name), .at = AC_NOWHERE };
  return line;
}

AcOrbatLine *
ac_orbat_last_line (GArray *lines)
{
  return &g_array_index (lines, AcOrbatLine, lines->len - 1);
}

const char *
ac_orbat_own (const AcOrbatLine *line, guint column)
{
  return line->own && column < line->own->len ? line->own->pdata[column] : NULL;
}

void
ac_orbat_take_own (AcOrbatLine *line, guint column, char *text)
{
  if (!line->own)
    line->own = g_ptr_array_new_with_free_func (g_free);
  if (line->own->len <= column)
    g_ptr_array_set_size (line->own, (int) column + 1);
  g_free (line->own->pdata[column]);
  line->own->pdata[column] = text;
}

bool
ac_orbat_gives (const AcOrbatScheme *scheme, const AcOrbatLine *line, const AcRecord *record, const char *field)
{
  for (guint i = 0; scheme->columns[i].record; i++)
    if (scheme->columns[i].record == record && g_str_equal (scheme->columns[i].field, field))
      return ac_has_text (ac_orbat_own (line, i));
  return false;
}

bool
ac_orbat_read_own (const AcOrbatScheme *scheme, const AcOrbatLine *line, const AcRecord *record, void *value,
                   GError **error)
{
  for (guint i = 0; scheme->columns[i].record; i++)
    {
      if (scheme->columns[i].record != record || !ac_has_text (ac_orbat_own (line, i)))
        continue;

      const AcField *field = ac_orbat_column_field (&scheme->columns[i]);
      if (!ac_value_parse (field, ac_orbat_own (line, i), NULL, ac_field_value (field, value), error)
          || !ac_value_check (field, ac_field_value (field, value), error))
        return false;
    }
  return true;
}

void
ac_orbat_write_own (const AcOrbatScheme *scheme, AcOrbatLine *line, const AcRecord *record, const void *value)
{
  for (guint i = 0; scheme->columns[i].record; i++)
    if (scheme->columns[i].record == record)
      {
        const AcField *field = ac_orbat_column_field (&scheme->columns[i]);

        ac_orbat_take_own (line, i, ac_orbat_value_text (field, ac_field_value (field, value)));
      }
}

char *
ac_orbat_value_text (const AcField *field, const void *value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  switch (field->type)
    {
    case AC_FIELD_NUMBER:
      return g_strdup (g_ascii_formatd (number, sizeof number, "%.10g", *(const double *) value));
    case AC_FIELD_BOOL:
      return g_strdup (*(const bool *) value ? "yes" : "no");
    case AC_FIELD_CHOICE:
      return g_strdup (field->choices[*(const int *) value].name);
    case AC_FIELD_TEXT:
      return g_strdup (*(char *const *) value ? *(char *const *) value : "");
    default:
      return ac_value_text (field, value);
    }
}

static void
pack (GString *text, char *cell)
{
  g_string_append (text, cell ? g_strdelimit (cell, "\t", ' ') : "");
  g_string_append_c (text, '\t');
  g_free (cell);
}

char *
ac_orbat_line_pack (const AcOrbatScheme *scheme, const AcOrbatLine *line)
{
  GString *text = g_string_new (NULL);

  AC_EACH_FIELD (field, &line_record)
    pack (text, ac_orbat_value_text (field, ac_field_value (field, line)));
  for (guint i = 0; scheme->columns[i].record; i++)
    pack (text, g_strdup (ac_orbat_own (line, i)));
  return g_strchomp (g_string_free (text, FALSE));
}

bool
ac_orbat_line_unpack (const AcOrbatScheme *scheme, const char *text, AcOrbatLine *line, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (text, "\t", -1);
  int kinds = 0;

  if (g_strv_length (cells) > N_COMMON + ac_orbat_column_count (scheme))
    return ac_refuse (error, _ ("It has more columns than this campaign takes."));
  for (guint i = 0; cells[i]; i++)
    if (*cells[i] && i >= N_COMMON)
      ac_orbat_take_own (line, i - N_COMMON, g_strdup (cells[i]));
    else if (*cells[i]
             && !ac_value_parse (&line_fields[i], cells[i], NULL, ac_field_value (&line_fields[i], line), error))
      return false;
  while (ac_orbat_kinds (scheme)[kinds].name)
    kinds++;
  return ac_record_check (&line_record, line, error)
         && (line->kind < kinds || ac_refuse (error, _ ("%s is of a kind that this campaign lacks."), line->name));
}

static void
list_under (const AcWorld *world, const AcOrbatScheme *scheme, GHashTable *under, AcId id, int depth, GArray *lines)
{
  const GPtrArray *units = g_hash_table_lookup (under, &id);

  for (guint i = 0; units && i < units->len; i++)
    {
      const AcUnit *unit = units->pdata[i];
      AcOrbatLine *line =
          ac_orbat_lines_add (lines, depth, unit->formation ? AC_ORBAT_FORMATION : AC_ORBAT_ELEMENT, unit->name);

      line->symbol = unit->symbol;
      line->size = unit->size;
      line->strength = unit->strength;
      line->full_strength = unit->full_strength;
      line->at = ac_unit_is_on_map (world, unit) ? unit->at : AC_NOWHERE;
      line->notes = g_strdup (unit->notes);
      if (scheme->list)
        scheme->list (world, &unit->entity, lines);
      list_under (world, scheme, under, unit->entity.id, depth + 1, lines);
    }
}

GArray *
ac_orbat_of_world (const AcWorld *world, const AcOrbatScheme *scheme, AcId only_side)
{
  g_autoptr (GHashTable) under =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  GArray *lines = ac_orbat_lines_new ();

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    {
      const AcId *holder = ac_unit (world, unit->parent) ? &unit->parent : &unit->entity.side;

      if (!g_hash_table_contains (under, holder))
        g_hash_table_insert (under, (gpointer) holder, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (under, holder), (gpointer) unit);
    }
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    if (!only_side || side->entity.id == only_side)
      {
        ac_orbat_lines_add (lines, 0, AC_ORBAT_SIDE, side->name);
        if (scheme->list)
          scheme->list (world, &side->entity, lines);
        list_under (world, scheme, under, side->entity.id, 1, lines);
      }
  return lines;
}

const AcSide *
ac_side_called (const AcWorld *world, const char *name)
{
  g_autofree char *wanted = ac_fold_name (name);
  const AcSide *found = NULL;

  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    {
      g_autofree char *own = ac_fold_name (side->name);

      if (g_str_equal (side->name, name) || (!found && g_strcmp0 (own, wanted) == 0))
        found = side;
    }
  return found;
}
