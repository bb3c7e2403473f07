/* Forms for the page's script, from the commands' field tables and the system's choices. */
#include "engine/odds.h"
#include "formats/letter-values.h"
#include "office/page/parts.h"
#include "rules/core/post.h"
#include "umpire/authority.h"
#include "umpire/choices.h"

typedef struct
{
  const AcDispatch *dispatch;
  const AcChoices *choices;
  JsonObject *settled; /* The fields that the decision has given. */
} Form;

static void add_fields (const Form *form, JsonObject *json, const AcRecord *record, const char *parent);

static JsonObject *
add_option (JsonArray *options, const char *value, const char *label)
{
  JsonObject *option = ac_page_append (options);

  json_object_set_string_member (option, "value", value);
  json_object_set_string_member (option, "label", label);
  return option;
}

static void
add_offered (JsonArray *options, const AcOffer *offer)
{
  AC_EACH (AcOption, option, offer->options)
    {
      JsonObject *json = add_option (options, option->value, option->label);

      ac_page_set_text (json, "note", option->note);
      json_object_set_int_member (json, "region", option->region);
      json_object_set_int_member (json, "price", option->price);
      json_object_set_int_member (json, "held", option->held);
      json_object_set_int_member (json, "funds", option->funds);
    }
}

static void
add_named (JsonArray *options, const AcDispatch *dispatch, const char *kind)
{
  AC_EACH_ENTITY (AcEntity, entity, dispatch->view->world, ac_system_kind (dispatch->system, kind))
    {
      g_autofree char *id = ac_id_to_text (entity->id);

      if (entity != &dispatch->player->entity && ac_has_text (ac_entity_name (entity)))
        add_option (options, id, ac_entity_name (entity));
    }
}

/* `value` is the field itself, or a list's item. */
static void
describe_value (JsonObject *json, const AcField *value, const AcOffer *offer)
{
  static const char *const types[] = {
    [AC_FIELD_INT] = "int",       [AC_FIELD_NUMBER] = "number", [AC_FIELD_BOOL] = "bool",
    [AC_FIELD_CHOICE] = "choice", [AC_FIELD_CLOCK] = "clock",   [AC_FIELD_DATE] = "date",
    [AC_FIELD_TEXT] = "text",     [AC_FIELD_MESSAGE] = "text",  [AC_FIELD_REF] = "ref",
    [AC_FIELD_POINT] = "point",   [AC_FIELD_RECORD] = "record", [AC_FIELD_LIST] = "list",
  };
  g_autofree void *initial = g_malloc0 (ac_value_size (value));

  ac_value_init (value, initial);
  json_object_set_member (json, "initial", ac_value_to_json (value, initial));
  ac_value_clear (value, initial);
  json_object_set_string_member (json, "type", types[value->type]);
  if (offer->options)
    add_offered (ac_page_array (json, "options"), offer);
  else if (value->type == AC_FIELD_CHOICE)
    {
      JsonArray *options = ac_page_array (json, "options");

      for (const AcChoice *choice = value->choices; choice->name; choice++)
        add_option (options, choice->name, _ (choice->label));
    }
  else if (value->type == AC_FIELD_TEXT)
    {
      json_object_set_int_member (json, "max", value->prose ? AC_MAX_PROSE : AC_MAX_NAME);
      json_object_set_boolean_member (json, "prose", value->prose);
    }
  else if (value->type == AC_FIELD_INT || value->type == AC_FIELD_NUMBER)
    {
      ac_json_set_number (json, "min", value->min);
      ac_json_set_number (json, "max", value->max);
    }
}

static void
add_numbers (JsonArray *json, const int *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    json_array_add_int_element (json, numbers[i]);
}

