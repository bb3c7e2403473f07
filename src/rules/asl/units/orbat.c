#include "rules/asl/units/orbat.h"

#include "base/list-text.h"
#include "rules/asl/army.h"
#include "rules/asl/element.h"

#define NO_COUNTERS "none"

typedef struct
{
  char *counters;
} Counters;

static const AcField counters_fields[] = { AC_TEXT (Counters, counters, N_ ("Counters"), .prose = true), { NULL } };

const AcRecord ac_counters_record = AC_RECORD (Counters, counters_fields);

/* The nation's own, or else one that it may have captured or been lent. */
static const AcPiece *
find_piece (const AcWorld *tables, const char *nation, const char *name)
{
  const AcCatalogueRow *own = nation ? ac_catalogue_find (tables, nation, name) : NULL;

  AC_EACH (AcCatalogueRow, row, own ? NULL : ac_table_rows (tables, &ac_catalogue_table))
    if (ac_same_name (row->piece.name, name))
      return &row->piece;
  return own ? &own->piece : NULL;
}

bool
ac_asl_is_counter (const AcWorld *world, const char *name)
{
  return find_piece (world, NULL, name) != NULL;
}

/* "9 × 4-6-7", "9x 4-6-7", "9 4-6-7", "LMG" or "9-1 [Lt Ames]". */
static bool
read_piece (const AcWorld *tables, const AcUnit *unit, char *text, GArray *force, GError **error)
{
  const char *nation = ac_nation_of (tables, unit->entity.side);
  char *label = g_str_has_suffix (text, "]") ? strchr (text, '[') : NULL;
  char *name = text;
  gint64 count = 1;

  if (label)
    {
      text[strlen (text) - 1] = '\0';
      *label++ = '\0';
    }
  if (g_ascii_isdigit (*text) && !find_piece (tables, nation, g_strchomp (text)))
    {
      count = g_ascii_strtoll (text, &name, 10);
      name += strspn (name, " ");
      name += g_str_has_prefix (name, "×") ? strlen ("×") : *name == 'x' || *name == 'X' || *name == '*';
    }

  const AcPiece *piece = find_piece (tables, nation, g_strstrip (name));
  if (!piece)
    return ac_refuse (error, _ ("The %s table has no counter called “%s”."), nation, *name == '-' ? text : name);
  if (count > AC_MAX_COUNT)
    return ac_refuse (error, _ ("A force list can have at most %d of one counter."), AC_MAX_COUNT);

  ac_autoboxed AcPiece *line = ac_boxed_dup (&ac_piece_record, piece);
  if (label)
    ac_set_text (&line->label, label);
  line->engineer |= unit->symbol == AC_SYMBOL_ENGINEER && line->type == AC_PIECE_SQUAD;
  ac_force_add (force, line, (int) count);
  return true;
}

static bool
read_force (const AcWorld *tables, const AcUnit *unit, const char *text, GArray *force, GError **error)
{
  g_auto (GStrv) items = g_regex_split_simple ("[;,\\n](?![^\\[]*\\])", text, 0, 0);

  ac_force_clear (force);
  for (char **item = items; *item; item++)
    if (*g_strstrip (*item) && g_ascii_strcasecmp (*item, NO_COUNTERS) != 0
        && !read_piece (tables, unit, *item, force, error))
      return false;
  return true;
}

static char *
force_text (const AcWorld *tables, AcId side, const GArray *force)
{
  GString *text = g_string_new (force->len ? NULL : NO_COUNTERS);

  AC_EACH (AcPiece, piece, force)
    {
      const AcPiece *usual = find_piece (tables, ac_nation_of (tables, side), piece->name);
      g_autofree char *label = g_strdelimit (g_strdup (piece->label), "[]", ' ');

      ac_list_add (text, "; ", "%d × %s", piece->count, piece->name);
      if (!usual || !g_str_equal (usual->label, piece->label))
        g_string_append_printf (text, " [%s]", label);
    }
  return g_string_free (text, FALSE);
}

/* A side that has elements already keeps its nation, since their counters are that nation's. */
static bool
fill_side (const AcOrbatScheme *scheme, AcWorld *fork, const AcOrbatLine *line, AcId side, GError **error)
{
  if (!line->own || ac_world_find (fork, &ac_element_kind, offsetof (AcEntity, side), side))
    return true;

  AcArmy *army = ac_world_edit (fork, ac_army (fork, side));
  const AcNationRow *nation = ac_orbat_read_own (scheme, line, &ac_army_kind.record, army, error)
                                  ? ac_nation_needed (fork, army->nation, error)
                                  : NULL;
  if (nation)
    ac_set_text (&army->nation, nation->name);
  return nation != NULL;
}

bool
ac_asl_orbat_fill (const AcOrbatScheme *scheme, AcWorld *fork, const AcOrbatLine *line, AcId made, GError **error)
{
  if (line->kind == AC_ORBAT_SIDE)
    return fill_side (scheme, fork, line, made, error);
  if (!line->own || !ac_element (fork, made))
    return true;

  AcElement *element = ac_world_edit (fork, ac_element (fork, made));
  const char *counters = ac_orbat_own (line, 0);
  if (!ac_orbat_read_own (scheme, line, &ac_troops_record, &element->troops, error)
      || (counters && !read_force (fork, ac_unit (fork, made), counters, element->troops.force, error)))
    return false;
  ac_element_recount (fork, element);
  return true;
}

void
ac_asl_orbat_list (const AcOrbatScheme *scheme, const AcWorld *world, const AcEntity *entity, AcOrbatLine *line)
{
  const AcElement *element = ac_element (world, entity->id);

  if (line->kind == AC_ORBAT_SIDE && ac_army (world, entity->id))
    ac_orbat_write_own (scheme, line, &ac_army_kind.record, ac_army (world, entity->id));
  if (!element)
    return;
  ac_orbat_write_own (scheme, line, &ac_troops_record, &element->troops);
  ac_orbat_take_own (line, 0, force_text (world, entity->side, element->troops.force));
}

static bool
fill (AcUmpire *umpire, const AcOrbatLine *line, const AcEntity *holder, AcId *made, GError **error)
{
  return ac_asl_orbat_fill (&ac_asl_orbat, umpire->world, line, *made, error);
}

static void
list (const AcWorld *world, const AcEntity *entity, GArray *lines)
{
  ac_asl_orbat_list (&ac_asl_orbat, world, entity, ac_orbat_last_line (lines));
}

static const AcOrbatColumn columns[] = {
  AC_COUNTERS_COLUMN,
  { &ac_troops_record, "elr" },
  { &ac_troops_record, "commander", "leader|co|cdr" },
  { &ac_troops_record, "tactics" },
  { &ac_troops_record, "strategy" },
  { &ac_troops_record, "leadership" },
  { &ac_troops_record, "aggressiveness", "aggression" },
  { &ac_troops_record, "stealth" },
  { &ac_troops_record, "iq" },
  { &ac_troops_record, "orienteering" },
  { &ac_troops_record, "years", "service" },
  { &ac_troops_record, "motorised", "motorized" },
  { &ac_troops_record, "partisan" },
  { &ac_troops_record, "fieldcraft" },
  AC_NATION_COLUMN,
  { NULL },
};

const AcOrbatScheme ac_asl_orbat = {
  columns,      .most_lines = AC_ORBAT_MAX_DETAILED, .strength_advice = AC_COUNTERS_ADVICE, .fill = fill,
  .list = list, .is_tallied = ac_asl_is_counter,
};
