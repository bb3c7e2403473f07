#include "rules/asl/force.h"

const AcChoice ac_nation_choices[] = {
  { "american", N_ ("American") },
  { "german", N_ ("German") },
  { "russian", N_ ("Russian") },
  { "british", N_ ("British") },
  { NULL },
};

const AcChoice ac_piece_type_choices[] = {
  { "squad", N_ ("Squad") },     { "half-squad", N_ ("Half-squad") },
  { "crew", N_ ("Crew") },       { "leader", N_ ("Leader") },
  { "weapon", N_ ("Weapon") },   { "gun", N_ ("Gun") },
  { "vehicle", N_ ("Vehicle") }, { NULL },
};

const AcChoice ac_quality_choices[] = {
  { "mixed", N_ ("Mixed") },
  { "elite", N_ ("Elite") },
  { "first-line", N_ ("1st line") },
  { "second-line", N_ ("2nd line") },
  { "green", N_ ("Green") },
  { "conscript", N_ ("Conscript") },
  { NULL },
};

static const AcField piece_fields[] = {
  AC_TEXT (AcPiece, name, N_ ("Counter"), AC_REQUIRED),
  AC_TEXT (AcPiece, label, N_ ("Label"), .help = N_ ("A leader’s name, say")),
  AC_CHOICE (AcPiece, type, N_ ("Type"), ac_piece_type_choices),
  AC_CHOICE (AcPiece, quality, N_ ("Quality"), ac_quality_choices),
  AC_BOOL (AcPiece, engineer, N_ ("Engineers")),
  AC_INT (AcPiece, count, N_ ("Number"), 1, 200, .initial = 1),
  AC_INT (AcPiece, bpv, N_ ("BPV each"), 0, 500),
  AC_INT (AcPiece, cvp, N_ ("CVP each"), 0, 50),
  { NULL },
};

const AcRecord ac_piece_record = AC_RECORD (AcPiece, piece_fields);

static const AcField row_fields[] = {
  AC_CHOICE (AcCatalogueRow, nation, N_ ("Nation"), ac_nation_choices),
  AC_PART (AcCatalogueRow, piece, N_ ("Piece"), AcPiece, &ac_piece_record),
  AC_BOOL (AcCatalogueRow, unverified, N_ ("Check against your rulebook")),
  AC_INT (AcCatalogueRow, infantry, N_ ("In an infantry battalion"), 0, 200),
  AC_INT (AcCatalogueRow, armour, N_ ("In a tank battalion"), 0, 200),
  AC_INT (AcCatalogueRow, artillery, N_ ("In an artillery battalion"), 0, 200),
  { NULL },
};
static const AcRecord row_record = AC_RECORD (AcCatalogueRow, row_fields);
static const AcField table_fields[] = AC_TABLE_FIELDS (&row_record);

const AcKind ac_catalogue_table = { "asl.pieces", AC_SEEN_BY_ALL, AC_RECORD (AcTable, table_fields) };

static double
squad_equivalents (const AcPiece *piece)
{
  if (piece->type == AC_PIECE_SQUAD)
    return piece->count;
  return piece->type == AC_PIECE_HALF_SQUAD || piece->type == AC_PIECE_CREW ? piece->count / 2.0 : 0;
}

/* Leaders and allotted support weapons come free with the squads. */
static int
counted_bpv (const AcPiece *piece)
{
  return piece->type == AC_PIECE_LEADER || piece->type == AC_PIECE_WEAPON ? 0 : piece->bpv;
}

AcForceTotals
ac_force_totals (const GArray *force)
{
  AcForceTotals totals = { 0 };
  double by_quality[AC_N_QUALITIES] = { 0 };
  double graded = 0;

  AC_EACH (AcPiece, piece, force)
    {
      double squads = squad_equivalents (piece);
      bool vehicle = piece->type == AC_PIECE_VEHICLE;

      totals.bpv = MIN (totals.bpv + piece->count * counted_bpv (piece), AC_MAX_STRENGTH);
      totals.cvp += piece->count * piece->cvp;
      totals.squads += squads;
      totals.engineer_squads += piece->engineer ? squads : 0;
      totals.vehicles += vehicle ? piece->count : 0;
      totals.engineer_vehicle_bpv += vehicle && piece->engineer ? piece->count * piece->bpv : 0;
      if (piece->type != AC_PIECE_CREW)
        {
          by_quality[piece->quality] += squads;
          graded += squads;
        }
    }
  for (AcQuality quality = 0; quality < AC_N_QUALITIES; quality++)
    if (by_quality[quality] * 2 > graded)
      totals.quality = quality;
  return totals;
}

