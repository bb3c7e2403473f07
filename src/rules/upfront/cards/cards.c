#include "rules/upfront/cards/cards.h"

void
ac_uf_battle_ended (AcUmpire *umpire, int steps)
{
  AcCampaign *campaign = ac_world_edit (umpire->world, ac_campaign (umpire->world));

  campaign->turn += steps;
  campaign->time += steps * AC_UF_STEP_MINUTES;
}

void
ac_uf_cards_adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ac_world_create (umpire->world, &ac_uf_table_kind, AC_NO_ID);
  else if (created->kind == &ac_side_kind)
    ac_world_create (umpire->world, &ac_uf_hand_kind, created->id);
}

static const AcKind *const kinds[] = {
  &ac_uf_table_kind,
  &ac_uf_piles_kind,
  &ac_uf_hand_kind,
  &ac_uf_activity_kind,
  &ac_uf_call_kind,
  &ac_uf_patrol_kind,
  NULL,
};

const AcModule ac_uf_cards_module = { N_ ("Up Front cards"), kinds };
