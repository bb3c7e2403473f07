/* The half of the audit that deals with what leaves a force: on demand, in exchange, or to fire from off the boards. */
#include "rules/asl/purchases/auditor.h"

#define OBA_RANGE_OVER 40
#define OBA_CALIBRE_OVER 70
#define GUNS_TO_A_MODULE 2

typedef struct
{
  GArray *left; /* AcPiece: what has not gone yet. */
  GArray *sent; /* AcPiece: what the list in hand has sent. */
} Sending;

char *
ac_piece_call_name (const AcPiece *piece)
{
  return piece->type == AC_PIECE_LEADER && ac_has_text (piece->label)
             ? g_strdup_printf ("%s %s", piece->name, piece->label)
             : g_strdup (piece->name);
}

bool
ac_piece_can_be_sent (const AcPiece *piece)
{
  return !piece->character && piece->type != AC_PIECE_WEAPON && (piece->type != AC_PIECE_CREW || piece->bpv > 0);
}

bool
ac_piece_can_be_oba (const AcCatalogueRow *row)
{
  return row && ac_piece_has_rarity (&row->piece) && row->calibre > 0
         && (row->range > OBA_RANGE_OVER || row->calibre > OBA_CALIBRE_OVER);
}

static bool
answers_to (const AcPiece *piece, const char *name)
{
  g_autofree char *called = ac_piece_call_name (piece);

  return ac_same_name (called, name);
}

static void
move (Sending *sending, const AcPiece *piece, int count, GArray *to)
{
  ac_autoboxed AcPiece *like = ac_boxed_dup (&ac_piece_record, piece);

  ac_force_add (to, like, ac_force_take (sending->left, like, count));
}

/* Gives the line's piece as the force has it, or NULL if it could not be sent. */
static const AcPiece *
send_named (AcAuditor *self, const AcRequisitionLine *line, Sending *sending)
{
  const AcPiece *found = NULL;
  int spare = 0;
  int owed = line->count;

  AC_EACH (AcPiece, piece, self->part->troops.force)
    if (answers_to (piece, line->name) && (!found || found->character))
      found = piece;
  AC_EACH (AcPiece, piece, sending->left)
    spare += answers_to (piece, line->name) && !piece->character ? piece->count : 0;

  if (!found)
    ac_audit_fatal (self, N_ ("%s has no counter called “%s”."), self->part->name, line->name);
  else if (found->character)
    ac_audit_fatal (self, N_ ("%s is a player’s character, and is never detached."), line->name);
  else if (owed > spare)
    ac_audit_fatal (self, N_ ("%d × %s cannot go, with only %d left to send."), owed, line->name, spare);
  if (!found || found->character || owed > spare)
    return NULL;

  AC_EACH (AcPiece, piece, self->part->troops.force)
    if (owed > 0 && answers_to (piece, line->name) && !piece->character)
      {
        int taken = ac_force_take (sending->left, piece, owed);

        ac_force_add (sending->sent, piece, taken);
        owed -= taken;
      }
  return found;
}

static void
send_away (AcAuditor *self, const AcRequisitionLine *line, gpointer sending)
{
  const AcPiece *piece = send_named (self, line, sending);

  if (piece && !ac_piece_can_be_sent (piece))
    ac_audit_fault (self, N_ ("%s is not sent by itself: weapons go with their squads, and crews with their guns."),
                    piece->name);
}

static void
give_for_oba (AcAuditor *self, const AcRequisitionLine *line, gpointer sending)
{
  const AcPiece *piece = send_named (self, line, sending);
  const AcCatalogueRow *row = piece ? ac_catalogue_find (self->world, self->nation, piece->name) : NULL;

  if (piece && !ac_piece_can_be_oba (row))
    ac_audit_fault (self, N_ ("%s is not a gun or vehicle with a range over %d hexes or a calibre over %d mm."),
                    piece->name, OBA_RANGE_OVER, OBA_CALIBRE_OVER);
}

/* A mortar that the table gives no calibre is named by it. */
static int
calibre_of (const AcAuditor *self, const AcPiece *piece)
{
  const AcCatalogueRow *row = ac_catalogue_find (self->world, self->nation, piece->name);

  if (row && row->calibre > 0)
    return row->calibre;
  return piece->type == AC_PIECE_WEAPON ? (int) MIN (g_ascii_strtoull (piece->name, NULL, 10), 999) : 0;
}

static void
form_batteries (AcAuditor *self, const GArray *guns)
{
  AC_EACH (AcPiece, piece, guns)
    {
      int calibre = calibre_of (self, piece);
      int count = 0;
      bool counted = calibre == 0;

      AC_EACH (AcPiece, other, guns)
        if (calibre_of (self, other) == calibre)
          {
            counted |= other < piece;
            count += other->count;
          }
      if (counted)
        continue;

      g_autofree char *name = g_strdup_printf ("%dmm", calibre);
      ac_audit_add_battery (self, name, calibre, count / GUNS_TO_A_MODULE);
      if (count % GUNS_TO_A_MODULE != 0)
        ac_audit_fault (self, N_ ("A module takes two pieces of one calibre, and one of %d mm is left over."), calibre);
    }
}

