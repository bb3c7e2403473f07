/* The cards that bring news: Intelligence Report, Reveal Location and Message. */
#include "rules/core/couriers.h"
#include "rules/piquet/intelligence/bureau.h"

const char *
ac_pq_holds_couriers (const AcWorld *world)
{
  return ac_pq_options (world)->message_cards ? ac_term (N_ ("Waiting for a Message card")) : NULL;
}

/* One whose writer has left the game goes on anybody's card. */
static void
deliver_messages (AcUmpire *umpire, AcId side)
{
  AC_EACH_ENTITY (AcCourier, courier, umpire->world, &ac_courier_kind)
    {
      const AcPlayer *writer = ac_player (umpire->world, courier->from);

      if (courier->state != AC_COURIER_RIDING || !courier->to || (writer && writer->entity.side != side))
        continue;
      ac_aside (umpire, N_ ("A message from %s reached %s"), courier->signature,
                ac_correspondent (umpire->world, courier->to));
      ac_courier_arrive (umpire, courier->entity.id);
    }
}

static void
dawn (AcUmpire *umpire)
{
  ac_pq_forget_old_reports (umpire);
  if (ac_pq_options (umpire->world)->reveal)
    ac_pq_reveal_newcomers (umpire);
}

static void
card (AcUmpire *umpire, AcId side, AcPqCard turned)
{
  ac_pq_deliver_tidings (umpire);
  if (!ac_pq_card_is_in_play (ac_pq_options (umpire->world), turned))
    return;
  if (turned == AC_PQ_CARD_INTELLIGENCE_REPORT)
    ac_pq_hear_from_agents (umpire, side);
  else if (turned == AC_PQ_CARD_REVEAL_LOCATION)
    ac_pq_reveal (umpire, side);
  else if (turned == AC_PQ_CARD_MESSAGE)
    deliver_messages (umpire, side);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ac_world_create (umpire->world, &ac_pq_intelligence_rules_kind, AC_NO_ID);
}

static bool
check (const AcWorld *world, GError **error)
{
  return ac_pq_intelligence_rules (world) || ac_fail_file (error, _ ("It has no intelligence rules."));
}

static void
decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  ac_pq_draw_revealed (view, scene);
}

static void
describe (const AcView *view, JsonObject *json)
{
  const AcWorld *world = view->world;
  JsonObject *intelligence = json_object_new ();
  JsonArray *believed = json_array_new ();

  AC_EACH_ENTITY (AcReport, report, world, &ac_report_kind)
    json_array_add_int_element (believed, ac_pq_believed_stands (report));
  json_object_set_array_member (intelligence, "believed_stands", believed);
  json_object_set_array_member (intelligence, "on_the_way", ac_world_describe_all (world, &ac_pq_rumour_kind));
  json_object_set_array_member (intelligence, "coups", ac_world_describe_all (world, &ac_pq_coup_kind));
  json_object_set_array_member (intelligence, "spies", ac_world_describe_all (world, &ac_pq_spies_kind));
  json_object_set_array_member (intelligence, "revealed", ac_world_describe_all (world, &ac_pq_revealed_kind));
  json_object_set_object_member (json, "intelligence", intelligence);
}

static const AcKind *const kinds[] = {
  &ac_pq_intelligence_rules_kind, &ac_pq_spies_kind, &ac_pq_coup_kind, &ac_pq_rumour_kind, &ac_pq_revealed_kind, NULL,
};

static const AcKind *const tables[] = { &ac_pq_accuracy_table, NULL };
static const AcRulingType *const rulings[] = { &ac_pq_intelligence_ruling, &ac_pq_miscount_ruling,
                                               &ac_pq_report_lot_ruling, NULL };

static const AcCommand *const commands[] = {
  &ac_pq_set_intelligence_rules, &ac_pq_set_spies, &ac_pq_send_scouts, &ac_pq_fabricate, &ac_pq_plant_report, NULL,
};

const AcModule ac_pq_intelligence_module = { N_ ("Piquet intelligence"), kinds, tables, rulings, commands };

const AcPqChapter ac_pq_intelligence_chapter = {
  .dawn = dawn,
  .dusk = ac_pq_deliver_tidings,
  .card = card,
  .plan = ac_pq_ask_for_fabrications,
  .staff = ac_pq_draft_fabrications,
  .adopt = adopt,
  .check = check,
  .decorate = decorate,
  .describe = describe,
};
