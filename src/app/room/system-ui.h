/* A system's hand-built screens. Whatever is NULL falls back on a generated form, or is not offered. */
#pragma once

#include "app/room/room.h"

/* A way of marching, for the ruler. With no speed, its stages are moves; otherwise they are days, if it has any. */
typedef struct
{
  const char *label; /* Untranslated. */
  double kmh, km_a_stage;
} AcRulerPace;

/* For a system whose pieces are not called elements. All are untranslated. */
typedef struct
{
  const char *add, *place; /* Buttons. */
  const char *add_to;      /* It takes a side's name. */
  const char *needed;      /* Why a new campaign asks for one. */
  const char *where;       /* Asks for a click on the map. */
} AcUnitWords;

typedef struct
{
  const AcSystem *system;
  const AcCommand *settings[2];  /* More sections of Campaign Settings. */
  const AcCommand *side_details; /* It takes a `side`. */
  const AcCommand *add_unit;     /* In place of the common one. It takes a `side`. */
  const AcCommand *table_size;   /* The map is a table top, which this scales from its `width`. */
  bool counts_strength;          /* The rules work out a unit's strength, so it is not typed in. */
  bool unscaled;                 /* Distance on its map means nothing, so there is no ruler. */
  bool own_counters;             /* It dresses its counters itself, so there is no style to choose. */
  bool lists_drafts;             /* An order leaves the agenda once it is given, so a desk lists what has been. */
  AcSize element_size;           /* For a new element. */

  void (*edit_side_details) (AcRoom *room, GtkWidget *parent, AcId side);
  const AcUnitWords *unit_words;
  const char *unit_details_label;
  void (*edit_unit_details) (AcRoom *room, GtkWidget *parent, AcId unit);
  void (*write_orders) (AcRoom *room, AcId unit);

  /* A form on `args` that calls `changed` with `data`; or NULL for the generated one. */
  GtkWidget *(*decision_form) (AcRoom *room, const AcCommand *command, void *args, void (*changed) (gpointer),
                               gpointer data);

  /* What can be done while a step's cards are still on show; or NULL. */
  GtkWidget *(*beside_rulings) (AcRoom *room);

  /* Adds to the referee's bar over the map for a selected element. */
  void (*unit_buttons) (AcRoom *room, GtkWidget *bar, AcId unit);

  /* Opens the screen on which a decision is made. False if it has none. */
  bool (*decide) (AcRoom *room, GtkWidget *parent, const AcCommand *command, JsonObject *args);

  /* The blue button's words for a player's decision. With this, it takes down the players' answers before the step
   * that uses them. */
  const char *(*hearing) (const AcCommand *command);

  void (*paces) (const AcWorld *world, GArray *paces); /* Adds three AcRulerPace or so. */

  GType (*forces_panel) (void); /* An AcPanel, in place of the tree of units. */
  GType (*tray) (void);         /* An AcPanel, under the map. */
  void (*install_actions) (AcRoom *room, GtkWidget *widget);

  /* Each fills a menu in place of the common items. The first gives false to leave an entity to those. */
  bool (*entity_menu) (AcRoom *room, GMenu *menu, const AcEntity *entity);
  void (*ground_menu) (AcRoom *room, GMenu *menu, AcPoint at);

  /* Each adds to the referee's common items. */
  void (*ground_items) (AcRoom *room, GMenu *menu, AcPoint at);
  void (*unit_items) (AcRoom *room, GMenu *menu, AcId unit);

  /* The part of the main menu that is about the map. */
  void (*main_menu) (GMenu *section);

  /* Adds to that part. */
  void (*campaign_items) (AcRoom *room, GMenu *section);
} AcSystemUi;

const AcSystemUi *ac_room_ui (AcRoom *room);
