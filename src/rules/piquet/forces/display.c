#include "rules/piquet/forces/display.h"

#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/piquet.h"

char *
ac_pq_absences_text (const AcPqRegiment *regiment)
{
  char *list = NULL;
  int together = 0;

  for (guint i = 0; i < ac_length (regiment->wounded); i++)
    {
      int due = g_array_index (regiment->wounded, int, i);

      together++;
      if (i + 1 < regiment->wounded->len && g_array_index (regiment->wounded, int, i + 1) == due)
        continue;

      g_autofree char *date = ac_message_date (due);
      g_autofree char *item = ac_message (N_ ("%d wounded until %s"), together, date);
      ac_pq_list_add (&list, item);
      together = 0;
    }
  ac_pq_list_add_count (&list, AC_PLURAL ("%d captured", "%d captured"), regiment->prisoners);
  ac_pq_list_add_count (&list, AC_PLURAL ("%d dead", "%d dead"), regiment->dead);
  ac_pq_list_add_count (&list, AC_PLURAL ("%d lost to attrition", "%d lost to attrition"), regiment->strayed);
  return list ? ac_message_render_take (list) : g_strdup ("");
}

char *
ac_pq_reasons_text (const AcPqRegiment *regiment, const char *between)
{
  g_autoptr (GPtrArray) reasons = g_ptr_array_new_with_free_func (g_free);

  ac_pq_present_dice (regiment, (AcPqSteps){ 0 }, reasons);
  for (guint i = 0; i < reasons->len; i++)
    reasons->pdata[i] = ac_message_render_take (reasons->pdata[i]);
  g_ptr_array_add (reasons, NULL);
  return g_strjoinv (between, (char **) reasons->pdata);
}

void
ac_pq_set_out_blocks (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  AC_EACH_MUTABLE (AcCounter, counter, scene->counters)
    {
      const AcUnit *group = ac_unit (view->world, counter->id);

      if (counter->emblem.picture)
        continue;
      counter->count = group ? group->strength : 0;
      ac_take_text (&counter->face, group ? g_strdup_printf ("%d", counter->count) : g_strdup ("?"));
      counter->steady = true;
      counter->emblem.size = NULL;
      counter->strength_percent = -1;
    }
}

void
ac_pq_group_status (const AcView *view, const AcUnit *unit, GString *text, bool *needs_attention)
{
  int wounded = 0;

  if (unit->formation)
    return;
  AC_PQ_EACH_REGIMENT (regiment, view->world, unit->entity.id)
    wounded += (int) ac_length (regiment->wounded);
  if (unit->full_strength == 0)
    {
      bool destroyed =
          ac_world_find (view->world, &ac_pq_regiment_kind, offsetof (AcPqRegiment, group), unit->entity.id);

      ac_pq_add_status (text, "%s", destroyed ? _ ("destroyed") : _ ("no units yet"));
      *needs_attention |= !destroyed;
      return;
    }

  g_autofree char *stands = ac_message_render_take (ac_pq_stands_message (unit->strength));
  *needs_attention |= unit->strength > 0 && !ac_unit_is_on_map (view->world, unit);
  ac_pq_add_status (text, "%s", stands);
  if (wounded > 0)
    ac_pq_add_status (text, ngettext ("%d wounded", "%d wounded", wounded), wounded);
}

static JsonObject *
describe_regiment (const AcWorld *world, const AcPqRegiment *regiment)
{
  JsonObject *json = ac_world_describe (world, &regiment->entity);
  AcPqDice dice = ac_pq_present_dice (regiment, (AcPqSteps){ 0 }, NULL);
  AcPqSteps permanent = ac_pq_permanent_steps (regiment);
  AcPqSteps temporary = ac_pq_temporary_steps (regiment);

  json_object_set_object_member (json, "dice", ac_record_to_json (&ac_pq_dice_record, &dice));
  json_object_set_object_member (json, "permanent", ac_record_to_json (&ac_pq_steps_record, &permanent));
  json_object_set_object_member (json, "temporary", ac_record_to_json (&ac_pq_steps_record, &temporary));
  return json;
}

static JsonObject *
describe_accounts (const AcWorld *world, const AcPqLedger *ledger)
{
  JsonObject *json = ac_world_describe (world, &ledger->entity);
  AcPqHeadcount count = ac_pq_headcount (world, ledger->entity.side);

  json_object_set_int_member (json, "present", count.present);
  json_object_set_int_member (json, "wounded", count.wounded);
  json_object_set_int_member (json, "prisoners", count.prisoners);
  json_object_set_int_member (json, "pooled", count.pooled);
  return json;
}

void
ac_pq_describe_forces (const AcView *view, JsonObject *json)
{
  JsonArray *regiments = json_array_new ();
  JsonArray *accounts = json_array_new ();

  AC_EACH_ENTITY (AcPqRegiment, regiment, view->world, &ac_pq_regiment_kind)
    json_array_add_object_element (regiments, describe_regiment (view->world, regiment));
  AC_EACH_ENTITY (AcPqLedger, ledger, view->world, &ac_pq_ledger_kind)
    json_array_add_object_element (accounts, describe_accounts (view->world, ledger));
  json_object_set_array_member (json, "regiments", regiments);
  json_object_set_array_member (json, "pools", ac_world_describe_all (view->world, &ac_pq_pool_kind));
  json_object_set_array_member (json, "accounts", accounts);
}
