#include "render/excerpt.h"

static void
clear_excerpt (gpointer data)
{
  AcExcerpt *excerpt = data;

  g_clear_pointer (&excerpt->scene, ac_scene_unref);
  g_free (excerpt->title);
  g_free (excerpt->subtitle);
}

AcExcerpt *
ac_excerpt_new (void)
{
  return g_atomic_rc_box_new0 (AcExcerpt);
}

AcExcerpt *
ac_excerpt_ref (AcExcerpt *excerpt)
{
  return g_atomic_rc_box_acquire (excerpt);
}

void
ac_excerpt_unref (AcExcerpt *excerpt)
{
  g_atomic_rc_box_release_full (excerpt, clear_excerpt);
}

bool
ac_excerpt_is_to_scale (const AcExcerpt *excerpt)
{
  return ac_scene_has_scale (excerpt->scene) && excerpt->scene->ground.calibrated;
}
