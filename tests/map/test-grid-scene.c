#include "grid-campaign.h"
#include "render/map/layout.h"
#include "rules/syw/art/plate.h"
#include "rules/syw/art/rivers.h"
#include "rules/syw/scene.h"

static bool
is_on_river (const GArray *rivers, const AcSywRiver *before, AcVec at)
{
  for (const AcSywRiver *river = (const AcSywRiver *) rivers->data; river < before; river++)
    AC_EACH (AcVec, point, river->line)
      if (ac_vec_distance (*point, at) < 1)
        return true;
  return false;
}

/* Gives how many rivers are no other's tributary. */
static int
check_rivers (const char *picture)
{
  g_auto (GridCampaign) campaign = grid_campaign (picture);
  const AcSywGrid *grid = ac_syw_grid (campaign.world);
  g_autoptr (GArray) rivers = ac_syw_rivers (campaign.world);
  int separate = 0;

  AC_SYW_EACH_SQUARE (square, grid)
    {
      AcRect box = ac_syw_inset (ac_syw_plate_square (campaign.world, square), 1);
      bool wet = false;

      AC_EACH (AcSywRiver, river, rivers)
        AC_EACH (AcVec, point, river->line)
          wet |= ac_rect_contains (box, *point);
      g_assert_cmpint (wet ? square : 0, ==, ac_syw_square (grid, square)->river < 0 ? square : 0);
    }
  AC_EACH (AcSywRiver, river, rivers)
    separate += !is_on_river (rivers, river, g_array_index (river->line, AcVec, 0));
  return separate;
}

static void
test_rivers_keep_to_their_squares (void)
{
  g_assert_cmpint (check_rivers (NULL), ==, 1);
  g_assert_cmpint (check_rivers ("..\n..\n..\n.."), ==, 0);
  g_assert_cmpint (check_rivers ("~~~\n~~~\n~~~\n~~~"), ==, 1);
  g_assert_cmpint (check_rivers ("~.~.\n.~.~\n~.~.\n.~.~"), ==, 1);
  g_assert_cmpint (check_rivers ("~....\n.....\n..~..\n.....\n~~..~"), ==, 4);
}

static void
test_rivers_on_any_grid (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1756);

  for (int trial = 0; trial < 60; trial++)
    {
      g_autoptr (GString) picture = g_string_new (NULL);
      int columns = g_rand_int_range (dice, 2, AC_SYW_MAX_COLUMNS + 1);
      int rows = g_rand_int_range (dice, 4, AC_SYW_MAX_ROWS + 1);

      for (int i = 1; i < rows * (columns + 1); i++)
        g_string_append_c (picture, i % (columns + 1) == 0 ? '\n' : g_rand_int_range (dice, 0, 3) ? '.' : '~');
      check_rivers (picture->str);
    }
}

static void
check_blocks (int northern, int southern)
{
  g_auto (GridCampaign) campaign = grid_campaign (NULL);
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);

  for (int i = 0; i < northern + southern; i++)
    grid_army (&campaign, i < southern ? campaign.south : campaign.north, "Army", 18, 2)->pontoons = true;

  g_autoptr (AcScene) scene = grid_scene (&campaign, AC_REFEREE);
  double scale = (700 - 32) / ac_ground_extent (&scene->ground).x;
  g_autoptr (AcLayout) layout = ac_layout_new (scene, scale, lettering, NULL);
  AcRect square = ac_rect_scale (ac_syw_square_area (campaign.world, 18), scale);

  g_assert_cmpint (layout->stacks->len, ==, northern + southern);
  AC_EACH (AcStack, stack, layout->stacks)
    {
      g_assert_true (ac_rect_encloses (ac_rect_grow (square, 1), ac_stack_box (stack)));
      /* A block in the top row of a crowded square gives up a fifth of its width to the square's number. */
      g_assert_cmpfloat (stack->zoom, >,
                         stack->centre.y < square.y + square.height / 4 && northern + southern > 4 ? 0.7 : 0.8);
      AC_EACH (AcStack, other, layout->stacks)
        {
          g_assert_true (other == stack || !ac_rect_overlaps (ac_stack_box (stack), ac_stack_frame (other)));
          if (stack->top->emblem.colour == ac_colour_rgb (AC_BLUE)
              && other->top->emblem.colour == ac_colour_rgb (AC_RED))
            g_assert_cmpfloat (stack->centre.y, <=, other->centre.y);
        }
    }
}

