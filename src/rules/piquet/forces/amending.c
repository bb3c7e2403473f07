/* What the referee may do to one regiment between battles. */
#include "rules/piquet/forces/roster.h"

typedef enum
{
  FATE_KILLED = AC_PQ_KILLED,
  FATE_CAPTURED = AC_PQ_CAPTURED,
  FATE_STRAYED = AC_PQ_STRAYED,
  FATE_WOUNDED
} Fate;

typedef struct
{
  AcId regiment;
  AcPqSteps lasting, passing;
  AcPqCarried carried;
  int stands, weeks;
  Fate fate;
  char *reason, *text;
} AmendArgs;

static const AcChoice fate_choices[] = {
  { "killed", N_ ("Killed") },
  { "captured", N_ ("Captured") },
  { "attrition", N_ ("Lost to attrition") },
  { "wounded", N_ ("Wounded") },
  { NULL },
};

#define WHICH AC_REF (AmendArgs, regiment, N_ ("Unit"), "piquet.regiment", AC_REQUIRED, .unlisted = true)
#define REASON AC_TEXT (AmendArgs, reason, N_ ("Reason, for its history"))

static const AcField step_fields[] = {
  WHICH,
  REASON,
  AC_CHOICE (AmendArgs, carried, N_ ("Carried from its last battle"), ac_pq_carried_choices),
  AC_PART (AmendArgs, lasting, N_ ("Permanent steps"), AcPqSteps, &ac_pq_steps_record),
  AC_PART (AmendArgs, passing, N_ ("Steps for the next battle"), AcPqSteps, &ac_pq_steps_record),
  { NULL },
};

static const AcField lose_fields[] = {
  WHICH,
  AC_INT (AmendArgs, stands, N_ ("Stands"), 1, AC_PQ_MAX_STANDS, .initial = 1),
  AC_CHOICE (AmendArgs, fate, N_ ("Fate"), fate_choices),
  AC_INT (AmendArgs, weeks, N_ ("Weeks away"), 1, 520, .initial = 2, .only_if = "fate=wounded"),
  REASON,
  { NULL },
};

static const AcField note_fields[] = { WHICH,
                                       AC_TEXT (AmendArgs, text, N_ ("Text"), AC_REQUIRED, .prose = true),
                                       { NULL } };

/* Takes `what`. */
static void
record (AcUmpire *umpire, const AmendArgs *args, char *what)
{
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, args->regiment);

  if (ac_has_text (args->reason))
    ac_take_text (&what, ac_message (N_ ("%s (%s)"), what, args->reason));
  ac_log (umpire, N_ ("%s: %s"), regiment->name, what);
  ac_tell (umpire, regiment->group, N_ ("%s: %s"), regiment->name, what);
  ac_pq_take_history (umpire, args->regiment, what);
}

static void
suggest_steps (const AcWorld *world, void *args)
{
  ac_record_copy_matching (&ac_pq_regiment_steps.args, args, &ac_pq_regiment_kind.record,
                           ac_pq_regiment (world, ((AmendArgs *) args)->regiment));
}

static bool
set_steps (AcUmpire *umpire, const void *data, GError **error)
{
  const AmendArgs *args = data;
  AcPqRegiment *regiment = ac_pq_edit_regiment (umpire->world, args->regiment);

  regiment->lasting = args->lasting;
  regiment->passing = args->passing;
  regiment->carried = args->carried;

  AcPqDice dice = ac_pq_present_dice (regiment, (AcPqSteps){ 0 }, NULL);
  record (umpire, args,
          ac_message (N_ ("Stepped by the referee to fire D%d, melee D%d, morale D%d"), dice.fire, dice.melee,
                      dice.morale));
  return true;
}

static bool
lose_stands (AcUmpire *umpire, const void *data, GError **error)
{
  const AmendArgs *args = data;
  const AcPqRegiment *regiment = ac_pq_regiment (umpire->world, args->regiment);
  int back = ac_campaign (umpire->world)->time + args->weeks * 7 * AC_DAY;
  g_autofree char *count = ac_pq_stands_message (args->stands);
  g_autofree char *date = ac_message_date (back);

  if (!ac_pq_check_not_engaged (umpire->world, regiment->group, error))
    return false;
  if (args->stands > regiment->stands)
    return ac_refuse (error, _ ("%s cannot lose %d, since its stands present come to %d."), regiment->name,
                      args->stands, regiment->stands);
  if (args->fate != FATE_WOUNDED)
    {
      record (umpire, args, ac_message (N_ ("%s: %s"), ac_choice_term (fate_choices, args->fate), count));
      ac_pq_lose_stands (umpire, args->regiment, args->stands, (AcPqLoss) args->fate);
      return true;
    }
  record (umpire, args, ac_message (N_ ("Wounded: %s, due back on %s"), count, date));
  for (int i = 0; i < args->stands; i++)
    ac_pq_wound_stand (umpire, args->regiment, back);
  return true;
}

static bool
add_note (AcUmpire *umpire, const void *data, GError **error)
{
  const AmendArgs *args = data;

  record (umpire, args, g_strdup (args->text));
  return true;
}

const AcCommand ac_pq_regiment_steps = { "piquet.regiment.steps", N_ ("Step Its Dice"),
                                         AC_RECORD (AmendArgs, step_fields), set_steps, suggest_steps };
const AcCommand ac_pq_regiment_lose = { "piquet.regiment.lose", N_ ("Take Losses"), AC_RECORD (AmendArgs, lose_fields),
                                        lose_stands, .deed = true };
const AcCommand ac_pq_regiment_note = { "piquet.regiment.note", N_ ("Write in Its History"),
                                        AC_RECORD (AmendArgs, note_fields), add_note };
