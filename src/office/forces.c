#include "office/forces.h"

#include "engine/run.h"
#include "formats/gcs.h"
#include "formats/whole-file.h"
#include "office/files.h"
#include "rules/core/importing.h"

AcOrbatSource *
ac_office_read_forces (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ac_read_whole_file (path, AC_ORBAT_MAX_MEGABYTES, error);
  AcOrbatSource *source = bytes ? ac_orbat_source_read (bytes, error) : NULL;

  if (!source)
    ac_office_blame_file (path, error);
  return source;
}

AcOrbatPlan
ac_office_plan_forces (const AcCells *sheet, const AcSystem *system, const AcWorld *world, const char *side)
{
  AcOrbatPlan plan = { sheet, ac_orbat_scheme (system), ac_orbat_find_headings (sheet, NULL), .side = side };

  ac_orbat_guess (&plan, world);
  return plan;
}

AcRequest *
ac_office_forces_request (const AcOrbatTree *tree, const AcOrbatScheme *scheme, const char *source)
{
  g_autoptr (JsonObject) args = json_object_new ();
  g_autofree char *name = ac_quotable (source ? source : "");
  JsonArray *lines = json_array_sized_new (tree->lines->len);

  AC_EACH (AcOrbatLine, line, tree->lines)
    {
      g_autofree char *packed = ac_orbat_line_pack (scheme, line);

      json_array_add_string_element (lines, packed);
    }
  json_object_set_string_member (args, "source", name);
  json_object_set_array_member (args, "lines", lines);
  return ac_request_new (ac_forces_import.name, args);
}

bool
ac_office_rehearse_forces (const AcOrbatTree *tree, const AcSystem *system, const AcWorld *world, GError **error)
{
  ac_autoboxed AcRequest *request = ac_office_forces_request (tree, ac_orbat_scheme (system), NULL);
  g_autoptr (AcWorld) fork = ac_world_fork (world);
  g_autoptr (GArray) entries = ac_request_run (request, system, fork, (AcDiceSupply){ 0 }, error);

  return entries != NULL;
}

/* A weapon or a general is neither a unit nor a formation. */
static bool
is_counted (const AcOrbatScheme *scheme, const AcOrbatLine *line)
{
  return line->kind <= AC_ORBAT_ELEMENT + scheme->part_levels;
}

char *
ac_office_forces_summary (const AcOrbatTree *tree, const AcOrbatScheme *scheme)
{
  int sides = 0;
  int formations = 0;
  int units = 0;

  for (guint i = 0; i < tree->lines->len; i++)
    {
      const AcOrbatLine *line = &g_array_index (tree->lines, AcOrbatLine, i);
      bool holds = line->kind < AC_ORBAT_ELEMENT + scheme->part_levels;

      *(line->depth == 0 ? &sides : holds ? &formations : &units) += is_counted (scheme, line);
    }

  g_autofree char *unit_count = g_strdup_printf (ngettext ("%d unit", "%d units", units), units);
  g_autofree char *formation_count =
      g_strdup_printf (ngettext ("%d formation", "%d formations", formations), formations);
  g_autofree char *side_count = g_strdup_printf (ngettext ("%d side", "%d sides", sides), sides);
  return formations ? g_strdup_printf (_ ("%s in %s, on %s"), unit_count, formation_count, side_count)
                    : g_strdup_printf (_ ("%s, on %s"), unit_count, side_count);
}

bool
ac_office_export_forces (const AcView *view, const AcSystem *system, const char *path, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  bool tabs = g_str_has_suffix (lower, ".tsv");

  if (!ac_office_may_write (path, error))
    return false;
  if (!tabs && !g_str_has_suffix (lower, ".csv"))
    return ac_refuse (error, _ ("Forces are written as a table, so the file’s name must end in .csv or .tsv."));

  g_autoptr (GArray) lines = ac_orbat_of_world (view->world, ac_orbat_scheme (system), view->audience);
  g_autoptr (GBytes) bytes = ac_orbat_write (lines, ac_orbat_scheme (system), tabs ? '\t' : ',');
  return ac_office_write (path, bytes, error);
}

const AcCommand *
ac_office_character_command (const AcSystem *system)
{
  return ac_system_command (system, "character.import");
}

JsonObject *
ac_office_read_character (const AcSystem *system, const char *path, GError **error)
{
  if (!ac_office_character_command (system))
    {
      (void) ac_refuse (error, _ ("This campaign has no characters. They belong to the ASL campaign."));
      return NULL;
    }

  g_autoptr (GBytes) bytes = ac_read_whole_file (path, AC_GCS_MAX_MEGABYTES, error);
  JsonObject *character = bytes ? ac_gcs_read (bytes, error) : NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *source = ac_quotable (name);

  if (character)
    json_object_set_string_member (character, "source", source);
  else
    ac_office_blame_file (path, error);
  return character;
}
