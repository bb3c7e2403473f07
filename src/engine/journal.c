/* Reading the journal, as one audience was told it. */
#include "engine/engine-private.h"
#include "engine/post.h"
#include "engine/retelling.h"

static bool
is_for (const AcWorld *world, const AcEntry *entry, const AcPlayer *player)
{
  const AcEntity *about = ac_world_get (world, NULL, entry->about);

  /* News of a unit that is no more is for anybody on its side; a departed player's is for nobody. */
  if (!about)
    return !entry->personal;
  return about->id == player->entity.id || ac_player_commands (world, player, about->id);
}

GArray *
ac_engine_journal (const AcEngine *engine, AcId audience, int limit, GError **error)
{
  return ac_engine_journal_until (engine, audience, ac_store_state (engine->store)->head, limit, error);
}

GArray *
ac_engine_journal_until (const AcEngine *engine, AcId audience, gint64 step, int limit, GError **error)
{
  const AcPlayer *player = ac_player (engine->world, audience);
  g_autoptr (GArray) lines =
      ac_store_lines (engine->store, player ? player->entity.side : audience, step, audience ? -1 : limit, error);
  g_autoptr (GArray) entries = ac_entries_new ();

  if (!lines)
    return NULL;
  AC_EACH (AcStoredLine, line, lines)
    {
      ac_autoboxed AcEntry *entry = ac_boxed_new (&ac_entry_record);

      if (!ac_record_from_text (&ac_entry_record, entry, line->body, error))
        return NULL;
      entry->step = line->step;
      if (!player || is_for (engine->world, entry, player))
        ac_journal_take (entries, entry,
                         player && entry->revised_on ? ac_engine_lines_read (engine, player, entry->revised_on) : 0);
    }
  ac_journal_seal (entries);
  if (limit >= 0 && entries->len > (guint) limit)
    g_array_remove_range (entries, 0, entries->len - limit);
  return g_steal_pointer (&entries);
}