/* Gives the BPV that one list sends. */
static int
send_list (AcAuditor *self, AcAsk list, Sending *sending)
{
  ac_force_clear (sending->sent);
  ac_audit_lines (self, list, list == AC_ASK_GUNS_FOR_OBA ? give_for_oba : send_away, sending);
  ac_force_add_all (self->audit->purchases.detached, sending->sent);
  return ac_force_totals (sending->sent).bpv;
}

/* Where a leader stands on the nation's ladder. */
static int
rung_of (const AcAuditor *self, const AcPiece *leader)
{
  int rung = 0;

  for (const AcPiece *below = ac_piece_worse (self->world, self->nation, leader); below && rung < AC_MAX_COUNT;
       below = ac_piece_worse (self->world, self->nation, below))
    rung++;
  return rung;
}

/* The worst leader who is no player's character, or the first crew. */
static const AcPiece *
most_easily_spared (const AcAuditor *self, const GArray *force, AcPieceType type)
{
  const AcPiece *chosen = NULL;

  AC_EACH (AcPiece, piece, force)
    if (piece->type == type && !piece->character
        && (!chosen || (type == AC_PIECE_LEADER && rung_of (self, piece) < rung_of (self, chosen))))
      chosen = piece;
  return chosen;
}

/* Makes up the number of one type that must go, counting those that the side chose. */
static void
make_up (AcAuditor *self, Sending *sending, AcPieceType type, int due)
{
  for (int owed = due - ac_force_count_type (self->audit->purchases.detached, type); owed > 0; owed--)
    {
      const AcPiece *piece = most_easily_spared (self, sending->left, type);

      if (!piece)
        return;
      move (sending, piece, 1, self->audit->going);
    }
}

static void
send_weapons (AcAuditor *self, Sending *sending, double squads)
{
  g_autoptr (GArray) due = ac_force_new ();

  ac_weapons_due (self->world, self->nation, self->year, squads, due);
  AC_EACH (AcPiece, weapon, due)
    {
      int stay = MAX (ac_force_count (sending->left, weapon->name) - weapon->count, 1);

      AC_EACH (AcPiece, piece, self->part->troops.force)
        if (g_str_equal (piece->name, weapon->name))
          move (sending, piece, ac_force_count (sending->left, weapon->name) - stay, self->audit->going);
    }
}

static void
send_followers (AcAuditor *self, Sending *sending)
{
  GArray *detached = self->audit->purchases.detached;
  double squads = ac_force_rifle_squads (detached);
  int leaders = ac_leaders_due (self->world, self->nation, squads);

  ac_audit_turn_to (self, ac_length (self->requisition->exchange) ? AC_ASK_EXCHANGE : AC_ASK_DETACH);
  if (ac_force_count_type (detached, AC_PIECE_LEADER) > leaders)
    ac_audit_fault (self, N_ ("Too many leaders are named: the squads sent take %d."), leaders);
  make_up (self, sending, AC_PIECE_LEADER, leaders);
  make_up (self, sending, AC_PIECE_CREW, ac_force_count_type (detached, AC_PIECE_GUN));
  send_weapons (self, sending, squads);
  ac_force_add_all (detached, self->audit->going);
  ac_force_sort (detached);
}

void
ac_audit_detachments (AcAuditor *self)
{
  const AcPart *part = self->part;
  AcTally *debt = &self->audit->debt;
  AcTally *exchange = &self->audit->exchange;
  g_autoptr (GArray) left = ac_force_dup (part->troops.force);
  g_autoptr (GArray) sent = ac_force_new ();
  Sending sending = { left, sent };

  debt->limit = CLAMP (-part->attachment.bpv, 0, ac_force_totals (left).bpv);
  debt->used = send_list (self, AC_ASK_DETACH, &sending);
  if (debt->used < debt->limit)
    ac_audit_fault (self, N_ ("Headquarters wants %d BPV, so %d more must go."), debt->limit, debt->limit - debt->used);
  else if (debt->limit == 0 && debt->used > 0)
    ac_audit_fault (self, N_ ("Headquarters wants nothing. To get something for these, exchange them."));

  exchange->limit = part->attachment.exchange_limit;
  exchange->used = send_list (self, AC_ASK_EXCHANGE, &sending);
  if (exchange->used > exchange->limit)
    ac_audit_fault (self, N_ ("%d BPV is %d more than a third of the force, which is %d."), exchange->used,
                    exchange->used - exchange->limit, exchange->limit);

  send_list (self, AC_ASK_GUNS_FOR_OBA, &sending);
  form_batteries (self, sent);
  send_followers (self, &sending);
}
