#include "rules/piquet/piquet.h"
#include "rules/piquet/politics/politics.h"
#include "umpire/choices.h"

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ac_world_create (umpire->world, &ac_pq_politics_kind, AC_NO_ID);
  else if (created->kind == &ac_side_kind)
    {
      AcPqPurse *purse = ac_world_create (umpire->world, &ac_pq_purse_kind, created->id);

      ac_set_text (&purse->name, ac_side_name (umpire->world, created->id));
    }
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_pq_politics (world) || ac_fail_file (error, _ ("It has no figures for politics."));
}

/* A side whose players run their own races has none itself, until it is awarded points. */
static bool
sits_out (const AcWorld *world, const AcPqPurse *purse)
{
  AC_EACH_ENTITY (AcPqPurse, other, world, &ac_pq_purse_kind)
    if (other->holder && other->entity.side == purse->entity.side)
      return !purse->holder && purse->won == 0;
  return false;
}

static void
card (AcUmpire *umpire, AcId side, AcPqCard turned)
{
  bool steals = turned == AC_PQ_CARD_POLITICAL_ACTION;
  int until = ac_campaign (umpire->world)->turn + 1;

  if ((!steals && turned != AC_PQ_CARD_RECRUIT) || !ac_pq_card_is_in_play (ac_pq_options (umpire->world), turned))
    return;
  AC_EACH_ENTITY (AcPqPurse, purse, umpire->world, &ac_pq_purse_kind)
    {
      if (purse->entity.side != side || sits_out (umpire->world, purse) || (steals && !purse->rival))
        continue;

      AcPqPurse *holder = ac_world_edit (umpire->world, purse);
      *(steals ? &holder->steals_until : &holder->recruits_until) = until;
      if (steals ? ac_pq_likeliest_victim (umpire->world, purse) != AC_NO_ID : purse->points > 0)
        ac_tell (umpire, ac_pq_purse_reader (purse),
                 steals ? N_ ("Political Action: %s may steal points until the end of turn %d")
                        : N_ ("Recruit: %s may buy recruits until the end of turn %d"),
                 purse->name, until);
    }
}

static bool
can_afford_a_stand (const AcWorld *world, const AcPqPurse *purse)
{
  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS; arm++)
    if (ac_pq_stand_price (world, arm) <= purse->points)
      return true;
  return false;
}

static void
settle_decision (AcDecision *decision, const AcPqPurse *purse, char *label)
{
  decision->label = label;
  decision->optional = true;
  ac_json_set_id (decision->args, "purse", purse->entity.id);
}

static void
offer (const AcView *view, AcAgenda *agenda)
{
  const AcWorld *world = view->world;
  const AcPqPolitics *politics = ac_pq_politics (world);

  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    {
      if (!ac_pq_holds_purse (world, view->audience, view->player, purse))
        continue;
      if (ac_pq_may_recruit (world, purse) && can_afford_a_stand (world, purse))
        settle_decision (ac_agenda_ask (agenda, purse->entity.side, &ac_pq_recruit,
                                        _ ("%s holds %d points, and may recruit until the end of turn %d. A stand "
                                           "costs %d for infantry, %d for cavalry and %d for artillery."),
                                        purse->name, purse->points, purse->recruits_until, politics->infantry_price,
                                        politics->cavalry_price, politics->artillery_price),
                         purse, g_strdup_printf (_ ("Recruit for %s…"), purse->name));
      if (ac_pq_may_steal (world, purse) && ac_pq_likeliest_victim (world, purse))
        settle_decision (ac_agenda_ask (agenda, purse->entity.side, &ac_pq_steal,
                                        _ ("%s may steal up to %d points from a rival, until the end of turn %d."),
                                        purse->name, politics->theft, purse->steals_until),
                         purse, g_strdup_printf (_ ("Political Action for %s…"), purse->name));
    }
}

/* A staff buys only what fills the gaps, and nothing once the race is three-quarters won. */
static bool
draft_recruits (const AcWorld *world, const AcPqPurse *purse, GArray *drafts)
{
  for (AcPqArm arm = 0; arm < AC_PQ_N_ARMS && purse->points < ac_pq_politics (world)->target * 3 / 4; arm++)
    {
      int affordable = purse->points / MAX (ac_pq_stand_price (world, arm), 1);
      int stands = MIN (MIN (ac_pq_shortfall (world, purse->entity.side, arm), affordable), AC_PQ_MAX_STANDS);
      if (stands == 0)
        continue;

      AcPqRecruitArgs *args = ac_drafts_add (drafts, &ac_pq_recruit);
      args->purse = purse->entity.id;
      args->arm = arm;
      args->stands = stands;
      return true;
    }
  return false;
}

