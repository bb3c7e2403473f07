#include "engine/post.h"

#include "base/dice.h"
#include "engine/engine-private.h"
#include "store/post.h"

#define TOKEN_LENGTH 10

/* What is kept of a dispatch that has gone. */
typedef struct
{
  int holder; /* Which of the seat's. */
  int turn, revision;
  char *digest;
  int lines;
  char *lines_digest;
  int first_new;
  bool briefing, correction;
} Sent;

static const AcField sent_fields[] = {
  AC_INT (Sent, holder, N_ ("Holder"), 0, G_MAXINT),
  AC_INT (Sent, turn, N_ ("Turn"), 0, G_MAXINT),
  AC_INT (Sent, revision, N_ ("Revision"), 0, G_MAXINT),
  AC_TEXT (Sent, digest, N_ ("Digest")),
  AC_INT (Sent, lines, N_ ("Lines"), 0, G_MAXINT),
  AC_TEXT (Sent, lines_digest, N_ ("Digest")),
  AC_INT (Sent, first_new, N_ ("First new line"), 0, G_MAXINT),
  AC_BOOL (Sent, briefing, N_ ("A briefing")),
  AC_BOOL (Sent, correction, N_ ("A correction")),
  { NULL },
};
static const AcRecord sent_record = AC_RECORD (Sent, sent_fields);

const char *
ac_engine_campaign_id (const AcEngine *engine)
{
  return ac_store_state (engine->store)->campaign;
}

static char *
token_of (const AcEngine *engine, const AcPlayer *player, guint holder)
{
  const char *key = ac_store_state (engine->store)->post_key;
  g_autofree char *seat =
      g_strdup_printf ("%" G_GINT64_FORMAT "/%u/%s", player->entity.id, holder,
                       holder < player->holders->len ? g_array_index (player->holders, char *, holder) : "");

  return ac_keyed_code (key, seat, TOKEN_LENGTH);
}

static guint
present_holder (const AcPlayer *player)
{
  return MAX (player->holders->len, 1) - 1;
}

AcId
ac_engine_find_token (const AcEngine *engine, const char *token, bool *replaced)
{
  AC_EACH_ENTITY (AcPlayer, player, engine->world, &ac_player_kind)
    for (guint holder = 0; holder <= present_holder (player); holder++)
      {
        g_autofree char *own = token_of (engine, player, holder);

        *replaced = holder < present_holder (player);
        if (g_str_equal (own, token))
          return player->entity.id;
      }
  return AC_NO_ID;
}

static void
digest_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

static char *
digest_lines (const GArray *journal, guint count)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < count; i++)
    digest_text (checksum, g_array_index (journal, AcEntry, i).text);
  return g_strdup (g_checksum_get_string (checksum));
}

static Sent *
summarise (const AcEngine *engine, const AcDispatch *dispatch)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  Sent *sent = ac_boxed_new (&sent_record);

  ac_take_text (&sent->lines_digest, digest_lines (dispatch->journal, dispatch->journal->len));
  digest_text (checksum, sent->lines_digest);
  AC_EACH_ENTITY (AcEntity, entity, dispatch->view->world, NULL)
    {
      g_autofree char *text = ac_entity_to_text (entity);
      g_checksum_update (checksum, (const guchar *) &entity->id, sizeof entity->id);
      digest_text (checksum, text);
    }
  ac_set_text (&sent->digest, g_checksum_get_string (checksum));
  *sent = (Sent){ (int) present_holder (ac_player (engine->world, dispatch->view->player)),
                  ac_campaign (dispatch->view->world)->turn,
                  dispatch->player->revision,
                  sent->digest,
                  (int) dispatch->journal->len,
                  sent->lines_digest,
                  (int) dispatch->first_new,
                  dispatch->briefing,
                  dispatch->correction };
  return sent;
}

/* NULL if it went to another holder of the seat, or cannot be read. */
static Sent *
read_sent (const AcPosting *posting, const Sent *now)
{
  ac_autoboxed Sent *sent = ac_boxed_new (&sent_record);

  return ac_record_from_text (&sent_record, sent, posting->body, NULL) && sent->holder == now->holder
             ? g_steal_pointer (&sent)
             : NULL;
}

guint
ac_engine_lines_read (const AcEngine *engine, const AcPlayer *player, int turn)
{
  g_autoptr (GArray) postings = ac_store_postings (engine->store, player->entity.id, NULL);

  AC_EACH (AcPosting, posting, postings)
    {
      ac_autoboxed Sent *sent = read_sent (posting, &(Sent){ .holder = (int) present_holder (player) });

      if (sent && !posting->undone && sent->turn < turn)
        return sent->lines;
    }
  return 0;
}

static bool
still_holds (const Sent *sent, const GArray *journal)
{
  g_autofree char *digest = (guint) sent->lines <= journal->len ? digest_lines (journal, sent->lines) : NULL;

  return g_strcmp0 (digest, sent->lines_digest) == 0;
}

