#include "office/orders.h"

#include "engine/player-file.h"
#include "office/dispatch.h"
#include "office/files.h"
#include "rules/core/post.h"

#include <glib/gstdio.h>

#define MAX_PLAYER_FILE_BYTES 64000000

static AcRequest *
request_for (const AcCommand *command, const void *args)
{
  g_autoptr (JsonObject) object = ac_record_to_json (&command->args, args);

  return ac_request_new (command->name, object);
}

/* What a stranger wrote must not be read as a packed message. */
static char *
plain_text (const char *text)
{
  char *plain = g_utf8_make_valid (text, -1);

  for (char *c = plain; *c; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n')
      *c = ' ';
  return plain;
}

/* Takes `reason`. */
static AcRequest *
hold (const AcLetter *letter, AcId player, char *reason)
{
  g_autoptr (GString) body = g_string_new (NULL);
  ac_autoboxed AcHoldArgs *args = ac_boxed_new (&ac_orders_hold.args);

  for (guint i = 0; i < letter->lines->len; i++)
    g_string_append_printf (body, "%s\n", (const char *) letter->lines->pdata[i]);
  args->player = player;
  ac_take_text (&args->reason, reason);
  ac_take_text (&args->text, plain_text (body->len ? body->str : "\n"));
  return request_for (&ac_orders_hold, args);
}

static void
add_order (AcTakeArgs *args, const AcLetterOrder *order)
{
  AcPostedOrder *posted = ac_records_add (&args->orders, &ac_posted_order_record);

  ac_set_text (&posted->command, order->command->name);
  ac_take_text (&posted->args, ac_json_text (order->args));
  ac_take_text (&posted->quote, plain_text (order->quote));
}

/* It goes by what was meant, so the same orders have one digest however they were mailed. */
static char *
digest_of (const GArray *orders)
{
  g_autoptr (GString) all = g_string_new (NULL);

  AC_EACH (AcPostedOrder, order, orders)
    g_string_append_printf (all, "%s %s\n", order->command, order->args);

  g_autofree char *folded = g_utf8_casefold (all->str, -1);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, folded, -1);
}

static bool
check_head (const AcEngine *engine, const AcView *truth, const AcLetterhead *head, AcId sender, GError **error)
{
  const AcCampaign *campaign = ac_campaign (truth->world);

  if (ac_engine_desk_player (engine))
    return ac_refuse (error, _ ("This is a player’s file. Orders are taken in by the referee’s."));
  if (!g_str_equal (head->campaign, ac_engine_campaign_id (engine)))
    return ac_refuse (error, _ ("These orders are for another campaign (“%s”, %s)."), head->title, head->campaign);
  if (!sender)
    return ac_refuse (error, _ ("The token on these orders is not that of any player. It is given in each dispatch."));
  if (campaign->finished)
    return ac_refuse (error, _ ("The campaign is over."));
  return head->turn == campaign->turn
         || ac_refuse (error, _ ("These orders are for turn %d, and it is now turn %d."), head->turn, campaign->turn);
}

static AcRequest *
take_if_newer (const AcLetter *letter, const AcPlayer *player, AcTakeArgs *args, GError **error)
{
  bool answered = player->answered_turn == letter->head.turn && ac_has_text (player->digest);

  args->player = player->entity.id;
  args->revision = letter->head.revision ? letter->head.revision : player->revision + 1;
  ac_take_text (&args->digest, digest_of (args->orders));
  if (answered && g_str_equal (args->digest, player->digest) && letter->head.revision <= player->revision)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("These orders from %s have already been taken in."),
                 player->name);
  else if (answered && args->revision < player->revision)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                 _ ("These orders from %s are revision %d. Revision %d has already been taken in, and stands."),
                 player->name, args->revision, player->revision);
  else if (answered && args->revision == player->revision)
    return hold (letter, args->player,
                 ac_message (N_ ("They differ from those already taken in from %s, but are also marked revision %d."),
                             player->name, args->revision));
  else
    return request_for (&ac_orders_take, args);
  return NULL;
}

