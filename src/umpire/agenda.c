#include "umpire/agenda.h"

static void
clear_stage (gpointer stage)
{
  g_free (((AcStage *) stage)->title);
}

static void
clear_decision (gpointer data)
{
  AcDecision *decision = data;

  json_object_unref (decision->args);
  g_free (decision->prompt);
  g_free (decision->label);
  g_free (decision->sheet);
}

AcAgenda *
ac_agenda_new (void)
{
  AcAgenda *agenda = g_new0 (AcAgenda, 1);

  agenda->stages = ac_array_new (sizeof (AcStage), clear_stage);
  agenda->decisions = ac_array_new (sizeof (AcDecision), clear_decision);
  return agenda;
}

void
ac_agenda_free (AcAgenda *agenda)
{
  g_array_unref (agenda->stages);
  g_array_unref (agenda->decisions);
  g_free (agenda);
}

bool
ac_agenda_stage (AcAgenda *agenda, bool done, const char *format, ...)
{
  AcStage stage = { .state = done ? AC_STAGE_DONE : AC_STAGE_NOW };
  va_list arguments;

  AC_EACH (AcStage, earlier, agenda->stages)
    if (earlier->state == AC_STAGE_NOW && !done)
      stage.state = AC_STAGE_LATER;
  va_start (arguments, format);
  stage.title = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (agenda->stages, stage);
  return stage.state == AC_STAGE_NOW;
}

AcDecision *
ac_agenda_ask (AcAgenda *agenda, AcId side, const AcCommand *command, const char *format, ...)
{
  AcDecision *decision = ac_array_grow (agenda->decisions);
  va_list arguments;

  *decision = (AcDecision){ command, json_object_new (), side };
  va_start (arguments, format);
  decision->prompt = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return decision;
}

AcDecision *
ac_agenda_last (AcAgenda *agenda)
{
  return &g_array_index (agenda->decisions, AcDecision, agenda->decisions->len - 1);
}

const AcDecision *
ac_agenda_next (const AcAgenda *agenda)
{
  AC_EACH (AcDecision, decision, agenda->decisions)
    if (!decision->side)
      return decision;
  return NULL;
}

static void
clear_draft (gpointer draft)
{
  ac_boxed_free (((AcDraft *) draft)->args);
}

GArray *
ac_drafts_new (void)
{
  return ac_array_new (sizeof (AcDraft), clear_draft);
}

void *
ac_drafts_add (GArray *drafts, const AcCommand *command)
{
  AcDraft *draft = ac_array_grow (drafts);

  *draft = (AcDraft){ command, ac_boxed_new (&command->args) };
  return draft->args;
}

bool
ac_umpire_give_all (AcUmpire *umpire, const GArray *drafts, GError **error)
{
  AC_EACH (AcDraft, draft, drafts)
    if (!ac_umpire_give (umpire, draft->command, draft->args, error))
      return false;
  return true;
}

AcId
ac_decision_unit (const AcDecision *decision)
{
  return ac_json_id (decision->args, "unit");
}
