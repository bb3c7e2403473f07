#include "app/forms/dialog.h"
#include "app/forms/form.h"
#include "app/forms/widgets.h"
#include "app/keeping/keeping-ui.h"
#include "app/window/window.h"
#include "engine/templates.h"
#include "office/files.h"
#include "rules/registry.h"

typedef enum
{
  AS_SET_UP,
  AS_SHOWN
} Stage;

static const AcChoice stages[] = {
  [AS_SET_UP] = { "set-up", N_ ("Before play began") },
  [AS_SHOWN] = { "shown", N_ ("As now shown") },
  { NULL },
};

typedef struct
{
  char *name;
  Stage stage;
  GtkWidget *parent;
  AcRoom *room;
} Choice;

static const AcField choice_fields[] = {
  AC_TEXT (Choice, name, N_ ("Name"), AC_REQUIRED),
  AC_CHOICE (Choice, stage, N_ ("Map and forces"), stages),
  { NULL },
};
static const AcRecord choice_record = AC_RECORD (Choice, choice_fields);

typedef struct
{
  char *path, *to;
  gint64 step;
  AcRoom *room;
} Saving;

char *
ac_template_folder (void)
{
  g_autofree char *campaigns = ac_campaign_folder ();

  return g_build_filename (campaigns, "Templates", NULL);
}

static bool
save (gpointer data, GError **error)
{
  const Saving *saving = data;

  return ac_campaign_save_template (saving->path, saving->step, saving->to, ac_systems, error);
}

static void
say_saved (GtkWidget *parent, gpointer data)
{
  ac_room_notice (((const Saving *) data)->room, _ ("Saved. New Campaign now offers this template."), false);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_free (saving->to);
  g_object_unref (saving->room);
  g_free (saving);
}

static bool
confirm (gpointer data, GError **error)
{
  const Choice *choice = data;
  const AcEngine *engine = ac_room_engine (choice->room);
  const AcPast *shown = ac_room_past (choice->room);
  g_autoptr (AcPast) past = ac_past_new (engine);
  gint64 step = choice->stage == AS_SET_UP ? ac_past_end_of_set_up (past, error) : ac_past_step (shown ? shown : past);

  if (step < 0 || !ac_record_check (&choice_record, choice, error))
    return false;

  g_autofree char *folder = ac_template_folder ();
  g_mkdir_with_parents (folder, 0777);

  Saving saving = { g_strdup (ac_engine_path (engine)), ac_office_free_path (folder, choice->name, AC_TEMPLATE_SUFFIX),
                    step, g_object_ref (choice->room) };
  ac_run_errand (choice->parent, (AcErrand){ save, say_saved, _ ("No Template Was Saved"),
                                             g_memdup2 (&saving, sizeof saving), free_saving });
  return true;
}

void
ac_ask_save_template (AcRoom *room, GtkWidget *parent)
{
  Choice *choice = ac_boxed_new (&choice_record);
  AcDialog *dialog = ac_dialog_new (parent, _ ("Save as Template"), _ ("Save"), confirm, choice, ac_boxed_free);

  choice->parent = parent;
  choice->room = room;
  choice->stage = ac_room_past (room) ? AS_SHOWN : AS_SET_UP;
  ac_set_text (&choice->name, ac_campaign (ac_room_world (room))->name);
  ac_append (ac_dialog_body (dialog), ac_label (_ ("A template holds the map, sides, forces and house rules, with no "
                                                   "history. Each campaign made from it has its own dice."),
                                                "dim-label"));
  ac_append (ac_dialog_body (dialog), ac_form_new (&choice_record, choice, (AcFormOptions){ 0 }));
  ac_dialog_present (dialog);
}
