#include "rules/piquet/battle/result.h"

/* A field stays marked on the map for this many turns. */
#define MARKED_TURNS 7

static bool
holds_up (const AcWorld *world)
{
  return ac_pq_open_battle (world) != NULL;
}

static AcDecision *
ask (AcAgenda *agenda, const AcPqBattle *battle, const AcCommand *command, const char *prompt)
{
  AcDecision *decision = ac_agenda_ask (agenda, AC_REFEREE, command, "%s", prompt);

  ac_json_set_id (decision->args, "battle", battle->entity.id);
  return decision;
}

static char *
introduce (const AcWorld *world, const AcPqBilling *billing)
{
  g_autofree char *title = ac_message_render (billing->title);
  int stands[2] = { 0 };

  AC_PQ_EACH_PART (part, world, billing)
    stands[part->entity.side == billing->defender] += ac_pq_part_stands (part);
  return g_strdup_printf (
      billing->stage == AC_PQ_BATTLE_HAND_OUT
          ? _ ("%s. %s has %d stands, and %s has %d. Each side’s sheet shows only what it knows.")
          : _ ("%s. %s has %d stands, and %s has %d. Fight it on the table; the campaign will wait."),
      title, ac_side_name (world, billing->attacker), stands[0], ac_side_name (world, billing->defender), stands[1]);
}

static void
plan (const AcView *view, AcAgenda *agenda)
{
  const AcPqBattle *battle = ac_pq_open_battle (view->world);

  if (!battle)
    return;

  bool printed = battle->billing.stage == AC_PQ_BATTLE_WAITING;
  g_autofree char *prompt = introduce (view->world, &battle->billing);

  agenda->heading = _ ("A Battle");
  ac_agenda_stage (agenda, printed, "%s", _ ("Battle sheets"));
  ac_agenda_stage (agenda, false, "%s", _ ("The result"));
  if (!printed)
    ask (agenda, battle, &ac_pq_hand_out, prompt)->sheet = g_strdup (battle->billing.sheet);
  ask (agenda, battle, &ac_pq_result, printed ? prompt : _ ("Or go straight to the result."));
  ask (agenda, battle, &ac_pq_roll_off, _ ("Or settle it with dice, by a house rule."));
  ask (agenda, battle, &ac_pq_call_off, _ ("Or rule that there is no battle."));
  if (printed)
    ask (agenda, battle, &ac_pq_hand_out, _ ("Or change the note on surprise, and count the units again."))->label =
        g_strdup (_ ("Amend the Sheets…"));
}

static void
staff (const AcView *view, GArray *drafts)
{
  if (ac_pq_open_battle (view->world))
    ac_drafts_add (drafts, &ac_pq_roll_off);
  ac_pq_draft_honours (view, drafts);
}

static void
adopt (AcUmpire *umpire, const AcEntity *created)
{
  if (created->kind == &ac_campaign_kind)
    ac_world_create (umpire->world, &ac_pq_battle_rules_kind, AC_NO_ID);
}

static bool
check (const AcWorld *world, GError **error)
{
  if (!ac_pq_battle_rules (world))
    return ac_fail_file (error, _ ("It has no rules for battles."));
  AC_EACH_ENTITY (AcPqPart, part, world, &ac_pq_part_kind)
    if (part->entity.side != part->billing.attacker && part->entity.side != part->billing.defender)
      return ac_fail_file (error, _ ("%s is in a battle between other sides."), part->name);
  return true;
}

static void
mark_field (const AcPqBilling *billing, AcScene *scene)
{
  bool open = ac_pq_billing_is_open (billing);
  AcRgb colour = open ? ac_colour_rgb (AC_RED) : AC_RGB_INK;
  g_autofree char *title = ac_message_render (billing->title);

  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &billing->at, 1)->faint = !open;
  ac_scene_add_label (scene, AC_LABEL_NOTE, colour, billing->at, title);
}

