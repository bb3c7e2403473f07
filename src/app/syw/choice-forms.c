/* The choices that a turn puts to a player: what to buy, how to meet the enemy, and who leads an attack. */
#include "app/forms/form.h"
#include "app/forms/toggles.h"
#include "app/forms/widgets.h"
#include "app/room/ask.h"
#include "app/syw/battlefield-ui.h"
#include "app/syw/syw-ui.h"
#include "engine/odds.h"
#include "rules/syw/scene.h"
#include "rules/syw/turn/turn.h"

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  void *args;
  const AcSywArmy *army; /* Good for as long as the task lasts. */
  GtkWidget *form, *note, *targets, *ways, *last_point, *table;
} Choice;

static void
free_choice (gpointer data)
{
  ac_boxed_free (((Choice *) data)->args);
  g_free (data);
}

static Choice *
new_choice (AcRoom *room, const AcCommand *command, AcId unit)
{
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", unit);
  const AcWorld *world = ac_room_world (room);
  Choice *self = g_new (Choice, 1);

  *self = (Choice){ room, command, ac_command_args (command, world, given, NULL), ac_syw_army (world, unit),
                    ac_column (10, "compact") };
  g_object_set_data_full (G_OBJECT (self->form), "task", self, free_choice);
  ac_append (self->form, ac_syw_army_heading_new (room, self->army, ac_syw_army_name (world, self->army)));
  ac_room_reveal (room, unit);
  return self;
}

static bool
confirm (gpointer data, GError **error)
{
  Choice *self = data;

  return ac_room_run (self->room, self->command, self->args, error);
}

static void
show_cost (Choice *self)
{
  const AcWorld *world = ac_room_world (self->room);
  AcSywWorksArgs *args = self->args;
  int cost = ac_syw_works_cost (world, args->unit, args->resupply, args->recruits);
  int will = ac_syw_will_to_spend (world, self->army);
  g_autofree char *text = g_strdup_printf (_ ("Costs %d National Will, of %d to spend"), cost, will);

  gtk_label_set_label (GTK_LABEL (self->note), text);
  ac_set_class (self->note, "error", cost > 0 && cost >= will);
  gtk_widget_set_visible (self->note, ac_syw_has_achieved (self->army, AC_SYW_RESUPPLY)
                                          || ac_syw_has_achieved (self->army, AC_SYW_REINFORCE));
  gtk_widget_set_visible (self->last_point, cost > 0 && cost == will);
}

static void
on_recruits (GtkSpinButton *spin, Choice *self)
{
  *(int *) g_object_get_data (G_OBJECT (spin), "points") = gtk_spin_button_get_value_as_int (spin);
  show_cost (self);
}

static void
add_recruits (Choice *self)
{
  const AcWorld *world = ac_room_world (self->room);
  AcSywWorksArgs *args = self->args;

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_brigades (world, args->unit))
    {
      bool listed = brigade->casualties == 0;

      AC_EACH (AcSywRecruits, some, args->recruits)
        listed |= some->brigade == brigade->entity.id;
      if (!listed)
        ((AcSywRecruits *) ac_records_add (&args->recruits, &ac_syw_recruits_record))->brigade = brigade->entity.id;
    }
  ac_append (
      self->form,
      ac_label (args->recruits->len ? _ ("Points to make good") : _ ("There are no losses to make good."), "heading"));

  GtkWidget *list = ac_append (self->form, ac_boxed_list ());
  AC_EACH_MUTABLE (AcSywRecruits, some, args->recruits)
    {
      const AcSywBrigade *brigade = ac_syw_brigade (world, some->brigade);
      if (!brigade || brigade->casualties == 0)
        continue;

      g_autofree char *state = ac_message_render_take (ac_message (N_ ("%d for casualties"), -brigade->casualties));
      GtkWidget *row = ac_action_row (brigade->name, state);
      GtkWidget *spin = ac_named (gtk_spin_button_new_with_range (0, brigade->casualties, 1), brigade->name);

      g_object_set (spin, "value", (double) some->points, "valign", GTK_ALIGN_CENTER, NULL);
      g_object_set_data (G_OBJECT (spin), "points", &some->points);
      g_signal_connect (spin, "value-changed", G_CALLBACK (on_recruits), self);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  gtk_widget_set_visible (list, args->recruits->len > 0);
}

