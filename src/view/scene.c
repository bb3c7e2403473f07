#include "view/scene.h"

#include "base/array.h"
#include "base/language.h"

static void
clear_shape (gpointer data)
{
  g_array_unref (((AcShape *) data)->points);
}

static void
clear_counter (gpointer data)
{
  AcCounter *counter = data;

  g_free (counter->label);
  g_free (counter->face);
  g_free (counter->note);
  g_clear_pointer (&counter->passed, g_array_unref);
  g_clear_pointer (&counter->chits, g_array_unref);
}

static void
clear_label (gpointer data)
{
  g_free (((AcLabel *) data)->text);
}

static void
clear_scene (gpointer data)
{
  AcScene *scene = data;

  g_free (scene->ground.picture);
  g_clear_pointer (&scene->backdrop, ac_drawing_unref);
  g_clear_pointer (&scene->markings, ac_drawing_unref);
  g_array_unref (scene->shapes);
  g_array_unref (scene->counters);
  g_array_unref (scene->labels);
  g_array_unref (scene->formations);
  g_array_unref (scene->signs);
}

AcScene *
ac_scene_new (const AcGround *ground)
{
  AcScene *scene = g_atomic_rc_box_new0 (AcScene);

  scene->ground = *ground;
  scene->ground.picture = g_strdup (ground->picture);
  scene->shapes = ac_array_new (sizeof (AcShape), clear_shape);
  scene->counters = ac_array_new (sizeof (AcCounter), clear_counter);
  scene->labels = ac_array_new (sizeof (AcLabel), clear_label);
  scene->formations = ac_array_new (sizeof (AcCounter), clear_counter);
  scene->signs = ac_array_new (sizeof (AcRect), NULL);
  return scene;
}

AcScene *
ac_scene_copy (const AcScene *scene)
{
  AcScene *copy = ac_scene_new (&scene->ground);

  copy->lattice = scene->lattice;
  copy->metres_an_inch = scene->metres_an_inch;
  copy->backdrop = scene->backdrop ? ac_drawing_ref (scene->backdrop) : NULL;
  copy->markings = scene->markings ? ac_drawing_ref (scene->markings) : NULL;
  g_array_append_vals (copy->shapes, scene->shapes->data, scene->shapes->len);
  g_array_append_vals (copy->counters, scene->counters->data, scene->counters->len);
  g_array_append_vals (copy->labels, scene->labels->data, scene->labels->len);
  g_array_append_vals (copy->signs, scene->signs->data, scene->signs->len);
  AC_EACH_MUTABLE (AcShape, shape, copy->shapes)
    shape->points = g_array_copy (shape->points);
  AC_EACH_MUTABLE (AcLabel, label, copy->labels)
    label->text = g_strdup (label->text);
  AC_EACH_MUTABLE (AcCounter, counter, copy->counters)
    {
      counter->label = g_strdup (counter->label);
      counter->face = g_strdup (counter->face);
      counter->note = g_strdup (counter->note);
      counter->passed = counter->passed ? g_array_copy (counter->passed) : NULL;
      counter->chits = counter->chits ? g_array_copy (counter->chits) : NULL;
    }
  g_array_append_vals (copy->formations, scene->formations->data, scene->formations->len);
  AC_EACH_MUTABLE (AcCounter, formation, copy->formations)
    formation->label = g_strdup (formation->label);
  return copy;
}

AcScene *
ac_scene_ref (AcScene *scene)
{
  return g_atomic_rc_box_acquire (scene);
}

void
ac_scene_unref (AcScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

bool
ac_scene_has_scale (const AcScene *scene)
{
  return !scene->backdrop && (!scene->markings || scene->ground.calibrated || !ac_ground_has_picture (&scene->ground));
}

AcVec
ac_scene_snap_counter (const AcScene *scene, AcVec metres)
{
  const AcLattice *lattice = &scene->lattice;

  return lattice->shape && lattice->snap_counters ? ac_lattice_centre (lattice, ac_lattice_cell (lattice, metres))
                                                  : metres;
}

char *
ac_scene_distance_text (const AcScene *scene, double metres)
{
  return scene->metres_an_inch ? ac_with_decimal_mark (g_strdup_printf (_ ("%.1f″"), metres / scene->metres_an_inch))
                               : ac_distance_text (metres);
}

void
ac_counter_add_chit (AcCounter *counter, AcRgb colour, const char *text)
{
  AcChit chit = { colour };

  g_strlcpy (chit.text, text, sizeof chit.text);
  if (!counter->chits)
    counter->chits = g_array_new (FALSE, FALSE, sizeof chit);
  g_array_append_val (counter->chits, chit);
}

AcShape *
ac_scene_add_shape (AcScene *scene, AcShapeKind kind, AcRgb colour, const AcPoint *points, guint n_points)
{
  AcShape *shape = ac_array_grow (scene->shapes);

  *shape = (AcShape){ .kind = kind, .colour = colour, .points = g_array_new (FALSE, FALSE, sizeof (AcPoint)) };
  g_array_append_vals (shape->points, points, n_points);
  return shape;
}

AcCounter *
ac_scene_add_counter (AcScene *scene, AcPoint at, AcEmblem emblem, const char *label)
{
  AcCounter *counter = ac_array_grow (scene->counters);

  *counter = (AcCounter){ .at = at, .emblem = emblem, .label = g_strdup (label), .strength_percent = -1 };
  return counter;
}

AcLabel *
ac_scene_add_label (AcScene *scene, AcLabelKind kind, AcRgb colour, AcPoint at, const char *text)
{
  AcLabel *label = ac_array_grow (scene->labels);

  *label = (AcLabel){ .kind = kind, .colour = colour, .at = at, .text = g_strdup (text) };
  return label;
}
