#include "umpire/authority.h"

#include "model/overlay.h"
#include "umpire/system.h"

static bool
has_required_references (const AcRecord *record, const void *args)
{
  AC_EACH_FIELD (field, record)
    if (field->type == AC_FIELD_REF && !ac_value_check (field, ac_field_value (field, args), NULL))
      return false;
  return true;
}

void *
ac_command_args (const AcCommand *command, const AcWorld *known, JsonObject *given, GError **error)
{
  ac_autoboxed void *args = ac_boxed_new (&command->args);
  AcResolver resolver = { ac_world_resolve, known };

  if (!ac_record_read (&command->args, args, given, &resolver, error))
    return NULL;
  if (command->suggest && has_required_references (&command->args, args))
    {
      command->suggest (known, args);
      if (!ac_record_read (&command->args, args, given, &resolver, error))
        return NULL;
    }
  return g_steal_pointer (&args);
}

bool
ac_command_is_side_wide (const AcCommand *command)
{
  const AcField *side = ac_record_field (&command->args, "side");

  return side && side->required && !command->for_any_player;
}

typedef struct
{
  const AcView *view;
  const AcEntity *beyond; /* Something that the player can see but does not command. */
} Reach;

static void
check_reach (const AcField *field, void *value, gpointer data)
{
  Reach *reach = data;
  const AcWorld *world = reach->view->world;
  const AcEntity *entity = ac_world_get (world, NULL, *(AcId *) value);

  if (entity && entity->kind == &ac_mark_kind)
    entity = ac_world_get (world, NULL, ((const AcMark *) entity)->overlay);
  if (entity && entity->kind == &ac_unit_kind
      && !ac_player_commands (world, ac_player (world, reach->view->player), entity->id))
    reach->beyond = entity;
  if (entity && entity->kind == &ac_overlay_kind && ((const AcOverlay *) entity)->player != reach->view->player)
    reach->beyond = entity;
}

static bool
check_authority (const AcView *view, const AcCommand *command, void *args, GError **error)
{
  const AcPlayer *player = ac_player (view->world, view->player);
  Reach reach = { view };

  if (ac_command_is_side_wide (command) && !player->whole_side)
    return ac_refuse (error, _ ("That is for the commander of the whole side, which %s is not."), player->name);
  ac_record_visit (&command->args, args, AC_FIELD_REF, check_reach, &reach);
  return !reach.beyond
         || ac_refuse (error, _ ("“%s” is not for %s to change."), ac_entity_name (reach.beyond), player->name);
}

void *
ac_umpire_read_args (const AcUmpire *umpire, const AcCommand *command, const char *json, GError **error)
{
  if (umpire->actor && !command->by_side)
    {
      g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("Only the referee can give the command %s."), command->name);
      return NULL;
    }

  g_autoptr (JsonObject) given = ac_json_parse_object (json, error);
  g_autoptr (AcView) view =
      umpire->actor ? ac_view_new (umpire->world, umpire->player ? umpire->player : umpire->actor) : NULL;
  ac_autoboxed void *args = given ? ac_command_args (command, view ? view->world : umpire->world, given, error) : NULL;

  if (args && umpire->system->presume)
    umpire->system->presume (command, given, args);
  if (!args || (!command->suggest && !ac_record_check_given (&command->args, given, error))
      || !ac_record_check (&command->args, args, error)
      || (view && view->player && !check_authority (view, command, args, error)))
    return NULL;
  return g_steal_pointer (&args);
}

void
ac_umpire_act_as (AcUmpire *umpire, AcId audience)
{
  const AcPlayer *player = ac_player (umpire->world, audience);

  umpire->actor = player ? player->entity.side : audience;
  umpire->player = player ? audience : AC_NO_ID;
}

bool
ac_resolve_audience (const AcWorld *world, const char *text, AcId *audience, GError **error)
{
  if (ac_world_resolve (world, ac_side_kind.name, text, audience, NULL)
      || ac_world_resolve (world, ac_player_kind.name, text, audience, NULL))
    return true;
  AC_EACH_ENTITY (AcPlayer, player, world, &ac_player_kind)
    if (g_str_equal (player->name, text))
      return ac_world_resolve (world, ac_player_kind.name, text, audience, error);
  return ac_world_resolve (world, ac_side_kind.name, text, audience, error);
}
