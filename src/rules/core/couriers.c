/* Sending a message, and its arrival. */
#include "rules/core/couriers.h"

const AcChoice ac_courier_states[] = {
  { "riding", N_ ("On its way") }, { "held", N_ ("Held") },         { "delivered", N_ ("Delivered") },
  { "lost", N_ ("Lost") },         { "captured", N_ ("Captured") }, { NULL },
};

static const AcField courier_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcCourier, from, N_ ("From"), "player", .on_delete = AC_ON_DELETE_FORGET),
  AC_REF (AcCourier, to, NC_ ("addressee", "To"), "player"),
  AC_MESSAGE (AcCourier, signature, N_ ("Signed")),
  AC_TEXT (AcCourier, text, N_ ("Message"), .prose = true),
  AC_INT (AcCourier, turn, N_ ("Turn"), 0, 1000000),
  AC_TIME (AcCourier, time, N_ ("Time")),
  AC_INT (AcCourier, distance, N_ ("Distance"), 0, AC_MAX_METRES),
  AC_CHOICE (AcCourier, state, N_ ("State"), ac_courier_states),
  AC_BOOL (AcCourier, forged, N_ ("Forged")),
  AC_BOOL (AcCourier, altered, N_ ("Altered")),
  AC_REF (AcCourier, captor, N_ ("Captured by"), "player", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_courier_kind = { "courier", AC_SEEN_BY_REFEREE, AC_RECORD (AcCourier, courier_fields) };

bool
ac_courier_is_waiting (const AcCourier *courier)
{
  return courier->state <= AC_COURIER_HELD;
}

const char *
ac_couriers_held (const AcSystem *system, const AcWorld *world)
{
  return system->holds_couriers ? system->holds_couriers (world) : NULL;
}

const char *
ac_correspondent (const AcWorld *world, AcId player)
{
  return ac_player (world, player) ? ac_player (world, player)->name : ac_term (N_ ("the referee"));
}

char *
ac_missive_date (const AcSystem *system, int turn, int time)
{
  if (system->by_turn)
    return ac_message (N_ ("turn %d"), turn);

  g_autofree char *date = ac_message_date (time);
  return ac_message (N_ ("%s, %s"), date, ac_clock (time).text);
}

static void
file_copy (AcWorld *fork, AcId holder, const AcCourier *courier, AcMissiveType type)
{
  AcPlayer *player = ac_world_edit (fork, ac_player (fork, holder));
  AcMissive *copy = ac_records_add (&player->messages, &ac_missive_record);

  copy->type = type;
  copy->turn = courier->turn;
  copy->time = courier->time;
  ac_set_text (&copy->from, courier->signature);
  ac_set_text (&copy->to, ac_correspondent (fork, courier->to));
  ac_set_text (&copy->text, courier->text);
}

void
ac_courier_show (AcUmpire *umpire, const AcCourier *courier, AcId reader)
{
  g_autofree char *date = ac_missive_date (umpire->system, courier->turn, courier->time);

  file_copy (umpire->world, reader, courier, reader == courier->to ? AC_MISSIVE_RECEIVED : AC_MISSIVE_CAPTURED);
  if (reader == courier->to)
    ac_tell (umpire, reader, N_ ("Message from %s, dated %s: “%s”"), courier->signature, date, courier->text);
  else
    ac_tell (umpire, reader, N_ ("Captured message from %s to %s, dated %s: “%s”"), courier->signature,
             ac_correspondent (umpire->world, courier->to), date, courier->text);
}

void
ac_courier_arrive (AcUmpire *umpire, AcId courier)
{
  AcCourier *arrived = ac_world_edit (umpire->world, ac_world_get (umpire->world, &ac_courier_kind, courier));

  arrived->state = AC_COURIER_DELIVERED;
  if (arrived->to)
    ac_courier_show (umpire, arrived, arrived->to);
}

static AcCourier *
saddle (AcUmpire *umpire, AcId from, const AcMessageArgs *args)
{
  AcCourier *courier = ac_world_create (umpire->world, &ac_courier_kind, AC_NO_ID);

  courier->from = from;
  courier->to = args->to;
  courier->turn = ac_campaign (umpire->world)->turn;
  courier->time = ac_campaign (umpire->world)->time;
  courier->distance = ac_distance_between_commands (umpire->system, umpire->world, from, args->to);
  ac_set_text (&courier->signature, ac_correspondent (umpire->world, from));
  ac_set_text (&courier->text, args->text);
  return courier;
}

/* A side with one player need not say who writes. */
static bool
find_writer (const AcUmpire *umpire, AcId *from, GError **error)
{
  int candidates = 0;
  AcId named = *from;

  if (!umpire->actor)
    return true;
  AC_EACH_ENTITY (AcEntity, player, umpire->world, &ac_player_kind)
    if (player->side == umpire->actor && (!umpire->player || player->id == umpire->player)
        && (!named || player->id == named))
      {
        *from = player->id;
        candidates++;
      }
  if (candidates == 1)
    return true;
  return ac_refuse (error, "%s",
                    named ? _ ("You can write only in your own name.") : _ ("Say which player it is from."));
}

/* Revised orders bring the turn's messages in again. */
static bool
is_sent_already (const AcWorld *world, const AcPlayer *writer, const AcMessageArgs *args)
{
  AC_EACH (AcMissive, copy, writer ? writer->messages : NULL)
    if (copy->type == AC_MISSIVE_SENT && copy->turn == ac_campaign (world)->turn
        && !g_strcmp0 (copy->to, ac_correspondent (world, args->to)) && !g_strcmp0 (copy->text, args->text))
      return true;
  return false;
}

static bool
send_message (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMessageArgs *args = data;
  AcWorld *world = umpire->world;
  AcId from = args->from;

  if (!find_writer (umpire, &from, error))
    return false;
  if (from == args->to)
    return ac_refuse (error, _ ("Choose somebody else to write to."));
  if (is_sent_already (world, ac_player (world, from), args))
    {
      ac_log (umpire, N_ ("%s had already sent that message this turn"), ac_correspondent (world, from));
      return true;
    }

  const AcCourier *courier = saddle (umpire, from, args);
  ac_log (umpire, N_ ("A message from %s to %s"), courier->signature, ac_correspondent (world, args->to));
  if (!from)
    {
      ac_courier_arrive (umpire, courier->entity.id);
      return true;
    }
  file_copy (world, from, courier, AC_MISSIVE_SENT);
  ac_tell (umpire, from, N_ ("%s wrote to %s"), courier->signature, ac_correspondent (world, args->to));
  if (ac_desk (world))
    ac_world_delete (world, courier->entity.id);
  return true;
}

#define TEXT AC_TEXT (AcMessageArgs, text, N_ ("Message"), AC_REQUIRED, .prose = true)

static const AcField send_fields[] = {
  AC_REF (AcMessageArgs, to, NC_ ("addressee", "To"), "player",
          .help = N_ ("With nobody named, it goes to the referee")),
  TEXT,
  AC_REF (AcMessageArgs, from, N_ ("From"), "player", .unlisted = true),
  { NULL },
};

const AcCommand ac_message_send = { "message.send", N_ ("Send a Message"), AC_RECORD (AcMessageArgs, send_fields),
                                    send_message,   .by_side = true,       .by_post = true,
                                    .adds_up = true };

static const AcField forge_fields[] = {
  AC_REF (AcMessageArgs, from, N_ ("In the name of"), "player", AC_REQUIRED),
  AC_REF (AcMessageArgs, to, NC_ ("addressee", "To"), "player", AC_REQUIRED),
  TEXT,
  { NULL },
};

/* It rides as far as a true one would, or its date would give it away. */
static bool
forge (AcUmpire *umpire, const void *data, GError **error)
{
  const AcMessageArgs *args = data;

  if (args->from == args->to)
    return ac_refuse (error, _ ("Choose two different players."));
  saddle (umpire, args->from, args)->forged = true;
  ac_log (umpire, N_ ("Forged a message from %s to %s"), ac_correspondent (umpire->world, args->from),
          ac_correspondent (umpire->world, args->to));
  return true;
}

const AcCommand ac_message_forge = { "message.forge", N_ ("Forge a Message"), AC_RECORD (AcMessageArgs, forge_fields),
                                     forge };

static void
deliver_those_due (AcUmpire *umpire)
{
  const AcCampaign *campaign = ac_campaign (umpire->world);
  int now = umpire->system->timeless ? campaign->turn : campaign->time;

  if (ac_couriers_held (umpire->system, umpire->world))
    return;
  AC_EACH_ENTITY (AcCourier, courier, umpire->world, &ac_courier_kind)
    if (courier->state == AC_COURIER_RIDING && courier->to
        && ac_courier_due (umpire->system, umpire->world, courier) <= now)
      {
        ac_aside (umpire, N_ ("A message from %s reached %s"), courier->signature,
                  ac_correspondent (umpire->world, courier->to));
        ac_courier_arrive (umpire, courier->entity.id);
      }
}

static const AcKind *const kinds[] = { &ac_courier_kind, &ac_courier_pace_kind, NULL };

static const AcCommand *const commands[] = {
  &ac_message_send,
  &ac_message_forge,
  &ac_message_alter,
  &ac_message_hold,
  &ac_message_release,
  &ac_message_lose,
  &ac_message_deliver,
  &ac_message_capture,
  &ac_courier_speed,
  &ac_courier_range,
  NULL,
};

const AcModule ac_courier_module = { N_ ("Couriers"), kinds, .commands = commands, .keep_up = deliver_those_due };
