#include "rules/asl/units/catalogue.h"

static const AcField nation_fields[] = {
  AC_TEXT (AcNationRow, name, N_ ("Name"), AC_REQUIRED),
  AC_INT (AcNationRow, colour, N_ ("Colour"), 0, 0xffffff, .initial = 0xdddddd, .unlisted = true),
  AC_NUMBER (AcNationRow, leader_number, N_ ("Squads for each leader"), 1, 99, .initial = 6),
  AC_BOOL (AcNationRow, unverified, N_ ("Check against your rulebook")),
  { NULL },
};
const AcRecord ac_nation_record = AC_RECORD (AcNationRow, nation_fields);
static const AcField nation_table_fields[] = AC_TABLE_FIELDS (&ac_nation_record);

const AcKind ac_nation_table = { "asl.nations", AC_SEEN_BY_ALL, AC_RECORD (AcTable, nation_table_fields),
                                 .title = N_ ("Nations"),
                                 .advice = N_ ("A nation’s colour is chosen in Nations and Counters.") };

const AcChoice ac_vehicle_crew_choices[] = {
  { "none", N_ ("None") },
  { "half-squad", N_ ("Half-squad") },
  { "crew", N_ ("Crew") },
  { NULL },
};

static const AcField row_fields[] = {
  AC_TEXT (AcCatalogueRow, nation, N_ ("Nation"), AC_REQUIRED),
  AC_PART (AcCatalogueRow, piece, N_ ("Piece"), AcPiece, &ac_piece_record),
  AC_BOOL (AcCatalogueRow, unverified, N_ ("Check against your rulebook")),
  AC_TEXT (AcCatalogueRow, half, N_ ("Half-squad")),
  AC_TEXT (AcCatalogueRow, better, N_ ("Hardens into")),
  AC_INT (AcCatalogueRow, calibre, N_ ("Calibre in millimetres"), 0, 999),
  AC_INT (AcCatalogueRow, range, N_ ("Range in hexes"), 0, 9999),
  AC_INT (AcCatalogueRow, best_armour, N_ ("Best armour factor"), 0, 99),
  AC_BOOL (AcCatalogueRow, armed, N_ ("Has a main armament")),
  AC_CHOICE (AcCatalogueRow, crew, N_ ("Crew"), ac_vehicle_crew_choices),
  AC_NUMBER (AcCatalogueRow, rarity, N_ ("Rarity"), 0, 9, .initial = 1),
  AC_INT (AcCatalogueRow, price, N_ ("BPV as an extra"), 0, 500),
  AC_BOOL (AcCatalogueRow, crewed, N_ ("An extra comes with a crew")),
  AC_INT (AcCatalogueRow, infantry, N_ ("In an infantry battalion"), 0, 200),
  AC_INT (AcCatalogueRow, armour, N_ ("In a tank battalion"), 0, 200),
  AC_INT (AcCatalogueRow, artillery, N_ ("In an artillery battalion"), 0, 200),
  { NULL },
};
const AcRecord ac_catalogue_record = AC_RECORD (AcCatalogueRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&ac_catalogue_record);

const AcKind ac_catalogue_table = { "asl.pieces", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields),
                                    .title = N_ ("Squads, Weapons and Vehicles") };

/* A nation's own editor leaves its name off each row, and the table of all nations shows it. */
/* clang-format off */
#define ALLOTMENT_FIELDS(of_one_nation) { \
  AC_TEXT (AcAllotmentRow, nation, N_ ("Nation"), .unlisted = (of_one_nation)), \
  AC_TEXT (AcAllotmentRow, weapon, N_ ("Weapon"), AC_REQUIRED), \
  AC_INT (AcAllotmentRow, from_year, N_ ("From the year"), 0, 9999), \
  AC_INT (AcAllotmentRow, to_year, N_ ("To the year"), 0, 9999, .initial = 9999), \
  AC_NUMBER (AcAllotmentRow, squads, N_ ("Squads for each"), 0.5, 999, .initial = 10), \
  AC_BOOL (AcAllotmentRow, unverified, N_ ("Check against your rulebook")), \
  { NULL } }
