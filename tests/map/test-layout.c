#include "app/map/fan.h"
#include "app/map/stroke.h"
#include "base/array.h"
#include "fixtures.h"

#include <string.h>

static AcLayout *
lay_out (const AcScene *scene, double scale, const AcPrintArea *print)
{
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);

  return ac_layout_new (scene, scale, lettering, print);
}

static AcId
top_at (const AcLayout *layout, double x, double y)
{
  const AcStack *stack = ac_layout_stack_at (layout, (AcVec){ x, y });

  return stack ? stack->top->id : AC_NO_ID;
}

static AcRect
caption_box (const AcLayout *layout, const char *text)
{
  AC_EACH (AcCaption, caption, layout->captions)
    if (strcmp (caption->legend.text, text) == 0)
      return caption->box;
  g_error ("“%s” was dropped", text);
}

static void
assert_nothing_collides (const AcLayout *layout)
{
  AC_EACH (AcCaption, caption, layout->captions)
    {
      AC_EACH (AcCaption, other, layout->captions)
        g_assert_true (other == caption || !ac_rect_overlaps (other->box, caption->box));
      AC_EACH (AcStack, stack, layout->stacks)
        g_assert_false (ac_rect_overlaps (ac_rect_about (stack->centre, 48, 32), caption->box));
    }
}

static void
test_stacks_depend_on_scale (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, 1000, 1000, "First");
  fixture_counter (scene, 1300, 1000, "Second");
  fixture_counter (scene, AC_NOWHERE.x, AC_NOWHERE.y, "In reserve");

  /* 30 pixels apart, frames 48 wide overlap; 60 apart, they do not. */
  g_autoptr (AcLayout) far = lay_out (scene, 0.1, NULL);
  g_autoptr (AcLayout) near = lay_out (scene, 0.2, NULL);
  g_assert_cmpuint (far->stacks->len, ==, 1);
  g_assert_cmpuint (ac_stack_count (&g_array_index (far->stacks, AcStack, 0)), ==, 2);
  g_assert_cmpint (top_at (far, 130, 100), ==, 2);
  g_assert_cmpuint (near->stacks->len, ==, 2);
  g_assert_cmpint (top_at (near, 200 + 23, 200 + 15), ==, 1);
  g_assert_cmpint (top_at (near, 260 - 23, 200 - 15), ==, 2);
  g_assert_cmpint (top_at (near, 230, 200), ==, AC_NO_ID);
}

static void
test_a_report_stands_beside_own_forces (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, 1000, 1000, "Enemy")->emblem.reported = true;
  fixture_counter (scene, 1050, 1000, "Ours")->selected = true;

  g_autoptr (AcLayout) layout = lay_out (scene, 0.1, NULL);
  g_assert_cmpint (top_at (layout, 105, 100), ==, 2);
  g_assert_cmpint (top_at (layout, 170, 100), ==, 1);
  g_assert_true (g_array_index (layout->stacks, AcStack, 1).displaced);
}

static void
test_selected_counter_is_on_top (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, -1000, -1000, "First")->selected = true;
  fixture_counter (scene, -900, -1000, "Second");

  g_autoptr (AcLayout) layout = lay_out (scene, 0.1, NULL);
  g_assert_cmpint (top_at (layout, -100, -100), ==, 1);
}

static void
test_crowd_loses_no_counter (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  guint count = 0;

  for (int i = 0; i < 5000; i++)
    fixture_counter (scene, i * 7919 % 10000, i * 4793 % 5003, "Company");

  g_autoptr (AcLayout) layout = lay_out (scene, 0.15, NULL);
  AC_EACH (AcStack, stack, layout->stacks)
    {
      count += ac_stack_count (stack);
      g_assert_true (ac_layout_stack_at (layout, stack->centre) == stack);
    }
  g_assert_cmpuint (count, ==, 5000);
  assert_nothing_collides (layout);
}

