/* A world with many entities searches by an index, which must agree with a walk through them all. */
#include "model/unit.h"

#define UNITS 300
#define CHANGES 2000

static const AcUnit *
walk_to_first_under (const AcWorld *world, AcId parent)
{
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    if (unit->parent == parent)
      return unit;
  return NULL;
}

static AcId
any_unit (const AcWorld *world)
{
  g_autoptr (GPtrArray) units = ac_world_list (world, &ac_unit_kind);

  return ((const AcEntity *) units->pdata[g_test_rand_int_range (0, (int) units->len)])->id;
}

static void
assert_found (const AcWorld *world, AcId parent)
{
  g_assert_true (ac_world_find (world, &ac_unit_kind, offsetof (AcUnit, parent), parent)
                 == walk_to_first_under (world, parent));
}

static void
change_something (AcWorld *fork)
{
  const AcUnit *chosen = ac_unit (fork, any_unit (fork));
  AcId old_parent = chosen->parent;
  AcId new_parent = any_unit (fork);
  int what = g_test_rand_int_range (0, 10);

  if (what == 0)
    ac_world_put (fork, chosen->entity.id, NULL);
  else
    {
      AcUnit *unit = what == 1 ? ac_world_create (fork, &ac_unit_kind, AC_NO_ID) : ac_world_edit (fork, chosen);

      assert_found (fork, old_parent);
      unit->parent = new_parent;
    }
  assert_found (fork, old_parent);
  assert_found (fork, new_parent);
}

static void
test_the_index_follows_every_change (void)
{
  g_autoptr (AcWorld) world = ac_world_new ();

  for (int round = 0; round < 4; round++)
    {
      g_autoptr (AcWorld) fork = ac_world_fork (world);

      for (int i = 0; round == 0 && i < UNITS; i++)
        ac_world_create (fork, &ac_unit_kind, AC_NO_ID);
      for (int i = 0; i < CHANGES / 4; i++)
        change_something (fork);
      ac_world_merge (world, fork);
    }
  AC_EACH_ENTITY (AcUnit, unit, world, &ac_unit_kind)
    assert_found (world, unit->entity.id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/big-worlds/index-follows-every-change", test_the_index_follows_every_change);
  return g_test_run ();
}
