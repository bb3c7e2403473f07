#include "model/unit.h"

#include "base/list-text.h"

const AcChoice ac_symbol_choices[] = {
  { "infantry", N_ ("Infantry") },
  { "motorised-infantry", N_ ("Motorised infantry") },
  { "mechanised-infantry", N_ ("Mechanised infantry") },
  { "airborne", N_ ("Airborne") },
  { "mountain", N_ ("Mountain troops") },
  { "marine", N_ ("Marines") },
  { "bicycle", N_ ("Bicycle troops") },
  { "machine-gun", N_ ("Machine guns") },
  { "cavalry", N_ ("Cavalry or scouts") },
  { "armoured-recon", N_ ("Armoured reconnaissance") },
  { "armour", NC_ ("arm", "Armour") },
  { "assault-gun", N_ ("Assault guns") },
  { "tank-destroyer", N_ ("Tank destroyers") },
  { "anti-tank", N_ ("Anti-tank") },
  { "artillery", N_ ("Artillery") },
  { "self-propelled-artillery", N_ ("Self-propelled artillery") },
  { "rocket-artillery", N_ ("Rocket artillery") },
  { "mortar", N_ ("Mortars") },
  { "anti-aircraft", N_ ("Anti-aircraft") },
  { "engineer", N_ ("Engineers") },
  { "bridging", N_ ("Bridging") },
  { "signals", N_ ("Signals") },
  { "headquarters", N_ ("Headquarters") },
  { "supply", N_ ("Supply") },
  { "transport", N_ ("Transport") },
  { "medical", N_ ("Medical") },
  { "partisan", N_ ("Partisans") },
  { "block", N_ ("Period block") },
  { "unknown", N_ ("Unknown") },
  { NULL },
};
G_STATIC_ASSERT (G_N_ELEMENTS (ac_symbol_choices) == AC_SYMBOL_UNKNOWN + 2);

const AcChoice ac_size_choices[] = {
  { "none", N_ ("No mark") },
  { "team", N_ ("Team") },
  { "squad", N_ ("Squad") },
  { "section", N_ ("Section") },
  { "platoon", N_ ("Platoon") },
  { "company", N_ ("Company") },
  { "battalion", N_ ("Battalion") },
  { "regiment", N_ ("Regiment") },
  { "brigade", N_ ("Brigade") },
  { "division", N_ ("Division") },
  { "corps", N_ ("Corps") },
  { "army", N_ ("Army") },
  { NULL },
};

const AcField ac_unit_item = { "unit", N_ ("Unit"), .type = AC_FIELD_REF, .target = "unit",
                               .on_delete = AC_ON_DELETE_FORGET };

static const AcField footprint_fields[] = {
  AC_POINT (AcFootprint, at, N_ ("Position"), AC_REQUIRED),
  AC_INT (AcFootprint, turn, N_ ("Turn"), 0, 1000000),
  AC_TIME (AcFootprint, time, N_ ("Time")),
  { NULL },
};

static const AcRecord footprint_record = AC_RECORD (AcFootprint, footprint_fields);

static const AcField unit_fields[] = {
  AC_ENTITY_FIELDS,
  AC_TEXT (AcUnit, name, N_ ("Name"), AC_REQUIRED, AC_OWNER),
  AC_REF (AcUnit, parent, N_ ("Formation"), "unit", AC_OWNER),
  AC_BOOL (AcUnit, formation, N_ ("Is a formation"), AC_OWNER),
  AC_CHOICE (AcUnit, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_CHOICE (AcUnit, size, N_ ("Size"), ac_size_choices, AC_OWNER),
  AC_POINT (AcUnit, at, N_ ("Position"), AC_OWNER),
  AC_INT (AcUnit, strength, N_ ("Strength"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_INT (AcUnit, full_strength, N_ ("Full strength"), 0, AC_MAX_STRENGTH, AC_OWNER),
  AC_RECORDS (AcUnit, trail, N_ ("Trail"), &footprint_record, AC_OWNER),
  AC_TEXT (AcUnit, notes, N_ ("Referee’s notes"), .prose = true),
  { NULL },
};

static bool
check_owned (const void *entity, GError **error)
{
  const AcEntity *header = entity;

  return header->side || ac_refuse (error, _ ("A %s must belong to a side."), header->kind->name);
}

static bool
check_unit (const void *entity, GError **error)
{
  const AcUnit *unit = entity;

  if (ac_point_is_set (unit->at) && unit->trail->len == 0)
    return ac_refuse (error, _ ("%s has a position but no trail."), unit->name);
  return check_owned (entity, error);
}

const AcKind ac_unit_kind = { "unit", AC_SEEN_BY_OWNER, AC_RECORD (AcUnit, unit_fields), check_unit };

static const AcField report_fields[] = {
  AC_ENTITY_FIELDS,
  AC_POINT (AcReport, at, N_ ("Position"), AC_REQUIRED, AC_OWNER),
  AC_INT (AcReport, turn, N_ ("Turn"), 0, 1000000, AC_OWNER),
  AC_TIME (AcReport, time, N_ ("Time"), AC_OWNER),
  AC_REF (AcReport, enemy, N_ ("Enemy"), "side", AC_REQUIRED, AC_OWNER),
  AC_CHOICE (AcReport, symbol, N_ ("Symbol"), ac_symbol_choices, AC_OWNER),
  AC_MESSAGE (AcReport, text, N_ ("Text"), AC_OWNER),
  AC_MESSAGE (AcReport, source, N_ ("Source"), AC_OWNER),
  AC_LIST (AcReport, observers, N_ ("Observers"), &ac_unit_item, AC_OWNER),
  AC_REF (AcReport, subject, N_ ("Subject"), "unit", .on_delete = AC_ON_DELETE_FORGET),
  { NULL },
};

const AcKind ac_report_kind = { "report", AC_SEEN_BY_OWNER, AC_RECORD (AcReport, report_fields), check_owned };

const AcUnit *
ac_unit (const AcWorld *world, AcId id)
{
  return ac_world_get (world, &ac_unit_kind, id);
}

bool
ac_unit_is_on_map (const AcWorld *world, const AcUnit *unit)
{
  return ac_point_is_set (unit->at) && unit->entity.map == ac_campaign (world)->entity.map;
}

int
ac_unit_strength_percent (const AcUnit *unit)
{
  return unit->full_strength > 0 ? (int) ((gint64) unit->strength * 100 / unit->full_strength) : -1;
}

bool
ac_report_is_stale (const AcWorld *world, const AcReport *report)
{
  return report->turn < ac_campaign (world)->turn - 1;
}

char *
ac_report_gist (const AcReport *report)
{
  const char *type = ac_term (ac_symbol_choices[report->symbol].label);

  if (report->symbol >= AC_SYMBOL_BLOCK)
    return g_strdup (report->text ? report->text : "");
  return ac_has_text (report->text) ? ac_message (N_ ("%s, %s"), type, report->text) : g_strdup (type);
}

char *
ac_report_summary (const AcWorld *world, const AcReport *report)
{
  g_autofree char *gist = ac_message_render_take (ac_report_gist (report));
  g_autofree char *source = ac_message_render (report->source);
  GString *text = g_string_new (gist);

  if (*source)
    ac_list_add (text, " · ", _ ("source: %s"), source);
  if (ac_report_is_stale (world, report))
    ac_list_add (text, " · ", "%s", _ ("stale"));
  return g_string_free (text, FALSE);
}
