/* A command's target or destination, taken from the map. What it asks for follows from the command's fields. */
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/decision-form.h"
#include "app/panels/unit-line.h"
#include "app/stargrunt/parts.h"
#include "rules/stargrunt/combat/parts.h"

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  JsonObject *given;
  AcDecisionForm *decision;
  AcId unit;
  AcSgDeed deed; /* AC_SG_N_DEEDS if it is no action. */
  AcId *target, *observer;
  AcPoint *point;
  GArray *dummies;
  GArray *others; /* AcId: what each line of the list stands for. */
  GtkWidget *readout, *forecast, *overrule, *threats;
} Aim;

static void *
member (const Aim *self, const char *name)
{
  const AcField *field = ac_record_field (&self->command->args, name);

  return field ? ac_field_value (field, ac_decision_form_args (self->decision)) : NULL;
}

static int
by_range (gconstpointer one, gconstpointer other, gpointer data)
{
  const AcWorld *world = ac_room_world (((Aim *) data)->room);
  AcId unit = ((Aim *) data)->unit;

  return ac_sg_range (world, unit, *(const AcId *) one) - ac_sg_range (world, unit, *(const AcId *) other);
}

/* The nearest first. */
static void
list_others (Aim *self)
{
  const AcWorld *world = ac_room_world (self->room);
  AcId side = ac_unit (world, self->unit)->entity.side;

  AC_EACH_ENTITY (AcSgTroops, troops, world, &ac_sg_troops_kind)
    {
      bool friend = troops->entity.side == side;
      bool fits = self->deed == AC_SG_DO_TRANSFER  ? friend && troops->activated && troops->unit != self->unit
                  : self->deed == AC_SG_DO_ASSAULT ? !friend && !troops->hidden && troops->type != AC_SG_VEHICLE
                                                   : !friend && (!troops->hidden || self->deed == AC_SG_DO_HIDDEN_MOVE);

      if (fits && ac_sg_is_fighting (world, troops))
        g_array_append_val (self->others, troops->unit);
    }
  g_array_sort_with_data (self->others, by_range, self);
}

static bool
is_too_far (const Aim *self, AcId target)
{
  const AcWorld *world = ac_room_world (self->room);
  int element = (int) json_object_get_int_member_with_default (self->given, "element", AC_SG_WHOLE_UNIT);
  AcSgShot shot = { self->unit, target, element, ac_sg_range (world, self->unit, target), .overruled = true };

  return self->deed == AC_SG_DO_FIRE && !ac_sg_can_reach (world, &shot);
}

/* The one that a sniper has picked, or else the nearest that there is a shot at. */
static AcId
likeliest_target (const Aim *self)
{
  AcId picked = ac_sg_troops (ac_room_world (self->room), self->unit)->picked;

  AC_EACH (AcId, other, self->others)
    if (self->deed == AC_SG_DO_SNIPE ? *other == picked : !is_too_far (self, *other))
      return *other;
  return g_array_index (self->others, AcId, 0);
}

/* The switch that overrules a refusal appears with it. False if there is one. */
static bool
show_forecast (Aim *self)
{
  const bool *overrule = member (self, "overrule");
  bool allowed =
      ac_sg_show_forecast (self->forecast, self->room, self->command, ac_decision_form_args (self->decision));

  if (overrule && (!allowed || *overrule))
    gtk_widget_set_visible (self->overrule, TRUE);
  return allowed;
}

static void
go_unopposed (Aim *self)
{
  bool *unopposed = member (self, "unopposed");
  g_autoptr (GError) error = NULL;

  *unopposed = true;
  if (ac_decision_form_confirm (self->decision, &error))
    return;
  *unopposed = false;
  if (error)
    ac_room_notice (self->room, error->message, false);
}

/* Most moves draw no fire, so one that would wait for the enemy can be given and carried out in one click. */
static void
show_threats (Aim *self, bool allowed)
{
  const AcWorld *world = ac_room_world (self->room);
  const bool *unseen = member (self, "unseen");
  AcPoint to = self->target                                    ? ac_sg_end_of_charge (world, self->unit, *self->target)
               : self->point && ac_point_is_set (*self->point) ? *self->point
                                                               : ac_sg_place (world, self->unit);
  g_autofree char *names =
      !allowed || (unseen && *unseen) ? NULL : ac_sg_who_may_choose_to_fire (world, self->unit, self->deed, to);
  g_autofree char *text = g_strdup_printf (_ ("Could interrupt: %s"), names ? names : "");

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (self->threats)), text);
  gtk_widget_set_visible (self->threats, names != NULL);
}