AcRequest *
ac_office_read_orders (const AcEngine *engine, GBytes *text, GError **error)
{
  g_autoptr (AcLetter) letter = ac_letter_read (text, error);
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  bool replaced = false;
  AcId sender = letter ? ac_engine_find_token (engine, letter->head.token, &replaced) : AC_NO_ID;

  if (!letter || !check_head (engine, truth, &letter->head, sender, error))
    return NULL;

  const AcPlayer *player = ac_player (truth->world, sender);
  if (replaced)
    return hold (letter, sender, ac_message (N_ ("They come from a player whom %s has replaced."), player->name));

  g_autoptr (AcView) view = ac_engine_view (engine, sender);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GArray) orders = ac_letter_orders (letter, ac_engine_system (engine), view, &cause);
  g_autoptr (GArray) with_others = orders ? NULL : ac_letter_orders (letter, ac_engine_system (engine), truth, NULL);
  if (with_others)
    return hold (letter, sender, ac_message (N_ ("They name forces that %s does not command."), player->name));
  if (!orders)
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&cause), _ ("In the orders from %s: "), player->name);
      return NULL;
    }

  ac_autoboxed AcTakeArgs *args = ac_boxed_new (&ac_orders_take.args);
  AC_EACH (AcLetterOrder, order, orders)
    add_order (args, order);
  return take_if_newer (letter, player, args, error);
}

static bool
is_players_own (const AcLetterOrder *order, const AcView *view)
{
  ac_autoboxed void *args = ac_command_args (order->command, view->world, order->args, NULL);
  const char *side = ac_json_string (order->args, "side");
  AcId named = AC_NO_ID;

  return args && (!side || (ac_id_parse (side, &named) && named == view->audience));
}

AcRequest *
ac_office_release_orders (const AcEngine *engine, AcId id, GError **error)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  const AcHeldOrders *held = ac_world_get (truth->world, &ac_held_orders_kind, id);

  if (!held || held->turn != ac_campaign (truth->world)->turn)
    {
      g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No such orders are held for this turn."));
      return NULL;
    }

  g_autoptr (AcView) view = ac_engine_view (engine, held->player);
  g_auto (GStrv) lines = g_strsplit (held->text, "\n", -1);
  g_autoptr (GPtrArray) list = g_ptr_array_new ();
  for (char **line = lines; *line; line++)
    g_ptr_array_add (list, *line);

  AcLetter letter = { .lines = list };
  g_autoptr (GArray) orders = ac_letter_orders (&letter, ac_engine_system (engine), view, NULL);
  orders = orders ? orders : ac_letter_orders (&letter, ac_engine_system (engine), truth, error);
  if (!orders)
    return NULL;

  ac_autoboxed AcTakeArgs *args = ac_boxed_new (&ac_orders_take.args);
  args->player = held->player;
  args->held = id;
  AC_EACH (AcLetterOrder, order, orders)
    if (is_players_own (order, view))
      add_order (args, order);
  return request_for (&ac_orders_take, args);
}

/* `digest` is set to what the letter says, apart from its head. */
static char *
write_letter (AcEngine *desk, bool with_sketch, char **digest, GError **error)
{
  g_autoptr (GArray) drafts = ac_desk_drafts (desk, error);
  g_autoptr (AcDispatch) dispatch = drafts ? ac_engine_dispatch (desk, ac_engine_desk_player (desk), error) : NULL;
  g_autoptr (GString) all = g_string_new (NULL);

  if (!dispatch)
    return NULL;
  if (with_sketch && ac_desk_has_sketched (desk))
    ac_sketch_of (dispatch->view->world, dispatch->view->player, ac_drafts_add (drafts, &ac_sketch_replace));
  AC_EACH (AcDraft, draft, drafts)
    {
      g_autofree char *args = ac_record_to_text (&draft->command->args, draft->args);
      g_string_append_printf (all, "%s %s\n", draft->command->name, args);
    }
  *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, all->str, -1);

  ac_autoboxed AcLetterhead *head = ac_dispatch_letterhead (dispatch);
  head->revision = ac_desk_revision (desk, *digest);
  return ac_letter_write (head, dispatch->view, drafts);
}

