/* Commands made up from their field tables, mixed with real play, undo, redo and reopening. Each is refused and changes
 * nothing, or is one step that can be taken back and again exactly. $ACETATE_RANDOM is "FIRST-SEED SEEDS ROUNDS". */
#include "engine/autoplay.h"
#include "game.h"
#include "office/files.h"
#include "rules/registry.h"

#define USUAL_ROUNDS 120

typedef struct
{
  GRand *rand;
  const AcWorld *world;
} Maker;

static int
below (const Maker *maker, guint count)
{
  return g_rand_int_range (maker->rand, 0, (int) count);
}

static double
make_number (const Maker *maker, const AcField *field)
{
  double near = CLAMP (below (maker, 7), field->min, field->max);
  double numbers[] = {
    field->min, field->max, near, near, near, field->initial, g_rand_double_range (maker->rand, field->min, field->max)
  };

  return numbers[below (maker, G_N_ELEMENTS (numbers))];
}

static const AcEntity *
pick_entity (const Maker *maker, const char *kind)
{
  const AcEntity *picked = NULL;
  int seen = 0;

  AC_EACH_ENTITY (AcEntity, entity, maker->world, NULL)
    if ((!kind || g_str_equal (entity->kind->name, kind)) && below (maker, ++seen) == 0)
      picked = entity;
  return picked;
}

static AcPoint
make_point (const Maker *maker)
{
  AcVec extent = ac_ground_extent (&ac_current_map (maker->world)->ground);
  const AcUnit *unit = (const AcUnit *) pick_entity (maker, ac_unit_kind.name);

  if (unit && ac_point_is_set (unit->at) && below (maker, 2))
    return unit->at;
  return (AcPoint){ (int) (extent.x * g_rand_double_range (maker->rand, -0.05, 1.05)),
                    (int) (extent.y * g_rand_double (maker->rand)) };
}

static void make_value (const Maker *maker, const AcField *field, void *value);

static void
make_list (const Maker *maker, const AcField *item, GArray **list)
{
  *list = *list ? *list : g_array_new (FALSE, TRUE, ac_value_size (item));
  for (int count = below (maker, 4); count > 0; count--)
    {
      void *each = ac_array_grow (*list);

      ac_value_init (item, each);
      make_value (maker, item, each);
    }
}

static void
make_value (const Maker *maker, const AcField *field, void *value)
{
  static const char *const texts[] = { "", "Able", "<b>&'\"%s%n", "Jürgen 戦役", "4-6-7", "German", "1", "Tactics" };
  const AcEntity *entity = field->type == AC_FIELD_REF ? pick_entity (maker, field->target) : NULL;
  guint choices = 0;

  while (field->choices && field->choices[choices].name)
    choices++;
  switch (field->type)
    {
    case AC_FIELD_INT:
      *(int *) value = (int) make_number (maker, field);
      break;
    case AC_FIELD_NUMBER:
      *(double *) value = make_number (maker, field);
      break;
    case AC_FIELD_BOOL:
      *(bool *) value = below (maker, 2);
      break;
    case AC_FIELD_CHOICE:
      *(unsigned *) value = below (maker, choices);
      break;
    case AC_FIELD_CLOCK:
      *(int *) value = below (maker, 24 * 60);
      break;
    case AC_FIELD_TEXT:
      ac_set_text (value, texts[below (maker, G_N_ELEMENTS (texts))]);
      break;
    case AC_FIELD_REF:
      *(AcId *) value = entity ? entity->id : AC_NO_ID;
      break;
    case AC_FIELD_POINT:
      *(AcPoint *) value = make_point (maker);
      break;
    case AC_FIELD_RECORD:
      AC_EACH_FIELD (member, field->record)
        if (member->required || below (maker, 2))
          make_value (maker, member, ac_field_value (member, value));
      break;
    case AC_FIELD_LIST:
      make_list (maker, field->item, value);
      break;
    default:
      break;
    }
}

static AcRequest *
make_request (AcEngine *engine, GRand *rand)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);
  g_autoptr (JsonObject) args = json_object_new ();
  const Maker maker = { rand, truth->world };
  const AcCommand *command = NULL;
  int seen = 0;

  AC_EACH_LISTED (AcModule, module, ac_engine_system (engine)->modules)
    AC_EACH_LISTED (AcCommand, each, module->commands)
      command = below (&maker, ++seen) == 0 ? each : command;
  g_assert_nonnull (command);

  ac_autoboxed void *values = ac_boxed_new (&command->args);
  AC_EACH_FIELD (field, &command->args)
    if (field->required || below (&maker, field->type == AC_FIELD_REF ? 3 : 4) == 0)
      {
        make_value (&maker, field, ac_field_value (field, values));
        json_object_set_member (args, field->name, ac_value_to_json (field, ac_field_value (field, values)));
      }

  AcRequest *request = ac_request_new (command->name, args);
  const AcEntity *side = command->by_side && below (&maker, 2) ? pick_entity (&maker, ac_side_kind.name) : NULL;
  if (side)
    ac_take_text (&request->actor, ac_id_to_text (side->id));
  return request;
}

