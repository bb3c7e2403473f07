/* What a player reads: what has changed, what is asked of them, and how things stand. */
#include "office/dispatch.h"

#include "formats/letter-values.h"
#include "render/document-text.h"
#include "rules/core/core.h"
#include "rules/core/couriers.h"
#include "rules/core/post.h"
#include "umpire/choices.h"

static void
add_address (const AcDispatch *dispatch, GPtrArray *blocks)
{
  const AcWorld *world = dispatch->view->world;
  g_autofree char *command = ac_message_render_take (ac_player_command_message (world, dispatch->player));
  g_autofree char *to = g_strdup_printf (_ ("To %s,"), dispatch->player->name);

  if (dispatch->player->whole_side)
    ac_blocks_add_paragraph (blocks, to, _ ("commanding %s."), command);
  else
    ac_blocks_add_paragraph (blocks, to, _ ("commanding %s for %s."), command,
                             ac_side_name (world, dispatch->player->entity.side));
  if (dispatch->correction)
    ac_blocks_add_paragraph (blocks, _ ("This is a correction."), "%s",
                             _ ("It replaces the last report that you were sent. Please put that one aside."));
}

static char *
turn_name (const AcSystem *system, int turn)
{
  return g_strdup_printf (system->by_turn ? _ ("Turn %d") : _ ("Day %d"), turn);
}

/* The heading over a turn's news says as much. */
static bool
only_begins_turn (const AcSystem *system, const AcEntry *entry, const char *text)
{
  g_autofree char *echo = g_strdup_printf (system->by_turn ? _ ("Turn %d begins") : _ ("Day %d begins"), entry->turn);

  return g_str_equal (text, echo);
}

static const char *
no_news_text (const AcDispatch *dispatch)
{
  g_autoptr (GPtrArray) sightings = ac_world_list (dispatch->view->world, &ac_report_kind);

  if (!dispatch->briefing)
    return _ ("There is no news since your last report.");
  return sightings->len ? _ ("What your command knows of the enemy is under Sightings, below.")
                        : _ ("Your command has learned nothing yet.");
}

static int
by_turn (gconstpointer a, gconstpointer b)
{
  return (*(const AcEntry *const *) a)->turn - (*(const AcEntry *const *) b)->turn;
}

/* News that came late stands under the turn that it tells of, so that no heading comes twice. */
static GPtrArray *
sorted_news (const AcDispatch *dispatch)
{
  GPtrArray *news = g_ptr_array_new ();

  for (guint i = dispatch->first_new; i < dispatch->journal->len; i++)
    g_ptr_array_add (news, &g_array_index (dispatch->journal, AcEntry, i));
  g_ptr_array_sort (news, by_turn);
  return news;
}

static void
add_news (const AcDispatch *dispatch, GPtrArray *blocks)
{
  g_autoptr (GPtrArray) news = sorted_news (dispatch);
  AcBlock *list = NULL;
  int turn = 0;

  ac_blocks_add (blocks, AC_BLOCK_HEADING, dispatch->briefing ? _ ("Briefing") : _ ("What has changed"));
  for (guint i = 0; i < news->len; i++)
    {
      const AcEntry *entry = news->pdata[i];
      g_autofree char *text = ac_message_render (entry->text);
      g_autofree char *sentence = ac_as_sentence (text);

      if (only_begins_turn (dispatch->system, entry, text))
        continue;
      if (!list && dispatch->briefing)
        ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("This is everything that your command has learned so far."));
      if (!list || entry->turn != turn)
        {
          g_autofree char *name = turn_name (dispatch->system, entry->turn);

          ac_blocks_add_paragraph (blocks, name, "%s", "");
          list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
          turn = entry->turn;
        }
      ac_block_add_item (list, NULL, "%s", sentence);
    }
  if (!list)
    ac_blocks_add_paragraph (blocks, NULL, "%s", no_news_text (dispatch));
}