/* NULL if losing any counter would overshoot what is owed by more than losing none falls short. */
static AcPiece *
next_casualty (GArray *force, int owed)
{
  AcPiece *chosen = NULL;

  for (guint i = 0; i < force->len; i++)
    {
      AcPiece *piece = &g_array_index (force, AcPiece, i);

      if (counted_bpv (piece) > 0 && piece->bpv <= 2 * owed && (!chosen || piece->count > chosen->count))
        chosen = piece;
    }
  return chosen;
}

int
ac_force_take_losses (GArray *force, int bpv)
{
  int lost = 0;

  for (AcPiece *piece = next_casualty (force, bpv); piece; piece = next_casualty (force, bpv - lost))
    {
      lost += piece->bpv;
      if (--piece->count == 0)
        ac_records_remove (force, &ac_piece_record, piece - (AcPiece *) force->data);
    }
  return lost;
}

const char *
ac_piece_label (const AcPiece *piece)
{
  if (ac_has_text (piece->label))
    return piece->label;
  if (piece->type == AC_PIECE_SQUAD && piece->engineer)
    return _ ("Engineers");
  if (piece->type == AC_PIECE_SQUAD && piece->quality != AC_QUALITY_MIXED)
    return _ (ac_quality_choices[piece->quality].label);
  return _ (ac_piece_type_choices[piece->type].label);
}

const AcCatalogueRow *
ac_catalogue_find (const AcWorld *tables, AcNation nation, const char *name)
{
  AC_EACH (AcCatalogueRow, row, ac_table_rows (tables, &ac_catalogue_table))
    if (row->nation == nation && g_ascii_strcasecmp (row->piece.name, name) == 0)
      return row;
  return NULL;
}

static bool
is_armour (AcSymbol symbol)
{
  return symbol == AC_SYMBOL_ARMOUR || symbol == AC_SYMBOL_ARMOURED_RECON || symbol == AC_SYMBOL_ASSAULT_GUN
         || symbol == AC_SYMBOL_TANK_DESTROYER;
}

static bool
is_artillery (AcSymbol symbol)
{
  return symbol >= AC_SYMBOL_ANTI_TANK && symbol <= AC_SYMBOL_ANTI_AIRCRAFT;
}

bool
ac_symbol_is_motorised (AcSymbol symbol)
{
  return is_armour (symbol) || symbol == AC_SYMBOL_MOTORISED_INFANTRY || symbol == AC_SYMBOL_MECHANISED_INFANTRY
         || symbol == AC_SYMBOL_SELF_PROPELLED_ARTILLERY || symbol == AC_SYMBOL_TRANSPORT;
}

void
ac_force_make_standard (GArray **force, const AcWorld *tables, AcNation nation, AcSymbol symbol, AcSize size)
{
  int parts = 1;

  /* Each size below a battalion is a third of the one above, down to a squad. */
  for (AcSize larger = AC_SIZE_BATTALION; size != AC_SIZE_NONE && larger > MAX (size, AC_SIZE_SECTION); larger--)
    parts *= 3;
  while (ac_length (*force) > 0)
    ac_records_remove (*force, &ac_piece_record, 0);

  AC_EACH (AcCatalogueRow, row, ac_table_rows (tables, &ac_catalogue_table))
    {
      int in_battalion = is_armour (symbol) ? row->armour : is_artillery (symbol) ? row->artillery : row->infantry;
      int count = (in_battalion + parts / 2) / parts;
      if (row->nation != nation || count == 0)
        continue;

      AcPiece *piece = ac_records_add (force, &ac_piece_record);
      ac_record_copy (&ac_piece_record, piece, &row->piece);
      piece->count = count;
      piece->engineer |= symbol == AC_SYMBOL_ENGINEER && piece->type == AC_PIECE_SQUAD;
    }
}