static void
add_state (JsonArray *states, const AcSequenceState *state)
{
  JsonObject *json = ac_page_append (states);
  JsonArray *moves = ac_page_array (json, "moves");

  json_object_set_int_member (json, "allows", state->allows);
  AC_EACH (AcSequenceMove, move, state->moves)
    {
      JsonArray *row = json_array_new ();
      g_autofree char *chance = ac_probability_text (move->chance);

      add_numbers (row, (int[]){ move->move, move->state }, 2);
      json_array_add_string_element (row, chance);
      json_array_add_array_element (moves, row);
    }
}

static JsonObject *
describe_sequence (const AcSequence *sequence)
{
  JsonObject *json = json_object_new ();
  JsonArray *steps = ac_page_array (json, "steps");
  JsonArray *states = ac_page_array (json, "states");

  ac_page_set_text (json, "governs", sequence->governs);
  AC_EACH (AcSequenceStep, step, sequence->steps)
    {
      JsonObject *entry = add_option (steps, step->value, step->label);

      json_object_set_string_member (entry, "group", step->group);
      json_object_set_int_member (entry, "move", step->move);
      json_object_set_boolean_member (entry, "travels", step->travels);
      add_numbers (ac_page_array (entry, "regions"), step->regions, (step->regions[0] > 0) + (step->regions[1] > 0));
      add_numbers (ac_page_array (entry, "clashes"), (const int *) step->clashes->data, step->clashes->len);
    }
  AC_EACH (AcSequenceState, state, sequence->states)
    add_state (states, state);
  return json;
}

static void
describe_field (const Form *form, JsonObject *json, const AcField *field, const char *parent)
{
  static const AcOffer ordinary = { NULL };
  g_autofree char *path = parent ? g_strconcat (parent, ".", field->name, NULL) : g_strdup (field->name);
  const AcOffer *found = ac_choices_find (form->choices, path);
  const AcOffer *offer = found ? found : &ordinary;
  const AcField *value = field->type == AC_FIELD_LIST ? field->item : field;
  bool settled = !parent && form->settled && json_object_has_member (form->settled, field->name);

  json_object_set_string_member (json, "name", field->name);
  json_object_set_string_member (json, "label", _ (field->label));
  ac_page_set_text (json, "help", field->help ? _ (field->help) : NULL);
  ac_page_set_text (json, "onlyIf", offer->only_if ? offer->only_if : field->only_if);
  json_object_set_boolean_member (json, "list", field->type == AC_FIELD_LIST);
  json_object_set_boolean_member (json, "required", field->required);
  json_object_set_boolean_member (json, "settled", settled);
  json_object_set_boolean_member (json, "hidden", settled || offer->hidden || (field->unlisted && !field->required));
  json_object_set_boolean_member (json, "shared", offer->shared);
  json_object_set_boolean_member (json, "repeats", offer->repeats);
  json_object_set_int_member (json, "price", offer->price);
  ac_page_set_text (json, "times", offer->times);
  json_object_set_int_member (json, "fewest", offer->fewest);
  json_object_set_int_member (json, "most", offer->most);
  json_object_set_boolean_member (json, "offered", offer->options != NULL);
  describe_value (json, value, offer);
  if (value->type == AC_FIELD_REF && !offer->options && !settled)
    add_named (ac_page_array (json, "options"), form->dispatch, value->target);
  if (value->type == AC_FIELD_RECORD)
    add_fields (form, json, value->record, path);
  if (g_strcmp0 (form->choices->sequence.field, path) == 0)
    json_object_set_object_member (json, "sequence", describe_sequence (&form->choices->sequence));
}

static void
add_fields (const Form *form, JsonObject *json, const AcRecord *record, const char *parent)
{
  JsonArray *fields = ac_page_array (json, "fields");

  AC_EACH_FIELD (field, record)
    describe_field (form, ac_page_append (fields), field, parent);
}

static JsonObject *
describe_bill (const AcBill *bill)
{
  JsonObject *json = json_object_new ();

  json_object_set_string_member (json, "wording", bill->wording);
  json_object_set_int_member (json, "funds", bill->funds);
  json_object_set_boolean_member (json, "pooled", bill->pooled);
  return json;
}

