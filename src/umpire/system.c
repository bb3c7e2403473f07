#include "umpire/system.h"

#include "base/list-text.h"
#include "umpire/authority.h"

const AcKind *
ac_system_kind (const AcSystem *system, const char *name)
{
  AC_EACH_LISTED (AcModule, module, system->modules)
    {
      AC_EACH_LISTED (AcKind, kind, module->kinds)
        if (g_str_equal (kind->name, name))
          return kind;
      AC_EACH_LISTED (AcKind, table, module->tables)
        if (g_str_equal (table->name, name))
          return table;
    }
  return NULL;
}

const AcCommand *
ac_system_command (const AcSystem *system, const char *name)
{
  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcCommand, command, module->commands)
      if (g_str_equal (command->name, name))
        return command;
  return NULL;
}

const AcRulingType *
ac_system_ruling (const AcSystem *system, const char *name)
{
  AC_EACH_LISTED (AcModule, module, system->modules)
    AC_EACH_LISTED (AcRulingType, ruling, module->rulings)
      if (g_str_equal (ruling->name, name))
        return ruling;
  return NULL;
}

const AcSystem *
ac_systems_find (const AcSystem *const *systems, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  AC_EACH_LISTED (AcSystem, system, systems)
    {
      if (g_str_equal (system->id, id))
        return system;
      ac_list_add (ids, ", ", "%s", system->id);
    }
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("This version of Acetate has no system called “%s”. It has: %s."),
               id, ids->str);
  return NULL;
}

const AcRulingType *
ac_systems_ruling (const AcSystem *const *systems, const char *name, GError **error)
{
  AC_EACH_LISTED (AcSystem, system, systems)
    if (ac_system_ruling (system, name))
      return ac_system_ruling (system, name);
  g_set_error (error, AC_ERROR, AC_ERROR_REFUSED, _ ("There is no ruling called “%s”."), name);
  return NULL;
}

GPtrArray *
ac_systems_modules (const AcSystem *const *systems)
{
  GPtrArray *modules = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  AC_EACH_LISTED (AcSystem, system, systems)
    AC_EACH_LISTED (AcModule, module, system->modules)
      if (!g_ptr_array_find (modules, module, NULL))
        g_ptr_array_add (modules, (gpointer) module);
  return modules;
}

char *
ac_system_moment (const AcSystem *system, int turn, int time)
{
  if (system->timeless)
    return g_strdup_printf (_ ("Turn %d"), turn);
  return g_strdup_printf (system->by_turn ? _ ("Turn %d · %s") : _ ("Day %d · %s"), turn, ac_clock (time).text);
}

char *
ac_system_whereabouts (const AcSystem *system, const AcWorld *world, AcPoint at)
{
  return (system->whereabouts ? system->whereabouts : ac_whereabouts) (world, at);
}

AcAgenda *
ac_system_agenda (const AcSystem *system, const AcView *view)
{
  AcAgenda *agenda = ac_agenda_new ();
  bool in_part = view->player && !ac_player (view->world, view->player)->whole_side;

  system->plan (view, agenda);
  for (guint i = agenda->decisions->len; view->audience != AC_REFEREE && i > 0; i--)
    {
      const AcDecision *decision = &g_array_index (agenda->decisions, AcDecision, i - 1);
      if (decision->side != view->audience || (in_part && ac_command_is_side_wide (decision->command)))
        g_array_remove_index (agenda->decisions, i - 1);
    }
  AC_EACH_MUTABLE (AcDecision, decision, view->player ? agenda->decisions : NULL)
    decision->optional |=
        ac_player_delegates (view->world, ac_player (view->world, view->player), ac_decision_unit (decision));
  return agenda;
}

GArray *
ac_system_drafts (const AcSystem *system, const AcView *view)
{
  GArray *drafts = ac_drafts_new ();

  if (system->staff && !ac_campaign (view->world)->finished)
    system->staff (view, drafts);
  return drafts;
}

AcScene *
ac_system_scene (const AcSystem *system, const AcView *view, AcSceneOptions options)
{
  options.by_turn = options.by_turn || system->by_turn;

  AcScene *scene = ac_scene_from_view (view, &options);
  if (system->decorate)
    system->decorate (view, &options, scene);
  ac_scene_tie_beliefs (scene, view);
  return scene;
}
