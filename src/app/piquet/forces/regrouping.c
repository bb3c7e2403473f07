#include "rules/piquet/forces/regrouping.h"

#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/piquet/forces/forces-ui.h"
#include "app/room/ask.h"
#include "umpire/authority.h"

typedef struct
{
  AcId regiment;
  GtkWidget *tick;
} Line;

typedef struct
{
  AcRoom *room;
  AcPqRegroupArgs *args;
  GArray *hosts; /* AcId. The first is none, for a new group. */
  GArray *lines;
  GtkWidget *host_row, *name_form;
} Regrouping;

static void
free_regrouping (gpointer data)
{
  Regrouping *self = data;

  g_object_unref (self->room);
  ac_boxed_free (self->args);
  g_array_unref (self->hosts);
  g_array_unref (self->lines);
  g_free (self);
}

static AcId
chosen_host (const Regrouping *self)
{
  return g_array_index (self->hosts, AcId, adw_combo_row_get_selected (ADW_COMBO_ROW (self->host_row)));
}

static bool
regroup (gpointer data, GError **error)
{
  Regrouping *self = data;
  AcPqRegroupArgs *args = self->args;

  args->into = chosen_host (self);
  g_array_set_size (args->regiments, 0);
  AC_EACH (Line, line, self->lines)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (line->tick)))
      g_array_append_val (args->regiments, line->regiment);
  if (!args->into)
    return ac_room_run (self->room, &ac_pq_split, args, error);
  return ac_room_run (self->room, args->regiments->len == self->lines->len ? &ac_pq_merge : &ac_pq_transfer, args,
                      error);
}

static void
on_host_chosen (Regrouping *self)
{
  gtk_widget_set_visible (self->name_form, chosen_host (self) == AC_NO_ID);
}

static GtkWidget *
make_hosts (Regrouping *self, const AcUnit *group)
{
  const AcWorld *world = ac_room_world (self->room);
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *const[]){ _ ("A new group"), NULL });
  GtkWidget *list = ac_boxed_list ();

  ac_array_grow (self->hosts);
  for (int together = true; together >= !ac_room_is_referee (self->room); together--)
    AC_EACH_ENTITY (AcUnit, other, world, &ac_unit_kind)
      if (other != group && other->entity.side == group->entity.side && !other->formation
          && ac_pq_are_together (world, group, other) == together)
        {
          gtk_string_list_take (labels, together ? g_strdup (other->name)
                                                 : g_strdup_printf (_ ("%s (elsewhere)"), other->name));
          g_array_append_val (self->hosts, other->entity.id);
        }
  self->host_row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("The ticked units join"), "subtitle",
                                 _ ("Tick them all to merge"), "model", labels, NULL);
  gtk_list_box_append (GTK_LIST_BOX (list), self->host_row);
  return list;
}

void
ac_pq_ask_regrouping (AcRoom *room, GtkWidget *parent, AcId id, bool merging)
{
  const AcWorld *world = ac_room_world (room);
  g_autoptr (JsonObject) given = ac_args_with_id ("unit", id);
  g_autofree char *title = g_strdup_printf (_ ("Regroup %s"), ac_unit (world, id)->name);
  Regrouping *self = g_new (Regrouping, 1);

  *self = (Regrouping){ g_object_ref (room), ac_command_args (&ac_pq_split, world, given, NULL),
                        ac_array_new (sizeof (AcId), NULL), ac_array_new (sizeof (Line), NULL) };

  AcDialog *dialog = ac_dialog_new (parent, title, _ ("Regroup"), regroup, self, free_regrouping);
  GtkWidget *body = ac_dialog_body (dialog);
  ac_append (body, make_hosts (self, ac_unit (world, id)));
  self->name_form =
      ac_append (body, ac_form_new (&ac_pq_split.args, self->args, (AcFormOptions){ .only = AC_FIELDS ("name") }));

  GtkWidget *list = ac_append (body, ac_boxed_list ());
  AC_PQ_EACH_REGIMENT (regiment, world, id)
    {
      GtkWidget *controls = NULL;
      Line line = { regiment->entity.id,
                    g_object_new (GTK_TYPE_CHECK_BUTTON, "active", merging, "valign", GTK_ALIGN_CENTER, NULL) };

      gtk_list_box_append (GTK_LIST_BOX (list), ac_pq_regiment_row (regiment, &controls));
      ac_append (controls, ac_named (line.tick, regiment->name));
      g_array_append_val (self->lines, line);
    }
  g_signal_connect_swapped (self->host_row, "notify::selected", G_CALLBACK (on_host_chosen), self);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self->host_row), merging && self->hosts->len > 1);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 660, -1);
  ac_dialog_present (dialog);
}
