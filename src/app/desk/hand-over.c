#include "app/desk/hand-over.h"

#include "app/desk/curtain.h"
#include "app/desk/passphrase.h"
#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"

typedef struct
{
  AcRoom *room;
  GtkWindow *window;
  AcId player;
  GtkWidget *passphrase, *repeat; /* NULL if it has been given already. */
} HandOver;

static const AcField player_fields[] = { AC_REF (HandOver, player, N_ ("Player"), "player", AC_REQUIRED), { NULL } };
static const AcRecord player_record = AC_RECORD (HandOver, player_fields);

static HandOver *
new_hand_over (AcRoom *room, GtkWindow *window, AcId player)
{
  HandOver *self = g_new (HandOver, 1);

  *self = (HandOver){ g_object_ref (room), g_object_ref (window), player };
  return self;
}

static void
free_hand_over (gpointer data)
{
  HandOver *self = data;

  g_object_unref (self->room);
  g_object_unref (self->window);
  g_free (self);
}

static gboolean
draw_curtain (gpointer data)
{
  HandOver *self = data;

  if (!ac_room_desk (self->room))
    ac_curtain_draw (self->room, self->window, self->player);
  return G_SOURCE_REMOVE;
}

/* The curtain destroys whatever asked for it, so that must have returned first. */
static void
begin (AcRoom *room, GtkWindow *window, AcId player)
{
  g_idle_add_full (G_PRIORITY_HIGH, draw_curtain, new_hand_over (room, window, player), free_hand_over);
}

static bool
confirm (gpointer data, GError **error)
{
  HandOver *self = data;

  if (self->passphrase)
    {
      const char *text = gtk_editable_get_text (GTK_EDITABLE (self->passphrase));

      if (!*text)
        return ac_refuse (error, _ ("Choose a passphrase that the players do not know."));
      if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->repeat))))
        return ac_refuse (error, _ ("The two passphrases are not the same."));
      ac_passphrase_set (self->room, text);
    }
  begin (self->room, self->window, self->player);
  return true;
}

static void
ask_for_passphrase (HandOver *self, GtkWidget *body)
{
  ac_append (body, ac_label (_ ("Choose a passphrase for taking the computer back. It lasts until the campaign is "
                                "closed, and is not saved."),
                             NULL));
  self->passphrase = ac_append (body, ac_passphrase_entry_new (_ ("Passphrase")));
  self->repeat = ac_append (body, ac_passphrase_entry_new (_ ("Passphrase again")));
}

void
ac_ask_hand_over (AcRoom *room, GtkWidget *parent, AcId player)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  g_autoptr (AcView) truth = ac_engine_view (ac_room_engine (room), AC_REFEREE);
  const AcPlayer *first = NULL;

  AC_EACH_ENTITY (AcPlayer, each, truth->world, &ac_player_kind)
    first = first ? first : each;
  if (!first)
    {
      ac_room_notice (room, _ ("There are no players to hand the computer to."), false);
      return;
    }
  if (player && ac_passphrase_is_set (room))
    {
      begin (room, window, player);
      return;
    }

  HandOver *self = new_hand_over (room, window, player ? player : first->entity.id);
  AcDialog *dialog =
      ac_dialog_new (parent, _ ("Hand Over the Computer"), _ ("Hand Over"), confirm, self, free_hand_over);
  GtkWidget *body = ac_dialog_body (dialog);

  ac_append (body, ac_form_new (&player_record, self, (AcFormOptions){ .world = truth->world }));
  if (!ac_passphrase_is_set (room))
    ask_for_passphrase (self, body);
  ac_append (body, ac_notice_new ("dialog-warning-symbolic",
                                  _ ("This guards the screen, not the file. Anyone who opens the campaign’s file "
                                     "again can see everything."),
                                  "caution"));
  ac_dialog_present (dialog);
}

void
ac_finish_at_desk (GtkWidget *widget)
{
  ac_curtain_ask_for_referee (GTK_WINDOW (gtk_widget_get_root (widget)));
}
