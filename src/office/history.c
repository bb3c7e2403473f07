#include "office/history.h"

#include "base/list-text.h"
#include "engine/past.h"

/* Two maps and the gutter between them share the page's width. */
#define HALF 0.487

static AcBlock *
add_map (GPtrArray *blocks, const AcSystem *system, const AcView *view)
{
  AcVec extent = ac_ground_extent (&ac_current_map (view->world)->ground);
  AcBlock *map = ac_blocks_add (blocks, AC_BLOCK_MAP, NULL);

  map->scene = ac_system_scene (system, view, (AcSceneOptions){ 0 });
  map->area = (AcRect){ 0, 0, extent.x, extent.y };
  map->share = HALF;
  return map;
}

static void
add_maps (GPtrArray *blocks, const AcSystem *system, const AcPast *past, const AcView *view)
{
  bool compared = false;

  AC_EACH_ENTITY (AcSide, side, view->world, &ac_side_kind)
    if (view->audience == AC_REFEREE)
      {
        g_autoptr (AcView) belief = ac_past_view (past, side->entity.id);
        AcBlock *banner = ac_blocks_add (blocks, AC_BLOCK_BANNER, _ ("The truth"));

        banner->colour = ac_colour_rgb (side->colour);
        ac_block_add_item (banner, _ ("As seen by"), "%s", side->name);
        add_map (add_map (blocks, system, view)->beside, system, belief);
        compared = true;
      }
  if (!compared)
    add_map (blocks, system, view);
}

static char *
join_details (const AcEntry *entry)
{
  GString *joined = g_string_new (NULL);

  AC_EACH (AcDetail, detail, entry->details)
    if (!detail->aside && !detail->heading)
      {
        g_autofree char *text = ac_message_render (detail->text);
        g_autofree char *sentence = ac_as_sentence (text);

        ac_list_add (joined, " ", "%s", sentence);
      }
  return g_string_free (joined, FALSE);
}

/* A line is filed by its step, since one that ends a turn is dated in the next. */
static void
add_events (GPtrArray *blocks, const GArray *journal, gint64 after, gint64 until)
{
  AcBlock *list = NULL;

  AC_EACH (AcEntry, entry, journal)
    if (entry->step > after && entry->step <= until)
      {
        g_autofree char *words = ac_message_render (entry->text);
        g_autofree char *text = ac_as_sentence (words);
        g_autofree char *details = join_details (entry);

        list = list ? list : ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
        ac_block_add_item (list, *details ? text : NULL, "%s", *details ? details : text);
      }
  if (!list)
    ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("Nothing was reported."));
}

static bool
add_turn (AcDocument *document, const AcEngine *engine, AcPast *past, AcId audience, int turn, gint64 step,
          GError **error)
{
  if (!ac_past_go (past, step, error))
    return false;

  const AcSystem *system = ac_engine_system (engine);
  g_autoptr (AcView) view = ac_past_view (past, audience);
  g_autofree char *heading = g_strdup_printf (system->by_turn ? _ ("Turn %d") : _ ("Day %d"), turn);

  if (document->blocks->len > 0)
    ac_blocks_add (document->blocks, AC_BLOCK_BREAK, NULL);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, heading);
  if (view)
    add_maps (document->blocks, system, past, view);
  return true;
}

static bool
check_turns (const AcWorld *world, int first, int last, GError **error)
{
  if (ac_desk (world))
    return ac_refuse (error, _ ("A player’s file holds only the present. The referee can print your side’s history."));
  if (first > last || first > ac_campaign (world)->turn)
    return ac_refuse (error, _ ("There are no turns from %d to %d."), first, last);
  return MIN (last, ac_campaign (world)->turn) - first < AC_MOST_HISTORY_TURNS
         || ac_refuse (error, _ ("A history can have at most %d turns. Print it in parts."), AC_MOST_HISTORY_TURNS);
}

GPtrArray *
ac_office_history (const AcEngine *engine, AcId audience, int first, int last, GError **error)
{
  g_autoptr (AcView) now = ac_engine_view (engine, audience);
  g_autoptr (AcPast) past = ac_past_new (engine);
  g_autoptr (GArray) moments =
      check_turns (now->world, first, last, error) ? ac_past_moments (past, AC_REFEREE, error) : NULL;
  g_autoptr (GArray) journal = moments ? ac_engine_journal (engine, audience, -1, error) : NULL;

  if (!journal)
    return NULL;

  g_autoptr (AcDocument) document = ac_stamped_document (now, _ ("Campaign History"));
  gint64 filed = -1;

  document->time = ac_campaign (now->world)->time;
  document->subtitle = g_strdup (ac_campaign (now->world)->name);
  document->footer = g_strdup (document->subtitle);
  for (guint i = 0; i < moments->len; i++)
    {
      /* The step that begins a turn has usually done the last one's work. */
      const AcMoment *moment = &g_array_index (moments, AcMoment, i);
      const AcMoment *end = i + 1 < moments->len ? moment + 1 : moment;

      if (end != moment && end->turn == moment->turn)
        continue;
      if (moment->turn >= first && moment->turn <= last && end->step > filed)
        {
          if (!add_turn (document, engine, past, audience, moment->turn, end->step, error))
            return NULL;
          add_events (document->blocks, journal, filed, end->step);
        }
      filed = end->step;
    }
  if (document->blocks->len == 0)
    ac_blocks_add_paragraph (document->blocks, NULL, "%s", _ ("Nothing has happened in these turns."));

  GPtrArray *documents = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);
  g_ptr_array_add (documents, g_steal_pointer (&document));
  return documents;
}
