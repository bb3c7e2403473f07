#include "rules/upfront/ground/lookout.h"

#include "rules/core/reports.h"
#include "rules/upfront/ground/ground.h"

/* How far a staff keeps its own fire from its own troops. */
#define SAFE_HEXES 3

static const AcField mission_fields[] = {
  AC_ENTITY_FIELDS,
  AC_REF (AcUfMission, by, N_ ("Called by"), "side", AC_REQUIRED, AC_PUBLIC),
  AC_BOOL (AcUfMission, smoke, N_ ("Smoke"), AC_PUBLIC),
  AC_POINT (AcUfMission, at, N_ ("Target"), AC_REQUIRED, AC_PUBLIC),
  AC_TEXT (AcUfMission, text, N_ ("Battery"), AC_PUBLIC),
  { NULL },
};

const AcKind ac_uf_mission_kind = { "upfront.mission", AC_SEEN_BY_ALL, AC_RECORD (AcUfMission, mission_fields) };

GArray *
ac_uf_own_hexes (const AcUfBoard *board, AcId side)
{
  GArray *hexes = ac_array_new (sizeof (AcCell), NULL);

  AC_EACH_ENTITY (AcUnit, unit, board->world, &ac_unit_kind)
    if (unit->entity.side == side && ac_unit_is_on_map (board->world, unit))
      *(AcCell *) ac_array_grow (hexes) = ac_uf_hex (board, unit->at);
  return hexes;
}

static bool
is_held_by (const AcWorld *world, const AcReport *report, AcId side)
{
  return report->entity.side == side && report->entity.map == ac_campaign (world)->entity.map;
}

GArray *
ac_uf_known_enemies (const AcUfBoard *board, AcId side)
{
  GArray *hexes = ac_array_new (sizeof (AcCell), NULL);

  AC_EACH_ENTITY (AcReport, report, board->world, &ac_report_kind)
    if (is_held_by (board->world, report, side))
      *(AcCell *) ac_array_grow (hexes) = ac_uf_hex (board, report->at);
  return hexes;
}

bool
ac_uf_is_watched (AcUfBoard *board, const GArray *watchers, AcCell hex, int range)
{
  AC_EACH (AcCell, watcher, watchers)
    if (ac_uf_range (board, *watcher, hex) <= range && ac_uf_has_sight (board, *watcher, hex))
      return true;
  return false;
}

static void
report_group (AcUmpire *umpire, const AcUfBoard *board, AcId side, const AcUnit *seen)
{
  AcCell hex = ac_uf_hex (board, seen->at);
  AcReport *report = ac_report_blank (umpire->world, side, seen->entity.side, ac_uf_hex_centre (board, hex));
  g_autofree char *where = ac_uf_hex_message (board, hex);

  report->subject = seen->entity.id;
  ac_tell (umpire, side, N_ ("Enemy sighted at %s"), where);
  ac_aside (umpire, N_ ("%s was sighted by %s"), seen->name, ac_side_name (umpire->world, side));
}