/* Recruits are drafted first, since a theft between colleagues could empty the purse that was to pay. */
static void
staff (const AcView *view, GArray *drafts)
{
  const AcWorld *world = view->world;
  bool recruited = false;

  if (view->audience == AC_REFEREE || !ac_pq_options (world)->politics)
    return;
  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    if (!recruited && ac_pq_holds_purse (world, view->audience, view->player, purse)
        && ac_pq_may_recruit (world, purse))
      recruited = draft_recruits (world, purse, drafts);
  AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
    if (ac_pq_holds_purse (world, view->audience, view->player, purse) && ac_pq_may_steal (world, purse)
        && ac_pq_likeliest_victim (world, purse))
      {
        AcPqPointsArgs *args = ac_drafts_add (drafts, &ac_pq_steal);

        args->purse = purse->entity.id;
        args->victim = ac_pq_likeliest_victim (world, purse);
      }
}

static void
choices (const AcView *view, const AcCommand *command, void *args, AcChoices *offered)
{
  if (command == &ac_pq_recruit)
    offered->out_of_play = !ac_pq_options (view->world)->politics;
  else if (command == &ac_pq_steal)
    {
      AcOffer *victims = ac_choices_add_options (offered, "victim");

      offered->out_of_play = !ac_pq_options (view->world)->stealing;
      AC_EACH_ENTITY (AcPqPurse, purse, view->world, &ac_pq_purse_kind)
        if (purse->rival && purse->entity.id != ((AcPqPointsArgs *) args)->purse)
          ac_offer_add (victims, ac_id_to_text (purse->entity.id), purse->name,
                        g_strdup_printf (_ ("has won %d"), purse->won));
    }
}

static void
status (const AcView *view, GString *text)
{
  if (ac_pq_winner (view->world))
    ac_pq_add_status (text, _ ("%s has won"), ac_pq_winner (view->world)->name);
}

static void
brief (const AcView *view, GPtrArray *blocks)
{
  AC_EACH_ENTITY (AcPqRecruits, recruits, view->world, &ac_pq_recruits_kind)
    {
      g_autofree char *due = ac_message_render_take (ac_pq_recruits_message (recruits));

      ac_blocks_add_paragraph (blocks, _ ("Recruits due"), "%s", due);
    }
  if (!ac_pq_options (view->world)->politics)
    return;

  g_autofree char *heading =
      g_strdup_printf (_ ("The race to %d political points"), ac_pq_politics (view->world)->target);
  ac_blocks_add (blocks, AC_BLOCK_HEADING, heading);

  AcBlock *fields = ac_blocks_add (blocks, AC_BLOCK_FIELDS, NULL);
  AC_EACH_ENTITY (AcPqPurse, purse, view->world, &ac_pq_purse_kind)
    if (ac_pq_knows_purse (view, purse))
      ac_block_add_item (fields, purse->name, _ ("holds %d"), purse->points);
    else
      ac_block_add_item (fields, purse->name, _ ("has won %d, and may have spent some"), purse->won);
}

static void
describe (const AcView *view, JsonObject *json)
{
  const AcPqPurse *winner = ac_pq_winner (view->world);

  json_object_set_array_member (json, "recruits", ac_world_describe_all (view->world, &ac_pq_recruits_kind));
  if (!ac_pq_options (view->world)->politics)
    return;
  json_object_set_array_member (json, "purses", ac_world_describe_all (view->world, &ac_pq_purse_kind));
  json_object_set_string_member (json, "winner", winner ? winner->name : NULL);
}

static const AcKind *const kinds[] = { &ac_pq_politics_kind, &ac_pq_purse_kind, &ac_pq_recruits_kind, NULL };
static const AcRulingType *const rulings[] = { &ac_pq_levy_ruling, &ac_pq_intrigue_ruling, NULL };
static const AcCommand *const commands[] = {
  &ac_pq_set_politics, &ac_pq_award, &ac_pq_set_rival, &ac_pq_steal, &ac_pq_recruit, &ac_pq_grant, NULL
};

const AcModule ac_pq_politics_module = { N_ ("Piquet politics"), kinds, .rulings = rulings, .commands = commands };
const AcPqChapter ac_pq_politics_chapter = {
  .dawn = ac_pq_receive_recruits,
  .card = card,
  .offer = offer,
  .staff = staff,
  .adopt = adopt,
  .settle = ac_pq_settle_politics,
  .check = check,
  .status = status,
  .brief = brief,
  .choices = choices,
  .describe = describe,
};
