/* A player's name, and what they command. */
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/panels/panel.h"
#include "app/post/post-ui.h"
#include "rules/core/post.h"

#define INDENT 18

typedef struct
{
  AcRoom *room;
  const AcCommand *command;
  AcPlayerArgs *args;
  GtkWidget *whole_side, *units;
} Seating;

static bool
confirm (gpointer data, GError **error)
{
  Seating *self = data;
  bool whole_side = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->whole_side));

  g_array_set_size (self->args->formations, 0);
  for (GtkWidget *check = gtk_widget_get_first_child (self->units); check && !whole_side;
       check = gtk_widget_get_next_sibling (check))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      *(AcId *) ac_array_grow (self->args->formations) = ac_widget_id (check);
  if (!whole_side && self->args->formations->len == 0)
    return ac_refuse (error, _ ("Tick the forces that the player commands, or the whole side."));
  return ac_room_run (self->room, self->command, self->args, error);
}

static void
free_seating (gpointer data)
{
  Seating *self = data;

  ac_boxed_free (self->args);
  g_object_unref (self->room);
  g_free (self);
}

static void
add_branch (Seating *self, AcId parent, int depth)
{
  AC_EACH_ENTITY (AcUnit, unit, ac_room_world (self->room), &ac_unit_kind)
    {
      if (unit->entity.side != self->args->side || unit->parent != parent)
        continue;

      GtkWidget *check =
          ac_append (self->units, g_object_new (GTK_TYPE_CHECK_BUTTON, "child",
                                                ac_short_label (unit->name, unit->formation ? "heading" : NULL),
                                                "margin-start", depth * INDENT, NULL));
      ac_widget_set_id (ac_named (check, unit->name), unit->entity.id);
      AC_EACH (AcId, held, self->args->formations)
        if (*held == unit->entity.id)
          gtk_check_button_set_active (GTK_CHECK_BUTTON (check), TRUE);
      if (depth < AC_MAX_DEPTH)
        add_branch (self, unit->entity.id, depth + 1);
    }
}

void
ac_ask_player (AcRoom *room, GtkWidget *parent, AcId side, AcId id)
{
  const AcPlayer *player = ac_player (ac_room_world (room), id);
  const AcCommand *command = player ? &ac_player_edit : &ac_player_add;
  Seating *self =
      g_memdup2 (&(Seating){ g_object_ref (room), command, ac_boxed_new (&command->args) }, sizeof (Seating));

  self->args->player = id;
  self->args->side = player ? player->entity.side : side;
  if (player)
    command->suggest (ac_room_world (room), self->args);

  g_autofree char *whole =
      g_strdup_printf (_ ("Commands all of %s"), ac_side_name (ac_room_world (room), self->args->side));
  AcDialog *dialog =
      ac_dialog_new (parent, _ (command->title), player ? _ ("Apply") : _ ("Add"), confirm, self, free_seating);
  GtkWidget *body = ac_dialog_body (dialog);

  ac_append (body, ac_form_new (&command->args, self->args, (AcFormOptions){ AC_FIELDS ("name", "language") }));
  self->whole_side = ac_append (
      body, g_object_new (GTK_TYPE_CHECK_BUTTON, "label", whole, "active", !player || player->whole_side, NULL));
  ac_append (
      body,
      ac_label (_ ("Or only these. The player then sees just them, what they sight, and what the whole side is told."),
                "caption dim-label"));
  self->units = ac_append (body, ac_column (0, NULL));
  g_object_bind_property (self->whole_side, "active", self->units, "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  add_branch (self, AC_NO_ID, 0);
  ac_dialog_present (dialog);
}
