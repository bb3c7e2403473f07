/* Battle honours: those that wait for somebody, a new nomination, and those that have been won. */
#include "app/forms/dialog.h"
#include "app/forms/widgets.h"
#include "app/piquet/battle/battle-ui.h"
#include "app/piquet/command-dialog.h"
#include "app/room/ask.h"
#include "rules/piquet/battle/honours.h"

#define WIDTH 640
#define HEIGHT 560 /* Its lists grow while it is open. */

typedef struct
{
  AcRoom *room;
  GtkWidget *body, *units, *citation;
  GArray *eligible; /* AcId, as in `units`. */
} Honours;

/* What one button does. */
typedef struct
{
  Honours *honours;
  const AcCommand *command;
  AcId regiment;
} Deed;

static void
give (Honours *self, const AcCommand *command, const AcPqHonourArgs *args)
{
  g_autoptr (GError) error = NULL;

  if (!ac_room_run (self->room, command, args, &error))
    ac_show_error (self->body, _ (command->title), error);
}

static void
on_deed (const Deed *deed)
{
  if (deed->command == &ac_pq_choose_honour)
    ac_pq_ask_honour_values (deed->honours->room, deed->honours->body, deed->regiment);
  else
    give (deed->honours, deed->command, &(AcPqHonourArgs){ deed->regiment });
}

static void
add_deed (GtkWidget *row, Deed model, const char *label, const char *classes)
{
  Deed *deed = g_memdup2 (&model, sizeof model);
  const char *unit = ac_pq_regiment (ac_room_world (model.honours->room), model.regiment)->name;
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), unit, label);
  GtkWidget *button = ac_named (ac_button (label, classes, G_CALLBACK (on_deed), deed), name);

  g_object_set_data_full (G_OBJECT (button), "deed", deed, g_free);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
make_row (Honours *self, const AcPqHonour *honour)
{
  const AcView *view = ac_room_view (self->room);
  g_autofree char *battle = ac_message_render (honour->title);
  g_autofree char *under = g_strjoin (" · ", battle, ac_has_text (honour->citation) ? honour->citation : NULL, NULL);
  g_autofree char *chosen = ac_message_render_take (ac_pq_steps_message (honour->chosen));
  GtkWidget *row = ac_action_row (ac_pq_regiment (view->world, honour->regiment)->name, under);
  const char *standing = honour->stage == AC_PQ_HONOUR_NOMINATED ? _ ("With the referee")
                         : ac_pq_steps_any (honour->chosen)      ? chosen
                                                                 : _ (ac_pq_award_choices[honour->award].label);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), ac_swatch (ac_side_rgb (view, honour->entity.side)));
  if (honour->stage == AC_PQ_HONOUR_TO_CHOOSE)
    add_deed (row, (Deed){ self, &ac_pq_choose_honour, honour->regiment }, _ ("Choose Values…"), NULL);
  else if (honour->stage == AC_PQ_HONOUR_NOMINATED && ac_room_is_referee (self->room))
    {
      add_deed (row, (Deed){ self, &ac_pq_decline_honour, honour->regiment }, _ ("Decline"), "flat");
      add_deed (row, (Deed){ self, &ac_pq_approve_honour, honour->regiment }, _ ("Approve"), "suggested-action");
    }
  else
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), ac_styled (gtk_label_new (standing), "dim-label"));
  return row;
}

static void
add_list (Honours *self, const char *heading, bool won)
{
  GtkWidget *list = NULL;

  AC_EACH_ENTITY (AcPqHonour, honour, ac_room_world (self->room), &ac_pq_honour_kind)
    if (honour->stage != AC_PQ_HONOUR_DECLINED && (honour->stage == AC_PQ_HONOUR_AWARDED) == won)
      {
        if (!list)
          {
            ac_append (self->body, ac_label (heading, "heading"));
            list = ac_append (self->body, ac_boxed_list ());
          }
        gtk_list_box_insert (GTK_LIST_BOX (list), make_row (self, honour), won ? 0 : -1);
      }
}

static void
on_nominate (Honours *self)
{
  g_autofree char *citation = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->citation)));
  AcId regiment = g_array_index (self->eligible, AcId, gtk_drop_down_get_selected (GTK_DROP_DOWN (self->units)));

  give (self, &ac_pq_nominate, &(AcPqHonourArgs){ regiment, citation });
}

static void
add_nomination (Honours *self)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_array_set_size (self->eligible, 0);
  AC_EACH_ENTITY (AcPqRegiment, regiment, world, &ac_pq_regiment_kind)
    if (ac_pq_may_nominate (world, regiment->entity.id, NULL))
      {
        g_array_append_val (self->eligible, regiment->entity.id);
        gtk_string_list_append (names, regiment->name);
      }
  ac_append (self->body, ac_label (_ ("Nominate"), "heading"));
  ac_append (self->body, ac_label (_ ("A unit can be nominated once for the last battle that it fought. If the referee "
                                      "approves, a secret roll may improve it for good."),
                                   "caption dim-label"));
  if (self->eligible->len == 0)
    return;

  GtkWidget *row = ac_append (self->body, ac_row (8, NULL));
  self->units = ac_append (row, ac_named (g_object_new (GTK_TYPE_DROP_DOWN, "model", names, NULL), _ ("Unit")));
  self->citation = ac_append (row, ac_named (g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("What it did"),
                                                           "hexpand", TRUE, "max-length", AC_MAX_NAME, NULL),
                                             _ ("What it did")));
  ac_append (row, ac_button (_ ("Nominate It"), NULL, G_CALLBACK (on_nominate), self));
}

static void
rebuild (GtkWidget *body)
{
  Honours *self = g_object_get_data (G_OBJECT (body), "honours");

  ac_clear_children (body);
  add_list (self, _ ("Waiting"), false);
  add_nomination (self);
  add_list (self, _ ("Won"), true);
}

static void
free_honours (gpointer data)
{
  Honours *self = data;

  g_array_unref (self->eligible);
  g_object_unref (self->room);
  g_free (self);
}

void
ac_pq_show_honours (AcRoom *room, GtkWidget *parent)
{
  Honours *self = g_new (Honours, 1);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Battle Honours"), NULL, NULL, NULL, NULL);

  *self = (Honours){ g_object_ref (room), ac_append (ac_dialog_body (dialog), ac_column (12, NULL)),
                     .eligible = g_array_new (FALSE, FALSE, sizeof (AcId)) };
  g_object_set_data_full (G_OBJECT (self->body), "honours", self, free_honours);
  g_signal_connect_object (room, "changed", G_CALLBACK (rebuild), self->body, G_CONNECT_SWAPPED);
  rebuild (self->body);
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, HEIGHT);
  ac_dialog_present (dialog);
}

void
ac_pq_ask_honour_values (AcRoom *room, GtkWidget *parent, AcId regiment)
{
  const AcPqHonour *honour = ac_pq_honour_at (ac_room_world (room), regiment, AC_PQ_HONOUR_TO_CHOOSE);
  g_autoptr (JsonObject) given = ac_args_with_id ("regiment", regiment);

  /* Settling the second value, which counts for nothing here, leaves it off the form. */
  if (honour && honour->award == AC_PQ_AWARD_ANY_ONE)
    json_object_set_string_member (given, "second", "morale");
  ac_pq_ask_with_form (room, parent, &ac_pq_choose_honour, given, ac_pq_regiment (ac_room_world (room), regiment)->name,
                       _ ("Apply"), _ ("Its honour raises each die that you choose by one size, for good."),
                       (AcFormOptions){ .settled = given });
}