/* Entities never change in place, so two states with the same ones are the same; and this is far quicker than text. */
static GPtrArray *
entities_of (const AcEngine *engine)
{
  g_autoptr (AcView) truth = ac_engine_view (engine, AC_REFEREE);

  return ac_world_list (truth->world, NULL);
}

static void
assert_holds (const AcEngine *engine, const GPtrArray *expected)
{
  g_autoptr (GPtrArray) found = entities_of (engine);

  g_assert_cmpuint (found->len, ==, expected->len);
  for (guint i = 0; i < found->len; i++)
    if (found->pdata[i] != expected->pdata[i])
      {
        g_autofree char *one = ac_entity_to_text (found->pdata[i]);
        g_autofree char *other = ac_entity_to_text (expected->pdata[i]);

        g_assert_cmpstr (one, ==, other);
      }
}

static bool
try_a_command (AcEngine *engine, GRand *rand)
{
  g_autoptr (GPtrArray) before = entities_of (engine);
  ac_autoboxed AcRequest *request = make_request (engine, rand);
  g_autoptr (GError) error = NULL;

  if (g_test_verbose ())
    g_printerr ("%s %s %s\n", request->command, request->args, request->actor ? request->actor : "");
  if (!ac_engine_run (engine, request, &error))
    {
      g_assert_true (ac_has_text (error->message));
      assert_holds (engine, before);
      return false;
    }

  g_autoptr (GPtrArray) after = entities_of (engine);
  ac_engine_undo (engine, &error);
  g_assert_no_error (error);
  assert_holds (engine, before);
  ac_engine_redo (engine, &error);
  g_assert_no_error (error);
  assert_holds (engine, after);
  return true;
}

static void
reopen (AcEngine **engine, const char *path)
{
  g_autoptr (GPtrArray) held = entities_of (*engine);
  g_autoptr (GError) error = NULL;

  ac_engine_close (*engine);
  *engine = ac_engine_open (path, ac_systems, &error);
  g_assert_no_error (error);
  assert_holds (*engine, held);
}

static void
play_seed (const AcSystem *system, guint32 seed, int rounds)
{
  g_autofree char *folder = g_dir_make_tmp ("acetate-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game.acetate", NULL);
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  g_autoptr (AcEngine) engine = ac_office_new_sample (path, system, seed_text, &error);
  int taken = 0;

  g_assert_no_error (error);
  g_test_message ("%s, seed %u", system->id, seed);
  for (int round = 1; round <= rounds; round++)
    {
      bool done = try_a_command (engine, rand);

      taken += done;
      if (done && round % 4 == 0)
        look_at_everything (engine);

      /* Most nonsense is taken back, or the game would soon have no forces to play with. */
      if (done && g_rand_int_range (rand, 0, 3) > 0)
        g_assert_true (ac_engine_undo (engine, NULL));
      if (round % 5 == 0)
        take_next_step (engine);
      if (round % 50 == 0)
        {
          ac_engine_autoplay (engine, 1, NULL);
          reopen (&engine, path);
        }
    }
  g_assert_cmpint (taken, >, rounds / 20);
  ac_engine_check (engine, &error);
  g_assert_no_error (error);
  remove_folder (folder);
}

static void
test_system (gconstpointer system)
{
  g_auto (GStrv) asked = g_strsplit (
      g_getenv ("ACETATE_RANDOM") ? g_getenv ("ACETATE_RANDOM") : "1 1 " G_STRINGIFY (USUAL_ROUNDS), " ", -1);

  g_assert_cmpuint (g_strv_length (asked), ==, 3);
  for (guint i = 0; i < g_ascii_strtoull (asked[1], NULL, 10); i++)
    play_seed (system, g_ascii_strtoull (asked[0], NULL, 10) + i, (int) g_ascii_strtoll (asked[2], NULL, 10));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  AC_EACH_LISTED (AcSystem, system, ac_systems)
    {
      g_autofree char *name = g_strconcat ("/random-commands/", system->id, NULL);
      g_test_add_data_func (name, system, test_system);
    }
  return g_test_run ();
}
