/* An army's orders: three efforts with their squares picked on the map, a posture, and a standing answer. */
#include "app/forms/form.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/syw/battlefield-ui.h"
#include "app/syw/effort-row.h"
#include "app/syw/effort-words.h"
#include "app/syw/syw-ui.h"
#include "engine/odds.h"
#include "rules/syw/scene.h"
#include "rules/syw/staff/staff.h"
#include "rules/syw/turn/turn.h"

typedef struct
{
  AcRoom *room;
  AcView *known; /* What the army's side knows, even when the umpire writes for it. */
  const AcSywArmy *army;
  AcSywOrderFacts *facts;
  AcSywOrderArgs *args;
  AcSywPlan plan;
  AcSywFault slip; /* Why the last click was no good. */
  AcEffortRow rows[AC_SYW_EFFORTS];
  GtkWidget *postures, *posture_note, *meeting, *works, *table;
  int table_square;
} OrderForm;

static const AcSywGrid *
grid_of (const OrderForm *self)
{
  return ac_syw_grid (self->known->world);
}

static bool
lacks_squares (AcSywEffort effort)
{
  return (effort.kind == AC_SYW_MARCH && !effort.squares[0]) || (effort.kind == AC_SYW_SCOUT && !effort.squares[1]);
}

/* The effort that a click on the map fills in: the first that lacks a square, or else a new march. -1 if none. */
static int
picking (const OrderForm *self)
{
  for (int i = 0; i < self->plan.count; i++)
    if (lacks_squares (self->plan.efforts[i]))
      return i;
  return self->plan.count < AC_SYW_EFFORTS ? self->plan.count : -1;
}

static AcSywPlan
with_square (const OrderForm *self, int square)
{
  AcSywPlan plan = self->plan;
  int index = picking (self);

  if (index == plan.count)
    plan.efforts[plan.count++] = (AcSywEffort){ AC_SYW_MARCH };
  plan.efforts[index].squares[plan.efforts[index].squares[0] != 0] = square;
  return plan;
}

/* The first of two squares to scout will do if some second would go with it. */
static AcSywFault
fault_with (const OrderForm *self, int square)
{
  AcSywPlan plan = with_square (self, square);
  AcSywEffort *effort = &plan.efforts[picking (self)];
  AcSywFault fault = AC_SYW_OUT_OF_REACH;

  if (!lacks_squares (*effort))
    return ac_syw_effort_fault (grid_of (self), self->facts, &plan, picking (self));
  AC_SYW_EACH_SQUARE (other, grid_of (self))
    {
      effort->squares[1] = other;

      AcSywFault found = ac_syw_effort_fault (grid_of (self), self->facts, &plan, picking (self));
      if (!found)
        return AC_SYW_LEGAL;
      fault = found == AC_SYW_OUT_OF_REACH || (other == square && found == AC_SYW_SCOUTED_TWICE)
                      || fault == AC_SYW_BEYOND_RIVER
                  ? fault
                  : found;
    }
  return fault;
}

static GArray *
legal_squares (const OrderForm *self)
{
  GArray *squares = ac_array_new (sizeof (int), NULL);

  AC_SYW_EACH_SQUARE (square, grid_of (self))
    if (picking (self) >= 0 && !fault_with (self, square))
      g_array_append_val (squares, square);
  return squares;
}

/* The odds of the efforts before the first that is unfinished or illegal. */
static GArray *
odds_so_far (const OrderForm *self, int *count)
{
  AcSywPlan sound = self->plan;

  for (sound.count = 0; sound.count < self->plan.count && !lacks_squares (sound.efforts[sound.count])
                        && !ac_syw_effort_fault (grid_of (self), self->facts, &self->plan, sound.count);)
    sound.count++;
  *count = sound.count;

  ac_autoboxed AcSywEffortFacts *facts = ac_syw_effort_facts (self->known->world, self->army, &sound);
  return ac_odds (&ac_syw_efforts_ruling, self->known->world, facts, NULL, AC_ODDS_BY_RESULT, NULL);
}

static AcSywFault
fault_in (const OrderForm *self, int index)
{
  if (index == picking (self) && self->slip)
    return self->slip;
  if (index >= self->plan.count || (picking (self) >= 0 && index > picking (self)))
    return AC_SYW_LEGAL;

  AcSywFault fault = ac_syw_effort_fault (grid_of (self), self->facts, &self->plan, index);
  return lacks_squares (self->plan.efforts[index]) && fault != AC_SYW_NO_CAVALRY ? AC_SYW_LEGAL : fault;
}

