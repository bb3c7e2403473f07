#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/forces/display.h"
#include "rules/piquet/forces/ratings.h"
#include "rules/piquet/forces/regrouping.h"
#include "rules/piquet/forces/replacements.h"
#include "rules/piquet/forces/roster.h"
#include "rules/piquet/piquet.h"
#include "umpire/choices.h"

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_side_kind)
    {
      ac_world_create (umpire->world, &ac_pq_ledger_kind, created->id);
      ac_world_create (umpire->world, &ac_pq_pool_kind, created->id);
    }
  else if (created->kind == &ac_unit_kind)
    ac_pq_adopt_group (umpire, created->id);
}

static void
fought (AcUmpire *umpire, AcId group, int reload_turns)
{
  AC_PQ_EACH_REGIMENT (regiment, umpire->world, group)
    if (regiment->replaced > 0 || ac_pq_steps_any (regiment->passing))
      {
        AcPqRegiment *seasoned = ac_world_edit (umpire->world, regiment);

        seasoned->replaced = 0;
        seasoned->raw = seasoned->passing = (AcPqSteps){ 0 };
      }
}

static void
card (AcUmpire *umpire, AcId side, AcPqCard turned)
{
  if (turned == AC_PQ_CARD_DEPLOYMENT)
    ac_pq_allow_regrouping (umpire, side);
}

static void
offer (const AcView *view, AcAgenda *agenda)
{
  if (ac_campaign (view->world)->finished)
    return;
  ac_pq_plan_pool (view, agenda);
  ac_pq_plan_regrouping (view, agenda);
}

static void
offer_regrouping (const AcWorld *world, const AcCommand *command, const AcUnit *group, AcChoices *offered)
{
  if (command != &ac_pq_merge)
    {
      AcOffer *leavers = ac_choices_add_options (offered, "regiments");

      AC_PQ_EACH_REGIMENT (regiment, world, group->entity.id)
        ac_offer_add (leavers, ac_id_to_text (regiment->entity.id), regiment->name,
                      ac_message_render_take (ac_pq_regiment_type (regiment)));
    }
  if (command != &ac_pq_split)
    {
      AcOffer *hosts = ac_choices_add_options (offered, "into");

      AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
        if (ac_pq_are_together (world, group, other))
          ac_offer_add (hosts, ac_id_to_text (other->entity.id), other->name, NULL);
    }
}

static void
choices (const AcView *view, const AcCommand *command, void *args, AcChoices *offered)
{
  bool regroups = command == &ac_pq_split || command == &ac_pq_merge || command == &ac_pq_transfer;
  const AcUnit *group = regroups ? ac_unit (view->world, ((AcPqRegroupArgs *) args)->unit) : NULL;

  if (regroups)
    offered->out_of_play = !ac_pq_may_regroup (view->world, view->audience);
  if (group)
    offer_regrouping (view->world, command, group, offered);
  ac_pq_offer_pool (view, command, offered);
}

static const AcKind *const kinds[] = { &ac_pq_regiment_kind, &ac_pq_ledger_kind, &ac_pq_pool_kind,
                                       &ac_pq_rating_rule_kind, NULL };
static const AcKind *const tables[] = { &ac_pq_ratings_table, NULL };
static const AcRulingType *const rulings[] = { &ac_pq_rating_ruling, &ac_pq_replacements_ruling, NULL };
static const AcSheetType *const sheets[] = { &ac_pq_roster_sheet, &ac_pq_history_sheet, NULL };
static const AcCommand *const commands[] = {
  &ac_pq_group_add,       &ac_pq_group_fill,      &ac_pq_regiment_add,
  &ac_pq_regiment_edit,   &ac_pq_regiment_remove, &ac_pq_regiment_steps,
  &ac_pq_regiment_lose,   &ac_pq_regiment_note,   &ac_pq_set_ratings,
  &ac_pq_rate_group,      &ac_pq_split,           &ac_pq_merge,
  &ac_pq_transfer,        &ac_pq_replace,         &ac_pq_raise_from_pool,
  &ac_pq_winter_quarters, &ac_pq_release,         NULL,
};

const AcModule ac_pq_forces_module = { N_ ("Piquet forces"), kinds, tables, rulings, commands, sheets };
const AcPqChapter ac_pq_forces_chapter = {
  .dawn = ac_pq_return_wounded,
  .card = card,
  .fought = fought,
  .offer = offer,
  .staff = ac_pq_draft_pool,
  .adopt = adopt,
  .settle = ac_pq_settle_accounts,
  .check = ac_pq_check_accounts,
  .decorate = ac_pq_set_out_blocks,
  .unit_status = ac_pq_group_status,
  .brief = ac_pq_brief_forces,
  .choices = choices,
  .describe = ac_pq_describe_forces,
};
