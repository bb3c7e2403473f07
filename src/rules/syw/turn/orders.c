/* Writing an army's orders, and testing its efforts. */
#include "rules/syw/staff/staff.h"
#include "rules/syw/turn/turn.h"

static const AcField order_fields[] = {
  AC_SYW_WHICH_ARMY (AcSywOrderArgs),
  AC_SYW_EFFORT_LIST (AcSywOrderArgs, efforts),
  AC_SYW_POSTURE (AcSywOrderArgs, posture),
  AC_CHOICE (AcSywOrderArgs, on_meeting, N_ ("If the enemy is met"), ac_syw_intent_choices),
  AC_BOOL (AcSywOrderArgs, confirm_works, N_ ("Ask before flipping or spending")),
  AC_BOOL (AcSywOrderArgs, by_staff, N_ ("The staff makes its choices during the turn"), .unlisted = true),
  { NULL },
};

bool
ac_syw_is_barred (const AcWorld *world, const AcSywArmy *army, int square)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  AcSywLand end = ac_syw_power (world, army->entity.side)->end;

  return ac_syw_depth (grid, end, square) > ac_syw_depth (grid, end, army->square)
         && !ac_syw_is_friendly (world, army->entity.side, square);
}

AcSywOrderFacts *
ac_syw_order_facts (const AcWorld *world, const AcSywArmy *army)
{
  const AcSywGrid *grid = ac_syw_grid (world);
  const AcSywSighting *sighting = ac_syw_sighting (world, army->entity.side, army->square);
  AcSywOrderFacts *facts = ac_boxed_new (&ac_syw_orders_ruling.facts);

  facts->square = army->square;
  facts->posture = army->orders.posture;
  facts->cavalry = ac_syw_muster (world, army->unit).has_cavalry;
  AC_SYW_EACH_SQUARE (square, grid)
    if (sighting && sighting->in_contact && ac_syw_adjoin (grid, army->square, square)
        && ac_syw_is_barred (world, army, square))
      g_array_append_val (facts->barred, square);
  return facts;
}

AcSywEffortFacts *
ac_syw_effort_facts (const AcWorld *world, const AcSywArmy *army, const AcSywPlan *plan)
{
  AcSywEffortFacts *facts = ac_boxed_new (&ac_syw_efforts_ruling.facts);

  facts->square = army->square;
  facts->rating = ac_syw_general (world, army->unit).rating;
  facts->tired = ac_syw_muster (world, army->unit).tired;
  facts->pontoons = army->pontoons;
  ac_syw_plan_write (plan, &facts->efforts);
  return facts;
}

static bool
check_orders (const AcWorld *world, const AcSywArmy *army, const AcSywPlan *plan, AcSywPosture posture, GError **error)
{
  ac_autoboxed AcSywOrderFacts *facts = ac_syw_order_facts (world, army);
  int effort = 0;

  facts->posture = posture;

  AcSywFault fault = ac_syw_orders_fault (world, facts, plan, &effort);
  if (!fault)
    return true;

  g_autofree char *what = effort ? ac_message_render_take (ac_syw_effort_message (plan->efforts[effort - 1]))
                                 : g_strdup (_ (ac_syw_posture_choices[posture].label));
  return ac_refuse (error, _ ("%s: %s"), what, _ (ac_syw_fault_choices[fault].label));
}

bool
ac_syw_has_orders (const AcWorld *world, const AcSywArmy *army)
{
  AcSywPlan plan = ac_syw_plan_of (army->orders.efforts);

  return army->orders.given && check_orders (world, army, &plan, army->orders.posture, NULL);
}

static bool
give_orders (AcUmpire *umpire, const void *data, GError **error)
{
  const AcSywOrderArgs *args = data;
  AcWorld *world = umpire->world;
  const AcSywArmy *army = ac_syw_need_army_at_war (world, args->unit, error);
  AcSywPlan plan;

  if (!army)
    return false;
  if (ac_syw_war (world)->phase != AC_SYW_PHASE_ORDERS)
    return ac_refuse (error, _ ("This turn is under way. Orders can be given when the next begins."));
  if (!ac_syw_plan_read (args->efforts, &plan, error) || !check_orders (world, army, &plan, args->posture, error))
    return false;

  AcSywOrders *orders = &ac_syw_edit_army (world, args->unit)->orders;
  ac_record_copy_matching (&ac_syw_orders_record, orders, &ac_syw_order.args, args);
  ac_syw_plan_write (&plan, &orders->efforts);
  orders->given = true;

  g_autofree char *efforts = ac_syw_plan_message (&plan);
  g_autofree char *line = ac_message (N_ ("Orders for %s: %s; %s"), ac_syw_army_name (world, army), efforts,
                                      ac_choice_term (ac_syw_posture_choices, args->posture));
  ac_log (umpire, "%s", line);
  ac_tell (umpire, army->unit, "%s", line);
  return true;
}