static void
refresh (Aim *self)
{
  const AcWorld *world = ac_room_world (self->room);
  bool placed = self->point && ac_point_is_set (*self->point);
  g_autofree char *range =
      ac_sg_inches_text (placed ? ac_sg_metres (ac_sg_place (world, self->unit), *self->point) : 0);
  g_autofree char *text = NULL;

  if (ac_sg_is_move (self->deed))
    {
      g_autofree char *most =
          ac_sg_inches_text (ac_sg_longest_move (world, ac_sg_troops (world, self->unit), self->deed));

      text = !placed                       ? g_strdup (_ ("With no destination, its counter stays where it is."))
             : self->deed == AC_SG_DO_MOVE ? g_strdup_printf (_ ("%s of its %s."), range, most)
                                           : g_strdup_printf (_ ("%s to go. The roll gives up to %s."), range, most);
    }
  else if (placed)
    text = g_strdup_printf (_ ("%s on the map."), range);
  g_object_set (self->readout, "label", text ? text : "", "visible", text != NULL, NULL);

  bool allowed = !self->target || show_forecast (self);
  if (self->threats)
    show_threats (self, allowed);
  ac_decision_form_rehearse (self->decision);
  ac_room_repaint (self->room);
}

/* The form starts afresh, since its suggestions may hang on the target. */
static void
choose_target (Aim *self, AcId target)
{
  ac_json_set_id (self->given, "target", target);
  ac_sg_begin_aiming (self->room, self->command, self->given);
}

static void
on_other (GtkDropDown *list, GParamSpec *property, Aim *self)
{
  AcId other = g_array_index (self->others, AcId, gtk_drop_down_get_selected (list));

  if (self->target)
    choose_target (self, other);
  else
    {
      *self->observer = other;
      refresh (self);
    }
}

static GtkWidget *
make_other_list (Aim *self)
{
  const AcWorld *world = ac_room_world (self->room);
  GtkStringList *names = gtk_string_list_new (NULL);
  guint selected = 0;

  if (!self->target)
    g_array_prepend_vals (self->others, &(AcId){ AC_NO_ID }, 1);
  for (guint i = 0; i < self->others->len; i++)
    {
      AcId other = g_array_index (self->others, AcId, i);
      g_autofree char *range = other ? ac_sg_inches_text (ac_sg_range (world, self->unit, other)) : NULL;
      g_autofree char *name = other ? g_strdup_printf (is_too_far (self, other) ? _ ("%s · %s, too far") : "%s · %s",
                                                       ac_sg_name (world, other), range)
                                    : g_strdup (_ ("The best-placed observer"));

      gtk_string_list_append (names, name);
      selected = self->target && other == *self->target ? i : selected;
    }

  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), selected);
  g_signal_connect (list, "notify::selected", G_CALLBACK (on_other), self);
  return ac_named (list, self->target ? _ ("Target") : _ ("Observer"));
}

static AcPoint
fit_point (const Aim *self, AcPoint at)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *troops = ac_sg_troops (world, self->unit);
  const bool *overrule = member (self, "overrule");
  const AcSgPiece *counter = ac_sg_hidden_counter_near (world, troops->entity.side, at);

  if (self->deed == AC_SG_DO_MOVE && !*overrule)
    return ac_sg_towards (ac_sg_place (world, self->unit), at, ac_sg_longest_move (world, troops, self->deed));
  if (self->deed == AC_SG_DO_OBSERVE && counter)
    return counter->at;
  return ac_sg_declared (world) ? ac_sg_point_on_way (world, ac_sg_declared (world), at) : at;
}

