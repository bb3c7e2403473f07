#include "model/table.h"

static const AcRecord *
row_record (const AcKind *table)
{
  return ac_record_field (&table->record, "rows")->item->record;
}

static const void *
row_at (const AcTable *table, guint index)
{
  return table->rows->data + (gsize) index * g_array_get_element_size (table->rows);
}

const GArray *
ac_table_rows (const AcWorld *world, const AcKind *table)
{
  return ((const AcTable *) ac_world_only (world, table))->rows;
}

const void *
ac_table_band (const AcWorld *world, const AcKind *table, int number)
{
  const AcTable *found = ac_world_only (world, table);
  guint index = 0;

  while (index + 1 < found->rows->len && ((const AcBand *) row_at (found, index))->to < number)
    index++;
  return row_at (found, index);
}

const void *
ac_table_row (const AcWorld *world, const AcKind *table, unsigned choice)
{
  return row_at (ac_world_only (world, table), choice);
}

static const char *
title_of (const AcTable *table)
{
  const AcKind *kind = table->entity.kind;

  return kind->title ? _ (kind->title) : kind->name;
}

bool
ac_table_check_bands (const void *table, GError **error)
{
  const AcTable *self = table;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const AcBand *band = row_at (self, i);
      if (band->from > band->to || (i > 0 && band->from != ((const AcBand *) row_at (self, i - 1))->to + 1))
        return ac_refuse (error, _ ("The table %s has a gap or an overlap at row %u."), title_of (self), i + 1);
    }
  return true;
}

bool
ac_table_check_choices (const void *table, GError **error)
{
  const AcTable *self = table;
  const AcChoice *choices = row_record (self->entity.kind)->fields[0].choices;
  guint i = 0;

  for (; choices[i].name; i++)
    if (i >= self->rows->len || *(const unsigned *) row_at (self, i) != i)
      return ac_refuse (error, _ ("Row %u of the table %s must be for “%s”."), i + 1, title_of (self),
                        _ (choices[i].label));
  return i == self->rows->len || ac_refuse (error, _ ("The table %s has too many rows."), title_of (self));
}