static void
test_labels_give_way (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  AcPoint place = { 500, 500 };

  ac_scene_add_label (scene, AC_LABEL_NOTE, AC_RGB_INK, place, "06:00");
  ac_scene_add_label (scene, AC_LABEL_VILLAGE, AC_RGB_INK, place, "Orval");
  ac_scene_add_label (scene, AC_LABEL_TOWN, AC_RGB_INK, place, "Varenne");
  fixture_counter (scene, place.x, place.y, "1/314 Inf");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  AcRect name = caption_box (layout, "1/314 Inf");
  g_assert_cmpuint (layout->captions->len, ==, 4);
  g_assert_cmpfloat_with_epsilon (ac_rect_centre (name).x, 500, 0.51);
  g_assert_cmpfloat_with_epsilon (name.y, 500 + 16, 4);
  assert_nothing_collides (layout);
}

static void
test_name_moves_when_blocked (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, 500, 500, "Upper");
  fixture_counter (scene, 500, 548, "Lower");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  g_assert_cmpfloat (caption_box (layout, "Upper").x, >=, 500 + 24);
  assert_nothing_collides (layout);
}

static void
test_name_is_not_wedged_between_counters (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  /* There is room for one line between their frames, but little more. */
  fixture_counter (scene, 500, 500, "Upper");
  fixture_counter (scene, 500, 555, "Lower");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  g_assert_cmpfloat (caption_box (layout, "Upper").x, >=, 500 + 24);
  g_assert_cmpfloat (caption_box (layout, "Lower").y, >=, 555 + 16);
}

static void
test_name_slides_in_from_the_edge (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, 30, 500, "about 22 stands, turn 1");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  AcRect name = caption_box (layout, "about 22 stands, turn 1");
  g_assert_cmpfloat (name.x, >=, 0);
  g_assert_cmpfloat (name.x, <, 30);
  g_assert_cmpfloat (name.y, >=, 500 + 16);
}

static void
test_only_a_true_name_overhangs_the_edge (void)
{
  for (int reported = 0; reported < 2; reported++)
    {
      g_autoptr (AcScene) scene = fixture_scene ();

      /* Hemmed in on three sides, with the edge on the fourth. */
      fixture_counter (scene, 30, 500, "about 22 stands, turn 1")->emblem.reported = reported;
      fixture_counter (scene, 30, 445, NULL);
      fixture_counter (scene, 30, 555, NULL);
      fixture_counter (scene, 100, 500, NULL);

      g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
      g_assert_cmpuint (layout->captions->len, ==, !reported);
    }
}

static void
test_large_text_enlarges_names_only (void)
{
  g_autoptr (AcLettering) usual = ac_lettering_new (1);
  g_autoptr (AcLettering) large = ac_lettering_new_scaled (1, 1.5);
  AcLegend name = { AC_TYPEFACE_COUNTER, AC_RGB_INK, "about 22 stands, turn 1" };
  AcLegend badge = { AC_TYPEFACE_BADGE, AC_RGB_INK, "12" };

  g_assert_cmpfloat_with_epsilon (ac_lettering_measure (large, name).x, 1.5 * ac_lettering_measure (usual, name).x, 3);
  g_assert_cmpfloat (ac_lettering_measure (large, badge).x, ==, ac_lettering_measure (usual, badge).x);
}

static void
test_pencil_labels_stay_put (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  fixture_counter (scene, 500, 500, NULL);
  ac_scene_add_label (scene, AC_LABEL_PENCIL, FIXTURE_RED, (AcPoint){ 500, 500 }, "OBJ")->mark = 7;

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  g_assert_cmpfloat (ac_vec_distance (ac_rect_centre (caption_box (layout, "OBJ")), (AcVec){ 500, 500 }), <, 1);
  g_assert_cmpint (ac_layout_mark_at (layout, (AcVec){ 505, 500 }), ==, 7);
}

static void
add_named_mark (AcScene *scene, AcMarkType type, const AcPoint *points, guint n_points, AcPoint berth, const char *name)
{
  AcShape *shape = ac_scene_add_shape (scene, AC_SHAPE_MARK, FIXTURE_RED, points, n_points);

  shape->style.type = type;
  shape->mark = scene->shapes->len;
  ac_scene_add_label (scene, AC_LABEL_TAG, FIXTURE_RED, berth, name)->mark = scene->shapes->len;
}