static void
show_efforts (OrderForm *self)
{
  int sound = 0;
  g_autoptr (GArray) odds = odds_so_far (self, &sound);
  g_autoptr (GArray) squares = legal_squares (self);

  for (int i = 0; i < AC_SYW_EFFORTS; i++)
    {
      bool ordered = i < self->plan.count;
      AcSywEffort effort = ordered ? self->plan.efforts[i] : (AcSywEffort){ AC_SYW_NO_EFFORT };
      AcSywFault fault = fault_in (self, i);
      g_autofree char *detail = fault     ? g_strdup (_ (ac_syw_fault_choices[fault].label))
                                : ordered ? ac_effort_words (self->known->world, self->army, &self->plan, i)
                                          : NULL;

      ac_effort_row_show (&self->rows[i],
                          (AcEffortState){ effort.kind, i <= self->plan.count, detail, fault != AC_SYW_LEGAL,
                                           i < sound ? ac_syw_chance (odds, "completed", i + 1) : -1,
                                           effort.squares[0] != 0, ordered && i == picking (self) ? squares : NULL });
    }
}

/* A posture that the marches rule out gives way to the nearest that they allow. */
static void
show_posture (OrderForm *self)
{
  const AcWorld *world = self->known->world;
  bool limited = false;

  for (int posture = AC_SYW_CAUTIOUS; posture >= AC_SYW_AGGRESSIVE; posture--)
    {
      bool barred = ac_syw_posture_fault (world, posture, &self->plan) && posture > AC_SYW_AGGRESSIVE;

      gtk_widget_set_sensitive (ac_toggles_find (self->postures, posture), !barred);
      self->args->posture -= barred && (int) self->args->posture == posture;
      limited |= barred;
    }
  ac_toggles_set (self->postures, self->args->posture);

  const AcSywPostureRow *row = ac_syw_posture (world, self->args->posture);
  g_autofree char *note = ac_message_render_take (
      ac_message (N_ ("%+d to attack, %+d to withdraw. %s"), row->attack, row->withdraw,
                  limited ? ac_choice_term (ac_syw_fault_choices, AC_SYW_TOO_FAST_FOR_POSTURE) : ""));
  gtk_label_set_label (GTK_LABEL (self->posture_note), note);
}

static void
show_table (OrderForm *self)
{
  int square =
      ac_syw_plan_square (&self->plan, self->army->square, picking (self) < 0 ? self->plan.count : picking (self));

  if (square == self->table_square)
    return;
  self->table_square = square;
  ac_clear_children (self->table);

  g_autofree char *title = g_strdup_printf (_ ("Battlefield of square %d"), square);
  ac_append (self->table, ac_label (title, "heading"));
  ac_append (self->table, ac_syw_battlefield_view_new (self->room, square));
}

static const char *
hint (const OrderForm *self)
{
  int index = picking (self);

  if (index < 0)
    return NULL;
  if (index == self->plan.count)
    return _ ("Click lit squares to march, or choose another effort");
  if (self->plan.efforts[index].kind == AC_SYW_MARCH)
    return _ ("Click the square to march to");
  return self->plan.efforts[index].squares[0] ? _ ("Click the second square to scout")
                                              : _ ("Click the first of two squares to scout");
}

static void
changed (OrderForm *self)
{
  show_efforts (self);
  show_posture (self);
  show_table (self);
  ac_toggles_set (self->meeting, self->args->on_meeting);
  gtk_widget_set_visible (self->works, ac_syw_plan_count (&self->plan, AC_SYW_MANOEUVRE)
                                               + ac_syw_plan_count (&self->plan, AC_SYW_RESUPPLY)
                                               + ac_syw_plan_count (&self->plan, AC_SYW_REINFORCE)
                                           > 0);
  ac_room_set_hint (self->room, hint (self));
}

static void
on_chosen (gpointer data, int index, AcSywEffortKind kind)
{
  OrderForm *self = data;
  AcSywPlan *plan = &self->plan;

  if (kind != AC_SYW_NO_EFFORT)
    {
      plan->efforts[index] = (AcSywEffort){ kind };
      plan->count = MAX (plan->count, index + 1);
    }
  else if (index < plan->count)
    memmove (&plan->efforts[index], &plan->efforts[index + 1], (gsize) (--plan->count - index) * sizeof (AcSywEffort));
  self->slip = AC_SYW_LEGAL;
  changed (self);
}

static void
on_reopened (gpointer data, int index)
{
  on_chosen (data, index, ((OrderForm *) data)->plan.efforts[index].kind);
}

static void
on_square (gpointer data, int square)
{
  OrderForm *self = data;

  if (picking (self) < 0)
    return;
  self->slip = fault_with (self, square);
  if (!self->slip)
    self->plan = with_square (self, square);
  changed (self);
}

static void
picked (gpointer data, AcVec at)
{
  on_square (data, ac_syw_square_at (((OrderForm *) data)->known->world, at));
}

