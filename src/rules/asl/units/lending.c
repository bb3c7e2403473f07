/* The commands that make and end an attachment for the operation. */
#include "rules/asl/army.h"
#include "rules/asl/battle.h"
#include "rules/asl/characters/character.h"
#include "rules/asl/units/loans.h"

static const AcField line_fields[] = {
  AC_TEXT (AcLoanLine, counter, N_ ("Counter"), AC_REQUIRED),
  AC_TEXT (AcLoanLine, label, N_ ("Label")),
  AC_INT (AcLoanLine, count, N_ ("Number"), 1, AC_MAX_COUNT, .initial = 1),
  { NULL },
};

const AcRecord ac_loan_line_record = AC_RECORD (AcLoanLine, line_fields);

#define PARTIES(Type)                                                                                                  \
  AC_REF (Type, from, N_ ("From"), "unit", .help = N_ ("If empty, higher headquarters")),                              \
      AC_REF (Type, to, NC_ ("recipient", "To"), "unit", .help = N_ ("If empty, higher headquarters"))

static const AcField attach_fields[] = {
  PARTIES (AcCrossAttachArgs),
  AC_RECORDS (AcCrossAttachArgs, counters, N_ ("Counters"), &ac_loan_line_record),
  AC_LIST (AcCrossAttachArgs, characters, N_ ("Characters who go too"), &ac_lent_character_item),
  { NULL },
};

/* A battle's losses are taken from the lists that went into it. */
static bool
check_free (const AcWorld *world, AcId unit, GError **error)
{
  if (!unit)
    return true;
  if (!ac_element_needed (world, unit, error))
    return false;
  AC_EACH_ENTITY (AcBattle, battle, world, &ac_battle_kind)
    if (battle->stage > AC_BATTLE_SUPPORT && battle->stage <= AC_BATTLE_WAITING
        && ac_battle_has_both_forces (world, battle) && ac_battle_part_of (world, battle, unit))
      return ac_refuse (error, _ ("%s is in a battle that has no result yet."), ac_unit (world, unit)->name);
  return true;
}

static bool
check_parties (const AcWorld *world, AcId from, AcId to, GError **error)
{
  if (from == to)
    return ac_refuse (error, _ ("Name two different parties: one that lends, and one that borrows."));
  if (from && to && ac_unit (world, from)->entity.side != ac_unit (world, to)->entity.side)
    return ac_refuse (error, _ ("%s and %s are on different sides."), ac_unit (world, from)->name,
                      ac_unit (world, to)->name);
  return check_free (world, from, error) && check_free (world, to, error);
}

static bool
draw_from_tables (const AcWorld *world, AcId side, const AcLoanLine *line, GArray *lent, GError **error)
{
  const AcCatalogueRow *row = ac_catalogue_needed (world, ac_nation_of (world, side), line->counter, error);

  if (row)
    ac_force_add (lent, &row->piece, line->count);
  return row != NULL;
}

/* The line with that very label goes first; with no label asked for, any other will do after it. */
static bool
draw_from_force (GArray *force, const char *lender, const AcLoanLine *line, GArray *lent, GError **error)
{
  g_autoptr (GArray) held = ac_force_dup (force);
  int wanted = line->count;

  for (int pass = 0; pass < (ac_has_text (line->label) ? 1 : 2); pass++)
    AC_EACH (AcPiece, piece, held)
      if (piece->origin == AC_OWN_PIECE && ac_same_name (piece->name, line->counter)
          && (pass > 0 || ac_same_name (piece->label, line->label)))
        {
          int taken = ac_force_take (force, piece, wanted);

          ac_force_add (lent, piece, taken);
          wanted -= taken;
        }
  return wanted == 0
         || ac_refuse (error, _ ("%s has %d × %s of its own, and cannot lend %d."), lender, line->count - wanted,
                       line->counter, line->count);
}

static bool
send_characters (AcWorld *fork, const AcCrossAttachArgs *args, AcLoan *loan, GError **error)
{
  AC_EACH (AcId, id, args->characters)
    {
      const AcCharacter *character = ac_character (fork, *id);

      if (!args->from || !args->to)
        return ac_refuse (error, _ ("Characters can go only from one element to another."));
      if (!character || character->unit != args->from)
        return ac_refuse (error, _ ("%s is not with %s."), character ? character->name : _ ("That character"),
                          ac_unit (fork, args->from)->name);
      ((AcCharacter *) ac_world_edit (fork, character))->unit = args->to;
      g_array_append_val (loan->characters, *id);
    }
  return true;
}

