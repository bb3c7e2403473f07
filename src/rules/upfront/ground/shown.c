#include "rules/upfront/ground/shown.h"

#include "rules/upfront/ground/battle.h"
#include "rules/upfront/ground/lookout.h"
#include "rules/upfront/ground/works.h"

#define SMOKE_RGB 0xf4f4f0U
#define FIRE_RGB 0xe8742cU
#define WHITE_RGB 0xffffffU

/* The blast areas of ASL: a Smoke FFE covers 7 hexes, and Harassing Fire 19. */
#define SMOKE_RADIUS 1
#define HARASSING_RADIUS 2

#define MOST_LINES_IN_A_HEX 3

static AcDrawing *
markings_of (const AcUfBoard *board, AcScene *scene)
{
  if (!scene->markings)
    scene->markings = ac_drawing_new (board->extent.x, board->extent.y);
  return scene->markings;
}

void
ac_uf_show_hexes (const AcUfBoard *board, AcScene *scene)
{
  if (scene->lattice.shape < AC_CELLS_HEX_COLUMNS)
    scene->lattice = board->lattice;
}

void
ac_uf_show_hex (const AcUfBoard *board, AcScene *scene, AcCell hex, AcPen pen, double fraction)
{
  AcVec corners[AC_MAX_CORNERS];
  int count = ac_lattice_corners (&board->lattice, hex, corners);

  for (int i = 0; i < count; i++)
    corners[i] = ac_vec_between (ac_lattice_centre (&board->lattice, hex), corners[i], fraction);
  pen.closed = true;
  pen.width *= ac_lattice_fit (&board->lattice).size;
  ac_draw_path (markings_of (board, scene), pen, corners, count);
}

void
ac_uf_letter_hex (const AcUfBoard *board, AcScene *scene, AcCell hex, AcHand hand, double down, const char *text)
{
  double size = ac_lattice_fit (&board->lattice).size;
  AcVec at = ac_lattice_centre (&board->lattice, hex);

  hand.size *= size;
  hand.anchor = 0.5;
  hand.bold = true;
  hand.room = size;
  hand.halo = (AcPaint){ WHITE_RGB, 0.85 };
  ac_draw_text (markings_of (board, scene), hand, (AcVec){ at.x, at.y + down * size + hand.size * 0.35 }, "%s", text);
}

static void
show_mission (const AcView *view, const AcUfBoard *board, AcScene *scene, const AcUfMission *mission, bool labelled)
{
  AcCell middle = ac_uf_hex (board, mission->at);
  AcRgb colour = ac_side_rgb (view, mission->by);
  int radius = mission->smoke ? SMOKE_RADIUS : HARASSING_RADIUS;
  AcPen pen = { .fill = mission->smoke ? (AcPaint){ SMOKE_RGB, 0.75 } : (AcPaint){ FIRE_RGB, 0.35 } };

  for (AcCell hex = { middle.across - radius }; hex.across <= middle.across + radius; hex.across++)
    for (hex.down = middle.down - radius; hex.down <= middle.down + radius; hex.down++)
      if (ac_uf_range (board, middle, hex) <= radius)
        ac_uf_show_hex (board, scene, hex, pen, 0.96);
  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &mission->at, 1);
  if (labelled)
    ac_scene_add_label (scene, AC_LABEL_NOTE, colour, mission->at, mission->smoke ? _ ("Smoke") : _ ("Harassing Fire"));
}

