/* Forms that show only what the system in use needs. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/supply/supply-ui.h"
#include "app/room/ask.h"
#include "rules/piquet/supply/commands.h"
#include "umpire/authority.h"

/* One command, which is given only if its form has been changed. */
typedef struct
{
  const AcCommand *command;
  void *args;
  char *unchanged;
} Part;

typedef struct
{
  AcRoom *room;
  AcId unit;
  AcDialog *dialog;
  GArray *parts;
} Asking;

static void
clear_part (gpointer data)
{
  Part *part = data;

  ac_boxed_free (part->args);
  g_free (part->unchanged);
}

static void
free_asking (gpointer data)
{
  Asking *self = data;

  g_array_unref (self->parts);
  g_object_unref (self->room);
  g_free (self);
}

static bool
give_parts (gpointer data, GError **error)
{
  Asking *self = data;

  AC_EACH_MUTABLE (Part, part, self->parts)
    {
      g_autofree char *text = ac_record_to_text (&part->command->args, part->args);

      if (!g_str_equal (text, part->unchanged) && !ac_room_run (self->room, part->command, part->args, error))
        return false;
      ac_set_text (&part->unchanged, text);
    }
  return true;
}

static Asking *
begin_asking (AcRoom *room, GtkWidget *parent, const char *title, AcId unit)
{
  Asking *self = g_new (Asking, 1);

  *self = (Asking){ g_object_ref (room), unit, .parts = ac_array_new (sizeof (Part), clear_part) };
  self->dialog = ac_dialog_new (parent, title, _ ("Apply"), give_parts, self, free_asking);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), 600, -1);
  return self;
}

/* A world that holds only one group's regiments, for a form to choose from. */
static AcWorld *
regiments_of (const AcWorld *world, AcId unit)
{
  AcWorld *few = ac_world_new ();

  AC_PQ_EACH_REGIMENT (regiment, world, unit)
    ac_world_put (few, regiment->entity.id, ac_entity_ref (&regiment->entity));
  return few;
}

static void
add_part (Asking *self, const char *heading, const AcCommand *command, const char *const *fields)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (JsonObject) given = self->unit ? ac_args_with_id ("unit", self->unit) : json_object_new ();
  g_autoptr (AcWorld) few = self->unit ? regiments_of (world, self->unit) : NULL;
  Part *part = ac_array_grow (self->parts);

  *part = (Part){ command, ac_command_args (command, world, given, NULL) };
  part->unchanged = ac_record_to_text (&command->args, part->args);
  if (heading)
    ac_append (ac_dialog_body (self->dialog), ac_label (heading, "heading"));
  ac_append (ac_dialog_body (self->dialog),
             ac_form_new (&command->args, part->args, (AcFormOptions){ fields, .world = few }));
}

static void
set_up_depot (Asking *self)
{
  g_autoptr (JsonObject) args = ac_args_with_id ("unit", self->unit);
  g_autoptr (GError) error = NULL;
  GtkWidget *behind = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self->dialog)));
  g_autoptr (AcRoom) room = g_object_ref (self->room);

  /* The depot changes the group's stock, so this form must not stay open with the old figure. */
  if (!ac_forms_check (ac_dialog_body (self->dialog), NULL) || !give_parts (self, &error))
    {
      ac_dialog_confirm (self->dialog);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self->dialog));
  ac_ask_command (room, behind, &ac_pq_depot_add, args);
}

void
ac_pq_ask_group_supply (AcRoom *room, GtkWidget *parent, AcId unit)
{
  static const char *const stocks[][3] = { { NULL }, { "line" }, { "reloads" }, { "stores" }, { "points", "line" } };
  const AcWorld *world = ac_room_world (room);
  const AcUnit *group = ac_unit (world, unit);
  AcPqSupplyRule system = ac_pq_options (world)->supply;
  g_autofree char *title = g_strdup_printf (_ ("Supply: %s"), group->name);
  g_auto (AcPqSupplyAccount) account = ac_pq_supply_account (ac_room_view (room), group);
  Asking *self = begin_asking (room, parent, title, unit);
  GtkWidget *body = ac_dialog_body (self->dialog);

  gtk_list_box_append (GTK_LIST_BOX (ac_append (body, ac_boxed_list ())), ac_pq_supply_row (group->name, &account));
  if (system == AC_PQ_SUPPLY_FORAGE)
    add_part (self, _ ("Standing orders"), &ac_pq_supply_orders, AC_FIELDS ("give_up", "first_to_go"));
  if (system == AC_PQ_SUPPLY_POINTS)
    add_part (self, _ ("Standing orders"), &ac_pq_supply_orders,
              AC_FIELDS ("cards", ac_pq_supply_rules (world)->foraging ? "forages" : NULL));
  if (ac_room_is_referee (room))
    add_part (self, _ ("Set by the referee"), &ac_pq_set_supply, stocks[system]);
  if (system == AC_PQ_SUPPLY_POINTS)
    gtk_widget_set_halign (
        ac_append (body, ac_button (_ ("Set Up a Depot Here…"), NULL, G_CALLBACK (set_up_depot), self)),
        GTK_ALIGN_START);
  ac_dialog_present (self->dialog);
}

void
ac_pq_ask_supply_rules (AcRoom *room, GtkWidget *parent)
{
  static const char *const figures[][9] = {
    { NULL },
    { "regular_reloads", "militia_reloads", "cutting_stands" },
    { "stock_reloads" },
    { "stores_a_stand" },
    { "upkeep", "battle_days", "card_points", "days_in_hand", "foraging", "depot_days", "depot_points",
      "cutting_stands" },
  };

  Asking *self = begin_asking (room, parent, _ ("Supply Rules"), AC_NO_ID);

  add_part (self, NULL, &ac_pq_set_supply_rules, figures[ac_pq_options (ac_room_world (room))->supply]);
  ac_dialog_present (self->dialog);
}