/* clang-format on */
static const AcField allotment_fields[] = ALLOTMENT_FIELDS (true);
const AcRecord ac_allotment_record = AC_RECORD (AcAllotmentRow, allotment_fields);
static const AcField allotment_row_fields[] = ALLOTMENT_FIELDS (false);
static const AcRecord allotment_row_record = AC_RECORD (AcAllotmentRow, allotment_row_fields);
static const AcField allotment_table_fields[] = AC_TABLE_FIELDS (&allotment_row_record);

const AcKind ac_allotment_table = { "asl.allotments", AC_SEEN_BY_ALL, AC_RECORD (AcTable, allotment_table_fields),
                                    .title = N_ ("Support Weapon Allotments") };

/* clang-format off */
#define ELR_FIELDS(of_one_nation) { \
  AC_TEXT (AcElrRow, nation, N_ ("Nation"), .unlisted = (of_one_nation)), \
  AC_INT (AcElrRow, from_year, N_ ("From the year"), 0, 9999), \
  AC_INT (AcElrRow, to_year, N_ ("To the year"), 0, 9999, .initial = 9999), \
  AC_INT (AcElrRow, elr, N_ ("ELR"), 0, 5, .initial = 3), \
  { NULL } }
/* clang-format on */
static const AcField elr_fields[] = ELR_FIELDS (true);
const AcRecord ac_elr_record = AC_RECORD (AcElrRow, elr_fields);
static const AcField elr_row_fields[] = ELR_FIELDS (false);
static const AcRecord elr_row_record = AC_RECORD (AcElrRow, elr_row_fields);
static const AcField elr_table_fields[] = AC_TABLE_FIELDS (&elr_row_record);

const AcKind ac_elr_table = { "asl.elrs", AC_SEEN_BY_ALL, AC_RECORD (AcTable, elr_table_fields),
                              .title = N_ ("ELR by Nation and Year") };

bool
ac_same_name (const char *name, const char *other)
{
  if (g_str_is_ascii (name) && g_str_is_ascii (other))
    return g_ascii_strcasecmp (name, other) == 0;

  g_autofree char *one = ac_fold_name (name);
  g_autofree char *two = ac_fold_name (other);
  return g_strcmp0 (one, two) == 0;
}

const AcNationRow *
ac_nation_needed (const AcWorld *tables, const char *name, GError **error)
{
  const AcNationRow *nation = ac_nation_find (tables, name);

  if (!nation)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("There is no nation called “%s” in the tables."), name);
  return nation;
}

const AcNationRow *
ac_nation_find (const AcWorld *tables, const char *name)
{
  AC_EACH (AcNationRow, row, ac_table_rows (tables, &ac_nation_table))
    if (ac_same_name (row->name, name))
      return row;
  return NULL;
}

bool
ac_nation_check_facts (const AcWorld *tables, const void *facts, GError **error)
{
  const char *nation = *(char *const *) facts;

  return !ac_has_text (nation) || ac_nation_needed (tables, nation, error);
}

const char *
ac_nation_or_first (const AcWorld *tables, const char *name)
{
  return ac_has_text (name) ? name : g_array_index (ac_table_rows (tables, &ac_nation_table), AcNationRow, 0).name;
}

bool
ac_catalogue_row_is_of (const AcCatalogueRow *row, const char *nation)
{
  return ac_same_name (row->nation, nation);
}

const AcCatalogueRow *
ac_catalogue_find (const AcWorld *tables, const char *nation, const char *name)
{
  AC_EACH_PIECE_OF (row, tables, nation)
  if (ac_same_name (row->piece.name, name))
    return row;
  return NULL;
}

const AcCatalogueRow *
ac_catalogue_needed (const AcWorld *tables, const char *nation, const char *name, GError **error)
{
  const AcCatalogueRow *row = ac_catalogue_find (tables, nation, name);

  if (!row && ac_nation_needed (tables, nation, error))
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("The %s table has no counter called “%s”."), nation, name);
  return row;
}

/* The piece of the first row whose text at `offset` is `name`. */
static const AcPiece *
piece_naming (const AcWorld *tables, const char *nation, gsize offset, const char *name)
{
  AC_EACH_PIECE_OF (row, tables, nation)
  if (ac_same_name (G_STRUCT_MEMBER (const char *, row, offset), name))
    return &row->piece;
  return NULL;
}