static void
picked (gpointer data, AcVec where)
{
  Aim *self = data;
  const AcWorld *world = ac_room_world (self->room);
  AcPoint at = ac_vec_round (where);
  AcId nearest = self->target ? *self->target : AC_NO_ID;

  if (self->target)
    {
      AC_EACH (AcId, other, self->others)
        if (ac_sg_metres (at, ac_sg_place (world, *other)) < ac_sg_metres (at, ac_sg_place (world, nearest)))
          nearest = *other;
      choose_target (self, nearest);
      return;
    }
  if (self->dummies)
    {
      if (self->dummies->len == AC_SG_DUMMIES)
        g_array_remove_index (self->dummies, 0);
      at = ac_sg_towards (ac_sg_place (world, self->unit), at, AC_SG_DUMMY_REACH - 1);
      g_array_append_val (self->dummies, at);
    }
  else if (self->point)
    *self->point = fit_point (self, at);
  refresh (self);
}

static void
sketch (gpointer data, AcScene *scene)
{
  const Aim *self = data;
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *troops = ac_sg_troops (world, self->unit);
  AcRgb colour = ac_side_rgb (ac_room_view (self->room), troops->entity.side);
  AcPoint line[] = { ac_sg_place (world, self->unit), self->target  ? ac_sg_place (world, *self->target)
                                                      : self->point ? *self->point
                                                                    : AC_NOWHERE };

  if (ac_sg_is_move (self->deed) || self->dummies)
    ac_scene_add_shape (scene, AC_SHAPE_RANGE, colour, line, 1)->radius =
        self->dummies ? AC_SG_DUMMY_REACH : ac_sg_longest_move (world, troops, self->deed);
  AC_EACH (AcPoint, dummy, self->dummies)
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, dummy, 1);
  if (!ac_point_is_set (line[1]) || ac_point_equal (line[0], line[1]))
    return;

  g_autofree char *range = ac_sg_inches_text (ac_sg_metres (line[0], line[1]));
  ac_scene_add_shape (scene, AC_SHAPE_ROUTE, colour, line, 2);
  if (!self->target)
    ac_scene_add_shape (scene, AC_SHAPE_TARGET, colour, &line[1], 1);
  ac_scene_add_label (scene, AC_LABEL_TAG, colour,
                      ac_vec_round (ac_vec_between (ac_vec (line[0]), ac_vec (line[1]), 0.5)), range);
}

static bool
confirm (gpointer data, GError **error)
{
  return ac_decision_form_confirm (((Aim *) data)->decision, error);
}

static void
free_aim (gpointer data)
{
  Aim *self = data;

  json_object_unref (self->given);
  g_array_unref (self->others);
  g_free (self);
}

static GtkWidget *
make_form (Aim *self, AcFormOptions options)
{
  options.world = ac_room_world (self->room);

  GtkWidget *form = ac_form_new (&self->command->args, ac_decision_form_args (self->decision), options);
  g_signal_connect_swapped (form, "changed", G_CALLBACK (refresh), self);
  return form;
}

/* Leaves out what the map or the buttons settle, and what can make no difference to this target. */
static GtkWidget *
make_rest (Aim *self)
{
  const AcWorld *world = ac_room_world (self->room);
  const AcSgTroops *target = self->target ? ac_sg_troops (world, *self->target) : NULL;
  bool moving = ac_sg_is_move (self->deed);
  bool vehicle = target && target->type == AC_SG_VEHICLE;
  const struct
  {
    const char *field;
    bool left_out;
  } fields[] = {
    { "unit", true },
    { "target", true },
    { "observer", true },
    { "element", true },
    { "unopposed", true },
    { "cover", moving },
    { "works", moving },
    { "overrule", target || (!moving && !json_object_has_member (self->given, "overrule")) },
    { "from_above", target && ac_sg_works (world, target) == AC_SG_NO_WORKS },
    { "seeks_cover", vehicle || (target && target->in_position) || !ac_sg_options (world)->ip_reaction },
    { "spares_leader", vehicle },
  };
  g_autoptr (JsonObject) settled = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (fields[i].left_out)
      json_object_set_null_member (settled, fields[i].field);
  return make_form (self, (AcFormOptions){ .settled = settled });
}