static void
list_decisions (const AcAgenda *agenda, bool owed, const char *lead, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (decision->command->by_post && ac_decision_is_owed (decision) == owed)
      {
        g_autofree char *sentence = ac_as_sentence (decision->prompt);

        if (!list)
          {
            ac_blocks_add_paragraph (blocks, NULL, "%s", lead);
            list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
          }
        ac_block_add_item (list, NULL, "%s", sentence);
      }
}

static void
add_requests (const AcDispatch *dispatch, GPtrArray *blocks)
{
  const AcWorld *world = dispatch->view->world;
  g_autoptr (AcAgenda) agenda = ac_system_agenda (dispatch->system, dispatch->view);
  g_autofree char *due =
      ac_deadline (world) ? ac_message_render_take (ac_deadline_message (ac_deadline (world))) : NULL;
  g_autofree char *ask = due ? g_strdup_printf (_ ("Please answer by %s:"), due)
                             : g_strdup (_ ("The referee has set no deadline, but is waiting for these:"));
  bool owes = false;
  bool may = false;

  AC_EACH (AcDecision, decision, agenda->decisions)
    {
      owes |= ac_decision_is_owed (decision);
      may |= decision->command->by_post;
    }
  ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("What is asked of you"));
  if (!owes && !may)
    ac_blocks_add_paragraph (blocks, NULL, "%s",
                             ac_campaign (world)->finished ? _ ("Nothing: the campaign is over.")
                                                           : _ ("Nothing for now. The referee will write again."));
  list_decisions (agenda, true, ask, blocks);
  list_decisions (agenda, false,
                  owes ? _ ("These need no answer, but you may still send one:")
                       : _ ("Nothing for now, unless you wish to send or change one of these:"),
                  blocks);
  if (may)
    ac_blocks_add_paragraph (blocks, owes ? _ ("To answer,") : _ ("If you do,"), "%s",
                             _ ("fill in the form on your web page, or open your .acetate file in Acetate, or change "
                                "the orders at the end of your .txt file. Then send the referee the result."));
}

/* What changed, what is asked and by when, and then the map, forces and sightings. */
static AcDocument *
make_report (const AcDispatch *dispatch)
{
  AC_SPEAKING (dispatch->player->language);
  const AcView *view = dispatch->view;
  g_autofree char *turn = turn_name (dispatch->system, ac_campaign (view->world)->turn);
  g_autofree char *title = g_strdup_printf (dispatch->correction ? _ ("Corrected Report, %s") : _ ("Report, %s"), turn);
  AcDocument *document = ac_stamped_document (view, title);

  add_address (dispatch, document->blocks);
  add_news (dispatch, document->blocks);
  add_requests (dispatch, document->blocks);
  ac_blocks_add (document->blocks, AC_BLOCK_HEADING, _ ("The map"));
  ac_add_situation (view, dispatch->system, document);
  if (dispatch->system->brief)
    dispatch->system->brief (view, document->blocks);
  return document;
}

/* Each open decision, answered as it would be if the player sent nothing. */
static GArray *
standing_answers (const AcDispatch *dispatch)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (dispatch->system, dispatch->view);
  GArray *drafts = ac_drafts_new ();

  AC_EACH (AcDecision, decision, agenda->decisions)
    if ((ac_decision_is_owed (decision) || (decision->command->by_post && !decision->label))
        && !ac_player_delegates (dispatch->view->world, dispatch->player, ac_decision_unit (decision)))
      ac_draft_answer (dispatch->view, decision, AC_LATE_STANDING, drafts, NULL);
  return drafts;
}

static bool
goes_with_report (const AcDispatch *dispatch, const AcSheet *sheet)
{
  return sheet->battle_turn == ac_campaign (dispatch->view->world)->turn;
}

/* Plain text cannot hold a battle's sheet. */
static void
mention_battle_sheets (const AcDispatch *dispatch, GPtrArray *blocks)
{
  g_autoptr (GArray) sheets = ac_system_sheets (dispatch->system, dispatch->view);
  int count = 0;

  AC_EACH (AcSheet, sheet, sheets)
    if (goes_with_report (dispatch, sheet))
      {
        if (count++ == 0)
          ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("Battle sheets"));
        ac_blocks_add_paragraph (blocks, NULL, _ ("The sheet “%s” is in your PDF and on your web page."), sheet->title);
      }
}

