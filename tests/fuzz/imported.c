/* The targets that read other programs' files. What is read is offered to a campaign, as an import would be. */
#include "formats/geo/georeference.h"
#include "office/forces.h"
#include "office/overlay-files.h"
#include "rules/registry.h"
#include "targets.h"

static void
offer (const AcEngine *engine, AcRequest *request)
{
  if (request)
    fuzz_would_run (engine, request);
  ac_boxed_free (request);
}

void
fuzz_forces (GBytes *input)
{
  static const char *const systems[] = { "free", "asl", "syw", "piquet", "upfront", "stargrunt" };
  const AcEngine *engine = fuzz_unplayed (systems[g_bytes_hash (input) % G_N_ELEMENTS (systems)]);
  g_autoptr (AcOrbatSource) source = ac_orbat_source_read (input, NULL);

  if (!source || !engine)
    return;

  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (GPtrArray) sides = ac_world_list (truth->world, &ac_side_kind);
  AcOrbatPlan plan = ac_office_plan_forces (source->sheets->pdata[source->likeliest], ac_engine_system (engine),
                                            truth->world, ((const AcSide *) sides->pdata[0])->name);
  g_autoptr (AcOrbatTree) tree = ac_orbat_build (&plan, truth->world, NULL);

  if (!tree)
    return;
  g_bytes_unref (ac_orbat_write (tree->lines, plan.scheme, ','));
  offer (engine, ac_office_forces_request (tree, plan.scheme, NULL));
}

void
fuzz_characters (GBytes *input)
{
  const AcEngine *engine = fuzz_unplayed ("asl");
  g_autofree char *path = fuzz_write ("character.gcs", input);
  g_autoptr (JsonObject) args = ac_office_read_character (ac_engine_system (engine), path, NULL);

  if (!args)
    return;
  json_object_set_string_member (args, "side", "Allies");
  offer (engine, ac_request_new (ac_office_character_command (ac_engine_system (engine))->name, args));
}

/* Also the small files that place a map. */
void
fuzz_overlays (GBytes *input)
{
  static AcGeoreferenceReader *const readers[] = { ac_geotiff_read, ac_world_file_read, ac_prj_read, ac_aux_xml_read };
  const AcEngine *engine = fuzz_unplayed ("free");
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autofree char *path = fuzz_write ("overlay", input);

  offer (engine, ac_office_import_overlay (truth, AC_NO_ID, path, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      AcGeoreference found = { 0 };

      if (readers[i](input, &found, NULL) && found.placed)
        ac_georeference_fix (&found, 1000, 800);
    }
}