static void
build (Aim *self, GtkWidget *form)
{
  const AcWorld *world = ac_room_world (self->room);
  const int *element = member (self, "element");
  const AcSgElement *weapon = element ? ac_sg_element (ac_sg_troops (world, self->unit), *element) : NULL;
  g_autofree char *title = weapon ? g_strdup_printf (_ ("%s: %s"), _ (self->command->title), weapon->name)
                                  : g_strdup (_ (self->command->title));

  ac_append (form, ac_label (title, "title-4"));
  ac_append (form, ac_unit_line_new (self->room, ac_unit (world, self->unit)));
  if (self->target || self->observer)
    ac_append (form, make_other_list (self));
  if (self->target)
    ac_append (form, ac_unit_line_new (self->room, ac_unit (world, *self->target)));
  self->readout = ac_append (form, ac_label ("", NULL));
  if (ac_sg_is_move (self->deed))
    {
      ac_append (form, ac_label (self->observer ? _ ("Creeps through") : _ ("Ends in"), "heading"));
      ac_append (form, ac_sg_ground_toggles (member (self, "cover"), member (self, "works"), ac_decision_form_rehearse,
                                             self->decision));
    }
  if (self->target)
    {
      self->forecast = ac_append (form, ac_column (0, NULL));
      self->overrule = ac_append (form, make_form (self, (AcFormOptions){ AC_FIELDS ("overrule") }));
      gtk_widget_set_visible (self->overrule, FALSE);
    }
  if (member (self, "unopposed"))
    {
      self->threats = ac_append (form, ac_column (6, NULL));
      ac_append (self->threats, ac_label ("", "caption"));
      ac_append (self->threats,
                 ac_wrap_button (ac_button (_ ("Nobody Fires: Go Ahead"), NULL, G_CALLBACK (go_unopposed), self)));
    }
  ac_append (form, make_rest (self));
  ac_append (form, ac_decision_form_widget (self->decision));
}

static const char *
hint_for (const Aim *self)
{
  if (self->target)
    return _ ("Click the target");
  if (self->dummies)
    return _ ("Click two places for the dummies, or none to leave it to a die");
  if (self->deed == AC_SG_DO_OBSERVE)
    return _ ("Click a hidden counter");
  if (ac_sg_is_move (self->deed))
    return _ ("Click where it is going");
  return self->point ? _ ("Click the point of the move at which to fire") : NULL;
}

static bool
open_decision (Aim *self)
{
  const AcField *target = ac_record_field (&self->command->args, "target");

  if (target && !json_object_has_member (self->given, "target"))
    {
      if (self->others->len == 0)
        {
          ac_room_notice (self->room,
                          self->deed == AC_SG_DO_TRANSFER ? _ ("No other unit of that side has had its activation")
                                                          : _ ("No such enemy is in plain sight"),
                          false);
          return false;
        }
      ac_json_set_id (self->given, "target", likeliest_target (self));
    }
  self->decision = ac_decision_form_new (self->room, self->command, self->given);
  return self->decision != NULL;
}

void
ac_sg_begin_aiming (AcRoom *room, const AcCommand *command, JsonObject *given)
{
  AcId unit = AC_NO_ID;

  if (!ac_id_parse (ac_json_string (given, "unit"), &unit) || !ac_sg_troops (ac_room_world (room), unit))
    return;
  if (!ac_unit_is_on_map (ac_room_world (room), ac_unit (ac_room_world (room), unit)))
    {
      ac_room_notice (room, _ ("It is not on the table"), false);
      return;
    }

  Aim *self = g_new (Aim, 1);
  *self = (Aim){ room, command, json_object_ref (given), .unit = unit, .others = ac_array_new (sizeof (AcId), NULL) };
  while (self->deed < AC_SG_N_DEEDS && ac_sg_deed_command (self->deed) != command)
    self->deed++;
  list_others (self);
  if (!open_decision (self))
    {
      free_aim (self);
      return;
    }
  self->target = member (self, "target");
  self->observer = member (self, "observer");
  self->point = member (self, "to") ? member (self, "to") : member (self, "at");
  self->dummies = member (self, "dummies") ? *(GArray **) member (self, "dummies") : NULL;
  if (self->deed == AC_SG_DO_OBSERVE)
    *self->point = fit_point (self, ac_sg_place (ac_room_world (room), unit));

  GtkWidget *form = ac_column (8, "compact");
  g_object_set_data_full (G_OBJECT (form), "task", self, free_aim);
  build (self, form);
  ac_room_begin_task (room, (AcTask){ form, hint_for (self), self->dummies ? _ ("Place Dummies") : _ (command->title),
                                      confirm, picked, sketch, .data = self });
  refresh (self);
}
