#include "rules/asl/units/loans.h"

#include "rules/asl/aftermath/accounts.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/units/catalogue.h"

const AcField ac_lent_character_item = { "characters", N_ ("Character"), .type = AC_FIELD_REF,
                                         .target = "asl.character", .on_delete = AC_ON_DELETE_FORGET };

/* A loan is lost with its borrower. If the lender goes, there is only higher headquarters to go back to. */
static const AcField loan_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcLoan, from, N_ ("From"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  AC_REF (AcLoan, to, NC_ ("recipient", "To"), "unit"),
  AC_RECORDS (AcLoan, pieces, N_ ("Counters"), &ac_piece_record),
  AC_LIST (AcLoan, characters, N_ ("Characters"), &ac_lent_character_item),
  { NULL },
};

const AcKind ac_loan_kind = { "asl.loan", AC_SEEN_BY_REFEREE, AC_RECORD (AcLoan, loan_fields) };

const char *
ac_loan_party (const AcWorld *world, AcId unit)
{
  return unit ? ac_unit (world, unit)->name : ac_term (N_ ("higher headquarters"));
}

const AcLoan *
ac_loan_between (const AcWorld *world, AcId from, AcId to)
{
  AC_EACH_ENTITY (AcLoan, loan, world, &ac_loan_kind)
    if (loan->from == from && loan->to == to)
      return loan;
  return NULL;
}

void
ac_lender_recount (AcWorld *fork, const AcElement *lender, const GArray *lent, int sign)
{
  g_autoptr (GArray) establishment = ac_force_dup (ac_upkeep (fork, lender->unit)->establishment);
  int full_strength = ac_unit (fork, lender->unit)->full_strength + sign * ac_force_totals (lent).bpv;

  AC_EACH (AcPiece, line, lent)
    if (sign < 0)
      ac_force_take (establishment, line, line->count);
    else
      ac_force_add (establishment, line, line->count);
  ac_element_recount (fork, lender);

  AcUpkeep *upkeep = ac_upkeep_edit (fork, lender->unit);
  ac_force_clear (upkeep->establishment);
  ac_force_add_all (upkeep->establishment, establishment);
  ((AcUnit *) ac_world_edit (fork, ac_unit (fork, lender->unit)))->full_strength = MAX (0, full_strength);
}

int
ac_loan_usual_losses (const AcWorld *world, const AcLoan *loan)
{
  int left = loan->from ? ac_unit_strength_percent (ac_unit (world, loan->from)) : -1;

  return left < 0 ? 0 : MAX (0, 100 - left);
}

static bool
is_infantry (const AcPiece *piece)
{
  return piece->type == AC_PIECE_SQUAD || piece->type == AC_PIECE_HALF_SQUAD;
}

/* Battle hardens squads and leaders, and breaks squads in half, so what comes back need not be what went. */
static int
count_kin (const GArray *pieces, const AcPiece *line, bool by_name)
{
  int count = 0;

  AC_EACH (AcPiece, piece, pieces)
    if (by_name ? piece->type == line->type && g_str_equal (piece->name, line->name)
                : (is_infantry (piece) && is_infantry (line))
                      || (piece->type == line->type && !ac_piece_is_equipment (line)))
      count += piece->count;
  return count;
}

/* Lenders share a line by how many of that counter each sent; or if none sent any, by how many of its kind. */
static int
share_of_line (const AcWorld *world, const AcLoan *loan, const AcPiece *line)
{
  for (int by_name = 1; by_name >= 0; by_name--)
    {
      int all = 0;

      AC_EACH_ENTITY (AcLoan, other, world, &ac_loan_kind)
        all += other->to == loan->to ? count_kin (other->pieces, line, by_name) : 0;
      if (all > 0)
        return (line->count * count_kin (loan->pieces, line, by_name) + all / 2) / all;
    }
  return 0;
}