/* News is counted from a dispatch that the player must have read: the last that they answered, or else the first of the
 * last turn that had one. So making the files again, before they are sent, loses nothing. */
static void
find_the_news (AcDispatch *dispatch, const Sent *now, const GArray *postings)
{
  bool newest = true;
  int read_turn = 0;

  dispatch->briefing = true;
  AC_EACH (AcPosting, posting, postings)
    {
      ac_autoboxed Sent *sent = read_sent (posting, now);
      if (!sent)
        continue;
      if (newest && g_str_equal (sent->digest, now->digest))
        {
          dispatch->first_new = MIN ((guint) sent->first_new, dispatch->journal->len);
          dispatch->briefing = sent->briefing;
          dispatch->correction = sent->correction;
          return;
        }

      bool holds = still_holds (sent, dispatch->journal);
      bool answered = sent->revision != now->revision;
      dispatch->correction |= newest && posting->undone && (!holds || now->turn <= sent->turn);
      dispatch->correction |= newest && sent->correction && sent->turn == now->turn && !answered;
      newest = false;
      if (sent->turn < read_turn)
        return;
      if (!holds || sent->turn > now->turn || (sent->turn == now->turn && !answered))
        continue;
      dispatch->first_new = sent->lines;
      dispatch->briefing = false;
      read_turn = sent->turn;
      if (answered)
        return;
    }
}

static bool
fill_in (const AcEngine *engine, AcDispatch *dispatch, GError **error)
{
  const AcDesk *desk = ac_desk (engine->world);

  if (desk)
    {
      /* Later lines only echo what has been drafted since. */
      g_array_set_size (dispatch->journal,
                        MIN ((guint) ac_store_founding_lines (engine->store), dispatch->journal->len));
      dispatch->campaign = g_strdup (desk->campaign);
      dispatch->token = g_strdup (desk->token);
      dispatch->first_new = MIN ((guint) desk->first_new, dispatch->journal->len);
      dispatch->briefing = desk->briefing;
      dispatch->correction = desk->correction;
      return true;
    }

  const AcPlayer *player = ac_player (engine->world, dispatch->view->player);
  g_autoptr (GArray) postings = ac_store_postings (engine->store, player->entity.id, error);
  ac_autoboxed Sent *now = summarise (engine, dispatch);

  dispatch->campaign = g_strdup (ac_engine_campaign_id (engine));
  dispatch->token = token_of (engine, player, present_holder (player));
  find_the_news (dispatch, now, postings);
  return postings != NULL;
}

AcDispatch *
ac_engine_dispatch (const AcEngine *engine, AcId player, GError **error)
{
  g_autoptr (AcDispatch) dispatch = g_new0 (AcDispatch, 1);

  dispatch->system = engine->system;
  dispatch->view = ac_engine_view (engine, player);
  dispatch->player = ac_player (dispatch->view->world, dispatch->view->player);
  g_assert (dispatch->player);
  dispatch->journal = ac_engine_journal (engine, dispatch->view->player, -1, error);
  return dispatch->journal && fill_in (engine, dispatch, error) ? g_steal_pointer (&dispatch) : NULL;
}

void
ac_dispatch_free (AcDispatch *dispatch)
{
  g_clear_pointer (&dispatch->journal, g_array_unref);
  ac_view_free (dispatch->view);
  g_free (dispatch->campaign);
  g_free (dispatch->token);
  g_free (dispatch);
}

bool
ac_engine_is_sent (const AcEngine *engine, const AcDispatch *dispatch)
{
  g_autoptr (GArray) postings = ac_store_postings (engine->store, dispatch->view->player, NULL);
  ac_autoboxed Sent *now = summarise (engine, dispatch);
  ac_autoboxed Sent *last = ac_length (postings) ? read_sent (&g_array_index (postings, AcPosting, 0), now) : NULL;

  return last && g_str_equal (last->digest, now->digest);
}

static bool
note_one (AcEngine *engine, const AcDispatch *dispatch, GError **error)
{
  if (ac_engine_is_sent (engine, dispatch))
    return ac_store_repeat_posting (engine->store, dispatch->view->player, error);

  ac_autoboxed Sent *sent = summarise (engine, dispatch);
  g_autofree char *body = ac_record_to_text (&sent_record, sent);
  return ac_store_add_posting (engine->store, dispatch->view->player, body, error)
         && ac_store_audit (engine->store, "dispatch", dispatch->player->name, error);
}

bool
ac_engine_note_sent (AcEngine *engine, const GPtrArray *dispatches, GError **error)
{
  bool ok = true;

  if (!ac_store_begin (engine->store, true, error))
    return false;
  for (guint i = 0; ok && i < dispatches->len; i++)
    ok = note_one (engine, dispatches->pdata[i], error);
  return ac_store_end (engine->store, ok, error);
}

bool
ac_engine_undo_passes_dispatch (const AcEngine *engine)
{
  return !ac_desk (engine->world) && ac_store_is_posted (engine->store);
}
