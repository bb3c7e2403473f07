#include "rules/asl/force.h"

#include "base/list-text.h"

const AcChoice ac_origin_choices[] = {
  { "own", N_ ("Its own") },
  { "lent", N_ ("Attached for the operation") },
  { "captured", N_ ("Captured") },
  { "created", N_ ("Promoted in the field") },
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
  AC_INT (AcPiece, count, N_ ("Number"), 1, AC_MAX_COUNT, .initial = 1),
  AC_INT (AcPiece, bpv, N_ ("BPV each"), 0, 500),
  AC_INT (AcPiece, cvp, N_ ("CVP each"), 0, 50),
  AC_CHOICE (AcPiece, origin, N_ ("Origin"), ac_origin_choices),
  AC_REF (AcPiece, character, N_ ("Character"), "asl.character", .on_delete = AC_ON_DELETE_FORGET, .unlisted = true),
  AC_BOOL (AcPiece, wounded, N_ ("Wounded"), .unlisted = true),
  { NULL },
};

const AcRecord ac_piece_record = AC_RECORD (AcPiece, piece_fields);

static double
squad_equivalents (const AcPiece *piece)
{
  if (piece->type == AC_PIECE_SQUAD)
    return piece->count;
  return piece->type == AC_PIECE_HALF_SQUAD || piece->type == AC_PIECE_CREW ? piece->count / 2.0 : 0;
}

/* Leaders and allotted support weapons come free with the squads. */
int
ac_piece_bpv (const AcPiece *piece)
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

      totals.bpv = MIN (totals.bpv + piece->count * ac_piece_bpv (piece), AC_MAX_STRENGTH);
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

      if (ac_piece_bpv (piece) > 0 && piece->bpv <= 2 * owed && (!chosen || piece->count > chosen->count))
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

/* The starter tables describe their equipment in English. Any other label is the referee's own. */
static const char *
translate_label (const char *label)
{
  static const char *const starters[] = {
    NC_ ("on a counter", "AA gun"),       NC_ ("on a counter", "AT gun"),       NC_ ("on a counter", "AT rifle"),
    NC_ ("on a counter", "AT weapon"),    NC_ ("on a counter", "Armoured car"), NC_ ("on a counter", "Assault gun"),
    NC_ ("on a counter", "Carrier"),      NC_ ("on a counter", "Charge"),       NC_ ("on a counter", "Field gun"),
    NC_ ("on a counter", "Flame"),        NC_ ("on a counter", "Halftrack"),    NC_ ("on a counter", "Howitzer"),
    NC_ ("on a counter", "Infantry gun"), NC_ ("on a counter", "Light tank"),   NC_ ("on a counter", "MG"),
    NC_ ("on a counter", "Mortar"),       NC_ ("on a counter", "Rocket"),       NC_ ("on a counter", "SP gun"),
    NC_ ("on a counter", "TD"),           NC_ ("on a counter", "Tank"),         NC_ ("on a counter", "Truck")
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starters); i++)
    if (g_str_equal (strchr (starters[i], '\004') + 1, label))
      return _ (starters[i]);
  return label;
}

const char *
ac_piece_label (const AcPiece *piece)
{
  if (ac_has_text (piece->label))
    return ac_piece_is_equipment (piece) ? translate_label (piece->label) : piece->label;
  if (piece->type == AC_PIECE_SQUAD && piece->engineer)
    return _ ("Engineers");
  if (piece->type == AC_PIECE_SQUAD && piece->quality != AC_QUALITY_MIXED)
    return _ (ac_quality_choices[piece->quality].label);
  return _ (ac_piece_type_choices[piece->type].label);
}

bool
ac_piece_is_like (const AcPiece *piece, const AcPiece *other)
{
  return g_str_equal (piece->name, other->name) && g_str_equal (piece->label, other->label)
         && piece->type == other->type && piece->quality == other->quality && piece->engineer == other->engineer
         && piece->bpv == other->bpv && piece->cvp == other->cvp && piece->origin == other->origin
         && piece->character == other->character && piece->wounded == other->wounded;
}