static void
test_crowded_names_stay_by_their_marks (void)
{
  static const AcPoint county[] = { { 100, 100 }, { 300, 100 }, { 200, 300 } };
  g_autoptr (AcScene) scene = fixture_scene ();
  AcPoint middle = { 200, 160 }, spot = { 600, 600 };

  for (int i = 0; i < 12; i++)
    {
      add_named_mark (scene, AC_MARK_AREA, county, 3, middle, "Adams County");
      add_named_mark (scene, AC_MARK_POINT, &spot, 1, spot, "Mill");
    }

  g_autoptr (AcLayout) near = lay_out (scene, 1, NULL);
  g_assert_cmpfloat (ac_vec_distance (ac_rect_centre (caption_box (near, "Adams County")), ac_vec (middle)), <, 1);
  g_assert_false (ac_rect_contains (caption_box (near, "Mill"), ac_vec (spot)));
  AC_EACH (AcCaption, caption, near->captions)
    g_assert_true (ac_rect_contains (ac_rect_grow (caption->box, 14), ac_vec (caption->mark % 2 ? middle : spot)));

  g_autoptr (AcLayout) far = lay_out (scene, 0.1, NULL);
  AC_EACH (AcCaption, caption, far->captions)
    g_assert_cmpstr (caption->legend.text, ==, "Mill");
}

static void
test_text_is_not_markup (void)
{
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);
  AcVec plain = ac_lettering_measure (lettering, (AcLegend){ AC_TYPEFACE_NOTE, 0, "A" });
  AcVec tagged = ac_lettering_measure (lettering, (AcLegend){ AC_TYPEFACE_NOTE, 0, "<i>A</i> & 100%s" });

  g_assert_cmpfloat (tagged.x, >, 5 * plain.x);
}

static void
test_eraser_finds_only_marks (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();

  ac_scene_add_shape (scene, AC_SHAPE_PENCIL, 0, (AcPoint[]){ { 0, 1000 }, { 4000, 1000 } }, 2)->mark = 1;
  ac_scene_add_shape (scene, AC_SHAPE_ARROW, 0, (AcPoint[]){ { 2000, 0 }, { 2000, 3000 } }, 2)->mark = 2;
  ac_scene_add_shape (scene, AC_SHAPE_ROUTE, 0, (AcPoint[]){ { 1000, 0 }, { 1000, 3000 } }, 2);

  g_autoptr (AcLayout) layout = lay_out (scene, 0.1, NULL);
  g_assert_cmpint (ac_layout_mark_at (layout, (AcVec){ 100, 105 }), ==, 1);
  g_assert_cmpint (ac_layout_mark_at (layout, (AcVec){ 200, 100 }), ==, 2);
  g_assert_cmpint (ac_layout_mark_at (layout, (AcVec){ 100, 200 }), ==, AC_NO_ID);
}

static void
test_paper_spreads_counters_inside_its_frame (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  AcPrintArea print = { { 0, 0, 400, 300 }, { 0, 260, 150, 40 } };

  for (int i = 0; i < 3; i++)
    fixture_counter (scene, 395, 150, "Guards");
  fixture_counter (scene, 900, 150, "Elsewhere");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, &print);
  g_assert_cmpuint (layout->stacks->len, ==, 3);
  g_assert_cmpuint (layout->captions->len, ==, 3);
  AC_EACH (AcStack, stack, layout->stacks)
    g_assert_true (stack->displaced && ac_rect_encloses (print.frame, ac_stack_box (stack)));
  AC_EACH (AcCaption, caption, layout->captions)
    g_assert_true (ac_rect_encloses (print.frame, caption->box));
  assert_nothing_collides (layout);
}

