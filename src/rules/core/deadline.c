/* When orders are due. */
#include "rules/core/post.h"

static const AcField deadline_fields[] = {
  AC_DATE (AcDeadline, date, N_ ("Date"), AC_REQUIRED, .help = N_ ("Year, month and day, as 2027-03-14")),
  AC_CLOCK (AcDeadline, time, N_ ("Time"), .initial = AC_NO_CLOCK),
  { NULL },
};

static bool
set_deadline (AcUmpire *umpire, const void *args, GError **error)
{
  const AcDeadline *old = ac_world_only (umpire->world, &ac_deadline_kind);
  AcDeadline *deadline =
      old ? ac_world_edit (umpire->world, old) : ac_world_create (umpire->world, &ac_deadline_kind, AC_NO_ID);

  ac_record_copy (&ac_deadline_set.args, deadline, args);
  deadline->turn = ac_campaign (umpire->world)->turn;

  g_autofree char *when = ac_deadline_message (deadline);
  ac_log (umpire, N_ ("Orders are due by %s"), when);
  return true;
}

static bool
clear_deadline (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_deadline (umpire->world))
    return ac_refuse (error, _ ("This turn has no deadline."));
  ac_world_delete (umpire->world, ac_deadline (umpire->world)->entity.id);
  ac_log (umpire, N_ ("The deadline was lifted"));
  return true;
}

const AcCommand ac_deadline_set = { "deadline.set", N_ ("Deadline for Orders"), AC_RECORD (AcDeadline, deadline_fields),
                                    set_deadline };
const AcCommand ac_deadline_clear = { "deadline.clear", N_ ("Lift the Deadline"),
                                      AC_RECORD (AcDeadline, deadline_fields + 2), clear_deadline };
