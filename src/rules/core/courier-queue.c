/* What the referee may do to a message on its way. */
#include "rules/core/couriers.h"

#define WHICH AC_REF (AcMessageArgs, message, N_ ("Message"), "courier", AC_REQUIRED, .unlisted = true)

static const AcField which_fields[] = { WHICH, { NULL } };

/* NULL if it is too late. `deed` is the line for the journal, less who wrote to whom. */
static AcCourier *
stop_courier (AcUmpire *umpire, const AcMessageArgs *args, const char *deed, GError **error)
{
  const AcCourier *courier = ac_world_get (umpire->world, &ac_courier_kind, args->message);

  if (!ac_courier_is_waiting (courier))
    {
      g_set_error_literal (error, AC_ERROR, AC_ERROR_REFUSED, _ ("That message is no longer on its way."));
      return NULL;
    }
  ac_log (umpire, N_ ("%s from %s to %s"), ac_term (deed), courier->signature,
          ac_correspondent (umpire->world, courier->to));
  return ac_world_edit (umpire->world, courier);
}

static bool
change_state (AcCourier *courier, AcCourierState state, GError **error)
{
  if (!courier)
    return false;
  if (courier->state == state)
    return ac_refuse (error, "%s",
                      state == AC_COURIER_HELD ? _ ("That message is already held.")
                                               : _ ("That message is not being held."));
  courier->state = state;
  return true;
}

static bool
hold (AcUmpire *umpire, const void *args, GError **error)
{
  return change_state (stop_courier (umpire, args, N_ ("Held a message"), error), AC_COURIER_HELD, error);
}

static bool
release (AcUmpire *umpire, const void *args, GError **error)
{
  return change_state (stop_courier (umpire, args, N_ ("Released a message"), error), AC_COURIER_RIDING, error);
}

static bool
lose (AcUmpire *umpire, const void *args, GError **error)
{
  return change_state (stop_courier (umpire, args, N_ ("Lost a message"), error), AC_COURIER_LOST, error);
}

static bool
deliver (AcUmpire *umpire, const void *args, GError **error)
{
  const AcCourier *courier = stop_courier (umpire, args, N_ ("Delivered a message"), error);

  if (courier)
    ac_courier_arrive (umpire, courier->entity.id);
  return courier != NULL;
}

const AcCommand ac_message_hold = { "message.hold", N_ ("Hold"), AC_RECORD (AcMessageArgs, which_fields), hold };
const AcCommand ac_message_release = { "message.release", N_ ("Release"), AC_RECORD (AcMessageArgs, which_fields),
                                       release };
const AcCommand ac_message_lose = { "message.lose", N_ ("Lose"), AC_RECORD (AcMessageArgs, which_fields), lose };
const AcCommand ac_message_deliver = { "message.deliver", N_ ("Deliver Now"), AC_RECORD (AcMessageArgs, which_fields),
                                       deliver };

static const AcField alter_fields[] = { WHICH,
                                        AC_TEXT (AcMessageArgs, text, N_ ("Message"), AC_REQUIRED, .prose = true),
                                        { NULL } };

static void
suggest_text (const AcWorld *world, void *data)
{
  AcMessageArgs *args = data;

  ac_set_text (&args->text, ((const AcCourier *) ac_world_get (world, &ac_courier_kind, args->message))->text);
}

static bool
alter (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMessageArgs *args = data;
  AcCourier *courier = stop_courier (umpire, args, N_ ("Altered a message"), error);

  if (!courier)
    return false;
  courier->altered |= g_strcmp0 (courier->text, args->text) != 0;
  ac_set_text (&courier->text, args->text);
  return true;
}

const AcCommand ac_message_alter = { "message.alter", N_ ("Alter the Message"), AC_RECORD (AcMessageArgs, alter_fields),
                                     alter, suggest_text };

static const AcField capture_fields[] = {
  WHICH,
  AC_REF (AcMessageArgs, by, N_ ("Captured by"), "player"),
  AC_BOOL (AcMessageArgs, rides_on, N_ ("It is read, and sent on its way")),
  { NULL },
};

static void
suggest_captor (const AcWorld *world, void *data)
{
  AcMessageArgs *args = data;
  const AcCourier *courier = ac_world_get (world, &ac_courier_kind, args->message);
  const AcPlayer *writer = ac_player (world, courier->from);

  AC_EACH_ENTITY (AcEntity, player, world, &ac_player_kind)
    if (!args->by && player->id != courier->to && (!writer || player->side != writer->entity.side))
      args->by = player->id;
}

static bool
capture (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMessageArgs *args = data;
  AcCourier *courier = stop_courier (umpire, args, N_ ("Gave away a message"), error);

  if (!courier)
    return false;
  if (!args->by || args->by == courier->from || args->by == courier->to)
    return ac_refuse (error, _ ("Choose a player who neither wrote the message nor is meant to read it."));
  courier->captor = args->by;
  if (!args->rides_on)
    courier->state = AC_COURIER_CAPTURED;
  ac_detail (umpire, N_ ("%s has read it"), ac_correspondent (umpire->world, args->by));
  ac_courier_show (umpire, courier, args->by);
  return true;
}

const AcCommand ac_message_capture = {
  "message.capture", N_ ("Hand to the Enemy"), AC_RECORD (AcMessageArgs, capture_fields),
  capture,           suggest_captor,           .adds_up = true
};