static void
test_fan_offers_each_counter (void)
{
  g_autoptr (AcScene) scene = fixture_scene ();
  g_autoptr (AcScene) fewer = fixture_scene ();
  AcRect window = { 0, 0, 800, 600 };
  guint offered = 0;
  AcVec centre;

  for (int i = 0; i < 7; i++)
    fixture_counter (scene, 700, 60, "Guards");
  fixture_counter (fewer, 700, 60, "Guards");

  g_autoptr (AcLayout) layout = lay_out (scene, 1, NULL);
  AcFan *fan = ac_fan_new (&g_array_index (layout->stacks, AcStack, 0), window);
  g_assert_true (ac_rect_encloses (window, fan->card));
  g_assert_false (ac_rect_contains (fan->card, (AcVec){ 700, 60 }));
  for (int y = 0; y < 600; y += 20)
    for (int x = 0; x < 800; x += 20)
      {
        const AcCounter *member = ac_fan_member_at (fan, (AcVec){ x, y }, &centre);

        offered |= member ? 1U << (member->id - 1) : 0;
      }
  g_assert_cmphex (offered, ==, 0x7f);
  g_assert_true (ac_fan_follow (fan, scene));
  g_assert_false (ac_fan_follow (fan, fewer));
  ac_fan_free (fan);
}

static void
test_thinning_keeps_corners (void)
{
  static const AcVec hand[] = { { 0, 0 }, { 50, 1 }, { 100, 0 }, { 99, 50 }, { 100, 100 }, { 100, 100 } };
  static const AcPoint kept[] = { { 0, 0 }, { 100, 0 }, { 100, 100 } };
  g_autoptr (GArray) path = g_array_append_vals (ac_array_new (sizeof (AcVec), NULL), hand, G_N_ELEMENTS (hand));
  g_autoptr (GArray) points = ac_stroke_thin (path, 2);

  g_assert_cmpuint (points->len, ==, G_N_ELEMENTS (kept));
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    g_assert_true (ac_point_equal (g_array_index (points, AcPoint, i), kept[i]));
}

static void
test_estimates_are_close (void)
{
  static const char *const names[] = { "1/514 Inf", "Jäger", "AVATAR", "戦車連隊", "Two\nlines" };
  g_autoptr (AcLettering) lettering = ac_lettering_new (1);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      AcLegend legend = { AC_TYPEFACE_COUNTER, AC_RGB_INK, names[i] };
      AcVec estimate = ac_lettering_estimate (lettering, legend);
      AcVec size = ac_lettering_measure (lettering, legend);

      g_assert_cmpfloat (estimate.x, >=, size.x - 1);
      g_assert_cmpfloat (estimate.x, <=, size.x * 1.15);
      g_assert_cmpfloat (estimate.y, ==, size.y);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/report-stands-beside-own-forces", test_a_report_stands_beside_own_forces);
  g_test_add_func ("/layout/stacks-depend-on-scale", test_stacks_depend_on_scale);
  g_test_add_func ("/layout/selected-counter-is-on-top", test_selected_counter_is_on_top);
  g_test_add_func ("/layout/crowd-loses-no-counter", test_crowd_loses_no_counter);
  g_test_add_func ("/layout/labels-give-way", test_labels_give_way);
  g_test_add_func ("/layout/name-moves-when-blocked", test_name_moves_when_blocked);
  g_test_add_func ("/layout/name-is-not-wedged-between-counters", test_name_is_not_wedged_between_counters);
  g_test_add_func ("/layout/name-slides-in-from-the-edge", test_name_slides_in_from_the_edge);
  g_test_add_func ("/layout/only-a-true-name-overhangs-the-edge", test_only_a_true_name_overhangs_the_edge);
  g_test_add_func ("/layout/large-text-enlarges-names-only", test_large_text_enlarges_names_only);
  g_test_add_func ("/layout/pencil-labels-stay-put", test_pencil_labels_stay_put);
  g_test_add_func ("/layout/crowded-names-stay-by-their-marks", test_crowded_names_stay_by_their_marks);
  g_test_add_func ("/layout/text-is-not-markup", test_text_is_not_markup);
  g_test_add_func ("/layout/eraser-finds-only-marks", test_eraser_finds_only_marks);
  g_test_add_func ("/layout/paper-spreads-counters-inside-its-frame", test_paper_spreads_counters_inside_its_frame);
  g_test_add_func ("/layout/fan-offers-each-counter", test_fan_offers_each_counter);
  g_test_add_func ("/layout/thinning-keeps-corners", test_thinning_keeps_corners);
  g_test_add_func ("/layout/estimates-are-close", test_estimates_are_close);
  return g_test_run ();
}