/* A destination is a row and not an object, since there may be thousands. */
static void
add_reach (JsonArray *reaches, const AcReach *reach)
{
  JsonObject *json = ac_page_append (reaches);
  JsonArray *rows = ac_page_array (json, "destinations");

  ac_json_set_id (json, "unit", reach->unit);
  ac_page_set_text (json, "onlyIf", reach->only_if);
  add_numbers (ac_page_array (json, "cards"), (const int *) reach->cards->data, reach->cards->len);
  json_object_set_int_member (json, "moves", reach->moves);
  ac_json_set_number (json, "spacing", reach->spacing);
  AC_EACH (AcDestination, place, reach->destinations)
    {
      JsonArray *row = json_array_new ();

      add_numbers (row, (int[]){ place->at.x, place->at.y, place->from, place->move, place->cost }, 5);
      json_array_add_string_element (row, place->name);
      json_array_add_array_element (rows, row);
    }
}

static JsonObject *
add_form (JsonArray *forms, const AcDispatch *dispatch, const AcCommand *command, JsonObject *settled, GError **error)
{
  ac_autoboxed void *args = ac_command_args (command, dispatch->view->world, settled, error);
  if (!args)
    return NULL;

  g_autoptr (AcChoices) choices = ac_system_choices (dispatch->system, dispatch->view, command, args);
  JsonObject *json = ac_page_append (forms);

  json_object_set_string_member (json, "command", command->name);
  json_object_set_string_member (json, "title", _ (command->title));
  ac_page_set_text (json, "subject", ac_command_subject (command) ? ac_command_subject (command)->name : NULL);
  json_object_set_boolean_member (json, "addsUp", command->adds_up);
  json_object_set_object_member (json, "values", ac_record_to_json (&command->args, args));
  add_fields (&(Form){ dispatch, choices, settled }, json, &command->args, NULL);
  if (choices->bill.wording)
    json_object_set_object_member (json, "bill", describe_bill (&choices->bill));

  JsonArray *reaches = ac_page_array (json, "reaches");
  AC_EACH (AcReach, reach, choices->reaches)
    add_reach (reaches, reach);
  return json;
}

static bool
is_always_offered (const AcDispatch *dispatch, const AcCommand *command, JsonObject *nothing)
{
  if (!command->by_post || !command->adds_up)
    return false;

  ac_autoboxed void *args = ac_command_args (command, dispatch->view->world, nothing, NULL);
  g_autoptr (AcChoices) choices = args ? ac_system_choices (dispatch->system, dispatch->view, command, args) : NULL;
  return !choices || !choices->out_of_play;
}

JsonArray *
ac_page_forms (const AcDispatch *dispatch, GError **error)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (dispatch->system, dispatch->view);
  g_autoptr (JsonArray) forms = json_array_new ();
  g_autoptr (JsonObject) nothing = json_object_new ();

  AC_EACH (AcDecision, decision, agenda->decisions)
    {
      if (!decision->side || !decision->command->by_post
          || (ac_command_is_side_wide (decision->command) && !dispatch->player->whole_side))
        continue;

      JsonObject *form = add_form (forms, dispatch, decision->command, decision->args, error);
      if (!form)
        return NULL;
      json_object_set_string_member (form, "title", decision->prompt);
      json_object_set_boolean_member (form, "owed", ac_decision_is_owed (decision));
    }
  AC_EACH_LISTED (AcModule, module, dispatch->system->modules)
    AC_EACH_LISTED (AcCommand, command, module->commands)
      if (is_always_offered (dispatch, command, nothing) && !add_form (forms, dispatch, command, nothing, error))
        return NULL;
  return g_steal_pointer (&forms);
}

JsonObject *
ac_page_names (const AcView *view)
{
  JsonObject *names = json_object_new ();

  AC_EACH_ENTITY (AcEntity, entity, view->world, NULL)
    {
      g_autofree char *id = ac_id_to_text (entity->id);

      ac_page_set_text (names, id, ac_entity_name (entity));
    }
  return names;
}