static void
test_six_blocks_share_a_square (void)
{
  for (int northern = 0; northern <= 6; northern++)
    for (int southern = 0; northern + southern <= 6; southern++)
      check_blocks (northern, southern);
}

static char *
describe_scene (const GridCampaign *campaign, AcId audience)
{
  g_autoptr (AcScene) scene = grid_scene (campaign, audience);
  GString *text = g_string_new (NULL);

  AC_EACH (AcCounter, counter, scene->counters)
    g_string_append_printf (text, "%s, %s at %d %d\n", counter->face, counter->label, counter->at.x, counter->at.y);
  AC_EACH (AcTrace, trace, scene->markings->traces)
    g_string_append_printf (text, "%s at %g %g\n", trace->text ? trace->text : "line", trace->bounds.x,
                            trace->bounds.y);
  return g_string_free (text, FALSE);
}

static void
test_a_side_sees_no_enemy_secret (void)
{
  g_auto (GridCampaign) campaign = grid_campaign (NULL);

  grid_army (&campaign, campaign.north, "The King", 18, 7);

  g_autofree char *before = describe_scene (&campaign, campaign.north);
  grid_order (grid_army (&campaign, campaign.south, "Daun", 18, 5),
              (AcSywPlan){ 2, { { AC_SYW_SCOUT, { 22, 23 } }, { AC_SYW_MARCH, { 23 } } } });
  grid_objective (&campaign, campaign.south, 28, 9);
  grid_sighting (&campaign, campaign.south, 24, 3, 3);

  g_autofree char *after = describe_scene (&campaign, campaign.north);
  g_autofree char *own = describe_scene (&campaign, campaign.south);
  g_assert_cmpstr (after, ==, before);
  g_assert_nonnull (strstr (own, "5 brigades, Daun"));
  g_assert_nonnull (strstr (own, "3 brigades, seen last turn"));
  g_assert_nonnull (strstr (own, "secret"));
  g_assert_nonnull (strstr (own, "scout"));
  g_assert_null (strstr (own, "The King"));
}

static void
test_the_referee_sees_only_mistaken_beliefs (void)
{
  g_auto (GridCampaign) campaign = grid_campaign (NULL);

  grid_army (&campaign, campaign.south, "Daun", 13, 5);
  grid_army (&campaign, campaign.south, "Loudon", 12, 2);
  grid_sighting (&campaign, campaign.north, 13, 5, 4);
  grid_sighting (&campaign, campaign.north, 12, 6, 2);

  g_autofree char *seen = describe_scene (&campaign, AC_REFEREE);
  g_assert_nonnull (strstr (seen, "6 brigades, stale, turn 2"));
  g_assert_null (strstr (seen, "this turn"));
}

static void
test_the_map_is_engraved_again_only_for_a_new_grid (void)
{
  g_auto (GridCampaign) campaign = grid_campaign (NULL);
  g_autoptr (AcScene) first = grid_scene (&campaign, AC_REFEREE);

  grid_army (&campaign, campaign.north, "The King", 18, 7);

  g_autoptr (AcScene) second = grid_scene (&campaign, campaign.north);
  AcSywGrid *grid = ac_world_edit (campaign.world, ac_syw_grid (campaign.world));
  g_array_index (grid->squares, AcSywSquare, 0).river = -1;

  g_autoptr (AcScene) third = grid_scene (&campaign, campaign.north);
  g_assert_true (first->backdrop == second->backdrop);
  g_assert_true (third->backdrop != second->backdrop);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-scene/rivers-keep-to-their-squares", test_rivers_keep_to_their_squares);
  g_test_add_func ("/grid-scene/rivers-on-any-grid", test_rivers_on_any_grid);
  g_test_add_func ("/grid-scene/six-blocks-share-a-square", test_six_blocks_share_a_square);
  g_test_add_func ("/grid-scene/a-side-sees-no-enemy-secret", test_a_side_sees_no_enemy_secret);
  g_test_add_func ("/grid-scene/referee-sees-only-mistaken-beliefs", test_the_referee_sees_only_mistaken_beliefs);
  g_test_add_func ("/grid-scene/engraved-again-only-for-a-new-grid",
                   test_the_map_is_engraved_again_only_for_a_new_grid);
  return g_test_run ();
}
