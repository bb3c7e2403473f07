/* The race for political points, and each side's recruits. */
#include "app/forms/widgets.h"
#include "app/piquet/command-dialog.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/piquet/piquet-ui.h"
#include "app/room/ask.h"
#include "app/room/menus.h"
#include "rules/piquet/forces/accounts.h"
#include "rules/piquet/options.h"
#include "rules/piquet/politics/politics.h"

/* Gives the row's line, and in `words` the column under its name. */
static GtkWidget *
add_line (GtkWidget *list, const AcWorld *world, AcId side, const char *name, GtkWidget **words)
{
  GtkWidget *line = ac_row (10, "ledger-line");

  ac_append (line, ac_swatch (ac_colour_rgb (((const AcSide *) ac_world_get (world, &ac_side_kind, side))->colour)));
  *words = ac_append (line, ac_column (4, NULL));
  gtk_widget_set_hexpand (*words, TRUE);
  ac_append (*words, ac_label (name, "heading"));
  gtk_list_box_append (
      GTK_LIST_BOX (list),
      ac_named (g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL), name));
  return line;
}

static void
add_purse (GtkWidget *list, const AcWorld *world, const AcPqPurse *purse)
{
  int target = ac_pq_politics (world)->target;
  g_autofree char *points =
      g_strdup_printf (purse->winner ? _ ("%d of %d: the winner") : _ ("%d of %d"), purse->points, target);
  g_autofree char *name = g_strdup_printf (_ ("Award points to %s"), purse->name);
  JsonObject *whom = ac_args_with_id ("side", purse->entity.side);
  GtkWidget *words = NULL;
  GtkWidget *line = add_line (list, world, purse->entity.side, purse->name, &words);

  ac_append (words, ac_named (g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                            MIN (1.0, (double) purse->points / target), NULL),
                              points));
  ac_append (words, ac_label (points, "caption dim-label"));
  if (ac_pq_options (world)->stealing)
    {
      JsonObject *args = ac_args_with_id ("purse", purse->entity.id);

      json_object_set_boolean_member (args, "rival", !purse->rival);
      ac_append (line, ac_pq_command_button (purse->rival ? _ ("Bar from Stealing") : _ ("Make a Rival"), "board.run",
                                             &ac_pq_set_rival, args));
    }
  if (purse->holder)
    ac_json_set_id (whom, "player", purse->holder);
  ac_named (ac_append (line, ac_pq_command_button (C_ ("points", "Award…"), "board.ask", &ac_pq_award, whom)), name);
}

static void
add_recruits (GtkWidget *list, const AcWorld *world, const AcSide *side)
{
  AcId id = side->entity.id;
  g_autofree char *pool = ac_pq_pool_message (world, id);
  g_autofree char *held =
      pool ? ac_message (N_ ("In the pool: %s"), pool) : g_strdup (ac_term (N_ ("Nothing in the pool")));
  g_autofree char *name = g_strdup_printf (_ ("Grant recruits to %s"), side->name);
  GtkWidget *words = NULL;
  GtkWidget *line = add_line (list, world, id, side->name, &words);

  ac_append (words, ac_message_label (held, "caption dim-label"));
  AC_EACH_ENTITY (AcPqRecruits, recruits, world, &ac_pq_recruits_kind)
    if (recruits->entity.side == id)
      {
        g_autofree char *party = ac_pq_recruits_message (recruits);
        g_autofree char *due = ac_message (N_ ("Due: %s"), party);

        ac_append (words, ac_message_label (due, "caption"));
      }
  ac_named (
      ac_append (line, ac_pq_command_button (_ ("Grant…"), "board.ask", &ac_pq_grant, ac_args_with_id ("side", id))),
      name);
}

static bool
fill (AcRoom *room, GtkWidget *body, AcId subject)
{
  const AcWorld *world = ac_room_world (room);

  ac_append (body, ac_label (_ ("Political points"), "heading"));
  if (ac_pq_options (world)->politics)
    {
      GtkWidget *race = ac_append (body, ac_boxed_list ());

      AC_EACH_ENTITY (AcPqPurse, purse, world, &ac_pq_purse_kind)
        add_purse (race, world, purse);
    }
  else
    ac_append (body,
               ac_label (_ ("They are switched off in Campaign Settings. You can still grant recruits."), "dim-label"));
  ac_append (body, ac_label (_ ("Recruits"), "heading"));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_EACH_ENTITY (AcSide, side, world, &ac_side_kind)
    add_recruits (list, world, side);
  gtk_widget_set_halign (ac_append (body, ac_pq_command_button (_ ("Target, Prices and Delay…"), "board.ask",
                                                                &ac_pq_set_politics, json_object_new ())),
                         GTK_ALIGN_START);
  return true;
}

/* What the cards allow, with the points and prices to go by. */
static void
ask_with_prompt (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *given)
{
  g_autoptr (AcAgenda) agenda = ac_system_agenda (ac_room_system (room), ac_room_view (room));
  const AcWorld *world = ac_room_world (room);
  AcId side = ac_pq_purse (world, ac_json_id (given, "purse"))->entity.side;
  const char *prompt = NULL;

  AC_EACH (AcDecision, decision, agenda->decisions)
    if (decision->command == command && json_object_equal (decision->args, given))
      prompt = decision->prompt;
  ac_pq_ask_with_form (room, parent, command, given, _ (command->title), _ (command->title), prompt,
                       (AcFormOptions){ .world = world, .side = side });
}

static bool
decide (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args)
{
  if (command == &ac_pq_recruit || command == &ac_pq_steal)
    {
      ask_with_prompt (room, parent, command, args);
      return true;
    }
  if (command != &ac_pq_award)
    return false;
  if (ac_room_is_referee (room))
    ac_pq_show_board (room, parent, _ ("Politics and Recruits"), 560, fill, AC_NO_ID);
  return true;
}

static void
campaign_items (AcRoom *room, GMenu *section)
{
  ac_menu_add_command (section, _ ("Politics and Recruits…"), "room.decide", &ac_pq_award, json_object_new ());
}

const AcPqScreens ac_pq_politics_screens = { .decide = decide, .campaign_items = campaign_items };