static void
on_posture (gpointer data, gint64 posture)
{
  ((OrderForm *) data)->args->posture = posture;
  show_posture (data);
}

static void
on_meeting (gpointer data, gint64 intent)
{
  ((OrderForm *) data)->args->on_meeting = intent;
}

static void
on_staff (OrderForm *self)
{
  g_autoptr (GArray) claimed = ac_syw_claimed_squares (self->known->world, self->army->entity.side, self->army->unit);

  ac_syw_draft_orders (self->known->world, self->army, claimed, self->args);
  self->plan = ac_syw_plan_of (self->args->efforts);
  self->slip = AC_SYW_LEGAL;
  changed (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const OrderForm *self = data;
  g_autoptr (GArray) squares = legal_squares (self);

  AC_EACH (int, square, squares)
    ac_syw_light_square (scene, self->known->world, *square, AC_SYW_LIT, false, NULL);
  ac_syw_sketch_plan (scene, self->known, self->army, &self->plan);
}

static bool
confirm (gpointer data, GError **error)
{
  OrderForm *self = data;

  if (picking (self) >= 0 && picking (self) < self->plan.count && !fault_in (self, picking (self)))
    return ac_refuse (error, _ ("An effort still needs a square. Click a lit one, or choose No effort."));
  ac_syw_plan_write (&self->plan, &self->args->efforts);
  self->args->by_staff = false;
  return ac_room_run (self->room, &ac_syw_order, self->args, error);
}

static void
free_form (gpointer data)
{
  OrderForm *self = data;

  ac_boxed_free (self->args);
  ac_boxed_free (self->facts);
  ac_view_free (self->known);
  g_free (self);
}

static void
build (OrderForm *self, GtkWidget *form)
{
  g_autofree char *title = g_strdup_printf (_ ("Orders for %s"), ac_syw_army_name (self->known->world, self->army));

  ac_append (form, ac_syw_army_heading_new (self->room, self->army, title));

  GtkWidget *efforts = ac_append (form, ac_column (0, "card"));
  for (int i = 0; i < AC_SYW_EFFORTS; i++)
    {
      ac_effort_row_init (&self->rows[i], i, (AcEffortListener){ on_chosen, on_square, on_reopened, self });
      ac_append (efforts, self->rows[i].widget);
    }
  self->works =
      ac_append (form, ac_form_new (&ac_syw_order.args, self->args, (AcFormOptions){ AC_FIELDS ("confirm_works") }));

  GtkWidget *posture = ac_append (form, ac_column (4, NULL));
  ac_append (posture, ac_label (_ ("Posture"), "heading"));
  self->postures = ac_append (posture, ac_toggles_new (on_posture, self));
  for (AcSywPosture each = AC_SYW_AGGRESSIVE; each <= AC_SYW_CAUTIOUS; each++)
    ac_toggles_add (self->postures, each, _ (ac_syw_posture_choices[each].label));
  self->posture_note = ac_append (posture, ac_label ("", "caption dim-label"));

  GtkWidget *meeting = ac_append (form, ac_column (4, NULL));
  ac_append (meeting, ac_label (_ ("If the enemy is met"), "heading"));
  self->meeting = ac_append (meeting, ac_toggles_new (on_meeting, self));
  gtk_box_set_homogeneous (GTK_BOX (self->meeting), FALSE);
  for (AcSywIntent each = AC_SYW_ASK; each <= AC_SYW_WITHDRAW; each++)
    gtk_widget_set_hexpand (ac_toggles_add (self->meeting, each, _ (ac_syw_intent_choices[each].label)), TRUE);

  ac_append (form, ac_button (_ ("What Would the Staff Do?"), NULL, G_CALLBACK (on_staff), self));
  self->table = ac_append (form, ac_column (4, NULL));
}

void
ac_syw_begin_orders (AcRoom *room, AcId unit)
{
  OrderForm *self = g_new0 (OrderForm, 1);
  GtkWidget *form = ac_column (10, "compact");

  g_object_set_data_full (G_OBJECT (form), "task", self, free_form);
  self->room = room;
  self->known = ac_view_new (ac_room_world (room), ac_unit (ac_room_world (room), unit)->entity.side);
  self->army = ac_syw_army (self->known->world, unit);
  self->facts = ac_syw_order_facts (self->known->world, self->army);
  self->args = ac_boxed_new (&ac_syw_order.args);
  ac_record_copy_matching (&ac_syw_order.args, self->args, &ac_syw_orders_record, &self->army->orders);
  self->args->unit = unit;
  self->plan = ac_syw_plan_of (self->args->efforts);

  build (self, form);
  ac_room_reveal (room, unit);
  ac_room_begin_task (room, (AcTask){ form, hint (self), _ (ac_syw_order.title), confirm, picked, sketch, unit, self });
  changed (self);
}
