/* A side's view, and the scene that the window paints and hit-tests. */
#include "game.h"

static AcScene *
scene_of (const Game *game, const char *side, AcId selected)
{
  g_autoptr (AcView) view = ac_engine_view_as (game->engine, side, NULL);

  return ac_system_scene (ac_engine_system (game->engine), view,
                          (AcSceneOptions){ .selected = selected, .beliefs = true });
}

/* Everything in the scene, as text. */
static char *
describe_scene (const Game *game, const char *side, AcId selected)
{
  g_autoptr (AcScene) scene = scene_of (game, side, selected);
  GString *text = g_string_new (NULL);

  AC_EACH (AcCounter, counter, scene->counters)
    g_string_append_printf (text, "counter %" G_GINT64_FORMAT " %d,%d %s %s %d %d\n", counter->id, counter->at.x,
                            counter->at.y, counter->emblem.symbol, counter->label, counter->strength_percent,
                            counter->selected);
  AC_EACH (AcLabel, label, scene->labels)
    g_string_append_printf (text, "label %d,%d %s\n", label->at.x, label->at.y, label->text);
  AC_EACH (AcShape, shape, scene->shapes)
    AC_EACH (AcPoint, point, shape->points)
      g_string_append_printf (text, "shape %d %d,%d\n", shape->kind, point->x, point->y);
  return g_string_free (text, FALSE);
}

static void
test_a_hidden_enemy_is_empty_ground (Game *game)
{
  AcId bruno = id_of (game->engine, "unit", "Bruno");

  play (game->engine, MORNING "sighting.settings metres=0\n"
                              "asl.march until=07:00\n"
                              "mark.add type=text text=Ruse points=2000,5000 --as Red\n"
                              "mark.add points='1,1 9000,9000'\n"
                              "report.add unit=Able side=Red");

  /* The selection may be left over from the referee's view. */
  g_autofree char *truth = describe_scene (game, NULL, bruno);
  g_autofree char *with_enemy = describe_scene (game, "Blue", bruno);
  g_assert_nonnull (strstr (truth, "Bruno"));
  g_assert_nonnull (strstr (truth, "Ruse"));
  g_assert_nonnull (strstr (with_enemy, "Able"));

  play (game->engine, "side.remove side=Red\noverlay.remove overlay=Notes");

  g_autofree char *without = describe_scene (game, "Blue", AC_NO_ID);
  g_assert_cmpstr (with_enemy, ==, without);
}

static void
test_a_view_holds_nothing_of_anothers (Game *game)
{
  play (game->engine, CONTACT "asl.contest\nasl.support\nasl.set-scenario");

  g_autoptr (AcView) view = ac_engine_view_as (game->engine, "Blue", NULL);
  int own = 0;

  AC_EACH_ENTITY (AcEntity, entity, view->world, NULL)
    {
      g_autofree char *text = ac_entity_to_text (entity);

      own += entity->side == view->audience;
      g_assert_true (entity->side == view->audience || entity->kind->seen_by == AC_SEEN_BY_ALL);
      g_assert_null (strstr (text, "Anton"));
    }
  g_assert_cmpint (own, >, 0);
}

static void
test_a_sighting_stays_where_and_when_it_was (Game *game)
{
  play (game->engine, "unit.lift unit=Able\nreport.add unit=Bruno side=Blue text=dust\n" MORNING "asl.march");

  g_autoptr (AcScene) scene = scene_of (game, "Blue", AC_NO_ID);
  const AcCounter *counter = &g_array_index (scene->counters, AcCounter, 0);

  g_assert_cmpuint (scene->counters->len, ==, 1);
  g_assert_true (ac_point_equal (counter->at, (AcPoint){ 15000, 12000 }));
  g_assert_true (g_pattern_match_simple ("dust, *1*06:00", counter->label));
  g_assert_cmpstr (counter->emblem.symbol, ==, "unknown");
  g_assert_cmpint (counter->id, !=, id_of (game->engine, "unit", "Bruno"));
  g_assert_cmpint (counter->strength_percent, <, 0);
  g_assert_true (counter->emblem.reported);
  g_assert_false (counter->movable);
  g_assert_cmpuint (scene->shapes->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  game_test ("/fog/a-hidden-enemy-is-empty-ground", test_a_hidden_enemy_is_empty_ground);
  game_test ("/fog/a-view-holds-nothing-of-anothers", test_a_view_holds_nothing_of_anothers);
  game_test ("/fog/a-sighting-stays-where-and-when-it-was", test_a_sighting_stays_where_and_when_it_was);
  return g_test_run ();
}
