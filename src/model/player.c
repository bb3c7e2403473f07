#include "model/player.h"

#include "base/list-text.h"

static const AcChoice missive_types[] = {
  { "sent", N_ ("Sent") }, { "received", N_ ("Received") }, { "captured", N_ ("Captured") }, { NULL }
};

static const AcField missive_fields[] = {
  AC_CHOICE (AcMissive, type, N_ ("Type"), missive_types),
  AC_MESSAGE (AcMissive, from, N_ ("From")),
  AC_MESSAGE (AcMissive, to, NC_ ("addressee", "To")),
  AC_INT (AcMissive, turn, N_ ("Turn"), 0, 1000000),
  AC_TIME (AcMissive, time, N_ ("Time")),
  AC_TEXT (AcMissive, text, N_ ("Message"), .prose = true),
  { NULL },
};

const AcRecord ac_missive_record = AC_RECORD (AcMissive, missive_fields);

static const AcField text_item = { "text", N_ ("Text"), .type = AC_FIELD_TEXT };

const AcChoice ac_language_choices[] = {
  [AC_USUAL_LANGUAGE] = { "referee", N_ ("The referee’s") },
  [AC_ENGLISH] = { "en", N_ ("English") },
  [AC_GERMAN] = { "de", N_ ("German") },
  [AC_FRENCH] = { "fr", N_ ("French") },
  { NULL },
};

/* Everybody knows who is playing. How far a player has got with their orders is for that player alone. */
static const AcField player_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcPlayer, name, N_ ("Name"), AC_REQUIRED, AC_PUBLIC),
  AC_CHOICE (AcPlayer, language, N_ ("Language"), ac_language_choices, AC_OWNER),
  AC_BOOL (AcPlayer, whole_side, N_ ("Commands the whole side"), AC_OWNER),
  AC_LIST (AcPlayer, formations, N_ ("Formations"), &ac_unit_item, AC_OWNER),
  AC_LIST (AcPlayer, holders, N_ ("Holders"), &text_item),
  AC_INT (AcPlayer, revision, N_ ("Revision"), 0, 1000000, AC_OWNER),
  AC_INT (AcPlayer, answered_turn, N_ ("Turn answered"), 0, 1000000, AC_OWNER),
  AC_TEXT (AcPlayer, digest, N_ ("Digest")),
  AC_RECORDS (AcPlayer, messages, N_ ("Messages"), &ac_missive_record, AC_OWNER),
  AC_LIST (AcPlayer, done, N_ ("Done"), &text_item),
  { NULL },
};

static bool
check_player (const void *entity, GError **error)
{
  return ((const AcEntity *) entity)->side || ac_refuse (error, _ ("A player must belong to a side."));
}

const AcKind ac_player_kind = { "player", AC_SEEN_BY_ALL, AC_RECORD (AcPlayer, player_fields), check_player };

static const AcField deadline_fields[] = {
  AC_ENTITY_FIELDS,
  AC_INT (AcDeadline, turn, N_ ("Turn"), 0, 1000000, AC_PUBLIC),
  AC_DATE (AcDeadline, date, N_ ("Date"), AC_PUBLIC),
  AC_CLOCK (AcDeadline, time, N_ ("Time"), .initial = AC_NO_CLOCK, AC_PUBLIC),
  { NULL },
};

const AcKind ac_deadline_kind = { "deadline", AC_SEEN_BY_ALL, AC_RECORD (AcDeadline, deadline_fields) };

static const AcField held_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcHeldOrders, player, N_ ("Player"), "player", AC_REQUIRED),
  AC_INT (AcHeldOrders, turn, N_ ("Turn"), 0, 1000000),
  AC_MESSAGE (AcHeldOrders, reason, N_ ("Reason")),
  AC_MESSAGE (AcHeldOrders, text, N_ ("Text")),
  { NULL },
};

const AcKind ac_held_orders_kind = { "held-orders", AC_SEEN_BY_REFEREE, AC_RECORD (AcHeldOrders, held_fields) };

static const AcField desk_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcDesk, player, N_ ("Player"), "player", AC_REQUIRED, AC_OWNER),
  AC_TEXT (AcDesk, campaign, N_ ("Campaign"), AC_OWNER),
  AC_TEXT (AcDesk, token, N_ ("Token"), AC_OWNER),
  AC_INT (AcDesk, first_new, N_ ("First new line"), 0, G_MAXINT / 2, AC_OWNER),
  AC_BOOL (AcDesk, briefing, N_ ("A briefing"), AC_OWNER),
  AC_BOOL (AcDesk, correction, N_ ("A correction"), AC_OWNER),
  { NULL },
};

const AcKind ac_desk_kind = { "desk", AC_SEEN_BY_OWNER, AC_RECORD (AcDesk, desk_fields) };

const AcPlayer *
ac_player (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_player_kind, id);
}

const AcDeadline *
ac_deadline (const AcWorld *world)
{
  const AcDeadline *deadline = ac_world_only (world, &ac_deadline_kind);

  return deadline && deadline->turn == ac_campaign (world)->turn ? deadline : NULL;
}

const AcDesk *
ac_desk (const AcWorld *world)
{
  return ac_world_only (world, &ac_desk_kind);
}

/* How many formations lie between the player and the unit; -1 if it is not theirs. */
static int
remove_from (const AcWorld *world, const AcPlayer *player, AcId unit)
{
  const AcUnit *link = ac_unit (world, unit);

  if (!link || link->entity.side != player->entity.side)
    return -1;
  for (int depth = 0; link && depth <= AC_MAX_DEPTH; depth++, link = ac_unit (world, link->parent))
    AC_EACH (AcId, formation, player->formations)
      if (*formation == link->entity.id)
        return depth;
  return player->whole_side ? G_MAXINT : -1;
}

bool
ac_player_commands (const AcWorld *world, const AcPlayer *player, AcId unit)
{
  return remove_from (world, player, unit) >= 0;
}

bool
ac_player_delegates (const AcWorld *world, const AcPlayer *player, AcId unit)
{
  AC_EACH_ENTITY (AcPlayer, other, world, &ac_player_kind)
    if (ac_player_commands (world, other, unit) && remove_from (world, other, unit) < remove_from (world, player, unit))
      return true;
  return false;
}

char *
ac_player_command_message (const AcWorld *world, const AcPlayer *player)
{
  GString *names = g_string_new (player->whole_side ? ac_side_name (world, player->entity.side) : NULL);

  AC_EACH (AcId, formation, player->formations)
    if (*formation && !player->whole_side)
      ac_list_add (names, ", ", "%s", ac_unit (world, *formation)->name);
  if (names->len == 0)
    g_string_append (names, ac_term (N_ ("no forces")));
  return g_string_free (names, FALSE);
}

char *
ac_deadline_message (const AcDeadline *deadline)
{
  g_autofree char *date = ac_message_date (deadline->date);

  return deadline->time == AC_NO_CLOCK ? g_steal_pointer (&date)
                                       : ac_message (N_ ("%s, %s"), date, ac_clock (deadline->time).text);
}