static void
decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcCampaign *campaign = ac_campaign (view->world);
  g_autoptr (GHashTable) marked = g_hash_table_new (g_str_hash, g_str_equal);

  AC_EACH_ENTITY (AcPqPart, part, view->world, &ac_pq_part_kind)
    {
      const AcPqBilling *billing = &part->billing;
      bool recent = ac_pq_billing_was_fought (billing) && campaign->turn - billing->turn < MARKED_TURNS;

      if ((recent || ac_pq_billing_is_open (billing)) && part->entity.map == campaign->entity.map
          && g_hash_table_add (marked, billing->title))
        mark_field (billing, scene);
    }
}

static void
unit_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention)
{
  if (ac_pq_group_is_engaged (view->world, unit->entity.id))
    ac_pq_add_status (text, "%s", _ ("In battle"));
}

static JsonObject *
describe_battle (const AcWorld *world, const AcPqBilling *billing)
{
  JsonObject *battle = ac_record_to_readable_json (&ac_pq_billing_record, billing);
  JsonArray *groups = json_array_new ();

  json_object_set_string_member (battle, "attacker", ac_side_name (world, billing->attacker));
  json_object_set_string_member (battle, "defender", ac_side_name (world, billing->defender));
  if (billing->winner)
    json_object_set_string_member (battle, "winner", ac_side_name (world, billing->winner));
  AC_PQ_EACH_PART (part, world, billing)
    {
      JsonObject *group = ac_world_describe (world, &part->entity);

      json_object_remove_member (group, "billing");
      json_array_add_object_element (groups, group);
    }
  json_object_set_array_member (battle, "groups", groups);
  return battle;
}

static void
describe (const AcView *view, JsonObject *json)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  JsonArray *battles = json_array_new ();

  /* A side sees no battles, and so goes by its parts. */
  AC_EACH_ENTITY (AcPqBattle, battle, view->world, &ac_pq_battle_kind)
    {
      JsonObject *object = describe_battle (view->world, &battle->billing);

      ac_json_set_id (object, "id", battle->entity.id);
      json_array_add_object_element (battles, object);
    }
  AC_EACH_ENTITY (AcPqPart, part, view->world, &ac_pq_part_kind)
    if (view->audience != AC_REFEREE && g_hash_table_add (listed, part->billing.sheet))
      json_array_add_object_element (battles, describe_battle (view->world, &part->billing));
  json_object_set_array_member (json, "battles", battles);
  json_object_set_array_member (json, "honours", ac_world_describe_all (view->world, &ac_pq_honour_kind));
}

static const AcKind *const kinds[] = { &ac_pq_battle_rules_kind, &ac_pq_battle_kind, &ac_pq_part_kind,
                                       &ac_pq_honour_kind, NULL };
static const AcKind *const tables[] = { &ac_pq_casualty_table, &ac_pq_honours_table, &ac_pq_special_table, NULL };
static const AcRulingType *const rulings[] = {
  &ac_pq_casualty_ruling, &ac_pq_casualties_ruling, &ac_pq_rout_ruling,
  &ac_pq_honours_ruling,  &ac_pq_roll_off_ruling,   NULL,
};
static const AcCommand *const commands[] = {
  &ac_pq_set_battle_rules,
  &ac_pq_give_battle,
  &ac_pq_hand_out,
  &ac_pq_result,
  &ac_pq_roll_off,
  &ac_pq_call_off,
  &ac_pq_nominate,
  &ac_pq_approve_honour,
  &ac_pq_decline_honour,
  &ac_pq_choose_honour,
  NULL,
};
static const AcSheetType *const sheets[] = { &ac_pq_battle_sheet, NULL };

const AcModule ac_pq_battle_module = { N_ ("Piquet battles"), kinds, tables, rulings, commands, sheets };
const AcPqChapter ac_pq_battle_chapter = {
  .holds_up = holds_up,
  .plan = plan,
  .offer = ac_pq_plan_honours,
  .staff = staff,
  .adopt = adopt,
  .settle = ac_pq_settle_battles,
  .check = check,
  .decorate = decorate,
  .unit_status = unit_status,
  .choices = ac_pq_honour_choices,
  .describe = describe,
};