GArray *
ac_loan_survivors (const AcWorld *world, const AcLoan *loan, int percent)
{
  const AcElement *borrower = loan->to ? ac_element (world, loan->to) : NULL;
  GArray *survivors = ac_force_new ();

  AC_EACH (AcPiece, line, borrower ? borrower->troops.force : loan->pieces)
    if (!borrower)
      ac_force_add (survivors, line, line->count - line->count * percent / 100);
    else if (line->origin == AC_LENT_PIECE)
      ac_force_add (survivors, line, share_of_line (world, loan, line));
  return survivors;
}

static void
bring_characters_home (AcWorld *fork, const AcLoan *loan)
{
  AC_EACH (AcId, id, loan->characters)
    {
      const AcCharacter *character = ac_character (fork, *id);

      if (character && loan->from && character->unit == loan->to)
        ((AcCharacter *) ac_world_edit (fork, character))->unit = loan->from;
    }
}

void
ac_loan_return (AcUmpire *umpire, const AcLoan *loan, int percent)
{
  AcWorld *world = umpire->world;
  g_autoptr (GArray) survivors = ac_loan_survivors (world, loan, percent);
  const AcElement *lender = loan->from ? ac_element (world, loan->from) : NULL;
  const AcElement *borrower = loan->to ? ac_element (world, loan->to) : NULL;
  g_autofree char *counters = ac_force_message (survivors);
  int lent = ac_force_totals (loan->pieces).bpv;

  /* Leaders and support weapons have no BPV to count. */
  if (lent > 0)
    ac_detail (umpire, N_ ("%d of %d BPV go back from %s to %s"), ac_force_totals (survivors).bpv, lent,
               ac_loan_party (world, loan->to), ac_loan_party (world, loan->from));
  else if (*counters)
    ac_detail (umpire, N_ ("Back from %s to %s: %s"), ac_loan_party (world, loan->to),
               ac_loan_party (world, loan->from), counters);
  if (borrower)
    {
      AcElement *element = ac_world_edit (world, borrower);

      AC_EACH (AcPiece, line, survivors)
        ac_force_take (element->troops.force, line, line->count);
      ac_element_recount (world, element);
    }
  if (lender)
    {
      AcElement *element = ac_world_edit (world, lender);

      AC_EACH_MUTABLE (AcPiece, line, survivors)
        line->origin = AC_OWN_PIECE;
      ac_force_add_all (element->troops.force, survivors);
      ac_force_sort (element->troops.force);
      ac_lender_recount (world, element, loan->pieces, +1);
    }
  bring_characters_home (world, loan);
  ac_world_delete (world, loan->entity.id);
}

/* Lines that the referee has marked as attached, with no loan behind them, are higher headquarters'. */
static void
withdraw_the_rest (AcUmpire *umpire, const AcElement *old)
{
  g_autoptr (GArray) lent = ac_force_new ();

  AC_EACH (AcPiece, line, old->troops.force)
    if (line->origin == AC_LENT_PIECE)
      ac_force_add (lent, line, line->count);
  if (lent->len == 0)
    return;

  AcElement *element = ac_world_edit (umpire->world, old);
  AC_EACH (AcPiece, line, lent)
    ac_force_take (element->troops.force, line, line->count);
  ac_element_recount (umpire->world, element);
  ac_detail (umpire, N_ ("%s gives its attachments back to higher headquarters"),
             ac_unit (umpire->world, element->unit)->name);
}

void
ac_return_loans (AcUmpire *umpire)
{
  g_autoptr (GPtrArray) loans = ac_world_list (umpire->world, &ac_loan_kind);
  g_autofree int *losses = g_new (int, loans->len);

  for (guint i = 0; i < loans->len; i++)
    losses[i] = ac_loan_usual_losses (umpire->world, loans->pdata[i]);

  /* The latest first, so that a character who was lent on again finds his way home. */
  for (guint i = loans->len; i > 0; i--)
    ac_loan_return (umpire, loans->pdata[i - 1], losses[i - 1]);
  AC_EACH_ENTITY (AcElement, element, umpire->world, &ac_element_kind)
    withdraw_the_rest (umpire, element);
}