void
ac_uf_show_works_and_fire (const AcView *view, const AcUfBoard *board, AcScene *scene, bool labelled)
{
  static const double lines_down[MOST_LINES_IN_A_HEX] = { 0, 0.26, -0.26 };
  g_autoptr (GHashTable) lines = ac_uf_hex_table_new (NULL);
  AcId map = ac_campaign (view->world)->entity.map;

  AC_EACH_ENTITY (AcUfWorks, works, view->world, &ac_uf_works_kind)
    {
      AcCell hex = ac_uf_hex (board, works->at);
      AcRgb colour = ac_side_rgb (view, works->entity.side);
      int line = GPOINTER_TO_INT (g_hash_table_lookup (lines, ac_uf_hex_key (hex)));
      g_autofree char *text =
          works->count > 1 ? g_strdup_printf ("%d × %s", works->count, works->work) : g_strdup (works->work);

      if (works->entity.map != map || line == MOST_LINES_IN_A_HEX)
        continue;
      if (line == 0)
        ac_uf_show_hex (board, scene, hex, (AcPen){ { colour, 0.16 }, { colour, 0.9 }, 0.06, .dashed = true }, 0.88);
      ac_uf_letter_hex (board, scene, hex, (AcHand){ 0.23, AC_SOLID (colour) }, lines_down[line], text);
      g_hash_table_insert (lines, ac_uf_hex_key (hex), GINT_TO_POINTER (line + 1));
    }
  AC_EACH_ENTITY (AcUfMission, mission, view->world, &ac_uf_mission_kind)
    if (mission->entity.map == map)
      show_mission (view, board, scene, mission, labelled);
}

void
ac_uf_ground_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (view->world);

  ac_uf_show_hexes (board, scene);
  ac_uf_show_works_and_fire (view, board, scene, true);
}

char *
ac_uf_ground_whereabouts (const AcWorld *world, AcPoint at)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);

  return ac_uf_hex_message (board, ac_uf_hex (board, at));
}

char *
ac_uf_ground_unit_status (const AcView *view, const AcUnit *unit, bool *needs_attention)
{
  const AcUfGroup *group = ac_uf_group (view->world, unit->entity.id);
  int moves = group ? ac_uf_group_moves_now (view->world, group) : 0;

  *needs_attention = moves > 0 && ac_unit_is_on_map (view->world, unit); /* Or the list would say to drag it on. */
  if (!group)
    return NULL;
  if (group->stage == AC_UF_ON_ORDER)
    return g_strdup (group->moves > 0 ? _ ("On order, with moves") : _ ("On order"));
  if (!ac_unit_is_on_map (view->world, unit))
    return g_strdup (group->moves > 0 ? _ ("Ready to enter") : _ ("Needs a Movement card"));

  g_autofree char *where = ac_message_render_take (ac_uf_ground_whereabouts (view->world, unit->at));
  if (group->free_move)
    return g_strdup_printf (_ ("Free move from %s"), where);
  if (moves > 0)
    return g_strdup_printf (ngettext ("%d move from %s", "%d moves from %s", moves), moves, where);
  return g_strdup_printf (_ ("At %s"), where);
}

static JsonArray *
describe_groups (const AcWorld *world)
{
  g_autoptr (AcUfBoard) board = ac_uf_board_new (world);
  JsonArray *groups = json_array_new ();

  AC_EACH_ENTITY (AcUfGroup, group, world, &ac_uf_group_kind)
    {
      const AcUnit *unit = ac_unit (world, group->unit);
      JsonObject *json = ac_world_describe (world, &group->entity);
      g_autofree char *hex = ac_point_is_set (unit->at) ? ac_uf_hex_name (board, ac_uf_hex (board, unit->at)) : NULL;
      g_autofree char *force = ac_force_message (ac_uf_group_force (world, group->unit));

      json_object_set_string_member (json, "name", unit->name);
      json_object_set_string_member (json, "hex", hex);
      json_object_set_string_member (json, "force", force);
      json_array_add_object_element (groups, json);
    }
  return groups;
}

void
ac_uf_ground_describe (const AcView *view, JsonObject *json)
{
  json_object_set_array_member (json, "groups", describe_groups (view->world));
  json_object_set_array_member (json, "sectors", ac_world_describe_all (view->world, &ac_uf_sector_kind));
  json_object_set_array_member (json, "works", ac_world_describe_all (view->world, &ac_uf_works_kind));
  json_object_set_array_member (json, "missions", ac_world_describe_all (view->world, &ac_uf_mission_kind));
  json_object_set_array_member (json, "battles",
                                ac_world_describe_wholes (view->world, &ac_uf_battle_kind, "parts", &ac_uf_part_kind,
                                                          offsetof (AcUfPart, battle)));
}