char *
ac_office_send_orders (AcEngine *desk, const char *path, GError **error)
{
  g_autofree char *digest = NULL;

  if (!ac_engine_desk_player (desk))
    {
      g_set_error (error, AC_ERROR, AC_ERROR_REFUSED,
                   _ ("Orders are sent from a player’s file, and this is the referee’s."));
      return NULL;
    }

  g_autofree char *letter = write_letter (desk, path != NULL, &digest, error);
  if (!letter)
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (letter, strlen (letter));
  if ((path && !ac_office_write (path, bytes, error)) || !ac_desk_note_sent (desk, digest, error))
    return NULL;
  return g_steal_pointer (&letter);
}

static bool
went_last (AcEngine *desk, bool with_sketch)
{
  g_autofree char *digest = NULL;
  g_autofree char *letter = write_letter (desk, with_sketch, &digest, NULL);

  return letter && ac_desk_last_sent (desk, digest);
}

AcDraftState
ac_office_draft_state (AcEngine *desk)
{
  g_autofree char *drafted = ac_engine_undo_label (desk);

  if (ac_desk_times_sent (desk) == 0)
    return drafted ? AC_DRAFT_UNSENT : AC_DRAFT_EMPTY;
  return went_last (desk, true) || went_last (desk, false) ? AC_DRAFT_SENT : AC_DRAFT_CHANGED;
}

/* Nothing in a player's file is believed. It is only made to yield the letter that its player could have sent. */
static GBytes *
letter_from_desk (const AcEngine *engine, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  const AcSystem *const systems[] = { ac_engine_system (engine), NULL };
  g_autoptr (GError) cause = NULL;
  g_autoptr (AcEngine) desk = ac_engine_open (path, systems, &cause);
  g_autofree char *drafted = desk ? ac_engine_undo_label (desk) : NULL;
  g_autofree char *digest = NULL;

  if (!desk)
    g_set_error (error, AC_ERROR, AC_ERROR_FILE, _ ("“%s” is not a whole player’s file from this campaign. %s"), name,
                 cause->message);
  else if (!ac_engine_desk_player (desk))
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("“%s” is a referee’s campaign, not a player’s file."), name);
  else if (!drafted)
    g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("No orders have been drafted in “%s”."), name);
  else
    {
      char *letter = write_letter (desk, true, &digest, error);
      return letter ? g_bytes_new_take (letter, strlen (letter)) : NULL;
    }
  return NULL;
}

static GBytes *
read_letter_file (const AcEngine *engine, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  bool database = ac_office_is_database (path);
  GStatBuf info;
  char *bytes = NULL;
  gsize length = 0;

  if (g_stat (path, &info) == 0
      && (!S_ISREG (info.st_mode) || info.st_size > (database ? MAX_PLAYER_FILE_BYTES : AC_MAX_LETTER_BYTES)))
    {
      g_set_error (error, AC_ERROR, AC_ERROR_FILE,
                   S_ISREG (info.st_mode) ? _ ("“%s” is too large to be orders.") : _ ("“%s” is not a file."), name);
      return NULL;
    }
  if (database)
    return letter_from_desk (engine, path, error);
  return g_file_get_contents (path, &bytes, &length, error) ? g_bytes_new_take (bytes, length) : NULL;
}

AcRequest *
ac_office_read_orders_file (const AcEngine *engine, const char *path, GError **error)
{
  g_autoptr (GBytes) text = read_letter_file (engine, path, error);

  return text ? ac_office_read_orders (engine, text, error) : NULL;
}
