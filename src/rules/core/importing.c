#include "rules/core/importing.h"

#include "rules/core/core.h"

#define MAX_LINE (5 * AC_MAX_PROSE)

typedef struct
{
  char *source;
  GArray *lines;
} ImportArgs;

static const AcField line_item = { "line", N_ ("Line"), .type = AC_FIELD_TEXT, .prose = true, .max = MAX_LINE };

static const AcField import_fields[] = {
  AC_TEXT (ImportArgs, source, N_ ("Imported from")),
  AC_LIST (ImportArgs, lines, N_ ("Lines"), &line_item, AC_REQUIRED, .help = N_ ("Written by “acetate-cli import”")),
  { NULL },
};

static void
adopt (AcUmpire *umpire, AcId id)
{
  if (umpire->system->adopt)
    umpire->system->adopt (umpire, ac_world_get (umpire->world, NULL, id));
}

bool
ac_find_or_add_side (AcUmpire *umpire, const char *name, AcId *side, GError **error)
{
  const AcSide *known = ac_side_called (umpire->world, name);

  if (!known && ac_id_parse (name, side))
    known = ac_world_get (umpire->world, &ac_side_kind, *side);
  if (known)
    {
      *side = known->entity.id;
      return true;
    }

  g_autoptr (GPtrArray) sides = ac_world_list (umpire->world, &ac_side_kind);
  if (sides->len >= AC_ORBAT_MAX_SIDES)
    return ac_refuse (error, _ ("That would make more than the limit of %d sides."), AC_ORBAT_MAX_SIDES);

  ac_autoboxed void *args = ac_boxed_new (&ac_side_add.args);
  ac_side_add.suggest (umpire->world, args);
  ac_set_text (ac_field_value (ac_record_field (&ac_side_add.args, "name"), args), name);
  if (!ac_umpire_give (umpire, &ac_side_add, args, error))
    return false;
  *side = ac_side_called (umpire->world, name)->entity.id;
  adopt (umpire, *side);
  return true;
}

static bool
add_unit (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  const AcUnit *parent = ac_unit (umpire->world, holder->id);

  if (holder->kind != &ac_side_kind && !(parent && parent->formation))
    return ac_refuse (error, _ ("%s is under %s, which is not a formation."), line->name, ac_entity_name (holder));

  AcUnit *unit = ac_world_create (umpire->world, &ac_unit_kind, parent ? holder->side : holder->id);
  ac_set_text (&unit->name, line->name);
  ac_set_text (&unit->notes, line->notes ? line->notes : "");
  unit->parent = parent ? holder->id : AC_NO_ID;
  unit->formation = line->kind == AC_ORBAT_FORMATION;
  unit->symbol = line->symbol;
  unit->size = line->size;
  if (unit->formation || !ac_orbat_scheme (umpire->system)->strength_advice)
    {
      unit->strength = line->strength;
      unit->full_strength = MAX (line->strength, line->full_strength);
    }
  *made = unit->entity.id;
  if (!unit->formation && ac_point_is_set (line->at))
    ac_unit_step (umpire, *made, line->at, ac_campaign (umpire->world)->time);
  adopt (umpire, *made);
  return true;
}

/* `path` holds what was last made at each depth. */
static bool
add_line (AcUmpire *umpire, const AcOrbatLine *line, GArray *path, GError **error)
{
  const AcOrbatScheme *scheme = ac_orbat_scheme (umpire->system);
  AcId made = AC_NO_ID;

  if ((guint) line->depth > path->len || (line->depth == 0) != (line->kind == AC_ORBAT_SIDE))
    return ac_refuse (error, _ ("%s is out of its place in the order of battle."), line->name);

  const AcEntity *holder =
      line->depth ? ac_world_get (umpire->world, NULL, g_array_index (path, AcId, line->depth - 1)) : NULL;
  if (line->depth && !holder)
    return ac_refuse (error, _ ("%s is under something that can hold nothing."), line->name);
  if (!holder ? !ac_find_or_add_side (umpire, line->name, &made, error)
              : line->kind <= AC_ORBAT_ELEMENT && !add_unit (umpire, line, holder, &made, error))
    return false;
  if (scheme->fill && !scheme->fill (umpire, line, holder, &made, error))
    return false;
  g_array_set_size (path, line->depth);
  g_array_append_val (path, made);
  return true;
}

static bool
import_forces (AcUmpire *umpire, const void *data, GError **error)
{
  const ImportArgs *args = data;
  const AcOrbatScheme *scheme = ac_orbat_scheme (umpire->system);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (AcId));
  g_autoptr (GArray) lines = ac_orbat_lines_new ();
  int units = 0;

  AC_EACH (char *, text, args->lines)
    {
      g_array_set_size (lines, 0);

      AcOrbatLine *line = ac_orbat_lines_add (lines, 0, AC_ORBAT_UNSAID, "");
      bool read = ac_orbat_line_unpack (scheme, *text, line, error);

      line->first = (guint) line->depth == path->len;
      if (!read || !add_line (umpire, line, path, error))
        {
          if (line->row > 0)
            g_prefix_error (error, _ ("Row %d: "), line->row);
          return false;
        }
      units += line->depth > 0;
      if (units > scheme->most_lines)
        return ac_refuse (error, _ ("It has more than the limit of %d units and formations."), scheme->most_lines);
    }

  g_autofree char *count = ac_message_count (AC_PLURAL ("%d unit or formation", "%d units and formations"), units);
  if (ac_has_text (args->source))
    ac_log (umpire, N_ ("Imported %s from %s"), count, args->source);
  else
    ac_log (umpire, N_ ("Imported %s"), count);
  return true;
}

const AcCommand ac_forces_import = {
  "forces.import", N_ ("Import Forces"), AC_RECORD (ImportArgs, import_fields),
  import_forces,   .own_screen = true,   .adopts = true,
};
