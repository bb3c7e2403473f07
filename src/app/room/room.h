/* The open campaign as the window has it: the engine, whose eyes it is seen through, and what is in hand. Panels read
 * only its view, so in a side's view they have no secrets to show.
 *
 * Signals:
 *   changed ()                      the view is new: rebuild from it
 *   focus-changed ()                the selection, the overlays on show or a task's sketch: repaint the map
 *   task-changed ()                 a task has begun or ended, or the cards have been accepted
 *   notice (text, can_undo)         something to say in a toast
 *   reveal (AcId unit)              bring a unit into sight
 */
#pragma once

#include "engine/keeping.h"
#include "engine/past.h"
#include "engine/post.h"
#include "office/orders.h"
#include "render/map-painter.h"

#include <gtk/gtk.h>

#define AC_TYPE_ROOM (ac_room_get_type ())
G_DECLARE_FINAL_TYPE (AcRoom, ac_room, AC, ROOM, GObject)

/* Takes the engine, even if it fails. */
AcRoom *ac_room_new (AcEngine *engine, GError **error);

const AcEngine *ac_room_engine (AcRoom *self);
const AcSystem *ac_room_system (AcRoom *self);
AcTileCache *ac_room_tiles (AcRoom *self);

/* Both are good until "changed". */
const AcView *ac_room_view (AcRoom *self);
const AcWorld *ac_room_world (AcRoom *self);
bool ac_room_is_referee (AcRoom *self);
const char *ac_room_reader_name (AcRoom *self);

/* The campaign's name; and at a desk, whose it is. */
char *ac_room_title (AcRoom *self);

/* The referee, a side or a player. */
void ac_room_set_audience (AcRoom *self, AcId audience);

/* While it looks back, the view is of the campaign after `step`, and every change is refused. A desk cannot. */
bool ac_room_look_back (AcRoom *self, gint64 step, GError **error);
void ac_room_return (AcRoom *self);

/* NULL in the present. */
const AcPast *ac_room_past (AcRoom *self);

AcKeepsake *ac_room_take_due_backup (AcRoom *self);

/* The player whose desk the room is, in their own file or handed over; or AC_NO_ID. A desk has no other audience. */
AcId ac_room_desk (AcRoom *self);
bool ac_room_is_handed_over (AcRoom *self);

/* Makes the referee's campaign one player's desk, or with AC_NO_ID gives it back. */
void ac_room_hand_over (AcRoom *self, AcId player);

/* What a desk's player was told when they sat down; or NULL. */
const AcDispatch *ac_room_dispatch (AcRoom *self);

/* A player who is handed the computer has had their dispatch. */
bool ac_room_note_seen (AcRoom *self, GError **error);

/* In a player's file: ac_desk_drafts, ac_office_send_orders and ac_office_draft_state. */
GArray *ac_room_drafts (AcRoom *self, GError **error);
char *ac_room_send_orders (AcRoom *self, const char *path, GError **error);
AcDraftState ac_room_draft_state (AcRoom *self);

/* A desk takes only orders and sketches. */
bool ac_room_offers (AcRoom *self, const AcCommand *command);

/* A request from whoever is looking, if a side may give the command, and otherwise from the referee. */
AcRequest *ac_room_request (AcRoom *self, const AcCommand *command, JsonObject *args);
bool ac_room_run_request (AcRoom *self, const AcRequest *request, GError **error);

/* Runs a command whose arguments are in its own struct. */
bool ac_room_run (AcRoom *self, const AcCommand *command, const void *args, GError **error);

/* For a gesture, which has no form to report to: a refusal becomes a notice. */
bool ac_room_try (AcRoom *self, const AcCommand *command, JsonObject *args);
void ac_room_notice (AcRoom *self, const char *text, bool can_undo);

/* A toast with the referee's line for the last step, and Undo. */
void ac_say_last_step (AcRoom *self);

/* Redo, or undo. A side can take back only what was done through its own eyes, since it could not see the rest go. */
bool ac_room_can_travel (AcRoom *self, bool forward);
void ac_room_travel (AcRoom *self, bool forward);

/* The last step's journal entry while its rulings wait to be accepted, or NULL. They are in the file already. */
const AcEntry *ac_room_fresh_entry (AcRoom *self);
void ac_room_accept (AcRoom *self);

/* Records that these, which are AcDispatch, have gone out. */
bool ac_room_note_sent (AcRoom *self, const GPtrArray *dispatches, GError **error);

/* An AcOverruleFunc. */
bool ac_room_amend (gpointer self, const AcOverrule *overrule, GError **error);

/* A unit or a report. */
AcId ac_room_selected (AcRoom *self);
void ac_room_select (AcRoom *self, AcId id);
void ac_room_reveal (AcRoom *self, AcId unit);

/* Of AcId: two or more units that are selected together, or none. While there are any, no single one is selected. */
const GArray *ac_room_group (AcRoom *self);
void ac_room_select_group (AcRoom *self, const GArray *units);

/* What is laid over the map. This is no part of the campaign. */
bool ac_room_shows_overlay (AcRoom *self, AcId overlay);
void ac_room_show_overlay (AcRoom *self, AcId overlay, bool shown);

/* With a `believer`, all of that side's reports; with none, every side's mistaken ones. */
void ac_room_show_beliefs (AcRoom *self, bool shown, AcId believer);

/* A player cannot change what the whole side shares. */
bool ac_room_may_change_overlay (AcRoom *self, AcId overlay);

/* The overlay that the pencil writes on; AC_NO_ID if the audience has none yet. */
AcId ac_room_pencil_overlay (AcRoom *self);
void ac_room_set_pencil_overlay (AcRoom *self, AcId overlay);

/* A form in the side panel that takes its places from clicks on the map. Any change to the campaign ends it. */
typedef struct
{
  GtkWidget *form;
  const char *hint;
  const char *verb; /* NULL if the click alone finishes it. */
  bool (*confirm) (gpointer data, GError **error);
  void (*picked) (gpointer data, AcVec at); /* This, the next and `hint` may be NULL. */
  void (*sketch) (gpointer data, AcScene *scene);
  AcId drafting;
  gpointer data;                   /* It lives as long as `form`, and so does the next. */
  struct AcInstrument *instrument; /* For a task that takes drags. May be NULL. */
  double grain; /* In metres: what must be big enough to click on, around the unit that it is `drafting`. */
} AcTask;

const AcTask *ac_room_task (AcRoom *self);
void ac_room_begin_task (AcRoom *self, AcTask task);
void ac_room_end_task (AcRoom *self);
void ac_room_set_hint (AcRoom *self, const char *hint);
void ac_room_repaint (AcRoom *self);

AcScene *ac_room_scene (AcRoom *self);

/* The same with nothing selected or half done, for paper. */
AcScene *ac_room_plain_scene (AcRoom *self);
