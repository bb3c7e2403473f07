/* The roster's buttons: adding, moving and removing brigades. */
#include "app/syw/roster-dialog.h"
#include "app/syw/roster-list.h"
#include "app/syw/roster-pages.h"

#define FOOT_REGIMENTS 4
#define HORSE_REGIMENTS 3

static void
name_afresh (const AcSywRoster *self, char **name)
{
  bool taken = true;
  g_autoptr (GPtrArray) force = ac_syw_force (ac_room_world (self->room), self->side);

  for (guint number = force->len + 1; taken; number++)
    {
      ac_take_text (name, g_strdup_printf (_ ("Brigade No. %u"), number));
      taken = false;
      for (guint i = 0; i < force->len; i++)
        taken |= g_str_equal (((const AcSywBrigade *) force->pdata[i])->name, *name);
    }
}

/* With no `model`, it is a typical brigade of that type. */
static void
add_brigade (AcSywRoster *self, const AcSywBrigadeArgs *model, AcSywTroops type, int regiments)
{
  if (!ac_syw_roster_save (self))
    return;

  ac_autoboxed AcSywBrigadeArgs *args = ac_syw_roster_suggest (self, &ac_syw_add_brigade, "side", self->side);
  AcId newest = AC_NO_ID;

  name_afresh (self, &args->name);
  while (args->regiments->len > 0)
    ac_records_remove (args->regiments, &ac_syw_regiment_record, 0);
  for (int i = 0; i < regiments; i++)
    ac_syw_add_fresh_regiment (ac_room_world (self->room), self->side, &args->regiments, type);
  AC_EACH (AcSywRegiment, regiment, model ? model->regiments : NULL)
    ac_record_copy (&ac_syw_regiment_record, ac_records_add (&args->regiments, &ac_syw_regiment_record), regiment);
  args->contingent = model && model->contingent;
  if (!ac_syw_roster_give (self, &ac_syw_add_brigade, args))
    return;

  AC_SYW_EACH_BRIGADE (brigade, ac_syw_force (ac_room_world (self->room), self->side))
    newest = MAX (newest, brigade->entity.id);
  ac_syw_roster_open (self, newest);
  ac_syw_roster_focus (self);
}

static void
on_add_infantry (AcSywRoster *self)
{
  add_brigade (self, NULL, AC_SYW_LINE, FOOT_REGIMENTS);
}

static void
on_add_cavalry (AcSywRoster *self)
{
  add_brigade (self, NULL, AC_SYW_DRAGOONS, HORSE_REGIMENTS);
}

static void
on_duplicate (AcSywRoster *self)
{
  add_brigade (self, self->args, AC_SYW_LINE, 0);
}

static void
on_move (AcSywRoster *self, GtkWidget *button)
{
  bool up = button == self->up;

  if (!ac_syw_roster_save (self))
    return;

  ac_autoboxed AcSywBrigadeArgs *args = ac_syw_roster_suggest (self, &ac_syw_edit_brigade, "brigade", self->line);
  args->seniority += up ? -1 : +1;
  if (!ac_syw_roster_give (self, &ac_syw_edit_brigade, args))
    return;
  ac_syw_roster_open (self, self->line);
  ac_syw_roster_focus (self);
  gtk_widget_grab_focus (up ? self->up : self->down);
}

static void
on_undo (AcSywRoster *self, AdwToast *toast)
{
  ac_room_travel (self->room, false);
  ac_syw_roster_open (self, *(AcId *) g_object_get_data (G_OBJECT (toast), "line"));
  ac_syw_roster_focus (self);
}

static void
forget_undo (AcSywRoster *self)
{
  g_clear_object (&self->undo);
}

static void
on_remove (AcSywRoster *self)
{
  AcId line = self->line;
  int index = gtk_list_box_row_get_index (ac_syw_roster_list_row (self->list, line));
  AcId above = ac_syw_roster_line (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), index - 1));

  /* Undo then brings it back as it was typed. A page that would be refused is no bar to removing it. */
  ac_syw_roster_save (self);
  if (!ac_syw_roster_give (self, &ac_syw_remove_brigade, &(AcSywBrigadeArgs){ .brigade = line }))
    return;
  ac_syw_roster_open (self, above);
  ac_syw_roster_focus (self);

  self->undo =
      g_object_new (ADW_TYPE_TOAST, "title", _ ("Brigade removed"), "button-label", _ ("Undo"), "timeout", 0, NULL);
  g_object_set_data_full (G_OBJECT (self->undo), "line", g_memdup2 (&line, sizeof line), g_free);
  g_signal_connect_swapped (self->undo, "button-clicked", G_CALLBACK (on_undo), self);
  g_signal_connect_swapped (self->undo, "dismissed", G_CALLBACK (forget_undo), self);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->toasts), g_object_ref (self->undo));
}

GtkWidget *
ac_syw_roster_tools_new (AcSywRoster *self)
{
  if (!ac_room_is_referee (self->room))
    return NULL;

  GtkWidget *tools = ac_row (0, NULL);
  self->up = ac_append (tools, ac_icon_button ("go-up-symbolic", _ ("More Senior"), G_CALLBACK (on_move), self));
  self->down = ac_append (tools, ac_icon_button ("go-down-symbolic", _ ("Less Senior"), G_CALLBACK (on_move), self));
  ac_append (tools, ac_icon_button ("edit-copy-symbolic", _ ("Duplicate Brigade"), G_CALLBACK (on_duplicate), self));
  ac_append (tools, ac_icon_button ("user-trash-symbolic", _ ("Remove Brigade"), G_CALLBACK (on_remove), self));
  return tools;
}

static void
on_sample (AcSywRoster *self)
{
  ac_autoboxed void *args = ac_syw_roster_suggest (self, &ac_syw_sample_force, "side", self->side);

  if (!ac_syw_roster_save (self) || !ac_syw_roster_give (self, &ac_syw_sample_force, args))
    return;
  ac_syw_roster_open (self, AC_SYW_CHIEF_LINE);
  ac_syw_roster_focus (self);
}

GtkWidget *
ac_syw_roster_sample_offer_new (AcSywRoster *self)
{
  GtkWidget *offer = ac_column (10, "card offer");

  ac_append (offer, ac_label (_ ("No Brigades Yet"), "title-4"));
  ac_append (offer, ac_label (_ ("Add your own infantry and cavalry, or start from the sample and change it. The "
                                 "campaign’s author gave no orders of battle, so the sample is our own invention."),
                              NULL));
  gtk_widget_set_halign (ac_append (offer, ac_button (_ ("Use the Sample Order of Battle"), "suggested-action",
                                                      G_CALLBACK (on_sample), self)),
                         GTK_ALIGN_START);
  return offer;
}

GtkWidget *
ac_syw_roster_adders_new (AcSywRoster *self)
{
  GtkWidget *adding = ac_row (6, "add");

  g_object_set (adding, "homogeneous", TRUE, "visible", ac_room_is_referee (self->room), NULL);
  ac_append (adding, ac_button (_ ("Add Infantry"), NULL, G_CALLBACK (on_add_infantry), self));
  ac_append (adding, ac_button (_ ("Add Cavalry"), NULL, G_CALLBACK (on_add_cavalry), self));
  return adding;
}