/* It goes on with what is left of its last march, and keeps its posture, its standing answer and any screen. */
static void
suggest_standing_orders (const AcWorld *world, void *data)
{
  AcSywOrderArgs *args = data;
  const AcSywArmy *army = ac_syw_army (world, args->unit);
  AcSywPlan last = ac_syw_plan_of (army ? army->last_orders.efforts : NULL);
  AcSywPlan plan = { 0 };
  int marched = 0;

  if (!army)
    return;
  for (int i = 0; i < last.count; i++)
    marched = last.efforts[i].kind == AC_SYW_MARCH && last.efforts[i].squares[0] == army->square ? i + 1 : marched;
  for (int i = 0; i < last.count; i++)
    {
      AcSywPlan longer = plan;

      longer.efforts[longer.count++] = last.efforts[i];
      if ((last.efforts[i].kind == AC_SYW_SCREEN || (last.efforts[i].kind == AC_SYW_MARCH && i >= marched))
          && check_orders (world, army, &longer, army->last_orders.posture, NULL))
        plan = longer;
    }
  args->posture = army->last_orders.posture;
  args->on_meeting = army->last_orders.on_meeting;
  ac_syw_plan_write (&plan, &args->efforts);
}

const AcCommand ac_syw_order = {
  "syw.order",     N_ ("Give Orders"), AC_RECORD (AcSywOrderArgs, order_fields), give_orders,
  .by_side = true, .by_post = true,    .standing = suggest_standing_orders
};

static void
test_army (AcUmpire *umpire, AcId unit)
{
  AcWorld *world = umpire->world;
  AcSywArmy *army = ac_syw_edit_army (world, unit);
  const char *name = ac_syw_army_name (world, army);

  army->progress.start = army->square;
  if (!ac_syw_has_orders (world, army))
    {
      ac_syw_report (umpire, army->unit,
                     army->orders.given ? N_ ("%s cannot carry out its orders from where it is, and stands ready")
                                        : N_ ("%s has no orders, and stands ready"),
                     name);
      ac_record_reset (&ac_syw_orders_record, &army->orders);
    }

  AcSywPlan plan = ac_syw_plan_of (army->orders.efforts);
  if (plan.count == 0)
    return;

  ac_autoboxed AcSywEffortFacts *facts = ac_syw_effort_facts (world, army, &plan);
  AcSywEffortResult result;
  ac_rule (umpire, &ac_syw_efforts_ruling, (AcAbout){ unit }, facts, &result);
  army->progress.completed = MIN (result.completed, plan.count);

  AcSywPlan achieved = ac_syw_achieved (army);
  g_autofree char *efforts = ac_syw_plan_message (&achieved);
  if (achieved.count == 0)
    ac_syw_report (umpire, army->unit, N_ ("%s fails in its first effort, and so makes none"), name);
  else
    ac_syw_report (umpire, army->unit, N_ ("%s passes %d of %d: %s"), name, achieved.count, plan.count, efforts);
}

static bool
test_efforts (AcUmpire *umpire, const void *args, GError **error)
{
  if (!ac_syw_check_step (umpire->world, AC_SYW_STEP_EFFORTS, error) || !ac_syw_let_staff_order (umpire, error))
    return false;
  AC_SYW_EACH_ARMY (army, umpire->world)
    test_army (umpire, army->unit);
  ac_log (umpire, N_ ("The efforts were tested"));
  ac_syw_edit_war (umpire->world)->pulse = 1;
  ac_syw_go_on (umpire, AC_SYW_STEP_SCOUTING);
  return true;
}

const AcCommand ac_syw_test_efforts = { "syw.test-efforts", N_ ("Test the Efforts"), AC_SYW_NO_ARGS, test_efforts };