/* A hex gives one report however many stand in it, so that a side cannot count them. */
static void
look_around (AcUmpire *umpire, AcUfBoard *board, AcId side)
{
  AcWorld *world = umpire->world;
  const AcCampaign *campaign = ac_campaign (world);
  g_autoptr (GArray) own = ac_uf_own_hexes (board, side);
  g_autoptr (GHashTable) enemies = ac_uf_hex_table_new (NULL);
  g_autoptr (GArray) fresh = ac_array_new (sizeof (AcCell), NULL);

  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->entity.side != side && ac_unit_is_on_map (world, unit)
        && ac_uf_is_watched (board, own, ac_uf_hex (board, unit->at), AC_UF_NEAR_HEXES))
      g_hash_table_insert (enemies, ac_uf_hex_key (ac_uf_hex (board, unit->at)), (gpointer) unit);
  AC_EACH_ENTITY (AcReport, old, world, &ac_report_kind)
    {
      AcCell hex = ac_uf_hex (board, old->at);
      const AcUnit *there = g_hash_table_lookup (enemies, ac_uf_hex_key (hex));

      if (!is_held_by (world, old, side) || !ac_uf_is_watched (board, own, hex, AC_UF_NEAR_HEXES))
        continue;
      g_hash_table_remove (enemies, ac_uf_hex_key (hex));
      if (!there)
        ac_world_delete (world, old->entity.id);
      else if (old->turn != campaign->turn || old->subject != there->entity.id)
        {
          AcReport *report = ac_world_edit (world, old);

          report->turn = campaign->turn;
          report->time = campaign->time;
          report->subject = there->entity.id;
        }
    }
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (ac_point_is_set (unit->at)
        && g_hash_table_lookup (enemies, ac_uf_hex_key (ac_uf_hex (board, unit->at))) == unit)
      *(AcCell *) ac_array_grow (fresh) = ac_uf_hex (board, unit->at);

  /* In the order of the map, since that of the enemy's list is a secret. */
  g_array_sort (fresh, ac_uf_hex_compare);
  AC_EACH (AcCell, hex, fresh)
    report_group (umpire, board, side, g_hash_table_lookup (enemies, ac_uf_hex_key (*hex)));
}

void
ac_uf_look_around (AcUmpire *umpire)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (umpire->world);

  AC_EACH_ENTITY (AcEntity, side, umpire->world, &ac_side_kind)
    look_around (umpire, board, side->id);
}

bool
ac_uf_check_target (const AcWorld *world, AcId side, AcPoint at, GError **error)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GArray) own = ac_uf_own_hexes (board, side);

  if (!ac_point_is_set (at) || !ac_uf_hex_is_on_map (board, ac_uf_hex (board, at)))
    return ac_refuse (error, _ ("The target must be a hex of the map."));

  g_autofree char *name = ac_uf_hex_name (board, ac_uf_hex (board, at));
  return ac_uf_is_watched (board, own, ac_uf_hex (board, at), AC_UF_LONGEST_LINE)
         || ac_refuse (error, _ ("The target must be visible to a friendly unit, and none can see hex %s."), name);
}

AcPoint
ac_uf_suggest_target (const AcWorld *world, AcId side)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  g_autoptr (GArray) own = ac_uf_own_hexes (board, side);
  g_autoptr (GArray) enemies = ac_uf_known_enemies (board, side);

  AC_EACH (AcCell, hex, enemies)
    if (ac_uf_hex_is_on_map (board, *hex) && ac_uf_is_watched (board, own, *hex, AC_UF_LONGEST_LINE)
        && !ac_uf_is_watched (board, own, *hex, SAFE_HEXES - 1))
      return ac_uf_hex_centre (board, *hex);
  return AC_NOWHERE;
}

char *
ac_uf_mission_message (const AcUfBoard *board, const AcUfMission *mission)
{
  g_autofree char *where = ac_uf_hex_message (board, ac_uf_hex (board, mission->at));
  g_autofree char *what =
      mission->smoke ? ac_message (N_ ("Smoke FFE on %s"), where) : ac_message (N_ ("Harassing Fire FFE on %s"), where);

  return ac_has_text (mission->text) ? ac_message (N_ ("%s (%s)"), what, mission->text) : g_steal_pointer (&what);
}

/* Everyone sees it land, so it takes its id from the public count and has no owner. */
void
ac_uf_fire_mission (AcUmpire *umpire, AcId side, bool smoke, AcPoint at, const char *text)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (umpire->world);
  AcUfMission *mission = ac_world_create (umpire->world, &ac_uf_mission_kind, AC_NO_ID);

  mission->entity.map = ac_campaign (umpire->world)->entity.map;
  mission->by = side;
  mission->smoke = smoke;
  mission->at = ac_uf_hex_centre (board, ac_uf_hex (board, at));
  ac_set_text (&mission->text, text ? text : "");
}