static GtkWidget *
add_switch (Choice *self, const char *field)
{
  GtkWidget *form =
      ac_append (self->form, ac_form_new (&self->command->args, self->args, (AcFormOptions){ AC_FIELDS (field) }));

  if (self->command == &ac_syw_choose_works)
    g_signal_connect_swapped (form, "changed", G_CALLBACK (show_cost), self);
  return form;
}

static void
show_table (Choice *self)
{
  int square = ac_syw_square_of_manoeuvre (self->army);

  ac_clear_children (self->table);
  ac_append (self->table, ((AcSywWorksArgs *) self->args)->flip
                              ? ac_syw_flipped_battlefield_view_new (self->room, square)
                              : ac_syw_battlefield_view_new (self->room, square));
}

void
ac_syw_begin_works (AcRoom *room, AcId unit)
{
  Choice *self = new_choice (room, &ac_syw_choose_works, unit);

  if (ac_syw_has_achieved (self->army, AC_SYW_MANOEUVRE))
    {
      g_signal_connect_swapped (add_switch (self, "flip"), "changed", G_CALLBACK (show_table), self);
      self->table = ac_append (self->form, ac_column (0, NULL));
      show_table (self);
    }
  if (ac_syw_has_achieved (self->army, AC_SYW_RESUPPLY))
    add_switch (self, "resupply");
  if (ac_syw_has_achieved (self->army, AC_SYW_REINFORCE))
    add_recruits (self);
  self->note = ac_append (self->form, ac_label ("", "heading"));
  self->last_point = add_switch (self, "last_point");
  show_cost (self);
  ac_room_begin_task (room, (AcTask){ self->form, NULL, _ ("Confirm"), confirm, .data = self });
}

static void
show_meeting (Choice *self)
{
  const AcSywMeetArgs *args = self->args;

  gtk_widget_set_visible (gtk_widget_get_parent (self->targets), args->intent == AC_SYW_ATTACK);
  gtk_widget_set_visible (gtk_widget_get_parent (self->ways), args->intent == AC_SYW_WITHDRAW);
  ac_toggles_set (self->targets, args->target);
  ac_toggles_set (self->ways, args->withdraw_to);
  ac_room_repaint (self->room);
}

static void
on_intent (gpointer data, gint64 intent)
{
  ((AcSywMeetArgs *) ((Choice *) data)->args)->intent = intent;
  show_meeting (data);
}

static void
on_target (gpointer data, gint64 foe)
{
  ((AcSywMeetArgs *) ((Choice *) data)->args)->target = foe;
}

static void
on_way (gpointer data, gint64 square)
{
  ((AcSywMeetArgs *) ((Choice *) data)->args)->withdraw_to = (int) square;
  show_meeting (data);
}

static void
pick_way (gpointer data, AcVec at)
{
  Choice *self = data;
  int square = ac_syw_square_at (ac_room_world (self->room), at);

  if (((AcSywMeetArgs *) self->args)->intent == AC_SYW_WITHDRAW && ac_toggles_find (self->ways, square))
    on_way (self, square);
}

static void
sketch_ways (gpointer data, AcScene *scene)
{
  const Choice *self = data;
  const AcSywMeetArgs *args = self->args;
  g_autoptr (GArray) ways = ac_syw_ways_back (ac_room_world (self->room), self->army);

  AC_EACH (int, way, args->intent == AC_SYW_WITHDRAW ? ways : NULL)
    ac_syw_light_square (scene, ac_room_world (self->room), *way, AC_SYW_LIT, *way == args->withdraw_to,
                         *way == args->withdraw_to ? _ ("withdraw") : NULL);
}

