/* Players, and the orders that they send in. */
#pragma once

#include "model/overlay.h"
#include "umpire/system.h"

extern const AcModule ac_post_module;

typedef struct
{
  AcId player, side; /* Adding takes the second, and the rest the first. */
  char *name;
  GArray *formations; /* AcId; empty for the whole side. */
  AcLanguage language;
} AcPlayerArgs;

typedef enum
{
  AC_LATE_STANDING,
  AC_LATE_DEFAULT,
  AC_LATE_STAFF
} AcLateRemedy;

typedef struct
{
  AcId player;
  AcLateRemedy use;
} AcLateArgs;

/* One command out of a player's orders. */
typedef struct
{
  char *command;
  char *args;  /* JSON */
  char *quote; /* The line that began it, for quoting back. */
} AcPostedOrder;

typedef struct
{
  AcId player;
  int revision; /* 0 to leave the count alone. */
  char *digest;
  GArray *orders; /* AcPostedOrder */
  AcId held;      /* The held orders that these are, if any. */
} AcTakeArgs;

typedef struct
{
  AcId player;
  char *reason, *text;
} AcHoldArgs;

typedef struct
{
  char *name;
  GArray *marks; /* AcLooseMark */
  bool locked;
  int fade;
} AcSketchSheet;

typedef struct
{
  GArray *overlays; /* AcSketchSheet */
} AcSketchArgs;

extern const AcRecord ac_posted_order_record;
extern const AcCommand ac_player_add, ac_player_edit, ac_player_replace, ac_player_remove, ac_player_late,
    ac_deadline_set, ac_deadline_clear;

/* The last replaces all of a player's own overlays. Discarding takes `held`. */
extern const AcCommand ac_orders_take, ac_orders_hold, ac_orders_discard, ac_sketch_replace;

/* Fills in a player's own overlays as they stand. */
void ac_sketch_of (const AcWorld *world, AcId player, AcSketchArgs *args);

/* Whether a player must still answer a decision of their view's agenda, or may. */
bool ac_decision_is_owed (const AcDecision *decision);

/* Adds to `drafts` the answer that standing orders give, or the default. */
bool ac_draft_answer (const AcView *view, const AcDecision *decision, AcLateRemedy remedy, GArray *drafts,
                      GError **error);
