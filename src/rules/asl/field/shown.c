#include "rules/asl/field/shown.h"

#include "model/mistake.h"
#include "rules/asl/field/contact-range.h"
#include "rules/asl/field/going.h"
#include "rules/asl/field/objectives.h"

static const char *
standing_of (const AcWorld *world, const AcObjective *objective)
{
  if (ac_objective_is_achieved (world, objective))
    return _ ("Achieved");
  if (objective->ruling == AC_OBJECTIVE_NOT_ACHIEVED)
    return _ ("Not achieved");
  return objective->lost && (objective->reached || objective->aim == AC_AIM_HOLD) ? _ ("In enemy hands") : NULL;
}

/* The map has the place's name already. */
static char *
caption_of (const AcWorld *world, const AcObjective *objective)
{
  const AcPlace *place = ac_place_near (world, objective->at);
  bool named = ac_has_text (objective->name) && !(place && g_str_equal (place->name, objective->name));
  const char *standing = standing_of (world, objective);
  g_autofree char *aim = objective->aim == AC_AIM_TAKE
                             ? g_strdup (_ ("Take"))
                             : g_strdup_printf (_ ("Hold to day %d"), ac_objective_last_day (world, objective));

  return named ? g_strdup_printf (_ ("%s: %s"), objective->name, standing ? standing : aim)
               : g_strdup (standing ? standing : aim);
}

/* One side's aim is written above the ring and the other's below, since both often want the same place. */
static void
add_objective (const AcView *view, const AcObjective *objective, AcScene *scene)
{
  AcRgb colour = ac_side_rgb (view, objective->entity.side);
  g_autofree char *label = caption_of (view->world, objective);
  int below = objective->aim == AC_AIM_HOLD ? objective->metres : -objective->metres;

  ac_scene_add_shape (scene, AC_SHAPE_RANGE, colour, &objective->at, 1)->radius = objective->metres;
  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &objective->at, 1);
  ac_scene_add_label (scene, AC_LABEL_NOTE, colour, (AcPoint){ objective->at.x, objective->at.y + below }, label);
}

static void
add_contact_range (const AcView *view, const AcUnit *unit, AcScene *scene)
{
  AcRangeFacts facts = ac_range_facts_of (view->world, unit->entity.id);
  int range = ac_contact_range (view->world, &facts);
  AcRgb colour = ac_side_rgb (view, unit->entity.side);
  g_autofree char *distance = ac_distance_text (range);
  g_autofree char *causes = ac_contact_range_causes (view->world, &facts);
  g_autofree char *label = *causes ? g_strdup_printf (_ ("contact %s · %s"), distance, causes)
                                   : g_strdup_printf (_ ("contact %s"), distance);

  ac_scene_add_shape (scene, AC_SHAPE_RANGE, colour, &unit->at, 1)->radius = range;
  ac_scene_add_label (scene, AC_LABEL_NOTE, colour, (AcPoint){ unit->at.x, unit->at.y - range }, label);
}

static void
add_wrong_turn (const AcView *view, const AcOrder *order, AcScene *scene)
{
  const AcUnit *unit = ac_unit (view->world, order->unit);
  const GArray *route = ac_true_route (view->world, order);
  AcPoint leg[] = { route->len > 1 ? g_array_index (route, AcPoint, route->len - 2) : unit->at,
                    g_array_index (route, AcPoint, route->len - 1) };
  AcRgb colour = ac_colour_rgb (AC_PURPLE);
  g_autofree char *label = g_strdup_printf (_ ("%s, lost"), unit->name);

  ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, leg, G_N_ELEMENTS (leg));
  ac_scene_add_label (scene, AC_LABEL_NOTE, colour, leg[1], label);
}

static void
add_mistake (const AcView *view, const AcMistake *mistake, AcScene *scene)
{
  AcRgb colour = ac_colour_rgb (AC_PURPLE);
  g_autofree char *label = g_strdup_printf (_ ("%s thinks it is here"), ac_unit (view->world, mistake->unit)->name);

  ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &mistake->believed, 1);
  ac_scene_add_label (scene, AC_LABEL_NOTE, colour, mistake->believed, label);
}

void
ac_field_decorate (const AcView *view, const AcSceneOptions *options, AcScene *scene)
{
  const AcWorld *world = view->world;
  const AcUnit *selected = ac_unit (world, options->selected);

  AC_EACH_ENTITY (AcObjective, objective, world, &ac_objective_kind)
    if (ac_objective_is_current (world, objective))
      add_objective (view, objective, scene);
  AC_EACH_ENTITY (AcOrder, order, world, &ac_order_kind)
    if (ac_is_astray (world, order) && ac_unit_is_on_map (world, ac_unit (world, order->unit)))
      add_wrong_turn (view, order, scene);
  AC_EACH_ENTITY (AcMistake, mistake, world, &ac_mistake_kind)
    if (ac_mistake_holds (world, mistake) && ac_unit_is_on_map (world, ac_unit (world, mistake->unit)))
      add_mistake (view, mistake, scene);
  if (selected && ac_unit_is_on_map (world, selected))
    add_contact_range (view, selected, scene);
}

void
ac_field_brief (const AcView *view, GPtrArray *blocks)
{
  AcBlock *list = NULL;

  AC_EACH_ENTITY (AcObjective, objective, view->world, &ac_objective_kind)
    {
      if (!ac_objective_is_current (view->world, objective))
        continue;
      if (!list)
        {
          ac_blocks_add (blocks, AC_BLOCK_HEADING, _ ("The brigade’s objectives"));
          list = ac_blocks_add (blocks, AC_BLOCK_LIST, NULL);
        }

      const char *standing = standing_of (view->world, objective);
      g_autofree char *text = ac_message_render_take (ac_objective_text (view->world, objective));
      g_autofree char *reference = ac_ground_reference (&ac_current_map (view->world)->ground, ac_vec (objective->at));
      g_autofree char *where = g_strdup_printf (_ ("grid %s"), reference);

      ac_block_add_item (list, NULL, "%s (%s)%s%s", text, where, standing ? " · " : "", standing ? standing : "");
    }
}

void
ac_field_describe (const AcView *view, JsonObject *json)
{
  JsonArray *objectives = json_array_new ();

  AC_EACH_ENTITY (AcObjective, objective, view->world, &ac_objective_kind)
    if (ac_objective_is_current (view->world, objective))
      {
        JsonObject *entry = ac_world_describe (view->world, &objective->entity);

        json_object_set_boolean_member (entry, "achieved", ac_objective_is_achieved (view->world, objective));
        json_array_add_object_element (objectives, entry);
      }
  json_object_set_array_member (json, "objectives", objectives);
}