static GtkWidget *
make_intents (Choice *self, bool can_withdraw)
{
  const AcWorld *world = ac_room_world (self->room);
  GtkWidget *intents = ac_toggles_new (on_intent, self);

  ac_toggles_add (intents, AC_SYW_STAND, _ ("Stand"));
  for (AcSywIntent intent = AC_SYW_ATTACK; intent <= AC_SYW_WITHDRAW; intent++)
    {
      AcSywContactFacts facts = ac_syw_contact_facts (world, self->army, intent);
      g_autoptr (GArray) odds = ac_odds (&ac_syw_contact_ruling, world, &facts, NULL, AC_ODDS_BY_RESULT, NULL);
      bool possible = intent == AC_SYW_ATTACK || can_withdraw;
      g_autofree char *percent =
          possible ? ac_probability_text (ac_syw_chance (odds, "success", 1)) : g_strdup (_ ("no way back"));
      g_autofree char *label = g_strdup_printf ("%s\n%s", _ (ac_syw_intent_choices[intent].label), percent);

      gtk_widget_set_sensitive (ac_toggles_add (intents, intent, label), possible);
    }
  ac_toggles_set (intents, ((AcSywMeetArgs *) self->args)->intent);
  return intents;
}

static GtkWidget *
add_toggles (Choice *self, const char *heading, AcToggledFunc toggled)
{
  GtkWidget *box = ac_append (self->form, ac_column (4, NULL));

  ac_append (box, ac_label (heading, "heading"));
  return ac_append (box, ac_toggles_new (toggled, self));
}

static void
add_targets (Choice *self)
{
  self->targets = add_toggles (self, _ ("Which enemy army"), on_target);
  ac_append (gtk_widget_get_parent (self->targets),
             ac_label (_ ("The enemy’s armies are not known by name, so each has a letter."), "caption dim-label"));
  AC_EACH_ENTITY (AcSywFoe, foe, ac_room_world (self->room), &ac_syw_foe_kind)
    if (foe->entity.side == self->army->entity.side && foe->square == self->army->square)
      {
        g_autofree char *strength = ac_message_render_take (ac_syw_brigades_message (foe->brigades));
        g_autofree char *label = foe->brigades ? g_strdup_printf ("%s\n%s", foe->name, strength) : g_strdup (foe->name);

        ac_toggles_add (self->targets, foe->entity.id, label);
      }
}

void
ac_syw_begin_meeting (AcRoom *room, AcId unit)
{
  const AcWorld *world = ac_room_world (room);
  Choice *self = new_choice (room, &ac_syw_meet, unit);
  AcSywMeetArgs *args = self->args;
  const AcSywSighting *sighting = ac_syw_sighting (world, self->army->entity.side, self->army->square);
  const AcReport *report = sighting ? ac_world_get (world, &ac_report_kind, sighting->report) : NULL;
  g_autofree char *enemy = report ? ac_message (N_ ("It faces %s."), report->text) : NULL;
  g_autoptr (GArray) ways = ac_syw_ways_back (world, self->army);

  if (enemy)
    ac_append (self->form, ac_message_label (enemy, NULL));
  if (ways->len == 0 && args->intent == AC_SYW_WITHDRAW)
    args->intent = AC_SYW_STAND;
  if (ways->len > 0 && !args->withdraw_to)
    args->withdraw_to = g_array_index (ways, int, 0);
  ac_append (self->form, make_intents (self, ways->len > 0));
  ac_append (self->form,
             ac_label (_ ("The choice is secret until both sides roll. An army that fails its roll stands in defence."),
                       "caption dim-label"));
  add_targets (self);
  self->ways = add_toggles (self, _ ("To which square"), on_way);
  AC_SYW_EACH_SQUARE (square, ac_syw_grid (world))
    if (ac_syw_squares_hold (ways, square))
      {
        g_autofree char *label = g_strdup_printf ("%d", square);
        ac_toggles_add (self->ways, square, label);
      }
  ac_append (self->form, ac_syw_battlefield_view_new (room, self->army->square));
  ac_room_begin_task (room, (AcTask){ self->form, NULL, _ ("Confirm"), confirm, pick_way, sketch_ways, .data = self });
  show_meeting (self);
}

void
ac_syw_begin_role (AcRoom *room, AcId unit)
{
  Choice *self = new_choice (room, &ac_syw_take_role, unit);

  ac_append (
      self->form,
      ac_label (
          _ ("More than one of your armies attacks here. One leads, and each of the others may lend it two brigades."),
          NULL));
  add_switch (self, "leads");
  ac_append (self->form, ac_label (_ ("If it supports, it lends"), "heading"));
  ac_append (self->form, ac_syw_brigade_checks_new (room, unit, ((AcSywRoleArgs *) self->args)->lends));
  ac_room_begin_task (room, (AcTask){ self->form, NULL, _ ("Confirm"), confirm, .data = self });
}