/* NULL unless the system fills the order in and offers it now, as it does the plays of a card in hand. */
static char *
example_of (const AcDispatch *dispatch, const AcCommand *command)
{
  const AcField *subject = ac_command_subject (command);
  g_autoptr (JsonObject) nothing = json_object_new ();
  ac_autoboxed void *args = subject && command->by_post && command->adds_up
                                ? ac_command_args (command, dispatch->view->world, nothing, NULL)
                                : NULL;
  g_autoptr (AcChoices) choices = args ? ac_system_choices (dispatch->system, dispatch->view, command, args) : NULL;

  if (!choices || choices->out_of_play || !*(AcId *) ac_field_value (subject, args))
    return NULL;

  g_autofree char *order = ac_letter_order (dispatch->view, &(AcDraft){ command, args });
  g_auto (GStrv) lines = g_strsplit (order, "\n", -1);
  return g_strjoinv ("\n    ", lines);
}

static void
add_examples (const AcDispatch *dispatch, GPtrArray *blocks)
{
  int count = 0;

  AC_EACH_LISTED (AcModule, module, dispatch->system->modules)
    AC_EACH_LISTED (AcCommand, command, module->commands)
      {
        g_autofree char *example = example_of (dispatch, command);

        if (example && count++ == 0)
          ac_blocks_add_paragraph (blocks, NULL, "%s", _ ("You may also add orders like these before the last line."));
        if (example)
          ac_blocks_add_paragraph (blocks, NULL, "%s\n    %s", _ (command->title), example);
      }
}

char *
ac_dispatch_text (const AcDispatch *dispatch)
{
  AC_SPEAKING (dispatch->player->language);
  g_autoptr (AcDocument) report = make_report (dispatch);

  mention_battle_sheets (dispatch, report->blocks);
  if (ac_campaign (dispatch->view->world)->finished)
    return ac_document_to_text (report);

  ac_blocks_add (report->blocks, AC_BLOCK_HEADING, _ ("Your orders"));
  ac_blocks_add_paragraph (
      report->blocks, NULL, "%s",
      _ ("To give or change orders, copy everything below, change what follows the colons, and send it to the referee. "
         "Lines that start with # are only hints. If you send it again, add one to the revision."));
  if (ac_system_command (dispatch->system, ac_message_send.name))
    ac_blocks_add_paragraph (report->blocks, NULL, "%s\n    Orders (%s)\n    text: %s",
                             _ ("To ask the referee something, add these lines before the last. To write to another "
                                "player, add “to:” and their name too."),
                             ac_message_send.name, _ ("Is the bridge still standing?"));
  add_examples (dispatch, report->blocks);

  ac_autoboxed AcLetterhead *head = ac_dispatch_letterhead (dispatch);
  g_autoptr (GArray) drafts = standing_answers (dispatch);
  g_autofree char *text = ac_document_to_text (report);
  g_autofree char *letter = ac_letter_template (head, dispatch->view, drafts);
  return g_strjoin ("\n", text, letter, NULL);
}

GPtrArray *
ac_dispatch_papers (const AcDispatch *dispatch)
{
  AC_SPEAKING (dispatch->player->language);
  GPtrArray *papers = g_ptr_array_new_with_free_func ((GDestroyNotify) ac_document_free);
  g_autoptr (GArray) sheets = ac_system_sheets (dispatch->system, dispatch->view);

  g_ptr_array_add (papers, make_report (dispatch));
  AC_EACH (AcSheet, sheet, sheets)
    if (goes_with_report (dispatch, sheet))
      g_ptr_array_add (papers, ac_system_document (dispatch->system, dispatch->view, sheet->name, NULL));
  return papers;
}
