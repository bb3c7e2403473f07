#include "app/marks/mark-menus.h"

#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/core/core.h"
#include "rules/core/marks.h"

#define FADE_STEP 25

const AcMark *
ac_room_changeable_mark (AcRoom *room, AcId id)
{
  const AcMark *mark = ac_world_get (ac_room_world (room), &ac_mark_kind, id);
  const AcOverlay *overlay = mark ? ac_world_get (ac_room_world (room), NULL, mark->overlay) : NULL;

  return overlay && !overlay->locked && mark->entity.map == ac_campaign (ac_room_world (room))->entity.map
                 && ac_room_offers (room, &ac_mark_edit) && ac_room_shows_overlay (room, mark->overlay)
                 && ac_room_may_change_overlay (room, mark->overlay)
             ? mark
             : NULL;
}

JsonObject *
ac_reshaping_args (AcId mark, const GArray *points)
{
  JsonObject *args = ac_args_with_id ("mark", mark);

  json_object_set_member (args, "points", ac_value_to_json (ac_record_field (&ac_mark_edit.args, "points"), &points));
  return args;
}

static JsonObject *
with_number (const AcOverlay *overlay, const char *name, int number)
{
  JsonObject *args = ac_args_with_id ("overlay", overlay->entity.id);

  json_object_set_int_member (args, name, number);
  return args;
}

static void
add_stacking (GMenu *menu, AcRoom *room, const AcOverlay *overlay)
{
  g_autoptr (GPtrArray) pile = ac_overlays_in_order (ac_room_world (room));

  if (pile->pdata[pile->len - 1] != overlay)
    ac_menu_add_command (menu, C_ ("overlay", "Raise"), "room.decide", &ac_overlay_move,
                         with_number (overlay, "by", +1));
  if (pile->pdata[0] != overlay)
    ac_menu_add_command (menu, _ ("Lower"), "room.decide", &ac_overlay_move, with_number (overlay, "by", -1));
}

static void
add_fading (GMenu *menu, const AcOverlay *overlay)
{
  int fainter = MIN (overlay->fade + FADE_STEP, 3 * FADE_STEP);

  if (fainter > overlay->fade)
    ac_menu_add_command (menu, overlay->fade ? _ ("Fade Further") : _ ("Fade"), "room.decide", &ac_overlay_fade,
                         with_number (overlay, "percent", fainter));
  if (overlay->fade > 0)
    ac_menu_add_command (menu, _ ("Full Strength"), "room.decide", &ac_overlay_fade,
                         with_number (overlay, "percent", 0));
}

static void
add_giving (GMenu *menu, AcRoom *room, const AcOverlay *overlay)
{
  AC_EACH_ENTITY (AcSide, side, ac_room_world (room), &ac_side_kind)
    {
      g_autofree char *label = g_strdup_printf (_ ("Give to %s"), side->name);
      g_autoptr (JsonObject) args = ac_args_with_id ("overlay", overlay->entity.id);

      ac_json_set_id (args, "side", side->entity.id);
      if (side->entity.id != overlay->entity.side || overlay->player)
        ac_menu_add_command (menu, label, "room.run", &ac_overlay_give, g_steal_pointer (&args));
    }
  if (overlay->entity.side)
    ac_menu_add_command (menu, _ ("Keep for the Referee Alone"), "room.run", &ac_overlay_give,
                         ac_args_with_id ("overlay", overlay->entity.id));
}

void
ac_fill_overlay_menu (GMenu *menu, AcRoom *room, const AcOverlay *overlay)
{
  AcId id = overlay->entity.id;
  GMenu *naming = ac_menu_add_section (menu), *laying = ac_menu_add_section (menu);
  JsonObject *copying = ac_args_with_id ("overlay", id);

  if (!ac_room_is_referee (room))
    ac_json_set_id (copying, "side", ac_room_view (room)->audience);
  ac_menu_add_command (naming, _ ("Rename…"), "room.ask", &ac_overlay_rename, ac_args_with_id ("overlay", id));
  ac_menu_add_command (naming, _ ("Copy…"), "room.ask", &ac_overlay_copy, copying);
  add_stacking (laying, room, overlay);
  add_fading (laying, overlay);
  if (!overlay->locked)
    ac_menu_add_command (laying, _ ("Recolour…"), "room.ask", &ac_overlay_recolour, ac_args_with_id ("overlay", id));
  if (!ac_room_is_handed_over (room))
    ac_menu_add (laying, _ ("Print Alone…"), "geo.print-overlay", g_variant_new_int64 (id));
  if (ac_room_is_referee (room))
    add_giving (ac_menu_add_section (menu), room, overlay);
  if (!overlay->locked)
    ac_menu_add_command (ac_menu_add_section (menu), _ ("Remove"), "room.run", &ac_overlay_remove,
                         ac_args_with_id ("overlay", id));
}

void
ac_fill_mark_menu (GMenu *menu, AcRoom *room, const AcMark *mark)
{
  GMenu *editing = ac_menu_add_section (menu);

  ac_menu_add_command (editing, _ ("Type and Overlay…"), "room.ask", &ac_mark_edit,
                       ac_args_with_id ("mark", mark->entity.id));
  if (mark->points->len > 1 && !ac_mark_type_is_closed (mark->type))
    ac_menu_add (editing, _ ("Turn Round"), "mark.turn-round", NULL);
  ac_menu_add (editing, _ ("Duplicate"), "mark.duplicate", NULL);
  ac_menu_add_command (ac_menu_add_section (menu), _ ("Erase"), "room.run", &ac_mark_erase,
                       ac_args_with_id ("mark", mark->entity.id));
}