static void
hand_over (AcWorld *fork, AcId unit, GArray *lent)
{
  AcElement *borrower = ac_world_edit (fork, ac_element (fork, unit));

  AC_EACH_MUTABLE (AcPiece, line, lent)
    line->origin = AC_LENT_PIECE;
  ac_force_add_all (borrower->troops.force, lent);
  ac_element_recount (fork, borrower);
}

/* Tells both elements' commanders, and takes the message. */
static void
publish (AcUmpire *umpire, AcId from, AcId to, char *message)
{
  ac_tell (umpire, from ? from : to, "%s", message);
  if (from && to)
    ac_tell (umpire, to, N_ ("The attachments of %s have changed"), ac_unit (umpire->world, to)->name);
  ac_umpire_take_log (umpire, message);
}

static bool
cross_attach (AcUmpire *umpire, const void *data, GError **error)
{
  const AcCrossAttachArgs *args = data;
  AcWorld *world = umpire->world;

  if (!check_parties (world, args->from, args->to, error))
    return false;
  if (ac_length (args->counters) == 0)
    return ac_refuse (error, _ ("Choose at least one counter to attach."));

  AcId side = ac_unit (world, args->from ? args->from : args->to)->entity.side;
  AcElement *lender = args->from ? ac_world_edit (world, ac_element (world, args->from)) : NULL;
  g_autoptr (GArray) lent = ac_force_new ();
  AC_EACH (AcLoanLine, line, args->counters)
    if (lender ? !draw_from_force (lender->troops.force, ac_unit (world, args->from)->name, line, lent, error)
               : !draw_from_tables (world, side, line, lent, error))
      return false;

  const AcLoan *earlier = ac_loan_between (world, args->from, args->to);
  AcLoan *loan = earlier ? ac_world_edit (world, earlier) : ac_world_create (world, &ac_loan_kind, side);
  loan->from = args->from;
  loan->to = args->to;
  ac_force_add_all (loan->pieces, lent);
  if (!send_characters (world, args, loan, error))
    return false;
  if (lender)
    ac_lender_recount (world, lender, lent, -1);
  if (args->to)
    hand_over (world, args->to, lent);

  g_autofree char *counters = ac_force_message (lent);
  publish (umpire, args->from, args->to,
           ac_message (N_ ("Attached to %s from %s for the operation: %s"), ac_loan_party (world, args->to),
                       ac_loan_party (world, args->from), counters));
  return true;
}

const AcCommand ac_asl_cross_attach = { "asl.cross-attach", N_ ("Attach for the Operation"),
                                        AC_RECORD (AcCrossAttachArgs, attach_fields), cross_attach, .adds_up = true };

static const AcField take_back_fields[] = {
  PARTIES (AcTakeBackArgs),
  AC_INT (AcTakeBackArgs, losses_percent, N_ ("Losses while away, per cent"), 0, 100,
          .help = N_ ("For a force that was with higher headquarters")),
  { NULL },
};

static void
suggest_losses (const AcWorld *world, void *data)
{
  AcTakeBackArgs *args = data;
  const AcLoan *loan = ac_loan_between (world, args->from, args->to);

  args->losses_percent = loan && !loan->to ? ac_loan_usual_losses (world, loan) : 0;
}

static bool
take_back (AcUmpire *umpire, const void *data, GError **error)
{
  const AcTakeBackArgs *args = data;
  const AcLoan *loan = ac_loan_between (umpire->world, args->from, args->to);

  if (!check_parties (umpire->world, args->from, args->to, error))
    return false;
  if (!loan)
    return ac_refuse (error, _ ("Nothing is on loan between those two."));
  ac_loan_return (umpire, loan, args->losses_percent);
  publish (umpire, args->from, args->to,
           ac_message (N_ ("The attachment from %s to %s has ended"), ac_loan_party (umpire->world, args->from),
                       ac_loan_party (umpire->world, args->to)));
  return true;
}

const AcCommand ac_asl_take_back = {
  "asl.take-back", N_ ("End an Attachment"), AC_RECORD (AcTakeBackArgs, take_back_fields),
  take_back,       suggest_losses,           .adds_up = true
};