bool
ac_piece_is_equipment (const AcPiece *piece)
{
  return piece->type >= AC_PIECE_WEAPON;
}

static void
clear_piece (gpointer piece)
{
  ac_record_clear (&ac_piece_record, piece);
}

GArray *
ac_force_new (void)
{
  return ac_array_new (sizeof (AcPiece), clear_piece);
}

GArray *
ac_force_dup (const GArray *force)
{
  GArray *copy = ac_force_new ();

  ac_force_add_all (copy, force);
  return copy;
}

void
ac_force_clear (GArray *force)
{
  while (ac_length (force) > 0)
    ac_records_remove (force, &ac_piece_record, force->len - 1);
}

static AcPiece *
line_like (GArray *force, const AcPiece *like)
{
  AC_EACH_MUTABLE (AcPiece, line, force)
    if (ac_piece_is_like (line, like))
      return line;
  return NULL;
}

void
ac_force_add (GArray *force, const AcPiece *like, int count)
{
  AcPiece *line = line_like (force, like);

  if (count <= 0)
    return;
  if (!line)
    {
      line = ac_records_add (&force, &ac_piece_record);
      ac_record_copy (&ac_piece_record, line, like);
      line->count = 0;
    }
  line->count += count;
}

int
ac_force_take (GArray *force, const AcPiece *like, int count)
{
  int taken = 0;

  for (AcPiece *line = line_like (force, like); line && taken < count; line = line_like (force, like))
    {
      int share = MIN (line->count, count - taken);

      taken += share;
      line->count -= share;
      if (line->count == 0)
        ac_records_remove (force, &ac_piece_record, line - (AcPiece *) force->data);
    }
  return taken;
}

void
ac_force_add_all (GArray *force, const GArray *more)
{
  AC_EACH (AcPiece, piece, more)
    ac_force_add (force, piece, piece->count);
}

int
ac_force_count (const GArray *force, const char *name)
{
  int count = 0;

  AC_EACH (AcPiece, piece, force)
    count += g_str_equal (piece->name, name) ? piece->count : 0;
  return count;
}

char *
ac_force_message (const GArray *force)
{
  GString *text = g_string_new (NULL);

  AC_EACH (AcPiece, piece, force)
    ac_list_add (text, ", ", "%d × %s", piece->count, piece->name);
  return g_string_free (text, FALSE);
}

int
ac_force_count_type (const GArray *force, AcPieceType type)
{
  int count = 0;

  AC_EACH (AcPiece, piece, force)
    count += piece->type == type ? piece->count : 0;
  return count;
}

double
ac_force_rifle_squads (const GArray *force)
{
  return ac_force_count_type (force, AC_PIECE_SQUAD) + ac_force_count_type (force, AC_PIECE_HALF_SQUAD) / 2.0;
}

double
ac_force_own_squads (const GArray *force)
{
  g_autoptr (GArray) own = ac_force_new ();

  AC_EACH (AcPiece, piece, force)
    if (piece->origin != AC_LENT_PIECE)
      ac_force_add (own, piece, piece->count);
  return ac_force_totals (own).squads;
}

void
ac_force_drop_own (GArray *force, AcPieceType type)
{
  for (guint i = force->len; i > 0; i--)
    {
      const AcPiece *piece = &g_array_index (force, AcPiece, i - 1);

      if (piece->type == type && piece->origin == AC_OWN_PIECE)
        ac_records_remove (force, &ac_piece_record, i - 1);
    }
}

static int
by_type (gconstpointer a, gconstpointer b)
{
  return (int) ((const AcPiece *) a)->type - (int) ((const AcPiece *) b)->type;
}

void
ac_force_sort (GArray *force)
{
  g_array_sort (force, by_type);
}