/* The piece that a piece's row names at `offset`. */
static const AcPiece *
piece_named_by (const AcWorld *tables, const char *nation, gsize offset, const AcPiece *piece)
{
  const AcCatalogueRow *row = piece ? ac_catalogue_find (tables, nation, piece->name) : NULL;
  const AcCatalogueRow *named =
      row ? ac_catalogue_find (tables, nation, G_STRUCT_MEMBER (const char *, row, offset)) : NULL;

  return named ? &named->piece : NULL;
}

const AcPiece *
ac_piece_half (const AcWorld *tables, const char *nation, const AcPiece *squad)
{
  return piece_named_by (tables, nation, offsetof (AcCatalogueRow, half), squad);
}

static const AcPiece *
piece_whole (const AcWorld *tables, const char *nation, const AcPiece *half)
{
  return piece_naming (tables, nation, offsetof (AcCatalogueRow, half), half->name);
}

static const AcPiece *
neighbouring_leader (const AcWorld *tables, const char *nation, const AcPiece *leader, bool better)
{
  const AcPiece *previous = NULL;

  AC_EACH_PIECE_OF (row, tables, nation)
  {
    if (row->piece.type != AC_PIECE_LEADER)
      continue;
    if (previous && ac_same_name ((better ? previous : &row->piece)->name, leader->name))
      return better ? &row->piece : previous;
    previous = &row->piece;
  }
  return NULL;
}

static const AcPiece *
neighbouring_squad (const AcWorld *tables, const char *nation, const AcPiece *squad, bool better)
{
  if (!squad)
    return NULL;
  return (better ? piece_named_by (tables, nation, offsetof (AcCatalogueRow, better), squad)
                 : piece_naming (tables, nation, offsetof (AcCatalogueRow, better), squad->name));
}

static const AcPiece *
neighbour (const AcWorld *tables, const char *nation, const AcPiece *piece, bool better)
{
  if (piece->type == AC_PIECE_LEADER)
    return neighbouring_leader (tables, nation, piece, better);
  if (piece->type == AC_PIECE_HALF_SQUAD)
    return ac_piece_half (tables, nation,
                          neighbouring_squad (tables, nation, piece_whole (tables, nation, piece), better));
  return piece->type == AC_PIECE_SQUAD ? neighbouring_squad (tables, nation, piece, better) : NULL;
}

const AcPiece *
ac_piece_better (const AcWorld *tables, const char *nation, const AcPiece *piece)
{
  return neighbour (tables, nation, piece, true);
}

const AcPiece *
ac_piece_worse (const AcWorld *tables, const char *nation, const AcPiece *piece)
{
  return neighbour (tables, nation, piece, false);
}

const AcPiece *
ac_ladder_leader (const AcWorld *tables, const char *nation, int rung)
{
  const AcPiece *leader = NULL;

  AC_EACH_PIECE_OF (row, tables, nation)
  if (row->piece.type == AC_PIECE_LEADER && rung-- > 0)
    leader = &row->piece;
  return leader;
}

const AcPiece *
ac_nation_crew (const AcWorld *tables, const char *nation)
{
  AC_EACH_PIECE_OF (row, tables, nation)
  if (row->piece.type == AC_PIECE_CREW)
    return &row->piece;
  return NULL;
}

int
ac_leaders_due (const AcWorld *tables, const char *nation, double squads)
{
  const AcNationRow *row = ac_nation_find (tables, nation);

  return row ? (int) (squads / row->leader_number) : 0;
}

void
ac_weapons_due (const AcWorld *tables, const char *nation, int year, double squads, GArray *force)
{
  AC_EACH (AcAllotmentRow, row, ac_table_rows (tables, &ac_allotment_table))
    {
      const AcCatalogueRow *weapon = ac_catalogue_find (tables, nation, row->weapon);

      if (weapon && ac_same_name (row->nation, nation) && year >= row->from_year && year <= row->to_year)
        ac_force_add (force, &weapon->piece, (int) (squads / row->squads));
    }
}

int
ac_usual_elr (const AcWorld *tables, const char *nation, int year)
{
  AC_EACH_ROW_OF (AcElrRow, row, tables, &ac_elr_table, nation)
  if (year >= row->from_year && year <= row->to_year)
    return row->elr;
  return -1;
}
