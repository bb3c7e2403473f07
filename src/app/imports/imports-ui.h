/* Bringing in forces and characters, and writing forces out. */
#pragma once

#include "app/forms/dialog.h"
#include "app/room/room.h"
#include "office/forces.h"

/* `parent` is the widget that holds the room's actions. */
void ac_ask_import_forces (AcRoom *room, GtkWidget *parent);
void ac_ask_export_forces (AcRoom *room, GtkWidget *parent);
void ac_ask_import_character (GtkWidget *parent);

/* The rest is what those share. */

typedef void (*AcChangedFunc) (gpointer data);

/* One of the campaign's sides, or a new one. With `optional`, the first choice is to give none. */
GtkWidget *ac_side_chooser_new (const AcWorld *world, bool optional, AcChangedFunc changed, gpointer data);

/* Empty if none is chosen. It is good until the choice changes. */
const char *ac_side_chooser_get (GtkWidget *chooser);

/* Chooses the first side that has no units, or else a new one, and does not call back. */
void ac_side_chooser_propose (GtkWidget *chooser, const AcWorld *world);

/* A row for each column of a plan, in which its use can be changed. `plan` must outlive the rows. */
void ac_column_list_fill (GtkWidget *list, AcOrbatPlan *plan, AcChangedFunc changed, gpointer data);

/* A list that can show a tree of any size. `tree` may be NULL, and must last until it is replaced. */
GtkWidget *ac_tree_preview_new (void);
void ac_tree_preview_set (GtkWidget *preview, const AcOrbatTree *tree, const AcOrbatScheme *scheme, const AcView *view);

/* What an import would give: its summary, tree and remarks; or with no `tree`, the fault if there is one. The tree must
 * last until it is replaced. */
GtkWidget *ac_forces_outcome_new (void);
void ac_forces_outcome_set (GtkWidget *outcome, const AcOrbatTree *tree, const AcOrbatScheme *scheme,
                            const AcView *view, const GError *fault);

/* `read` takes the source and the name, which is NULL for the clipboard. */
typedef struct
{
  void (*begun) (gpointer data);
  void (*read) (gpointer data, AcOrbatSource *source, char *name);
  void (*failed) (gpointer data, const GError *error);
  gpointer data;
} AcForcesListener;

/* Reads, on a thread, whatever is chosen, pasted or dropped in `dialog`. Only the latest is reported, and nothing once
 * the dialog has closed. */
void ac_forces_reader_attach (GtkWidget *dialog, AcForcesListener listener);
void ac_forces_reader_choose (GtkWidget *dialog);
void ac_forces_reader_paste (GtkWidget *dialog);
