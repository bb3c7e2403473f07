#include "engine/past.h"

#include "engine/engine-private.h"
#include "rules/core/core.h"
#include "store/outline.h"

struct AcPast
{
  const AcEngine *engine;
  AcWorld *world;
  gint64 step, last;
};

AcPast *
ac_past_new (const AcEngine *engine)
{
  gint64 head = ac_store_state (engine->store)->head;

  return g_memdup2 (&(AcPast){ engine, ac_world_fork (engine->world), head, head }, sizeof (AcPast));
}

void
ac_past_free (AcPast *past)
{
  ac_world_free (past->world);
  g_free (past);
}

gint64
ac_past_step (const AcPast *past)
{
  return past->step;
}

gint64
ac_past_last_step (const AcPast *past)
{
  return past->last;
}

static bool
begin_reading (const AcEngine *engine, GError **error)
{
  if (!ac_store_begin (engine->store, false, error))
    return false;
  return ac_store_state (engine->store)->revision == engine->revision
         || ac_store_end (
             engine->store,
             ac_refuse (error, _ ("Another program has changed this campaign. Open it again to look back.")), NULL);
}

bool
ac_past_go (AcPast *past, gint64 step, GError **error)
{
  const AcEngine *engine = past->engine;
  g_autoptr (AcWorld) there = ac_world_fork (past->world);

  step = CLAMP (step, 0, past->last);
  if (step == past->step)
    return true;
  if (!begin_reading (engine, error)
      || !ac_store_end (engine->store,
                        ac_store_read_span (engine->store, past->step, step, ac_engine_kinds (engine), there, error)
                            && ac_engine_check_stored (engine, there, error),
                        error))
    return false;
  ac_world_merge (past->world, there);
  past->step = step;
  return true;
}

AcView *
ac_past_view (const AcPast *past, AcId audience)
{
  return audience == AC_REFEREE || ac_world_get (past->world, NULL, audience) ? ac_view_new (past->world, audience)
                                                                              : NULL;
}

GArray *
ac_past_lines (const AcPast *past, AcId audience, GError **error)
{
  GArray *entries = ac_engine_journal_until (past->engine, audience, past->step, audience ? -1 : 1, error);

  for (guint i = ac_length (entries); i > 0; i--)
    if (g_array_index (entries, AcEntry, i - 1).step != past->step)
      g_array_remove_index (entries, i - 1);
  return entries;
}

static int
turn_in (const char *body, int otherwise)
{
  g_autoptr (AcEntity) campaign = ac_entity_from_text (&ac_campaign_kind, AC_NO_ID, body, NULL);

  return campaign ? ((const AcCampaign *) campaign)->turn : otherwise;
}

/* One for every step. The walk is backwards, since what is known at first is the present turn. */
static GArray *
referees_moments (const AcPast *past, GError **error)
{
  const AcEngine *engine = past->engine;
  const AcCampaign *now = ac_campaign (engine->world);

  if (!begin_reading (engine, error))
    return NULL;

  g_autoptr (GArray) steps = ac_store_outline (engine->store, now->entity.id, error);
  if (!ac_store_end (engine->store, steps != NULL, error) || !steps)
    return NULL;

  GArray *moments = ac_array_new (sizeof (AcMoment), NULL);
  int turn = now->turn;

  g_array_set_size (moments, steps->len + 1);
  for (guint i = steps->len; i > 0; i--)
    {
      const AcStepOutline *step = &g_array_index (steps, AcStepOutline, i - 1);

      g_array_index (moments, AcMoment, i) = (AcMoment){ step->step, turn };
      turn = step->before ? turn_in (step->before, turn) : turn;
    }
  g_array_index (moments, AcMoment, 0) = (AcMoment){ 0, turn };
  return moments;
}

/* The step that brought in a side or a player; 0 for one that was there from the start. */
static gint64
first_step_of (const AcPast *past, AcId audience, GError **error)
{
  g_autoptr (GArray) steps = ac_store_outline (past->engine->store, audience, error);

  AC_EACH (AcStepOutline, step, steps)
    if (step->changed)
      return step->before ? 0 : step->step;
  return steps ? 0 : -1;
}

static GArray *
moments_known (const AcPast *past, const GArray *all, AcId audience, GError **error)
{
  gint64 first = first_step_of (past, audience, error);
  g_autoptr (GArray) journal = first >= 0 ? ac_engine_journal (past->engine, audience, -1, error) : NULL;
  g_autoptr (GHashTable) told = g_hash_table_new (g_int64_hash, g_int64_equal);

  if (!journal)
    return NULL;
  AC_EACH (AcEntry, entry, journal)
    g_hash_table_add (told, (gpointer) &entry->step);

  GArray *moments = ac_array_new (sizeof (AcMoment), NULL);
  AC_EACH (AcMoment, moment, all)
    if (moment->step == first
        || (moment->step > first && (moment->turn != moment[-1].turn || g_hash_table_contains (told, &moment->step))))
      g_array_append_vals (moments, moment, 1);
  return moments;
}

GArray *
ac_past_moments (const AcPast *past, AcId audience, GError **error)
{
  g_autoptr (GArray) all = referees_moments (past, error);
  GArray *moments = all && audience ? moments_known (past, all, audience, error) : g_steal_pointer (&all);

  if (moments)
    *(AcMoment *) ac_array_grow (moments) = (AcMoment){ past->last, ac_campaign (past->engine->world)->turn };
  return moments;
}

static const AcCommand *
command_of (const AcEngine *engine, gint64 step)
{
  g_autofree char *text = ac_store_step_request (engine->store, step);
  g_autoptr (JsonObject) request = text ? ac_json_parse_object (text, NULL) : NULL;
  const char *name = request ? ac_json_string (request, "command") : NULL;

  return name ? ac_system_command (engine->system, name) : NULL;
}

static bool
is_play (const AcPast *past, const AcCommand *command)
{
  const AcSystem *system = past->engine->system;

  if (!command || command->by_post || command == &ac_staff_orders)
    return true;

  g_autoptr (AcAgenda) agenda = ac_system_agenda (system, &(AcView){ AC_REFEREE, past->world });
  /* A system that guides its own set-up gives those steps a heading. */
  if (system->sets_itself_up && agenda->heading)
    return false;
  return ac_agenda_next (agenda) && ac_agenda_next (agenda)->command == command;
}

gint64
ac_past_end_of_set_up (AcPast *past, GError **error)
{
  if (!ac_past_go (past, 0, error))
    return -1;

  int first_turn = ac_campaign (past->world)->turn;
  for (gint64 step = 1; step <= past->last; step++)
    {
      if (is_play (past, command_of (past->engine, step)))
        return step - 1;
      if (!ac_past_go (past, step, error))
        return -1;
      if (ac_campaign (past->world)->turn > MAX (first_turn, 1))
        return step - 1;
    }
  return past->last;
}
